"""Erases one character's name and speech from a campaign's memory, and keeps their actions."""

import asyncio
from collections.abc import Sequence
from functools import partial

from engine.memory.graph_types import Edge, Node
from engine.memory.records import MemoryRecord, parse_record
from engine.memory.repository import MemoryRepository
from engine.memory.scope import build_campaign_path
from engine.privacy.personal_fields import RedactText, redact_fields
from engine.storage.document_store import StoredDocument
from engine.storage.transaction import Transaction, run_transaction

_BATCH_SIZE = 200


async def erase_character(
    repository: MemoryRepository, world_id: str, character_id: str, redact: RedactText
) -> None:
    """Redact the records in separate transactions, because a long campaign exceeds one commit.

    Records are written through `CampaignMemory`, which updates the manifest that replicas synchronize on.
    The character's own node is redacted last, so a rerun after an interruption completes the erasure.
    """
    redact_record = partial(_redact_record, character_id, redact)

    async def erase_batch(paths: Sequence[str], transaction: Transaction) -> None:
        memory = await repository.open_memory(transaction, world_id)
        # Re-read under the manifest's version, so that a concurrent turn is not overwritten.
        for document in await asyncio.gather(*map(repository.store.get, paths)):
            if document and (record := redact_record(document)):
                memory.stage_record(record)

    async def invalidate_replicas(transaction: Transaction) -> None:
        memory = await repository.open_memory(transaction, world_id)
        memory.invalidate_replicas()

    affected_documents = [
        (isinstance(record, Node) and record.id == character_id, document.path)
        async for document in repository.store.walk(build_campaign_path(world_id))
        if (record := redact_record(document))
    ]
    paths = [path for _, path in sorted(affected_documents)]
    for start in range(0, len(paths), _BATCH_SIZE):
        await run_transaction(repository.store, partial(erase_batch, paths[start : start + _BATCH_SIZE]))
    await run_transaction(repository.store, invalidate_replicas)


def _redact_record(character_id: str, redact: RedactText, document: StoredDocument) -> MemoryRecord | None:
    """Return the redacted record, or None if `document` is not a record or needs no change."""
    if not (record := parse_record(document)):
        return None
    data = redact_fields(type(record), document.data, redact)
    if isinstance(record, Node):
        if record.get_text_property("actor") == character_id:
            data["properties"]["words"] = ""
        if character_id in (record.get_text_property("actor"), *record.get_list_property("quoted_ids")):
            data["properties"].pop("reply", None)
        if record.id == character_id:
            data["properties"]["description"] = ""
        if data != document.data:
            # An embedding can be inverted to approximate its text, so clear it. It is backfilled later.
            data["embedding"] = ""
    if data == document.data:
        return None
    return record.from_json(data) if isinstance(record, Node | Edge) else record.model_validate(data)
