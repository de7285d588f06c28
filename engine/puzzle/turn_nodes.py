"""The turn graph's nodes for one puzzle, standalone or inside a campaign."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

from langgraph.channels import UntrackedValue
from langgraph.graph import StateGraph
from langgraph.types import Command

from engine.puzzle.handlers import PuzzleHandlers
from engine.puzzle.judge.ports import JudgeRequest, JudgeResult
from engine.puzzle.state import PuzzleGame
from engine.turns.turn import Route, TurnState

PUZZLE_NODES_BY_ROUTE: dict[Route, str] = {
    "question": "judge",
    "hypothesis": "judge",
    "hint": "hint",
    "command": "command",
}


class JudgingState(TurnState):
    judge_request: Annotated[JudgeRequest, UntrackedValue]
    judge_result: Annotated[JudgeResult, UntrackedValue]


@dataclass(frozen=True, slots=True)
class PuzzleNodes:
    """A question or a guess runs the node `judge`, then `apply`. Every path ends at `exit_node`."""

    handlers: PuzzleHandlers
    # Returns the puzzle game, given the game type's state.
    get_game: Callable[[Any], PuzzleGame]
    exit_node: str

    def add_to_graph(self, graph: StateGraph[Any]) -> None:
        graph.add_node("judge", self._judge_message, destinations=("apply", self.exit_node))
        graph.add_node("apply", self._apply_result).add_edge("apply", self.exit_node)
        graph.add_node("hint", self._give_hint).add_edge("hint", self.exit_node)
        graph.add_node("command", self._run_command).add_edge("command", self.exit_node)

    async def _judge_message(self, state: TurnState) -> Command[str]:
        turn, handlers = state["turn"], self.handlers
        is_guess = turn.route == "hypothesis"
        prepare_request = handlers.prepare_guess if is_guess else handlers.prepare_question
        request = await prepare_request(turn, self.get_game(state["game_state"]))
        if request is None:
            return Command(goto=self.exit_node)
        result = await (handlers.judge.judge_guess if is_guess else handlers.judge.judge_question)(request)
        return Command(goto="apply", update={"judge_request": request, "judge_result": result})

    async def _apply_result(self, state: JudgingState) -> None:
        self.handlers.apply_judge_result(
            state["turn"], self.get_game(state["game_state"]), state["judge_request"], state["judge_result"]
        )

    async def _give_hint(self, state: TurnState) -> None:
        await self.handlers.give_hint(state["turn"], self.get_game(state["game_state"]))

    async def _run_command(self, state: TurnState) -> None:
        await self.handlers.dispatch_command(state["turn"], self.get_game(state["game_state"]))
