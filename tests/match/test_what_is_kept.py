"""What a record, a restart and a tournament make of a match."""

import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from importlib.metadata import EntryPoint

import pytest

from companion import api
from companion.errors import BadInput, DibsError
from companion.match import catalogue, heats, wire
from companion.match.clock import ClockReading, GameClock
from companion.match.history import Archive, full_history
from companion.match.recall import recall, save_tonight
from companion.match.replay import load_game, paced
from companion.people.edits import add_edit
from companion.people.room import Tonight
from companion.people.tournament import lines as do
from companion.people.tournament.keeping import Keeper
from companion.records.lines import EveningId, Person
from companion.testing import seconds
from first_to_ten import GAME as FIRST_TO_TEN
from tests.evening.records import add_game, archive
from tests.files.tables import play
from tests.match.games import AUCTION
from tests.records.games import kept, played
from tests.rehearsal import GAMES

# Records.


def claim(seat, at_ns, contest=1, do="claim"):
    window = [at_ns, at_ns + 1000]
    line = {"do": do, "t": 0, "seat": seat, "clock": "pad", "own_ns": window, "host_ns": window}
    return line | {"contests": [contest], "at": 0}


def verdict(*order, contest=1):
    line = {"do": "verdict", "t": 0, "contest": contest, "winner": order[0], "dead_heat": []}
    places = [{"seat": seat, "behind_us": 50 * place} for place, seat in enumerate(order)]
    return line | {"toss": False, "order": places, "unheard": [], "corrected": False}


def take(seat, card=None):
    return {"do": "take", "t": 0, "seat": seat, "card": card}


class Take(api.Action, frozen=True, tag="take"):
    seat: int
    card: int | None


class TakingRules(type(FIRST_TO_TEN.rules)):
    """Taking a card needs a claim for it. Card 13 breaks the rules."""

    moves = (Take,)

    def apply(self, state, move):
        if move.card == 13:
            raise ZeroDivisionError
        return state, []

    def claim_behind(self, state, move):
        return move.seat, move.card, (1, 2)


TAKING = replace(FIRST_TO_TEN, rules=TakingRules())
RESUME, FOR_CARD = {"do": "resume", "t": 0}, {"target": 1}


def load(home, *lines, game=TAKING, **header):
    first = {"dibs": 1, "game": game.name, "players": ["Ana", "Ben"]} | header
    (home / "game.jsonl").write_text("".join(f"{json.dumps(each)}\n" for each in (first, *lines)))
    return load_game(home / "game.jsonl", [game])


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([{"do": "clock", "t": 1}], "time passes while the clock stands still"),
        ([RESUME, {"do": "pause", "t": 5}, {"do": "clock", "t": 6}], "time passes while"),
        ([RESUME, {"do": "reopen", "t": 5}, {"do": "clock", "t": 6}], "time passes while"),
        ([claim(3, 0)], "nobody plays at seat 3"),
        ([claim(1, 0) | {"host_ns": [1, 0]}], "its window ends before it begins"),
        ([claim(1, 0) | {"own_ns": [1, 0]}], "its window ends before it begins"),
        ([verdict(1)], "contest 1 has no claim"),
        ([claim(1, 0), claim(2, 0), verdict(1)], "µs, after a dead heat"),
        ([claim(1, 0), claim(2, 0, do="no_claim")], "seat 2 has no such claim waiting"),
        ([{"do": "settle_tie", "t": 0, "winner": 1}], "There is no tie to break"),
        ([{"do": 7, "t": 0}], '"do" is 7, which is no action of this game'),
        ([take(1)], "seat 1 has made no claim for this"),
        ([claim(1, 0), take(1), take(1), take(1, 1)], "seat 1 has made no claim"),
        ([claim(1, 0) | FOR_CARD, take(1, 1), take(1, 1)], "seat 1 has made no claim"),
        ([claim(1, 0), claim(1, 0, do="no_claim"), take(1)], "seat 1 has made no claim"),
        (
            [claim(1, 0), claim(2, 50_000), take(1), take(2)],
            "another seat claimed this before seat 2",
        ),
        ([claim(1, 9000), claim(2, 5000), claim(1, 0), take(2)], "another seat claimed this"),
        ([claim(1, 0), take(1, 13)], "the game's rules failed with ZeroDivisionError"),
    ],
)
def test_a_record_is_believed_up_to_a_line_that_cannot_have_happened(home, lines, cause):
    loaded = load(home, *lines)
    assert f"line {len(lines) + 1}: " in loaded.record.damage
    assert cause in loaded.record.damage
    assert (len(loaded.actions), loaded.progress.state) == (len(lines) - 1, {1: 0, 2: 0})


