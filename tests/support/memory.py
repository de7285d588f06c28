"""A small world's memory, and a simulated process that reads and writes it."""

from collections import Counter

from engine.memory.base_graph import BaseGraph
from engine.memory.graph_types import Edge, Node
from engine.memory.repository import MemoryRepository
from engine.storage.transaction import Transaction, run_transaction

CHARACTER_IDS = ("ann", "bram", "cora", "dov")


class CountingStore:
    """Counts documents as Firestore bills them."""

    def __init__(self, store):
        self._store = store
        self.counts = Counter()

    async def get(self, path):
        self.counts["reads"] += 1
        return await self._store.get(path)

    async def query(self, collection, **options):
        documents = await self._store.query(collection, **options)
        self.counts["reads"] += max(len(documents), 1)
        return documents

    async def walk(self, root=""):
        async for document in self._store.walk(root):
            self.counts["reads"] += 1
            yield document

    async def commit(self, writes):
        self.counts["writes"] += len(writes)
        return await self._store.commit(writes)


class SimulatedProcess:
    """A simulated bot process, with a separate cache over the shared store."""

    def __init__(self, store, embedder=None, **options):
        self.store = store
        self.repository = MemoryRepository(store, embedder, **options)

    async def start(self, base_graph, world_id="w"):
        await run_transaction(
            self.store, lambda transaction: self.repository.create_memory(transaction, world_id, base_graph)
        )
        return self

    async def open(self, world_id="w"):
        return await self.repository.open_memory(Transaction(self.store), world_id)

    async def run_turn(self, operation, world_id="w"):
        async def run_in_transaction(transaction):
            result = operation(await self.repository.open_memory(transaction, world_id))
            return await result if hasattr(result, "__await__") else result

        return await run_transaction(self.store, run_in_transaction)

    async def record_event(self, event, world_id="w"):
        return await self.run_turn(lambda memory: memory.record_event(event), world_id)

    async def recall_ids(self, character_id, scene, query="", world_id="w"):
        return [
            recalled.id
            for recalled in await (await self.open(world_id)).recall_memories(character_id, scene, query)
        ]


def make_base_graph():
    nodes = [Node(name, "character", name.title(), 0.95) for name in CHARACTER_IDS]
    nodes += [Node("harbour", "area", "The Harbour", 0.8), Node("inn", "location", "The Eel Inn", 0.6)]
    nodes.append(Node("guild", "faction", "Salt Guild", 0.6, {"description": "Merchants who tax the tides."}))
    return BaseGraph(
        nodes, [Edge("harbour", "has_location", "inn", 1.0), Edge("bram", "member_of", "guild", 0.7)]
    )
