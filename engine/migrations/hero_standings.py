"""Converts format 1's dispositions towards the party into dispositions towards each hero."""

import logging
from functools import partial

from engine.campaign.state import PARTY_NODE_ID, CampaignResult, CampaignState
from engine.common.errors import EchoesError
from engine.memory.dispositions import MAX_HISTORY_LENGTH, Disposition
from engine.memory.repository import MemoryRepository
from engine.players.game_statistics import iter_stored_games
from engine.storage.document_store import DocumentStore, StoreUnavailableError
from engine.storage.transaction import Transaction, run_transaction
from engine.turns.table import GameRecord, read_table

log = logging.getLogger(__name__)

# The idempotency key that marks a disposition as already converted.
_CONVERSION_KEY = "party standing"


async def copy_party_standing_to_heroes(store: DocumentStore) -> None:
    """Give each past and current hero the party's levels, history and idempotency keys."""
    repository = MemoryRepository(store, None)
    async for record in iter_stored_games(store, None):
        if record.kind != "quest":
            continue
        try:
            await _convert_campaign(repository, record)
        except StoreUnavailableError:
            raise
        except EchoesError as error:
            log.warning("Skipped the campaign %s, whose memory cannot be opened: %s", record.id, error)


async def _convert_campaign(repository: MemoryRepository, record: GameRecord) -> None:
    """Commit each character separately, to bound a commit's size. The party's hero IDs are written last."""
    store = repository.store
    table = await read_table(Transaction(store), record.thread)
    # Only a thread's latest game has a state, and an open game's record is as of its start.
    if table and table.number == record.number and table.state:
        state = CampaignState.model_validate(table.state)
        world_id, hero_ids_by_player, current_ids = state.world_id, state.hero_ids_by_player, state.hero_ids
    elif record.result:
        result = CampaignResult.model_validate(record.result)
        world_id, hero_ids_by_player = result.world_id, result.hero_ids_by_player
        current_ids = [hero_ids[-1] for hero_ids in hero_ids_by_player.values() if hero_ids]
    else:
        return
    memory = await repository.open_memory(Transaction(store), world_id)
    # Heroes have no node until the campaign leaves the lobby.
    all_ids = [hero_id for ids in hero_ids_by_player.values() for hero_id in ids if memory.get_node(hero_id)]
    if not all_ids or memory.party_hero_ids:
        return

    async def convert_disposition(party_disposition: Disposition, transaction: Transaction) -> None:
        memory = await repository.open_memory(transaction, world_id)
        for hero_id in [] if memory.party_hero_ids else all_ids:
            disposition = memory.get_disposition(party_disposition.character_id, hero_id)
            if _CONVERSION_KEY not in disposition.idempotency_keys:
                memory.stage_record(_merge_dispositions(party_disposition, disposition))

    async def record_heroes(transaction: Transaction) -> None:
        memory = await repository.open_memory(transaction, world_id)
        if not memory.party_hero_ids:
            memory.set_party_heroes(current_ids)

    for party_disposition in memory.list_dispositions_towards(PARTY_NODE_ID):
        await run_transaction(store, partial(convert_disposition, party_disposition))
    await run_transaction(store, record_heroes)


def _merge_dispositions(party: Disposition, hero: Disposition) -> Disposition:
    """Add `party` to `hero`, which holds the hero's romance and any change made through MCP."""
    history = sorted((*party.history, *hero.history), key=lambda change: change.day)
    return hero.model_copy(
        update={
            **hero.add_levels(party),
            "history": tuple(history[-MAX_HISTORY_LENGTH:]),
            "idempotency_keys": (*party.idempotency_keys, *hero.idempotency_keys, _CONVERSION_KEY),
            "last_updated": max(filter(None, (party.last_updated, hero.last_updated)), default=None),
        }
    )
