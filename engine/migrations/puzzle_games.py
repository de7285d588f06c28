"""Backfills exposure records, puzzle locks and host timeouts from the `/soup` games of a format 1 store."""

import uuid
from collections import defaultdict
from functools import partial

from engine.common.ids import get_server_id
from engine.privacy.exposures import get_exposure_path
from engine.puzzle.game_type import PuzzleGameType, PuzzleSessionState
from engine.puzzle.pending_rulings import TIMEOUT_COMMAND, get_timeout_seconds
from engine.puzzle.repository import get_lock_path
from engine.servers.settings import SERVERS
from engine.storage.document_store import DocumentStore, Write, build_path, iterate_batches, scan_collection
from engine.storage.transaction import Transaction, run_transaction
from engine.turns.audit_log import AuditEntry
from engine.turns.message import Player
from engine.turns.table import GAMES, OPEN_GAMES, GameRecord, read_table
from engine.turns.timers import Timer, TimerScheduler


async def backfill_exposures(store: DocumentStore) -> None:
    """Records the players of each finished game, and the admins who have read its thread's transcript."""
    answers: dict[str, str | None] = {}
    transcript_reads: dict[str, dict[str, list[AuditEntry]]] = {}
    async for documents in iterate_batches(scan_collection(store, GAMES)):
        paths: set[str] = set()
        for game in (GameRecord.model_validate(document.data) for document in documents):
            if game.kind != PuzzleGameType.name or not (digest := game.result.get("digest")):
                continue
            if digest not in answers:
                snapshot = await store.get(build_path("editions", digest))
                answers[digest] = snapshot.data["answer"] if snapshot else None
            if (answer := answers[digest]) is None:
                continue
            server = get_server_id(game.thread)
            if server not in transcript_reads:
                transcript_reads[server] = await _load_transcript_reads(store, server)
            reads = transcript_reads[server].get(game.thread, ())
            viewer_ids = {
                *game.player_ids,
                *(read.admin.id for read in reads if read.timestamp >= game.last_played_at),
            }
            paths.update(
                get_exposure_path(viewer_id, answer)
                for viewer_id in viewer_ids
                if not Player(id=viewer_id, name="").is_erased
            )
        if paths:
            # The documents are empty, so an unconditional write cannot lose data.
            await store.commit([Write(path, {}) for path in paths])


async def backfill_puzzle_locks(store: DocumentStore) -> None:
    """Give each puzzle's lock to its first open game in a server. The other games remain playable."""
    async for document in scan_collection(store, OPEN_GAMES):
        if document.data["kind"] == PuzzleGameType.name:
            await run_transaction(store, partial(_lock_puzzle, document.id))


async def backfill_host_timeouts(store: DocumentStore) -> None:
    """Schedule a timeout for each question that awaits a human host."""
    async for document in scan_collection(store, OPEN_GAMES):
        if document.data["kind"] == PuzzleGameType.name:
            await run_transaction(store, partial(_schedule_host_timeouts, document.id))


async def _schedule_host_timeouts(thread: str, transaction: Transaction) -> None:
    table = await read_table(transaction, thread)
    if table is None or table.kind != PuzzleGameType.name or not table.is_open:
        return
    game = PuzzleSessionState.model_validate(table.state).game
    for pending in game.pending_questions:
        # The id and the due time derive from the game, so a rerun overwrites the same document.
        timer = Timer(
            id=uuid.uuid5(uuid.NAMESPACE_URL, f"{table.id}/{pending.request_id}").hex,
            due_at=table.last_played_at + get_timeout_seconds(game),
            name=TIMEOUT_COMMAND,
            thread=thread,
            game=table.number,
            arguments={"request_id": str(pending.request_id)},
        )
        TimerScheduler(transaction.store).schedule_timer(transaction, timer)


async def _load_transcript_reads(store: DocumentStore, server: str) -> dict[str, list[AuditEntry]]:
    """Return the `transcript` audit entries of `server`, by thread id."""
    reads = defaultdict(list)
    async for document in scan_collection(store, build_path(SERVERS, server, "audit")):
        if document.data["action"] == "transcript":
            reads[f"{server}:{document.data['detail']}"].append(AuditEntry.model_validate(document.data))
    return reads


async def _lock_puzzle(thread: str, transaction: Transaction) -> None:
    open_game_path = build_path(OPEN_GAMES, thread)
    open_game, table = await transaction.get(open_game_path), await read_table(transaction, thread)
    if open_game is None or table is None or table.kind != PuzzleGameType.name or not table.is_open:
        return
    lock_path = get_lock_path(get_server_id(thread), table.state["game"]["puzzle_id"])
    if await transaction.get(lock_path) is None:
        transaction.put(lock_path, {"game": table.id})
        # Rewritten so that the commit conflicts if another process has ended the game meanwhile.
        transaction.put(open_game_path, open_game)
