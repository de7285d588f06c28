"""The sizes of improvised effects, and the budget that bounds a chat model and the rule verbs."""

from collections import Counter
from typing import Literal, get_args

from engine.campaign.content.story_schema import StoryScene
from engine.campaign.context import CampaignContext
from engine.items.tuning import Budget

Size = Literal["small", "medium", "large"]
AmountKind = Literal["gold", "health", "disposition", "prices", "difficulty", "threat", "days"]
SIZES: tuple[Size, ...] = get_args(Size)

# By `Budget` field.
type Cost = Counter[str]

# The limits of these fields are multiplied by the number of heroes.
_PER_HERO_FIELDS = ("gold", "items", "keepsakes", "healing", "disposition")


def get_amount(context: CampaignContext, kind: AmountKind, size: Size) -> int:
    amount = context.world.rules.tuning.effect_sizes[kind][SIZES.index(size)]
    return amount * context.world.get_tier(context.state.chapter_id) if kind == "gold" else amount


def get_remaining_budget(context: CampaignContext) -> Budget:
    """Return the lesser of what remains today at the current place and what remains in the chapter."""
    state, tuning = context.state, context.world.rules.tuning
    daily_spending = state.daily_spending.get(context.current_place_id, Budget())
    remaining = {}
    for name in Budget.model_fields:
        factor = len(state.hero_ids) if name in _PER_HERO_FIELDS else 1
        factor *= context.world.get_tier(state.chapter_id) if name == "gold" else 1
        today = tuning.daily_budget[name] * factor - getattr(daily_spending, name)
        in_chapter = tuning.chapter_budget[name] * factor - getattr(state.chapter_spending, name)
        remaining[name] = max(0, min(today, in_chapter))
    return Budget(**remaining)


def list_affordable_sizes(
    context: CampaignContext, kind: Literal["gold", "health", "disposition", "foe_damage"]
) -> list[Size]:
    """Return the sizes of a gain for one hero, or of damage to one foe, that the budget allows."""
    remaining = getattr(get_remaining_budget(context), "healing" if kind == "health" else kind)
    amount_kind: AmountKind = "health" if kind == "foe_damage" else kind
    return [size for size in SIZES if get_amount(context, amount_kind, size) <= remaining]


def list_monster_ids(context: CampaignContext) -> list[str]:
    """Return the monsters for an improvised fight: non-bosses up to the chapter's tier, highest first."""
    tier, monsters = context.world.get_tier(context.state.chapter_id), context.world.rules.monsters
    monster_ids = [key for key, monster in monsters.items() if not monster.boss and monster.tier <= tier]
    return sorted(monster_ids, key=lambda monster_id: -monsters[monster_id].tier)


def compute_cost(
    context: CampaignContext, scene: StoryScene, *, is_success: bool | None = None, is_for_party: bool = False
) -> Cost:
    """Return the cost of `scene` and its descendants. `is_for_party` is the scope that it inherits.

    If `is_success` is None, each field costs the maximum over both outcomes. An attempt at an obstacle is
    charged even if it fails.
    """
    is_for_party = scene.scope == "party" if scene.scope else is_for_party
    hero_count = len(context.state.hero_ids) if is_for_party else 1
    disposition_gain = sum(
        max(0, reaction.approval) + max(0, reaction.trust) for reaction in scene.feel.values()
    )
    cost = Counter(
        gold=max(0, scene.gold) * hero_count,
        items=bool(scene.reward) * hero_count,
        keepsakes=int(bool(scene.keepsake)),
        healing=max(0, scene.health) * hero_count,
        foe_damage=sum(scene.foe_damage.values()),
        disposition=disposition_gain * hero_count,
        fights=int(bool(scene.fight)),
        obstacles=int(bool(scene.settles or scene.ends_fight)),
        characters=len(scene.introduces),
        quests=len(scene.opens),
        consequences=len(scene.later),
    )
    for consequence in scene.later.values():
        cost += compute_cost(context, consequence, is_for_party=is_for_party)
    won, lost = (
        compute_cost(context, outcome, is_for_party=is_for_party) if outcome else Counter[str]()
        for outcome in (scene.won, scene.lost)
    )
    if is_success is None:
        return cost + (won | lost)
    return cost + (won if is_success else lost | Counter(obstacles=won["obstacles"]))


def charge_budget(context: CampaignContext, cost: Cost, place_id: str) -> None:
    def add_cost(spending: Budget) -> Budget:
        return Budget(**{name: amount + cost[name] for name, amount in spending})

    state = context.state
    state.chapter_spending = add_cost(state.chapter_spending)
    state.daily_spending[place_id] = add_cost(state.daily_spending.get(place_id, Budget()))
