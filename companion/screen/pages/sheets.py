"""A sheet covers a game, and faces the host: a photo finish, a question, a victory call."""

from collections.abc import Callable, Hashable

from companion.scenes.events import Cue, Refused
from companion.screen import theme
from companion.screen.drawing.canvas import WIDTH, Canvas, group
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import card
from companion.screen.drawing.text import Text
from companion.screen.widgets import sky
from companion.screen.widgets.places import other_sides
from companion.text.messages import Words


def paint_sheet(
    frame: Frame, words: Words, draw: Callable[..., None], *arguments: Hashable
) -> None:
    frame.scenery(_draw_sheet, frame.is_flat, words, draw, arguments)


def sheet_canvas(stage: Canvas, is_flat: bool) -> Canvas:
    """The canvas for a sheet. Lying flat, it shrinks to leave room for `draw_gist`."""
    return stage.at(WIDTH * 0.065, 84, zoom=0.87) if is_flat else stage


def _draw_sheet(
    stage: Canvas,
    is_flat: bool,
    words: Words,
    draw: Callable[..., None],
    arguments: tuple[Hashable, ...],
) -> None:
    """Draws a sheet on the town. Lying flat, its gist is also written toward the other sides."""
    sky.draw_town(stage)
    draw(sheet_canvas(stage, is_flat), *arguments)
    if is_flat:
        draw_gist(stage, words)


def draw_gist(stage: Canvas, words: Words) -> None:
    """Writes toward the other three sides of a flat screen, in the room around `sheet_canvas`."""
    for canvas, text in other_sides(stage, words):
        canvas.put(text)


def draw_remark(frame: Frame, canvas: Canvas | None = None, width: float = 900) -> None:
    """The latest word to the whole table, if it is fresh: on this canvas, or else at the top."""
    if draw_remark in frame.shown:
        return
    frame.shown.add(draw_remark)
    remarks = [(age, cue.text) for age, cue in frame.lately(Cue, 3) if cue.text]
    # A painter that shows refusals does so at its players' seats.
    match = getattr(frame, "match", None)
    seated = match.players if match and Refused.__struct_config__.tag in frame.shown else ()
    if frame.has_hints or frame.snapshot.is_for_watchers:
        refusals = frame.lately(Refused, 2.5)
        remarks += [(age, each.reason) for age, each in refusals if each.seat not in seated]
    if remarks:
        age, words = min(reversed(remarks), key=lambda remark: remark[0])
        width = min(width, frame.stage.width)
        place = canvas or frame.canvas.at(frame.stage.width / 2, 44)
        place.put(group(width, 100, _draw_remark, words, width), zoom=frame.pop(age))


def _draw_remark(canvas: Canvas, words: Words, width: float) -> None:
    text = Text(words, 38, theme.INK, width=width - 100)
    canvas.put(card(canvas.size_of(text)[0] + 64, 72, theme.WARNING, 36))
    canvas.put(text)
