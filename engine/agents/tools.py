"""LangChain tools bound to one puzzle game, for the host, the AI player and agents that plugins add.

No tool takes a game, server or role as an argument, so prompt injection cannot change its scope. A role that
can read the solution can write nothing that another role or a player reads.
"""

import time
from collections.abc import Awaitable, Callable
from dataclasses import asdict, dataclass
from typing import Annotated

from langchain_core.tools import BaseTool, StructuredTool
from pydantic import BaseModel, Field

from engine.common.ids import get_server_id
from engine.knowledge.documents import KnowledgeRole
from engine.knowledge.service import KnowledgeService
from engine.players.namespaces import build_session_namespace
from engine.players.repository import LongTermMemory
from engine.puzzle.events import HintGiven, QuestionAnswered
from engine.puzzle.game_summary import parse_puzzle_events
from engine.puzzle.schema import Puzzle
from engine.storage.document_store import Json
from engine.storage.transaction import Transaction, run_transaction
from engine.turns.table import GameRecord, read_table
from engine.turns.turn_log import TurnRecord, read_last_turns

MAX_NOTES = 50
MAX_CONTEXT_FACTS = 20

_ToolFunction = Callable[..., Awaitable[object]]
ResultLimit = Annotated[int, Field(ge=1, le=50)]
ToolText = Annotated[str, Field(min_length=1, max_length=1000)]


class _RoleNotes(BaseModel):
    # (timestamp, text) pairs, oldest first.
    notes: list[tuple[float, str]] = []


@dataclass(frozen=True, slots=True)
class GameTools:
    knowledge: KnowledgeService
    memory: LongTermMemory
    game: GameRecord
    puzzle: Puzzle
    role: KnowledgeRole

    def build_tools(self) -> list[BaseTool]:
        shared_tools: list[_ToolFunction] = [
            self.get_public_puzzle_context,
            self.rag_query_public,
            self.append_event,
            self.get_recent_events,
            self.summarize_session,
        ]
        tools_by_role: dict[KnowledgeRole, tuple[_ToolFunction, ...]] = {
            "player": (),
            "host": (self.get_player_profile, self.update_player_profile),
            "judge": (self.get_player_profile, self.rag_query_full),
        }
        return [
            StructuredTool.from_function(coroutine=function)
            for function in (*shared_tools, *tools_by_role[self.role])
        ]

    async def get_public_puzzle_context(self, query: str = "") -> Json:
        """The puzzle's statement and public facts. If there are many facts, those nearest to `query`."""
        limit = MAX_CONTEXT_FACTS + 1
        # An empty query returns the first documents in order, starting with the statement.
        statement, *first_facts = await self.rag_query_public("", limit)
        is_truncated = len(self.puzzle.public_facts) > MAX_CONTEXT_FACTS
        matches = await self.rag_query_public(query, limit) if is_truncated else []
        facts = dict.fromkeys(
            document["text"] for document in (*matches, *first_facts) if document["type"] == "public_fact"
        )
        return {
            "statement": statement["text"],
            "public_facts": tuple(
                sorted(list(facts)[:MAX_CONTEXT_FACTS], key=self.puzzle.public_facts.index)
            ),
        }

    async def rag_query_public(self, query: ToolText, limit: ResultLimit = 5) -> list[Json]:
        """Search what every player is told about the puzzle."""
        return await self._query_knowledge("player", query, limit)

    async def rag_query_full(self, query: ToolText, limit: ResultLimit = 5) -> list[Json]:
        """Search everything about the puzzle: its solution, key facts, hints and rulings."""
        return await self._query_knowledge("judge", query, limit)

    async def append_event(self, text: ToolText) -> str:
        """Add a note of your own to this game's events. Only your role reads it back."""

        async def append_note(transaction: Transaction) -> None:
            store = self.memory.store.bind_transaction(transaction)
            role_notes = (
                await store.load_model(build_session_namespace(self.game.id), self._notes_key, _RoleNotes)
                or _RoleNotes()
            )
            role_notes.notes = [*role_notes.notes, (time.time(), text)][-MAX_NOTES:]
            await store.save_model(build_session_namespace(self.game.id), self._notes_key, role_notes)

        await run_transaction(self.memory.store.documents, append_note)
        return "Noted."

    async def get_recent_events(self, limit: ResultLimit = 10) -> list[Json]:
        """The game's latest turns and your own notes, oldest first."""
        store = self.memory.store
        role_notes = (
            await store.load_model(build_session_namespace(self.game.id), self._notes_key, _RoleNotes)
            or _RoleNotes()
        )
        events = [_serialize_turn(turn) for turn in await read_last_turns(store.documents, self.game, limit)]
        events += [{"at": timestamp, "note": text} for timestamp, text in role_notes.notes]
        return sorted(events, key=lambda event: event["at"])[-limit:]

    async def summarize_session(self) -> Json:
        """How the game has gone so far, in counts that spoil nothing."""
        return (await self.memory.get_game_summary(self.game)).model_dump(mode="json")

    async def get_player_profile(self, player_id: ToolText, about: str = "") -> Json | str:
        """A player's record and style on this server, with their three past puzzles nearest to `about`."""
        server = get_server_id(self.game.thread)
        profile = (
            await self.memory.get_profile(server, player_id) if await self._is_playing(player_id) else None
        )
        if profile is None:
            return "No player of this game has a profile under that id."
        games = await self.memory.search_past_games(server, player_id, about[:1000], 3)
        return profile.model_dump(mode="json") | {"past": [game.model_dump(mode="json") for game in games]}

    async def update_player_profile(self, player_id: ToolText, style: ToolText) -> str:
        """Replace the description of a player's style, in whole sentences. The player can read it."""
        server = get_server_id(self.game.thread)

        async def update_style(transaction: Transaction) -> bool:
            return await self.memory.bind_transaction(transaction).update_style(server, player_id, style)

        if await self._is_playing(player_id) and await run_transaction(
            self.memory.store.documents, update_style
        ):
            return "Updated."
        return "Nothing changed. Give whole sentences, and the id of a player of this game who has a profile."

    @property
    def _notes_key(self) -> str:
        return f"notes-{self.role}"

    async def _query_knowledge(self, role: KnowledgeRole, query: str, limit: int) -> list[Json]:
        return [asdict(document) for document in await self.knowledge.query(self.puzzle, role, query, limit)]

    async def _is_playing(self, player_id: str) -> bool:
        """Return True if `player_id` is in this game. Rereads the table, as `self.game` may be stale."""
        table = await read_table(Transaction(self.memory.store.documents), self.game.thread)
        return player_id in (table if table and table.id == self.game.id else self.game).player_ids


def _serialize_turn(turn: TurnRecord) -> Json:
    """Serialise `turn` without the revealed solution: the agent may play this puzzle in another game."""
    event: Json = {
        "at": turn.timestamp,
        "player_id": turn.said.player.id,
        "route": turn.route,
        "text": turn.said.text,
    }
    for turn_event in parse_puzzle_events(turn):
        if isinstance(turn_event, QuestionAnswered):
            event |= {
                "text": turn_event.answered_question.said.text,
                "verdict": turn_event.answered_question.verdict.value,
            }
        elif isinstance(turn_event, HintGiven):
            event["hint"] = turn_event.text
    return event
