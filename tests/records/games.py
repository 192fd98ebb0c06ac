"""Games to make records of, and the ways to open them again."""

import shutil
from functools import partial
from pathlib import Path

from companion.match.replay import load_game
from companion.match.starting import resume_match
from companion.menu import resuming
from firmware_bridge.stamps import ms
from tests.rehearsal import GAMES

FIXTURES = Path(__file__).parent / "format-1"
QUICK = "[house_flippers]\ntimer_seconds = {gray = 0.5, brown = 0.8, red = 1, yellow = 1}\n"


def played(path):
    return load_game(path, GAMES)


def resumed(home):
    """The options that make a `Rehearsal` open as `dibs resume` does."""
    return {"opening": partial(resume_match, resuming.last_game(home / "records", GAMES))}


def kept(home, name="house-flippers", *, lines=None, number=1):
    """A fixture in the records folder, perhaps only its first lines."""
    (home / "records").mkdir(exist_ok=True)
    path = home / "records" / f"{number:06}.jsonl"
    shutil.copy(FIXTURES / f"{name}.jsonl", path)
    path.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:lines]))
    return path


def mash(table, presses):
    for (seat, button), hold_ms, wait_ms in presses:
        table.press(seat, button, hold=ms(hold_ms))
        table.advance(ms(wait_ms))
