"""Changing a game in its lobby, saving it, and drawing lots."""

from collections import Counter

import msgspec
import pytest

from companion.games.shelf.fields import fields_of
from companion.games.shelf.file import Rounds, Scores, ShelfFile, TimerKind, Turns
from companion.games.shelf.library import own_files, read_file, shipped_files
from companion.games.shelf.lots import drawn
from tests.rehearsal import NAMES
from tests.shelf.sitting import lobby_of, pick, skip, start, told


@pytest.fixture
def editing(lay_table):
    table = lay_table(pads=(), **lobby_of("chess-clock"))
    table.hold(None, "red")
    return table


def test_a_value_is_changed_saved_and_played(editing, home):
    for key in "9", "0", "space", "right":
        editing.type(key)
    pick(editing, "Save as a game of my own")
    assert "Saved as my-chess-clock.toml" in editing.screen_text()
    saved = read_file(home / "shelf" / "my-chess-clock.toml")
    assert (saved.name, saved.turns) == ("My Chess clock", Turns(91, increment=2, when_out="lose"))
    pick(editing, "Play with these values")
    assert start(editing).state.now.file == saved


def test_saving_again_keeps_the_earlier_file_and_never_touches_another_game(editing, home):
    other = home / "shelf" / "my-chess-clock.toml"
    other.parent.mkdir()
    other.write_text("not = [toml")
    pick(editing, "Save as a game of my own")
    pick(editing, "It asks who was first")
    pick(editing, "Save as a game of my own")
    assert other.read_text() == "not = [toml"
    assert read_file(home / "shelf" / "my-chess-clock-2.toml").first is not None
    assert read_file(home / "shelf" / "my-chess-clock-2.toml.bak").first is None


def test_a_second_copy_of_a_shipped_game_gets_a_name_of_its_own(lay_table, home):
    for text in "7:30", "2.5":
        table = lay_table(pads=(), **lobby_of("chess-clock"))
        table.hold(None, "red")
        for key in text:
            table.type(key)
        pick(table, "Save as a game of my own")
    saved = {file.name: file.turns.seconds for file in own_files(home)[0].values()}
    assert saved == {
        "My Chess clock": 450,
        "My Chess clock 2": shipped_files()["chess-clock"].turns.seconds,
    }
    assert set(table.refusals) == {"Type a whole number, or a time such as 7:30"}


def test_a_clash_is_named_and_can_be_mended(editing):
    pick(editing, "Add a sand timer")
    pick(editing, "Its button")
    for _ in range(2):
        editing.type("left")
    assert "claim is the button of both [turns] and" in editing.screen_text()
    pick(editing, "Play with these values")
    assert editing.refusals == ["Mend the clash first"]
    pick(editing, "Keep this timer")
    editing.type("backspace")
    assert start(editing).state.now.file.timers == ()


def test_a_category_is_spelled(editing):
    pick(editing, "It has a score sheet")
    pick(editing, "Category 1")
    for key in "e", "g", "g", "return":
        editing.type(key)
    editing.type("backspace")
    assert start(editing).state.now.file.scores == Scores(categories=("egg",))


def test_every_key_of_a_file_has_a_row():
    file = ShelfFile(
        "A",
        players=(1, 2),
        timers=(TimerKind(seconds=9, button="red"),),
        rounds=Rounds(),
        turns=Turns(),
        scores=Scores(),
    )
    values = msgspec.json.decode(msgspec.json.encode(file))
    fields = list(fields_of(values))
    sections = (
        (values, ShelfFile),
        (values["timers"][0], TimerKind),
        (values["rounds"], Rounds),
        (values["turns"], Turns),
        (values["scores"], Scores),
    )
    missing = {
        key
        for section, kind in sections
        for key in kind.__struct_fields__
        if not any(
            (f.holder is section and f.key == key) or f.holder is section.get(key) for f in fields
        )
    }
    assert missing == {"about", "ours"}  # They describe the values, and go when those change.


def test_the_start_player_is_drawn_among_those_who_press_and_begins(lay_table):
    table = lay_table(pads=(), **lobby_of("turn-timer", NAMES))
    table.hold(None, "yellow")
    table.tap(1)
    table.tap(None, "a")
    assert told(table, "drawn") == []
    skip(table, 3)
    (lot,) = told(table, "drawn")
    assert lot["seat"] in (2, 3, 4)
    assert [control.seat for control in table.table.scene.lamps(0)] == [lot["seat"]]
    table.tap(None, "b")
    assert f"{NAMES[lot['seat'] - 1]} | starts" in table.screen_text()
    assert start(table).state.now.clock.active == lot["seat"]


def test_lots_are_fair_and_teams_are_even():
    seats = [1, 2, 4, 7, 8]
    starts = Counter(drawn(seats, 1, seed).seat for seed in range(5000))
    draws = [drawn(seats, 2, seed).teams for seed in range(5000)]
    assert {tuple(map(len, teams)) for teams in draws} == {(3, 2)}
    smaller = Counter(frozenset(teams[1]) for teams in draws)
    # The limits are those of a chi-squared test at 0.1 %.
    assert sum((n - 1000) ** 2 / 1000 for n in starts.values()) < 18.5
    assert (len(smaller), sum((n - 500) ** 2 / 500 for n in smaller.values()) < 27.9) == (10, True)
