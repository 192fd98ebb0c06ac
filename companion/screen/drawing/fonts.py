"""The two typefaces of Dibs. Letters that they lack come from the system's fonts."""

import itertools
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


class Type:
    """A typeface at a size in pixels, which measures and renders text."""

    def __init__(self, face: str, size: int) -> None:
        self._face = face
        self._size = size

    def width(self, words: str) -> int:
        return sum(round(_width(font, run) * zoom) for font, zoom, run in self._runs(words))

    def render(self, words: str, colour: str) -> Surface:
        main = _font(self._face, self._size)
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
            yield _font(self._face, self._size), 1, words
            return
        for face, letters in itertools.groupby(
            _with_faces(words, self._face), lambda each: each[0]
        ):
            font = _font(face, self._size)
            # Colour emoji come in one large size, whichever is asked for.
            zoom = (
                1.1 * self._size / font.get_height() if font.get_height() > 1.9 * self._size else 1
            )
            yield font, zoom, "".join(letter for _, letter in letters)


def _with_faces(words: str, wanted: str) -> Iterator[tuple[str, str]]:
    face = wanted
    for letter in words:
        # An accent or a joiner stays with the letter before it.
        if unicodedata.category(letter) not in ("Mn", "Mc", "Cf"):
            face = wanted if letter.isascii() else face_with(letter, wanted)
        yield face, letter


@lru_cache(maxsize=96)
def _font(face: str, size: int) -> Font:
    return Font(face, size)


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
