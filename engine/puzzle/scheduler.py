"""Schedules the daily puzzle: a new thread in one channel, at a configured time and time zone."""

import logging
import time
import uuid
from collections.abc import Callable
from datetime import date, datetime, timedelta
from datetime import time as time_of_day
from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field

from engine.common.field_aliases import ALIAS_CONFIG, stored_as
from engine.common.ids import get_platform
from engine.puzzle.game_type import PuzzleGameType
from engine.servers.settings import SERVERS, ServerSettingsRepository
from engine.storage.document_store import build_path
from engine.storage.transaction import Transaction
from engine.text.normalization import Language
from engine.turns.allowlist import require_allowed_server
from engine.turns.events import Notice, Refusal
from engine.turns.game_host import GameHost
from engine.turns.message import HOST_PLAYER, Message
from engine.turns.outbox import CardRejectedError, ThreadBlockedError, ThreadDeletedError
from engine.turns.timers import Timer

log = logging.getLogger(__name__)

POST_JOB = "daily.post"
# After downtime, a missed puzzle is posted late unless the next one is due within this interval.
MIN_POST_INTERVAL_SECONDS = 12 * 3600

_DAY = timedelta(days=1)


class DailySchedule(BaseModel):
    model_config = ALIAS_CONFIG

    # Timers carry this id, so that a timer of a replaced schedule is ignored.
    id: str = Field(default_factory=lambda: uuid.uuid4().hex)
    post_time: Annotated[time_of_day, stored_as("at")]
    time_zone: Annotated[str, stored_as("zone")]
    channel: str
    language: Language
    # The date of the latest post. Prevents a second post on that date, even if `post_time` changes.
    last_posted_date: Annotated[date | None, stored_as("posted")] = None
    # The reason why the latest post failed, or None if it succeeded.
    last_error: Annotated[Notice | None, stored_as("trouble")] = None

    def get_post_timestamp(self, day: date) -> float:
        """Return the Unix timestamp of `post_time` on `day`.

        A time skipped by a DST change resolves to an hour later, and an ambiguous time to its first
        occurrence.
        """
        return datetime.combine(day, self.post_time, ZoneInfo(self.time_zone)).timestamp()

    def get_next_post_date(self, now: float) -> date:
        day = datetime.fromtimestamp(now, ZoneInfo(self.time_zone)).date() - _DAY
        while self.get_post_timestamp(day) <= now or (self.last_posted_date and day <= self.last_posted_date):
            day += _DAY
        return day


class DailyPuzzleScheduler:
    def __init__(
        self,
        host: GameHost,
        servers: ServerSettingsRepository,
        game_type: PuzzleGameType,
        format_thread_title: Callable[[str, Language], str],
    ) -> None:
        self._host = host
        self._servers = servers
        self._game_type = game_type
        self._format_thread_title = format_thread_title

    async def get_schedule(self, transaction: Transaction, server: str) -> DailySchedule | None:
        document = await transaction.get(_build_schedule_path(server))
        return DailySchedule.model_validate(document) if document else None

    def save_schedule(self, transaction: Transaction, server: str, schedule: DailySchedule) -> None:
        """Store `schedule`, with a timer for its next puzzle."""
        due_timestamp = schedule.get_post_timestamp(schedule.get_next_post_date(time.time()))
        transaction.put(_build_schedule_path(server), schedule.model_dump(mode="json"))
        timer = Timer(due_at=due_timestamp, name=POST_JOB, thread=server, arguments={"schedule": schedule.id})
        self._host.timers.schedule_timer(transaction, timer)

    def delete_schedule(self, transaction: Transaction, server: str) -> None:
        transaction.delete(_build_schedule_path(server))

    async def post_puzzle(self, transaction: Transaction, timer: Timer) -> None:
        """Post the puzzle that is due, and schedule the next.

        Each schedule has one pending timer, so at most one puzzle is posted after any downtime.
        """
        server, now = timer.thread, time.time()
        schedule = await self.get_schedule(transaction, server)
        if schedule is None or schedule.id != timer.arguments["schedule"]:
            return
        next_date = schedule.get_next_post_date(now)
        if schedule.get_post_timestamp(next_date) - now > MIN_POST_INTERVAL_SECONDS:
            try:
                await self._open_thread(transaction, timer, schedule)
                schedule.last_posted_date, schedule.last_error = next_date - _DAY, None
            except (Refusal, ThreadDeletedError, ThreadBlockedError, CardRejectedError) as error:
                log.warning("Failed to post the daily puzzle for server %s: %r", server, error)
                schedule.last_error = (
                    error.notice if isinstance(error, Refusal) else Notice(key="daily.no_channel")
                )
        self.save_schedule(transaction, server, schedule)

    async def _open_thread(self, transaction: Transaction, timer: Timer, schedule: DailySchedule) -> None:
        server = timer.thread
        require_allowed_server(self._servers, server)
        settings = await self._servers.get_settings(server)
        if settings.channels and schedule.channel not in settings.channels:
            raise Refusal("command.wrong_channel")
        start_message = Message(id=timer.id, thread=server, sender=HOST_PLAYER, language=schedule.language)
        puzzle, _ = await self._game_type.select_puzzle(start_message, settings)
        title = self._format_thread_title(puzzle.title, puzzle.language)
        transport = self._host.outbox.transports[get_platform(server)]
        thread = await transport.create_thread(server, schedule.channel, title, timer.id[:24])
        # The start timer commits atomically with this job, so a retry cannot start a second game.
        start_timer = Timer(
            due_at=timer.due_at, name="soup.start", thread=thread, arguments={"puzzle": puzzle.id}
        )
        self._host.timers.schedule_timer(transaction, start_timer)


def _build_schedule_path(server: str) -> str:
    return build_path(SERVERS, server, "daily", "schedule")
