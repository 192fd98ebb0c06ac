"""Only those who played can win, places follow from the rules, and the host has the last word."""

from dataclasses import replace

import pytest

from companion import api
from companion.match.replay import load_game
from companion.scenes.number_entry import NumberEntry, sum_between, typed_sum
from companion.testing import FakeTable, seconds
from firmware_bridge.stamps import ms
from first_to_ten import GAME as FIRST_TO_TEN
from first_to_ten import FirstToTen
from tests.evening.records import answer, archive, from_the_host_menu, points, quiz
from tests.records.games import played, resumed
from tests.rehearsal import NAMES, game, judge, scores_shown
from tests.results.sitting import (
    cards_on_a_page,
    from_the_pause,
    order_in_the_history,
    order_in_the_window,
    order_on_a_page,
    phone,
    places,
    typed,
    wait,
    winners,
)
from tests.score_pad.sitting import score_round
from tests.shelf.sitting import lobby_of, pick, skip, start, told

LOWEST = '[scores]\nbest = "lowest"'
BLITZ = '[turns]\nseconds = 20\nwhen_out = "lose"\n[scores]'


@pytest.fixture
def bumped(play):
    table = play(LOWEST)
    typed(table, 15, 60)
    table.tap(3)
    return table


def test_an_empty_column_does_not_win_where_the_lowest_does(bumped, home):
    from_the_pause(bumped, "End the game")
    assert "Scored 0, or did not play?" in bumped.screen_text()
    assert ("Owl | did not play" in bumped.screen_text(), winners(bumped)) == (True, [])
    bumped.tap(None, "a")
    assert (places(bumped), winners(bumped)) == ([(1, 1, 15), (2, 2, 60), (3, None, None)], [[1]])
    bumped.close()
    assert points(home) == {"Ana": 3, "Ben": 1}


@pytest.mark.parametrize(("toml", "winner"), [(LOWEST, 2), ("[scores]", 3)])
def test_a_forgotten_cell_of_the_last_round_is_asked_about(play, toml, winner):
    table = play(toml, names=("Ana", "Ben", "Cy"))
    typed(table, 60, 20, 30)
    table.tap(None, "a")
    typed(table, 45, 25)
    from_the_pause(table, "End the game")
    assert ("Cy | Round 2 is empty" in table.screen_text(), winners(table)) == (True, [])
    table.tap(None, "b")
    table.touch("cell", argument=(2, 3))
    typed(table, 80)
    from_the_pause(table, "End the game")
    assert winners(table) == [[winner]]


def test_a_table_that_leaves_its_noughts_out_is_not_asked(play):
    table = play("[scores]")
    typed(table, 60)
    table.tap(None, "a")
    table.touch("cell", argument=(2, 2))
    typed(table, 45)
    from_the_pause(table, "End the game")
    assert winners(table) == [[1]]


def test_its_player_can_say_that_they_scored_0(bumped):
    from_the_pause(bumped, "End the game")
    bumped.tap(3)
    bumped.tap(None, "a")
    assert places(bumped) == [(3, 1, 0), (1, 2, 15), (2, 3, 60)]


def test_the_host_can_go_back_from_that_question_and_fill_the_column_in(bumped):
    from_the_pause(bumped, "End the game")
    bumped.tap(None, "b")
    bumped.touch("cell", argument=(1, 3))
    typed(bumped, 20)
    from_the_pause(bumped, "End the game")
    assert places(bumped) == [(1, 1, 15), (3, 2, 20), (2, 3, 60)]


def test_where_the_highest_wins_an_empty_column_is_0_unless_the_host_says_otherwise(play):
    table = play("[scores]", NAMES)
    typed(table, "-4", "-2")
    from_the_pause(table, "End the game")
    table.touch("unmark", 0, 4)
    table.tap(None, "a")
    assert places(table) == [(3, 1, 0), (2, 2, -2), (1, 3, -4), (4, None, None)]


def test_a_seat_that_joined_by_a_bump_is_taken_out_and_stays_out(bumped):
    from_the_pause(bumped, "Take Owl out")
    bumped.tap(None, "a")
    bumped.tap(3)
    assert (told(bumped, "left"), "Owl" in bumped.screen_text().split(" | ")) == (
        [{"event": "left", "seat": 3}],
        False,
    )
    from_the_pause(bumped, "End the game")
    assert places(bumped) == [(1, 1, 15), (2, 2, 60), (3, None, None)]


