"""Measures `echoes report` and `/soup stats` as the number of stored games grows.

    python -m benchmarks.report OUTPUT_DIRECTORY [--games 10000]

The games are simulated: seeded players ask the bundled puzzles' own rulings, under the real rules, and
each game is merged into long-term memory by the real job. Their latencies and tokens are drawn at random,
so OUTPUT_DIRECTORY/report.html shows the layout, and measures nothing about the judge.
"""

import argparse
import asyncio
import random
import time
from collections import defaultdict
from datetime import UTC, datetime
from pathlib import Path
from statistics import median

from adapters.files.output_files import write_file
from bot.app import App, open_app
from bot.cli.report import render_report
from bot.dispatcher import ChannelContext
from bot.settings import load_settings
from engine.models import TokenBudget
from engine.players.aggregation import MERGE_JOB
from engine.puzzle import events
from engine.puzzle.game_type import PuzzleResult
from engine.puzzle.schema import Puzzle, Verdict
from engine.puzzle.state import PuzzleGame
from engine.servers.settings import SERVERS
from engine.servers.usage import DayUsage
from engine.storage.document_store import Write, build_path
from engine.storage.transaction import Transaction
from engine.turns.events import Event
from engine.turns.message import Message, Player, Said
from engine.turns.table import GameRecord, Phase
from engine.turns.timers import Timer
from engine.turns.turn import Route
from engine.turns.turn_log import LoggedEvent, TurnRecord

SERVER = "discord:1"
DAYS = 80
_TYPICAL_MILLISECONDS = {"repeat": 6, "embedded": 220, "model": 1400, None: 4}
_SOLVE_RATES = {"easy": 0.85, "medium": 0.6, "hard": 0.35}


class SimulatedGame:
    def __init__(self, number: int, puzzle: Puzzle) -> None:
        self._random = rng = random.Random(number)
        self._puzzle = puzzle
        self._players = [Player(id=f"discord:{n}", name=f"Player {n}") for n in rng.sample(range(5000), 3)]
        self._game = PuzzleGame(puzzle_id=puzzle.id, digest=puzzle.digest, max_questions=50, max_hints=3)
        started = time.time() - rng.triangular(0.1, DAYS, 0.1) * 86_400
        self.turns: list[TurnRecord] = []
        self.record = GameRecord(
            thread=f"{SERVER}:{number}",
            number=1,
            kind="soup",
            title=puzzle.title,
            language=puzzle.language,
            started_at=started,
            last_played_at=started,
            player_ids=[player.id for player in self._players],
        )
        rulings = list(puzzle.rulings.iter_rulings())
        for text, verdict in rng.sample(rulings, rng.randint(6, 30)):
            self._ask_question(Said(player=rng.choice(self._players), text=text), verdict)
        self._end_game(
            rng.random() < _SOLVE_RATES[puzzle.difficulty] + 0.3 * (int(puzzle.digest[0], 16) / 15 - 0.5)
        )

    def build_writes(self) -> list[Write]:
        return [
            Write(self.record.get_path(), self.record.model_dump(mode="json")),
            *(
                Write(self.record.get_path("turns", f"{turn.number:07}"), turn.model_dump(mode="json"))
                for turn in self.turns
            ),
        ]

    def _ask_question(self, utterance: Said, verdict: Verdict) -> None:
        rng, game, puzzle = self._random, self._game, self._puzzle
        entry = game.record_answer(utterance, verdict)
        facts = [rng.choice(puzzle.key_facts).id] if verdict is Verdict.YES and rng.random() < 0.4 else []
        answered_event = events.QuestionAnswered(
            answered_question=entry,
            new_fact_count=game.record_discovered_facts(puzzle, facts, utterance, entry.number),
        )
        judge = rng.choices(("repeat", "embedded", "model"), (1, 5, 4))[0]
        self._log_turn(utterance, "question", answered_event, judge, verdict)
        if rng.random() < 0.005:
            self._log_turn(
                utterance, "command", events.VerdictDisputed(answered_question=entry, player=utterance.player)
            )
            corrected_entry = entry.model_copy(update={"verdict": rng.choice(list(Verdict))})
            self._log_turn(
                utterance,
                "command",
                events.VerdictCorrected(answered_question=corrected_entry, player=utterance.player),
            )
        if rng.random() < 0.06 and (hint := game.take_hint(puzzle, utterance.player)):
            self._log_turn(utterance, "hint", events.HintGiven(number=len(game.hints), text=hint.text))

    def _end_game(self, solved: bool) -> None:
        game, puzzle = self._game, self._puzzle
        utterance = Said(player=self._players[0], text=puzzle.answer if solved else "give up")
        game.winning_guess, game.ending = (utterance, "solved") if solved else (None, "gave_up")
        ended_event = events.PuzzleEnded(
            title=puzzle.title,
            ending=game.ending,
            winning_guess=game.winning_guess,
            answer=puzzle.answer,
            missed_facts=[],
            scores=game.compute_scores(),
            question_count=game.question_count,
            is_last=True,
        )
        self._log_turn(utterance, "hypothesis" if solved else "command", ended_event)
        self.record.phase = Phase.COMPLETED if solved else Phase.ABORTED
        self.record.question_count = game.question_count
        self.record.result = PuzzleResult(
            puzzle_id=puzzle.id,
            digest=puzzle.digest,
            ending=game.ending,
            key_fact_count=len(puzzle.key_facts),
            discovered_fact_ids=list(game.get_discovered_fact_ids()),
            hints=game.hints,
            scores=game.compute_scores(),
            verdict_counts=game.verdict_counts,
        ).model_dump(mode="json")

    def _log_turn(
        self,
        utterance: Said,
        route: Route,
        event: Event,
        judge: str | None = None,
        verdict: str | None = None,
    ) -> None:
        self.turns.append(
            TurnRecord(
                number=len(self.turns) + 1,
                timestamp=self.record.started_at + 30 * len(self.turns),
                said=utterance,
                command=None,
                route=route,
                verdict=verdict,
                judged_by=judge,
                duration_ms=round(_TYPICAL_MILLISECONDS[judge] * self._random.lognormvariate(0, 0.5)),
                token_count=self._random.randint(700, 1300) if judge == "model" else 0,
                model_call_count=judge == "model",
                events=[LoggedEvent(type=type(event).__name__, data=event.model_dump(mode="json"))],
            )
        )


