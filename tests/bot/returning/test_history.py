"""`echoes replay` and `echoes report`, from the command line."""

import asyncio
import logging
import re
from datetime import date
from html.parser import HTMLParser

import pytest
from typer.testing import CliRunner

from bot.cli import app as cli
from engine.players.game_statistics import LatencyHistogram, collect_statistics
from engine.puzzle.schema import Puzzle
from engine.storage.transaction import run_transaction
from tests.support.puzzles import LAMP_PUZZLE

INJECTION_TEXT = '"><script>alert(1)</script>{{7*7}}[/bold]'


@pytest.fixture
def run_echoes(isolated_environment, monkeypatch):
    monkeypatch.setattr(logging.getLogger(), "handlers", [])
    monkeypatch.setenv("COLUMNS", "200")

    async def run_echoes(*arguments):
        return await asyncio.to_thread(CliRunner().invoke, cli, arguments, catch_exceptions=False)

    return run_echoes


class ParsedPage(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, data):
        self.text += f" {data.strip()}" if data.strip() else ""


async def test_replay_lists_games_and_shows_each_turn(run_echoes, play_game):
    await play_game("lamp", f"Did \x1b[2J{INJECTION_TEXT} die?", "hint")
    await play_game("short", solve=False)

    list_output = (await run_echoes("replay")).output
    assert re.search(r"terminal:local:t1#1 .* solved  The Lamp\nterminal:local:t1#2 .* gave up", list_output)
    assert "The latest 1." in (await run_echoes("replay", "--limit", "1")).output
    output = (await run_echoes("replay", "terminal:local:t1#1")).output
    assert re.search(r"question · judged by embedded · \d+ ms · 0 tokens\s+❌ NO", output)
    assert INJECTION_TEXT in output and "\x1b[2J" not in output
    assert "Who is out?" in output and "ann solved it!" in output
    assert (await run_echoes("replay", "t1#1")).output == output
    assert "Two Questions" in (await run_echoes("replay", "t1")).output


async def test_a_missing_game_or_model_gives_a_one_line_error(run_echoes):
    assert (await run_echoes("replay")).output == "No games are stored.\n"
    for arguments in (
        ["replay", "nope"],
        ["replay", ""],
        ["report", "--server", "x:1"],
        ["autoplay", "lamp"],
    ):
        result = await run_echoes(*arguments)
        assert result.exit_code == 1 and re.fullmatch(r"echoes: .+\n", result.output)


async def test_a_report_of_an_empty_store_shows_a_placeholder(run_echoes, isolated_environment):
    assert (await run_echoes("report")).exit_code == 0
    assert "No games yet" in (isolated_environment / "echoes-report.html").read_text()


async def test_the_report_is_self_contained_and_escapes_its_text(
    app, send_message, play_game, run_echoes, isolated_environment
):
    hints = [{"id": "f", "text": "Her brother is a fisherman", "hints": [f"hint {INJECTION_TEXT}"]}]
    puzzle = Puzzle.model_validate(
        LAMP_PUZZLE | {"id": "own", "title": f"title {INJECTION_TEXT}", "facts": hints}
    )
    await run_transaction(
        app.store,
        lambda transaction: app.puzzle_repository.add_puzzles(transaction, "terminal:local", [puzzle], None),
    )
    await play_game("own", f"Did {INJECTION_TEXT} die?", "hint", "dispute 1", user="zelda")
    await play_game("lamp", solve=False)
    await send_message("/soup start lamp", thread=INJECTION_TEXT)

    assert (await run_echoes("report", "--out", "new/r.html")).output == "Wrote new/r.html. Games: 3.\n"
    page = ParsedPage((isolated_environment / "new" / "r.html").read_text())
    assert not page.tags & {"script", "link", "img", "iframe"} and not page.attributes & {"src", "href"}
    assert all(f"{prefix} {INJECTION_TEXT}" in page.text for prefix in ("title", "hint", "Did"))
    assert "Solved 50% of 2 finished" in page.text and "zelda" not in page.text


async def test_the_statistics_match_the_games_played(model_server, app, send_message, play_game):
    await play_game(
        "lamp", "Did someone die?", "Did someone die?", "Is it unsure?", "Is it red?", "dispute 1"
    )
    disputed = await send_message("/soup dispute 2")
    await send_message(button=disputed.find_button_id("YES"))
    await send_message("/soup start deng", user="bob")

    statistics = await collect_statistics(app.store)
    assert list(statistics.games.values()) == [{"solved": 1, "open": 1}]
    assert statistics.verdicts == {"embedded": 2, "repeat": 1, "declined": 1}
    assert (statistics.calls_saved, statistics.disputed, statistics.overturned, len(statistics.players)) == (
        3,
        2,
        1,
        2,
    )
    assert (statistics.calls, statistics.tokens.total()) == (
        len(model_server.requests),
        100 * len(model_server.requests),
    )
    assert not (await collect_statistics(app.store, "terminal:other")).games
    assert not (await collect_statistics(app.store, since=date.max)).games


def test_the_latency_histogram_computes_percentiles():
    latencies = LatencyHistogram()
    latencies.turns.update([*range(1, 100), 5000])
    assert [latencies.compute_percentile(quantile) for quantile in (0.5, 0.95, 1)] == [50, 95, 5000]


async def test_replay_shows_the_current_state_of_an_open_game(run_echoes, send_message):
    await send_message("/quest start")
    await send_message("begin")
    assert "in progress  Saltmere" in (await run_echoes("replay")).output
    assert re.search(
        r"world_id \w{16}.*in progress · turns: 2", (await run_echoes("replay", "t1")).output, re.DOTALL
    )
