"""Reads an .xlsx workbook."""

import io
import re
import zipfile
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText
from openpyxl.utils.datetime import CALENDAR_MAC_1904
from openpyxl.utils.escape import unescape

from companion.text.sheets.cells import Sheet, SheetCell
from companion.text.sheets.workbook import grid


def read_xlsx(data: bytes) -> list[Sheet]:
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = b"".join(archive.read(name) for name in archive.namelist() if "worksheets/" in name)
    if parts.count(b"</c>") > grid.MOST_CELLS:
        raise ValueError("it has too many cells")
    book = load_workbook(io.BytesIO(data), data_only=True, keep_links=False, rich_text=True)
    # A cell's formula and its result can only be loaded apart.
    has_formulas = re.search(rb"<(\w+:)?f[ >/]", parts)
    formulas = load_workbook(io.BytesIO(data), keep_links=False) if has_formulas else book
    return [
        _sheet(sheet, formulas[sheet.title], is_1904=book.epoch == CALENDAR_MAC_1904)
        for sheet in book.worksheets
        if sheet.sheet_state == "visible"
    ]


def _sheet(sheet: Any, formulas: Any, *, is_1904: bool) -> Sheet:
    cells: dict[grid.Place, SheetCell] = {}
    # `iter_rows` would make every cell up to the last one that has so much as a colour.
    for place, cell in sheet._cells.items():
        if cell.value is not None:
            cells[place] = _cell(cell, is_1904=is_1904)
        elif cell.data_type == "n" and formulas.cell(*place).data_type == "f":
            cells[place] = grid.UNCOMPUTED
    hidden = (number for number, row in sheet.row_dimensions.items() if row.hidden)
    merged = (((each.min_row, each.min_col), each.max_row) for each in sheet.merged_cells.ranges)
    return grid.sheet_of(sheet.title, cells, hidden, merged)


def _cell(cell: Any, *, is_1904: bool) -> SheetCell:
    if cell.data_type == "e":
        return grid.error(cell.value)
    if isinstance(cell.value, bool):
        return str(cell.value).upper()
    if isinstance(cell.value, str):
        return unescape(cell.value)
    if isinstance(cell.value, CellRichText):
        return "".join(map(_run, cell.value))
    return grid.formatted(cell.value, cell.number_format, is_1904=is_1904)


def _run(run: Any) -> str:
    """The text of one stretch of a cell that mixes fonts."""
    text = unescape(str(run))
    position = None if isinstance(run, str) else run.font.vertAlign
    if position not in ("superscript", "subscript"):
        return text
    return grid.raised_or_lowered(text, is_raised=position == "superscript")
