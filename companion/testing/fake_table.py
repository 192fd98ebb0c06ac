"""A whole table on a fake clock, so that a test reads like play: press, advance, assert."""

import json
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Literal, Self

import msgspec
import pygame
from msgspec.structs import replace

from companion.inputs.presses import Argument, Button, Control, Request, Typed
from companion.inputs.tolerances import Tolerances
from companion.match.catalogue import add_game, catalogue, menu_tools
from companion.match.clock import COUNT_NS
from companion.match.game import Game
from companion.match.lobby import Entrants, open_game
from companion.match.match_scene import MatchScene
from companion.menu.front import FrontMenu
from companion.scenes.commands import HOLD_MS
from companion.scenes.events import Event, json_fields
from companion.scenes.scene import Opening
from companion.scenes.snapshot import KeyPoll, Snapshot
from companion.settings.buttons import Buttons
from companion.settings.reading import default_settings, read_settings
from companion.table.appliance import can_power_off
from companion.table.inputs import Inputs
from companion.table.phones.guests import Guests
from companion.table.phones.pages import page_for
from companion.table.store import Store
from companion.table.table import RunningTable
from companion.table.window_inputs import WindowInputs
from companion.testing import pictures
from companion.testing.fake_phones import FakePhone, FakeServer
from companion.testing.fakes import FakeClock, PluggableRig, PromptStore
from companion.testing.phone import Phone
from companion.web.messages import Ask, Audience
from companion.web.page import Page
from firmware_bridge import layout
from firmware_bridge.reports import Device
from firmware_bridge.serial_pad import SerialPad
from firmware_bridge.stamps import Clock, ms, soonest
from firmware_bridge.virtual import Quirks

_POLL_NS = ms(10)
_KEYPAD = "keypad "


