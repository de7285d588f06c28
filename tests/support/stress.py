"""Stress drivers for Bolt and a mock Slack server: concurrent players, fault injection and flooding."""

import asyncio
import itertools
import os
import re
import statistics
import time
from collections import Counter
from contextlib import asynccontextmanager

from pytest import MonkeyPatch

from engine.storage.transaction import Transaction
from engine.turns.table import read_table
from tests.support.chat import make_llm_verdict
from tests.support.faults import raise_unavailable
from tests.support.model_server import HANG, HttpErrorReply, ModelServer
from tests.support.platforms import SlackDriver
from tests.support.process_trials import install_puzzle_copies, wait_until
from tests.support.slack_server import CHANNEL, get_message_text

PLAYER_COUNT = 20
MODEL_FAULTS = {
    "hang": HANG,
    "429": HttpErrorReply(429),
    "500": HttpErrorReply(500),
    "refusal": HttpErrorReply(400, "content_filter"),
    "junk": "<think>x</think>JUNK",
}
FAULTS = (*MODEL_FAULTS, "reads down", "writes down", "archived", "deleted")
FLOODED_GAME_COUNT = 10
FLOOD_MESSAGE_COUNT = 1000
_sequence_numbers = itertools.count()


class SlackGame:
    def __init__(self, driver, channel=CHANNEL, team="T1"):
        self.driver, self.location = driver, {"channel": channel, "team": team}

    async def start(self, puzzle_index):
        before = set(self.driver.app.host._open_game_languages)
        await self.driver.run_command(
            f"p{next(_sequence_numbers)}", f"/soup start p{puzzle_index}", **self.location
        )
        (self.id,) = set(self.driver.app.host._open_game_languages) - before
        self.root = self.driver.thread
        return self

    def make_message_event(self, text, player=None, **extra):
        return self.driver.slack.make_message_event(
            player or f"p{next(_sequence_numbers)}", text, self.root, **self.location, **extra
        )

    def get_thread_texts(self):
        return [
            get_message_text(message)
            for message in self.driver.slack.get_thread_messages(self.root, self.location["team"])
        ]

    def list_answered_questions(self):
        return [match[1] for text in self.get_thread_texts() if (match := re.match(r"❌ NO (.*\?)", text))]

    async def load_table(self):
        return await read_table(Transaction(self.driver.app.store), self.id)


def make_question(subject="clue"):
    return f"Is {subject} {next(_sequence_numbers)} a ghost?"


@asynccontextmanager
async def open_slack_driver(puzzle_count, *, real_judge=False, teams=("T1",)):
    install_puzzle_copies(puzzle_count)
    os.environ.update(ECHOES_EMBEDDED_JUDGE="false", ECHOES_SERVER__MAX_QUESTIONS="10000")
    with MonkeyPatch.context() as patch:
        driver = SlackDriver(patch, teams)
        driver.real_judge = real_judge
        async with driver:
            yield driver


async def run_concurrency_test(rounds):
    """In each game, every player asks a question and then gives the winning guess, all at once."""
    failure_counts = Counter(unanswered=0, out_of_order=0, not_one_winner=0)
    async with open_slack_driver(rounds) as driver:
        guess = "guess: " + " ".join(
            fact.text for fact in (await driver.app.puzzle_source.load_puzzle("p0")).key_facts
        )
        for index in range(rounds):
            game, questions = (
                await SlackGame(driver).start(index),
                [make_question() for _ in range(PLAYER_COUNT)],
            )
            players = itertools.cycle([f"p{next(_sequence_numbers)}" for _ in questions])
            await driver.dispatch_events(
                *(game.make_message_event(text, next(players)) for text in questions + [guess] * PLAYER_COUNT)
            )
            failure_counts["unanswered"] += len(set(questions) - set(game.list_answered_questions()))
            failure_counts["out_of_order"] += game.list_answered_questions() != questions
            failure_counts["not_one_winner"] += (
                sum("solved it" in text for text in game.get_thread_texts()) != 1
            )
        return {
            "messages": rounds * PLAYER_COUNT * 2,
            **failure_counts,
            "rate_limited": driver.slack.rate_limited_count,
        }


