"""Notices a comma that belongs to a cell, in a text file whose cells commas separate."""

import re
from functools import cached_property
from itertools import pairwise

from companion.api import Sheet, SheetRow, cell_text, is_filled
from companion.games.judge.questions.headings import CHOICES, Header, is_header

_QUOTE_IT = "If that is one cell, put it in quotation marks."


class SplitCells:
    """Finds the rows in which a comma may have split a cell.

    A spreadsheet gives each row as many cells as the header. A person may leave some out.
    """

    def __init__(self, sheet: Sheet) -> None:
        self._text = sheet.text_with_commas
        self._rows = sheet.rows

    def in_row(self, row: SheetRow, header: Header) -> str | None:
        """Why this row can be read in two ways, if it can."""
        if not (self._text and any(map(is_filled, row))):
            return None
        if len(row) > len(header) and self._lengths != {len(row)}:
            return (
                "it has more cells than the header. If a cell has a comma in it, put that cell in "
                "quotation marks."
            )
        # An answer that was split would be none of the row's choices, and is refused for that.
        has_choices = any(f in CHOICES and is_filled(c) for f, c in zip(header, row, strict=False))
        for column, (before, after) in enumerate(pairwise(map(cell_text, row))):
            if not self._may_be_one_number(before, after):
                continue
            is_the_answer = header[column : column + 1] == ["answer"] and not has_choices
            if len(row) != len(header) or (is_the_answer and self._stands_out(column + 1, after)):
                return (
                    f'"{before[-20:]},{after[:20]}" may be one number. {_QUOTE_IT} '
                    "If not, put a space after that comma."
                )
        return None

    def _may_be_one_number(self, before: str, after: str) -> bool:
        is_thousands = re.search(r"(?<![\d.])\d{1,3}$", before) and re.match(r"\d{3}(?!\d)", after)
        return bool(is_thousands) and f"{before},{after}" in self._text

    def _stands_out(self, column: int, cell: str) -> bool:
        """Whether no row has hundreds in this column that could not be the end of a number."""
        return cell.startswith("0") or column not in self._columns_with_hundreds

    @cached_property
    def _columns_with_hundreds(self) -> set[int]:
        return {
            column
            for row in self._rows
            for column, (before, after) in enumerate(pairwise(map(cell_text, row)), start=1)
            if re.fullmatch(r"\d{3,4}", after) and not self._may_be_one_number(before, after)
        }

    @cached_property
    def _lengths(self) -> set[int]:
        """The lengths of the rows with questions, unless there is only one such row."""
        rows = [row for row in self._rows if sum(map(is_filled, row)) > 1 and not is_header(row)]
        return {len(row) for row in rows} if len(rows) > 1 else set()
