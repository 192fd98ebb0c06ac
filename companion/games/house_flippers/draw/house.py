"""The parts of a house that stand still: its walls, roof, name, windows and buttons."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from companion.api import Button, say
from companion.api.draw import (
    BODY,
    LEFT,
    Canvas,
    Sprite,
    Svg,
    Text,
    cap,
    circle,
    fill,
    gradient,
    key_cap,
    path,
    polygon,
    portrait,
    rect,
    stroke,
    theme,
)
from companion.games.house_flippers.draw.street import Plot
from companion.games.house_flippers.timers import Colour

CAP_SIZE = 40


class House(NamedTuple):
    """All that the still parts of a house depend on. They are redrawn only when it changes."""

    plot: Plot
    name: str
    keys: tuple[tuple[Button, str], ...]


def draw_house(stage: Canvas, house: House) -> None:
    plot, keys = house.plot, dict(house.keys)
    canvas, hue = plot.canvas(stage), theme.seat_colour(plot.seat)
    canvas.put(
        _walls(plot.width - 12, plot.height / 2 - plot.eaves), 0, (plot.eaves + plot.height / 2) / 2
    )
    canvas.put(_roof(plot, hue), 0, (plot.top + plot.eaves) / 2)
    x, y, size = plot.portrait
    canvas.put(portrait(plot.seat, size), x, y)
    if plot.is_tall:
        name = Text(house.name, 40, theme.darker(hue, 0.42), width=plot.width - 44)
        canvas.put(name, 0, plot.eaves + 30)
        if not plot.has_buttons:
            _draw_doorstep(canvas.at(0, plot.height / 2 - 17), plot, keys)
    else:
        room = plot.width - (430 if keys or plot.has_buttons else 190)
        canvas.put(Text(house.name, 40, theme.WHITE, width=room), x + 48, y, LEFT)
        _draw_seat_keys(canvas.at(plot.width / 2 - 182, y + 2), keys, theme.WHITE)
    if plot.has_buttons:
        at = (x + 48, y + 12, LEFT) if plot.is_tall else (plot.width / 2 - 190, y, LEFT)
        canvas.put(Text(say("Claim"), 28, theme.WHITE, width=plot.width / 2 - 76), *at)
    for colour in Colour:
        window = plot.window(colour)
        canvas.put(_room(*window.size), *window.center)
        draw_button(canvas, plot, colour)
        if key := keys.get(Button(colour)):
            x, y = plot.cap(colour)
            canvas.put(key_cap(key, 24), x + 26, y + 6, LEFT)


def close_window(canvas: Canvas, plot: Plot, colour: Colour) -> None:
    """Draws shutters. Were they scenery, a new timer would have the whole street drawn again."""
    window = plot.window(colour)
    canvas.put(_shutters(*window.size, theme.seat_colour(plot.seat)), *window.center)
    draw_button(canvas, plot, colour)


def draw_button(canvas: Canvas, plot: Plot, colour: Colour) -> None:
    """Draws a colour's button, on the sill of its window."""
    canvas.put(cap(colour, CAP_SIZE), *plot.cap(colour))


@lru_cache(maxsize=16)
def lit_window(width: float, height: float) -> Svg:
    """The light that fills a window while its rent is due."""
    light = gradient("light", -height / 2, height / 2, "#fff3c4", theme.LAMPLIGHT, "#ffab4a")
    pane = path(_arch(width, height), stroke("#f59a2e", 4, inside="url(#light)"))
    return Svg(width + 8, height + 8, light + pane)


def _arch(width: float, height: float) -> str:
    right, foot, curve = width / 2, height / 2, min(width / 2, height * 0.24)
    return (
        f"M{-right} {foot} V{curve - foot} A{curve} {curve} 0 0 1 {curve - right} {-foot} "
        f"H{right - curve} A{curve} {curve} 0 0 1 {right} {curve - foot} V{foot} Z"
    )


def _room(width: float, height: float) -> Svg:
    dark = gradient("dark", -height / 2, height / 2, theme.NIGHT, "#1b4458")
    inside = dark + path(_arch(width, height), fill("url(#dark)"))
    frame = path(_arch(width, height), stroke(theme.PAPER_SHADE, 7))
    sill = rect(0, height / 2 + 3, width + 10, 7, 3, fill(theme.darker(theme.PAPER_SHADE, 0.14)))
    return Svg(width + 12, height + 16, frame + inside + sill)


