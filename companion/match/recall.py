"""Reads all that a table needs to know of its people, from the records and `tonight.json`."""

from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from companion.errors import DibsError
from companion.match.history import Archive
from companion.people.bests import Bests
from companion.people.plays import Play
from companion.people.regulars import Regulars
from companion.people.room import Recalled, Tonight
from companion.records.disk import replace_file
from companion.records.lines import Person
from companion.text.files import read_capped
from firmware_bridge.clock import wall_clock

_MOST_BYTES = 1 << 20


def recall(archive: Archive, records_folder: Path) -> Recalled:
    """What the disk knows of the people and the latest evening. Raises `DibsError`."""
    plays, kept = archive.outlines(), read_tonight(records_folder)
    seen = [person for play in plays for person in _people_of(play)]
    met = [*reversed(kept.met), *kept.here] if kept else []
    regulars = Regulars(archive.identities, [*met, *seen])
    alone = [each for each in plays if each.credits and not each.kind.has_teams]
    recalled = Recalled(regulars, Bests(plays), kept, last_time=_seats_in(alone[-1:]))
    latest = archive.evenings[-1] if archive.evenings else None
    if latest is None:
        return recalled
    numbers = {each.number for each in latest.entries}
    own = [each for each in plays if each.entry.number in numbers]
    here = tuple(dict.fromkeys(person for play in own for person in _people_of(play)))
    is_the_same = kept is not None and kept.evening.id in (latest.evening.id, *latest.joined)
    has_games = kept and any(kept.evening.id == each.evening.id for each in archive.evenings)
    if kept and not (is_the_same or has_games) and kept.evening.turn > latest.evening.turn:
        return recalled._replace(last_company=here)  # That evening has begun since the last game.
    dates = [each.span[1] for each in latest.entries if each.span]
    if kept and is_the_same:
        tonight = replace(kept, date=max([kept.date, *dates]))
    else:
        date = max(dates, default=wall_clock().astimezone())
        tonight = Tonight(evening=latest.evening, date=date, was_asked=True, here=here)
    teams = (f for play in own if play.kind.has_teams for f in play.present if f.team)
    return recalled._replace(
        tonight=tonight,
        was_ended=latest.was_ended,
        seats=_seats_in([each for each in own if not each.kind.has_teams]),
        team_names={each.seat: each.team for each in teams},
    )


def save_tonight(records_folder: Path, tonight: Tonight) -> None:
    """Writes `tonight.json`. A failure is passed over, as the records hold all that counts."""
    with suppress(OSError):
        replace_file(_path(records_folder), msgspec.json.encode(tonight))


def read_tonight(records_folder: Path) -> Tonight | None:
    with suppress(DibsError, msgspec.MsgspecError):
        data = read_capped(_path(records_folder), _MOST_BYTES, "the most for this file.")
        tonight = msgspec.json.decode(data, type=Tonight)
        return replace(tonight, date=tonight.date.astimezone())
    return None


def _path(records_folder: Path) -> Path:
    return records_folder.parent / "tonight.json"


def _people_of(play: Play) -> list[Person]:
    return [Person(each.person, each.name) for each in play.credits if each.person]


def _seats_in(plays: list[Play]) -> dict[int, Person]:
    """Who sat where last. Each person has one seat."""
    seats: dict[int, Person] = {}
    for finish in (each for play in plays for each in play.present if not each.is_bot):
        seats = {
            s: each for s, each in seats.items() if s != finish.seat and each.id != finish.person
        }
        if finish.person:
            seats[finish.seat] = Person(finish.person, finish.name)
    return seats
