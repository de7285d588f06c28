"""Timer jobs that merge each finished puzzle into long-term memory exactly once, after the final reply.

Statistics and generated descriptions are separate jobs, so that a slow or failing chat model never delays the
statistics.
"""

import asyncio
import logging
from weakref import WeakValueDictionary

from pydantic import BaseModel

from engine.common.ids import get_server_id
from engine.inference.output_filter import sanitize_prose
from engine.models import ChatModel, ModelFailed, Prompt
from engine.players.namespaces import build_player_namespace, build_server_namespace, build_session_namespace
from engine.players.profile import MAX_STYLE_CHARACTERS, PlayedPuzzle, PlayerProfile
from engine.players.repository import (
    LEADERBOARD_KEY,
    PROFILE_KEY,
    SUMMARY_KEY,
    LongTermMemory,
    build_games_namespace,
)
from engine.puzzle.game_summary import GameAnalysis, GameSummary, analyze_game
from engine.puzzle.game_type import PuzzleResult
from engine.puzzle.repository import PuzzleRepository
from engine.puzzle.schema import Puzzle
from engine.puzzle.state import PuzzleGame, Score
from engine.storage.document_store import build_path
from engine.storage.transaction import Transaction, run_transaction
from engine.text.normalization import LANGUAGE_NAMES, Language, truncate_text
from engine.turns.game_host import GameHost
from engine.turns.message import Player
from engine.turns.table import GAMES, GameRecord
from engine.turns.timers import Timer
from engine.turns.turn import Turn

log = logging.getLogger(__name__)

MERGE_JOB = "memory.merge"
DESCRIBE_JOB = "memory.describe"
# Each game gets one chat model call, whose reply limit fits this many descriptions.
MAX_DESCRIBED_PLAYERS = 4


class GameDescription(BaseModel):
    game: str
    players: list[str]


class GameResultAggregator:
    def __init__(
        self,
        memory: LongTermMemory,
        host: GameHost,
        puzzle_repository: PuzzleRepository,
        model: ChatModel | None,
    ) -> None:
        self._memory = memory
        self._documents = memory.store.documents
        self._host = host
        self._puzzle_repository = puzzle_repository
        self._model = model
        # Every game on a server updates its leaderboard, so merges are serialised to avoid write conflicts.
        self._locks_by_server: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def schedule_merge(self, turn: Turn, game: PuzzleGame) -> None:
        turn.schedule_timer(0, MERGE_JOB)

    async def merge_result(self, _: Transaction, timer: Timer) -> None:
        """Merge the game of `timer` in its own transaction, which commits under the server's lock.

        Idempotent: the stored summary marks the game as merged.
        """
        game = await self._load_game(timer)
        if game is None:
            return
        result = PuzzleResult.model_validate(game.result)
        puzzle = await self._puzzle_repository.load_snapshot(result.digest)
        analysis = await analyze_game(self._documents, game)

        async def merge_once(transaction: Transaction) -> None:
            memory = self._memory.bind_transaction(transaction)
            if await memory.store.aget(build_session_namespace(game.id), SUMMARY_KEY):
                return
            await memory.store.save_model(
                build_session_namespace(game.id), SUMMARY_KEY, analysis.summary, "title", "prose"
            )
            if game.player_ids:
                await _merge_game(memory, game, puzzle, result, analysis)
            if self._model and _list_eligible_scores(result):
                describe_timer = Timer(
                    due_at=timer.due_at, name=DESCRIBE_JOB, thread=game.thread, game=game.number
                )
                self._host.timers.schedule_timer(transaction, describe_timer)

        async with self._locks_by_server.setdefault(get_server_id(game.thread), asyncio.Lock()):
            await run_transaction(self._documents, merge_once)

    async def generate_descriptions(self, transaction: Transaction, timer: Timer) -> None:
        game = await self._load_game(timer)
        if game is None or self._model is None:
            return
        server = get_server_id(game.thread)
        scores = _list_eligible_scores(PuzzleResult.model_validate(game.result))[:MAX_DESCRIBED_PLAYERS]
        loaded_profiles = [await self._memory.get_profile(server, score.player.id) for score in scores]
        profiles = [profile for profile in loaded_profiles if profile]
        summary = await self._memory.get_game_summary(game)
        budget = await self._host.meter_for(game.thread)
        try:
            description = await self._model.ask(
                _build_description_prompt(summary, profiles, game.language), GameDescription, budget
            )
        except ModelFailed as error:
            log.warning("Failed to generate the game description: %s", error)
            return
        finally:
            await self._host.usage.add(game.thread, budget)
        memory = self._memory.bind_transaction(transaction)
        summary.prose = truncate_text(sanitize_prose(description.game), MAX_STYLE_CHARACTERS)
        await memory.store.save_model(
            build_session_namespace(game.id), SUMMARY_KEY, summary, "title", "prose"
        )
        # Descriptions are matched to profiles by index, so they are unusable if the counts differ.
        if len(description.players) == len(profiles):
            for profile, style in zip(profiles, description.players, strict=True):
                await memory.update_style(server, profile.player.id, style)

    async def _load_game(self, timer: Timer) -> GameRecord | None:
        """Return the game of `timer`, or None if it has been erased."""
        document = await self._documents.get(build_path(GAMES, f"{timer.thread}#{timer.game}"))
        return GameRecord.model_validate(document.data) if document else None


