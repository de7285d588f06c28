"""Stores the verdicts given in each game."""

import hashlib

from engine.puzzle.judge.parsing.claims import compute_claim_key
from engine.puzzle.state import AnsweredQuestion, PuzzleGame
from engine.storage.document_store import DocumentReader, scan_collection
from engine.turns.table import GameRecord
from engine.turns.turn import Turn


def fingerprint_text(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:20]


def _build_answer_path(turn: Turn, game: PuzzleGame, question: str) -> str:
    return turn.table.get_path("puzzles", game.digest, "asked", fingerprint_text(compute_claim_key(question)))


async def find_earlier_answer(turn: Turn, game: PuzzleGame, question: str) -> AnsweredQuestion | None:
    document = await turn.transaction.get(_build_answer_path(turn, game, question))
    return AnsweredQuestion.model_validate(document) if document else None


def save_answer(turn: Turn, game: PuzzleGame, entry: AnsweredQuestion) -> None:
    turn.transaction.put(_build_answer_path(turn, game, entry.said.text), entry.model_dump(mode="json"))


async def list_answers(reader: DocumentReader, record: GameRecord, digest: str) -> list[AnsweredQuestion]:
    """Return the answered questions of the puzzle `digest` in `record`, sorted by number."""
    documents = scan_collection(reader, record.get_path("puzzles", digest, "asked"))
    return sorted(
        [AnsweredQuestion.model_validate(document.data) async for document in documents],
        key=lambda entry: entry.number,
    )
