"""Draws a quiz: its question, who has buzzed, and the standings beside them."""

from typing import NamedTuple

from companion.api import Button, Words, say
from companion.api.draw import BODY, LEFT, RIGHT, Canvas, Frame, Text, card, portrait, slab, theme
from companion.api.provisional import names_of
from companion.api.provisional.draw import (
    CARD_HEIGHT,
    CARD_WIDTH,
    Headline,
    SeatCard,
    StandingRow,
    SummaryLine,
    draw_confetti,
    draw_invitation,
    draw_order,
    draw_refusal,
    draw_standing_rows,
    facts_of,
    group,
    hourglass,
    key_cap,
    named_art,
    paint_sheet,
    result_headline,
    row_pitch,
    sheet_canvas,
)
from companion.games.judge.draw.headline import headline_of
from companion.games.judge.view import QuizView

HAS_PORTRAIT = True

_STATUS_HEIGHT, _ORDER_HEIGHT, _GAP = 124, 84, 14


class _Area(NamedTuple):
    x: float
    top: float
    width: float
    height: float

    def canvas(self, sheet: Canvas) -> Canvas:
        """About its middle."""
        return sheet.at(self.x, self.top + self.height / 2)

    def split(self, below: float) -> tuple["_Area", "_Area"]:
        """An upper part, and a lower one of this height."""
        lower = self._replace(top=self.top + self.height - below, height=below)
        return self._replace(height=self.height - below - _GAP), lower


def _areas(is_portrait: bool) -> tuple[_Area, _Area]:
    """That of the question, and that of the standings."""
    if is_portrait:
        return _Area(360, 84, 680, 640), _Area(360, 738, 680, 430)
    return _Area(428, 84, 816, 572), _Area(1058, 20, 408, 636)


def paint(frame: Frame, view: QuizView) -> None:
    main, side = _areas(frame.is_portrait)
    sheet, summary = sheet_canvas(frame.canvas, frame.is_flat), frame.match.summary
    if summary:
        _paint_ending(frame, sheet, view, summary)
    else:
        _paint_question(frame, sheet, main, view)
    _draw_standings(frame, sheet, side, view)


def _paint_question(frame: Frame, sheet: Canvas, main: _Area, view: QuizView) -> None:
    ranking = frame.match.ranking if frame.is_replay else view.ranking
    headline, limit = headline_of(frame, view, ranking)

    gist = view.question if view.question and not view.claimant else headline.words
    paint_sheet(
        frame,
        " ".join(gist.split()) if isinstance(gist, str) else gist,
        _draw_heading,
        view.heading,
        view.about,
    )
    position = view.state.position
    shows_order = ranking is not None and position.is_asked and not view.answer
    rest, order = main.split(_ORDER_HEIGHT) if shows_order else (main, None)
    if view.question:
        paper, rest = rest.split(_STATUS_HEIGHT)
        size, texts = (paper.width, paper.height), (view.question, view.answer)
        paper.canvas(sheet).put(group(size[0] + 24, size[1] + 24, _draw_paper, *size, *texts))
    status, size = rest.canvas(sheet), (rest.width, rest.height)
    status.put(group(size[0] + 24, size[1] + 24, _draw_status, *size, headline, bool(limit)))
    if limit:
        left = min(1, max(0, (limit.ends_ns - frame.now_ns) / limit.lasts_ns))
        glass = status.at(size[0] / 2 - 56, 0)
        if not view.question:
            glass = status.at(size[0] / 2 - 96, 120 - size[1] / 2, zoom=1.7)
        hourglass.draw_hourglass(frame, glass, "yellow", left, is_running=True)
    if not view.state.rounds_begun and (codes := len(frame.snapshot.invitation)):
        corner = status.at(size[0] / 2 - 20 - 104 * codes, 134 - size[1] / 2)
        draw_invitation(frame, corner, 196, is_abreast=True)
    if ranking and order:
        draw_order(frame, order.canvas(sheet), order.width + 8, ranking, position.out)


def _paint_ending(frame: Frame, sheet: Canvas, view: QuizView, summary: SummaryLine) -> None:
    result, (main, side) = frame.match.result, _areas(frame.is_portrait)
    assert result is not None  # A summary is shown only once the game is over.
    headline = result_headline(result, frame.match.players)
    if len(result.winners) > 1:
        names = names_of(result.winners, view.state.players)
        headline = Headline(say("A tie!"), names, theme.LAMPLIGHT, art="quiz")
    answer = " ".join(view.answer.split()) if view.state.position.tied else ""
    paint_sheet(frame, headline.words, _draw_ending, headline, summary, answer)
    if result.winners:
        clear = (
            area.canvas(sheet).pixels_of(0, -42, area.width, area.height + 84)
            for area in (main, side)
        )
        draw_confetti(frame, frame.age(frame.match.phase_since_ns), *clear)


def _draw_heading(canvas: Canvas, heading: Words, about: Words) -> None:
    main, _ = _areas(canvas.stage.is_portrait)
    left = main.x - main.width / 2 + 8
    taken = canvas.put(Text(heading, 54, theme.LAMPLIGHT, width=main.width - 260), left, 42, LEFT)
    room = main.width - taken - 40
    canvas.put(Text(about, 32, theme.PAPER, BODY, room), left + main.width - 16, 46, RIGHT)


