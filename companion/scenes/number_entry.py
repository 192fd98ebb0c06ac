"""The one entry of a number: what is typed on a keyboard or a keypad, into one place at a time."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from companion.inputs.presses import Control
from companion.scenes.commands import Order
from companion.scenes.events import Refusal
from companion.text.messages import Words, say

Place = TypeVar("Place")
NO_SUM = say("Not kept. Type a whole number, or a sum such as 4+6")
_MOST_TYPED = 60
_LETTERS_IN_A_NUMBER = dict.fromkeys("xe")
"""These are no seat's buttons while a number is typed, or "2x3" and "1e3" would be 23 and 13."""

_SIGNS = str.maketrans("−–", "--")
_SUM = re.compile(r"[-+]?\d+(?: *[-+] *\d+)*")
_TERM = re.compile(r"[-+]? *\d+")


def _plain(text: str) -> str:
    """The text with any keyboard's digits and signs as the usual ones."""
    return unicodedata.normalize("NFKC", text).translate(_SIGNS)


def typed_sum(text: str) -> int | None:
    """The value of a whole number, or of a sum such as "4+6-1". None for anything else.

    A sign at the end is left out, as more is to come. But a lone number's minus may follow it.
    """
    text = _plain(text).strip()
    if re.fullmatch(r"\d+-", text):
        text = f"-{text[:-1]}"
    text = re.sub(r"(?<=\d) *[-+]$", "", text)
    if len(text) > _MOST_TYPED or not _SUM.fullmatch(text):
        return None
    return sum(int(term.replace(" ", "")) for term in _TERM.findall(text))


class NumberEntry(Generic[Place]):
    """The text of a number that is being typed, and the place that it is for.

    Each key is saved at once. While the text is no number, its place has what it had.
    """

    def __init__(
        self,
        place: Place,
        read: Callable[[Place], int | None],
        write: Callable[[Place, int | None, bool], object],
        value_of: Callable[[str], int],
        refuse: Callable[[Words], None],
    ) -> None:
        """`write` is also told whether this is more of a number that it has already been given.

        `value_of` raises `Refusal` for a text that will not do.
        """
        self.place = place
        self.text = ""
        self._read, self._write = read, write
        self._value_of, self._refuse = value_of, refuse
        self._before: int | None = None
        self._has_written = False
        self._just_left: tuple[Place, str, int | None] | None = None
        """The place that a space has just gone on from, its text, and what it had before that."""

    @property
    def is_slip(self) -> bool:
        """Whether the text is no number, and can't become one."""
        return not _is_begun(self.text) and bool(self._why_not())

    def keys(self, at_rest: Mapping[str, Control | None]) -> Mapping[str, Control | None]:
        """A scene's `keys`, with the letters that must type while a number is under way."""
        return {**at_rest, **_LETTERS_IN_A_NUMBER} if self.text else at_rest

    def type(self, text: str, closed: Words = "") -> None:
        """`closed` says why its place takes no new number. A minus then continues a sum."""
        for letter in text:
            if self._just_left and _plain(self.text + letter) in ("+", "-" if closed else "+"):
                self._go_back_to_the_sum(letter)
            elif letter.strip() and closed:
                self._refuse(closed)
            elif letter.strip():
                self._set(self.text + letter)

    def press_key(self, key: str) -> None:
        """Takes a key of the keypad that edits: a digit, a sign or "delete"."""
        if key == "delete":
            self.delete()
        elif key == "-":
            self.change_sign()
        else:
            self.type(key)

    def delete(self) -> None:
        saved = self._read(self.place)
        self._set((self.text or ("" if saved is None else str(saved)))[:-1])

    def change_sign(self) -> None:
        """Changes the sign of the last number, as the key ± does."""
        text = _plain(self.text)
        before_digits = text.rstrip("0123456789")
        start = before_digits.rstrip("-+")
        sign, digits = before_digits.removeprefix(start), text.removeprefix(before_digits)
        plus = "+" if start else ""
        self._set(start + (plus if sign == "-" else "-") + digits)

    def end(self, order: Order, go_on: Callable[[], None]) -> None:
        """Calls `go_on` if the number is whole. After a refusal, typing stays in its place.

        Space ends a number, so "4 + 6" arrives in pieces.
        """
        place, text, before = self.place, self.text, self._before
        is_a_space = order.press is not None and order.press.where.line == "space"
        if self._just_left and _plain(text) in ("+", "-"):
            self._go_back_to_the_sum(text)
        elif text and self._why_not():
            self.move_to(place)
        elif not (is_a_space and _awaits_more(text)):
            go_on()
            self._just_left = (place, text, before) if text and is_a_space else None

    def move_to(self, place: Place) -> None:
        """Begins a number in that place, and says so if what was typed is not kept."""
        if self.is_slip:
            self._refuse(self._why_not())
        self.place = place
        self.forget()

    def forget(self) -> None:
        """The next digit begins a new number."""
        self.text = ""
        self._has_written = False
        self._just_left = None

    def _why_not(self) -> Words:
        try:
            self._value_of(self.text)
        except Refusal as refusal:
            return refusal.reason
        return ""

    def _go_back_to_the_sum(self, sign: str) -> None:
        assert self._just_left is not None  # The caller has seen to that.
        self.place, text, self._before = self._just_left
        self._just_left, self._has_written = None, True
        self._set(f"{text} {sign} ")

    def _set(self, text: str) -> None:
        saved = self._read(self.place)
        if not self._has_written:
            self._before = saved
        self.text = text[: _MOST_TYPED + 2]
        if why := self._why_not():
            number = self._before if text else None  # A sign alone changes nothing yet.
            if not _is_begun(text):
                self._refuse(why)
        else:
            number = self._value_of(self.text)
        if number != saved:
            is_more = self._has_written and saved != self._before
            self._has_written = True
            self._write(self.place, number, is_more)


def sum_between(least: int, most: int, otherwise: Words) -> Callable[[str], int]:
    """A `value_of` for scores. `otherwise` is the refusal for one that is out of range."""

    def value_of(text: str) -> int:
        if (total := typed_sum(text)) is None:
            raise Refusal(NO_SUM)
        if not least <= total <= most:
            raise Refusal(otherwise)
        return total

    return value_of


def _is_begun(text: str) -> bool:
    """Whether it has no number yet, but may get one."""
    return _plain(text) in ("", "-", "+")


def _awaits_more(text: str) -> bool:
    """Whether it is a sum that ends in a sign, such as "4+" or "4 - ". A lone "4-" is −4."""
    return bool(re.search(r"\d *\+ *$|\d +- *$|\d *[-+] *\d+ *- *$", _plain(text)))
