"""What past games add up to: evenings, careers, bests, and the rows and links that leave Dibs."""

import io
import json
from datetime import date, datetime, timedelta
from urllib.parse import parse_qs, urlsplit

import pytest
from openpyxl import load_workbook

from companion.errors import BadInput, DibsError
from companion.people import words
from companion.people.bests import Bests, game_records
from companion.people.bg_stats import play_link
from companion.people.calendar import game_id
from companion.people.edits import (
    Arrangement,
    EndEvening,
    Hide,
    JoinEvenings,
    Merge,
    MoveGame,
    Rename,
    add_edit,
    read_edits,
    undo_edit,
)
from companion.people.evenings import Moment
from companion.people.league import careers, league
from companion.people.spreadsheet import as_csv, as_workbook, evening_rows, game_rows
from tests.evening.records import LOWEST, add_game, archive, points
from tests.files.tables import play

EIGHT = "2026-03-01T20:00:00+00:00"


def edit(home, *edits):
    for each in edits:
        add_edit(home / "records", each)


def strike(home, number):
    edit(home, archive(home).plays()[number - 1].strike(is_struck=True))


def evenings(home):
    """The numbers of each one's records, with "ended" after those that the host has ended."""
    return [
        [*(each.number for each in games.entries), *["ended"] * games.was_ended]
        for games in archive(home).evenings
    ]


def add_result(home, places, *, teams=(), seats=None, header=None, **result):
    """`places` has each name's place and score. A person's id is their name in small letters."""
    rows = [{"seat": n, "place": p, "score": s} for n, (p, s) in enumerate(places.values(), 1)]
    winners = [each["seat"] for each in rows if each["place"] == 1]
    ids = {name: None if "The " in name else name.lower() for name in places}
    add_game(
        home,
        dict.fromkeys(places, 0),
        [name for name in places if places[name][0] == 1],
        seats={name: {"person": ids[name], **(seats or {}).get(name, {})} for name in places},
        summary={"result": {"winners": winners, "places": rows, **result}, "teams": teams},
        **{"people": [*ids.values()], "date": EIGHT, **(header or {})},
    )


def team(name, seats, *members):
    people = [{"id": each.lower(), "name": each} for each in members]
    return {"name": name, "seats": seats, "members": people}


# Evenings.


def test_evenings_are_joined_parted_and_ended_in_the_order_of_the_edits(home):
    for number in 1, 2, 3:
        play(home, {"Ana": 1, "Ben": 0}, f"game {number}", number)
    first, second, third = (f"{home.name}-{number}" for number in (1, 2, 3))
    edit(home, archive(home).tonight(1).ending(), JoinEvenings(third, "lost"))
    assert evenings(home) == [[1, "ended"], [2], [3]]
    edit(home, JoinEvenings(third, second), JoinEvenings(second, first))
    assert (evenings(home), archive(home).tonight().joined) == ([[1, 2, 3]], (second, third))
    edit(home, EndEvening(0, "", evening=third))
    assert evenings(home) == [[1, 2, 3, "ended"]]
    edit(home, JoinEvenings(third, None), MoveGame("game 1", third), MoveGame("game 2", "lost"))
    edit(home, archive(home).tonight().ending(), archive(home).tonight().ending(ended=False))
    assert evenings(home) == [[2], [1, 3]]


def test_old_games_part_after_six_hours_or_where_the_host_ended_an_evening(home):
    for time in "01T08:00:00", "01T14:01:00", "01T20:02:01", "01T20:10:00", "01T20:20:00":
        add_game(home, {"Ana": 1, "Ben": 0}, date=f"2026-03-{time}+00:00")
    edit(home, EndEvening(4, "2026-03-01T20:10:00+00:00"))
    assert evenings(home) == [[1, 2], [3, 4, "ended"], [5]]
    last, ended = archive(home).tonight(), datetime.fromisoformat("2026-03-01T20:21:00+00:00")
    assert [last.is_over(ended + timedelta(hours=6, seconds=s)) for s in (0, 1)] == [False, True]
    assert last.ending() == EndEvening(5, "2026-03-01T20:20:00+00:00", True, last.id)


def test_an_old_game_after_new_ones_comes_after_them_and_a_nameless_one_nowhere(home):
    play(home, {"Ana": 1, "Ben": 0}, "new", 4)
    add_game(home, {"Ana": 1, "Ben": 0}, date="")
    add_game(home, {"Ana": 1, "Ben": 0}, people=[None, None])
    add_result(home, {"The Owls": (1, 1)}, teams=[team("The Owls", [1])])
    assert evenings(home) == [[1], [2, 4]]
    assert game_id(archive(home).entries[1]) == "record 2"


