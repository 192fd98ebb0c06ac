"""A score goes to the player for whom it was typed, however quick the hands are."""

import pytest

from companion.inputs.presses import Typed
from companion.web.messages import Typing
from firmware_bridge.stamps import ms, seconds
from tests.results.sitting import from_the_pause, places, typed, winners
from tests.shelf.sitting import lobby_of, start, written

THREE = "Ana", "Ben", "Cy"


@pytest.fixture
def sit(lay_table):
    return lambda name="score-sheet": start(lay_table(pads=(), **lobby_of(name, THREE)))


def keys(table, text, enter="return"):
    for key in text:
        table.type(
            {"⏎": enter, " ": "space", "⌫": "backspace", "→": "right", "↑": "up"}.get(key, key),
            hold=ms(20),
        )


def resumed(table, lay_table):
    table.close()
    table = lay_table(None, pads=())
    table.choose("Resume")
    table.advance(seconds(1))
    keys(table, " ")
    return table


def grid(table):
    now = table.state.now
    return [[now.score(row, seat) for seat in now.players] for row in range(1, now.rows + 1)]


@pytest.mark.parametrize("enter", ["return", "keypad enter"])
@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("10⏎⏎20⏎", [[10, None, 20]]),
        ("⏎⏎20⏎", [[None, None, 20]]),
        ("1⏎2⏎3⏎⏎4", [[1, 2, 3], [4, None, None]]),
        ("1⏎⏎⏎⏎4", [[1, None, None], [4, None, None]]),
        ("1⏎2⏎3⏎45⏎6⏎", [[1, 2, 3], [45, 6, None]]),
        ("1⏎2⏎3⏎-4⏎", [[1, 2, 3], [-4, None, None]]),
    ],
)
def test_enter_passes_an_empty_cell_and_after_the_last_starts_the_next_round(
    sit, enter, text, rows
):
    table = sit()
    keys(table, text, enter)
    assert grid(table) == rows


def test_enter_passes_the_first_cell_of_a_later_round(sit):
    table = sit()
    keys(table, "1⏎2⏎3⏎⏎")
    table.advance(ms(300))
    keys(table, "⏎5⏎")
    assert grid(table) == [[1, 2, 3], [None, 5, None]]


def test_enter_starts_the_next_round_once_the_phones_have_filled_this_one(sit):
    table = sit()
    keys(table, "1⏎2⏎3⏎⏎")
    for seat in 1, 2, 3:
        table.phone(seat).link.touch("type_score", (2, seat), number="7")
    table.advance(seconds(1))
    keys(table, "⏎")
    assert grid(table)[1:] == [[7, 7, 7], [None] * 3]


def test_a_second_enter_that_starts_the_game_passes_no_cell(lay_table):
    table = lay_table(pads=(), **lobby_of("score-sheet", THREE))
    keys(table, "⏎⏎5")
    assert grid(table) == [[5, None, None]]


@pytest.mark.parametrize(
    ("key", "row"), [("return", [10, 2, None]), ("backspace", [12, None, None])]
)
def test_a_digit_may_go_down_before_the_last_key_is_up(sit, key, row):
    table = sit()
    keys(table, "10")
    table.report(ms(30), keys=((key, True),))
    table.report(ms(30), keys=(("2", True),), submitted=(Typed("2", "2"),))
    table.report(ms(30), keys=((key, False), ("2", False)))
    assert grid(table) == [row]


def test_a_score_that_comes_as_dibs_asks_about_it_counts(sit):
    table = sit("lowest-wins")
    cy = table.phone(3)
    typed(table, 50, 20, 10)
    table.type("space")
    typed(table, 60, 5)
    table.type("space")
    table.advance(seconds(1))
    assert "Is a score missing?" in table.screen_text()
    cy.link.touch("type_score", (2, 3), number="30")
    table.advance(seconds(1))
    assert "Is a score missing?" not in table.screen_text()
    table.type("space")
    table.advance(seconds(1))
    assert (winners(table), places(table)) == ([[2]], [(2, 1, 25), (3, 2, 40), (1, 3, 110)])


def test_esc_closes_the_keypad_and_host_b_the_list_that_it_opened(sit):
    table = sit()
    table.touch("cell", argument=(1, 2))
    table.type("escape")
    assert "Leave this game?" not in table.screen_text()
    assert not table.view.panels[0].has_keypad
    pages = []
    for _ in range(2):
        table.advance(ms(300))
        table.type("backspace")
        pages.append(table.page)
    assert pages == ["menu", "sheet"]


def test_the_last_cell_takes_a_sum_with_spaces_and_an_arrow_goes_back_to_the_first(sit):
    table = sit()
    keys(table, "1⏎2⏎4 - 1 + 6⏎↑7")
    assert grid(table) == [[7, 2, 9]]


