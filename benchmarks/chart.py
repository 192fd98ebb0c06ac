"""Draws the wrong-winner rate against the gap."""

from collections.abc import Mapping
from pathlib import Path

import pygame

from benchmarks.races import BASELINES, DEAD_HEATS, DIBS, GAPS_NS, Counts
from companion.judging.margins import duration_text
from companion.screen import theme
from companion.screen.drawing.canvas import LEFT, RIGHT, Canvas
from companion.screen.drawing.shapes import circle, fill, path, stroke
from companion.screen.drawing.sprites import Svg
from companion.screen.drawing.text import BODY, Text

_HUES = dict(zip(BASELINES, ("#cf3f55", "#c9771a", "#8a5fd6", "#3585dd"), strict=True))
_HUES |= {DEAD_HEATS: "#8fcfc4", DIBS: "#128f7e"}
# The widest is drawn first, so that lines which agree all show.
_WIDTHS = dict(zip((DIBS, DEAD_HEATS, *BASELINES), (14, 9, 4, 5.5, 2.5, 3), strict=True))
_WIDTH, _HEIGHT = 520, 300


def draw_chart(file: Path, panels: Mapping[str, Counts], races_a_gap: int) -> None:
    surface = pygame.Surface((1280, 520))
    surface.fill(theme.PAPER)
    page = Canvas(surface, 1, (0, 0))
    page.put(Text("Wrong winners, by the gap between two presses", 34, theme.INK), 640, 34)
    for column, (title, counts) in enumerate(panels.items()):
        _draw_panel(page.at(350 + 620 * column, 270), title, counts, races_a_gap)
    x = 40.0
    for name, hue in reversed(_HUES.items()):
        page.put(Svg(34, 12, path("M-13 0 H13", stroke(hue, 7))), x, 490, LEFT)
        x += page.put(Text(name, 22, theme.INK, BODY), x + 38, 489, LEFT) + 70
    pygame.image.save(surface, file)


def _draw_panel(canvas: Canvas, title: str, counts: Counts, races_a_gap: int) -> None:
    xs = [_WIDTH * (number / (len(GAPS_NS) - 1) - 0.5) for number in range(len(GAPS_NS))]
    canvas.put(Text(title, 26, theme.INK), 0, -_HEIGHT / 2 - 28)
    parts = []
    for percent in range(0, 101, 25):
        y = _HEIGHT * (0.5 - percent / 100)
        parts.append(path(f"M{xs[0]} {y} H{xs[-1]}", stroke(theme.PAPER_SHADE, 2)))
        canvas.put(Text(f"{percent} %", 19, theme.FADED_INK, BODY), xs[0] - 12, y, RIGHT)
    for x, gap_ns in zip(xs, GAPS_NS, strict=True):
        label = duration_text(gap_ns).replace(".0 ", " ")
        canvas.put(Text(label, 19, theme.FADED_INK, BODY), x, _HEIGHT / 2 + 22)
    for name, width in _WIDTHS.items():
        ys = [_HEIGHT * (0.5 - counts[name][gap_ns] / races_a_gap) for gap_ns in GAPS_NS]
        steps = " L".join(f"{x} {y}" for x, y in zip(xs, ys, strict=True))
        parts.append(path(f"M{steps}", stroke(_HUES[name], width)))
        parts += [
            circle(x, y, 3 + width / 2, fill(_HUES[name])) for x, y in zip(xs, ys, strict=True)
        ]
    canvas.put(Svg(_WIDTH + 20, _HEIGHT + 20, "".join(parts)))
