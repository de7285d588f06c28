"""What a character gives up to a hero who persuades, deceives or threatens them."""

from dataclasses import dataclass, field
from typing import Any

from engine.campaign.action import REQUESTED_GOLD, Action
from engine.campaign.actions import shopping
from engine.campaign.actions.tactic_checks import choose_text
from engine.campaign.context import CampaignContext
from engine.campaign.conversation.authored import iter_secrets
from engine.campaign.progression.budget import get_amount, get_remaining_budget
from engine.text.tokenization import extract_terms


@dataclass(frozen=True, slots=True)
class Concession:
    # Fields of the scene that follows a success.
    scene_fields: dict[str, Any] = field(default_factory=dict)
    # The key in `CampaignState.tactic_keys` that keeps it from being given again, or empty.
    key: str = ""
    # Narration of advice, which eases the hero's next check. It is given if there is nothing else.
    advice: str = ""


def choose_concession(context: CampaignContext, action: Action) -> Concession:
    """The precedence is what was asked for, a secret, a discount, extorted gold, and advice."""
    character_id = action.target
    gold = find_purse(context, character_id)
    return (
        find_keepsake(context, action)
        or (gold if action.requested_item == REQUESTED_GOLD else None)
        or _find_secret(context, character_id)
        or _find_discount(context, character_id)
        or (gold if action.verb != "persuade" else None)
        or Concession(advice=choose_text(context, "tactic.advice", character_id))
    )


def find_purse(context: CampaignContext, character_id: str) -> Concession | None:
    gold = min(get_amount(context, "gold", "small"), get_remaining_budget(context).gold)
    return Concession({"gold": gold}) if gold and character_id in context.resident_ids else None


def find_keepsake(context: CampaignContext, action: Action) -> Concession | None:
    """Return the requested belonging, if the resident's description mentions it and they still have it."""
    character_id, terms = action.target, extract_terms(action.requested_item)
    if character_id not in context.resident_ids or action.requested_item == REQUESTED_GOLD or not terms:
        return None
    description = context.world.worldbook.characters[character_id].description
    key = f"keepsake {character_id} {terms[0]}"
    is_owned = {*terms} <= {*extract_terms(description)} and key not in context.state.tactic_keys
    if not (is_owned and get_remaining_budget(context).keepsakes):
        return None
    name = choose_text(context, "tactic.keepsake", character_id, item=action.requested_item)
    return Concession({"keepsake": name[:75]}, key)


def _find_secret(context: CampaignContext, character_id: str) -> Concession | None:
    for secret_id, text in iter_secrets(context, character_id):
        if (key := f"secret {character_id} {secret_id}") not in context.state.tactic_keys:
            return Concession({"says": {character_id: text}}, key)
    return None


def _find_discount(context: CampaignContext, character_id: str) -> Concession | None:
    is_possible = character_id in shopping.list_keeper_ids(context) and shopping.get_remaining_discount(
        context
    )
    return Concession({"prices": -get_amount(context, "prices", "small")}) if is_possible else None
