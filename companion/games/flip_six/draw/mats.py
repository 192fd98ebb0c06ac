"""Draws a seat's mat: its name and total, and the line that adds up its cards."""

from collections.abc import Mapping
from itertools import accumulate

from companion.api import Words, say
from companion.api.draw import BODY, LEFT, RIGHT, Canvas, Frame, Text, portrait, slab, theme
from companion.api.provisional import signed
from companion.api.provisional.draw import Place, draw_felt, draw_refusal, draw_seat_menu, group
from companion.games.flip_six.cards import SLOTS
from companion.games.flip_six.draw.layout import Mat
from companion.games.flip_six.rules import Step
from companion.games.flip_six.scoring import totals_of
from companion.games.flip_six.view import TableView

_SUM_STEP_SECONDS = 2.2
_STEPS_OF_REST = 3


def draw_mat(stage: Canvas, mat: Mat) -> None:
    """Draws the felt with its six empty slots."""
    draw_felt(stage, mat.place, mat.seat)
    for place in map(mat.slot, SLOTS):
        place.canvas(stage).put(slab(place.width, place.height, theme.NIGHT, 12, 0.35))


def draw_header(stage: Canvas, place: Place, seat: int, name: str, total: int) -> None:
    """Draws a player's portrait, name and total in one row."""
    size = place.width, place.height
    place.canvas(stage).put(group(size[0] + 4, size[1] + 8, _draw_header, *size, seat, name, total))


def _draw_header(
    canvas: Canvas, width: float, height: float, seat: int, name: str, total: int
) -> None:
    canvas.put(portrait(seat, height), -width / 2, 0, LEFT)
    points = Text(signed(total), height * 0.62, theme.LAMPLIGHT)
    taken = max(44, canvas.put(points, width / 2 - 4, -height * 0.14, RIGHT))
    canvas.put(Text(say("total"), 18, theme.PAPER, BODY), width / 2 - 4, height * 0.32, RIGHT)
    title = Text(name, height * 0.6, theme.WHITE, width=width - height - taken - 20)
    canvas.put(title, height + 8 - width / 2, 0, LEFT)


def draw_seat_overlays(frame: Frame, places: Mapping[int, Place]) -> None:
    """Draws each seat's refusal and open menu over its own part of the screen."""
    for seat, place in places.items():
        draw_refusal(frame, place.canvas(frame.canvas), seat, min(420, place.width - 12))
        draw_seat_menu(frame, place.canvas(frame.canvas), seat)


def draw_name_and_total(frame: Frame, mat: Mat, view: TableView) -> None:
    players = view.players
    total = totals_of(view.results, players)[mat.seat]
    draw_header(frame.canvas, mat.header, mat.seat, players[mat.seat], total)


def draw_sum(frame: Frame, mat: Mat, view: TableView) -> None:
    """Draws the sum of the face-up cards, the advisor's estimate, or the round's score."""
    place, hand = mat.footer, view.sight.hands.get(mat.seat, {})
    shown = [number for number in hand.values() if number is not None]
    if not view.sight.hands:
        return
    if view.sight.step in (Step.DEAL, Step.OVER):
        words = _step_of_sum(frame, mat, view) or _score(view, mat.seat)
        text = Text(words, place.height * 0.82, theme.LAMPLIGHT, width=place.width)
    else:
        if view.advice:
            now, then = (signed(round(n, 1)) for n in view.advice.estimates[mat.seat])
            words = say("about {now}; {then} after a last turn", now=now, then=then)
        else:
            words = say("Face up: {sum}", sum=signed(sum(shown))) if shown else ""
        text = Text(words, 26, theme.PAPER, BODY, place.width)
    place.canvas(frame.canvas).put(text)


def cards_added(frame: Frame, view: TableView, seat: int) -> int | None:
    """How many cards kid mode has added up so far, or None when it shows the whole sum.

    After a round the sum grows card by card, rests, and starts again.
    """
    if not view.kid_mode or view.sight.step not in (Step.DEAL, Step.OVER):
        return None
    frame.is_moving = True
    step = int(frame.age(view.since_ns) / _SUM_STEP_SECONDS) % (len(SLOTS) - 1 + _STEPS_OF_REST)
    return step + 2 if step + 2 <= len(view.sight.hands.get(seat, {})) else None


def _step_of_sum(frame: Frame, mat: Mat, view: TableView) -> str | None:
    if (count := cards_added(frame, view, mat.seat)) is None:
        return None
    cards = [number or 0 for number in view.sight.hands[mat.seat].values()][:count]
    *_, before, after = accumulate(cards)
    return f"{signed(before)} {'−' if cards[-1] < 0 else '+'} {abs(cards[-1])} = {signed(after)}"


def _score(view: TableView, seat: int) -> Words:
    result = view.results[-1]
    own, score = signed(result.sums[seat]), signed(result.scores[seat])
    if result.is_doubled and seat == result.ender:
        return f"{own} × 2 = {score}"
    return say("Sum: {sum}", sum=own)
