"""Draws the screen that learns the buttons."""

from companion.inputs.presses import FIVE_BUTTONS, Button, Control, Input
from companion.menu.views import LearningView
from companion.screen import theme
from companion.screen.drawing.canvas import LEFT, WIDTH, Canvas
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import card, outline, slab
from companion.screen.drawing.text import BODY, Text
from companion.screen.widgets import sky
from companion.screen.widgets.hints import button_icon
from companion.screen.widgets.tokens import portrait

_SKIPS = {
    Button.CLAIM: "No more seats?",
    Button.GRAY: "No colours at this seat?",
    Button.A: "No host buttons?",
}


def paint(frame: Frame, view: LearningView) -> None:
    frame.scenery(_draw_all, view.asked, view.learned)


def _draw_all(
    canvas: Canvas, asked: Control | None, learned: tuple[tuple[Control, Input], ...]
) -> None:
    sky.draw_town(canvas)
    canvas.put(card(1180, 290), WIDTH / 2, 176)
    if asked is None:
        icon, words, about = (
            Button.CLAIM,
            "Seat 1, press claim to save",
            "Any other button forgets all this",
        )
    else:
        icon = asked.button
        words = f"Seat {asked.seat}, press {icon}" if asked.seat else f"Press {asked}"
        about = f"{_SKIPS.get(icon, 'No such button?')} Press one that Dibs knows already"
    canvas.put(button_icon(icon, 170, theme.INK), 190, 176)
    canvas.put(Text(words, 84, theme.INK, width=880), 310, 144, LEFT)
    about = about if learned else "That is the big button. Any pad, pin, gamepad or key will do"
    canvas.put(Text(about, 31, theme.FADED_INK, BODY, 880), 314, 226, LEFT)
    known = dict(learned)
    owners = list(dict.fromkeys(control.seat for control in (*known, *filter(None, [asked]))))
    for number, seat in enumerate(owners):
        row, column = divmod(number, 3)
        _draw_owner(canvas.at(WIDTH / 2 + 398 * (column - 1), 396 + 104 * row), seat, known, asked)
    leave = Text("Esc, or 45 s with no press, leaves everything as it was", 22, theme.PAPER, BODY)
    canvas.put(leave, WIDTH / 2, 695)


def _draw_owner(
    canvas: Canvas, seat: int | None, known: dict[Control, Input], asked: Control | None
) -> None:
    canvas.put(slab(384, 92, theme.NIGHT, 46, 0.85))
    canvas.put(portrait(seat, 74) if seat else Text("Host", 28, theme.PAPER), -144, 0)
    for place, button in enumerate(FIVE_BUTTONS if seat else (Button.A, Button.B)):
        x, control = 56 * place - 72, Control(seat, button)
        canvas.put(button_icon(button, 42), x, -10, alpha=1 if control in known else 0.25)
        if control in known:
            canvas.put(Text(str(known[control].line), 20, theme.MIST, BODY, 52), x, 27)
        if control == asked:
            canvas.put(outline(54, 54, theme.LAMPLIGHT, 14, 3), x, -10)
