"""Puts the time between two claims into words, with no more precision than was measured."""

from companion.judging.ranking import Placing
from companion.text.messages import Words, say
from firmware_bridge.stamps import Margin, ms, seconds, us


def margin_text(margin: Margin | Placing) -> str:
    """A margin such as "43 ms", or "<20 ms" if it is too small for the inputs to measure.

    It works in whole microseconds, as records do, so that a replay shows the same text.
    """
    step_ns = round_up(us(round(margin.blur_ns / us(1))))
    rounded_ns = round(us(round(margin.behind_ns / us(1))) / step_ns) * step_ns
    return duration_text(rounded_ns) if rounded_ns else f"<{duration_text(step_ns)}"


def margin_in_words(margin: Margin | Placing) -> Words:
    """A margin for use in a sentence: "43 ms", or "under 20 ms"."""
    text = margin_text(margin)
    return say("under {duration}", duration=text[1:]) if text.startswith("<") else text


def duration_text(span_ns: int) -> str:
    """A duration in the unit that suits it, such as "4.3 ms", "540 ms" or "2 s"."""
    for unit_ns, unit in (us(1), "µs"), (ms(1), "ms"):
        if span_ns < 999.5 * unit_ns:
            return f"{_figures(span_ns / unit_ns)} {unit}"
    return f"{_figures(span_ns / seconds(1))} s"


def _figures(number: float) -> str:
    return f"{round(number, 1 if number < 10 else 0):g}"


def round_up(blur_ns: int) -> int:
    """The least of 1, 2, 5, 10, 20… µs that covers the blur."""
    blur_ns = max(blur_ns, us(1))
    decade = int(10 ** (len(str(blur_ns)) - 1))
    return next(decade * factor for factor in (1, 2, 5, 10) if decade * factor >= blur_ns)
