"""`echoes mcp`: serves the memory and puzzle tools."""

import functools
from collections.abc import Awaitable, Callable
from pathlib import Path

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

from bot.platforms.mcp.puzzle_tools import PuzzleTools
from bot.platforms.mcp.tools import MemoryTools
from engine.common.errors import EchoesError
from engine.memory.repository import MemoryRepository
from engine.models import Embedder, Reranker
from engine.storage.document_store import DocumentStore, Json
from engine.text.normalization import strip_nested_controls


def build_server(
    store: DocumentStore,
    embedder: Embedder | None,
    reranker: Reranker | None = None,
    puzzle_directory: Path | None = None,
) -> MCPServer:
    server = MCPServer(
        "echoes",
        instructions="Reads and edits the memory of Echoes campaigns. `world_id` names one campaign. "
        "Reading an unknown one lists those that exist, and writing to one starts an empty graph. "
        "Also prepares puzzle files for play: start with `get_preparation_prompt`.",
        log_level="WARNING",
    )
    tools = MemoryTools(MemoryRepository(store, embedder, reranker=reranker))
    puzzle_tools = PuzzleTools(puzzle_directory)
    read_tools: list[Callable[..., Awaitable[Json]]] = [
        tools.recall_memory,
        tools.query_scoped_graph,
        tools.query_local_subgraph,
        tools.get_disposition,
        tools.get_unresolved_consequences,
        puzzle_tools.get_preparation_prompt,
    ]
    write_tools: list[Callable[..., Awaitable[Json]]] = [
        tools.upsert_scoped_node,
        tools.upsert_scoped_edge,
        tools.update_disposition,
        tools.record_choice,
        puzzle_tools.submit_preparation_reply,
    ]
    for tool in (*read_tools, *write_tools):
        server.add_tool(_wrap_tool(tool), annotations=ToolAnnotations(read_only_hint=tool in read_tools))
    return server


def _wrap_tool[**P, T](tool: Callable[P, Awaitable[T]]) -> Callable[P, Awaitable[T]]:
    @functools.wraps(tool)
    async def call_tool(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            result: T = strip_nested_controls(await tool(*args, **kwargs))
        except EchoesError as error:
            raise ToolError(str(error)) from error
        return result

    return call_tool
