"""The per-turn context, the turn graph's state, and the interface that a game type implements."""

import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass, field
from inspect import isawaitable
from typing import Annotated, Any, Literal, TypedDict, cast

from langgraph.channels import UntrackedValue
from langgraph.graph import StateGraph
from pydantic import BaseModel

from engine.common.errors import EchoesError
from engine.models import TokenBudget
from engine.servers.settings import ServerSettings
from engine.storage.document_store import DocumentStore, Json
from engine.storage.transaction import Transaction
from engine.turns.events import Event, Refusal, TurnInput
from engine.turns.message import Message, Player, Said
from engine.turns.table import GameRecord, Table
from engine.turns.timers import Timer

# The result of `GameType.classify`. A "hypothesis" is a guess at the solution. An "ignored" turn is not
# committed, and a node may also set that route.
Route = Literal["question", "hypothesis", "hint", "command", "action", "ignored"]
# The node at which every path through a game type's own nodes ends.
REMEMBER_NODE = "remember"


@dataclass(slots=True, kw_only=True)
class Turn:
    """One turn's context. A turn is retried on a write conflict, so all side effects go through it."""

    message: Message
    # The current game's record, which the turn mutates.
    table: Table
    # The thread's previous game. Set only on the turn that starts a game.
    previous: Table | None
    server: ServerSettings
    transaction: Transaction
    budget: TokenBudget
    # The Unix timestamp of the turn. `start_time` is a `perf_counter` value, used only to measure latency.
    now: float
    start_time: float = field(default_factory=time.perf_counter)
    route: Route = "command"
    # The classifier's label, which may be finer than `route`. None if `message` was routed by its command.
    message_kind: str | None = None
    # True if an "ignored" message may be a question. The platform then marks it, without a reply.
    is_possible_question: bool = False
    # The answer to a question and its source, such as "embedded", for the turn log.
    verdict: str | None = None
    judged_by: str | None = None
    events: list[Event] = field(default_factory=list)
    timers: list[Timer] = field(default_factory=list)
    # Consumed after the commit, so that slow generation never delays a turn. Yield events of keyed cards.
    streams: list[AsyncIterator[Event]] = field(default_factory=list)
    # Each runs after `streams` end, in its own transaction, so that it can store what they generated.
    deferred_writes: list[Callable[[Transaction], Awaitable[None]]] = field(default_factory=list)
    # The results of `resolve_input`, in order. In a replay, the logged inputs that are not yet consumed.
    inputs: list[TurnInput] = field(default_factory=list)
    is_replay: bool = False

    @property
    def player(self) -> Player:
        return self.message.sender

    @property
    def said(self) -> Said:
        """The command's `text` argument, or else the message text."""
        return Said(player=self.player, text=self.message.arguments.get("text", self.message.text).strip())

    def get_elapsed_milliseconds(self) -> int:
        return round((time.perf_counter() - self.start_time) * 1000)

    def emit(self, *events: Event) -> None:
        """Queue `events`. `GameHost` renders them as cards, which are posted after the commit."""
        self.events.extend(events)

    async def resolve_input[Input: TurnInput | None](
        self, input_type: type[TurnInput], resolve: Callable[[], Awaitable[Input] | Input]
    ) -> Input:
        """Return the result of `resolve`, and log it unless it is None.

        A replay does not call `resolve`. It returns the next logged `input_type`, or None. So `resolve` must
        not change the game's state, and must not call this method. A replay raises `EchoesError` if
        `input_type.is_required` and none is left.
        """
        if self.is_replay:
            logged_input = next((value for value in self.inputs if isinstance(value, input_type)), None)
            if logged_input is not None:
                self.inputs.remove(logged_input)
            elif input_type.is_required:
                raise EchoesError(
                    f"The replay diverged: turn {self.message.id} has no logged {input_type.stored_type}."
                )
            return cast(Input, logged_input)
        result = resolve()
        value = await result if isawaitable(result) else result
        if value is not None:
            self.inputs.append(value)
        return value

    def schedule_timer(self, seconds: float, name: str, /, **arguments: str) -> None:
        """Run the job `name` after `seconds`, even across a restart.

        If no job has that name, run `name` as a command in this game.
        """
        self.timers.append(
            Timer(
                due_at=self.now + seconds,
                name=name,
                thread=self.table.thread,
                game=self.table.number,
                arguments=arguments,
            )
        )


