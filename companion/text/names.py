"""Makes users' text safe to show, and puts names into sentences."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache, reduce

from companion.text.messages import Message, Words, say

ANIMALS = ("Frog", "Whale", "Owl", "Pig", "Turtle", "Cat", "Penguin", "Octopus")
"""Their drawings have these names, and so had the seats in records that have no ids."""
MOST_NAME_LETTERS = 1000
NO_SCORE = "–"

_UNSEEN_KINDS = "Zs", "Zl", "Zp", "Cc", "Cf", "Mn", "Me"
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0"  # Unicode counts these as letters, but they are blank.
_STEERING = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_ANIMALS = [say("Frog"), say("Whale"), say("Owl"), say("Pig")]
_ANIMALS += [say("Turtle"), say("Cat"), say("Penguin"), say("Octopus")]
_LEVELS = [say("Easy"), say("Average"), say("Normal"), say("Careful"), say("Hard"), say("Expert")]
_CUBES = say("gray"), say("brown"), say("red"), say("yellow")
_OTHERS = say("orange"), say("green"), say("blue"), say("purple"), say("pink")
_COLOURS = {each.text: each for each in (*_CUBES, *_OTHERS, say("white"), say("black"))}


def animal_of(seat: int) -> str:
    """What a seat is called until its player gives a name. It is in the table's language."""
    return str(_ANIMALS[(seat - 1) % len(ANIMALS)])


def bot_name(level: str, seat: int) -> str:
    known = next((each for each in _LEVELS if each.text == level.title()), level.title())
    return str(say("{level} {animal}", level=known, animal=animal_of(seat)))


def printable(text: str) -> str:
    """The text, with a dot in place of whatever would steer a terminal or turn the line around."""
    return _STEERING.sub("·", text)


def is_blank(name: str) -> bool:
    """Whether nothing of it can be seen: it has only spaces, joiners, accents and the like."""
    return all(
        unicodedata.category(letter) in _UNSEEN_KINDS or letter in _FILLERS for letter in name
    )


def short_name(name: str, most_letters: int = 48) -> str:
    """A name for a sentence. Only one that no screen could hold is cut, so the rest stays seen."""
    name = printable(name)
    return name if len(name) <= most_letters else f"{name[: most_letters - 1].rstrip()}…"


def list_of(items: Sequence[Words]) -> Words:
    """A list in words, such as "Ana, Ben and Cy"."""
    if len(items) < 2:
        return items[0] if items else ""
    others = reduce(lambda a, b: say("{others}, {last}", others=a, last=b), items[:-1])
    return say("{others} and {last}", others=others, last=items[-1])


def names_of(seats: Iterable[int], players: Mapping[int, str]) -> Words:
    """The names at these seats, as a list in words."""
    return list_of(
        [
            short_name(players[seat]) if seat in players else say("seat {seat}", seat=seat)
            for seat in sorted(seats)
        ]
    )


def signed(number: float) -> str:
    """A number with a real minus sign."""
    return (f"{number:g}" if isinstance(number, float) else str(number)).replace("-", "−")


def colour_name(colour: str) -> Message:
    """The word for a colour of cubes or of sand."""
    return _COLOURS[colour]


def escaped(text: str) -> str:
    """JSON or TOML, with an escape in place of each letter that would steer a terminal."""
    return _STEERING.sub(lambda m: m[0] if m[0] in "\n\t" else f"\\u{ord(m[0]):04x}", text)


def dotted(first: Words, second: Words) -> Words:
    """Two remarks on one line. Either may be empty."""
    if first and second:
        return say("{first} · {second}", first=first, second=second)
    return first or second


def alias_of(name: str) -> str:
    """A game's name as `dibs play` takes it, such as "times-up" for "Time's Up!"."""
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", unicodedata.normalize("NFC", name.lower())))
    return "-".join(words)[:60] or "game"


def tidied(name: str) -> str:
    """The name with single spaces, and each accent joined to its letter."""
    return " ".join(unicodedata.normalize("NFC", name.encode(errors="replace").decode()).split())


@lru_cache(maxsize=4096)
def folded(name: str) -> str:
    """The name in a form that is equal for all names that a person would read as the same."""
    plain = unicodedata.normalize("NFKC", name).replace("’", "'").casefold()
    return " ".join("".join(c for c in plain if unicodedata.category(c) != "Cf").split())
