"""Questions that every team answers."""

import msgspec
import pytest

from companion.games.judge import actions as do
from companion.games.judge.game import GAME, JudgeOptions
from companion.games.judge.presets import Presets
from companion.games.judge.questions.question import Question
from companion.scenes.commands import moment
from companion.testing.fake_phones import FakePhone
from firmware_bridge.stamps import ms, seconds, us
from tests.evening.records import answer, from_the_host_menu, quiz
from tests.records.games import played, resumed
from tests.rehearsal import Rehearsal, scores_shown

ANA, BEN, CY = 1, 2, 3
CITIES = "Lyon", "Paris", "Nice", "Lille"
CAPITAL = Question("The capital?", "Paris", 2, choices=CITIES, right=(2,), seconds=5)
FISH = Question("A whale is a fish.", "False", choices=("True", "False"), right=(2,))
QUESTIONS = CAPITAL, Question("Eight times seven?", "56"), FISH


@pytest.fixture
def table(lay_table):
    """The first question is open."""
    table = lay_table(**quiz(QUESTIONS))
    table.tap(None, "a")
    return table


def all_answer(table, *colours):
    for seat, colour in enumerate(colours, start=1):
        table.tap(seat, colour)


def scores(table):
    return {name: int(score) for name, score in scores_shown(table)}


def told(table, kind):
    return [tuple(e.values())[1:] for e in table.json_events() if e["event"] == kind]


def test_every_right_answer_scores_and_the_quickest_gets_one_more(table):
    for seat, colour in (ANA, "gray"), (CY, "brown"), (ANA, "brown"), (BEN, "brown"):
        table.tap(seat, colour)
    assert set(table.headlines().values()) == {"All have answered"}
    assert (told(table, "answered"), told(table, "marked")) == ([(ANA,), (CY,), (BEN,)], [])
    table.tap(None, "a")
    assert told(table, "marked") == [(ANA, 1, False, 0), (BEN, 2, True, 2), (CY, 2, True, 3)]
    assert "1/3 | Lyon | 2/3 | Paris | 0/3 | Nice" in table.screen_text()
    assert set(table.headlines().values()) == {"Cy was quickest, in 200 ms"}
    assert table.lit() == {(BEN, "claim"), (CY, "claim")}


@pytest.mark.parametrize(("lead_ns", "ben"), [(us(300), 2), (0, 3)])
def test_the_stamps_decide_and_a_dead_heat_pays_both(table, lead_ns, ben):
    table.press(CY, "brown", at=ms(5), bounce=0)
    table.press(BEN, "brown", at=ms(5) + lead_ns, bounce=0)
    table.advance(seconds(5))
    assert (table.headline, told(table, "time_up")) == ("Time’s up", [()])
    table.tap(None, "a")
    assert scores(table) == {"Cy": 3, "Ben": ben, "Ana": 0}


def test_nothing_differs_by_a_choice_or_by_the_right_answer_until_it_is_shown(home):
    def seen(name, question, colour):
        (home / name).mkdir()
        with Rehearsal(home / name, **quiz((question,))) as table:
            table.tap(None, "a")
            sights = []
            for seat, button in (ANA, colour), (BEN, "red"), (ANA, "yellow"), (CY, "red"):
                table.tap(seat, button)
                pages = [page for who, page in table.pages().items() if who not in (ANA, "host")]
                host = table.pages()["host"]
                shared = msgspec.structs.replace(table.table.snapshot(), pictures_folder="")
                sights += [shared, table.lit(), pages, host.panels, host.buttons, host.players]
            return [*sights, table.json_events()]

    other = msgspec.structs.replace(CAPITAL, answer="Lille", right=(4,))
    assert seen("a", CAPITAL, "brown") == seen("b", CAPITAL, "gray") == seen("c", other, "brown")


def test_a_phone_answers_by_its_choices_and_is_told_only_its_own(table):
    ben = table.phone(BEN)
    ben.tap("Paris")
    chosen = [each.is_chosen for each in ben.page().panels[1].choices]
    assert (told(table, "answered"), chosen) == ([(BEN,)], [False, True, False, False])
    table.touch("reveal")
    table.advance(ms(300))
    assert "Ben was quickest" in ben.text()


@pytest.mark.parametrize(("tapped_ns", "ben"), [(seconds(4.6), 3), (seconds(5.2), 0)])
def test_a_slow_phone_is_judged_by_when_it_was_tapped(lay_table, tapped_ns, ben):
    table = lay_table(**quiz(QUESTIONS))
    phone = FakePhone(table.server, BEN, "Ben")
    table.advance(seconds(1))
    phone.touch("answer", 2, at=tapped_ns)
    table.tap(None, "a")
    table.advance(seconds(4.3))
    phone.delay_ns = lambda: ms(900)
    table.advance(ms(700))
    table.tap(None, "a")
    table.advance(seconds(2))
    assert (scores(table)["Ben"], told(table, "answer")) == (ben, [(1, "Paris")])


