"""Bounded reads of untrusted files, and lenient JSON parsing."""

import json
import re
import unicodedata
from collections import Counter
from pathlib import Path
from typing import Any

from engine.common.errors import EchoesError, sanitize_for_terminal
from engine.text.normalization import strip_controls

MAX_FILE_BYTES = 50_000_000
MAX_DEPTH = 32
# A parsed value uses far more memory than its serialised form.
MAX_JSON_VALUES = 2_000_000
# Bounded, because a key is copied into the path of every validation error under it.
MAX_KEY_LENGTH = 200
TOO_DEEP_MESSAGE = f"it is nested deeper than the limit of {MAX_DEPTH} levels"

# A Markdown code fence, as around content that was copied from a chat.
CODE_FENCE = r"^```\w*+"
# No library is used: json5 is about 100 times slower, pyjson5 accepts duplicate keys and reports no line
# numbers, and json-with-comments reports wrong line numbers after a comment.
# Matches strings (group 1, preserved), then comments, code fences and trailing commas.
_LENIENT_SYNTAX = re.compile(
    rf'("(?:[^"\\]++|\\.)*+"?)|//[^\n]*+|{CODE_FENCE}|,(?=(?:\s++|//[^\n]*+)*+[}}\]])',
    re.MULTILINE | re.DOTALL,
)
_SURROGATE = re.compile("[\ud800-\udfff]")

# No language uses this many combining marks on one letter, and normalising them takes quadratic time.
_LONG_RUN_OF_MARKS = re.compile(r"[^\w\x00-\x7f]{31,}")


class UnreadableFileError(EchoesError):
    def __init__(self, file: Path, reason: str) -> None:
        super().__init__(f"Cannot read {file}: {reason}{'' if reason.endswith('?') else '.'}")
        self.reason = reason


def get_error_reason(error: EchoesError) -> str:
    """Return the message of `error` without the file name, for a caller that adds its own."""
    return error.reason if isinstance(error, UnreadableFileError) else str(error)


def read_bytes(file: Path, max_bytes: int = MAX_FILE_BYTES) -> bytes:
    try:
        with file.open("rb") as stream:
            content = stream.read(max_bytes + 1)
    except OSError as error:
        raise UnreadableFileError(file, str(error.strerror).lower()) from error
    if len(content) > max_bytes:
        size = f"{max_bytes // 10**6} MB" if max_bytes >= 10**6 else f"{max_bytes // 1000} kB"
        raise UnreadableFileError(file, f"it is larger than the limit of {size}")
    return content


def decode_text(file: Path, content: bytes) -> str:
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        raise UnreadableFileError(file, "it is not Unicode text; save it as UTF-8") from error


def normalize_nfc(text: str) -> str:
    """Normalise `text` to NFC and strip control characters, so that identical-looking ids are equal."""
    text = strip_controls(text)
    if text.isascii():
        return text
    repaired = _SURROGATE.sub("\ufffd", text)
    return unicodedata.normalize("NFC", _LONG_RUN_OF_MARKS.sub(_strip_combining_marks, repaired))


def describe_long_key(key: str) -> str:
    return (
        f"the key '{sanitize_for_terminal(key, 40)}' is longer than the limit of {MAX_KEY_LENGTH} characters"
    )


def read_json(file: Path, max_bytes: int = MAX_FILE_BYTES) -> object:
    return parse_json(file, decode_text(file, read_bytes(file, max_bytes)))


def has_too_many_values(text: str) -> bool:
    return len(text) > MAX_JSON_VALUES and sum(map(text.count, ",[{")) > MAX_JSON_VALUES


def parse_json(file: Path, text: str) -> object:
    """Parse `text` as JSON, allowing comments and trailing commas."""
    if has_too_many_values(text):
        raise UnreadableFileError(file, f"it holds more values than the limit of {MAX_JSON_VALUES:,}")
    try:
        try:
            data = json.loads(text, strict=False, object_pairs_hook=_build_unique_key_object)
        except json.JSONDecodeError:
            data = json.loads(
                _LENIENT_SYNTAX.sub(r"\1", text), strict=False, object_pairs_hook=_build_unique_key_object
            )
        return _normalize_json(data, 1)
    except json.JSONDecodeError as error:
        raise UnreadableFileError(file, _describe_syntax_error(error)) from error
    except ValueError as error:
        raise UnreadableFileError(file, "a number in it has too many digits") from error
    except RecursionError as error:
        raise UnreadableFileError(file, TOO_DEEP_MESSAGE) from error
    except EchoesError as error:
        raise UnreadableFileError(file, str(error)) from error


def _strip_combining_marks(match: re.Match[str]) -> str:
    return "".join(
        character
        for character in match[0]
        if not unicodedata.combining(unicodedata.normalize("NFD", character)[0])
    )


def _build_unique_key_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Build a dict from `pairs`, and reject duplicate keys, which `json` would silently overwrite."""
    result = dict(pairs)
    if len(result) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise EchoesError(f"'{sanitize_for_terminal(key, 60)}' appears twice in one object; keep one")
    return result


def _normalize_json(data: Any, depth: int) -> Any:
    if isinstance(data, str):
        return normalize_nfc(data)
    if not isinstance(data, dict | list):
        return data
    if depth > MAX_DEPTH:
        raise EchoesError(TOO_DEEP_MESSAGE)
    if isinstance(data, list):
        return [_normalize_json(item, depth + 1) for item in data]
    if len(longest_key := max(data, key=len, default="")) > MAX_KEY_LENGTH:
        raise EchoesError(describe_long_key(longest_key))
    return {normalize_nfc(key): _normalize_json(value, depth + 1) for key, value in data.items()}


def _describe_syntax_error(error: json.JSONDecodeError) -> str:
    if not error.doc.strip():
        return "it is empty"
    character = error.doc[error.pos : error.pos + 1]
    cause = (
        f'JSON has no {character}; use the plain marks " , and :'
        if character and character in "'“”‘’，："
        else error.msg
    )
    return f"bad JSON at line {error.lineno}, column {error.colno} ({cause})"
