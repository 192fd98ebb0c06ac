"""Points, evenings, identities, ratings and export, from records that hold only results."""

import csv
import io
import json
from datetime import datetime
from urllib.parse import parse_qs, urlsplit

import pytest

from companion.errors import BadInput
from companion.panels.views import each_panel
from companion.people.bg_stats import play_link
from companion.people.edits import Hide, Merge, Rename, Strike, add_edit, undo_edit
from companion.people.league import league
from companion.people.spreadsheet import as_csv, game_rows
from tests.evening.records import LOWEST, add_game, archive, choose, points
from tests.records.games import FIXTURES, kept
from tests.whole.running import run

QUIZ = {
    "game": "judge",
    "options": {"preset": "quiz", "rules": {"arming": "host", "ruling": "host"}},
}


def regulars(home):
    books = archive(home)
    return [
        (r.name, r.games, r.wins) for r in league(books.plays(), books.identities) if not r.hidden
    ]


@pytest.mark.parametrize(
    ("scores", "how", "expected"),
    [
        ((9, 7, 5, 3), {}, [5, 3, 2, 1]),
        ((9, 9, 5, 5), {}, [4, 4, 1.5, 1.5]),
        ((9, 9, 9, 1), {}, [3.333, 3.333, 3.333, 1]),
        ((-2, 7, 5, 9), {"winners": "A", "summary": {"counts": LOWEST}}, [5, 2, 3, 1]),
        ((1, 7, 5, 9), {"winners": "A", "game": "a-stranger"}, [5, 2, 3, 1]),
        ((9, 7, 5, 3), {"winners": ""}, [1, 1, 1, 1]),
        (
            (9, 7, 5, 3),
            {"winners": "C", "game": "house-flippers", "summary": {"counts": "Cubes of rent"}},
            [2, 2, 5, 2],
        ),
        ((9, 7, 5, 3), {"bots": [None, "hard", None, "easy"]}, [3, None, 1, None]),
    ],
)
def test_points(home, scores, how, expected):
    add_game(home, dict(zip("ABCD", scores, strict=True)), **how)
    assert [*map(points(home).get, "ABCD")] == expected


def test_six_hours_end_an_evening_but_midnight_and_a_clock_that_runs_back_do_not(home):
    for date in "01T13:00", "01T19:02", "01T23:50", "02T00:20", "01T22:00", "", "02T03:55":
        add_game(home, {"Ana": 1, "ben": 0}, date=date and f"2026-03-{date}:00+01:00")
    add_game(home, {"Frog": 1, "Whale": 0})  # A visit to the booth, months later.
    assert (archive(home).tonight().games, points(home)) == (6, {"Ana": 18, "ben": 6})


def test_the_host_ends_an_evening_and_strikes_a_game(home):
    add_game(home, {"Ana": 1, "Ben": 0})
    assert "has ended" in run("tonight", "--end").stdout
    assert archive(home).tonight().is_over(datetime.now())
    for _ in range(2):
        add_game(home, {"Ana": 0, "Cy": 1})
    assert points(home) == {"Cy": 6, "Ana": 2}
    assert json.loads(run("tonight", "--strike", 3, "--json").stdout)["games"] == 1
    assert regulars(home) == [("Cy", 1, 1), ("Ana", 2, 1), ("Ben", 1, 0)]
    add_edit(home / "records", Strike(3, archive(home).plays()[2].date, struck=False))
    assert points(home) == {"Cy": 6, "Ana": 2}


def test_an_edit_does_not_fall_on_another_record_that_gets_its_number(home):
    add_game(home, {"Ana": 1, "Ben": 0})
    add_edit(home / "records", Strike(1, "2020-01-01T20:00:00+00:00"))
    assert points(home) == {"Ana": 3, "Ben": 1}


def test_renaming_merging_and_hiding_rewrite_no_record(home):
    paths = [add_game(home, {name: 1, "Cy": 0}) for name in ("Robert", "ROBERT", "Bob")]
    before = [path.read_bytes() for path in paths]
    archive(home).change_player(Merge("bob", "robert"))
    archive(home).change_player(Rename("Bob", " Röb "))
    add_game(home, {"röb": 1, "Cy": 0})
    assert regulars(home) == [("Röb", 4, 4), ("Cy", 4, 0)]
    archive(home).change_player(Hide("cy"))
    assert (regulars(home), points(home)) == ([("Röb", 4, 4)], {"Röb": 12})
    assert [each["name"] for each in json.loads(run("history", "--json").stdout)["players"]] == [
        "Röb"
    ]
    undo_edit(home / "records")
    assert (points(home)["Cy"], [path.read_bytes() for path in paths]) == (4, before)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (Rename("Zed", "Ed"), "Nobody is called Zed"),
        (Rename("Ana", "BEN"), "Someone else is called BEN"),
        (Rename("Ana", "\u200b"), "letters that can be seen"),
        (Merge("Ana", "Ben"), "played in the same game"),
        (Merge("Ana", "ana"), "one player already"),
    ],
)
def test_a_change_that_makes_no_sense_is_refused(home, change, cause):
    add_game(home, {"Ana": 1, "Ben": 0})
    with pytest.raises(BadInput, match=cause):
        archive(home).change_player(change)
    assert not (home / "people.json").exists()


