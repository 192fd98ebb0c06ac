"""Keeps a match's record told of who plays at each seat, and the room of how they have done."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from companion.match.recorder import Recorder
from companion.people.plays import GameKind, Play, play_of
from companion.people.room import Room
from companion.records.history import HistoryEntry
from companion.records.lines import SeatedLine, SummaryLine, Team
from companion.scenes.players import Players
from companion.text.messages import Words, say_count
from companion.text.names import folded, list_of, short_name


class Company:
    """The people and teams in a match.

    The rules know only names. A name becomes a person or a team here, once, as it is given.
    """

    def __init__(self, room: Room, recorder: Recorder[Any], kind: GameKind) -> None:
        self._room, self._recorder, self._kind = room, recorder, kind
        self._progress = progress = recorder.progress
        told = progress.players if progress.header.people is None else progress.persons
        if kind.has_teams and progress.header.people is not None:
            in_teams = {seat for team in progress.teams for seat in team.seats}
            told = {
                seat: each for seat, each in progress.persons.items() if each or seat in in_teams
            }
        self._names = {seat: name for seat, name in progress.players.items() if seat in told}
        self.earlier_teams: tuple[Team, ...] = ()
        """In a rematch, those of the game before."""
        self._bests: tuple[SummaryLine | None, Words] = None, ""

    def follow(self, people: Players) -> None:
        """Records who now plays at each seat whose name has changed."""
        if not self._progress.header.has_regulars:
            return
        for seat, name in people.items():
            if self._names.get(seat) != name:
                line = self._line_for(seat, name)
                self._names[seat] = name
                if line.person or line.team or self._progress.persons.get(seat):
                    self._progress.seat(line)
                    self._recorder.write(line)

    def seats_by_person(self, people: Players) -> Mapping[str, int]:
        regulars, progress = self._room.regulars, self._progress
        ids = [(each.id, team.seats[0]) for team in progress.teams for each in team.members]
        for seat, name in people.items():
            if seat in progress.persons:
                ids.append((progress.persons[seat] or "", seat))
            elif progress.header.people is None and (person := regulars.called(name)):
                ids.append((person.id, seat))
        return {regulars.identities.current(id_): seat for id_, seat in ids if id_}

    def names_now(self, people: Players) -> Players:
        """These players' names today, which a rename may have changed."""
        known = {
            seat: self._room.regulars.with_id(self._progress.persons.get(seat)) for seat in people
        }
        return {seat: each.name if (each := known[seat]) else people[seat] for seat in people}

    def play(self) -> Play:
        progress = self._progress
        entry = HistoryEntry(0, "", progress.header, self._recorder.summary)
        return play_of(entry, self._kind, self._room.regulars.identities)

    def new_bests(self) -> Words:
        """Tells of those who have never scored better, once the game is over."""
        if self._bests[0] is not (summary := self._recorder.summary):
            names = [short_name(each.name) for each in self._room.bests.beaten_in(self.play())]
            words: Words = ""
            if count := len(names):
                words = say_count(
                    "A new best for {names}", "New bests for {names}", count, names=list_of(names)
                )
            self._bests = summary, words
        return self._bests[1]

    def close(self, people: Players) -> None:
        self._room.note(self.names_now(people), has_teams=self._kind.has_teams)
        self._room.bests.note(self.play())

    def _line_for(self, seat: int, name: str) -> SeatedLine:
        room, now_ms = self._room, self._recorder.now_ms
        own = next((each for each in self._progress.teams if each.seats == (seat,)), None)
        teams = *self.earlier_teams, *room.teams
        formed = next((each for each in teams if folded(each.name) == folded(name)), None)
        if formed and self._kind.has_teams:
            return SeatedLine(now_ms, seat, team=replace(formed, seats=(seat,)))
        if person := room.regulars.called(name):
            return SeatedLine(
                now_ms, seat, room.arrive(person).id, None if self._kind.has_teams else own
            )
        if self._kind.has_teams and name != room.regulars.nobody_at(seat):
            return SeatedLine(now_ms, seat, team=Team(name, (seat,), own.members if own else ()))
        return SeatedLine(now_ms, seat, team=own)
