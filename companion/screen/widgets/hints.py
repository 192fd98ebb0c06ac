"""What the buttons do now, with their keys where the table is played on keys."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from companion.inputs.presses import COLOUR_BUTTONS, Button, Control
from companion.screen import theme
from companion.screen.drawing.canvas import HEIGHT, LEFT, SPRITES, WIDTH, Canvas, Group, group
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import circle, fill, outline, path, rect, stroke
from companion.screen.drawing.sprites import Sprite, Svg
from companion.screen.drawing.text import BODY, Text
from companion.screen.widgets.sky import STREET
from companion.screen.widgets.tokens import cap

_SIZE = 28
_ROW = 34
_GAP = 22
_KEY_NAMES = {"escape": "Esc", "return": "Enter", "up": "↑", "down": "↓", "left": "←", "right": "→"}


class Hint(NamedTuple):
    buttons: tuple[Button, ...]
    does: str
    is_hold: bool = False
    needs: tuple[Button, ...] = COLOUR_BUTTONS
    """Stands for `buttons`, where it names none."""


def tap(does: str, *buttons: Button) -> Hint:
    return Hint(buttons, does)


def hold(does: str, *buttons: Button) -> Hint:
    return Hint(buttons, does, is_hold=True)


def key_cap(key: str, size: float) -> Group:
    name = _KEY_NAMES.get(key, key.title())
    width = size * max(1, 0.5 + 0.33 * len(name))
    return group(width + 2, size + 4, _draw_key_cap, name, width, size)


def _draw_key_cap(canvas: Canvas, name: str, width: float, size: float) -> None:
    edge = rect(0, 1, width, size + 2, size / 4, fill("#142836"))
    canvas.put(Svg(width, size + 4, edge + rect(0, -1, width, size - 2, size / 4, fill("#41647a"))))
    canvas.put(Text(name, size * 0.72, theme.WHITE, BODY, width - 4), 0, -1.5)


def claim_button(size: float, colour: str = theme.MINT) -> Svg:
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
    if button in COLOUR_BUTTONS:
        return cap(button, size * 0.92)
    if button is Button.CLAIM:
        return claim_button(size)
    return group(size + 2, size + 2, _draw_host_button, button, size, ink)


def _draw_host_button(canvas: Canvas, button: Button, size: float, ink: str) -> None:
    # Hollow, so that host B is not taken for brown.
    canvas.put(outline(size * 0.9, size * 0.9, ink, size, size / 14))
    canvas.put(Text(button.upper(), size * 0.62, ink))


def draw_hints(frame: Frame, *hints: Hint, with_arrows: bool = False) -> None:
    """Along the foot of the screen."""
    foot = frame.canvas.at(WIDTH / 2, (STREET + HEIGHT) / 2 + 1)
    if frame.has_hints:
        draw_hint_rows(frame, foot, WIDTH - 24, 1, hints, with_arrows=with_arrows)


def with_seat_menu(frame: Frame, hints: Sequence[Hint]) -> list[Hint]:
    """Points to the seat menu, if any of these is of no use to this table."""
    lacking = frame.snapshot.lacking
    is_needed = any(lacking.intersection(hint.buttons or hint.needs) for hint in hints)
    return [*hints, *[hold("2 s: your menu", Button.CLAIM)] * is_needed]


def no_other_buttons(frame: Frame) -> list[Hint]:
    return [hold("2 s: we have no other buttons", Button.CLAIM)] * frame.snapshot.may_lack


def draw_hint_rows(
    frame: Frame,
    canvas: Canvas,
    width: float,
    rows: int,
    hints: Sequence[Hint],
    *,
    with_arrows: bool = False,
) -> None:
    """A seat's keys are shown at its seat, so only the host's are here, and perhaps the arrows.

    A click or a touch on a hint presses its button for the host.
    """
    frame.part(_draw_rows, canvas, width, rows, hints, with_arrows)


def _draw_rows(
    frame: Frame, canvas: Canvas, width: float, rows: int, hints: Sequence[Hint], with_arrows: bool
) -> None:
    keys, lacking = frame.snapshot.keys, frame.snapshot.lacking
    shown = (Button.A, Button.B, *(COLOUR_BUTTONS if with_arrows else ()))
    named = tuple((b, keys[Control(None, b)]) for b in shown if Control(None, b) in keys)
    lacking -= {button for button, _ in named}
    usable = tuple(
        hint._replace(buttons=tuple(b for b in hint.buttons if b not in lacking))
        for hint in hints
        if not lacking.issuperset(hint.buttons or hint.needs)
    )
    pieces = _lay_out(canvas.scale, width, rows, usable, named)
    canvas.put(group(width, rows * _ROW + 4, _draw_pieces, pieces))
    for piece in pieces:
        if piece.button:
            place = canvas.at(piece.x + piece.width / 2, piece.y)
            frame.spot(place, piece.width + 4, _ROW + 16 / rows, Control(None, piece.button))


class _Piece(NamedTuple):
    sprite: Sprite
    button: Button | None
    x: float = 0
    y: float = 0
    width: float = 0
    zoom: float = 1


def _draw_pieces(canvas: Canvas, pieces: tuple[_Piece, ...]) -> None:
    for piece in pieces:
        canvas.at(piece.x, piece.y, zoom=piece.zoom).put(piece.sprite, 0, 0, LEFT)


@lru_cache(maxsize=32)
def _lay_out(
    scale: float,
    width: float,
    rows: int,
    hints: tuple[Hint, ...],
    keys: tuple[tuple[Button, str], ...],
) -> tuple[_Piece, ...]:
    if not hints:
        return ()
    unnamed = dict(keys)
    parts = [_parts(hint, unnamed) for hint in hints]
    rows = 1 if _width(scale, parts) <= width else rows
    per_row = -(-len(parts) // rows)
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


def _parts(hint: Hint, unnamed: dict[Button, str]) -> list[_Piece]:
    """Each key is named once, where its button first appears."""
    is_chord = hint.is_hold and hint.buttons == (Button.A, Button.B)
    pieces = [_Piece(Text("hold ", 20, theme.MIST, BODY), None)] if hint.is_hold else []
    pressed = None
    for button in hint.buttons:
        # One finger cannot hold two buttons, and Escape does what that chord does.
        pressed = Button.ESCAPE if is_chord else button
        pieces.append(_Piece(button_icon(button, _SIZE), pressed))
        if key := unnamed.pop(button, None):
            pieces.append(_Piece(key_cap(key, 24), pressed))
    return [*pieces, _Piece(Text(f" {hint.does}", 22, theme.PAPER, BODY), pressed)]


def _width(scale: float, line: list[list[_Piece]]) -> float:
    widths = (SPRITES.get(p.sprite, scale).width / scale + 3 for pieces in line for p in pieces)
    return sum(widths) + _GAP * (len(line) - 1)
