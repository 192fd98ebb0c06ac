"""The tunes that all games share."""

from contextlib import suppress

from companion.match.catalogue import game_named
from companion.match.tunes import Tune

RATE = 44_100
"""Samples a second."""

_COLOUR_NOTES = {"gray": 72, "brown": 67, "red": 76, "yellow": 81}
_SEAT_CALLS = (55, 60), (57, 52), (69, 64, 64), (67, 74), (60, 67), (62, 57), (64, 72, 72), (74, 69)

TUNES = {
    **{f"seat {seat}": Tune("reed", notes) for seat, notes in enumerate(_SEAT_CALLS, start=1)},
    **{f"bell {name}": Tune("bell", (note,), loudness=0.6) for name, note in _COLOUR_NOTES.items()},
    **{f"tap {name}": Tune("wood", (n, n + 12), 0.05) for name, n in _COLOUR_NOTES.items()},
    "gain": Tune("wood", (60, 64, 67, 72)),
    "sparkle": Tune("bell", (84, 88, 91, 96), 0.045, 0.5),
    "back": Tune("wood", (67, 60)),
    "call": Tune("reed", (67, 67, 72), 0.12),
    "count": Tune("bell", (67,)),
    "flip": Tune("bell", (72, 76, 79, 84), 0.015),
    "pause": Tune("wood", (64, 57), 0.1),
    "refuse": Tune("reed", (47, 46), 0.11, 0.7),
    "choose": Tune("wood", (72, 79), 0.05),
    "move": Tune("wood", (76,), loudness=0.5),
    "card": Tune("wood", (62, 69), 0.03, 0.6),
    "behind": Tune("wood", (55,), loudness=0.6),
    "corrected": Tune("bell", (79, 74, 79), 0.11),
    "fanfare": Tune("reed", (60, 64, 67, 72, 67, 72, 76, 79, 84), 0.13),
}


def tune_named(name: str) -> Tune | None:
    """The tune of this name, if any: "GAME/SOUND" for a game's own, or else a shared one."""
    game, _, own_name = name.rpartition("/")
    with suppress(LookupError):
        return (game_named(game).sounds if game else TUNES)[own_name]
    return None
