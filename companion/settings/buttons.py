"""Which input is which button: the standard layouts, and `[buttons]` in the settings."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import asdict

from companion.inputs.presses import COLOUR_BUTTONS, FIVE_BUTTONS, TOUCH, Button, Control, Input
from firmware_bridge import layout

KEYS = "key"
GPIO = "gpio"
GAMEPAD = "gamepad"
BUZZ = "buzz"
SEATS = 8
PADS = 8
STICK = "up", "down", "left", "right"

_STANDARD_SETS = SEATS // layout.SEATS_PER_PAD
# A Buzz! handset counts its colours from the bottom.
_BUZZ_BUTTONS = (Button.CLAIM, *reversed(COLOUR_BUTTONS))
_SEAT_KEYS = ("q12345", "p78906", "azxcvb", "mhjkln", "e", "t", "u", "g")
_HOST_KEYS = {
    "space": Button.A,
    "return": Button.A,
    "backspace": Button.B,
    "escape": Button.ESCAPE,
    "tab": Button.TAB,
    "f1": Button.HELP,
    # In menus the arrows do what a seat's colours do.
    **dict(zip(STICK, COLOUR_BUTTONS, strict=True)),
}
_TWIN_KEYS = {"keypad enter": "return", **{f"keypad {digit}": digit for digit in "0123456789"}}
"""Keys that mean the same to a person."""
_RIGHT_TRIGGER = "axis5"
_INPUT = re.compile(
    rf"({KEYS}) *: *(\S.*)|({GPIO}) *: *(1?\d|2[0-7])|(pad[1-{PADS}]) *: *([1-5]?\d|6[0-3])"
    rf"|((?:{GAMEPAD}|{BUZZ})[1-{SEATS}]) *: *(\d{{1,3}}|axis\d\d?|{'|'.join(STICK)})",
    re.ASCII,
)

_Inputs = str | tuple[str, ...]


class SeatButtons(Struct, frozen=True, omit_defaults=True):
    """A `[buttons.seatN]` section: the input, or inputs, for each of a seat's buttons."""

    claim: _Inputs = ()
    gray: _Inputs = ()
    brown: _Inputs = ()
    red: _Inputs = ()
    yellow: _Inputs = ()
    victory: _Inputs = ()
    deck1: _Inputs = ()
    deck2: _Inputs = ()
    deck3: _Inputs = ()
    deck4: _Inputs = ()
    deck5: _Inputs = ()
    deck6: _Inputs = ()
    deck7: _Inputs = ()
    deck8: _Inputs = ()
    deck9: _Inputs = ()


class HostButtons(Struct, frozen=True, omit_defaults=True):
    """The `[buttons.host]` section: the input, or inputs, for host A and host B."""

    a: _Inputs = ()
    b: _Inputs = ()


class Buttons(Struct, frozen=True, omit_defaults=True):
    """The `[buttons]` section, which changes or replaces the standard layout."""

    standard: bool = True
    """False says that pads, the header and gamepads have only the buttons listed here."""
    first_pad: Literal["full", "screwdriver"] = "full"
    """Its standard layout: four seats of five buttons, or eight of claim alone."""
    host: HostButtons = field(default=HostButtons())
    seat1: SeatButtons = field(default=SeatButtons())
    seat2: SeatButtons = field(default=SeatButtons())
    seat3: SeatButtons = field(default=SeatButtons())
    seat4: SeatButtons = field(default=SeatButtons())
    seat5: SeatButtons = field(default=SeatButtons())
    seat6: SeatButtons = field(default=SeatButtons())
    seat7: SeatButtons = field(default=SeatButtons())
    seat8: SeatButtons = field(default=SeatButtons())

    def __post_init__(self) -> None:
        self.chosen()

    def chosen(self) -> dict[Input, Control]:
        """The bindings that the settings list. Raises `ValueError` if one is bad or clashes."""
        chosen: dict[Input, Control] = {}
        for control, text in self._listed():
            other = chosen.setdefault(_parse(text, control), control)
            if other != control:
                raise ValueError(f'"{text}" is bound to both {other} and {control}. Give it to one')
        return chosen

    def bindings(
        self,
        keys: Mapping[str, Control | None] | None = None,
        layout: Mapping[str, str] | None = None,
    ) -> dict[Input, Control]:
        """Every binding in force: those in the settings, and the standard ones that are left.

        `keys` are a scene's own keys, which replace the standard ones. None unbinds a key.
        Both go by their place on a US keyboard, and `layout` says what the key in that place is
        called here. The settings name a key by what is printed on it.
        """
        wired, keys_by_place = _standard_by_kind()
        standard = dict(wired)
        if self.first_pad == "screwdriver":
            standard = _with_screwdriver_pad(standard)
        by_place = {**keys_by_place, **(keys or {})}
        by_place |= {twin: by_place[key] for twin, key in _TWIN_KEYS.items()}
        names = layout or {}
        standard |= {Input(KEYS, names.get(key, key)): c for key, c in by_place.items() if c}
        chosen = self.chosen()
        moved = {(where.source, control) for where, control in chosen.items()}
        return {
            where: control
            for where, control in standard.items()
            if (where.source, control) not in moved and (self.standard or where.source == KEYS)
        } | chosen

    def _listed(self) -> Iterator[tuple[Control, str]]:
        for seat in None, *range(1, SEATS + 1):
            for name, texts in asdict(getattr(self, _owner(seat))).items():
                deck = int(name[-1]) if name.startswith("deck") else None
                control = Control(seat, Button.CLAIM if deck else Button(name), deck)
                for text in [texts] if isinstance(texts, str) else texts:
                    yield control, text


