"""Parses a player's introduction of their hero, such as "I'm Wren, a mudlark who lost her brother"."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from engine.campaign.content.world import CampaignTranslator
from engine.campaign.parsing.markup import split_message
from engine.campaign.parsing.speech import build_cue_pattern
from engine.privacy.name_redaction import compile_name_pattern
from engine.text.tokenization import extract_terms, tokenize_text

_MAX_NAME_WORDS = 3
_MAX_NAME_TOKENS = 6


@dataclass(frozen=True, slots=True)
class Introduction:
    # Either may be empty.
    name: str
    description: str


def parse_introduction(
    translate: CampaignTranslator, message: str, background_names: Collection[str]
) -> Introduction | None:
    """Return None unless `message` introduces a hero. "I'm back, the dog needed a walk" does not."""

    def build_pattern(key: str) -> str:
        return build_cue_pattern(translate, key)

    parts = split_message(message)
    # A greeting with up to two words for its addressees, such as "hi all!" or "hey you lot,".
    salutation = rf"{build_pattern('greeting')}(?: \w+){{1,2}}[,.!]+\s*"
    match = re.fullmatch(
        rf"\W*(?:{salutation}|(?:{build_pattern('interjection')}|{build_pattern('greeting')}"
        rf"|{build_pattern('lobby_join')}"
        rf"(?=\s*{build_pattern('naming')}))\W*)*"
        rf"(?:(?P<naming>{build_pattern('naming')})|{build_pattern('being')})\s*(?P<rest>\w.*?)[\"”」*]*",
        parts.text.replace("’", "'"),
        re.IGNORECASE | re.DOTALL,
    )
    if not match or parts.has_question_mark:
        return None
    introduction = split_introduction(translate, match["rest"], background_names)
    name, description = introduction.name, introduction.description
    has_background = bool(compile_name_pattern(background_names).search(description))
    if not name:
        return introduction if has_background else None
    if not _is_name(translate, name):
        return None
    is_described = bool(re.match(build_pattern("description_opening"), description, re.IGNORECASE))
    # Chinese has no case, so `islower` and `isupper` are both false.
    is_capitalized = not (name[0].islower() or name.isupper())
    is_bare_name = name.istitle() and not description
    is_hero = match["naming"] or has_background or is_bare_name or (is_described and is_capitalized)
    return introduction if is_hero else None


def split_introduction(
    translate: CampaignTranslator, text: str, background_names: Collection[str]
) -> Introduction:
    """Split `text` into a name and a description: `Wren the mudlark`, `a mudlark, Wren`, `Wren, a thief`."""
    background = compile_name_pattern(background_names).pattern
    article, naming = (build_cue_pattern(translate, key) for key in ("article", "named"))
    text = text.strip()
    if match := re.fullmatch(
        rf"(?P<role>{article}?\s*{background})[\s,，]*{naming}?\s*(?P<name>[^,，.。]*)(?P<rest>.*)",
        text,
        re.IGNORECASE | re.DOTALL,
    ):
        if _is_name(translate, match["name"]):
            return Introduction(match["name"].strip(), match["role"] + match["rest"])
        return Introduction("", text)
    boundary = re.search(
        rf"\s*[,，。;；:：!！—–]\s*|(?<!\b\w\w)\.(?:\s+|$)|\s+-\s+|\s*(?={background})"
        rf"|(?:^|\s+)(?={build_cue_pattern(translate, 'description_opening')})",
        text,
        re.IGNORECASE,
    )
    # A name such as "The Grey" opens like a description.
    if boundary is None or (boundary.start() == 0 and text.istitle()):
        return Introduction(text, "")
    return Introduction(text[: boundary.start()], text[boundary.end() :])


def _is_name(translate: CampaignTranslator, text: str) -> bool:
    """True if `text` is short, and does not open like a verb phrase or table talk."""
    non_name_pattern = build_cue_pattern(translate, "chatter", "not_a_name")
    return (
        0 < len(text.split()) <= _MAX_NAME_WORDS
        and len(tokenize_text(text)) <= _MAX_NAME_TOKENS
        and (text.istitle() or bool(extract_terms(text.split()[0])))
        and not re.match(non_name_pattern, text, re.IGNORECASE)
    )
