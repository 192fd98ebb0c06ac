"""Tables to measure: a game with all twelve timers out, and a table on keys in virtual time."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from companion.cli.starting import open_menu
from companion.games.house_flippers import actions as do
from companion.games.house_flippers.controls import HouseControls
from companion.games.house_flippers.game import GAME
from companion.games.house_flippers.rules import State
from companion.games.house_flippers.timers import Colour
from companion.inputs.tolerances import Tolerances
from companion.match.catalogue import catalogue
from companion.match.match_scene import MatchScene
from companion.match.starting import begin_match
from companion.scenes.players import Roster
from companion.scenes.scene import Opening
from companion.scenes.services import Table
from companion.scenes.snapshot import KeyPoll
from companion.settings.buttons import Buttons
from companion.settings.reading import default_settings
from companion.settings.sections import Settings
from companion.table.inputs import Inputs
from companion.table.table import RunningTable
from companion.table.window_inputs import WindowInputs
from firmware_bridge.stamps import ms, seconds

PLAYERS = {1: "Ana", 2: "Ben", 3: "Cy", 4: "Di"}
COLOURS_HELD = [
    (seat, colour)
    for seat in PLAYERS
    for colour in (Colour.GRAY, Colour.BROWN, Colour.RED if seat % 2 else Colour.YELLOW)
]
TIMER_SECONDS = 0.5
FLAT = default_settings(catalogue().sections).changed({("screen", "arrangement"): "flat"})
BUSY = FLAT.changed(
    {
        ("judging", "window_ms"): 15,
        ("house_flippers", "timer_variation"): 0,
        ("house_flippers", "timer_seconds"): dict.fromkeys(map(str, Colour), TIMER_SECONDS),
    }
)
"""Short contests and timers, so that there are many to time."""


def busy_street(table: Table, controls: type[HouseControls] = HouseControls) -> MatchScene[State]:
    scene = begin_match(table, replace(GAME, controls=controls), Roster(PLAYERS))
    match = scene.match
    for seat, colour in COLOURS_HELD:
        if colour is not Colour.GRAY:
            match.act(
                do.Correct(0, seat, colour, "add_timer", match.state.durations.run_ms(colour, 0))
            )
    return scene


class KeyTable:
    """A table on keys alone, which steps only when it is told to."""

    def __init__(
        self, home: Path, opening: Opening, settings: Settings = FLAT, seed: int = 1
    ) -> None:
        # Late, or the table whose memory is measured would load pygame with it.
        from companion.testing.fakes import PromptStore

        self.now_ns = seconds(1)
        self._polled = WindowInputs(ms(10), self.now_ns)
        bindings = settings[Buttons].bindings()
        self.table = RunningTable(
            Inputs((), (), settings[Tolerances], bindings, self.now_ns, self._polled),
            PromptStore(home / "table.toml", home / "records", lambda: self.now_ns),
            settings,
            lambda: self.now_ns,
            opening=opening,
            menu=open_menu,
            seed=seed,
            survives_failures=False,
        )

    def step(self, span_ns: int, keys: Iterable[tuple[str, bool]] = ()) -> None:
        """These keys go down or up at its end, between two of a window's looks."""
        self.now_ns += span_ns
        self._polled.take(KeyPoll(self.now_ns - ms(2), self.now_ns, tuple(keys)))
        self.table.step()

    def tap(self, key: str) -> None:
        for keys in [(key, True)], [(key, False)], []:
            self.step(ms(20), keys)
