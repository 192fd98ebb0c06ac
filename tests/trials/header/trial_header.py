"""`dibs --gpio` on real lgpio and a real kernel's GPIO device. It runs in run.sh's emulated PC."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from firmware_bridge import layout
from firmware_bridge.stamps import us
from tests.whole import running
from tests.whole.running import DIBS, Running

HEADER_CHIP = 15
NOBODY = 65534
SIMULATOR = Path("/sys/kernel/config/gpio-sim/pi")


@pytest.fixture(autouse=True)
def more_patience(monkeypatch):
    monkeypatch.setattr(running, "PATIENCE_SECONDS", 600)


@pytest.fixture(scope="module", autouse=True)
def header():
    """Each pin's file of the simulator. The header's chip comes after fifteen others."""
    for number in range(HEADER_CHIP + 1):
        bank = SIMULATOR / f"bank{number}"
        bank.mkdir(parents=True)
        (bank / "num_lines").write_text("54")
        (bank / "label").write_text("pinctrl-rp1" if number == HEADER_CHIP else f"other-{number}")
    (SIMULATOR / "live").write_text("1")
    chip = (bank / "chip_name").read_text().strip()
    assert int(chip.removeprefix("gpiochip")) not in (0, 4), "gpiozero would find that by itself"
    (folder,) = Path("/sys/devices/platform").glob(f"gpio-sim.*/{chip}")
    pulls = {n: os.open(folder / f"sim_gpio{n}/pull", os.O_WRONLY) for n in layout.HEADER_GPIO}
    return chip, pulls


def move(header, seat, down):
    """Returns the times between which it moved."""
    pull = header[1][layout.HEADER_GPIO[layout.input_number(seat, "claim")]]
    before_ns = time.monotonic_ns()
    os.pwrite(pull, b"pull-down" if down else b"pull-up", 0)
    return before_ns, time.monotonic_ns()


def doctor(**options):
    command = *DIBS, "doctor", "--gpio", "--headless", "--json"
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.stderr == ""
    return next(each for each in json.loads(result.stdout)["checks"] if each["name"] == "gpio")


def test_the_judge_orders_races_by_the_kernels_stamps(header, closed_after, home):
    dibs, chance = closed_after(Running("judge", "--gpio", "--headless")), Random(1)
    dibs.expect("ready")
    truths, decided = [], 0
    for _ in range(40):
        first, second = chance.sample(range(1, 5), 2)
        truths.append((first, move(header, first, True)))
        time.sleep(chance.choice([0, 0.001, 0.02]))
        truths.append((second, move(header, second, True)))
        verdict = dibs.expect("verdict")
        assert {each["seat"] for each in verdict["order"]} == {first, second}
        assert first in (verdict["dead_heat"] or [verdict["winner"]])
        decided += not verdict["dead_heat"]
        for seat in first, second:
            move(header, seat, False)
        time.sleep(0.3)
    dibs.process.terminate()
    assert (dibs.exit_status(), dibs.errors) == (0, "")
    print(f"{decided} of 40 races were decided, and the rest were dead heats")
    lines = map(json.loads, (home / "records" / "000001.jsonl").read_text().splitlines())
    claims = sorted(
        (line for line in lines if line.get("do") == "claim"), key=lambda c: c["host_ns"][1]
    )
    stamped = [
        before_ns - us(1) <= claim["host_ns"][1] <= after_ns + us(200)
        for (_, (before_ns, after_ns)), claim in zip(truths, claims, strict=True)
    ]
    assert (decided >= 26, all(stamped)) == (True, True)


def test_the_doctor_works_for_one_user_after_another_and_from_a_home_it_cannot_enter(header):
    found = {"name": "gpio", "ok": True, "detail": f"lgpio on {header[0]}, with kernel stamps"}
    assert doctor() == found
    for folder in *Path(sys.executable).resolve().parents, Path.cwd(), *Path.cwd().parents:
        folder.chmod(folder.stat().st_mode | 0o005)
    Path("/tmp/private").mkdir(mode=0o700)
    environment = {**os.environ, "DIBS_HOME": "/tmp/nobody"}
    as_nobody = {"user": NOBODY, "group": NOBODY, "cwd": "/tmp/private", "env": environment}
    assert "Join the gpio group" in doctor(**as_nobody)["detail"]
    os.chown(f"/dev/{header[0]}", NOBODY, NOBODY)
    assert doctor(**as_nobody) == found
    assert [*Path("/tmp").rglob(".lgd-*"), *Path().glob(".lgd-*")] == []


def test_without_lgpio_the_message_names_lgpio():
    found = doctor(env={**os.environ, "PYTHONPATH": ""})
    assert (found["ok"], "Install python3-lgpio" in found["detail"]) == (False, True)
    assert "SPI" not in found["detail"]
