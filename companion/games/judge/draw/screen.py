"""Lays the judge's screen out, standing or flat."""

from companion.games.judge.draw.headline import Clock, Headline, headline_of
from companion.games.judge.view import JudgeView, Sheet
from companion.inputs.presses import Button, Control
from companion.judging.margins import duration_text
from companion.judging.ranking import Ranking
from companion.match.events import Refused
from companion.records.lines import SummaryLine
from companion.screen import theme
from companion.screen.drawing.canvas import LEFT, RIGHT, WIDTH, Canvas, group
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.motion import clamp
from companion.screen.drawing.shapes import card, slab
from companion.screen.drawing.sprites import Art
from companion.screen.drawing.text import BODY, Text
from companion.screen.pages.sheets import draw_remark, paint_photo, paint_question
from companion.screen.widgets import sky
from companion.screen.widgets.confetti import draw_confetti
from companion.screen.widgets.hints import Hint, draw_hints, hold, tap, with_seat_menu
from companion.screen.widgets.hourglass import draw_hourglass
from companion.screen.widgets.seats import SeatCard, draw_seat_menu, draw_seat_menus
from companion.screen.widgets.summary import draw_chart, facts_of
from companion.screen.widgets.tokens import portrait
from companion.screen.widgets.verdicts import behind_text, remark_of
from firmware_bridge.stamps import us

A, B = Button.A, Button.B

_WIDE, _CARD_HEIGHT, _ORDER_HEIGHT = 1220, 250, 104
_SEATS_A_ROW = 4


def paint(frame: Frame, view: JudgeView) -> None:
    if view.photo:
        paint_photo(frame, view.photo, view.state.players)
        draw_seat_menus(frame, view.menus)
    elif view.sheet is Sheet.ENDING:
        paint_question(frame, "End this game?", "The scores stand as they are.")
        draw_seat_menus(frame, view.menus)
    else:
        _paint_court(frame, view)
    draw_hints(frame, *with_seat_menu(frame, _hints(view)))
    draw_remark(frame)


def _hints(view: JudgeView) -> list[Hint]:
    preset = view.state.preset
    if view.sheet:
        return [
            tap(words.lower(), button)
            for words, button in zip(view.sheet.value, (A, B), strict=True)
        ]
    if view.claimant and preset.ruling == "claimant":
        hints = [
            tap("right", Button.GRAY, A),
            tap("wrong", Button.YELLOW, B),
            tap("who was first?", Button.RED),
        ]
    elif view.claimant and preset.ruling == "host":
        hints = [tap("right", A), tap("wrong", B), tap("who was first?", Button.RED)]
    else:
        starts = {"host": "open the question", "signal": "start"}.get(preset.arming)
        hints = [
            tap("claim", Button.CLAIM),
            *([tap(starts, A)] if starts else []),
            tap("who was first?", B),
            tap("your name", Button.BROWN),
        ]
    return [*hints, *[hold("undo", B)] * bool(view.state.rulings), hold("end", A, B)]


def _paint_court(frame: Frame, view: JudgeView) -> None:
    players = view.state.players
    # Free seats fill up the row, so that a newcomer sees where to join.
    shown = _SEATS_A_ROW * (1 + any(seat > _SEATS_A_ROW for seat in players))
    seats = sorted(
        {*players, *(seat for seat in view.free_seats if seat <= shown and not view.sheet)}
    )
    frame.scenery(_draw_scenery, frame.is_flat, view.name)
    if view.summary and not frame.is_flat:
        seats = []  # The chart has them all.
        _draw_verdict(frame, frame.canvas.at(WIDTH / 2, 186), view)
        frame.canvas.put(group(_WIDE + 24, 340, _draw_summary, view.summary), WIDTH / 2, 492)
    elif view.summary:
        _draw_verdict(frame, frame.canvas.at(WIDTH / 2, 216, turns=2, zoom=0.66), view)
        frame.canvas.at(WIDTH / 2, 430, zoom=0.72).put(
            group(_WIDE + 24, 340, _draw_summary, view.summary)
        )
    elif frame.is_flat:
        for turns in 0, 2:
            half = frame.canvas.at(WIDTH / 2, 338, turns=turns, zoom=0.56)
            _draw_verdict(frame, half.at(0, 146), view)
    else:
        _draw_verdict(
            frame, frame.canvas.at(WIDTH / 2, 196 if len(seats) > _SEATS_A_ROW else 232), view
        )
    for number, seat in enumerate(seats):
        place = _place(frame, seat, number, seats)
        seat_card, age = _seat_card(frame, view, seat)
        place.put(seat_card.sprite(), zoom=frame.pop(age))
        if seat in view.menus:
            draw_seat_menu(frame, place, seat, view.menus[seat])
    if view.state.winners:
        draw_confetti(frame, frame.age(view.sheet_since_ns))