def _draw_ending(canvas: Canvas, headline: Headline, summary: SummaryLine, answer: str) -> None:
    _draw_heading(canvas, say("Final standings"), "")
    top, below = _areas(canvas.stage.is_portrait)[0].split(130)
    _draw_status(top.canvas(canvas), top.width, top.height, headline, False)
    paper = below.canvas(canvas)
    facts = [(say("The answer"), answer)] if answer else [*facts_of(summary)[-2:]]
    paper.put(card(below.width, below.height, theme.PAPER, 28))
    for number, (label, value) in enumerate(facts):
        room = below.width / len(facts)
        x = room * (number - (len(facts) - 1) / 2)
        paper.put(Text(label, 28, theme.FADED_INK, BODY), x, -28)
        paper.put(Text(value, 40, theme.INK, width=room - 36), x, 18)


def _draw_paper(canvas: Canvas, width: float, height: float, question: str, answer: str) -> None:
    canvas.put(card(width, height, theme.PAPER, 32))
    below = height * min(0.5, 0.28 + len(answer) / 600) if answer else 0
    canvas.put(_block(question, width - 56, height - below - 30, theme.INK), 0, -below / 2)
    if answer:
        middle = (height - below) / 2 - 8
        canvas.put(slab(width - 28, below - 12, theme.MINT, 24), 0, middle)
        canvas.put(_block(answer, width - 72, below - 24, theme.INK), 0, middle)


def _block(words: str, width: float, height: float, colour: str) -> Text:
    """Type about as large as fills the room. Where that is too large, `Text` shrinks it."""
    paragraphs = [" ".join(line.split()) for line in words.splitlines() if line.strip()]
    size = round(
        min(
            84,
            height / 1.25 / min(8, len(paragraphs)),
            (width * height / (0.72 * len(words))) ** 0.5,
        )
    )
    lines = max(1, int(height / (size * 1.16)))
    return Text("\n".join(paragraphs), size, colour, width=width, lines=lines, keeps_lines=True)


def _draw_status(
    canvas: Canvas, width: float, height: float, headline: Headline, has_glass: bool
) -> None:
    """A strip under the question, or with no question one large card."""
    ink = theme.WHITE if headline.seat or headline.colour == theme.INK else theme.INK
    canvas.put(card(width, height, headline.colour, 32))
    if height > 2 * _STATUS_HEIGHT:
        size = min(220, height * 0.42)
        badge = canvas.at(0, size / 2 + 24 - height / 2 + (height - 430) / 5)
        middle = (size + 24) / 2
        canvas.put(Text(headline.words, 112, ink, width=width - 56), 0, middle - 38)
        canvas.put(Text(headline.about, 44, ink, BODY, width - 56), 0, middle + 60)
    else:
        size, left, room = 100, 132 - width / 2, width - (250 if has_glass else 156)
        badge = canvas.at(left - 66, 0)
        canvas.put(Text(headline.words, 62, ink, width=room), left, -21, LEFT)
        canvas.put(Text(headline.about, 32, ink, BODY, room), left + 2, 32, LEFT)
    if headline.seat:
        badge.put(portrait(headline.seat, size))
    else:
        badge.put(slab(size * 0.95, size * 0.95, theme.LAMPLIGHT, size))
        badge.put(named_art(headline.art, size * 0.72))


def _draw_standings(frame: Frame, sheet: Canvas, side: _Area, view: QuizView) -> None:
    free, rows = () if frame.match.result else view.free_seats[:1], _rows(frame)
    room = side.height - (CARD_HEIGHT + 24 if free else 0) - 24
    pitch, top = row_pitch(room, len(rows)), sheet.at(side.x, side.top)
    height = pitch * len(rows) + 24
    if rows:
        top.put(
            group(side.width + 24, height + 24, _draw_rows, side.width, height, rows), 0, height / 2
        )
    for number, row in enumerate(rows):
        line = top.at(0, 12 + pitch * (number + 0.5))
        frame.spot(line, side.width, pitch, "claim", row.seat)
        if key := frame.key(row.seat, Button.CLAIM):
            line.put(key_cap(key, 26), pitch * 0.45 + 70 - side.width / 2, pitch / 2 - 17)
        draw_refusal(frame, line, row.seat, side.width - 24)
    for seat in free:
        place = top.at(0, (height + 24 if rows else 0) + CARD_HEIGHT / 2)
        place.put(SeatCard.free(seat, frame.key(seat, Button.CLAIM), frame.snapshot.hands).sprite())
        frame.spot(place, CARD_WIDTH, CARD_HEIGHT, "claim", seat)


def _rows(frame: Frame) -> tuple[StandingRow, ...]:
    notes = dict.fromkeys(frame.match.cut_off, say("Cut off"))
    return tuple(
        StandingRow(each.place, each.seat, each.name, each.score, notes.get(each.seat, ""))
        for each in frame.match.score_rows
        if each.seat not in frame.match.absent
    )


def _draw_rows(canvas: Canvas, width: float, height: float, rows: tuple[StandingRow, ...]) -> None:
    canvas.put(card(width, height, theme.PAPER, 26))
    draw_standing_rows(canvas.at(0, 12 - height / 2), width - 16, height - 24, rows)
