"""Each server's durable queue of puzzles for the chat model to prepare or write.

A non-empty queue has exactly one current timer, so one step runs at a time across all processes.
"""

import time
import uuid
from collections.abc import Sequence

from pydantic import BaseModel, Field

from engine.common.ids import get_server_id
from engine.puzzle.authoring.validation import list_missing_parts
from engine.puzzle.schema import Puzzle
from engine.servers.settings import SERVERS
from engine.storage.document_store import Json, build_path
from engine.storage.transaction import Transaction
from engine.text.normalization import Language
from engine.turns.message import Said
from engine.turns.timers import Timer, TimerScheduler

AUTHORING_JOB = "authoring.step"
# Time for the author to choose a rating, so that the model need not.
START_DELAY_SECONDS = 30


class DraftRequest(BaseModel):
    language: Language
    # None selects a random theme.
    theme: Said | None = None


class AuthoringTask(BaseModel):
    """Prepares the server's puzzle `puzzle_id`, or writes a new puzzle for `request`."""

    id: str = Field(default_factory=lambda: uuid.uuid4().hex[:12])
    # The thread whose token budgets apply.
    thread: str
    puzzle_id: str | None = None
    request: DraftRequest | None = None
    # The new puzzle so far, from `serialize_puzzle`.
    draft: Json | None = None
    step_count: int = 0
    failure_count: int = 0
    # The number of consecutive steps in which the model was unavailable.
    retry_count: int = 0
    due_at: float = 0


class QueueState(BaseModel):
    tasks: list[AuthoringTask] = []
    # A timer with another id has been replaced, and does nothing.
    timer_id: str = ""
    timer_due_at: float = 0
    # The number of tasks that were given up since an admin last saw the count.
    abandoned_count: int = 0

    @property
    def request_count(self) -> int:
        return sum(task.request is not None for task in self.tasks)


class AuthoringQueue:
    def __init__(self, timers: TimerScheduler, *, is_enabled: bool) -> None:
        """`is_enabled` is False if no chat model has the `author` role."""
        self._timers = timers
        self.is_enabled = is_enabled

    async def read_state(self, transaction: Transaction, server: str) -> QueueState:
        return QueueState.model_validate(await transaction.get(_build_queue_path(server)) or {})

    def write_state(self, transaction: Transaction, server: str, state: QueueState) -> None:
        transaction.put(_build_queue_path(server), state.model_dump(mode="json", exclude_defaults=True))

    def schedule_step(
        self, transaction: Transaction, server: str, state: QueueState, earliest: float
    ) -> None:
        """Write `state` with a new timer for its next task, at the Unix time `earliest` or later."""
        state.timer_id, state.timer_due_at = "", 0
        if state.tasks:
            due_at = max(earliest, min(task.due_at for task in state.tasks))
            timer = Timer(due_at=due_at, name=AUTHORING_JOB, thread=server)
            self._timers.schedule_timer(transaction, timer)
            state.timer_id, state.timer_due_at = timer.id, due_at
        self.write_state(transaction, server, state)

    async def enqueue_preparation(
        self, transaction: Transaction, thread: str, puzzles: Sequence[Puzzle]
    ) -> None:
        """Queue those of `puzzles` that are incomplete. They are the own puzzles of `thread`'s server."""
        if self.is_enabled and (
            puzzle_ids := [puzzle.id for puzzle in puzzles if list_missing_parts(puzzle)]
        ):
            tasks = [AuthoringTask(thread=thread, puzzle_id=puzzle_id) for puzzle_id in puzzle_ids]
            await self._enqueue_tasks(transaction, tasks, is_bulk=len(tasks) > 1)

    async def enqueue_drafts(
        self, transaction: Transaction, thread: str, request: DraftRequest, count: int
    ) -> None:
        tasks = [AuthoringTask(thread=thread, request=request) for _ in range(count)]
        await self._enqueue_tasks(transaction, tasks, is_bulk=False)

    async def _enqueue_tasks(
        self, transaction: Transaction, tasks: Sequence[AuthoringTask], *, is_bulk: bool
    ) -> None:
        """Add `tasks` at the front of the queue, unless `is_bulk`: an upload can take days."""
        server, start_at = get_server_id(tasks[0].thread), time.time() + START_DELAY_SECONDS
        state = await self.read_state(transaction, server)
        puzzle_ids = {task.puzzle_id for task in tasks if task.puzzle_id}
        other_tasks = [task for task in state.tasks if task.puzzle_id not in puzzle_ids]
        state.tasks = [*other_tasks, *tasks] if is_bulk else [*tasks, *other_tasks]
        # A timer that is due earlier may be running, and replacing it would discard its step.
        if state.timer_id and state.timer_due_at <= start_at:
            self.write_state(transaction, server, state)
        else:
            self.schedule_step(transaction, server, state, start_at)


def _build_queue_path(server: str) -> str:
    return build_path(SERVERS, server, "library", "queue")
