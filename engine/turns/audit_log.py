"""The audit log of admin actions in each server."""

import time
from typing import Annotated, Any

from pydantic import BaseModel

from engine.common.field_aliases import ALIAS_CONFIG, stored_as
from engine.servers.settings import SERVERS
from engine.storage.document_store import DocumentReader, build_path
from engine.storage.transaction import Transaction
from engine.turns.message import Message, Player


class AuditEntry(BaseModel):
    model_config = ALIAS_CONFIG

    timestamp: Annotated[float, stored_as("at")]
    admin: Player
    action: str
    # Store each player id as a separate value, not inside a string, so that erasure can match it.
    detail: Any


def record_audit_entry(transaction: Transaction, message: Message, action: str, detail: Any) -> None:
    entry = AuditEntry(timestamp=time.time(), admin=message.sender, action=action, detail=detail)
    transaction.put(
        build_path(SERVERS, message.server, "audit", f"{time.time_ns()}-{message.id}"), entry.model_dump()
    )


async def read_latest_audit_entries(reader: DocumentReader, server: str, limit: int) -> list[AuditEntry]:
    """Return up to `limit` entries of `server`, newest first."""
    documents = await reader.query(build_path(SERVERS, server, "audit"), limit=limit, descending=True)
    return [AuditEntry.model_validate(document.data) for document in documents]
