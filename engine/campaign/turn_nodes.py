"""The turn graph's nodes for a campaign."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, Protocol

from langgraph.channels import UntrackedValue
from langgraph.graph import StateGraph
from langgraph.types import Command

from engine.campaign import action_registry, membership
from engine.campaign.actions import combat, embedded_puzzle, scene_runner, voting
from engine.campaign.actions.runtime_scenes import apply_scene
from engine.campaign.context import CampaignContext
from engine.campaign.game_master import narrator
from engine.campaign.human_game_master import commands as game_master_commands
from engine.campaign.human_game_master.events import GameMasterCommand
from engine.campaign.inputs import ConditionsInput, MembershipInput, MysteryEndInput
from engine.campaign.intent.intents import Intent, resolve_logged_intent
from engine.campaign.intent.resolver import IntentResolver
from engine.campaign.state import CampaignState, MysteryState
from engine.campaign.views import next_actions
from engine.puzzle.handlers import PuzzleHandlers
from engine.puzzle.turn_nodes import PUZZLE_NODES_BY_ROUTE, PuzzleNodes
from engine.turns.events import Refusal
from engine.turns.table import Phase
from engine.turns.turn import REMEMBER_NODE, Turn, TurnState

ENTRY_NODE = "load_context"
POST_GAME_VERBS = ("journal", "party", "why", "build")
# The commands of a game master who has no hero, apart from their own. `quest.do` must be read-only.
_VIEW_COMMANDS = (
    *(f"quest.{name}" for name in (*POST_GAME_VERBS, "look", "do")),
    "soup.status",
    "soup.recap",
)


@dataclass(frozen=True, slots=True)
class _Resolution:
    intent: Intent
    was_in_battle: bool


class CampaignTurnState(TurnState, total=False):
    campaign_context: Annotated[CampaignContext, UntrackedValue]
    intent: Annotated[Intent, UntrackedValue]
    # Absent if the turn performed no action, as on a timeout.
    resolution: Annotated[_Resolution, UntrackedValue]


class _Node(Protocol):
    def __call__(self, state: CampaignTurnState) -> Awaitable[Command[str] | None]: ...


@dataclass(frozen=True, slots=True)
class CampaignNodes:
    """An action runs parse, adjudicate, resolve, react and narrate. A mystery uses the puzzle's nodes."""

    build_context: Callable[[Turn, CampaignState], Awaitable[CampaignContext]]
    intent_resolver: IntentResolver
    puzzle_handlers: PuzzleHandlers

    def add_to_graph(self, graph: StateGraph[Any]) -> None:
        def add_node(name: str, node: _Node, *destinations: str) -> None:
            """A node with several `destinations` selects one by returning a `Command`."""
            is_branch = len(destinations) > 1
            graph.add_node(
                name,
                node,
                input_schema=CampaignTurnState,
                destinations=destinations if is_branch else None,
            )
            if not is_branch:
                graph.add_edge(name, destinations[0])

        add_node(ENTRY_NODE, self._load_context, "timeout", "game_master", "enter_mystery", "membership")
        add_node("game_master", _run_game_master_command, REMEMBER_NODE)
        add_node("timeout", _handle_timeout, "react")
        add_node("membership", self._handle_membership, "parse", "begin", "react", "narrate")
        add_node("begin", _begin_campaign, "react")
        add_node("parse", self._parse_action, "adjudicate", "narrate")
        add_node("adjudicate", _adjudicate_action, "resolve", "show", "begin", "narrate")
        add_node("show", _show_view, "narrate")
        add_node("resolve", _apply_action, "react")
        add_node("react", self._advance_and_prompt, "resolve", "show", "narrate")
        add_node("narrate", _schedule_narration, REMEMBER_NODE)
        puzzle_node_names = dict.fromkeys(PUZZLE_NODES_BY_ROUTE.values())
        add_node("enter_mystery", _enter_mystery, "give_up", "update_mystery", *puzzle_node_names)
        add_node("give_up", _vote_to_give_up, "update_mystery")
        add_node("update_mystery", _update_mystery, "react")
        PuzzleNodes(
            self.puzzle_handlers, lambda state: _get_mystery(state).game, "update_mystery"
        ).add_to_graph(graph)

    async def _load_context(self, state: CampaignTurnState) -> Command[str]:
        turn = state["turn"]
        context = await self.build_context(turn, state["game_state"])
        await _synchronize_conditions(context)
        if context.player_slot and not context.state.battle:
            context.player_slot.is_away = False
        if turn.message.origin == "timer":
            next_node = "timeout"
        elif game_master_commands.get_command_name(turn.message):
            next_node = "game_master"
        else:
            next_node = "enter_mystery" if is_for_mystery(turn, context.state) else "membership"
        return Command(goto=next_node, update={"campaign_context": context})

    async def _parse_action(self, state: CampaignTurnState) -> Command[str]:
        context, turn = state["campaign_context"], state["turn"]
        if intent := await resolve_logged_intent(
            context, partial(self.intent_resolver.resolve_intent, context)
        ):
            return Command(goto="adjudicate", update={"intent": intent})
        if turn.table.phase is Phase.LOBBY and not turn.message.command:
            turn.route = "ignored"
        return Command(goto="narrate")

    async def _handle_membership(self, state: CampaignTurnState) -> Command[str]:
        """Handle joining and the lobby. Any other message from a party member continues to `parse`."""
        context, turn, message = state["campaign_context"], state["turn"], state["turn"].message
        button_id = message.arguments.get("action", "")
        if not turn.table.is_open and button_id and button_id.partition(":")[0] not in POST_GAME_VERBS:
            raise Refusal("game.over")
        player_count = len(context.state.player_slots)
        request = await turn.resolve_input(
            MembershipInput,
            partial(membership.parse_request, context, self.intent_resolver.classifier.find_nearest_text),
        )
        if request and request.kind == "begin":
            return Command(goto="begin")
        if request:
            await membership.apply_request(context, request)
            if context.state.battle and len(context.state.player_slots) > player_count:
                context.state.action_count += 1
                await combat.resume_battle(context, context.state.battle)
                return Command(goto="react")
            is_resumed = not player_count and turn.table.phase is Phase.IN_PROGRESS
            return Command(goto="react" if is_resumed else "narrate")
        if game_master_commands.has_no_hero(context.state, turn.player.id):
            if not player_count:
                raise Refusal("quest.gm.none.player")
            if message.command not in _VIEW_COMMANDS:
                raise Refusal("quest.gm.no_hero")
        elif context.player_slot is None:
            if message.command:
                membership.show_lobby(context, private=True)
            else:
                turn.route = "ignored"
            return Command(goto="narrate")
        return Command(goto="parse")

    async def _advance_and_prompt(self, state: CampaignTurnState) -> Command[str]:
        """Advance the story. Then continue to the message's next action, or prompt for one."""
        context, resolution = state["campaign_context"], state.get("resolution")
        await scene_runner.advance_story(context)
        if resolution is None:
            next_actions.show_next_actions(context)
            return Command(goto="narrate")
        intent = resolution.intent
        next_intent = await resolve_logged_intent(
            context, partial(self.intent_resolver.resolve_next_intent, context, intent)
        )
        if next_intent and next_intent.action.verb not in action_registry.READ_ONLY_HANDLERS:
            return Command(goto="resolve", update={"intent": next_intent})
        action_registry.prompt_after_action(context, intent.action, was_in_battle=resolution.was_in_battle)
        return (
            Command(goto="show", update={"intent": next_intent}) if next_intent else Command(goto="narrate")
        )


