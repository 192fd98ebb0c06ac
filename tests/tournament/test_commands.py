"""`dibs tournament`. The points are worked out in the tests, from the manual's rules."""

import random
from fractions import Fraction

import pytest
from python_calamine import CalamineWorkbook

from companion.errors import BadInput
from companion.people.tournament.entrants_file import read_entrants
from companion.people.tournament.keeping import Keeper
from tests.files.tables import dibs, files
from tests.tournament.desk import begin, enter, kept, play_by_the_alphabet, ranks, run, tables


def test_ties_share_their_points(home):
    assert begin(home, 4, rounds=1)["tables"] == []
    run(home, "pair")
    shown = enter(home, 1, {"ana": 7, "Ben": 7, "Cy": 2, "Di": 2})
    assert (shown["round"], shown["is_over"], shown["tables"][0]["is_done"]) == (1, True, True)
    assert ranks(home) == {"Ana": (1, 4), "Ben": (1, 4), "Cy": (3, 1.5), "Di": (3, 1.5)}


@pytest.mark.parametrize(
    ("game", "options", "points"),
    [
        ("flip-six-scores", (), [1, 2, 3, 5]),
        ("lowest-wins", ("--winner", "Ana"), [5, 1, 2, 3]),
        ("house-flippers", ("--winner", "Cy"), [3, 2, 5, 1]),
    ],
)
def test_scores_rank_in_the_games_direction_after_any_winner(home, game, options, points):
    begin(home, 4, game=game)
    run(home, "pair")
    enter(home, 1, {"Ana": 9, "Ben": 8, "Cy": 7, "Di": 6}, *options)
    assert [ranks(home)[each][1] for each in ("Ana", "Ben", "Cy", "Di")] == points


@pytest.mark.parametrize("seed", range(6))
def test_the_standings_equal_those_worked_out_apart(home, seed):
    chance, count = random.Random(seed), [6, 7, 9, 10, 11, 12][seed]
    merits = {each["name"]: [0, 0, 0] for each in begin(home, count, rounds=3)["standings"]}
    for _ in range(3):
        for table in run(home, "pair")["tables"]:
            scores = {name: chance.randint(1, 4) for name in table["players"]}
            enter(home, table["table"], scores)
            order, scale = sorted(scores.values(), reverse=True), {3: (5, 3, 1), 4: (5, 3, 2, 1)}
            total = sum(order) + (Fraction(sum(order), 3) if len(order) == 3 else 0)
            for name, score in scores.items():
                own = [
                    p for p, other in zip(scale[len(order)], order, strict=True) if other == score
                ]
                gains = Fraction(sum(own), len(own)), score == order[0], Fraction(score) / total
                merits[name] = [a + b for a, b in zip(merits[name], gains, strict=True)]
    assert ranks(home) == {
        name: (1 + sum(other > own for other in merits.values()), round(float(own[0]), 3))
        for name, own in merits.items()
    }


def test_a_game_for_two_has_a_bye_that_is_worth_a_win(home):
    begin(home, 5, game="chess-clock", rounds=1)
    play_by_the_alphabet(home)
    assert sorted(points for _, points in ranks(home).values()) == [1, 1, 3, 3, 3]


def test_a_leaver_keeps_their_points_and_a_missed_round_gives_none(home):
    begin(home, 4)
    play_by_the_alphabet(home)
    run(home, "drop", "Ana")
    run(home, "add", "Zoe")
    run(home, "pair")
    enter(home, 1, {"Ben": 1, "Cy": 2, "Di": "absent", "Zoe": 3})
    points = {name: points for name, (_, points) in ranks(home).items()}
    assert points == {"Ana": 5, "Ben": 4, "Cy": 5, "Di": 1, "Zoe": 5}


def a_final_of_two(home):
    begin(home, 4, "--final", 2, rounds=1)
    play_by_the_alphabet(home)
    assert (run(home)["is_over"], run(home, "pair")["tables"][0]["players"]) == (
        False,
        ["Ana", "Ben"],
    )


def test_the_final_gives_the_top_places(home):
    a_final_of_two(home)
    assert enter(home, 1, {"Ana": 0, "Ben": 1})["is_over"]
    assert ranks(home) == {"Ben": (1, 3), "Ana": (2, 5), "Cy": (3, 2), "Di": (4, 1)}


def test_a_correction_says_that_it_changes_the_final(home):
    a_final_of_two(home)
    correct = "tournament", "result", 1, "Ana=4", "Ben=1", "--round", 1
    assert "The final now has Cy, in place of Ben" in dibs(home, *correct, "Cy=3", "Di=2")
    assert tables(home) == [["Ana", "Cy"]]
    enter(home, 1, {"Ana": 0, "Cy": 1})
    assert "Di should have been in the final, and not Cy" in dibs(home, *correct, "Cy=2", "Di=3")
    assert ranks(home)["Cy"][0] == 1


