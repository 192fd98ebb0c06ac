"""Words get the room that there is, and what stays up hides none of them."""

import dataclasses

import pygame
import pytest
from msgspec.structs import replace

from companion.screen.drawing.canvas import ZOOMED_FROM
from companion.screen.painting import draw_frame
from tests.screen.layout import boxes_on, laying_out

LANDSCAPE, PORTRAIT = (1280, 720), (720, 1280)


def laid_out(screen, size, **settings):
    with laying_out():
        return boxes_on(*screen, size, **settings)


def box_of(boxes, start):
    return next(box for box in boxes if box.words.startswith(start))


def card_of(boxes, start):
    """The area of what was drawn just beneath these words."""
    return boxes[boxes.index(box_of(boxes, start)) - 1].area


def test_a_seating_keeps_no_room_for_scores(screens):
    boxes = laid_out(screens["tournament-desk"], LANDSCAPE)
    edge = box_of(boxes, "Flip Six scores").area.right
    assert box_of(boxes, "Up next").area.right == pytest.approx(edge, abs=8)


def test_a_few_rounds_leave_room_for_names_in_portrait(screens):
    boxes = laid_out(screens["flip-4-sheet"], PORTRAIT)
    assert [box.words for box in boxes if box.words.startswith("Expert")] == ["Expert Pig"] * 2


def test_a_remark_of_two_lines_keeps_off_the_verdict(screens):
    boxes = laid_out(screens["open-unheard"], PORTRAIT)
    gap = card_of(boxes, "The buttons of").top - box_of(boxes, "was first").area.bottom
    assert gap > 12


@pytest.mark.parametrize("arrangement", ["standing", "flat"])
def test_the_last_rent_keeps_off_a_name(screens, arrangement):
    snapshot, now_ns = screens["claims-play"]
    view = snapshot.view
    state = dataclasses.replace(
        view.board.state, players={**view.board.state.players, 2: "Bernadette"}
    )
    snapshot = replace(snapshot, view=replace(view, board=replace(view.board, state=state)))
    boxes = laid_out((snapshot, now_ns), LANDSCAPE, arrangement=arrangement)
    assert not card_of(boxes, "Last:").colliderect(box_of(boxes, "Bernadette").area)


def test_nothing_that_stands_still_is_zoomed_coarsely(screens):
    snapshot, now_ns = screens["touch-play"]
    calm = replace(snapshot, screen=replace(snapshot.screen, motion="reduced"))
    frame = draw_frame(pygame.Surface(LANDSCAPE), calm, now_ns)
    assert [corner for pixels, corner, _ in frame.layers if pixels in ZOOMED_FROM] == []
