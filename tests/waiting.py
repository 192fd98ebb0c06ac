"""For tests of real threads and programs: wait for what happens, never for a length of time."""

import os
import shutil
import time

import pytest

PATIENCE_SECONDS = 40


def until(condition):
    """Returns the condition's first true value."""
    give_up = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.01)
    return value


def program(name):
    """A user may lack it, and the test is skipped. CI may not."""
    path = shutil.which(name)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return path
