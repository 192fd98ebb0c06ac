"""Starts the window's process. It imports little, so that the command can call it first of all."""

import os
import subprocess
import sys
from collections.abc import Sequence

# -P keeps a stray folder named `companion` in the working directory from being imported.
COMMAND = [sys.executable, "-P", "-m", "companion.screen"]

_early: list["subprocess.Popen[bytes]"] = []


def start_early() -> None:
    """Start the window's process now, so that it loads pygame while the table loads the rest.

    It opens no window until the table speaks to it.
    """
    _early.append(start(COMMAND))


def start(command: Sequence[str]) -> "subprocess.Popen[bytes]":
    """The process from `start_early` if there is one, or else a new one."""
    if _early:
        return _early.pop()
    environment = {**os.environ, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    # numpy would start a thread for each core, which the window has no use for.
    environment.setdefault("OPENBLAS_NUM_THREADS", "1")
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)


def end_unused() -> None:
    """End the process from `start_early`, if no window was needed after all."""
    for child in _early:
        child.kill()
        child.communicate()
