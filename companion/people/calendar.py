"""Sorts the records into evenings: by their ids, and the old ones by their dates."""

from collections.abc import Iterable, Sequence
from datetime import timedelta

from msgspec import Struct

from companion.people.edits import Edit, EndEvening, JoinEvenings, MoveGame, arrangement_in
from companion.people.identities import is_an_animal
from companion.records.history import HistoryEntry
from companion.records.lines import EveningId

NIGHT = timedelta(hours=6)
"""So long without a game ends an evening."""


class EveningRecords(Struct):
    """The records of one evening, oldest first."""

    evening: EveningId
    entries: list[HistoryEntry] = []
    was_ended: bool = False
    joined: list[str] = []
    """The evenings that the host has made part of it."""
    moved_from: dict[str, str] = {}
    """By the id of each game that the host has moved into it, the evening that it came from."""


def game_id(entry: HistoryEntry) -> str:
    """A record that is too old to have an id is known by its start, or else by its number."""
    return (entry.header and entry.header.identity) or f"record {entry.began_as}"


def by_evening(entries: Sequence[HistoryEntry], edits: Sequence[Edit]) -> list[EveningRecords]:
    """Both are oldest first. A game in which nobody has a name belongs to no evening."""
    named = [each for each in entries if _has_names(each)]
    homes = _homes_of_named(named, edits)
    evenings = {home.id: EveningRecords(home) for home in homes.values()}
    moves = {each.game: each.into for each in edits if isinstance(each, MoveGame)}
    joins = {each.evening: each.into for each in edits if isinstance(each, JoinEvenings)}

    def joined(id_: str) -> EveningRecords:
        for _ in joins:  # However the edits were written, no circle of them goes on for ever.
            id_ = into if (into := joins.get(id_)) in evenings else id_
        return evenings[id_]

    for entry in named:
        into = moves.get(game_id(entry), "") if moves else ""
        home = homes[entry.number].id
        games = joined(into if into in evenings else home)
        games.entries.append(entry)
        if into and games is not joined(home):
            games.moved_from[game_id(entry)] = home
    for id_, games in evenings.items():
        if (whole := joined(id_)) is not games:
            whole.joined.append(id_)
    lasts = {_start_of(each.entries[-1]): id_ for id_, each in evenings.items() if each.entries}
    for edit in edits:
        if isinstance(edit, JoinEvenings) and edit.into in evenings:
            joined(edit.into).was_ended = False
        elif isinstance(edit, EndEvening):
            ended = edit.evening or lasts.get((edit.record, edit.date), "")
            if ended in evenings:
                joined(ended).was_ended = edit.ended
    played = (each for each in evenings.values() if each.entries)
    return sorted(played, key=lambda each: (each.evening.turn, each.entries[0].began_as))


def homes_of(entries: Sequence[HistoryEntry], edits: Sequence[Edit]) -> dict[int, EveningId]:
    """The evening of each record, by its number, before the host has moved or joined any."""
    return _homes_of_named([each for each in entries if _has_names(each)], edits)


def _homes_of_named(named: Sequence[HistoryEntry], edits: Sequence[Edit]) -> dict[int, EveningId]:
    homes, arranged = dict(_guessed(named, edits)), arrangement_in(edits)
    for entry in named:
        if stated := stated_evening(entry):
            homes[entry.number] = stated
        elif arranged.homes and (kept := arranged.homes.get(game_id(entry))):
            homes[entry.number] = EveningId(kept)
    # These count up to -1, so that every later evening comes after them.
    turns = enumerate(arranged.evenings, start=-len(arranged.evenings))
    placed = {id_: EveningId(id_, turn) for turn, id_ in turns}
    return {number: placed.get(home.id, home) for number, home in homes.items()}


def stated_evening(entry: HistoryEntry) -> EveningId | None:
    finished_on = entry.summary.evening if entry.summary else None
    return finished_on or (entry.header.evening if entry.header else None)


def in_order(entries: list[HistoryEntry], edits: Sequence[Edit]) -> list[HistoryEntry]:
    """Oldest first. A restored game may be older than those with lower numbers."""
    places = {game: place for place, game in enumerate(arrangement_in(edits).games)}
    if not places:
        return entries
    return sorted(entries, key=lambda each: places.get(game_id(each), len(places)))


def _has_names(entry: HistoryEntry) -> bool:
    if any(entry.persons.values()) or entry.teams:
        return True
    is_old = entry.header is not None and entry.header.people is None
    return is_old and not all(map(is_an_animal, entry.people.values()))


def _start_of(entry: HistoryEntry) -> tuple[int, str]:
    return entry.began_as, entry.header.date if entry.header else ""


def _guessed(
    entries: Iterable[HistoryEntry], edits: Sequence[Edit]
) -> Iterable[tuple[int, EveningId]]:
    """For old records, which go by their numbers. A date that runs backwards ends no evening."""
    ends = {(each.record, each.date): each.ended for each in edits if isinstance(each, EndEvening)}
    evening, ended, turn = None, None, 0
    for entry in entries:
        if entry.header and entry.header.evening:
            turn = max(turn, entry.header.evening.turn)
            continue
        span = entry.span
        if evening is None or (span and ended and span[0] - ended > NIGHT):
            evening = EveningId(game_id(entry), turn)
        yield entry.number, evening
        if span:
            is_finished_later = entry.summary is not None and entry.summary.evening is not None
            ended = span[0] if is_finished_later else span[1]
        evening = None if ends.get(_start_of(entry)) else evening
