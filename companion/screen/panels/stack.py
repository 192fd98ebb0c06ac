"""Draws a screen of common panels, one beneath the other."""

import math

from companion.match.clock import minutes_text
from companion.match.panels import (
    Panel,
    Panels,
    ScoresPanel,
    StandingsPanel,
    TextPanel,
    Timer,
    TimersPanel,
    VerdictPanel,
)
from companion.match.views import Phase
from companion.screen import theme
from companion.screen.drawing.canvas import LEFT, RIGHT, WIDTH, Canvas, group
from companion.screen.drawing.fonts import BODY
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.motion import clamp
from companion.screen.drawing.shapes import card
from companion.screen.drawing.text import Text
from companion.screen.panels.scores import draw_scores, draw_standings
from companion.screen.panels.verdict import (
    HEADLINE_HEIGHT,
    NARROW,
    TALL_HEADLINE,
    WIDE,
    Headline,
    draw_verdict,
)
from companion.screen.widgets import hourglass, sky
from companion.screen.widgets.sky import STREET
from companion.screen.widgets.tokens import portrait
from companion.text.messages import Words, say

HAS_PORTRAIT = True

_TOP, _GAP = 70, 16
_HEIGHTS = {
    TextPanel: (250, 400),
    VerdictPanel: (376, 716),
    ScoresPanel: (200, 360),
    StandingsPanel: (300, 420),
    TimersPanel: (240, 300),
}
"""What each would like, in landscape and in portrait. If they do not all fit, they all shrink."""


def paint(frame: Frame, view: Panels) -> None:
    match = frame.match
    frame.scenery(_draw_scenery, frame.is_flat, match.title)
    if frame.is_flat:
        for turns in 0, 2:
            half = frame.canvas.at(WIDTH / 2, STREET / 2, turns=turns, zoom=0.54)
            _draw_stack(frame, half.at(0, 14), view.panels)
    else:
        _draw_stack(frame, frame.canvas.at(frame.stage.width / 2, _TOP), view.panels)
        if match.go_word:
            clock = minutes_text(match.clock.read_ms(frame.now_ns))
            frame.canvas.put(Text(clock, 36, theme.MIST), frame.stage.width - 34, 36, RIGHT)


def _draw_scenery(canvas: Canvas, is_flat: bool, title: Words) -> None:
    if is_flat:
        sky.draw_night(canvas)
        sky.ground(canvas, theme.NIGHT)
    else:
        sky.draw_town(canvas)
        canvas.put(
            Text(title, 36, theme.MIST, width=min(900, canvas.stage.width - 190)), 34, 36, LEFT
        )


def _draw_stack(frame: Frame, canvas: Canvas, panels: tuple[Panel, ...]) -> None:
    """The canvas's origin is the middle of the top edge."""
    heights = [float(_HEIGHTS[type(panel)][frame.is_portrait]) for panel in panels]
    room = frame.stage.street - _TOP - 12
    spare = room - sum(heights) - _GAP * (len(panels) - 1)
    growing = [not isinstance(panel, TextPanel | VerdictPanel) for panel in panels]
    zoom = min(1, room / (room - spare))
    extra = min(320 if frame.is_portrait else 120, max(0, spare) / max(1, sum(growing)))
    canvas, top = canvas.at(0, 0, zoom=zoom), max(0, spare - extra * sum(growing)) / 2
    for panel, height, grows in zip(panels, heights, growing, strict=True):
        height += extra if grows else 0
        _draw_panel(frame, canvas.at(0, top + height / 2), height, panel)
        top += height + _GAP


def _draw_panel(frame: Frame, canvas: Canvas, height: float, panel: Panel) -> None:
    match panel:
        case TextPanel() if frame.is_portrait:
            canvas.put(group(NARROW + 24, height + 24, _draw_tall_text, height, panel))
        case TextPanel():
            canvas.put(group(WIDE + 24, height + 24, _draw_text, height, panel))
        case VerdictPanel():
            ranking = frame.match.ranking
            headline = Headline(say("Ready"), panel.waiting or say("The first to claim has it"))
            if ranking:
                headline = Headline.of_race(ranking, frame.match.players)
            top = (
                ((TALL_HEADLINE if frame.is_portrait else HEADLINE_HEIGHT) - height) / 2
                if ranking
                else 0
            )
            draw_verdict(frame, canvas.at(0, top), headline, ranking)
        case ScoresPanel():
            draw_scores(frame, canvas, height, panel)
        case StandingsPanel():
            draw_standings(frame, canvas, height, panel)
        case TimersPanel():
            _draw_timers(frame, canvas, height, panel.timers)


def _draw_text(canvas: Canvas, height: float, panel: TextPanel) -> None:
    seat = panel.seat
    ground = theme.darker(theme.seat_colour(seat), 0.16) if seat else theme.PAPER
    ink, x, room = (theme.WHITE, 110, 920) if seat else (theme.INK, 0, WIDE - 80)
    canvas.put(card(WIDE, height, ground, 48))
    if seat:
        canvas.put(portrait(seat, 200), 130 - WIDE / 2, 0)
    canvas.put(Text(panel.words, 112, ink, width=room), x, -34 if panel.about else 0)
    canvas.put(Text(panel.about, 44, ink, BODY, room), x, 68)


def _draw_tall_text(canvas: Canvas, height: float, panel: TextPanel) -> None:
    seat, room = panel.seat, NARROW - 50
    ground = theme.darker(theme.seat_colour(seat), 0.16) if seat else theme.PAPER
    ink, lines = (theme.WHITE, 1) if seat else (theme.INK, 2)
    canvas.put(card(NARROW, height, ground, 48))
    if seat:
        canvas.put(portrait(seat, 150), 0, -110)
    y = (20 if seat else -60) + (0 if panel.about else 60)
    canvas.put(Text(panel.words, 100, ink, width=room, lines=lines), 0, y)
    canvas.put(Text(panel.about, 44, ink, BODY, room, 2), 0, 130)


def _draw_timers(frame: Frame, canvas: Canvas, height: float, timers: tuple[Timer, ...]) -> None:
    game_ms, is_running = (
        frame.match.clock.read_ms(frame.now_ns),
        frame.match.phase is Phase.RUNNING,
    )
    pitch = min(300, (NARROW if frame.is_portrait else WIDE) / max(1, len(timers)))
    zoom = min((height - 48) / hourglass.HEIGHT, pitch * 0.9 / hourglass.WIDTH)
    for number, timer in enumerate(timers):
        place = canvas.at(pitch * (number - (len(timers) - 1) / 2), 0)
        share_left = clamp((timer.ends_ms - game_ms) / max(1, timer.ends_ms - timer.starts_ms))
        hourglass.draw_hourglass(
            frame,
            place.at(0, -20, zoom=zoom),
            timer.colour,
            share_left,
            is_running=is_running,
            flipped_ago=(game_ms - timer.starts_ms) / 1000 if is_running else math.inf,
        )
        place.put(Text(timer.label, 30, theme.PAPER, width=pitch - 8), 0, height / 2 - 20)
