"""Opens a campaign's memory for one transaction, using replicas that are cached between turns."""

import asyncio
import secrets
from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from cachetools import LRUCache

from engine.common.errors import EchoesError
from engine.inference.passage_scorer import PassageScorer
from engine.inference.vector_index import FaultTolerantEmbedder
from engine.memory.base_graph import BaseGraph
from engine.memory.campaign_memory import CampaignMemory
from engine.memory.records import MemoryManifest, MemoryReplica, parse_record
from engine.memory.scope import build_campaign_path
from engine.models import Embedder, Reranker
from engine.storage.document_store import DocumentStore
from engine.storage.transaction import Transaction

# Embedding all of a large world would delay its first game. Other nodes are retrieved by lexical search and
# through edges.
MAX_EMBEDDED_BASE_NODES = 200
# The cache cost of an empty replica, in nodes.
_REPLICA_OVERHEAD_NODES = 200


class MemoryRepository:
    """One instance per process. It caches replicas of about `max_nodes` nodes in total, with LRU eviction."""

    def __init__(
        self,
        store: DocumentStore,
        embedder: Embedder | None,
        max_nodes: int = 200_000,
        reranker: Reranker | None = None,
    ) -> None:
        self.store = store
        self._embedder = FaultTolerantEmbedder(embedder)
        self._passage_scorer = PassageScorer(None, reranker)
        self._replicas: LRUCache[tuple[str, str], tuple[MemoryReplica, int]] = LRUCache(
            max_nodes, getsizeof=lambda cache_entry: min(cache_entry[1] + _REPLICA_OVERHEAD_NODES, max_nodes)
        )
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()
        self._open_memories: WeakValueDictionary[tuple[int, str], CampaignMemory] = WeakValueDictionary()

    async def create_memory(
        self, transaction: Transaction, world_id: str, base_graph: BaseGraph
    ) -> CampaignMemory:
        """Create a campaign's memory. Adds one or two writes to `transaction`, whatever the world's size."""
        if await transaction.get(build_campaign_path(world_id)):
            raise EchoesError(f"There is already a campaign called {world_id!r}.")
        await base_graph.write_to_store(transaction)
        manifest = MemoryManifest(
            epoch=secrets.token_hex(8), base_graph_digest=base_graph.digest, language=base_graph.language
        )
        transaction.put(build_campaign_path(world_id), manifest.model_dump())
        replica = MemoryReplica(await self._load_base_replica(base_graph.digest, base_graph), manifest.epoch)
        return self._attach_to_transaction(transaction, world_id, manifest, replica)

    async def open_memory(self, transaction: Transaction, world_id: str) -> CampaignMemory:
        """Open a campaign's memory with one read, plus one per record written by other processes since."""
        if memory := self._open_memories.get((id(transaction), world_id)):
            return memory
        data = await transaction.get(build_campaign_path(world_id)) if world_id else None
        if data is None:
            raise EchoesError(f"There is no campaign called {world_id!r}.")
        manifest = MemoryManifest.model_validate(data)
        async with self._locks.setdefault(("campaign", world_id), asyncio.Lock()):
            replica = await self._sync_replica(world_id, manifest)
            self._cache_replica(world_id, replica)
        return self._open_memories.get((id(transaction), world_id)) or self._attach_to_transaction(
            transaction, world_id, manifest, replica
        )

    def evict_on_commit(self, transaction: Transaction, world_id: str) -> None:
        """Evict an ended campaign's replica when `transaction` commits. It can still be reopened."""
        transaction.on_commit(lambda: self._replicas.pop(("campaign", world_id), None))

    def _attach_to_transaction(
        self, transaction: Transaction, world_id: str, manifest: MemoryManifest, replica: MemoryReplica
    ) -> CampaignMemory:
        memory = CampaignMemory(
            transaction, world_id, manifest, replica, self._embedder, self._passage_scorer
        )
        transaction.on_commit(memory.update_replica)
        transaction.on_commit(partial(self._cache_replica, world_id, replica))
        self._open_memories[id(transaction), world_id] = memory
        return memory

    def _cache_replica(self, world_id: str, replica: MemoryReplica) -> None:
        self._replicas["campaign", world_id] = (replica, replica.graph.size_in_nodes)

    def _get_cached_replica(self, key: tuple[str, str]) -> MemoryReplica | None:
        """Return the cached replica, or None if it is absent or its missing embeddings can now be built."""
        replica, _ = self._replicas.get(key, (None, 0))
        return None if replica and replica.is_missing_embeddings and self._embedder.is_ready else replica

    async def _sync_replica(self, world_id: str, manifest: MemoryManifest) -> MemoryReplica:
        root_path = build_campaign_path(world_id)
        replica = self._get_cached_replica(("campaign", world_id))
        if (
            replica
            and replica.revision > manifest.revision
            and (latest_manifest := await self.store.get(root_path))
        ):
            # Either this process has just committed a turn, or the store was restored from a backup.
            manifest = MemoryManifest.model_validate(latest_manifest.data)
        if (
            replica
            and replica.epoch == manifest.epoch
            and 0 <= manifest.revision - replica.revision <= len(manifest.recent_paths)
        ):
            missed_paths = dict.fromkeys(
                manifest.recent_paths[len(manifest.recent_paths) - manifest.revision + replica.revision :]
            )
            documents = await asyncio.gather(
                *(self.store.get(f"{root_path}/{path}") for path in missed_paths)
            )
            if replica.revision < manifest.revision:
                replica.apply_records(
                    filter(None, map(parse_record, filter(None, documents))), manifest.revision
                )
            return replica
        stored_documents = [document async for document in self.store.walk(root_path)]
        replica = MemoryReplica(await self._load_base_replica(manifest.base_graph_digest), manifest.epoch)
        await asyncio.to_thread(
            replica.apply_records, filter(None, map(parse_record, stored_documents)), manifest.revision
        )
        return replica

    async def _load_base_replica(self, digest: str, base_graph: BaseGraph | None = None) -> MemoryReplica:
        key = ("base_graph", digest)
        async with self._locks.setdefault(key, asyncio.Lock()):
            if base_replica := self._get_cached_replica(key):
                return base_replica
            base_graph = base_graph or await BaseGraph.load_from_store(self.store, digest)
            nodes = sorted(base_graph.nodes, key=lambda node: -node.importance)
            embeddings = await self._embedder.embed_and_pack_texts(
                [node.text for node in nodes[:MAX_EMBEDDED_BASE_NODES]], base_graph.language
            )
            nodes[: len(embeddings)] = [
                replace(node, embedding=embedding) for node, embedding in zip(nodes, embeddings, strict=False)
            ]
            # A node propagates along only its last `fan_out` edges, so the highest weights go last.
            edges = sorted(base_graph.edges, key=lambda edge: edge.weight)
            base_replica = MemoryReplica()
            base_replica.is_missing_embeddings = not all(embeddings)
            await asyncio.to_thread(base_replica.apply_records, [*nodes, *edges, *base_graph.dispositions], 0)
            self._replicas[key] = (base_replica, base_replica.graph.size_in_nodes)
            return base_replica
