"""The real `dibs` command, in its own process, against the whole chip."""

import json
from random import Random

import pytest

from firmware_bridge import layout
from firmware_bridge.stamps import ms, us
from tests.trials.chip.live import LivePico
from tests.whole import running
from tests.whole.running import Running


@pytest.fixture(autouse=True)
def more_patience(monkeypatch):
    monkeypatch.setattr(running, "PATIENCE_SECONDS", 600)


def test_a_new_pico_is_flashed_twice_and_the_doctor_passes_it(power_on, closed_after):
    """The second time, mpremote has to get past the running firmware."""
    live = closed_after(LivePico(power_on(None)))
    for _ in range(2):
        result = live.run("flash")
        assert (result.returncode, result.stdout[:15]) == (0, "The pad answers"), result.stderr
    result = live.run("doctor", "--headless", "--json")
    checks = {each["name"].split()[0]: each for each in json.loads(result.stdout)["checks"]}
    assert (checks["pad"]["ok"], checks["link"]["ok"]) == (True, True), checks["link"]
    assert "22 inputs, 20 lamps, a tick of 1 µs" in checks["pad"]["detail"]
    assert "dibs flash" not in result.stdout


def test_house_flippers_runs_through_a_race_to_a_lit_lamp(pico, closed_after):
    live, chance = closed_after(LivePico(pico)), Random(1)
    arguments = "play", "house-flippers", "--players", "Ana,Ben", "--headless", "--port", live.port
    dibs = closed_after(Running(*arguments, command=live.dibs))

    def press(*presses):
        with live.lock:
            for seat, button, after_ns in presses:
                at_ns = pico.now_ns + ms(20) + after_ns
                pico.press(layout.input_number(seat, button), at_ns, chance, bounce_ns=ms(3))

    dibs.expect("ready")
    press((None, "a", 0))
    dibs.expect("started")
    press((2, "claim", 0), (1, "claim", us(43)))
    verdict = dibs.expect("verdict")
    assert verdict["order"] == [{"seat": 2, "behind_us": 0}, {"seat": 1, "behind_us": 43}]
    assert (verdict["dead_heat"], verdict["unheard"]) == ([], [])
    with live.lock:
        assert pico.lamp_changes[0][1:] == (layout.input_number(2, "claim"), 0xFFFFFF)
