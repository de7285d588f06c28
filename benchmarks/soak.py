"""Plays puzzles and campaigns continuously, and prints the process's memory each minute.

    python -m benchmarks.soak [--minutes 30] [--real-judge]

Every game has new players and a new thread, which is the worst case for caches.
`sys.getallocatedblocks` distinguishes a leak from memory that the allocator retains. The last line is JSON.
"""

import argparse
import asyncio
import gc
import itertools
import json
import os
import random
import resource
import sys
import tempfile
import threading
import time
from pathlib import Path

from bot.dispatcher import ChannelContext
from bot.gc_tuning import configure_gc
from tests.support.apps import run_app
from tests.support.transports import RecordingTransport, make_message


def get_resident_megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 1e6


async def run_soak_test(minutes, delay_seconds, real_judge):
    rng, turn_count, megabyte_samples, block_counts = random.Random(1), 0, [], []
    async with run_app(real_judge=real_judge) as app:
        await app.attach_platform("test", transport := RecordingTransport())
        background_jobs = asyncio.create_task(app.run_background_jobs("test"))
        start_time = time.monotonic()

        async def send_message(text="", **fields):
            nonlocal turn_count
            turn_count += 1
            thread = f"test:s{game % 50}:t{game}"
            await app.dispatcher.dispatch_message(
                make_message(text, user=f"p{game}", thread=thread, scripted=True, **fields), ChannelContext()
            )
            await app.host.outbox.wait_until_delivered(thread)
            await asyncio.sleep(delay_seconds)

        for game in itertools.count():
            if game % 5:
                await send_message("/soup start")
                for number in range(10):
                    noun = rng.choice(["dog", "letter", "storm", "key"])
                    await send_message(f"Was there a {noun} in room {game + number}?")
                await send_message("hint")
                await send_message("give up")
            else:
                await send_message("/quest start")
                for _ in range(30):
                    button = rng.choice(
                        [card for card in transport.posted_cards.values() if card.buttons][-1].buttons
                    )
                    await send_message(command=button.command, arguments={"action": button.argument})
                await app.host.close_game(f"test:s{game % 50}:t{game}")
            transport.posted_cards.clear()
            if time.monotonic() - start_time > 60 * (len(megabyte_samples) + 1):
                megabyte_samples.append(round(get_resident_megabytes()))
                gc.collect()
                block_counts.append(sys.getallocatedblocks())
                print(
                    f"minute {len(megabyte_samples)}: {megabyte_samples[-1]} MB, {block_counts[-1]} blocks "
                    f"and {threading.active_count()} threads after {turn_count} turns",
                    flush=True,
                )
                if len(megabyte_samples) == minutes:
                    break
        background_jobs.cancel()
    return {
        "turns": turn_count,
        "games": game + 1,
        "megabytes_each_minute": megabyte_samples,
        "blocks_each_minute": block_counts,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=30)
    parser.add_argument("--pause", type=float, default=0.04, help="seconds between turns")
    parser.add_argument("--real-judge", action="store_true")
    arguments = parser.parse_args()
    configure_gc()
    with tempfile.TemporaryDirectory() as directory:
        os.environ["ECHOES_DATA_DIR"] = directory
        print(
            json.dumps(asyncio.run(run_soak_test(arguments.minutes, arguments.pause, arguments.real_judge)))
        )


if __name__ == "__main__":
    main()
