"""Travel actions: move, camp, rest and search."""

from collections.abc import Iterator
from dataclasses import replace

from engine.campaign.action import Action
from engine.campaign.actions import dialogue
from engine.campaign.conditions import evaluate_condition
from engine.campaign.content.world import WorldPlace
from engine.campaign.context import CampaignContext
from engine.campaign.events import ChapterTitle, Paragraph
from engine.campaign.lines import CharacterLine, RestLine
from engine.campaign.output import emit_narration, report_status
from engine.campaign.progression import rumours
from engine.campaign.progression.rewards import queue_party_reward
from engine.campaign.scripts import choose_line, render_script
from engine.items import party_members
from engine.items.tuning import Budget


def list_available_places(context: CampaignContext) -> list[WorldPlace]:
    world = context.world
    map_ids = world.chapters[context.state.chapter_id].available_maps
    return [
        place
        for place in world.places.values()
        if place.area.id in map_ids and evaluate_condition(context, world.get_place_config(place.id).when)
    ]


def build_go_action(context: CampaignContext, place: WorldPlace) -> Action:
    """Return the action that moves to `place`. Another map's name is an alias of its entrance."""
    is_entrance = (
        place.area.id != context.place.area.id and context.world.get_entrance(place.area.id) is place
    )
    names = [place.name, *context.world.get_place_config(place.id).means, *[place.area.name] * is_entrance]
    action = context.build_action("go", place.id, names)
    if place.id == context.state.place_id:
        return replace(action, paraphrases=tuple(context.translate("quest.break_camp").split("|")))
    return action


def iter_actions(context: CampaignContext) -> Iterator[Action]:
    state = context.state
    yield from (
        build_go_action(context, place)
        for place in list_available_places(context)
        if place.id != context.current_place_id
    )
    if state.at_camp or context.place.kind == "rest":
        yield context.build_action("rest")
    if state.at_camp:
        yield from iter_company_actions(context)
    else:
        yield context.build_action("camp")
        yield context.build_action("search")


def iter_company_actions(context: CampaignContext) -> Iterator[Action]:
    state = context.state
    for character_id in (
        character_id for character_id in state.companion_ids if character_id not in state.active_companion_ids
    ):
        if len(state.active_companion_ids) < context.world.story.company:
            yield context.build_action("bring", character_id, context.list_names(character_id))
        for replaced_id in sorted(
            state.active_companion_ids,
            key=lambda companion_id: context.get_party_disposition(companion_id).stage,
        ):
            yield context.build_action(
                "swap",
                character_id,
                context.list_names(character_id),
                context.list_names(replaced_id),
                secondary_target=replaced_id,
            )
    yield from (
        context.build_action("bench", character_id, context.list_names(character_id))
        for character_id in state.active_companion_ids
    )


def start_chapter(context: CampaignContext, chapter_id: str) -> None:
    state, world = context.state, context.world
    state.chapter_id, chapter = chapter_id, world.chapters[chapter_id]
    state.chapter_spending, state.price_percentages = Budget(), {}
    title = ChapterTitle(number=len(world.list_chapters_up_to(chapter_id)), name=chapter.name)
    emit_narration(
        context, [Paragraph(text=chapter.description)] * bool(chapter.description), title, "chapter"
    )
    if context.place.area.id not in chapter.available_maps:
        state.place_id, state.at_camp = world.get_entrance(chapter.available_maps[0]).id, False
    state.rematches = {
        scene: rematch
        for scene, rematch in state.rematches.items()
        if world.places[rematch.place_id].area.id in chapter.available_maps
    }


def move_party(context: CampaignContext, place_id: str) -> None:
    state, place = context.state, context.world.places[place_id]
    state.advance_days(context.world.count_travel_days(context.place.area.id, place.area.id))
    state.place_id, state.at_camp, context.involved_ids = place_id, False, []
    _end_conversations(context)
    if place_id not in state.visited_place_ids:
        state.visited_place_ids.append(place_id)
        describe_place(context)


def describe_place(context: CampaignContext) -> None:
    if context.state.at_camp:
        text = choose_line(context, context.world.story.camp, "quest.camp")
        emit_narration(context, [Paragraph(text=text)], context.place_name)
    else:
        emit_narration(
            context,
            [Paragraph(text=context.place.description)] * bool(context.place.description),
            context.place_name,
        )


async def handle_go(context: CampaignContext, action: Action) -> None:
    is_return = action.target in context.state.visited_place_ids
    move_party(context, action.target)
    if is_return and context.resident_ids:
        rumours.mention_rumour(context, context.resident_ids[0])
    await dialogue.emit_companion_remark(context)


async def make_camp(context: CampaignContext, action: Action) -> None:
    context.state.at_camp = True
    _end_conversations(context)
    describe_place(context)
    await dialogue.emit_companion_remark(context)


def rest_party(context: CampaignContext) -> None:
    context.state.party = party_members.restore_party_health(context.state.party)
    context.state.advance_days(1)
    report_status(context, RestLine(day=context.state.day))


async def handle_rest(context: CampaignContext, action: Action) -> None:
    rest_party(context)


async def change_company(context: CampaignContext, action: Action) -> None:
    state = context.state
    removed_id, added_id = (
        (action.target, "") if action.verb == "bench" else (action.secondary_target, action.target)
    )
    state.active_companion_ids = [
        character_id
        for character_id in (*state.active_companion_ids, added_id)
        if character_id and character_id != removed_id
    ]
    if removed_id:
        report_status(context, CharacterLine(kind="benched", name=context.get_name(removed_id)))
    if added_id:
        report_status(context, CharacterLine(kind="brought", name=context.get_name(added_id)))


def has_treasure(context: CampaignContext) -> bool:
    return (
        bool(context.world.get_place_config(context.current_place_id).find)
        and context.current_place_id not in context.state.searched_place_ids
    )


async def search_place(context: CampaignContext, action: Action) -> None:
    if not has_treasure(context):
        report_status(context, CharacterLine(kind="found_nothing", name=context.hero.name))
        return
    context.state.searched_place_ids.append(context.current_place_id)
    emit_narration(
        context, render_script(context, context.world.get_place_config(context.current_place_id).find)
    )
    queue_party_reward(context, "treasure")


def _end_conversations(context: CampaignContext) -> None:
    for player_slot in context.state.player_slots:
        player_slot.talking_to = ""