def test_a_score_after_the_last_cell_of_all_replaces_none(sit):
    table = sit("lowest-wins")
    keys(table, "100⏎2⏎3⏎4")
    assert grid(table) == [[100, 2, 3]]
    assert "That was the last cell" in table.screen_text()


def test_digits_choose_nothing_from_a_list_that_backspace_has_opened(sit):
    table = sit()
    keys(table, "10⏎82⏎30⏎→⌫28⏎")
    table.advance(seconds(1))
    assert (table.page, grid(table), winners(table)) == ("sheet", [[10, 82, 30]], [])


@pytest.mark.parametrize("state", ["typing", "resting"])
@pytest.mark.parametrize(("rest", "winner"), [("18", 3), (None, 2)])
def test_half_a_number_on_a_phone_holds_the_finish_back_once(sit, state, rest, winner):
    table = sit("lowest-wins")
    ben = table.phone(2).link
    keys(table, "100⏎⏎10⏎")
    ben.touch("type_score", (1, 2), number="1")
    table.server.ask(ben.key, Typing(state))
    table.advance(seconds(1))
    keys(table, " ")
    table.advance(seconds(1))
    assert "Ben is still typing" in table.screen_text()
    assert winners(table) == []
    if rest:
        ben.touch("type_score", (1, 2), number=rest)
        table.advance(seconds(1))
    keys(table, " ")
    table.advance(seconds(1))
    assert winners(table) == [[winner]]


def test_a_number_that_rests_holds_up_no_round_but_holds_up_an_early_end(sit):
    table = sit()
    ben = table.phone(2).link
    keys(table, "1⏎2⏎3⏎")
    table.server.ask(ben.key, Typing("resting"))
    keys(table, " ")
    table.advance(seconds(1))
    keys(table, "1⏎2⏎3⏎")
    assert grid(table) == [[1, 2, 3]] * 2
    table.server.ask(ben.key, Typing("resting"))
    from_the_pause(table, "End the game")
    table.advance(seconds(1))
    assert (winners(table), "Ben is still typing" in table.screen_text()) == ([], True)


def test_a_resumed_sheet_goes_on_as_it_would_have(sit, lay_table):
    table = sit()
    keys(table, "10⏎20⏎30⏎")
    table = resumed(table, lay_table)
    keys(table, "1⏎2⏎")
    assert grid(table) == [[10, 20, 30], [1, 2, None]]


def test_the_first_digit_goes_to_an_empty_cell(sit):
    table = sit()
    table.phone(1).link.touch("type_score", (1, 1), number="9")
    table.advance(seconds(1))
    keys(table, "5")
    assert grid(table) == [[9, 5, None]]


@pytest.mark.parametrize(
    ("text", "row"),
    [("1⏎2⏎30⏎", [1, 2, 5]), ("10⏎50⏎", [10, 5, None]), ("1⏎2⏎3⏎↑4 + 6⏎", [5, 2, 3])],
)
def test_after_an_undo_the_next_score_is_for_that_cell(sit, text, row):
    table = sit()
    keys(table, text)
    table.type("backspace", hold=seconds(1))
    keys(table, "5⏎")
    assert grid(table) == [row]


def test_a_sum_with_spaces_is_undone_as_one(sit):
    table = sit()
    keys(table, "4 + 6 - 1⏎")
    assert grid(table) == [[9, None, None]]
    table.type("backspace", hold=seconds(1))
    assert grid(table) == [[None] * 3]


def test_a_resumed_sheet_goes_on_past_a_0_that_was_left_out(lay_table, home):
    file = written(
        home, 'name = "Nests"\nplayers = [2, 4]\n[scores]\ncategories = ["Birds", "Eggs"]'
    )
    table = start(lay_table(pads=(), **lobby_of(file)))
    keys(table, "⏎5⏎")
    table = resumed(table, lay_table)
    assert table.view.panels[0].typing == (2, 1)
    keys(table, "6⏎2⏎")
    assert grid(table) == [[None, 5], [6, 2]]


def test_the_keypad_goes_on_into_the_next_round_too(sit):
    table = sit()
    table.touch("cell", argument=(1, 1))
    for key in "1", "next", "2", "next", "3", "next", "4", "5", "next":
        table.touch_spot("keypad", 0, key)
    assert grid(table) == [[1, 2, 3], [45, None, None]]


@pytest.mark.parametrize(("key", "score"), [("-", -4), ("delete", 4)])
def test_no_key_of_the_keypad_reaches_the_first_cell_from_past_the_last(sit, key, score):
    table = sit()
    table.touch("cell", argument=(1, 1))
    for each in "1", "next", "2", "next", "3", "next", key, "4":
        table.touch_spot("keypad", 0, each)
    assert grid(table) == [[1, 2, 3], [score, None, None]]
