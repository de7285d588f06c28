"""`echoes autoplay`: playtests a puzzle with the AI player, and prints a summary for its author."""

from dataclasses import dataclass

from rich.console import Console

from bot.app import App
from bot.cli.replay import print_turn
from bot.platforms.terminal.render import build_text
from bot.platforms.terminal.transport import TerminalTransport
from bot.returning.wiring import create_context_provider, memory_of
from bot.wording import Translator
from engine.agents.player import AI_PLAYER
from engine.agents.playtest import PLATFORM, SERVER, Playtest, PlaytestStep, StopReason
from engine.common.errors import EchoesError
from engine.models import ChatModel, TokenBudget
from engine.players.puzzle_statistics import SolveStatistics
from engine.puzzle.game_type import PuzzleResult
from engine.puzzle.schema import Puzzle
from engine.turns.events import Refusal
from engine.turns.message import Message

_STOP_DESCRIPTIONS: dict[StopReason, str] = {
    "ended": "ran out of guesses",
    "move_limit": "stopped at its limit of moves",
    "token_limit": "stopped at its limit of tokens",
    "no_new_move": "had nothing new to ask",
}


@dataclass(frozen=True, slots=True)
class AutoplayLimits:
    game_count: int
    # Limits per game.
    max_moves: int
    max_tokens: int


async def autoplay_games(app: App, console: Console, name: str | None, limits: AutoplayLimits) -> None:
    model = app.models.chat.for_role("player")
    if model is None:
        raise EchoesError("The AI player needs a chat model. Set ECHOES_MODEL, such as ollama:qwen3:8b.")
    puzzle = await _select_puzzle(app, name)
    # Turns are printed from the turn log, so this transport's buffered cards are never read.
    await app.attach_platform(PLATFORM, TerminalTransport())
    console.print(build_text(f"🐢 {puzzle.title}", "bold"), build_text(puzzle.puzzle_statement), sep="\n")
    solve_statistics, steps = SolveStatistics(), list[PlaytestStep]()
    for _ in range(limits.game_count):
        steps += await _play_game(app, console, model, puzzle, limits, solve_statistics)
    for line in _format_summary(puzzle, solve_statistics, steps):
        console.print(build_text(line))


async def _select_puzzle(app: App, name: str | None) -> Puzzle:
    arguments = {"puzzle": name} if name else {}
    message = Message(id="choice", thread=SERVER, sender=AI_PLAYER, arguments=arguments, scripted=True)
    try:
        return (
            await app.puzzle_game_type.select_puzzle(
                message, await app.settings_repository.get_settings(SERVER)
            )
        )[0]
    except Refusal as refusal:
        raise EchoesError(Translator("en")(refusal.notice.key, **refusal.notice.values)) from None


async def _play_game(
    app: App,
    console: Console,
    model: ChatModel,
    puzzle: Puzzle,
    limits: AutoplayLimits,
    solve_statistics: SolveStatistics,
) -> list[PlaytestStep]:
    playtest = Playtest(
        app.store,
        app.host,
        app.puzzle_handlers,
        create_context_provider(app),
        model,
        limits.max_moves,
        TokenBudget(allowance=limits.max_tokens),
    )
    steps = []
    async for step in playtest.play_puzzle(puzzle.id):
        steps.append(step)
        console.print()
        if step.turn:
            print_turn(app, console, await playtest.load_table(), step.turn)
        else:
            console.print(build_text(f"Refused by the host: {step.move.text}", "dim"))
    await app.host.timers.run_due_timers(PLATFORM)
    game = await playtest.load_table()
    result = PuzzleResult.model_validate(game.result)
    solve_statistics.add_game(await memory_of(app).get_game_summary(game))
    outcome = "solved it" if result.ending == "solved" else _STOP_DESCRIPTIONS[playtest.stop_reason]
    counts = (
        f"Questions: {game.question_count}. Hints: {len(result.hints)}. "
        f"Its tokens: {playtest.budget.tokens:,}."
    )
    console.print(build_text(f"\nThe AI player {outcome}. {counts}", "bold"))
    if result.ending != "solved":
        missed_fact_ids = [fact.id for fact in puzzle.key_facts if fact.id not in result.discovered_fact_ids]
        console.print(build_text(f"Key facts that it never found: {', '.join(missed_fact_ids) or 'none'}"))
    console.print(build_text(f"See it again: echoes replay {game.thread}", "dim"), soft_wrap=True)
    return steps


def _format_summary(
    puzzle: Puzzle, solve_statistics: SolveStatistics, steps: list[PlaytestStep]
) -> list[str]:
    questions = [step for step in steps if step.turn and step.turn.route == "question"]
    missed_verdicts = {
        step.move.text: step.turn.verdict or "no verdict"
        for step in questions
        if step.turn and step.is_ruling_miss
    }
    miss_count = sum(step.is_ruling_miss for step in questions)
    difficulty = (
        f"For this model it plays as {solve_statistics.difficulty}"
        if steps
        else "It made no move to judge by"
    )
    advice = " Check these verdicts, and add each as a ruling:" if missed_verdicts else ""
    return [
        f"\n{difficulty}: {solve_statistics.solved_count} of {solve_statistics.game_count} solved. "
        f"It is rated {puzzle.difficulty}.",
        f"The rulings missed {miss_count} of {len(questions)} questions.{advice}",
        *(f"  {verdict:<11} {text}" for text, verdict in missed_verdicts.items()),
    ]
