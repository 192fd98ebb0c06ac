"""What both modes draw alike: a pause, the way out, the last page, and a seat's refusal."""

from companion.games.flip_six.draw.sheet import PAGE, Regrets, Sheet, draw_page
from companion.games.flip_six.sitting import Halt
from companion.games.flip_six.view import SittingView
from companion.inputs.presses import Button
from companion.match.players import names_of
from companion.screen import theme
from companion.screen.drawing.canvas import HEIGHT, WIDTH
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import ring
from companion.screen.pages.sheets import paint_question, paint_sheet, sheet_canvas
from companion.screen.widgets.confetti import draw_confetti
from companion.screen.widgets.hints import Hint, draw_hints, hold, tap, with_seat_menu
from companion.screen.widgets.places import Place
from companion.screen.widgets.seats import draw_refusal, draw_seat_menu, draw_seat_menus

LEAVE = hold("leave", Button.A, Button.B)


def paint_halt(frame: Frame, view: SittingView) -> None:
    if view.halt is Halt.LEAVING:
        paint_question(frame, "Leave this game?", "Its record is kept, and the menu offers it.")
        hints = [tap("leave", Button.A), tap("stay", Button.B)]
    else:
        cut_off = names_of(view.cut_off, view.roster.players)
        paint_question(frame, "Paused", f"Cut off: {cut_off}" if cut_off else "Nothing is lost.")
        hints = [tap("play on", Button.A), LEAVE]
    _finish_page(frame, view, hints)


def paint_page(
    frame: Frame, view: SittingView, sheet: Sheet, hints: list[Hint], regrets: Regrets = ()
) -> None:
    paint_sheet(frame, sheet.headline, draw_page, sheet, regrets)
    if sheet.is_full:
        paper = sheet_canvas(frame.canvas, frame.is_flat).pixels_of(*PAGE)
        draw_confetti(frame, frame.age(view.since_ns), paper)
    _finish_page(frame, view, hints)


def draw_asides(frame: Frame, view: SittingView, places: dict[int, Place]) -> None:
    """What a seat is told, over its own part of the screen."""
    for seat, place in places.items():
        draw_refusal(frame, place.canvas(frame.canvas), seat, min(420, place.width - 12))
        if seat in view.menus:
            draw_seat_menu(frame, place.canvas(frame.canvas), seat, view.menus[seat])
    _draw_leaving(frame, view)


def _finish_page(frame: Frame, view: SittingView, hints: list[Hint]) -> None:
    draw_seat_menus(frame, view.menus)
    draw_hints(frame, *with_seat_menu(frame, hints))
    _draw_leaving(frame, view)


def _draw_leaving(frame: Frame, view: SittingView) -> None:
    if view.leaving:
        frame.is_moving = True
        share = view.leaving.progress(frame.now_ns)
        frame.canvas.put(ring(70, share, theme.LAMPLIGHT, 16), WIDTH / 2, HEIGHT / 2)
