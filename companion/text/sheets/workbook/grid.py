"""What the readers of all kinds of workbook share."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, time, timedelta
from decimal import Decimal

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from xlfmt import format_value

from companion.text.sheets.cells import FlawedCell, NumberCell, Sheet, SheetCell

MOST_ROWS, MOST_COLUMNS, MOST_CELLS = 100_000, 1000, 200_000
UNCOMPUTED = FlawedCell(
    "is a formula with no result. Open the file in a spreadsheet, and save it from there"
)
AS_TEXT = "Format the cell as text, and type it again"

_SHOWN_AS = {
    # Excel shows these in the order of the reader's region, which no file tells.
    "mm-dd-yy": "yyyy-mm-dd",
    "m/d/yy": "yyyy-mm-dd",
    "m/d/yy h:mm": "yyyy-mm-dd h:mm",
    # The readers' own lists of Excel's formats have these two wrong.
    BUILTIN_FORMATS[44]: '"$"#,##0.00',
    BUILTIN_FORMATS[47]: "mm:ss.0",
}
_DOT_IN_A_DATE = re.compile(r"(?<=[dmyh])\.", re.IGNORECASE)
"""xlfmt drops it unless it is escaped."""
_NAMES_IN_ANOTHER_LANGUAGE = re.compile(
    r"\[\$-(?!x-|en|f800|[0-9a-f]*09\])[^]]+\].*(mmm|ddd)", re.IGNORECASE
)
"""Of a month or a day. xlfmt has them in English alone."""

Place = tuple[int, int]
"""A row and a column, each from 1."""


def raised_or_lowered(text: str, *, is_raised: bool) -> str:
    """Digits as in 10² or H₂O. Letters, as in 1st, mean the same on the line."""
    return text.translate(
        str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻" if is_raised else "₀₁₂₃₄₅₆₇₈₉₊₋₋")
    )


def error(text: str) -> FlawedCell:
    return FlawedCell(f"shows the error {text}. Mend its formula")


def formatted(value: float | date | time | timedelta, code: str, *, is_1904: bool) -> SheetCell:
    """A number or a date, as a cell with this number format shows it."""
    if isinstance(value, int | float) and code in ("General", "@"):
        digits = 15 if value % 1 == 0 else 10
        return NumberCell(f"{Decimal(f'{value:.{digits}g}'):f}", value)
    text = ""
    if not _NAMES_IN_ANOTHER_LANGUAGE.search(code):
        usable = _SHOWN_AS.get(code, code)
        usable = _DOT_IN_A_DATE.sub(r"\\.", usable) if is_date_format(usable) else usable
        with suppress(Exception):  # The library is young.
            days = value / timedelta(days=1) if isinstance(value, timedelta) else value
            text = str(format_value(days, usable, date1904=is_1904))
    if not text.strip("# "):
        return FlawedCell(f'has the format "{code[:40]}", in which Dibs can\'t show it. {AS_TEXT}')
    return NumberCell(text, value) if isinstance(value, int | float) else text


def sheet_of(
    name: str,
    cells: Mapping[Place, SheetCell],
    hidden: Iterable[int],
    merged_down: Iterable[tuple[Place, int]],
) -> Sheet:
    """The sheet that has these filled cells. One that is merged down counts in each row."""
    height, width = (max((place[side] for place in cells), default=0) for side in (0, 1))
    if height > MOST_ROWS or width > MOST_COLUMNS or height * width > 10 * MOST_CELLS:
        raise ValueError("its cells lie too far apart")
    rows: list[list[SheetCell]] = [[""] * width for _ in range(height)]
    for (row, column), cell in cells.items():
        rows[row - 1][column - 1] = cell
    for (top, column), bottom in merged_down:
        for below in rows[top:bottom] if (top, column) in cells else ():
            if any(below):
                below[column - 1] = cells[top, column]
    return Sheet(name, rows, frozenset(row for row in hidden if row <= height))
