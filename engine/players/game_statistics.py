"""Aggregates statistics of stored games for `echoes report`. Games are streamed page by page."""

import heapq
from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from itertools import accumulate

from engine.common.ids import get_server_id
from engine.puzzle.events import JudgeDeclined, VerdictCorrected, VerdictDisputed
from engine.puzzle.game_type import PuzzleGameType, PuzzleResult
from engine.puzzle.schema import Verdict
from engine.puzzle.state import AnsweredQuestion
from engine.servers.settings import SERVERS
from engine.servers.usage import DayUsage
from engine.storage.document_store import DocumentReader, DocumentStore, build_path, scan_collection
from engine.turns.table import GAMES, GameRecord, get_prefix_bounds
from engine.turns.turn_log import TurnRecord

MAX_LATEST_DISPUTES = 20
_MAX_GROUP_SIZE = 2000
# A range query also reads, and Firestore bills, the turns of the excluded games within its range.
_MAX_GAP_LENGTH = 100


@dataclass(slots=True)
class LatencyHistogram:
    # Turn counts by latency in milliseconds.
    turns: Counter[int] = field(default_factory=Counter)

    def compute_percentile(self, fraction: float) -> int:
        latencies = sorted(self.turns)
        target_count = fraction * self.turns.total()
        cumulative_counts = accumulate(self.turns[latency] for latency in latencies)
        return next(
            (
                latency
                for latency, count in zip(latencies, cumulative_counts, strict=True)
                if count >= target_count
            ),
            0,
        )


@dataclass(slots=True)
class PuzzleTotals:
    id: str
    title: str
    # `server`, `digest` and `started` describe the puzzle's latest game.
    server: str = ""
    digest: str = ""
    started: float = 0
    games: int = 0
    solved: int = 0
    questions: int = 0
    hints: int = 0
    disputes: int = 0


@dataclass(slots=True)
class DisputeRecord:
    at: float
    game: GameRecord
    entry: AnsweredQuestion
    settled: Verdict | None = None


