"""The end of a game: the victory call, and the winner's boast."""

from msgspec.structs import replace

from companion.api import ChartPanel, Words, say, short_name
from companion.api.draw import (
    BODY,
    Art,
    Box,
    Canvas,
    Frame,
    Svg,
    Text,
    card,
    circle,
    draw_confetti,
    draw_panels,
    fill,
    glow,
    path,
    portrait,
    sheet_canvas,
    sky,
    slab,
    tell_other_sides,
    theme,
    under_street,
)
from companion.games.house_flippers.draw.objectives import ART, OBJECTIVES, draw_sets
from companion.games.house_flippers.rules import State

_BOAST = say("I CRUSHED YOU ALL!"), say("IT'S THE GOOD LIFE FOR ME!")


def draw_victory_call(canvas: Canvas, seat: int, words: Words) -> None:
    """Draws who has called victory, and the winning sets to check their cards against."""
    is_portrait, middle = canvas.stage.is_portrait, canvas.stage.width / 2
    width, height = (692, 1110) if is_portrait else (1228, 590)
    canvas.put(card(width, height), middle, 59 + height / 2)
    canvas.put(portrait(seat, 112), middle, 68)
    hue, lines = theme.darker(theme.seat_colour(seat), 0.25), 2 if is_portrait else 1
    title = Text(words, 72, hue, width=width - 88, lines=lines)
    canvas.put(title, middle, 206 if is_portrait else 166)
    check = say("Check the retirement cards. Any one of these wins:")
    text = Text(check, 30, theme.FADED_INK, BODY, width - 40, lines)
    canvas.put(text, middle, 330 if is_portrait else 232)
    for number, (title_words, sets) in enumerate(OBJECTIVES):
        if is_portrait:
            place = canvas.at(middle, 502 + 262 * number)
            place.put(slab(652, 248, theme.PAPER_SHADE, 18, 0.6))
            draw_sets(place.at(0, -34), sets, 90 if len(sets) == 6 else 100, 6)
            place.put(Text(title_words, 48, theme.INK, width=600), 0, 80)
        else:
            place = canvas.at(middle + 396 * (number - 1), 446)
            place.put(slab(376, 346, theme.PAPER_SHADE, 18, 0.6))
            draw_sets(place.at(0, -30), sets, 88, 3 if len(sets) == 6 else 2)
            place.put(Text(title_words, 38, theme.INK, width=350), 0, 138)


def with_cards(chart: ChartPanel, state: State) -> ChartPanel:
    """The chart with any count of the cards as its first fact, as that gives the places."""
    if not (cards := state.cards):
        return chart
    order = sorted(cards, key=lambda seat: (seat != state.winner, -cards[seat]))
    counts = " · ".join(f"{short_name(state.players[seat], 12)} {cards[seat]}" for seat in order)
    return replace(chart, facts=((say("Places, by cards"), counts), *chart.facts[-1:]))


def paint_winner(frame: Frame, winner: int, chart: ChartPanel) -> None:
    """Draws the last screen: the winner's boast at sunset, above the game's summary."""
    frame.scenery(_draw_sunset)
    # The confetti comes first, so that it falls behind all the words.
    draw_confetti(frame, frame.age(frame.match.phase_since_ns), under_street(frame.canvas))
    frame.part(_draw_result, winner, frame.match.sentence, chart)


def _draw_sunset(canvas: Canvas) -> None:
    sky.wash(canvas, "#2b2a63", "#8a3f83", "#ee7a68", "#ffc983", "#ffc983")
    bounds, (width, _, street) = canvas.bounds(), canvas.stage
    sun_x, sea_y, palm_y = (360, 690, 720) if canvas.stage.is_portrait else (800, 440, 470)
    canvas.put(glow(260, "#ffe9a8"), sun_x, sea_y)
    canvas.put(Svg(190, 190, circle(0, 0, 92, fill("#fff0b8"))), sun_x, sea_y)
    depth = street + 12 - sea_y
    canvas.put(slab(bounds.width + 4, depth, "#37487f", 0), bounds.centerx, sea_y + depth / 2)
    canvas.put(Art("yacht", 86, ART), sun_x - 180, sea_y - 34)
    canvas.put(Art("palm", 400, ART), width - 90, palm_y)
    sky.ground(canvas, theme.NIGHT)


def _draw_result(frame: Frame, winner: int, words: Words, chart: ChartPanel) -> None:
    canvas = sheet_canvas(frame.canvas, frame.is_flat)
    hue = theme.darker(theme.seat_colour(winner), 0.12)
    x, y = (360, 370) if frame.is_portrait else (250, 200)
    canvas.put(glow(190, "#fff0b8"), x, y)
    canvas.put(portrait(winner, 230), x, y)
    tail = Svg(80, 64, path("M36 -30 Q10 6 -36 16 Q8 34 36 26 Z", fill(theme.PAPER)))
    if frame.is_portrait:
        boast, size, room = canvas.at(360, 126, zoom=0.9), 68, 620
        boast.at(110, 140, turns=3).put(tail)
    else:
        boast, size, room = canvas.at(830, 190), 54, 900
    boast.put(card(750, 236, theme.PAPER, 48))
    if not frame.is_portrait:
        boast.put(tail, -406, 14)
    boast.put(Text(_BOAST[0], 68, theme.INK, width=690), 0, -36)
    boast.put(Text(_BOAST[1], 48, theme.darker(hue, 0.1), width=690), 0, 44)
    title = Text(words, size, theme.WHITE, width=room)
    width = canvas.size_of(title)[0] + 60
    sign = canvas.at(max(x, 20 + width / 2), y + 90 + size)
    sign.put(card(width, size + 22, hue, size / 2 + 11))
    sign.put(title)
    strip, paper = Box(830, 368, 750, 56), Box(600, 552, 1100, 204)
    if frame.is_portrait:
        strip, paper = Box(360, 690, 684, 56), Box(360, 950, 684, 440)
    draw_panels(frame, canvas, paper, [chart])
    if series := frame.match.series_panel:
        draw_panels(frame, canvas, strip, [series])
    if frame.is_flat:
        tell_other_sides(frame.canvas, words)