@pytest.mark.parametrize(
    ("lines", "options"),
    [
        ([claim(1, 0), claim(2, 50_000), take(2)], {"tie_ms": 1}),
        ([claim(1, 0), claim(2, 50_000), claim(1, 0, do="no_claim"), take(2)], {}),
        ([claim(1, 0), claim(1, 0, do="no_claim"), claim(2, 50_000, 2), take(2)], {}),
        ([claim(1, 0), claim(2, 50_000), verdict(1, 2), claim(2, 10**10, 2), take(2)], {}),
        ([claim(1, 0), claim(1, 1000, do="fence"), claim(2, 50_000, 2), take(2)], {}),
    ],
)
def test_a_move_needs_one_claim_that_no_rival_certainly_beat(home, lines, options):
    assert load(home, *lines, options=options).record.damage is None


def test_no_more_than_a_thousand_contests_wait_for_their_verdicts(home):
    claims = [claim(1, number * 10**10, number) for number in range(1, 1003)]
    damage = load(home, claims[0], verdict(1), *claims[1:]).record.damage
    assert "line 1004: more than 1000 contests have no verdict" in damage


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (api.Refusal("It takes three"), "It takes three."),
        (KeyError(1), "the game's rules failed with KeyError(1)."),
    ],
)
def test_a_game_that_cannot_begin_is_named_at_line_1(home, monkeypatch, error, words):
    def begin(*_):
        raise error

    monkeypatch.setattr(TakingRules, "begin", begin)
    with pytest.raises(BadInput) as raised:
        load(home)
    assert str(raised.value) == f"{home / 'game.jsonl'}, line 1: {words}"


def test_nothing_is_staked_after_the_end(home):
    lines = RESUME, {"do": "time_up", "t": 20_000}, {"do": "clock", "t": 20_000}
    assert "line 4: the game is over" in load(home, *lines, game=AUCTION).record.damage


def test_only_a_game_of_turns_is_replayed_at_a_pace_of_its_own(home):
    raced, turns = played(kept(home)), played(kept(home, "flip-six", number=2))
    steady, game_ms = paced(turns), 0
    assert (paced(raced), steady.game, steady.record) == (raced, turns.game, turns.record)
    assert steady.progress.result == turns.progress.result
    for action in steady.actions:
        game_ms += turns.game.rules.replay_ms(action)
        assert action.t == game_ms


def test_the_clock_tells_the_game_time_of_a_moment_before_a_pause():
    clock = GameClock(100)
    clock.start(seconds(1))
    clock.stop(seconds(2), not_before_ms=0)
    clock.start(seconds(5))
    moments = seconds(1) - 1, seconds(1), seconds(2) - 1, seconds(2), seconds(5), seconds(6)
    assert [*map(clock.running_ms, moments)] == [None, 100, 1099, None, 1100, 2100]
    clock.stop(seconds(6), not_before_ms=2500)
    assert (clock.reading.read_ms(seconds(9)), clock.reading.host_ns(3000)) == (2500, None)
    fast = ClockReading(100, seconds(1), speed=4)
    assert (fast.read_ms(0), fast.read_ms(seconds(2)), fast.host_ns(4100)) == (
        100,
        4100,
        seconds(2),
    )


def test_a_header_holds_the_players_their_people_and_how_claims_are_judged(sit, home):
    game = replace(FIRST_TO_TEN, bots=("easy",))
    table = sit(game, ("Ana",), bots=("easy",), pads=(), settings="[judging]\ntie_ms = 2\n")
    table.touch("start")
    table.advance(seconds(3.6))
    room = table.table.room
    table.close()
    loaded = load_game(home / "records" / "000001.jsonl", [game])
    header = loaded.record.header
    assert (header.people, header.bots, header.seats) == (
        (room.here[0].id, None),
        (None, "easy"),
        (1, 2),
    )
    assert (header.evening, len(header.id), header.is_demo) == (room.evening, 16, False)
    assert header.options == {"tie_ms": 2, "window_ms": 1000, "contest_rule": 2}
    assert len(header.date) == len("2026-03-01T20:00:00+01:00")
    assert [type(each).__name__ for each in loaded.actions] == [
        "ResumeLine",
        "ClockLine",
        "PauseLine",
    ]


