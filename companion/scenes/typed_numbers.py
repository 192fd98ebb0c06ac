"""Reads a score as it is typed, on a keyboard, a keypad or a phone."""

import re
import unicodedata

from companion.scenes.commands import Order
from companion.text.messages import say

NO_SUM = say("Not kept. Type a whole number, or a sum such as 4+6")
MOST_TYPED = 60
LETTERS_IN_A_NUMBER = dict.fromkeys("xe")
"""These are no seat's buttons while a number is typed, or "2x3" and "1e3" would be 23 and 13."""

_SIGNS = str.maketrans("−–", "--")
_SUM = re.compile(r"[-+]?\d+(?: *[-+] *\d+)*")
_TERM = re.compile(r"[-+]? *\d+")


def plain(text: str) -> str:
    """The text with any keyboard's digits and signs as the usual ones."""
    return unicodedata.normalize("NFKC", text).translate(_SIGNS)


def typed_sum(text: str) -> int | None:
    """The value of a whole number, or of a sum such as "4+6-1". None for anything else.

    A sign at the end is left out, as more is to come. But a lone number's minus may follow it.
    """
    text = plain(text).strip()
    if re.fullmatch(r"\d+-", text):
        text = f"-{text[:-1]}"
    text = re.sub(r"(?<=\d) *[-+]$", "", text)
    if len(text) > MOST_TYPED or not _SUM.fullmatch(text):
        return None
    return sum(int(term.replace(" ", "")) for term in _TERM.findall(text))


def is_begun(text: str) -> bool:
    """Whether it has no number yet, but may get one."""
    return plain(text) in ("", "-", "+")


def is_a_space(order: Order) -> bool:
    """Whether host A was given by the space bar, which may also stand within a sum."""
    return order.press is not None and order.press.where.line == "space"


def awaits_more(text: str) -> bool:
    """Whether it is a sum that ends in a sign, such as "4+" or "4 - ". A lone "4-" is −4."""
    return bool(re.search(r"\d *\+ *$|\d +- *$|\d *[-+] *\d+ *- *$", plain(text)))


def goes_on_with_a_sum(text: str, *, is_ended: bool) -> bool:
    """Whether this text, in a new cell, is more of the last one's sum.

    Space ends a cell, so "4 + 6" arrives in pieces. A minus may also begin a score of its own.
    """
    return plain(text) == "+" or (is_ended and plain(text) == "-")


def with_other_sign(text: str) -> str:
    """The text with the sign of its last number changed, as the key ± does."""
    signed = plain(text).rstrip("0123456789")
    start, digits = signed.rstrip("-+"), plain(text)[len(signed) :]
    sign = signed[len(start) :]
    other = "-" if sign != "-" else "+" if start else ""
    return f"{start}{other}{digits}"
