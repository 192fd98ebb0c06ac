"""A whole table on a fake clock, so that a test reads like play: press, advance, assert."""

import json

import msgspec

from benchmarks.scenes import PromptStore
from companion.cli.options import open_menu
from companion.games.catalogue import GAMES, SECTIONS
from companion.games.judge.controls import new_session
from companion.inputs.presses import Button, Control, touch_line
from companion.inputs.tolerances import Tolerances
from companion.match.events import Judged, Refused
from companion.match.lobby import Entrants
from companion.match.snapshot import KeyPoll
from companion.settings.buttons import Buttons
from companion.settings.reading import default_settings, read_settings
from companion.table.inputs import Inputs
from companion.table.table import Table
from companion.table.window_inputs import WindowInputs
from firmware_bridge import layout
from firmware_bridge.ports import PortError
from firmware_bridge.serial_pad import SerialPad
from firmware_bridge.stamps import ms, seconds, soonest
from firmware_bridge.virtual import Quirks
from firmware_bridge.virtual.rig import Rig
from tests.reading import words_on

NAMES = "Ana", "Ben", "Cy", "Di"
EXACT = "[house_flippers]\ntimer_variation = 0\n"


def judge(preset="open", players=None):
    return {"opening": lambda stage: new_session(stage, players, preset)}


def game(name, names=NAMES, bots=()):
    """Its lobby, as `dibs play` opens it."""
    entry = next(each for each in GAMES if each.name == name)
    entrants = Entrants(dict(enumerate(names, start=1)) or None, tuple(bots))
    return {"opening": lambda stage: entry.open(stage, entrants)}


class FakeClock:
    def __init__(self):
        self.now_ns = seconds(1000)

    def __call__(self):
        return self.now_ns


class PluggableRig(Rig):
    is_plugged_in = True
    is_open = False

    def open(self, path):
        self._check()
        self.is_open = True
        return self

    def close(self):
        self.is_open = False

    def read(self):
        self._check()
        return super().read()

    def next_deadline(self):
        return super().next_deadline() if self.is_open else None

    def _check(self):
        if not self.is_plugged_in:
            raise PortError("it is not there")


