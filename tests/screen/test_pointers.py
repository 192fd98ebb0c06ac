"""Fingers and the mouse, from SDL's events to requests."""

import pygame
import pytest

from companion.inputs.presses import Request
from companion.screen.painting import draw_frame
from companion.screen.window.pointers import Pointers
from tests.rehearsal import judge

SIZE = 800, 480


def frame_of(table):
    return draw_frame(pygame.Surface(SIZE), table.table.snapshot(), table.clock())


def middle_of(frame, request):
    return pygame.Vector2(next(s.area.center for s in frame.spots if s.request == request))


def finger(kind, at, which=1):
    return pygame.Event(kind, touch_id=7, finger_id=which, x=at.x / SIZE[0], y=at.y / SIZE[1])


def requests(frame, *events):
    pointers = Pointers()
    for event in events:
        pointers.take(event, frame, 0)
    return pointers.requests


def test_two_fingers_both_claim_and_the_mouse_does_not_repeat_the_first(lay_table):
    frame, claims = frame_of(lay_table(**judge())), [Request("claim", 1), Request("claim", 3)]
    first, second = (middle_of(frame, claim) for claim in claims)
    echo = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=first, button=1, touch=True)
    events = echo, finger(pygame.FINGERDOWN, first), finger(pygame.FINGERDOWN, second, 2)
    assert requests(frame, *events) == claims


@pytest.mark.parametrize(
    ("pixels", "asked"), [(-5, [Request("row", 0, 2)]), (-160, [Request("scroll", 0, 1)] * 2)]
)
def test_a_row_is_chosen_unless_it_is_dragged(lay_table, pixels, asked):
    frame = frame_of(lay_table(None))
    start = middle_of(frame, Request("row", 0, 2))
    end = start + pygame.Vector2(0, pixels)
    kinds = (pygame.FINGERDOWN, start), (pygame.FINGERMOTION, end), (pygame.FINGERUP, end)
    assert requests(frame, *(finger(*each) for each in kinds)) == asked


def test_a_sideways_swipe_on_a_trackpad_does_not_scroll(lay_table):
    assert requests(frame_of(lay_table(None)), pygame.Event(pygame.MOUSEWHEEL, x=1, y=0)) == []


def test_the_wheel_scrolls_and_the_mouse_shows_itself(lay_table):
    pygame.mouse.set_visible(False)
    events = pygame.Event(pygame.MOUSEMOTION, pos=(1, 1)), pygame.Event(pygame.MOUSEWHEEL, y=-1)
    assert requests(frame_of(lay_table(None)), *events) == [Request("scroll", 0, 1)]
    assert pygame.mouse.get_visible()
