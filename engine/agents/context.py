"""Binds the role-filtered tools to a game, and builds the host's and the AI player's context with them."""

from dataclasses import dataclass

from engine.agents.tools import GameTools
from engine.knowledge.documents import KnowledgeRole
from engine.knowledge.service import KnowledgeService
from engine.players.repository import LongTermMemory
from engine.puzzle.repository import PuzzleRepository
from engine.puzzle.view import PublicView
from engine.turns.table import GameRecord


@dataclass(frozen=True, slots=True)
class AgentContextProvider:
    knowledge: KnowledgeService
    memory: LongTermMemory
    puzzle_repository: PuzzleRepository

    async def create_tools(self, role: KnowledgeRole, game: GameRecord, digest: str) -> GameTools:
        puzzle = await self.puzzle_repository.load_snapshot(digest)
        return GameTools(self.knowledge, self.memory, game, puzzle, role)

    async def retrieve_view(
        self, role: KnowledgeRole, game: GameRecord, digest: str, view: PublicView
    ) -> PublicView:
        """Return `view` with the statement and public facts that the tools of `role` retrieve.

        The latest questions are the query. Only public documents are retrieved, even for the host, because
        both roles' output is posted to players.
        """
        tools = await self.create_tools(role, game, digest)
        query = " ".join(entry.said.text for entry in reversed(view.recent_answers))
        puzzle = view.puzzle.model_copy(update=await tools.get_public_puzzle_context(query))
        return view.model_copy(update={"puzzle": puzzle})
