"""Erases one player's name, id and text from the store, and leaves other players' games intact."""

import secrets
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from engine.common.ids import get_server_id
from engine.privacy.attributed_text import AttributedText, erase_attributed_text, iterate_attributed_texts
from engine.privacy.exposures import delete_exposures
from engine.privacy.json_traversal import map_values
from engine.privacy.redaction import redact_outbox, scan_subtree
from engine.servers.settings import SERVERS
from engine.storage.document_store import DocumentStore, Json, Write, build_path, scan_collection
from engine.storage.transaction import Transaction, rewrite_documents, run_transaction
from engine.turns.checkpointer import THREADS, read_latest_values
from engine.turns.outbox import OUTBOX
from engine.turns.player_index import PLAYERS, list_player_threads
from engine.turns.table import GAMES, OPEN_GAMES, Table, query_by_prefix
from engine.turns.turn import GameType

# Exists from the start of an erasure until its purge succeeds, so that a second run completes the purge.
_PURGE_PENDING = "meta/purge_pending"
# The key of a long-term memory's namespace, which is never redacted. It contains a server id, which has the
# same format as a player id, so an admin may pass one by mistake.
_NAMESPACE_KEY = "namespace"


async def is_purge_pending(store: DocumentStore) -> bool:
    """Whether an erasure was interrupted. The next erasure, of any user, completes its purge."""
    return await store.get(_PURGE_PENDING) is not None


class PlayerEraser:
    """Erases one player. It is idempotent, and safe to run concurrently with live games."""

    def __init__(self, store: DocumentStore, games: Mapping[str, GameType[Any]], player_id: str) -> None:
        self._store = store
        self._games = games
        self._player_id = player_id
        # One random id replaces `player_id` everywhere, so scores still sum correctly. It is not reversible.
        self._pseudonym = f"erased:{secrets.token_hex(6)}"

    async def erase_player(self, server: str | None = None) -> int:
        """Erase the player from `server`, or from all servers if None. Return the number of their threads."""
        index_entries = await list_player_threads(self._store, self._player_id, server)
        if index_entries:
            await self._store.commit([Write(_PURGE_PENDING, {})])
        for index_entry in index_entries:
            await self._erase_thread(index_entry.id)
        for server_id in (
            {server} if server else {get_server_id(index_entry.id) for index_entry in index_entries}
        ):
            await self._erase_subtree(build_path(SERVERS, server_id))
        if server is None:
            await delete_exposures(self._store, self._player_id)
        for index_entry in index_entries:
            await self._store.commit([Write(index_entry.path, None)])
        if index_entries or await is_purge_pending(self._store):
            await self._store.purge_deleted_data()
            await self._store.commit([Write(_PURGE_PENDING, None)])
        return len(index_entries)

    async def _erase_thread(self, thread: str) -> None:
        games = [
            Table.model_validate(document.data)
            for document in await query_by_prefix(self._store, GAMES, f"{thread}#")
        ]
        if await query_by_prefix(self._store, OUTBOX, f"{thread}:", limit=1):
            await redact_outbox(self._store, thread, await self._collect_phrases(games))
        await run_transaction(self._store, partial(self._erase_table, thread))
        for game in games:
            await run_transaction(self._store, partial(self._erase_game_data, game))
            await self._erase_subtree(game.get_path())
            if game_type := self._games.get(game.kind):
                await game_type.erase_derived_text(self._store, game)

    async def _collect_phrases(self, games: Sequence[Table]) -> set[str]:
        """Return the player's names and message texts in `games`, without command arguments such as "2"."""
        phrases: set[str] = set()
        for game in games:
            async for turn in scan_collection(self._store, game.get_path("turns")):
                said = turn.data["said"]
                matches = iterate_attributed_texts(
                    [turn.data["events"], said["player"] if turn.data["command"] else said]
                )
                phrases.update(match.text for match in filter(self._is_own_text, matches))
        return phrases

    async def _erase_table(self, thread: str, transaction: Transaction) -> None:
        values = await read_latest_values(transaction, thread)
        if "table" in values:
            table = Table.model_validate(values["table"])
            await self._erase_game_data(table, transaction)
            values["table"] = table.model_dump(mode="json")
        for path in (build_path(THREADS, thread), build_path(OPEN_GAMES, thread)):
            if (data := await transaction.get(path)) is not None:
                transaction.put(path, self._redact_data(data))

    async def _erase_game_data(self, table: Table, transaction: Transaction) -> None:
        if game := self._games.get(table.kind):
            await game.forget(transaction, table, self._player_id)

    async def _erase_subtree(self, root: str) -> None:
        await rewrite_documents(self._store, scan_subtree(self._store, root), self._redact_document)

    def _redact_document(self, path: str, data: Json) -> Json | None:
        """Return None, which deletes the document, if `path` is under the player's own document."""
        is_player_path = f"/{build_path(PLAYERS, self._player_id)}/" in f"/{path}/"
        return None if is_player_path else self._redact_data(data)

    def _redact_data(self, data: Json) -> Any:
        return map_values(data, self._redact_value, skipped_keys=(_NAMESPACE_KEY,))

    def _redact_value(self, value: Any) -> Any:
        if not isinstance(value, dict):
            return self._replace_id(value)
        erased = erase_attributed_text(self._is_own_text, value)
        return {self._replace_id(key): item for key, item in erased.items()}

    def _replace_id(self, value: Any) -> Any:
        return self._pseudonym if value == self._player_id else value

    def _is_own_text(self, match: AttributedText) -> bool:
        return match.player_id == self._player_id
