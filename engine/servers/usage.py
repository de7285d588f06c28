"""Chat-model tokens spent in each UTC day by the installation, each server and each direct message."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated

from cachetools import TTLCache
from pydantic import BaseModel

from engine.common.field_aliases import ALIAS_CONFIG, stored_as
from engine.common.ids import get_server_id
from engine.models import TokenBudget
from engine.servers.limits import Limits
from engine.servers.settings import CACHE_SECONDS, SERVERS, ServerSettingsRepository
from engine.storage.document_store import DocumentStore, build_path
from engine.storage.transaction import Transaction, run_transaction

log = logging.getLogger(__name__)

_USAGE_COLLECTION = "usage"


class DayUsage(BaseModel):
    model_config = ALIAS_CONFIG

    day: str
    token_count: Annotated[int, stored_as("tokens")] = 0
    model_call_count: Annotated[int, stored_as("calls")] = 0


@dataclass(frozen=True, slots=True)
class DailyBudget:
    limit: int
    spent: int

    @property
    def remaining(self) -> int:
        return self.limit - self.spent

    @property
    def is_nearly_spent(self) -> bool:
        return self.spent >= 0.9 * self.limit


class TokenUsageRepository:
    """Counts tokens outside turn transactions, which would all conflict on a shared counter.

    A `scope` is a thread id or a server id. Only a thread id identifies a direct message inside a server.
    """

    def __init__(
        self,
        store: DocumentStore,
        servers: ServerSettingsRepository,
        limits: Limits,
        find_direct_message: Callable[[str], str | None],
    ) -> None:
        self._store = store
        self._servers = servers
        self._limits = limits
        self._find_direct_message = find_direct_message
        self._spent_tokens_cache: TTLCache[str, int] = TTLCache(10_000, CACHE_SECONDS)
        # Not yet stored, by (path, day). One transaction at a time stores them all, so that
        # concurrent turns do not conflict on the installation's document.
        self._pending_tokens: Counter[tuple[str, str]] = Counter()
        self._pending_calls: Counter[tuple[str, str]] = Counter()
        self._flush_lock = asyncio.Lock()
        self._warned_day = ""

    async def get_installation_budget(self) -> DailyBudget:
        return await self._read_budget(
            build_path(_USAGE_COLLECTION, _get_utc_date()), self._limits.installation_daily_tokens
        )

    async def get_scope_budget(self, scope: str) -> DailyBudget:
        """Return the server's budget, or the direct message's if that has fewer tokens left."""
        return min(await self._list_scope_budgets(scope), key=lambda budget: budget.remaining)

    async def compute_allowance(self, scope: str, reserved_share: float = 0) -> int:
        """Return the allowance that leaves `reserved_share` of every daily limit that applies to `scope`."""
        budgets = await self.get_installation_budget(), *await self._list_scope_budgets(scope)
        return min(int(budget.remaining - budget.limit * reserved_share) for budget in budgets)

    async def create_budget(self, scope: str) -> TokenBudget:
        return TokenBudget(allowance=await self.compute_allowance(scope))

    async def add(self, scope: str | None, budget: TokenBudget) -> None:
        """Add the usage in `budget` to the counters of `scope`, or only the installation's if it is None.

        If the store is unavailable this raises, and the next call stores these tokens too.
        """
        if not budget.calls:
            return
        day = _get_utc_date()
        paths: list[str | None] = [build_path(_USAGE_COLLECTION, day)]
        if scope is not None:
            paths += [
                build_path(SERVERS, get_server_id(scope), _USAGE_COLLECTION, day),
                self._get_direct_message_path(scope, day),
            ]
        for path in filter(None, paths):
            self._pending_tokens[path, day] += budget.tokens
            self._pending_calls[path, day] += budget.calls
        async with self._flush_lock:
            await self._flush_pending()
        await self._warn_near_cap(day)

    async def list_recent_usage(self, server: str, day_count: int) -> list[DayUsage]:
        documents = await self._store.query(
            build_path(SERVERS, server, _USAGE_COLLECTION), limit=day_count, descending=True
        )
        return [DayUsage.model_validate(document.data) for document in documents]

    async def _list_scope_budgets(self, scope: str) -> list[DailyBudget]:
        server, day = get_server_id(scope), _get_utc_date()
        settings = await self._servers.get_settings(server)
        budgets = [
            await self._read_budget(
                build_path(SERVERS, server, _USAGE_COLLECTION, day), settings.daily_tokens
            )
        ]
        if path := self._get_direct_message_path(scope, day):
            budgets.append(await self._read_budget(path, self._limits.direct_message_daily_tokens))
        return budgets

    async def _read_budget(self, path: str, limit: int) -> DailyBudget:
        spent = self._spent_tokens_cache.get(path)
        if spent is None:
            document = await self._store.get(path)
            # A flush that ended during the read has cached a later total.
            spent = self._spent_tokens_cache.setdefault(path, document.data["tokens"] if document else 0)
        return DailyBudget(limit, spent + self._pending_tokens[path, _get_utc_date()])

    async def _flush_pending(self) -> None:
        tokens, calls = self._pending_tokens.copy(), self._pending_calls.copy()

        async def increment_counter(transaction: Transaction, path: str, day: str) -> tuple[str, int]:
            usage = DayUsage.model_validate(await transaction.get(path) or {"day": day})
            usage.token_count += tokens[path, day]
            usage.model_call_count += calls[path, day]
            transaction.put(path, usage.model_dump())
            return path, usage.token_count

        async def increment_counters(transaction: Transaction) -> list[tuple[str, int]]:
            return await asyncio.gather(*(increment_counter(transaction, *key) for key in calls))

        self._spent_tokens_cache.update(await run_transaction(self._store, increment_counters))
        self._pending_tokens -= tokens
        self._pending_calls -= calls

    async def _warn_near_cap(self, day: str) -> None:
        budget = await self.get_installation_budget()
        if budget.is_nearly_spent and self._warned_day != day:
            self._warned_day = day
            log.warning(
                "%d of limits.installation_daily_tokens (%d) are spent. At that cap, games go on"
                " without the chat model until 00:00 UTC.",
                budget.spent,
                budget.limit,
            )

    def _get_direct_message_path(self, scope: str, day: str) -> str | None:
        channel = self._find_direct_message(scope)
        return (
            build_path(SERVERS, get_server_id(scope), "direct_usage", f"{day}:{channel}") if channel else None
        )


def _get_utc_date() -> str:
    return datetime.now(UTC).date().isoformat()
