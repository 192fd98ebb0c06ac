"""The usual last page: who won, a chart of the scores, and the game's best moments."""

from companion.records.lines import SummaryLine
from companion.screen import theme
from companion.screen.drawing.canvas import LEFT, WIDTH, Canvas
from companion.screen.drawing.fonts import BODY
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import card
from companion.screen.drawing.text import Text
from companion.screen.pages.sheets import paint_sheet, sheet_canvas
from companion.screen.panels.verdict import WIDE, Headline, draw_headline
from companion.screen.widgets.confetti import draw_confetti
from companion.screen.widgets.summary import draw_chart, facts_of
from companion.text.messages import say
from companion.text.names import names_of


def paint_ending(frame: Frame, summary: SummaryLine) -> None:
    headline = _result(summary)
    gist = (
        say("{name} {result}", name=headline.words, result=headline.about)
        if headline.seat
        else headline.words
    )
    paint_sheet(frame, gist, _draw_ending, headline, summary)
    if summary.winners:
        paper = sheet_canvas(frame.canvas, frame.is_flat).pixels_of(WIDTH / 2, 492, WIDE, 312)
        draw_confetti(frame, frame.age(frame.match.phase_since_ns), paper)


def _result(summary: SummaryLine) -> Headline:
    players = {each.seat: each.name for each in summary.seats}
    match summary.winners:
        case (winner,):
            chart = next(each.chart for each in summary.seats if each.seat == winner)
            about = (
                say("wins, with a score of {score}!", score=chart[-1])
                if chart[-1]
                else say("wins!")
            )
            return Headline.of_seat(winner, players, about)
        case ():
            return Headline(say("Well played"), say("The game is over"))
    return Headline(say("A shared win!"), names_of(summary.winners, players), theme.LAMPLIGHT)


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