def is_for_mystery(turn: Turn, state: CampaignState) -> bool:
    command = turn.message.command or "soup.ask"
    return (
        bool(state.mystery and state.player_slots) and command.startswith("soup.") and command != "soup.join"
    )


async def _synchronize_conditions(context: CampaignContext) -> None:
    """Log what may have changed since the last turn. In a replay, restore it."""
    turn, player_slots = context.turn, context.state.player_slots
    conditions = await turn.resolve_input(
        ConditionsInput,
        lambda: ConditionsInput(
            allows_romance=turn.server.romance,
            erased_away_ids=[slot.hero_id for slot in player_slots if slot.is_away and slot.player.is_erased],
        ),
    )
    if turn.is_replay:
        turn.server = turn.server.model_copy(update={"romance": conditions.allows_romance})
        for player_slot in player_slots:
            player_slot.is_away |= player_slot.hero_id in conditions.erased_away_ids


async def _handle_timeout(state: CampaignTurnState) -> None:
    context = state["campaign_context"]
    context.state.action_count += 1
    if context.state.decision:
        voting.handle_timeout(context, context.state.decision)
    elif context.state.battle:
        await combat.handle_timeout(context, context.state.battle)
    elif context.state.mystery:
        await embedded_puzzle.handle_timeout(context, context.state.mystery)


