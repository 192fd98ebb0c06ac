"""Lays a view's panels out, standing, flat or in portrait, and calls the painter of each."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from companion.panels.choices import ChoicesPanel, PicturePanel
from companion.panels.headline import Headline
from companion.panels.inputs import EntryPanel, ListPanel, SheetPanel
from companion.panels.players import (
    ChartPanel,
    NotesPanel,
    RacePanel,
    ScoresPanel,
    SeatsPanel,
    SeriesPanel,
    StandingsPanel,
)
from companion.panels.things import ClocksPanel, LogoPanel, TextPanel, TilesPanel, TimersPanel
from companion.panels.views import Columns, Panel, Panels, each_panel
from companion.screen import theme
from companion.screen.drawing.box import WIDE, Box
from companion.screen.drawing.canvas import HEIGHT, WIDTH, Canvas
from companion.screen.drawing.frame import Frame
from companion.screen.pages.sheets import draw_gist, sheet_canvas
from companion.screen.panels import (
    cards,
    charts,
    choices,
    entries,
    lists,
    pictures,
    players,
    sheet,
    standings,
    things,
)
from companion.screen.widgets import sky
from companion.screen.widgets.codes import draw_invitation
from companion.screen.widgets.confetti import draw_confetti
from companion.screen.widgets.hints import draw_hint_rows
from companion.screen.widgets.places import under_street
from companion.screen.widgets.sky import STREET
from companion.text.messages import Words

HAS_PORTRAIT = True
_GAP, _TOP_LINE, _TITLE, _CODE = 14, 58, 170, 200
_HALF_ZOOM = 0.54
_Placed = list[tuple[Box, Panel]]


class _Kind(NamedTuple):
    """A panel's painter, and the least and the most height that it would like at some width."""

    paint: Callable[[Frame, Canvas, Box, Any], None]
    heights: Callable[[Any, float], tuple[float, float]]


_KINDS: dict[type, _Kind] = {
    Headline: _Kind(cards.draw_headline, cards.headline_heights),
    TextPanel: _Kind(cards.draw_text, cards.text_heights),
    RacePanel: _Kind(cards.draw_race, cards.race_heights),
    ScoresPanel: _Kind(players.draw_scores, lambda _, width: (200, 320 if width > WIDE else 680)),
    SeatsPanel: _Kind(players.draw_seats, players.seats_heights),
    SeriesPanel: _Kind(players.draw_series, lambda *_: (56, 56)),
    StandingsPanel: _Kind(standings.draw_standings, standings.heights),
    ChartPanel: _Kind(charts.draw_chart, charts.heights),
    NotesPanel: _Kind(charts.draw_notes, charts.notes_heights),
    TilesPanel: _Kind(things.draw_tiles, things.tiles_heights),
    ChoicesPanel: _Kind(choices.draw_choices, choices.heights),
    PicturePanel: _Kind(pictures.draw_picture, pictures.heights),
    TimersPanel: _Kind(things.draw_timers, lambda *_: (240, 400)),
    ClocksPanel: _Kind(things.draw_clocks, lambda *_: (50, 50)),
    LogoPanel: _Kind(things.draw_logo, lambda _, width: (340, 340 if width > 660 else 660)),
    ListPanel: _Kind(lists.draw_list, lists.heights),
    SheetPanel: _Kind(sheet.draw_sheet, lambda *_: (500, 1200)),
    EntryPanel: _Kind(entries.draw_entries, entries.heights),
}


class _Layout(NamedTuple):
    top: Box | None
    panels: _Placed
    codes: Box | None


def paint(frame: Frame, view: Panels) -> None:
    is_two_sided = frame.is_flat and not view.faces_host
    frame.scenery(_draw_sky, is_two_sided)
    if is_two_sided:
        _paint_to_all_sides(frame, view)
        return
    canvas, (width, _, street) = sheet_canvas(frame.canvas, frame.is_flat), frame.stage
    room = Box(width / 2, street / 2, width, street).inset(24, 12)
    layout = frame.once(_lay_out, frame, view, view.panels, room)
    if view.cheers_ns is not None:
        clear = [box for box, panel in layout.panels if not isinstance(panel, SeatsPanel)]
        clear += [layout.top.inset(width / 8, 0)] if layout.top else []
        areas = (canvas.pixels_of(*box[:4]) for box in clear)
        draw_confetti(frame, frame.age(view.cheers_ns), under_street(frame.canvas), *areas)
    _draw(frame, canvas, view, layout)
    if frame.is_flat:
        draw_gist(frame.canvas, _gist(view))


def draw_panels(frame: Frame, canvas: Canvas, box: Box, panels: Sequence[Panel]) -> None:
    """Fills a box with panels, one beneath the other. It is for a game's own painter."""
    for place, panel in _stack(panels, box, is_portrait=frame.is_portrait):
        frame.part(_KINDS[type(panel)].paint, canvas, place, panel)


def _draw_sky(canvas: Canvas, is_two_sided: bool) -> None:
    if is_two_sided:
        sky.draw_night(canvas)
        sky.ground(canvas, theme.NIGHT)
    else:
        sky.draw_town(canvas)