# The history.


def test_a_game_whose_summary_is_lost_is_listed_with_its_winner(home):
    path = kept(home)
    path.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:-1]))
    kept(home, lines=5, number=2)
    books = archive(home)
    for entries in (
        full_history(home / "records", GAMES),
        [each.entry for each in books.plays()],
        [each.entry for each in books.plays_among({1, 2})][::-1],
    ):
        assert [each.summary and each.summary.winners for each in entries] == [(2,), None]
    assert (books.evening_numbers(), books.left_out) == ({1: 1, 2: 1}, [])


def test_a_game_that_is_not_installed_goes_by_its_name(home):
    add_game(home, {"Ana": 1}, game="snap")
    books = archive(home)
    assert [each.kind[:2] for each in (*books.plays(), *books.outlines())] == [("snap", "snap")] * 2
    assert [books.tonight(number).number for number in (0, 1, 2, -1)] == [1, 1, 0, 0]


def test_an_unreadable_record_is_named_once_on_the_evening_that_it_may_belong_to(home):
    for number in 1, 2, 3, 4:
        path = play(home, {"Ana": 1, "Ben": 0}, f"game {number}", number)
    path.write_text("damaged\n" * 2)
    books = archive(home)
    assert [len(books.tonight(number).left_out) for number in (1, 2, 3, 0)] == [0, 0, 1, 1]
    assert "000004.jsonl" in books.tonight().left_out[0]
    assert (len(books.plays()), len(books.left_out)) == (3, 1)
    (home / "file").write_text("")
    with pytest.raises(DibsError, match=r"Cannot read .*file: "):
        Archive(home / "file", GAMES).plays()


def recalled(home):
    return recall(archive(home), home / "records")


def names(people):
    return {seat: each.name for seat, each in people.items()}


def test_with_only_its_records_a_table_knows_who_is_here_and_who_sat_where(home):
    assert recalled(home).tonight is None
    play(home, {"Zed": 1, "Ana": 0}, "a", 1, hours_ago=30)
    play(home, {"Ana": 1, "Ben": 0, "Cy": 0}, "b", 2, hours_ago=1)
    play(home, {"Di": 1, "Ana": 0}, "c", 2)
    known, last = recalled(home), archive(home).plays()[-1]
    assert [each.name for each in known.tonight.here] == ["Ana", "Ben", "Cy", "Di"]
    assert (known.tonight.was_asked, known.tonight.date, known.was_ended) == (
        True,
        last.span[1],
        False,
    )
    assert (names(known.seats), names(known.last_time)) == (
        {1: "Di", 2: "Ana", 3: "Cy"},
        {1: "Di", 2: "Ana"},
    )
    assert (known.bests.of(f"{home.name}-Zed", last), known.regulars.called("zed").name) == (
        1,
        "Zed",
    )
    add_edit(home / "records", archive(home).tonight().ending())
    assert recalled(home).was_ended


@pytest.mark.parametrize(
    ("id_", "turn", "kept_is"),
    [("2", 2, "this"), ("new", 3, "later"), ("new", 2, "old"), ("1", 9, "old")],
)
def test_what_was_saved_of_an_evening_counts_unless_a_later_one_has_games(home, id_, turn, kept_is):
    for number in 1, 2:
        play(home, {"Ana": 1, "Ben": 0}, f"game {number}", number)
    eve, flo, before = (
        Person("e", "Eve"),
        Person("f", "Flo"),
        datetime.now(UTC) - timedelta(hours=2),
    )
    evening = EveningId(f"{home.name}-{id_}", turn)
    save_tonight(home / "records", Tonight(evening=evening, date=before, here=(eve,), met=(flo,)))
    known = recalled(home)
    assert (known.tonight.here == (eve,)) == (kept_is != "old")
    assert (known.tonight.date == before, len(known.last_company)) == (
        (True, 2) if kept_is == "later" else (False, 0)
    )
    assert [each.name for each in known.regulars.latest_first()] == ["Ben", "Ana", "Eve", "Flo"]


# Tournaments.


