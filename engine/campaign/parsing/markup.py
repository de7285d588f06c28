"""Splits a typed message by the punctuation that role-players use to mark speech and asides."""

import re
import unicodedata
from dataclasses import dataclass

_ASIDE = re.compile(
    r"""
      \A\s*[(（\[{【] [^()（）\[\]{}【】]* [)）\]}】]? \W*\Z  # the whole message in brackets
    | [(（]{2} .*? (?:[)）]{2}|\Z) | \[\[ .*? (?:\]\]|\Z)
    | [(\[] \s* ooc\b [:,]? \s*\w .*? (?:[)\]]|\Z)
    | (?:\booc\b|//|^>\s) [^\n]*                     # to the end of the line
    | ~~ .+? ~~ | \|\| .+? \|\|                      # strikethrough or spoiler markup
    """,
    re.IGNORECASE | re.DOTALL | re.MULTILINE | re.VERBOSE,
)
_QUOTATION = re.compile(
    r"""
      ["“„«「『`] .*? (?:["”“»」』`]|\Z)
    | (?<!\w) ['‘] \w .*? ['’] (?!\w)               # single quotes, unlike an apostrophe, are outside words
    """,
    re.DOTALL | re.VERBOSE,
)
# One word between asterisks inside a sentence is emphasis, so it does not match.
_EMOTE_SPAN = re.compile(r"(?<!\w )\*[^*]+\*|\*[^*]+\*(?! \w)|\*[^* ]+ [^*]+\*")
_EMOTE = re.compile(r"[\s;]*\*[^*]+\*[\s;]*")


@dataclass(frozen=True, slots=True)
class MessageParts:
    # The message without its out-of-character asides.
    text: str
    # `text` in NFKC form, without its quotations.
    unquoted: str
    has_quotation: bool
    has_aside: bool

    @property
    def has_question_mark(self) -> bool:
        return "?" in unicodedata.normalize("NFKC", self.text)

    @property
    def is_only_quotation(self) -> bool:
        return self.has_quotation and not re.search(r"\w", self.unquoted)

    @property
    def wording(self) -> str:
        """`unquoted`, or the quoted words if there are no others."""
        quoted_text = unicodedata.normalize("NFKC", " ".join(list_quotations(self.text)))
        return quoted_text if self.is_only_quotation else self.unquoted

    @property
    def is_emote(self) -> bool:
        """True if all that is outside quotations is between asterisks."""
        return bool(_EMOTE.fullmatch(self.unquoted))

    @property
    def is_unmarked(self) -> bool:
        """True if the message has no aside, quotation or question mark."""
        return not (self.has_aside or self.has_quotation or self.has_question_mark)


def list_quotations(text: str) -> list[str]:
    return [match[0].strip("\"“”„«»「」『』`'‘’ ") for match in _QUOTATION.finditer(text)]


def list_emotes(text: str) -> list[str]:
    return [match[0].strip("* ") for match in _EMOTE_SPAN.finditer(text)]


def remove_emotes(text: str) -> str:
    """Return `text` without its emotes. If it has nothing else, remove only the asterisks."""
    remainder = _EMOTE_SPAN.sub(" ", text).strip()
    return (remainder if re.search(r"\w", remainder) else text).replace("*", "")


def split_message(message: str) -> MessageParts:
    text, aside_count = _ASIDE.subn(" ", message)
    unquoted, quotation_count = _QUOTATION.subn(";", unicodedata.normalize("NFKC", text))
    return MessageParts(text.strip(), unquoted.strip(), bool(quotation_count), bool(aside_count))
