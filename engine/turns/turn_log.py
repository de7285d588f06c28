"""A game's append-only log, with one document per turn."""

from collections.abc import AsyncIterator
from typing import Annotated

from pydantic import BaseModel

from engine.common.field_aliases import ALIAS_CONFIG, stored_as
from engine.storage.document_store import DocumentReader, Json, scan_collection
from engine.storage.transaction import Transaction
from engine.turns.message import Said
from engine.turns.table import GameRecord
from engine.turns.turn import Route, Turn


class LoggedEvent(BaseModel):
    type: str
    data: Json


class TurnRecord(BaseModel):
    model_config = ALIAS_CONFIG

    number: int
    timestamp: Annotated[float, stored_as("at")]
    said: Said
    command: str | None
    route: Route
    verdict: str | None
    judged_by: str | None
    duration_ms: Annotated[int, stored_as("milliseconds")]
    token_count: Annotated[int, stored_as("tokens")]
    model_call_count: Annotated[int, stored_as("calls")]
    events: list[LoggedEvent]
    # See `Turn.resolve_input`.
    inputs: list[LoggedEvent] = []


def log_turn(turn: Turn) -> None:
    record = TurnRecord(
        number=turn.table.turn_count,
        timestamp=turn.now,
        said=Said(player=turn.player, text=turn.message.text or " ".join(turn.message.arguments.values())),
        command=turn.message.command,
        route=turn.route,
        verdict=turn.verdict,
        judged_by=turn.judged_by,
        duration_ms=turn.get_elapsed_milliseconds(),
        token_count=turn.budget.tokens,
        model_call_count=turn.budget.calls,
        events=[
            LoggedEvent(type=event.stored_type, data=event.model_dump(mode="json"))
            for event in turn.events
            if event.logged
        ],
        inputs=[
            LoggedEvent(type=value.stored_type, data=value.model_dump(mode="json")) for value in turn.inputs
        ],
    )
    turn.transaction.put(_build_turn_path(turn.table, record.number), record.model_dump(mode="json"))


def _build_turn_path(game: GameRecord, number: int) -> str:
    return game.get_path("turns", f"{number:07}")


async def read_turn(transaction: Transaction, game: GameRecord, number: int) -> TurnRecord | None:
    data = await transaction.get(_build_turn_path(game, number))
    return TurnRecord.model_validate(data) if data else None


async def read_turns(reader: DocumentReader, game: GameRecord) -> AsyncIterator[TurnRecord]:
    async for document in scan_collection(reader, game.get_path("turns")):
        yield TurnRecord.model_validate(document.data)


async def read_last_turns(reader: DocumentReader, game: GameRecord, limit: int) -> list[TurnRecord]:
    """Return the last `limit` turns of `game`, oldest first."""
    documents = await reader.query(game.get_path("turns"), limit=limit, descending=True)
    return [TurnRecord.model_validate(document.data) for document in reversed(documents)]
