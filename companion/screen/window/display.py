"""Opens the window, and refuses to open one that nobody could see."""

import os
import sys

import pygame

from companion.errors import DibsError
from companion.screen.drawing.canvas import HEIGHT, WIDTH
from companion.screen.drawing.sprites import Art
from companion.screen.quiet import silence_stderr

_INVISIBLE_DRIVERS = ("dummy", "offscreen", "evdev")
_LEAST_SIZE = 480, 270
_FULL_HD = 1920, 1080
_MOST_PIXELS = {"kmsdrm": 1920 * 1200}
_MOST_PIXELS_ON_A_DESKTOP = 2560 * 1600
_PLAIN_DPI = 96
_MOST_OF_THE_SCREEN = 0.9
_REMEDY_ON_LINUX = (
    "On a desktop, check that DISPLAY or WAYLAND_DISPLAY is set. On Raspberry Pi OS Lite: "
    "sudo apt install libdrm2 libgbm1 libegl1 libgles2 libgl1-mesa-dri"
)


def _no_screen(cause: pygame.error | None = None) -> DibsError:
    remedy = _REMEDY_ON_LINUX if sys.platform == "linux" else "Start Dibs from the desktop"
    detail = f" ({cause})" if cause else ""
    return DibsError(f"Found no screen to draw on{detail}. {remedy}. Or play with --headless.")


def start_display() -> tuple[str, tuple[int, int]]:
    """Start SDL's video, and return the driver's name and the screen's size.

    Raises `DibsError` if there is no screen to draw on.
    """
    # Or on a scaled display, Windows would stretch a small picture and blur it.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        with silence_stderr():
            pygame.display.init()
        driver, size = pygame.display.get_driver(), pygame.display.get_desktop_sizes()[0]
    except pygame.error as error:
        raise _no_screen(error) from error
    asked = os.environ.get("SDL_VIDEODRIVER", "").lower().split(",")
    if driver in _INVISIBLE_DRIVERS and driver not in asked:
        raise _no_screen()
    return driver, size


def lighter_mode(size: tuple[int, int]) -> tuple[int, int] | None:
    """A smaller display mode, if a screen of this size has too many pixels to draw in time."""
    most = _MOST_PIXELS.get(pygame.display.get_driver().lower(), _MOST_PIXELS_ON_A_DESKTOP)
    if size[0] * size[1] <= most:
        return None
    offered = pygame.display.list_modes()
    modes = [(w, h) for w, h in offered if w >= WIDTH and w * h <= _FULL_HD[0] * _FULL_HD[1]]
    # The screen's own shape comes first, or it would stretch the picture.
    return max(modes, key=lambda m: (m[0] * size[1] == m[1] * size[0], m), default=None)


def open_display(is_full_screen: bool) -> pygame.Window:
    """Open the window. Raises `DibsError` if there is no screen to draw on."""
    driver, (width, height) = start_display()
    is_console, is_small = driver.lower() == "kmsdrm", width <= WIDTH or height <= HEIGHT
    if is_console:
        os.environ.setdefault("SDL_RENDER_VSYNC", "1")  # No compositor keeps its frames whole.
    try:
        # The console has no windows, and a small screen no room for one.
        fills = is_full_screen or is_console or is_small
        mode = lighter_mode((width, height)) if fills else None
        # SDL may make the window anew for its surface, so it is hidden until then.
        window = pygame.Window(
            "Dibs",
            mode or ((width, height) if is_small else _window_size(width, height)),
            resizable=True,
            fullscreen=mode is not None,
            fullscreen_desktop=fills and mode is None,
            hidden=True,
        )
        window.minimum_size = _LEAST_SIZE
        window.get_surface()
    except pygame.error as error:
        raise _no_screen(error) from error
    pygame.font.init()
    if sys.platform != "darwin":
        window.set_icon(Art("timer", 64).render(1))
    pygame.mouse.set_visible(not fills)
    pygame.key.stop_text_input()  # An input method would swallow keys.
    window.show()
    return window


def _window_size(screen_width: int, screen_height: int) -> tuple[int, int]:
    """A window's first size. It grows with the display's scaling, as far as there is room."""
    room = _MOST_OF_THE_SCREEN * min(screen_width / WIDTH, screen_height / HEIGHT)
    scale = max(1, min(_scaling(), room))
    return round(WIDTH * scale), round(HEIGHT * scale)


def _scaling() -> float:
    """The display's scaling on Windows. Other systems scale a window's size by themselves."""
    if sys.platform == "win32":
        import ctypes

        return float(ctypes.windll.user32.GetDpiForSystem() / _PLAIN_DPI)
    return 1


def toggle_full_screen(window: pygame.Window, is_full: bool) -> None:
    if is_full:
        window.set_windowed()
    elif mode := lighter_mode(pygame.display.get_desktop_sizes()[0]):
        window.size = mode
        window.set_fullscreen(desktop=False)
    else:
        window.set_fullscreen(desktop=True)
    pygame.mouse.set_visible(is_full)
