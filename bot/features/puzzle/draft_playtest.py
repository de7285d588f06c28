"""Runs a `Playtest` of a draft in a temporary store, so that its server gets no game, score or statistics."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from adapters.puzzles.directory_source import DirectoryPuzzleSource, write_puzzle
from adapters.stores.sqlite import SqliteStore
from bot.access import find_direct_message
from bot.services import AppServices
from engine.agents.context import AgentContextProvider
from engine.agents.playtest import Playtest
from engine.common.tenant import current_tenant
from engine.models import ChatModel, ModelFailed, TokenBudget
from engine.players.repository import LongTermMemory
from engine.players.search_scorer import SearchScorer
from engine.players.store import LongTermStore
from engine.puzzle.authoring.drafts import PlaytestResult
from engine.puzzle.game_type import PuzzleGameType, PuzzleResult
from engine.puzzle.handlers import PuzzleHandlers
from engine.puzzle.host_messages import HostMessageGenerator
from engine.puzzle.judge.ports import JudgeRequest, JudgeResult, MessageClass, PuzzleJudge
from engine.puzzle.repository import PuzzleRepository
from engine.puzzle.schema import Puzzle, Rulings
from engine.servers.settings import ServerSettingsRepository
from engine.servers.usage import TokenUsageRepository
from engine.turns.game_host import GameHost

MAX_MOVES = 30


@dataclass(frozen=True, slots=True)
class _BudgetedJudge:
    """Charges `judge` to `budget`, and raises `ModelFailed` if its chat model is unavailable."""

    judge: PuzzleJudge
    budget: TokenBudget

    def can_judge(self, puzzle: Puzzle) -> bool:
        return self.judge.can_judge(puzzle)

    def start_preload(self, puzzle: Puzzle, server_rulings: Rulings) -> None:
        self.judge.start_preload(puzzle, server_rulings)

    async def classify_message(self, request: JudgeRequest) -> MessageClass:
        return await self.judge.classify_message(request)

    async def judge_question(self, request: JudgeRequest) -> JudgeResult:
        return await self._call_judge(self.judge.judge_question, request)

    async def judge_guess(self, request: JudgeRequest) -> JudgeResult:
        return await self._call_judge(self.judge.judge_guess, request)

    async def _call_judge(
        self, method: Callable[[JudgeRequest], Awaitable[JudgeResult]], request: JudgeRequest
    ) -> JudgeResult:
        result = await method(replace(request, budget=self.budget))
        if result.failure in ("budget", "unreachable", "busy"):
            raise ModelFailed(result.failure, "The judge's chat model is unavailable.")
        return result


async def playtest_draft(
    app: AppServices, player_model: ChatModel, puzzle: Puzzle, budget: TokenBudget
) -> PlaytestResult:
    """Play up to `MAX_MOVES` moves, charging both the player and the judge to `budget`.

    Raises `ModelFailed` if a model is unavailable or `budget` is exhausted, which would skew the result.
    """
    async with _open_playtest(app, player_model, puzzle, budget) as playtest:
        async for _ in playtest.play_puzzle(puzzle.id):
            pass
        table = await playtest.load_table()
    if playtest.stop_reason == "token_limit":
        raise ModelFailed("budget", "The token budget was exhausted during the playtest.")
    result = PuzzleResult.model_validate(table.result)
    return PlaytestResult(
        is_solved=result.ending == "solved",
        question_count=table.question_count,
        hint_count=len(result.hints),
        declined_count=result.verdict_counts.get("declined", 0),
    )


@asynccontextmanager
async def _open_playtest(
    app: AppServices, player_model: ChatModel, puzzle: Puzzle, budget: TokenBudget
) -> AsyncIterator[Playtest]:
    settings, limits = app.settings, app.settings.limits
    with TemporaryDirectory() as directory_name:
        directory = Path(directory_name)
        write_puzzle(directory / "draft.json", puzzle)
        source = DirectoryPuzzleSource([directory])
        store = await SqliteStore.open(directory / "playtest.db")
        try:
            server_defaults = settings.server.model_copy(update={"max_questions": MAX_MOVES})
            servers = ServerSettingsRepository(store, server_defaults, limits.daily_tokens, lambda _: True)
            usage = TokenUsageRepository(store, servers, limits, find_direct_message)
            host = GameHost(store, servers, usage, limits, app.commands.parse_text_command, lambda *_: [])
            handlers = PuzzleHandlers(
                PuzzleRepository(store, source),
                _BudgetedJudge(app.puzzle_handlers.judge, budget),
                HostMessageGenerator(settings.personas, settings.persona, None),
                settings.hints,
            )
            game_type = app.puzzle_game_type
            host.register(
                PuzzleGameType(handlers, idle_seconds=game_type.idle_seconds, token_cap=game_type.token_cap)
            )
            memory = LongTermMemory(LongTermStore(store, SearchScorer(None)), source)
            context_provider = AgentContextProvider(app.models.knowledge, memory, handlers.repository)
            # The thread names the draft's server, whose share of the models the playtest uses.
            thread = f"{current_tenant.get().server}:playtest"
            yield Playtest(store, host, handlers, context_provider, player_model, MAX_MOVES, budget, thread)
        finally:
            await store.close()
