"""Splits text into sentences and clauses, and finds the alternatives that it offers."""

import re
from itertools import pairwise

from engine.puzzle.judge.parsing.claims import normalize_typography
from engine.text.normalization import normalize_for_matching

_NOT_AFTER_TITLE = "".join(
    rf"(?<!\b{title})" for title in ("Mr", "Mrs", "Ms", "Dr", "Prof", "St", "Mt", "Capt")
)
_SENTENCE_BREAK = re.compile(rf"{_NOT_AFTER_TITLE}(?<!\b\d)[.!?] |[。;\n]|(?<=[\u3400-\u9fff])[!?]")
# In edited prose, a period after an initial ("J. Smith") or before a lowercase letter ("a.m. he") is no end.
_PROSE_SENTENCE = re.compile(
    rf".+?(?:{_NOT_AFTER_TITLE}(?<!\b[A-HJ-Z])\. (?![a-z])|[!?] |[。！？]|$)", re.MULTILINE
)
_CLAUSE_BREAK = re.compile(rf"{_SENTENCE_BREAK.pattern}|,(?!\d)")
# A bare "or" mostly joins two words: "ill or dead".
_DISJUNCTION = re.compile(
    r"(?:[,;.] ?or\b|\bor(?= (?:maybe|perhaps|else|he|she|it|they|i|the)\b))(?: maybe| perhaps| else)?|"
    r"\b(?:either|alternatively)\b|或者|或是|要么",
    re.IGNORECASE,
)
_HEDGE_WORD = re.compile(
    r"\b(?:maybe|perhaps|possibly|(?:could|might) be)\b|也许|或许|(?<!不)可能", re.IGNORECASE
)


def split_sentences(text: str) -> list[str]:
    return _split_text(_SENTENCE_BREAK, text)


def split_prose(text: str) -> list[str]:
    """Return the sentences of an author's `text`. Unlike `split_sentences`, keep their punctuation."""
    return [sentence for match in _PROSE_SENTENCE.findall(text) if (sentence := match.strip())]


def split_clauses(text: str) -> list[str]:
    return _split_text(_CLAUSE_BREAK, text)


def build_clause_windows(text: str) -> list[str]:
    """Return each clause of `text`, then each pair of adjacent clauses, then `text` itself."""
    clause_texts = split_clauses(text)
    return [*clause_texts, *(f"{first}, {second}" for first, second in pairwise(clause_texts)), text]


def count_alternatives(text: str) -> int:
    """Count the disjunctions and hedge words in `text`. The first hedge word is not counted."""
    remaining_text, disjunction_count = _DISJUNCTION.subn(" ", normalize_typography(text))
    return disjunction_count + max(len(_HEDGE_WORD.findall(remaining_text)) - 1, 0)


def remove_disjunctions(text: str) -> str:
    """Replace each disjunction in `text` with a comma, so that all of its alternatives are asserted."""
    return _DISJUNCTION.sub(",", text)


def _split_text(pattern: re.Pattern[str], text: str) -> list[str]:
    normalized_text = "\n".join(map(normalize_typography, text.splitlines()))
    return [
        segment.strip(" ,.") for segment in pattern.split(normalized_text) if normalize_for_matching(segment)
    ]
