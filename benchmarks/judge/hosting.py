"""Measures co-hosting through `echoes play --jsonl`, with TurtleBench's labels as the host.

Each story is submitted with no rulings, and its questions are split into two halves, alternately. The first
half is asked in a hosted game. The second half is asked with no host, before and after that game.
With `--reworded`, model-written rewordings of the first half take the place of the second.
"""

import argparse
import json
import os
import subprocess
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.judge.cases import LabelledQuestion, read_turtlebench
from engine.puzzle.judge.parsing.claims import compute_claim_key

# By story: one rewording of each English question in the hosted half, in order.
REWORDINGS_FILE = Path(__file__).parents[1] / "data/hosting/reworded.json"


class ScriptedGame:
    def __init__(self, process: subprocess.Popen[str], thread: str) -> None:
        self._process = process
        self._thread = thread

    def send_line(self, user: str, **fields: str) -> Any:
        assert self._process.stdin
        assert self._process.stdout
        print(
            json.dumps({"thread": self._thread, "user": user, **fields}), file=self._process.stdin, flush=True
        )
        return json.loads(self._process.stdout.readline())

    def press_as_host(self, reply: Any, command: str, verdict: str) -> bool:
        """Press the button for `verdict` in `reply`. Return False if there is none."""
        for card in reply["cards"]:
            for button in card.get("buttons", ()):
                if f"|{command}|" in button["id"] and button["id"].endswith(f" {verdict}"):
                    self.send_line("host", button=button["id"])
                    return True
        return False


def is_right(verdict: str | None, case: LabelledQuestion) -> bool:
    """Compare yes against not-yes, as TurtleBench does."""
    return verdict is not None and (verdict == "yes") == (case.verdict == "yes")


def play_alone(game: ScriptedGame, cases: Sequence[LabelledQuestion]) -> Counter[str]:
    game.send_line("player", text=f"/soup start {cases[0].puzzle.id}")
    counts: Counter[str] = Counter()
    for case in cases:
        verdict = game.send_line("player", text=f"/soup ask {case.question}")["verdict"]
        counts["declined" if verdict is None else "right" if is_right(verdict, case) else "wrong"] += 1
    return counts


def play_hosted(game: ScriptedGame, cases: Sequence[LabelledQuestion], host_mode: str) -> Counter[str]:
    game.send_line("host", text=f"/soup start {cases[0].puzzle.id} host:{host_mode}")
    counts: Counter[str] = Counter()
    for case in cases:
        reply = game.send_line("player", text=f"/soup ask {case.question}")
        if game.press_as_host(reply, "soup.rule", case.verdict):
            counts["passed to the host"] += 1
        elif reply["verdict"] is None:
            counts["refused"] += 1
        elif is_right(reply["verdict"], case):
            counts["right"] += 1
        else:
            game.press_as_host(game.send_line("host", text="dispute"), "soup.correct", case.verdict)
            counts["corrected by the host"] += 1
    return counts


def measure_story(
    process: subprocess.Popen[str],
    cases: Sequence[LabelledQuestion],
    host_mode: str,
    rewordings: Sequence[str],
) -> dict[str, Counter[str]]:
    puzzle = cases[0].puzzle
    unique_cases = list({compute_claim_key(case.question): case for case in cases}.values())
    hosted_cases, unseen_cases = unique_cases[::2], unique_cases[1::2]
    if rewordings:
        unseen_cases = [
            replace(case, question=text) for case, text in zip(hosted_cases, rewordings, strict=True)
        ]
    submission = f"/soup submit title:{puzzle.id} statement:{puzzle.puzzle_statement} answer:{puzzle.answer}"
    ScriptedGame(process, "lounge").send_line("host", text=submission)
    return {
        "before": play_alone(ScriptedGame(process, f"{puzzle.id} before"), unseen_cases),
        "hosted": play_hosted(ScriptedGame(process, f"{puzzle.id} hosted"), hosted_cases, host_mode),
        "after": play_alone(ScriptedGame(process, f"{puzzle.id} after"), unseen_cases),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("turtlebench", type=Path)
    parser.add_argument("--reworded", action="store_true")
    parser.add_argument("--stories", type=int, default=6, help="how many, those with most questions first")
    parser.add_argument("--host", default="cohost", choices=("cohost", "me"))
    arguments = parser.parse_args()
    cases = read_turtlebench(arguments.turtlebench, "en")
    rewordings = json.loads(REWORDINGS_FILE.read_bytes()) if arguments.reworded else {}
    largest_stories = Counter(case.story for case in cases).most_common(arguments.stories)
    totals: dict[str, Counter[str]] = {}
    command = [sys.executable, "-c", "from bot.cli import app; app()", "play", "--jsonl"]
    with (
        TemporaryDirectory() as data_directory,
        subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env=os.environ | {"ECHOES_DATA_DIR": data_directory, "ECHOES_MODEL": ""},
        ) as process,
    ):
        for story in rewordings or dict(largest_stories):
            story_cases = [case for case in cases if case.story == story]
            results = measure_story(process, story_cases, arguments.host, rewordings.get(story, ()))
            for stage, counts in results.items():
                print(story, stage, dict(counts), flush=True)
                totals.setdefault(stage, Counter()).update(counts)
    for stage, counts in totals.items():
        print("total", stage, counts.total(), dict(counts))


if __name__ == "__main__":
    main()
