"""Applies a scene's effects on the party, the shop, the overlay and the running fight."""

from engine.campaign.actions import combat, obstacles, shopping, travel
from engine.campaign.conditions import evaluate_condition
from engine.campaign.content.overlay import BOUNDED_SOURCES, Resident
from engine.campaign.content.script_parser import parse_lines
from engine.campaign.content.story_schema import StoryScene
from engine.campaign.context import CampaignContext
from engine.campaign.lines import HeroGoldLine, ItemLine, PriceLine, ResidentLine
from engine.campaign.output import report_status
from engine.campaign.progression import dispositions, quests, rewards
from engine.campaign.progression.budget import get_amount
from engine.campaign.progression.item_results import apply_rule_result, injure_character, show_item_events
from engine.campaign.progression.story_protection import clamp_gold_change
from engine.campaign.state import BattleState
from engine.items.compiler import build_authored_item
from engine.items.inventory import change_gold, grant_item, heal_character, remove_party_item
from engine.items.state import Character, Item

_MAX_PRICE_PERCENTAGE = 100


async def introduce_characters(context: CampaignContext, scene: StoryScene) -> None:
    """Make the scene's minor characters residents of the current place."""
    for character_id, character in scene.introduces.items():
        # Two pending consequences can introduce the same ID.
        if character_id in context.state.overlay.residents:
            continue
        resident = Resident(character=character, place_id=context.state.place_id)
        context.state.overlay.residents[character_id] = resident
        context.involved_ids.append(character_id)
        if not context.memory.get_node(character_id):
            await context.memory.add_character(character_id, character.name, character.description)
        context.refresh_world()


async def apply_scene_effects(context: CampaignContext, scene_id: str, actor_id: str) -> None:
    """Apply the effects of `scene_id` to `actor_id`, or to the party if that is empty."""
    state, scene = context.state, context.world.scenes[scene_id]
    source = state.overlay.find_source(scene_id)
    for character in scene.introduces.values():
        report_status(context, ResidentLine(name=character.name, description=character.description))
    for character_id in scene.joins:
        dispositions.add_companion(context, character_id)
    for character_id in scene.leaves:
        dispositions.remove_companion(context, character_id)
    if scene.rests:
        travel.rest_party(context)
    if scene.health:
        member_ids = [actor_id] if actor_id else [*state.hero_ids, *context.present_companion_ids]
        _change_health(context, member_ids, scene.health)
    gold = clamp_gold_change(context, scene.gold) if source in BOUNDED_SOURCES else scene.gold
    (_change_hero_gold if actor_id else rewards.apply_party_gold)(context, gold)
    if scene.prices:
        limit = get_amount(context, "prices", "large") if source in BOUNDED_SOURCES else _MAX_PRICE_PERCENTAGE
        _change_prices(context, [actor_id] if actor_id else state.hero_ids, scene.prices, limit)
    _exchange_items(context, scene)
    _queue_reward(context, scene_id, actor_id)
    for quest_id, quest in scene.opens.items():
        if quest_id not in state.overlay.quests:
            await quests.open_side_quest(context, quest_id, quest, source)
    quests.mark_side_quest_completed(context, scene.completes)
    if state.battle:
        await _change_battle(context, state.battle, scene)
    if scene.settles:
        await obstacles.settle_obstacle(context, scene.settles)
    state.ending = scene.ending


def find_item(hero: Character, item_or_gear_id: str) -> Item | None:
    """Return a carried item that has this item ID or gear ID. The pack is searched first."""
    items = (*hero.pack, *hero.equipment.values())
    return next((item for item in items if item_or_gear_id in (item.id, item.gear)), None)


def _change_health(context: CampaignContext, member_ids: list[str], percentage: int) -> None:
    state = context.state
    for member in [state.party.members[member_id] for member_id in member_ids]:
        if percentage < 0:
            state.party = state.party.replace_members(injure_character(context, member, -percentage))
        else:
            healed, events = heal_character(member.id, member, round(member.max_health * percentage / 100))
            state.party = state.party.replace_members(healed)
            show_item_events(context, events)


def _change_hero_gold(context: CampaignContext, amount: int) -> None:
    hero = context.hero
    if amount := max(amount, -hero.gold):
        context.state.party = change_gold(context.state.party, hero.id, amount).party
        report_status(
            context,
            HeroGoldLine(
                kind="effect.gold_gained" if amount > 0 else "effect.gold_paid",
                name=hero.name,
                gold=abs(amount),
            ),
        )


def _change_prices(context: CampaignContext, hero_ids: list[str], percentage: int, limit: int) -> None:
    for hero_id in hero_ids:
        total = shopping.adjust_prices(context, hero_id, percentage, limit)
        line = PriceLine(kind="effect.prices_usual", name=context.get_name(hero_id), amount=abs(total))
        if total:
            line.kind = "effect.prices_higher" if total > 0 else "effect.prices_lower"
        report_status(context, line)


def _exchange_items(context: CampaignContext, scene: StoryScene) -> None:
    state, rules = context.state, context.world.rules
    for item_or_gear_id in scene.takes:
        if item := find_item(context.hero, item_or_gear_id):
            state.party, _ = remove_party_item(state.party, context.hero.id, item.id)
            report_status(context, ItemLine(kind="effect.taken", name=context.hero.name, item_name=item.name))
    items = [build_authored_item(rules, gear_id) for gear_id in scene.gives]
    for item in items + [Item(name=scene.keepsake)] * bool(scene.keepsake):
        apply_rule_result(context, grant_item(rules, state.party, context.hero.id, item))


def _queue_reward(context: CampaignContext, scene_id: str, actor_id: str) -> None:
    """The healing of a "help" reward is for the whole party, so a reward for one hero is only the item."""
    scene = context.world.scenes[scene_id]
    if scene.reward == "treasure":
        rewards.queue_party_reward(context, "treasure", story=scene.memory, hero_id=actor_id)
    elif scene.reward:
        parent = context.world.scenes.get(scene_id.rpartition(".")[0], StoryScene())
        giver = _find_reward_giver(context, scene, parent)
        if actor_id:
            rewards.queue_party_reward(context, "help_reward", giver, scene.memory, hero_id=actor_id)
        else:
            rewards.grant_help_reward(context, giver, scene.memory)


def _find_reward_giver(context: CampaignContext, scene: StoryScene, parent: StoryScene) -> str:
    """Return the reward's giver, or an empty string.

    The precedence is `scene.giver`, `scene.talk`, the first non-companion speaker or cast member,
    `parent.talk`.
    """
    speakers = (
        line.speaker for line in parse_lines(scene.text) if evaluate_condition(context, line.condition)
    )
    non_companion_ids = (
        character_id
        for character_id in (*speakers, *scene.cast)
        if character_id not in context.world.story.companions
    )
    return next(filter(None, (scene.giver, scene.talk, *non_companion_ids, parent.talk)), "")


async def _change_battle(context: CampaignContext, battle: BattleState, scene: StoryScene) -> None:
    foes = battle.fight.foes
    injured_foes = {
        foe_id: injure_character(context, foes[foe_id], percentage)
        for foe_id, percentage in scene.foe_damage.items()
    }
    battle.fight = battle.fight.copy_with(foes=foes | injured_foes)
    if scene.ends_fight:
        await combat.abort_battle(context, battle, scene.ends_fight)
