"""Draws the lobby's lesson on how to play, for the game on screen and for the score pad."""

from companion.api import say
from companion.api.draw import (
    Art,
    Canvas,
    Text,
    arrow,
    claim_button,
    draw_motto,
    draw_note,
    draw_pages,
    outline,
    slab,
    theme,
)
from companion.games.flip_six.draw.faces import face
from companion.games.flip_six.guide import OPENING_RULE, TURN_RULE, ending_rule
from companion.games.flip_six.view import CardLesson

HAS_PORTRAIT = True

_CARD = 62, 82


def draw_lesson(canvas: Canvas, lesson: CardLesson) -> None:
    rules = lesson.rules
    titles = say("Six cards each"), say("Draw, then play"), say("The lowest total wins")
    pages = draw_pages(canvas, titles)
    for page in pages:
        page.put(slab(374, 200, theme.DUSK, 16), 0, -20)
    _draw_hand(pages[0].at(0, -22), (9, None, None, None, 2, None))
    draw_note(pages[0], OPENING_RULE, 132, 3)
    _draw_hand(pages[1].at(66, -22), (9, None, 4, None, 2, None))
    pages[1].put(face(9, *_CARD), -138, -66)
    pages[1].put(arrow(44, theme.LAMPLIGHT), -72, -66)
    pages[1].put(outline(70, 180, theme.MINT, 12, 5), -4, -21)
    draw_note(pages[1], TURN_RULE, 132, 3)
    _draw_hand(pages[2].at(-66, -22), (1, 0, 4, 3, -2, 2))
    pages[2].put(Text("= 8", 60, theme.LAMPLIGHT), 110, -22)
    draw_note(pages[2], ending_rule(rules), 132, 3)
    if lesson.has_real_cards:
        rest = say("Claim when you end a round. Then all enter their sums.")
        draw_motto(canvas, claim_button(48), say("Play with your own cards."), rest)
    elif rules.kid_mode:
        rest = say("The child compares, counts, and picks the hidden cards.")
        icon = Art("kid", 52, "companion.games.flip_six")
        draw_motto(canvas, icon, say("Play as a team."), rest)
    else:
        rest = say("Gray, brown and red pick a column. Or touch a card.")
        draw_motto(canvas, claim_button(48), say("Pick a lit card, then press claim."), rest)


def _draw_hand(canvas: Canvas, cards: tuple[int | None, ...]) -> None:
    for place, number in enumerate(cards):
        row, column = divmod(place, 3)
        canvas.put(face(number, *_CARD), 70 * (column - 1), 90 * row - 44)
