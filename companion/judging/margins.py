"""Puts the time between two claims into words, with no more precision than was measured."""

from functools import lru_cache

from companion.judging.ranking import Placing
from companion.text.messages import Message, Words, say
from firmware_bridge.stamps import Margin, ms, seconds, us


def margin_figure(margin: Margin | Placing, sign: str = "") -> Message:
    """A margin such as "43 ms" after its sign, or "<20 ms" if the inputs cannot measure it."""
    return _figure(*_rounded(margin), sign)


@lru_cache(maxsize=1024)
def _figure(rounded_ns: int, step_ns: int, sign: str) -> Message:
    duration = duration_words(rounded_ns or step_ns)
    return Message("{sign}{duration}").filled(sign=sign if rounded_ns else "<", duration=duration)


def margin_text(margin: Margin | Placing) -> str:
    """`margin_figure` in English, for the command line."""
    return _figure_text(*_rounded(margin))


@lru_cache(maxsize=1024)
def _figure_text(rounded_ns: int, step_ns: int) -> str:
    return _figure(rounded_ns, step_ns, "").english


def margin_in_words(margin: Margin | Placing) -> Words:
    """A margin for use in a sentence: "43 ms", or "under 20 ms"."""
    rounded_ns, step_ns = _rounded(margin)
    if rounded_ns:
        return duration_words(rounded_ns)
    return say("under {duration}", duration=duration_words(step_ns))


def duration_words(span_ns: int) -> Message:
    """A duration in the unit that suits it, such as "4.3 ms", "540 ms" or "2 s"."""
    if span_ns < 999.5 * us(1):
        return say("{microseconds:g} µs", microseconds=_figures(span_ns / us(1)))
    if span_ns < 999.5 * ms(1):
        return say("{milliseconds:g} ms", milliseconds=_figures(span_ns / ms(1)))
    return say("{seconds:g} s", seconds=_figures(span_ns / seconds(1)))


def duration_text(span_ns: int) -> str:
    """`duration_words` in English, for the command line."""
    return duration_words(span_ns).english


def _rounded(margin: Margin | Placing) -> tuple[int, int]:
    """The margin to the nearest step that the inputs can measure, and that step.

    It works in whole microseconds, as records do, so that a replay shows the same text.
    """
    step_ns = round_up(us(round(margin.blur_ns / us(1))))
    return round(us(round(margin.behind_ns / us(1))) / step_ns) * step_ns, step_ns


def _figures(number: float) -> float:
    return round(number, 1 if number < 10 else 0)


@lru_cache(maxsize=256)
def round_up(blur_ns: int) -> int:
    """The least of 1, 2, 5, 10, 20… µs that covers the blur."""
    blur_ns = max(blur_ns, us(1))
    decade = int(10 ** (len(str(blur_ns)) - 1))
    return next(decade * factor for factor in (1, 2, 5, 10) if decade * factor >= blur_ns)
