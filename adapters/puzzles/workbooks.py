"""Reads the cells of an Excel workbook.

A small workbook can expand without bound, so read one only in a child process with limits.
openpyxl refuses XML entities because defusedxml is installed.
"""

import io
import warnings
from collections.abc import Sequence

from engine.common.errors import EchoesError

MAX_COLUMNS = 64
_EMPTY_ROW = (None,) * MAX_COLUMNS


def read_sheets(content: bytes) -> dict[str, list[Sequence[object]]]:
    try:
        with warnings.catch_warnings(action="ignore"):
            return _read_workbook(content)
    except MemoryError:
        raise
    except Exception as error:  # openpyxl can raise any exception type for a corrupt file.
        raise EchoesError(
            "it is damaged or locked, or is no Excel workbook; save it again as .xlsx"
        ) from error


def _read_workbook(content: bytes) -> dict[str, list[Sequence[object]]]:
    from openpyxl import load_workbook

    sheets: dict[str, list[Sequence[object]]] = {}
    workbook = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    for sheet in workbook.worksheets:
        # The size that a sheet declares is often wrong.
        sheet.reset_dimensions()
        rows = sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True)
        # Formatting a whole column can leave a million empty rows.
        sheets[sheet.title] = [() if row == _EMPTY_ROW else row for row in rows]
    return sheets
