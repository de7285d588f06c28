"""Times questions and long guesses in this checkout and in another, through `echoes play --jsonl`.

    python -m benchmarks.judge.speed BASELINE [--puzzles 4] [--language en]

BASELINE is another checkout, such as that of release 0.2.0. Each message goes to one process and then to the
other, in a new game, so both see the same load. A puzzle's first question is sent as soon as the
game starts, so it waits for all of the preloading.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import psutil

from benchmarks.labelled_data import CASUAL_DIRECTORY, LANGUAGES
from benchmarks.training.guess_scorer import WINNING_KINDS, read_guesses
from engine.models import Vectors

CHECKOUT = Path(__file__).parents[2]
WARM_UP_QUESTIONS = {"en": "Was the whole thing only a dream?", "zh": "这一切只是一场梦吗？"}
QUESTIONS_PER_PUZZLE = 15
MAX_GUESS_CHARACTERS = 990


class PlayProcess:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        self._process = process
        self._thread_numbers = count()

    def time_message(self, puzzle_id: str, text: str) -> Vectors:
        """Return the wall and CPU seconds of `text`, as the first message of a new game."""
        thread = f"game-{next(self._thread_numbers)}"
        if (reply := self._send_message(thread, f"/soup start {puzzle_id}"))["phase"] != "in_progress":
            raise RuntimeError(f"Puzzle {puzzle_id!r} did not start: {reply}")
        start = self._read_clocks()
        self._send_message(thread, text)
        return self._read_clocks() - start

    def _send_message(self, thread: str, text: str) -> Any:
        assert self._process.stdin
        assert self._process.stdout
        message = {"thread": thread, "user": "ann", "text": text}
        print(json.dumps(message), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def _read_clocks(self) -> Vectors:
        cpu_times = psutil.Process(self._process.pid).cpu_times()
        return np.array([time.perf_counter(), cpu_times.user + cpu_times.system])


@contextmanager
def start_play_process(checkout: Path) -> Iterator[PlayProcess]:
    """The process runs in an empty directory and has no chat model, whatever the user has configured."""
    environment = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("ECHOES_") or name == "ECHOES_MODELS_DIR"
    }
    with (
        TemporaryDirectory() as directory,
        subprocess.Popen(
            [sys.executable, "-c", "from bot.cli import main; main()", "play", "--jsonl"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=directory,
            env=environment | {"PYTHONPATH": str(checkout.resolve()), "ECHOES_DATA_DIR": directory},
            encoding="utf-8",
        ) as process,
    ):
        yield PlayProcess(process)


def list_messages(language: str, puzzle_count: int) -> Iterator[tuple[str, str, str]]:
    """Yield (group, puzzle id, text). The longest guess joins all of a puzzle's true guesses."""
    lines = (CASUAL_DIRECTORY / f"training-{language}.jsonl").read_text(encoding="utf-8").splitlines()
    questions = list(map(json.loads, lines))
    guesses = [case for case in read_guesses("training") if case.puzzle.language == language]
    warm_up_id, *puzzle_ids = dict.fromkeys(case.puzzle.id for case in guesses)
    yield "loading the models", warm_up_id, WARM_UP_QUESTIONS[language]
    for puzzle_id in puzzle_ids[:puzzle_count]:
        yield "first question", puzzle_id, WARM_UP_QUESTIONS[language]
        texts = [question["question"] for question in questions if question["puzzle"] == puzzle_id]
        yield from (
            ("question", puzzle_id, text) for text in random.Random(0).sample(texts, QUESTIONS_PER_PUZZLE)
        )
        cases = [case for case in guesses if case.puzzle.id == puzzle_id]
        for case in cases:
            if case.kind.startswith("rambling"):
                yield f"{case.kind} guess", puzzle_id, f"guess: {case.guess}"
        joined_guess = " ".join(case.guess for case in cases if case.kind in WINNING_KINDS)
        yield "longest guess", puzzle_id, f"guess: {joined_guess[:MAX_GUESS_CHARACTERS]}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("baseline", type=Path)
    parser.add_argument("--puzzles", type=int, default=4)
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    arguments = parser.parse_args()
    rows_by_group: defaultdict[str, list[list[float]]] = defaultdict(list)
    with start_play_process(CHECKOUT) as current, start_play_process(arguments.baseline) as baseline:
        for group, puzzle_id, text in list_messages(arguments.language, arguments.puzzles):
            rows_by_group[group].append(
                [len(text), *current.time_message(puzzle_id, text), *baseline.time_message(puzzle_id, text)]
            )
    print(
        f"{'mean per message':<22}count  characters       ms  baseline  speedup   CPU ms  baseline  speedup"
    )
    for group, rows in rows_by_group.items():
        length, wall, cpu, baseline_wall, baseline_cpu = np.mean(rows, axis=0)
        print(
            f"{group:<22}{len(rows):5}{length:12.0f}"
            f"{wall * 1000:9.0f}{baseline_wall * 1000:10.0f}{baseline_wall / wall:9.1f}"
            f"{cpu * 1000:9.0f}{baseline_cpu * 1000:10.0f}{baseline_cpu / cpu:9.1f}"
        )


if __name__ == "__main__":
    main()