def test_one_who_goes_home_leaves_the_turn_clock_and_the_rematch(play, home):
    table = play("[turns]\nseconds = 60", NAMES[:3])
    from_the_pause(table, "Take Ana out")
    start(table)
    for seat in 2, 3, 2:
        table.tap(seat)
    assert [each["seat"] for each in told(table, "passed")] == [2, 3, 2]
    from_the_pause(table, "End the game")
    for seat in 1, 3:
        table.tap(seat)
    table.tap(None, "a")
    assert places(table) == [(3, 1, None), (2, 2, None), (1, None, None)]
    table.tap(None, "a")
    assert table.match.players == {2: "Ben", 3: "Cy"}
    table.close()
    assert points(home) == {"Cy": 3, "Ben": 1}


@pytest.mark.parametrize("way", ["Undo the last change of players", "Bring Ana back"])
def test_taking_out_is_undone(play, way):
    table = play("[scores]")
    typed(table, 9, 4)
    from_the_pause(table, "Take Ana out")
    pick(table, way)
    pick(table, "End the game")
    assert (places(table), len(told(table, "returned"))) == ([(1, 1, 9), (2, 2, 4)], 1)


def test_a_team_that_is_taken_out_of_a_quiz_cannot_buzz_or_win(lay_table):
    table = lay_table(pads=(), **quiz())
    answer(table, 1)
    from_the_host_menu(table, "Take Ana out")
    table.tap(None, "a")
    table.tap(1)
    assert (table.round.claimant, table.refusals) == (None, ["Ana has left the game"])
    table.tap(2)
    table.tap(None, "a")
    from_the_host_menu(table, "Take Ben out")
    table.hold(None, "b")
    table.type("escape")
    table.tap(None, "a")
    assert places(table) == [(2, 1, 3), (3, 2, 0), (1, None, None)]


def test_when_the_team_that_is_up_is_taken_out_the_others_may_buzz(lay_table):
    table = lay_table(pads=(), **quiz())
    table.tap(None, "a")
    table.tap(1)
    from_the_host_menu(table, "Take Ana out")
    table.tap(2)
    assert table.round.claimant == 2


@pytest.fixture
def pad(lay_table):
    table = start(lay_table(**game("flip-six-scores", NAMES[:3])))
    for ender, *sums in (1, 3, 9, 20), (2, 11, 5, 0), (3, 6, 6, 1):
        score_round(table, ender, *sums)
    return table


def test_flip_six_scores_ends_after_three_rounds_and_counts(pad, home):
    from_the_host_menu(pad, "End the game")
    assert (places(pad), "Ana wins!" in pad.screen_text()) == (
        [(1, 1, 20), (3, 2, 21), (2, 3, 25)],
        True,
    )
    assert order_on_a_page(pad) == [("Ana", 1), ("Cy", 2), ("Ben", 3)]
    pad.hold(None, "b")
    assert (pad.match.result, pad.state.round) == (None, 4)
    from_the_host_menu(pad, "End the game")
    pad.close()
    assert (points(home), archive(home).plays()[0].result.ending) == (
        {"Ana": 4, "Cy": 2, "Ben": 1},
        "host",
    )


def test_one_who_leaves_flip_six_does_not_win_by_scoring_no_more(pad):
    from_the_host_menu(pad, "Take Cy out")
    score_round(pad, 1, 10, 12)
    assert scores_shown(pad) == [("Ana", "30"), ("Ben", "37"), ("Cy", "–")]
    from_the_host_menu(pad, "End the game")
    assert places(pad) == [(1, 1, 30), (2, 2, 37), (3, None, None)]


def test_one_who_comes_back_to_flip_six_owes_the_round_that_they_missed(pad):
    from_the_host_menu(pad, "Take Cy out")
    score_round(pad, 1, 10, 12)
    from_the_host_menu(pad, "Bring Cy back")
    from_the_host_menu(pad, "End the game")
    assert (pad.refusals, pad.state.round) == (["First finish with round 4"], 4)
    for key in "1", "5", "return", "return":
        pad.type(key)
    from_the_host_menu(pad, "End the game")
    assert places(pad) == [(1, 1, 30), (3, 2, 36), (2, 3, 37)]


def tied_sheet(play, lay_table):
    table = play("[scores]", NAMES[:3])
    typed(table, 7, 7, 3)
    from_the_pause(table, "End the game")
    return table


def tied_flip_six(play, lay_table):
    table = start(lay_table(toml="flip_six.rounds = 1", **game("flip-six-scores", NAMES[:3])))
    score_round(table, 1, 7, 7, 9)
    return table


def tied_call(play, lay_table):
    table = lay_table(pads=(), **judge("call", dict(enumerate(NAMES[:3], start=1))))
    for seat in 1, 2:
        table.tap(seat)
        table.tap(seat, "gray")
    table.type("escape")
    table.tap(None, "a")
    return table


