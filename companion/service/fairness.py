"""Measures whether any input has an advantage, for `dibs doctor --fairness`.

One button is wired to several inputs, and closes them all at once. So any lead is a bias.
"""

import statistics
from collections.abc import Callable
from typing import NamedTuple

from companion.inputs.presses import Button, Horizon, Input, Press
from companion.inputs.tolerances import Tolerances
from companion.panels.views import Panels, Viewer, notice_view
from companion.scenes.scene import Scene
from companion.scenes.services import Table
from companion.text.messages import Message, say, say_count
from firmware_bridge.stamps import ms, us

_ONE_PRESS_NS = ms(100)


def asking(presses: int) -> Message:
    """The instruction to the user."""
    return say_count(
        "Wire one button to several inputs, and press it once.",
        "Wire one button to several inputs, and press it {count} times.",
        presses,
    )


class Bias(NamedTuple):
    """How one input did against the others, over all presses."""

    input: str
    button: str
    seat: int | None
    presses: int
    bias_us: float
    """How much later than the mean of all inputs it is stamped. Negative is an advantage."""
    spread_us: float
    wins: int
    """The presses in which Dibs would have put it ahead of another input."""


class _Sample(NamedTuple):
    """How one input did in one press."""

    press: Press
    late_us: float
    wins: bool


class Fairness(Scene):
    """The scene that collects the presses, and quits once it has `wanted` of them."""

    hears_all = True

    def __init__(self, table: Table, wanted: int, tell: Callable[[str], None]) -> None:
        self.trials: list[list[Press]] = []
        super().__init__(table)
        self._wanted = wanted
        self._tell = tell
        self._trial: list[Press] = []

    def press(self, presses: tuple[Press, ...], horizon: Horizon) -> None:
        for press in presses:
            self.advance(horizon.until(press.host_ns))
            if press.control.button is Button.ESCAPE:
                self.table.quit()
            elif all(press.where != other.where for other in self._trial):
                self._trial.append(press)

    def advance(self, horizon: Horizon) -> None:
        if not self._trial or horizon.host_ns < self._trial[0].host_ns + _ONE_PRESS_NS:
            return
        trial, self._trial = self._trial, []
        if len(trial) == 1:
            self._tell(f"Only {trial[0].where} closed. Wire the button to at least two inputs.")
            return
        self.trials.append(trial)
        self._tell(f"Press {len(self.trials)} of {self._wanted}: {len(trial)} inputs")
        if len(self.trials) >= self._wanted:
            self.table.quit()

    def view(self, viewer: Viewer) -> Panels:
        done = say("{done} of {wanted}", done=len(self.trials), wanted=self._wanted)
        return notice_view(done, asking(self._wanted))

    def biases(self) -> list[Bias]:
        """The result for each input, in the order of the seats."""
        tie_ns = ms(self.table.settings[Tolerances].tie_ms)
        seen: dict[Input, list[_Sample]] = {}
        for trial in self.trials:
            is_one_clock = len({press.stamp.clock for press in trial}) == 1
            middles = [(p.stamp.own if is_one_clock else p.stamp.host).middle for p in trial]
            for press, middle in zip(trial, middles, strict=True):
                late_us = statistics.fmean(middle - other for other in middles) / us(1)
                wins = any(press.stamp.is_before(other.stamp, tie_ns) for other in trial)
                seen.setdefault(press.where, []).append(_Sample(press, late_us, wins))
        return sorted(
            (_bias(each) for each in seen.values()), key=lambda b: (b.seat or 99, b.input)
        )


def _bias(samples: list[_Sample]) -> Bias:
    press = samples[0].press
    lates_us = [each.late_us for each in samples]
    return Bias(
        input=str(press.where),
        button="unbound" if press.control.button is Button.UNBOUND else str(press.control),
        seat=press.control.seat,
        presses=len(samples),
        bias_us=round(statistics.fmean(lates_us), 1),
        spread_us=round(statistics.pstdev(lates_us), 1),
        wins=sum(each.wins for each in samples),
    )
