"""The rules of shelf games, move by move. Times are in milliseconds."""

import pytest

from companion.games.shelf import actions as do
from companion.games.shelf.file import Rounds, Scores, ShelfFile, TimerKind, Turns
from companion.games.shelf.rules.game import apply, begin
from companion.match.events import Left, Returned
from companion.scenes.events import Refusal
from tests.rules.playing import Playing, players

BLITZ = Turns(seconds=60, when_out="lose", button="yellow")


class Shelf(Playing):
    def __init__(self, count=3, first=None, **parts):
        file = ShelfFile("Game", players=(1, 4), **parts)
        super().__init__(apply, begin(players(count), file, first))
        runs = (1000 * t.seconds for t in file.timers if t.starts == "with_game")
        self.make(do.Begin(0, tuple(runs)))

    @property
    def now(self):
        return self.state.now

    def passing(self, at_ms, *, is_out=False):
        clock = self.now.clock
        return do.Pass(at_ms, clock.active, 1000 * at_ms, 1000 * at_ms - clock.since_us, is_out)

    def pass_at(self, *times_ms, is_out=False):
        return [self.make(self.passing(at_ms, is_out=is_out)) for at_ms in times_ms][-1]

    def clocks(self, at_ms):
        """Whose turn it is, and what each clock shows."""
        clock = self.now.clock
        used = {clock.active: 1000 * at_ms - clock.since_us}
        shown = (clock.left_us(a.seat, used.get(a.seat, 0)) // 1000 for a in clock.accounts)
        return clock.active, [*shown]

    def sand(self, at_ms):
        return [each.left_ms(at_ms) if each.is_running else None for each in self.now.glasses]


@pytest.mark.parametrize(("count", "most"), [(3, (1, 2)), (0, (1, 4)), (1, (0, 0))])
def test_it_begins_only_with_a_number_of_players_that_it_is_for(count, most):
    with pytest.raises(Refusal, match="This game is not for that many players"):
        begin(players(count), ShelfFile("Game", players=most, scores=Scores()), None)


def test_play_goes_round_from_the_drawn_seat():
    assert Shelf(first=2, turns=BLITZ).now.clock.order == (2, 3, 1)


@pytest.mark.parametrize(
    ("move", "why"),
    [
        (do.Begin(0, ()), "A game starts once, and before anything else"),
        (do.BeginRound(5, ()), "No round can begin now"),
        (do.EndRound(5, 6), "A press comes before what it does"),
        (do.Proceed(5, 0), "There is no break to end"),
        (do.Flip(5, 1, 1, 5, 10_000), "There is no such timer"),
        (do.Flip(5, 1, -1, 5, 10_000), "There is no such timer"),
        (do.Flip(5, 1, 0, 6, 10_000), "A press comes before what it does"),
        (do.Flip(5, 1, 0, 5, 10_001), "That timer cannot run for 10001 ms"),
        (do.Flip(5, 1, 0, 5, 9999), "That timer cannot run for 9999 ms"),
        (do.Flip(10_000, 1, 0, 10_000, 10_000), "That timer ran out before this flip"),
        (do.Empty(9999, 0), "That timer has not just run out"),
        (do.Pass(5, 2, 5000, 5000), "That was not your turn"),
        (do.Pass(5, 1, 6000, 6000), "That turn cannot have lasted so long"),
        (do.Pass(5000, 1, 5_000_000, 3_996_003), "That turn cannot have lasted so long"),
        (do.Pass(60_001, 1, 60_000_001, 60_000_001), "The time ran out before this pass"),
        (do.Flag(58_939), "That time is not out"),
        (do.GiveTurn(5, 4), "That seat takes no turns"),
        (do.Reorder(5, (2, 1)), "An order names each player once"),
        (do.Score(5, 4, 1, 1), "The sheet has no such cell"),
        (do.Score(5, 1, 0, 1), "The sheet has no such cell"),
        (do.Score(5, 1, 2, 1), "The sheet has no such cell"),
        (do.Score(5, 1, 1, -1_000_000), "A score has six digits at most"),
        (do.Join(5, 9, "Ivy"), "It is for 4 players at most"),
        (do.Join(5, 0, "Ivy"), "It is for 4 players at most"),
        (do.TakeOut(5, 4), "Nobody plays at seat 4"),
        (do.BringBack(5, 1), "Nothing to undo"),
        (do.TakeBack(5), "Nothing to undo"),
        (do.TakeBack(5, 1), "You can only undo your own pass. The host can undo any"),
        (do.Undo(5), "Nothing to undo"),
        (do.Finish(5, (1,)), "Those cannot be the winners"),
        (do.Finish(5, (1, 2), trailing=(3,)), "Those cannot be the winners"),
    ],
)
def test_what_cannot_happen_is_refused(move, why):
    timers = (TimerKind("sand", 10, starts="with_game"),)
    assert Shelf(timers=timers, turns=BLITZ, scores=Scores()).refusal(move) == why


def test_what_is_only_just_possible_is_allowed():
    for move in (
        do.Pass(5000, 1, 5_000_000, 3_996_004),
        do.Pass(60_000, 1, 60_000_000, 60_000_000),
        do.Flag(58_940),
        do.Score(0, 1, 1, 999_999),
        do.Join(0, 8, "Hal"),
        do.EndRound(5, 5),
    ):
        assert Shelf(turns=BLITZ, scores=Scores()).make(move)


def test_a_game_without_that_part_refuses_its_moves():
    game = Shelf(timers=(TimerKind("sand", 10, flip="when_empty", starts="with_game"),))
    assert game.refusal(do.Flip(5, 1, 0, 5, 10_000)) == "Wait until the sand is out"
    assert game.refusal(do.Flag(5)) == "It is nobody’s turn"
    assert game.refusal(do.AddTime(5, 1, 1)) == "That seat takes no turns"
    assert game.refusal(do.Score(5, 1, 1, 1)) == "The sheet has no such cell"
    assert game.refusal(do.Finish(5, (2, 1))) == "Those cannot be the winners"
    game.make(do.EndRound(5))
    assert game.refusal(do.Flip(5, 1, 0, 5, 10_000)) == "Not between rounds"
    assert game.refusal(do.BeginRound(5, ())) == (
        "Each timer that starts with the game needs one length"
    )
    game = Shelf(turns=Turns())
    assert game.refusal(do.AddTime(5, 1, 1)) == "That clock counts up"
    assert game.refusal(do.Flag(10**9)) == "That time is not out"


def test_all_win_or_lose_together():
    game = Shelf(together=True, turns=BLITZ)
    assert game.refusal(do.Finish(5, (1,))) == "Those cannot be the winners"
    game.make(do.Flag(60_000))
    assert (game.now.winners, game.now.ended_by) == ((), 1)


def test_only_an_empty_column_can_be_one_that_did_not_play():
    game = Shelf(scores=Scores(best="lowest"))
    game.make(do.Score(0, 1, 1, 5), do.Score(0, 2, 1, 7))
    assert game.refusal(do.Finish(5, (2,), absent=(1, 3))) == "Those cannot be the winners"
    game.make(do.Finish(5, (1,), absent=(3,)))
    assert (game.now.winners, game.now.absent, game.now.trailing) == ((1,), (3,), ())


def test_rounds_have_their_clock_their_break_and_their_last():
    game = Shelf(rounds=Rounds(count=2, seconds=30, break_seconds=10), turns=BLITZ)
    assert game.make(do.EndRound(30_400, 30_000)) == [do.RoundEnded(1)]
    assert (game.now.break_ends_ms, game.clocks(30_400)) == (
        40_000,
        (None, [30_000, 60_000, 60_000]),
    )
    game.make(do.Proceed(31_000, 3000))
    assert game.now.break_ends_ms == 34_000
    assert game.make(do.BeginRound(34_000, ())) == [do.RoundBegan(2)]
    assert (game.now.round_timer.left_ms(35_000), game.now.break_ends_ms) == (29_000, None)
    assert game.make(do.TakeBack(36_000)) == [do.TakenBack(None, "game")]
    assert (game.now.round, game.now.is_in_break, game.now.break_ends_ms) == (1, True, None)
    game.make(do.TakeBack(37_000))
    assert (game.now.round_timer, game.clocks(37_000)) == (None, (1, [30_000, 60_000, 60_000]))
    game.make(do.EndRound(38_000), do.BeginRound(38_000, ()), do.EndRound(39_000))
    assert (game.now.is_ending, game.now.is_in_break) == (True, False)


def test_a_sheet_has_no_round_beyond_its_last():
    game = Shelf(rounds=Rounds(count=2), scores=Scores())
    game.make(do.BeginRound(0, ()))
    assert game.refusal(do.BeginRound(0, ())) == "No round can begin now"


def test_stopping_in_a_break_ends_it_and_an_undo_leaves_what_was_left_of_it():
    game = Shelf(rounds=Rounds(seconds=30, break_seconds=10))
    game.make(do.EndRound(5000), do.Stop(9000))
    assert (game.now.is_ending, game.now.break_ends_ms) == (True, None)
    game.make(do.TakeBack(100_000))
    assert game.now.break_ends_ms == 106_000
    game.make(do.TakeBack(101_000))
    assert game.now.round_timer.left_ms(101_000) == 25_000


@pytest.mark.parametrize(
    ("how", "order"), [("same", (1, 2, 3)), ("rotate", (2, 3, 1)), ("passing_order", (2, 1, 3))]
)
def test_a_round_ends_when_all_have_passed_out(how, order):
    game = Shelf(turns=Turns(seconds=60, next_round=how))
    game.pass_at(1000)
    assert game.pass_at(3000, is_out=True) == [do.Passed(2, 2_000_000, 58_000), do.PassedOut(2)]
    game.pass_at(4000)
    assert game.pass_at(5000, 6000, is_out=True)[-1] == do.RoundEnded(1)
    assert game.make(do.TakeBack(60_000)) == [do.TakenBack(None, "game")]
    assert game.clocks(60_000) == (3, [58_000, 58_000, 58_000])
    game.pass_at(60_000, is_out=True)
    game.make(do.BeginRound(70_000, ()))
    assert (game.now.clock.order, game.now.clock.passed_out) == (order, ())
    assert game.now.clock.since_us == 70_000_000


@pytest.mark.parametrize(
    ("when", "events", "after"),
    [
        ("ring", [], (False, False, None, None)),
        ("end_round", [do.RoundEnded(1)], (True, False, None, None)),
        ("end", [], (False, True, None, None)),
        ("lose", [], (False, False, (), "sand")),
    ],
)
def test_what_follows_from_an_empty_glass_can_be_undone_but_the_sand_stays_out(when, events, after):
    timers = (
        TimerKind("sand", 10, starts="with_game", when_empty=when),
        TimerKind("b", 30, button="red", starts="with_game"),
    )
    game = Shelf(timers=timers, turns=BLITZ)
    assert game.make(do.Empty(10_500, 0, 10_000)) == [do.Emptied("sand", None), *events]
    now = game.now
    assert (now.is_in_break, now.is_ending, now.winners, now.ended_by) == after
    if when != "ring":
        assert (game.sand(10_500), game.clocks(10_500)[1][0]) == ([None, None], 50_000)
        assert game.make(do.TakeBack(99_000)) == [do.TakenBack(None, "game")]
        assert (game.sand(99_000), game.clocks(99_000)[1][0]) == ([None, 20_000], 50_000)


def test_flips_and_their_undo():
    timers = (
        TimerKind("a", 60, flip="turn_over"),
        TimerKind("b", 60, button="red", when_empty="lose"),
    )
    game = Shelf(timers=timers)
    assert game.make(do.Flip(1100, 0, 0, 1000, 60_000)) == [do.Flipped("a", None, 60_000)]
    assert game.make(do.Flip(11_100, 2, 0, 11_000, 60_000)) == [do.Flipped("a", 2, 10_000)]
    assert game.make(do.TakeBack(12_000)) == [do.TakenBack(None, "timers")]
    assert game.sand(12_000) == [49_000, None]
    game.make(do.Flip(20_000, 1, 1, 20_000, 60_000), do.Flip(30_000, 1, 1, 30_000, 60_000))
    game.make(do.TakeBack(40_000))
    assert game.sand(40_000) == [21_000, 40_000]
    game.make(do.Flip(50_000, 1, 1, 50_000, 60_000), do.TakeBack(100_000))
    assert game.sand(100_000) == [0, 10_000]


def test_flags_fall_until_one_player_is_left():
    game = Shelf(turns=BLITZ)
    assert game.make(do.Flag(60_020)) == [do.OutOfTime(1)]
    assert (game.clocks(61_020), game.now.out_of_time) == ((2, [0, 59_000, 60_000]), (1,))
    assert (game.now.clock.account(1).turns, game.now.clock.account(1).used_us) == (0, 60_000_000)
    game.make(do.Flag(120_020))
    assert (game.now.winners, game.now.ended_by, game.now.clock.active) == ((3,), 2, None)
    assert game.make(do.TakeBack(200_000)) == [do.TakenBack(None, "game")]
    assert (game.now.clock.flag_us, game.now.spared) == (None, 2)
    game.pass_at(201_000, 202_000)
    assert (game.now.clock.flag_us, game.now.spared) == (0, None)


def test_a_flag_ends_the_round_if_the_others_have_passed_out():
    game = Shelf(turns=BLITZ)
    game.pass_at(1000, 2000, is_out=True)
    assert game.make(do.Flag(62_000)) == [do.OutOfTime(3), do.RoundEnded(1)]
    assert game.make(do.TakeBack(63_000)) == [do.TakenBack(None, "game")]
    assert game.now.clock.active == 3


def test_a_flag_that_only_rings_falls_again_once_there_has_been_time():
    game = Shelf(count=2, turns=Turns(seconds=10, increment=2))
    game.make(do.Flag(10_000))
    game.pass_at(12_000, 13_000)
    assert (game.clocks(13_000), game.now.clock.flag_us) == ((1, [0, 11_000]), None)
    game.pass_at(14_000, 15_000)
    assert game.now.clock.flag_us == 1_000_000
    game.make(do.Flag(16_000), do.AddTime(16_000, 1, 15_000))
    assert game.now.clock.flag_us == 16_000_000


def test_the_host_gives_a_turn_with_no_increment_and_takes_that_back():
    game = Shelf(turns=Turns(seconds=60, increment=5))
    game.make(do.GiveTurn(4000, 3))
    assert game.clocks(5000) == (3, [56_000, 60_000, 59_000])
    assert game.make(do.TakeBack(9000)) == [do.TakenBack(None, "turns")]
    assert game.clocks(9000) == (1, [56_000, 60_000, 60_000])
    game.make(do.Reorder(10_000, (1, 3, 2)), do.TakeBack(15_000))
    assert (game.clocks(15_000), game.now.clock.order) == ((1, [50_000, 60_000, 60_000]), (1, 2, 3))


def test_a_player_takes_back_their_own_pass_past_scores_and_flips_within_ten_seconds():
    game = Shelf(turns=BLITZ, scores=Scores(), timers=(TimerKind("a", 9, button="red"),))
    game.pass_at(5000)
    game.make(do.Score(6000, 2, 1, 1, "new"), do.Flip(6000, 2, 0, 6000, 9000))
    assert game.refusal(do.TakeBack(15_001, 1)) == "Too late to undo. The host can correct it"
    assert game.make(do.TakeBack(15_000, 1)) == [do.TakenBack(1, "turns")]
    assert (game.clocks(15_000), game.now.score(1, 2)) == ((1, [45_000, 60_000, 60_000]), 1)
    assert game.make(do.TakeBack(16_000)) == [do.TakenBack(None, "turns")]
    assert game.clocks(16_000) == (2, [55_000, 50_000, 60_000])


@pytest.mark.parametrize(("when_out", "at_ms"), [("lose", 59_999), ("ring", 61_000)])
def test_but_not_if_that_would_lose_on_time(when_out, at_ms):
    game = Shelf(turns=Turns(seconds=60, when_out=when_out))
    game.pass_at(55_000)
    if when_out == "lose":
        assert game.refusal(do.TakeBack(60_000, 1)) == "Too late to undo. The host can correct it"
    assert game.make(do.TakeBack(at_ms, 1))


def test_digits_are_undone_as_one_and_a_number_that_came_to_nothing_is_no_change():
    game = Shelf(scores=Scores())
    game.make(do.Score(0, 2, 1, 3, "new"), do.Score(0, 1, 1, 1, "new"))
    assert game.make(do.Score(0, 1, 1, 12, "same")) == [do.ScoreSet(1, 1, 12, 12)]
    assert game.make(do.TakeBack(0)) == [do.TakenBack(None, "scores")]
    game.make(do.Score(0, 1, 1, 7, "new"), do.Score(0, 1, 1, None, "same"))
    assert game.now.sheet.totals() == {1: 0, 2: 3, 3: 0}
    game.make(do.TakeBack(0))
    assert game.now.sheet.cells == ()


def test_forty_changes_can_be_undone():
    game = Shelf(scores=Scores())
    game.make(*(do.Score(0, 1, 1, n, "new") for n in range(1, 43)), *[do.TakeBack(0)] * 40)
    assert (game.now.score(1, 1), game.refusal(do.TakeBack(0))) == (2, "Nothing to undo")


def test_a_latecomer_has_a_clock_a_glass_and_a_column_whatever_is_undone():
    timers = (TimerKind("own", 5, owner="seat", button="red"),)
    game = Shelf(turns=Turns(seconds_by_seat=(10, 20, 30, 40)), scores=Scores(), timers=timers)
    game.make(do.EndRound(0))
    assert game.make(do.Join(0, 4, "Di")) == [do.Joined(4)]
    assert game.make(do.Join(0, 1, "Anna")) == []
    game.make(do.TakeBack(0))
    assert game.now.players == {1: "Anna", 2: "Ben", 3: "Cy", 4: "Di"}
    assert game.clocks(0) == (1, [10_000, 20_000, 30_000, 40_000])
    assert ([each.owner for each in game.now.glasses], game.now.sheet.seats) == (
        [1, 2, 3, 4],
        (1, 2, 3, 4),
    )
    assert game.refusal(do.Join(0, 5, "Eve")) == "It is for 4 players at most"


def test_one_who_is_taken_out_hands_on_the_turn_and_comes_back_with_the_same_time():
    timers = (TimerKind("own", 50, owner="seat", button="red"),)
    game = Shelf(turns=Turns(seconds=60, increment=5), timers=timers)
    game.make(do.Flip(0, 1, 0, 0, 50_000), do.Flip(0, 2, 1, 0, 50_000))
    assert game.make(do.TakeOut(4000, 1)) == [Left(1)]
    assert game.clocks(5000) == (2, [56_000, 59_000, 60_000])
    assert (game.sand(5000), game.now.glasses[0].owner) == ([None, 45_000, None], 1)
    assert game.refusal(do.Join(5000, 1, "Al")) == "Ana has left the game"
    assert game.refusal(do.Flip(5000, 0, 0, 5000, 50_000)) == "There is no such timer"
    assert game.make(do.BringBack(5000, 1)) == [Returned(1)]
    assert (game.now.clock.order, game.now.players, game.now.left) == ((2, 3, 1), players(3), ())
    assert game.make(do.TakeBack(6000)) == [do.TakenBack(None, "players"), Left(1)]
    assert game.make(do.TakeBack(7000)) == [do.TakenBack(None, "players"), Returned(1)]
    assert game.clocks(7000) == (1, [56_000, 60_000, 60_000])
    assert game.sand(7000) == [46_000, 43_000, None]


def test_taking_out_the_last_in_a_round_ends_that_and_the_last_rival_ends_the_game():
    game = Shelf(turns=BLITZ)
    game.pass_at(1000, 2000, is_out=True)
    assert game.make(do.TakeOut(3000, 3)) == [Left(3), do.RoundEnded(1)]
    assert game.make(do.TakeBack(9000)) == [do.TakenBack(None, "players"), Returned(3)]
    assert game.clocks(9000) == (3, [59_000, 59_000, 59_000])
    game.make(do.TakeOut(9000, 1), do.TakeOut(10_000, 2))
    assert (game.now.winners, game.clocks(99_000)) == ((3,), (None, [59_000, 59_000, 58_000]))


def test_one_who_lost_on_time_does_not_come_back_into_play_or_stay_as_the_last():
    game = Shelf(count=4, turns=BLITZ)
    game.make(do.Flag(60_000), do.TakeOut(60_000, 1), do.BringBack(60_000, 1))
    assert game.now.clock.order == (2, 3, 4)
    game = Shelf(count=1, scores=Scores())
    assert game.refusal(do.TakeOut(0, 1)) == "The last player stays. End the game instead"


def test_an_old_undo_gives_no_time_back_and_reaches_past_other_parts():
    game = Shelf(turns=BLITZ, scores=Scores(), timers=(TimerKind("a", 9, button="red", count=2),))
    game.pass_at(5000)
    game.make(do.Flip(6000, 1, 0, 6000, 9000), do.Score(6000, 2, 1, 4))
    game.make(do.Flip(7000, 1, 1, 7000, 9000))
    assert game.make(do.Undo(8000, 2, "turns")) == [do.TakenBack(2, "turns")]
    assert game.clocks(8000) == (1, [52_000, 60_000, 60_000])
    assert game.make(do.Undo(8000)) == [do.TakenBack(None, "timers")]
    assert (game.sand(8000), game.now.score(1, 2)) == ([7000, None], 4)
    assert game.make(do.Undo(8000)) == [do.TakenBack(None, "scores")]
    assert (game.sand(8000), game.now.score(1, 2)) == ([7000, None], None)
    game.make(do.EndRound(9000), do.Join(9000, 1, "Anna"))
    assert game.refusal(do.Undo(9000, 1, "timers")) == "Nothing to undo"
    assert game.make(do.Undo(20_000)) == [do.TakenBack(None, "game")]
    assert (game.clocks(20_000)[1][0], game.now.players[1]) == (40_000, "Anna")
    assert len(game.state.earlier) == 1


def test_running_totals_begin_before_the_first_row():
    game = Shelf(count=1, scores=Scores(categories=("a", "b")))
    game.make(do.Score(0, 1, 1, 3), do.Score(0, 1, 2, 4))
    assert game.now.sheet.running_totals(2) == [{1: 0}, {1: 3}, {1: 7}]


def test_a_second_undo_does_not_count_the_break_either():
    timers = (TimerKind("a", 60, starts="with_game"),)
    game = Shelf(turns=BLITZ, timers=timers)
    game.make(do.Reorder(1000, (1, 3, 2)), do.Flip(2000, 1, 0, 2000, 60_000), do.EndRound(3000))
    game.make(*[do.TakeBack(90_000)] * 3)
    assert (game.clocks(90_000), game.sand(90_000)) == ((1, [57_000, 60_000, 60_000]), [57_000])


def test_an_undone_flip_does_not_keep_a_glass_from_ringing():
    game = Shelf(timers=(TimerKind("a", 60, starts="with_game"),))
    game.make(do.Flip(55_000, 1, 0, 55_000, 60_000), do.TakeBack(70_000))
    assert game.sand(70_000) == [0]


def test_who_was_spared_is_so_again_after_undoing_their_pass():
    game = Shelf(count=2, turns=BLITZ)
    game.make(do.Flag(60_000), do.TakeBack(60_000))
    game.pass_at(61_000)
    game.make(do.TakeBack(62_000, 1))
    game.pass_at(63_000, 64_000)
    assert game.now.clock.flag_us == 0


@pytest.mark.parametrize(("bronstein", "shown_ms"), [(False, 60_000), (True, 58_000)])
def test_a_delay_stands_still_or_is_given_back(bronstein, shown_ms):
    game = Shelf(count=1, turns=Turns(seconds=60, delay=3, bronstein=bronstein))
    assert game.clocks(2000) == (1, [shown_ms])
    game.pass_at(5000, 6000)
    assert (game.clocks(6000), game.now.clock.account(1).longest_us) == ((1, [58_000]), 5_000_000)
