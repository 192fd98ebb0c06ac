"""What the measures share: their results, other processes, and a load on every core."""

import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from companion.table.priority import raise_priority
from firmware_bridge.virtual import VirtualPad


class Row(NamedTuple):
    measure: str
    value: float
    most: float | None
    """The aim, if it has one."""
    detail: str

    @property
    def is_met(self) -> bool:
        return self.most is None or self.value <= self.most


class PromptPad(VirtualPad):
    """It stands for a board with a processor of its own, so a load should hold it up little."""

    def _serve(self) -> None:
        raise_priority()
        super()._serve()


def p99(values: Sequence[float]) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[98]


@contextmanager
def running(*arguments: str, **variables: str) -> Iterator["subprocess.Popen[str]"]:
    """Python with these arguments, in a home of its own. Its output is a file: see `output_of`."""
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile("w+") as output:
        quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        environment = {**quiet, **os.environ, "DIBS_HOME": home, **variables}
        command = sys.executable, *arguments
        with subprocess.Popen(command, stdout=output, env=environment, text=True) as process:
            process.stdout = output
            try:
                yield process
            finally:
                process.terminate()
                process.wait()
                process.stdout = None


def output_of(process: "subprocess.Popen[str]") -> list[str]:
    """The whole lines so far."""
    assert process.stdout is not None
    return os.pread(process.stdout.fileno(), 1 << 26, 0).decode().split("\n")[:-1]


@contextmanager
def load(is_on: bool) -> Iterator[None]:
    with ExitStack() as spinners:
        for _ in range((os.cpu_count() or 1) * is_on):
            spinners.enter_context(running("-c", "while True: pass"))
        yield
