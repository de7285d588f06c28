"""Attributes format 1's anonymous copies of player text, and completes its earlier erasures."""

from collections import defaultdict
from functools import partial

from engine.common.ids import get_server_id
from engine.players.game_statistics import iter_stored_games
from engine.puzzle.erasure import erase_derived_follow_ups
from engine.puzzle.verdict_store import fingerprint_text
from engine.servers.settings import SERVERS
from engine.storage.document_store import DocumentStore, Json, build_path, scan_collection
from engine.storage.transaction import Transaction, rewrite_documents
from engine.turns.table import GameRecord, read_table

# A puzzle's id, a claim's fingerprint and a verdict.
_AnswerKey = tuple[str, str, str]


async def attribute_corrections(store: DocumentStore) -> None:
    """Replaces each correction's bare claim with the question that was corrected, which names its asker."""
    games_by_server: defaultdict[str, list[GameRecord]] = defaultdict(list)
    async for game in iter_stored_games(store, None):
        games_by_server[get_server_id(game.thread)].append(game)
    for server, games in games_by_server.items():
        list_corrections = partial(scan_collection, store, build_path(SERVERS, server, "corrections"))
        if any(
            [
                isinstance(question, str)
                async for document in list_corrections()
                for question, _ in document.data["verdicts"]
            ]
        ):
            questions = await _index_first_questions(store, games)
            await rewrite_documents(store, list_corrections(), partial(_attribute_claims, questions))


async def complete_past_erasures(store: DocumentStore) -> None:
    """Erase what format 1 missed: expanded follow-ups, and deleted values in SQLite's free pages."""
    has_erasure = False
    async for record in iter_stored_games(store, None):
        # An open game's record lists its players as of its start.
        game = (await read_table(Transaction(store), record.thread) if record.is_open else None) or record
        if any(player_id.startswith("erased:") for player_id in game.player_ids):
            has_erasure = True
            await erase_derived_follow_ups(store, game)
    if has_erasure:
        await store.purge_deleted_data()


async def _index_first_questions(store: DocumentStore, games: list[GameRecord]) -> dict[_AnswerKey, Json]:
    """Map each key to the first question that received its verdict.

    Later games got that verdict from the correction, so the first question is the corrected one.
    """
    questions: dict[_AnswerKey, Json] = {}
    puzzle_ids: dict[str, str] = {}
    for game in sorted(games, key=lambda game: game.started_at):
        async for document in store.walk(game.get_path()):
            match document.path.split("/")[2:]:
                case ["puzzles", digest, "asked", fingerprint]:
                    if digest not in puzzle_ids:
                        snapshot = await store.get(build_path("editions", digest))
                        puzzle_ids[digest] = build_path(snapshot.data["id"]) if snapshot else ""
                    key = puzzle_ids[digest], fingerprint, document.data["verdict"]
                    questions.setdefault(key, document.data["said"])
    return questions


def _attribute_claims(questions: dict[_AnswerKey, Json], path: str, data: Json) -> Json:
    puzzle_id = path.rpartition("/")[2]

    def attribute_claim(question: Json | str, verdict: str) -> Json | str:
        return (
            questions.get((puzzle_id, fingerprint_text(question), verdict), question)
            if isinstance(question, str)
            else question
        )

    return data | {
        "verdicts": [[attribute_claim(question, verdict), verdict] for question, verdict in data["verdicts"]]
    }
