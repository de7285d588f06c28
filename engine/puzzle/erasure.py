"""Erases follow-ups that were expanded from an erased question, since they repeat its words."""

from collections.abc import AsyncIterator, Container
from functools import partial
from typing import Any

from engine.common.ids import get_server_id
from engine.privacy.attributed_text import (
    ERASED_TEXT,
    AttributedText,
    erase_attributed_text,
    iterate_attributed_texts,
)
from engine.privacy.json_traversal import map_values
from engine.privacy.redaction import read_documents, redact_outbox, scan_subtree
from engine.puzzle.events import JudgeDeclined, QuestionAnswered, RulingRequested
from engine.puzzle.game_summary import parse_puzzle_events
from engine.puzzle.judge.parsing.follow_ups import is_follow_up
from engine.servers.settings import SERVERS
from engine.storage.document_store import DocumentStore, Json, StoredDocument, build_path, scan_collection
from engine.storage.transaction import rewrite_documents
from engine.turns.checkpointer import THREADS
from engine.turns.table import GameRecord
from engine.turns.turn_log import TurnRecord

# The collections under a server's document that may contain a copy of a game's question.
_SERVER_COLLECTIONS = ("corrections",)


async def erase_derived_follow_ups(store: DocumentStore, game: GameRecord) -> None:
    """Erase the expansions in `game`, and keep the text that each follow-up's player typed.

    Idempotent, so it can be rerun after an interruption.
    """
    # A concurrent turn may expand an erased follow-up again, so repeat until no expansion remains.
    while expansions_by_path := await _find_expansions(store, game):
        expansions = {
            expansion for turn_expansions in expansions_by_path.values() for expansion in turn_expansions
        }
        transform = partial(_erase_expansions, expansions)
        await redact_outbox(store, game.thread, [expansion.text for expansion in expansions])
        await rewrite_documents(store, _list_copies(store, game, expansions_by_path), transform)
        # Rewritten last, because a rerun needs these turn records to find the copies.
        await rewrite_documents(store, read_documents(store, expansions_by_path), transform)


async def _find_expansions(store: DocumentStore, game: GameRecord) -> dict[str, set[AttributedText]]:
    """Return the expansions of erased questions, by the path of the turn record that created them."""
    expansions_by_path: dict[str, set[AttributedText]] = {}
    is_source_erased = False
    async for document in scan_collection(store, game.get_path("turns")):
        turn = TurnRecord.model_validate(document.data)
        if is_source_erased and (expansions := _list_expansions(turn)):
            expansions_by_path[document.path] = expansions
            continue
        for event in parse_puzzle_events(turn):
            # `expand_follow_up` uses the latest answered question that is not itself a follow-up.
            if isinstance(event, QuestionAnswered) and not (
                event.is_duplicate or is_follow_up(event.answered_question.said.text)
            ):
                is_source_erased = event.answered_question.said.text == ERASED_TEXT
    return expansions_by_path


def _list_expansions(turn: TurnRecord) -> set[AttributedText]:
    """Return the questions in the events of `turn` whose text its player did not type."""
    events = [
        event.data
        for event in turn.events
        if event.type
        in (QuestionAnswered.stored_type, JudgeDeclined.stored_type, RulingRequested.stored_type)
    ]
    return {
        match
        for match in iterate_attributed_texts(events)
        if match.field_name == "text"
        and match.player_id == turn.said.player.id
        and match.text != ERASED_TEXT
        and match.text not in turn.said.text
    }


def _erase_expansions(expansions: set[AttributedText], path: str, data: Json) -> Any:
    def is_expansion(match: AttributedText) -> bool:
        return match.field_name == "text" and match in expansions

    return map_values(data, partial(erase_attributed_text, is_expansion))


async def _list_copies(
    store: DocumentStore, game: GameRecord, excluded_paths: Container[str]
) -> AsyncIterator[StoredDocument]:
    server_path = build_path(SERVERS, get_server_id(game.thread))
    for documents in (
        read_documents(store, [build_path(THREADS, game.thread)]),
        *(scan_collection(store, f"{server_path}/{collection}") for collection in _SERVER_COLLECTIONS),
        scan_subtree(store, game.get_path()),
    ):
        async for document in documents:
            if document.path not in excluded_paths:
                yield document
