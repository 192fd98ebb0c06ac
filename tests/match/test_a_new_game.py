"""What a game gets without asking, and what its commands and views give it."""

import importlib
import itertools
import json
import re
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from companion import api
from companion.match.replay import load_game
from companion.match.starting import resume_match
from companion.menu.replaying import Replaying
from companion.testing import check_game, ms, seconds, us
from first_to_ten import GAME, FirstToTen
from tests.match.games import AUCTION, AuctionControls, Stake

EIGHT = "Ana", "Ben", "Cy", "Di", "Eve", "Flo", "Gus", "Hal"


def win(table, seat, times=1):
    for _ in range(times):
        table.tap(seat)
        table.advance(seconds(1))


def events(table, kind):
    return [event for event in table.json_events() if event["event"] == kind]


def test_first_to_ten_has_at_most_80_lines():
    package = Path(importlib.import_module("first_to_ten").__file__).parent
    files = [*package.rglob("*.py"), package.parent / "pyproject.toml"]
    assert sum(bool(line.strip()) for f in files for line in f.read_text().splitlines()) <= 80


def test_it_gets_a_lobby_and_a_count(sit):
    table = sit(GAME, ())
    assert "First to ten | Be first to claim, ten times" in table.screen_text()
    for seat in 2, 4:
        table.tap(seat)
    table.tap(None, "a")
    assert ("3" in table.screen_text().split(" | "), events(table, "started")) == (True, [])
    table.advance(seconds(3))
    assert ("GO!" in table.screen_text(), table.state) == (True, {2: 0, 4: 0})


def test_it_gets_a_pause_in_which_no_claim_counts(sit):
    table = sit(GAME).start()
    table.tap(None, "a")
    win(table, 1)
    assert ("Paused" in table.screen_text(), table.state) == (True, {1: 0, 2: 0})
    win(table.start(), 1)
    assert table.state == {1: 1, 2: 0}


def test_it_gets_the_photo_finish_for_eight(sit):
    table = sit(GAME, EIGHT).start()
    table.press(8, at=ms(1))
    table.press(5, at=ms(1) + us(40))
    table.advance(seconds(2))
    table.tap(None, "b")
    assert "Photo finish | Hal was first, by 40 µs" in table.screen_text()


def test_it_gets_a_last_page_a_rematch_and_its_place_in_the_history(sit):
    table = sit(GAME).start()
    win(table, 2, 9)
    assert "Ben | Match point! | 9" in table.screen_text()
    win(table, 2)
    assert [each["event"] for each in table.json_events()[-3:]] == ["verdict", "result", "over"]
    assert "Ben wins! | With a score of 10" in table.screen_text()
    assert table.start().state == {1: 0, 2: 0}
    for key in "escape", "space":
        table.type(key)
    for key in *"history", "return":
        table.type(key)
    assert "1. First to ten | Ben won" in table.screen_text()


def test_it_resumes_with_its_score_and_replays_on_screen(sit, home):
    table = sit(GAME).start()
    win(table, 1, 3)
    table.close()
    loaded = partial(load_game, home / "records" / "000001.jsonl", [GAME])
    again = sit(GAME, opening=partial(resume_match, loaded()))
    assert ("Paused" in again.screen_text(), again.state) == (True, {1: 3, 2: 0})
    replay = sit(GAME, opening=partial(Replaying, loaded=loaded()))
    replay.advance(seconds(5))
    assert "Ana | 3 | Ben | 0" in replay.screen_text()


def test_one_command_gives_the_button_its_meaning_the_hint_and_the_touch(sit):
    table = sit(AUCTION).start()
    assert "One coin | hold  |  Five coins" in table.screen_text()
    table.tap(1, "yellow")
    table.hold(1, "yellow")
    table.touch("stake", 2, 5)
    assert table.state.stakes == {1: 6, 2: 5}


def test_a_seat_that_lacks_the_button_finds_the_command_in_its_menu(sit):
    table = sit(
        AUCTION, settings='[buttons]\nstandard = false\nhost.a = "pad1:20"\nseat1.claim = "pad1:0"'
    ).start()
    table.tap(1, hold=ms(2100))
    table.tap(1)
    assert "Five coins | tap: next" in table.screen_text()
    table.hold(1)
    assert table.state.stakes == {1: 5, 2: 0}


def test_a_touch_gives_only_what_is_on_offer(sit):
    table = sit(AUCTION).start()
    for request in ("stake", 1, 9), ("stake", 3, 1), ("rematch",), ("confirm", 1):
        table.touch(*request)
    table.tap(None, "a")
    table.touch("stake", 1, 1)
    assert table.state.stakes == {1: 0, 2: 0}