def test_a_tournament_takes_from_its_game_all_that_it_must_know(sit):
    settings, games = sit(AUCTION, pads=()).table.settings, {each.name: each for each in GAMES}
    starts = [
        heats.new_tournament(games[name], variant, settings, do.Terms(2), seed).start
        for name, variant, seed in (("flip-six", None, 0), ("house-flippers", "real", None))
    ]
    assert [
        (e.game, e.variant, e.title, e.lowest_wins, e.needs_a_winner, len(e.id)) for e in starts
    ] == [
        ("flip-six", None, "Flip Six", True, False, 16),
        ("house-flippers", "real", "House Flippers", False, True, 16),
    ]
    assert (starts[0].seed, starts[0].players) == (0, games["flip-six"].players)
    sizes = (1, 1), (1, 2), (4, 8), (5, 8)
    assert [heats.can_host(replace(AUCTION, players=e)) for e in sizes] == [
        False,
        True,
        True,
        False,
    ]
    with pytest.raises(BadInput, match="needs a game for two, three or four"):
        heats.new_tournament(replace(AUCTION, players=(5, 8)), None, settings, do.Terms())


def test_a_heat_gives_places_among_its_entrants_and_a_strike_takes_only_its_own_back(sit, home):
    keeper = Keeper(home / "records")
    assert heats.with_the_heats(keeper, home / "records", GAMES) is None
    new = heats.new_tournament(AUCTION, None, sit(AUCTION, pads=()).table.settings, do.Terms())
    lines = *map(do.Add, "ABCD"), do.Seat(1, ((3, 2, 1, 0),)), do.Begin(1, 1, datetime.now(UTC))
    keeper.make_current(new.with_lines(lines))
    heat = {"tournament": new.start.id, "round": 1, "table": 1, "entrants": [3, 2], "seating": 1}

    def results():
        return heats.with_the_heats(keeper, home / "records", GAMES).tournament.current.results

    add_game(home, {"D": 1, "C": 2}, heat=heat | {"tournament": "other"})
    add_game(home, {"D": 1, "C": 2}, [], heat=heat, id="drawn")
    assert results() == {}
    add_game(home, {"D": 9, "C": 1}, heat=heat, id="first")
    add_game(home, {"D": 1, "C": 2, "Onlooker": 3}, heat=heat, id="second", game="snap")
    finishes = (2, 1, 2), (3, 2, 1), (1, None, None), (0, None, None)
    outcome = do.Outcome(1, 1, tuple(do.Finish(*each) for each in finishes), "second", 60)
    for place, expected in (2, {1: outcome}), (3, {}):
        assert results() == {1: outcome}
        add_edit(home / "records", archive(home).plays()[place].strike(is_struck=True))
        assert results() == expected


# Finding games, and sending their views.


def test_a_game_that_cannot_be_loaded_is_left_out_with_its_cause(monkeypatch):
    points = {
        "auction": "tests.match.games:AUCTION",
        "other": "tests.match.games:AUCTION",
        "rules": "tests.match.games:Stake",
    }
    found = [EntryPoint(name, value, "") for name, value in (*points.items(), *points.items())][:4]
    monkeypatch.setattr(catalogue, "_entry_points", lambda: found)
    loaded = catalogue.catalogue.__wrapped__()
    assert [each.name for each in loaded.games] == ["auction"]
    assert [each.partition(" is left out (")[2] for each in loaded.failures] == [
        f"{cause}). Mend or uninstall it."
        for cause in (
            'ValueError: its entry point is "other", but its Game is "auction"',
            "TypeError: tests.match.games:Stake is not a Game",
            "ValueError: another game has that name",
        )
    ]
    with pytest.raises(LookupError, match="no game is called snap"):
        catalogue.game_named("snap")


def test_an_installed_game_keeps_its_name_from_one_on_the_shelf(home):
    dobble = replace(AUCTION, name="dobble")
    games, failures = catalogue.playable([*GAMES, dobble], home)
    found = {each.called: each for each in games}
    assert (found["dobble"], "score-sheet" in found, "shelf" in found) == (dobble, True, False)
    assert failures["dobble"] == "The shelf's dobble is left out: an installed game has that name."


def test_a_view_comes_through_the_wire_or_says_why_not(sit):
    table = sit(AUCTION, pads=())
    snapshot = table.table.snapshot()
    sent = wire.encode_snapshot(snapshot)
    assert wire.decode_snapshot(sent).view == snapshot.view
    lost = wire.decode_snapshot(sent.replace(b"match/lobby", b"snap/lobby")).view.headline
    assert (str(lost.words), lost.about) == (
        "This screen has failed",
        "LookupError('no game is called snap')",
    )
    assert len(wire.failed(snapshot, KeyError("x" * 999)).view.headline.about) == 160
