"""The large card that everyone reads, and a race's whole order beneath it."""

from typing import NamedTuple

from companion.judging.margins import margin_in_words
from companion.judging.ranking import Ranking
from companion.scenes.players import Players
from companion.screen import theme
from companion.screen.drawing.canvas import LEFT, RIGHT, Canvas, group
from companion.screen.drawing.fonts import BODY
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import card, slab
from companion.screen.drawing.sprites import named_art
from companion.screen.drawing.text import Text
from companion.screen.widgets.tokens import portrait
from companion.screen.widgets.verdicts import behind_text, remark_of
from companion.text.messages import Words, say
from companion.text.names import short_name

WIDE, HEADLINE_HEIGHT, ORDER_HEIGHT = 1220, 250, 104


class Headline(NamedTuple):
    """What the large card says."""

    words: Words
    about: Words
    colour: str = theme.PAPER
    seat: int | None = None
    art: str = "duel"

    @classmethod
    def of_seat(cls, seat: int, players: Players, about: Words) -> "Headline":
        """A player's name, in their colour."""
        colour = theme.darker(theme.seat_colour(seat), 0.16)
        return cls(short_name(players[seat]), about, colour, seat)

    @classmethod
    def of_race(cls, ranking: Ranking, players: Players) -> "Headline":
        """Who was first, and by how much."""
        about = say("was first")
        if ranking.dead_heat:
            about = say("wins the toss, after a dead heat")
        elif ranking.order[1:]:
            about = say("was first, by {margin}", margin=margin_in_words(ranking.order[1]))
        return cls.of_seat(ranking.winner, players, about)


def draw_verdict(
    frame: Frame,
    canvas: Canvas,
    headline: Headline,
    ranking: Ranking | None,
    dimmed: frozenset[int] = frozenset(),
) -> None:
    """The card about the canvas's origin, and the order beneath it."""
    is_fresh = headline.seat is not None and not frame.is_replay
    age = frame.age(ranking.order[0].claim.stamp.host.latest) if ranking and is_fresh else 1
    draw_headline(canvas.at(0, 90 * (frame.pop(age) - 1)), headline)
    if ranking is None:
        return
    names = tuple(frame.match.players[placing.seat] for placing in ranking.order)
    order = group(WIDE, ORDER_HEIGHT, _draw_order, ranking, names, dimmed)
    canvas.put(order, 0, (HEADLINE_HEIGHT + ORDER_HEIGHT) / 2 + 22)
    if remark := remark_of(frame.match, ranking):
        text = Text(remark, 28, theme.INK, BODY, WIDE - 100)
        canvas.put(
            slab(canvas.size_of(text)[0] + 36, 38, theme.WARNING), 0, HEADLINE_HEIGHT / 2 - 4
        )
        canvas.put(text, 0, HEADLINE_HEIGHT / 2 - 5)


def draw_headline(canvas: Canvas, headline: Headline) -> None:
    is_dark = headline.seat is not None or headline.colour == theme.INK
    ink = theme.WHITE if is_dark else theme.INK
    canvas.put(card(WIDE, HEADLINE_HEIGHT, headline.colour, 48))
    if headline.seat:
        canvas.put(portrait(headline.seat, 200), 130 - WIDE / 2, 0)
    else:
        canvas.put(slab(190, 190, theme.LAMPLIGHT), 130 - WIDE / 2, 0)
        canvas.put(named_art(headline.art, 150), 130 - WIDE / 2, 0)
    canvas.put(Text(headline.words, 124, ink, width=760), 262 - WIDE / 2, -32, LEFT)
    canvas.put(Text(headline.about, 46, ink, BODY, 760), 268 - WIDE / 2, 66, LEFT)


def _draw_order(
    canvas: Canvas, ranking: Ranking, names: tuple[str, ...], dimmed: frozenset[int]
) -> None:
    pitch = min(308, WIDE / len(names))
    is_tight = pitch < 230
    for number, (placing, name) in enumerate(zip(ranking.order, names, strict=True)):
        chip = canvas.at(pitch * (number - (len(names) - 1) / 2), 0)
        alpha, left = 0.4 if placing.seat in dimmed else 1, 14 - pitch / 2
        chip.put(slab(pitch - 8, ORDER_HEIGHT - 6, theme.PAPER, 20), alpha=alpha)
        size = 44 if is_tight else 72
        chip.put(portrait(placing.seat, size), left, -22 if is_tight else 0, LEFT, alpha=alpha)
        words = behind_text(ranking, placing) if number or ranking.dead_heat else say("first")
        if is_tight:
            chip.put(Text(name, 28, theme.INK, width=pitch - 74), left + 50, -22, LEFT)
            chip.put(Text(words, 30, theme.INK, BODY, pitch - 24), 0, 25)
        else:
            chip.put(Text(name, 36, theme.INK, width=pitch - 140), left + 82, -19, LEFT)
            chip.put(Text(words, 32, theme.INK, BODY, pitch - 108), left + 82, 22, LEFT)
            chip.put(Text(str(number + 1), 30, theme.FADED_INK), pitch / 2 - 18, -22, RIGHT)