async def run_fault_injection_test(rounds):
    """Inject each fault into one game while three others play. The judge is a scripted chat model."""
    failure_counts = Counter(unreported=0, charged=0, other_games_affected=0, not_recovered=0)

    def generate_verdict(prompt):
        no_verdict = make_llm_verdict(verdict="no")
        return MODEL_FAULTS.get(fault, no_verdict) if "cursed" in prompt and is_fault_active else no_verdict

    async with ModelServer() as model_server:
        model_server.default_reply = generate_verdict
        os.environ.update(
            ECHOES_ROLES__JUDGE__MODEL="ollama:scripted",
            ECHOES_ROLES__JUDGE__MODEL_URL=model_server.url,
            ECHOES_CALLS__DEADLINE_SECONDS="3",
            ECHOES_SERVER__DAILY_TOKENS=str(10**9),
            ECHOES_PUZZLE__TOKEN_CAP=str(10**9),
        )
        async with open_slack_driver(3 + len(FAULTS) * rounds, real_judge=True) as driver:
            others = [await SlackGame(driver).start(index) for index in range(3)]
            for index, fault in enumerate(FAULTS * rounds, len(others)):
                game, is_fault_active = await SlackGame(driver, "C200").start(index), True
                faulty_question, questions = make_question("cursed"), [make_question() for _ in others]
                events = [
                    game.make_message_event(faulty_question),
                    *map(SlackGame.make_message_event, others, questions, strict=False),
                ]
                with MonkeyPatch.context() as patch:
                    if fault.endswith("down"):
                        # All games share the store, so the others ask after it recovers.
                        patch.setattr(
                            driver.app.store,
                            "get" if "reads" in fault else "commit",
                            raise_unavailable,
                        )
                        await driver.dispatch_events(events.pop(0))
                        patch.undo()
                    elif fault == "archived":
                        patch.setattr(driver.slack, "archived_channels", {"C200"})
                    elif fault == "deleted":
                        tombstone = {"subtype": "tombstone", "ts": game.root}
                        events[0] = game.make_message_event("", subtype="message_changed", message=tombstone)
                    await driver.dispatch_events(*events)
                is_fault_active = False
                failure_counts["other_games_affected"] += sum(
                    other_game.list_answered_questions().count(text) != 1
                    for other_game, text in zip(others, questions, strict=True)
                )
                if fault == "deleted":
                    failure_counts["not_recovered"] += (await game.load_table()).is_open
                    continue
                # An archived channel rejects posts, so the answer must arrive after it reopens.
                pending_questions = [faulty_question] if fault == "archived" else []
                has_error_notice = re.search(
                    "Nothing was charged|cannot reach my records", game.get_thread_texts()[-1]
                )
                failure_counts["unreported"] += not (pending_questions or has_error_notice) or "JUNK" in str(
                    game.get_thread_texts()
                )
                failure_counts["charged"] += (await game.load_table()).question_count != len(
                    pending_questions
                )
                await driver.dispatch_events(game.make_message_event(later := make_question()))
                failure_counts["not_recovered"] += game.list_answered_questions() != [
                    *pending_questions,
                    later,
                ]
    return {"faults": rounds * len(FAULTS), **failure_counts}


async def run_flood_test(rounds):
    """One workspace sends bursts of messages to a judge that takes 50 ms, while another plays on."""
    async with open_slack_driver(FLOODED_GAME_COUNT, teams=("T1", "T2")) as driver:
        host, slack, judge = driver.app.host, driver.slack, driver.app.puzzle_handlers.judge
        flooded = [await SlackGame(driver).start(index) for index in range(FLOODED_GAME_COUNT)]
        control_game, peaks = await SlackGame(driver, team="T2").start(0), Counter()

        async def judge_with_delay(request, original=judge.judge_question):
            peaks["queued"] = max(peaks["queued"], host.turn_queue.get_queued_count("slack:T1"))
            peaks["unsent"] = max(
                peaks["unsent"], *(host.outbox.get_backlog_size(game.id) for game in flooded)
            )
            await asyncio.sleep(0.05)
            return await original(request)

        async def measure_reply_latency_ms():
            text, start_time = make_question(), time.perf_counter()
            _, payload = event = control_game.make_message_event(text)

            def is_answered():
                later = itertools.takewhile(
                    lambda posted_message: posted_message["ts"] > payload["event"]["ts"],
                    reversed(slack.messages),
                )
                return any(
                    posted_message["team"] == "T2" and text in get_message_text(posted_message)
                    for posted_message in later
                )

            await slack.dispatch(event)
            await wait_until(is_answered)
            return round((time.perf_counter() - start_time) * 1000)

        judge.judge_question = judge_with_delay
        baseline_latencies, flood_latencies = [await measure_reply_latency_ms() for _ in range(5)], []
        for _ in range(rounds):
            for game in itertools.islice(itertools.cycle(flooded), FLOOD_MESSAGE_COUNT):
                await slack.dispatch(game.make_message_event(make_question()))
            flood_latencies.append(await measure_reply_latency_ms())
            while host.turn_queue.get_queued_count("slack:T1"):
                flood_latencies.append(await measure_reply_latency_ms())
            await driver.dispatch_events()
        return {
            "flood_messages": rounds * FLOOD_MESSAGE_COUNT,
            "flood_answered": sum(len(game.list_answered_questions()) for game in flooded),
            "others_asked": len(baseline_latencies + flood_latencies),
            "others_answered": len(control_game.list_answered_questions()),
            "baseline_median_ms": statistics.median(baseline_latencies),
            "flooded_median_and_max_ms": [statistics.median(flood_latencies), max(flood_latencies)],
            "peak_queued": peaks["queued"],
            "peak_thread_backlog": peaks["unsent"],
        }
