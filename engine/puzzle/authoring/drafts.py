"""Stores each server's model-written puzzles until an admin approves or rejects them."""

from pydantic import BaseModel

from engine.puzzle.schema import Puzzle
from engine.servers.settings import SERVERS
from engine.storage.document_store import build_path
from engine.storage.transaction import Transaction

# The limit on a server's drafts, both queued and awaiting review.
MAX_DRAFTS = 10
MAX_REJECTED_STORIES = 50


class PlaytestResult(BaseModel):
    is_solved: bool
    question_count: int
    hint_count: int
    # The number of questions that got no verdict.
    declined_count: int


class Draft(BaseModel):
    puzzle: Puzzle
    playtest: PlaytestResult


class DraftList(BaseModel):
    drafts: list[Draft] = []
    # The `StoryText.text` of the latest rejected drafts, so that they are not proposed again.
    rejected_stories: list[str] = []


async def read_drafts(transaction: Transaction, server: str) -> DraftList:
    return DraftList.model_validate(await transaction.get(_build_drafts_path(server)) or {})


def write_drafts(transaction: Transaction, server: str, draft_list: DraftList) -> None:
    del draft_list.rejected_stories[:-MAX_REJECTED_STORIES]
    transaction.put(_build_drafts_path(server), draft_list.model_dump(mode="json"))


def _build_drafts_path(server: str) -> str:
    return build_path(SERVERS, server, "library", "drafts")