async def add_games(app: App, numbers: range, usage: defaultdict[str, TokenBudget]) -> None:
    loaded_puzzles = [
        await app.puzzle_source.load_puzzle(puzzle_id)
        for puzzle_id in await app.puzzle_source.get_summaries()
    ]
    puzzles = [puzzle for puzzle in loaded_puzzles if puzzle]
    transaction = Transaction(app.store)
    for puzzle in puzzles:
        app.puzzle_repository.save_snapshot(transaction, puzzle)
    await transaction.commit()
    for number in numbers:
        game = SimulatedGame(number, puzzles[number % len(puzzles)])
        await app.store.commit(game.build_writes())
        timer = Timer(due_at=0, name=MERGE_JOB, thread=game.record.thread, game=1)
        await app.host.timers.jobs[MERGE_JOB](Transaction(app.store), timer)
        day_usage = usage[datetime.fromtimestamp(game.record.started_at, UTC).date().isoformat()]
        day_usage.tokens += sum(turn.token_count for turn in game.turns)
        day_usage.calls += sum(turn.model_call_count for turn in game.turns)
    days = [
        DayUsage(day=day, token_count=day_usage.tokens, model_call_count=day_usage.calls)
        for day, day_usage in usage.items()
    ]
    await app.store.commit(
        [
            Write(build_path(SERVERS, SERVER, "usage", day_record.day), day_record.model_dump())
            for day_record in days
        ]
    )


async def time_stats_command(app: App) -> float:
    times = []
    for number in range(200):
        message = Message(
            id=f"{time.time_ns()}",
            thread=f"{SERVER}:channel",
            sender=Player(id=f"discord:{number}", name="Player"),
            command="soup.stats",
            origin="interaction",
            scripted=True,
        )
        start_time = time.process_time()
        reply = await app.dispatcher.dispatch_message(message, ChannelContext())
        times.append((time.process_time() - start_time) * 1000)
        assert "This server" in reply.turn_result.private_cards[0].footer
    return median(times)


async def run_benchmark(directory: Path, game_total: int) -> None:
    overrides = {"model": None, "embedded_judge": False, "puzzles_dir": None}
    settings = load_settings().model_copy(update={"store": "sqlite", "data_dir": directory, **overrides})
    usage: defaultdict[str, TokenBudget] = defaultdict(TokenBudget)
    print("games    report, CPU s   page, kB   /soup stats, CPU ms")
    async with open_app(settings) as app:
        for numbers in (range(game_total // 10), range(game_total // 10, game_total)):
            await add_games(app, numbers, usage)
            start_time = time.process_time()
            page, game_count = await render_report(app, None, None)
            seconds = time.process_time() - start_time
            stats_ms = await time_stats_command(app)
            print(
                f"{game_count:<8,} {seconds:<15.2f} {len(page.encode()) / 1000:<10.0f} {stats_ms:.2f}",
                flush=True,
            )
    write_file(directory / "report.html", page)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("output_directory", type=Path, help="a new directory for the database and the page")
    parser.add_argument("--games", type=int, default=10_000)
    arguments = parser.parse_args()
    if (arguments.output_directory / "echoes.db").exists():
        parser.error(f"{arguments.output_directory} already contains echoes.db. Use a new directory.")
    asyncio.run(run_benchmark(arguments.output_directory, arguments.games))


if __name__ == "__main__":
    main()
