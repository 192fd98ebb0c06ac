"""The link that logs a play in the BG Stats app."""

import hashlib
from contextlib import suppress
from datetime import UTC
from urllib.parse import quote

import msgspec

from companion.people.plays import Play
from companion.text.messages import english
from companion.text.names import short_name

_ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="


def play_link(play: Play) -> str:
    """A finished game's link. Its ids never change, as the app remembers how they were matched."""
    header, summary = play.entry.header, play.entry.summary
    assert header is not None
    assert summary is not None
    assert play.result is not None
    fields: dict[str, object] = {
        "sourceName": "Dibs",
        "sourcePlayId": _id(f"{header.date} {header.seed} {header.game}"),
        "durationMin": max(1, round(summary.t / 60_000)),
        # On Android the app is said to reject a play that lacks any of the four booleans.
        "game": {
            "name": short_name(english(play.kind.title)),
            "sourceGameId": play.kind.name,
            "highestWins": not play.result.lowest_wins,
            "noPoints": all(each.score is None for each in play.present),
        },
        "players": [
            {
                "name": short_name(each.name),
                "sourcePlayerId": _id(each.person or each.name.casefold()),
                "winner": each.is_winner,
                "startPlayer": each.seat == header.options.get("first_seat"),
                **({"team": short_name(each.team)} if each.team else {}),
                **({} if each.score is None else {"score": each.score}),
                **({} if each.place is None else {"rank": each.place}),
            }
            for seat in play.present
            for each in seat.each_person
        ],
    }
    if span := play.span:
        with suppress(OverflowError):
            fields["playDate"] = f"{span[1].astimezone(UTC):%Y-%m-%d %H:%M:%S}"
    return _ADDRESS + quote(msgspec.json.encode(fields), safe=":,")


def _id(text: str) -> str:
    """It is short, to keep the code coarse enough for a small screen."""
    return hashlib.sha256(text.encode()).hexdigest()[:10]