def _paint_to_all_sides(frame: Frame, view: Panels) -> None:
    """Seats' cards and mats go to their own sides. The rest is drawn toward both long ones."""
    *others, last = view.panels or (None,)
    has_rim = isinstance(last, SeatsPanel | EntryPanel)
    inner = tuple(others) if has_rim else view.panels
    if isinstance(last, EntryPanel):  # Mats leave room for one picture only.
        middle = frame.canvas.at(WIDTH / 2, 336, zoom=0.765)
        _draw(frame, middle, view, frame.once(_lay_out, frame, view, inner, Box(0, 0, 1256, 400)))
        draw_hint_rows(frame, frame.canvas.at(WIDTH / 2, 534), 940, 2)
        entries.draw_entries_around(frame, last)
        return
    half = Box(0, 208, 1232, 400) if has_rim else Box(0, 312, 1232, 600)
    layout = frame.once(_lay_out, frame, view, inner, half, not has_rim)
    for turns in 0, 2:
        canvas = frame.canvas.at(WIDTH / 2, STREET / 2 + 2, turns=turns, zoom=_HALF_ZOOM)
        _draw(frame, canvas, view, layout)
    if isinstance(last, SeatsPanel):
        players.draw_seats_around(frame, last)


def _draw(frame: Frame, canvas: Canvas, view: Panels, layout: _Layout) -> None:
    if layout.top:
        draw_top = cards.draw_title if layout.top.height >= _TITLE else cards.draw_top_line
        frame.part(draw_top, canvas, layout.top, view)
    for box, panel in layout.panels:
        frame.part(_KINDS[type(panel)].paint, canvas, box, panel)
    if layout.codes:
        draw_invitation(frame, layout.codes.canvas(canvas), _CODE - 4, is_abreast=True)


def _lay_out(
    frame: Frame, view: Panels, panels: tuple[Panel, ...], room: Box, has_top: bool = True
) -> _Layout:
    top = codes = None
    if view.has_top_line and has_top:
        is_busy = not all(isinstance(p, SeatsPanel | TilesPanel) for p in panels)
        height = _TITLE if view.faces_host and not is_busy else _TOP_LINE
        has_two_lines = frame.is_portrait and cards.has_about(view)
        top, room = room.rows(height + _TOP_LINE * has_two_lines, None, gap=8)
    placed = _stack(panels, room, frame.is_portrait)
    if view.invites and placed and (count := len(frame.snapshot.invitation)):
        last, wide = placed[-1][0], count * (_CODE + 16) - 16
        below = room.y + room.height / 2 - last.y - last.height / 2
        if below > _CODE + 50 and last.width >= wide:
            codes = last.part(0, (last.height + below) / 2, wide, below)
        elif frame.is_portrait:
            codes, room = room.rows(_CODE + 40, None, gap=_GAP)
            placed = _stack(panels, room, True)
        else:
            first, codes = placed[0][0].columns(None, wide, gap=_GAP)
            placed[0] = first, placed[0][1]
    return _Layout(top, placed, codes)


def _stack(
    panels: Sequence[Panel], room: Box, is_portrait: bool, *, is_centred: bool = True
) -> _Placed:
    """A box for each panel. If they don't fit, all shrink. Small seats' cards keep to the foot."""
    panels = list(each_panel(panels)) if is_portrait else panels
    if not panels:
        return []
    *others, last = panels
    if others and is_centred and isinstance(last, SeatsPanel) and not last.is_large:
        room, foot = room.rows(None, _heights(last, room.width)[0], gap=_GAP)
        return [*_stack(others, room, is_portrait), (foot, last)]
    wanted = [_heights(each, room.width) for each in panels]
    free = room.height - _GAP * (len(panels) - 1)
    least, most = map(sum, zip(*wanted, strict=True))
    extras = [p for p in panels if isinstance(p, ChartPanel) and not p.facts]
    if extras and least > 1.15 * free:
        return _stack([p for p in panels if p not in extras], room, is_portrait)
    growth = min(1, max(0, free - least) / max(1, most - least))
    heights = [(low + growth * (high - low)) * min(1, free / least) // 1 for low, high in wanted]
    boxes = room.rows(*heights, *() if is_centred else (None,), gap=_GAP)
    placed: _Placed = []
    for box, panel in zip(boxes, panels, strict=False):
        if isinstance(panel, Columns):
            left, right = box.columns(box.width * panel.share // 1, None, gap=_GAP)
            for side, column in (panel.left, left), (panel.right, right):
                is_list = isinstance(side[0], ListPanel) or _is_a_question(panel)
                placed += _stack(side, column, False, is_centred=is_list)
        else:
            placed.append((box, panel))
    return placed


def _heights(panel: Panel, width: float) -> tuple[float, float]:
    if not isinstance(panel, Columns):
        return _KINDS[type(panel)].heights(panel, width)
    sides = (panel.left, width * panel.share), (panel.right, width * (1 - panel.share))
    return max(sum(_heights(each, wide)[0] for each in side) for side, wide in sides), HEIGHT


def _gist(view: Panels) -> Words:
    """What a flat screen tells its other sides: a list's chosen row, or a question, or the news."""
    headline = view.headline or Headline("")
    for panel in each_panel(view.panels):
        if isinstance(panel, ListPanel) and not view.is_whole:
            return panel.chosen.title
        if isinstance(panel, TextPanel | PicturePanel) and not headline.seat:
            return " ".join(str(panel.words).split())
    return headline.name or headline.words


def _is_a_question(columns: Columns) -> bool:
    return len(columns.left) == 1 and isinstance(columns.right[0], ListPanel)
