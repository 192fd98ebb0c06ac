"""Works out the hints at the foot of the screen, from the commands and the devices at hand."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from companion.inputs.presses import COLOUR_BUTTONS, HOST_BUTTONS, Button, Control, Request
from companion.scenes.command_list import ALL_HINTS, HOST_MENU, SHOW_COMMANDS
from companion.scenes.commands import Command
from companion.text.messages import Words, say

Hands = Literal["buttons", "keys", "both", "touch"]
"""What the table is being worked with."""

MOST_HINTS = 4
_ONLY_KEYS = Button.ESCAPE, Button.TAB, Button.HELP


class HintButton(Struct, frozen=True):
    """A button's picture, or a key, or both, and what a touch on it asks for."""

    button: Button | None
    key: str | None = None
    request: Request | None = None


class Hint(Struct, frozen=True):
    """Some buttons, what they do, and what a touch on those words asks for."""

    words: Words
    buttons: tuple[HintButton, ...] = ()
    is_hold: bool = False
    request: Request | None = None
    is_chord: bool = False
    """Whether its buttons go down together. If not, any one of them will do."""
    is_the_hosts: bool = False
    is_aside: bool = False
    is_essential: bool = False
    """Without it, some table could not go on."""


class Devices(NamedTuple):
    """What hints may speak of."""

    hands: Hands
    keys: tuple[tuple[str, str], ...]
    """The key for each control, by its name."""
    lacking: frozenset[Button]
    """The buttons that no player has."""


_Uses = dict[Button, list[Request]]
_CLAIM = (HintButton(Button.CLAIM),)
NO_OTHER_BUTTONS = Hint(say("2 s: we have no other buttons"), _CLAIM, True, is_essential=True)
TYPE_TO_SEARCH = Hint(say("Type to search"))


@lru_cache(maxsize=16)
def hints_of(
    offers: tuple[tuple[int, tuple[Command, ...]], ...], devices: Devices, has_seat_menus: bool
) -> tuple[Hint, ...]:
    """One hint for the commands that share their words, less the buttons that nobody has.

    `offers` has each seat's commands, and last the table's, as seat 0.
    """
    keys, needs_menu = dict(devices.keys), False
    groups: dict[tuple[Words, bool], _Uses] = {}
    chords, asides = set[Words](), set[Words]()
    for seat, commands in offers:
        for command in commands:
            words = command.label if command.hint is None else command.hint
            if (gesture := command.gesture) is None or not words:
                continue
            buttons = [b for b in gesture.buttons if _is_there(seat, b, devices, keys)]
            if len(buttons) < gesture.together:
                needs_menu |= command.in_menu and not set(gesture.buttons) <= set(_ONLY_KEYS)
                continue
            is_hold = gesture.kind == "hold"
            if is_hold and not seat and devices.hands == "keys" and _escapes(command, commands):
                buttons, is_hold = [Button.ESCAPE], False
            if is_hold and gesture.together > 1:
                chords.add(words)
            if command.is_aside:
                asides.add(words)
            uses = groups.setdefault((words, is_hold), {})
            for button in buttons:
                uses.setdefault(button, []).append(Request(command.id, seat, command.argument))
    in_order = sorted(groups.items(), key=lambda item: _place(item[1], is_hold=item[0][1]))
    hints = [
        replace(
            _hint(words, is_hold, uses, devices.hands, keys),
            is_chord=words in chords,
            is_aside=words in asides,
            is_essential=Button.A in uses and not is_hold,
            is_the_hosts=_place(uses, is_hold=is_hold)[0] == 1,
        )
        for (words, is_hold), uses in in_order
    ]
    if needs_menu and has_seat_menus and devices.hands != "touch":
        buttons_shown = () if devices.hands == "keys" else _CLAIM
        words = say("2 s: your menu") if buttons_shown else say("your key for 2 s: your menu")
        hints.append(Hint(words, buttons_shown, is_hold=True, is_essential=True))
    return tuple(hints)


