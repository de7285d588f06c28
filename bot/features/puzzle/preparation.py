"""`/soup prepare`: preparing a server's own puzzles by pasting a prompt into any chat assistant."""

import asyncio
from collections.abc import Sequence
from functools import partial
from itertools import batched

from bot.commands import MAX_SUGGESTIONS, Argument, Command, CommandContext
from bot.wording import Translator
from engine.common.errors import EchoesError
from engine.privacy.exposures import record_exposure
from engine.puzzle.authoring.paste_prompt import DEFAULT_BATCH_SIZE, build_paste_prompt
from engine.puzzle.authoring.paste_reply import MAX_REPLY_BYTES, PastedReply, PuzzleUpdate
from engine.puzzle.authoring.queue import AuthoringQueue
from engine.puzzle.authoring.validation import (
    count_hints,
    count_rulings,
    find_puzzle_errors,
    list_missing_parts,
)
from engine.puzzle.repository import PuzzleRepository, PuzzleSummary, find_summary_by_name, search_summaries
from engine.puzzle.schema import Puzzle
from engine.text.normalization import truncate_text
from engine.turns.cards import Attachment, Button, Card
from engine.turns.events import Refusal

# Each platform limits a field further, to 3,000 or 4,000 characters. The prompt asks for blocks that fit.
_PART_ARGUMENTS = tuple(
    Argument(f"part{number}", "long_text", required=number == 1, maximum=MAX_REPLY_BYTES)
    for number in range(1, 6)
)
_MAX_PROBLEMS_SHOWN = 5
_MAX_CONCURRENT_READS = 25


async def start_preparation(
    queue: AuthoringQueue, context: CommandContext, puzzles: Sequence[Puzzle]
) -> tuple[str, tuple[Button, ...]]:
    """Queue the just stored `puzzles` for the chat model, or offer `/soup prepare` if there is none.

    Return a sentence and buttons for the command's reply. Both are empty if `puzzles` are complete.
    """
    if not (incomplete := [puzzle for puzzle in puzzles if list_missing_parts(puzzle)]):
        return "", ()
    if queue.is_enabled:
        await queue.enqueue_preparation(context.transaction, context.message.thread, incomplete)
        return context.translate("prepare.queued", count=len(incomplete)), ()
    button = Button(
        label=context.translate("prepare.button.prepare"),
        command="soup.prepare",
        argument=incomplete[0].id if len(incomplete) == 1 else "",
    )
    return context.translate("prepare.offer", count=len(incomplete)), (button,)


