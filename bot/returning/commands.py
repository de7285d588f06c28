"""`/soup stats`, `leaderboard`, `profile` and `forget`. Each reads a few documents, and no game record."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from bot.commands import Argument, Command, CommandContext
from bot.features.puzzle.cards import format_rank
from bot.presentation.sections import build_list_section
from bot.wording import Translator
from engine.players.greeting import PlayerWelcomed
from engine.players.leaderboard import Leaderboard
from engine.players.preferences import PlayerPreferences
from engine.players.profile import PlayedPuzzle, PlayerProfile
from engine.players.repository import LongTermMemory
from engine.puzzle.repository import PuzzleRepository
from engine.turns.cards import Button, Card, Section

_MAX_RANKS_SHOWN = 10
_MAX_GAMES_SHOWN = 5


class StatisticsCommands:
    def __init__(self, memory: LongTermMemory, puzzle_repository: PuzzleRepository) -> None:
        self._memory = memory
        self._puzzle_repository = puzzle_repository

    def get_commands(self) -> list[Command]:
        return [
            Command("soup.stats", (Argument("puzzle", maximum=200),), answer=self._show_statistics),
            Command("soup.leaderboard", answer=self._show_leaderboard, public=True),
            Command("soup.profile", (Argument("about", maximum=200),), answer=self._show_profile),
            Command("soup.forget", (Argument("confirm", choices=("yes",)),), answer=self._erase_profile),
        ]

    async def _show_statistics(self, context: CommandContext) -> Sequence[Card]:
        message, translate = context.message, context.translate
        if name := message.arguments.get("puzzle"):
            return [await self._render_puzzle_statistics(context, name)]
        profile = await self._memory.get_profile(message.server, message.sender.id)
        leaderboard = await self._memory.get_leaderboard(message.server)
        return [
            Card(
                title=translate("stats.title", name=message.sender.name),
                text="" if profile else translate("stats.none"),
                sections=(
                    *(_render_profile_statistics(profile, leaderboard, translate) if profile else ()),
                    *build_list_section(
                        translate("stats.leaders"), _format_leaderboard(leaderboard, 3, translate)
                    ),
                ),
                footer=_format_server_totals(leaderboard, translate),
                buttons=(
                    Button(label=translate("stats.leaderboard"), command="soup.leaderboard"),
                    Button(label=translate("profile.button"), command="soup.profile"),
                ),
                tone="gold",
            )
        ]

    async def _render_puzzle_statistics(self, context: CommandContext, name: str) -> Card:
        """Render puzzle `name`'s statistics. Wrong turns and hints are spoilers, for `echoes report` only."""
        translate = context.translate
        puzzle, _ = await self._puzzle_repository.resolve_puzzle_name(context.message, context.settings, name)
        solve_statistics = (
            await self._memory.get_puzzle_statistics(context.message.server, puzzle)
        ).solve_statistics
        if not solve_statistics.game_count:
            return Card(title=f"📊 {puzzle.title}", text=translate("stats.unplayed"))
        statistics = {
            "games": solve_statistics.game_count,
            "solved": _format_count_and_percentage(
                solve_statistics.solved_count, solve_statistics.game_count
            ),
            "rated": translate(f"difficulty.{puzzle.difficulty}"),
            "plays_as": translate(f"difficulty.{solve_statistics.difficulty}"),
        }
        if solve_statistics.solved_count:
            statistics["questions_a_solve"] = (
                f"{solve_statistics.question_count / solve_statistics.solved_count:.1f}"
            )
            statistics["hints_a_solve"] = f"{solve_statistics.hint_count / solve_statistics.solved_count:.1f}"
        return Card(
            title=f"📊 {puzzle.title}", sections=_render_inline_sections(statistics, translate), tone="gold"
        )

    async def _show_leaderboard(self, context: CommandContext) -> Sequence[Card]:
        translate = context.translate
        leaderboard = await self._memory.get_leaderboard(context.message.server)
        return [
            Card(
                title=f"🏆 {translate('stats.leaderboard')}",
                text="\n".join(_format_leaderboard(leaderboard, _MAX_RANKS_SHOWN, translate))
                or translate("stats.no_leaders"),
                footer=(
                    f"{_format_server_totals(leaderboard, translate)} · "
                    f"{translate('stats.first_game_counts')}"
                ),
                tone="gold",
            )
        ]

    async def _show_profile(self, context: CommandContext) -> Sequence[Card]:
        message, translate = context.message, context.translate
        query = message.arguments.get("about", "")
        profile = await self._memory.get_profile(message.server, message.sender.id)
        games = await self._memory.search_past_games(
            message.server, message.sender.id, query, _MAX_GAMES_SHOWN
        )
        if not (profile or games):
            return [Card(text=translate("profile.none"), compact=True)]
        preferences = await self._memory.get_preferences(message.server, message.sender.id)
        lines = [_format_played_game(game, translate) for game in games]
        return [
            Card(
                title=translate("profile.title", name=message.sender.name),
                text=profile.style if profile else "",
                sections=(
                    *(_render_profile_statistics(profile, None, translate) if profile else ()),
                    *(_render_preferences(profile, preferences, translate) if profile else ()),
                    *build_list_section(translate("profile.nearest" if query else "profile.latest"), lines),
                ),
                footer=translate("profile.use"),
                buttons=(Button(label=translate("profile.erase"), command="soup.forget", style="danger"),),
                tone="story",
            )
        ]

    async def _erase_profile(self, context: CommandContext) -> Sequence[Card]:
        translate = context.translate
        if not context.message.arguments:
            confirm_button = Button(
                label=translate("profile.erase"), command="soup.forget", argument="yes", style="danger"
            )
            return [Card(text=translate("profile.sure"), buttons=(confirm_button,), tone="bad")]
        await self._memory.bind_transaction(context.transaction).erase_player(
            context.message.server, context.message.sender.id
        )
        return [Card(text=translate("profile.erased"), compact=True)]


