"""Transaction-scoped API for a campaign's events, recall, dispositions and choices."""

import asyncio
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from itertools import islice

from engine.common.errors import EchoesError
from engine.inference.passage_scorer import PassageScorer
from engine.inference.vector_index import FaultTolerantEmbedder
from engine.memory.causal_recall import CAUSE_SPREADING, EFFECT_SPREADING, activate_causal_memories
from engine.memory.choices import Choice, Consequence
from engine.memory.dispositions import DispositionChange, DispositionUpdate
from engine.memory.events import (
    MAX_TEXT_LENGTH,
    Memory,
    MemoryEvent,
    MemoryScene,
    build_narrative_node,
    build_personal_node,
)
from engine.memory.graph_types import (
    Edge,
    Node,
    get_default_importance,
    resolve_edge_weight,
)
from engine.memory.query_parser import parse_query
from engine.memory.recall import EVENT_NODE_TYPES, RecallQuery, retrieve_memories
from engine.memory.records import MemoryManifest, MemoryReplica, get_sequence_number
from engine.memory.reranking import apply_relevance, build_passage
from engine.memory.scope import CAMP_ID, WORLD_SCOPE, GraphScope
from engine.memory.staging import StagedMemory
from engine.models import Vectors
from engine.storage.document_store import Json
from engine.storage.transaction import Transaction
from engine.text.normalization import truncate_text

MAX_REASON_LENGTH = 300
# The properties of a personal node that repeat or refer to what was said.
_CONTENT_PROPERTIES = ("words", "reply", "note", "quoted_ids", "addressee_id", "answer_id", "answer_event_id")


