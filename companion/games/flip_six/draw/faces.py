"""Draws the cards. Low numbers, which are good, have cool colours, and high ones hot."""

from companion.api import signed
from companion.api.draw import (
    Canvas,
    Group,
    Svg,
    Text,
    card,
    circle,
    fill,
    group,
    rect,
    stroke,
    theme,
)
from companion.games.flip_six.cards import word_for

_HUES = (0, "#5b4bc4"), (1, "#1f7fc2"), (5, "#1f8f6b"), (9, "#c9771a"), (13, "#cf3f55")
_BACK = "#27407f"


def hue_of(number: int) -> str:
    return next(hue for below, hue in _HUES if number < below)


def face(number: int | None, width: float, height: float, with_dots: bool = False) -> Group:
    """A card as a sprite. A `number` of None gives its back, and the dots are for kid mode."""
    if number is None:
        return group(width + 24, height + 24, _draw_back, width, height)
    return group(width + 24, height + 24, _draw_face, number, width, height, with_dots)


def band_height(width: float, height: float) -> float:
    """The height of the band along a card's foot, which bears its number as a word."""
    return min(height * 0.25, width * 0.34)


def _draw_back(canvas: Canvas, width: float, height: float) -> None:
    unit = min(width, height)
    canvas.put(card(width, height, theme.PAPER, unit / 8))
    parts = [
        rect(0, 0, width - unit / 11, height - unit / 11, unit / 11, fill(_BACK)),
        rect(0, 0, width - unit / 5, height - unit / 5, unit / 16, stroke(theme.PAPER, 1.2, 0.35)),
        circle(0, 0, unit * 0.29, stroke(theme.MINT, unit / 30, inside="#1b2f63")),
    ]
    canvas.put(Svg(width, height, "".join(parts)))
    # Nothing on the back can be counted, since dots are how a child reads a card.
    canvas.put(Text("?", unit * 0.42, theme.LAMPLIGHT))


def _draw_face(canvas: Canvas, number: int, width: float, height: float, with_dots: bool) -> None:
    hue, unit = hue_of(number), min(width, height)
    canvas.put(card(width, height, theme.PAPER, unit / 8))
    band = band_height(width, height)
    inset, above = unit / 22, height - band
    label = rect(0, 0, width - 2 * inset, band - inset, unit / 11, fill(hue))
    canvas.put(Svg(width, band, label), 0, above / 2 - inset / 2)
    word = Text(word_for(number), band * 0.66, theme.WHITE, width=width - 4 * inset)
    canvas.put(word, 0, above / 2 - inset / 2)
    share, lift = (0.58, above * 0.18) if with_dots else (0.86, 0)
    size = min(above * share, width * 0.76)
    y = -band / 2 - lift
    canvas.put(Text(signed(number), size, hue, width=width - 3 * inset), 0, y)
    if with_dots:
        canvas.put(_dots(number, min(width / 7, above / 5.2)), 0, above * 0.27 - band / 2)


def _dots(number: int, pitch: float) -> Svg:
    """Dots for a child to count, in rows of six at most. Those of a minus card are hollow."""
    count, hue = abs(number), hue_of(number)
    style = fill(hue) if number > 0 else stroke(hue, pitch / 7)
    per_row = 6 if count > 10 else min(count, 5)
    rows = -(-count // max(1, per_row))
    dots = (
        circle(
            (n % per_row - (per_row - 1) / 2) * pitch,
            (n // per_row - (rows - 1) / 2) * pitch,
            pitch * 0.38,
            style,
        )
        for n in range(count)
    )
    return Svg(7 * pitch, 2.2 * pitch, "".join(dots))
