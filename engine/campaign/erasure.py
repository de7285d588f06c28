"""Erases a player's name and typed text from a campaign, and retains their character's actions."""

import asyncio
from contextlib import suppress

from engine.campaign.content.snapshots import WorldSnapshotStore
from engine.campaign.content.world import CampaignTranslator
from engine.campaign.human_game_master.text_redaction import build_text_redactor, collect_phrases
from engine.campaign.state import CampaignResult, CampaignState
from engine.memory.campaign_memory import CampaignMemory
from engine.memory.erasure import erase_character
from engine.memory.repository import MemoryRepository
from engine.privacy.json_traversal import iterate_values
from engine.privacy.name_redaction import NameRedactor
from engine.privacy.personal_fields import RedactText, redact_fields
from engine.privacy.redaction import redact_collection, redact_outbox
from engine.storage.document_store import DocumentStore
from engine.storage.transaction import Transaction
from engine.turns.events import Refusal
from engine.turns.table import Table
from engine.turns.turn_log import TurnRecord

# The collections under a campaign's game record that may contain a hero's name, with their documents' model.
_COLLECTION_MODELS = {"turns": TurnRecord}


async def erase_player(
    memory_repository: MemoryRepository, translate: CampaignTranslator, table: Table, player_id: str
) -> None:
    """Erase `player_id` from the campaign in `table`, in several commits.

    A long campaign exceeds the size of one commit. The name is erased last, so a retry can complete an
    interrupted run.
    """
    result = CampaignResult.model_validate(table.result)
    await _erase_game_master_text(memory_repository, table, result.world_id, player_id)
    if not (hero_ids := result.hero_ids_by_player.get(player_id)):
        return
    state = CampaignState.model_validate(table.state) if table.state else None
    memory = await memory_repository.open_memory(Transaction(memory_repository.store), result.world_id)
    all_hero_ids = [
        hero_id for player_hero_ids in result.hero_ids_by_player.values() for hero_id in player_hero_ids
    ]
    names = {hero_id: node.name for hero_id in all_hero_ids if (node := memory.get_node(hero_id))}
    if state:
        names |= {hero_id: state.party.members[hero_id].name for hero_id in state.hero_ids}
    other_names = [name for hero_id, name in names.items() if hero_id not in hero_ids]
    authored_texts = [
        *translate.iter_templates(),
        *await _collect_world_texts(
            memory_repository.store, memory, state.snapshot_digest if state else result.snapshot_digest
        ),
    ]
    placeholder = translate("quest.someone")
    # A hero who left during the lobby phase has no stored name.
    for hero_id in filter(names.__contains__, hero_ids):
        redactor = await asyncio.to_thread(
            NameRedactor, names[hero_id], placeholder, authored_texts, other_names
        )
        await _redact_documents(memory_repository, table, result.world_id, hero_id, redactor.redact_text)
        state = state and CampaignState.model_validate(
            redact_fields(CampaignState, state.model_dump(), redactor.redact_text)
        )
    if state:
        for player_slot in state.player_slots:
            player_slot.is_away |= player_slot.hero_id in hero_ids
        table.state = state.model_dump(mode="json")


async def _erase_game_master_text(
    memory_repository: MemoryRepository, table: Table, world_id: str, player_id: str
) -> None:
    if phrases := await collect_phrases(memory_repository.store, table, player_id):
        await redact_outbox(memory_repository.store, table.thread, phrases)
        redact = build_text_redactor(phrases)
        await _redact_documents(memory_repository, table, world_id, player_id, redact)
        table.state = table.state and redact_fields(CampaignState, table.state, redact)


async def _redact_documents(
    memory_repository: MemoryRepository, table: Table, world_id: str, character_id: str, redact: RedactText
) -> None:
    """Apply `redact` to the log and the memory, and erase the speech of `character_id`."""
    for collection, model in _COLLECTION_MODELS.items():
        await redact_collection(memory_repository.store, table.get_path(collection), model, redact)
    await erase_character(memory_repository, world_id, character_id, redact)


async def _collect_world_texts(
    store: DocumentStore, memory: CampaignMemory, snapshot_digest: str
) -> list[str]:
    texts = [
        text
        for node in memory.graph.get_base_nodes()
        for text in (node.name, node.get_text_property("description"))
    ]
    # Erasure must succeed even if the snapshot is missing from the store.
    with suppress(Refusal):
        world = await WorldSnapshotStore(store).load_world(snapshot_digest)
        texts += [value for value in iterate_values(world.files.model_dump()) if isinstance(value, str)]
    return texts
