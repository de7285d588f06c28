"""Selects the stored documents that an erasure rewrites, and redacts their marked fields."""

import json
import re
from collections.abc import AsyncIterator, Collection, Iterable

from pydantic import BaseModel

from engine.privacy.attributed_text import ERASED_TEXT
from engine.privacy.personal_fields import RedactText, redact_fields
from engine.storage.document_store import DocumentStore, Json, StoredDocument, scan_collection
from engine.storage.transaction import rewrite_documents
from engine.turns.cards import Card
from engine.turns.outbox import OUTBOX
from engine.turns.table import get_prefix_bounds


async def read_documents(store: DocumentStore, paths: Iterable[str]) -> AsyncIterator[StoredDocument]:
    """Yield the document at each of `paths` that exists."""
    for path in paths:
        if document := await store.get(path):
            yield document


async def scan_subtree(store: DocumentStore, root: str) -> AsyncIterator[StoredDocument]:
    """Yield the document at `root`, if it exists, and all of its descendants."""
    for documents in (read_documents(store, [root]), store.walk(root)):
        async for document in documents:
            yield document


async def redact_collection(
    store: DocumentStore, collection: str, model: type[BaseModel], redact: RedactText
) -> None:
    """Apply `redact` to the marked fields of each document in `collection`, a serialized `model`."""
    await rewrite_documents(
        store, scan_collection(store, collection), lambda path, data: redact_fields(model, data, redact)
    )


async def redact_outbox(store: DocumentStore, thread: str, phrases: Collection[str]) -> None:
    """Replace each of `phrases` in the unsent cards of `thread`, except inside a longer Latin word."""
    longest_first = sorted(filter(str.strip, phrases), key=len, reverse=True)
    if not longest_first:
        return
    alternatives = (r"\s+".join(map(re.escape, phrase.split())) for phrase in longest_first)
    pattern = re.compile(rf"(?<![A-Za-z])(?:{'|'.join(alternatives)})(?![A-Za-z])")

    def redact_card(encoded: str) -> str:
        card = redact_fields(Card, json.loads(encoded), lambda text, marker: pattern.sub(ERASED_TEXT, text))
        return json.dumps(card, ensure_ascii=False, separators=(",", ":"))

    def redact_cards(path: str, data: Json) -> Json:
        return data | {"cards": [redact_card(card) for card in data["cards"]]}

    after, before = get_prefix_bounds(OUTBOX, f"{thread}:")
    await rewrite_documents(store, scan_collection(store, OUTBOX, after=after, before=before), redact_cards)
