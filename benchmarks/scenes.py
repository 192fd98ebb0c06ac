"""Tables to measure: a game with all twelve timers out, and a table on keys in virtual time."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, wait
from pathlib import Path

from companion.cli.options import open_menu
from companion.games.catalogue import SECTIONS
from companion.games.house_flippers import actions as do
from companion.games.house_flippers.controls import Match
from companion.games.house_flippers.play import Play, new_recorder
from companion.games.house_flippers.timers import Colour
from companion.inputs.tolerances import Tolerances
from companion.match.scene import Opening, Result, Stage
from companion.match.snapshot import KeyPoll
from companion.settings.buttons import Buttons
from companion.settings.reading import default_settings
from companion.settings.sections import Settings
from companion.table.inputs import Inputs
from companion.table.store import Store
from companion.table.table import Table
from companion.table.window_inputs import WindowInputs
from firmware_bridge.stamps import Clock, ms, seconds

PLAYERS = {1: "Ana", 2: "Ben", 3: "Cy", 4: "Di"}
COLOURS_HELD = [
    (seat, colour)
    for seat in PLAYERS
    for colour in (Colour.GRAY, Colour.BROWN, Colour.RED if seat % 2 else Colour.YELLOW)
]
TIMER_SECONDS = 0.5
FLAT = default_settings(SECTIONS).changed({("screen", "arrangement"): "flat"})
BUSY = FLAT.changed(
    {
        ("judging", "window_ms"): 15,
        ("house_flippers", "timer_variation"): 0,
        ("house_flippers", "timer_seconds"): dict.fromkeys(map(str, Colour), TIMER_SECONDS),
    }
)
"""Short contests and timers, so that there are many to time."""


def busy_street(stage: Stage, scene: type[Match] = Match) -> Match:
    play = Play(stage, new_recorder(stage, PLAYERS))
    for seat, colour in COLOURS_HELD:
        if colour is not Colour.GRAY:
            play.act(do.Correct(0, seat, colour, "add_timer", play.draw(seat, colour)))
    return scene(stage, play.recorder, stage.now_ns)


class PromptStore(Store):
    """What it does in the background is done before a fake clock moves on."""

    def __init__(self, settings_path: Path, records_folder: Path, clock: Clock) -> None:
        # By a fake clock, which leaps, any real disk would now and then seem slow.
        super().__init__(settings_path, records_folder, lambda: 0)

    def in_background(self, work: Callable[[], Result]) -> Future[Result]:
        future = super().in_background(work)
        wait([future])
        return future


class KeyTable:
    def __init__(
        self, home: Path, opening: Opening, settings: Settings = FLAT, seed: int = 1
    ) -> None:
        self.now_ns = seconds(1)
        self._polled = WindowInputs(ms(10), self.now_ns)
        bindings = settings[Buttons].bindings()
        self.table = Table(
            Inputs([self._polled], (), settings[Tolerances], bindings, self.now_ns),
            PromptStore(home / "table.toml", home / "records", lambda: self.now_ns),
            settings,
            lambda: self.now_ns,
            opening=opening,
            menu=open_menu,
            seed=seed,
        )

    def step(self, span_ns: int, keys: Iterable[tuple[str, bool]] = ()) -> None:
        """These keys go down or up at its end, between two of a window's looks."""
        self.now_ns += span_ns
        self._polled.take(KeyPoll(self.now_ns - ms(2), self.now_ns, tuple(keys)))
        self.table.step()
