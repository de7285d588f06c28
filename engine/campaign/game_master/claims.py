"""Removes the sentences of a chat model's text that claim gold or items which the rules did not transfer."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from engine.campaign.action import Action
from engine.campaign.context import CampaignContext
from engine.campaign.parsing.quantities import find_quantity

_SENTENCE = re.compile(r"""[^.!?。！？\n]*(?:[.!?。！？]+["'”’」]*|$)\s*""", re.MULTILINE)

# The keys under `quest.claims` of the phrases that claim a gain. Answers and speech may recount a past one.
NARRATION_PHRASES = ("gain", "past_gain", "offer")
ANSWER_PHRASES = ("gain", "offer")
SPEECH_PHRASES = ("offer",)


@dataclass(frozen=True, slots=True)
class Transfers:
    """What the rules have applied, which a text may therefore mention."""

    # Positive for gold gained and negative for gold paid.
    gold_amounts: Collection[int] = ()
    has_item: bool = False
    # An object that this text names is not a new item.
    known_text: str = ""


def remove_false_claims(
    context: CampaignContext, text: str, transfers: Transfers, phrase_keys: Sequence[str] = NARRATION_PHRASES
) -> str:
    detector = _ClaimDetector(context, transfers, phrase_keys)
    return _SENTENCE.sub(lambda match: "" if detector.is_false(match[0]) else match[0], text).strip()


class _ClaimDetector:
    def __init__(self, context: CampaignContext, transfers: Transfers, phrase_keys: Sequence[str]) -> None:
        self._context, self._transfers, self._phrase_keys = context, transfers, phrase_keys
        heroes = [context.state.party.members[hero_id] for hero_id in context.state.hero_ids]
        self._hero_pattern = "|".join(
            [context.translate("quest.claims.you"), *(re.escape(hero.name) for hero in heroes)]
        )
        self._carried_names = " ".join(item.name for hero in heroes for item in hero.carried_items)

    def is_false(self, sentence: str) -> bool:
        transfers = self._transfers
        gain = self._find_phrase(self._phrase_keys, sentence)
        if self._find_phrase(["currency"], sentence):
            is_narration = self._phrase_keys == NARRATION_PHRASES
            payment = is_narration and self._find_phrase(["payment"], sentence)
            if payment or gain:
                amounts = [abs(value) for value in transfers.gold_amounts if (value < 0) == bool(payment)]
                quantity = find_quantity(self._context, sentence, Action("pay", ""))
                return not amounts or bool(quantity and quantity.value and quantity.value not in amounts)
        if transfers.has_item or not gain:
            return False
        gear_names = [gear.name for gear in self._context.world.rules.gear.values()]
        noun_pattern = "|".join([self._context.translate("quest.claims.item"), *map(re.escape, gear_names)])
        nouns = [match[0].casefold() for match in re.finditer(noun_pattern, sentence, re.IGNORECASE)]
        # "The knife" may be the hero's own, but "a knife" is not.
        is_indefinite = re.search(self._context.translate("quest.claims.indefinite"), sentence, re.IGNORECASE)
        known_text = f"{transfers.known_text} {'' if is_indefinite else self._carried_names}".casefold()
        if nouns:
            return any(noun not in known_text for noun in nouns)
        is_new_object = is_indefinite or not (transfers.gold_amounts or transfers.known_text)
        return bool(is_new_object) and self._find_phrase(["stowing"], sentence)

    def _find_phrase(self, keys: Sequence[str], sentence: str) -> bool:
        """True if `sentence` has a phrase under `keys`, in a clause that does not negate it."""
        translate = self._context.translate
        pattern = "|".join(translate(f"quest.claims.{key}", hero=f"(?:{self._hero_pattern})") for key in keys)
        return any(
            re.search(pattern, clause, re.IGNORECASE)
            and not re.search(translate("quest.claims.negation"), clause, re.IGNORECASE)
            for clause in re.split(r"[;，；]|,(?!\d)|\bbut\b", sentence)
        )
