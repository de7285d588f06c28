"""Measures the cost of a large puzzle library: `python -m benchmarks.library`.

Times are CPU seconds, which other processes affect less than wall time. Library puzzles are fully prepared.
"""

import asyncio
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from adapters.puzzles.directory_source import DirectoryPuzzleSource
from bot.settings import BUNDLED_DIRECTORY
from engine.puzzle.repository import search_summaries
from tests.support.puzzle_copies import generate_puzzle_copies

SIZES = (1, 1_000, 10_000)
ECHOES_EXECUTABLE = Path(sys.executable).with_name("echoes")


def get_child_cpu_seconds():
    times = os.times()
    return times.children_user + times.children_system


def time_command(*arguments, input_text="", **variables):
    start_time = get_child_cpu_seconds()
    result = subprocess.run(
        [ECHOES_EXECUTABLE, *arguments],
        input=input_text,
        text=True,
        capture_output=True,
        check=True,
        env=os.environ | variables,
    )
    return get_child_cpu_seconds() - start_time, result.stdout


def time_game_start(directory, data_directory, thread):
    line = json.dumps({"thread": thread, "user": "ann", "text": "/soup start p0"})
    cpu_seconds, output = time_command(
        "play",
        "--jsonl",
        input_text=line,
        ECHOES_PUZZLES_DIR=str(directory),
        ECHOES_DATA_DIR=str(data_directory),
    )
    assert json.loads(output)["phase"] == "in_progress"
    return cpu_seconds


async def time_load_and_search(directory):
    puzzle_source = DirectoryPuzzleSource([BUNDLED_DIRECTORY / "puzzles", directory])
    await puzzle_source.get_summaries()
    load_times, search_times = [], []
    for _ in range(20):
        start_time = time.process_time()
        await puzzle_source.load_puzzle("p0")
        load_end_time = time.process_time()
        search_summaries(list((await puzzle_source.get_summaries()).values()), "puzle 7", 25)
        load_times.append(load_end_time - start_time)
        search_times.append(time.process_time() - load_end_time)
    return statistics.median(load_times), statistics.median(search_times)


def main():
    with tempfile.TemporaryDirectory() as temporary_directory:
        collection_file = Path(temporary_directory, "thousand.json")
        for kind, kept_fields in (("bare", ("title", "puzzle_statement", "answer")), ("prepared", None)):
            collection_file.write_text(
                json.dumps(
                    [
                        {key: record[key] for key in kept_fields or record}
                        for record in generate_puzzle_copies(1000)
                    ]
                )
            )
            cpu_seconds, _ = time_command(
                "puzzle", "import", collection_file, "--to", Path(temporary_directory, kind)
            )
            print(f"import of 1,000 {kind} puzzles: {cpu_seconds:.1f} s")
        baseline_seconds = None
        for size in SIZES:
            directory, data_directory = (
                Path(temporary_directory, f"puzzles-{size}"),
                Path(temporary_directory, f"data-{size}"),
            )
            directory.mkdir()
            for puzzle in generate_puzzle_copies(size):
                (directory / f"{puzzle['id']}.json").write_text(json.dumps(puzzle))
            cold_seconds = time_game_start(directory, data_directory, "first")
            warm_seconds = min(
                time_game_start(directory, data_directory, f"later-{number}") for number in range(3)
            )
            baseline_seconds = baseline_seconds or warm_seconds
            load_seconds, autocomplete_seconds = asyncio.run(time_load_and_search(directory))
            print(
                f"{size:>6,} puzzles: launch and start {cold_seconds:.1f} s cold, {warm_seconds:.2f} s warm "
                f"({warm_seconds / baseline_seconds:.2f}x); load {load_seconds * 1000:.1f} ms; autocomplete "
                f"{autocomplete_seconds * 1000:.1f} ms"
            )


if __name__ == "__main__":
    main()