@pytest.mark.parametrize("tied", [tied_sheet, tied_flip_six, tied_call])
def test_the_host_says_who_won_a_tie_and_can_take_that_back(play, lay_table, home, tied):
    table = tied(play, lay_table)
    from_the_host_menu(table, "Ana won the tie")
    table.hold(None, "b")
    from_the_host_menu(table, "Ben won the tie")
    assert winners(table) == [[1, 2], [1], [1, 2], [2]]
    assert ("Ben wins" in table.screen_text().replace(" | ", " "), cards_on_a_page(table)[0]) == (
        True,
        "Ben wins!",
    )
    in_order = [("Ben", 1), ("Ana", 2), ("Cy", 3)]
    assert order_on_a_page(table) == order_in_the_history(table) == in_order
    assert points(home) == {"Ben": 4, "Ana": 2, "Cy": 1}
    assert played(home / "records" / "000001.jsonl").progress.winners == (2,)


def test_the_hosts_word_on_a_tie_does_not_outlast_the_tie(play, lay_table):
    table = tied_flip_six(play, lay_table)
    from_the_host_menu(table, "Ben won the tie")
    table.touch("cell", argument=(1, 2))
    typed(table, 8)
    assert winners(table)[-1] == [1]


def test_a_win_on_time_has_one_order_everywhere(play):
    table = play(BLITZ, NAMES[:3])
    for seat in 1, 1, 1, 2:
        table.tap(seat, "yellow")
    for _ in range(2):
        skip(table, 20.5)
    assert order_in_the_window(table) == ["Cy", "Ana", "Ben"]
    assert (
        order_on_a_page(table) == order_in_the_history(table) == [("Cy", 1), ("Ana", 2), ("Ben", 3)]
    )


def test_one_who_has_lost_on_time_does_not_win_on_points(play):
    table = play(BLITZ, NAMES[:3])
    for seat in 1, 1, 1, 2, 2, 3:
        table.tap(seat, "yellow")
    skip(table, 20.5)
    from_the_pause(table, "End the game")
    table.tap(None, "a")
    assert places(table) == [(2, 1, 2), (3, 2, 1), (1, 3, 3)]


def test_a_loss_for_all_is_one_on_the_phones_too(lay_table):
    table = start(lay_table(pads=(), **lobby_of("fuse")))
    skip(table, 601)
    assert ("You all lose" in table.screen_text(), cards_on_a_page(table)) == (
        True,
        ["You all lose"],
    )
    assert (places(table), table.match.result.ending) == (
        [(1, None, None), (2, None, None)],
        "time",
    )


class Golf(FirstToTen):
    """Whoever is first three times has lost, and seat 1 wins."""

    def winners(self, state):
        return (1,) if max(state.values()) >= 3 else None


class SaysLowest(Golf):
    lowest_wins = True


STANDINGS = api.Panels((api.StandingsPanel(lowest_wins=True),))


class ShowsLowest(api.GameControls):
    def view(self, viewer):
        return STANDINGS


@pytest.mark.parametrize(
    ("changes", "order"),
    [
        ({"rules": Golf(), "view": lambda state, viewer: STANDINGS}, ["Ana", "Cy", "Ben"]),
        ({"rules": Golf(), "controls": ShowsLowest}, ["Ana", "Cy", "Ben"]),
        (
            {"rules": SaysLowest(), "view": lambda *_: api.Panels((api.StandingsPanel(),))},
            ["Ana", "Cy", "Ben"],
        ),
        (
            {"rules": Golf(), "view": lambda *_: api.Panels((api.StandingsPanel(),))},
            ["Ana", "Ben", "Cy"],
        ),
    ],
    ids=["by its view", "by its controls", "by its rules", "not at all"],
)
def test_a_strangers_game_says_whether_the_lowest_wins(home, changes, order):
    own = replace(FIRST_TO_TEN, **changes)
    with FakeTable(own, home, NAMES[:3], pads=()) as table:
        table.start()
        for seat in 2, 2, 1, 1, 3:
            table.tap(seat)
            skip(table, 1.2)
        live = order_in_the_window(table)
        assert live == [name for name, _ in order_on_a_page(table)]
        assert (live[0] == "Cy") == (order[1] == "Cy")
        table.tap(2)
        skip(table, 1.2)
        assert (
            order_on_a_page(table)
            == order_in_the_history(table)
            == [*zip(order, (1, 2, 3), strict=True)]
        )
    path = home / "records" / "000001.jsonl"
    path.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:-1]))
    assert [NAMES[p.seat - 1] for p in load_game(path, [own]).progress.result.places] == order


