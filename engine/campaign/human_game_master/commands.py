"""Authorizes, parses and applies a human game master's commands."""

import re

from engine.campaign.actions.runtime_scenes import apply_scene
from engine.campaign.content.world import CampaignTranslator
from engine.campaign.context import CampaignContext
from engine.campaign.human_game_master import memories
from engine.campaign.human_game_master.argument_reader import ArgumentReader
from engine.campaign.human_game_master.events import (
    COMMAND_PREFIX,
    GameMasterActed,
    GameMasterCommand,
    SeatChange,
)
from engine.campaign.human_game_master.scene_builders import SCENE_BUILDERS
from engine.campaign.progression.quests import fail_unreachable_main_quests
from engine.campaign.state import CampaignState
from engine.common.errors import find_similar_name
from engine.servers.settings import ServerSettings
from engine.text.normalization import truncate_to_line
from engine.turns.events import Refusal
from engine.turns.message import Message
from engine.turns.player_index import index_player_thread
from engine.turns.table import Phase
from engine.turns.turn import Turn

# These change no hero, so they work with no players, and do not end the lobby phase.
_HERO_INDEPENDENT_COMMANDS = frozenset(
    {"seat", "leave", "narrate", "say", "remember", "rumour", "introduce", "memories", "correct", "forget"}
)
# In the lobby phase, these would be rejected if the opening scene starts a vote.
_STARTED_GAME_COMMANDS = frozenset(
    {"fight", "endfight", "move", "settle", "rest", "recruit", "dismiss", "chapter", "ending"}
)


def get_command_name(message: Message) -> str:
    """Return the subcommand's name, or an empty string if `message` is not a game master's command."""
    command = message.command or ""
    return command.removeprefix(COMMAND_PREFIX) if command.startswith(COMMAND_PREFIX) else ""


def needs_heroes(message: Message) -> bool:
    return get_command_name(message) not in _HERO_INDEPENDENT_COMMANDS


def has_no_hero(state: CampaignState, player_id: str) -> bool:
    """Return True if `player_id` is the game master, and has not joined the party."""
    return state.is_game_master(player_id) and state.find_player_slot(player_id) is None


def is_authorized(message: Message, settings: ServerSettings, state: CampaignState) -> bool:
    """Every terminal user is an admin, so there an admin can only take the seat."""
    if state.is_game_master(message.sender.id):
        return True
    return message.is_from_admin(settings) and (
        not message.is_operator or get_command_name(message) == "seat"
    )


def is_chat(turn: Turn, state: CampaignState, translate: CampaignTranslator) -> bool:
    """Return True if the message needs no reply, because it is chat by or to the seated game master.

    Raise `Refusal` if it is the game master's own command with a misspelled name.
    """
    message = turn.message
    if message.command or state.game_master is None:
        return False
    match = re.match(rf"\s*(?:{translate('groups.quest.gm.words')})\b\W*(\w*)", message.text, re.IGNORECASE)
    if match and state.is_game_master(message.sender.id):
        names = sorted({*SCENE_BUILDERS, *_HERO_INDEPENDENT_COMMANDS})
        if name := find_similar_name(match[1].lower(), names, strict=True):
            raise Refusal(
                "quest.gm.misspelled", example=translate(f"commands.{COMMAND_PREFIX}{name}.example")
            )
    return bool(match) or has_no_hero(state, message.sender.id)


def is_request(turn: Turn, state: CampaignState) -> bool:
    """Return True for a player's question that has the form of a command, such as "gm heal me?"."""
    message = turn.message
    is_question = message.text.rstrip().endswith(("?", "？"))
    return bool(get_command_name(message)) and is_question and not is_authorized(message, turn.server, state)


def parse_start_command(turn: Turn) -> GameMasterCommand | None:
    is_requested = turn.message.arguments.get("gm") == "me"
    return GameMasterCommand(seat_change=SeatChange(player=turn.player)) if is_requested else None


def parse_command(context: CampaignContext) -> GameMasterCommand | None:
    """Return the sender's command, or raise `Refusal`. A read-only command is answered, and returns None."""
    turn, state, reader = context.turn, context.state, ArgumentReader(context)
    name = reader.command_name
    if not is_authorized(turn.message, turn.server, state):
        if state.game_master:
            raise Refusal("quest.gm.forbidden", name=state.game_master.name)
        raise Refusal("quest.gm.vacant")
    if needs_heroes(turn.message) and not state.player_slots:
        raise Refusal("quest.gm.none.player")
    if name in _STARTED_GAME_COMMANDS and turn.table.phase is Phase.LOBBY:
        raise Refusal("quest.gm.not_begun")
    if name == "memories":
        memories.show_memories(reader)
        return None
    if name in ("seat", "leave"):
        command = GameMasterCommand(seat_change=_parse_seat_change(reader))
    elif name in ("correct", "forget"):
        command = GameMasterCommand(memory_edit=memories.parse_memory_edit(reader), texts=reader.texts)
    else:
        command = GameMasterCommand(scene_requests=SCENE_BUILDERS[name](reader), texts=reader.texts)
    reader.require_end()
    return command


def _parse_seat_change(reader: ArgumentReader) -> SeatChange:
    context = reader.context
    if reader.command_name == "leave":
        if context.state.game_master is None:
            raise Refusal("quest.gm.vacant")
        return SeatChange(player=None)
    message, players = context.turn.message, reader.list_entities("player")
    # A terminal's mention is only a typed name, so there a player with a matching name takes precedence.
    if message.is_operator and (hero := reader.find_entity("player", players)):
        return _build_seat_change(context.state, hero.id)
    if len(message.mentions) > 1:
        raise reader.build_usage_refusal()
    if message.mentions:
        reader.consume_prefix("player", len(reader.peek_text("player")))
        return SeatChange(player=message.mentions[0])
    if reader.find_keyword("player", "me") or not reader.peek_text("player"):
        return SeatChange(player=context.turn.player)
    if (hero := reader.find_entity("player", players)) is None:
        raise Refusal("quest.gm.unknown_user", name=truncate_to_line(reader.peek_text("player"), 60))
    return _build_seat_change(context.state, hero.id)


def _build_seat_change(state: CampaignState, hero_id: str) -> SeatChange:
    return SeatChange(player=next(slot.player for slot in state.player_slots if slot.hero_id == hero_id))


async def apply_command(context: CampaignContext, command: GameMasterCommand) -> None:
    """If a scene is rejected, its `Refusal` discards the turn, including the command's earlier scenes."""
    edit, seat_change = command.memory_edit, command.seat_change
    cast_ids = [key for request in command.scene_requests for key in request.scene.cast]
    character_id = edit.character_id if edit else next(iter(cast_ids), "")
    context.turn.emit(
        GameMasterActed(
            player=context.turn.player,
            command_name=get_command_name(context.turn.message) or "seat",
            character_name=context.get_name(character_id) if character_id else "",
            seated_player=seat_change and seat_change.player,
        )
    )
    if seat_change:
        context.state.game_master = seat_change.player
        if seat_change.player:
            # Erasure must find this thread even if they never send a message in it.
            index_player_thread(context.turn.transaction, seat_change.player.id, context.turn.table.thread)
    if edit:
        await memories.apply_memory_edit(context, edit)
    for request in command.scene_requests:
        context.state.action_count += 1
        await apply_scene(context, request.scene, "human", hero_id=request.hero_id)
        if request.scene.chapter:
            await fail_unreachable_main_quests(context)
