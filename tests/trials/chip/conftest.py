import os
from pathlib import Path

import pytest

from firmware_bridge.stamps import ms
from tests.pico.board import FIRMWARE
from tests.trials.chip.pico import EmulatedPico


@pytest.fixture
def power_on(tmp_path_factory):
    """Takes a firmware's folder, or None for a new Pico. $FIRMWARE names another default."""
    picos = []

    def power_on(firmware=Path(os.environ.get("FIRMWARE", FIRMWARE))):  # noqa: B008
        picos.append(EmulatedPico(tmp_path_factory.mktemp("pico"), firmware))
        return picos[-1]

    yield power_on
    for pico in picos:
        pico.power_off()


@pytest.fixture
def pico(power_on):
    return power_on()


@pytest.fixture
def figure(record_property):
    """Lists a time at the end of the run, and fails the test there if it is over its aim."""
    misses = []

    def figure(name, value_ns, most_ns=None):
        aim = f"  (aim {most_ns / ms(1):g})" if most_ns else ""
        record_property("figure", f"{name:44}{value_ns / ms(1):8.2f} ms{aim}")
        if most_ns and value_ns > most_ns:
            misses.append(name)

    yield figure
    assert misses == []


def pytest_terminal_summary(terminalreporter):
    reports = terminalreporter.getreports("passed") + terminalreporter.getreports("failed")
    for report in sorted(reports, key=lambda report: report.location):
        for _, line in report.user_properties:
            terminalreporter.write_line(line)