def _draw_scenery(canvas: Canvas, is_flat: bool, name: str) -> None:
    if is_flat:
        sky.draw_night(canvas)
        sky.ground(canvas, theme.NIGHT)
    else:
        sky.draw_town(canvas)
        canvas.put(
            Text(f"Judge: {name.replace('_', ' ')}", 32, theme.MIST, width=900), 34, 34, LEFT
        )


def _place(frame: Frame, seat: int, number: int, seats: list[int]) -> Canvas:
    if not frame.is_flat:
        row, column = divmod(number, _SEATS_A_ROW)
        in_row = min(_SEATS_A_ROW, len(seats) - row * _SEATS_A_ROW)
        y = 610 if len(seats) <= _SEATS_A_ROW else 516 + 100 * row
        return frame.canvas.at(WIDTH / 2 + 310 * (column - (in_row - 1) / 2), y)
    # Up to four seats have a side each, and more go clockwise, two a side.
    if seats[-1] <= _SEATS_A_ROW:
        side, shift = (2 * number if len(seats) == 2 else seat - 1), 0
    else:
        side, shift = (seat - 1) // 2, 156 if seat % 2 else -156
    x, y = ((WIDTH / 2, 618), (130, 338), (WIDTH / 2, 56), (WIDTH - 130, 338))[side]
    return frame.canvas.at(x, y, turns=side).at(shift, 0)


def _seat_card(frame: Frame, view: JudgeView, seat: int) -> tuple[SeatCard, float]:
    """With the age of its latest change."""
    state, key = view.state, frame.snapshot.keys.get(Control(seat, Button.CLAIM))
    if seat not in state.players:
        return SeatCard(seat, None, f"{key.title() if key else 'Claim'} to join", key), 1
    score = state.score(seat) if state.preset.is_scored else None
    seat_card = SeatCard(seat, state.players[seat], _figures(view, seat), key, score)
    for age, refusal in reversed(list(frame.recent(Refused, 2.5))):
        if refusal.seat == seat:
            return seat_card._replace(line=refusal.reason, is_warning=True), age
    if seat in view.cut_off:
        return seat_card._replace(line="Cut off", is_warning=True), 1
    return seat_card, 1


def _figures(view: JudgeView, seat: int) -> str:
    if reactions := view.state.reactions.get(seat):
        best, mean = us(reactions.best_us), us(reactions.total_us / reactions.times)
        return f"best {duration_text(best)}\nmean {duration_text(mean)}"
    form = view.race_counts.get(seat)
    if not form or not form.races:
        return "no race yet"
    return f"won {form.firsts} of {form.races}"


