"""Points go to the person who earned them, whatever their name, seat or device."""

import json

import pytest

from companion.people.edits import Rename
from firmware_bridge.stamps import ms
from tests.evening.records import add_game, answer, archive, choose, points, quiz
from tests.people.table import (
    SHEET,
    end_the_sheet,
    open_game,
    play_a_sheet,
    say_who_is_here,
    to_the_menu,
    type_in,
)
from tests.rehearsal import game
from tests.shelf.sitting import lobby_of, skip, start
from tests.whole.running import run


@pytest.fixture
def table(lay_table):
    return lay_table(None, pads=())


def wins(home):
    return {each.name: each.wins for each in archive(home).tonight().standings}


def test_someone_who_is_called_cat_gets_her_points_and_seat_six_does_not(table, home):
    play_a_sheet(table, {"Cat": 2, "Ben": 1})
    open_game(table, lobby_of(SHEET, ()))
    for seat in 2, 6:
        table.touch("sit", seat)
    assert table.players == {2: "Ben", 6: "Cat 6"}
    start(table)
    for score in "1", "2":
        type_in(table, score)
    end_the_sheet(table)
    table.close()
    assert points(home) == {"Cat": 3, "Ben": 2}


def test_samantha_beats_a_new_sam(table, home):
    play_a_sheet(table, {"Sam": 1, "Ben": 2})
    archive(home).change_player(Rename("Sam", "Samantha"))
    table.table.recall_players()
    play_a_sheet(table, {"Samantha": 2, "Sam": 1})
    assert points(home) == {"Samantha": 4, "Ben": 3, "Sam": 1}
    assert wins(home) == {"Samantha": 1, "Ben": 1, "Sam": 0}


def test_a_game_alone_against_a_bot_gives_nothing(home):
    add_game(home, {"Ana": 1, "Easy Whale": 5}, bots=[None, "easy"])
    add_game(home, {"Ben": 1, "Cy": 0})
    assert points(home) == {"Ben": 3, "Cy": 1}


def test_old_names_match_as_a_person_reads_them(home):
    add_game(home, {"Zoë  O’Neil": 1, "Ben": 0})
    add_game(home, {"ZOE\u0308 o'neil": 1, "\u200bben": 0})
    assert sorted(points(home).values()) == [2, 6]


def test_two_people_with_one_name_are_told_apart(table, home):
    say_who_is_here(table, "Sam")
    choose(table, "Who’s here", "Someone new")
    type_in(table, "Sam")
    assert table.titles == ["The same Sam", "Another Sam"]
    choose(table, "Another Sam")
    type_in(table, "tall")
    choose(table, "Done")
    play_a_sheet(table, {"Sam": 1, "Sam (tall)": 2})
    header = json.loads((home / "records" / "000001.jsonl").read_text().splitlines()[0])
    assert (points(home), len({*header["people"]})) == ({"Sam (tall)": 3, "Sam": 1}, 2)


def test_typing_offers_known_names(lay_table, home):
    add_game(home, {"Dmitri": 1, "Ben": 0}, hours_ago=200)
    table = lay_table(pads=(), **game("flip-six", ()))
    table.tap(1)
    for key in "tab", "D", "m":
        table.type(key)
    assert ("Dmitri" in table.screen_text(), "Ben" in table.screen_text()) == (True, False)


def test_a_known_player_takes_any_seat_in_two_presses_and_all_sit_again_in_one(lay_table):
    table = lay_table(None)
    say_who_is_here(table, "Ana", "Ben", "Cy", "Di")
    open_game(table, lobby_of("chess-clock", ()))
    table.tap(3)
    table.tap(3, "red")
    table.tap(4)
    seated = dict(table.players)
    assert seated == {3: "Di", 4: "Cy"}
    start(table)
    assert table.table.scene.roster.players == seated
    table.table.leave()
    open_game(table, lobby_of(SHEET, ()))
    table.tap(None, "a")
    assert table.players == seated


def test_more_than_eight_may_be_here_and_a_restart_keeps_them(lay_table):
    table, names = lay_table(None, pads=()), [f"P{n}" for n in range(12)]
    say_who_is_here(table, *names)
    choose(table, "Who’s here", "P3", "Done")
    table.close()
    here = lay_table(None, pads=()).table.room.here
    assert [each.name for each in here] == [*names[:3], *names[4:]]