class EarlierButtons(Buttons, frozen=True, omit_defaults=True):
    """`[earlier_buttons]`: what `[buttons]` held before it was last learned, for undoing that."""


def can_be_bound(where: Input) -> bool:
    """Whether the settings have a way to name this input."""
    return _INPUT.fullmatch(str(where)) is not None and where != TOUCH


def keys_of(control: Control) -> tuple[str, str, str]:
    """The keys that lead to a control in the settings, such as ("buttons", "seat1", "claim")."""
    name = f"deck{control.target}" if control.target else control.button.value
    return "buttons", _owner(control.seat), name


def _owner(seat: int | None) -> str:
    return "host" if seat is None else f"seat{seat}"


def _parse(text: str, control: Control) -> Input:
    match = _INPUT.fullmatch(text.strip().lower())
    if match is None:
        raise ValueError(
            f'{control} is bound to "{text[:60]}", which is no input. Write one like "key:q", '
            '"gpio:17" (0 to 27), "pad1:5" (0 to 63) or "gamepad1:0"'
        )
    source, line = (group for group in match.groups() if group is not None)
    if source == KEYS:
        return Input(source, {"enter": "return", "esc": "escape"}.get(line, line))
    return Input(source, int(line) if line.isdigit() else line)


def _with_screwdriver_pad(standard: Mapping[Input, Control]) -> dict[Input, Control]:
    pad = layout.pad_name(1)
    kept = {where: c for where, c in standard.items() if where.source != pad or c.seat is None}
    claims = enumerate(layout.SCREWDRIVER_CLAIMS, start=1)
    return kept | {Input(pad, line): Control(seat, Button.CLAIM) for seat, line in claims}


@cache
def _standard_by_kind() -> tuple[Mapping[Input, Control], Mapping[str, Control]]:
    """Those that are not on the keyboard, and those that are."""
    pairs = list(_standard())
    wired = {where: control for where, control in pairs if where.source != KEYS}
    return wired, {str(where.line): control for where, control in pairs if where.source == KEYS}


def _standard() -> Iterator[tuple[Input, Control]]:
    for key, button in _HOST_KEYS.items():
        yield Input(KEYS, key), Control(None, button)
    for seat, keys in enumerate(_SEAT_KEYS, start=1):
        for key, button in zip(keys, (*FIVE_BUTTONS, Button.EXTRA), strict=False):
            yield Input(KEYS, key), Control(seat, button)
        for number, button in enumerate(FIVE_BUTTONS):
            yield Input(f"{GAMEPAD}{seat}", number), Control(seat, button)
        yield Input(f"{GAMEPAD}{seat}", _RIGHT_TRIGGER), Control(seat, Button.CLAIM)
        buzz_set, handset = divmod(seat - 1, layout.SEATS_PER_PAD)
        for number, button in enumerate(_BUZZ_BUTTONS, start=len(_BUZZ_BUTTONS) * handset):
            yield Input(f"{BUZZ}{buzz_set + 1}", number), Control(seat, button)
    places: list[tuple[int | None, str]] = [(None, name) for name in layout.HOST_BUTTONS]
    places += [(s + 1, name) for s in range(layout.SEATS_PER_PAD) for name in layout.SEAT_BUTTONS]
    for place, name in places:
        number = layout.input_number(place, name)
        yield Input(GPIO, layout.HEADER_GPIO[number]), Control(place, Button(name))
        for pad in range(_STANDARD_SETS):
            its_seat = place and place + pad * layout.SEATS_PER_PAD
            yield Input(layout.pad_name(pad + 1), number), Control(its_seat, Button(name))
