"""The order in which to read presses that fell together. Where nobody can tell, a claim counts."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from companion.inputs.presses import HOST_BUTTONS, Button, Press
from companion.match.rules import Pace, Rules


def in_fair_order(presses: tuple[Press, ...], rules: Rules[Any]) -> Sequence[Press]:
    if len(presses) == 1 or not rules.has_claims:
        return presses
    if rules.pace is Pace.REAL_TIME:
        return sorted(presses, key=partial(_pausing_last, presses))
    return sorted(presses, key=partial(_opening_first, presses))


def _pausing_last(presses: tuple[Press, ...], press: Press) -> tuple[int, bool]:
    """The host stops the clock, so whatever may have been in time comes before that."""
    pauses = [each for each in presses if each.control.button in (*HOST_BUTTONS, Button.ESCAPE)]
    is_after = any(pause.stamp.is_before(press.stamp) for pause in pauses)
    return 1 if press in pauses else 2 * is_after, press.control.button is not Button.CLAIM


def _opening_first(presses: tuple[Press, ...], press: Press) -> int:
    """The host opens a round, so that comes before any claim that was not certainly earlier."""
    others = [each for each in presses if each.control.button is not Button.CLAIM]
    if press in others:
        return 1
    return 0 if all(press.stamp.is_before(other.stamp) for other in others) else 2
