"""The lobby, pauses, corrections, and the ways in which a game ends."""

import pytest

from companion.api import StandingsPanel
from companion.games.house_flippers.actions import Called, Rent, Ripe
from companion.match.events import Over, Paused, Started
from companion.match.views import LobbyView, Phase
from companion.menu.front import FrontMenu
from companion.table.phones.buttons import buttons_for
from firmware_bridge.stamps import ms, seconds
from tests.evening.records import points
from tests.results.sitting import places


def test_claim_joins_and_leaves_and_it_takes_two(lay_table):
    table = lay_table(())
    for seat in 4, 1, 1:
        table.tap(seat, "claim")
    table.tap(None, "a")
    assert isinstance(table.view, LobbyView)
    table.tap(2, "claim")
    table.start()
    assert table.state.players == {2: "Whale", 4: "Pig"}


def test_named_players_keep_their_seats(lay_table):
    table = lay_table(["Ana", "Ben"])
    table.tap(1, "claim")
    table.tap(3, "claim")
    assert table.players == {1: "Ana", 2: "Ben"}


def test_the_count_takes_three_seconds(lay_table):
    table = lay_table()
    table.press(None, "a")
    table.advance(ms(2995))
    assert table.told(Started) == []
    table.advance(ms(15))
    assert table.told(Started) == [Started()]


def test_a_pause_leaks_no_time(lay_table):
    table = lay_table(pads=()).start()
    table.advance_to(5000)
    table.tap(None, "a")
    paused_ms = table.game_ms
    table.clock.now_ns += seconds(3600)
    table.advance(seconds(1))
    table.tap(None, "a")
    table.advance(ms(2800))
    assert table.game_ms == paused_ms == pytest.approx(5000, abs=20)
    table.advance(ms(5000))
    assert table.told(Ripe) == []
    table.advance(ms(300))
    assert len(table.told(Ripe)) == 4


def test_time_is_not_counted_in_turns_of_the_loop(lay_table):
    table = lay_table(pads=()).start()
    table.clock.now_ns += seconds(3)
    table.advance_to(9999)
    assert table.told(Ripe) == []
    table.advance(ms(1))
    assert len(table.told(Ripe)) == 4


@pytest.mark.parametrize("button", ["a", "b"])
def test_either_host_button_pauses_on_the_press(table, button):
    table.press(None, button, hold=ms(300))
    table.advance(ms(5))
    assert table.told(Paused) == [Paused()]


def test_in_a_pause_no_rent_is_collected(table):
    table.advance_to(10_100)
    table.tap(None, "a")
    table.tap(1, "gray")
    assert (table.told(Rent), table.refusals) == ([], ["No rent while the sand stands still"])


def test_the_host_corrects_timers_and_decorators(table):
    table.hold(None, "b")
    assert (table.match.phase, table.view.cursor) == (Phase.PAUSED, (1, "gray", False))
    for button in "red", "claim", "brown", "brown", "yellow", "brown", "yellow":
        table.tap(3, button)
    table.start()
    assert table.timers(1) == []
    assert [(t.colour, t.pays) for t in table.timers(2)] == [("gray", 1), ("brown", 2)]
    assert table.match.phase is Phase.RUNNING


def test_a_victory_call_freezes_all_and_holding_a_confirms(table):
    table.hold(2, "gray", "brown", "red")
    frozen_ms = table.game_ms
    table.advance(seconds(15))
    assert (table.told(Called), table.game_ms, table.told(Ripe)) == ([Called(2)], frozen_ms, [])
    table.hold(None, "a")
    assert table.told(Over) == [Over((2,))]


@pytest.mark.parametrize("button", ["a", "b"])
def test_a_tap_dismisses_a_victory_call(table, button):
    table.hold(2, "gray", "brown", "red", "yellow")
    table.tap(None, button)
    table.advance(ms(3100))
    assert (table.match.phase, table.state.caller) == (Phase.RUNNING, None)


def test_the_first_to_call_victory_is_the_caller(table):
    for seat, at_ns in (3, ms(10)), (1, ms(12)):
        for button in "gray", "brown", "red":
            table.press(seat, button, at=at_ns, hold=seconds(1))
    table.advance(seconds(2))
    assert (table.told(Called), table.refusals) == ([Called(3)], ["Cy has called already"])


def test_a_rematch_is_a_new_game_with_a_new_record(table):
    table.hold(1, "red")
    table.hold(2, "gray", "brown", "red")
    table.hold(None, "a")
    table.tap(None, "a")
    table.advance(ms(300))
    table.start()
    assert [timer.colour for timer in table.timers(1)] == ["gray"]
    assert table.record(1)[-1]["do"] == "summary"
    assert table.record(2)[0]["seed"] == table.record(1)[0]["seed"] + 1


