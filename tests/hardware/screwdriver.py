"""A table whose only device is a screwdriver pad, wired as pins.toml says."""

from firmware_bridge.stamps import ms
from hardware.pin_map import PINS
from tests.rehearsal import Rehearsal

CHOSEN = 'buttons.first_pad = "screwdriver"\n'
WIRED = {(each.seat, each.button): each.pico for each in PINS.screwdriver}


class ScrewdriverTable(Rehearsal):
    """Pressing a button that the pad lacks raises `KeyError`."""

    def press(self, seat, button="claim", *, at=0, hold=ms(60), bounce=None):
        line, now_ns = WIRED[seat, button], self.clock()
        self._busy_until_ns = now_ns + at + ms(120)
        self.rigs[0].move(line, True, now_ns + at, bounce)
        self.rigs[0].move(line, False, now_ns + at + hold, bounce)

    def walk_to(self, title):
        """In a list, by taps of a claim button."""
        for _ in range((self.titles.index(title) - self.rows.cursor) % len(self.titles)):
            self.tap(1)
