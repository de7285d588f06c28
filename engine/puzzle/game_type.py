"""The puzzle game type: choosing a puzzle, the lobby, and a series of rounds in one thread."""

from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass
from typing import Annotated, Any, Literal, cast

from langgraph.graph import StateGraph
from pydantic import BaseModel

from engine.common.field_aliases import ALIAS_CONFIG, stored_as
from engine.puzzle.erasure import erase_derived_follow_ups
from engine.puzzle.events import LobbyChanged, SeriesUpdated
from engine.puzzle.give_up import cast_standalone_vote
from engine.puzzle.handlers import PuzzleHandlers
from engine.puzzle.hosting import HostHandlers
from engine.puzzle.repository import PuzzleFilter, PuzzleSummary
from engine.puzzle.schema import Difficulty, Puzzle
from engine.puzzle.state import Hint, PuzzleEnding, PuzzleGame, Score
from engine.puzzle.turn_nodes import PUZZLE_NODES_BY_ROUTE, PuzzleNodes
from engine.servers.settings import ServerSettings
from engine.storage.document_store import DocumentStore
from engine.text.normalization import Language
from engine.turns.events import Notice, Refusal
from engine.turns.message import Message, Player
from engine.turns.table import GameRecord, Phase
from engine.turns.turn import REMEMBER_NODE, Flow, GameType, Route, Turn, add_flow_node

# The start arguments that are passed on to the later rounds of a series.
_SERIES_ARGUMENT_NAMES = ("difficulty", "tag", "language", "rounds")
# The start argument that passes the starter's preference to later rounds. It does not filter puzzles.
_PREFERRED_DIFFICULTY = "preferred_difficulty"


class Series(BaseModel):
    model_config = ALIAS_CONFIG

    round: int = 1
    round_count: Annotated[int, stored_as("rounds")]
    filter_arguments: Annotated[dict[str, str], stored_as("wishes")]
    totals: list[Score] = []


class PuzzleSessionState(BaseModel):
    game: PuzzleGame
    series: Series | None = None


class PuzzleResult(BaseModel):
    """The value of `GameRecord.result` for a finished puzzle."""

    model_config = ALIAS_CONFIG

    puzzle_id: str
    digest: str
    ending: PuzzleEnding | None
    key_fact_count: Annotated[int, stored_as("facts")]
    discovered_fact_ids: Annotated[list[str], stored_as("found")]
    hints: list[Hint]
    scores: list[Score]
    verdict_counts: Annotated[dict[str, int], stored_as("tally")]


@dataclass(frozen=True, slots=True)
class Personalization:
    """Game settings derived from a player's profile and preferences. They never affect a verdict."""

    tone: str = ""
    plain_hints: bool = False
    # Derived from recent results. `preferred_difficulty` takes precedence.
    difficulty: Difficulty | None = None
    preferred_difficulty: Difficulty | None = None
    language: Language | None = None

    def resolve_language(self, message: Message, settings: ServerSettings) -> Language:
        """Return the language of the puzzles to select and list first for the sender of `message`."""
        return self.language or message.resolve_language(settings)


PersonalizationProvider = Callable[[str, Player], Awaitable[Personalization]]