async def _begin_campaign(state: CampaignTurnState) -> None:
    context = state["campaign_context"]
    await membership.begin_campaign(context)
    # The opening scene brings in its cast, who then hear the introductions.
    await scene_runner.advance_story(context)
    for player_slot in context.state.player_slots:
        await membership.record_backstory(context, player_slot)


async def _run_game_master_command(state: CampaignTurnState) -> None:
    """No chat model adds prose to this turn. The story is suspended while the party has no hero."""
    context, turn = state["campaign_context"], state["turn"]
    command = await turn.resolve_input(
        GameMasterCommand, partial(game_master_commands.parse_command, context)
    )
    if command is None:
        return
    if turn.table.phase is Phase.LOBBY and game_master_commands.needs_heroes(turn.message):
        await _begin_campaign(state)
    await game_master_commands.apply_command(context, command)
    if command.scene_requests and context.state.player_slots and turn.table.phase is not Phase.LOBBY:
        await scene_runner.advance_story(context)
        next_actions.show_next_actions(context)
    else:
        scene_runner.delete_finished_scenes(context)


async def _adjudicate_action(state: CampaignTurnState) -> Command[str]:
    """Decide what the action does in this phase. In the lobby, speech is ignored and a move begins play."""
    turn, verb = state["turn"], state["intent"].action.verb
    if verb in action_registry.READ_ONLY_HANDLERS:
        return Command(goto="show")
    if state["campaign_context"].player_slot is None:
        raise Refusal("quest.gm.no_hero")
    if turn.table.phase is not Phase.LOBBY:
        return Command(goto="resolve")
    if turn.message.command or verb not in action_registry.SPEECH_VERBS:
        return Command(goto="begin")
    turn.route = "ignored"
    return Command(goto="narrate")


async def _show_view(state: CampaignTurnState) -> None:
    action = state["intent"].action
    await action_registry.READ_ONLY_HANDLERS[action.verb](state["campaign_context"], action)


async def _apply_action(state: CampaignTurnState) -> Command[str]:
    context, intent = state["campaign_context"], state["intent"]
    was_in_battle = context.state.battle is not None
    if context.player_slot:
        context.player_slot.is_provisional = False
    if intent.scene:
        context.state.action_count += 1
        await apply_scene(context, intent.scene, "model")
    else:
        await action_registry.perform_action(context, intent.action)
    return Command(update={"resolution": _Resolution(intent, was_in_battle)})


async def _schedule_narration(state: CampaignTurnState) -> None:
    """A proposal comes with its own prose, so it gets no more."""
    if not ((intent := state.get("intent")) and intent.scene):
        await narrator.schedule_narration(state["campaign_context"])


async def _enter_mystery(state: CampaignTurnState) -> Command[str]:
    context, turn = state["campaign_context"], state["turn"]
    context.state.action_count += 1
    context.typed_text = turn.said.text
    if turn.is_replay:
        return Command(goto="update_mystery")
    return Command(
        goto="give_up" if turn.message.command == "soup.giveup" else PUZZLE_NODES_BY_ROUTE[turn.route]
    )


async def _vote_to_give_up(state: CampaignTurnState) -> None:
    embedded_puzzle.vote_to_give_up(state["campaign_context"], _get_mystery(state["game_state"]))


async def _update_mystery(state: CampaignTurnState) -> None:
    mystery = _get_mystery(state["game_state"])
    game = mystery.game
    if outcome := await state["turn"].resolve_input(
        MysteryEndInput,
        lambda: (
            MysteryEndInput(ending=game.ending, winning_guess=game.winning_guess) if game.ending else None
        ),
    ):
        game.ending, game.winning_guess = outcome.ending, outcome.winning_guess
    await embedded_puzzle.finish_if_ended(state["campaign_context"], mystery)


def _get_mystery(state: CampaignState) -> MysteryState:
    assert state.mystery is not None
    return state.mystery
