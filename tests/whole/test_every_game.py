"""What every game must stand: any keys and touches, in any order, on a screen that is drawn."""

from random import Random

import pygame
import pytest

from benchmarks.scenes import FLAT, KeyTable
from companion.games.catalogue import GAMES
from companion.inputs.presses import touch_line
from companion.match.lobby import Entrants
from companion.match.recorder import Recorder
from companion.menu.lists import MenuView
from companion.screen.drawing.frame import draw_frame
from firmware_bridge.stamps import ms
from tests.records.games import played
from tests.screenshots import ODD_NAMES, open_offscreen

KEYS = [
    *"qpam" * 4,
    *"1234" * 2,
    *"7890zxcvhjklwersdf-",
    "space",
    "space",
    "backspace",
    "tab",
    "up",
]
QUICK = {
    ("house_flippers", "timer_seconds"): {"gray": 0.5, "brown": 0.5, "red": 1, "yellow": 1},
    ("house_flippers_screen", "edition"): "booth",
    ("flip_six", "rounds"): 1,
}


@pytest.mark.parametrize("seed", [0, 1, 2, 4])
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_random_play_is_drawn_and_its_record_replays_to_the_live_state(
    game, seed, home, monkeypatch
):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    open_offscreen()
    chance, surface, frame, journals = Random(seed), pygame.Surface((400, 240)), None, []
    begin = Recorder.begin
    monkeypatch.setattr(
        Recorder, "begin", lambda *a, **k: journals.append(begin(*a, **k)) or journals[-1]
    )
    entrants = Entrants(dict(enumerate(ODD_NAMES[: 2 + seed % 2], start=1)), game.bots[:1])
    changes = {
        ("screen", "arrangement"): ("standing", "flat")[seed % 2],
        ("flip_six", "kid_mode"): seed % 3 == 2,
    }
    rig = KeyTable(
        home, lambda stage: game.open(stage, entrants), FLAT.changed(QUICK | changes), seed
    )
    for _ in range(350):
        if isinstance((snapshot := rig.table.snapshot()).view, MenuView):
            rig.table.go(game.open(rig.table, entrants))
            continue
        frame = draw_frame(surface, snapshot, rig.now_ns, frame)
        spots = [touch_line(control) for _, control in frame.spots]
        keys = {
            chance.choice(spots if spots and chance.random() < 0.3 else KEYS)
            for _ in range(chance.choice([1, 1, 2]))
        }
        rig.step(ms(chance.choice([20, 200, 1500])), [(key, True) for key in sorted(keys)])
        rig.step(ms(chance.choice([30, 30, 30, 700])), [(key, False) for key in sorted(keys)])
        rig.step(ms(20))
    rig.table.close()
    live = {recorder.progress.header.seed: recorder.progress for recorder in journals}
    records = [played(path) for path in (home / "records").iterdir()]
    assert [each.reading.damage for each in records] == [None] * max(1, len(records))
    for each in records:
        assert each.progress.state == live[each.progress.header.seed].state
