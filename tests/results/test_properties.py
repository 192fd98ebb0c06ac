"""What holds in every game, however it is played. `DIBS_SEEDS=20` tries more games of each."""

from random import Random

import pytest
from msgspec.structs import replace

from companion.games.flip_six_scores import rules as pad
from companion.games.house_flippers import actions as house
from companion.games.judge import actions as judged
from companion.games.shelf import actions as shelf
from companion.match.headlines import result_headline
from companion.match.replay import Playback
from companion.match.teams import Sides
from companion.records.lines import ClockLine, SummaryLine
from companion.scenes.events import Refusal
from tests.evening.records import archive
from tests.records.games import played
from tests.results.random_play import (
    OPENINGS,
    SEEDS,
    RandomPlay,
)
from tests.results.sitting import cards_on_a_page

STEPS = 90
every_game = pytest.mark.parametrize(("name", "seed"), [(n, s) for n in OPENINGS for s in SEEDS])


@every_game
def test_random_play(home, name, seed):
    """One game serves three properties, as playing it is what takes the time."""
    play = RandomPlay(home, name, seed)
    try:
        for _ in play.play(STEPS):
            check_the_places(play.match.progress)
        play.finish()
        check_that_all_agree(play)
    finally:
        play.close()
    loaded = played(play.path)
    check_that_an_undone_act_leaves_no_trace(loaded, Random(seed))
    check_that_no_undo_takes_time(loaded)


def check_the_places(progress):
    """Only someone who played can win, and a better score never has a worse place."""
    if (result := progress.result) is None:
        return
    places = {each.seat: each.place for each in result.places}
    assert places.keys() == progress.players.keys()
    assert {seat for seat, place in places.items() if place == 1} == set(result.winners)
    assert all(places[seat] is None for seat in progress.absent)
    trailing, sign = (
        progress.rules.result_terms(progress.state).trailing,
        1 - 2 * result.lowest_wins,
    )
    others = [p for p in result.places if p.place not in (None, 1) and p.seat not in trailing]
    scores = [sign * each.score for each in others if each.score is not None]
    assert scores == sorted(scores, reverse=True)


def check_that_all_agree(play):
    """The result is the same live, on a page, in the events, replayed, resumed and in history."""
    live, players = play.match.progress.result, play.match.progress.players
    assert (
        str(result_headline(live, players, "", Sides(())).words) == cards_on_a_page(play.table)[0]
    )
    play.close()
    if told := [each for each in play.events if each["event"] in ("result", "over")][-2:]:
        assert [(p["seat"], p["place"], p["score"]) for p in told[0]["places"]] == [
            (each.seat, each.place, each.score) for each in live.places
        ]
        assert told[1] == {"event": "over", "winners": list(live.winners)}
    loaded = played(play.path)
    assert (loaded.record.damage, loaded.progress.result) == (None, live)
    play.resume()
    assert play.match.progress.result == live
    play.close()
    assert [each.result for each in archive(play.home).plays()] == [live]


def undo_of(move, state):
    """The host's or the player's way to take this move back, if it is an act that has one."""
    t = move.t
    match move:
        case shelf.Score(step="same") | shelf.Join() | shelf.Proceed() | shelf.Begin():
            return None
        case shelf.Empty() | shelf.Flag() | shelf.EndRound(at=int()) | shelf.TakeBack(seat=0):
            return None  # The time that ran out stays out.
        case _ if type(move).__module__ == shelf.__name__:
            return shelf.TakeBack(t)
        case judged.Rule() if state.preset.ruling != "first":
            return judged.TakeBack(t)
        case judged.Adjust() | judged.TakeOut() | judged.BringBack() | judged.Finish():
            return judged.TakeBack(t)
        case judged.TieBreak():
            return judged.TakeBack(t)
        case pad.End() | pad.Finish():
            return pad.Back(t)
        case pad.TakeOut():
            return pad.BringBack(t, move.seat)
        case house.AddTimer() | house.Decorate():
            return house.Undo(t, move.seat, t)
        case house.Correct() | house.Confirm():
            return house.TakeBack(t)
    return None


def future(loaded, before, after):
    playback = Playback(loaded.game.rules, loaded.record.header)
    for action in before:
        playback.take(action)
    return [event for action in after for event in playback.take(action)], playback.progress.result


def check_that_an_undone_act_leaves_no_trace(loaded, chance):
    """Each act of the record is slipped in at other moments, and undone at once."""
    actions = [each for each in loaded.actions if not isinstance(each, SummaryLine)]
    playback = Playback(loaded.game.rules, loaded.record.header)
    acts = [each for each in actions if undo_of(each, playback.progress.state)]
    for place, action in enumerate(actions):
        progress, before, after = playback.progress, actions[:place], actions[place:]
        for act in chance.sample(acts, min(2, len(acts))) if action.t == progress.game_ms else ():
            act = action if action in acts and chance.random() < 0.5 else replace(act, t=action.t)
            is_backed = act is action or not progress.rules.claim_behind(progress.state, act)
            if is_backed and is_allowed_and_on_time(progress, act):
                slip = [act, undo_of(act, progress.state)]
                assert future(loaded, before + slip, after) == future(loaded, before, after), act
        playback.take(action)
        if after[1:]:
            playback.take(ClockLine(after[1].t)) if progress.winners is None else None


def is_allowed_and_on_time(progress, act):
    """An act with a stamp of long ago is not one that is undone at once."""
    made_ms = getattr(act, "at", None) or getattr(act, "at_us", 1000 * act.t) // 1000
    if made_ms != act.t or (progress.winners is not None):
        return False
    try:
        progress.rules.apply(progress.state, act)
    except Refusal:
        return False
    return True


def time_left_ms(now, game_ms):
    """On each player's clock, and in each glass whose end ends something."""
    left = {}
    for seat in now.clock.order if now.clock else ():
        used_us = 1000 * game_ms - now.clock.since_us if seat == now.clock.active else 0
        account, left_us = now.clock.account(seat), now.clock.left_us(seat, used_us)
        left[seat] = (-account.used_us - used_us if left_us is None else left_us) / 1000
    for number, glass in enumerate(now.glasses):
        if glass.is_running and now.timer_of(glass).when_empty != "ring":
            left[f"glass {number}"] = min(10_000, glass.left_ms(game_ms))
    return left


def check_that_no_undo_takes_time(loaded):
    """After another's undo, a player has the time that they have now, or had before the act."""
    if loaded.game.name != "shelf":
        return
    playback, lefts = Playback(loaded.game.rules, loaded.record.header), []
    for action in loaded.actions:
        before = playback.progress.state
        left = time_left_ms(before.now, action.t)
        playback.take(action)
        after = playback.progress.state
        if isinstance(action, shelf.TakeBack):
            then = left if action.seat else lefts[-1]
            for who, left_ms in time_left_ms(after.now, action.t).items():
                had = [each[who] for each in (left, then) if who in each]
                assert who == action.seat or left_ms >= min(had, default=left_ms) - 1, action
        lefts = [*lefts, left, left][: len(after.earlier)]
