"""Admin commands that show usage, health and the audit log, scoped to the caller's server."""

import time
from collections.abc import Sequence

from bot.commands import Command, CommandContext
from bot.features.admin.settings import format_value
from bot.model_factory import ModelFactory
from bot.presentation.time_format import format_timestamp
from engine.storage.document_store import DocumentStore
from engine.turns import audit_log
from engine.turns.cards import Card, Section
from engine.turns.game_host import GameHost
from engine.turns.outbox import OUTBOX
from engine.turns.table import list_open_games, query_by_prefix

_USAGE_DAY_COUNT = 14
_MAX_AUDIT_ENTRIES = 25


class MonitoringCommands:
    def __init__(self, store: DocumentStore, host: GameHost, models: ModelFactory) -> None:
        self._store = store
        self._host = host
        self._models = models

    def get_commands(self) -> list[Command]:
        return [
            Command("echoes-admin.usage", answer=self._show_usage),
            Command("echoes-admin.health", answer=self._show_health),
            Command("echoes-admin.audit", answer=self._show_audit_log),
        ]

    async def _show_usage(self, context: CommandContext) -> Sequence[Card]:
        translate, server = context.translate, context.message.server
        lines = [
            translate("admin.usage_day", **day.model_dump())
            for day in await self._host.usage.list_recent_usage(server, _USAGE_DAY_COUNT)
        ]
        lines = lines or [translate("admin.no_usage")]
        budget = await self._host.usage.get_scope_budget(context.message.thread)
        if (await self._host.usage.get_installation_budget()).is_nearly_spent:
            lines.append(translate("admin.installation_budget"))
        return [
            Card(
                title=translate("admin.usage"),
                text="\n".join(lines),
                footer=translate("admin.budget", spent=budget.spent, budget=budget.limit),
            )
        ]

    async def _show_health(self, context: CommandContext) -> Sequence[Card]:
        translate, server = context.translate, context.message.server
        start_time = time.perf_counter()
        games = await list_open_games(self._store, server)
        milliseconds = round((time.perf_counter() - start_time) * 1000)
        chat = self._models.chat
        failure = chat.get_last_failure("judge")
        metrics = {
            "store": f"{milliseconds} ms",
            "embedded": format_value(self._models.embedded is not None),
            "chat": f"⚠️ {failure}" if failure else format_value(chat.for_role("judge") is not None),
            # The error text may contain the operator's file paths, so it is only logged.
            "knowledge": translate("admin.fallen_back")
            if await self._models.knowledge.check_health()
            else format_value(True),
            "games": len(games),
            "queued": self._host.turn_queue.get_queued_count(server),
            "unsent": len(await query_by_prefix(self._store, OUTBOX, f"{server}:", limit=1000)),
        }
        sections = (
            Section(name=translate(f"admin.health_of.{name}"), text=str(value), inline=True)
            for name, value in metrics.items()
        )
        return [Card(title=translate("admin.health"), sections=tuple(sections))]

    async def _show_audit_log(self, context: CommandContext) -> Sequence[Card]:
        entries = await audit_log.read_latest_audit_entries(
            self._store, context.message.server, _MAX_AUDIT_ENTRIES
        )
        lines = [
            f"{format_timestamp(entry.timestamp)} · {entry.admin.name} · "
            f"{entry.action} {format_value(entry.detail)}"
            for entry in entries
        ]
        return [Card(title=context.translate("admin.audit"), text="\n".join(lines) or "—")]
