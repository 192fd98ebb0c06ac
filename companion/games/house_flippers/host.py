"""What host A and host B mean in each phase of a game (docs/playing.md)."""

from collections.abc import Callable
from enum import Enum, auto

from companion.inputs.holds import LEAVE_HOLD_NS, HoldDetector
from companion.inputs.presses import COLOUR_BUTTONS, Button, Horizon, Press, Release


class Phase(Enum):
    COUNTING = auto()
    RUNNING = auto()
    PAUSED = auto()
    PHOTO = auto()
    CORRECTING = auto()
    CALLED = auto()
    LEAVING = auto()
    OVER = auto()

    @property
    def is_live(self) -> bool:
        return self in (Phase.COUNTING, Phase.RUNNING)


class Wish(Enum):
    PAUSE = auto()
    RESUME = auto()
    PHOTO = auto()
    CORRECT = auto()
    CONFIRM = auto()
    ASK_TO_LEAVE = auto()
    BACK = auto()
    LEAVE = auto()
    REMATCH = auto()


_ON_PRESS = {
    (Button.A, Phase.PAUSED): Wish.RESUME,
    (Button.A, Phase.PHOTO): Wish.RESUME,
    (Button.A, Phase.CORRECTING): Wish.RESUME,
    (Button.A, Phase.LEAVING): Wish.LEAVE,
    (Button.A, Phase.OVER): Wish.REMATCH,
    (Button.B, Phase.CORRECTING): Wish.BACK,
    (Button.B, Phase.LEAVING): Wish.BACK,
    (Button.B, Phase.OVER): Wish.LEAVE,
    **{(Button.ESCAPE, phase): Wish.ASK_TO_LEAVE for phase in Phase},
    (Button.ESCAPE, Phase.PHOTO): Wish.BACK,
    (Button.ESCAPE, Phase.CORRECTING): Wish.BACK,
    (Button.ESCAPE, Phase.LEAVING): Wish.BACK,
    (Button.ESCAPE, Phase.OVER): Wish.LEAVE,
}
_ON_TAP_OR_HOLD: dict[tuple[Button, Phase], tuple[Wish, Wish | None]] = {
    (Button.A, Phase.CALLED): (Wish.RESUME, Wish.CONFIRM),
    (Button.B, Phase.CALLED): (Wish.RESUME, None),
    (Button.B, Phase.COUNTING): (Wish.PHOTO, Wish.CORRECT),
    (Button.B, Phase.RUNNING): (Wish.PHOTO, Wish.CORRECT),
    (Button.B, Phase.PAUSED): (Wish.PHOTO, Wish.CORRECT),
    (Button.B, Phase.PHOTO): (Wish.PHOTO, Wish.CORRECT),
}


_A, _B = (Button.A,), (Button.B,)
_WHILE_LIVE = [("Who was first?", Wish.PHOTO, _B), ("Pause", Wish.PAUSE, _A)]
_IN_A_SEAT_MENU: dict[Phase, list[tuple[str, Wish, tuple[Button, ...]]]] = {
    Phase.COUNTING: list(_WHILE_LIVE),
    Phase.RUNNING: list(_WHILE_LIVE),
    Phase.PAUSED: [
        ("Resume", Wish.RESUME, _A),
        ("Who was first?", Wish.PHOTO, _B),
        ("Corrections", Wish.CORRECT, _B),
        ("Leave", Wish.ASK_TO_LEAVE, _A + _B),
    ],
    Phase.PHOTO: [("Resume", Wish.RESUME, _A), ("The call before", Wish.PHOTO, _B)],
    Phase.CORRECTING: [("Resume", Wish.RESUME, _A)],
    Phase.CALLED: [("Play on", Wish.RESUME, _A), ("Confirm the win", Wish.CONFIRM, _A)],
    Phase.LEAVING: [("Stay", Wish.BACK, _B), ("Leave", Wish.LEAVE, _A)],
    Phase.OVER: [("Rematch", Wish.REMATCH, _A), ("Menu", Wish.LEAVE, _B)],
}


def missing_wishes(phase: Phase, has: Callable[[Button], bool]) -> list[tuple[str, Wish]]:
    """What a seat's menu offers in place of host buttons. Corrections are worked by colours."""
    return [
        (label, wish)
        for label, wish, buttons in _IN_A_SEAT_MENU[phase]
        if not all(map(has, buttons))
        and (wish is not Wish.CORRECT or all(map(has, COLOUR_BUTTONS)))
    ]


class Host:
    def __init__(self) -> None:
        self.grip = HoldDetector[Wish]()
        self._tap: tuple[Button, Wish] | None = None

    def press(self, press: Press, phase: Phase) -> Wish | None:
        """`phase` is the one that the press found, before it paused the game."""
        button = press.control.button
        self.grip.press(press)
        self._tap = None
        if self.grip.down >= {Button.A, Button.B}:
            if phase not in (Phase.LEAVING, Phase.OVER):
                self.grip.begin_hold(Wish.ASK_TO_LEAVE, press, LEAVE_HOLD_NS)
            return None
        if (button, phase) in _ON_TAP_OR_HOLD:
            on_tap, on_hold = _ON_TAP_OR_HOLD[button, phase]
            self._tap = button, on_tap
            if on_hold:
                self.grip.begin_hold(on_hold, press)
        return _ON_PRESS.get((button, phase))

    def release(self, release: Release) -> Wish | None:
        button = release.control.button
        if not self.grip.release(button):
            return None
        tap = self._tap
        self.forget()
        return tap[1] if tap and tap[0] is button and not release.is_lost else None

    def advance(self, horizon: Horizon) -> Wish | None:
        hold = self.grip.fire(horizon)
        if hold is None:
            return None
        self._tap = None
        return hold.meaning

    def forget(self) -> None:
        """What the buttons that are down were going to mean no longer applies."""
        self.grip.hold = self._tap = None
