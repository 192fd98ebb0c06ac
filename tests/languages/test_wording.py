"""Numbers, plurals and lists are as each reader writes them."""

import pytest
from babel.numbers import format_decimal, format_percent

from companion.games.shelf.file import ShelfFile, TimerKind
from companion.games.shelf.library import shipped_files
from companion.games.shelf.words import own_words, title_of
from companion.judging.margins import duration_words
from companion.text.languages import language_of, languages
from companion.text.messages import Message
from companion.text.names import list_of
from companion.web.wording import phone_language


def in_each(message):
    return [message.in_language(language_of(code)) for code in ("en", "de", "fr", "es")]


def points(count):
    return Message("{count:g} point", (("count", count),), "{count:g} points")


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        (duration_words(4_320_000), ["4.3 ms", "4,3 ms", "4,3 ms", "4,3 ms"]),
        (points(0), ["0 points", "0 Punkte", "0 point", "0 puntos"]),
        (points(1), ["1 point", "1 Punkt", "1 point", "1 punto"]),
        (points(1.5), ["1.5 points", "1,5 Punkte", "1,5 point", "1,5 puntos"]),
        (points(2), ["2 points", "2 Punkte", "2 points", "2 puntos"]),
        (
            list_of(["J.R.", "1.5", "Cy"]),
            ["J.R., 1.5 and Cy", "J.R., 1.5 und Cy", "J.R., 1.5 et Cy", "J.R., 1.5 y Cy"],
        ),
    ],
)
def test_a_message_in_each_language(message, expected):
    assert in_each(message) == expected


@pytest.mark.parametrize("code", languages())
def test_thousands_and_percentages_are_as_cldr_has_them(code):
    message = Message("{large:,} {share:.0%}").filled(large=1234567.5, share=0.05)
    expected = f"{format_decimal(1234567.5, locale=code)} {format_percent(0.05, locale=code)}"
    assert message.in_language(language_of(code)) == expected.replace("\u202f", "\xa0")


def test_the_shelfs_words_are_translated_and_a_users_are_not():
    assert in_each(title_of(shipped_files()["chess-clock"]))[1] == "Schachuhr"
    assert in_each(own_words("Kites", "red")) == ["red", "Rot", "rouge", "rojo"]
    own = ShelfFile(
        "Settings", timers=(TimerKind("red", 30), TimerKind("{count}", 30, button="red"))
    )
    assert in_each(title_of(own)) == ["Settings"] * 4
    for timer in own.timers:
        assert in_each(own_words(own.name, timer.name)) == [timer.name] * 4


@pytest.mark.parametrize(
    ("header", "code"),
    [("de-AT,de;q=0.9", "de"), ("it, FR;q=0.8, en;q=0.5", "fr"), ("en-GB,es", "en"), ("*", "en")],
)
def test_a_phone_gets_the_first_of_its_languages_that_dibs_has(header, code):
    assert phone_language(header).code == code