@pytest.mark.parametrize("first", ["a", "b"])
@pytest.mark.parametrize("is_paused", [False, True])
def test_holding_a_and_b_leaves_after_a_confirmation(table, first, is_paused):
    if is_paused:
        table.tap(None, "a")
    table.press(None, first, hold=ms(3400))
    table.press(None, "ab".replace(first, ""), at=ms(200), hold=ms(3200))
    table.advance(ms(3150))
    assert table.match.phase is Phase.PAUSED
    table.advance(ms(400))
    assert table.match.phase is Phase.LEAVING
    table.tap(None, "a")
    assert isinstance(table.table.scene, FrontMenu)


def test_a_hold_that_is_under_way_at_the_win_hangs_nothing(table):
    table.hold(1, "gray", "brown", "red")
    table.press(None, "a", hold=ms(700))
    table.press(2, "brown", at=ms(400), hold=ms(900))
    table.advance(seconds(2))
    assert table.told(Over) == [Over((1,))]


def test_a_pause_that_arrives_after_its_pad_was_given_up_does_not_resume(table):
    table.rigs[0].to_host.held_until_ns = table.clock() + ms(1200)
    table.press(None, "a", at=ms(300))
    table.advance(seconds(2))
    assert table.match.phase is Phase.PAUSED


def test_a_stuck_host_button_leaves_the_other_working(table):
    table.press(None, "b", hold=seconds(60))
    table.advance(seconds(11))
    table.start()
    assert table.match.phase is Phase.RUNNING


@pytest.mark.parametrize("row", [7, "two", None])
def test_a_phones_tap_on_no_row_of_the_count_changes_nothing(lay_table, row):
    table = lay_table(["Ana", "Ben"]).start()
    host = table.phone("host")
    table.hold(1, "gray", "brown", "red")
    table.hold(None, "b")
    host.link.touch("row", row)
    table.advance(seconds(1))
    assert (table.state.cards, table.state.winner) == ({1: 6, 2: 0}, None)
    host.tap("Confirm the win")
    assert table.state.winner == 1


def test_counting_on_the_last_page_never_takes_the_win_back(table, home):
    table.touch("call", 3)
    table.advance(seconds(1))
    table.touch("confirm")
    table.advance(seconds(1))
    table.touch("count_cards")
    table.tap(None, "b")
    assert places(table) == [(3, 1, None), (1, 2, None), (2, 2, None), (4, 2, None)]
    table.advance(seconds(1))
    table.touch("count_cards")
    table.touch("step", 0, (1, 1))
    assert "How many retirement cards?" in table.screen_text()
    assert table.match.result.winners == (3,)
    table.advance(seconds(1))
    table.tap(None, "b")
    assert places(table) == [(3, 1, 6), (2, 2, 1), (1, 3, 0), (4, 3, 0)]
    (standings,) = (e for e in table.table.scene.view(1).panels if isinstance(e, StandingsPanel))
    assert [each.figures[0].words for each in standings.lines] == ["6", "1", "0", "0"]
    assert [each.sound for each in table.told(Over)] == ["fanfare", "move"]
    table.close()
    assert [*points(home).values()] == [5, 3, 1.5, 1.5]


@pytest.mark.parametrize(("late_s", "second"), [(0.5, (2, 2, 3)), (4, (1, 2, None))])
def test_a_count_that_was_being_typed_outlasts_its_list_for_a_moment(table, late_s, second):
    ben = table.phone(2)
    table.touch("call", 3)
    for command in "confirm", "count_cards", "stop_counting":
        table.advance(seconds(1))
        table.touch(command)
    table.advance(seconds(late_s))
    ben.link.touch("type_cards", number="3")
    table.advance(seconds(1))
    assert places(table)[1] == second
    assert "Cubes of rent" not in ben.text()


def test_cards_are_typed_on_the_keyboard(table):
    table.touch("call", 1)
    table.advance(seconds(1))
    table.touch("count_cards")
    for key in *"12", "return", *"47", *["backspace"] * 3, "4", "return", "return", "3", "return":
        table.type(key)
    assert table.state.cards == {1: 12, 2: 4, 3: 0, 4: 3}
    table.advance(seconds(1))
    table.type("return")
    assert places(table) == [(1, 1, 12), (2, 2, 4), (4, 3, 3), (3, 4, 0)]


def test_skipping_the_count_is_no_pages_main_button(table):
    table.touch("call", 3)
    table.touch("count_cards")
    buttons = buttons_for(0, table.table.scene.table_commands(), ())
    assert {str(each.label): each.is_main for each in buttons}["Skip the count"] is False


def test_host_b_stays_in_a_game_that_was_about_to_be_left(table):
    table.type("escape")
    assert "Leave this game?" in table.screen_text()
    table.advance(seconds(1))
    table.tap(None, "b")
    assert ("Leave this game?" in table.screen_text(), table.match.phase) == (False, Phase.PAUSED)
