"""A tournament from the menu, with heats at Dibs's own table and results from elsewhere."""

import json
from functools import partial

import pytest

from companion.booth.booth import Booth
from companion.inputs.presses import Typed
from companion.match.replay import load_game
from companion.match.starting import resume_match
from companion.table.phones.entrant_page import EntrantPages
from firmware_bridge.clock import wall_clock
from firmware_bridge.stamps import ms, seconds
from tests.files.tables import dibs, players
from tests.people.table import Phones, end_the_sheet, play_a_sheet, type_in
from tests.rehearsal import GAMES
from tests.shelf.sitting import start
from tests.tournament.desk import (
    NAMES,
    begin,
    enter,
    kept,
    play_by_the_alphabet,
    ranks,
    run,
    tables,
    walk,
)


@pytest.fixture
def at_the_desk(lay_table):
    def opened():
        table = lay_table(None)
        walk(table, "Tournament")
        return table

    return opened


def play_here(table, number, *scores):
    walk(table, f"Play here: Table {number}")
    start(table)
    for score in scores:
        type_in(table, str(score))
    end_the_sheet(table)
    table.advance(seconds(2))


def entrants_are_told(table, home):
    """What the phone of the first entrant at each table says of when they play."""
    table.advance(seconds(2))
    pages = EntrantPages(table.table.tournament.now, wall_clock().astimezone())
    firsts = (seated[0] for seated in kept(home).current.tables.values())
    return [str(pages.page(each, None).headline.about) for each in firsts]


def test_from_the_sign_up_to_the_podium(at_the_desk, home):
    table = at_the_desk()
    walk(table, "Score sheet")
    for _ in range(2):
        table.type("left")
    walk(table, "Done", "Entrants")
    for name in NAMES[:4]:
        walk(table, "Add someone")
        table.report(submitted=(Typed(name),))
        table.type("return")
    walk(table, "Back", "Seat round 1")
    order = tables(home)[0]
    play_here(table, 1, 4, 3, 2, 1)
    assert [table.match.players[seat] for seat in range(1, 5)] == order
    table.tap(None, "a")
    walk(table, "Seat the final", "The final", "Enter its result")
    for score in "1", "2", "9", "3":
        type_in(table, score)
        table.advance(ms(300))
    walk(table, "Save")
    assert f"{order[2]} wins the tournament!" in table.screen_text()
    assert [*ranks(home)] == [order[2], order[3], order[1], order[0]]
    assert (players(home), table.table.room.regulars.latest_first()) == ([], [])


def test_on_one_table_it_says_when_each_heat_is_on(at_the_desk, home):
    begin(home, 12, "--minutes", 20)
    run(home, "pair")
    table = at_the_desk()
    walk(table, "Play here: Table 1")
    assert table.json_events()[-1] == {
        "event": "heat",
        "round": 1,
        "table": 1,
        "players": tables(home)[0],
    }
    assert entrants_are_told(table, home) == ["On now", "Up next", "In about 40 min"]


@pytest.mark.parametrize("how", ["lobby left", "game left", "power cut"])
def test_a_heat_that_is_abandoned_is_on_no_longer(at_the_desk, home, how):
    begin(home, 8, "--minutes", 20)
    run(home, "pair")
    table = at_the_desk()
    walk(table, "Play here: Table 1")
    if how != "lobby left":
        type_in(start(table), "4")
    if how == "power cut":
        table.close()
        table = at_the_desk()
    else:
        table.table.leave()
        table.advance(ms(300))
    assert "Play here: Table 1" in table.titles
    assert "On now" not in table.screen_text()
    assert entrants_are_told(table, home) == ["Up next", "In about 20 min"]


@pytest.mark.parametrize(
    "way", [("Resume",), ("Tonight", "Resume"), ("History", "1. Score sheet", "Resume")]
)
def test_a_heat_that_is_resumed_ends_at_the_desk(at_the_desk, lay_table, home, way):
    begin(home, 8)
    run(home, "pair")
    table = at_the_desk()
    walk(table, "Play here: Table 1")
    type_in(start(table), "4")
    table.close()
    table = lay_table(None)
    walk(table, *way)
    assert entrants_are_told(table, home) == ["On now", "Up next"]
    table.tap(None, "a")
    for score in "321":
        type_in(table, score)
    end_the_sheet(table)
    table.advance(seconds(2))
    table.tap(None, "a")
    table.advance(ms(300))
    assert table.titles[0] == "Play here: Table 2"
    walk(table, "Back")
    assert "Settings" in table.titles


