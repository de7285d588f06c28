"""Measures how one player's long guesses affect another game's latency, with the embedded models.

    python -m benchmarks.fairness [--language zh] [--rounds 5]

Each round times a question alone, then beside four 1,000-character guesses in each busy game. Every
question is asked in a new game, and the judge's cache is bypassed by numbering the texts. The last line
is JSON: the ratio of each question's loaded time to its own time alone.
"""

import argparse
import asyncio
import itertools
import json
import os
import statistics
import tempfile
import time

from engine.models import TokenBudget
from engine.puzzle.judge.ports import JudgeRequest
from tests.support.apps import run_app
from tests.support.transports import RecordingTransport, make_message, make_start_message

GUESS_COUNT = 4
GUESS_CHARACTERS = 1000
BUSY_PUZZLES = {
    "en": ["last-note", "cold-stove", "power-cut", "smooth-road"],
    "zh": ["liang-ge-mantou", "si-mei-yingbi", "yi-he-yuebing", "zhui-waimai"],
}
QUESTION_PUZZLES = ["lucky-ticket", "white-lilies", "the-usual", "breakfast-tray", "good-company"]
# Delays between the guesses and the question. Guesses are embedded first, and reach the NLI model later.
DELAYS_SECONDS = (0.05, 0.3, 1)
# The question's server, and the number of busy games.
SCENARIOS = {
    "another server": ("idle", 1),
    "another server, four busy games": ("idle", 4),
    "another game of the same server": ("busy", 1),
}
_serial_numbers = itertools.count(100)


async def start_game(app, server, puzzle_id):
    thread = f"test:{server}:t{next(_serial_numbers)}"
    outcome = await app.host.handle_message(make_start_message(puzzle_id, thread=thread, scripted=True))
    assert outcome.is_committed, f"{puzzle_id} did not start in {thread}"
    return thread


async def time_question(app, server, puzzle_id):
    thread = await start_game(app, server, puzzle_id)
    text = f"did somebody lie about {next(_serial_numbers)} dollars?"
    start_time = time.perf_counter()
    outcome = await app.host.handle_message(make_message(text, thread=thread, scripted=True))
    seconds = time.perf_counter() - start_time
    assert outcome.route == "question"
    await app.host.close_game(thread)
    return seconds


async def start_guesses(app, puzzle_id):
    """Send guesses of the solution's words reversed, which are similar enough to reach the NLI model."""
    thread = await start_game(app, "busy", puzzle_id)
    puzzle = await app.puzzle_repository.load_puzzle("test:busy", puzzle_id)
    separator = " " if puzzle.language == "en" else ""
    words = puzzle.answer.split() if separator else list(puzzle.answer)
    filler = separator.join(words[::-1] * 20)
    guesses = [
        make_message(
            thread=thread,
            command="soup.guess",
            arguments={"text": f"{next(_serial_numbers)} {filler}"[:GUESS_CHARACTERS]},
            scripted=True,
        )
        for _ in range(GUESS_COUNT)
    ]
    return thread, [asyncio.create_task(app.host.handle_message(guess)) for guess in guesses]


async def time_loaded_question(app, server, puzzle_id, busy_puzzle_ids, delay_seconds):
    games = [await start_guesses(app, busy_puzzle_id) for busy_puzzle_id in busy_puzzle_ids]
    await asyncio.sleep(delay_seconds)
    seconds = await time_question(app, server, puzzle_id)
    for thread, guesses in games:
        assert not guesses[-1].done(), "the guesses finished before the question, so it ran unloaded"
        for guess in guesses:
            guess.cancel()
        await asyncio.wait(guesses)
        await app.host.close_game(thread)
    # A cancelled request's current step still runs, and must not delay the next question timed alone.
    await app.models.preload_embedded_models("en")
    return seconds


async def measure_scenarios(language, round_count):
    results = {}
    async with run_app(real_judge=True) as app:
        await app.attach_platform("test", RecordingTransport())
        await app.models.preload_embedded_models("en", language)
        puzzle_ids = list(itertools.islice(itertools.cycle(QUESTION_PUZZLES), round_count))
        # A puzzle's first question also waits for its preloading.
        for puzzle_id in set(puzzle_ids):
            await time_question(app, "idle", puzzle_id)
        for puzzle_id in BUSY_PUZZLES[language]:
            puzzle = await app.puzzle_repository.load_puzzle("test:busy", puzzle_id)
            await app.models.judge.judge_question(JudgeRequest(puzzle, "It was 12 dollars", TokenBudget()))
        for name, (server, game_count) in SCENARIOS.items():
            baseline_seconds, loaded_seconds = [], []
            for puzzle_id, delay_seconds in zip(puzzle_ids, itertools.cycle(DELAYS_SECONDS)):
                baseline_seconds.append(await time_question(app, server, puzzle_id))
                busy_puzzle_ids = BUSY_PUZZLES[language][:game_count]
                loaded_seconds.append(
                    await time_loaded_question(app, server, puzzle_id, busy_puzzle_ids, delay_seconds)
                )
            ratios = [after / before for before, after in zip(baseline_seconds, loaded_seconds, strict=True)]
            results[name] = {
                "alone_ms": round(1000 * statistics.median(baseline_seconds)),
                "loaded_ms": round(1000 * statistics.median(loaded_seconds)),
                "median_ratio": round(statistics.median(ratios), 2),
                "max_ratio": round(max(ratios), 2),
            }
    return results


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=BUSY_PUZZLES, default="en", help="of the guesses")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as data_directory:
        os.environ["ECHOES_DATA_DIR"] = data_directory
        print(json.dumps(asyncio.run(measure_scenarios(arguments.language, arguments.rounds))))


if __name__ == "__main__":
    main()
