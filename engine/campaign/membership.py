"""Campaign membership: joining, leaving and the lobby."""

from collections.abc import Awaitable, Callable, Iterator, Sequence

from engine.campaign.action import Action
from engine.campaign.actions import scene_runner, travel, voting
from engine.campaign.context import CampaignContext
from engine.campaign.inputs import MembershipInput
from engine.campaign.lines import CharacterLine, JoinLine
from engine.campaign.memory_writer import build_memory_scene
from engine.campaign.menus import CampaignLobbyShown, LeaveRequested
from engine.campaign.output import report_status
from engine.campaign.parsing.instructions import is_lobby_instruction
from engine.campaign.parsing.introductions import Introduction, parse_introduction, split_introduction
from engine.campaign.progression.standing import initialize_standing
from engine.campaign.state import PlayerSlot
from engine.campaign.views import next_actions
from engine.items.party_members import add_party_member
from engine.items.state import Character
from engine.memory.events import MemoryEvent
from engine.privacy.name_redaction import compile_name_pattern
from engine.text.normalization import Language, normalize_for_matching, truncate_to_line
from engine.text.tokenization import extract_terms
from engine.turns.events import Refusal
from engine.turns.message import Said
from engine.turns.table import Phase

_MAX_NAME_LENGTH = 24
_MAX_BACKSTORY_LENGTH = 300

# Returns the index of the candidate that is nearest to a text in meaning, or None if no embedder is ready.
type NearestTextFinder = Callable[[str, Sequence[str], Language], Awaitable[int | None]]


def iter_actions(context: CampaignContext) -> Iterator[Action]:
    for background_id, background in context.world.rules.backgrounds.items():
        yield context.build_action("join", background_id, [background.name])


async def parse_request(
    context: CampaignContext, find_nearest_text: NearestTextFinder
) -> MembershipInput | None:
    """Return the message's request to join, leave or begin, or None if it has none."""
    message, player_slot = context.turn.message, context.player_slot
    button_id, is_lobby = message.arguments.get("action", ""), context.turn.table.phase is Phase.LOBBY
    verb, _, background_id = button_id.partition(":")
    if verb == "join" and background_id in context.world.rules.backgrounds:
        return MembershipInput(kind="join", background_id=background_id)
    if message.command in ("quest.join", "soup.join") or verb == "join":
        text, names = message.arguments.get("character", ""), _list_background_names(context)
        introduction = parse_introduction(context.translate, text, names) or split_introduction(
            context.translate, text, names
        )
        return await _build_join_request(context, introduction, find_nearest_text)
    if (is_lobby or not player_slot) and (
        typed_introduction := _parse_join_instruction(context, message.text)
    ):
        return await _build_join_request(context, typed_introduction, find_nearest_text)
    if (_can_replace_late_hero(context) and not message.command) and (
        late_introduction := parse_introduction(
            context.translate, message.text, _list_background_names(context)
        )
    ):
        return await _build_join_request(context, late_introduction, find_nearest_text)
    if not (player_slot or (context.state.is_game_master(message.sender.id) and context.state.player_slots)):
        return None
    if player_slot and message.command == "quest.leave":
        return MembershipInput(kind="request_leave")
    if player_slot and button_id == f"leave:{player_slot.hero_id}":
        return MembershipInput(kind="leave")
    should_begin = is_lobby and (
        message.command in ("soup.begin", "quest.look")
        or button_id == "begin"
        or is_lobby_instruction(context.translate, message.text, "lobby_begin")
    )
    return MembershipInput(kind="begin") if should_begin else None


async def apply_request(context: CampaignContext, request: MembershipInput) -> None:
    """Apply a request to join or leave."""
    if request.kind == "join":
        name, backstory = (said.text if said else "" for said in (request.name, request.backstory))
        await join_campaign(context, request.background_id, name, backstory)
        return
    player_slot = context.player_slot
    assert player_slot
    if request.kind == "leave":
        await _leave_campaign(context, player_slot)
    else:
        context.turn.emit(
            LeaveRequested(
                is_last_player=_is_last_participant(context), button_id=f"leave:{player_slot.hero_id}"
            )
        )