def test_two_tables_histories_are_in_the_order_in_which_they_were_joined(home):
    for number in 1, 2, 3:
        play(home, {"Ana": 1, "Ben": 0}, f"game {number}", number)
    add_game(home, {"Ana": 1, "Ben": 0}, id="old")
    order = f"{home.name}-3", "kept", f"{home.name}-2"
    edit(home, Arrangement(("game 3", "old", "game 2"), order, {"old": "kept"}))
    assert [each.number for each in archive(home).entries] == [3, 4, 2, 1]
    assert evenings(home) == [[3], [4], [2], [1]]


def test_equal_points_share_a_place_and_are_listed_by_wins_and_then_by_name(home):
    add_game(home, {"Zed": 1, "Cy": 0})
    for _ in range(3):
        add_game(home, {"ben": 0, "Cy": 0, "Ana": 0}, [])
    lines = [
        (e.name, e.place, e.points, e.games, e.wins, e.seat)
        for e in archive(home).tonight().standings
    ]
    assert lines == [
        ("Cy", 1, 4, 4, 0, 2),
        ("Zed", 2, 3, 1, 1, 1),
        ("Ana", 2, 3, 3, 0, 3),
        ("ben", 2, 3, 3, 0, 1),
    ]


def test_the_best_moments_are_of_people_who_are_shown_in_games_that_count(home):
    def add(names, behind_us, reaction_us, turn_us):
        closest = [{"seat": 1, "behind_us": 0}, {"seat": 2, "behind_us": behind_us}]
        seats = {names[0]: {"best_reaction_us": reaction_us, "longest_turn_us": turn_us}}
        summary = {"closest": closest, "closest_blur_us": 3}
        add_game(home, dict.fromkeys(names, 1), seats=seats, summary=summary)

    add(("Ana", "Ben"), 50, 300, 9000)
    add(("Ben", "Ana"), 40, 0, 8000)
    add(("Cy", "Ben"), 1, 1, 99_000)
    add(("Ana", "Ben"), 1, 1, 99_000)
    edit(home, Hide("Cy"))
    strike(home, 4)
    assert [
        (e.kind, e.name, e.seat, str(e.game), e.us, e.blur_us)
        for e in archive(home).tonight().moments
    ] == [
        ("closest_call", "Ben", 2, "Flip Six", 40, 3),
        ("quickest_hand", "Ana", 2, "Flip Six", 300, 0),
        ("slowest_thinker", "Ana", 2, "Flip Six", 9000, 0),
    ]


@pytest.mark.parametrize(
    ("kind", "us", "said"),
    [
        ("closest_call", 40, ["Closest call", "by 40 µs"]),
        ("quickest_hand", 190_000, ["Quickest hand", "190 ms"]),
        ("slowest_thinker", 59_400_000, ["Slowest thinker", "59 s"]),
        ("slowest_thinker", 120_600_000, ["Slowest thinker", "2 min 1 s"]),
    ],
)
def test_a_moment_in_words(kind, us, said):
    assert [*map(str, words.moment_words(Moment(kind, "Ana", 1, "Snap", us)))] == said


def test_each_outcome_in_words(home):
    add_game(home, {"Ana": 1, "Ben": 1, "Cy": 1, "Di": 0})
    add_result(home, {"Ana": (1, 1), "Ben": (1, 1)}, teams=[team("Reds", [1, 2])])
    add_game(home, {"Ana": 1}, [])
    add_game(home, {"Ana": 1})
    strike(home, 4)
    (home / "records" / "000005.jsonl").write_text('{"dibs":1,"game":"snap","players":["A"]}\n')
    assert [str(words.outcome_words(each)) for each in (*archive(home).plays(), None)] == [
        "Ana, Ben and Cy won",
        "Reds won",
        "no winner",
        "struck: it does not count",
        "unfinished",
        "unreadable",
    ]
    ana = archive(home).tonight(1).standings[0]
    assert str(words.shares_words(ana)) == "1 for playing, 2 for rivals beaten, 0.33 for wins"
    assert str(words.left_out_words("Line\x07 2.")).endswith("can’t be read. Line· 2.")


# Players.


