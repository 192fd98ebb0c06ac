"""Makes the glasses of a shelf game, and fills them."""

from dataclasses import replace

from companion.api import Refusal, say, varied_ms
from companion.games.shelf.file import ShelfFile, TimerKind
from companion.games.shelf.state import Glass


def idle_glass(kind: int, owner: int | None) -> Glass:
    return Glass(flipped_ms=0, ends_ms=0, kind=kind, owner=owner)


def glasses_of(file: ShelfFile, owner: int | None) -> tuple[Glass, ...]:
    """Those of one seat, or of the table."""
    kinds = (n for n, timer in enumerate(file.timers) if (timer.owner == "seat") == bool(owner))
    return tuple(idle_glass(kind, owner) for kind in kinds for _ in range(file.timers[kind].count))


def restarted(glass: Glass, timer: TimerKind, game_ms: int, run_ms: int) -> Glass:
    least, most = (varied_ms(timer.seconds, timer.variation, spread) for spread in (-1, 1))
    if not least <= run_ms <= most:
        raise Refusal(say("That timer cannot run for {length} ms", length=run_ms))
    return replace(glass.restarted(game_ms, run_ms), has_run=True, is_running=True)