@dataclass(slots=True)
class GameStatistics:
    # Game counts by UTC start date and outcome: `solved`, `unsolved`, `open`, or another game type's name.
    games: defaultdict[date, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    servers: Counter[str] = field(default_factory=Counter)
    players: set[str] = field(default_factory=set)
    puzzles: dict[str, PuzzleTotals] = field(default_factory=dict)
    # Question counts by verdict source, or under `declined` if there was no verdict.
    verdicts: Counter[str] = field(default_factory=Counter)
    # The number of verdicts that needed no chat model call, excluding manual ones.
    calls_saved: int = 0
    # Keyed by verdict source, or `other` for a turn without one.
    latencies: defaultdict[str, LatencyHistogram] = field(
        default_factory=lambda: defaultdict(LatencyHistogram)
    )
    tokens: Counter[date] = field(default_factory=Counter)
    calls: int = 0
    disputed: int = 0
    overturned: int = 0
    latest_disputes: list[DisputeRecord] = field(default_factory=list)


async def iter_stored_games(reader: DocumentReader, server: str | None) -> AsyncIterator[GameRecord]:
    after, before = get_prefix_bounds(GAMES, f"{server}:") if server else (None, None)
    async for document in scan_collection(reader, GAMES, _MAX_GROUP_SIZE, after=after, before=before):
        yield GameRecord.model_validate(document.data)


async def collect_statistics(
    store: DocumentStore, server: str | None = None, since: date = date.min
) -> GameStatistics:
    statistics = GameStatistics()
    async for games in _group_adjacent_games(iter_stored_games(store, server), since):
        await _add_games(statistics, store, games)
    # Read from the usage documents, because turn records exclude streamed host messages and the AI player's
    # calls.
    server_paths = sorted(build_path(SERVERS, server_id) for server_id in statistics.servers)
    async for document in store.scan_subcollections(server_paths, "usage"):
        usage = DayUsage.model_validate(document.data)
        if (day := date.fromisoformat(usage.day)) >= since:
            statistics.tokens[day] += usage.token_count
            statistics.calls += usage.model_call_count
    return statistics


async def _group_adjacent_games(
    games: AsyncIterator[GameRecord], since: date
) -> AsyncIterator[list[GameRecord]]:
    """Yield the games started on or after `since`, in groups whose turns one range query reads."""
    group: list[GameRecord] = []
    gap_length = 0
    async for game in games:
        if _get_utc_date(game.started_at) >= since:
            group.append(game)
            gap_length = 0
        else:
            gap_length += 1
        if group and (len(group) == _MAX_GROUP_SIZE or gap_length > _MAX_GAP_LENGTH):
            yield group
            group = []
    if group:
        yield group


async def _add_games(statistics: GameStatistics, store: DocumentStore, games: list[GameRecord]) -> None:
    games_by_path = {game.get_path(): game for game in games}
    disputes: defaultdict[str, dict[int, DisputeRecord]] = defaultdict(dict)
    async for document in store.scan_subcollections(list(games_by_path), "turns"):
        game_path = document.path.rsplit("/", 2)[0]
        turn = TurnRecord.model_validate(document.data)
        _add_turn(statistics, turn)
        _collect_disputes(disputes[game_path], games_by_path[game_path], turn)
    for game_path, game in games_by_path.items():
        _add_game(statistics, game, disputes[game_path])


def _collect_disputes(disputes: dict[int, DisputeRecord], game: GameRecord, turn: TurnRecord) -> None:
    for event in turn.events:
        if event.type == VerdictDisputed.stored_type:
            entry = VerdictDisputed.model_validate(event.data).answered_question
            disputes.setdefault(entry.number, DisputeRecord(turn.timestamp, game, entry))
        elif event.type == VerdictCorrected.stored_type:
            entry = VerdictCorrected.model_validate(event.data).answered_question
            if entry.number in disputes:
                disputes[entry.number].settled = entry.verdict


def _add_game(statistics: GameStatistics, game: GameRecord, disputes: dict[int, DisputeRecord]) -> None:
    if disputes:
        _add_disputes(statistics, list(disputes.values()))
    statistics.servers[get_server_id(game.thread)] += 1
    outcome = game.kind if game.kind != PuzzleGameType.name else "open" if game.is_open else "unsolved"
    if game.kind == PuzzleGameType.name and game.result:
        result = PuzzleResult.model_validate(game.result)
        outcome = "solved" if result.ending == "solved" else "unsolved"
        _add_puzzle(statistics, game, result, len(disputes))
    statistics.games[_get_utc_date(game.started_at)][outcome] += 1


def _add_disputes(statistics: GameStatistics, disputes: list[DisputeRecord]) -> None:
    statistics.disputed += len(disputes)
    statistics.overturned += sum(record.settled not in (None, record.entry.verdict) for record in disputes)
    statistics.latest_disputes = heapq.nlargest(
        MAX_LATEST_DISPUTES, statistics.latest_disputes + disputes, key=lambda dispute: dispute.at
    )


def _add_turn(statistics: GameStatistics, turn: TurnRecord) -> None:
    if not turn.said.player.is_bot:
        statistics.players.add(turn.said.player.id)
    statistics.latencies[turn.judged_by or "other"].turns[turn.duration_ms] += 1
    if turn.verdict and turn.judged_by:
        statistics.verdicts[turn.judged_by] += 1
        statistics.calls_saved += not turn.model_call_count and turn.judged_by != "author"
    elif turn.route == "question" and any(event.type == JudgeDeclined.stored_type for event in turn.events):
        statistics.verdicts["declined"] += 1


def _add_puzzle(
    statistics: GameStatistics, game: GameRecord, result: PuzzleResult, dispute_count: int
) -> None:
    # The id alone is not unique: two servers can upload different puzzles with the same id.
    key = f"{result.puzzle_id}/{game.title}"
    totals = statistics.puzzles.setdefault(key, PuzzleTotals(result.puzzle_id, game.title))
    if game.started_at >= totals.started:
        totals.server, totals.digest, totals.started = (
            get_server_id(game.thread),
            result.digest,
            game.started_at,
        )
    totals.games += 1
    totals.solved += result.ending == "solved"
    totals.questions += game.question_count
    totals.hints += len(result.hints)
    totals.disputes += dispute_count


def _get_utc_date(timestamp: float) -> date:
    return datetime.fromtimestamp(timestamp, UTC).date()
