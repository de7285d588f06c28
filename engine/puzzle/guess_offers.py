"""Offers to score a theory, which was answered as a question, as a guess."""

from dataclasses import replace

from engine.puzzle.events import GuessOffered
from engine.puzzle.state import MAX_RETAINED_GUESSES, NumberedGuess, PuzzleGame
from engine.turns.events import Refusal
from engine.turns.turn import Turn

CONFIRM_GUESS_COMMAND = "soup.confirm_guess"


def offer_guess(turn: Turn, game: PuzzleGame) -> None:
    """Store the message in `game`, because a button's argument is too short to hold it."""
    offer = NumberedGuess(number=turn.table.turn_count, said=turn.said, question_count=game.question_count)
    game.offered_guesses = [*game.offered_guesses, offer][-MAX_RETAINED_GUESSES:]
    turn.emit(GuessOffered(guess=offer))


def accept_offer(turn: Turn, game: PuzzleGame) -> None:
    """Replace `turn.message`, a click on an offer's button, with a guess of the offered text."""
    number = int(turn.message.arguments["number"])
    offer = next((offer for offer in game.offered_guesses if offer.number == number), None)
    if offer is None:
        raise Refusal("puzzle.offer_expired")
    if offer.said.player.id != turn.player.id:
        raise Refusal("puzzle.not_your_guess", name=offer.said.player.name)
    turn.message = replace(turn.message, command="soup.guess", arguments={"text": offer.said.text})
