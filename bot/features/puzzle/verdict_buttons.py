"""The buttons with which a human gives a verdict on a question or a guess."""

from bot.wording import Translator
from engine.puzzle.pending_rulings import MISSED, SOLVED
from engine.puzzle.schema import Verdict
from engine.turns.cards import Button


def build_verdict_buttons(command: str, number: int, translate: Translator) -> tuple[Button, ...]:
    return tuple(
        Button(label=translate(f"verdict.{verdict}"), command=command, argument=f"{number} {verdict}")
        for verdict in Verdict
    )


def build_guess_buttons(command: str, number: int, translate: Translator) -> tuple[Button, ...]:
    return tuple(
        Button(label=translate(f"button.{ruling}"), command=command, argument=f"{number} {ruling}")
        for ruling in (SOLVED, MISSED)
    )
