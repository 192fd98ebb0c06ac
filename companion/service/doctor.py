"""The checks of `dibs doctor`. Having no pad, or no Pi, is no failure."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from companion.judging.margins import duration_text
from companion.records.disk import sync_folder
from companion.settings.home import records_folder
from companion.settings.sections import Inputs, Sound
from companion.table.devices import open_gpio
from companion.table.loop import Setup
from companion.text.messages import english
from companion.voice.programs import how_to_get_one, speech_program
from firmware_bridge import protocol
from firmware_bridge.clock import host_clock
from firmware_bridge.discovery import pico_ports
from firmware_bridge.gpio_backend import GpioError, find_backend
from firmware_bridge.machine import is_pi
from firmware_bridge.ports import PortError
from firmware_bridge.stamps import ms, seconds
from firmware_bridge.survey import survey

_MOST_ROUND_TRIP_NS = ms(20)
_MOST_SYNC_NS = ms(250)  # What a record promises.
_LEAST_FREE_BYTES = 20 << 20
_PROBE_SECONDS = 90  # As long as a window may take to open.


class Check(NamedTuple):
    """The result of one check. If it failed, `detail` says how to mend it."""

    name: str
    ok: bool
    detail: str


def examine(setup: Setup) -> Iterator[Check]:
    """Check the settings, the screen, permissions, pads, GPIO and storage, in turn."""
    if setup.warnings:
        yield Check("settings", False, " ".join(setup.warnings))
    else:
        path = setup.settings_path
        yield Check("settings", True, str(path) if path.exists() else f"{path} (none yet)")
    if not setup.headless:
        yield from _screen(setup)
    yield _voice(setup)
    ports = setup.ports or sorted(pico_ports())
    wants_gpio = setup.gpio or setup.settings[Inputs].gpio
    yield _permissions(ports, wants_gpio)
    if not ports:
        yield Check("pads", True, "None found. The keyboard and gamepads need none")
    for port in ports:
        yield from _pad(port, setup.settings[Inputs].baud)
    yield _gpio(setup, wants_gpio)
    yield _storage(records_folder())


def _screen(setup: Setup) -> list[Check]:
    command = sys.executable, "-P", "-m", "companion.screen.window.probe"
    try:
        output = subprocess.run(command, capture_output=True, timeout=_PROBE_SECONDS, check=True)
        found = json.loads(output.stdout.splitlines()[-1])
    except (subprocess.SubprocessError, ValueError, IndexError):
        detail = "pygame fails to start. Reinstall pygame-ce, and remove pygame."
        return [Check("display", False, detail)]
    if setup.settings[Sound].volume == 0:
        found["audio"] = True, "The volume is 0"
    return [Check(name, *result) for name, result in found.items()]


def _voice(setup: Setup) -> Check:
    """Check for a speech program. This can only fail if the voice is on."""
    program = speech_program()
    detail = program or english(how_to_get_one())
    if setup.settings[Sound].voice == "off":
        return Check("voice", True, f"{detail} (not in use)")
    return Check("voice", program is not None, detail)


def _permissions(ports: Sequence[str], wants_gpio: bool) -> Check:
    devices = [*map(Path, ports), *(Path("/dev").glob("gpiochip*") if wants_gpio else ())]
    if is_pi():  # On its console, no desktop hands these over.
        devices += [*Path("/dev/dri").glob("card*"), *Path("/dev/input").glob("event*")]
    there = filter(os.path.exists, devices)  # A Path's own may raise, for a COM port in use.
    closed = [path for path in there if not os.access(path, os.R_OK | os.W_OK)]
    if not closed:
        return Check("permissions", True, "Every device that Dibs needs is open to this user")
    remedy = "Check that this user may open them."
    if sys.platform == "linux":
        groups = ",".join(sorted({_group_of(path) for path in closed}))
        remedy = f"Run: sudo usermod -aG {groups} $USER, and log in again."
    return Check("permissions", False, f"Cannot open {', '.join(map(str, closed))}. {remedy}")


def _group_of(path: Path) -> str:
    try:
        return path.group()
    except KeyError:
        return "dialout"


def _pad(port: str, baud: int) -> list[Check]:
    try:
        found = survey(port, baud, seconds(4))
    except PortError as error:
        remedy = " Run dibs flash." if "Dibs firmware on it?" in str(error) else ""
        return [Check(f"pad {port}", False, f"{error}{remedy}")]
    info, held = found.info, ", ".join(map(str, sorted(found.held)))
    about = (
        f"Board {info.board}, protocol {protocol.VERSION}, {info.inputs} inputs, {info.lamps} "
        f"lamps, a tick of {duration_text(seconds(1) // info.hz)}"
    )
    if not info.takes_changes:
        about += ". Its firmware is an older, slower one: on a Pico, run dibs flash"
    stuck = f". Input {held} is down: check that switch and its wire." if held else ""
    trip, blur = map(duration_text, (found.round_trip_ns, found.sync_error_ns))
    link = f"Round trip {trip}, sync error {blur}"
    if found.bad_lines:
        link += f", {found.bad_lines} gaps in its reports"
    is_sound = not found.bad_lines and found.round_trip_ns <= _MOST_ROUND_TRIP_NS
    remedy = "" if is_sound else ". Try a shorter cable, and no hub."
    return [
        Check(f"pad {port}", not held, about + stuck),
        Check(f"link {port}", is_sound, link + remedy),
    ]


def _gpio(setup: Setup, is_wanted: bool) -> Check:
    """Check the Pi's header. This can only fail if the header is in use."""
    if not is_wanted and not is_pi():
        return Check("gpio", True, "Not in use, and this is no Raspberry Pi")
    try:
        backend = find_backend()
        if is_wanted:
            open_gpio(setup.settings, host_clock).close()
    except GpioError as error:
        return Check("gpio", not is_wanted, str(error))
    if cause := backend.why_unstamped:
        detail = f"No kernel stamps, so the header works coarsely or not at all: {cause}"
    else:
        detail = f"lgpio on gpiochip{backend.factory.chip}, with kernel stamps"
    if not is_wanted:
        detail += " (not in use)"
    return Check("gpio", not (cause and is_wanted), detail)


def _storage(folder: Path) -> Check:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        began_ns = host_clock()
        with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
            file.write(b"\n" * 4096)
            os.fsync(file.fileno())
            sync_folder(folder)
        took_ns, free = host_clock() - began_ns, shutil.disk_usage(folder).free
    except OSError as error:
        remedy = "Mend that, or set DIBS_HOME to a folder that you can write to."
        return Check("storage", False, f"Cannot write to {folder}: {error.strerror}. {remedy}")
    detail = f"{folder}: {free >> 20:,} MB free, and a sync took {duration_text(took_ns)}"
    if free < _LEAST_FREE_BYTES:
        return Check("storage", False, f"{detail}. Free some space.")
    if took_ns > _MOST_SYNC_NS:
        return Check(
            "storage", False, f"{detail}. A power cut could lose that much: try a faster card."
        )
    return Check("storage", True, detail)
