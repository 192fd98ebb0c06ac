"""Draws the lobby of either mode, which teaches the game."""

from companion.api.draw import Art, Canvas, Text, slab, theme
from companion.api.provisional.draw import (
    arrow,
    claim_button,
    draw_motto,
    draw_note,
    draw_pages,
    outline,
)
from companion.games.flip_six.draw.faces import face
from companion.games.flip_six.view import CardLesson

_CARD = 62, 82


def draw_lesson(canvas: Canvas, lesson: CardLesson) -> None:
    rules = lesson.rules
    pages = draw_pages(canvas, ("Six cards each", "Draw, then play", "The lowest total wins"))
    for page in pages:
        page.put(slab(374, 200, theme.DUSK, 16), 0, -20)
    _draw_hand(pages[0].at(0, -22), (9, None, None, None, 2, None))
    draw_note(
        pages[0], "Cards run from −2 to 12. On your first turn, turn up one of each row.", 132, 3
    )
    _draw_hand(pages[1].at(66, -22), (9, None, 4, None, 2, None))
    pages[1].put(face(9, *_CARD), -138, -66)
    pages[1].put(arrow(44, theme.LAMPLIGHT), -72, -66)
    pages[1].put(outline(70, 180, theme.MINT, 12, 5), -4, -21)
    play = (
        "Replace one of yours, or discard it. "
        "If it matches a face-up card, it can eliminate that column."
    )
    draw_note(pages[1], play, 132, 3)
    _draw_hand(pages[2].at(-66, -22), (1, 0, 4, 3, -2, 2))
    pages[2].put(Text("= 8", 60, theme.LAMPLIGHT), 110, -22)
    ending = "declare" if rules.double_declarer_only else "end it"
    end = (
        "Turn up all, or declare, and the others get one more turn. "
        f"If you {ending} and aren’t lowest, your sum doubles."
    )
    draw_note(pages[2], end, 132, 3)
    if lesson.has_real_cards:
        rest = "Claim when you end a round. Then all enter their sums."
        draw_motto(canvas, claim_button(48), "Play with your own cards.", rest)
    elif rules.kid_mode:
        rest = "The child compares, counts, and picks the hidden cards."
        draw_motto(canvas, Art("kid", 52, "companion.games.flip_six"), "Play as a team.", rest)
    else:
        rest = "Choose with the colours, then claim. Or touch twice."
        draw_motto(canvas, claim_button(48), "Lit cards are yours to play.", rest)


def _draw_hand(canvas: Canvas, cards: tuple[int | None, ...]) -> None:
    for place, number in enumerate(cards):
        row, column = divmod(place, 3)
        canvas.put(face(number, *_CARD), 70 * (column - 1), 90 * row - 44)
