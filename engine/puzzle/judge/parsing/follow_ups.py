"""Expands elliptical follow-up questions, such as "and his wife?" and 那他妻子呢？"""

import re
from collections.abc import Callable, Sequence

from engine.puzzle.judge.parsing.claims import extract_claim, normalize_typography
from engine.puzzle.judge.parsing.lexicon import WordClass, get_word_classes
from engine.puzzle.judge.parsing.subjects import is_noun_phrase, parse_clause
from engine.puzzle.judge.ports import QuestionExchange
from engine.text.normalization import detect_language

_ENGLISH_FOLLOW_UP = re.compile(
    r"(?:(?:ok(?:ay)?|so|then|and),? )*(?:and|or|(?:what|how) about) "
    r"(?!(?:.* )?(?:you|me\b|us\b|hint))(?P<part>[\w' -]{1,60}?)(?:,? (?:too|then))?\W*",
    re.IGNORECASE,
)
_CHINESE_FOLLOW_UP = re.compile(
    r"(?:那么?,?)?(?!.*(?:[你咱谁哪]|提示|然后|所以|怎么|什么))(?!人呢)(?P<part>\w{1,8})呢\W*"
)
_CHINESE_OBJECT = re.compile(
    r"(?<=^[和跟与]).+(?=有关|相关)|(?<=^是)(?:(?!的).)+$|(?<=^[他她我][认喜][识欢]).+|(?<=^[他她我][杀偷吃喝]了).+"
)


def is_follow_up(text: str) -> bool:
    return _extract_fragment(text) is not None


def expand_follow_up(text: str, recent: Sequence[QuestionExchange]) -> str:
    """Expand the follow-up `text` into a complete question, using the last complete one in `recent`.

    Returns `text` unchanged if it is not a follow-up, or if the expansion is ambiguous.
    """
    fragment = _extract_fragment(text)
    antecedent = next(
        (exchange.question for exchange in reversed(recent) if not is_follow_up(exchange.question)), None
    )
    if fragment is None or antecedent is None or detect_language(fragment) != detect_language(antecedent):
        return text
    if detect_language(fragment) == "zh":
        expanded = _substitute_chinese_fragment(extract_claim(antecedent), fragment)
        return f"{expanded}？" if expanded else text
    expanded = _substitute_english_fragment(extract_claim(antecedent), fragment)
    return f"{expanded[0].upper()}{expanded[1:]}?" if expanded else text


def _extract_fragment(text: str) -> str | None:
    match = _ENGLISH_FOLLOW_UP.fullmatch(normalize_typography(text)) or _CHINESE_FOLLOW_UP.fullmatch(
        normalize_typography(text)
    )
    if match is None:
        return None
    fragment = match["part"]
    return fragment if is_noun_phrase(fragment) or _is_prepositional_phrase(fragment) else None


def _is_prepositional_phrase(text: str) -> bool:
    preposition, _, rest = text.partition(" ")
    return WordClass.PREPOSITION in get_word_classes(preposition) and is_noun_phrase(rest)


def _find_trailing_phrase(text: str, is_phrase: Callable[[str], bool]) -> str | None:
    """Return the longest suffix of `text` that follows a space and satisfies `is_phrase`."""
    suffixes = (text[space.end() :] for space in re.finditer(" ", text))
    return next(filter(is_phrase, suffixes), None)


def _substitute_english_fragment(claim: str, fragment: str) -> str | None:
    if _is_prepositional_phrase(fragment):
        phrase = _find_trailing_phrase(claim, _is_prepositional_phrase)
        return phrase and claim.removesuffix(phrase) + fragment
    clause = parse_clause(claim)
    if clause is None:
        return None
    object_phrase = _find_trailing_phrase(
        clause.predicate, lambda text: _get_determiner(text) is not None and is_noun_phrase(text)
    )
    has_dummy_subject = clause.subject.lower() in ("it", "there", "this", "that")
    if not object_phrase or not (
        has_dummy_subject or _get_determiner(object_phrase) == _get_determiner(fragment)
    ):
        return f"{clause.auxiliary}{fragment}{clause.predicate}"
    if _get_determiner(clause.subject) != _get_determiner(fragment) or has_dummy_subject:
        return claim.removesuffix(object_phrase) + fragment
    return None


def _get_determiner(phrase: str) -> str | None:
    """Return the leading determiner of `phrase`, or None.

    Phrases with the same determiner tend to have the same grammatical role: "his son" replaces "his wife".
    """
    first_word, _, rest = phrase.lower().partition(" ")
    if not (rest and WordClass.DETERMINER in get_word_classes(first_word)):
        return None
    return "a" if first_word == "an" else first_word


def _substitute_chinese_fragment(claim: str, fragment: str) -> str | None:
    if object_match := _CHINESE_OBJECT.search(claim):
        return claim[: object_match.start()] + fragment + claim[object_match.end() :]
    clause = parse_clause(claim)
    return fragment + clause.predicate if clause else None
