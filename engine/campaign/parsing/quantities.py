"""Finds the quantity that a message states for an item or for gold."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from engine.campaign.action import Action
from engine.campaign.content.world import CampaignTranslator
from engine.campaign.context import CampaignContext
from engine.campaign.parsing.utterance import is_stop_word, list_cues, tokenize_in_order
from engine.privacy.name_redaction import compile_name_pattern
from engine.text.tokenization import tokenize_text
from engine.turns.events import Refusal

_NUMERAL = r"(?<![A-Za-z\d])[x×]?(?P<digits>[-−]?\d{1,9}(?:,\d{3}){0,2}(?:\.\d+)?)[x×]?(?![A-Za-z\d])"
# "20g" and "20gp" are amounts of gold.
_GOLD_SUFFIX = re.compile(r"(?<=\d)\s?gp?\b", re.IGNORECASE)
# A number word with one of these values multiplies the number before it, as in "two dozen" and "二十".
_MULTIPLIERS = (10, 12, 100, 1000)
_REPEATABLE_VERBS = ("buy", "sell", "give", "take", "collect", "dismantle")
_SINGLE_ITEM_VERBS = ("use", "craft", "reforge")
# Their `Action.count` is an amount of gold.
_GOLD_VERBS = ("pay", "haggle")


@dataclass(frozen=True, slots=True)
class Quantity:
    # None for "all". It may be fractional, zero or negative.
    value: float | None
    # The message without the quantity.
    remainder: str


def find_quantity(context: CampaignContext, text: str, action: Action) -> Quantity | None:
    names = [name for group in action.name_groups for name in group]
    if action.verb in (*_GOLD_VERBS, "trade"):
        gold_names, is_price = list_cues(context.translate, "pay"), action.verb != "pay"
        text = _GOLD_SUFFIX.sub(f" {gold_names[0]}", text)
        return _parse_quantity(text, gold_names, names, context.translate, allow_bare_numeral=is_price)
    is_countable = action.verb in (*_REPEATABLE_VERBS, *_SINGLE_ITEM_VERBS)
    return _parse_quantity(text, action.name_groups[0], names, context.translate) if is_countable else None


def find_plural_names(text: str, action: Action) -> list[str]:
    """Return the words that name the action's item in the plural. With no number, the count is unknown."""
    if action.verb not in _REPEATABLE_VERBS:
        return []
    name_words = {word for name in action.name_groups[0] for word in tokenize_text(name)}
    return [word for word in tokenize_text(text) if word not in name_words and word[:-1] in name_words]


def apply_quantity(
    context: CampaignContext, text: str, action: Action, legal_actions: Sequence[Action]
) -> Action:
    """Return `action` with the count that `text` states. Raise `Refusal` if that count is impossible."""
    quantity = find_quantity(context, text, action)
    if quantity is None or action.verb in ("trade", "haggle"):
        return action
    available = (
        context.hero.gold if action.verb == "pay" else len(_find_identical_actions(action, legal_actions))
    )
    count = available if quantity.value is None else quantity.value
    if count < 1 or count % 1:
        raise Refusal("quest.quantity.invalid")
    if count == 1 and action.verb != "pay":
        return action
    counted = replace(action, count=int(count))
    expand_count(counted, legal_actions)  # Called only to validate the count.
    return counted


def expand_count(action: Action, legal_actions: Sequence[Action]) -> list[Action]:
    """Return one action for each item of `action.count`. Raise `Refusal` if there are too few."""
    if action.count is None or action.verb in _GOLD_VERBS:
        return [action]
    if action.verb not in _REPEATABLE_VERBS:
        raise Refusal("quest.quantity.one_at_a_time")
    identical = _find_identical_actions(action, legal_actions)
    if len(identical) < action.count:
        raise Refusal("quest.quantity.too_many", count=len(identical))
    return identical[: action.count]


def _find_identical_actions(action: Action, legal_actions: Sequence[Action]) -> list[Action]:
    """Return the actions that differ from `action` only in the item's ID. Worn items come last."""
    return [
        candidate
        for candidate in reversed(legal_actions)
        if (candidate.verb, candidate.label) == (action.verb, action.label)
    ]


def _parse_quantity(
    text: str,
    counted_names: Collection[str],
    target_names: Collection[str],
    translate: CampaignTranslator,
    *,
    allow_bare_numeral: bool = False,
) -> Quantity | None:
    """Return the first number that directly precedes one of the names, or that follows one and ends `text`.

    In "sell the coat for 20 gold", 20 precedes "gold", so it is not a quantity of coats. A number word
    must be next to one of `counted_names`, because "one" is a pronoun in "give this one to Bob".
    With `allow_bare_numeral`, a numeral that ends `text` needs no name, as in "my sword for 20".
    """
    names = [*counted_names, *target_names]
    counted_stems = {stem for name in counted_names for stem in tokenize_in_order(name)}
    number_words = {
        word: int(value)
        for value, _, synonyms in (cue.partition(":") for cue in list_cues(translate, "numbers"))
        for word in synonyms.split(",")
    }
    word_pattern = compile_name_pattern(number_words)
    name_stems = {stem for name in names for stem in tokenize_in_order(name)}
    skipped_stems = {stem for cue in list_cues(translate, "measure") for stem in tokenize_in_order(cue)}
    demonstratives = {tokenize_in_order(cue)[0] for cue in list_cues(translate, "demonstrative")}
    name_spans = [match.span() for match in compile_name_pattern(names).finditer(text)]
    pattern = (
        rf"{_NUMERAL}|(?P<all>{compile_name_pattern(list_cues(translate, 'all')).pattern})"
        rf"|{word_pattern.pattern}(?:(?:[ -]| and )?{word_pattern.pattern})*"
    )
    for match in re.finditer(pattern, text, re.IGNORECASE):
        if any(start <= match.start() < end for start, end in name_spans):
            continue
        following = [stem for stem in tokenize_in_order(text[match.end() :]) if stem not in skipped_stems]
        noun = next((stem for stem in following if not is_stop_word(stem)), None)
        preceding = tokenize_in_order(text[: match.start()])[-1:]
        # "This 1" is "this one".
        is_pronoun = match[0] == "1" and not demonstratives.isdisjoint(preceding)
        is_numeral = match["digits"] is not None and not is_pronoun
        adjacent_stems = name_stems if is_numeral else counted_stems
        is_name_optional = allow_bare_numeral and is_numeral
        is_trailing = noun is None and (is_name_optional or not adjacent_stems.isdisjoint(preceding))
        if noun not in adjacent_stems and not is_trailing:
            continue
        remainder = f"{text[: match.start()]} {text[match.end() :]}"
        if match["digits"]:
            return Quantity(float(match["digits"].replace(",", "").replace("−", "-")), remainder)
        if match["all"]:
            return Quantity(None, remainder)
        values = [number_words.get(word.casefold(), 0) for word in word_pattern.findall(match[0])]
        value = _combine_numbers(values)
        return None if value is None else Quantity(value, remainder)
    return None


def _combine_numbers(values: Sequence[int]) -> int | None:
    """Return the number that consecutive number words spell, or None if it is vague, as in "两三"."""
    terms: list[int] = []
    for value in values:
        if value in _MULTIPLIERS and terms and terms[-1] < value:
            terms[-1] *= value
        else:
            terms.append(value)
    # Each term must fill the zeros of the one before it. "一百五" is 150, so it is not read as 105.
    is_valid = all(
        term % 10 ** len(str(next_term)) == 0 and len(str(term)) == len(str(next_term)) + 1
        for term, next_term in pairwise(terms)
    )
    return sum(terms) if is_valid else None
