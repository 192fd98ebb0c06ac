import msgspec
import pytest

from companion.games.flip_six.scoring import Scored
from companion.games.flip_six_scores.rules import Draft
from companion.match.events import Over
from companion.text.messages import Message
from firmware_bridge.stamps import ms, us
from tests.records.games import played, resumed
from tests.rehearsal import NAMES, game
from tests.score_pad.sitting import enter, score_round


@pytest.fixture
def sit(lay_table):
    def sit(count=3, toml="[flip_six]\nrounds = 3\n", **how):
        table = lay_table(toml=toml, **game("flip-six-scores", NAMES[:count]), **how)
        table.tap(None, "a")
        return table

    return sit


def remark(table):
    fields = (each.fields for each in table.table.snapshot().happenings)
    *_, last = (words for each in fields if (words := each.get("text") or each.get("reason")))
    return str(msgspec.convert(last, Message))


def test_a_round_is_doubled_explained_and_the_deal_moves_on(sit):
    table = sit()
    dealer = table.state.dealer
    score_round(table, 1, 14, 9, -2)
    pad = table.state
    assert table.told(Scored) == [Scored(1, (28, 9, -2), (28, 9, -2), doubled=True)]
    assert str(pad.results[0].explanation(pad.players)) == "Ana’s 14 × 2 = 28: Cy had −2"
    assert (pad.round, pad.dealer) == (2, dealer % 3 + 1)


def test_all_enter_at_once_and_a_held_colour_clears(sit):
    table = sit()
    table.tap(2, "claim")
    for seat, button in (1, "red"), (2, "brown"), (3, "yellow"):
        table.press(seat, button)
    table.tap(1, "gray")
    assert table.state.draft.sums == {1: 11, 2: 5, 3: -1}
    table.hold(1, "brown")
    assert table.state.draft.sums == {1: 0, 2: 5, 3: -1}


def test_nothing_is_committed_until_all_have_locked(sit):
    table = sit()
    for seat in 2, 2:
        table.tap(seat, "claim")
    table.tap(None, "a")
    assert (remark(table), table.lit()) == (
        "Waiting for Ana and Cy to lock",
        {(1, "claim"), (3, "claim")},
    )


@pytest.mark.parametrize(("total", "kept"), [(71, 70), (-6, -5)])
def test_a_sum_that_six_cards_cannot_make_is_refused(sit, total, kept):
    table = sit()
    table.tap(1, "claim")
    enter(table, 1, total)
    assert (table.refusals, table.state.sum_of(1)) == (["Six cards make −5 to 70"], kept)


@pytest.mark.parametrize(("sums", "cards"), [((-3, -3, 0), "minus"), ((70, 70, 0), "high")])
def test_sums_that_one_deck_cannot_make_are_refused(sit, sums, cards):
    table = sit()
    score_round(table, 1, *sums)
    assert remark(table) == f"The deck has too few {cards} cards for Ana and Ben"
    assert table.state.results == ()


def test_an_earlier_round_is_corrected_and_the_later_ones_are_kept(sit):
    table = sit(2)
    score_round(table, 1, 14, 9)
    score_round(table, 2, 5, 3)
    for _ in range(3):
        table.tap(None, "b")
    table.tap(2, "red")
    table.tap(2, "claim")
    table.tap(None, "a")
    pad = table.state
    assert (pad.round, [r.scores for r in pad.results]) == (3, [{1: 14, 2: 19}, {1: 5, 2: 3}])


def test_a_correction_after_the_end_can_change_the_winner(sit, home):
    table = sit(2, "[flip_six]\nrounds = 1\n")
    score_round(table, 1, 8, 9)
    table.hold(None, "b")
    table.tap(1, "brown")
    table.tap(1, "claim")
    table.tap(None, "a")
    assert table.told(Over) == [Over((1,)), Over((2,))]
    assert table.record()[-1]["winners"] == [2]
    assert played(home / "records" / "000001.jsonl").record.damage is None


def test_the_way_to_the_menu_leaves_a_finished_game_finished(sit):
    table = sit(2, "[flip_six]\nrounds = 1\n")
    score_round(table, 1, 8, 9)
    table.advance(ms(1000))
    table.tap(None, "b")
    assert table.record()[-1]["winners"] == [1]
    assert "House Flippers" in table.titles


def test_digits_can_be_typed(sit):
    table = sit(pads=())
    keys = "p", "1", "5", "backspace", "4", "return", "-", "2", "return", "keypad 7", "return"
    for key in (*keys, "return"):
        table.type(key)
    assert table.told(Scored)[0].scores == (14, -2, 7)


def test_with_the_house_rule_yellow_says_that_the_ender_declared(sit):
    table = sit(2, "[flip_six]\ndouble_declarer_only = true\n")
    score_round(table, 1, 5, 3)
    table.tap(1, "yellow")
    enter(table, 1, 5)
    for seat in 1, 2:
        table.tap(seat, "claim")
    table.tap(None, "a")
    assert [each.scores for each in table.told(Scored)] == [(5, 3), (10, 0)]


def test_half_entered_sums_survive_a_restart(sit, lay_table, home):
    table = sit()
    score_round(table, 1, 14, 9, 3)
    table.tap(3, "claim")
    enter(table, 2, 16)
    table.close()
    assert lay_table(**resumed(home)).state == table.state


def test_claims_in_the_same_microsecond_are_tossed_for_and_lock_nothing(sit):
    enders = set()
    for seed in range(6):
        table = sit(2, seed=seed)
        for seat in 1, 2:
            table.press(seat, at=ms(1))
        table.advance(ms(100))
        draft = table.state.draft
        assert (draft.locked, draft.sums) == (set(), {})
        assert table.refusals == [f"Dead heat: {NAMES[draft.ender - 1]} won the toss"]
        enders.add(draft.ender)
    assert enders == {1, 2}


@pytest.mark.parametrize("button", ["claim", "yellow"])
def test_a_press_from_before_the_ender_was_shown_locks_and_enters_nothing(sit, button):
    table = sit(2, "[flip_six]\ndouble_declarer_only = true\n")
    table.press(2, button, at=ms(1))
    table.press(1, button, at=ms(1) + us(40))
    table.advance(ms(100))
    assert table.state.draft == Draft(2, was_declared=button == "yellow")
    assert table.refusals == ["Ben has ended the round"]


def test_with_claim_buttons_alone_the_first_to_press_ends_it_and_not_the_first_to_let_go(sit):
    seats = "".join(f'seat{seat}.claim = "pad1:{5 * seat - 5}"\n' for seat in (1, 2))
    table = sit(2, f'[buttons]\nstandard = false\nhost.a = "pad1:20"\n{seats}')
    table.press(2, at=ms(1), hold=ms(300))
    table.press(1, at=ms(30))
    table.advance(ms(400))
    assert (table.state.draft, table.refusals) == (Draft(2), ["Ben has ended the round"])


def test_a_claim_just_after_the_ender_was_shown_locks_and_says_how_to_unlock(sit):
    table = sit(2)
    table.press(2, at=ms(1))
    table.press(1, at=ms(200))
    table.advance(ms(400))
    assert "Ana has locked 0. Claim again to unlock" in table.screen_text()
    table.tap(1, "claim")
    assert (table.state.draft.ender, table.state.draft.locked) == (2, set())
