"""`echoes report`: renders one self-contained HTML page, with no scripts or external resources."""

import math
import time
from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from bot.app import App
from bot.presentation.time_format import format_timestamp
from bot.returning.wiring import memory_of
from engine.common.errors import EchoesError
from engine.players.game_statistics import GameStatistics, LatencyHistogram, PuzzleTotals, collect_statistics
from engine.players.puzzle_statistics import PuzzleStatistics
from engine.puzzle.schema import Puzzle
from engine.text.normalization import strip_controls

JUDGE_LABELS = {
    "repeat": "Repeat or exact ruling",
    "embedded": "Embedded judge",
    "model": "Chat model",
    "author": "Human host",
    "declined": "Declined",
    "other": "Turns with no verdict",
}
_MAX_COLUMNS = 90
_MAX_PUZZLES_SHOWN = 200
_LATENCY_BIN_EDGES = (0, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000)


@dataclass(frozen=True, slots=True)
class ColumnChart:
    # Each column's label, and its value in each series.
    columns: list[tuple[str, Mapping[str, int]]]

    @property
    def axis_maximum(self) -> int:
        """The smallest even multiple of a power of ten that is at least the largest column total."""
        max_total = max((sum(values.values()) for _, values in self.columns), default=0)
        unit: int = 10 ** max(0, len(str(max_total)) - 1)
        return next(step * unit for step in (2, 4, 6, 8, 10) if step * unit >= max_total)


@dataclass(frozen=True, slots=True)
class PuzzleRow:
    totals: PuzzleTotals
    puzzle: Puzzle
    statistics: PuzzleStatistics


async def render_report(app: App, server: str | None, days: int | None) -> tuple[str, int]:
    """Return the HTML and the number of games that it covers."""
    since = datetime.now(UTC).date() - timedelta(days=days - 1) if days else date.min
    statistics = await collect_statistics(app.store, server, since)
    if server and not statistics.servers:
        raise EchoesError(f"The server {server} has no games in that time. `echoes replay` lists the latest.")
    outcomes = sum(statistics.games.values(), Counter[str]())
    all_latencies = LatencyHistogram(
        sum((latencies.turns for latencies in statistics.latencies.values()), Counter[int]())
    )
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "format_count": _format_count,
        "format_percentage": _format_percentage,
        "format_duration": _format_duration,
        "format_timestamp": format_timestamp,
    }
    page = environment.get_template("report.html").render(
        statistics=statistics,
        server=server,
        now=time.time(),
        judges=JUDGE_LABELS,
        outcomes=outcomes,
        all_latencies=all_latencies,
        games_chart=_build_daily_chart(statistics.games),
        tokens_chart=_build_daily_chart(
            {day: Counter(tokens=tokens) for day, tokens in statistics.tokens.items()}
        ),
        latency_chart=_build_latency_chart(statistics.latencies),
        puzzles=await _build_puzzle_rows(app, statistics),
    )
    return strip_controls(page), outcomes.total()


async def _build_puzzle_rows(app: App, statistics: GameStatistics) -> list[PuzzleRow]:
    """Return rows for the `_MAX_PUZZLES_SHOWN` most played puzzles, by descending solve rate."""
    memory, rows = memory_of(app), []
    for totals in sorted(statistics.puzzles.values(), key=lambda totals: -totals.games)[:_MAX_PUZZLES_SHOWN]:
        puzzle = await app.puzzle_repository.load_puzzle(
            totals.server, totals.id
        ) or await app.puzzle_repository.load_snapshot(totals.digest)
        rows.append(PuzzleRow(totals, puzzle, await memory.get_puzzle_statistics(totals.server, puzzle)))
    return sorted(rows, key=lambda row: -row.totals.solved / row.totals.games)


def _build_daily_chart(counts_by_day: Mapping[date, Counter[str]]) -> ColumnChart:
    """Return one column per day, or per several days if the range exceeds `_MAX_COLUMNS` days."""
    if not counts_by_day:
        return ColumnChart([])
    first_day = min(counts_by_day)
    day_count = (max(counts_by_day) - first_day).days + 1
    days_per_column = math.ceil(day_count / _MAX_COLUMNS)
    totals = [Counter[str]() for _ in range(0, day_count, days_per_column)]
    for day, values in counts_by_day.items():
        totals[(day - first_day).days // days_per_column] += values
    label_suffix = f" +{days_per_column - 1} d" if days_per_column > 1 else ""
    return ColumnChart(
        [
            (f"{first_day + timedelta(days=index * days_per_column)}{label_suffix}", counts)
            for index, counts in enumerate(totals)
        ]
    )


def _build_latency_chart(latencies: Mapping[str, LatencyHistogram]) -> ColumnChart:
    totals = [Counter[str]() for _ in _LATENCY_BIN_EDGES]
    for judge, histogram in latencies.items():
        for milliseconds, turn_count in histogram.turns.items():
            totals[bisect_right(_LATENCY_BIN_EDGES, milliseconds) - 1][judge] += turn_count
    return ColumnChart(
        [
            (f"{_format_duration(edge)}+", turn_counts)
            for edge, turn_counts in zip(_LATENCY_BIN_EDGES, totals, strict=True)
        ]
    )


def _format_count(number: float) -> str:
    rounded = _round_to_three_digits(number)
    for size, suffix in ((1e9, "B"), (1e6, "M")):
        if number >= 1e6 and rounded >= size:
            return f"{rounded / size:g}{suffix}"
    return f"{number:,.0f}"


def _format_percentage(count: int, total: int) -> str:
    return f"{count / total:.0%}" if total else "–"


def _format_duration(milliseconds: int) -> str:
    return (
        f"{milliseconds} ms" if milliseconds < 1000 else f"{_round_to_three_digits(milliseconds) / 1000:g} s"
    )


def _round_to_three_digits(number: float) -> float:
    """Return a float, because the `.3g` format prints 999.5 and above in exponent notation."""
    return float(f"{number:.3g}")
