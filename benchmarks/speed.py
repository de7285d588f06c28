"""Measures per-turn overhead against LangGraph's SQLite saver, and the cost of spreading activation.

    python -m benchmarks.speed

The judge is instant, so model time is excluded. Turns go through `GameHost.handle_message` and include
posting their cards. The last line is JSON.
"""

import argparse
import asyncio
import json
import operator
import os
import statistics
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated, TypedDict

from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from langgraph.graph import START, StateGraph

from benchmarks.spreading import compare_with_full_scan
from bot.gc_tuning import configure_gc
from engine.puzzle.judge.ports import JudgeResult
from engine.puzzle.schema import Verdict
from tests.support.apps import run_app
from tests.support.transports import RecordingTransport, make_message, make_start_message

SERVER_COUNT = 20


def make_question(number):
    return f"Did the man at table {number} know about the letter?"


class ZeroCostJudge:
    def can_judge(self, puzzle):
        return True

    def start_preload(self, puzzle, server_rulings):
        pass

    async def classify_message(self, request):
        return "question"

    async def judge_question(self, request):
        return JudgeResult("question", "embedded", Verdict.YES if len(request.text) % 2 else Verdict.NO)


@asynccontextmanager
async def open_echoes_runner(directory, game_count):
    os.environ.update(
        ECHOES_DATA_DIR=str(directory), ECHOES_SERVER__MAX_QUESTIONS="10000", ECHOES_STORE="sqlite"
    )
    async with run_app() as app:
        app.puzzle_handlers.judge = ZeroCostJudge()
        await app.attach_platform("test", RecordingTransport())
        threads = [f"test:s{game % SERVER_COUNT}:t{game}" for game in range(game_count)]
        for thread in threads:
            await app.host.handle_message(make_start_message("cold-stove", thread=thread, scripted=True))
        await app.host.wait_until_idle()

        async def run_turn(game, number):
            message = make_message(
                make_question(number), user=f"p{number % 4}", thread=threads[game], scripted=True
            )
            assert (await app.host.handle_message(message)).verdict
            await app.host.outbox.wait_until_delivered(threads[game])

        yield run_turn


class BaselineState(TypedDict):
    message: str
    route: str
    verdict: str
    history: Annotated[list, operator.add]
    reply: str


@asynccontextmanager
async def open_baseline_runner(directory, **options):
    async def classify_message(state):
        return {"route": "question"}

    async def judge_question(state):
        return {"verdict": "no"}

    async def record_history(state):
        return {"history": [{"question": state["message"], "verdict": state["verdict"]}]}

    async def build_reply(state):
        return {"reply": state["verdict"].upper()}

    nodes = [classify_message, judge_question, record_history, build_reply]
    graph = StateGraph(BaselineState).add_sequence(nodes).add_edge(START, "classify_message")
    async with AsyncSqliteSaver.from_conn_string(str(directory / "baseline.db")) as saver:
        await saver.setup()
        compiled_graph = graph.compile(checkpointer=saver)

        async def run_turn(game, number):
            await compiled_graph.ainvoke(
                {"message": make_question(number)}, {"configurable": {"thread_id": str(game)}}, **options
            )

        yield run_turn


async def measure_throughput(open_runner, game_count, turn_count):
    async def play_game(game):
        for number in range(turn_count):
            await run_turn(game, number)

    with tempfile.TemporaryDirectory() as directory:
        async with open_runner(Path(directory)) as run_turn:
            start_time = time.perf_counter()
            await asyncio.gather(*map(play_game, range(game_count)))
            return game_count * turn_count / (time.perf_counter() - start_time)


async def measure_long_game():
    """Time turns near 1,000 and near 10, interleaved so that machine load affects both equally."""
    with tempfile.TemporaryDirectory() as directory:
        async with open_echoes_runner(Path(directory), 1) as run_turn:
            for number in range(1000):
                await run_turn(0, number)
        megabytes = os.stat(f"{directory}/echoes.db").st_size / 1e6  # noqa: PTH116
    early, late = [], []
    with tempfile.TemporaryDirectory() as directory:
        async with open_echoes_runner(Path(directory), 11) as run_turn:
            for number in range(950):
                await run_turn(0, number)
            for step in range(150):
                game, number = 1 + step // 15, step % 15
                for times, turn_arguments in ((early, (game, number)), (late, (0, 950 + len(late)))):
                    if number >= 5 or times is early:
                        start_time = time.perf_counter()
                        await run_turn(*turn_arguments)
                        if number >= 5:
                            times.append(time.perf_counter() - start_time)
    return statistics.median(early), statistics.median(late), megabytes


async def run_benchmark(game_count, turn_count, round_count):
    runners = {
        "echoes": lambda directory: open_echoes_runner(directory, game_count),
        "stock": open_baseline_runner,
        "stock_exit": lambda directory: open_baseline_runner(directory, durability="exit"),
    }
    rates = {name: [] for name in runners}
    for _ in range(round_count):
        for name, open_runner in runners.items():
            rates[name].append(await measure_throughput(open_runner, game_count, turn_count))
            print(f"{name}: {rates[name][-1]:.0f} turns/s", file=sys.stderr)
    median_rates = {name: statistics.median(values) for name, values in rates.items()}
    early, late, megabytes = await measure_long_game()
    return {
        "turns_per_second": round(median_rates["echoes"]),
        "turns_vs_stock": round(median_rates["echoes"] / median_rates["stock"], 2),
        "turns_vs_stock_exit": round(median_rates["echoes"] / median_rates["stock_exit"], 2),
        "turn_10_ms": round(early * 1000, 2),
        "turn_1000_vs_10": round(late / early, 2),
        "mb_per_1000_turns": round(megabytes, 2),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--turns", type=int, default=10)
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    # As `echoes` does. GC tuning is process-wide, so the baselines also benefit.
    configure_gc()
    metrics = asyncio.run(run_benchmark(arguments.games, arguments.turns, arguments.rounds))
    print(json.dumps(metrics | compare_with_full_scan()))


if __name__ == "__main__":
    main()
