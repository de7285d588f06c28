"""Runs real `echoes serve` processes against a mock Slack server: killed at random, or two at once.

    python -m benchmarks.trials kill --store sqlite --kills 200
    python -m benchmarks.trials pair --games 50

The judge is instant. Rate limits and the outbox's lease are shortened, so that a run takes minutes.
The last line is JSON.
"""

import argparse
import asyncio
import json
import random

from tests.support.process_trials import (
    run_kill_trial,
    run_two_process_trial,
    use_temporary_store,
)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trial", choices=["kill", "pair"])
    parser.add_argument("--store", choices=["sqlite", "firestore"], default="firestore")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--turns", type=int, default=20)
    arguments = parser.parse_args()
    random.seed(1)
    with use_temporary_store(arguments.store):
        trial_coroutine = (
            run_kill_trial(arguments.kills)
            if arguments.trial == "kill"
            else run_two_process_trial(arguments.games, arguments.turns)
        )
        print(json.dumps({"store": arguments.store} | asyncio.run(trial_coroutine)))


if __name__ == "__main__":
    main()
