"""Renders the events of a game with a human host."""

from collections.abc import Iterator

from bot.features.puzzle.board import get_verdict_label
from bot.features.puzzle.verdict_buttons import build_guess_buttons, build_verdict_buttons
from bot.presentation.presenter import Presenter
from bot.presentation.sections import build_list_section
from bot.wording import Translator
from engine.puzzle import events
from engine.puzzle.state import PendingQuestion
from engine.text.normalization import truncate_to_line
from engine.turns.cards import Button, Card

_MAX_LINE_LENGTH = 120


def register_renderers(presenter: Presenter) -> None:
    def render_ruling(event: events.RulingGiven, translate: Translator) -> Iterator[Card]:
        if event.outcome is None:
            card = Card(title=translate("puzzle.solved_it"), text=event.said.text, compact=True)
        else:
            (card,) = presenter.render_events([event.outcome], translate.language)
        buttons = card.buttons
        if isinstance(event.outcome, events.QuestionAnswered):
            number = event.outcome.answered_question.number
            buttons = (_build_correction_button(number, translate),)
        yield card.model_copy(update={"key": f"ruling-{event.request_id}", "buttons": buttons})

    presenter.register(events.RulingGiven, render_ruling)
    presenter.register(events.RulingRequested, _render_pending_ruling)
    presenter.register(events.SuggestionShown, _render_suggestion)
    presenter.register(events.GameEndConfirmationRequested, _render_end_confirmation)
    presenter.register(events.HostSeatOffered, _render_seat_offer)
    presenter.register(events.HostChanged, _render_host_status)
    presenter.register(events.HostPanelShown, _render_panel)
    presenter.register(events.HintRequested, _render_hint_request)
    presenter.register(events.LiveHintGiven, _render_live_hint)


def _build_correction_button(number: int, translate: Translator) -> Button:
    return Button(
        label=translate("hosting.button.correct", number=number), command="soup.dispute", argument=str(number)
    )


def _build_ruling_buttons(pending: PendingQuestion, translate: Translator) -> tuple[Button, ...]:
    build_buttons = build_guess_buttons if pending.is_guess else build_verdict_buttons
    return build_buttons("soup.rule", pending.request_id, translate)


def _render_pending_ruling(event: events.RulingRequested, translate: Translator) -> Iterator[Card]:
    pending = event.pending_question
    suggestion_button = Button(
        label=translate("hosting.button.suggest"), command="soup.suggest", argument=str(pending.request_id)
    )
    yield Card(
        title=translate("hosting.pending"),
        text=pending.said.text,
        footer=pending.said.player.name,
        buttons=(*_build_ruling_buttons(pending, translate), suggestion_button),
        compact=True,
        key=f"ruling-{pending.request_id}",
    )


def _render_suggestion(event: events.SuggestionShown, translate: Translator) -> Iterator[Card]:
    pending = event.pending_question
    buttons, title = [], translate("hosting.no_suggestion")
    for button in _build_ruling_buttons(pending, translate):
        is_suggested = button.argument == f"{pending.request_id} {event.suggestion}"
        buttons.append(button.model_copy(update={"style": "primary"}) if is_suggested else button)
        if is_suggested:
            title = translate("hosting.suggestion", verdict=button.label)
    yield Card(
        title=title,
        text=pending.said.text,
        footer=pending.said.player.name,
        buttons=tuple(buttons),
        compact=True,
        private=True,
    )


def _render_end_confirmation(
    event: events.GameEndConfirmationRequested, translate: Translator
) -> Iterator[Card]:
    button = Button(
        label=translate("hosting.button.end_game"),
        command=event.command,
        argument=event.argument,
        style="danger",
    )
    yield Card(
        text=translate("hosting.confirm_solved" if event.is_correct else "hosting.confirm_missed"),
        sections=build_list_section(event.guess.player.name, [event.guess.text]),
        buttons=(button,),
        tone="mixed",
        private=True,
    )


def _render_seat_offer(event: events.HostSeatOffered, translate: Translator) -> Iterator[Card]:
    button = Button(label=translate("hosting.button.take_seat"), command="soup.take_seat", style="primary")
    yield Card(text=translate("hosting.offer"), buttons=(button,), compact=True, private=True)


def _render_host_status(event: events.HostChanged, translate: Translator) -> Iterator[Card]:
    button = Button(label=translate("hosting.button.panel"), command="soup.host_panel")
    yield Card(
        text=translate(f"hosting.status.{event.status}", name=event.host.name),
        buttons=() if event.status == "left" else (button,),
        compact=True,
        key="human-host",
        should_repost=True,
    )


def _render_panel(event: events.HostPanelShown, translate: Translator) -> Iterator[Card]:
    other_mode = "cohost" if event.is_manually_judged else "manual"
    buttons = (
        Button(label=translate("hosting.button.give_hint"), command="soup.give_hint", style="primary"),
        Button(
            label=translate(f"hosting.button.{other_mode}"), command="soup.host_mode", argument=other_mode
        ),
        Button(label=translate("hosting.button.leave_seat"), command="soup.leave_seat", style="danger"),
        *(_build_correction_button(entry.number, translate) for entry in event.recent_answers),
    )
    answer_lines = (
        f"#{entry.number} {get_verdict_label(entry, translate)} "
        f"{truncate_to_line(entry.said.text, _MAX_LINE_LENGTH)}"
        for entry in event.recent_answers
    )
    yield Card(
        title=translate("hosting.panel.title", title=event.title),
        text=event.answer,
        sections=(
            *build_list_section(
                translate("board.facts"),
                (f"{'●' if is_discovered else '○'} {text}" for text, is_discovered in event.facts),
            ),
            *build_list_section(translate("hosting.panel.notes"), event.additional_info),
            *build_list_section(translate("hosting.panel.recent"), answer_lines),
        ),
        footer=translate("hosting.panel.footer"),
        buttons=buttons if event.has_buttons else (),
        tone="story",
        private=True,
    )


def _render_hint_request(event: events.HintRequested, translate: Translator) -> Iterator[Card]:
    text = translate("hosting.hint_requested", name=event.player.name, host=event.host.name)
    yield Card(text=text, compact=True, key="hint-request", should_repost=True)


def _render_live_hint(event: events.LiveHintGiven, translate: Translator) -> Iterator[Card]:
    yield Card(
        title=translate("hosting.hint", name=event.said.player.name), text=event.said.text, tone="gold"
    )
