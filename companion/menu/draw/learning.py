"""Draws the screen that learns the buttons."""

from companion.inputs.presses import FIVE_BUTTONS, Button, Control, Input
from companion.menu.views import LearningView
from companion.panels.headline import Headline
from companion.screen import theme
from companion.screen.drawing.canvas import LEFT, WIDTH, Canvas
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import card, outline, slab
from companion.screen.drawing.text import BODY, Text
from companion.screen.widgets import sky
from companion.screen.widgets.hints import button_icon, draw_touch_button
from companion.screen.widgets.tokens import portrait
from companion.text.messages import say

HAS_PORTRAIT = True


def paint(frame: Frame, view: LearningView) -> None:
    frame.scenery(_draw_all, view.headline, view.asked, view.learned)
    width, y = frame.stage.width, frame.stage.height - 25
    draw_touch_button(frame, frame.canvas.at(90, y), 150, say("Cancel"), "cancel")
    if view.learned:
        draw_touch_button(frame, frame.canvas.at(width - 256, y), 150, say("Undo"), "undo")
        words, command = (say("Skip"), "skip") if view.asked else (say("Save"), "save")
        draw_touch_button(frame, frame.canvas.at(width - 90, y), 150, words, command)


def _draw_all(
    canvas: Canvas,
    headline: Headline | None,
    asked: Control | None,
    learned: tuple[tuple[Control, Input], ...],
) -> None:
    sky.draw_town(canvas)
    icon = asked.button if asked else Button.CLAIM
    words, about = (headline.words, headline.about) if headline else ("", "")
    leave = say("Esc, or 45 s with no press, leaves everything as it was")
    if canvas.stage.is_portrait:
        middle = canvas.at(canvas.stage.width / 2, 0)
        middle.put(card(680, 600), 0, 324)
        middle.put(button_icon(icon, 190, theme.INK), 0, 150)
        middle.put(Text(words, 84, theme.INK, width=620, lines=2), 0, 360)
        middle.put(Text(about, 38, theme.FADED_INK, BODY, 620, 3), 0, 536)
        middle.put(Text(leave, 24, theme.PAPER, BODY, 680), 0, canvas.stage.street + 22)
    else:
        canvas.put(card(1180, 290), WIDTH / 2, 176)
        canvas.put(button_icon(icon, 170, theme.INK), 190, 176)
        canvas.put(Text(words, 84, theme.INK, width=880), 310, 144, LEFT)
        canvas.put(Text(about, 31, theme.FADED_INK, BODY, 880), 314, 226, LEFT)
        canvas.put(Text(leave, 22, theme.PAPER, BODY, 740), WIDTH / 2 - 80, 695)
    known = dict(learned)
    owners = list(dict.fromkeys(control.seat for control in (*known, *filter(None, [asked]))))
    for number, seat in enumerate(owners):
        _draw_owner(_owner_place(canvas, number, len(owners)), seat, known, asked)


def _owner_place(canvas: Canvas, number: int, count: int) -> Canvas:
    columns, top, zoom = 3, 396, 1.0
    if canvas.stage.is_portrait:
        columns, top, zoom = (1, 712, 1.25) if count <= 4 else (2, 700, 0.87)
    row, column = divmod(number, columns)
    first = canvas.at(canvas.stage.width / 2, top, zoom=zoom)
    return first.at(398 * (column - (columns - 1) / 2), 104 * row)


def _draw_owner(
    canvas: Canvas, seat: int | None, known: dict[Control, Input], asked: Control | None
) -> None:
    canvas.put(slab(384, 92, theme.NIGHT, 46, 0.85))
    canvas.put(
        portrait(seat, 74) if seat else Text(say("Host"), 28, theme.PAPER, width=74), -144, 0
    )
    for place, button in enumerate(FIVE_BUTTONS if seat else (Button.A, Button.B)):
        x, control = 56 * place - 72, Control(seat, button)
        canvas.put(button_icon(button, 42), x, -10, alpha=1 if control in known else 0.25)
        if control in known:
            canvas.put(Text(str(known[control].line), 20, theme.MIST, BODY, 52), x, 27)
        if control == asked:
            canvas.put(outline(54, 54, theme.LAMPLIGHT, 14, 3), x, -10)