class FakeTable:
    """The real table, with virtual pads, a keyboard and a screen that can be read.

    For example: `with FakeTable(GAME, tmp_path) as table: table.start(); table.tap(2)`.
    Times are in nanoseconds, so write them as `ms(40)`.
    """

    def __init__(
        self,
        game: Game | None,
        home: Path,
        players: Sequence[str] = ("Ana", "Ben"),
        *,
        bots: Sequence[str] = (),
        settings: str | None = None,
        seed: int = 1,
        pads: Sequence[Quirks] | None = None,
        opening: Opening | None = None,
        devices: Sequence[Device] = (),
        clock: FakeClock | None = None,
        store: Callable[[Path, Path, Clock], Store] = PromptStore,
    ) -> None:
        """Opens the game's lobby. `settings` is the text of a `table.toml`, which goes in `home`.

        The arguments after `seed` are for Dibs's own tests, and are no promise.
        """
        self.clock = clock = clock or FakeClock()
        self.home = home
        self.events: list[Event] = []
        self.games = tuple(g for g in catalogue().games if not game or g.name != game.name)
        sections = dict(catalogue().sections)
        if game:
            add_game(game)
            self.games += (game,)
            sections |= {game.section: game.settings} if game.section and game.settings else {}
        if pads is None:
            pads = [Quirks()] * (2 if len(players) > layout.SEATS_PER_PAD else 1)
        self.rigs = [PluggableRig(quirks, clock, seed + n) for n, quirks in enumerate(pads)]
        self._window = WindowInputs(_POLL_NS, clock())
        self._has_window = not pads and not devices
        self._polled_ns = clock()
        self._is_closed = False
        self._phones: dict[Audience, Phone] = {}
        path = home / "table.toml"
        if settings is not None:
            path.write_text(settings, encoding="utf-8")
        values = read_settings(path, sections) if path.exists() else default_settings(sections)
        serial = [
            SerialPad(f"port{place}", rig.open, partial(_pad_name, place), clock)
            for place, rig in enumerate(self.rigs, start=1)
        ]
        ports, bindings = [pad.path for pad in serial], values[Buttons].bindings()
        inputs = Inputs(
            [*serial, *devices], ports, values[Tolerances], bindings, clock(), self._window
        )
        menu = partial(
            FrontMenu, games=self.games, tools=menu_tools(), can_power_off=can_power_off()
        )
        entrants = Entrants(dict(enumerate(players, start=1)) or None, tuple(bots))
        self.table = RunningTable(
            inputs,
            store(path, home / "records", clock),
            values,
            clock,
            opening=opening or (partial(open_game, game, entrants) if game else menu),
            menu=menu,
            seed=seed,
            survives_failures=False,
            auto_language="en",
        )
        self.advance(ms(400))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def advance(self, span_ns: int) -> None:
        """Lets so much time pass."""
        end_ns = self.clock.now_ns + span_ns
        self.table.stir()  # The test may have changed anything, and will look at everything.
        while True:
            if self._has_window:
                self._poll()
            if self.clock.now_ns >= end_ns:
                self.table.stir()
            self.events += self.table.step()
            if self.clock.now_ns >= end_ns:
                return
            poll_ns = self._polled_ns + _POLL_NS if self._has_window else None
            rigs = (rig.next_deadline() for rig in self.rigs)
            due_ns = soonest(end_ns, self.table.next_deadline(), poll_ns, *rigs) or end_ns
            self.clock.now_ns = max(due_ns, self.clock.now_ns + 1)

    def start(self) -> Self:
        """Starts the game: taps host A, and waits the three seconds of any count."""
        self.tap(None, "a")
        self.advance(COUNT_NS)
        return self

    def press(
        self,
        seat: int | None,
        button: str = "claim",
        *,
        at: int = 0,
        hold: int = ms(60),
        bounce: int | None = None,
        pad: int = 1,
    ) -> None:
        """Arranges a press for `at` from now, which `advance` then reaches. None is the host."""
        if seat and seat > layout.SEATS_PER_PAD:
            seat, pad = seat - layout.SEATS_PER_PAD, 2
        line, rig = layout.input_number(seat, button), self.rigs[pad - 1]
        rig.move(line, True, self.clock.now_ns + at, bounce)
        rig.move(line, False, self.clock.now_ns + at + hold, bounce)

    def tap(self, seat: int | None, *buttons: str, hold: int = ms(60)) -> None:
        """Presses these buttons together, and lets go. With none named, it is claim."""
        buttons = buttons or ("claim",)
        if not self.rigs:
            keys = self.table.inputs.keys_to_show()
            self.type(*(keys[str(Control(seat, Button(each)))] for each in buttons), hold=hold)
            return
        for button in buttons:
            self.press(seat, button, at=ms(1), hold=hold)
        self.advance(hold + ms(40))

    def hold(self, seat: int | None, *buttons: str) -> None:
        """As `tap`, but for long enough to be a hold."""
        self.tap(seat, *buttons, hold=ms(HOLD_MS + 100))

    def type(self, *keys: str, hold: int = ms(60)) -> None:
        """Presses these keys of the keyboard together, and lets go."""
        scene = self.table.scene
        takes_text = scene.takes_text or scene.is_searched or scene.is_naming
        texts = (" " if key == "space" else key.removeprefix(_KEYPAD) for key in keys)
        letters = zip(texts, keys, strict=True) if takes_text else ()
        typed = tuple(Typed(letter, key) for letter, key in letters if len(letter) == 1)
        self.report(hold, keys=tuple((key, True) for key in keys), submitted=typed)
        self.report(ms(40), 0, keys=tuple((key, False) for key in keys))

    def touch(self, command: str, seat: int = 0, argument: Argument = None) -> None:
        """Gives a command by its id, as a touch on the screen does."""
        self.report(ms(100), submitted=(Request(command, seat, argument),))

    def report(self, then_ns: int = ms(30), first_ns: int = _POLL_NS, **news: Any) -> None:
        """Sends what a window has found, as the fields of a `KeyPoll`, between two waits."""
        self._has_window = True
        self.advance(first_ns)
        self.clock.now_ns += ms(1)
        self._poll(**news)
        self.advance(then_ns)

    @property
    def state(self) -> Any:
        """The state of the game that is being played."""
        assert isinstance(self.table.scene, MatchScene), "no game is being played: call start()"
        return self.table.scene.match.state

    @cached_property
    def server(self) -> FakeServer:
        return FakeServer(self.table, self.clock)

    def phone(self, seat: int | Literal["host"]) -> Phone:
        """The phone of that seat, or the host's. It joins when it is first asked for."""
        if seat not in self._phones:
            link = FakePhone(self.server, 0 if seat == "host" else seat, "")
            if seat != "host" and not self.table.seating.is_on_a_phone(seat):
                self.server.ask(link.key, Ask("switch_claims"))
            self._phones[seat] = Phone(link, self.server, seat, self.advance)
            self.advance(ms(300))
        return self._phones[seat]

    def pages(self) -> dict[Audience, Page]:
        """What each player's phone, the host's and the watch page show, or would."""
        table, guests, players = self.table, Guests(), self.table.scene.players
        for seat, name in players.items():
            guests.seat(seat, name)
        public = table.public_view()
        audiences: list[Audience] = [*players, "host", "watch"]
        return {each: page_for(each, table, guests, public) for each in audiences}

    def headlines(self) -> dict[str, str]:
        """The headline of the "window", the "host", the "overlay", and each player by name."""
        window, players = self.table.scene.view("table").headline, self.table.scene.players
        said = {"window": str(window and window.sentence)}
        for audience, page in self.pages().items():
            name = players[audience] if isinstance(audience, int) else audience
            said["overlay" if audience == "watch" else name] = str(page.headline.sentence)
        return said

    def screen_text(self, layout: pictures.Layout = "standing") -> str:
        """The words on the screen, with " | " between them."""
        return pictures.words_on(self._snapshot(layout), self.clock(), layout == "portrait")

    def save_picture(
        self,
        path: Path | str,
        size: tuple[int, int] = (1280, 720),
        layout: pictures.Layout = "standing",
    ) -> None:
        """Saves the screen as a PNG."""
        size = (min(size), max(size)) if layout == "portrait" else size
        pygame.image.save(pictures.picture(self._snapshot(layout), self.clock(), size), path)

    def json_events(self) -> list[dict[str, Any]]:
        """Every event so far, as `--json` writes it."""
        return [json.loads(msgspec.json.encode(json_fields(event))) for event in self.events]

    def lit(self) -> set[tuple[int, str]]:
        """The seat and the button of each lamp that is lit."""
        lamps = (lamp for rig in self.rigs for lamp in rig.board.lamps)
        places = (divmod(n, len(layout.SEAT_BUTTONS)) for n, colour in enumerate(lamps) if colour)
        return {(seat + 1, layout.SEAT_BUTTONS[button]) for seat, button in places}

    def close(self) -> None:
        """Ends the run, with every record on the disk."""
        if not self._is_closed:
            self._is_closed = True
            self.events += self.table.close()

    def _snapshot(self, layout: pictures.Layout) -> Snapshot:
        if layout == "watch":
            return self.table.watchers_snapshot(self.table.public_view())
        snapshot = self.table.snapshot()
        flat = replace(snapshot.screen, arrangement="flat")
        return replace(snapshot, screen=flat) if layout == "flat" else snapshot

    def _poll(self, **news: Any) -> None:
        if self.clock.now_ns > self._polled_ns:
            self._window.take(KeyPoll(self._polled_ns, self.clock.now_ns, **news))
            self._polled_ns = self.clock.now_ns


def _pad_name(place: int, board: str) -> str:
    return layout.pad_name(place)
