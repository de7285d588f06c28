"""Disputes of verdicts and missed guesses. Anyone opens one; the host, author or an admin settles it."""

from engine.puzzle.events import GuessDisputed, GuessSettled, VerdictCorrected, VerdictDisputed
from engine.puzzle.guess_rulings import parse_guess_ruling, request_confirmation, require_other_guesser
from engine.puzzle.schema import Verdict
from engine.puzzle.state import AnsweredQuestion, NumberedGuess, PuzzleGame
from engine.puzzle.verdict_store import list_answers, save_answer
from engine.turns.events import Refusal
from engine.turns.turn import Turn


async def handle_dispute(turn: Turn, game: PuzzleGame) -> None:
    """Dispute the question with the given number, or else the latest question or missed guess."""
    number = turn.message.arguments.get("number")
    if not number and game.missed_guesses and game.missed_guesses[-1].question_count == game.question_count:
        _dispute_guess(turn, game, game.missed_guesses[-1])
        return
    entry = await _get_answer_by_number(turn, game, number or str(game.question_count))
    game.increment_tally("disputed")
    turn.emit(VerdictDisputed(answered_question=entry, player=turn.player))


async def handle_guess_dispute(turn: Turn, game: PuzzleGame) -> None:
    _dispute_guess(turn, game, _get_missed_guess(game, turn.message.arguments["number"]))


async def settle_guess(turn: Turn, game: PuzzleGame) -> None:
    _require_permission_to_settle(turn, game)
    number, _, ruling_text = turn.said.text.partition(" ")
    guess, ruling = _get_missed_guess(game, number), parse_guess_ruling(ruling_text)
    if ruling.is_correct and turn.table.is_open:
        require_other_guesser(turn, guess.said)
        if not ruling.is_confirmed:
            request_confirmation(turn, guess.said, ruling)
            return
        game.overturn_missed_guess(guess)
    game.missed_guesses.remove(guess)
    turn.emit(
        GuessSettled(
            guess=guess,
            player=turn.player,
            is_correct=ruling.is_correct,
            is_after_game=not turn.table.is_open,
        )
    )


async def correct_verdict(turn: Turn, game: PuzzleGame) -> AnsweredQuestion:
    _require_permission_to_settle(turn, game)
    number, _, verdict = turn.said.text.partition(" ")
    if verdict not in tuple(Verdict):
        raise Refusal("puzzle.nothing_waits")
    entry = (await _get_answer_by_number(turn, game, number)).model_copy(update={"verdict": Verdict(verdict)})
    game.apply_correction(entry)
    save_answer(turn, game, entry)
    turn.emit(VerdictCorrected(answered_question=entry, player=turn.player))
    return entry


def _require_permission_to_settle(turn: Turn, game: PuzzleGame) -> None:
    if not (
        game.is_host(turn.player) or game.is_author(turn.player) or turn.message.is_from_admin(turn.server)
    ):
        raise Refusal("puzzle.author_or_admin_only")


def _dispute_guess(turn: Turn, game: PuzzleGame, guess: NumberedGuess) -> None:
    game.increment_tally("disputed")
    turn.emit(GuessDisputed(guess=guess, player=turn.player))


def _get_missed_guess(game: PuzzleGame, number: str) -> NumberedGuess:
    for guess in game.missed_guesses:
        if str(guess.number) == number:
            return guess
    raise Refusal("puzzle.no_such_guess")


async def _get_answer_by_number(turn: Turn, game: PuzzleGame, number: str) -> AnsweredQuestion:
    for entry in await list_answers(turn.transaction.store, turn.table, game.digest):
        if str(entry.number) == number.strip().removeprefix("#"):
            return entry
    raise Refusal("puzzle.no_such_question", asked=game.question_count)