def test_the_next_moves_up_for_a_finalist_who_is_missing(home):
    a_final_of_two(home)
    run(home, "drop", "Ana")
    assert tables(home) == [["Ben", "Cy"]]


def test_a_tie_at_the_cut_goes_to_a_recorded_toss(home):
    winners = set()
    for seed in range(8):
        begin(home, 4, "--final", 2, rounds=1, seed=seed)
        run(home, "pair")
        enter(home, 1, {"Ana": 9, "Ben": 5, "Cy": 5, "Di": 1})
        second = run(home, "pair")["tables"][0]["players"][1]
        tossed = [kept(home).names[each] for each in kept(home).final.seating.toss]
        assert (tossed[0], sorted(tossed)) == (second, ["Ben", "Cy"])
        winners.add(second)
    assert winners == {"Ben", "Cy"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("pair",), "Table 1 has no result yet"),
        (("result", 2, "Ana=1"), "has tables 1 to 1, and no 2"),
        (("result", 1, "Ana=1", "Ben=1", "Cy=1"), "Name each player of table 1 once"),
        (("result", 1, "Ana=1", "Ana=1", "Cy=1", "Di=1"), "Name each player"),
        (("result", 1, "Ana=x"), "is no score"),
        (("result", 1, "Zoe=1"), "No entrant is called Zoe"),
        (("result", 1, "Ana=1", "Ben=1", "Cy=1", "Di=1"), "Add --winner"),
        (("result", 1, "Ana=1", "--round", 2), "Round 2 has not been seated"),
        (("add", "ANA"), "on the list already"),
        (("add", " "), "A name needs"),
    ],
)
def test_what_makes_no_sense_is_refused_and_changes_nothing(home, arguments, cause):
    begin(home, 4, game="house-flippers")
    run(home, "pair")
    before = files(home)
    with pytest.raises(BadInput, match=cause):
        run(home, *arguments)
    assert files(home) == before


@pytest.mark.parametrize(
    ("count", "options", "cause"),
    [
        (3, (), "4 entrants or more"),
        (129, (), "over 128 names"),
        (8, ("--final", 5), "fit one table"),
    ],
)
def test_a_tournament_that_cannot_be_is_refused(home, count, options, cause):
    with pytest.raises(BadInput, match=cause):
        begin(home, count, *options, game="house-flippers")


@pytest.mark.parametrize(
    "text",
    [
        "Zoë\nDoe, Jane\n",
        "```text\n\x1b[32mZoë\x1b[0m\nDoe, Jane\n```\n",
        '\r\n Zoë ;;\r\n\r\n"Doe, Jane";;\r\n',
        "Spring Cup\n\nNAME\nZoë\nDoe, Jane",
        "Club;Name\nA;Zoë\n;\nB;Doe, Jane\n",
        'name,mail\nZoë,z@x\n"Doe, Jane",j@x\n',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_list_reads_as_people_save_it(home, text, encoding):
    (home / "list.csv").write_bytes(text.encode(encoding))
    assert read_entrants(home / "list.csv") == ["Zoë", "Doe, Jane"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("Ana\nBen\nana", "row 3: ana is on the list twice"), ("Ana;a@x\nBen;b@x", "none is headed")],
)
def test_a_list_that_could_be_misread_is_refused(home, text, cause):
    (home / "list.csv").write_text(text)
    with pytest.raises(BadInput, match=cause):
        read_entrants(home / "list.csv")


def test_an_earlier_one_is_in_backups_too(home, tmp_path_factory):
    other = tmp_path_factory.mktemp("other")
    begin(home, 4)
    play_by_the_alphabet(home)
    begin(home, 5)
    dibs(home, "backup", other / "b.zip")
    dibs(other, "restore", other / "b.zip")
    ours, theirs = (
        {e.start.id: e.lines for e in Keeper(h / "records").all()} for h in (home, other)
    )
    assert (len(theirs), theirs) == (2, ours)


def test_it_is_in_backups_and_in_the_workbook(home, tmp_path_factory):
    other = tmp_path_factory.mktemp("other")
    begin(home, 4)
    for _ in range(2):
        play_by_the_alphabet(home)
        dibs(home, "backup", other / "b.zip")
        dibs(other, "restore", other / "b.zip")
        assert run(other) == run(home)
    dibs(other, "export", other / "all.xlsx")
    rows = (
        CalamineWorkbook.from_path(other / "all.xlsx").get_sheet_by_name("Tournament").to_python()
    )
    assert rows[1] == [1, "Ana", 10, 2, 1, 1, 40, 1, 1, 40]
