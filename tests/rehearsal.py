"""The fake table, with the shorthands that the tests of Dibs's own games share."""

import copy
import json
from functools import partial

import pygame

from companion.booth.booth import Booth
from companion.inputs.presses import TOUCH, Button, Control, Press, Request, Typed
from companion.match.catalogue import catalogue, game_named
from companion.match.events import Judged
from companion.match.lobby import Entrants, open_game
from companion.match.views import MatchView
from companion.panels.inputs import ListPanel
from companion.panels.players import ScoresPanel, StandingsPanel
from companion.panels.views import each_panel
from companion.scenes.commands import HOLD_MS, moment
from companion.scenes.events import Refused
from companion.scenes.repeats import REPEAT_NS
from companion.screen.painting import draw_frame
from companion.settings.buttons import KEYS
from companion.testing import FakeTable
from companion.testing.pictures import open_offscreen
from firmware_bridge.stamps import ms
from firmware_bridge.virtual import Quirks

NAMES = "Ana", "Ben", "Cy", "Di"
EXACT = "[house_flippers]\ntimer_variation = 0\n"
_STRIDE_NS, _SETTLING_NS = ms(50), ms(120)
_HEARTBEATS_WAIT_NS, _WATCHED_NS = ms(30), ms(6)
GAMES, SECTIONS = catalogue().games, catalogue().sections


def judge(preset="open", players=None):
    return {"opening": partial(open_game, game_named("judge"), Entrants(players, variant=preset))}


def game(name, names=NAMES, bots=()):
    """Its lobby, as `dibs play` opens it."""
    entrants = Entrants(dict(enumerate(names, start=1)) or None, tuple(bots))
    return {"opening": partial(open_game, game_named(name), entrants)}


