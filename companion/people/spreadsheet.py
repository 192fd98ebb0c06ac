"""The results as rows for a spreadsheet, and those as CSV or as a workbook."""

import csv
import io
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from companion.people.evenings import Evening
from companion.people.plays import Play, points_of
from companion.people.tournament.standings import standings
from companion.people.tournament.state import Tournament
from companion.text.messages import english
from companion.text.names import printable

Cells = Sequence[object]

_COLUMNS = (
    *("record", "date", "game", "player", "seat", "place", "score", "winner"),
    *("title", "bot", "finished", "struck"),
    *("evening", "points", "team"),
)
_WIDE_COLUMNS = "record", "date", "game", "player", "title", "team"
_WIDE, _NARROW = 22, 13
_NO_XML = re.compile("[\ufffe\uffff]")
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[-=+@＝＋－＠])')


def game_rows(plays: Iterable[Play], evenings: Mapping[int, int]) -> Iterator[Cells]:
    """A header, and a row for each player of each game.

    `evenings` has the number of each game's evening, by that of its record.
    """
    yield _COLUMNS
    for play in plays:
        span, entry = play.span, play.entry
        record = os.fsencode(entry.path).decode(errors="replace")
        date = span[0].replace(tzinfo=None, microsecond=0) if span else None
        game, title = play.kind.name, english(play.kind.title)
        last = int(entry.summary is not None), int(play.is_struck), evenings.get(entry.number)
        for each in (person for seat in play.finishes for person in seat.each_person):
            outcome = each.seat, each.place, each.score, int(each.is_winner)
            first = record, date, game, each.name, *outcome, title, int(each.is_bot)
            points = points_of(sum(play.shares_of(each))) if each.person and play.counts else None
            yield *first, *last, points, each.team


def evening_rows(evenings: Iterable[Evening]) -> Iterator[Cells]:
    """A header, and each evening's standings."""
    yield "evening", "date", "place", "player", "points", "games", "wins"
    for evening in evenings:
        day = next((each.span[0].date() for each in evening.plays if each.span), None)
        for each in evening.standings:
            yield evening.number, day, each.place, each.name, each.points, each.games, each.wins


def tournament_rows(tournament: Tournament) -> Iterator[Cells]:
    """A header, and the standings, with each entrant's table, place and score in each round."""
    names = [
        "final" if each.seating.is_final else f"round {each.number}" for each in tournament.rounds
    ]
    parts = (f"{name} {part}" for name in names for part in ("table", "place", "score"))
    yield "place", "player", "points", "wins", *parts
    for rank in standings(tournament):
        cells: list[object] = [rank.place, rank.name, rank.points, rank.wins]
        for round_ in tournament.rounds:
            table = round_.table_of(rank.entrant)
            finishes = round_.results[table].finishes if table in round_.results else ()
            own = ((each.place, each.score) for each in finishes if each.entrant == rank.entrant)
            cells += [
                "bye" if rank.entrant in round_.seating.byes else table,
                *next(own, (None, None)),
            ]
        yield cells


def as_csv(rows: Iterable[Cells]) -> bytes:
    """Rows as CSV, after a byte-order mark, without which Excel would not take it for UTF-8."""
    text = io.StringIO()
    for row in rows:
        csv.writer(text).writerow(_text(each) if isinstance(each, str) else each for each in row)
    return text.getvalue().encode("utf-8-sig")


def as_workbook(sheets: Mapping[str, Iterable[Cells]]) -> bytes:
    """Sheets as .xlsx. Numbers and dates are stored as such, for each region to show its way."""
    from openpyxl import Workbook  # It is slow to import.
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter

    book, file = Workbook(write_only=True), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "A2"
        for number, row in enumerate(rows):
            for column, heading in enumerate(() if number else row, start=1):
                width = _WIDE if heading in _WIDE_COLUMNS else _NARROW
                sheet.column_dimensions[get_column_letter(column)].width = width
            cells: list[object] = [*row]
            for column, value in enumerate(row):
                if isinstance(value, str):
                    cell = WriteOnlyCell(sheet, _NO_XML.sub("\ufffd", printable(value)) or None)
                    cell.data_type = "s"  # Or "=1+1" would be a formula.
                    cells[column] = cell
            sheet.append(cells)
    book.save(file)
    return file.getvalue()


def _text(text: str) -> str:
    """A spreadsheet runs a cell that begins like a formula, unless an apostrophe stands first.

    Where Excel splits at semicolons, a cell also begins after each of those.
    """
    return _FORMULA.sub(r"\1'", printable(text))
