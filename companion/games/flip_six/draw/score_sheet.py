"""Draws the score sheet with its chart, and the page that ends a game."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from companion.api import Words, say, say_count
from companion.api.draw import (
    BODY,
    LEFT,
    RIGHT,
    WIDTH,
    Canvas,
    Frame,
    Text,
    card,
    portrait,
    slab,
    theme,
)
from companion.api.provisional import Placed, Result, names_of, result_words, signed
from companion.api.provisional.draw import (
    SeatSummary,
    SummaryLine,
    draw_chart,
    draw_confetti,
    outline,
    paint_sheet,
    sheet_canvas,
    tell_other_sides,
    under_street,
)
from companion.games.flip_six.advice import Regret
from companion.games.flip_six.draw.notes import capitalised
from companion.games.flip_six.scoring import SCORE_NAME, RoundScore, running_totals

Regrets = tuple[tuple[int, tuple[Regret, ...] | None], ...]

_DOUBLED = "#cf3f55"
_NARROW = 700


class ScoreSheet(NamedTuple):
    """All that is drawn on the score sheet. It is hashable, so its picture can be cached."""

    seats: tuple[SeatSummary, ...]
    """Each one's `chart` is its running total."""
    enders: tuple[tuple[int, bool], ...]
    """Who ended each round, and whether they were doubled."""
    rounds: int
    open_round: int | None
    """The round that the score pad is entering, which is marked."""
    standings: tuple[Placed, ...]
    result: Result | None

    @classmethod
    def of(
        cls, frame: Frame, results: Sequence[RoundScore], rounds: int, open_round: int | None = None
    ) -> "ScoreSheet":
        match, players = frame.match, frame.match.players
        totals = running_totals(results, players)
        seats = (
            SeatSummary(seat, name, tuple(each[seat] for each in totals), None)
            for seat, name in players.items()
            if seat not in match.absent
        )
        enders = ((result.ender, result.is_doubled) for result in results)
        return cls(tuple(seats), tuple(enders), rounds, open_round, match.standings, match.result)

    @property
    def leaders(self) -> list[int]:
        return [each.seat for each in self.standings if each.place == 1]

    @property
    def headline(self) -> Words:
        if not self.enders:
            return say("Score sheet")
        leaders, players = self.leaders, {seat.seat: seat.name for seat in self.seats}
        if self.result:
            return result_words(self.result, players)
        names = names_of(leaders, players)
        return say_count("{names} leads", "{names} share the lead", len(leaders), names=names)


def draw_grid(canvas: Canvas, width: float, height: float, sheet: ScoreSheet) -> None:
    """Draws a row for each seat, and a column for each round. An ender's score is ringed."""
    # A narrow grid has each seat's scores on a line of their own, beneath its name.
    is_narrow = width < _NARROW
    pitch = min(116 if is_narrow else 62, (height - 60) / len(sheet.seats))
    tall = pitch / 2 if is_narrow else pitch
    top, left = 16 - pitch * len(sheet.seats) / 2 - 12, -width / 2
    first, last = (left + 70, -left) if is_narrow else (left + width * 0.23, width / 2 - 84)
    across = min(170, (last - first) / sheet.rounds)
    size = min(30, tall * 0.68, across * 0.56)
    canvas.put(Text(say("Round"), 21, theme.FADED_INK, BODY), first - 8, top - 14, RIGHT)
    if not is_narrow:
        canvas.put(Text(say("Total"), 21, theme.FADED_INK, BODY), width / 2 - 8, top - 14, RIGHT)
    for row, seat in enumerate(sheet.seats):
        line = canvas.at(0, top + pitch * (row + 0.5))
        leads = sheet.enders and seat.seat in sheet.leaders
        line.put(slab(width, pitch - 4, theme.LAMPLIGHT if leads else theme.PAPER_SHADE, 12, 0.6))
        face = 64 if is_narrow else pitch - 6
        line.put(portrait(seat.seat, face), left + 2, 0, LEFT)
        heading, line = line.at(0, (tall - pitch) / 2), line.at(0, (pitch - tall) / 2 * 0.92)
        room = width - 240 if is_narrow else first - left - pitch - 6
        name = Text(seat.name, min(34 if is_narrow else 30, pitch * 0.66), theme.INK, width=room)
        heading.put(name, left + face + 8, 0, LEFT)
        total = Text(signed(seat.chart[-1]), min(38, pitch * 0.8), theme.INK, width=72)
        taken = heading.put(total, width / 2 - 8, 0, RIGHT)
        if is_narrow:
            label = Text(say("Total"), 21, theme.FADED_INK, BODY)
            heading.put(label, width / 2 - 18 - taken, 3, RIGHT)
        for column, (ender, is_doubled) in enumerate(sheet.enders):
            x, ink = first + across * (column + 0.5), theme.INK
            if ender == seat.seat and is_doubled:
                ink = theme.WHITE
                line.put(slab(min(80, across - 4), tall - 10, _DOUBLED, 10), x)
            elif ender == seat.seat:
                line.put(outline(min(78, across - 6), tall - 12, theme.FADED_INK, 10, 2), x)
            score = signed(seat.chart[column + 1] - seat.chart[column])
            line.put(Text(score, size, ink, width=across - 8), x)
    for number in range(1, sheet.rounds + 1):
        x, is_open = first + across * (number - 0.5), number == sheet.open_round
        if is_open:
            canvas.put(slab(34, 26, theme.DUSK), x, top - 14)
        canvas.put(Text(str(number), 21, theme.WHITE if is_open else theme.FADED_INK), x, top - 14)
    legend = say("Ringed: ended the round. Filled: ended it, and was doubled.")
    canvas.put(
        Text(legend, 19, theme.FADED_INK, BODY, width), 0, top + pitch * len(sheet.seats) + 11
    )


