"""Draws the history: the games in a list, and the chosen one's summary beside or above it."""

from companion.judging.margins import duration_text
from companion.menu.draw.front import draw_chosen_title, draw_hold, draw_row
from companion.menu.views import HistoryView
from companion.records.history import HistoryEntry
from companion.records.lines import SummaryLine
from companion.screen import theme
from companion.screen.drawing.canvas import LEFT, RIGHT, Canvas
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import card, slab
from companion.screen.drawing.text import BODY, Text
from companion.screen.pages.sheets import sheet_canvas
from companion.screen.widgets import sky
from companion.screen.widgets.summary import draw_chart, facts_of
from companion.text.messages import Message, say, say_count
from companion.text.names import names_of
from firmware_bridge.stamps import us

HAS_PORTRAIT = True

_PAGE_WIDTH, _PAGE_HEIGHT = 780, 616
_PITCH, _ROW_ZOOM = 104, 0.77


def paint(frame: Frame, view: HistoryView) -> None:
    frame.scenery(_draw_all, view, frame.is_flat)
    rows, width = _rows_place(frame.canvas, frame.is_flat)
    for number in range(len(view.rows)):
        place = rows.at(0, _PITCH * number)
        frame.spot(place, width * _ROW_ZOOM, _PITCH, "row", argument=view.first + number)
    frame.scrolls(rows, _PITCH)
    draw_hold(frame, rows.at(round((62 - width / 2) * _ROW_ZOOM), _PITCH * view.cursor))
    draw_chosen_title(frame, view)


def _rows_place(canvas: Canvas, is_flat: bool) -> tuple[Canvas, int]:
    """A canvas about the first row, and a row's width before it is zoomed."""
    if canvas.stage.is_portrait:
        return canvas.at(canvas.stage.width / 2, 622, zoom=0.97), 916
    return sheet_canvas(canvas, is_flat).at(236, 76), 560


def _draw_all(canvas: Canvas, view: HistoryView, is_flat: bool) -> None:
    sky.draw_town(canvas)
    rows, width = _rows_place(canvas, is_flat)
    for number, row in enumerate(view.rows):
        draw_row(rows.at(0, _PITCH * number, zoom=_ROW_ZOOM), row, number == view.cursor, width)
    if canvas.stage.is_portrait:
        page = canvas.at(canvas.stage.width / 2, 288, zoom=0.88)
    else:
        page = sheet_canvas(canvas, is_flat).at(870, 336)
    page.put(card(_PAGE_WIDTH, _PAGE_HEIGHT))
    if view.past:
        _draw_game(page, view.past, view.so_far)
    else:
        _draw_careers(page, view)


def _draw_game(page: Canvas, entry: HistoryEntry, so_far: SummaryLine | None) -> None:
    left, width = 32 - _PAGE_WIDTH / 2, _PAGE_WIDTH - 64
    page.put(Text(_heading(entry), 56, theme.INK, width=width), left, -256, LEFT)
    date = entry.header.date[:16].replace("T", ", ") if entry.header else ""
    about = " · ".join(filter(None, [date, str(names_of(entry.players, entry.players))]))
    page.put(Text(about, 23, theme.FADED_INK, BODY, width, 2, is_centred=False), left, -196, LEFT)
    if (summary := entry.summary or so_far) is None:
        return
    draw_chart(page.at(0, 10), width, 350, summary)
    for number, (label, value) in enumerate(facts_of(summary)):
        x = left + (0, 130, 440)[number]
        page.put(Text(label, 23, theme.FADED_INK, BODY), x, 222, LEFT)
        page.put(Text(value, 32, theme.INK, width=(120, 290, 280)[number]), x, 258, LEFT)


def _heading(entry: HistoryEntry) -> Message:
    """How the game ended. Unlike the same words in its row, these begin with a capital."""
    if entry.header is None:
        return say("Unreadable")
    if entry.summary is None:
        return say("Unfinished: the score so far")
    if not (winners := entry.summary.winners):
        return say("No winner")
    players = {
        seat: name[:1].upper() + name[1:] if seat == min(winners) else name
        for seat, name in entry.players.items()
    }
    return say_count("{names} won", "{names} won", len(winners), names=names_of(winners, players))


def _draw_careers(page: Canvas, view: HistoryView) -> None:
    left = 32 - _PAGE_WIDTH / 2
    page.put(Text(say("Players"), 56, theme.INK), left, -256, LEFT)
    if not view.careers:
        page.put(Text(say("Finish a game, and it will be here"), 32, theme.FADED_INK, BODY))
        return
    page.put(Text(say("Wins"), 23, theme.FADED_INK, BODY), -30, -200, LEFT)
    page.put(Text(say("Best reaction"), 23, theme.FADED_INK, BODY), -left, -200, RIGHT)
    most = max(games for _, _, games, _ in view.careers)
    for number, (name, wins, games, best_us) in enumerate(view.careers):
        y = 58 * number - 152
        page.put(Text(name, 34, theme.INK, width=315), left, y, LEFT)
        page.put(slab(max(8, 150 * games / most), 30, theme.PAPER_SHADE, 8), -30, y, LEFT)
        if wins:
            page.put(slab(max(8, 150 * wins / most), 30, theme.MINT, 8), -30, y, LEFT)
        won = say("{wins} of {games}", wins=wins, games=games)
        page.put(Text(won, 26, theme.INK, BODY, 120), 130, y, LEFT)
        best = "–" if best_us is None else duration_text(us(best_us))
        page.put(Text(best, 30, theme.INK), -left, y, RIGHT)
