"""Builds the role-scoped LangChain tools for a plugin's agent."""

from langchain_core.tools import BaseTool

from bot.returning.wiring import create_context_provider
from bot.services import AppServices
from engine.knowledge.documents import KnowledgeRole
from engine.puzzle.game_type import PuzzleGameType, PuzzleSessionState
from engine.storage.transaction import Transaction
from engine.turns.events import Refusal
from engine.turns.table import read_table


async def tools_for(app: AppServices, role: KnowledgeRole, thread: str) -> list[BaseTool]:
    """Return the tools for `role`, bound to the latest game in `thread`, which must be a started puzzle."""
    table = await read_table(Transaction(app.store), thread)
    if table is None:
        raise Refusal("game.none")
    if (
        table.kind != PuzzleGameType.name
        or not (game := PuzzleSessionState.model_validate(table.state).game).is_statement_shown
    ):
        raise Refusal("game.not_here")
    return (await create_context_provider(app).create_tools(role, table, game.digest)).build_tools()
