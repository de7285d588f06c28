"""Admin commands that have the chat model write new puzzles, and that approve or reject them."""

from collections.abc import Sequence
from typing import get_args

from bot.commands import Argument, Command, CommandContext
from bot.wording import Translator
from engine.privacy.exposures import record_exposure
from engine.puzzle.authoring.drafts import MAX_DRAFTS, Draft, DraftList, read_drafts, write_drafts
from engine.puzzle.authoring.duplicates import StoryText
from engine.puzzle.authoring.queue import AuthoringQueue, DraftRequest
from engine.puzzle.repository import PuzzleFilter, PuzzleRepository
from engine.puzzle.state import PuzzleGame
from engine.text.normalization import Language
from engine.turns import audit_log
from engine.turns.cards import Button, Card, Section
from engine.turns.events import Notice, Refusal
from engine.turns.message import Said
from engine.turns.turn import Turn

DEFAULT_DRAFT_COUNT = 3
# A server with fewer unplayed puzzles than this in a game's language is running low.
MIN_UNPLAYED_PUZZLES = 5


class DraftAdminCommands:
    def __init__(self, puzzle_repository: PuzzleRepository, queue: AuthoringQueue) -> None:
        self._puzzle_repository = puzzle_repository
        self._queue = queue

    def get_commands(self) -> list[Command]:
        write_arguments = (
            Argument("theme", maximum=200),
            Argument("count", "number", maximum=MAX_DRAFTS),
            Argument("language", choices=get_args(Language)),
        )
        draft_arguments = (Argument("draft", required=True, maximum=80),)
        return [
            Command("echoes-admin.write", write_arguments, self._request_drafts),
            Command("echoes-admin.review", answer=self._show_next_draft),
            Command("echoes-admin.solution", draft_arguments, self._show_solution, slash=False),
            Command("echoes-admin.approve", draft_arguments, self._approve_draft, slash=False),
            Command("echoes-admin.reject", draft_arguments, self._reject_draft, slash=False),
        ]

    async def check_unplayed_count(self, turn: Turn, game: PuzzleGame) -> None:
        """After a game in a server that is running low, say so, and queue drafts if `auto_write` is on."""
        message, language = turn.message, turn.table.language
        if not self._queue.is_enabled or message.scripted:
            return
        summaries = await self._puzzle_repository.list_allowed_summaries(
            message, turn.server, PuzzleFilter(language=language)
        )
        play_times = await self._puzzle_repository.load_play_times(message.server)
        unplayed_count = len({summary.effective_story_id for summary in summaries} - play_times.keys())
        if unplayed_count >= MIN_UNPLAYED_PUZZLES:
            return
        if (await read_drafts(turn.transaction, message.server)).drafts:
            key = "drafts.low_review"
        elif (await self._queue.read_state(turn.transaction, message.server)).request_count:
            key = "drafts.low_writing"
        elif turn.server.auto_write:
            request = DraftRequest(language=language)
            await self._queue.enqueue_drafts(turn.transaction, message.thread, request, DEFAULT_DRAFT_COUNT)
            key = "drafts.low_writing"
        else:
            key = "drafts.low"
        turn.emit(Notice(key=key, values={"count": unplayed_count}, private=False))

    async def _request_drafts(self, context: CommandContext) -> Sequence[Card]:
        message, transaction = context.message, context.transaction
        if not self._queue.is_enabled:
            raise Refusal("drafts.needs_model")
        draft_count = len((await read_drafts(transaction, message.server)).drafts)
        draft_count += (await self._queue.read_state(transaction, message.server)).request_count
        count = min(int(message.arguments.get("count", DEFAULT_DRAFT_COUNT)), MAX_DRAFTS - draft_count)
        if count < 1:
            raise Refusal("drafts.full", limit=MAX_DRAFTS)
        theme = message.arguments.get("theme")
        request = DraftRequest.model_validate(
            {
                "language": message.arguments.get("language", context.translate.language),
                "theme": Said(player=message.sender, text=theme) if theme else None,
            }
        )
        await self._queue.enqueue_drafts(transaction, message.thread, request, count)
        audit_log.record_audit_entry(transaction, message, "write", count)
        button = Button(label=context.translate("drafts.button.review"), command="echoes-admin.review")
        return [Card(text=context.translate("drafts.queued", count=count), buttons=(button,))]

    async def _show_next_draft(self, context: CommandContext) -> Sequence[Card]:
        translate, server = context.translate, context.message.server
        drafts = (await read_drafts(context.transaction, server)).drafts
        state = await self._queue.read_state(context.transaction, server)
        counts = {
            "waiting": len(drafts),
            "writing": state.request_count,
            "preparing": len(state.tasks) - state.request_count,
            "abandoned": state.abandoned_count,
        }
        status = " ".join(translate(f"drafts.{key}", count=count) for key, count in counts.items() if count)
        if state.abandoned_count:
            state.abandoned_count = 0
            self._queue.write_state(context.transaction, server, state)
        if not drafts:
            return [Card(text=translate("drafts.none"), footer=status, compact=True)]
        return [_render_draft(translate, drafts[0], status, show_solution=False)]

    async def _show_solution(self, context: CommandContext) -> Sequence[Card]:
        draft = _find_draft(context, await read_drafts(context.transaction, context.message.server))
        record_exposure(context.transaction, [context.message.sender.id], draft.puzzle.answer)
        return [_render_draft(context.translate, draft, "", show_solution=True)]

    async def _approve_draft(self, context: CommandContext) -> Sequence[Card]:
        puzzle = (await _remove_draft(context, "approve")).puzzle
        await self._puzzle_repository.add_puzzles(context.transaction, context.message.server, [puzzle], None)
        text = context.translate("drafts.approved", title=puzzle.title, id=puzzle.id)
        return [Card(text=text, compact=True), *await self._show_next_draft(context)]

    async def _reject_draft(self, context: CommandContext) -> Sequence[Card]:
        puzzle = (await _remove_draft(context, "reject")).puzzle
        text = context.translate("drafts.rejected", title=puzzle.title)
        return [Card(text=text, compact=True), *await self._show_next_draft(context)]


