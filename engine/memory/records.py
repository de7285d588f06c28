"""Serialization of a campaign's memory records, and the per-process replica of them."""

import hashlib
import json
import threading
from collections.abc import Iterable
from typing import Annotated

from pydantic import BaseModel

from engine.common.field_aliases import ALIAS_CONFIG, stored_as
from engine.memory.choices import Choice
from engine.memory.dispositions import Disposition
from engine.memory.graph import MemoryGraph
from engine.memory.graph_types import Edge, Node
from engine.memory.scope import GraphScope, build_campaign_path
from engine.storage.document_store import Json, StoredDocument, build_path

MemoryRecord = Node | Edge | Disposition | Choice

# A replica that is more revisions behind than this is reloaded in full.
MAX_RECENT_WRITES = 256


class MemoryManifest(BaseModel):
    """The campaign's root document. Every write is conditional on its version and is listed in it."""

    model_config = ALIAS_CONFIG

    # Changes when replicas cannot be updated incrementally, such as after an erasure.
    epoch: str
    base_graph_digest: Annotated[str, stored_as("lore")]
    language: str
    # `revision` counts record writes. `recent_paths` are the latest, relative to the campaign's path.
    revision: int = 0
    recent_paths: Annotated[list[str], stored_as("recent")] = []
    event_count: Annotated[int, stored_as("events")] = 0


def build_record_path(world_id: str, record: MemoryRecord) -> str:
    match record:
        case Node():
            return f"{record.scope.build_path(world_id)}/{build_path('nodes', record.id)}"
        case Edge():
            # Hashed, because three concatenated ids could exceed Firestore's id length limit.
            edge_key = json.dumps([record.source, record.relation, record.target])
            return (
                f"{record.scope.build_path(world_id)}/edges/"
                f"{hashlib.sha256(edge_key.encode()).hexdigest()[:32]}"
            )
        case Disposition():
            owner_path = GraphScope.from_character(record.character_id).build_path(world_id)
            return f"{owner_path}/{build_path('dispositions', record.target_id)}"
        case Choice():
            return f"{build_campaign_path(world_id)}/{build_path('choices', record.id)}"


def serialize_record(record: MemoryRecord) -> Json:
    return record.model_dump(mode="json") if isinstance(record, BaseModel) else record.to_json()


def parse_record(document: StoredDocument) -> MemoryRecord | None:
    match document.path.split("/")[-2]:
        case "nodes":
            return Node.from_json(document.data)
        case "edges":
            return Edge.from_json(document.data)
        case "dispositions":
            return Disposition.model_validate(document.data)
        case "choices":
            return Choice.model_validate(document.data)
    return None


class MemoryReplica:
    """An in-process copy of the committed records."""

    def __init__(self, base: MemoryReplica | None = None, epoch: str = "") -> None:
        self.epoch = epoch
        self.revision = 0
        self.graph: MemoryGraph = MemoryGraph(base.graph if base else None)
        self.dispositions: dict[str, dict[str, Disposition]] = dict(base.dispositions) if base else {}
        self.choices: dict[str, Choice] = {}
        # True if the base graph was loaded while the embedding model was unavailable.
        self.is_missing_embeddings: bool = base.is_missing_embeddings if base else False
        # Recall reads from a worker thread.
        self.lock = threading.Lock()

    def apply_records(self, records: Iterable[MemoryRecord], revision: int) -> None:
        nodes, edges = [], []
        with self.lock:
            for record in records:
                match record:
                    case Node():
                        nodes.append(record)
                    case Edge():
                        edges.append(record)
                    case Disposition():
                        existing_dispositions = self.dispositions.get(record.character_id, {})
                        self.dispositions[record.character_id] = {
                            **existing_dispositions,
                            record.target_id: record,
                        }
                    case Choice():
                        self.choices[record.id] = record
            # Stores list documents by path, but every process must insert nodes in sequence order.
            self.graph.upsert_elements(sorted(nodes, key=get_sequence_number), edges)
            self.revision = revision


def get_sequence_number(node: Node) -> int:
    sequence = node.properties.get("sequence")
    return sequence if isinstance(sequence, int) else 0
