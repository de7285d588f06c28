"""Splits a short claim into subject and predicate. A claim with an ambiguous split is not parsed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from engine.puzzle.judge.parsing.claims import AUXILIARY
from engine.puzzle.judge.parsing.lexicon import WordClass, get_word_classes, tag_chinese
from engine.text.normalization import detect_language

_AUXILIARY = re.compile(rf"{AUXILIARY}(?:n'?t)?|can'?t|won'?t", re.IGNORECASE)
_CONTRACTED_SUBJECT = re.compile(r"(he|she|it|they|i|we|there|that)('(?:s|re|m|d|ve|ll) .+)", re.IGNORECASE)
COPULAS = ("is", "are", "was", "were", "am")
_PERFECT_AUXILIARIES = ("has", "have", "had")
_COORDINATORS = frozenset({"and", "or"})
_NOMINAL_CLASSES = {WordClass.NOUN, WordClass.ADJECTIVE, WordClass.PARTICIPLE}
# The first letters of the ICTCLAS tags of nouns, pronouns, numerals, classifiers, locatives and affixes.
_CHINESE_NOMINAL_TAGS = tuple("nrmqfsbjk")


@dataclass(frozen=True, slots=True)
class ParsedClause:
    # The fronted auxiliary of an English question, with its trailing space. Otherwise empty.
    auxiliary: str
    subject: str
    predicate: str


def parse_clause(claim: str) -> ParsedClause | None:
    return _parse_chinese_clause(claim) if detect_language(claim) == "zh" else _parse_english_clause(claim)


def is_noun_phrase(text: str) -> bool:
    """Return True if `text` can be read as a noun phrase, and not as a clause with a finite verb."""
    if detect_language(text) == "zh":
        tagged_words = tag_chinese(text)
        return 0 < _count_chinese_nominal_words(tagged_words) == len(tagged_words)
    words = text.split()
    return len(words) in _list_noun_phrase_ends(words) and not any(
        WordClass.FINITE_VERB in get_word_classes(word) and WordClass.NOUN not in get_word_classes(word)
        for word in words[2:]
    )


def starts_with_predicate(text: str) -> bool:
    """Return True if `text` is a clause without a subject: "hid the body", 很有钱."""
    if detect_language(text) == "zh":
        return not _count_chinese_nominal_words(tag_chinese(text))
    return _is_predicate("", text.split())


def _parse_chinese_clause(claim: str) -> ParsedClause | None:
    tagged_words = tag_chinese(claim)
    subject = "".join(word for word, _ in tagged_words[: _count_chinese_nominal_words(tagged_words)])
    return ParsedClause("", subject, claim[len(subject) :]) if 0 < len(subject) < len(claim) else None


def _count_chinese_nominal_words(tagged_words: Sequence[tuple[str, str]]) -> int:
    """Return the length of the noun phrase at the start of `tagged_words`. Any word after 的 is a noun."""
    previous_word = ""
    for index, (word, tag) in enumerate(tagged_words):
        if not (tag.startswith(_CHINESE_NOMINAL_TAGS) or "的" in (word, previous_word)):
            return index
        previous_word = word
    return len(tagged_words)


def _parse_english_clause(claim: str) -> ParsedClause | None:
    if match := _CONTRACTED_SUBJECT.fullmatch(claim):
        return ParsedClause("", match[1], match[2])
    words = claim.split()
    auxiliary = words.pop(0) if words and re.fullmatch(AUXILIARY, words[0], re.IGNORECASE) else ""
    length = _find_subject_length(auxiliary.lower(), words)
    if length is None:
        return None
    return ParsedClause(
        auxiliary and f"{auxiliary} ", " ".join(words[:length]), " " + " ".join(words[length:])
    )


def _find_subject_length(auxiliary: str, words: Sequence[str]) -> int | None:
    ends = [
        end for end in _list_noun_phrase_ends(words) if end < len(words) and words[end] not in _COORDINATORS
    ]
    if not ends:
        return None
    if ends == [1] and WordClass.PRONOUN in get_word_classes(words[0]):
        return 2 if words[1].lower() == "else" and len(words) > 2 else 1
    if not auxiliary and _AUXILIARY.fullmatch(words[ends[-1]]):
        return ends[-1]
    candidates = [end for end in ends if _is_predicate(auxiliary, words[end:])]
    # "The old" in "the old guard retired" is a noun phrase only if no other reading exists.
    candidates = [
        end for end in candidates if WordClass.ADJECTIVE not in get_word_classes(words[end - 1])
    ] or candidates
    if not candidates and auxiliary in COPULAS and len(ends) == 1 and ends[0] == len(words) - 1:
        # The complement is a bare noun: "was the prize money".
        return ends[0]
    return candidates[0] if len(candidates) == 1 else None


def _list_noun_phrase_ends(words: Sequence[str]) -> list[int]:
    """Return each length at which a prefix of `words` is a noun phrase, in ascending order."""
    ends: list[int] = []
    expects_determiner = True
    for index, word in enumerate(words):
        classes = get_word_classes(word)
        if expects_determiner and WordClass.PRONOUN in classes and word.lower() != "her":
            ends.append(index + 1)
            if _COORDINATORS.intersection(words[index + 1 : index + 2]):
                continue
            if WordClass.DETERMINER not in classes:
                break
        if expects_determiner and WordClass.DETERMINER in classes:
            expects_determiner = False
        elif word.lower() in ("of", *_COORDINATORS) and index in ends:
            expects_determiner = True
        elif classes & _NOMINAL_CLASSES and not _AUXILIARY.fullmatch(word):
            expects_determiner = False
            if WordClass.NOUN in classes and not word.endswith(("'s", "'")):
                ends.append(index + 1)
        else:
            break
    return ends


def _is_predicate(auxiliary: str, words: Sequence[str]) -> bool:
    """Return True if `words` can follow the subject of a clause with the fronted `auxiliary`, if any."""
    if not words:
        return False
    classes = get_word_classes(words[0])
    if classes == {WordClass.ADVERB} and auxiliary not in COPULAS:
        return _is_predicate(auxiliary, words[1:])
    if not auxiliary:
        return WordClass.FINITE_VERB in classes or _AUXILIARY.fullmatch(words[0]) is not None
    if auxiliary in _PERFECT_AUXILIARIES:
        return WordClass.PARTICIPLE in classes
    if auxiliary not in COPULAS:
        return WordClass.BASE_VERB in classes
    if WordClass.PREPOSITION in classes:
        # In "was the man in the car dead", the prepositional phrase is part of the subject.
        last_classes = get_word_classes(words[-1])
        return words[0].lower() != "of" and not (
            len(words) > 2
            and WordClass.ADJECTIVE in last_classes
            and WordClass.NOUN in get_word_classes(words[-2])
        )
    if classes & {WordClass.PARTICIPLE, WordClass.DETERMINER, WordClass.PRONOUN}:
        return True
    # In "is the traffic light a clue", "light" is not the complement.
    precedes_noun_phrase = len(words) > 1 and WordClass.DETERMINER in get_word_classes(words[1])
    return classes == {WordClass.ADVERB} or (WordClass.ADJECTIVE in classes and not precedes_noun_phrase)
