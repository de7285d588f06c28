"""The `/soup` commands."""

import asyncio
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import get_args

from bot.commands import MAX_SUGGESTIONS, Argument, Command, CommandContext, Opening
from bot.wording import Translator
from engine.puzzle.game_type import PuzzleGameType
from engine.puzzle.repository import PuzzleFilter, PuzzleSummary, search_summaries
from engine.puzzle.schema import Difficulty
from engine.text.normalization import Language
from engine.turns.cards import Button, Card
from engine.turns.events import Refusal

_PAGE_SIZE = 20
_MAX_BUTTON_ARGUMENT_LENGTH = 75


class PuzzleCommands:
    def __init__(self, game_type: PuzzleGameType, max_characters: int) -> None:
        self._game_type = game_type
        self._puzzle_repository = game_type.handlers.repository
        self._max_characters = max_characters

    def get_commands(self) -> list[Command]:
        filter_arguments = (
            Argument("difficulty", choices=get_args(Difficulty)),
            Argument("tag", maximum=80, suggest=self._suggest_tags),
            Argument("language", choices=get_args(Language)),
        )
        puzzle_argument = Argument("puzzle", maximum=200, suggest=self._suggest_puzzles)
        text_argument = Argument("text", "long_text", required=True, maximum=self._max_characters)
        number_argument = Argument("number", "number", required=True, maximum=10**9)
        list_command = Command(
            "soup.list",
            (*filter_arguments, Argument("page", "number", maximum=10_000)),
            answer=self._list_puzzles,
        )
        return [
            Command(
                "soup.start",
                (puzzle_argument, *filter_arguments, Argument("host", choices=("me", "cohost"))),
                opens=self._open_puzzle,
                has_admin_behavior=True,
            ),
            Command(
                "soup.series",
                (Argument("rounds", "number", minimum=2, maximum=20), *filter_arguments),
                opens=self._open_series,
            ),
            Command("soup.ask", (replace(text_argument, kind="text"),), form=True),
            Command("soup.guess", (text_argument,), form=True),
            *(Command(f"soup.{name}") for name in ("hint", "status", "recap", "giveup")),
            Command("soup.dispute", (Argument("number", "number", maximum=10_000),), form=True),
            *(Command(f"soup.{name}", slash=False) for name in ("rules", "join", "watch", "begin")),
            Command("soup.rule", (text_argument,), slash=False),
            Command("soup.correct", (text_argument,), slash=False, has_admin_behavior=True),
            *(
                Command(f"soup.{name}", (number_argument,), slash=False)
                for name in ("confirm_guess", "dispute_guess")
            ),
            Command("soup.settle_guess", (text_argument,), slash=False, has_admin_behavior=True),
            *(
                Command(name, (puzzle_argument,), opens=partial(self._open_hosted_puzzle, mode), slash=False)
                for name, mode in (("soup.host", "me"), ("soup.start_cohost", "cohost"))
            ),
            Command("soup.cohost"),
            Command("soup.take_seat", slash=False, has_admin_behavior=True, has_secret_reply=True),
            Command("soup.leave_seat", slash=False),
            Command("soup.host_panel", slash=False, has_secret_reply=True),
            Command(
                "soup.host_mode",
                (Argument("mode", required=True, choices=("manual", "cohost")),),
                slash=False,
            ),
            Command("soup.suggest", (number_argument,), slash=False, has_secret_reply=True),
            Command("soup.give_hint", (replace(text_argument, kind="text"),), slash=False, form=True),
            list_command,
            Command(
                "soup.list_page", (text_argument,), answer=partial(self._list_page, list_command), slash=False
            ),
        ]

    async def _open_puzzle(self, context: CommandContext) -> Opening:
        puzzle, _ = await self._game_type.select_puzzle(context.message, context.settings)
        return Opening(f"🐢 {puzzle.title}", {"puzzle": puzzle.id})

    async def _open_hosted_puzzle(self, mode: str, context: CommandContext) -> Opening:
        arguments = {**context.message.arguments, "host": mode}
        opening = await self._open_puzzle(
            replace(context, message=replace(context.message, arguments=arguments))
        )
        return replace(opening, arguments=arguments)

    async def _open_series(self, context: CommandContext) -> Opening:
        puzzle, _ = await self._game_type.select_puzzle(context.message, context.settings)
        rounds = context.message.arguments.get("rounds", "3")
        title = Translator(puzzle.language)("puzzle.series", rounds=rounds)
        return Opening(f"🐢 {title}", {"puzzle": puzzle.id, "rounds": rounds})

    async def _get_puzzle_language(self, context: CommandContext) -> Language:
        personalization = await self._game_type.get_personalization(context.message)
        return personalization.resolve_language(context.message, context.settings)

    async def _get_allowed_puzzles(self, context: CommandContext, language: Language) -> list[PuzzleSummary]:
        """Return the allowed puzzles that match the arguments, with those in `language` first."""
        summaries = await self._puzzle_repository.list_allowed_summaries(
            context.message, context.settings, PuzzleFilter.from_arguments(context.message.arguments)
        )
        return sorted(summaries, key=lambda summary: summary.language != language)

    async def _suggest_puzzles(self, context: CommandContext, query: str) -> Sequence[tuple[str, str]]:
        language = await self._get_puzzle_language(context)
        summaries = await self._get_allowed_puzzles(context, language)
        if not query.strip():
            played_ids = await self._puzzle_repository.get_played_story_ids(context.message.server)
            summaries.sort(
                key=lambda summary: (summary.language != language, summary.effective_story_id in played_ids)
            )
        matches = search_summaries(summaries, query, MAX_SUGGESTIONS)
        return [
            (f"{summary.title} · {context.translate(f'difficulty.{summary.difficulty}')}", summary.id)
            for summary in matches
        ]

    async def _suggest_tags(self, context: CommandContext, query: str) -> Sequence[tuple[str, str]]:
        """Return the matching tags, those most used in the caller's language first."""
        language = await self._get_puzzle_language(context)
        summaries = await self._get_allowed_puzzles(context, language)
        counts = Counter(tag for summary in summaries if summary.language == language for tag in summary.tags)
        tags = dict.fromkeys(tag for summary in summaries for tag in summary.tags)
        return [
            (tag, tag)
            for tag in sorted(tags, key=lambda tag: -counts[tag])
            if query.casefold() in tag.casefold()
        ]

    async def _list_page(self, list_command: Command, context: CommandContext) -> Sequence[Card]:
        """Handle a pagination button, whose one argument holds all the arguments of `list_command`."""
        arguments = list_command.validate_arguments(
            list_command.parse_arguments(context.message.arguments["text"])
        )
        return await self._list_puzzles(
            replace(context, message=replace(context.message, arguments=arguments))
        )

    async def _list_puzzles(self, context: CommandContext) -> Sequence[Card]:
        translate, language = context.translate, await self._get_puzzle_language(context)
        summaries = _select_one_per_story(await self._get_allowed_puzzles(context, language))
        puzzle_filter = PuzzleFilter.from_arguments(context.message.arguments)
        unrated_count = await self._puzzle_repository.count_unrated(
            context.message, context.settings, puzzle_filter
        )
        if not summaries:
            raise Refusal(
                "rating.unrated_count" if unrated_count else "puzzle.none_match", count=unrated_count
            )
        page_count = math.ceil(len(summaries) / _PAGE_SIZE)
        page = min(page_count, int(context.message.arguments.get("page", 1)))
        page_summaries = summaries[(page - 1) * _PAGE_SIZE : page * _PAGE_SIZE]
        played_flags = await asyncio.gather(
            *(
                self._puzzle_repository.was_played(context.message.server, summary.effective_story_id)
                for summary in page_summaries
            )
        )
        lines = [
            f"{'✓' if was_played else '•'} {summary.title} ({summary.id}) · "
            + ", ".join([translate(f"difficulty.{summary.difficulty}"), *summary.tags[:3]])
            for summary, was_played in zip(page_summaries, played_flags, strict=True)
        ]
        if unrated_count:
            lines += ["", translate("rating.unrated_count", count=unrated_count)]
        footer = translate("list.page", page=page, pages=page_count)
        buttons = tuple(_build_page_buttons(context, page, page_count))
        return [
            Card(
                title=translate("list.title"),
                text="\n".join(lines),
                footer=footer,
                buttons=buttons,
                tone="story",
            )
        ]


def _select_one_per_story(summaries: Sequence[PuzzleSummary]) -> list[PuzzleSummary]:
    """Return the first of `summaries` for each story, in order."""
    summaries_by_story: dict[str, PuzzleSummary] = {}
    for summary in summaries:
        summaries_by_story.setdefault(summary.effective_story_id, summary)
    return list(summaries_by_story.values())


def _build_page_buttons(context: CommandContext, page: int, page_count: int) -> Iterator[Button]:
    for label_key, target_page in (("list.previous", page - 1), ("list.next", page + 1)):
        arguments = {**context.message.arguments, "page": target_page}
        argument = " ".join(f"{name}:{value}" for name, value in arguments.items())
        if 1 <= target_page <= page_count and len(argument) <= _MAX_BUTTON_ARGUMENT_LENGTH:
            yield Button(label=context.translate(label_key), command="soup.list_page", argument=argument)
