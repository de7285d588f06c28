"""`/soup submit` and `/soup edit`: players' own puzzles."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import replace

from adapters.puzzles.languages import identify_unsupported_language
from bot.commands import MAX_SUGGESTIONS, Argument, Command, CommandContext
from bot.features.puzzle.preparation import start_preparation
from bot.features.puzzle.ratings import build_rating_buttons
from bot.wording import Translator
from engine.privacy.exposures import record_exposure
from engine.puzzle import editing
from engine.puzzle.authoring.queue import AuthoringQueue
from engine.puzzle.handlers import PuzzleHandlers
from engine.puzzle.repository import PuzzleSummary, find_summary_by_name, search_summaries
from engine.puzzle.schema import Puzzle
from engine.puzzle.server_rulings import fingerprint_story, move_rulings
from engine.puzzle.verdict_store import fingerprint_text
from engine.turns.cards import Button, Card
from engine.turns.events import Refusal

_FIELDS = (
    Argument("title", required=True, maximum=100),
    Argument("statement", "long_text", required=True, maximum=2000),
    Argument("answer", "long_text", required=True, maximum=4000),
    Argument("facts", "long_text", maximum=2000),
    Argument("hints", "long_text", maximum=2000),
)


class SubmissionCommands:
    def __init__(self, handlers: PuzzleHandlers, authoring_queue: AuthoringQueue) -> None:
        self._authoring_queue = authoring_queue
        self._handlers = handlers
        self._repository = handlers.repository

    def get_commands(self) -> list[Command]:
        edit_arguments = (
            Argument("puzzle", required=True, maximum=200, suggest=self._suggest_own_puzzles),
            *(replace(argument, required=False) for argument in _FIELDS),
        )
        return [
            Command("soup.submit", _FIELDS, answer=self._submit_puzzle, form=True),
            Command("soup.edit", edit_arguments, self._edit_puzzle, form=True, prefill=self._get_form_values),
            Command(
                "soup.keep_rulings", (Argument("versions", required=True),), self._keep_rulings, slash=False
            ),
        ]

    async def _submit_puzzle(self, context: CommandContext) -> Sequence[Card]:
        message, translate = context.message, context.translate
        # The id derives from the content, so that submitting the same puzzle twice adds it once.
        puzzle_id = f"own-{editing.build_submission(message.arguments, 'submitted').digest[:8]}"
        puzzle = editing.build_submission(message.arguments, puzzle_id)
        await _require_supported_language(puzzle)
        stored = await self._repository.read_server_puzzle(context.transaction, message.server, puzzle_id)
        if stored and fingerprint_story(stored) != fingerprint_story(puzzle):
            # The puzzle with that id has been edited since, and must not be overwritten.
            puzzle_id = f"own-{fingerprint_text(puzzle_id + message.id)[:8]}"
            puzzle, stored = editing.build_submission(message.arguments, puzzle_id), None
        if stored is None:
            await self._repository.add_puzzles(
                context.transaction, message.server, [puzzle], message.sender, puzzle.id
            )
        record_exposure(context.transaction, [message.sender.id], puzzle.answer)
        footer, preparation_buttons = await start_preparation(
            self._authoring_queue, context, [stored or puzzle]
        )
        can_judge = self._handlers.judge.can_judge(puzzle)
        key = "puzzle.submitted_judged" if can_judge else "puzzle.submitted_by_hand"
        cohost_button = Button(
            label=translate("button.cohost"), command="soup.start_cohost", argument=puzzle.id
        )
        return [
            Card(
                title=translate("puzzle.submitted", title=puzzle.title),
                text=f"{translate('rating.ask_author')}\n{translate(key, id=puzzle.id)}",
                buttons=(
                    *build_rating_buttons(translate, puzzle.id),
                    Button(label=translate("button.host"), command="soup.host", argument=puzzle.id),
                    *[cohost_button] * can_judge,
                    _build_edit_button(translate, puzzle),
                    *preparation_buttons,
                ),
                footer=footer,
                tone="good",
            )
        ]

    async def _get_own_summaries(self, context: CommandContext) -> dict[str, PuzzleSummary]:
        summaries = await self._repository.read_server_summaries(context.transaction, context.message.server)
        return {
            summary.id: summary for summary in summaries.values() if summary.is_author(context.message.sender)
        }

    async def _suggest_own_puzzles(self, context: CommandContext, query: str) -> Sequence[tuple[str, str]]:
        summaries = list((await self._get_own_summaries(context)).values())
        return [
            (summary.title, summary.id) for summary in search_summaries(summaries, query, MAX_SUGGESTIONS)
        ]

    async def _read_own_puzzle(self, context: CommandContext, name: str) -> Puzzle:
        summary = find_summary_by_name(await self._get_own_summaries(context), name)
        transaction, server = context.transaction, context.message.server
        puzzle = (
            await self._repository.read_server_puzzle(transaction, server, summary.id) if summary else None
        )
        if puzzle is None:
            raise Refusal("editing.not_own", name=name)
        return puzzle

    async def _get_form_values(self, context: CommandContext) -> Mapping[str, str]:
        arguments = context.message.arguments
        puzzle = await self._read_own_puzzle(context, arguments["puzzle"])
        return {**editing.list_form_values(puzzle), **arguments, "puzzle": puzzle.id}

    async def _edit_puzzle(self, context: CommandContext) -> Sequence[Card]:
        message, translate, transaction = context.message, context.translate, context.transaction
        original = await self._read_own_puzzle(context, message.arguments["puzzle"])
        if len(message.arguments) == 1:
            text = translate("editing.prompt", title=original.title)
            return [Card(text=text, buttons=(_build_edit_button(translate, original),), compact=True)]
        # A form submits every field, so an absent list was cleared. Typed text names only the changed fields.
        cleared_values = {"facts": "", "hints": ""} if message.origin == "interaction" else {}
        edited = editing.edit_puzzle(
            original, {**editing.list_form_values(original), **cleared_values, **message.arguments}
        )
        if (edited.puzzle_statement, edited.answer) != (original.puzzle_statement, original.answer):
            await _require_supported_language(edited)
        await self._repository.update_puzzle(transaction, message.server, original.id, lambda _: edited)
        record_exposure(transaction, [message.sender.id], edited.answer)
        footer, preparation_buttons = await start_preparation(self._authoring_queue, context, [edited])
        card = Card(
            title=translate("editing.saved", title=edited.title),
            text=translate("editing.running_games"),
            buttons=(_build_edit_button(translate, edited), *preparation_buttons),
            footer=footer,
            tone="good",
        )
        if fingerprint_story(edited) == fingerprint_story(original):
            return [card]
        invalidated_count = editing.count_derived_items(original) + await move_rulings(
            transaction, message.server, original, original
        )
        if not invalidated_count:
            return [card]
        self._repository.save_snapshot(transaction, original)
        button = Button(
            label=translate("editing.button.keep"),
            command="soup.keep_rulings",
            argument=f"{original.digest} {fingerprint_story(edited)}",
        )
        return [card, Card(text=translate("editing.invalidated", count=invalidated_count), buttons=(button,))]

    async def _keep_rulings(self, context: CommandContext) -> Sequence[Card]:
        """Restore what an edit invalidated, unless the story has been edited again."""
        server, transaction = context.message.server, context.transaction
        original_digest, _, story_fingerprint = context.message.arguments["versions"].partition(" ")
        original = await self._repository.load_snapshot(original_digest)
        edited = await self._read_own_puzzle(context, original.id)
        if fingerprint_story(edited) != story_fingerprint:
            raise Refusal("editing.stale")
        await self._repository.update_puzzle(
            transaction, server, edited.id, lambda puzzle: editing.restore_derived_text(puzzle, original)
        )
        await move_rulings(transaction, server, original, edited)
        return [Card(text=context.translate("editing.restored"), compact=True)]


async def _require_supported_language(puzzle: Puzzle) -> None:
    # The first call loads the model, which would block the event loop.
    text = f"{puzzle.puzzle_statement}\n{puzzle.answer}"
    if language_name := await asyncio.to_thread(identify_unsupported_language, text):
        raise Refusal("puzzle.unsupported_language", name=language_name)


def _build_edit_button(translate: Translator, puzzle: Puzzle) -> Button:
    return Button(label=translate("editing.button.edit"), command="soup.edit", argument=puzzle.id)