class PreparationCommands:
    def __init__(self, puzzle_repository: PuzzleRepository) -> None:
        self._puzzle_repository = puzzle_repository

    def get_commands(self) -> list[Command]:
        create_command = partial(Command, has_admin_behavior=True, has_secret_reply=True)
        puzzle_argument = Argument("puzzle", maximum=200, suggest=self._suggest_puzzles)
        return [
            create_command("soup.prepare", (puzzle_argument,), self._send_prompt),
            create_command("soup.paste", _PART_ARGUMENTS, self._read_form, slash=False, form=True),
            create_command("soup.reply", (Argument("file", "file", required=True),), self._read_upload),
        ]

    async def _list_editable_summaries(self, context: CommandContext) -> dict[str, PuzzleSummary]:
        message = context.message
        summaries = await self._puzzle_repository.read_server_summaries(context.transaction, message.server)
        return {
            summary.id: summary
            for summary in summaries.values()
            if message.is_from_admin(context.settings) or summary.is_author(context.message.sender)
        }

    async def _suggest_puzzles(self, context: CommandContext, query: str) -> Sequence[tuple[str, str]]:
        summaries = list((await self._list_editable_summaries(context)).values())
        return [
            (summary.title, summary.id) for summary in search_summaries(summaries, query, MAX_SUGGESTIONS)
        ]

    async def _read_puzzle(self, context: CommandContext, summary: PuzzleSummary) -> Puzzle:
        server = context.message.server
        puzzle = await self._puzzle_repository.read_server_puzzle(context.transaction, server, summary.id)
        if puzzle is None:
            raise Refusal("prepare.not_editable", name=summary.id)
        return puzzle

    async def _send_prompt(self, context: CommandContext) -> Sequence[Card]:
        summaries = await self._list_editable_summaries(context)
        if name := context.message.arguments.get("puzzle"):
            puzzles = [await self._select_named_puzzle(context, summaries, name)]
        else:
            puzzles = await self._select_batch(context, summaries)
        return [_build_prompt_card(context, puzzles, "prepare.instructions")]

    async def _select_named_puzzle(
        self, context: CommandContext, summaries: dict[str, PuzzleSummary], name: str
    ) -> Puzzle:
        if (summary := find_summary_by_name(summaries, name)) is None:
            raise Refusal("prepare.not_editable", name=truncate_text(name, 80))
        puzzle = await self._read_puzzle(context, summary)
        if puzzle_error := next(find_puzzle_errors(puzzle), None):
            raise Refusal("puzzle.invalid", reason=puzzle_error)
        if not list_missing_parts(puzzle):
            raise Refusal("prepare.complete", title=puzzle.title)
        return puzzle

    async def _select_batch(
        self, context: CommandContext, summaries: dict[str, PuzzleSummary]
    ) -> list[Puzzle]:
        """Select the sender's submissions and the uploads: another author's would spoil it for an admin."""
        candidates = (
            summary
            for summary in summaries.values()
            if not (summary.is_prepared and summary.is_rated)
            and (summary.author is None or summary.is_author(context.message.sender))
        )
        puzzles: list[Puzzle] = []
        for batch in batched(candidates, _MAX_CONCURRENT_READS, strict=False):
            for puzzle in await asyncio.gather(*(self._read_puzzle(context, summary) for summary in batch)):
                if list_missing_parts(puzzle) and not any(find_puzzle_errors(puzzle)):
                    puzzles.append(puzzle)
                    if len(puzzles) == DEFAULT_BATCH_SIZE:
                        return puzzles
        if not puzzles:
            raise Refusal("prepare.none")
        return puzzles

    async def _read_form(self, context: CommandContext) -> Sequence[Card]:
        return await self._apply_reply(context, list(context.message.arguments.values()))

    async def _read_upload(self, context: CommandContext) -> Sequence[Card]:
        from adapters.puzzles.importer import decode_text

        if context.upload is None:
            raise Refusal("prepare.needs_file")
        if len(context.upload.content) > MAX_REPLY_BYTES:
            raise Refusal("command.upload_too_large", megabytes=MAX_REPLY_BYTES // 10**6)
        try:
            text = await asyncio.to_thread(decode_text, context.upload.content)
        except EchoesError:
            raise Refusal("prepare.needs_file") from None
        return await self._apply_reply(context, [text])

    async def _apply_reply(self, context: CommandContext, parts: Sequence[str]) -> Sequence[Card]:
        translate, summaries = (
            context.translate,
            list((await self._list_editable_summaries(context)).values()),
        )
        reply = await asyncio.to_thread(PastedReply, parts)
        is_only_candidate = len(summaries) == 1
        puzzles = [
            await self._read_puzzle(context, summary)
            for summary in summaries
            if is_only_candidate or reply.mentions_name(summary.id, summary.title)
        ]
        updates, problems = await asyncio.to_thread(
            reply.apply_to_puzzles, puzzles, is_only_candidate=is_only_candidate
        )
        for update in updates.values():
            if update.is_changed:
                await self._save_puzzle(context, update.puzzle)
        lines = [_describe_update(translate, update) for update in updates.values()]
        lines += [
            translate(f"prepare.problem.{problem.kind}", name=truncate_text(problem.name, 80))
            for problem in problems[:_MAX_PROBLEMS_SHOWN]
        ]
        report = Card(text="\n".join(lines), tone="mixed" if problems else "good")
        if incomplete := [update.puzzle for update in updates.values() if list_missing_parts(update.puzzle)]:
            return [report, _build_prompt_card(context, incomplete, "prepare.follow_up")]
        buttons = [_build_paste_button(translate)]
        if len(summaries) > len(updates) > 0:
            buttons.append(Button(label=translate("prepare.button.next"), command="soup.prepare"))
        return [report.model_copy(update={"buttons": tuple(buttons)})]

    async def _save_puzzle(self, context: CommandContext, puzzle: Puzzle) -> None:
        """`puzzle` derives from a read in `context.transaction`, so a concurrent edit causes a retry."""
        await self._puzzle_repository.update_puzzle(
            context.transaction, context.message.server, puzzle.id, lambda _: puzzle
        )


def _build_prompt_card(context: CommandContext, puzzles: Sequence[Puzzle], instructions_key: str) -> Card:
    translate, lines = context.translate, []
    for puzzle in puzzles:
        record_exposure(context.transaction, [context.message.sender.id], puzzle.answer)
        parts = translate("prepare.separator").join(
            translate(f"prepare.part.{part}") for part in list_missing_parts(puzzle)
        )
        lines.append(translate("prepare.lacks", title=puzzle.title, parts=parts))
    return Card(
        title=translate("prepare.title"),
        text="\n".join([*lines, "", translate(instructions_key)]),
        footer=translate("prepare.footer"),
        attachment=Attachment(name="puzzle-prompt.txt", content=build_paste_prompt(puzzles).encode()),
        buttons=(_build_paste_button(translate),),
    )


def _build_paste_button(translate: Translator) -> Button:
    return Button(label=translate("prepare.button.paste"), command="soup.paste", style="primary")


def _describe_update(translate: Translator, update: PuzzleUpdate) -> str:
    puzzle = update.puzzle
    sentences = [
        translate(
            "prepare.saved" if update.is_changed else "prepare.unchanged",
            title=puzzle.title,
            facts=len(puzzle.facts),
            hints=count_hints(puzzle),
            rulings=count_rulings(puzzle),
        )
    ]
    if puzzle.is_rated and not update.original.is_rated:
        sentences.append(translate("prepare.rated", rating=puzzle.rating))
    if update.dropped_count:
        sentences.append(translate("prepare.dropped", count=update.dropped_count))
    if not list_missing_parts(puzzle):
        sentences.append(translate("prepare.ready", id=puzzle.id))
    return " ".join(sentences)