def test_a_heat_counts_after_a_kill_and_follows_its_record(at_the_desk, lay_table, home):
    begin(home, 4)
    run(home, "pair")
    first, second, *_ = tables(home)[0]
    table = at_the_desk()
    play_here(table, 1, 4, 3, 2, 1)
    table.close()
    assert ranks(home)[first] == (1, 5)
    again = lay_table(
        opening=partial(resume_match, load_game(home / "records/000001.jsonl", GAMES))
    )
    again.hold(None, "b")
    again.close()
    assert run(home)["tables"][0]["is_done"] is False
    scores = dict.fromkeys(tables(home)[0], 0) | {second: 1}
    enter(home, 1, scores)
    assert ranks(home)[second] == (1, 5)


def test_the_hosts_correction_of_a_heat_stands(at_the_desk, home):
    begin(home, 4)
    run(home, "pair")
    table = at_the_desk()
    play_here(table, 1, 4, 3, 2, 1)
    table.tap(None, "a")
    walk(table, "Correct a result", "Round 1 · Table 1")
    table.touch_spot("cell", 0, (1, 4))
    for key in "9", "close":
        table.touch_spot("keypad", 0, key)
    walk(table, "Save")
    assert ranks(home)[tables(home)[0][3]] == (1, 5)


def test_heats_count_for_the_regulars_if_the_host_says_so(at_the_desk, home):
    begin(home, 4)
    run(home, "pair")
    table = at_the_desk()
    walk(table, "Rounds and clock", "Count for the regulars", "Done")
    play_here(table, 1, 4, 3, 2, 1)
    table.close()
    assert players(home) == [(name, 1) for name in NAMES[:4]]


def test_house_flippers_by_buttons_asks_who_has_won(at_the_desk, home):
    begin(home, 4, game="house-flippers")
    run(home, "pair")
    order, table = tables(home)[0], at_the_desk()
    walk(table, "Table 1", "Enter its result")
    for buttons in ("gray",), (), ("brown", "gray"), ("gray", "gray"):
        for button in (*buttons, "claim"):
            table.tap(1, button)
            table.advance(ms(300))
    walk(table, f"{order[2]} has won")
    assert [*ranks(home)] == [order[2], order[3], order[0], order[1]]


def test_those_who_have_not_checked_in_are_dropped(at_the_desk, home):
    begin(home, 6)
    table = at_the_desk()
    walk(table, "Entrants")
    for name in NAMES[:4]:
        walk(table, name, "Check in")
    walk(table, "Drop those not checked in", "Drop", "Back", "Seat round 1")
    assert sorted(tables(home)[0]) == NAMES[:4]


def test_the_desk_follows_the_commands_and_the_clock(at_the_desk, home):
    begin(home, 8)
    table = at_the_desk()
    run(home, "pair")
    table.advance(seconds(2))
    walk(table, "Start the clock")
    assert "30 minutes left" in table.screen_text("watch")
    assert kept(home).current.ends is not None


def test_entrants_come_from_a_file_on_a_stick(at_the_desk, home):
    begin(home, 4)
    (home / "sticks/USB").mkdir(parents=True)
    (home / "sticks/USB/late.csv").write_text("Name;Club\nana;A\nZoe;B\n")
    walk(at_the_desk(), "Entrants", "From a file", "late.csv")
    assert kept(home).names == [*NAMES[:4], "Zoe"]


def test_the_booth_shows_it_between_visits(lay_table, home):
    begin(home, 4)
    play_by_the_alphabet(home)
    table = lay_table(opening=Booth)
    table.advance(seconds(19))
    assert "Standings" in table.screen_text()
    table.tap(1)
    assert "Standings" not in table.screen_text()


def test_a_heats_seats_keep_their_names(at_the_desk, home):
    begin(home, 4)
    run(home, "pair")
    table = at_the_desk()
    walk(table, "Play here: Table 1")
    for _ in "in the lobby", "in the game":
        table.type("tab")
        table.table.scene.welcome(1, "Zoe")
        assert (table.table.scene.is_naming, [*table.players.values()]) == (False, tables(home)[0])
        assert table.table.scene.nameable_seats == ()
        table.tap(None, "a")


def test_names_that_are_typed_one_after_another_are_added(at_the_desk, home):
    begin(home, 4)
    table = at_the_desk()
    walk(table, "Entrants", "Ana", "Check in")
    for name in "Ed", "Al", "Fay":
        for letter in name.lower():
            table.type(letter)
        table.type("return")
        table.advance(ms(300))
    assert (kept(home).names[4:], kept(home).dropped) == (["ed", "al", "fay"], set())


def test_an_entrant_is_renamed_but_never_as_another(at_the_desk, home):
    begin(home, 4)
    table = at_the_desk()
    walk(table, "Entrants", "Ben")
    for name in "ana", "Benno":
        walk(table, "Rename")
        table.report(submitted=(Typed(name),))
        table.type("return")
    assert (kept(home).names[1], table.refusals) == ("Benno", ["ana is on the list already"])


def test_a_file_that_is_dropped_on_the_entrants_adds_them(at_the_desk, home):
    begin(home, 4)
    (home / "late.csv").write_text("Name\nZoe\n")
    table = at_the_desk()
    walk(table, "Entrants")
    table.report(ms(300), dropped=(str(home / "late.csv"),))
    assert kept(home).names[4:] == ["Zoe"]


