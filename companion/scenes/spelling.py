"""One name being entered: typed, spelled on a grid of letters, or picked from a list."""

import unicodedata
from collections.abc import Sequence

from msgspec import Struct

from companion.text.messages import Words
from companion.text.names import folded

MOST_LETTERS, MOST_INITIALS = 32, 3
SPACE, ACCENT, DELETE, DONE = " ", "<accent>", "<delete>", "<done>"
GRID = (
    *map(tuple, ("ABCDEF", "GHIJKL", "MNOPQR", "STUVWX")),
    ("Y", "Z", SPACE, ACCENT, DELETE, DONE),
)
SHOWN_NAMES = len(GRID)

Key = str | int
"""A key of the grid, or the place of a known name in its list."""

_VARIANTS = (
    *("aáàâäãåæą", "cçčć", "dďð", "eéèêëěę", "gğ", "iíìîïı", "lł", "nñňń", "oóòôöõøœő", "rř"),
    *("sßšşś", "tťþ", "uúùûüůű", "yýÿ", "zžźż", " -’123456789"),
)
_IN_THE_LIST = -1


class SpellingView(Struct, frozen=True):
    """A seat's name entry, for drawing."""

    text: str
    known: tuple[tuple[int, str], ...]
    """The known names that are in sight, each with its key."""
    has_more: bool
    marked: tuple[Key, ...]
    """Under the cursor."""
    scans: bool
    takes_typing: bool
    can_leave: bool
    prompt: Words = ""
    """What is asked for, if not a player's name."""


class Spelling:
    """The text so far, and the cursor.

    With colour buttons the cursor moves in four directions. With claim alone it *scans*: it stops
    at each known name and each whole row, and then at each key of the row that was chosen.
    """

    def __init__(
        self, known: Sequence[str], *, scans: bool, has_cursor: bool, is_initials: bool = False
    ) -> None:
        self.text = ""
        self.most_letters = MOST_INITIALS if is_initials else MOST_LETTERS
        self._is_initials = is_initials
        self.scans = scans
        self._all_known = known
        self._first_shown = 0
        self._cursor = self._first_place() if has_cursor else None
        self._stops = self._first_stops()

    @property
    def known(self) -> Sequence[str]:
        """Those in which a word begins as the text does."""
        if not (start := _plain(self.text)):
            return self._all_known
        return [each for each in self._all_known if f" {start}" in f" {_plain(each)}"]

    @property
    def marked(self) -> tuple[Key, ...]:
        if self._cursor is None:
            return ()
        if self.scans:
            return self._stops[0]
        column, row = self._cursor
        return (row if column == _IN_THE_LIST else GRID[row][column],)

    def move(self, across: int, down: int) -> None:
        """Each edge leads round to the opposite one."""
        if self._cursor is None or self.scans:
            self._cursor, self.scans = self._first_place(), False
            return
        column, row = self._cursor
        if column == _IN_THE_LIST:
            column, row = (0, 0) if across else (column, (row + down) % len(self.known))
        elif self.known and column + across < 0:
            column, row = _IN_THE_LIST, self._first_shown
        else:
            column, row = (column + across) % len(GRID[0]), (row + down) % len(GRID)
        self._cursor = column, row
        self._keep_in_sight()

    def scan(self) -> None:
        self._stops = [*self._stops[1:], self._stops[0]]
        self._keep_in_sight()

    def choose(self) -> Key | None:
        """The key under the cursor. None if that was a whole row, whose keys are now scanned."""
        if len(marked := self.marked or (DONE,)) == 1:
            return marked[0]
        is_entering = marked in GRID and len(self._stops[-1]) + len(self._stops[1]) > 2
        self._stops = [*((key,) for key in marked), marked] if is_entering else self._first_stops()
        return None

    def turn_page(self) -> None:
        following = self._first_shown + SHOWN_NAMES
        self._first_shown = following if following < len(self.known) else 0

    def press(self, key: str) -> None:
        """Takes any key of the grid but `DONE`. Each word begins with a capital."""
        text = self.text
        if key == DELETE:
            self._change(text[:-1])
        elif key == ACCENT:
            self._change(text[:-1] + _next_variant(text[-1:], is_capital=_starts_a_word(text[:-1])))
        else:
            self._change(text + (key if _starts_a_word(text) else key.lower()))

    def type(self, text: str) -> None:
        """Typing puts the cursor away, so that Enter then means "done"."""
        self._change(unicodedata.normalize("NFC", self.text + text))
        self._cursor = None

    def view(self, *, takes_typing: bool, can_leave: bool) -> SpellingView:
        shown = list(enumerate(self.known))[self._first_shown :][:SHOWN_NAMES]
        has_more = len(self.known) > SHOWN_NAMES
        return SpellingView(
            self.text, tuple(shown), has_more, self.marked, self.scans, takes_typing, can_leave
        )

    def _change(self, text: str) -> None:
        self.text = (text.upper() if self._is_initials else text).lstrip()[: self.most_letters]
        if self._cursor and len(self.text) == self.most_letters:
            self._cursor = len(GRID[-1]) - 1, len(GRID) - 1
        self._stops = self._first_stops()
        self._first_shown = 0
        if self._cursor and self._cursor[0] == _IN_THE_LIST and self.text:
            self._cursor = 0, 0

    def _first_place(self) -> tuple[int, int]:
        return (_IN_THE_LIST, self._first_shown) if self.known else (0, 0)

    def _first_stops(self) -> list[tuple[Key, ...]]:
        before: Sequence[Key] = (DONE,) if self.text else range(len(self.known))
        return [*((key,) for key in before), *GRID]

    def _keep_in_sight(self) -> None:
        if isinstance(key := self.marked[0], int):
            self._first_shown = key - key % SHOWN_NAMES


def _plain(name: str) -> str:
    """Without its accents, which take several presses to spell."""
    letters = unicodedata.normalize("NFD", folded(name))
    return "".join(each for each in letters if not unicodedata.combining(each))


def _starts_a_word(before: str) -> bool:
    return before[-1:] in ("", " ", "-")


def _next_variant(letter: str, *, is_capital: bool) -> str:
    """Such as é after e, and è after é."""
    for variants in _VARIANTS if letter else ():
        forms = [v.upper() if is_capital else v for v in variants]
        forms = [form for form in dict.fromkeys(forms) if len(form) == 1]
        if letter in forms:
            return forms[(forms.index(letter) + 1) % len(forms)]
    return letter
