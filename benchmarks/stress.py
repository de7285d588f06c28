"""Stress tests through Bolt and a mock Slack server: concurrent players, fault injection and flooding.

    python -m benchmarks.stress crowd|faults|flood [--rounds N] [--store firestore]

Slack's rate limits are enforced, on a clock that runs 100 times as fast. The last line is JSON.
"""

import argparse
import asyncio
import json

from bot.gc_tuning import configure_gc
from tests.support.process_trials import use_temporary_store
from tests.support.stress import (
    run_concurrency_test,
    run_fault_injection_test,
    run_flood_test,
)


def main():
    scenarios = {
        "crowd": (run_concurrency_test, 50),
        "faults": (run_fault_injection_test, 10),
        "flood": (run_flood_test, 5),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trial", choices=scenarios)
    parser.add_argument("--rounds", type=int)
    parser.add_argument("--store", choices=["sqlite", "firestore"], default="sqlite")
    arguments = parser.parse_args()
    configure_gc()
    run_scenario, default_round_count = scenarios[arguments.trial]
    with use_temporary_store(arguments.store):
        print(
            json.dumps(
                {"store": arguments.store}
                | asyncio.run(run_scenario(arguments.rounds or default_round_count))
            )
        )


if __name__ == "__main__":
    main()
