"""A name is shown whole and right."""

import pytest

from companion.screen.drawing.fonts import DISPLAY, _in_drawing_order
from companion.screen.drawing.text import Text


@pytest.mark.parametrize(
    ("words", "width", "lines"),
    [
        ("Average Whale wins!", 350, ["Average Whale wins!"]),
        ("The Quizzard of Oz", 170, ["The Quizzard", "of Oz"]),
        ("Anne-Marie-Louise", 130, ["Anne-Marie-", "Louise"]),
    ],
)
def test_words_shrink_and_wrap_before_they_are_cut(words, width, lines):
    assert Text(words, 54, "#000000", width=width).fitted(1)[1] == lines


def test_hebrew_and_arabic_are_laid_from_the_right_within_an_english_sentence():
    runs = [(script, run) for _, script, run in _in_drawing_order("שרה 12 כהן beat ليلى!", DISPLAY)]
    assert runs == [
        ("Hebr", "כהן"),
        (None, " 12 "),
        ("Hebr", "שרה"),
        (None, " beat "),
        ("Arab", "ليلى"),
        (None, "!"),
    ]
