"""The names that a table remembers, so that nobody spells theirs twice in an evening."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from companion.people.identities import Identities, is_nameless
from companion.people.plays import Play
from companion.text.names import animal_of, is_blank

MOST_NAMES = 40


@dataclass
class KnownPlayers:
    """Who sat where tonight, who played the last game, and all the names of late."""

    identities: Identities = field(default_factory=Identities)
    names: list[str] = field(default_factory=list)
    """The latest first."""
    last_time: Mapping[int, str] = field(default_factory=dict)
    guests: Mapping[int, str] = field(default_factory=dict)
    """The names that phones have given to their seats."""
    _players: dict[int, str] = field(default_factory=dict)
    _teams: dict[int, str] = field(default_factory=dict)
    """A quiz's names are kept apart, so that a team's does not take the place of a player's."""

    @classmethod
    def of(
        cls, plays: Sequence[Play], tonight: Collection[int], identities: Identities
    ) -> "KnownPlayers":
        """`plays` are the latest, oldest first. `tonight` has this evening's numbers."""
        known = cls(identities)
        for play in (each for each in plays if each.has_people):
            people = (f for f in play.present if not f.is_bot)
            players = {
                f.seat: animal_of(f.seat) if f.person in identities.hidden else f.name
                for f in people
            }
            known.note(players, has_teams=play.kind.has_teams)
            if play.entry.number not in tonight:
                known._players, known._teams = {}, {}
        return known

    def name_at(self, seat: int, players: Mapping[int, str], *, has_teams: bool = False) -> str:
        """The name for one who joins these players: that seat's last, or else its animal's."""
        taken = {name.casefold() for other, name in players.items() if other != seat}
        first, second = (self._teams, self._players) if has_teams else (self._players, self._teams)
        taken |= {name.casefold() for other, name in self.guests.items() if other != seat}
        name = self.guests.get(seat) or first.get(seat) or second.get(seat)
        return name if name and name.casefold() not in taken else animal_of(seat)

    def note(self, players: Mapping[int, str], *, has_teams: bool = False) -> None:
        """These people have played, or were about to."""
        named = [name for name in players.values() if not is_nameless(name) and not is_blank(name)]
        folded = {name.casefold() for name in named}
        seats = self._teams if has_teams else self._players
        for seat in [seat for seat, name in seats.items() if name.casefold() in folded]:
            del seats[seat]  # They may have moved.
        seats |= players
        others = (name for name in self.names if name.casefold() not in folded)
        self.names = [*named, *others][:MOST_NAMES]
        if named and not (has_teams and self._players):
            self.last_time = dict(players)
