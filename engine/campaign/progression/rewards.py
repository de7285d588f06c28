"""Queues awards and grants them at the end of the turn, so one chat-model call covers them all."""

import logging
import re
from collections.abc import Sequence
from typing import Any

from pydantic import create_model

from engine.campaign.context import CampaignContext
from engine.campaign.inputs import ItemIntentsInput
from engine.campaign.lines import GoldLine, HelpRewardLine
from engine.campaign.output import report_status
from engine.campaign.progression import item_results
from engine.campaign.progression.loot_themes import build_loot_sources, select_award_themes
from engine.items.build import compute_build_profile
from engine.items.generator import build_intent_prompt, build_intent_schema
from engine.items.inventory import change_gold
from engine.items.party_members import apply_help_bonus, grant_experience
from engine.items.rewards import ItemAward, find_strongest_monster_id, grant_award, roll_monster_drops
from engine.items.state import ItemIntent, LootContext
from engine.items.types import LootChannel
from engine.models import ModelFailed, Prompt
from engine.text.normalization import truncate_text

log = logging.getLogger(__name__)

_ITEM_INTENT_PROMPT = (
    "You choose what kind of item turns up in a role-playing game: one for each numbered occasion, in order. "
    "The rules set its numbers."
)
# More intents would exceed the default reply length.
_MAX_INTENTS = 5
_RECENT_SCENE_COUNT = 3


def build_loot_context(context: CampaignContext, giver: str = "", story: str = "") -> LootContext:
    """Return the loot context for the current place. `giver` is a character ID or a literal name."""
    return LootContext(
        # The place name appears inside item names: "Ring from the Shingle".
        place=re.sub("^The ", "the ", context.place_name),
        tier=context.world.get_tier(context.state.chapter_id),
        character=context.get_name(giver) if giver in context.world.worldbook.characters else giver,
        story=story,
        tags=context.world.get_place_config(context.current_place_id).tags,
    )


def queue_party_reward(
    context: CampaignContext, channel: LootChannel, giver: str = "", story: str = "", *, hero_id: str = ""
) -> None:
    """Queue an item for `hero_id`, or for every hero if it is empty."""
    _queue_award(
        context,
        ItemAward(
            channel=channel,
            loot_context=build_loot_context(context, giver, story),
            sources=build_loot_sources(context, giver),
            receiver_ids=(hero_id,) if hero_id else _list_receiver_ids(context),
        ),
    )


def grant_help_reward(context: CampaignContext, giver: str, story: str) -> None:
    state, tuning = context.state, context.world.rules.tuning
    state.party = apply_help_bonus(
        context.world.rules, state.party, [*state.hero_ids, *context.present_companion_ids]
    )
    report_status(context, HelpRewardLine(share=tuning.help_heal_share, count=tuning.help_cooldown_cut))
    queue_party_reward(context, "help_reward", giver, story)


def collect_monster_drops(context: CampaignContext, monster_ids: Sequence[str]) -> None:
    rules, party = context.world.rules, context.state.party
    result, award = roll_monster_drops(
        rules, party, monster_ids, _list_receiver_ids(context), build_loot_context(context), context.rng
    )
    item_results.apply_rule_result(context, result)
    sources = build_loot_sources(context, monster_id=find_strongest_monster_id(rules, monster_ids))
    _queue_award(context, award.model_copy(update={"sources": sources}))


def apply_party_gold(context: CampaignContext, amount: int) -> None:
    """Give a positive `amount` to every hero. Deduct a negative one once, richest hero first."""
    state, remaining_cost = context.state, max(0, -amount)
    for member in sorted(
        (state.party.members[hero_id] for hero_id in state.hero_ids),
        key=lambda hero_character: -hero_character.gold,
    ):
        paid = min(remaining_cost, member.gold)
        remaining_cost -= paid
        state.party = change_gold(state.party, member.id, amount if amount > 0 else -paid).party
    if amount:
        report_status(
            context,
            GoldLine(kind="gold_gained" if amount > 0 else "gold_paid", gold=abs(amount) - remaining_cost),
        )


def grant_party_experience(context: CampaignContext, experience: int) -> None:
    for character_id in context.state.party.members:
        item_results.apply_rule_result(
            context, grant_experience(context.world.rules, context.state.party, character_id, experience)
        )


async def grant_pending_awards(context: CampaignContext) -> None:
    """Grant `context.pending_awards`, inserting each award's events at the index where it was queued."""
    events, pending_awards, context.pending_awards = context.turn.events, context.pending_awards, []
    intents, initial_event_count = (
        iter(await request_item_intents(context, [award for _, award in pending_awards])),
        len(events),
    )
    for event_index, award in pending_awards:
        themes = await select_award_themes(context, award)
        insert_index = event_index + len(events) - initial_event_count
        later_events, events[insert_index:] = events[insert_index:], []
        item_results.apply_rule_result(
            context,
            grant_award(
                context.world.rules, context.state.party, award, context.rng, next(intents, None), themes
            ),
        )
        events += later_events


async def request_item_intents(context: CampaignContext, awards: Sequence[ItemAward]) -> list[ItemIntent]:
    """Return the chat model's item intents, in the order of `awards`.

    The list may be shorter than `awards`. `generate_local_intent` supplies the missing intents.
    """

    async def resolve_intents() -> ItemIntentsInput:
        return ItemIntentsInput(intents=await _fetch_item_intents(context, awards))

    return (await context.turn.resolve_input(ItemIntentsInput, resolve_intents)).intents if awards else []


async def _fetch_item_intents(context: CampaignContext, awards: Sequence[ItemAward]) -> list[ItemIntent]:
    if not (context.narrator and context.remaining_model_calls > 0):
        return []
    rules, scene_memories = (
        context.world.rules,
        (context.world.scenes[scene_id].memory for scene_id in context.state.played_scene_ids),
    )
    recent_lines = [f"Lately: {memory}" for memory in scene_memories if memory][-_RECENT_SCENE_COUNT:]
    award_lines = [
        f"{number}. {_describe_award(context, award)}"
        for number, award in enumerate(awards[:_MAX_INTENTS], 1)
    ]
    list_type: Any = list[build_intent_schema(rules)]  # type: ignore[misc]
    schema = create_model("Intents", items=(list_type, ...))
    try:
        response = await context.narrator.ask(
            Prompt(_ITEM_INTENT_PROMPT, "\n".join(award_lines), recent_lines), schema, context.turn.budget
        )
    except ModelFailed as error:
        log.warning("Item intent request failed; falling back to local intents: %s", error)
        return []
    return list(dict(response)["items"])


def _describe_award(context: CampaignContext, award: ItemAward) -> str:
    facts = award.loot_context.model_dump(
        include={"place", "encounter", "character", "story"}, exclude_defaults=True
    )
    parts = [
        f"{name}: {truncate_text(text, 200)}" for name, text in {"channel": award.channel, **facts}.items()
    ]
    build_profile = compute_build_profile(
        context.world.rules, context.state.party.get_member(award.receiver_ids[0])
    )
    return f"{'; '.join(parts)}. {build_intent_prompt(build_profile)}"


def _queue_award(context: CampaignContext, award: ItemAward) -> None:
    if award.receiver_ids:
        context.pending_awards.append((len(context.turn.events), award))


def _list_receiver_ids(context: CampaignContext) -> tuple[str, ...]:
    """Return the hero IDs, the sender's first, because an item intent applies to the first receiver."""
    return tuple(sorted(context.state.hero_ids, key=lambda hero_id: hero_id != context.hero.id))