class PuzzleGameType(GameType[PuzzleSessionState]):
    name = "soup"
    state_type = PuzzleSessionState
    after_the_end = ("soup.dispute", "soup.correct", "soup.dispute_guess", "soup.settle_guess")
    post_game_text_commands = ("soup.dispute",)

    def __init__(self, handlers: PuzzleHandlers, *, idle_seconds: float, token_cap: int) -> None:
        self.handlers = handlers
        self._host_handlers = HostHandlers(handlers)
        self.idle_seconds = idle_seconds
        self.token_cap = token_cap
        # Called with the server id and the player who starts the game.
        self.personalization_provider: PersonalizationProvider | None = None
        # Hooks that run after every turn of an open game, and once when the game ends.
        self.after_turn_hooks: list[Flow[PuzzleGame]] = []
        self.after_game_hooks: list[Flow[PuzzleGame]] = []

    async def select_puzzle(self, message: Message, settings: ServerSettings) -> tuple[Puzzle, PuzzleSummary]:
        """Return the puzzle for the start command `message`, and its summary.

        Raises `Refusal` if the puzzle is already open in the server, or if no judge can judge it.
        """
        repository, judge = self.handlers.repository, self.handlers.judge
        if name := message.arguments.get("puzzle"):
            puzzle, summary = await repository.resolve_puzzle_name(message, settings, name)
            if not message.scripted and await repository.is_open(message.server, puzzle.effective_story_id):
                raise Refusal("puzzle.already_open", title=puzzle.title)
            if not (
                _get_host_mode(message, settings, summary, judge.can_judge(puzzle)) or judge.can_judge(puzzle)
            ):
                raise Refusal("puzzle.no_judge")
            return puzzle, summary
        if "host" in message.arguments and not message.is_from_admin(settings):
            raise Refusal("hosting.author_or_admin_only")
        puzzle_filter = PuzzleFilter.from_arguments(message.arguments)
        candidates = await repository.list_allowed_summaries(message, settings, puzzle_filter)
        if not candidates and (
            unrated_count := await repository.count_unrated(message, settings, puzzle_filter)
        ):
            raise Refusal("rating.unrated_count", count=unrated_count)
        personalization = await self.get_personalization(message)
        language = personalization.resolve_language(message, settings)
        language_matches = [summary for summary in candidates if summary.language == language] or candidates
        eligible_summaries = [
            summary for summary in language_matches if not summary.is_author(message.sender)
        ]
        difficulty = (
            message.arguments.get(_PREFERRED_DIFFICULTY)
            or personalization.preferred_difficulty
            or personalization.difficulty
        )
        return await repository.select_puzzle(
            message, eligible_summaries, cast(Difficulty | None, difficulty), judge.can_judge
        )

    async def get_personalization(self, message: Message) -> Personalization:
        return (
            await self.personalization_provider(message.server, message.sender)
            if self.personalization_provider
            else Personalization()
        )

    async def start(self, turn: Turn) -> PuzzleSessionState:
        message = turn.message
        puzzle, summary = await self.select_puzzle(message, turn.server)
        turn.table.title, turn.table.language = puzzle.title, puzzle.language
        if not message.scripted:
            await self.handlers.repository.acquire_lock(turn.transaction, turn.table, puzzle)
        game = self.handlers.create_game(turn, puzzle, summary.author)
        host_mode = _get_host_mode(message, turn.server, summary, self.handlers.judge.can_judge(puzzle))
        game.is_manually_judged = host_mode == "manual"
        state = PuzzleSessionState(game=game)
        if "rounds" not in message.arguments:
            await self._begin_round(turn, state)
            if host_mode:
                await self._host_handlers.seat_host(turn, game)
            return state
        turn.table.phase = Phase.LOBBY
        if message.origin == "timer" and turn.previous:
            previous_state = PuzzleSessionState.model_validate(turn.previous.state)
            state.series = previous_state.series and previous_state.series.model_copy(
                update={"round": previous_state.series.round + 1}
            )
            for participant in previous_state.game.participants:
                game.ensure_participant(participant.player).is_spectator = participant.is_spectator
        else:
            series_arguments = {
                name: value for name, value in message.arguments.items() if name in _SERIES_ARGUMENT_NAMES
            }
            if difficulty := (await self.get_personalization(message)).preferred_difficulty:
                series_arguments[_PREFERRED_DIFFICULTY] = difficulty
            state.series = Series(
                round_count=int(series_arguments["rounds"]),
                filter_arguments=series_arguments | {"language": puzzle.language},
            )
            game.ensure_participant(turn.player)
        _emit_lobby_state(turn, state)
        return state

    async def classify(self, turn: Turn, state: PuzzleSessionState) -> Route:
        if not turn.message.command and (
            turn.table.phase is Phase.LOBBY or state.game.is_watching(turn.player)
        ):
            return "ignored"
        return await self.handlers.classify_message(turn, state.game)

    def add_nodes(self, graph: StateGraph[Any]) -> Collection[str]:
        PuzzleNodes(self.handlers, lambda state: state.game, REMEMBER_NODE).add_to_graph(graph)
        flows = {
            "membership": _set_participation,
            "give_up": _vote_to_give_up,
            "begin": self._leave_lobby,
            "hosting": self._run_host_command,
        }
        for name, flow in flows.items():
            add_flow_node(graph, name, flow)
        return {*flows, *PUZZLE_NODES_BY_ROUTE.values()}

    def select_entry_node(self, turn: Turn, state: PuzzleSessionState) -> str:
        command = turn.message.command
        is_in_lobby = turn.table.phase is Phase.LOBBY
        if command in ("soup.join", "soup.watch"):
            return "membership"
        if command in self._host_handlers.commands and not is_in_lobby:
            return "hosting"
        if state.game.is_watching(turn.player) and (
            is_in_lobby or command not in ("soup.status", "soup.rules")
        ):
            raise Refusal("puzzle.watching")
        if command == "soup.giveup":
            return "give_up"
        if not is_in_lobby:
            return PUZZLE_NODES_BY_ROUTE[turn.route]
        if command == "soup.begin":
            return "begin"
        raise Refusal("puzzle.in_lobby")

    async def remember(self, turn: Turn, state: PuzzleSessionState) -> None:
        if turn.route == "ignored" or turn.table.phase is Phase.LOBBY or not state.game.is_statement_shown:
            return
        if state.game.ending and turn.table.is_open:
            turn.table.phase = Phase.ABORTED if state.game.ending == "gave_up" else Phase.COMPLETED
        await self.handlers.update_board(turn, state.game)
        if turn.table.is_open:
            for hook in self.after_turn_hooks:
                await hook(turn, state.game)

    async def erase_derived_text(self, store: DocumentStore, game: GameRecord) -> None:
        await erase_derived_follow_ups(store, game)

    async def reveal(self, turn: Turn, state: PuzzleSessionState) -> None:
        game = state.game
        await self.handlers.repository.release_lock(turn.transaction, turn.table, game.effective_story_id)
        if not game.is_statement_shown:
            _emit_lobby_state(turn, state)
            return
        series = state.series
        has_next_round = bool(series and game.ending and series.round < series.round_count)
        await self.handlers.reveal_solution(turn, game, is_last=not has_next_round)
        turn.table.result = PuzzleResult(
            puzzle_id=game.puzzle_id,
            digest=game.digest,
            ending=game.ending,
            key_fact_count=(await self.handlers.build_view(game)).key_fact_count,
            discovered_fact_ids=[discovered_fact.fact_id for discovered_fact in game.discovered_facts],
            hints=game.hints,
            scores=game.compute_scores(),
            verdict_counts=game.verdict_counts,
        ).model_dump(mode="json")
        for hook in self.after_game_hooks:
            await hook(turn, game)
        if series:
            series.totals = _add_scores(series.totals, game.compute_scores())
            turn.emit(SeriesUpdated(round=series.round, round_count=series.round_count, totals=series.totals))
            if has_next_round:
                turn.schedule_timer(0, "soup.start", **series.filter_arguments)

    async def _run_host_command(self, turn: Turn, state: PuzzleSessionState) -> None:
        await self._host_handlers.commands[turn.message.command or ""](turn, state.game)

    async def _leave_lobby(self, turn: Turn, state: PuzzleSessionState) -> None:
        state.game.ensure_participant(turn.player)
        state.game.give_up_votes = []
        turn.table.phase = Phase.IN_PROGRESS
        _emit_lobby_state(turn, state)
        await self._begin_round(turn, state)

    async def _begin_round(self, turn: Turn, state: PuzzleSessionState) -> None:
        game = state.game
        personalization = await self.get_personalization(turn.message)
        game.plain_hints |= personalization.plain_hints
        self.handlers.repository.mark_played(
            turn.transaction, turn.message.server, game.effective_story_id, turn.now
        )
        await self.handlers.start_puzzle(turn, game)
        if not game.is_manually_judged:
            self.handlers.host_messages.emit_message(
                turn, game, "greeting", await self.handlers.build_view(game), personalization.tone
            )