def test_an_answer_that_comes_after_the_marking_counts_and_outlasts_an_undo():
    def play(*moves):
        options = JudgeOptions(rules=Presets().presets["quiz"], questions=QUESTIONS)
        state = GAME.rules.begin({ANA: "Ana", BEN: "Ben"}, options)
        for move in moves:
            state, _ = GAME.rules.apply(state, move)
        return state.position.scores

    late = do.Choose(0, BEN, 2, moment(1))
    moves = do.Arm(0), do.Choose(0, ANA, 2, moment(2)), do.Mark(0, 0), do.ThrowOut(0), late
    assert play(*moves[:3]) == {ANA: 3}
    assert play(*moves, do.TakeBack(0)) == {ANA: 2, BEN: 3}
    assert play(*moves, do.TakeBack(0), do.TakeBack(0), do.Mark(0, 0)) == {ANA: 2, BEN: 3}


@pytest.mark.parametrize("by", ["keys", "touch", "claims alone"])
def test_a_team_without_colours_counts_its_choice_out_on_claim(lay_table, by):
    names = "Ana", "Ben", "Cy", "Di", "Eve"
    table = lay_table(**quiz(QUESTIONS, names), **{} if by == "claims alone" else {"pads": ()})
    seat = 5 if by == "keys" else ANA
    if by == "claims alone":
        table.tap(seat, hold=ms(2100))
        table.advance(seconds(5))
    table.touch("arm")
    for _ in range(2):
        table.touch("claim", seat) if by == "touch" else table.tap(seat)
    assert "2× | Paris" in table.screen_text()
    assert told(table, "answered") == []
    table.advance(seconds(1))
    table.touch("reveal")
    table.advance(ms(100))
    assert told(table, "marked") == [(seat, 2, True, 3)]


def test_a_slap_by_a_team_that_has_colours_is_no_answer(table):
    table.tap(ANA)
    table.advance(seconds(1))
    assert "Press a colour" in table.screen_text()
    assert told(table, "answered") == []


def test_the_host_overrules_throws_out_and_undoes_each(table):
    all_answer(table, "gray", "brown", "red")
    table.tap(None, "a")
    steps = [scores(table)]
    for label in "Count gray as right", "Count brown as wrong", "Throw this question out":
        from_the_host_menu(table, label)
        steps.append(scores(table))
    assert [(each["Ana"], each["Ben"]) for each in steps] == [(0, 3), (3, 2), (3, 0), (0, 0)]
    for before in reversed(steps[:-1]):
        table.hold(None, "b")
        assert scores(table) == before
    table.hold(None, "b")
    assert (table.headline, scores(table)["Ben"]) == ("All have answered", 0)


def test_a_question_that_was_closed_too_soon_opens_again(table):
    table.tap(CY, "brown")
    table.tap(None, "a")
    table.tap(ANA, "brown")
    assert (table.headline, told(table, "answered")) == ("Answers are closed", [(CY,)])
    table.hold(None, "b")
    all_answer(table, "brown", "gray")
    table.tap(None, "a")
    assert scores(table) == {"Cy": 3, "Ana": 2, "Ben": 0}


def test_a_pause_stops_the_time(table):
    table.advance(seconds(3))
    table.tap(None, "b")
    table.tap(BEN, "brown")
    table.advance(seconds(4))
    assert table.headline == "Paused"
    table.tap(None, "a")
    table.advance(seconds(1))
    table.tap(ANA, "brown")
    table.advance(seconds(1))
    assert (table.headline, told(table, "answered")) == ("Time’s up", [(ANA,)])


def test_a_power_cut_keeps_the_answers_and_their_order(table, lay_table, home):
    table.advance(seconds(2))
    table.tap(CY, "brown")
    assert table.record()[-1]["do"] == "choose"  # Closing adds nothing that a power cut would lose.
    table = lay_table(**resumed(home))
    table.tap(CY, "red")
    all_answer(table, "brown", "gray")
    table.tap(None, "a")
    assert scores(table) == {"Cy": 3, "Ana": 2, "Ben": 0}


@pytest.mark.parametrize("after", ["a power cut", "an undo"])
def test_a_question_that_opens_again_has_its_whole_time_afresh(table, lay_table, home, after):
    table.advance(seconds(3))
    table.tap(CY, "brown")
    if after == "a power cut":
        table.close()
        table = lay_table(**resumed(home))
    else:
        table.tap(None, "a")
        table.hold(None, "b")
    table.advance(seconds(4))
    timer = table.pages()[ANA].headline.timer
    assert timer.ends_ms - timer.starts_ms == 5000
    table.tap(ANA, "brown")
    assert table.headline == "Choose!"
    table.advance(seconds(1))
    assert set(table.headlines().values()) == {"Time’s up"}
    table.tap(BEN, "brown")
    table.tap(None, "a")
    assert scores(table) == {"Cy": 3, "Ana": 2, "Ben": 0}