def _find_draft(context: CommandContext, draft_list: DraftList) -> Draft:
    for draft in draft_list.drafts:
        if draft.puzzle.id == context.message.arguments["draft"]:
            return draft
    raise Refusal("drafts.stale")


async def _remove_draft(context: CommandContext, action: str) -> Draft:
    draft_list = await read_drafts(context.transaction, context.message.server)
    draft = _find_draft(context, draft_list)
    draft_list.drafts.remove(draft)
    if action == "reject":
        draft_list.rejected_stories.append(StoryText.from_puzzle(draft.puzzle).text)
    write_drafts(context.transaction, context.message.server, draft_list)
    audit_log.record_audit_entry(context.transaction, context.message, action, draft.puzzle.id)
    return draft


def _render_draft(translate: Translator, draft: Draft, footer: str, *, show_solution: bool) -> Card:
    puzzle, playtest = draft.puzzle, draft.playtest
    playtest_text = translate(
        "drafts.solved" if playtest.is_solved else "drafts.unsolved",
        questions=playtest.question_count,
        hints=playtest.hint_count,
        declined=playtest.declined_count,
    )
    sections = [
        Section(name=translate(f"difficulty.{puzzle.difficulty}"), text=puzzle.rating, inline=True),
        Section(name=translate("drafts.playtest"), text=playtest_text),
    ]
    buttons = [
        Button(label=translate(f"drafts.button.{name}"), command=f"echoes-admin.{name}", argument=puzzle.id)
        for name in ("approve", "reject", "solution")
    ]
    if show_solution:
        sections.append(Section(name=translate("drafts.solution"), text=puzzle.answer))
        buttons.pop()
    return Card(
        title=puzzle.title,
        text=puzzle.puzzle_statement,
        sections=tuple(sections),
        footer=footer,
        buttons=tuple(buttons),
        tone="story",
    )
