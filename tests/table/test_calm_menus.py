"""The first menu, searching, the footer, and Esc."""

import pytest

from companion.match.views import Phase
from companion.panels.inputs import Row
from companion.scenes.hints import MOST_HINTS
from companion.scenes.lists import found_rows
from firmware_bridge.stamps import ms
from tests.evening.records import choose
from tests.people.table import play_a_sheet
from tests.records.games import kept
from tests.rehearsal import game, judge
from tests.screenshots import every_screen
from tests.shelf.sitting import lobby_of

FIRST = ["House Flippers", "Flip Six", "Quiz", "More games", "Tonight", "Settings"]


def typed(table, text):
    for letter in text:
        table.type(letter)


def test_the_first_menu_is_the_same_whatever_was_played(lay_table, home):
    assert lay_table(None, pads=()).titles == FIRST
    kept(home, "flip-six")
    table = lay_table(pads=(), **lobby_of("boggle")).start()
    table.table.leave()
    table.advance(ms(100))
    assert (table.titles, "Resume" in table.screen_text()) == (FIRST, True)


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("quiz", "Quiz"),
        ("booth", "Booth"),
        ("flippersonscr", "House Flippers on screen"),
        ("chess", "Chess clock"),
    ],
)
def test_typing_finds_anything_by_its_own_name(lay_table, text, title):
    table = lay_table(None, pads=())
    typed(table, text)
    assert (table.titles[0], f"Search: {text}" in table.screen_text()) == (title, True)


def test_a_search_is_mended_with_backspace_and_cleared_with_esc(lay_table):
    table = lay_table(None, pads=())
    table.choose("More games")
    typed(table, "kitez")
    assert table.titles == ["Nothing found"]
    table.type("backspace")
    assert table.titles == ["Kites"]
    table.type("escape")
    assert (str(table.rows.chosen.title), len(table.titles) > 26) == ("Kites", True)


def test_going_back_returns_to_the_row(lay_table):
    table = lay_table(None, pads=())
    table.choose("More games", "Judge", "Duel")
    table.table.leave()
    table.advance(ms(100))
    assert str(table.rows.chosen.title) == "More games"
    table.choose("More games", "Boggle")
    for title in "Boggle", "More games":
        table.type("escape")
        assert str(table.rows.chosen.title) == title


def test_after_a_kill_one_press_resumes(lay_table):
    lay_table(pads=()).start().close()
    table = lay_table(None, pads=())
    table.type("space")
    assert table.match.phase is Phase.PAUSED


def test_no_footer_has_more_than_four_hints_and_precision_shows_only_in_a_race(home):
    shown = {name: snapshot for name, snapshot, _ in every_screen(home, (2,), "keys")}
    assert max(len(each.hints) for each in shown.values()) == MOST_HINTS
    assert (shown["keys-lobby"].precision, bool(shown["keys-dead-heat"].precision)) == ("", True)


@pytest.mark.parametrize("pads", [(), None])
def test_the_other_hints_are_one_press_away(lay_table, pads):
    table = lay_table(**({"pads": pads} if pads == () else {})).start()
    assert "victory" not in str([*map(str, (each.words for each in table.table.snapshot().hints))])
    table.type("f1") if pads == () else table.hold(None, "a")
    assert ("3 colours: victory" in table.screen_text(), table.match.phase) == (True, Phase.PAUSED)


def test_esc_closes_what_is_on_top_and_asks_nothing(lay_table):
    table = lay_table(pads=(), **lobby_of("chess-clock")).start()
    table.touch("show_commands")
    table.type("escape")
    assert (table.table.snapshot().command_list, table.match.phase) == (None, Phase.RUNNING)
    table.advance(ms(300))
    for key in "space", "escape":
        table.type(key)
    assert table.match.phase is Phase.COUNTING
    table = lay_table(pads=(), **game("flip-six", ("Ana", "Ben"))).start()
    for key in "backspace", "escape":
        table.type(key)
    assert (table.match.phase, table.headline.endswith("’s turn")) == (Phase.RUNNING, True)


def test_the_arrows_work_a_seats_menu(lay_table):
    table = lay_table(toml='[buttons]\nfirst_pad = "screwdriver"', **judge("open", {1: "Eve"}))
    table.tap(1, hold=ms(2100))
    assert table.table.scene.menus()[1].cursor == 0
    table.type("down")
    assert table.table.scene.menus()[1].cursor == 1
    table.type("escape")
    assert (table.table.scene.menus(), table.match.phase) == ({}, Phase.RUNNING)


def test_typing_finds_a_setting_and_adds_someone_new(lay_table):
    table = lay_table(None, pads=())
    choose(table, "Voice")
    assert table.titles[table.rows.cursor] == "Voice"
    choose(table, "Done", "Who’s here", "Tom")
    assert [each.name for each in table.table.room.here] == ["Tom"]


def type_words(table, words):
    for letter in words:
        table.type("space" if letter == " " else letter, hold=ms(10))
    table.type("return")


def test_a_space_in_a_search_is_a_letter(lay_table):
    table = lay_table(None, pads=())
    choose(table, "Who’s here")
    for name in "mary ann", "ben", "ben k", "maximiliane oberhauser schmidt":
        type_words(table, name)
    here = {each.name.lower() for each in table.table.room.here}
    assert here == {"mary ann", "ben", "ben k", "maximiliane oberhauser schmidt"}
    choose(table, "Done")
    type_words(table, "score sheet")
    assert ("Score sheet" in table.screen_text(), table.table.scene.players) == (True, {})


def test_a_name_comes_before_a_row_that_begins_like_it_and_after_a_regulars(lay_table):
    table = lay_table(None, pads=())
    choose(table, "Who’s here")
    for name in "benno", "don", "ben":
        type_words(table, name)
    assert [each.name for each in table.table.room.here] == ["don"]


def test_a_whole_title_comes_first():
    rows = [Row("Score sheet, lowest wins"), Row("Flip Six", "A score sheet"), Row("Score sheet")]
    assert found_rows("score sheet", rows) == [2, 0, 1]


def test_a_setting_is_found_by_a_value_and_a_past_game_by_a_player(lay_table):
    table = lay_table(None, pads=())
    play_a_sheet(table, {"Ana": 2, "Ben": 1})
    choose(table, "Tonight", "History")
    for key in "ben":
        table.type(key)
    assert table.titles == ["1. Score sheet"]
    table = lay_table(None, pads=())
    for key in "flat":
        table.type(key)
    assert table.titles == ["Screen"]


def test_tonight_is_searched_too(lay_table):
    table = lay_table(None, pads=())
    play_a_sheet(table, {"Ana": 2, "Ben": 1})
    choose(table, "Tonight")
    type_words(table, "end the evening")
    assert "Ana wins the night" in table.screen_text()
