"""Draws the banner that shows a race for a few seconds."""

from typing import NamedTuple

from companion.judging.ranking import Placing, Ranking
from companion.judging.words import behind_text
from companion.match.banner import STAYS_SECONDS
from companion.screen import theme
from companion.screen.drawing.canvas import LEFT, Canvas, group
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.motion import clamp
from companion.screen.drawing.shapes import card, slab
from companion.screen.drawing.text import BODY, Text
from companion.screen.widgets.tokens import portrait
from companion.text.messages import Words, say

_FADES_SECONDS = 0.3


class _Entry(NamedTuple):
    seat: int
    words: Words
    margin: Words


def draw_race_banner(frame: Frame, canvas: Canvas, width: float, height: float) -> bool:
    """Draw the latest race, if its banner is still up. Returns whether it was."""
    banner = frame.match.banner
    if banner is None:
        return False
    left, closed_ns = STAYS_SECONDS, banner.closed_ns
    if closed_ns is not None and not frame.lasts(closed_ns, STAYS_SECONDS - _FADES_SECONDS):
        if (left := STAYS_SECONDS - frame.age(closed_ns)) <= 0:
            return False
        frame.is_moving = True
    sprite = group(width + 24, height + 30, _draw_banner, width, height, *frame.once(_words, frame))
    alpha = 1 if frame.is_calm else clamp(left / _FADES_SECONDS)
    canvas.put(sprite, alpha=alpha, zoom=frame.pop(frame.age(banner.raised_ns)))
    return True


def _words(frame: Frame) -> tuple[tuple[_Entry, ...], str]:
    """The banner's entries, and its remark."""
    match = frame.match
    assert match.banner is not None
    ranking, players = match.banner.ranking, match.players
    first, *rest = ranking.order
    lead = say("wins the toss") if ranking.dead_heat else say("first")
    entries = (
        _Entry(first.seat, players[first.seat], lead),
        *(_follower(ranking, placing, players[placing.seat]) for placing in rest),
    )
    return entries, " · ".join(map(str, match.remarks_on(ranking)))


def _follower(ranking: Ranking, placing: Placing, name: str) -> _Entry:
    if placing.seat in ranking.dead_heat:
        return _Entry(placing.seat, name, say("in a dead heat"))
    return _Entry(placing.seat, say("then {name}", name=name), behind_text(ranking, placing))


def _draw_banner(
    canvas: Canvas, width: float, height: float, entries: tuple[_Entry, ...], remark: str
) -> None:
    first, *rest = entries
    hue = theme.darker(theme.seat_colour(first.seat), 0.12)
    lead = width * (1, 0.44, 0.36, 0.3)[min(len(rest), 3)]
    canvas.put(card(width, height, theme.PAPER, height / 2))
    canvas.put(slab(lead + 2, height + 1, hue), -width / 2 - 1, 0, LEFT)
    _draw_entry(canvas.at(-width / 2, 0), first, lead - height * 0.25, height, theme.WHITE)
    for number, entry in enumerate(rest):
        room = (width - lead - height * 0.25) / len(rest)
        place = canvas.at(lead - width / 2 + number * room + 4, 0)
        _draw_entry(place, entry, room - 4, height * 0.82, theme.INK)
    if remark:
        text = Text(remark, 21, theme.INK, BODY, width - 60)
        canvas.put(slab(canvas.size_of(text)[0] + 28, 26, theme.WARNING), 0, height / 2 + 1)
        canvas.put(text, 0, height / 2)


def _draw_entry(canvas: Canvas, entry: _Entry, width: float, height: float, ink: str) -> None:
    """Draw a seat's name and margin, on one line if they fit, and otherwise on two."""
    canvas.put(portrait(entry.seat, height * 0.82), height / 2, 0)
    left, room = height * 1.02, width - height * 1.02
    words = Text(entry.words, height * 0.68, ink)
    margin = Text(entry.margin, height * 0.56, ink, BODY)
    if canvas.size_of(words)[0] + canvas.size_of(margin)[0] + height * 0.25 <= room:
        left += canvas.put(words, left, 0, LEFT) + height * 0.25
        canvas.put(margin, left, height * 0.03, LEFT)
    else:
        canvas.put(Text(entry.words, height * 0.52, ink, width=room), left, -height * 0.2, LEFT)
        canvas.put(Text(entry.margin, height * 0.38, ink, BODY, room), left, height * 0.26, LEFT)
