"""Works out the hints at the foot of the screen from the commands that are on offer."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from msgspec import Struct

from companion.inputs.presses import COLOUR_BUTTONS, HOST_BUTTONS, Button, Request
from companion.scenes.commands import Command
from companion.text.messages import Words, say


class HintButton(Struct, frozen=True):
    """A button in a hint, the key that stands for it, and what a touch on it asks for."""

    button: Button
    key: str | None = None
    request: Request | None = None


class Hint(Struct, frozen=True):
    """Some buttons, and what they do."""

    words: Words
    buttons: tuple[HintButton, ...] = ()
    is_hold: bool = False


_CLAIM = (HintButton(Button.CLAIM),)
_MENU_HINT = Hint(say("2 s: your menu"), _CLAIM, is_hold=True)
NO_OTHER_BUTTONS = Hint(say("2 s: we have no other buttons"), _CLAIM, is_hold=True)


@lru_cache(maxsize=16)
def hints_of(
    offers: tuple[tuple[int, tuple[Command, ...]], ...],
    lacking: frozenset[Button],
    table_keys: tuple[tuple[Button, str], ...],
    has_seat_menus: bool,
) -> tuple[Hint, ...]:
    """One hint for the commands that share their words, less the buttons that nobody has.

    `offers` has each seat's commands, and last the table's, as seat 0.
    """
    keys, needs_menu = dict(table_keys), False
    groups: dict[tuple[Words, bool], dict[Button, list[Request]]] = {}
    for seat, commands in offers:
        missing = lacking if seat else lacking - keys.keys()
        for command in commands:
            words, gesture = (
                command.label if command.hint is None else command.hint,
                command.gesture,
            )
            if gesture is None or not words:
                continue
            buttons = [b for b in gesture.buttons if b not in missing and b is not Button.ESCAPE]
            if len(buttons) < gesture.together:
                needs_menu |= command.in_menu
                continue
            group = groups.setdefault((words, gesture.kind == "hold"), {})
            for button in buttons:
                group.setdefault(button, []).append(Request(command.id, seat, command.argument))
    in_order = sorted(groups.items(), key=lambda item: _place(item[1], is_hold=item[0][1]))
    hints = [Hint(words, _buttons(group, keys), is_hold) for (words, is_hold), group in in_order]
    return (*hints, _MENU_HINT) if needs_menu and has_seat_menus else tuple(hints)


def _place(buttons: Collection[Button], *, is_hold: bool) -> tuple[object, ...]:
    """The seats' hints come first, as they were offered. Then the host's taps, and its holds."""
    if set(buttons) <= set(HOST_BUTTONS):
        return 1, is_hold, len(buttons), min(buttons)
    return (0,)


def _buttons(
    group: Mapping[Button, list[Request]], keys: dict[Button, str]
) -> tuple[HintButton, ...]:
    """A seat's keys are shown at its seat. Each of the table's is shown once, and then used up."""
    if group.keys() >= set(COLOUR_BUTTONS):
        return ()  # Its words say "a colour".
    buttons = []
    for button, requests in group.items():
        is_the_tables = all(request.seat == 0 for request in requests)
        is_clear = len(requests) == 1 or requests[-1].seat == 0
        key = keys.pop(button, None) if is_the_tables else None
        buttons.append(HintButton(button, key, requests[-1] if is_clear else None))
    return tuple(buttons)
