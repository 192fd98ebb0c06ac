"""Lays a screen out without painting it, and finds the texts that are cut or that collide."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch

import msgspec
from pygame import FRect, Surface

from companion.screen import painting
from companion.screen.drawing.canvas import MIDDLE, Canvas, Group
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import _SHADOW, Stretched
from companion.screen.drawing.sprites import Svg, pixels_across
from companion.screen.drawing.text import LEADING, Text
from companion.text.languages import spoken

SIZE = 800, 480
_INK = 0.62
"""The height of a line's letters, as a share of the type's size."""
_SLACK = 1.5
"""Pixels by which boxes may overlap, as letters do not fill theirs."""
_NO_PIXELS = Surface((1, 1))


class Box(NamedTuple):
    """Where a line of text lies, or with no `words` a drawing."""

    area: FRect
    sprite: object
    words: str = ""
    fault: str = ""


class Layout:
    """Stands in for a canvas's pixels. `boxes` are in the order of drawing."""

    def __init__(self):
        self.boxes = []

    def put(self, canvas, sprite, x=0, y=0, anchor=MIDDLE, *, alpha=1, angle=0, zoom=1, squeeze=1):
        (width, _), boxes = _measured(sprite, canvas.scale)
        if alpha > 0.2 and not angle and zoom > 0 and squeeze == 1:
            middle, unit = x + (MIDDLE - anchor) * width / canvas.scale, zoom / canvas.scale
            for box in boxes:
                across, down, wide, tall = (unit * n for n in (*box.area.center, *box.area.size))
                area = canvas.pixels_of(middle + across, y + down, wide, tall)
                self.boxes.append(box._replace(area=area))
        return width / canvas.scale


_open_layouts = []


@contextmanager
def laying_out():
    """While this lasts, canvases note where their sprites lie, and paint nothing."""

    def stack(canvas, *sprites):
        for sprite in sprites:
            put(canvas, sprite)

    def put(canvas, *arguments, **how):
        return _open_layouts[-1].put(canvas, *arguments, **how)

    def size_of(canvas, sprite):
        return tuple(each / canvas.scale for each in _measured(sprite, canvas.scale)[0])

    def veil(frame, colour, opacity):
        boxes = _open_layouts[-1].boxes
        boxes.append(Box(FRect((0, 0), frame.canvas.surface.size), None))

    with (
        patch.multiple(Canvas, put=put, stack=stack, size_of=size_of, put_rim=lambda *_: None),
        patch.multiple(Frame, veil=veil, scenery=lambda self, draw, *a: draw(self.canvas, *a)),
        patch.object(painting, "repaint", lambda *_: None),
    ):
        yield


def boxes_on(snapshot, now_ns, size=SIZE, **screen):
    """Call it within `laying_out`. `screen` changes the settings, such as `language="de"`."""
    settings = msgspec.structs.replace(snapshot.screen, **screen)
    snapshot = msgspec.structs.replace(snapshot, screen=settings)
    return _boxes_of(painting.draw_frame, _surface(size), snapshot, now_ns)


def faults(boxes, size=SIZE) -> Iterator[str]:
    texts = [(place, box) for place, box in enumerate(boxes) if box.words]
    for place, box in texts:
        if box.fault:
            yield f"{box.fault}: {box.words}"
        elif _sticks_out(box.area, FRect((0, 0), size)):
            yield f"off the screen: {box.words}"
        elif (card := _card_beneath(box, boxes[:place])) and _sticks_out(box.area, card.area):
            yield f"wider than its card: {box.words}"
    for (below, one), (above, other) in combinations(texts, 2):
        if not one.area.colliderect(other.area) or one.words == other.words:  # A shadow.
            continue
        shared = one.area.clip(other.area)
        between = boxes[below + 1 : above]
        if min(shared.size) > _SLACK and not any(_hides(each, shared) for each in between):
            yield f"overlap: {one.words} / {other.words}"


def _boxes_of(draw, *arguments):
    _open_layouts.append(Layout())
    try:
        draw(*arguments)
        return _open_layouts[-1].boxes
    finally:
        _open_layouts.pop()


@cache
def _surface(size):
    return Surface(size)


def _measured(sprite, scale):
    """A sprite's size in pixels, and its boxes about its middle."""
    if isinstance(sprite, Text):
        return _of_text(sprite._replace(words=str(sprite.words), colour=""), scale)
    if isinstance(sprite, Group):
        return _of_group(sprite, scale, spoken().code)
    return _of_drawing(sprite, scale)


@cache
def _of_text(text, scale):
    type_, lines = text.fitted(scale)
    widths, pitch = [*map(type_.width, lines)], round(type_.size * LEADING)
    is_cut = "".join("".join(lines).split()) != "".join(text.words.split()) and "…" in "".join(
        lines
    )
    boxes = []
    for number, (line, width) in enumerate(zip(lines, widths, strict=True)):
        left = -width / 2 if text.is_centred else -max(widths) / 2
        left += type_.width(line[: len(line) - len(line.lstrip())])
        area = FRect(left, 0, type_.width(line.strip()), _INK * type_.size)
        area.centery = pitch * (number - (len(lines) - 1) / 2)
        if line.strip():
            boxes.append(Box(area, text, line.strip(), "cut" if is_cut else ""))
    height = type_.render("", "black").height + pitch * (len(lines) - 1)
    return (max(1, *widths), height), boxes


@cache
def _of_group(group, scale, language):
    size = pixels_across(group.width, scale), pixels_across(group.height, scale)
    bounds = FRect((0, 0), size).move_to(center=(0, 0))
    boxes = _boxes_of(group.draw, Canvas(_NO_PIXELS, scale, (0, 0)), *group.arguments)
    return size, [
        box._replace(fault="clipped") if box.words and _sticks_out(box.area, bounds) else box
        for box in boxes
    ]


@cache
def _of_drawing(sprite, scale):
    if isinstance(sprite, Svg | Stretched):
        size = pixels_across(sprite.width, scale), pixels_across(sprite.height, scale)
    else:
        size = sprite.render(scale).size
    area = FRect((0, 0), size).move_to(center=(0, 0))
    if 'fill="#000000"' in _elements(sprite).partition(">")[0]:  # It begins with a shadow.
        area.inflate_ip(-2 * _SHADOW * scale, -2 * _SHADOW * scale)
    return size, [Box(area, sprite)]


def _elements(sprite):
    return getattr(sprite.small if isinstance(sprite, Stretched) else sprite, "elements", "")


def _sticks_out(area, bounds):
    return not bounds.inflate(2 * _SLACK, 2 * _SLACK).contains(area)


def _card_beneath(text, earlier):
    """The last card beneath the middle of a text, unless something else that it lies on is."""
    for box in reversed(earlier):
        if not box.words and box.area.collidepoint(text.area.center):
            if _is_a_card(box) and min(box.area.size) > min(text.area.size):
                return box
            if box.area.contains(text.area):
                break
    return None


def _is_a_card(box):
    return _elements(box.sprite).startswith("<rect")


def _hides(box, area):
    """Whether this is a veil or a card that lies over that area."""
    return (box.sprite is None or _is_a_card(box)) and not _sticks_out(area, box.area)
