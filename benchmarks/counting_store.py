"""Runs `echoes`, then prints its store operation counts as the last line of standard error."""

import json
import os
import sys

from bot import cli

# Other commands never open the store, so their times must exclude importing its client.
STORE_COMMANDS = ("serve", "play", "doctor", "mcp", "autoplay", "replay", "report", "data")


def main():
    operation_counts = {}
    if sys.argv[1] in STORE_COMMANDS:
        from benchmarks import stopwatch

        stopwatch.count_store_operations(os.environ["ECHOES_STORE"])
        operation_counts = stopwatch.STORE_OPERATIONS
    try:
        cli.main()
    finally:
        print(f"\n{json.dumps(operation_counts)}", file=sys.stderr)


if __name__ == "__main__":
    main()
