"""The MCP tools. They can read all hidden campaign data, so they are for the operator only."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import asdict, replace
from typing import Annotated

from pydantic import AfterValidator, Field

from engine.common.errors import EchoesError
from engine.memory.base_graph import BaseGraph
from engine.memory.campaign_memory import CampaignMemory
from engine.memory.choices import Consequence
from engine.memory.dispositions import PARTY_NODE_ID, Disposition, DispositionChange
from engine.memory.events import MAX_TEXT_LENGTH, MemoryEvent, MemoryScene
from engine.memory.graph import IndexName
from engine.memory.graph_types import Node
from engine.memory.queries import Subgraph, query_local_subgraph, query_scope_subgraph
from engine.memory.recall import RecallQuery
from engine.memory.repository import MemoryRepository
from engine.memory.reranking import RERANK_COUNT
from engine.memory.scope import CAMPAIGN_COLLECTION, GraphScope, ScopeType, build_campaign_path
from engine.storage.document_store import Json
from engine.storage.transaction import Transaction, run_transaction

MAX_PROPERTIES_LENGTH = 20_000
MAX_LIST_LENGTH = 50


def _validate_properties(properties: Json) -> Json:
    if len(json.dumps(properties, ensure_ascii=False, allow_nan=False)) > MAX_PROPERTIES_LENGTH:
        raise ValueError(f"properties are limited to {MAX_PROPERTIES_LENGTH:,} characters of JSON")
    witnesses = properties.get("witnesses")
    if isinstance(witnesses, list) and len(witnesses) > MAX_LIST_LENGTH:
        raise ValueError(f"a node is limited to {MAX_LIST_LENGTH} witnesses")
    return properties


Id = Annotated[str, Field(min_length=1, max_length=120)]
Ids = Annotated[tuple[Id, ...], Field(max_length=MAX_LIST_LENGTH)]
Text = Annotated[str, Field(max_length=MAX_TEXT_LENGTH)]
Fraction = Annotated[float, Field(ge=0, le=1)]
Limit = Annotated[int, Field(ge=1, le=500)]
Properties = Annotated[Json, AfterValidator(_validate_properties)]


class MemoryTools:
    def __init__(self, memory_repository: MemoryRepository) -> None:
        self._memory_repository = memory_repository
        self._store = memory_repository.store

    async def recall_memory(
        self,
        world_id: Id,
        character_id: Id,
        query: Text = "",
        seed_nodes: Ids = (),
        chapter_id: Id | None = None,
        area_id: Id | None = None,
        location_id: Id | None = None,
        include_narrative: bool = True,
        include_camp: bool = True,
        limit: Limit = 10,
    ) -> Json:
        """What a character recalls on hearing `query` or thinking of `seed_nodes`, strongest first.

        Private events that the character neither saw nor was told of are never returned.
        """
        memory = await self._open_memory(world_id)
        seed_ids = list(seed_nodes)
        if not seed_ids and not query.strip():
            # With no `query` or `seed_nodes`, seed with the character and its most recent events.
            seed_ids = [
                character_id,
                *(item.id for item in memory.list_recent_memories([character_id], limit)),
            ]
        recall_query = RecallQuery(
            query,
            seed_ids,
            limit,
            include_narrative=include_narrative,
            include_camp=include_camp,
            rerank_count=RERANK_COUNT,
        )
        recalled = await memory.recall_memories(
            character_id, MemoryScene(chapter_id, area_id, location_id), recall_query
        )
        return {"memories": [asdict(item) for item in recalled]}

    async def query_scoped_graph(
        self,
        world_id: Id,
        scope_type: ScopeType,
        chapter_id: Id | None = None,
        area_id: Id | None = None,
        location_id: Id | None = None,
        character_id: Id | None = None,
        node_type: Id | None = None,
        day: int | None = None,
        participant: Id | None = None,
        limit: Limit = 100,
    ) -> Json:
        """One scope's nodes, latest first, and the scope's edges incident to them."""
        scope = GraphScope(scope_type, chapter_id, area_id, location_id, character_id)
        filters: dict[IndexName, object] = {"type": node_type, "day": day, "participant": participant}
        active_filters = {index: str(value) for index, value in filters.items() if value is not None}
        return _serialize_subgraph(
            query_scope_subgraph((await self._open_memory(world_id)).graph, scope, active_filters, limit)
        )

    async def query_local_subgraph(
        self, world_id: Id, node_id: Id, depth: Annotated[int, Field(ge=0, le=5)] = 1, limit: Limit = 100
    ) -> Json:
        """The nodes within `depth` edges of a node, across all scopes, and the edges among them."""
        return _serialize_subgraph(
            query_local_subgraph((await self._open_memory(world_id)).graph, node_id, depth, limit)
        )

    async def upsert_scoped_node(
        self,
        world_id: Id,
        scope_type: ScopeType,
        node_id: Id,
        node_type: Id | None = None,
        name: Text | None = None,
        importance: Fraction | None = None,
        properties: Properties | None = None,
        chapter_id: Id | None = None,
        area_id: Id | None = None,
        location_id: Id | None = None,
        character_id: Id | None = None,
    ) -> Json:
        """Add a node, or change the given fields of one.

        `properties` may hold `description`, `aliases`, `day` and `participants`. With `witnesses`, a list
        of character ids, only they know of it. Without, it is common knowledge in its scope.
        """
        scope = GraphScope(scope_type, chapter_id, area_id, location_id, character_id)

        async def upsert_node(memory: CampaignMemory) -> Json:
            node = memory.get_node(node_id, scope)
            if node is None or node.scope != scope:
                node = Node.create_default(node_id, node_type or "knowledge", scope, properties or {})
            node = replace(
                node,
                type=node_type or node.type,
                name=name or node.name,
                importance=node.importance if importance is None else importance,
                properties=node.properties | (properties or {}),
            )
            await memory.put_node(node)
            return _serialize_node(node)

        return await self._update_memory(world_id, upsert_node)

    async def upsert_scoped_edge(
        self,
        world_id: Id,
        scope_type: ScopeType,
        source: Id,
        relation: Id,
        target: Id,
        weight: Fraction | None = None,
        properties: Properties | None = None,
        chapter_id: Id | None = None,
        area_id: Id | None = None,
        location_id: Id | None = None,
        character_id: Id | None = None,
    ) -> Json:
        """Add or replace the edge between two nodes that exist. `weight` defaults to the relation's own."""
        scope = GraphScope(scope_type, chapter_id, area_id, location_id, character_id)

        async def upsert_edge(memory: CampaignMemory) -> Json:
            return memory.add_edge(source, relation, target, scope, weight, properties).to_json()

        return await self._update_memory(world_id, upsert_edge)

    async def get_disposition(self, world_id: Id, character_id: Id, target_id: Id) -> Json:
        """A character's approval, trust, fear and romance towards another, with stage and history.

        In a campaign, the target is a hero such as "hero-1", or "the-party" for the mean over the heroes.
        """
        return _serialize_disposition(
            (await self._open_memory(world_id)).get_disposition(character_id, target_id)
        )

    async def update_disposition(
        self,
        world_id: Id,
        character_id: Id,
        target_id: Id,
        reason: Text,
        approval: int = 0,
        trust: int = 0,
        fear: int = 0,
        romance: int = 0,
        day: int = 0,
        event_id: Id | None = None,
    ) -> Json:
        """Add these amounts to a disposition. Players may see `reason`, unless `event_id` is a secret.

        In a campaign, the target "the-party" changes the disposition towards each hero.
        """
        deltas = {"approval": approval, "trust": trust, "fear": fear, "romance": romance}
        change = DispositionChange(**deltas, reason=reason, day=day, event_id=event_id)

        async def apply_change(memory: CampaignMemory) -> Json:
            hero_ids = memory.party_hero_ids if target_id == PARTY_NODE_ID else []
            for changed_id in hero_ids or [target_id]:
                memory.adjust_disposition(character_id, changed_id, change)
            return _serialize_disposition(memory.get_disposition(character_id, target_id))

        return await self._update_memory(world_id, apply_change)

    async def record_choice(
        self,
        world_id: Id,
        choice_id: Id,
        description: Text,
        consequences: Annotated[tuple[Consequence | Text, ...], Field(max_length=MAX_LIST_LENGTH)] = (),
        witnesses: Ids = (),
        chapter_id: Id | None = None,
        area_id: Id | None = None,
        location_id: Id | None = None,
        day: int = 0,
    ) -> Json:
        """Record a choice, which its witnesses remember. A consequence given as text is due at once."""
        event = MemoryEvent(description, MemoryScene(chapter_id, area_id, location_id, day, witnesses))
        pending_consequences = [
            Consequence(id=str(number), description=consequence)
            if isinstance(consequence, str)
            else consequence
            for number, consequence in enumerate(consequences, 1)
        ]

        async def write_choice(memory: CampaignMemory) -> Json:
            return (await memory.record_choice(choice_id, event, pending_consequences)).model_dump(
                mode="json"
            )

        return await self._update_memory(world_id, write_choice)

    async def get_unresolved_consequences(self, world_id: Id, chapter_id: Id | None = None) -> Json:
        """The unresolved consequences of all choices or of those made in one chapter."""
        pending_consequences = [
            {"choice_id": choice.id, "choice": choice.description, **consequence.model_dump()}
            for choice, consequence in (await self._open_memory(world_id)).list_unresolved_consequences()
            if chapter_id in (None, choice.chapter_id)
        ]
        return {"consequences": pending_consequences}

    async def _open_memory(self, world_id: str) -> CampaignMemory:
        transaction = Transaction(self._store)
        if await transaction.get(build_campaign_path(world_id)) is None:
            campaign_ids = ", ".join(
                document.id for document in await self._store.query(CAMPAIGN_COLLECTION, limit=20)
            )
            raise EchoesError(
                f"There is no campaign called {world_id!r}. These exist: {campaign_ids or 'none'}."
            )
        return await self._memory_repository.open_memory(transaction, world_id)

    async def _update_memory(
        self, world_id: str, apply_update: Callable[[CampaignMemory], Awaitable[Json]]
    ) -> Json:
        async def run_attempt(transaction: Transaction) -> Json:
            if await transaction.get(build_campaign_path(world_id)):
                return await apply_update(await self._memory_repository.open_memory(transaction, world_id))
            return await apply_update(
                await self._memory_repository.create_memory(transaction, world_id, BaseGraph())
            )

        return await run_transaction(self._store, run_attempt)


def _serialize_node(node: Node) -> Json:
    return {name: value for name, value in node.to_json().items() if name not in ("links", "embedding")}


def _serialize_subgraph(subgraph: Subgraph) -> Json:
    edges = [edge.to_json() for edge in subgraph.edges]
    return {
        "nodes": list(map(_serialize_node, subgraph.nodes)),
        "edges": edges,
        "truncated": subgraph.truncated,
    }


def _serialize_disposition(disposition: Disposition) -> Json:
    data = disposition.model_dump(mode="json", exclude={"idempotency_keys"})
    history = [{"delta": change["approval"], **change} for change in data["history"]]
    return data | {"stage": disposition.stage.name.lower(), "history": history}
