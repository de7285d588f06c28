"""Per-server settings: admins' overrides applied to the installation's defaults."""

from collections.abc import Callable
from typing import Annotated, Any

from cachetools import TTLCache
from pydantic import BaseModel, ConfigDict, Field

from engine.common.ratings import Rating
from engine.storage.document_store import DocumentStore, Json, build_path
from engine.storage.transaction import Transaction
from engine.text.normalization import CaseInsensitive, Language

SERVERS = "servers"
# The maximum time for which another process uses stale settings.
CACHE_SECONDS = 10


class ServerSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    # Empty allows every channel.
    channels: tuple[str, ...] = Field((), max_length=200)
    # None selects each user's locale.
    language: Annotated[Language | None, CaseInsensitive]
    rating: Annotated[Rating, CaseInsensitive]
    romance: bool
    # None selects the operator's default in `agents.yaml`.
    persona: str | None = None
    max_questions: int = Field(ge=1, le=10_000)
    max_hints: int = Field(ge=0, le=100)
    daily_tokens: int = Field(ge=0)
    # True if the chat model may write new puzzles when few are unplayed.
    auto_write: bool = False
    admin_role: str | None = None
    admins: tuple[str, ...] = Field((), max_length=200)
    disabled_puzzles: tuple[str, ...] = Field((), max_length=5000)


class ServerSettingsRepository:
    """Stores only overrides, so a changed default applies to every server that has not overridden it."""

    def __init__(
        self,
        store: DocumentStore,
        defaults: ServerSettings,
        max_daily_tokens: int,
        is_allowed: Callable[[str], bool],
    ) -> None:
        self._store = store
        self.is_allowed = is_allowed
        # Caps each server's `daily_tokens`: the operator pays for the model, and admins may be untrusted.
        self._max_daily_tokens = max(max_daily_tokens, defaults.daily_tokens)
        self.defaults = defaults
        self._cache: TTLCache[str, ServerSettings] = TTLCache(10_000, CACHE_SECONDS)

    async def get_settings(self, server: str) -> ServerSettings:
        settings = self._cache.get(server)
        if settings is None:
            settings = self._cache[server] = await self.read_settings(Transaction(self._store), server)
        return settings

    def get_cached_settings(self, server: str) -> ServerSettings:
        return self._cache.get(server, self.defaults)

    async def read_settings(self, transaction: Transaction, server: str) -> ServerSettings:
        overrides = await transaction.get(build_path(SERVERS, server))
        return self._apply_overrides(overrides) if overrides else self.defaults

    async def update_settings(self, transaction: Transaction, server: str, **changes: Any) -> ServerSettings:
        return self._save_overrides(
            transaction, server, (await transaction.get(build_path(SERVERS, server)) or {}) | changes
        )

    async def reset_setting(self, transaction: Transaction, server: str, name: str) -> ServerSettings:
        overrides = await transaction.get(build_path(SERVERS, server)) or {}
        return self._save_overrides(
            transaction, server, {key: value for key, value in overrides.items() if key != name}
        )

    def _apply_overrides(self, overrides: Json) -> ServerSettings:
        settings = ServerSettings.model_validate(self.defaults.model_dump() | overrides)
        return settings.model_copy(
            update={"daily_tokens": min(settings.daily_tokens, self._max_daily_tokens)}
        )

    def _save_overrides(self, transaction: Transaction, server: str, overrides: Json) -> ServerSettings:
        settings = self._apply_overrides(overrides)
        transaction.put(build_path(SERVERS, server), settings.model_dump(mode="json", include=set(overrides)))
        transaction.on_commit(lambda: self._cache.update({server: settings}))
        return settings
