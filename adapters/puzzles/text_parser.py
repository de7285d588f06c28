"""Parses records from text with labelled lines, or from Markdown with labels as headings."""

import io
import re
from dataclasses import dataclass, field

from adapters.puzzles.field_names import LIST_FIELDS, REQUIRED_FIELDS, resolve_field, resolve_fields
from adapters.puzzles.tabular_parser import Records

_HORIZONTAL_RULE = re.compile(r"[-=*_—]{3,}")
_CODE_FENCE = re.compile(r"(?:```|~~~)[a-z]*")
_LABELLED_LINE = re.compile(
    r"(?:[-*] |\d{1,5}[.)、] ?)?[*_]{0,2}"
    r"(?:[【\[]([^】\]]{1,30})[】\]][:：]?|([^:：]{1,30})[:：])[*_]{0,2}(.*)"
)


@dataclass
class _RecordBlock:
    line_number: int
    title: str
    # The unlabelled text below the title's heading.
    body: str
    parts: list[tuple[str, list[str]]] = field(default_factory=list)
    fields: set[str] = field(default_factory=set)

    def is_ended_by(self, name: str, has_separators: bool) -> bool:
        if name in self.fields:
            return name not in LIST_FIELDS
        return not has_separators and name in ("id", "title") and "answer" in self.fields


def parse_labelled_records(text: str, *, markdown: bool, has_implicit_heading: bool = False) -> Records:
    """With `has_implicit_heading`, the text above the first label is treated as being below a heading."""
    lines = [line.strip() for line in io.StringIO(text, newline=None)]
    heading_prefix = "#" if markdown else "##"
    labels = dict.fromkeys(_split_label(line, heading_prefix)[0] for line in lines)
    # A compound name is not a label for an optional field: "The note: …" may be a line of the story.
    fields_by_label = {
        label: name
        for label, name in resolve_fields(labels).items()
        if name in (*REQUIRED_FIELDS, "title") or resolve_field(label)
    }
    has_separators = any(map(_HORIZONTAL_RULE.fullmatch, lines))
    block: _RecordBlock | None = None
    value_lines: list[str] = []
    heading = ""
    body_lines = value_lines if has_implicit_heading else []
    unlabelled_line_number = 0
    for line_number, line in enumerate(lines, start=1):
        is_heading = line.startswith(heading_prefix)
        if (line.startswith("#") and not is_heading) or _CODE_FENCE.fullmatch(line):
            continue
        label, rest = _split_label(line, heading_prefix)
        if name := fields_by_label.get(label):
            if block is None or block.is_ended_by(name, has_separators):
                yield from _emit_record(block)
                block = _RecordBlock(line_number, heading, "\n".join(body_lines))
            value_lines, body_lines, heading, unlabelled_line_number = [rest], [], "", 0
            block.parts.append((label, value_lines))
            block.fields.add(name)
        elif is_heading:
            value_lines, heading = [], line.strip("#* ")
            body_lines = value_lines
        elif _HORIZONTAL_RULE.fullmatch(line):
            yield from _emit_record(block)
            yield from _report_unlabelled_text(unlabelled_line_number)
            block, value_lines, unlabelled_line_number = None, [], 0
        else:
            value_lines.append(line)
            if line and block is None and has_separators and not heading:
                unlabelled_line_number = unlabelled_line_number or line_number
    yield from _emit_record(block)
    yield from _report_unlabelled_text(unlabelled_line_number)


def _split_label(line: str, heading_prefix: str) -> tuple[str, str]:
    if is_heading := line.startswith(heading_prefix):
        line = line.strip("# ")
    elif line.startswith("#"):
        return "", ""
    if match := _LABELLED_LINE.fullmatch(line):
        return match[1] or match[2], match[3]
    return (line if is_heading or line.startswith("**") else ""), ""


def _emit_record(block: _RecordBlock | None) -> Records:
    if block:
        record = [(label, "\n".join(lines)) for label, lines in block.parts]
        if "puzzle_statement" not in block.fields and block.body.strip():
            record.append(("body", block.body))
        yield (
            f"line {block.line_number}",
            record if "title" in block.fields else [("title", block.title), *record],
        )


def _report_unlabelled_text(line_number: int) -> Records:
    if line_number:
        yield f"line {line_number}", "has no label, such as 'Puzzle:' or '汤面：'"
