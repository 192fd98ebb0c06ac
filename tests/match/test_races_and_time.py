"""Claims against deadlines, undos and silent pads, and who a record says has played."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

import pytest

from companion import api
from companion.match.lobby import Entrants, open_game
from companion.match.replay import load_game
from companion.match.starting import resume_match
from companion.panels.players import Lane
from companion.panels.views import each_panel
from companion.records.lines import Header, Heat, Person
from companion.testing import ms, seconds
from firmware_bridge.virtual import Quirks
from first_to_ten import GAME as FIRST_TO_TEN
from tests.match.games import MATCH_POINT
from tests.rehearsal import GAMES, judge
from tests.results.sitting import phone, wait
from tests.shelf.sitting import skip

BEN_ON_PAD_2, TWO_PADS = '[buttons]\nseat2.claim = "pad2:0"\n', (Quirks(), Quirks())


class Bell(api.Action, frozen=True, tag="bell"):
    pass


class Join(api.Action, frozen=True, tag="join"):
    seat: int
    name: str


class Log(NamedTuple):
    players: dict
    wins: tuple = ()
    """Each winner, and the second of the game in which they pressed."""
    is_over: bool = False


class LogRules(api.Rules[Log]):
    """Notes each verdict, until a bell after a minute. The last to have won a race wins."""

    moves = Bell, Join, api.Undo

    def begin(self, players, options):
        return Log(dict(players))

    def due(self, state):
        return None if state.is_over else Bell(60_000)

    def apply(self, state, move):
        if isinstance(move, Bell):
            return state._replace(is_over=True), []
        return state._replace(players=state.players | {move.seat: move.name}), []

    def judged(self, state, verdict):
        won = verdict.winner, verdict.game_ms // 1000
        replaced = verdict.replaces, won[1]
        wins = [won if each == replaced else each for each in state.wins]
        return state._replace(wins=(*wins, *[won] * (not verdict.replaces))), []

    def players(self, state):
        return state.players

    def winners(self, state):
        return tuple(seat for seat, _ in state.wins[-1:]) if state.is_over else None


LOG = api.Game(name="log", title="Log", about="Be last", players=(2, 4), rules=LogRules())


def go_to(table, second):
    """Only at a table with no pad."""
    table.clock.now_ns = table.table.scene.match.clock.reading.host_ns(0) + seconds(second)
    table.advance(ms(30))


def on_keys(sit, game=LOG, *players, **how):
    table = sit(game, *players, pads=(), **how)
    table.touch("start")
    skip(table, 3)
    return table


def with_bens_claim_held_up(sit, game):
    """Ana has the verdict. Ben was 20 ms earlier, and his pad will say so in 200 ms."""
    table = sit(game, settings=BEN_ON_PAD_2 + "[judging]\nwindow_ms = 200", pads=TWO_PADS).start()
    table.rigs[1].to_host.held_until_ns = table.clock() + ms(900)
    table.press(5, at=ms(5))
    table.press(1, at=ms(25))
    table.advance(ms(700))
    return table


def shown(table, kind):
    return next(
        each for each in each_panel(table.table.scene.view(1).panels) if isinstance(each, kind)
    )


def remarks(table):
    return [*map(str, shown(table, api.RacePanel).remarks)]


def sounds(table):
    return [each.sound for each in table.table.snapshot().happenings if each.sound]


def record(table, *games, number=1):
    table.close()
    loaded = load_game(table.home / "records" / f"{number:06}.jsonl", games or GAMES)
    assert loaded.record.damage is None
    return loaded


def test_after_an_undo_the_rules_the_screen_and_the_bell_go_by_the_earlier_time(sit):
    table = on_keys(sit)
    match = table.table.scene.match
    for seat, wait_s in (1, 10), (2, 10):
        skip(table, wait_s)
        table.tap(seat)
    skip(table, 20)
    assert match.races_of(3) == (0, 0)
    table.touch("undo")
    assert (table.state.wins, match.game_ms // 1000) == (((1, 10),), 20)
    assert table.table.scene.view("table").clock.read_ms(table.clock()) // 1000 == 20
    assert table.headlines()["window"] == "Ready"
    skip(table, 5)
    table.tap(2)
    skip(table, 33)
    assert table.state == Log({1: "Ana", 2: "Ben"}, ((1, 10), (2, 25)))
    table.touch("undo")
    assert match.game_ms // 1000 == 25
    match.act(Join(0, 2, "Bo"))
    skip(table, 5)
    table.touch("undo")
    assert (match.game_ms // 1000, table.state.players[2]) == (25, "Ben")
    skip(table, 35)
    assert table.headlines()["window"] == "Ana wins!"
    assert record(table, LOG).progress.state == Log({1: "Ana", 2: "Ben"}, ((1, 10),), True)


def test_an_undo_of_a_race_that_is_still_open_takes_back_only_that(sit):
    table = on_keys(sit)
    table.tap(1)
    skip(table, 2)
    table.tap(2)
    table.touch("undo")
    skip(table, 2)
    assert table.state.wins == ((1, 0),)
    table.touch("undo")
    assert table.table.scene.match.act(api.Undo(0)) is False
    assert "There is nothing to undo" in table.screen_text()


@pytest.mark.parametrize("undos", [0, 1, 2])
def test_a_correction_outlasts_the_undo_of_a_later_move_and_not_its_own(sit, undos):
    table = with_bens_claim_held_up(sit, LOG)
    assert table.state.wins == ((1, 0),)
    table.table.scene.match.act(Join(0, 1, "Anna"))
    for _ in range(2 * (undos == 2)):
        table.table.scene.match.act(api.Undo(0))
    table.advance(ms(600))
    if undos == 1:
        table.table.scene.match.act(api.Undo(0))
    assert table.state.wins == (() if undos == 2 else ((2, 0),))
    assert table.state.players[1] == ("Ana" if undos else "Anna")


def test_a_claim_after_the_last_deadline_is_too_late_while_a_phone_is_waited_for(sit):
    table = sit(LOG, pads=())
    slow = phone(table, 1)
    table.touch("start")
    skip(table, 3)
    go_to(table, 59)
    slow.delay_ns = lambda: seconds(30)
    wait(table, 1300)
    table.tap(2)
    last = table.json_events()[-1]
    assert (last["seat"], last["reason"], table.state.is_over) == (2, "Too late", False)
    wait(table, 1400)
    assert not table.state.is_over
    wait(table, 300)
    assert table.state == Log({1: "Ana", 2: "Ben"}, (), True)


def test_a_claim_just_before_the_bell_gets_its_verdict_first(sit):
    table = on_keys(sit)
    go_to(table, 59.7)
    table.tap(2)
    table.advance(ms(300))
    assert table.headlines()["window"] == "Ben wins!"


def test_a_latecomer_leaves_the_bots_bots(sit):
    table = on_keys(sit, replace(LOG, bots=("easy",)), ("Ana",), bots=("easy",))
    table.table.scene.match.act(Join(0, 3, "Cy"))
    assert table.table.scene.players == {1: "Ana", 3: "Cy"}
    assert [*map(table.table.scene.has_played, (1, 3))] == [False, False]
    assert table.table.scene.match.name_for(4) not in table.state.players.values()
    table.tap(1)
    assert [*map(table.table.scene.has_played, (1, 3))] == [True, False]


OWN_RACE = replace(
    FIRST_TO_TEN,
    view=lambda *_: api.Panels((api.RacePanel((Lane(2, "Ben", "", 0, 1),)),)),
)


@pytest.mark.parametrize("game", [FIRST_TO_TEN, OWN_RACE], ids=["ours", "its own"])
def test_a_corrected_race_says_so_and_is_news_for_a_few_seconds(sit, game):
    table = with_bens_claim_held_up(sit, game)
    table.advance(ms(600))
    assert (remarks(table), "corrected" in sounds(table)) == (["Corrected"], True)
    banner = table.table.scene.view("table").banner
    assert [banner.is_up(banner.closed_ns + seconds(3.5) - ns) for ns in (1, 0)] == [True, False]


def test_a_race_names_a_player_whose_pad_was_gone(sit):
    table = sit(FIRST_TO_TEN, settings=BEN_ON_PAD_2, pads=TWO_PADS).start()
    table.tap(5, "gray")
    table.rigs[1].to_host.cut_until_ns = table.clock() + seconds(60)
    table.press(1, at=ms(25))
    table.advance(ms(1500))
    assert remarks(table) == ["Ben’s buttons dropped out just then. Replay this one?"]
    table.advance(seconds(2))
    assert str(table.table.scene.view("table").headline.about) == "Ben is cut off"


def test_a_second_slap_sounds_behind_and_a_second_race_is_told_with_the_first(sit):
    table = sit(FIRST_TO_TEN).start()
    for seat, at_ms in (1, 10), (2, 12), (2, 800), (1, 830):
        table.press(seat, at=ms(at_ms))
    table.advance(ms(815))
    raised_ns = table.table.scene.view("table").banner.raised_ns
    assert (sounds(table)[-3:], remarks(table)) == (["seat 1", "behind", "behind"], [])
    table.advance(seconds(1.5))
    assert remarks(table) == ["Then they raced again. Ben was first, by 30 ms"]
    assert table.table.scene.view("table").banner.raised_ns == raised_ns
    (again,) = (each for each in table.json_events() if each["event"] == "race")
    assert (again["contest"], again["winner"], again["dead_heat"]) == (1, 2, [])
    assert again["order"] == [{"seat": 2, "behind_us": 0}, {"seat": 1, "behind_us": 30_000}]


def test_a_race_for_a_target_names_it_in_the_events_the_rules_and_the_remarks(sit):
    table = sit(FIRST_TO_TEN).start()
    match = table.table.scene.match
    for seat in 2, 1:
        match.enter(api.Claim(seat, api.moment(match.now_ns), 7), match.game_ms)
        table.advance(ms(10))
    assert (table.lit(), remarks(table)) == ({(2, "claim")}, ["Number 7"])
    match.close_claims_at(api.moment(match.now_ns), 7)
    assert table.state == {1: 0, 2: 0}
    match.enter(api.Claim(1, api.moment(match.now_ns + ms(1)), 7), match.game_ms)
    table.advance(seconds(1.2))
    told = [(e["event"], e["contest"], e["deck"]) for e in table.json_events() if "deck" in e]
    assert sorted(told) == [(kind, n, 7) for kind in ("leader", "verdict") for n in (1, 2)]
    assert record(table, FIRST_TO_TEN).progress.state == {1: 1, 2: 1}


def test_the_summary_has_the_evening_the_people_and_the_closest_call(sit):
    table = sit(MATCH_POINT, ("Ana", "Ben", "Cy")).start()
    for seat, at_ms in (2, 10), (1, 12), (3, 20):
        table.press(seat, at=ms(at_ms))
    table.advance(seconds(1.2))
    room, loaded = table.table.room, record(table, MATCH_POINT)
    summary = loaded.actions[-1]
    assert (summary.evening, len(summary.date)) == (room.evening, len("2026-03-01T20:00:00+01:00"))
    assert [Person(each.person, each.name) for each in summary.seats] == room.here
    assert [(each.seat, round(each.behind_us, -1)) for each in summary.closest] == [
        (2, 0),
        (1, 2000),
    ]
    assert (summary.contests, 0 < summary.closest_blur_us < 10) == (1, True)
    assert [each.longest_turn_us for each in summary.seats] == [None] * 3
    assert loaded.progress.first_finish == (room.evening, summary.date)


def test_a_game_whose_summary_was_lost_stays_on_its_own_evening(sit, home):
    table = on_keys(sit, MATCH_POINT)
    table.tap(1)
    skip(table, 2)
    evening, path = table.table.room.evening, home / "records" / "000001.jsonl"
    table.close()
    path.write_text("".join(e for e in path.read_text().splitlines(True) if "summary" not in e))
    table = sit(MATCH_POINT, pads=(), opening=partial(resume_match, load_game(path, [MATCH_POINT])))
    assert table.headlines()["window"] == "Ana wins!"
    summary = record(table, MATCH_POINT).actions[-1]
    assert (summary.evening, summary.date) == (evening, "")


@pytest.mark.parametrize("name", ["judge", "flip-six"])
@pytest.mark.parametrize("is_in_the_league", [False, True])
def test_a_heat_keeps_its_names_and_meets_people_only_for_the_league(sit, name, is_in_the_league):
    game, heat = (
        next(g for g in GAMES if g.name == name),
        Heat("cup", 1, 3, (0, 1), 1, is_in_the_league),
    )
    entrants = Entrants({1: "Ana", 2: "Ben"}, heat=heat)
    table = sit(None, pads=(), opening=partial(open_game, game, entrants))
    if name == "flip-six":
        assert str(table.table.scene.view("table").title) == "Table 3 · Flip Six"
        assert "add_bot" not in str(table.table.scene.table_commands())
        table.table.scene.welcome(1, "Eve")
        table.touch("start")
    scene = table.table.scene
    scene.welcome(1, "Eve")
    assert (scene.heat, scene.players, [*scene.nameable_seats]) == (heat, entrants.players, [])
    assert len(table.table.room.here) == len(scene.seats_by_person) == 2 * is_in_the_league


def test_one_who_joins_an_open_game_is_in_its_record_and_in_its_rematch(lay_table):
    table = lay_table(pads=(), **judge("quiz"))
    room, scene = table.table.room, table.table.scene
    ana, ben = room.meet("Ana"), room.meet("Ben")
    room.form([api.Team("Foxes", (), (ben,))])
    for seat, name in enumerate(("Ana", "foxes", "Owls", room.regulars.nobody_at(4)), start=1):
        scene.welcome(seat, name)
    scene.controls.rename(2, "Badgers")
    assert (scene.seats_by_person, [*scene.nameable_seats]) == (
        {ana.id: 1, ben.id: 2},
        [1, 2, 3, 4, 5],
    )
    assert [each.note for each in table.match.lines] == ["", "Ben", "", ""]
    table.table.go(scene.rematch(table.clock()))
    assert (table.players, table.table.scene.seats_by_person) == (
        scene.players,
        scene.seats_by_person,
    )
    assert table.match.series == {}
    for progress in (record(table, number=number).progress for number in (1, 2)):
        assert progress.persons == {1: ana.id, 2: None, 3: None}
        assert {*progress.teams} == {api.Team("Badgers", (2,), (ben,)), api.Team("Owls", (3,))}


def test_the_quickest_reaction_and_a_new_best_are_on_the_last_page(sit):
    class Quick(type(MATCH_POINT.rules)):
        def best_reactions_us(self, state):
            return {1: 250_000, 2: 190_000}

    table = on_keys(sit, replace(MATCH_POINT, rules=Quick()))
    for seat in 1, 2:
        table.tap(seat)
        skip(table, 2)
        last = table.table.scene.view("table")
        table.touch("rematch")
        skip(table, 3)
    assert str(last.headline.about) == "With a score of 10 · A new best for Ben"
    assert [*map(str, last.chart.facts[-1])] == ["Best reaction", "Ben, 190 ms"]
    assert [each.score for each in last.board.panels[1].lines] == ["1", "1"]


@pytest.mark.parametrize("lowest_wins", [False, True])
def test_a_games_standings_say_which_way_its_old_records_go(lowest_wins):
    game = replace(LOG, view=lambda *_: api.Panels((api.StandingsPanel(lowest_wins),)))
    header = Header(game="log", players=("Ana", "Ben"))
    assert game.kind_of(header) == api.GameKind("log", "Log", "duel", False, lowest_wins, False)
    assert replace(LOG, has_a_fixed_length=True).kind_of(header)[-2:] == (None, True)
