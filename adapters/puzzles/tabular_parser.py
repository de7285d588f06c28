"""Parses records from CSV files and Excel workbooks."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from adapters.puzzles.field_names import has_required_fields
from adapters.puzzles.fields import Record
from adapters.puzzles.workbooks import MAX_COLUMNS, read_sheets
from engine.common.errors import EchoesError, sanitize_for_terminal

_MAX_ROWS_ABOVE_HEADER = 20
_OUTER_CODE_FENCE = re.compile(r"\A```\w*+(?=[\r\n])|(?<=[\r\n])```\s*+\Z")
_NO_HEADER_MESSAGE = "no row names a statement column and an answer column, such as 'puzzle' and 'answer'"

# Pairs of a source location and either a record or an error message.
Records = Iterator[tuple[str, Record | str]]
_Row = Sequence[object] | str


def parse_csv_records(text: str) -> Records:
    # A blank line replaces each fence, so that row numbers are preserved.
    text = _OUTER_CODE_FENCE.sub("", text)
    for delimiter in ",;\t|":
        if any(map(_is_header, islice(_read_csv_rows(text, delimiter), _MAX_ROWS_ABOVE_HEADER))):
            return _parse_rows(_read_csv_rows(text, delimiter), "")
    raise EchoesError(_NO_HEADER_MESSAGE)


def parse_workbook_records(content: bytes) -> Records:
    sheets = {
        name: rows
        for name, rows in read_sheets(content).items()
        if any(map(_is_header, rows[:_MAX_ROWS_ABOVE_HEADER]))
    }
    if not sheets:
        raise EchoesError(_NO_HEADER_MESSAGE)
    for name, rows in sheets.items():
        yield from _parse_rows(rows, f"sheet {sanitize_for_terminal(name, 80)}, " if len(sheets) > 1 else "")


def _read_csv_rows(text: str, delimiter: str) -> Iterator[_Row]:
    reader = csv.reader(
        io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    while True:
        try:
            yield next(reader)
        except StopIteration:
            return
        except csv.Error:
            yield f"a quotation mark is out of place or never closed, by line {reader.line_num}"


def _is_filled(cell: object) -> bool:
    return cell is not None and bool(str(cell).strip())


def _is_header(row: _Row) -> bool:
    return not isinstance(row, str) and has_required_fields(str(cell) for cell in row[:MAX_COLUMNS] if cell)


def _parse_rows(rows: Iterable[_Row], location_prefix: str) -> Records:
    header: Sequence[object] = ()
    for row_number, row in enumerate(rows, start=1):
        location = f"{location_prefix}row {row_number}"
        if not header:
            header = row[:MAX_COLUMNS] if _is_header(row) else ()
        elif isinstance(row, str):
            yield location, row
        elif len(header) < MAX_COLUMNS and any(map(_is_filled, row[len(header) :])):
            yield (
                location,
                "has more cells than the header; put quotation marks round text with a comma in it",
            )
        elif any(map(_is_filled, row)) and list(row) != list(header):
            yield location, [(str(name)[:80], cell) for name, cell in zip(header, row, strict=False) if name]