def draw_totals(canvas: Canvas, width: float, height: float, sheet: ScoreSheet) -> None:
    """Draws the chart of running totals."""
    if sheet.enders:
        summary = SummaryLine(
            0, winners=(), contests=0, closest=(), counts=SCORE_NAME.english, seats=sheet.seats
        )
        draw_chart(canvas, width, height, summary)
    else:
        words = say("The totals are charted here. The lowest wins.")
        canvas.put(Text(words, 26, theme.FADED_INK, BODY, width - 80, 2))


def _paper(canvas: Canvas) -> tuple[float, float, float, float]:
    """The paper's middle and its size."""
    return (360, 638, 700, 1072) if canvas.stage.is_portrait else (WIDTH / 2, 370, 1240, 580)


def draw_page(canvas: Canvas, sheet: ScoreSheet, regrets: Regrets) -> None:
    """Draws the grid and the chart, and the advisor's review if there is one."""
    x, y, width, height = _paper(canvas)
    canvas.put(card(width, height), x, y)
    if canvas.stage.is_portrait:
        _draw_tall_page(canvas.at(x, y - height / 2 + 12), height - 28, sheet, regrets)
        return
    grid = 60 + 46 * len(sheet.seats)
    draw_grid(canvas.at(WIDTH / 2, 92 + grid / 2), 1190, grid, sheet)
    room = 646 - 102 - grid
    lower = canvas.at(WIDTH / 2, 646 - room / 2)
    if regrets:
        draw_totals(lower.at(-360, 0), 470, room, sheet)
        _draw_regrets(lower.at(-96, -room / 2), room, dict(regrets))
    else:
        draw_totals(lower, 1100, room, sheet)


def _draw_tall_page(canvas: Canvas, height: float, sheet: ScoreSheet, regrets: Regrets) -> None:
    grid = 60 + (88 if regrets else 116) * len(sheet.seats)
    review = 26 + 90 * len(regrets) if regrets else 0
    chart = height - grid - review - 20
    draw_grid(canvas.at(0, grid / 2), 668, grid, sheet)
    draw_totals(canvas.at(0, grid + 10 + chart / 2), 660, chart, sheet)
    if regrets:
        _draw_regrets(canvas.at(-334, height - review, zoom=0.97), review, dict(regrets))


def _draw_headline(frame: Frame, sheet: ScoreSheet) -> None:
    stage, width = sheet_canvas(frame.canvas, frame.is_flat), frame.stage.width
    canvas = stage.at(width / 2, 52 if frame.is_portrait else 42)
    title = Text(sheet.headline, 56, theme.LAMPLIGHT, width=min(900, width - 180))
    half = canvas.size_of(title)[0] / 2
    if sheet.result and sheet.leaders:
        canvas.put(slab(2 * half + 176, 74, theme.NIGHT))
        for side, seat in (-1, sheet.leaders[0]), (1, sheet.leaders[-1]):
            canvas.put(portrait(seat, 68), side * (half + 50))
        if frame.is_flat:
            tell_other_sides(frame.canvas, sheet.headline)
    canvas.put(title)


def _draw_regrets(
    canvas: Canvas, height: float, regrets: Mapping[int, tuple[Regret, ...] | None]
) -> None:
    heading = say("The decisions that cost most")
    canvas.put(Text(heading, 23, theme.FADED_INK, BODY), 0, 12, LEFT)
    block = min(120, (height - 26) / len(regrets))
    pitch = (block - 4) / 3
    for row, (seat, worst) in enumerate(regrets.items()):
        place = canvas.at(0, 28 + block * (row + 0.5))
        place.put(slab(690, block - 3, theme.PAPER_SHADE, 12, 0.6), 0, 0, LEFT)
        place.put(portrait(seat, 54), 6, 0, LEFT)
        size = min(21, pitch * 0.95)
        if not worst:
            if worst is None:
                words = say("Weighing each decision…")
            else:
                words = say("None cost much. Well played!")
            place.put(Text(words, 25, theme.INK, BODY), 70, 0, LEFT)
        for number, regret in enumerate(worst or ()):
            y = pitch * (number - (len(worst or ()) - 1) / 2)
            place.put(Text("•", size, _DOUBLED), 92, y, RIGHT)
            correction = capitalised(regret.words)
            words = say("Round {round}. {correction}", round=regret.round, correction=correction)
            place.put(Text(words, size, theme.INK, BODY, 580), 102, y, LEFT)


def paint_page(frame: Frame, sheet: ScoreSheet, since_ns: int, regrets: Regrets = ()) -> None:
    """Fills the screen with the sheet. Once the game is over, confetti falls from `since_ns`."""
    paint_sheet(frame, sheet.headline, draw_page, sheet, regrets)
    if sheet.result:
        paper = sheet_canvas(frame.canvas, frame.is_flat).pixels_of(*_paper(frame.canvas))
        draw_confetti(frame, frame.age(since_ns), paper.union(under_street(frame.canvas, 0.8)))
    frame.part(_draw_headline, sheet)