@pytest.mark.parametrize(
    ("spare", "words", "about"),
    [
        (FISH, "Tie-break!", "Between Ana and Ben · Pick a colour"),
        (QUESTIONS[1], "Buzz in!", "Between Ana and Ben"),
    ],
)
def test_every_phone_is_told_whose_a_tie_break_is(lay_table, spare, words, about):
    table = lay_table(**quiz((FISH, msgspec.structs.replace(spare, round="Tie-break"))))
    for seat in ANA, BEN:
        table.touch("give_point", argument=seat)
    table.tap(None, "a")
    all_answer(table, "gray", "gray", "gray")
    for _ in "Show the answer", "Final standings", "Tie-break", "Next question":
        table.advance(seconds(1))
        table.tap(None, "a")
    assert set(table.headlines().values()) == {words}
    assert str(table.pages()[CY].headline.about) == about


def test_a_mixed_quiz_ends_in_a_tie_break_with_choices_and_replays(lay_table, home):
    spare = msgspec.structs.replace(FISH, round="Tie-break")
    table = lay_table(**quiz((*QUESTIONS, spare)))
    table.tap(None, "a")
    all_answer(table, "brown", "brown", "gray")
    table.tap(None, "a")
    answer(table, BEN)
    table.tap(None, "a")
    all_answer(table, "gray", "gray", "brown")
    for _ in "Show the answer", "Final standings":
        table.tap(None, "a")
    assert table.headline == "Ana and Ben share the win!"
    for _ in "Tie-break", "Next question":
        table.advance(ms(300))
        table.tap(None, "a")
    for seat in CY, BEN, ANA:
        table.tap(seat, "brown")
    for _ in "Show the answer", "Final standings":
        table.tap(None, "a")
    assert scores(table) == {"Ben": 5, "Ana": 4, "Cy": 2}
    table.close()
    loaded = played(home / "records" / "000001.jsonl")
    assert (loaded.record.damage, loaded.progress.winners) == (None, (BEN,))


def test_a_question_that_opens_before_anyone_has_joined_waits_for_its_time(lay_table):
    table = lay_table(**quiz(QUESTIONS, ()))
    table.tap(None, "a")
    all_answer(table, "gray", "brown")
    table.advance(seconds(5))
    table.tap(None, "a")
    assert scores(table) == {"Whale": 3, "Frog": 0}


def test_a_buzzer_question_is_open_for_its_seconds(lay_table):
    table = lay_table(**quiz((Question("Quick?", "Yes", seconds=2),)))
    table.tap(None, "a")
    table.advance(seconds(2))
    assert table.headline == "Time’s up"


def test_a_pad_with_no_colours_can_say_so_and_answer_the_same_question(lay_table):
    table = lay_table(**quiz((FISH,)))
    table.tap(None, "a")
    for _ in range(2):
        table.tap(CY)
    assert table.refusals == ["Press a colour. With none, hold this for 2 s"]
    table.tap(CY, hold=ms(2100))
    assert table.table.scene.menus() == {}
    for _ in range(2):
        table.tap(CY)
    table.advance(seconds(1))
    table.touch("close_question")
    table.advance(seconds(1))
    table.touch("reveal")
    assert told(table, "marked") == [(CY, 2, True, 2)]


def test_a_colour_replaces_a_slap_that_was_taken_for_an_answer(lay_table):
    table = lay_table(**quiz((FISH,)))
    table.tap(None, "a")
    table.tap(CY, hold=ms(2100))
    table.tap(ANA)
    table.advance(seconds(2))
    for colour in "brown", "gray":
        table.tap(ANA, colour)
    for _ in range(2):
        table.tap(None, "a")
    assert told(table, "marked") == [(ANA, 2, True, 2)]


def test_an_undo_asks_before_it_drops_a_later_questions_answers(lay_table):
    table = lay_table(**quiz((CAPITAL, FISH)))
    table.tap(None, "a")
    all_answer(table, "brown", "gray", "gray")
    for _ in range(2):
        table.tap(None, "a")
    table.tap(BEN, "brown")
    table.hold(None, "b")
    assert (table.state.position.poll.choice_of(BEN), scores(table)["Ana"]) == (2, 3)
    table.hold(None, "b")
    assert (table.state.position.question, scores(table)["Ana"]) == (0, 0)


def test_a_question_that_is_asked_again_pays_once(table):
    for is_again in False, True:
        if is_again:
            from_the_host_menu(table, "Ask it again")
        all_answer(table, "brown", "gray", "gray")
        table.tap(None, "a")
        assert scores(table) == {"Ana": 3, "Ben": 0, "Cy": 0}


def test_play_never_goes_through_all_the_questions(table, monkeypatch):
    looked_at = []
    monkeypatch.setattr(Question, "is_tie_break", property(looked_at.append))
    all_answer(table, "brown", "gray", "gray")
    table.tap(None, "a")
    assert "Question 1 of 3" in table.screen_text()
    assert set(looked_at) <= {CAPITAL}