@pytest.fixture
def in_the_finals_lobby(at_the_desk, home):
    begin(home, 8, "--final", 4, rounds=1)
    play_by_the_alphabet(home)
    run(home, "pair")
    table = at_the_desk()
    walk(table, "Play here: The final")
    return table


def test_the_finals_lobby_closes_if_a_finalist_is_dropped(in_the_finals_lobby, home):
    table, gone = in_the_finals_lobby, tables(home)[0][3]
    assert "The final" in table.screen_text()
    run(home, "drop", gone)
    table.advance(seconds(2))
    assert gone not in tables(home)[0]
    assert "Play here: The final" in table.titles


def test_a_final_that_has_started_stands_though_a_finalist_is_dropped(in_the_finals_lobby, home):
    table, seated = start(in_the_finals_lobby), tables(home)[0]
    run(home, "drop", seated[0])
    for score in "1234":
        type_in(table, score)
    end_the_sheet(table)
    table.close()
    assert (run(home)["is_over"], [*ranks(home)][:4]) == (True, seated[::-1])


def test_a_game_whose_table_was_seated_anew_says_so_and_never_counts(in_the_finals_lobby, home):
    table = start(in_the_finals_lobby)
    run(home, "pair", "--again")
    table.advance(seconds(2))
    assert "does not count" in table.notices[0]
    for score in "1234":
        type_in(table, score)
    end_the_sheet(table)
    table.close()
    assert run(home)["is_over"] is False


@pytest.mark.parametrize(("row", "points"), [("Nobody came", [0, 0]), ("{} has won", [1, 3])])
def test_an_empty_sheet_takes_a_winner_or_nobody(at_the_desk, home, row, points):
    begin(home, 4, game="chess-clock")
    run(home, "pair")
    order, table = tables(home)[0], at_the_desk()
    walk(table, "Table 1", "Enter its result")
    table.hold(None, "a")
    walk(table, row.format(order[1]))
    assert run(home)["tables"][0]["is_done"]
    assert [ranks(home)[each][1] for each in order] == points


def test_an_open_sheet_never_replaces_a_result_that_came_meanwhile(at_the_desk, home):
    begin(home, 4, game="house-flippers")
    run(home, "pair")
    order, table = tables(home)[0], at_the_desk()
    walk(table, "Table 1", "Enter its result")
    type_in(table, "5")
    table.hold(None, "a")
    enter(home, 1, dict(zip(order, (1, 2, 3, 4), strict=True)), "--winner", order[3])
    table.advance(ms(300))
    table.tap(None, "a")
    table.advance(seconds(2))
    assert [ranks(home)[each][1] for each in order] == [1, 2, 3, 5]


def test_a_game_can_be_chosen_again_after_the_tournament_could_not_be_saved(at_the_desk, home):
    table = at_the_desk()
    (in_the_way := home / "tournaments").touch()
    walk(table, "House Flippers")
    assert "tournaments" in str(table.notices)
    in_the_way.unlink()
    walk(table, "House Flippers")
    assert kept(home).start.game == "house-flippers"


def test_nobody_joins_a_heat(at_the_desk, home):
    begin(home, 4)
    run(home, "pair")
    table = at_the_desk()
    walk(table, "Play here: Table 1")
    start(table).type("e")
    assert [*table.players.values()] == tables(home)[0]


def test_a_regulars_phone_is_at_their_seat_when_a_heat_is_resumed(at_the_desk, lay_table, home):
    begin(home, 4)
    run(home, "pair")
    table, name = at_the_desk(), tables(home)[0][2]
    key = Phones(table).scan(1, name)
    walk(table, "Play here: Table 1")
    type_in(start(table), "4")
    table.close()
    table = lay_table(None)
    walk(table, "Resume")
    assert Phones(table).place(key) == (3, name)


def test_the_history_has_no_second_row_for_a_regular_who_was_an_entrant(at_the_desk, home):
    begin(home, 4)
    run(home, "pair")
    table = at_the_desk()
    play_here(table, 1, 4, 3, 2, 1)
    play_a_sheet(table, {"Ana": 1, "Ben": 2})
    table.close()
    careers = json.loads(dibs(home, "history", "--json"))["players"]
    assert [each["name"] for each in careers] == ["Ben", "Ana"]


def test_two_heats_in_a_row_both_count(at_the_desk, home):
    begin(home, 8)
    run(home, "pair")
    table = at_the_desk()
    for number in 1, 2:
        play_here(table, number, 4, 3, 2, 1)
        table.tap(None, "a")
    table.advance(seconds(2))
    assert kept(home).current.open_tables == []
    assert {*[*ranks(home)][:2]} == {seated[0] for seated in tables(home)}