class Rehearsal(FakeTable):
    """`names` None opens the menu, and () the open lobby of House Flippers."""

    def __init__(self, home, names=NAMES, *, toml=EXACT, pads=(Quirks(),), opening=None, **how):
        if opening is None and names is not None:
            opening = game("house-flippers", names)["opening"]
        self._busy_until_ns, self.may_stride = 0, False
        super().__init__(None, home, settings=toml, pads=pads, opening=opening, **how)
        self.may_stride = True

    def press(self, *arguments, at=0, hold=ms(60), **how):
        self._busy_until_ns = max(self._busy_until_ns, self.clock() + at + hold + _SETTLING_NS)
        super().press(*arguments, at=at, hold=hold, **how)

    def tap(self, seat, *buttons, **how):
        self.look_up(seat, *buttons or ["claim"])
        super().tap(seat, *buttons, **how)

    def type(self, *keys, **how):
        for control in filter(None, (self.table.seating.bindings.get((KEYS, k)) for k in keys)):
            self.look_up(control.seat, control.button)
        super().type(*keys, **how)

    def double_tap(self, seat, button):
        """A finger that comes down twice, 100 ms apart."""
        self.look_up(seat, button)
        if not self.rigs:
            for _ in range(2):
                super().type(
                    self.table.inputs.keys_to_show()[str(Control(seat, Button(button)))],
                    hold=ms(50),
                )
            return
        for at in ms(1), ms(101):
            self.press(seat, button, at=at, hold=ms(50))
        self.advance(ms(200))

    def look_up(self, seat, *buttons):
        """Waits, if a press now would be taken for a repeat. `double_tap` does not."""
        for button in buttons:
            press = Press(Control(seat, Button(button)), TOUCH, moment(0), self.clock())
            if copy.deepcopy(self.table.repeats).has_press(press):
                self.advance(REPEAT_NS)

    def advance(self, span_ns):
        """While every button is at rest, it looks at the devices less often, to save time."""
        end_ns = self.clock() + span_ns
        self._let_heartbeats_wait(_HEARTBEATS_WAIT_NS if self.may_stride else 0)
        cables = (max(rig.to_host.cut_until_ns, rig.to_host.held_until_ns) for rig in self.rigs)
        calm_ns = max(self._busy_until_ns, *(each + _SETTLING_NS for each in cables), self.clock())
        if calm_ns + _STRIDE_NS < end_ns - _SETTLING_NS:
            super().advance(calm_ns - self.clock())
            while self.clock() + _STRIDE_NS < end_ns - _SETTLING_NS and self._is_steady():
                self.clock.now_ns += _STRIDE_NS
                super().advance(0)
        if self.clock() < end_ns - _WATCHED_NS:
            super().advance(end_ns - _WATCHED_NS - self.clock())
        self._let_heartbeats_wait(0)  # So that all is up to date when the test looks.
        super().advance(end_ns - self.clock())

    def _let_heartbeats_wait(self, wait_ns):
        for rig in self.rigs:
            rig.heartbeats_wait_ns = wait_ns

    def _is_steady(self):
        """Greeting a pad, and noticing that one is gone, take many quick looks."""
        seen, table = self.table.seating.devices, self.table
        are_there = len(seen) >= len(self.rigs) and all(rig.is_plugged_in for rig in self.rigs)
        return self.may_stride and are_there and not (table.cut_off or table.inputs.notices())

    def advance_to(self, game_ms):
        self.advance(self.match.clock.host_ns(game_ms) - self.clock.now_ns)

    def choose(self, *titles):
        """Walks down the menus. What the first menu does not list, it searches for."""
        for title in titles:
            if title not in self.titles and "Not now" in self.titles:
                self.tap(None, "b")
            if title == "Resume" and title not in self.titles:
                self.tap(1, "red")
                continue
            if title not in self.titles:
                self.report(submitted=(Typed(title),))
            for _ in range((self.titles.index(title) - self.rows.cursor) % len(self.titles)):
                self.tap(1, "brown")
            if self.table.scene.takes_letters:
                self.type("return")
            else:
                self.tap(None, "a")

    def pick(self, seat, label):
        """From a seat's own menu or its dial, by its claim button alone."""
        if dial := self.table.scene.dial_for(seat):
            place = [str(each.label) for each in dial.commands].index(label)
            self.tap(seat, "claim", hold=ms(HOLD_MS + dial.step_ms * (place + 0.5)))
            return
        self.tap(seat, "claim", hold=ms(2100))
        for _ in range(self.menu_of(seat).index(label)):
            self.tap(seat, "claim")
        self.hold(seat, "claim")

    def spots(self):
        """What can be touched on the screen as it is now drawn."""
        open_offscreen()
        return draw_frame(pygame.Surface((400, 240)), self.table.snapshot(), self.clock()).spots

    def touch_spot(self, *request):
        """Touches the middle of a command's place on the screen, whatever lies on top there."""
        spots = self.spots()
        at = [spot.area.center for spot in spots if spot.request == Request(*request)][-1]
        on_top = next(spot for spot in reversed(spots) if spot.area.collidepoint(at))
        self.report(ms(100), submitted=(on_top.request,))

    def menu_of(self, seat):
        return tuple(map(str, self.table.scene.menus()[seat].labels))

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def titles(self):
        return [str(row.title) for row in self.panel(ListPanel, "host").rows]

    @property
    def rows(self):
        return self.panel(ListPanel)

    @property
    def headline(self):
        return str(self.table.public_view().headline.sentence)

    @property
    def controls(self):
        scene = self.table.scene
        return (scene.match if isinstance(scene, Booth) else scene).controls

    @property
    def players(self):
        return self.table.scene.players

    @property
    def page(self):
        """Which of a shelf game's pages is up."""
        return self.controls._page

    @property
    def round(self):
        """How the judge's round stands."""
        return self.controls.round_now()

    def panel(self, kind, viewer="table"):
        """The first of that kind on a viewer's screen, or None."""
        panels = each_panel(self.table.scene.view(viewer).panels)
        return next((each for each in panels if isinstance(each, kind)), None)

    @property
    def notices(self):
        return tuple(map(str, self.table.notices()))

    @property
    def verdict(self):
        return self.told(Judged)[-1]

    @property
    def order(self):
        return [place.seat for place in self.verdict.order]

    @property
    def refusals(self):
        return [str(event.reason) for event in self.told(Refused)]

    @property
    def view(self):
        """In a match, that of the game itself."""
        view = self.table.scene.view("table")
        return view.board if isinstance(view, MatchView) else view

    @property
    def match(self):
        """The view of the match that is on, also in the booth or in a replay."""
        view = self.table.scene.view("table")
        return view if isinstance(view, MatchView) else view.match

    @property
    def signal_ns(self):
        """When a duel's signal is or was given. No view may tell of it beforehand."""
        opening = self.controls.keeper.opening
        return opening and opening.since.host.middle

    @property
    def game_ms(self):
        return self.match.clock.read_ms(self.clock.now_ns)

    def timers(self, seat, colour=None):
        return [t for t in self.state.timers if t.seat == seat and colour in (None, t.colour)]

    def record(self, number=1):
        """Closes the table, and reads a record's lines."""
        self.close()
        text = (self.home / "records" / f"{number:06}.jsonl").read_text()
        return [json.loads(line) for line in text.splitlines()]


def everything_for(table, viewer):
    """All that the window, or else one phone, is told."""
    scene = table.table.scene
    if viewer == "table":
        return table.table.snapshot(), table.table.watchers_snapshot(table.table.public_view())
    return scene.view(viewer), list(scene.phone_commands(0 if viewer == "host" else viewer))


def scores_shown(table):
    panel = table.panel(ScoresPanel | StandingsPanel)
    return [(each.name, str(each.score)) for each in panel.lines]
