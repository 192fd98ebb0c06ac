"""A seeded crowd plays every game through the pages' real buttons, over a bad Wi-Fi."""

from contextlib import closing
from random import Random

import pytest

from tests.web.browsing import inspect
from tests.web.crowd import Crowd
from tests.web.every_game import OPENINGS
from tests.web.handsets import handsets

OUR_OWN = "house-flippers", "house-flippers-screen", "flip-six", "flip-six-scores", "quiz"
GAMES = [name for name in OPENINGS if name != "booth"]
LANGUAGES = "en", "de", "fr", "es"
IN_WEBKIT = *OUR_OWN, "score-sheet", "chess-clock"


@pytest.fixture(scope="module")
def crowd(request, tmp_path_factory):
    home = tmp_path_factory.mktemp("crowd")
    with handsets(request.param) as make, closing(Crowd(make, home)) as crowd:
        yield crowd


def play(crowd, name):
    chance = Random(name)
    crowd.speak(LANGUAGES[GAMES.index(name) % len(LANGUAGES)])
    crowd.open(name)
    while len(crowd.deeds()) < (15 if name in OUR_OWN else 3):
        crowd.play(10, chance)
        crowd.settle()
    assert crowd.unpromised() == []
    assert "Traceback" not in crowd.dibs.errors


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("crowd", ["chromium"], indirect=True)
def test_nothing_happens_that_no_label_promised_and_the_pages_end_as_the_table(crowd, name):
    play(crowd, name)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("crowd", ["chromium"], indirect=True)
def test_in_each_language_every_page_fits_and_no_word_is_broken_or_cut(crowd, language):
    crowd.speak(language)
    for name in *OUR_OWN, "score-sheet", "chess-clock", "kitchen-rush", "codenames", "settings":
        crowd.open(name)
        crowd.play(4, Random(language))
        crowd.settle()
        inspect(crowd.guests[1].handset.page, f"{name}-{language}")


@pytest.mark.parametrize("name", IN_WEBKIT)
@pytest.mark.parametrize("crowd", ["webkit"], indirect=True)
def test_nor_in_webkit(crowd, name):
    play(crowd, name)