def test_five_quiz_teams_are_named_with_tab_and_stay_out_of_the_standings(lay_table, home):
    table, names = (
        lay_table(pads=(), **quiz(names=())),
        ["Quacks", "Pumas", "Zebras", "Moles", "Elks"],
    )
    table.tap(1)
    table.type("tab")
    for name in names:
        for key in *name, "return" if name == names[-1] else "tab":
            table.type(key, hold=ms(10))
    assert ([*table.players.values()], table.state.rounds_begun) == (names, 0)
    answer(table, 1)
    table.type("escape")
    table.type("space")
    table.advance(ms(300))
    table.tap(None, "a")
    assert [*table.players.values()] == names  # The rematch.
    table.table.leave()
    open_game(table, lobby_of(SHEET, ()))
    table.touch("sit", 5)
    assert (points(home), table.players) == ({}, {5: "Turtle"})


def test_the_evenings_teams_sit_down_at_a_quiz_and_pass_their_points_on(table, home):
    say_who_is_here(table, "Ana", "Ben", "Cy", "Di")
    choose(table, "Who’s here", "Teams", "Teams", "Draw them by lot", "Rename Team 1")
    type_in(table, "Foxes")
    foxes, others = ([m.name for m in team.members] for team in table.table.room.teams)
    open_game(table, quiz(names=()))
    assert table.players == {1: "Foxes", 2: "Team 2"}
    answer(table, 1)
    table.type("escape")
    table.type("space")
    table.close()
    assert points(home) == dict.fromkeys(foxes, 3) | dict.fromkeys(others, 1)


def test_drawn_teams_last_through_a_game_and_its_rematch(lay_table, home):
    table = lay_table(pads=(), **lobby_of(SHEET, ("Ana", "Ben", "Cy", "Di")))
    table.touch("tool", argument=1)
    table.touch("change", argument=1)
    table.tap(None, "a")
    skip(table, 3)
    first, second = next(e["teams"] for e in table.json_events() if e["event"] == "drawn")
    table.tap(None, "b")
    start(table)
    for _ in "game", "rematch":
        assert "Team 2" in table.screen_text()
        for seat in 1, 2, 3, 4:  # The best score is the first team's, and the best sum is not.
            type_in(table, str({first[0]: 10, first[1]: 1}.get(seat, 6)))
        end_the_sheet(table)
        assert {*table.headlines().values()} == {"Team 2 wins!"}
        table.advance(ms(300))
        start(table)
    table.close()
    assert [points(home)[table.players[seat]] for seat in (*first, *second)] == [2, 2, 6, 6]


def test_the_last_page_tells_of_a_new_best_and_the_players_page_keeps_it(table):
    play_a_sheet(table, {"Ana": 5, "Ben": 9})
    open_game(table, lobby_of(SHEET, ("Ana", "Ben")))
    start(table)
    for score in "7", "8":
        type_in(table, score)
    end_the_sheet(table)
    assert "A new best for Ana" in table.screen_text()
    assert "A new best for Ana" in table.phone(2).text()
    to_the_menu(table)
    choose(table, "Tonight", "Players", "Ben")
    assert "Score sheet | 9 | 2 | 2" in table.screen_text()
    table.close()
    assert json.loads(run("players", "--player", "ana", "--json").stdout) == {
        "name": "Ana",
        "games": [{"game": "score-sheet", "plays": 2, "wins": 0, "best": 7}],
    }


def test_tonight_explains_a_players_points(table):
    play_a_sheet(table, {"Ana": 3, "Ben": 2, "Cy": 1})
    choose(table, "Tonight", "Ana: 4")
    assert "1 for playing, 2 for rivals beaten, 1 for wins" in table.screen_text()


def test_a_rematch_has_the_name_that_someone_was_given_meanwhile(table):
    open_game(table, lobby_of(SHEET, ("Ana", "Ben")))
    start(table)
    for score in "3", "4":
        type_in(table, score)
    end_the_sheet(table)
    regulars = table.table.room.regulars
    regulars.rename(regulars.called("Ana"), "Anna")
    table.advance(ms(1000))
    table.tap(None, "a")
    assert table.players == {1: "Anna", 2: "Ben"}
