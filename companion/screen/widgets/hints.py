"""The hints that say what each button does now. On a keyboard, they show the keys too."""

import math
from functools import lru_cache
from typing import NamedTuple

from companion.inputs.presses import COLOUR_BUTTONS, HOST_BUTTONS, Button, Request
from companion.scenes.hints import Hands, Hint
from companion.screen import theme
from companion.screen.drawing.canvas import LEFT, SPRITES, Canvas, Group, group
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import circle, fill, outline, path, rect, slab, stroke
from companion.screen.drawing.sprites import Sprite, Svg
from companion.screen.drawing.text import BODY, Text
from companion.screen.widgets.tokens import cap
from companion.text.languages import Language, spoken
from companion.text.messages import Words, say, say_in

_SIZE = 32
_ROW = 36
_GAP = 30
_LEAST_ZOOM = 0.85
"""Hints that would have to shrink further take another row."""
_KEY_NAMES: dict[str, Words] = {
    "escape": say_in("key", "Esc"),
    "return": say_in("key", "Enter"),
    "keypad enter": say_in("key", "Enter"),
    "space": say_in("key", "Space"),
    "backspace": say_in("key", "Backspace"),
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
}


def key_cap(key: str, size: float) -> Group:
    """A picture of a key on the keyboard."""
    name = str(_KEY_NAMES.get(key, key.title()))
    width = size * max(1, 0.5 + 0.33 * len(name))
    return group(width + 2, size + 4, _draw_key_cap, name, width, size)


def _draw_key_cap(canvas: Canvas, name: str, width: float, size: float) -> None:
    edge = rect(0, 1, width, size + 2, size / 4, fill("#142836"))
    canvas.put(Svg(width, size + 4, edge + rect(0, -1, width, size - 2, size / 4, fill("#41647a"))))
    canvas.put(Text(name, size * 0.72, theme.WHITE, BODY, width - 4), 0, -1.5)


def claim_button(size: float, colour: str = theme.MINT) -> Svg:
    """A picture of the big round claim button."""
    radius = size / 2
    shine = (
        f"M{-radius * 0.45} {-radius * 0.1} q0 {-radius * 0.35} {radius * 0.36} {-radius * 0.38}"
    )
    return Svg(
        size + 2,
        size + 2,
        circle(0, 0, radius, fill(theme.WHITE))
        + circle(0, 0, radius * 0.84, fill(theme.darker(colour)))
        + circle(0, -radius * 0.04, radius * 0.72, fill(colour))
        + path(shine, stroke(theme.WHITE, size * 0.07, 0.8)),
    )


def button_icon(button: Button, size: float, ink: str = theme.PAPER) -> Sprite:
    """A picture of any button. `ink` is the colour of a host button."""
    if button in COLOUR_BUTTONS:
        return cap(button, size * 0.92)
    if button is Button.CLAIM:
        return claim_button(size)
    return group(size + 2, size + 2, _draw_host_button, button, size, ink)


def _draw_host_button(canvas: Canvas, button: Button, size: float, ink: str) -> None:
    canvas.put(outline(size * 0.9, size * 0.9, ink, size, size / 14))
    canvas.put(Text(button.upper(), size * 0.62, ink))


def _draw_named_host_button(canvas: Canvas, button: Button) -> None:
    """Draws a host button with its name, for a screen that also shows the keys A and B."""
    canvas.put(outline(74, 25, theme.PAPER, 25, 2))
    canvas.put(Text(say("Host {letter}", letter=button.upper()), 17, theme.PAPER, width=64))


def touch_button(words: Words, width: float) -> Group:
    """A picture of a button on the screen, for a finger."""
    return group(width, 46, _draw_touch_button, words, width)


def _draw_touch_button(canvas: Canvas, words: Words, width: float) -> None:
    canvas.put(slab(width, 44, theme.DUSK))
    canvas.put(Text(words, 24, theme.PAPER, BODY, width - 20))


def draw_hint_rows(frame: Frame, canvas: Canvas, width: float, rows: int) -> None:
    """Draw the hints at this canvas's origin, in place of the foot of the screen.

    They take up to `rows` rows, and shrink to fit the width. Touching one gives its command.
    """
    frame.shown.add(Hint)
    if frame.has_hints and frame.snapshot.hints:
        frame.part(_draw_rows, canvas, width, rows)


