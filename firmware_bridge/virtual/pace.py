"""How long a board takes over its work."""

from typing import NamedTuple

from firmware_bridge.stamps import us


class Pace(NamedTuple):
    """How long each step of the firmware takes. By default, none takes any time."""

    loop_ns: int = 0
    """Whatever comes waits up to this long for the firmware's loop to look."""
    receive_ns: int = 0
    """From the host's write until a line's first byte is seen."""
    byte_ns: int = 0
    line_ns: int = 0
    """To check a line and act on it."""
    longest_read_ns: int = 0
    """Reading a line holds samples up for this long at most."""
    report_ns: int = 0
    """From a sample until the host has it."""
    reply_ns: int = 0
    lamps_ns: int = 0
    """To send the lamps their colours, and for them to show."""


# `make chip-trial` checks that these are no quicker than our firmware on the emulated chip.
PICO = Pace(
    loop_ns=us(130),
    receive_ns=us(180),
    byte_ns=us(33),
    line_ns=us(60),
    longest_read_ns=us(700),
    report_ns=us(250),
    reply_ns=us(140),
    lamps_ns=us(430),
)
