"""The window's process: draws the table's newest snapshot, and sends back the keys."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from typing import NamedTuple

import msgspec
import pygame

from companion.errors import DEBUG, DibsError
from companion.garbage import shorten_pauses
from companion.inputs.presses import Typed
from companion.match.wire import failed, prepare_for_the_menu
from companion.scenes.snapshot import Closed, KeyPoll, Snapshot
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.layers import repaint
from companion.screen.link import Link
from companion.screen.painting import list_layers
from companion.screen.sound.speaker import Speaker
from companion.screen.window import gamepad_process
from companion.screen.window.display import open_display, toggle_full_screen
from companion.screen.window.gamepads import GamepadReader
from companion.screen.window.keys import key_name, keyboard_layout
from companion.screen.window.pointers import Pointers
from firmware_bridge.clock import host_clock
from firmware_bridge.stamps import ms, seconds


class _Pace(NamedTuple):
    frame_ns: int
    poll_ns: int
    report_ns: int
    """The table hears this often that no key has moved."""


_BRISK = _Pace(seconds(1) // 60, ms(1.5), ms(10))
_LEISURELY = _Pace(ms(40), ms(10), ms(60))
_STILL_FRAME_NS = ms(500)
_FLIP_AGAIN_NS = seconds(10)
"""In case the screen has lost the picture, as a console may without a word."""
_SWITCH_SECONDS = 0.0003
"""For so long at most, the thread that lists a frame keeps the other from the keys."""

Draw = Callable[[pygame.Surface, Snapshot, int, Frame | None], Frame]
"""It lists a frame's layers, and paints nothing."""
Open = Callable[[bool], pygame.Window]