class CampaignMemory(StagedMemory):
    """The `recall_` methods read only committed turns, not the records staged in this transaction."""

    def __init__(
        self,
        transaction: Transaction,
        world_id: str,
        manifest: MemoryManifest,
        replica: MemoryReplica,
        embedder: FaultTolerantEmbedder,
        passage_scorer: PassageScorer,
    ) -> None:
        super().__init__(transaction, world_id, manifest, replica, embedder)
        self._passage_scorer = passage_scorer
        self._latest_memories: dict[str, Node] = {}
        self._query_vectors: dict[str, Vectors | None] = {}

    def has_knowledge_of(self, character_id: str, event_id: str) -> bool:
        event = self.get_node(event_id)
        is_common_knowledge = (
            event is not None and not event.is_private and event.scope.character_id in (None, character_id)
        )
        return is_common_knowledge or self.get_personal_node(character_id, event_id) is not None

    def recall_causes(self, character_id: str, event_id: str) -> list[Memory]:
        """Return the causes of `event_id` that `character_id` knows and their transcripts, nearest first."""
        return activate_causal_memories(self.graph, character_id, event_id, CAUSE_SPREADING)

    def recall_effects(self, character_id: str, event_id: str) -> list[Memory]:
        """Return the effects of `event_id` that `character_id` knows, nearest first."""
        return activate_causal_memories(self.graph, character_id, event_id, EFFECT_SPREADING)

    def recall_attitude_causes(self, character_id: str, target_id: str) -> list[Memory]:
        """Return the causes of the disposition towards `target_id`. Recent and large changes are first."""
        edges = self.get_disposition(character_id, target_id).build_cause_edges()
        return activate_causal_memories(self.graph, character_id, character_id, CAUSE_SPREADING, edges)

    async def add_character(self, character_id: str, name: str, description: str = "") -> None:
        """Add a node for a player character or a promoted passer-by. Erasure keeps `character_id`."""
        properties = {"tier": "main", "description": description}
        await self.put_node(
            Node(character_id, "character", name, get_default_importance("character", properties), properties)
        )

    async def put_node(self, node: Node) -> None:
        """Add or replace `node`, and create a personal node for each id in its `witnesses` property."""
        node = await self._embed_node(node)
        self.stage_record(node)
        if not node.scope.character_id:
            for witness_id in node.get_list_property("witnesses"):
                if not self.get_personal_node(witness_id, node.id):
                    self._stage_personal_node(node, witness_id, {})

    def add_edge(
        self,
        source: str,
        relation: str,
        target: str,
        scope: GraphScope = WORLD_SCOPE,
        weight: float | None = None,
        properties: Json | None = None,
    ) -> Edge:
        for endpoint_id in (source, target):
            if self.get_node(endpoint_id, scope) is None:
                raise EchoesError(
                    f"There is no node {endpoint_id!r} in this campaign. Add it before its edges."
                )
        properties = {"created_by": "game_event", **(properties or {})}
        edge = Edge(source, relation, target, resolve_edge_weight(relation, weight), properties, scope)
        self.stage_record(edge)
        return edge

    async def record_event(self, event: MemoryEvent) -> str:
        """Stage the narrative node and each witness's personal node, and return the event id."""
        if event.id and self.get_node(event.id):
            raise EchoesError(f"This campaign already has a node with the id {event.id!r}.")
        sequence = self._allocate_sequence_number()
        node = await self._embed_node(build_narrative_node(event, event.id or f"event:{sequence}", sequence))
        links = (
            link
            for link in node.links
            if self.get_node(link.source if link.target == node.id else link.target)
        )
        node = replace(node, links=tuple(links))
        self.stage_record(node)
        for witness_id in event.witnesses:
            note = event.notes.get(witness_id)
            self._stage_personal_node(
                node, witness_id, {"note": truncate_text(note, MAX_TEXT_LENGTH)} if note else {}
            )
        return node.id

    async def replace_reply(self, event_id: str, reply: str) -> None:
        """Replace the reply in `event_id` and its personal nodes, unless the reply has been erased."""
        event = self.get_node(event_id)
        if event is None or "reply" not in event.properties:
            return
        changes = {"reply": truncate_text(reply, MAX_TEXT_LENGTH)}
        event = await self._embed_node(replace(event, properties=event.properties | changes))
        self.stage_record(event)
        for witness_id in event.get_list_property("witnesses"):
            if (node := self.get_personal_node(witness_id, event_id)) and not node.is_edited:
                self.stage_record(
                    replace(node, properties=node.properties | changes, embedding=event.embedding)
                )

    async def edit_personal_node(self, node: Node, text: str) -> None:
        """Replace the content of the personal `node` with `text`, or with a tombstone if `text` is empty.

        The event and the other witnesses' nodes are unchanged.
        """
        properties = {
            name: value for name, value in node.properties.items() if name not in _CONTENT_PROPERTIES
        }
        properties |= {"is_edited": True, "is_forgotten": not text}
        node_type = node.type if node.type in EVENT_NODE_TYPES else "event"
        importance = max(node.importance, get_default_importance(node_type, {})) if text else 0.0
        await self.put_node(
            replace(node, type=node_type, name=text, importance=importance, properties=properties)
        )

    def iter_recent_nodes(self, character_id: str, limit: int | None) -> Iterator[Node]:
        """Yield at most `limit` personal nodes of `character_id`, newest first."""
        nodes = islice(self._iter_personal_nodes(character_id), limit)
        yield from sorted(nodes, key=get_sequence_number, reverse=True)

    def share_event(self, teller_id: str, listener_ids: Sequence[str], event_id: str) -> list[str]:
        """Share `event_id` with `listener_ids` if `teller_id` knows it.

        Returns the ids of the listeners that had no personal node for the event.
        """
        event = self.get_node(event_id)
        if event is None or not self.has_knowledge_of(teller_id, event_id):
            return []
        informed_ids = [
            candidate_id
            for candidate_id in dict.fromkeys(listener_ids)
            if candidate_id != teller_id and not self.get_personal_node(candidate_id, event_id)
        ]
        for listener_id in informed_ids:
            self._stage_personal_node(
                event, listener_id, {"told_by": teller_id, "sequence": self._allocate_sequence_number()}
            )
        return informed_ids

    async def recall_memories(
        self, character_id: str, scene: MemoryScene, query: RecallQuery | str = ""
    ) -> list[Memory]:
        """Return the memories of `character_id` that `scene` and `query` activate, highest score first."""
        query = RecallQuery(query) if isinstance(query, str) else query
        parsed_query = parse_query(self.graph, character_id, query.text[:MAX_TEXT_LENGTH])
        if parsed_query.embedding_text and parsed_query.embedding_text not in self._query_vectors:
            vectors = await self._embedder.embed_texts([parsed_query.embedding_text], self._manifest.language)
            self._query_vectors[parsed_query.embedding_text] = vectors[0] if vectors else None
        vector, dispositions = (
            self._query_vectors.get(parsed_query.embedding_text),
            self.list_dispositions(character_id),
        )

        candidate_query = replace(query, limit=max(query.limit, query.rerank_count))

        def run_recall() -> tuple[list[Memory], list[str]]:
            with self._replica.lock:
                memories = retrieve_memories(
                    self.graph, character_id, scene, candidate_query, parsed_query, vector, dispositions
                )
                reranked_memories = memories if query.rerank_count and query.text.strip() else []
                return memories, [
                    build_passage(self.graph, character_id, memory) for memory in reranked_memories
                ]

        memories, passages = await asyncio.to_thread(run_recall)
        logits = await self._passage_scorer.score_relevance(
            query.text[:MAX_TEXT_LENGTH], passages, self._manifest.language
        )
        return (apply_relevance(memories, logits) if logits else memories)[: query.limit]

    def list_recent_memories(
        self, character_ids: Collection[str], limit: int, min_importance: float = 0.0
    ) -> list[Memory]:
        """Return the last `limit` events known to any of `character_ids`, oldest first, without notes."""
        nodes = [
            node
            for character_id in character_ids
            for node in islice(
                (
                    memory_node
                    for memory_node in self._iter_personal_nodes(character_id)
                    if memory_node.importance >= min_importance
                ),
                limit,
            )
        ]
        nodes_by_event_id = {node.event_id: node for node in sorted(nodes, key=get_sequence_number)}
        return [replace(Memory.from_node(node), note="") for node in nodes_by_event_id.values()][-limit:]

    def adjust_disposition(
        self, character_id: str, target_id: str, change: DispositionChange, idempotency_key: str | None = None
    ) -> DispositionUpdate:
        """Apply `change` to the disposition. A repeated `idempotency_key` makes this a no-op."""
        before = self.get_disposition(character_id, target_id)
        change = change.model_copy(update={"reason": truncate_text(change.reason, MAX_REASON_LENGTH)})
        after = before.apply_change(change, idempotency_key, datetime.now(UTC).isoformat(timespec="seconds"))
        if after is not before:
            self.stage_record(after)
        return DispositionUpdate(before=before, after=after)

    async def record_choice(
        self, choice_id: str, event: MemoryEvent, consequences: Sequence[Consequence]
    ) -> Choice:
        if choice_id in self._staged_choices or choice_id in self._replica.choices:
            raise EchoesError(f"The choice {choice_id!r} has already been made.")
        if len({consequence.id for consequence in consequences}) < len(consequences):
            raise EchoesError(f"Two consequences of the choice {choice_id!r} have the same id.")
        event_id = await self.record_event(replace(event, kind="choice"))
        choice = Choice(
            id=choice_id,
            description=truncate_text(event.text, MAX_TEXT_LENGTH),
            chapter_id=event.scene.chapter_id,
            day=event.scene.day,
            event_id=event_id,
            sequence=self._manifest.event_count,
            consequences=tuple(consequences),
        )
        self.stage_record(choice)
        return choice

    def list_unresolved_consequences(self) -> list[tuple[Choice, Consequence]]:
        return [
            (choice, consequence)
            for choice in self.list_choices()
            for consequence in choice.consequences
            if not consequence.resolved
        ]

    def list_due_consequences(
        self, scene: MemoryScene, earlier_chapters: Collection[str] = ()
    ) -> list[tuple[Choice, Consequence]]:
        chapter_ids = [*earlier_chapters, scene.chapter_id or ""]
        place_ids = [scene.area_id, scene.location_id, CAMP_ID if scene.at_camp else None]
        return [
            (choice, consequence)
            for choice, consequence in self.list_unresolved_consequences()
            if consequence.is_due(scene.day, chapter_ids, place_ids)
        ]

    async def resolve_consequence(self, choice_id: str, consequence_id: str, event: MemoryEvent) -> str:
        """Record `event` as caused by the choice, mark the consequence resolved, and return the event id."""
        for choice, consequence in self.list_unresolved_consequences():
            if (choice.id, consequence.id) == (choice_id, consequence_id):
                self.stage_record(choice.mark_resolved(consequence_id))
                return await self.record_event(replace(event, caused_by=[*event.caused_by, choice.event_id]))
        raise EchoesError(f"The choice {choice_id!r} has no unresolved consequence {consequence_id!r}.")

    def _stage_personal_node(self, event: Node, character_id: str, extra_properties: Json) -> None:
        endpoint_ids = {endpoint_id for link in event.links for endpoint_id in (link.source, link.target)}
        personal_node_ids = {
            endpoint_id: personal_node.id
            for endpoint_id in endpoint_ids
            if (personal_node := self.get_personal_node(character_id, endpoint_id))
        }
        previous_node = self._latest_memories.get(character_id) or next(
            self._iter_personal_nodes(character_id), None
        )
        # Consecutive personal nodes are linked only if their time and location properties are equal.
        scene_properties = ("day", "area_id", "location_id", "at_camp")
        is_same_scene = previous_node and all(
            previous_node.properties.get(name) == event.properties.get(name) for name in scene_properties
        )
        node = build_personal_node(
            event, character_id, personal_node_ids, previous_node if is_same_scene else None, extra_properties
        )
        self._latest_memories[character_id] = node
        self.stage_record(node)
