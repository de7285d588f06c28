"""Splits text that holds a list into its entries, without their bullets, numbers or code fences."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from adapters.files.yaml_reader import parse_yaml
from engine.common.errors import EchoesError

_FENCED_TEXT = re.compile(r"(?:`{3,}+|~{3,}+)(?:[a-z]*+ *+\n)?(.*?)(?:```|~~~)[`~]{0,9}", re.DOTALL)
_QUOTED_LIST = re.compile(r"""\[\s*(?:["'].*)?\]""", re.DOTALL)
_NUMBER_MARKER = (
    r"[(（\[【](\d{1,2})[)）\]】]|([①-⑳])|([一二三四五六七八九十])、"
    r"|(?:(?:hint|clue|tip|提示|线索) ?)?(?<![\d.:])(\d{1,2})(?:[、)）]|[.．:：](?!\d))"
)
_NUMBER = re.compile(rf"(?:{_NUMBER_MARKER})\s*", re.IGNORECASE)
_BULLET = re.compile(rf"^(?:[-–*+]\s+|[•·●]\s*|{_NUMBER.pattern})", re.IGNORECASE)


def strip_code_fence(text: str) -> str:
    match = _FENCED_TEXT.fullmatch(text)
    return match[1].strip() if match else text


def split_list_text(text: str) -> list[str]:
    """Return the entries of `text`: a list of quoted strings, one numbered line, or one entry per line."""
    if _QUOTED_LIST.fullmatch(text):
        with suppress(EchoesError):
            entries = parse_yaml(Path(), text)
            if isinstance(entries, list) and all(isinstance(entry, str) for entry in entries):
                return remove_numbering([entry.strip() for entry in entries if entry.strip()])
    lines = text.splitlines()
    if len(lines) == 1:
        lines = _split_numbered_line(text)
    return [entry for line in lines if (entry := _BULLET.sub("", line.strip()).strip())]


def remove_numbering(entries: Sequence[str]) -> list[str]:
    """Return `entries` without their leading numbers, if those count up from 1."""
    matches = [match for entry in entries if (match := _NUMBER.match(entry)) and match.end() < len(entry)]
    if list(map(_parse_number, matches)) != list(range(1, len(entries) + 1)):
        return list(entries)
    return [match.string[match.end() :] for match in matches]


def _split_numbered_line(line: str) -> list[str]:
    """Split `line` before each number that continues a count from 1, if it starts with one."""
    starts: list[int] = []
    for match in _NUMBER.finditer(line):
        if _parse_number(match) == len(starts) + 1 and match.end() < len(line):
            starts.append(match.start())
    if len(starts) < 2 or starts[0]:
        return [line]
    return [line[start:end].rstrip(" ;；,，") for start, end in zip(starts, [*starts[1:], None], strict=True)]


def _parse_number(match: re.Match[str]) -> int:
    numeral = next(filter(None, match.groups()))
    return int(numeral if numeral.isdecimal() else unicodedata.numeric(numeral))