def test_the_league_has_no_bot_animal_or_team(home):
    add_game(home, {"Ana": 2, "Whale": 3, "Easy Owl": 1, "Ben": 0}, bots=[None, None, "easy", None])
    add_game(home, {"The Owls": 5, "Ana": 2, "Ben": 1}, **QUIZ)
    listed = json.loads(run("players", "--json").stdout)["players"]
    assert [(each["name"], each["games"]) for each in listed] == [("Ana", 2), ("Ben", 2)]
    assert listed[0]["rating"] > 1000 > listed[1]["rating"]
    assert points(home) == {"Ana": 4, "Ben": 2}


@pytest.mark.parametrize(
    "damage", [b"", b'{"edits": [{"edit": "ren', b"[" * 99_999, b'{"dibs": 2, "edits": []}']
)
def test_a_damaged_file_of_edits_is_named_and_never_overwritten(home, lay_table, damage):
    add_game(home, {"Ana": 1, "Ben": 0})
    (home / "people.json").write_bytes(damage)
    with pytest.raises(BadInput, match=r"people\.json"):
        add_edit(home / "records", Hide("Ana"))
    table = lay_table(None, pads=())
    table.type("escape")
    assert "people.json" in " ".join(table.notices)
    choose(table, "History")
    assert ("1. Flip Six" in table.titles, (home / "people.json").read_bytes()) == (True, damage)


def test_the_hosts_history_has_every_score_even_a_nought(home, lay_table):
    add_game(home, {"Ana": 0, "Ben": 7}, ["Ana"], summary={"counts": LOWEST})
    table = lay_table(None, pads=())
    choose(table, "History")
    _, listed = each_panel(table.table.scene.view("host").panels)
    outcome, _, *scores = str(listed.rows[-1].about).split(" · ")
    assert (outcome, scores) == ("Ana won", ["Ana 0", "Ben 7"])


def test_the_best_moments(home):
    closest = [{"seat": 2, "behind_us": 0}, {"seat": 1, "behind_us": 40}]
    seats = {"Ana": {"best_reaction_us": 210_000, "longest_turn_us": 95_000_000}}
    add_game(home, {"Ana": 1, "Ben": 0}, seats=seats, summary={"closest": closest})
    add_game(
        home,
        {"Ben": 1, "Whale": 0},
        seats={"Ben": {"best_reaction_us": 190_000}, "Whale": {"best_reaction_us": 9}},
    )
    assert run("tonight").stdout.splitlines()[-3:] == [
        "Closest call: Ben, by 40 µs, in Flip Six",
        "Quickest hand: Ben, 190 ms, in Flip Six",
        "Slowest thinker: Ana, 1 min 35 s, in Flip Six",
    ]


def test_a_name_stays_text_in_a_spreadsheet_and_a_score_a_number(home):
    names = "=1+2", '-Zoë, "Z"', " @x", "+\x1b[2J"
    add_game(home, dict(zip(names, (3, -4, 0, 0), strict=True)), date="2026-03-01T20:00:00+01:00")
    kept(home, lines=5, number=2)
    data = as_csv(game_rows(archive(home).plays(), {}))
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert data.startswith(b"\xef\xbb\xbfrecord,date,game,player,seat,place,score,winner,")
    assert [row["player"] for row in rows[:4]] == ["'=1+2", '\'-Zoë, "Z"', "' @x", "'+·[2J"]
    assert (rows[1]["score"], rows[1]["date"]) == ("-4", "2026-03-01 20:00:00")
    assert [rows[4][key] for key in ("place", "score", "winner", "finished")] == ["", "", "0", "0"]


def test_every_released_record_has_its_rows(home):
    for number, path in enumerate(sorted(FIXTURES.glob("*.jsonl")), start=1):
        kept(home, path.stem, number=number)
    results = archive(home).plays()
    assert len(results) == number
    for result in results:
        winners = tuple(each.seat for each in result.finishes if each.place == 1)
        assert winners == (result.entry.summary.winners if result.entry.summary else ())


def test_the_link_for_bg_stats(home):
    date = "2026-03-01T00:30:00+01:00"
    add_game(home, {"A&B #1": -3, "Ben": 8}, ["A&B #1"], date=date, summary={"counts": LOWEST})

    def play():
        link = urlsplit(play_link(archive(home).plays()[0]))
        assert link[:3] == ("https", "app.bgstatsapp.com", "/createPlay.html")
        return json.loads(parse_qs(link.query)["data"][0])

    before = play()
    assert (before["playDate"], before["durationMin"]) == ("2026-02-28 23:31:00", 1)
    assert before["game"] == {
        "name": "Flip Six",
        "sourceGameId": "flip-six",
        "highestWins": False,
        "noPoints": False,
    }
    first = before["players"][0]
    assert (
        first.items()
        > {"name": "A&B #1", "score": -3, "rank": 1, "winner": True, "startPlayer": False}.items()
    )
    archive(home).change_player(Rename("A&B #1", "Ana"))
    assert play() == before | {"players": [first | {"name": "Ana"}, before["players"][1]]}
