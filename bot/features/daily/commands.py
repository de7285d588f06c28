"""`/echoes-admin daily`: shows, sets or deletes a server's daily puzzle schedule."""

import asyncio
import re
import time
from collections.abc import Sequence
from datetime import time as time_of_day
from functools import cache
from zoneinfo import available_timezones

from bot.commands import ADMIN_GROUP, Argument, Command, CommandContext
from bot.wording import Translator
from engine.common.errors import find_closest_match
from engine.puzzle.scheduler import DailyPuzzleScheduler, DailySchedule
from engine.text.normalization import normalize_for_matching
from engine.turns import audit_log
from engine.turns.cards import Card
from engine.turns.events import Refusal

# In a free-text command, the time zone follows the time within the first argument.
_TIME_PATTERN = re.compile(r"(\d{1,2})(?:[:：.](\d\d))?(?: ?([ap])m)?(?:\s+(\D.*))?", re.IGNORECASE)


class DailyCommand:
    def __init__(self, scheduler: DailyPuzzleScheduler) -> None:
        self._scheduler = scheduler

    def get_command(self) -> Command:
        arguments = (Argument("time", maximum=80), Argument("zone", maximum=60, suggest=_suggest_timezones))
        return Command(f"{ADMIN_GROUP}.daily", arguments, answer=self._handle_command)

    async def _handle_command(self, context: CommandContext) -> Sequence[Card]:
        message, transaction = context.message, context.transaction
        schedule = await self._scheduler.get_schedule(transaction, message.server)
        if message.arguments.get("time", "").lower() == "off":
            schedule = None
            self._scheduler.delete_schedule(transaction, message.server)
            audit_log.record_audit_entry(transaction, message, "daily", "off")
        elif message.arguments:
            schedule = await _parse_schedule(context, schedule)
            self._scheduler.save_schedule(transaction, message.server, schedule)
            audit_log.record_audit_entry(
                transaction, message, "daily", f"{schedule.post_time:%H:%M} {schedule.time_zone}"
            )
        return [_render_schedule(schedule, context)]


async def _parse_schedule(context: CommandContext, previous: DailySchedule | None) -> DailySchedule:
    """Build a schedule from the arguments. An omitted `time` or `zone` keeps its value in `previous`."""
    arguments, allowed_channels = context.message.arguments, context.settings.channels
    if not context.channel_id:
        raise Refusal("daily.in_a_channel")
    if allowed_channels and context.channel_id not in allowed_channels:
        raise Refusal("command.wrong_channel")
    post_time, zone = (
        (previous.post_time, "")
        if previous and "time" not in arguments
        else _parse_time(arguments.get("time", ""))
    )
    return DailySchedule(
        post_time=post_time,
        time_zone=await _resolve_timezone(
            arguments.get("zone") or zone or (previous.time_zone if previous else "UTC")
        ),
        channel=context.channel_id,
        language=context.message.resolve_language(context.settings),
        last_posted_date=previous.last_posted_date if previous else None,
    )


def _parse_time(text: str) -> tuple[time_of_day, str]:
    match = _TIME_PATTERN.fullmatch(text)
    if not match:
        raise Refusal("daily.bad_time")
    hour, minute, meridiem = int(match[1]), int(match[2] or 0), (match[3] or "").lower()
    if minute > 59 or hour not in (range(1, 13) if meridiem else range(24)):
        raise Refusal("daily.bad_time")
    return time_of_day(hour % 12 + 12 * (meridiem == "p") if meridiem else hour, minute), match[4] or ""


async def _resolve_timezone(name: str) -> str:
    zones = await asyncio.to_thread(_load_timezones)
    if normalize_for_matching(name) not in zones:
        raise Refusal(
            "daily.bad_zone",
            name=name,
            nearest=zones[find_closest_match(normalize_for_matching(name), zones)],
        )
    return zones[normalize_for_matching(name)]


async def _suggest_timezones(context: CommandContext, query: str) -> Sequence[tuple[str, str]]:
    zones, normalized_query = await asyncio.to_thread(_load_timezones), normalize_for_matching(query)
    return [(zone, zone) for zone in dict.fromkeys(zones[name] for name in zones if normalized_query in name)]


@cache
def _load_timezones() -> dict[str, str]:
    """Map normalised zone and city names to zones. Fixed offsets are excluded: `Etc/GMT+8` is UTC-8."""
    zones = sorted(zone for zone in available_timezones() if not re.search(r"\d|^Etc/|^[a-z]|Factory", zone))
    return {normalize_for_matching(zone.rpartition("/")[2]): zone for zone in zones} | {
        normalize_for_matching(zone): zone for zone in zones
    }


def _render_schedule(schedule: DailySchedule | None, context: CommandContext) -> Card:
    translate = context.translate
    if schedule is None:
        return Card(title=translate("daily.title"), text=translate("daily.off"))
    message_key = "daily.here" if schedule.channel == context.channel_id else "daily.elsewhere"
    lines = [
        translate(message_key, time=f"{schedule.post_time:%H:%M}", zone=schedule.time_zone),
        translate("daily.next", day=schedule.get_next_post_date(time.time())),
        *_format_last_error(schedule, translate),
    ]
    return Card(
        title=translate("daily.title"), text="\n".join(lines), footer=translate("daily.how"), tone="good"
    )


def _format_last_error(schedule: DailySchedule, translate: Translator) -> list[str]:
    last_error = schedule.last_error
    return (
        [translate("daily.trouble", reason=translate(last_error.key, **last_error.values))]
        if last_error
        else []
    )
