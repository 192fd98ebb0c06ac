"""`[house_flippers_screen]` in the settings, and finding the edition that it names."""

import dataclasses
from functools import cache
from importlib.resources import as_file, files
from pathlib import Path

import msgspec
from msgspec import Struct

from companion.api import Option, Settings, read_changes, say, short_name, spelling
from companion.games.house_flippers.durations import HouseSettings, TimerSeconds
from companion.games.house_flippers_screen.edition import Edition

SECTION = "house_flippers_screen"
FOLDER = "editions"
DEFAULT = "brisk"
SHIPPED = DEFAULT, "house", "booth"


class OnScreen(Struct, frozen=True):
    """The settings of House Flippers on screen."""

    edition: str = DEFAULT
    """The name of an edition that comes with Dibs, or the path of a file."""
    refill_decks: bool = True
    prompts: bool = True


EDITION = Option(
    say("On screen: edition"),
    say("The whole game, one of about a minute, or a slower one that starts with no cubes"),
    SECTION,
    "edition",
    ((DEFAULT, say("Full game")), ("booth", say("Quick game")), ("house", say("Slow game"))),
    otherwise=lambda _: say("Your edition"),
)
PROMPTS = Option(
    say("On screen: prompts"),
    say("They teach each player until their first retirement card, but not in a rematch"),
    SECTION,
    "prompts",
    ((True, say("On")), (False, say("Off"))),
)
REFILL = Option(
    say("On screen: empty decks"),
    say("An empty deck can take the top half of the tallest in its row"),
    SECTION,
    "refill_decks",
    ((True, say("Refill")), (False, say("Stay empty"))),
)


def edition_option(settings: Settings) -> Option:
    """The choice of edition: Dibs's own, and then those in the table's folder."""
    paths = sorted((settings.folder / FOLDER).glob("[!.]*.toml"))
    own = ((f"{FOLDER}/{each.name}", short_name(each.stem)) for each in paths)
    return dataclasses.replace(EDITION, choices=(*EDITION.choices, *own))


def shipped_text(name: str) -> str:
    """The TOML file of an edition that comes with Dibs."""
    return (files(__package__) / "editions" / f"{name}.toml").read_text(encoding="utf-8")


@cache
def shipped(name: str) -> Edition:
    """An edition that comes with Dibs, by one of the names in `SHIPPED`."""
    if name == "house":
        return msgspec.toml.decode(shipped_text(name), type=Edition)
    with as_file(files(__package__) / "editions" / f"{name}.toml") as path:
        return read_changes(path, shipped("house"))


def read_edition(path: Path) -> Edition:
    """Reads a user's edition, which lists what differs from the house one. Raises `BadInput`."""
    name = path.stem.encode(errors="replace").decode()  # A file's name need not be UTF-8.
    return read_changes(path, msgspec.structs.replace(shipped("house"), name=name))


def edition_path(text: str) -> Path:
    """The path of an edition's file. A leading ~ stays as it is if it names no user."""
    try:
        return Path(text).expanduser()
    except (RuntimeError, ValueError):
        return Path(text)


def edition_of(settings: Settings) -> Edition:
    """The edition that the settings name. Raises `BadInput` if its file is missing or wrong.

    The two full-length editions take all four of the user's own timer durations, if any is set.
    """
    name, own = settings[OnScreen].edition, settings[HouseSettings].timer_seconds
    if spelling(name) not in SHIPPED:
        return read_edition(settings.folder / edition_path(name))
    edition = shipped(spelling(name))
    has_own = spelling(name) != "booth" and own != TimerSeconds()
    return msgspec.structs.replace(edition, timer_seconds=own) if has_own else edition
