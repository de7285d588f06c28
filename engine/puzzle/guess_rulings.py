"""A human's ruling on a guess. One that ends the game reveals the solution, so it needs confirmation."""

from dataclasses import dataclass

from engine.puzzle.events import GameEndConfirmationRequested
from engine.puzzle.pending_rulings import MISSED, SOLVED
from engine.turns.events import Refusal
from engine.turns.message import Said
from engine.turns.turn import Turn

_CONFIRMATION_SUFFIX = " confirmed"


@dataclass(frozen=True, slots=True)
class GuessRuling:
    is_correct: bool
    is_confirmed: bool


def parse_guess_ruling(text: str) -> GuessRuling:
    """Parse the part of a button's argument that follows the guess number."""
    ruling = text.removesuffix(_CONFIRMATION_SUFFIX)
    if ruling not in (SOLVED, MISSED):
        raise Refusal("puzzle.nothing_waits")
    return GuessRuling(is_correct=ruling == SOLVED, is_confirmed=ruling != text)


def require_other_guesser(turn: Turn, guess: Said) -> None:
    """Raise `Refusal` if the sender, who is accepting `guess`, also made it."""
    if guess.player.id == turn.player.id:
        raise Refusal("puzzle.own_guess")


def request_confirmation(turn: Turn, guess: Said, ruling: GuessRuling) -> None:
    """Offer the sender a button that repeats their command with `is_confirmed` set."""
    turn.emit(
        GameEndConfirmationRequested(
            guess=guess,
            is_correct=ruling.is_correct,
            command=turn.message.command or "",
            argument=turn.said.text + _CONFIRMATION_SUFFIX,
        )
    )
