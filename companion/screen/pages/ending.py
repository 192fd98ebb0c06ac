"""The usual last page: who won, a chart of the scores, and the game's best moments."""

from pygame import FRect

from companion.records.lines import SummaryLine
from companion.records.result import Result
from companion.scenes.players import Players
from companion.screen import theme
from companion.screen.drawing.canvas import LEFT, RIGHT, WIDTH, Canvas
from companion.screen.drawing.fonts import BODY
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import card
from companion.screen.drawing.text import Text
from companion.screen.pages.sheets import paint_sheet, sheet_canvas
from companion.screen.panels.verdict import NARROW, TALL_HEADLINE, WIDE, Headline, draw_headline
from companion.screen.widgets.confetti import draw_confetti
from companion.screen.widgets.summary import draw_chart, draw_series, facts_of
from companion.text.messages import say
from companion.text.names import names_of


def paint_ending(frame: Frame, summary: SummaryLine) -> None:
    assert frame.match.result is not None  # A summary is shown only once the game is over.
    headline = result_headline(frame.match.result, frame.match.players)
    gist = (
        say("{name} {result}", name=headline.words, result=headline.about)
        if headline.seat
        else headline.words
    )
    paint_sheet(
        frame, gist, _draw_tall_ending if frame.is_portrait else _draw_ending, headline, summary
    )
    if frame.match.result.winners:
        draw_confetti(frame, frame.age(frame.match.phase_since_ns), *_text_areas(frame))
    sheet, width = sheet_canvas(frame.canvas, frame.is_flat), frame.stage.width
    draw_series(sheet.at(width / 2, 34), frame.match.series, frame.match.players, width - 40)


def _text_areas(frame: Frame) -> list[FRect]:
    """The pixels of the hints, the headline's words and the paper, and of the gist if flat."""
    (width, height, street), stage = frame.stage, frame.canvas
    sheet = sheet_canvas(stage, frame.is_flat)
    areas = [stage.pixels_of(width / 2, height, width, 2 * (height - street))]
    if frame.is_portrait:
        return [*areas, sheet.pixels_of(width / 2, 704, NARROW, 924)]
    if frame.is_flat:
        areas += [stage.pixels_of(x, height / 2, 72, 600) for x in (48, width - 48)]
        areas.append(stage.pixels_of(width / 2, 44, 1020, 72))
    return [*areas, sheet.pixels_of(672, 186, 800, 220), sheet.pixels_of(width / 2, 492, WIDE, 312)]


def result_headline(result: Result, players: Players) -> Headline:
    match result.winners:
        case (winner,):
            about = say("wins!")
            if result.tied:
                about = say("wins the tie-break!")
            elif score := result.score_of(winner):
                about = say("wins, with a score of {score}!", score=score)
            return Headline.of_seat(winner, players, about)
        case ():
            return Headline(say("Well played"), say("The game is over"))
    return Headline(say("A shared win!"), names_of(result.winners, players), theme.LAMPLIGHT)


def _draw_ending(canvas: Canvas, headline: Headline, summary: SummaryLine) -> None:
    draw_headline(canvas.at(WIDTH / 2, 186), headline)
    canvas = canvas.at(WIDTH / 2, 492)
    canvas.put(card(WIDE, 312, theme.PAPER, 32))
    draw_chart(canvas.at(-170, 0), 820, 280, summary)
    facts = facts_of(summary)
    for row, (label, value) in enumerate(facts):
        y = 92 * (row - (len(facts) - 1) / 2)
        canvas.put(Text(label, 24, theme.FADED_INK, BODY), 290, y - 20, LEFT)
        canvas.put(Text(value, 36, theme.INK, width=296), 290, y + 15, LEFT)


def _draw_tall_ending(canvas: Canvas, headline: Headline, summary: SummaryLine) -> None:
    canvas = canvas.at(canvas.stage.width / 2, 0)
    draw_headline(canvas.at(0, 40 + TALL_HEADLINE / 2), headline)
    canvas.put(card(NARROW, 672, theme.PAPER, 32), 0, 828)
    facts = facts_of(summary)
    height = 620 - 72 * len(facts)
    draw_chart(canvas.at(0, 512 + height / 2, zoom=1.15), 530, height / 1.15, summary)
    for row, (label, value) in enumerate(facts):
        y = 560 + height + 72 * row
        canvas.put(Text(label, 30, theme.FADED_INK, BODY, 190), -300, y, LEFT)
        canvas.put(Text(value, 42, theme.INK, width=400), 300, y, RIGHT)
