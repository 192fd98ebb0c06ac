"""How finely this table can be judged, in words."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import lru_cache

from companion.inputs.presses import PHONE
from companion.inputs.timeline import Timeline
from companion.judging.margins import duration_words, round_up
from companion.scenes.seating import Seating
from companion.settings.buttons import BUZZ, GAMEPAD, GPIO, KEYS
from companion.text.messages import Message, Words, say, say_count
from companion.text.names import list_of
from firmware_bridge.stamps import us

_UNEQUAL_RATIO = 10
_UNEQUAL_FROM_NS = us(100)


def precision_text(timeline: Timeline, seating: Seating, seats: Collection[int]) -> Message:
    """From the windows that the devices have really given in the last few seconds."""
    sources = frozenset(map(seating.source_of, seats) if seats else seating.devices or [KEYS])
    # The error of the clock sync counts only between devices.
    width_ns = max(timeline.window_ns(source, on_host=len(sources) > 1) for source in sources)
    return _judged_to(round_up(width_ns), sources)


@lru_cache(maxsize=16)
def _judged_to(width_ns: int, sources: frozenset[str]) -> Message:
    width = duration_words(width_ns)
    return say("Judged to {width}, on {devices}", width=width, devices=_devices(sources))


def _devices(sources: Iterable[str]) -> Words:
    """Such as "2 pads and the keyboard"."""
    kinds = Counter(source.rstrip("0123456789") for source in set(sources))
    names = {
        "pad": say_count("a pad", "{count} pads", kinds["pad"]),
        GPIO: say("GPIO"),
        GAMEPAD: say_count("a gamepad", "{count} gamepads", kinds[GAMEPAD]),
        BUZZ: say_count("a Buzz! set", "{count} Buzz! sets", kinds[BUZZ]),
        KEYS: say("the keyboard"),
        PHONE: say_count("a phone", "{count} phones", kinds[PHONE]),
    }
    return list_of([name for kind, name in names.items() if kinds[kind]])


def inequality(timeline: Timeline, seating: Seating, seats: Collection[int]) -> Message | None:
    """A warning, if some seats are timed far less finely than others."""
    if len(set(map(seating.source_of, seats))) < 2:
        return None
    if len({seating.is_on_a_phone(seat) for seat in seats}) > 1:
        return say("This table mixes phones and buttons. A close call between them is a dead heat.")
    if any(map(seating.is_on_a_phone, seats)):
        return None
    widths = {seat: timeline.window_ns(seating.source_of(seat), on_host=False) for seat in seats}
    least_ns = max(_UNEQUAL_FROM_NS, _UNEQUAL_RATIO * min(widths.values(), default=0))
    coarse = [seat for seat, width_ns in widths.items() if width_ns >= least_ns]
    if not coarse:
        return None
    return say_count(
        "Unequal inputs: seat {seats} is on {devices}, timed less finely. Expect dead heats.",
        "Unequal inputs: seats {seats} are on {devices}, timed less finely. Expect dead heats.",
        len(coarse),
        seats=list_of([*map(str, coarse)]),
        devices=_devices(map(seating.source_of, coarse)),
    )