def test_careers_count_wins_games_and_the_quickest_hand_of_all_but_bots(home):
    def quick(us):
        return {"best_reaction_us": us}

    add_game(
        home, {"Ana": 1, "Whale": 2, "Bot": 3}, bots=[None, None, "easy"], seats={"Ana": quick(9)}
    )
    add_game(home, {"Ana": 1, "Ben": 0, "Cy": 0, "Di": 0}, seats={"Ana": quick(7), "Ben": quick(0)})
    add_game(home, {"Ana": 1, "Cy": 0}, seats={"Ana": quick(8)})
    add_game(home, {"Eve": 1, "Ana": 0}, seats={"Ana": quick(1)})
    add_result(
        home,
        {"The Owls": (1, 1), "Flo": (None, None)},
        teams=[team("The Owls", [1], "Ben")],
        seats={"The Owls": quick(2)},
        absent=[2],
    )
    strike(home, 4)
    edit(home, Hide("Di"))
    books = archive(home)
    totals = careers(books.plays(), books.identities)
    assert [(e.name, e.wins, e.games, e.best_reaction_us) for e in totals] == [
        ("Ana", 2, 3, 7),
        ("Ben", 1, 2, None),
        ("Cy", 0, 2, None),
        ("Whale", 0, 1, None),
    ]
    assert [e.person for e in league(books.plays(), books.identities)][-3:] == ["eve", "flo", "di"]


def test_a_win_moves_ratings_as_openskill_says_and_a_draw_moves_none(home):
    add_game(home, {"Ana": 1, "Ben": 0})
    add_game(home, {"Cy": 1, "Di": 1})
    books = archive(home)
    rated = [(each.name, each.rating) for each in league(books.plays(), books.identities)]
    assert rated == [("Ana", 1069), ("Cy", 1000), ("Di", 1000), ("Ben", 963)]


@pytest.mark.parametrize(("counts", "best"), [("Points", 9), (LOWEST, 3)])
def test_a_best_is_beaten_only_by_a_better_score_under_the_same_options(home, counts, best):
    for score, options in (5, {}), (5, {}), (3, {"first_seat": 2}), (9, {}), (4, {"rounds": 2}):
        summary = {"counts": counts}
        add_game(home, {"Ana": score}, game="snap", options=options, summary=summary)
    plays = archive(home).plays()
    news = [n for n, each in enumerate(plays) if Bests(plays[:n]).beaten_in(each)]
    assert (news, Bests(plays).of("ana", plays[0])) == ([2 if best == 3 else 3], best)


def test_a_game_with_no_score_and_other_options_leaves_the_best_as_it_was(home):
    add_game(home, {"Ana": 7, "Ben": 0}, game="house-flippers", summary={"counts": "Cards"})
    summary, options = {"counts": "Cubes of rent"}, {"real_timers": True}
    add_game(home, {"Ana": 9, "Ben": 0}, game="house-flippers", summary=summary, options=options)
    assert [each.best for each in game_records("ana", archive(home).plays())] == [7]


def test_a_players_games_are_listed_the_most_played_first(home):
    add_game(home, {"Ana": 7, "Ben": 0}, game="snap")
    add_game(home, {"Ana": 99, "Ben": 0}, game="snap")
    strike(home, 2)
    add_result(home, {"Ana": (2, 5), "Ben": (1, 6)})
    add_result(home, {"Ana": (None, None), "Ben": (1, 6)}, absent=[1])
    add_result(home, {"Ana": (1, 50), "Ben": (1, 50)}, teams=[team("Reds", [1, 2])])
    add_result(home, {"Ana": (1, None), "Ben": (2, None)})
    records = game_records("ana", archive(home).plays())
    assert [(e.kind.name, e.plays, e.wins, e.best) for e in records] == [
        ("flip-six", 3, 2, 5),
        ("snap", 1, 1, 7),
    ]


def test_a_change_names_people_by_their_ids_and_undo_passes_over_other_edits(home):
    add_result(home, {"Ana": (1, 1), "Ben": (2, 0)})
    add_result(home, {"Cy": (1, 1)})
    with pytest.raises(BadInput, match="A name needs 1 to"):
        archive(home).change_player(Rename("Ana", "x" * 1001))
    for change in Rename("ana", "Anna"), Merge("cy", "ana"), Hide("ben", hidden=False):
        archive(home).change_player(change)
    strike(home, 1)
    assert [undo_edit(home / "records") for _ in range(3)] == [
        Hide("Ben", False, "ben"),
        Merge("Cy", "Anna", "cy", "ana"),
        Rename("Ana", "Anna", "ana"),
    ]
    with pytest.raises(DibsError, match="There is nothing to undo"):
        undo_edit(home / "records")
    assert len(read_edits(home / "records")) == 1
    assert (home / "people.json").read_text().endswith("]\n}\n")