@lru_cache(maxsize=32)
def _shutters(width: float, height: float, hue: str) -> Svg:
    wood = theme.mix(hue, theme.PAPER, 0.6)
    groove = theme.mix(hue, theme.PAPER, 0.4)
    leaves = path(_arch(width, height), stroke(wood, 1, inside=wood))
    parts = [leaves, rect(0, 0, 2.5, height, 0, fill(groove))]
    for side in -1, 1:
        parts.append(circle(side * 7, 8, 2.5, fill(theme.darker(groove, 0.2))))
        parts += [
            rect(side * (width / 4 + 2), y, width / 2 - 24, 3.5, 2, fill(groove))
            for y in range(round(-height * 0.3), round(height / 2) - 20, 13)
        ]
    return Svg(width + 12, height + 16, "".join(parts))


def _walls(width: float, height: float) -> Svg:
    """They are alike for all houses, so that their slow gradient is drawn once."""
    paper = gradient("wall", -height / 2, height / 2, theme.PAPER, "#f4e5c6")
    return Svg(
        width + 2, height + 18, paper + rect(0, -4, width, height + 8, 8, fill("url(#wall)"))
    )


def _roof(plot: Plot, hue: str) -> Svg:
    half, eaves = plot.width / 2 - 4, plot.eaves - 4
    ridge = plot.top + (24 if plot.is_tall else 6)
    inset = 46 if plot.is_tall else 24
    dark = theme.darker(hue, 0.28)
    parts = [rect(0, plot.eaves + 4, plot.width - 12, 8, 0, fill(theme.darker(hue), 0.16))]
    if plot.is_tall:
        parts += [
            rect(half - 74, ridge - 6, 26, 26, 2, fill(dark)),
            rect(half - 74, ridge - 19, 34, 9, 3, fill(theme.PAPER_SHADE)),
        ]
    corners = (-half, eaves), (inset - half, ridge), (half - inset, ridge), (half, eaves)
    parts.append(polygon(corners, stroke(hue, 8, inside=hue)))
    for row, y in enumerate(range(round(ridge) + 8, round(eaves) - 10, 17)):
        reach = half - inset * (eaves - y) / (eaves - ridge) - 6
        tiles = int(reach // 13) - (int(reach // 13) + row) % 2
        scallops = f"M{-13 * tiles} {y}" + " q13 15 26 0" * tiles
        parts.append(path(scallops, stroke(dark, 2, 0.35)))
    parts.append(rect(0, eaves + 1, 2 * half + 10, 9, 4.5, fill(dark)))
    centred = f'<g transform="translate(0 {-(plot.top + plot.eaves) / 2})">{"".join(parts)}</g>'
    return Svg(plot.width + 8, plot.eaves - plot.top + 20, centred)


def _draw_doorstep(canvas: Canvas, plot: Plot, keys: dict[Button, str]) -> None:
    """The foot of the wall has the seat's other keys, or else a hedge."""
    if keys:
        _draw_seat_keys(canvas, keys, theme.INK)
        return
    count = round(plot.width / 26)
    pitch = (plot.width - 30) / (count - 1)
    bushes = [(n * pitch - plot.width / 2 + 15, 6 + 4 * (n % 3)) for n in range(count)]
    leaves = (circle(x, y + 4, 17, fill("#246a5c" if y > 6 else "#2c7a66")) for x, y in bushes)
    flowers = (circle(x + 4, y - 3, 2.6, fill(theme.PAPER)) for x, y in bushes[::2])
    canvas.put(Svg(plot.width + 8, 36, "".join([*leaves, *flowers])))


def _draw_seat_keys(canvas: Canvas, keys: dict[Button, str], ink: str) -> None:
    sprites: list[Sprite] = []
    if Button.CLAIM in keys:
        # The spaces set it apart from the next key.
        label = Text(f"{say('claim')}   ", 21, ink, BODY, 66)
        sprites += [key_cap(keys[Button.CLAIM], 24), label]
    if Button.EXTRA in keys:
        sprites += [key_cap(keys[Button.EXTRA], 24), Text(say("victory"), 21, ink, BODY, 64)]
    draw_row(canvas, sprites, 4)


def draw_row(canvas: Canvas, sprites: Sequence[Sprite], gap: float) -> None:
    """Draws sprites side by side, centred on the origin."""
    x = (gap - sum(canvas.size_of(sprite)[0] + gap for sprite in sprites)) / 2
    for sprite in sprites:
        x += canvas.put(sprite, x, 0, LEFT) + gap
