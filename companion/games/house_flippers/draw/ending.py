"""The end of a game: the victory call, and the winner's boast."""

from companion.api import say
from companion.api.draw import BODY, LEFT, WIDTH, Art, Canvas, Text, card, portrait, slab, theme
from companion.api.provisional import short_name
from companion.api.provisional.draw import (
    SummaryLine,
    Svg,
    circle,
    draw_chart,
    facts_of,
    fill,
    glow,
    path,
    sky,
)
from companion.games.house_flippers.draw.objectives import ART, OBJECTIVES, draw_sets

_BOAST = say("I CRUSHED YOU ALL!"), say("IT'S THE GOOD LIFE FOR ME!")
_SEA_Y = 440


def draw_victory_call(canvas: Canvas, seat: int, name: str) -> None:
    """Draws who has called victory, and the winning sets to check their cards against."""
    canvas.put(card(1228, 590), WIDTH / 2, 354)
    canvas.put(portrait(seat, 112), WIDTH / 2, 68)
    hue = theme.darker(theme.seat_colour(seat), 0.25)
    canvas.put(Text(say("{name} calls victory!", name=name), 72, hue, width=1140), WIDTH / 2, 166)
    check = say("Check the retirement cards. Any one of these wins:")
    canvas.put(Text(check, 30, theme.FADED_INK, BODY), WIDTH / 2, 232)
    for number, objective in enumerate(OBJECTIVES):
        place = canvas.at(WIDTH / 2 + 396 * (number - 1), 446)
        place.put(slab(376, 346, theme.PAPER_SHADE, 18, 0.6))
        draw_sets(place.at(0, -30), objective.sets, 88, 3 if len(objective.sets) == 6 else 2)
        place.put(Text(objective.title, 38, theme.INK), 0, 138)


def draw_winner(canvas: Canvas, winner: int, name: str, summary: SummaryLine) -> None:
    """Draws the last screen: the winner's boast at sunset, above the game's summary."""
    _draw_sunset(canvas)
    canvas.put(glow(190, "#fff0b8"), 250, 200)
    canvas.put(portrait(winner, 230), 250, 200)
    title = Text(say("{name} wins!", name=short_name(name)), 54, theme.WHITE, width=350)
    hue = theme.darker(theme.seat_colour(winner), 0.12)
    canvas.put(card(canvas.size_of(title)[0] + 60, 76, hue, 38), 250, 344)
    canvas.put(title, 250, 344)
    canvas.put(card(750, 236, theme.PAPER, 48), 830, 190)
    canvas.put(Svg(80, 64, path("M36 -30 Q10 6 -36 16 Q8 34 36 26 Z", fill(theme.PAPER))), 424, 204)
    canvas.put(Text(_BOAST[0], 68, theme.INK, width=690), 830, 154)
    canvas.put(Text(_BOAST[1], 48, theme.darker(hue, 0.1), width=690), 830, 234)
    _draw_summary(canvas, summary)


def _draw_sunset(canvas: Canvas) -> None:
    sky.wash(canvas, "#2b2a63", "#8a3f83", "#ee7a68", "#ffc983", "#ffc983")
    bounds = canvas.bounds()
    canvas.put(glow(260, "#ffe9a8"), 800, _SEA_Y)
    canvas.put(Svg(190, 190, circle(0, 0, 92, fill("#fff0b8"))), 800, _SEA_Y)
    canvas.put(slab(bounds.width + 4, 240, "#37487f", 0), bounds.centerx, _SEA_Y + 120)
    canvas.put(Art("yacht", 86, ART), 620, _SEA_Y - 34)
    canvas.put(Art("palm", 400, ART), 1190, sky.STREET - 198)
    sky.ground(canvas, theme.NIGHT)


def _draw_summary(canvas: Canvas, summary: SummaryLine) -> None:
    canvas.put(card(1050, 204), 60 - 12, 552, LEFT)
    draw_chart(canvas.at(430, 552), 700, 184, summary)
    canvas.put(slab(3, 160, theme.PAPER_SHADE), 800, 552)
    facts = facts_of(summary)
    for row, (label, value) in enumerate(facts):
        y = 552 + 84 * (row - (len(facts) - 1) / 2)
        canvas.put(Text(label, 23, theme.FADED_INK, BODY), 822, y - 20, LEFT)
        canvas.put(Text(value, 34, theme.INK, width=270), 822, y + 14, LEFT)