def _draw_rows(frame: Frame, canvas: Canvas, width: float, rows: int) -> None:
    for piece in draw_hints(frame, canvas, frame.snapshot.hints, width, rows):
        place = canvas.at(piece.x + piece.width / 2, piece.y)
        frame.ask(place, piece.width + 4, _ROW + 30 / rows**2, piece.request)


def draw_hints(
    frame: Frame, canvas: Canvas, hints: tuple[Hint, ...], width: float, rows: int = 1
) -> tuple["_Piece", ...]:
    """Draws these hints at this canvas's origin, and returns where their pieces lie."""
    pieces = _lay_out(canvas.scale, width, rows, hints, frame.snapshot.hands, spoken())
    canvas.put(group(width, rows * _ROW + 14, _draw_pieces, pieces))
    return pieces


class _Piece(NamedTuple):
    sprite: Sprite
    request: Request | None
    x: float = 0
    y: float = 0
    width: float = 0
    zoom: float = 1


def _draw_pieces(canvas: Canvas, pieces: tuple[_Piece, ...]) -> None:
    for piece in pieces:
        canvas.at(piece.x, piece.y, zoom=piece.zoom).put(piece.sprite, 0, 0, LEFT)


@lru_cache(maxsize=32)
def _lay_out(
    scale: float, width: float, rows: int, hints: tuple[Hint, ...], hands: Hands, language: Language
) -> tuple[_Piece, ...]:
    """Places the hints' pieces. The language is an argument so that each has its own layout."""
    parts = [_parts(scale, hint, hands) for hint in hints]
    rows = 1 if _width(scale, parts) * _LEAST_ZOOM <= width else rows
    per_row = math.ceil(len(parts) / rows)
    lines = [parts[start : start + per_row] for start in range(0, len(parts), per_row)]
    zoom = 1.0
    # Fonts come in whole pixels, so the width is measured again after each shrinking.
    for _ in range(6):
        widest = zoom * max(_width(scale * zoom, line) for line in lines)
        if widest <= width:
            break
        zoom *= min(0.98, width / widest)
    placed = []
    for number, line in enumerate(lines):
        x, y = -zoom * _width(scale * zoom, line) / 2, (number - (len(lines) - 1) / 2) * _ROW
        for pieces in line:
            for piece in pieces:
                across = SPRITES.get(piece.sprite, scale * zoom).width / scale
                placed.append(piece._replace(x=x, y=y, width=across, zoom=zoom))
                x += across + 3 * zoom
            x += _GAP * zoom
    return tuple(placed)


def _parts(scale: float, hint: Hint, hands: Hands) -> list[_Piece]:
    if hands == "touch" and hint.request:
        text = Text(hint.words, 24, theme.PAPER, BODY)
        width = round(SPRITES.get(text, scale).width / scale) + 36
        return [_Piece(touch_button(hint.words, width), hint.request)]
    is_choice = len(hint.buttons) > 1 and not hint.is_chord
    hold = Text(f"{say('hold one of') if is_choice else say('hold')} ", 24, theme.MIST, BODY)
    pieces = [_Piece(hold, hint.request)] if hint.is_hold else []
    for number, each in enumerate(hint.buttons):
        if number and hint.is_chord:
            pieces.append(_Piece(Text("+", 22, theme.MIST, BODY), each.request))
        if each.button in HOST_BUTTONS and hands == "both":
            pieces.append(_Piece(group(78, 30, _draw_named_host_button, each.button), each.request))
        elif each.button:
            pieces.append(_Piece(button_icon(each.button, _SIZE), each.request))
        if each.key:
            pieces.append(_Piece(key_cap(each.key, 42 if hands == "touch" else 30), each.request))
    request = hint.request or (hint.buttons[-1].request if hint.buttons else None)
    return [*pieces, _Piece(Text(f" {hint.words}", 27, theme.PAPER, BODY), request)]


def _width(scale: float, line: list[list[_Piece]]) -> float:
    widths = (SPRITES.get(p.sprite, scale).width / scale + 3 for pieces in line for p in pieces)
    return sum(widths) + _GAP * (len(line) - 1)
