"""Measures throughput with the embedded models, while many games ask at once.

    python -m benchmarks.throughput [--games 50] [--messages 10] [--language en] [--pause SECONDS]

Each game sends a casual question, or now and then a false guess, waits for the reply, pauses, and sends the
next. The wait runs from the message to the delivery of its cards. A text is repeated only after all of
its puzzle's texts have been sent. The last line is JSON.
"""

import argparse
import asyncio
import json
import os
import random
import tempfile
import time
from collections import defaultdict

import numpy as np

from benchmarks.labelled_data import CASUAL_DIRECTORY, GUESS_DIRECTORY, LANGUAGES
from bot.gc_tuning import configure_gc
from tests.support.apps import run_app
from tests.support.transports import RecordingTransport, make_message, make_start_message

GUESS_INTERVAL = 10
WINNING_GUESS_KINDS = ("full", "paraphrased")


def read_texts(file, field_name, rng):
    """Return the shuffled texts of `file` by puzzle id, without the guesses that would end a game."""
    texts_by_puzzle = defaultdict(list)
    records = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
    for record in rng.sample(records, len(records)):
        if record["kind"] not in WINNING_GUESS_KINDS:
            texts_by_puzzle[record["puzzle"]].append(record[field_name])
    return texts_by_puzzle


async def measure_throughput(game_count, message_count, language, pause_seconds):
    rng = random.Random(0)
    questions = read_texts(CASUAL_DIRECTORY / f"training-{language}.jsonl", "question", rng)
    guesses = read_texts(GUESS_DIRECTORY / f"bundled-{language}.jsonl", "guess", rng)
    puzzle_ids = sorted(questions.keys() & guesses.keys())
    waits_by_route = defaultdict(list)
    async with run_app(real_judge=True) as app:
        await app.attach_platform("test", RecordingTransport())
        await app.models.preload_embedded_models(language)

        async def send_message(game, text, **fields):
            thread = f"test:s{game}:t{game}"
            result = await app.host.handle_message(make_message(text, thread=thread, scripted=True, **fields))
            await app.host.outbox.wait_until_delivered(thread)
            return result

        async def play_game(game):
            puzzle_id = puzzle_ids[game % len(puzzle_ids)]
            for index in range(message_count):
                is_guess = (game + index) % GUESS_INTERVAL == 1
                texts = (guesses if is_guess else questions)[puzzle_id]
                text = texts.pop(0)
                texts.append(text)
                start_time = time.perf_counter()
                result = await send_message(game, text, command="soup.guess" if is_guess else None)
                waits_by_route[result.route].append(time.perf_counter() - start_time)
                if result.phase and not result.phase.is_open:
                    return
                await asyncio.sleep(pause_seconds * rng.uniform(0.5, 1.5))

        for game in range(game_count):
            puzzle_id = puzzle_ids[game % len(puzzle_ids)]
            await app.host.handle_message(
                make_start_message(puzzle_id, thread=f"test:s{game}:t{game}", scripted=True)
            )
            # The first question about a puzzle embeds its rulings, which is not measured.
            await send_message(game, {"en": "was the man left-handed", "zh": "他是左撇子吗"}[language])
        start_time = time.perf_counter()
        await asyncio.gather(*map(play_game, range(game_count)))
        elapsed_seconds = time.perf_counter() - start_time
    return {
        "games": game_count,
        "questions_per_second": round(len(waits_by_route["question"]) / elapsed_seconds, 2),
        **{
            route: {
                "count": len(waits),
                "median_seconds": round(float(np.median(waits)), 2),
                "p95_seconds": round(float(np.percentile(waits, 95)), 2),
            }
            for route, waits in waits_by_route.items()
            if waits
        },
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--messages", type=int, default=10, help="messages in each game")
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument(
        "--pause", type=float, default=0, help="mean seconds between a reply and the next message"
    )
    arguments = parser.parse_args()
    configure_gc()
    with tempfile.TemporaryDirectory() as data_directory:
        os.environ.update(ECHOES_DATA_DIR=data_directory, ECHOES_STORE="sqlite", ECHOES_MODEL="")
        results = asyncio.run(
            measure_throughput(arguments.games, arguments.messages, arguments.language, arguments.pause)
        )
    print(json.dumps(results))


if __name__ == "__main__":
    main()