def _get_host_mode(
    message: Message, settings: ServerSettings, summary: PuzzleSummary, can_judge: bool
) -> Literal["manual", "cohost"] | None:
    """Return how the sender of the start command `message` hosts the game, or None if they do not."""
    is_author, requested_mode = summary.is_author(message.sender), message.arguments.get("host")
    if requested_mode is None:
        return "manual" if is_author and not can_judge else None
    if not (is_author or message.is_from_admin(settings)):
        raise Refusal("hosting.author_or_admin_only")
    return "manual" if (is_author and requested_mode == "me") or not can_judge else "cohost"


async def _vote_to_give_up(turn: Turn, state: PuzzleSessionState) -> None:
    await cast_standalone_vote(turn, state.game, is_series=state.series is not None)
    if turn.table.phase is Phase.LOBBY and state.game.ending:
        turn.table.phase = Phase.ABORTED


async def _set_participation(turn: Turn, state: PuzzleSessionState) -> None:
    is_watching = turn.message.command == "soup.watch"
    state.game.ensure_participant(turn.player).is_spectator = is_watching
    if turn.table.phase is Phase.LOBBY:
        _emit_lobby_state(turn, state)
    else:
        turn.emit(Notice(key="puzzle.watching" if is_watching else "puzzle.joined"))


def _emit_lobby_state(turn: Turn, state: PuzzleSessionState) -> None:
    series = state.series or Series(round_count=1, filter_arguments={})
    turn.emit(
        LobbyChanged(
            round=series.round,
            rounds=series.round_count,
            playing=[
                participant.player for participant in state.game.participants if not participant.is_spectator
            ],
            watching=[
                participant.player for participant in state.game.participants if participant.is_spectator
            ],
            is_open=turn.table.phase is Phase.LOBBY,
        )
    )


def _add_scores(totals: list[Score], scores: list[Score]) -> list[Score]:
    previous_points = {score.player.id: score.points for score in totals}
    totals_by_player_id = {total.player.id: total for total in totals} | {
        score.player.id: Score(
            player=score.player, points=previous_points.get(score.player.id, 0) + score.points
        )
        for score in scores
    }
    return sorted(totals_by_player_id.values(), key=lambda score: -score.points)
