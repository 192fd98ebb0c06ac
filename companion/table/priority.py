"""Asks Python and the kernel to let the table answer at once, even when the machine is busy."""

import os
import struct
import sys
from contextlib import suppress

from companion.garbage import shorten_pauses
from firmware_bridge.clock import sharpen_waits

_SCHED_SETATTR = {"x86_64": 314, "aarch64": 274}
_NICENESS = -10
_SLICE_NS = 100_000


def raise_priority() -> None:
    """Favour this thread, and those that it starts, as far as the system allows."""
    shorten_pauses()
    # Or a thread that pickles or thinks could keep the loop waiting for 5 ms.
    sys.setswitchinterval(0.0003)
    sharpen_waits()
    if sys.platform != "linux" or (number := _SCHED_SETATTR.get(os.uname().machine)) is None:
        return
    import ctypes

    with suppress(PermissionError):  # The appliance allows it.
        os.nice(min(0, _NICENESS - os.nice(0)))
    # From Linux 6.12, a thread that asks for short slices goes first when it wakes. Older kernels
    # ignore it. The fields are size, policy, flags, nice, priority, runtime, deadline, period.
    if os.sched_getscheduler(0) == os.SCHED_OTHER:
        request = struct.pack("IIQiIQQQ", 48, os.SCHED_OTHER, 0, os.nice(0), 0, _SLICE_NS, 0, 0)
        ctypes.CDLL(None).syscall(number, 0, ctypes.create_string_buffer(request), 0)
