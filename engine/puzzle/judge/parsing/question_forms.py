"""Parses questions that are not a plain claim: "does X matter?", fragments, and negative questions."""

import re
from dataclasses import dataclass
from typing import Literal

from engine.puzzle.judge.parsing.claims import (
    AUXILIARY,
    NEGATED_AUXILIARY,
    count_words,
    extract_claim,
    is_negative,
    normalize_typography,
    strip_leading_filler,
)
from engine.puzzle.judge.parsing.lexicon import WordClass, get_word_classes, tag_chinese
from engine.puzzle.judge.parsing.subjects import COPULAS, is_noun_phrase, parse_clause
from engine.text.normalization import detect_language

# "statement": "So he isn't dead?". "question": "Is he not dead?". "rhetorical": "Isn't he dead?", which asks
# whether he is.
NegationForm = Literal["statement", "question", "rhetorical"]

_MAX_FRAGMENT_WORDS = 3
_DEGREE = r"(?:(?:really|even|actually|very|at all|also|still) )*"
_NEGATOR = rf"(?P<negator>(?:not|{NEGATED_AUXILIARY}) |ir|un)?"
_RELEVANCE_PREDICATE = rf"{_DEGREE}{_NEGATOR}{_DEGREE}(?:(?P<verb>matters?)|important|relevant|significant)"
_SCOPE = r"(?: (?:at all|here|much|too|(?:to|in|for) (?:the|this) (?:story|solution|puzzle|answer)))*"
_RELEVANCE_PATTERNS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?:{AUXILIARY} )?it(?:'?s| {AUXILIARY})? {_RELEVANCE_PREDICATE}{_SCOPE} "
        r"(?!to |for |at all$|here$|much$)(?:that |if |whether )?(?P<topic>.+)",
        rf"(?:(?P<auxiliary>{AUXILIARY}) )?(?P<topic>.+?) (?:{AUXILIARY} )?{_RELEVANCE_PREDICATE}{_SCOPE}",
        rf"(?:do )?(?:we|i) {_NEGATOR}need to know (?P<topic>.+)",
        r"(?P<topic>.+?)(?:这一?点)?,?是?(?:很|比较|非常|真的)?(?P<negator>并?不|无关)?(?:重要|关键|紧要|要紧)的?",
    )
]
# The predicate belongs to another clause, or modifies a pronoun: "he lost something important".
_NOT_A_TOPIC = re.compile(
    r"^(?:he|she|they|i) \w|\s(?:some|any|no)(?:thing|one|body)$|"
    r"对.+(?:来说|而言)|觉得|认为|以为|因为|而且|并且|但是",
    re.IGNORECASE,
)
_MODIFIED_CHINESE_PRONOUN = re.compile(r"(?:什么|啥)很?(?:重要|关键|要紧)的$")
_SUBORDINATOR = re.compile(r"因为|所以|为了|以为|如果|导致")


@dataclass(frozen=True, slots=True)
class RelevanceQuestion:
    topic: str
    # True for "the weather doesn't matter?".
    is_negated: bool


def parse_relevance_question(text: str) -> RelevanceQuestion | None:
    """Return the topic of a question such as "does the weather matter?" or 天气重要吗, or None."""
    claim = extract_claim(text)
    for index, pattern in enumerate(_RELEVANCE_PATTERNS):
        if match := pattern.fullmatch(claim):
            # Only the first pattern's topic can be a clause: "does it matter that he was late".
            if index and not _is_topic_the_subject(match):
                return None
            return RelevanceQuestion(match["topic"], is_negated=bool(match["negator"]))
    return None


def _is_topic_the_subject(match: re.Match[str]) -> bool:
    """Return True if the `topic` group of `match` is the subject of its relevance predicate."""
    topic, auxiliary = match["topic"], match.groupdict().get("auxiliary")
    if _NOT_A_TOPIC.search(topic) or _MODIFIED_CHINESE_PRONOUN.search(match.string):
        return False
    # A copula takes the adjective and "do" takes the verb. "Was it a family matter" has a noun instead.
    if auxiliary and auxiliary.lower() in (COPULAS if match["verb"] else ("do", "does", "did")):
        return False
    # Only a pattern that ends in an English predicate can split a clause.
    if "verb" not in match.groupdict():
        return True
    if detect_language(topic) == "zh" or is_noun_phrase(topic) or parse_clause(topic) is None:
        return True
    # A clause with no conjunction before the verb is a relative clause: "the reason Dan was ill matters".
    return bool(match["verb"]) and not any(
        WordClass.CONJUNCTION in get_word_classes(word) for word in topic.split()
    )


def is_fragment(claim: str) -> bool:
    """Return True if `claim` is one word or a short noun phrase, such as "a recording" or 串通."""
    if not claim.strip() or count_words(claim) > _MAX_FRAGMENT_WORDS or is_negative(claim):
        return False
    if detect_language(claim) == "zh":
        tags = [tag for _, tag in tag_chinese(claim)]
        return tags[0] != "r" and (len(tags) == 1 or is_noun_phrase(claim))
    words = claim.split()
    if WordClass.PRONOUN in get_word_classes(words[0]) or parse_clause(claim):
        return False
    return len(words) == 1 or ("or" not in words and is_noun_phrase(claim))


def get_negation_form(text: str) -> NegationForm | None:
    """Return how `text` is negated, or None if a bare YES or NO to it is unambiguous."""
    if re.match(rf"{NEGATED_AUXILIARY}\b", strip_leading_filler(text), re.IGNORECASE):
        return "statement" if is_negative(text) else "rhetorical"
    if not is_negative(text):
        return None
    claim = extract_claim(text)
    if detect_language(claim) == "zh":
        is_question = re.search(r"(?<![对是])[吗么]\W*$", normalize_typography(text))
        return "question" if is_question and not _SUBORDINATOR.search(claim) else "statement"
    clause = parse_clause(claim)
    return "question" if clause and clause.auxiliary and clause.predicate.startswith(" not ") else "statement"
