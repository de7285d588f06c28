"""Renders the board: the status card that is updated throughout a puzzle."""

from collections.abc import Callable, Sequence

from bot.presentation.sections import build_list_section
from bot.wording import Translator
from engine.puzzle.events import BoardChanged
from engine.puzzle.handlers import BOARD_REPOST_INTERVAL
from engine.puzzle.judge.parsing.claims import extract_claim
from engine.puzzle.judge.parsing.disjunctions import split_disjunction
from engine.puzzle.judge.parsing.question_forms import get_negation_form
from engine.puzzle.schema import Verdict
from engine.puzzle.state import AnsweredQuestion
from engine.text.normalization import truncate_to_line
from engine.turns.cards import Button, Card, Section

_MAX_LINE_LENGTH = 120


def get_verdict_label(entry: AnsweredQuestion, translate: Translator) -> str:
    return _find_explicit_label(entry, translate) or translate(f"verdict.{entry.verdict}")


def _find_explicit_label(entry: AnsweredQuestion, translate: Translator) -> str | None:
    """Return a label for a negated question or a disjunction, for which a bare YES or NO is ambiguous."""
    if entry.verdict not in (Verdict.YES, Verdict.NO):
        return None
    text = entry.said.text
    form = "disjunction" if split_disjunction(extract_claim(text)) else get_negation_form(text)
    return form and translate(f"verdict.{form}.{entry.verdict}")


def render_board(
    button_factories: Sequence[Callable[[Translator], Button]], event: BoardChanged, translate: Translator
) -> list[Card]:
    view = event.view
    found_count = len(view.found)
    progress_dots = "●" * found_count + "○" * (view.key_fact_count - found_count)
    remaining_counter = (
        ("board.questions", view.questions_left)
        if view.questions_left
        else ("board.guesses", view.remaining_final_guesses)
    )
    counters = [
        (
            "board.facts",
            translate("board.facts_value", found=found_count, facts=view.key_fact_count, pips=progress_dots),
        ),
        remaining_counter,
        # `hints_left` excludes hints for found facts, so after the game it would overstate hint usage.
        *[("board.hints", view.hints_left)] * event.is_open,
    ]
    known_entries = sorted(
        (entry for entry in view.board_answers if entry.said not in view.found), key=_is_not_yes
    )
    sections = (
        *(Section(name=translate(key), text=str(value), inline=True) for key, value in counters),
        *build_list_section(
            translate("board.found"),
            dict.fromkeys(
                f"🔑 {truncate_to_line(utterance.text, _MAX_LINE_LENGTH)} — {utterance.player.name}"
                for utterance in view.found
            ),
        ),
        *build_list_section(
            translate("board.known"),
            (
                f"{_find_explicit_label(entry, translate) or _get_verdict_icon(entry)} "
                f"{truncate_to_line(entry.said.text, _MAX_LINE_LENGTH)}"
                for entry in known_entries
            ),
        ),
        *build_list_section(translate("board.hints_given"), (f"💡 {hint}" for hint in view.hints)),
    )
    buttons = (
        Button(label=translate("button.ask"), command="soup.ask", style="primary"),
        Button(label=translate("button.guess"), command="soup.guess", style="success"),
        Button(label=translate("button.hint"), command="soup.hint"),
        Button(label=translate("button.status"), command="soup.status"),
        Button(label=translate("button.giveup"), command="soup.giveup", style="danger"),
        Button(label=translate("button.dispute"), command="soup.dispute"),
        *(create_button(translate) for create_button in button_factories),
    )
    footer_key = (
        "board.over"
        if not event.is_open
        else "board.every_piece"
        if view.has_required_facts
        else "puzzle.how"
    )
    return [
        Card(
            title=translate("board.title"),
            # Repeat the statement once the board is reposted, because the original has scrolled away.
            text=truncate_to_line(view.puzzle.statement, 500)
            if view.question_count >= BOARD_REPOST_INTERVAL
            else "",
            sections=sections,
            footer=translate(footer_key),
            buttons=buttons if event.is_open else (),
            key=None if event.private else f"board-{view.puzzle.id}",
            should_repost=event.should_repost,
            private=event.private,
        )
    ]


def _is_not_yes(entry: AnsweredQuestion) -> bool:
    return entry.verdict is not Verdict.YES


def _get_verdict_icon(entry: AnsweredQuestion) -> str:
    return "✅" if entry.verdict is Verdict.YES else "❌"