class TurnState(TypedDict):
    """The turn graph's state. Only `table` is checkpointed; an `UntrackedValue` lasts for one turn.

    A game type's nodes pass more values to each other by taking a subclass.
    """

    # The stored form of `turn.table`, written by the last node.
    table: Json
    # The message, its route and the events so far.
    turn: Annotated[Turn, UntrackedValue]
    # An instance of `GameType.state_type`, or None until the game has started.
    game_state: Annotated[Any, UntrackedValue]
    # Whether the game was open before this turn.
    was_open: Annotated[bool, UntrackedValue]


type Flow[State] = Callable[[Turn, State], Awaitable[None]]


def add_flow_node(graph: StateGraph[Any], name: str, flow: Flow[Any]) -> None:
    """Add `flow` as a single node that leads to `REMEMBER_NODE`."""

    async def run_flow(state: TurnState) -> None:
        await flow(state["turn"], state["game_state"])

    graph.add_node(name, run_flow).add_edge(name, REMEMBER_NODE)


class GameType[State: BaseModel](ABC):
    """A game's rules. A flow mutates `state`, and ends the game by setting `turn.table.phase`.

    A game type either sets `flows`, or overrides `add_nodes` and `select_entry_node`.
    """

    # Also the group of its commands: `<name>.start` begins a game.
    name: str
    state_type: type[State]
    flows: Mapping[Route, Flow[State]]
    idle_seconds: float
    token_cap: int
    # Command groups of other game types that work inside this one.
    borrows: tuple[str, ...] = ()
    # Commands that still work once the game has ended.
    after_the_end: tuple[str, ...] = ()
    # The commands in `after_the_end` whose text aliases also still work.
    post_game_text_commands: tuple[str, ...] = ()
    # Whether each turn's cards pass through `merge_turn_cards`.
    merges_cards: bool = False

    @abstractmethod
    async def start(self, turn: Turn) -> State:
        """Return the initial state, and set the title and language of `turn.table`."""

    @abstractmethod
    async def classify(self, turn: Turn, state: State) -> Route:
        """Return the route of `turn.message`. Not called on the start, close or idle-check command."""

    def add_nodes(self, graph: StateGraph[Any]) -> Collection[str]:
        """Add nodes that lead to `REMEMBER_NODE`. Return the names that `select_entry_node` can return."""
        for route, flow in self.flows.items():
            add_flow_node(graph, route, flow)
        return self.flows.keys()

    def select_entry_node(self, turn: Turn, state: State) -> str:
        """Return the name of the node that follows classification, or raise `Refusal`."""
        if turn.route not in self.flows:
            raise Refusal("game.not_here")
        return turn.route

    @abstractmethod
    async def remember(self, turn: Turn, state: State) -> None:
        """Update derived data, such as the table's phase and keyed cards, after the game type's nodes."""

    @abstractmethod
    async def reveal(self, turn: Turn, state: State) -> None:
        """Emit the final result. Runs once, when the game is won, given up, idle or closed by an admin."""

    async def forget(self, transaction: Transaction, table: Table, player_id: str) -> None:  # noqa: B027
        """Erase any data about `player_id` that is stored outside a `Player` or `Said`.

        Called with the thread's latest table, whose `state` it may change, and then with each of the thread's
        game records, which have no state.
        """

    async def erase_derived_text(self, store: DocumentStore, game: GameRecord) -> None:  # noqa: B027
        """Erase text in `game` that repeats an erased player's words under another player's name."""
