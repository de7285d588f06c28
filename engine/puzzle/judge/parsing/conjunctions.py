"""Splits a conjunction of two claims, which may have different verdicts."""

import re

from engine.puzzle.judge.parsing.claims import AUXILIARY, count_words, extract_claim
from engine.puzzle.judge.parsing.subjects import ParsedClause, parse_clause, starts_with_predicate
from engine.text.normalization import detect_language

_CONJUNCTION = re.compile(
    r",? (?:and|but)(?: then| also)? |[?;。] ?(?:and |but )?|"
    r",?(?:而且|并且|但是?|可是|同时|然后)|(?<=[\u3400-\u9fff]),",
    re.IGNORECASE,
)
# The scope of these words may cover both conjuncts: "he thought she was dead and he was safe".
_WIDE_SCOPE_MARKER = re.compile(
    r"\b(?:because|so|if|when|that|who|which|thought|thinks?|believed?|said|between|both|neither|not|never)\b|"
    r"n't|因为|所以|如果|以为|认为|说|导致|时候|为了",
    re.IGNORECASE,
)
_COPULA = re.compile(r"(?:is|are|was|were|am) ", re.IGNORECASE)
_SINGLE_WORD_COMPLEMENT = re.compile(r"(?:an? )?[\w-]+", re.IGNORECASE)
_MIN_CLAIM_WORDS = 2


def split_conjunction(claim: str) -> tuple[str, str] | None:
    """Return the two conjuncts of `claim` as complete claims, or None if it cannot be split.

    "Was he blind and rich" becomes "Was he blind" and "he was rich".
    """
    conjuncts = [extract_claim(piece) for piece in _CONJUNCTION.split(claim)]
    if (
        len(conjuncts) != 2
        or _WIDE_SCOPE_MARKER.search(claim)
        or count_words(conjuncts[0]) < _MIN_CLAIM_WORDS
    ):
        return None
    first, second = conjuncts
    clause = parse_clause(first)
    if detect_language(claim) == "zh":
        shares_subject = clause and starts_with_predicate(second)
        return first, (clause.subject if clause and shares_subject else "") + second
    completed_second = clause and _complete_second_conjunct(clause, second)
    return (first, completed_second) if completed_second else None


def _complete_second_conjunct(first_clause: ParsedClause, second: str) -> str | None:
    second_clause = parse_clause(second)
    if second_clause and (
        second_clause.auxiliary
        or second_clause.predicate[0] == "'"
        or starts_with_predicate(second_clause.predicate)
    ):
        return second
    predicate = f"{first_clause.auxiliary}{first_clause.predicate.lstrip()}"
    copula = _COPULA.match(predicate)
    if (
        copula
        and _SINGLE_WORD_COMPLEMENT.fullmatch(predicate[copula.end() :])
        and _SINGLE_WORD_COMPLEMENT.fullmatch(second)
    ):
        return f"{first_clause.subject} {copula[0].lower()}{second}"
    if not first_clause.auxiliary and starts_with_predicate(second):
        return f"{first_clause.subject} {second}"
    if (
        re.match(rf"(?!{_COPULA.pattern}){AUXILIARY} ", first_clause.auxiliary, re.IGNORECASE)
        and not second_clause
    ):
        # "Did he kill her and hide the body", but not "Did he buy bread and milk".
        return f"{first_clause.auxiliary}{first_clause.subject} {second}" if count_words(second) > 1 else None
    return None