class _Window:
    def __init__(self, table: Link, first: Snapshot, draw: Draw, open_window: Open) -> None:
        self._table = table
        self._draw = draw
        self._window = open_window(first.screen.full_screen)
        self._speaker = Speaker()
        self._is_mute = False
        self._gamepads = GamepadReader()
        self._gamepad_process: subprocess.Popen[bytes] | None = None
        """The gamepads' own process, once one has been plugged in."""
        self._are_gamepads_apart = False
        self._lister = ThreadPoolExecutor(1)
        self._pointers = Pointers()
        self._is_full = not pygame.mouse.get_visible()
        self._is_set_to_fill = first.screen.full_screen
        self._layout: dict[str, str] | None = keyboard_layout()
        """Until the table has been told of it."""
        self._drawn: Snapshot | None = None
        self._frame: Frame | None = None
        self._takes_text = False
        self._last_key = ""
        self._is_moving, self._is_intact = True, False
        self._pace = _BRISK
        self._drawn_ns = self._flipped_ns = 0
        self._polled_ns = self._reported_ns = host_clock()

    def run(self) -> None:
        with closing(self._speaker), self._lister:
            self._keep_drawing()

    def _keep_drawing(self) -> None:
        while self._table.is_there and (snapshot := self._table.snapshot):
            self._take_text(snapshot.takes_text)
            self._follow_the_setting(snapshot.screen.full_screen)
            if not self._poll():
                return
            now_ns = host_clock()
            if self._frame:  # The first frame waits for neither the sound card nor numpy.
                self._speaker.play_news(snapshot, now_ns)
                self._is_mute = self._speaker.output is None
            self._pace = _LEISURELY if snapshot.is_leisurely else _BRISK
            frame_ns = self._pace.frame_ns if self._is_moving else _STILL_FRAME_NS
            if snapshot is not self._drawn:
                frame_ns = _BRISK.frame_ns
            if (wait_ns := self._drawn_ns + frame_ns - now_ns) > 0:
                # Keys are looked at between frames too, as each look narrows their windows.
                time.sleep(min(self._pace.poll_ns, wait_ns) / seconds(1))
                continue
            self._drawn, self._drawn_ns = snapshot, now_ns
            surface = self._window.get_surface()
            listing = self._lister.submit(self._list, surface, snapshot, now_ns)
            while not wait([listing], _BRISK.poll_ns / seconds(1)).done:
                if not self._poll():
                    return
            self._show(listing.result())

    def _list(self, surface: pygame.Surface, snapshot: Snapshot, now_ns: int) -> Frame:
        """Lists a frame's layers. It runs on a thread of its own, as it is most of the work."""
        before = self._frame if self._frame and self._frame.size == surface.size else None
        try:
            return self._draw(surface, snapshot, now_ns, before)
        except Exception as error:
            if os.environ.get(DEBUG):
                raise
            return self._draw(surface, failed(snapshot, error), now_ns, None)

    def _show(self, frame: Frame) -> None:
        surface = self._window.get_surface()
        if surface.size != frame.size:
            self._is_moving = True  # The window has been resized meanwhile.
            return
        is_kept = self._frame and self._frame.canvas.surface is surface and self._is_intact
        before = self._frame.layers if self._frame and is_kept else []
        self._frame, self._is_moving, self._is_intact = frame, frame.is_moving, True
        # No key is read during a flip, which is slow with vsync, or with no graphics chip.
        if frame.layers != before or frame.now_ns - self._flipped_ns > _FLIP_AGAIN_NS:
            repaint(surface, frame.layers, before)
            self._flipped_ns = frame.now_ns
            self._window.flip()

    def _follow_the_setting(self, is_set_to_fill: bool) -> None:
        if is_set_to_fill not in (self._is_set_to_fill, self._is_full):
            self._toggle_full_screen()
        self._is_set_to_fill = is_set_to_fill

    def _toggle_full_screen(self) -> None:
        toggle_full_screen(self._window, self._is_full)
        self._is_full = not self._is_full

    def _take_text(self, takes_text: bool) -> None:
        """Has text input on only while it is wanted, as an input method would swallow keys."""
        if takes_text != self._takes_text:
            self._takes_text = takes_text
            (pygame.key.start_text_input if takes_text else pygame.key.stop_text_input)()

    def _poll(self) -> bool:
        """Reads SDL's events, and reports them. Returns False if the user has closed the window."""
        # A key that comes during this look may be found by the next, so that one begins here.
        previous_ns, self._polled_ns = self._polled_ns, host_clock()
        events = pygame.event.get()
        now_ns = host_clock()
        keys, typed, has_focus = [], list[Typed](), None
        dropped = tuple(each.file for each in events if each.type == pygame.DROPFILE)
        for event in events:
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                if self._table.snapshot and self._table.snapshot.stays_open:
                    continue
                self._table.send(Closed())
                return False
            if event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
                self._toggle_full_screen()
            elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
                has_focus = event.type == pygame.WINDOWFOCUSGAINED
            elif event.type == pygame.KEYMAPCHANGED:
                self._layout = keyboard_layout()
            elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
                keys.append((key_name(event.key, event.scancode), event.type == pygame.KEYDOWN))
                if event.type == pygame.KEYDOWN:
                    self._last_key = keys[-1][0]
                    # The table may want text already, though this window has yet to hear so.
                    letter = getattr(event, "unicode", "")
                    if not self._takes_text and letter and letter.isprintable():
                        typed.append(Typed(letter, self._last_key, len(keys)))
            elif event.type == pygame.TEXTINPUT:
                typed.append(Typed(event.text, self._last_key, len(keys)))
            elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
                self._is_moving, self._is_intact = True, False
            elif event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
                self._speaker.lose_output()
            elif event.type == pygame.JOYDEVICEADDED and self._may_set_apart():
                self._set_the_gamepads_apart()
            else:
                if not self._are_gamepads_apart:
                    self._gamepads.take(event, now_ns)
                if self._frame:
                    self._pointers.take(event, self._frame, now_ns)
        self._pointers.advance(now_ns, fills_the_screen=self._is_full)
        self._report(
            KeyPoll(previous_ns, now_ns, tuple(keys), dropped=dropped, has_focus=has_focus), typed
        )
        return True

    def _may_set_apart(self) -> bool:
        return gamepad_process.IS_POSSIBLE and self._gamepad_process is None

    def _set_the_gamepads_apart(self) -> None:
        pygame.joystick.quit()
        self._gamepad_process = gamepad_process.start(self._table.to_table)
        self._are_gamepads_apart = True

    def _report(self, poll: KeyPoll, typed: list[Typed]) -> None:
        """Adds the other devices' news, and sends it if there is any, or if it is time."""
        pointers = self._pointers
        news = msgspec.structs.replace(
            self._gamepads.hand_over(poll),
            submitted=(*typed, *pointers.requests),
            has_finger=pointers.has_finger,
            layout=self._layout,
        )
        is_due = poll.host_ns - self._reported_ns >= self._pace.report_ns
        if is_due or news != KeyPoll(poll.previous_ns, poll.host_ns):
            process = self._gamepad_process
            if self._are_gamepads_apart and process and process.poll() is not None:  # It failed.
                self._gamepads, self._are_gamepads_apart = GamepadReader(), False
            self._table.send(
                msgspec.structs.replace(
                    news,
                    seen_ns=pointers.seen_ns if pointers.requests else 0,
                    is_mute=self._is_mute,
                    reads="keys" if self._are_gamepads_apart else "both",
                )
            )
            self._reported_ns, self._layout = poll.host_ns, None
            pointers.clear()


def main(draw: Draw = list_layers, open_window: Open = open_display) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the table's to act on.
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "dibs"
    if sys.platform != "win32":
        os.nice(max(0, -os.nice(0)))  # Of the two processes, only the table is to go first.
    sys.setswitchinterval(_SWITCH_SECONDS)
    table = Link()
    prepare_for_the_menu()  # The table is still loading, so there is time.
    shorten_pauses()
    table.has_spoken.wait()
    try:
        if table.snapshot:
            _Window(table, table.snapshot, draw, open_window).run()
    except DibsError as error:
        table.send(Closed(str(error)))
    except Exception as error:
        if os.environ.get(DEBUG):
            raise
        sys.exit(
            f"dibs: the window failed: {error!r}. Run with --debug, and report what it prints."
        )
    finally:
        pygame.quit()