def _list_eligible_scores(result: PuzzleResult) -> list[Score]:
    """Return the scores that count towards profiles."""
    return [
        score
        for score in result.scores
        if not (score.player.is_bot or score.player.is_erased or score.knew_solution)
    ]


async def _merge_game(
    memory: LongTermMemory, game: GameRecord, puzzle: Puzzle, result: PuzzleResult, analysis: GameAnalysis
) -> None:
    store, server, ending = memory.store, get_server_id(game.thread), analysis.summary.ending
    scores = {score.player.id: score for score in _list_eligible_scores(result)}
    is_spoiled = any(score.knew_solution for score in result.scores)
    leaderboard = await memory.get_leaderboard(server)
    if not is_spoiled:
        leaderboard.add_game(analysis.summary)
    is_valid_sample = bool(ending and scores) and not is_spoiled
    # Includes players who only watched or gave up, because they have also seen the solution.
    for player_id in game.player_ids:
        if Player(id=player_id, name="").is_erased:
            continue
        score = scores.get(player_id)
        is_replay = (
            await store.aget(build_games_namespace(server, player_id), puzzle.effective_story_id) is not None
        )
        played_puzzle = PlayedPuzzle(
            title=puzzle.title,
            statement=truncate_text(puzzle.puzzle_statement, 500),
            tags=puzzle.tags[:8],
            difficulty=puzzle.difficulty,
            ending=ending,
            points=score.points if score else 0,
        )
        if not is_replay:
            await store.save_model(
                build_games_namespace(server, player_id),
                puzzle.effective_story_id,
                played_puzzle,
                "title",
                "statement",
                "tags[*]",
            )
        if score:
            is_valid_sample &= not is_replay
            profile = await memory.get_profile(server, player_id) or PlayerProfile(player=score.player)
            profile.add_game(played_puzzle, score, analysis, is_replay=is_replay)
            leaderboard.upsert_player(profile)
            await store.save_model(build_player_namespace(server, player_id), PROFILE_KEY, profile, "style")
    await store.save_model(build_server_namespace(server), LEADERBOARD_KEY, leaderboard)
    # Puzzle statistics exclude games that timed out, and games in which a player knew the solution.
    if is_valid_sample:
        statistics = await memory.get_puzzle_statistics(server, puzzle)
        await asyncio.to_thread(statistics.add_game, puzzle, analysis)
        await store.save_model(
            await memory.resolve_puzzle_namespace(server, puzzle), puzzle.id, statistics, "title"
        )


def _build_description_prompt(
    summary: GameSummary, profiles: list[PlayerProfile], language: Language
) -> Prompt:
    """Build the prompt from counts. It omits the story and the title, so the reply cannot leak them."""
    prompt_prefix = (
        "You keep notes on games of a yes/no lateral-thinking puzzle. You are given counts, and use nothing "
        "else. `game` is one sentence on how the game went. `players` has one kind sentence for each player, "
        "in order, on their way of playing: it updates their earlier `style` in the light of their totals. "
        f"Use no names or player numbers. Write in {LANGUAGE_NAMES[language]}."
    )
    lines = [f"Game: {summary.model_dump_json(exclude={'title', 'prose'})}"]
    for number, profile in enumerate(profiles, 1):
        lines.append(f"Player {number}: {profile.model_dump_json(exclude={'player', 'tag_counts'})}")
    return Prompt(fixed=prompt_prefix, request="\n".join(lines))
