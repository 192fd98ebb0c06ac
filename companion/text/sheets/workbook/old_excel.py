"""Reads Excel's binary workbooks, .xls and .xlsb."""

import io
from itertools import pairwise
from typing import Any

import xlrd
from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from companion.text.sheets.cells import FlawedCell, NumberCell, Sheet, SheetCell
from companion.text.sheets.workbook import grid

_NO_FORMAT = FlawedCell(
    "is a date or no whole number, whose look Dibs can't tell. Save it as .xlsx"
)


def read_xls(data: bytes) -> list[Sheet]:
    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )
    return [_sheet(book, sheet) for sheet in book.sheets() if not sheet.visibility]


def _sheet(book: Any, sheet: Any) -> Sheet:
    cells = {
        (row, column): _cell(book, cell, sheet.rich_text_runlist_map.get((row - 1, column - 1), []))
        for row, line in enumerate(sheet.get_rows(), start=1)
        for column, cell in enumerate(line, start=1)
        if cell.value != ""
    }
    hidden = (row + 1 for row, info in sheet.rowinfo_map.items() if info.hidden)
    merged = (((top + 1, left + 1), bottom) for top, bottom, left, _ in sheet.merged_cells)
    return grid.sheet_of(sheet.name, cells, hidden, merged)


def _cell(book: Any, cell: Any, runs: list[tuple[int, int]]) -> SheetCell:
    """A cell as it is shown. Each of `runs` is where a part of its text begins, and its font."""
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return grid.error(xlrd.error_text_from_code[cell.value])
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return str(bool(cell.value)).upper()
    if cell.ctype == xlrd.XL_CELL_TEXT:
        text = str(cell.value)
        for (start, font), (end, _) in pairwise([*runs, (len(text), 0)]):
            if position := book.font_list[font].escapement:
                moved = grid.raised_or_lowered(text[start:end], is_raised=position == 1)
                text = f"{text[:start]}{moved}{text[end:]}"
        return text
    code = book.format_map[book.xf_list[cell.xf_index].format_key].format_str or "General"
    return grid.formatted(cell.value, code, is_1904=bool(book.datemode))


def read_without_formats(data: bytes) -> list[Sheet]:
    """Reads the text and the whole numbers of an .xlsb, since no library gives its formats."""
    book, sheets = CalamineWorkbook.from_filelike(io.BytesIO(data)), []
    for each in book.sheets_metadata:
        if (each.visible, each.typ) == (SheetVisibleEnum.Visible, SheetTypeEnum.WorkSheet):
            rows = book.get_sheet_by_name(each.name).to_python(skip_empty_area=False)
            sheets.append(Sheet(each.name, [[*map(_plain, row)] for row in rows]))
    return sheets


def _plain(value: object) -> SheetCell:
    match value:
        case bool():
            return str(value).upper()
        case int() | float() if value % 1 == 0:
            return NumberCell(f"{value:.15g}", value)
        case str():
            return value
    return _NO_FORMAT