def _can_replace_late_hero(context: CampaignContext) -> bool:
    return bool(context.player_slot and context.player_slot.is_provisional and not context.state.battle)


def _list_background_names(context: CampaignContext) -> list[str]:
    backgrounds = context.world.rules.backgrounds
    return [*backgrounds, *(background.name for background in backgrounds.values())]


def _parse_join_instruction(context: CampaignContext, text: str) -> Introduction | None:
    names = _list_background_names(context)
    if is_lobby_instruction(context.translate, text, "lobby_join", names):
        return Introduction("", " ".join(compile_name_pattern(names).findall(text)))
    return parse_introduction(context.translate, text, names)


async def _build_join_request(
    context: CampaignContext, introduction: Introduction, find_nearest_text: NearestTextFinder
) -> MembershipInput:
    """Select the background that the description names, or else with the nearest one in meaning."""
    backgrounds, description = context.world.rules.backgrounds, introduction.description
    offsets = {
        background_id: match.start()
        for background_id, background in backgrounds.items()
        if (match := compile_name_pattern({background.name, background_id}).search(description))
    }
    background_id = min(offsets, key=offsets.__getitem__, default=get_default_background(context))
    has_backstory = bool(
        extract_terms(compile_name_pattern(_list_background_names(context)).sub("", description))
    )
    if has_backstory and not offsets:
        texts = [f"{background.name}. {background.description}" for background in backgrounds.values()]
        index = await find_nearest_text(description, texts, context.turn.table.language)
        background_id = background_id if index is None else list(backgrounds)[index]
    player = context.turn.player
    return MembershipInput(
        kind="join",
        background_id=background_id,
        name=Said(player=player, text=introduction.name) if introduction.name else None,
        backstory=Said(player=player, text=description) if has_backstory else None,
    )


def get_default_background(context: CampaignContext) -> str:
    """Return the ID of the sender's current background, or of the least used one for a new player."""
    if context.player_slot:
        return context.hero.template
    used_backgrounds = [member.template for member in context.state.party.members.values()]
    return min(context.world.rules.backgrounds, key=used_backgrounds.count)


async def join_campaign(
    context: CampaignContext, background_id: str, name: str = "", backstory: str = ""
) -> None:
    """Create the sender's hero.

    In the lobby phase, or if the hero is provisional, joining again replaces it but keeps what is omitted.
    """
    state, player_slot, player = context.state, context.player_slot, context.turn.player
    is_late = context.turn.table.phase is not Phase.LOBBY
    replaced_hero = context.hero if player_slot and is_late else None
    if replaced_hero and not (
        _can_replace_late_hero(context) and (name or backstory or background_id != replaced_hero.template)
    ):
        raise Refusal("quest.already_playing", name=replaced_hero.name)
    is_provisional = is_late and not name
    name = (
        truncate_to_line(name or (context.hero.name if player_slot else player.name), _MAX_NAME_LENGTH) or "?"
    )
    if player_slot:
        _remove_player(context, player_slot)
    existing_names = map(context.get_name, [*state.party.members, *context.world.worldbook.characters])
    state.created_hero_count += 1
    if normalize_for_matching(name) in set(map(normalize_for_matching, existing_names)):
        name = f"{name} {state.created_hero_count}"
    hero_id = f"hero-{state.created_hero_count}"
    state.party = add_party_member(context.world.rules, state.party, hero_id, name, background_id)
    hero = state.party.members[hero_id]
    if len(state.hero_ids_by_player.get(player.id, ())) > bool(replaced_hero):
        hero = _strip_assets(hero)
    if replaced_hero:
        hero = hero.copy_with(gold=replaced_hero.gold, pack=replaced_hero.pack)
    state.party = state.party.replace_members(hero)
    new_slot = PlayerSlot(player=player, hero_id=hero_id, backstory=player_slot and player_slot.backstory)
    new_slot.is_provisional = is_provisional
    if backstory:
        new_slot.backstory = Said(player=player, text=truncate_to_line(backstory, _MAX_BACKSTORY_LENGTH))
    state.player_slots.append(new_slot)
    state.hero_ids_by_player.setdefault(player.id, []).append(hero_id)
    if context.turn.table.phase is Phase.LOBBY:
        show_lobby(context)
    else:
        await _add_heroes_to_memory(context, [hero_id])
        await record_backstory(context, new_slot)
        report_status(
            context, JoinLine(name=name, background=context.world.rules.backgrounds[background_id].name)
        )


