"""Generates every item in four stages: context, intent, stats and text."""

from random import Random
from typing import Any, Literal, Self, cast

from pydantic import Field, create_model

from engine.items.build import compute_build_profile
from engine.items.compiler import compile_item
from engine.items.descriptions import describe_item
from engine.items.rules import Rules
from engine.items.rules_schema import LootTheme
from engine.items.state import BuildProfile, Character, Item, ItemIntent, LootContext, Provenance
from engine.items.types import (
    SLOTS,
    Anchor,
    FrozenModel,
    ItemKind,
    LootChannel,
    ProvenanceReason,
    Rarity,
    Slot,
)
from engine.text.normalization import truncate_text

_DEFAULT_ANCHOR_AND_REASON: dict[LootChannel, tuple[Anchor, ProvenanceReason]] = {
    "treasure": ("scene", "lost"),
    "monster_drop": ("encounter", "trophy"),
    "shop": ("character", "wares"),
    "help_reward": ("character", "thanks"),
    "quest_reward": ("character", "earned"),
    "forge": ("scene", "made"),
}
_MISSING_TAG_PROBABILITY = 0.65
_WEAKEST_SLOT_PROBABILITY = 0.5


class ItemGenerationContext(FrozenModel):
    channel: LootChannel
    loot_context: LootContext
    build_profile: BuildProfile
    from_boss: bool = False
    # Nouns of the owner's items. They are avoided, because duplicate names are hard to distinguish.
    owned_nouns: frozenset[str] = frozenset()
    themes: dict[Anchor, LootTheme] = Field({})

    @classmethod
    def from_owner(
        cls,
        rules: Rules,
        owner: Character,
        channel: LootChannel,
        loot_context: LootContext,
        from_boss: bool = False,
    ) -> Self:
        nouns = frozenset(item.provenance.noun for item in owner.carried_items if item.provenance)
        build_profile = compute_build_profile(rules, owner)
        return cls(
            channel=channel,
            loot_context=loot_context,
            build_profile=build_profile,
            from_boss=from_boss,
            owned_nouns=nouns,
        )

    @property
    def anchors(self) -> dict[Anchor, str]:
        loot_context = self.loot_context
        names: dict[Anchor, str] = {
            "scene": loot_context.place,
            "encounter": loot_context.encounter,
            "character": loot_context.character,
        }
        return {anchor: name for anchor, name in names.items() if name or anchor == "scene"}


def build_intent_schema(rules: Rules) -> type[ItemIntent]:
    """Return `ItemIntent` with `tags` restricted to this world's, to nest in a response schema."""
    tags: Any = list[Literal[tuple(rules.tags)]]  # type: ignore[misc]
    return create_model("ItemIntent", __base__=ItemIntent, tags=(tags, ...))


def build_intent_prompt(build_profile: BuildProfile) -> str:
    """Return the prompt line that asks a chat model for an `ItemIntent`."""
    return (
        f"If an item is won, choose up to three tags that suit the story. The build lacks: "
        f"{', '.join(build_profile.missing_tags) or 'nothing'}. It builds on: "
        f"{', '.join(build_profile.owned_tags) or 'nothing'}. "
        f"Its weakest slot is {build_profile.weakest_slot}."
    )


def roll_rarity(rules: Rules, context: ItemGenerationContext, rng: Random) -> Rarity:
    odds = rules.tuning.boss_rarity_odds if context.from_boss else rules.tuning.rarity_odds[context.channel]
    return rng.choices(list(odds), list(odds.values()))[0]


def generate_local_intent(rules: Rules, context: ItemGenerationContext, rng: Random) -> ItemIntent:
    """Generate an intent whose first tag is from the build profile and whose second is from its source."""
    build_profile, odds = context.build_profile, rules.tuning.kind_odds
    kind = cast(ItemKind, rng.choices(list(odds), list(odds.values()))[0])
    slot = build_profile.weakest_slot if rng.random() < _WEAKEST_SLOT_PROBABILITY else rng.choice(SLOTS)
    preferred_tags = (
        build_profile.missing_tags if rng.random() < _MISSING_TAG_PROBABILITY else build_profile.owned_tags
    ) or build_profile.missing_tags + build_profile.owned_tags
    anchor, reason = _DEFAULT_ANCHOR_AND_REASON[context.channel]
    theme = context.themes.get(anchor)
    source_tags = (theme.tags if theme else ()) or context.loot_context.tags
    tags = [rng.choice(pool) for pool in (preferred_tags, source_tags) if pool]
    return ItemIntent(kind=kind, slot=slot, tags=tags, anchor=anchor, reason=reason)


def adapt_intent(rules: Rules, context: ItemGenerationContext, intent: ItemIntent, rng: Random) -> ItemIntent:
    """Adapt another character's `intent` by replacing its slot and prepending a tag for this build."""
    generated_intent = generate_local_intent(rules, context, rng)
    return intent.model_copy(
        update={"slot": generated_intent.slot, "tags": [*generated_intent.tags[:1], *intent.tags]}
    )


def build_item_from_intent(
    rules: Rules,
    context: ItemGenerationContext,
    intent: ItemIntent,
    origin: Literal["model", "local"],
    rarity: Rarity,
    rng: Random,
) -> Item:
    """Build an item from `intent`. Unknown tags are dropped; the build profile fills spare tag capacity."""
    candidate_tags = (*intent.tags, *context.build_profile.missing_tags, *context.build_profile.owned_tags)
    tags = [tag for tag in dict.fromkeys(candidate_tags) if tag in rules.tags]
    # Boss drops and quest rewards are never consumables.
    kind = "permanent" if context.from_boss or context.channel == "quest_reward" else intent.kind
    item = compile_item(rules.tuning, kind, intent.slot, tags, rarity, context.loot_context.tier)
    anchor = intent.anchor if intent.anchor in context.anchors else "scene"
    # The reason is "trophy" if and only if the anchor is "encounter".
    reason: ProvenanceReason = (
        "trophy" if anchor == "encounter" else "lost" if intent.reason == "trophy" else intent.reason
    )
    theme = context.themes.get(anchor)
    slot: Slot | Literal["consumable"] = item.slot or "consumable"
    details = theme.items.get(slot, {}) if theme else {}
    nouns = (*details,) or rules.words.nouns[slot]
    noun = rng.choice([noun for noun in nouns if noun not in context.owned_nouns] or nouns)
    provenance = Provenance(
        channel=context.channel,
        origin=origin,
        anchored_to=anchor,
        anchor=truncate_text(context.anchors[anchor], 40),
        reason=reason,
        noun=noun,
        detail=details.get(noun, ""),
        story=truncate_text(context.loot_context.story, 140),
    )
    return describe_item(rules, item, provenance, rng)


def generate_item(
    rules: Rules, context: ItemGenerationContext, rng: Random, intent: ItemIntent | None = None
) -> Item:
    """Generate an item. `intent` is from a chat model; rarity is rolled first, independently of it."""
    rarity = roll_rarity(rules, context, rng)
    if intent:
        return build_item_from_intent(rules, context, intent, "model", rarity, rng)
    return build_item_from_intent(
        rules, context, generate_local_intent(rules, context, rng), "local", rarity, rng
    )
