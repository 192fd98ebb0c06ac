"""Which device each seat plays on, and which buttons it therefore has."""

from collections.abc import Sequence

from companion.inputs.presses import (
    COLOUR_BUTTONS,
    HOST_BUTTONS,
    PHONE,
    TOUCH,
    Bindings,
    Button,
    Control,
    Input,
    Press,
)
from companion.settings.buttons import KEYS


def _wired(bindings: Bindings) -> Bindings:
    return {where: control for where, control in bindings.items() if where.source != KEYS}


class Seating:
    """The seats' devices and buttons. It learns from the presses which are really there."""

    def __init__(self, bindings: Bindings) -> None:
        self.devices: dict[str, int | None] = {}
        """Every device but the keyboard that has been seen, with its number of inputs if known."""
        self.identities: dict[str, str] = {}
        """What tells each from other devices, such as a pad's board id."""
        self._claims_on: dict[int, str] = {}
        self._pressed: set[Control] = set()
        self._with_more_buttons: set[str] = {KEYS}
        self._with_claims_alone: set[str] = set()
        self._with_colours: set[str] = {KEYS}
        self._said_to_lack_colours: set[str] = set()
        self._has: dict[tuple[int, tuple[Button, ...]], bool] = {}
        self._lacking: dict[tuple[int, ...], frozenset[Button]] = {}
        self._usual_sources: dict[int, str] = {}
        self.known_for_claims_alone: tuple[str, ...] = ()
        """The identities of such devices. The table saves them, so that a resume finds them so."""
        self.bindings = bindings
        self.rebind(bindings)

    def add_device(self, source: str, inputs: int | None, identity: str) -> None:
        self.devices[source], self.identities[source] = inputs, identity
        if identity in self.known_for_claims_alone and source not in self._with_colours:
            self._with_claims_alone.add(source)
        self._forget_answers()

    def rebind(self, bindings: Bindings) -> None:
        self._forget_answers()
        if _wired(bindings) != _wired(self.bindings):
            self._claims_on = {s: on for s, on in self._claims_on.items() if self.is_on_a_phone(s)}
            self._pressed.clear()
            self._with_claims_alone.clear()
            self.known_for_claims_alone = ()
            self._said_to_lack_colours.clear()
        self.bindings = bindings
        self._inputs: dict[Control, list[Input]] = {}
        for where, control in bindings.items():
            self._inputs.setdefault(control, []).append(where)

    def note(self, press: Press) -> None:
        seat, button, _ = press.control
        before = len(self._pressed), len(self._with_claims_alone), dict(self._claims_on)
        self._pressed.add(press.control)
        if press.where == TOUCH and self.is_on_a_phone(seat or 0):
            return  # Someone has touched that seat's card on the screen.
        if seat is not None and button is Button.CLAIM:
            self._claims_on[seat] = press.where.source
        else:
            self._with_more_buttons.add(press.where.source)
        if button in COLOUR_BUTTONS:
            self._with_colours.add(press.where.source)
            if press.where.source in self._with_claims_alone:
                self._with_claims_alone.remove(press.where.source)
                self._remember(press.where.source)
        if before != (len(self._pressed), len(self._with_claims_alone), self._claims_on):
            self._forget_answers()

    def claim_on(self, seat: int, source: str | None) -> None:
        """That seat claims on this device from now on, or with None on its usual one."""
        self._forget_answers()
        if source:
            self._claims_on[seat] = source
        else:
            self._claims_on.pop(seat, None)

    def is_on_a_phone(self, seat: int) -> bool:
        return self._claims_on.get(seat, "").startswith(PHONE)

    def may_have_claims_alone(self, source: str) -> bool:
        """Whether that is still unknown. A pad can't tell what is wired, until it is pressed."""
        return source not in self._with_more_buttons | self._with_claims_alone

    def assume_claims_alone(self, source: str) -> None:
        """Takes a device to have only claim buttons, until one of its colours is pressed."""
        if self.may_have_claims_alone(source):
            self._with_claims_alone.add(source)
            self._remember(source)
            self._forget_answers()

    def assume_no_colours(self, source: str) -> bool:
        """For the menus, this outlasts a press of a host button. Returns whether it is news."""
        is_news = source not in self._with_colours | self._said_to_lack_colours
        self._said_to_lack_colours.add(source)
        return is_news

    def can_move_by_colours(self, seat: int) -> bool:
        """Whether this seat has the colours that move a menu's cursor."""
        lacks = self.source_of(seat) in self._said_to_lack_colours - self._with_colours
        return self.has(seat, Button.BROWN) and not lacks

    def has_colours(self, seat: int) -> bool:
        """Whether this seat has all four. On the keyboard, only the first four seats do."""
        if self.source_of(seat) != KEYS:
            return self.has(seat, *COLOUR_BUTTONS) and self.can_move_by_colours(seat)
        inputs = (self.bound_to(Control(seat, each)) for each in COLOUR_BUTTONS)
        return all(any(where.source == KEYS for where in each) for each in inputs)

    def may_lack_colours(self, seat: int) -> bool:
        """A pad can't tell whether they are wired, until one is pressed."""
        return not (self.source_of(seat) in self._with_colours or self.is_on_a_phone(seat))

    def bound_to(self, control: Control) -> Sequence[Input]:
        return self._inputs.get(control, ())

    def inputs_of(self, control: Control) -> list[Input]:
        """Those on the devices that are here, which leaves out the keyboard."""
        return [where for where in self.bound_to(control) if self._exists(where, control)]

    def wired_seats(self) -> list[int]:
        claims = (c for c in self._inputs if c.button is Button.CLAIM and self.inputs_of(c))
        return sorted({control.seat for control in claims if control.seat is not None})

    def has_claimed(self, seat: int) -> bool:
        return seat in self._claims_on

    def source_of(self, seat: int) -> str:
        if source := self._claims_on.get(seat):
            return source
        if seat not in self._usual_sources:
            wired = self.inputs_of(Control(seat, Button.CLAIM))
            self._usual_sources[seat] = wired[0].source if wired else KEYS
        return self._usual_sources[seat]

    def has(self, seat: int, *buttons: Button) -> bool:
        """Whether this seat has all these buttons, or has those of the host within reach."""
        if (has := self._has.get((seat, buttons))) is None:
            has = self._has[seat, buttons] = all(self._finds(seat, each) for each in buttons)
        return has

    def lacking(self, seats: tuple[int, ...]) -> frozenset[Button]:
        """The buttons that none of these seats has."""
        if seats not in self._lacking:
            buttons = (*COLOUR_BUTTONS, *HOST_BUTTONS)
            lacked = (b for b in buttons if not any(self.has(seat, b) for seat in seats))
            self._lacking[seats] = frozenset(lacked)
        return self._lacking[seats]

    def _forget_answers(self) -> None:
        """Games ask at every step, so the answers are kept until something changes."""
        for answers in self._has, self._lacking, self._usual_sources:
            answers.clear()

    def _remember(self, source: str) -> None:
        identity = self.identities.get(source, "")
        known = [each for each in self.known_for_claims_alone if each != identity]
        if identity and source in self._with_claims_alone:
            known.append(identity)
        self.known_for_claims_alone = tuple(known)

    def _finds(self, seat: int, button: Button) -> bool:
        control = Control(None if button in HOST_BUTTONS else seat, button)
        if self.is_on_a_phone(seat):
            return True  # Its page has every command, and so needs no seat menu or help.
        if self.source_of(seat) == KEYS:
            return control in self._inputs
        return control in self._pressed or bool(self.inputs_of(control))

    def _exists(self, where: Input, control: Control) -> bool:
        if where.source not in self.devices:
            return False
        is_found = control.seat is None and where.source in self._with_more_buttons
        is_a_claim = control.button is Button.CLAIM
        if where.source in self._with_claims_alone and not (is_a_claim or is_found):
            return False
        count = self.devices[where.source]
        return count is None or not isinstance(where.line, int) or where.line < count