async def _add_heroes_to_memory(context: CampaignContext, hero_ids: list[str]) -> None:
    for hero_id in hero_ids:
        await context.memory.add_character(hero_id, context.get_name(hero_id))
        initialize_standing(context, hero_id)
    context.memory.set_party_heroes(context.state.hero_ids)


def _strip_assets(hero: Character) -> Character:
    """Return `hero` with no gold, pack or sale value, so that rejoining cannot generate gold."""
    return hero.copy_with(
        gold=0, pack=(), equipment={slot: item.copy_with(value=0) for slot, item in hero.equipment.items()}
    )


async def begin_campaign(context: CampaignContext) -> None:
    state = context.state
    context.turn.table.phase = Phase.IN_PROGRESS
    show_lobby(context)
    await _add_heroes_to_memory(context, state.hero_ids)
    travel.start_chapter(context, state.chapter_id)
    travel.move_party(context, state.place_id)


async def record_backstory(context: CampaignContext, player_slot: PlayerSlot) -> None:
    """Record the hero's introduction, which the characters who are present witness."""
    if player_slot.backstory:
        hero_id = player_slot.hero_id
        await context.memory.record_event(
            MemoryEvent(
                context.translate("quest.introduced", name=context.get_name(hero_id)),
                build_memory_scene(context),
                actor=hero_id,
                words=player_slot.backstory.text,
                about=[hero_id],
            )
        )


def _is_last_participant(context: CampaignContext) -> bool:
    return len(context.state.player_slots) == 1 and context.state.game_master is None


async def _leave_campaign(context: CampaignContext, player_slot: PlayerSlot) -> None:
    """Remove the player. If they are the last player and there is no game master, abort the campaign."""
    state = context.state
    if _is_last_participant(context):
        context.turn.table.phase = Phase.ABORTED
        return
    if state.battle:
        raise Refusal("quest.busy.battle")
    name = context.hero.name
    _remove_player(context, player_slot)
    if context.turn.table.phase is Phase.LOBBY:
        show_lobby(context)
        return
    report_status(context, CharacterLine(kind="leaves", name=name))
    if state.decision:
        state.decision.votes.pop(player_slot.hero_id, None)
    if not state.player_slots:
        # The memory keeps the last hero, so that the next one starts at their standing.
        return
    context.memory.set_party_heroes(state.hero_ids)
    if state.decision:
        state.action_count += 1
        voting.close_vote_if_decided(context, state.decision)
        await scene_runner.advance_story(context)
        next_actions.show_next_actions(context)


def _remove_player(context: CampaignContext, player_slot: PlayerSlot) -> None:
    party = context.state.party
    context.state.player_slots.remove(player_slot)
    if context.turn.table.phase is Phase.LOBBY:
        context.state.hero_ids_by_player[player_slot.player.id].remove(player_slot.hero_id)
    context.state.party = party.copy_with(
        members={
            member_id: member
            for member_id, member in party.members.items()
            if member_id != player_slot.hero_id
        },
        offers={
            member_id: trade_offer
            for member_id, trade_offer in party.offers.items()
            if player_slot.hero_id not in (member_id, trade_offer.recipient_id)
        },
    )


def show_lobby(context: CampaignContext, *, private: bool = False) -> None:
    backgrounds = context.world.rules.backgrounds
    is_lobby = context.turn.table.phase is Phase.LOBBY
    heroes = [context.state.party.members[hero] for hero in context.state.hero_ids]
    listed_backgrounds = backgrounds.values() if is_lobby or private else ()
    buttons = [action.to_button() for action in iter_actions(context)][:20]
    context.turn.emit(
        CampaignLobbyShown(
            has_begun=not is_lobby,
            backgrounds=[(background.name, background.description) for background in listed_backgrounds],
            heroes=[(hero.name, backgrounds[hero.template].name) for hero in heroes],
            offers=buttons + [context.build_action("begin").to_button("success")] * is_lobby,
            private=private,
        )
    )
