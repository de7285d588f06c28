"""Builds a game type's LangGraph: classify, the game type's nodes, remember, and reveal if the game ended."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import Command

from engine.storage.document_store import Json
from engine.turns.events import Notice
from engine.turns.table import Phase
from engine.turns.turn import REMEMBER_NODE, GameType, Turn, TurnState

# Commands that `GameHost` sends to a game of any type.
CLOSE_COMMAND = "table.close"
CHECK_IDLE_COMMAND = "table.idle"
_NODES_BY_HOST_COMMAND: dict[str | None, str] = {CLOSE_COMMAND: "close", CHECK_IDLE_COMMAND: "check_idle"}


@dataclass(frozen=True, slots=True)
class TurnGraph:
    compiled: CompiledStateGraph[Any]
    # Classifies the message, and returns the name of the turn's first node, or `END`.
    entry_edge: Callable[[TurnState], Awaitable[str]]


def build_turn_graph(
    game: GameType[Any],
    checkpointer: BaseCheckpointSaver[int] | None = None,
    check_limits: Callable[[Turn], None] = lambda turn: None,
) -> TurnGraph:
    """`check_limits` runs after classification, unless the route is "ignored". It may raise `Refusal`."""
    nodes = _CommonNodes(game, check_limits)
    graph: StateGraph[Any] = StateGraph(TurnState)
    lifecycle_nodes = {"start": nodes.start_game, "close": nodes.close_game, "check_idle": nodes.check_idle}
    for name, node in lifecycle_nodes.items():
        graph.add_node(name, node).add_edge(name, REMEMBER_NODE)
    entry_nodes = game.add_nodes(graph)
    graph.add_conditional_edges(START, nodes.classify_message, [*lifecycle_nodes, *entry_nodes, END])
    graph.add_node(REMEMBER_NODE, nodes.update_derived_data, destinations=("reveal", END))
    graph.add_node("reveal", nodes.reveal_result)
    graph.add_edge("reveal", END)
    return TurnGraph(graph.compile(checkpointer=checkpointer), nodes.classify_message)


async def invoke_turn_graph(graph: TurnGraph, turn: Turn, game_state: Any) -> None:
    """Run `turn` through `graph`. `game_state` is None if the turn starts the game."""
    state = TurnState(table={}, turn=turn, game_state=game_state, was_open=turn.table.is_open)
    # Evaluating the entry edge here skips LangGraph's input step, which costs as much as a node.
    if (entry_node := await graph.entry_edge(state)) == END:
        return
    initial_turn_count = turn.table.turn_count
    await graph.compiled.ainvoke(
        Command(goto=entry_node, update=state),
        {"configurable": {"thread_id": turn.table.thread}},
        durability="exit" if graph.compiled.checkpointer else None,
        # The output is unused, so select the stream mode that emits the fewest events.
        stream_mode="custom",
    )
    if turn.table.turn_count == initial_turn_count:
        # `_finalize_table` did not run, so a commit would replace the stored game with the empty `table`.
        raise RuntimeError(
            f"The path from node {entry_node!r} of game type {turn.table.kind!r} skips {REMEMBER_NODE!r}."
        )


@dataclass(frozen=True, slots=True)
class _CommonNodes:
    """The entry edge and the nodes that every game type's graph has."""

    game: GameType[Any]
    check_limits: Callable[[Turn], None]

    async def classify_message(self, state: TurnState) -> str:
        turn, game_state = state["turn"], state["game_state"]
        lifecycle_node = "start" if game_state is None else _NODES_BY_HOST_COMMAND.get(turn.message.command)
        if lifecycle_node is None:
            turn.route = await self.game.classify(turn, game_state)
        if turn.route == "ignored":
            return END
        self.check_limits(turn)
        return lifecycle_node or self.game.select_entry_node(turn, game_state)

    async def start_game(self, state: TurnState) -> dict[str, Any]:
        game_state = await self.game.start(state["turn"])
        state["turn"].schedule_timer(self.game.idle_seconds, CHECK_IDLE_COMMAND)
        return {"game_state": game_state}

    async def close_game(self, state: TurnState) -> None:
        _abort_game(state["turn"], "game.closed")

    async def check_idle(self, state: TurnState) -> None:
        turn = state["turn"]
        if (seconds_left := turn.table.last_played_at + self.game.idle_seconds - turn.now) > 0:
            turn.schedule_timer(seconds_left, CHECK_IDLE_COMMAND)
        else:
            _abort_game(turn, "game.idle")

    async def update_derived_data(self, state: TurnState) -> Command[str]:
        await self.game.remember(state["turn"], state["game_state"])
        if state["was_open"] and not state["turn"].table.is_open:
            return Command(goto="reveal")
        return Command(update={"table": _finalize_table(state)})

    async def reveal_result(self, state: TurnState) -> dict[str, Json]:
        await self.game.reveal(state["turn"], state["game_state"])
        return {"table": _finalize_table(state)}


def _abort_game(turn: Turn, notice_key: str) -> None:
    turn.table.phase = Phase.ABORTED
    turn.emit(Notice(key=notice_key, private=False))


def _finalize_table(state: TurnState) -> Json:
    """Add the turn's usage and the game state to the table, and return its stored form."""
    turn, table = state["turn"], state["turn"].table
    table.turn_count += 1
    table.token_count += turn.budget.tokens
    table.model_call_count += turn.budget.calls
    table.duration_ms += turn.get_elapsed_milliseconds()
    table.state = state["game_state"].model_dump(mode="json")
    return {**table.dump_record(), "state": table.state}
