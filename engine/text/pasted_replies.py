"""Reads a chat assistant's reply that a user copied by hand. It is independent of what the prompt asked for.

A prompt that is wrapped with `wrap_prompt` is recognised and skipped, whether it is pasted in place of the
reply or as part of a whole conversation.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from engine.text.normalization import strip_controls
from engine.text.reasoning import strip_reasoning

_PROMPT_START = "[Echoes prompt: start]"
_PROMPT_END = "[Echoes prompt: end]"
_PROMPT_MARKER = re.compile(r"\\?\[Echoes\sprompt:\s(start|end)\\?\]", re.IGNORECASE)

# A longer line is neither a labelled line nor a collapsed reply of a plausible size.
_MAX_LINE_CHARACTERS = 100_000
_CODE_FENCE = re.compile(r"(```|~~~)")
_INVISIBLE = re.compile("[\u200b\u2060\ufeff]")
_INLINE_MARKUP = re.compile(r"\\(?=[^\w\s]|_)|\*+|`|__+")
# Block quotes, headings, bullets, list numbers, emoji and table borders.
_LINE_PREFIX = re.compile(r"""(?:[^\w"'“‘「《(<（]|_|\d{1,3}(?:[.)]\s|[、）]))*+""")
_QUOTED = re.compile(r"""["“”'‘「_]([^"“”「」]*)["“”'’」_]([.。]?)""")
_SENTENCE_END = re.compile(r"[.!?。！？]\W{0,8}$")
_TRAILING_COMMENT = re.compile(r"(?<=[.。])\s*[(（][^()（）]*[)）]$")


@dataclass(frozen=True, slots=True)
class LabelledLine:
    """A line such as `HINT 2: Look up.`, without its markup."""

    label: str
    number: int | None
    text: str
    # True for the last line of the reply, unless a code fence follows it. It may be truncated.
    is_last: bool = False

    @property
    def is_full_sentence(self) -> bool:
        return _SENTENCE_END.search(self.text) is not None and not self.text.endswith("...")


def wrap_prompt(prompt: str) -> str:
    return f"{_PROMPT_START}\n{_PROMPT_MARKER.sub('', prompt)}\n{_PROMPT_END}"


def contains_prompt(pasted_text: str) -> bool:
    return _PROMPT_MARKER.search(pasted_text) is not None


def extract_reply(pasted_text: str) -> str:
    """Return `pasted_text` without prompts, reasoning and invisible characters."""
    text, *parts = _PROMPT_MARKER.split(_INVISIBLE.sub("", strip_controls(pasted_text)))
    markers, following_texts = [marker.lower() for marker in parts[::2]], parts[1::2]
    # If the first marker is an end marker, the paste began inside a prompt.
    replies = [] if markers[:1] == ["end"] else [text]
    replies += [reply for marker, reply in zip(markers, following_texts, strict=True) if marker == "end"]
    return "\n".join(map(strip_reasoning, replies))


class LabelledLineParser:
    """Parses a reply whose requested format is one `LABEL [number]: text` per line. Other lines are skipped.

    `labels` maps each accepted spelling, in upper case, to its label. A label in `bare_labels` needs no
    colon. Any other label with no text is a heading, which applies to the list under it.
    """

    def __init__(self, labels: Mapping[str, str], bare_labels: frozenset[str] = frozenset()) -> None:
        self._labels = labels
        self._bare_labels = bare_labels
        spellings = "|".join(map(re.escape, sorted(labels, key=len, reverse=True)))
        bare_spellings = "|".join(re.escape(key) for key, label in labels.items() if label in bare_labels)
        number, qualifier = r"(?:\s?#?(\d{1,4})[a-z]?)?", r"(?:\s?[(（][^()（）]{0,30}[)）])?"
        # A dash separates only an upper-case label, because prose often starts with "Yes - ".
        self._labelled_line = re.compile(
            rf"((?i:{spellings})){number}{qualifier}\s?(?:[:：|]|$)(.*)"
            rf"|({spellings}){number}{qualifier}\s?[-–—=](.*)"
        )
        self._bare_line = re.compile(rf"({bare_spellings or '(?!)'})(?:\s?[:：]|\s|$)(.*)", re.IGNORECASE)
        # Copying rendered Markdown joins consecutive lines with spaces.
        self._inline_label = re.compile(
            rf"(?<=[\s.。])(?=(?:{spellings}){number.replace('(\\d', '(?:\\d')}[:：])"
            rf"|(?<=[.。]\s)(?=(?:{bare_spellings or '(?!)'})\b)"
        )

    def parse_reply(self, pasted_text: str) -> list[LabelledLine]:
        lines: list[LabelledLine] = []
        heading: LabelledLine | None = None
        is_after_line = is_in_list = False
        for raw_line in self._split_lines(extract_reply(pasted_text)):
            prefix = _LINE_PREFIX.match(raw_line)
            assert prefix
            text = raw_line[prefix.end() :].rstrip(" |")
            if raw_line in ("```", "~~~"):
                lines[-1:] = [replace(line, is_last=False) for line in lines[-1:]]
                line = None
            else:
                line = self._parse_line(text)
            if line and (line.text or line.label in self._bare_labels):
                heading = None
            elif line:
                heading, line, is_in_list = line, None, True
            elif text and heading and "#" not in prefix[0] and (prefix[0] or is_in_list):
                line, is_in_list = replace(heading, text=_clean_text(text)), True
            elif text and is_after_line and self._is_continuation(lines[-1], raw_line):
                line = replace(lines[-1], text=_clean_text(f"{lines.pop().text} {text}"))
            elif text:
                heading = None
            elif is_after_line:
                # After a blank line, only a bullet continues a list: anything else is prose.
                is_in_list = False
            if line:
                lines[-1:] = [*(replace(previous, is_last=False) for previous in lines[-1:]), line]
            is_after_line = line is not None
        return lines

    def _split_lines(self, reply: str) -> Iterator[str]:
        for line in reply.splitlines():
            for part in _CODE_FENCE.split(line[:_MAX_LINE_CHARACTERS]):
                if _CODE_FENCE.fullmatch(part):
                    yield part
                    continue
                # An asterisk bullet becomes a dash, so that it outlasts the removal of emphasis.
                part = _INLINE_MARKUP.sub("", re.sub(r"^\* ", "- ", " ".join(part.split())))
                pieces = self._inline_label.split(unicodedata.normalize("NFC", part))
                # One label after unlabelled text is a bulleted line, or prose that mentions the label.
                if len(pieces) == 2 and not self._parse_line(_LINE_PREFIX.sub("", pieces[0], 1).strip()):
                    pieces = ["".join(pieces)]
                yield from map(str.strip, pieces)

    def _parse_line(self, text: str) -> LabelledLine | None:
        if match := self._bare_line.fullmatch(text):
            # In lower case and before other words, a bare label is usually the first word of prose.
            if match[1].isupper() or not match[2] or not _SENTENCE_END.search(text):
                return LabelledLine(self._labels[match[1].upper()], None, _clean_text(match[2]), is_last=True)
        elif match := self._labelled_line.fullmatch(text):
            spelling, number, rest = match.groups()[:3] if match[1] else match.groups()[3:]
            return LabelledLine(
                self._labels[spelling.upper()],
                int(number) if number else None,
                _clean_text(rest),
                is_last=True,
            )
        return None

    def _is_continuation(self, previous_line: LabelledLine, raw_line: str) -> bool:
        """Return True if `raw_line` is the rest of `previous_line`, which was wrapped."""
        return (
            previous_line.label not in self._bare_labels
            and not previous_line.is_full_sentence
            and raw_line[0].islower()
            and _SENTENCE_END.search(raw_line) is not None
        )


def _clean_text(text: str) -> str:
    text = _TRAILING_COMMENT.sub("", text.strip(" |,"))
    match = _QUOTED.fullmatch(text)
    return (match[1] + match[2] if match else text).replace("’", "'").strip()
