"""The plays as CSV, with a row for each player of each game."""

import csv
import io
import os
import re
from collections.abc import Iterable

from companion.people.plays import Play
from companion.text.messages import english
from companion.text.names import printable

_COLUMNS = (
    *("record", "date", "game", "player", "seat", "place", "score", "winner"),
    *("title", "bot", "finished", "struck"),
)
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[-=+@＝＋－＠])')


def as_csv(plays: Iterable[Play]) -> bytes:
    """It begins with a byte-order mark, without which Excel would not take it for UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_COLUMNS)
    for play in plays:
        span, entry = play.span, play.entry
        record = _text(os.fsencode(entry.path).decode(errors="replace"))
        date = span[0].replace(tzinfo=None).isoformat(" ", "seconds") if span else ""
        game, title = _text(play.kind.name), _text(english(play.kind.title))
        last = int(entry.summary is not None), int(play.is_struck)
        for each in play.finishes:
            outcome = each.seat, each.place, each.score, int(each.is_winner)
            writer.writerow(
                (record, date, game, _text(each.name), *outcome, title, int(each.is_bot), *last)
            )
    return text.getvalue().encode("utf-8-sig")


def _text(text: str) -> str:
    """A spreadsheet runs a cell that begins like a formula, unless an apostrophe stands first.

    Where Excel splits at semicolons, a cell also begins after each of those.
    """
    return _FORMULA.sub(r"\1'", printable(text))