def _draw_verdict(frame: Frame, canvas: Canvas, view: JudgeView) -> None:
    headline, clock = headline_of(frame, view)
    ranking = None if view.sheet else view.ranking
    is_fresh = headline.seat is not None and ranking is not None
    age = frame.age(ranking.order[0].claim.stamp.host.latest) if is_fresh and ranking else 1
    _draw_card(canvas.at(0, 90 * (frame.pop(age) - 1)), headline)
    if clock:
        _draw_clock(frame, canvas.at(_WIDE / 2 - 110, 0, zoom=1.9), clock)
    if ranking:
        names = tuple(view.state.players[placing.seat] for placing in ranking.order)
        order = group(_WIDE, _ORDER_HEIGHT, _draw_order, ranking, names, view.state.position.out)
        canvas.put(order, 0, (_CARD_HEIGHT + _ORDER_HEIGHT) / 2 + 22)
        banner = view.banner
        remark = f"Deck {ranking.target}" if ranking.target else ""
        if banner and banner.ranking.order[0] in ranking.order:
            remark = remark_of(banner, view.state.players)
        if remark:
            text = Text(remark, 28, theme.INK, BODY, _WIDE - 100)
            canvas.put(
                slab(canvas.size_of(text)[0] + 36, 38, theme.WARNING), 0, _CARD_HEIGHT / 2 - 4
            )
            canvas.put(text, 0, _CARD_HEIGHT / 2 - 5)


def _draw_summary(canvas: Canvas, summary: SummaryLine) -> None:
    canvas.put(card(_WIDE, 312, theme.PAPER, 32))
    draw_chart(canvas.at(-170, 0), 820, 280, summary)
    facts = facts_of(summary)
    for row, (label, value) in enumerate(facts):
        y = 92 * (row - (len(facts) - 1) / 2)
        canvas.put(Text(label, 24, theme.FADED_INK, BODY), 290, y - 20, LEFT)
        canvas.put(Text(value, 36, theme.INK, width=296), 290, y + 15, LEFT)


def _draw_clock(frame: Frame, canvas: Canvas, clock: Clock) -> None:
    share_left = clamp((clock.ends_ns - frame.now_ns) / clock.lasts_ns)
    draw_hourglass(frame, canvas, "yellow", share_left, is_running=True)


def _draw_card(canvas: Canvas, headline: Headline) -> None:
    is_dark = headline.seat is not None or headline.colour == theme.INK
    ink = theme.WHITE if is_dark else theme.INK
    canvas.put(card(_WIDE, _CARD_HEIGHT, headline.colour, 48))
    if headline.seat:
        canvas.put(portrait(headline.seat, 200), 130 - _WIDE / 2, 0)
    else:
        canvas.put(slab(190, 190, theme.LAMPLIGHT), 130 - _WIDE / 2, 0)
        canvas.put(Art(headline.art, 150), 130 - _WIDE / 2, 0)
    canvas.put(Text(headline.words, 124, ink, width=760), 262 - _WIDE / 2, -32, LEFT)
    canvas.put(Text(headline.about, 46, ink, BODY, 760), 268 - _WIDE / 2, 66, LEFT)


def _draw_order(
    canvas: Canvas, ranking: Ranking, names: tuple[str, ...], out: frozenset[int]
) -> None:
    pitch = min(308, _WIDE / len(names))
    is_tight = pitch < 230
    for number, (placing, name) in enumerate(zip(ranking.order, names, strict=True)):
        chip = canvas.at(pitch * (number - (len(names) - 1) / 2), 0)
        alpha, left = 0.4 if placing.seat in out else 1, 14 - pitch / 2
        chip.put(slab(pitch - 8, _ORDER_HEIGHT - 6, theme.PAPER, 20), alpha=alpha)
        size = 44 if is_tight else 72
        chip.put(portrait(placing.seat, size), left, -22 * is_tight, LEFT, alpha=alpha)
        words = behind_text(ranking, placing) if number or ranking.dead_heat else "first"
        if is_tight:
            chip.put(Text(name, 28, theme.INK, width=pitch - 74), left + 50, -22, LEFT)
            chip.put(Text(words, 30, theme.INK, BODY, pitch - 24), 0, 25)
        else:
            chip.put(Text(name, 36, theme.INK, width=pitch - 140), left + 82, -19, LEFT)
            chip.put(Text(words, 32, theme.INK, BODY, pitch - 108), left + 82, 22, LEFT)
            chip.put(Text(str(number + 1), 30, theme.FADED_INK), pitch / 2 - 18, -22, RIGHT)
