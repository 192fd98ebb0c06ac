"""Chooses the ALSA device to play on. By default, a Pi with no desktop uses its headphone jack."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

CARDS = Path("/proc/asound")
SCREENS = Path("/sys/class/drm")

_CHOSEN = os.environ.get("AUDIODEV")  # Read once, as trying a device sets it.
_HDMI_PORTS = {"vc4hdmi": 1, "vc4hdmi0": 1, "vc4hdmi1": 2}


class Output(NamedTuple):
    """An ALSA device that sound could be played on."""

    device: str
    name: str
    """Its name, as `dibs doctor` shows it."""
    screen: bytes = b""
    """What a television says of itself, which changes as it is switched on."""


def outputs() -> list[Output]:
    """The devices to try, best first: AUDIODEV if set, or else USB, HDMI and the default."""
    if _CHOSEN:
        return [Output(_CHOSEN, f"{_CHOSEN}, as AUDIODEV says")]
    cards = {_read(card / "id").decode().strip(): card for card in sorted(CARDS.glob("card[0-9]*"))}
    first = f"card {next(iter(cards))}" if cards else "the default device"
    default = Output("default", "the headphone jack" if first == "card Headphones" else first)
    if not cards.keys() & _HDMI_PORTS:
        return [default]
    # A Pi's HDMI takes its samples only through this device's conversion, and not as `hw:`.
    usb = [
        Output(f"sysdefault:CARD={name}", f"USB card {name}")
        for name, card in cards.items()
        if (card / "usbid").exists()
    ]
    hdmi = [
        Output(f"sysdefault:CARD={name}", f"HDMI {_HDMI_PORTS[name] - 1}", _read(port / "edid"))
        for name in cards
        for port in SCREENS.glob(f"card*-HDMI-A-{_HDMI_PORTS.get(name)}")
        if _read(port / "status").startswith(b"connected")
    ]
    return [*usb, *hdmi, default]


def _read(path: Path) -> bytes:
    with suppress(OSError):
        return path.read_bytes()
    return b""
