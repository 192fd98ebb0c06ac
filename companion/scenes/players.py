"""Who sits where."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from msgspec.structs import replace

from companion.errors import BadInput
from companion.records.lines import Header, Team
from companion.text.messages import Words
from companion.text.names import MOST_NAME_LETTERS, bot_name, folded, is_blank, short_name
from companion.text.names import animal_of as animal_of

Players = Mapping[int, str]
"""Names by seat, in seat order."""


@dataclass(frozen=True)
class Roster:
    """Who plays in a game."""

    players: Players
    bots: Mapping[int, str] = field(default_factory=dict)
    """The seats that bots play, each with its bot's level."""
    teams: tuple[Team, ...] = ()

    @classmethod
    def of(cls, header: Header) -> "Roster":
        bots = zip(header.seating, header.bots, strict=False)
        return cls(header.seating, {seat: bot for seat, bot in bots if bot}, header.teams)

    @cached_property
    def people(self) -> list[int]:
        return [seat for seat in self.players if seat not in self.bots]

    def joined_by(self, bots: Iterable[str], seats: Iterable[int]) -> "Roster":
        """The bots take these seats in turn, as far as they are free."""
        free = (seat for seat in seats if seat not in self.players)
        seated = dict(zip(free, bots, strict=False))
        names = {seat: bot_name(bot, seat) for seat, bot in seated.items()}
        return Roster(dict(sorted({**self.players, **names}.items())), seated, self.teams)


def teams_among(teams: Iterable[Team], players: Players) -> tuple[Team, ...]:
    """The same teams, without the seats at which nobody plays."""
    kept = (replace(each, seats=tuple(s for s in each.seats if s in players)) for each in teams)
    return tuple(each for each in kept if each.seats)


def counts_text(counts: range) -> str:
    """Such as "2 to 4 players", for the command line."""
    most = f"{counts[-1]} player{'s' if counts[-1] > 1 else ''}"
    return most if len(counts) == 1 else f"{counts[0]} to {most}"


def parse_players(text: str, game: Words, counts: range) -> Players:
    # Bytes that are no UTF-8 arrive as lone surrogates, which no file or pipe would take.
    text = re.sub("[\ud800-\udfff]", "\N{REPLACEMENT CHARACTER}", text)
    names = [unicodedata.normalize("NFC", name.strip()) for name in text.split(",")]
    if "" in names:
        raise BadInput("--players has an empty name. Write it like --players Ana,Ben.")
    if any(map(is_blank, names)):
        raise BadInput("--players has a name that cannot be seen. Write it like --players Ana,Ben.")
    if len(names) not in counts:
        raise BadInput(
            f"{game} is for {counts_text(counts)}, and --players names {len(names)}. "
            "Put commas between the names, like --players Ana,Ben."
        )
    for index, name in enumerate(names):
        if len(name) > MOST_NAME_LETTERS:
            raise BadInput(f"--players: a name may have {MOST_NAME_LETTERS} letters at most.")
        if folded(name) in map(folded, names[:index]):
            raise BadInput(
                f"--players names {short_name(name)} twice. Give each player a name of their own."
            )
    return dict(enumerate(names, start=1))
