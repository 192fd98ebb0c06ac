import json
from collections import Counter

import msgspec
import pytest

from benchmarks.house_flippers_screen import profitable_share
from companion.errors import BadInput
from companion.games.house_flippers_screen.actions import Buy
from companion.games.house_flippers_screen.game import GAME
from companion.games.house_flippers_screen.settings import edition_of, read_edition, shipped
from companion.inputs.presses import Horizon
from companion.match.simulation import Simulation
from companion.scenes.players import Roster
from tests.board.positions import EXACT
from tests.whole.running import run


@pytest.mark.parametrize("name", ["brisk", "house", "booth"])
def test_a_copy_checks_as_the_shipped_edition_and_is_never_written_over(home, name):
    assert run("copy-edition", home / "mine.toml", "--from", name).returncode == 0
    (home / "shown.toml").write_text(run("check", home / "mine.toml").stdout)
    assert read_edition(home / "mine.toml") == read_edition(home / "shown.toml") == shipped(name)
    again = run("copy-edition", home / "mine.toml")
    assert (again.returncode, "File exists" in again.stderr) == (2, True)


def test_the_booth_variant_is_as_published():
    booth = json.loads(msgspec.json.encode(shipped("booth")))
    assert list(booth["timer_seconds"].values()) == [5, 8, 10, 10]
    assert (booth["start"], booth["victory"]) == ({"cubes": "GGGBB", "timers": "GB"}, [[2], [1, 1]])
    assert "brown timer" not in shipped("booth").city.deck()


def test_an_edition_reads_as_people_type_it(home):
    text = '[City]\r\nPrices = ["b b b", "rbg", "Y,G,B"]\r\ncards = ["9x ryy", "2 Grey-Timers"]\r\n'
    (home / "mine.toml").write_text(text, encoding="utf-16")
    city = read_edition(home / "mine.toml").city
    assert (city.prices, city.cards) == (("BBB", "GBR", "GBY"), ("9 RYY", "2 gray timer"))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ('[city]\nprices = ["BBB", "GBR"]', 2, "a row has 3 prices, not 2"),
        ('[city]\nprices = ["BBB", "GXR", "G"]', 2, '"GXR" must be 1 to 7 of the letters'),
        (
            '[city]\ncards = [\n"3 BB",\n]\n[countryside]\ncards = [\n"3 BB",\n"BBR",\n]',
            8,
            "not a count",
        ),
        ('[city]\ncards = ["3 yacht"]', 2, "no card of this row"),
        ('[city]\ncards = ["2 BB"]', 2, "3 to 500 cards, not 2"),
        ("[city]\ncards = [3]", 2, "a list of texts in quotes"),
        ('[city]\ncards = ["9 decorator"]', 1, "13 decorators, and the box has 8"),
        ('[retirement]\ncards = ["30 boat"]', 2, "no retirement card"),
        ('[retirement]\ncards = ["30 yacht"]', None, "too few cards for [3, 3, 3]"),
        ("victory = []", 1, "1 to 3 ways to win"),
        ("victory = [[0]]", 1, "a whole number from 1 to 12"),
        ("victory = [[1, 1, 1, 1, 1]]", 1, "1 to 4 numbers"),
        ('[start]\ntimers = "R"', 2, "4 red timers, and the box has 2"),
        ('[start]\ntimers = ""', 2, "must be 1 to"),
        ("timer_seconds = { gray = nan }", 1, "a number from 0.5 to 600"),
        ("[city]\nprice = []", 2, "Did you mean city.prices?"),
    ],
)
def test_a_bad_edition_is_refused_with_its_line_and_cause(home, text, line, cause):
    (home / "mine.toml").write_text(text)
    with pytest.raises(BadInput) as raised:
        read_edition(home / "mine.toml")
    assert cause in str(raised.value)
    assert (f"line {line}:" if line else "mine.toml: ") in str(raised.value)


def test_a_missing_edition_stops_a_game_before_it_starts(home):
    (home / "table.toml").write_text('[house_flippers_screen]\nedition = "gone.toml"\n')
    for words in ("play", "house-flippers-screen", "--headless"), ("check", home / "table.toml"):
        result = run(*words)
        assert (result.returncode, str(home / "gone.toml") in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("name", "seconds"),
    [(None, (3, 15, 20, 20)), ("house", (3, 15, 20, 20)), ("Booth", (5, 8, 10, 10))],
)
def test_a_full_length_edition_runs_on_ones_own_timers(name, seconds):
    settings = EXACT.changed({("house_flippers", "timer_seconds", "gray"): 3})
    if name:
        settings = settings.changed({("house_flippers_screen", "edition"): name})
    assert msgspec.structs.astuple(edition_of(settings).timer_seconds) == seconds


def test_the_default_is_brisk_and_ones_own_edition_still_builds_on_house(home):
    (home / "mine.toml").write_text('name = "House edition"\n')
    assert edition_of(EXACT) == shipped("brisk")
    assert read_edition(home / "mine.toml") == shipped("house") != shipped("brisk")


def test_the_default_edition_keeps_the_boxs_cards_timer_and_ways_to_win():
    def fixed(edition):
        rows = [
            Counter("property" if card.isupper() else card for card in row.deck())
            for row in edition.rows
        ]
        return rows, edition.start.timers, edition.victory

    assert fixed(edition_of(EXACT)) == fixed(shipped("house"))


def test_most_properties_of_the_default_edition_show_more_cubes_than_they_cost():
    assert profitable_share(shipped("house")) == pytest.approx(8 / 215)
    assert profitable_share(edition_of(EXACT)) > 0.5


@pytest.mark.parametrize("players", [2, 4])
def test_in_the_default_edition_bots_buy_within_fifteen_seconds(players):
    roster = Roster({}).joined_by(["normal"] * players, GAME.seats)
    for seed in range(5):
        table = Simulation(EXACT, seed)
        match = table.begin(GAME, roster)
        while match.match.game_ms < 15_000:
            match.step_to(Horizon(match.next_deadline(match.now_ns)))
        assert any(isinstance(line, Buy) and line.t <= 15_000 for line in table.lines)