def test_a_game_with_no_scores_has_none_in_its_result(home):
    class Unscored(Golf):
        def scores(self, state):
            return None

    with FakeTable(replace(FIRST_TO_TEN, rules=Unscored()), home, NAMES[:3]) as table:
        table.start()
        for _ in range(3):
            table.tap(2)
            table.advance(seconds(1.2))
        assert places(table) == [(1, 1, None), (2, 2, None), (3, 2, None)]


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("4+6", 10),
        ("10-3+1", 8),
        ("-2-3", -5),
        ("5-", -5),
        ("4+", 4),
        ("7.5", 3),
        ("7,5", 3),
        ("2x3", 3),
        ("1234567", 3),
        ("4++6", 3),
    ],
)
def test_a_typed_score_is_kept_whole_or_not_at_all(play, text, kept):
    table = play("[scores]")
    typed(table, 3, 7)
    table.type("up")
    typed(table, text)
    assert table.state.now.sheet.totals() == {1: kept, 2: 7}
    assert bool(table.refusals) == (kept == 3)
    table.hold(None, "b")
    assert table.state.now.sheet.totals() == {1: 3, 2: 0 if kept == 3 else 7}


def test_a_slip_that_is_deleted_does_no_harm_and_the_keypad_adds_up(play):
    table = play("[scores]")
    for key in "7", ".", "backspace", "5", "tab":
        table.type(key)
    table.touch_spot("cell", 0, (1, 2))
    for key in "9", "+", "2", "-", "next":
        table.touch_spot("keypad", 0, key)
    assert table.state.now.sheet.totals() == {1: 75, 2: 7}


@pytest.mark.parametrize(
    ("text", "kept"), [("4+6", 10), ("1.5", None), ("75", None), ("60+20-15", 65)]
)
def test_so_is_a_sum_in_flip_six(lay_table, text, kept):
    table = start(lay_table(pads=(), **game("flip-six-scores", NAMES[:2])))
    table.tap(1)
    for key in *text, "return":
        table.type(key)
    assert (table.state.sum_of(1), 1 in table.state.draft.locked) == (kept or 0, kept is not None)


def test_so_is_a_score_from_a_phone(play):
    table = play("[scores]")
    ana = phone(table, 1)
    for text, total in ("4 + 6", 10), ("7.5", 10), ("", 10), ("−３", -3):
        ana.touch("type_score", (1, 1), number=text)
        wait(table, 100)
        assert table.state.now.sheet.totals()[1] == total
    assert len(table.refusals) == 2


def test_the_edges_of_typing():
    assert [typed_sum(each) for each in ("+", "4 6", "1+" * 31 + "1", "+07")] == [
        None,
        None,
        None,
        7,
    ]


@pytest.mark.parametrize(
    ("text", "changed"), [("", "-"), ("5", "-5"), ("-5", "5"), ("4+6", "4-6"), ("4-6", "4+6")]
)
def test_the_sign_of_the_last_number_is_changed(text, changed):
    entry = NumberEntry(1, lambda _: None, lambda *_: None, sum_between(-99, 99, ""), print)
    entry.type(text)
    entry.change_sign()
    assert entry.text == changed


def test_a_result_outlasts_a_kill_with_whoever_was_taken_out(bumped, lay_table, home):
    from_the_pause(bumped, "Take Owl out")
    bumped.close()
    table = lay_table(pads=(), **resumed(home))
    pick(table, "End the game")
    assert places(table) == [(1, 1, 15), (2, 2, 60), (3, None, None)]


def test_an_empty_column_leads_on_no_screen(play):
    table = play('[scores]\nbest = "lowest"', NAMES[:3])
    typed(table, 12, 10)
    assert "Ben leads" in table.screen_text()
    assert order_on_a_page(table) == [("Ben", 1), ("Ana", 2), ("Cy", 3)]


@pytest.mark.parametrize("seats", [(1,), (1, 2), (1, 2, 3, 4), (1, 2, 1)])
def test_any_number_of_players_may_say_that_all_have_won(play, seats):
    table = play("together = true\n[[timers]]\nseconds = 60", NAMES)
    from_the_pause(table, "End the game")
    for seat in seats:
        table.tap(seat)
    table.tap(None, "a")
    assert winners(table) == [[1, 2, 3, 4]]


def test_the_host_can_overrule_that(play):
    table = play("together = true\n[[timers]]\nseconds = 60")
    from_the_pause(table, "End the game")
    table.tap(1)
    table.touch("unmark", argument=0)
    table.tap(None, "a")
    assert winners(table) == [[]]


