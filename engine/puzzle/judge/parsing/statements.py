"""Converts questions to declarative sentences, the form of rulings and of NLI training data."""

import re

from engine.puzzle.judge.parsing.claims import AUXILIARY, extract_claim
from engine.puzzle.judge.parsing.subjects import parse_clause
from engine.text.normalization import Language

_FRONTED_AUXILIARY = re.compile(rf"({AUXILIARY}) (.+)", re.IGNORECASE)
_ANY = re.compile(r"\bany(?=one\b|body\b|thing\b|where\b| )", re.IGNORECASE)
_DO_FORMS = ("do", "does", "did")
_FULL_STOPS = {"en": ".", "zh": "。"}
_CHAT_SPELLINGS = {
    "u": "you",
    "ur": "your",
    "r": "are",
    "ppl": "people",
    "bc": "because",
    "cuz": "because",
    "smth": "something",
    "sth": "something",
    "sb": "somebody",
    "abt": "about",
    "b4": "before",
    "thru": "through",
    "til": "until",
    "gonna": "going to",
    "wanna": "want to",
    "bf": "boyfriend",
    "gf": "girlfriend",
    "i": "I",
    "im": "I'm",
    "hes": "he's",
    "shes": "she's",
    "hed": "he'd",
    "theyre": "they're",
    "thats": "that's",
    "theres": "there's",
    "cant": "can't",
    "wont": "won't",
}
_CHAT_WORD = re.compile(rf"(?<!\S)(?:{'|'.join(_CHAT_SPELLINGS)})(?![^\s,])")
_UNPUNCTUATED_CONTRACTION = re.compile(
    rf"\b({AUXILIARY}n(?=t\b)|it(?=s (?:an?|the|his|her|not)\b))", re.IGNORECASE
)


def convert_to_statement(claim: str, language: Language) -> str:
    """Return `claim` as a declarative sentence: "was anyone hurt?" becomes "Someone was hurt.".

    A question whose subject is ambiguous keeps its word order and its question mark.
    """
    text = _normalize_spelling(extract_claim(claim))
    if match := _FRONTED_AUXILIARY.fullmatch(text):
        auxiliary, rest = match[1].lower(), _ANY.sub("some", match[2])
        if clause := parse_clause(f"{auxiliary} {rest}"):
            text = f"{clause.subject} {auxiliary}{clause.predicate}"
        else:
            text = rest if auxiliary in _DO_FORMS else f"{text}?"
    return terminate_sentence(text[:1].upper() + text[1:], language)


def terminate_sentence(text: str, language: Language) -> str:
    return text if text.endswith(tuple(".。!?！？…")) else text + _FULL_STOPS[language]


def _normalize_spelling(text: str) -> str:
    """Expand chat abbreviations and restore apostrophes, which are rare in NLI training data."""
    return _UNPUNCTUATED_CONTRACTION.sub(
        r"\1'", _CHAT_WORD.sub(lambda match: _CHAT_SPELLINGS[match[0]], text)
    )