def test_two_people_with_one_name_can_be_merged_and_count_once_where_they_met(home):
    for id_ in "one", "two":
        add_game(home, {"Sam": 1, "Ben": 0}, people=[id_, "b"], seats={"Sam": {"person": id_}})
    archive(home).change_player(Merge("Sam", "sam"))
    assert read_edits(home / "records") == (Merge("Sam", "Sam", "one", "two"),)
    with pytest.raises(BadInput, match=r"^Sam and sam are one player already"):
        archive(home).change_player(Merge("Sam", "sam"))
    seats = {"Sam": {"person": "one"}, "Sam B": {"person": "two"}}
    add_game(home, {"Sam": 1, "Sam B": 0}, people=["one", "two"], seats=seats)
    assert points(home) == {"Sam": 9}


# What leaves Dibs.


def test_the_rows_have_each_member_of_a_team_and_no_points_for_a_bot(home):
    places = {"The Owls": (1, 5), "Cy": (2, 4), "The Bot": (3, 0)}
    teams, header = [team("The Owls", [1], "Ana", "Ben")], {"bots": [None, None, "easy"]}
    add_result(home, places, teams=teams, header=header)
    add_result(home, {"Cy": (1, 4)}, header={"date": ""})
    strike(home, 2)
    books = archive(home)
    _, *rows = game_rows(books.plays(), {1: 7})
    began = datetime(2026, 3, 1, 20)
    assert rows[0][:3] == (str(home / "records" / "000001.jsonl"), began, "flip-six")
    assert [each[3:] for each in rows] == [
        ("Ana", 1, 1, 5, 1, "Flip Six", 0, 1, 0, 7, 3, "The Owls"),
        ("Ben", 1, 1, 5, 1, "Flip Six", 0, 1, 0, 7, 3, "The Owls"),
        ("Cy", 2, 2, 4, 0, "Flip Six", 0, 1, 0, 7, 1, ""),
        ("The Bot", 3, 3, 0, 0, "Flip Six", 1, 1, 0, 7, None, ""),
        ("Cy", 1, 1, 4, 1, "Flip Six", 0, 1, 1, None, None, ""),
    ]
    assert [*evening_rows(books.every_evening())][:2] == [
        ("evening", "date", "place", "player", "points", "games", "wins"),
        (1, date(2026, 3, 1), 1, "Ana", 3, 1, 1),
    ]


def test_a_workbook_keeps_its_headings_in_sight_and_has_room_for_names():
    rows = [("seat", "player"), ("player", "a\uffff"), (1, "")]
    sheet = load_workbook(io.BytesIO(as_workbook({"Games": rows})))["Games"]
    assert (sheet.freeze_panes, [sheet.column_dimensions[c].width for c in "AB"]) == (
        "A2",
        [13, 22],
    )
    assert [*sheet.values][1:] == [("player", "a\ufffd"), (1, None)]
    assert as_csv([["a;=b"]]).decode("utf-8-sig") == "a;'=b\r\n"


def test_bg_stats_gets_each_person_who_played_under_ids_that_never_change(home):
    places = {"The Owls": (1, None), "The Bot": (None, None), "Cy": (None, None)}
    header = {"options": {"first_seat": 2}, "seed": 5}
    add_result(home, places, teams=[team("The Owls", [1], "Ana")], header=header, absent=[3])
    add_game(home, {"Ana": 1}, summary={"t": 5_430_001}, date="")
    add_game(home, {"Ana": 1}, summary={"t": 1000})
    links = [*map(play_link, archive(home).plays())]
    first, second, third = (json.loads(parse_qs(urlsplit(e).query)["data"][0]) for e in links)
    assert first == {
        "sourceName": "Dibs",
        "sourcePlayId": "3ce26867e4",
        "durationMin": 1,
        "playDate": "2026-03-01 20:01:00",
        "game": {
            "name": "Flip Six",
            "sourceGameId": "flip-six",
            "highestWins": True,
            "noPoints": True,
        },
        "players": [
            {
                "name": "Ana",
                "sourcePlayerId": "24d4b96f58",
                "winner": True,
                "startPlayer": False,
                "team": "The Owls",
                "rank": 1,
            },
            {
                "name": "The Bot",
                "sourcePlayerId": "2029337544",
                "winner": False,
                "startPlayer": True,
            },
        ],
    }
    assert (second["durationMin"], "playDate" in second, third["durationMin"]) == (91, False, 1)
    assert "%22:%22Dibs%22," in links[0]
