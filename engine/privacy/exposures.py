"""Records which solutions each player has been shown, across all servers of the installation.

A record is an empty document whose path holds only hashes. It contains no name, player id or text,
so it can outlive `/soup forget` and one server's erasure of the player.
"""

import asyncio
import hashlib
from collections.abc import Iterable

from engine.storage.document_store import DocumentStore, Write, build_path, iterate_batches, scan_collection
from engine.storage.transaction import Transaction
from engine.text.normalization import normalize_for_matching

EXPOSURES = "exposures"


def get_exposure_path(player_id: str, solution: str) -> str:
    """Keyed by the text of `solution`, so that a copy of a puzzle under another id shares the record."""
    return (
        f"{_get_collection_path(player_id)}/{_hash_text(f'{player_id} {normalize_for_matching(solution)}')}"
    )


def record_exposure(transaction: Transaction, player_ids: Iterable[str], solution: str) -> None:
    for player_id in player_ids:
        transaction.put(get_exposure_path(player_id, solution), {})


async def is_exposed(transaction: Transaction, player_id: str, *solutions: str) -> bool:
    """Return True if `player_id` has been shown any of `solutions`."""
    paths = (get_exposure_path(player_id, solution) for solution in solutions)
    return any(record is not None for record in await asyncio.gather(*map(transaction.get, paths)))


async def delete_exposures(store: DocumentStore, player_id: str) -> None:
    async for documents in iterate_batches(scan_collection(store, _get_collection_path(player_id))):
        await store.commit([Write(document.path, None) for document in documents])


def _get_collection_path(player_id: str) -> str:
    return build_path(EXPOSURES, _hash_text(player_id), "solutions")


def _hash_text(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]