def render_greeting(event: PlayerWelcomed, translate: Translator) -> list[Card]:
    return [Card(text=translate(f"profile.welcome_{event.trend}", name=event.player.name), compact=True)]


def _render_profile_statistics(
    profile: PlayerProfile, leaderboard: Leaderboard | None, translate: Translator
) -> tuple[Section, ...]:
    ranked_ids = [entry.player.id for entry in leaderboard.entries] if leaderboard else []
    rank_suffix = f" · #{ranked_ids.index(profile.player.id) + 1}" if profile.player.id in ranked_ids else ""
    statistics = {
        "points": f"{profile.points}{rank_suffix}",
        "games": profile.game_count,
        "solved": _format_count_and_percentage(profile.solved_count, profile.game_count),
        "winning_guesses": (
            f"{profile.winning_guess_count} / {profile.winning_guess_count + profile.wrong_guess_count}"
        ),
        "facts": profile.fact_count,
        "questions": profile.question_count,
        "yeses": _format_count_and_percentage(profile.yes_count, profile.question_count),
        "hints": profile.hint_count,
    }
    return _render_inline_sections(statistics, translate)


def _render_preferences(
    profile: PlayerProfile, preferences: PlayerPreferences, translate: Translator
) -> tuple[Section, ...]:
    difficulty = translate(f"difficulty.{preferences.difficulty or profile.next_difficulty}")
    # The "strong" wording gives the player's results as the reason for the difficulty.
    trend = "steady" if preferences.difficulty and profile.trend == "strong" else profile.trend
    themes = ", ".join(tag for tag, _ in Counter(profile.tag_counts).most_common(5))
    return (
        Section(name=translate("profile.next"), text=translate(f"profile.{trend}", difficulty=difficulty)),
        *build_list_section(translate("profile.themes"), [themes]),
    )


def _format_played_game(game: PlayedPuzzle, translate: Translator) -> str:
    ending = translate(f"profile.{game.ending or 'closed'}")
    return f"{game.title} — {ending}, {translate('end.points', count=game.points)}"


def _render_inline_sections(statistics: Mapping[str, object], translate: Translator) -> tuple[Section, ...]:
    return tuple(
        Section(name=translate(f"stats.{name}"), text=str(value), inline=True)
        for name, value in statistics.items()
    )


def _format_count_and_percentage(count: int, total: int) -> str:
    return f"{count} ({count / total:.0%})" if total else "0"


def _format_server_totals(leaderboard: Leaderboard, translate: Translator) -> str:
    return translate(
        "stats.server",
        count=leaderboard.game_count,
        solved=leaderboard.solved_count,
        questions=leaderboard.question_count,
    )


def _format_leaderboard(leaderboard: Leaderboard, limit: int, translate: Translator) -> Iterator[str]:
    for index, entry in enumerate(leaderboard.entries[:limit]):
        record = translate("stats.record", solved=entry.solved_count, games=entry.game_count)
        points = translate("end.points", count=entry.points)
        yield f"{format_rank(index)} {entry.player.name} — {points} ({record})"