def test_a_double_tap_on_i_won_is_a_win(play):
    table = play("[turns]\nseconds = 60")
    from_the_pause(table, "End the game")
    table.double_tap(2, "claim")
    table.tap(None, "a")
    assert winners(table) == [[2]]


def keys(table, text):
    for key in text:
        table.type({" ": "space", "\n": "return"}.get(key, key))


TYPED = [
    ("10\n7.5\n7\n20\n", [10, 7, 20]),
    ("10\n1e3\n7\n20\n", [10, 7, 20]),
    ("4 + 6\n7 - 2 + 1\n9 - 1\n", [10, 6, 8]),
    ("4+ 6\n7 +2\n9 + 1\n", [10, 9, 10]),
    ("4 -2 3- ", [4, -2, -3]),
    ("5\n+7\n-2\n", [5, 7, -2]),
]


@pytest.mark.parametrize(("text", "scores"), TYPED)
def test_no_part_of_a_score_goes_to_another_player(play, text, scores):
    table = play("[scores]", NAMES[:3])
    keys(table, text)
    assert ([*table.state.now.sheet.totals().values()], table.state.now.round) == (scores, 1)


@pytest.mark.parametrize(("text", "scores"), TYPED)
def test_nor_of_a_sum_in_flip_six(lay_table, text, scores):
    table = start(lay_table(pads=(), **game("flip-six-scores", NAMES[:3])))
    table.tap(1)
    keys(table, text)
    assert ([*map(table.state.sum_of, (1, 2, 3))], table.state.draft.locked) == (scores, {1, 2, 3})


def test_ending_flip_six_leaves_no_ended_round_out(pad):
    pad.tap(2)
    from_the_host_menu(pad, "End the game")
    assert (winners(pad), pad.refusals) == (
        [],
        ["Ben ended this round. Enter it first, or step back"],
    )


def test_the_last_page_says_why_the_best_score_came_last(play):
    table = play('[scores]\n[turns]\nseconds = 10\nwhen_out = "lose"', NAMES[:3])
    for seat in 1, 1, 2, 3, 3:
        table.tap(seat, "yellow")
    skip(table, 11)
    from_the_pause(table, "End the game")
    table.tap(None, "a")
    assert "Cy wins! | Ana lost on time" in table.screen_text()


def test_the_host_and_the_winner_who_both_say_so_do_not_cancel_out(play):
    table = play("[turns]\nseconds = 60")
    host = phone(table, 0, 300)
    from_the_pause(table, "End the game")
    wait(table, 800)
    host.touch("mark", 2)
    table.tap(2)
    wait(table, 500)
    table.tap(None, "a")
    wait(table, 800)
    assert winners(table) == [[2]]


def with_a_latecomer(play):
    table = play('[scores]\nbest = "lowest"')
    typed(table, 20, 30)
    table.tap(None, "a")
    table.tap(3)
    return table


def with_one_who_was_out(play):
    table = play('[scores]\nbest = "lowest"', NAMES[:3])
    from_the_pause(table, "Take Cy out")
    pick(table, "Resume")
    typed(table, 20, 30)
    table.tap(None, "a")
    from_the_pause(table, "Bring Cy back")
    pick(table, "Resume")
    return table


@pytest.mark.parametrize("in_round_2", [with_a_latecomer, with_one_who_was_out])
@pytest.mark.parametrize(
    ("score", "is_asked", "last"), [(15, True, (3, None, None)), (99, False, (3, 3, 99))]
)
def test_a_missed_round_wins_nothing_unasked(play, in_round_2, score, is_asked, last):
    table = in_round_2(play)
    typed(table, 10, 10, score)
    from_the_pause(table, "End the game")
    assert ("A round that you missed is empty" in table.screen_text()) == is_asked
    if is_asked:
        table.tap(None, "a")
    assert places(table) == [(1, 1, 30), (2, 2, 40), last]


def test_but_once_it_is_filled_in_it_counts(play):
    table = with_a_latecomer(play)
    typed(table, 10, 10, 15)
    table.touch("cell", argument=(1, 3))
    typed(table, 0)
    from_the_pause(table, "End the game")
    assert winners(table) == [[3]]


def test_a_tap_that_sends_a_refused_score_does_not_also_finish(play):
    table = play('[scores]\ncategories = ["Birds"]')
    host = phone(table, 0)
    typed(table, 21, 3)
    host.touch("type_score", (1, 2), number="30.5")
    host.touch("finish", at=ms(90))
    wait(table, 1000)
    assert winners(table) == []
    host.touch("type_score", (1, 2), number="30")
    host.touch("finish", at=ms(90))
    wait(table, 1000)
    assert winners(table) == [[2]]
