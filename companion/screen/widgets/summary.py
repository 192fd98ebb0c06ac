"""Shows a finished game as a chart of its scores and a few facts."""

from collections.abc import Mapping
from itertools import pairwise

from companion.judging.margins import duration_words, margin_in_words
from companion.match.clock import minutes_text
from companion.records.lines import SummaryLine
from companion.scenes.players import Players
from companion.screen import theme
from companion.screen.drawing.canvas import LEFT, RIGHT, Canvas
from companion.screen.drawing.shapes import card, path, stroke
from companion.screen.drawing.sprites import Svg
from companion.screen.drawing.text import BODY, Text
from companion.screen.widgets.tokens import portrait
from companion.text.messages import Words, from_english, say
from companion.text.names import short_name, signed
from firmware_bridge.stamps import us

_LEGEND, _NAME = 126, 120
"""The room for a portrait and a score, and the least for a name between them."""
_WIDE_ENOUGH_FOR_NAMES = 480


def facts_of(summary: SummaryLine) -> list[tuple[Words, Words]]:
    """Labels and values: the game's length, and its closest call and best reaction if any."""
    names = {each.seat: short_name(each.name) for each in summary.seats}
    facts: list[tuple[Words, Words]] = [(say("Length"), minutes_text(summary.t))]
    if margin := summary.closest_margin:
        winner = names.get(summary.closest[0].seat, "")
        closest = say("{name}, by {margin}", name=winner, margin=margin_in_words(margin))
        facts.append((say("Closest call"), closest))
    reactions = [
        (s.best_reaction_us, s.seat) for s in summary.seats if s.best_reaction_us is not None
    ]
    if reactions:
        best_us, seat = min(reactions)
        best = say("{name}, {duration}", name=names[seat], duration=duration_words(us(best_us)))
        facts.append((say("Best reaction"), best))
    return facts


def draw_series(canvas: Canvas, series: Mapping[int, int], players: Players, room: float) -> None:
    """Draws each player's wins over a run of rematches on one strip, if there is such a run."""
    if not series:
        return
    pitch = min(250, (room - 150) / len(series))
    width = 150 + pitch * len(series)
    canvas.put(card(width, 56, theme.INK, 28))
    canvas.put(Text(say("Series"), 30, theme.MIST, width=110), 24 - width / 2, 0, LEFT)
    for number, (seat, wins) in enumerate(sorted(series.items(), key=lambda each: -each[1])):
        x = 140 - width / 2 + pitch * number
        x += canvas.put(portrait(seat, 42), x, 0, LEFT) + 6
        if pitch >= _NAME:
            name = Text(players[seat], 28, theme.PAPER, width=pitch - 86)
            x += canvas.put(name, x, 0, LEFT) + 8
        canvas.put(Text(str(wins), 36, theme.LAMPLIGHT, width=32), x, 0, LEFT)


def draw_chart(canvas: Canvas, width: float, height: float, summary: SummaryLine) -> None:
    """Draw each player's score over time, in colours meant for a paper background.

    Each line leads to its player's portrait, so that the chart can be read without colour.
    """
    absent = summary.result.absent if summary.result else ()
    seats = [each for each in summary.seats if len(each.chart) > 1 and each.seat not in absent]
    seats.sort(key=lambda each: -each.chart[-1])
    if not seats:
        return
    values = [0, 1, *(value for seat in seats for value in seat.chart)]
    least, most = min(values), max(values)
    has_names = width >= _WIDE_ENOUGH_FOR_NAMES
    pitch = min(44, height / len(seats))
    size = min(28, pitch * 0.85)
    longest = max(canvas.size_of(Text(seat.name, size, theme.INK))[0] for seat in seats)
    name_width = max(_NAME, min(longest + 2, width * 0.34))
    legend = _LEGEND + name_width if has_names else _LEGEND
    left, right, top, foot = 34 - width / 2, width / 2 - legend, 34 - height / 2, height / 2 - 10

    def y_of(value: int) -> float:
        return foot - (foot - top) * (value - least) / (most - least)

    parts = [
        path(f"M{left} {y_of(v)} H{right}", stroke(theme.PAPER_SHADE, 2)) for v in (least, most)
    ]
    labels_y = _spread([y_of(seat.chart[-1]) for seat in seats], pitch, height)
    for number, (seat, label_y) in reversed(list(enumerate(zip(seats, labels_y, strict=True)))):
        # Equal scores lie side by side, not on top of each other.
        shift, step = 2.5 * (number - (len(seats) - 1) / 2), (right - left) / (len(seat.chart) - 1)
        steps = " L".join(
            f"{left + step * n:.1f} {y_of(v) + shift:.1f}" for n, v in enumerate(seat.chart)
        )
        hue = theme.seat_colour(seat.seat)
        parts.append(path(f"M{steps}", stroke(hue, 5)))
        parts.append(
            path(
                f"M{right} {y_of(seat.chart[-1]) + shift} L{right + 30} {label_y}",
                stroke(hue, 2, 0.6),
            )
        )
    canvas.put(Svg(width, height + 8, "".join(parts)))
    for seat, y in zip(seats, labels_y, strict=True):
        canvas.put(portrait(seat.seat, pitch - 2), right + 46, y)
        if has_names:
            canvas.put(Text(seat.name, size, theme.INK, width=name_width), right + 72, y, LEFT)
        canvas.put(Text(signed(seat.chart[-1]), size, theme.INK, width=48), width / 2, y, RIGHT)
    counts = from_english(summary.counts)
    canvas.put(Text(counts, 23, theme.FADED_INK, BODY, right - left), left, top - 22, LEFT)
    for value in least, most:
        canvas.put(Text(signed(value), 20, theme.FADED_INK, BODY, 30), left - 6, y_of(value), RIGHT)


def _spread(wanted: list[float], pitch: float, height: float) -> list[float]:
    """Move labels apart, so that they are a pitch from each other and all within the height."""
    places = [max(wanted[0], (pitch - height) / 2), *wanted[1:]]
    for above, below in pairwise(range(len(places))):
        places[below] = max(places[below], places[above] + pitch)
    lowest = (height - pitch) / 2
    return [min(y, lowest - pitch * (len(places) - 1 - number)) for number, y in enumerate(places)]
