"""What one seat's colour buttons mean: taps, holds and chords (docs/playing.md)."""

from collections.abc import Callable
from enum import Enum
from functools import partial

from companion.games.house_flippers import actions as do
from companion.games.house_flippers.host import Phase
from companion.games.house_flippers.play import Play
from companion.games.house_flippers.rules import UNDO_WITHIN_MS
from companion.games.house_flippers.timers import Colour
from companion.inputs.holds import Hold, HoldDetector
from companion.inputs.presses import Button, Horizon, Press
from companion.match.seat_menu import Item
from companion.match.seating import Seating
from firmware_bridge.stamps import seconds

EARLY_MS = 150
DECORATE_WITHIN_NS = seconds(3)
_BUTTONS = {colour: Button(colour) for colour in Colour}
_NOT_RUNNING = "Not while the sand stands still"


class Intent(Enum):
    TIMER = "for a timer"
    DECORATOR = "for a decorator"
    UNDO = "to undo"
    VICTORY = "to call victory"

    @property
    def is_one_colour(self) -> bool:
        return self in (Intent.TIMER, Intent.DECORATOR)


class Hand:
    def __init__(
        self, seat: int, play: Play, seating: Seating, call_victory: Callable[[int, int], None]
    ) -> None:
        self.grip = HoldDetector[Intent]()
        self.decorating_until_ns: int | None = None
        self._seat = seat
        self._play = play
        self._seating = seating
        self._call_victory = call_victory
        self._early: set[tuple[int, Colour]] = set()
        """The ends of timers that were pressed just too soon."""

    def press(self, press: Press) -> None:
        button, grip = press.control.button, self.grip
        grip.press(press)
        decorates = button is not Button.VICTORY and self._place_decorator(press)
        collects = button is not Button.VICTORY and self._collect(press)
        if self._is_victory():
            grip.begin_hold(Intent.VICTORY, press)
        elif grip.has_fired or decorates:
            return
        elif grip.down == {Button.GRAY, Button.YELLOW}:
            grip.begin_hold(Intent.UNDO, press)
        elif grip.down == {button} and not collects:
            grip.begin_hold(Intent.DECORATOR if button is Button.GRAY else Intent.TIMER, press)

    def release(self, button: Button) -> None:
        if self.grip.release(button) and not self._is_victory():
            self.grip.hold = None

    def advance(self, horizon: Horizon) -> None:
        play, hold = self._play, self.grip.hold
        if play.clock.running_ms(horizon.host_ns) is not None:
            for colour in self.lacks():
                play.collect(self._seat, colour)  # With no button to press, it flips itself.
            for ends_ms, colour in sorted(self._early):
                if ends_ms <= play.now_ms:
                    self._early.remove((ends_ms, colour))
                    play.collect(self._seat, colour)
            if hold and hold.meaning.is_one_colour:
                colour = Colour(hold.press.control.button)
                held_ms = play.clock.running_ms(min(self.grip.lasted_ns(horizon), hold.due_ns))
                if held_ms is not None and play.state.ripe(self._seat, colour, held_ms):
                    # The finger was waiting for the rent, so it buys nothing.
                    self.grip.hold = None
                    play.collect(self._seat, colour)
        if fired := self.grip.fire(horizon):
            self._carry_out(fired)

    def lacks(self) -> list[Colour]:
        return [
            colour for colour in _BUTTONS if not self._seating.has(self._seat, _BUTTONS[colour])
        ]

    def missing_gestures(self, phase: Phase) -> list[Item]:
        """What this seat's menu offers in place of colour buttons."""
        play, seat, lacks, items = self._play, self._seat, self.lacks(), []

        def buy(colour: Colour, _: int) -> None:
            play.add_timer(seat, colour, play.now_ms)

        def decorate(colour: Colour, _: int) -> None:
            play.act(do.Decorate(play.now_ms, seat, colour))

        if phase is Phase.RUNNING:
            items += [
                Item(f"New {c} timer", partial(buy, c)) for c in lacks if c is not Colour.GRAY
            ]
            items += [
                Item(f"Decorate {colour}", partial(decorate, colour))
                for colour in (Colour if Colour.GRAY in lacks else lacks)
                if not all(timer.is_decorated for timer in play.state.timers_of(seat, colour))
            ]
        if phase in (Phase.RUNNING, Phase.PAUSED):
            # Its ten seconds end as the menu opens: finding the item takes time.
            opened_ms, last = play.now_ms, play.state.last_purchase(seat)
            if (
                last
                and opened_ms - last.made_ms <= UNDO_WITHIN_MS
                and {Colour.GRAY, Colour.YELLOW} & {*lacks}
            ):
                items.append(
                    Item("Undo", lambda _: play.act(do.Undo(play.now_ms, seat, opened_ms)))
                )
            if len(lacks) > 1:
                items.append(Item("Call victory", partial(self._call_victory, seat)))
        return items

    def _is_victory(self) -> bool:
        return Button.VICTORY in self.grip.down or len(self.grip.down) >= 3

    def _place_decorator(self, press: Press) -> bool:
        until_ns, self.decorating_until_ns = self.decorating_until_ns, None
        if until_ns is None or press.host_ns > until_ns:
            return False
        if self._play.clock.running_ms(press.host_ns) is None:
            self._play.refuse(self._seat, _NOT_RUNNING)
        else:
            self._play.act(do.Decorate(self._play.now_ms, self._seat, Colour(press.control.button)))
        return True

    def _collect(self, press: Press) -> bool:
        """Returns whether the press was for rent, and so starts no hold of its own."""
        play, colour = self._play, Colour(press.control.button)
        pressed_ms = play.clock.running_ms(press.host_ns)
        if pressed_ms is None:
            return bool(play.state.ripe(self._seat, colour, play.now_ms))
        if play.state.ripe(self._seat, colour, pressed_ms):
            play.collect(self._seat, colour)
            return True
        nearly = play.state.ripe(self._seat, colour, pressed_ms + EARLY_MS)
        self._early |= {(timer.ends_ms, colour) for timer in nearly}
        return bool(nearly)

    def _carry_out(self, hold: Hold[Intent]) -> None:
        play, seat = self._play, self._seat
        pressed_ms = play.clock.running_ms(hold.press.host_ns)
        if hold.meaning is Intent.VICTORY:
            self._call_victory(seat, hold.due_ns)
        elif hold.meaning is Intent.UNDO:
            play.act(do.Undo(play.now_ms, seat, play.now_ms if pressed_ms is None else pressed_ms))
        elif pressed_ms is None or play.clock.running_ms(hold.due_ns) is None:
            play.refuse(seat, _NOT_RUNNING)
        elif hold.meaning is Intent.TIMER:
            play.add_timer(seat, Colour(hold.press.control.button), pressed_ms)
        else:
            self.decorating_until_ns = hold.due_ns + DECORATE_WITHIN_NS
