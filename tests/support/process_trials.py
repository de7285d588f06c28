"""Runs `echoes serve` processes against a mock Slack server, and counts lost and duplicated turns."""

import asyncio
import json
import multiprocessing
import os
import random
import re
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, asynccontextmanager, contextmanager
from pathlib import Path

from bot import app
from bot.cli import serve_platforms
from bot.gc_tuning import configure_gc
from bot.platforms.slack import connection, transport
from bot.settings import load_settings
from bot.store_factory import open_store
from engine.turns import outbox
from engine.turns.table import list_open_games
from engine.turns.turn_log import read_turns
from tests.support.emulator import find_emulator_jar, run_firestore_emulator
from tests.support.puzzle_copies import generate_puzzle_copies
from tests.support.slack_server import SlackServer, get_message_text

MAX_IN_FLIGHT = 12
TIMEOUT_SECONDS = 180


def serve_with_short_limits(environment):
    os.environ.clear()
    os.environ.update(environment)
    transport.POST_RATE_LIMIT = transport.EDIT_RATE_LIMIT = (1000, 1.0)
    outbox.LEASE_SECONDS, app.OUTBOX_POLL_INTERVAL_SECONDS = 10, 1
    configure_gc()
    serve_platforms()


async def wait_until(condition):
    async with asyncio.timeout(TIMEOUT_SECONDS):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


def install_puzzle_copies(count):
    """Add the puzzles `p0` to `p{count - 1}`, because a server can open each puzzle only once at a time."""
    directory = Path(os.environ["ECHOES_DATA_DIR"]) / "puzzle-copies"
    directory.mkdir(parents=True, exist_ok=True)
    for puzzle in generate_puzzle_copies(count):
        (directory / f"{puzzle['id']}.json").write_text(json.dumps(puzzle))
    os.environ["ECHOES_PUZZLES_DIR"] = str(directory)


class ProcessTrial:
    def __init__(self, slack):
        self.slack = slack
        self.sent_questions = []
        self.processes = []
        # Fork from a server with preloaded imports, which would otherwise dominate each process's lifetime.
        self._context = multiprocessing.get_context("forkserver")
        self._context.set_forkserver_preload(
            [connection.__name__, "adapters.stores.firestore", "tests.support.judge"]
        )

    async def launch_process(self):
        socket_count = len(self.slack.sockets)
        self.processes.append(self._context.Process(target=serve_with_short_limits, args=(dict(os.environ),)))
        self.processes[-1].start()
        await wait_until(lambda: len(self.slack.sockets) > socket_count)

    async def kill_processes(self):
        while self.processes:
            process = self.processes.pop()
            process.kill()
            await asyncio.to_thread(process.join)
        await wait_until(lambda: not self.slack.sockets)

    async def start_games(self, games, duplicate_rate=0.0):
        for game in range(games):
            await self.send_event(
                self.slack.make_command_event("ann", f"/soup start p{game}"), duplicate_rate
            )
            await wait_until(
                lambda game=game: (
                    len(self.slack.list_thread_roots()) > game
                    and self.slack.get_thread_messages(self.slack.list_thread_roots()[game])
                )
            )

    async def send_question(self, duplicate_rate=0.0):
        await wait_until(lambda: len(self.slack.unacknowledged) < MAX_IN_FLIGHT)
        self.sent_questions.append(f"Is clue {len(self.sent_questions)} a ghost?")
        thread = random.choice(self.slack.list_thread_roots())
        await self.send_event(
            self.slack.make_message_event(f"p{random.randrange(8)}", self.sent_questions[-1], thread),
            duplicate_rate,
        )

    async def send_event(self, event, duplicate_rate):
        for _ in range(1 + (random.random() < duplicate_rate)):
            await self.slack.dispatch(event)

    def count_replies(self):
        answers = (re.match(r"❌ NO (.*\?)", get_message_text(message)) for message in self.slack.messages)
        return Counter(answer[1] for answer in answers if answer)

    async def collect_results(self):
        """Count lost and duplicated turns. An acknowledged message is never resent, so losses persist."""
        await wait_until(lambda: not self.slack.unacknowledged)
        async with open_store(load_settings()) as store:
            deadline = time.monotonic() + TIMEOUT_SECONDS
            # A slow turn is acknowledged before its commit, so also wait for the replies.
            while time.monotonic() < deadline and (  # noqa: ASYNC110
                set(self.sent_questions) - set(self.count_replies())
                or await store.query(outbox.OUTBOX, limit=1)
            ):
                await asyncio.sleep(0.2)
            games = await list_open_games(store, "slack")
            turns = [turn for game in games async for turn in read_turns(store, game) if turn.verdict]
        applied, replies = Counter(turn.said.text for turn in turns), self.count_replies()
        return {
            "games": len(games),
            "messages": len(self.sent_questions),
            "lost": sum(not applied[text] for text in self.sent_questions),
            "applied_twice": sum(count > 1 for count in applied.values()),
            "unanswered": sum(not replies[text] for text in self.sent_questions),
            "answered_twice": sum(count > 1 for count in replies.values()),
        }


@asynccontextmanager
async def open_trial(puzzle_count=5):
    """Yield a `ProcessTrial` on the store that ECHOES_STORE selects."""
    install_puzzle_copies(puzzle_count)
    async with SlackServer(speed=10_000) as slack:
        os.environ.update(
            slack.get_environment(),
            ECHOES_PLUGINS='["tests.support.judge"]',
            ECHOES_EMBEDDED_JUDGE="false",
            ECHOES_LOG_LEVEL="ERROR",
            ECHOES_LIMITS__TURNS_PER_MINUTE="100000",
            ECHOES_SERVER__MAX_QUESTIONS="10000",
        )
        trial = ProcessTrial(slack)
        try:
            yield trial
        finally:
            await trial.kill_processes()


async def run_kill_trial(kill_count):
    async with open_trial() as trial:

        async def send_questions_forever():
            while True:
                await trial.send_question()

        await trial.launch_process()
        await trial.start_games(5)
        for _ in range(kill_count):
            sender_task = asyncio.create_task(send_questions_forever())
            # 80% of kills happen while turns are in flight, and the rest during start-up and recovery.
            target_count = len(trial.sent_questions) + (MAX_IN_FLIGHT + 1) * (random.random() < 0.8)
            await wait_until(lambda target_count=target_count: len(trial.sent_questions) >= target_count)
            await asyncio.sleep(random.uniform(0, 0.2))
            await trial.kill_processes()
            sender_task.cancel()
            await trial.launch_process()
        return {"kills": kill_count} | await trial.collect_results()


async def run_two_process_trial(games, turns):
    async with open_trial(games) as trial:
        await trial.launch_process()
        await trial.launch_process()
        await trial.start_games(games, duplicate_rate=0.1)
        for _ in range(games * turns):
            await trial.send_question(duplicate_rate=0.1)
        return await trial.collect_results()


@contextmanager
def use_temporary_store(kind):
    with ExitStack() as stack:
        os.environ.update(
            ECHOES_DATA_DIR=stack.enter_context(tempfile.TemporaryDirectory()), ECHOES_STORE=kind
        )
        if kind == "firestore":
            os.environ["FIRESTORE_EMULATOR_HOST"] = stack.enter_context(
                run_firestore_emulator(find_emulator_jar())
            )
        yield