@lru_cache(maxsize=16)
def in_the_footer(hints: tuple[Hint, ...], *, is_the_hosts_turn: bool) -> tuple[Hint, ...]:
    """Those that matter most, in their order."""
    ranked = sorted(
        hints, key=lambda e: (not e.is_essential, e.is_aside, e.is_the_hosts != is_the_hosts_turn)
    )
    return tuple(each for each in hints if each in ranked[:MOST_HINTS])


def way_to_the_rest(commands: Sequence[Command], devices: Devices) -> Hint | None:
    """What to press for the hints that the footer has no room for. A finger has the three dots."""
    ways = [each for each in commands if each.id in (ALL_HINTS.id, HOST_MENU.id)]
    if devices.hands == "touch" or not ways:
        return None
    if key := _key(dict(devices.keys), 0, Button.HELP):
        return Hint("", (HintButton(None, key),))
    is_held = any(each.uses(Button.A) for each in ways)
    return Hint("", (HintButton(Button.A),), is_hold=True) if is_held else None


def _is_there(seat: int, button: Button, devices: Devices, keys: dict[str, str]) -> bool:
    if not seat and _key(keys, 0, button):
        return True
    if devices.hands == "touch":
        return button is not Button.TAB
    if devices.hands == "keys":
        return _key(keys, seat, button) is not None
    return button not in (*devices.lacking, *_ONLY_KEYS, Button.UNBOUND)


def _escapes(command: Command, commands: Collection[Command]) -> bool:
    """Whether Esc does the same, which is easier than holding two keys."""
    return any(each.id == command.id and each.uses(Button.ESCAPE) for each in commands)


def _key(keys: dict[str, str], seat: int, button: Button) -> str | None:
    return keys.get(str(Control(seat or None, button)))


def _place(buttons: Collection[Button], *, is_hold: bool) -> tuple[object, ...]:
    """The seats' hints come first, as they were offered. Then the host's taps, and its holds."""
    if set(buttons) <= {*HOST_BUTTONS, Button.ESCAPE}:
        return 1, is_hold, Button.A not in buttons, Button.B not in buttons
    return (0,)


def _hint(words: Words, is_hold: bool, uses: _Uses, hands: Hands, keys: dict[str, str]) -> Hint:
    own = {b: r for b, requests in uses.items() for r in requests if r.seat == 0}
    if len(own) > 1:
        own.pop(Button.ESCAPE, None)  # One key is enough to know.
    requests = set(own.values()) or {r for each in uses.values() for r in each}
    request = None if own else SHOW_COMMANDS
    if len(requests) == 1:
        (request,) = requests
    if hands == "touch":
        # Where one hint stands for several commands, such as "Move", each gets an arrow to touch.
        arrows = dict(zip(COLOUR_BUTTONS, ("up", "down", "left", "right"), strict=True))
        shown = [HintButton(None, arrows.get(b), r) for b, r in own.items() if request is None]
        return Hint(words, tuple(shown), request=request)
    if uses.keys() >= set(COLOUR_BUTTONS):
        return Hint(words, (), is_hold, request)  # Its words say "a colour".
    if hands == "keys":
        return Hint(words, _keys_of(uses, own, keys), is_hold, request)
    shown = [
        HintButton(None if b in _ONLY_KEYS else b, _key(keys, 0, b), own.get(b, request))
        for b in uses
        if b not in _ONLY_KEYS or b in own
    ]
    return Hint(words, tuple(shown), is_hold, request)


def _keys_of(
    uses: _Uses, own: dict[Button, Request], keys: dict[str, str]
) -> tuple[HintButton, ...]:
    """The table's keys if it has any, or else each seat's."""
    if shown := [HintButton(None, key, r) for b, r in own.items() if (key := _key(keys, 0, b))]:
        return tuple(shown)
    seats = {request.seat for requests in uses.values() for request in requests}
    if len(uses) > 1 and len(seats) > 1:
        # Too many keys to list. These shapes stand at each seat, beside its keys.
        return tuple(HintButton(button) for button in uses)
    pairs = ((_key(keys, r.seat, b), r) for b, requests in uses.items() for r in requests)
    return tuple(HintButton(None, key, request) for key, request in pairs if key)
