"""Turns fingers and the mouse into requests: a touch, a long touch, and scrolling a list."""

from dataclasses import dataclass

import pygame
from msgspec.structs import replace
from pygame import Vector2

from companion.inputs.presses import Request
from companion.screen.drawing.frame import Frame, Spot
from firmware_bridge.stamps import ms, seconds

_MOUSE = -1
"""SDL's number for the mouse, where it is reported as a finger. So is a Mac's trackpad."""
_DRAG_FROM = 0.25
"""The share of a row that a finger may slip by, and still choose it."""
_SAME_SPOT = 0.03
"""The share of the screen's height that the two touches of a double tap may lie apart."""
_CURSOR_STAYS_NS = seconds(4)


@dataclass
class _Contact:
    at: Vector2
    spot: Spot | None
    since_ns: int
    seen_ns: int
    scrolled: int = 0


class Pointers:
    """Collects what is asked for. Each finger counts, so that several can claim at once."""

    def __init__(self) -> None:
        self.requests: list[Request] = []
        self.seen_ns = 0
        """When the scene began in which those were made."""
        self.has_finger = False
        self._contacts: dict[int, _Contact] = {}
        self._hides_cursor_ns: int | None = None
        self._last_at: Vector2 | None = None

    def clear(self) -> None:
        self.requests, self.has_finger = [], False

    def take(self, event: pygame.Event, frame: Frame, now_ns: int) -> None:
        """Notes an SDL event, if it is a finger's or the mouse's."""
        if event.type in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
            if event.touch_id == _MOUSE:
                return
            width, height = frame.canvas.surface.size
            which, at = event.finger_id, Vector2(event.x * width, event.y * height)
            self.has_finger = True
        elif event.type == pygame.MOUSEWHEEL and frame.row_pitch and event.y:
            self._ask(Request("scroll", 0, -1 if event.y > 0 else 1), frame.snapshot.since_ns)
            return
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
            if getattr(event, "touch", False) or getattr(event, "button", 1) != pygame.BUTTON_LEFT:
                return  # SDL repeats the first finger as the mouse.
            which, at = _MOUSE, Vector2(event.pos)
            self._show_cursor(now_ns)
        else:
            return
        if event.type in (pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN):
            self._touch(which, at, frame, now_ns)
        elif event.type in (pygame.FINGERMOTION, pygame.MOUSEMOTION):
            self._drag(which, at, frame)
        elif (last := self._contacts.pop(which, None)) and last.spot and not last.spot.hold_ms:
            self._ask(last.spot.request, last.seen_ns)

    def advance(self, now_ns: int, *, fills_the_screen: bool) -> None:
        """Notes the long touches that have lasted. In full screen, a mouse at rest is hidden."""
        for contact in self._contacts.values():
            spot = contact.spot
            if spot and spot.hold_ms and now_ns >= contact.since_ns + ms(spot.hold_ms):
                self._ask(spot.request, contact.seen_ns)
                contact.spot = None
        if fills_the_screen and self._hides_cursor_ns and now_ns >= self._hides_cursor_ns:
            self._hides_cursor_ns = None
            pygame.mouse.set_visible(False)

    def _touch(self, which: int, at: Vector2, frame: Frame, now_ns: int) -> None:
        """Takes a touch. It acts at once, unless it may become a drag or must be held."""
        spot, seen_ns = frame.spot_at((at.x, at.y)), frame.snapshot.since_ns
        last, self._last_at = self._last_at, at
        if spot and last and at.distance_to(last) < _SAME_SPOT * frame.canvas.surface.height:
            spot = spot._replace(request=replace(spot.request, is_same_spot=True))
        if frame.row_pitch or (spot and spot.hold_ms):
            self._contacts[which] = _Contact(at, spot, now_ns, seen_ns)
        elif spot:
            self._ask(spot.request, seen_ns)

    def _drag(self, which: int, at: Vector2, frame: Frame) -> None:
        contact = self._contacts.get(which)
        if contact is None or frame.row_pitch is None:
            return
        pitch = Vector2(frame.row_pitch)
        rows = (contact.at - at).dot(pitch) / pitch.length_squared()
        if abs(rows) > _DRAG_FROM:
            contact.spot = None
        while contact.scrolled != round(rows):
            step = 1 if round(rows) > contact.scrolled else -1
            contact.scrolled += step
            self._ask(Request("scroll", 0, step), contact.seen_ns)

    def _ask(self, request: Request, seen_ns: int) -> None:
        self.requests.append(request)
        self.seen_ns = seen_ns

    def _show_cursor(self, now_ns: int) -> None:
        if self._hides_cursor_ns is None:
            pygame.mouse.set_visible(True)
        self._hides_cursor_ns = now_ns + _CURSOR_STAYS_NS
