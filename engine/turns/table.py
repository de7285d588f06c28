"""The fields common to all game types, and their storage paths and queries."""

import asyncio
from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated

from pydantic import BaseModel

from engine.common.field_aliases import ALIAS_CONFIG, stored_as
from engine.storage.document_store import DocumentReader, Json, StoredDocument, build_path
from engine.storage.transaction import Transaction
from engine.text.normalization import Language
from engine.turns.checkpointer import read_latest_values

OPEN_GAMES = "open"
GAMES = "games"
# An index by start time, with one empty document per game.
STARTS = "starts"
MAX_PLAYERS = 200


class Phase(StrEnum):
    LOBBY = "lobby"
    IN_PROGRESS = "in_progress"
    COMPLETED = "completed"
    ABORTED = "aborted"

    @property
    def is_open(self) -> bool:
        return self in (Phase.LOBBY, Phase.IN_PROGRESS)


class GameRecord(BaseModel):
    """A game's document in `games`, written at its start and end. Its turns are a subcollection."""

    model_config = ALIAS_CONFIG

    thread: str
    # The game's 1-based sequence number in `thread`.
    number: int
    kind: str
    title: str = ""
    language: Language = "en"
    phase: Phase = Phase.IN_PROGRESS
    started_at: Annotated[float, stored_as("started")]
    last_played_at: Annotated[float, stored_as("last_played")]
    # Ids of everyone who has taken a turn.
    player_ids: Annotated[list[str], stored_as("players")] = []
    turn_count: Annotated[int, stored_as("turns")] = 0
    question_count: Annotated[int, stored_as("questions")] = 0
    token_count: Annotated[int, stored_as("tokens")] = 0
    model_call_count: Annotated[int, stored_as("calls")] = 0
    duration_ms: Annotated[int, stored_as("milliseconds")] = 0
    # The game's result, in a format that its game type defines.
    result: Json = {}

    @property
    def id(self) -> str:
        return f"{self.thread}#{self.number}"

    @property
    def is_open(self) -> bool:
        return self.phase.is_open

    def get_start_path(self) -> str:
        return build_path(STARTS, f"{_format_timestamp(self.started_at)} {self.id}")

    def get_path(self, *child_ids: str) -> str:
        return build_path(GAMES, self.id, *child_ids)


class Table(GameRecord):
    """A thread's latest game with its state, as stored in the checkpoint."""

    state: Json = {}

    def dump_record(self) -> Json:
        return self.model_dump(mode="json", exclude={"state"})


async def read_table(transaction: Transaction, thread: str) -> Table | None:
    values = await read_latest_values(transaction, thread)
    return Table.model_validate(values["table"]) if "table" in values else None


def get_prefix_bounds(collection: str, prefix: str) -> tuple[str, str]:
    """Return the `after` and `before` paths that bound the ids that start with `prefix`."""
    start = build_path(collection, prefix)
    return start, start + "\x7f"


async def query_by_prefix(
    reader: DocumentReader, collection: str, prefix: str, limit: int | None = None
) -> list[StoredDocument]:
    after, before = get_prefix_bounds(collection, prefix)
    return await reader.query(collection, after=after, before=before, limit=limit)


async def list_open_games(reader: DocumentReader, server_or_platform: str) -> list[GameRecord]:
    documents = await query_by_prefix(reader, OPEN_GAMES, f"{server_or_platform}:")
    return [GameRecord.model_validate(document.data) for document in documents]


async def list_latest_games(reader: DocumentReader, server: str | None, limit: int) -> list[GameRecord]:
    """Return up to `limit` games of `server`, or of all servers if None, newest first."""
    game_ids: list[str] = []
    before = None
    while len(game_ids) < limit and (
        page := await reader.query(STARTS, before=before, limit=max(limit, 100), descending=True)
    ):
        game_ids += _extract_game_ids(page, server)
        before = page[-1].path
    return await _read_games(reader, game_ids[:limit])


def _format_timestamp(timestamp: float) -> str:
    return f"{timestamp * 1000:015.0f}"


def _extract_game_ids(starts: Sequence[StoredDocument], server: str | None) -> list[str]:
    game_ids = (start.id.partition(" ")[2] for start in starts)
    return [game_id for game_id in game_ids if server is None or game_id.startswith(f"{server}:")]


async def _read_games(reader: DocumentReader, game_ids: Sequence[str]) -> list[GameRecord]:
    documents = await asyncio.gather(*(reader.get(build_path(GAMES, game_id)) for game_id in game_ids))
    return [GameRecord.model_validate(document.data) for document in documents if document]
