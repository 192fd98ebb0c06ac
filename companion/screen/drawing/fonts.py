"""The two typefaces of Dibs. Letters that they lack come from the system's fonts."""

import itertools
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

import font_fredoka_one
import font_source_sans_pro
import pygame
from pygame import Font, Surface

DISPLAY: str = font_fredoka_one.FredokaOne
BODY: str = font_source_sans_pro.font_files_ttf["SourceSansProSemibold"]

_NO_SUCH_LETTER = "\uffff"
_HEBREW = "\u0591-\u05f4\ufb1d-\ufb4f"
_ARABIC = "\u0606-\u065f\u066d-\u06ef\u06fa-\u06ff\u0750-\u077f\ufb50-\ufdff\ufe70-\ufefc\u200c"
_SCRIPTS = {"Hebr": re.compile(f"[{_HEBREW}]"), "Arab": re.compile(f"[{_ARABIC}]")}
_RIGHT_TO_LEFT_PART = re.compile(f"([{_HEBREW}{_ARABIC}](?:[ '.0-9-]*[{_HEBREW}{_ARABIC}])*)")


class Type:
    """A typeface at a size in pixels, which measures and renders text."""

    def __init__(self, face: str, size: int) -> None:
        self._face = face
        self.size = size

    def width(self, words: str) -> int:
        return sum(round(_width(font, run) * zoom) for font, zoom, run in self._runs(words))

    def render(self, words: str, colour: str) -> Surface:
        main = _font(self._face, self.size)
        if words.isascii() and _width(main, words):
            return main.render(words, True, colour)
        surface = Surface((max(1, self.width(words)), main.get_height()), pygame.SRCALPHA)
        left = 0
        for font, zoom, run in self._runs(words):
            if _width(font, run):  # SDL refuses a text with no width.
                pixels = font.render(run, True, colour)
                if zoom != 1:
                    pixels = pygame.transform.smoothscale_by(pixels.convert_alpha(), zoom)
                surface.blit(pixels, (left, main.get_ascent() - font.get_ascent() * zoom))
                left += round(_width(font, run) * zoom)
        return surface

    def _runs(self, words: str) -> Iterator[tuple[Font, float, str]]:
        if words.isascii():
            yield _font(self._face, self.size), 1, words
            return
        for face, script, run in _in_drawing_order(words, self._face):
            font = _font(face, self.size, script)
            # Colour emoji come in one large size, whichever is asked for.
            zoom = 1.1 * self.size / font.get_height() if font.get_height() > 1.9 * self.size else 1
            yield font, zoom, run


def _in_drawing_order(words: str, wanted: str) -> Iterator[tuple[str, str | None, str]]:
    """Runs of one face and one direction, from left to right. SDL shapes and turns each by itself.

    Whatever lies between two right-to-left letters reads from the right too, but for its numbers.
    """
    for place, part in enumerate(_RIGHT_TO_LEFT_PART.split(words)):
        runs = [
            (face, script, "".join(letter for _, letter in letters))
            for (face, script), letters in itertools.groupby(
                _with_faces(part, wanted), lambda each: (each[0], _script_of(each[1]))
            )
        ]
        if place % 2 == 0:
            yield from ((face, None, run) for face, _, run in runs)
            continue
        for face, script, run in reversed(runs):
            is_neutral = script is None and run.isascii()
            yield face, script, "".join(reversed(re.split(r"(\d+)", run))) if is_neutral else run


def _script_of(letter: str) -> str | None:
    """HarfBuzz's name for a script that is written from the right."""
    return next((name for name, kind in _SCRIPTS.items() if kind.fullmatch(letter)), None)


def _with_faces(words: str, wanted: str) -> Iterator[tuple[str, str]]:
    face = wanted
    for letter in words:
        # An accent or a joiner stays with the letter before it.
        if unicodedata.category(letter) not in ("Mn", "Mc", "Cf"):
            face = wanted if letter.isascii() else face_with(letter, wanted)
        yield face, letter


@lru_cache(maxsize=96)
def _font(face: str, size: int, right_to_left_script: str | None = None) -> Font:
    font = Font(face, size)
    if right_to_left_script:
        font.set_script(right_to_left_script)
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@lru_cache(maxsize=64)
def _width(font: Font, run: str) -> int:
    """Fitting and drawing a text ask for this several times, and SDL shapes it anew for each."""
    return font.size(run)[0]


@lru_cache(maxsize=4096)
def face_with(letter: str, wanted: str) -> str:
    """The font file for a letter: `wanted` if it has that letter, or else the first that does.

    If none does, it is the body face, which draws a box. The display face would leave a blank.
    """
    return next((face for face in _faces(wanted) if _has(face, letter)), BODY)


def _faces(wanted: str) -> Iterator[str]:
    yield from (wanted, BODY)
    # Asking the system is slow, so it waits until a name in another script needs it.
    names = pygame.font.get_fonts()
    for name in sorted(
        names, key=lambda name: ("emoji" not in name, "sans" not in name, len(name))
    ):
        if face := pygame.font.match_font(name, bold=True):
            yield face


@lru_cache(maxsize=256)
def _sample_font(face: str) -> Font:
    return Font(face, 16)


def _has(face: str, letter: str) -> bool:
    """Whether a font has a letter. It has not if it draws the box for missing letters."""

    def picture(letter: str) -> bytes:
        return pygame.image.tobytes(_sample_font(face).render(f" {letter}", True, "white"), "RGBA")

    try:
        return picture(letter) != picture(_NO_SUCH_LETTER)
    except (OSError, pygame.error):
        return False