def test_a_refusal_is_told_and_shown(sit):
    table = sit(AUCTION).start()
    for _ in range(2):
        table.hold(2, "yellow")
    reason = "You have only nine coins"
    assert events(table, "refused") == [{"event": "refused", "seat": 2, "reason": reason}]
    assert reason in table.screen_text()


def test_a_move_that_is_due_waits_through_a_pause_and_is_recorded_on_time(sit, home):
    table = sit(AUCTION).start()
    table.tap(2, "yellow")
    table.tap(None, "a")
    table.advance(seconds(25))
    table.start().advance(seconds(19))
    assert events(table, "over") == []
    table.advance(seconds(1))
    table.close()
    *_, move, summary = map(
        json.loads, (home / "records" / "000001.jsonl").read_text().splitlines()
    )
    assert (move, summary["winners"]) == ({"do": "time_up", "t": 20_000}, [2])


def test_each_viewer_gets_its_own_view_and_commands(sit):
    table = sit(AUCTION).start()
    table.hold(2, "yellow")
    scene = table.table.scene
    words = [str(scene.view(each).board.panels[0].words) for each in ("table", "host", 1, 2)]
    assert words == ["Stake in secret", "Stake in secret", "Your stake: 0", "Your stake: 5"]
    assert [command.argument for command in scene.phone_commands(2)] == [1, 5]
    assert "pause" in {command.id for command in scene.phone_commands(0)}


def test_a_game_with_commands_and_a_timer_passes_the_checks():
    check_game(AUCTION, seeds=[1])


class InPlace(FirstToTen):
    def judged(self, state, verdict):
        state[verdict.winner] += 1
        return state, []


class Chancy(FirstToTen):
    calls = itertools.count()

    def judged(self, state, verdict):
        return state | {verdict.winner: next(self.calls) % 7}, []


class Unforgiving(FirstToTen):
    def judged(self, state, verdict):
        return state | {verdict.winner: state[verdict.winner] + 1}, []


class Eventless(FirstToTen):
    def judged(self, state, verdict):
        return super().judged(state, verdict)[0]


class Forgetful(AuctionControls):
    def begin(self):
        self.match.act(Stake(0, 1, 0))


class Misspelt(api.GameControls):
    seat_commands = AuctionControls.seat_commands


class Careless(AuctionControls):
    def on_stake(self, order):
        raise KeyError(order.seat)


class Untyped(api.GameView, frozen=True, tag="untyped/board"):
    painter = "companion.screen.panels.stack"
    panels: tuple[int, ...]


@pytest.mark.parametrize(
    ("game", "error", "words"),
    [
        (replace(GAME, rules=InPlace()), AssertionError, "in place|another state|correction"),
        (replace(GAME, rules=Chancy()), AssertionError, "must not draw random numbers"),
        (replace(GAME, rules=Unforgiving()), AssertionError, "take back what it gave"),
        (replace(GAME, rules=Eventless()), TypeError, "a state and a list"),
        (replace(AUCTION, controls=Forgetful), AssertionError, "makes its move again"),
        (replace(AUCTION, controls=Misspelt), AttributeError, "needs a method `on_stake`"),
        (replace(AUCTION, controls=Careless), KeyError, ""),
        (replace(AUCTION, name="untyped", view=lambda *_: Untyped(("x",))), AssertionError, "JSON"),
    ],
    ids=["impure", "chance", "no correction", "no list", "dealt twice", "typo", "crash", "view"],
)
def test_the_checks_catch_a_faulty_game(game, error, words):
    with pytest.raises(error, match=words or None):
        check_game(game, seeds=[0])


@pytest.mark.parametrize("module", ["companion.api", "companion.api.draw", "companion.testing"])
def test_the_reference_names_all_that_is_promised(module):
    reference = (Path(__file__).parents[2] / "docs/programming/api.md").read_text(encoding="utf-8")
    names = importlib.import_module(module).__all__
    assert [name for name in names if not re.search(rf"`{name}\b", reference)] == []


def test_the_reference_names_all_that_controls_can_ask_of_the_match(sit):
    reference = (Path(__file__).parents[2] / "docs/programming/api.md").read_text(encoding="utf-8")
    names = [name for name in dir(sit(GAME).start().table.scene.match) if name[0] != "_"]
    assert [name for name in names if not re.search(rf"`{name}\b", reference)] == []


def test_what_a_record_or_the_settings_could_not_hold_is_named_at_once(sit):
    class Halt(api.Action, frozen=True, tag="pause"):
        pass

    class Clashing(FirstToTen):
        moves = (Halt,)

    with pytest.raises(ValueError, match='Halt needs another tag: "pause" is taken'):
        replace(GAME, rules=Clashing())
    with pytest.raises(ValueError, match='the section "my-game" must be like'):
        replace(GAME, section="my-game", settings=api.Options)
    with pytest.raises(TypeError, match="Halt must be listed"):
        sit(GAME).start().table.scene.match.act(Halt(0))