class Rehearsal:
    """`names` None opens the menu, and () an open lobby. `pads` holds each pad's quirks."""

    def __init__(
        self,
        home,
        names=NAMES,
        *,
        toml=EXACT,
        pads=(Quirks(),),
        devices=(),
        seed=1,
        clock=None,
        opening=None,
        store=PromptStore,
    ):
        self.clock = clock = clock or FakeClock()
        self.home = home
        self.events = []
        self.rigs = [PluggableRig(quirks, clock, seed + n) for n, quirks in enumerate(pads)]
        self.polled = WindowInputs(ms(10), clock())
        self._has_window = not pads and not devices
        self._polled_ns = clock()
        path = home / "table.toml"
        if toml is not None:
            path.write_text(toml)
        settings = read_settings(path, SECTIONS) if path.exists() else default_settings(SECTIONS)
        serial = [
            SerialPad(f"port{place}", rig.open, lambda _, n=place: layout.pad_name(n), clock)
            for place, rig in enumerate(self.rigs, start=1)
        ]
        inputs = Inputs(
            [self.polled, *serial, *devices],
            [pad.path for pad in serial],
            settings[Tolerances],
            settings[Buttons].bindings(),
            clock(),
        )
        players = dict(enumerate(names or (), start=1)) or None
        self.table = Table(
            inputs,
            store(path, home / "records", clock),
            settings,
            clock,
            opening=opening
            or (open_menu if names is None else lambda s: GAMES[0].open(s, Entrants(players))),
            menu=open_menu,
            seed=seed,
        )
        self._is_closed = False
        self.advance(ms(400))

    def advance(self, span_ns):
        end_ns = self.clock.now_ns + span_ns
        while True:
            if self._has_window:
                self._poll_keys()
            self.events += self.table.step()
            if self.clock.now_ns >= end_ns:
                return
            poll_ns = self._polled_ns + ms(10) if self._has_window else None
            rigs = (rig.next_deadline() for rig in self.rigs)
            due_ns = soonest(end_ns, self.table.next_deadline(), poll_ns, *rigs)
            self.clock.now_ns = max(due_ns, self.clock.now_ns + 1)

    def advance_to(self, game_ms):
        self.advance(self.view.clock.host_ns(game_ms) - self.clock.now_ns)

    def press(self, seat, button="claim", *, at=0, hold=ms(60), bounce=None, pad=1):
        """Arrange a press `at` so long from now. Seat None is the host."""
        if seat and seat > 4:
            seat, pad = seat - 4, 2
        line, rig = layout.input_number(seat, button), self.rigs[pad - 1]
        rig.move(line, True, self.clock.now_ns + at, bounce)
        rig.move(line, False, self.clock.now_ns + at + hold, bounce)

    def tap(self, seat, *buttons, hold=ms(60)):
        """Press and let go, on the pad if there is one, and else on the keys."""
        if self.rigs:
            for button in buttons:
                self.press(seat, button, at=ms(1), hold=hold)
            self.advance(hold + ms(40))
        else:
            keys = self.table.snapshot().keys
            self.type(*(keys[seat, button, None] for button in buttons), hold=hold)

    def hold(self, seat, *buttons):
        self.tap(seat, *buttons, hold=ms(700))

    def type(self, *keys, hold=ms(60)):
        self._has_window = True
        self.advance(ms(10))
        for down, wait_ns in (True, hold), (False, ms(40)):
            self.clock.now_ns += ms(1)
            self._poll_keys(tuple((key, down) for key in keys))
            self.advance(wait_ns)

    def touch(self, seat, button, target=None):
        """As the window reports a finger on that control's spot."""
        self.type(touch_line(Control(seat, Button(button), target)))

    def poll(self, **news):
        """What the window found of the gamepads."""
        self._has_window = True
        self.advance(ms(10))
        self.clock.now_ns += ms(1)
        self._poll_keys(**news)
        self.advance(ms(30))

    def choose(self, *titles):
        """Walk down the menus."""
        for title in titles:
            for _ in range([row.title for row in self.view.rows].index(title) - self.view.cursor):
                self.tap(1, "brown")
            self.tap(None, "a")

    def pick(self, seat, label):
        """From a seat's own menu, by its claim button alone."""
        self.tap(seat, "claim", hold=ms(2100))
        for _ in range(self.view.menus[seat].labels.index(label)):
            self.tap(seat, "claim")
        self.hold(seat, "claim")

    def start(self):
        """Host A, and the count. The game time is then about 0.1 s."""
        self.tap(None, "a")
        self.advance(seconds(3))
        return self

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def verdict(self):
        return self.told(Judged)[-1]

    @property
    def order(self):
        return [place.seat for place in self.verdict.order]

    @property
    def refusals(self):
        return [event.reason for event in self.told(Refused)]

    @property
    def view(self):
        return self.table.scene.view()

    @property
    def game_ms(self):
        return self.view.clock.read_ms(self.clock.now_ns)

    def timers(self, seat, colour=None):
        timers = self.view.state.timers
        return [t for t in timers if t.seat == seat and colour in (None, t.colour)]

    def lit(self):
        """The (seat, button) of each lamp that is lit on the first pad."""
        lamps = (divmod(n, 5) for n, colour in enumerate(self.rigs[0].board.lamps) if colour)
        return {(seat + 1, layout.SEAT_BUTTONS[k]) for seat, k in lamps}

    def screen_text(self):
        return words_on(self.table.snapshot(), self.clock())

    def json_events(self):
        return [json.loads(msgspec.json.encode(event)) for event in self.events]

    def close(self):
        if not self._is_closed:
            self._is_closed = True
            self.events += self.table.close()

    def record(self, number=1):
        """Closes the table, and reads a record's lines."""
        self.close()
        text = (self.home / "records" / f"{number:06}.jsonl").read_text()
        return [json.loads(line) for line in text.splitlines()]

    def _poll_keys(self, keys=(), **news):
        if self.clock.now_ns > self._polled_ns:
            self.polled.take(KeyPoll(self._polled_ns, self.clock.now_ns, keys, **news))
            self._polled_ns = self.clock.now_ns
