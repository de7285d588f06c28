"""A strict YAML reader with no implicit typing: `no`, `12:30` and `010` remain strings."""

import re
from pathlib import Path
from typing import Any

import yaml

from adapters.files.json_reader import (
    CODE_FENCE,
    MAX_DEPTH,
    MAX_KEY_LENGTH,
    TOO_DEEP_MESSAGE,
    UnreadableFileError,
    decode_text,
    describe_long_key,
    normalize_nfc,
    read_bytes,
)
from engine.common.errors import sanitize_for_terminal

_NULL_VALUES = ("", "~", "null")
_FENCE = re.compile(CODE_FENCE, re.MULTILINE)
_NUMBER_SIGN = re.compile(r" +#\d")
_LEADING_INDICATOR = re.compile(r"""(?:^\s*+- |: ++)[\[*&!%@`'"]""")
_QUOTING_ADVICE = "put the whole text in quotes"


def read_yaml(file: Path, max_bytes: int) -> Any:
    return parse_yaml(file, decode_text(file, read_bytes(file, max_bytes)))


def parse_yaml(file: Path, text: str) -> Any:
    """Parse `text`, from `file`, into dicts, lists and strings, with None for an empty value."""
    # Text from a web page is often indented with no-break spaces.
    text = _FENCE.sub("", text.replace("\xa0", " "))
    return _YamlParser(file, normalize_nfc(text)).parse_document()


class _YamlParser:
    def __init__(self, file: Path, text: str) -> None:
        self._file = file
        self._text = text
        self._lines = [*text.splitlines(), ""]
        self._events = yaml.parse(text, yaml.CBaseLoader)

    def parse_document(self) -> Any:
        document = None
        try:
            for event in self._events:
                if isinstance(event, yaml.NodeEvent) and (value := self._parse_node(event, 1)) is not None:
                    if document is not None:
                        raise self._create_error(
                            event.start_mark, "a line of --- above it starts a second document"
                        )
                    document = value
        except yaml.MarkedYAMLError as error:
            raise self._create_error(error.problem_mark, self._describe_error(error)) from error
        except yaml.reader.ReaderError as error:
            line = self._text.encode()[: error.position].count(b"\n") + 1
            raise UnreadableFileError(
                self._file, f"line {line} holds an invisible control character"
            ) from error
        return document

    def _parse_node(self, event: Any, depth: int) -> Any:
        # Nested aliases can expand to gigabytes, and a tag or anchor would consume a word of the text.
        if event.anchor or event.tag:
            construct = "an alias (* or &)" if event.anchor else "a tag (!)"
            raise self._create_error(
                event.start_mark, f"{construct} cannot be used here; write it out, or {_QUOTING_ADVICE}"
            )
        if isinstance(event, yaml.ScalarEvent):
            return self._parse_scalar(event)
        if depth > MAX_DEPTH:
            raise UnreadableFileError(self._file, TOO_DEEP_MESSAGE)
        items, pairs = [], {}
        while not isinstance(child_event := next(self._events), yaml.CollectionEndEvent):
            value = self._parse_node(child_event, depth + 1)
            if isinstance(event, yaml.SequenceStartEvent):
                items.append(value)
            elif not isinstance(child_event, yaml.ScalarEvent):
                raise self._create_error(
                    child_event.start_mark, f"a bracket starts a list; {_QUOTING_ADVICE}"
                )
            elif len(child_event.value) > MAX_KEY_LENGTH:
                raise self._create_error(child_event.start_mark, describe_long_key(child_event.value))
            elif child_event.value in pairs:
                raise self._create_error(
                    child_event.start_mark, f"'{sanitize_for_terminal(child_event.value, 60)}' appears twice"
                )
            else:
                pairs[child_event.value] = self._parse_node(next(self._events), depth + 1)
        return items if isinstance(event, yaml.SequenceStartEvent) else pairs

    def _parse_scalar(self, event: Any) -> str | None:
        if not event.style:
            if _NUMBER_SIGN.match(self._get_line(event.end_mark), event.end_mark.column):
                raise self._create_error(
                    event.end_mark, f"# starts a comment, which would cut it short; {_QUOTING_ADVICE}"
                )
            if event.value in _NULL_VALUES:
                return None
        return normalize_nfc(event.value)

    def _describe_error(self, error: yaml.MarkedYAMLError) -> str:
        line, problem = self._get_line(error.problem_mark), str(error.problem)
        if "nesting depth" in problem:
            return TOO_DEEP_MESSAGE
        if "\t" in line[: len(line) - len(line.lstrip())]:
            return "indent with spaces, not tabs"
        if "mapping values" in problem and line.count(": ") > 1:
            return f"the text holds a colon; {_QUOTING_ADVICE}"
        if _LEADING_INDICATOR.search(line):
            return f"{problem}; if text begins with a mark such as [, * or a quote, {_QUOTING_ADVICE}"
        if "mapping values" in problem or "expected key" in problem:
            return "check its indentation, and that it and the line above read `key: value`"
        if error.context_mark and error.context_mark.line != getattr(error.problem_mark, "line", None):
            return f"{problem}, in what begins at line {error.context_mark.line + 1}"
        return problem

    def _get_line(self, mark: Any) -> str:
        return self._lines[min(mark.line, len(self._lines) - 1)]

    def _create_error(self, mark: Any, cause: str) -> UnreadableFileError:
        return UnreadableFileError(self._file, f"bad YAML at line {mark.line + 1} ({cause})")
