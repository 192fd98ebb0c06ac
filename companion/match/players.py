"""Who sits where."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from companion.errors import BadInput
from companion.records.lines import Header

Players = Mapping[int, str]
"""Names by seat, in seat order."""

ANIMALS = ("Frog", "Whale", "Owl", "Pig", "Turtle", "Cat", "Penguin", "Octopus")
MOST_NAME_LETTERS = 1000

_STEERING = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


@dataclass(frozen=True)
class Roster:
    """Who plays, and how. None of it changes the rules."""

    players: Players
    bots: Mapping[int, str] = field(default_factory=dict)
    """Which of the players are bots, and which bots."""
    kid_mode: bool = False

    @classmethod
    def of(cls, header: Header) -> "Roster":
        bots = zip(header.seating, header.bots, strict=False)
        return cls(header.seating, {seat: bot for seat, bot in bots if bot}, header.kid_mode)

    @property
    def people(self) -> list[int]:
        return [seat for seat in self.players if seat not in self.bots]

    def joined_by(self, bots: Iterable[str], seats: Iterable[int]) -> "Roster":
        """The bots take these seats in turn, as far as they are free."""
        free = (seat for seat in seats if seat not in self.players)
        seated = dict(zip(free, bots, strict=False))
        names = {seat: f"{bot.title()} {animal_of(seat)}" for seat, bot in seated.items()}
        return Roster(dict(sorted({**self.players, **names}.items())), seated, self.kid_mode)


def animal_of(seat: int) -> str:
    return ANIMALS[(seat - 1) % len(ANIMALS)]


def printable(text: str) -> str:
    """With a mark in place of whatever would steer a terminal, or turn the line around."""
    return _STEERING.sub("·", text)


def short_name(name: str, most_letters: int = 24) -> str:
    """For use in a sentence, whose other words must stay in sight."""
    name = printable(name)
    return name if len(name) <= most_letters else f"{name[: most_letters - 1].rstrip()}…"


def list_of(names: list[str]) -> str:
    """Such as "Ana, Ben and Cy"."""
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def names_of(seats: Iterable[int], players: Players) -> str:
    return list_of([short_name(players.get(seat, f"seat {seat}"), 12) for seat in sorted(seats)])


def parse_players(text: str, game: str, counts: range) -> Players:
    # Bytes that are no UTF-8 arrive as lone surrogates, which no file or pipe would take.
    text = re.sub("[\ud800-\udfff]", "\N{REPLACEMENT CHARACTER}", text)
    names = [unicodedata.normalize("NFC", name.strip()) for name in text.split(",")]
    if "" in names:
        raise BadInput("--players has an empty name. Write it like --players Ana,Ben.")
    if len(names) not in counts:
        raise BadInput(
            f"{game} is for {counts[0]} to {counts[-1]} players, and --players names {len(names)}. "
            "Put commas between the names, like --players Ana,Ben."
        )
    for index, name in enumerate(names):
        if len(name) > MOST_NAME_LETTERS:
            raise BadInput(f"--players: a name may have {MOST_NAME_LETTERS} letters at most.")
        if name.casefold() in map(str.casefold, names[:index]):
            raise BadInput(
                f"--players names {short_name(name)} twice. Give each player a name of their own."
            )
    return dict(enumerate(names, start=1))
