"""The plays as CSV, with a row for each player of each game."""

import csv
import io
import os
import re
from collections.abc import Iterable, Mapping

from companion.people.plays import Play, points_of
from companion.text.messages import english
from companion.text.names import printable

_COLUMNS = (
    *("record", "date", "game", "player", "seat", "place", "score", "winner"),
    *("title", "bot", "finished", "struck"),
    *("evening", "points", "team"),
)
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[-=+@＝＋－＠])')


def as_csv(plays: Iterable[Play], evenings: Mapping[int, int]) -> bytes:
    """`evenings` has the number of each game's evening, by that of its record.

    It begins with a byte-order mark, without which Excel would not take it for UTF-8.
    """
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_COLUMNS)
    for play in plays:
        span, entry = play.span, play.entry
        record = _text(os.fsencode(entry.path).decode(errors="replace"))
        date = span[0].replace(tzinfo=None).isoformat(" ", "seconds") if span else ""
        game, title = _text(play.kind.name), _text(english(play.kind.title))
        last = int(entry.summary is not None), int(play.is_struck)
        evening = evenings.get(entry.number)
        for each in (person for seat in play.finishes for person in seat.each_person):
            outcome = each.seat, each.place, each.score, int(each.is_winner)
            first = record, date, game, _text(each.name), *outcome, title, int(each.is_bot)
            points = points_of(sum(play.shares_of(each))) if each.person and play.counts else None
            writer.writerow((*first, *last, evening, points, _text(each.team)))
    return text.getvalue().encode("utf-8-sig")


def _text(text: str) -> str:
    """A spreadsheet runs a cell that begins like a formula, unless an apostrophe stands first.

    Where Excel splits at semicolons, a cell also begins after each of those.
    """
    return _FORMULA.sub(r"\1'", printable(text))
