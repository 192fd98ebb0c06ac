"""Turns the rows of a question file into questions, or says which row is wrong."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from companion.api import (
    BadInput,
    Sheet,
    SheetRow,
    cell_text,
    holds_pictures,
    is_filled,
    read_sheets,
)
from companion.games.judge.questions.commas import SplitCells
from companion.games.judge.questions.headings import (
    Header,
    asks_for_numbers,
    doubled,
    header_of,
    is_header,
)
from companion.games.judge.questions.question import BadRow, Question, is_tie_break
from companion.games.judge.questions.rows import question_in

SUFFIXES = ".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"
MOST_QUESTIONS, MOST_LETTERS_IN_ALL = 2000, 500_000

_MOST_NAMED = 8


class QuestionFile(NamedTuple):
    """What a file holds. Its pictures have not been looked for."""

    rows: tuple[tuple[str, Question], ...]
    """Each question, after the words that say where it stands."""
    ignored: tuple[str, ...]
    """The headings of the columns that are not used."""


def read_file(path: Path) -> QuestionFile:
    """The questions of every visible sheet. Raises `BadInput`."""
    sheets = read_sheets(path, is_header)
    rows: list[tuple[str, Question]] = []
    letters = 0
    for sheet in sheets:
        where = f"{path}, sheet {sheet.name}" if sheet.name else str(path)
        for place, each in _questions_in(sheet, where):
            is_kept_back = is_tie_break(sheet.name) and not each.is_tie_break
            rows.append((place, replace(each, round=sheet.name) if is_kept_back else each))
            letters += each.letters + len(each.answer + (each.round or "") + (each.picture or ""))
            if len(rows) > MOST_QUESTIONS or letters > MOST_LETTERS_IN_ALL:
                raise BadInput(
                    f"{path} is too long. A quiz has {MOST_QUESTIONS:,} questions at most, with "
                    f"{MOST_LETTERS_IN_ALL:,} letters in all. Split it."
                )
    if not _has_header(sheets):
        raise BadInput(
            f'{path} has no header row with the columns "question" and "answer". '
            "Put one above the questions."
        )
    if not rows:
        raise BadInput(f"{path} has a header, but no questions under it.")
    if all(each.is_tie_break for _, each in rows):
        raise BadInput(f"{path} has only questions for a tie-break. Add some for the quiz itself.")
    headers = (header_of(row) for sheet in sheets for row in sheet.rows if is_header(row))
    lacks_pictures = not any(each.picture for _, each in rows)
    if lacks_pictures and holds_pictures(path) and any("picture" in each for each in headers):
        raise BadInput(
            f"{path} has pictures inside it, which Dibs can't read. Save each as a file beside "
            'it, and put that file\'s name in the column "picture".'
        )
    return QuestionFile(tuple(rows), tuple(dict.fromkeys(_ignored(sheets))))


def has_question_header(path: Path) -> bool:
    """Whether it is meant as a question file, sound or not."""
    try:
        return _has_header(read_sheets(path, is_header))
    except BadInput:
        return False


def _has_header(sheets: Sequence[Sheet]) -> bool:
    return any(is_header(row) for sheet in sheets for row in sheet.rows)


def _ignored(sheets: Sequence[Sheet]) -> Iterator[str]:
    for row in (row for sheet in sheets for row in sheet.rows if is_header(row)):
        unused = (cell for cell, field in zip(row, header_of(row), strict=True) if not field)
        yield from filter(None, (" ".join(cell_text(cell).split()) for cell in unused))


def _questions_in(sheet: Sheet, where: str) -> Iterator[tuple[str, Question]]:
    """Each question of a sheet, after the words that say where it stands.

    A sheet with no header may hold notes, as long as none of its rows could be a question.
    """
    header: Header = []
    is_by_number = False
    has_header = _has_header([sheet])
    split_cells = SplitCells(sheet)
    for number, row in enumerate(sheet.rows, start=1):
        try:
            if is_header(row):
                header = _header(row)
                heading = cell_text(row[header.index("answer")])
                is_by_number = "choice 1" in header and asks_for_numbers(heading)
            elif number in sheet.hidden:
                continue
            elif not has_header and sum(map(is_filled, row)) > 1:
                raise BadRow(_why_no_header(row, sheet))
            elif header and (cause := split_cells.in_row(row, header)):
                raise BadRow(cause)
            elif header and (question := question_in(row, header, is_by_number=is_by_number)):
                yield f"{where}, row {number}", question
        except BadRow as cause:
            raise BadInput(f"{where}, row {number}: {cause}") from cause


def _why_no_header(row: SheetRow, sheet: Sheet) -> str:
    found = ", ".join(
        f'"{cell_text(cell).strip()[:40]}"' for cell in row[:_MOST_NAMED] if is_filled(cell)
    )
    remedy = ", or hide this sheet." if sheet.name else "."
    return (
        f'there is no header row with the columns "question" and "answer". This row has {found}. '
        f"Rename two of these, or put such a row above them{remedy}"
    )


def _header(row: SheetRow) -> Header:
    if field := doubled(header := header_of(row)):
        raise BadRow(f'two columns are called "{field}". Rename one.')
    return header
