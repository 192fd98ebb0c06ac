"""Lays the judge's screen out, standing or flat."""

from companion.api import Button, Words, say
from companion.api.draw import LEFT, WIDTH, Canvas, Frame, Text, theme
from companion.api.provisional import Message, Refused, us
from companion.api.provisional.draw import (
    CARD_HEIGHT,
    CARD_WIDTH,
    SeatCard,
    draw_invitation,
    draw_seat_menu,
    draw_verdict,
    duration_words,
    hourglass,
    seat_place,
    sky,
)
from companion.games.judge.draw.headline import headline_of
from companion.games.judge.presets import words_for
from companion.games.judge.view import JudgeView

HAS_PORTRAIT = True

_SEATS_A_ROW = 4


def paint(frame: Frame, view: JudgeView) -> None:
    state = view.state
    # Free seats fill up the row, so that a newcomer sees where to join.
    is_full = len(state.players) >= _SEATS_A_ROW and frame.snapshot.hands in ("touch", "keys")
    shown = _SEATS_A_ROW * (2 if is_full or max(state.players, default=0) > _SEATS_A_ROW else 1)
    seats = sorted({*state.players, *(seat for seat in view.free_seats if seat <= shown)})
    seats = [seat for seat in seats if seat not in frame.match.absent]
    frame.scenery(_draw_scenery, frame.is_flat, words_for(state.name, state.preset)[0])
    if frame.is_flat:
        for turns in 0, 2:
            half = frame.canvas.at(WIDTH / 2, 338, turns=turns, zoom=0.56)
            _draw_round(frame, half.at(0, 146), view)
    elif frame.is_portrait:
        y = 286 if len(seats) > _SEATS_A_ROW else 350
        _draw_round(frame, frame.canvas.at(frame.stage.width / 2, y), view)
    else:
        _draw_round(
            frame, frame.canvas.at(WIDTH / 2, 196 if len(seats) > _SEATS_A_ROW else 232), view
        )
    for seat in seats:
        place = seat_place(frame, seat, seats)
        seat_card, age = _seat_card(frame, view, seat)
        place.put(seat_card.sprite(), zoom=frame.pop(age))
        frame.spot(place, CARD_WIDTH, CARD_HEIGHT, "claim", seat)
        draw_seat_menu(frame, place, seat)


def _draw_scenery(canvas: Canvas, is_flat: bool, preset: Words) -> None:
    if is_flat:
        sky.draw_night(canvas)
        sky.ground(canvas, theme.NIGHT)
    else:
        sky.draw_town(canvas)
        title, width = say("Judge: {preset}", preset=preset), min(900, canvas.stage.width - 68)
        canvas.put(Text(title, 32, theme.MIST, width=width), 34, 34, LEFT)


def _draw_round(frame: Frame, canvas: Canvas, view: JudgeView) -> None:
    is_by_rounds = view.state.preset.has_rounds and not frame.is_replay
    ranking = view.ranking if is_by_rounds else frame.match.ranking
    headline, limit = headline_of(frame, view, ranking)
    if frame.is_portrait and ranking is None:
        canvas = canvas.at(0, 140)
    draw_verdict(frame, canvas, headline, ranking, view.state.position.out)
    if not view.state.rounds_begun:
        if frame.is_portrait or len(frame.snapshot.invitation) > 1:
            draw_invitation(
                frame, canvas.at(0, 370 if frame.is_portrait else 232), 170, is_abreast=True
            )
        else:
            draw_invitation(frame, canvas.at(490, 0), 196, is_abreast=True)
    if limit:
        share_left = min(1, max(0, (limit.ends_ns - frame.now_ns) / limit.lasts_ns))
        place = canvas.at(230, -110, zoom=1.7) if frame.is_portrait else canvas.at(500, 0, zoom=1.9)
        hourglass.draw_hourglass(frame, place, "yellow", share_left, is_running=True)


def _seat_card(frame: Frame, view: JudgeView, seat: int) -> tuple[SeatCard, float]:
    """With the age of its latest change."""
    state, key = view.state, frame.key(seat, Button.CLAIM)
    if seat not in state.players:
        return SeatCard.free(seat, key, frame.snapshot.hands), 1
    score = state.score(seat) if state.preset.is_scored else None
    seat_card = SeatCard(seat, state.players[seat], _figures(frame, view, seat), key, score)
    for age, refusal in reversed(list(frame.recent(Refused, 2.5))):
        if refusal.seat == seat:
            return seat_card._replace(line=refusal.reason, is_warning=True), age
    if seat in frame.match.cut_off:
        return seat_card._replace(line=say("Cut off"), is_warning=True), 1
    return seat_card, 1


def _figures(frame: Frame, view: JudgeView, seat: int) -> Message:
    if reactions := view.state.reactions.get(seat):
        best, mean = us(reactions.best_us), us(reactions.total_us / reactions.times)
        return say("best {best}\nmean {mean}", best=duration_words(best), mean=duration_words(mean))
    count = frame.match.race_counts.get(seat)
    if not count or not count.races:
        return say("no race yet")
    return say("won {firsts} of {races}", firsts=count.firsts, races=count.races)
