"""Splits "is it A or B?" into two claims. The question is true if either is."""

import re

from engine.puzzle.judge.parsing.claims import count_words, is_negative
from engine.puzzle.judge.parsing.lexicon import WordClass, get_word_classes
from engine.puzzle.judge.parsing.question_forms import parse_relevance_question
from engine.puzzle.judge.parsing.subjects import is_noun_phrase, parse_clause
from engine.text.normalization import detect_language

_DISJUNCTION = re.compile(
    r",? or (?!(?:something|smth|sth|what|so|less)$)|,?(?:还是|或者是?|或是|或(?!许))", re.IGNORECASE
)
# "Two or more" and "18 or older" are one range, not two alternatives.
_RANGE = re.compile(
    r"\bmore or less\b|\b(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten) or (?:more|less|\w+er)\b",
    re.IGNORECASE,
)
_EITHER = re.compile(r"\beither ", re.IGNORECASE)
# A longer disjunction is a list of theories, or has a disjunction in only one of its clauses.
_MAX_WORD_COUNT = 16


def split_disjunction(claim: str) -> tuple[str, ...] | None:
    """Return the alternatives of `claim` as separate claims, or None if it is not a disjunction.

    "Is he blind or deaf" becomes "Is he blind" and "Is he deaf". Alternatives that cannot be separated are
    returned as one claim.
    """
    first, *others = _DISJUNCTION.split(_EITHER.sub("", claim))
    if (
        not 0 < len(others) < 3
        or not all(part.strip() for part in (first, *others))
        or count_words(claim) > _MAX_WORD_COUNT
        or (is_negative(claim) and "还是" not in claim)
        or _RANGE.search(claim)
        or parse_relevance_question(claim)
    ):
        return None
    if "还是" in claim and _is_adverbial_haishi(first, others[0]):
        return None
    if _has_alternative_subjects(first, others[-1]):
        return (claim,)
    is_english = detect_language(claim) == "en"
    complete_alternative = _complete_english_alternative if is_english else _complete_chinese_alternative
    return first, *(complete_alternative(first, other) for other in others)


def _is_adverbial_haishi(before: str, after: str) -> bool:
    """Return True if 还是 follows a bare subject, where it means "still": 他还是死了, 男人还是个孩子."""
    return is_noun_phrase(before) and (
        before in "他她它我们" or after.startswith("个") or not is_noun_phrase(after)
    )


def _has_alternative_subjects(first: str, last: str) -> bool:
    """Return True if `first` may share the predicate of `last`: "did his wife or his son call"."""
    if is_noun_phrase(first):
        return not is_noun_phrase(last) and parse_clause(last) is not None
    return " " in first and parse_clause(first) is None


def _complete_english_alternative(first: str, alternative: str) -> str:
    """Return `first` with its parallel phrase replaced by `alternative`."""
    words, leading_word = first.split(), alternative.split()[0]
    leading_classes = get_word_classes(leading_word)
    alternative_clause, first_clause = parse_clause(alternative), parse_clause(first)
    if alternative_clause and (alternative_clause.auxiliary or leading_classes == {WordClass.PRONOUN}):
        return alternative
    if first_clause is None:
        return alternative
    predicate_start = len(words) - len(first_clause.predicate.split())
    for word_class in (
        WordClass.DETERMINER,
        WordClass.PREPOSITION,
        WordClass.PARTICIPLE,
        WordClass.BASE_VERB,
    ):
        if word_class not in leading_classes:
            continue
        if word_class is WordClass.BASE_VERB and (
            " " not in alternative or not first_clause.auxiliary.lower().startswith("d")
        ):
            continue
        indexes = [
            index
            for index in range(predicate_start, len(words))
            if word_class in get_word_classes(words[index])
        ]
        if indexes:
            return " ".join([*words[: indexes[-1 if word_class is WordClass.DETERMINER else 0]], alternative])
    return " ".join([*words[:-1], alternative])


def _complete_chinese_alternative(first: str, alternative: str) -> str:
    if "是" in first:
        return first[: first.rindex("是") + 1] + alternative
    clause = parse_clause(first)
    return (clause.subject if clause and not parse_clause(alternative) else "") + alternative
