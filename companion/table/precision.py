"""How finely this table can be judged, in words."""

from collections.abc import Collection

from companion.inputs.timeline import Timeline
from companion.judging.margins import duration_text, round_up
from companion.match.players import list_of
from companion.match.seating import Seating, kind_of
from companion.settings.buttons import KEYS
from firmware_bridge.stamps import us

_UNEQUAL_RATIO = 10
_UNEQUAL_FROM_NS = us(100)


def precision_text(timeline: Timeline, seating: Seating, seats: Collection[int]) -> str:
    """From the windows that the devices have really given in the last few seconds."""
    sources = list(
        dict.fromkeys(map(seating.source_of, seats) if seats else seating.devices or [KEYS])
    )
    kinds = [kind_of(source) for source in sources]
    names = [
        kind if kinds.count(kind) == 1 else f"{kinds.count(kind)} {kind.removeprefix('a ')}s"
        for kind in dict.fromkeys(kinds)
    ]
    # The error of the clock sync counts only between devices.
    width_ns = max(timeline.window_ns(source, on_host=len(sources) > 1) for source in sources)
    return f"Judged to {duration_text(round_up(width_ns))}, on {list_of(names)}"


def inequality(timeline: Timeline, seating: Seating, seats: Collection[int]) -> str | None:
    widths = {seat: timeline.window_ns(seating.source_of(seat), on_host=False) for seat in seats}
    least_ns = max(_UNEQUAL_FROM_NS, _UNEQUAL_RATIO * min(widths.values(), default=0))
    coarse = [seat for seat, width_ns in widths.items() if width_ns >= least_ns]
    if not coarse:
        return None
    kinds = list_of(list(dict.fromkeys(kind_of(seating.source_of(seat)) for seat in coarse)))
    who = f"seats {list_of([*map(str, coarse)])} are" if coarse[1:] else f"seat {coarse[0]} is"
    return f"Unequal inputs: {who} on {kinds}, which is timed less finely. Expect more dead heats."
