"""What the desk allows, how it parts equals, and what it says of a bad file."""

import zlib
from datetime import UTC, datetime, timedelta

import pytest
from openpyxl import Workbook

from companion.errors import BadInput, DibsError
from companion.people.spreadsheet import tournament_rows
from companion.people.tournament import changes
from companion.people.tournament import lines as do
from companion.people.tournament.entrants_file import read_entrants
from companion.people.tournament.keeping import Keeper
from companion.people.tournament.seating import next_seating
from companion.people.tournament.standings import finalists, standings
from companion.people.tournament.state import Tournament
from companion.records.lines import Heat
from tests.tournament.desk import NAMES, names

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)
ANA, BEN, CY, DI, EVE, FLO, GUS, HAL = range(8)
TWO_TABLES = do.Seat(1, ((ANA, BEN, CY, DI), (EVE, FLO, GUS, HAL)))


def cup(count, *lines, rounds=2, final=0, **start):
    start = {"id": "cup", "players": (2, 4), "seed": 1, "date": NOON} | start
    lines = do.Terms(rounds, final), *map(do.Add, names(count)), *lines
    return Tournament(do.Start(game="g", title="G", **start), lines)


def result(table, scores, round_=1, **how):
    """The highest score wins. `scores` are by entrant, with None for one who did not come."""
    played = {each: score for each, score in scores.items() if score is not None}
    return do.Outcome(round_, table, changes.finishes_of(cup(0), [*scores], played, None), **how)


FIRST = result(1, {ANA: 40, BEN: 30, CY: 20, DI: 10})
SECOND = result(2, {EVE: 70, FLO: 20, GUS: 7, HAL: 3})


def refusal(change, *arguments, **how):
    with pytest.raises(changes.NotAllowed) as raised:
        change(*arguments, **how)
    assert str(raised.value) == f"{raised.value.words}."
    return str(raised.value.words)


def order(tournament):
    return [(each.name, each.place) for each in standings(tournament)]


# The desk.


@pytest.mark.parametrize(
    ("players", "fits", "sizes"),
    [((1, 4), {2, 3, 4}, "2 to 4"), ((3, 5), {3, 4, 5}, "3 to 5"), ((1, 2), {2}, "2")],
)
def test_a_final_must_fit_one_table(players, fits, sizes):
    tournament = cup(8, players=players)
    for final in range(7):
        terms = do.Terms(2, final)
        if final in (0, *fits):
            assert changes.set_terms(tournament, terms) == [terms]
        else:
            why = refusal(changes.set_terms, tournament, terms)
            assert why == f"The final must fit one table: {sizes} players"


def test_a_round_that_is_seated_stays_but_the_clock_can_still_change():
    seated = cup(8, TWO_TABLES, do.Seat(2, TWO_TABLES.tables), final=2, rounds=3)
    final = seated.with_lines([do.Terms(2, 2), do.Seat(3, ((ANA, EVE),), is_final=True)])
    assert changes.set_terms(seated, do.Terms(2, 4))
    assert changes.set_terms(final, do.Terms(2, 2, minutes=5))
    for tournament, terms in (seated, (1, 2)), (final, (3, 2)), (final, (2, 3)):
        why = refusal(changes.set_terms, tournament, do.Terms(*terms))
        assert why == "That round has been seated already"


def test_a_name_is_added_once_and_one_who_has_left_comes_back():
    tournament = cup(4, do.Drop(BEN))
    assert changes.add(tournament, [" Zoë ", "ben"]) == [do.Add("Zoë"), do.CheckIn(BEN)]
    known = ["ana", "Ben", "Zoë", "zoë"]
    assert changes.add(tournament, known, skips_known=True) == [do.Add("Zoë")]
    assert refusal(changes.add, tournament, ["ana"]) == "ana is on the list already"
    assert refusal(changes.add, tournament, ["Zoë", "zoë"]) == "zoë is on the list already"
    assert refusal(changes.rename, tournament, CY, "ana") == "ana is on the list already"
    assert changes.rename(tournament, ANA, " ANA") == [do.Rename(ANA, "ANA")]


def test_names_and_the_list_have_their_limits():
    assert changes.add(cup(127), ["x" * 60])
    assert refusal(changes.add, cup(4), ["x" * 61]) == "A name needs 1 to 60 letters"
    assert refusal(changes.add, cup(127), "ab") == "A tournament has 128 entrants at most"


def test_nothing_is_added_or_seated_once_it_is_over():
    over = cup(8, TWO_TABLES, FIRST, SECOND, rounds=1)
    assert refusal(changes.add, over, ["Zoë"]) == "The tournament is over"
    assert refusal(changes.seat_the_next, over) == "The tournament is over"
    assert changes.add(over, ["Ana"], skips_known=True) == []


def test_a_round_is_seated_after_every_result_and_again_only_before_any():
    assert refusal(changes.seat_again, cup(8)) == "Round 1 has not been seated"
    seated, begun = cup(8, TWO_TABLES, do.Drop(HAL)), cup(8, TWO_TABLES, FIRST)
    assert refusal(changes.seat_the_next, seated) == "Tables 1, 2 have no result yet"
    assert refusal(changes.seat_the_next, begun) == "Table 2 has no result yet"
    assert refusal(changes.seat_again, begun).startswith("This round has a result already")
    (again,) = changes.seat_again(seated)
    assert (again.round, [*map(len, again.tables)]) == (1, [4, 3])
    assert again == changes.seat_the_next(cup(8, do.Drop(HAL)))[0]


@pytest.mark.parametrize(
    ("final", "players", "least"), [(0, (2, 4), 3), (3, (1, 4), 2), (4, (3, 4), 3)]
)
def test_it_takes_four_to_begin_and_then_one_table(final, players, least):
    assert refusal(changes.seat_the_next, cup(3)) == "It takes 4 entrants or more"

    def with_only(count):
        gone = map(do.Drop, range(count, 8))
        terms = {"rounds": 1 if final else 2, "final": final, "players": players}
        return cup(8, TWO_TABLES, FIRST, SECOND, *gone, **terms)

    assert len(changes.seat_the_next(with_only(least))[0].tables[0]) == least
    why = refusal(changes.seat_the_next, with_only(least - 1))
    assert why == f"It takes {least} entrants or more"


def test_the_rounds_clock_starts_and_stops():
    tournament = cup(8, TWO_TABLES)
    for now, ends in (NOON, NOON + timedelta(minutes=30)), (None, None):
        tournament = tournament.with_lines(changes.set_clock(tournament, now))
        assert tournament.current.ends == ends


@pytest.mark.parametrize(
    ("scores", "winner", "counts", "expected"),
    [
        ({}, None, "", [(ANA, None, None), (BEN, None, None)]),
        ({ANA: -999_999, BEN: None}, None, "", [(BEN, 1, None), (ANA, 2, -999_999)]),
        ({ANA: 1, BEN: None}, None, "", [(ANA, 1, 1), (BEN, 2, None)]),
        ({ANA: None, BEN: None}, BEN, "Cards", [(BEN, 1, None), (ANA, 2, None)]),
        ({ANA: None, BEN: None}, None, "", "Enter the scores first"),
        ({ANA: 3}, BEN, "", "Say who has won, as the scores can’t"),
        ({}, BEN, "", "Say who has won, as the scores can’t"),
        ({ANA: 3}, None, "Cards", "Say who has won, as the scores can’t"),
        ({ANA: -1_000_000}, None, "", "A score has six digits at most"),
    ],
)
def test_a_tables_scores_give_its_places(scores, winner, counts, expected):
    given = cup(4, counts=counts), (ANA, BEN), scores, winner
    if isinstance(expected, str):
        assert refusal(changes.finishes_of, *given) == expected
    else:
        assert changes.finishes_of(*given) == tuple(do.Finish(*each) for each in expected)


def test_a_result_is_refused_for_other_players_and_an_offer_after_a_result():
    tournament, offer = cup(8, TWO_TABLES, FIRST), do.Offer(1, 1, FIRST.finishes, ANA)
    for line in offer, do.Outcome(1, 2, FIRST.finishes), do.Outcome(1, 3, FIRST.finishes):
        assert refusal(changes.enter, tournament, line) == "That has changed meanwhile. Look again"
    for number in 0, 2:
        why = refusal(changes.enter, tournament, do.Outcome(number, 1, ()))
        assert why == f"Round {number} has not been seated"
    taken_back = tournament.with_lines(changes.enter(tournament, do.Outcome(1, 1, ())))
    assert taken_back.current.open_tables == [1, 2]


def test_an_offer_lasts_until_it_is_denied_or_a_result_comes():
    offer = do.Offer(1, 1, FIRST.finishes, ANA)
    assert cup(8, TWO_TABLES, offer).current.offers == {1: offer}
    for last in do.Offer(1, 1, (), BEN), FIRST:
        assert cup(8, TWO_TABLES, offer, last).current.offers == {}


def test_a_latecomer_is_checked_in_once_the_others_are_checking_in():
    assert cup(4, do.Add("Eve")).checked_in == set()
    lines = do.CheckIn(ANA), do.CheckIn(BEN), do.Add("Eve"), do.Drop(BEN)
    assert cup(4, *lines).checked_in == {ANA, EVE}
    assert cup(4, *lines, do.Seat(1, ((ANA, CY, DI, EVE),))).checked_in == set()


def test_a_heat_belongs_to_one_seating_of_one_tournament():
    tournament = cup(8, TWO_TABLES, TWO_TABLES)
    heats = (Heat(id_, 1, 1, (), n) for id_, n in (("cup", 1), ("cup", 2), ("other", 2)))
    assert [*map(tournament.round_of, heats)] == [None, tournament.current, None]


# The standings and the final.


def test_equal_points_and_wins_are_parted_by_the_share_of_each_tables_score():
    by_share = ["Eve", "Ana", "Ben", "Flo", "Cy", "Gus", "Di", "Hal"]
    assert order(cup(8, TWO_TABLES, FIRST, SECOND)) == [*zip(by_share, range(1, 9), strict=True)]


@pytest.mark.parametrize(
    ("start", "last"), [({"lowest_wins": True}, 0), ({}, -1)], ids=["lowest wins", "below 0"]
)
def test_shares_part_nobody_where_they_mean_nothing(start, last):
    second = result(2, {EVE: 70, FLO: 20, GUS: 7, HAL: last})
    assert order(cup(8, TWO_TABLES, FIRST, second, **start))[:2] == [("Ana", 1), ("Eve", 1)]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ((8, 4, 4, 0), (6, 2, 1, None)),
        ((0, 0, 0, 0), (5, 5, 5, 5)),
        ((0, 0, 0, None), (1, 1, 1, None)),
    ],
)
def test_an_empty_seat_counts_as_the_mean_and_a_table_with_no_score_as_level(first, second):
    results = (
        result(number, dict(zip(seated, scores, strict=True)))
        for number, seated, scores in zip((1, 2), TWO_TABLES.tables, (first, second), strict=True)
    )
    places = dict(order(cup(8, TWO_TABLES, *results)))
    assert (places["Ana"], places["Eve"]) == (1, 1)


def test_thirds_of_a_point_are_shown_to_three_places_and_whole_points_with_none():
    tournament = cup(8, TWO_TABLES, result(1, {ANA: 1, BEN: 1, CY: 1, DI: 0}))
    lines = [(str(each.points), each.wins) for each in standings(tournament)]
    assert lines[2:5] == [("3.333", 1), ("1", 0), ("0", 0)]


@pytest.mark.parametrize("seed", range(4))
def test_equals_at_the_cut_are_parted_by_their_own_game_before_any_toss(seed):
    first, second = do.Seat(1, ((ANA, BEN), (CY, DI))), do.Seat(2, ((ANA, CY), (BEN, DI)))
    lines = (
        *(first, result(1, {ANA: 0, BEN: 1}), result(2, {CY: 0, DI: 1})),
        *(second, result(1, {ANA: 1, CY: 0}, 2), result(2, {BEN: 0, DI: 1}, 2)),
    )
    assert finalists(cup(4, *lines, final=2, players=(2, 2), seed=seed)) == ((DI, BEN), ())


def test_a_toss_goes_by_the_seed_and_names_only_those_that_it_parted():
    level = TWO_TABLES, FIRST, result(2, {EVE: 40, FLO: 30, GUS: 20, HAL: 10})
    cuts = [finalists(cup(8, *level, final=3, seed=seed)) for seed in range(8)]
    assert {tossed for _, tossed in cuts} == {(BEN, FLO), (FLO, BEN)}
    assert all(best[2] == tossed[0] for best, tossed in cuts)
    assert [finalists(cup(8, *level, final=size))[1] for size in (2, 4, 8)] == [(), (), ()]


def test_the_finalists_lead_until_the_final_and_one_who_misses_it_goes_by_points():
    final = cup(8, TWO_TABLES, FIRST, SECOND, do.Seat(2, ((ANA, GUS, HAL),), is_final=True))
    assert order(final)[:4] == [("Ana", 1), ("Gus", 2), ("Hal", 3), ("Eve", 4)]
    played = final.with_lines([result(1, {ANA: None, GUS: 1, HAL: 2}, 2)])
    assert order(played)[:4] == [("Hal", 1), ("Gus", 2), ("Eve", 3), ("Ana", 4)]


FINAL = do.Seat(2, ((EVE, ANA),), is_final=True)
CALLED, PLAYING = do.Begin(2, 1, NOON), do.Begin(2, 1, NOON, is_playing=True)
CORRECTED, PLAYED = result(1, {ANA: 30, BEN: 40, CY: 20, DI: 10}), result(1, {EVE: 1, ANA: 0}, 2)
NOW_HAS = "The final now has Ben, in place of Ana"
STANDS = "By this, Ben should have been in the final, and not Ana. It stands"


@pytest.mark.parametrize(
    ("so_far", "change", "remark", "seated"),
    [
        ((), CORRECTED, NOW_HAS, None),
        ((), do.Outcome(1, 1, ()), "", None),
        ((), do.Terms(1, 3), "", None),
        ((FINAL,), do.Drop(HAL), "", ANA),
        ((FINAL,), CORRECTED, NOW_HAS, BEN),
        ((FINAL, CALLED), CORRECTED, STANDS, ANA),
        ((FINAL, do.Clock(2, NOON)), CORRECTED, STANDS, ANA),
        ((FINAL, CALLED), do.Drop(ANA), NOW_HAS, BEN),
        ((FINAL, PLAYING), do.Drop(ANA), STANDS, ANA),
        ((FINAL, PLAYED), CORRECTED, STANDS, ANA),
        ((FINAL, PLAYED), do.Drop(ANA), "", ANA),
        ((FINAL, CALLED, CORRECTED), FIRST, "", ANA),
        (
            (FINAL, *map(do.Drop, (BEN, CY, DI, FLO, GUS, HAL))),
            do.Drop(ANA),
            "The final now has nobody, in place of Ana",
            ANA,
        ),
    ],
)
def test_the_host_is_told_what_a_change_does_to_the_final(so_far, change, remark, seated):
    before = cup(8, TWO_TABLES, FIRST, SECOND, *so_far, rounds=1, final=2)
    after, words = changes.with_the_final_mended(before, before.with_lines([change]))
    assert (str(words), after.final and after.final.tables[1][1]) == (remark, seated)


def test_the_sheet_has_each_rounds_table_place_and_score():
    first = do.Seat(1, ((ANA, BEN, CY, DI),), byes=(EVE,))
    header, *rows = tournament_rows(cup(5, first, FIRST, FINAL, rounds=1, final=2))
    assert ", ".join(header) == (
        "place, player, points, wins, round 1 table, round 1 place, round 1 score, "
        "final table, final place, final score"
    )
    assert rows[:3] == [
        [1, "Ana", 5, 1, 1, 1, 40, 1, None, None],
        [2, "Eve", 3, 0, "bye", None, None, 1, None, None],
        [3, "Ben", 3, 0, 1, 2, 30, None, None, None],
    ]


@pytest.mark.parametrize(
    ("count", "rounds", "players", "mark"),
    [
        (7, 3, (2, 2), 1393141052),
        (10, 3, (2, 4), 491348758),
        (16, 5, (2, 4), 2273952439),
        (23, 7, (2, 4), 4168987869),
    ],
)
def test_a_seed_gives_the_same_tables_on_any_machine(count, rounds, players, mark):
    """The marks are what the search gives today. A better search may change them."""
    tournament = cup(count, rounds=rounds, players=players)
    for number in range(1, rounds + 1):
        leaving = [do.Drop(0)] if count == 10 and number == 1 else []
        tournament = tournament.with_lines([next_seating(tournament, number), *leaving])
    seatings = [(each.seating.tables, each.seating.byes) for each in tournament.rounds]
    assert zlib.crc32(repr(seatings).encode()) == mark


# Its files.


def test_each_tournament_keeps_its_file_and_only_the_current_one_changes(home):
    keeper = Keeper(home / "records")
    assert refusal(keeper.change, lambda _: []) == "There is no such tournament now"
    for day, id_ in (2, "b"), (3, "a"), (1, "c"):
        keeper.make_current(cup(4, id=id_, date=NOON + timedelta(days=day)))
    keeper.change(lambda _: [do.Add("Zoë")], "c")
    assert refusal(keeper.change, lambda _: [do.Add("Zed")], "a").startswith("There is no such")
    keeper.make_current(cup(4, id="c"))
    for name in "0", "z":
        (home / "tournaments" / f"{name}.jsonl").write_text("damaged")
    assert [(each.start.id, len(each.names)) for each in keeper.all()] == [
        ("a", 4),
        ("b", 4),
        ("c", 5),
    ]
    assert keeper.change(lambda _: []) == (keeper.current(), "")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_its_files_may_be_saved_by_an_editor(home, encoding):
    Keeper(home / "records").make_current(cup(4))
    path = home / "tournaments" / "cup.jsonl"
    path.write_text(f"\n{path.read_text()}", encoding)
    (home / "tournaments" / "current.txt").write_text(" ../cup.jsonl \n", "utf-8-sig")
    assert Keeper(home / "records").current().names == NAMES[:4]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        *(
            (
                f'"do": "{do}", "entrant": {n}, "name": "Z"',
                "it names an entrant who was never added",
            )
            for do, n in (("rename", 8), ("drop", -1), ("check_in", 8))
        ),
        ('"do": "seat", "round": 2, "tables": [[8]]', "it names an entrant who was never added"),
        ('"do": "seat", "round": 0, "tables": []', "round 0 is out of turn"),
        ('"do": "seat", "round": 3, "tables": []', "round 3 is out of turn"),
        ('"do": "clock", "round": 0, "ends": null', "there is no round 0"),
        ('"do": "clock", "round": 2, "ends": null', "there is no round 2"),
        *(
            (
                f'"do": "result", "round": 1, "table": {table}, "finishes": {finishes}',
                f"those are not the players of table {table}",
            )
            for table, finishes in ((3, "[]"), (1, "[[0, 1, 5]]"))
        ),
    ],
)
def test_a_line_that_makes_no_sense_is_explained(home, line, cause):
    keeper, path = Keeper(home / "records"), home / "tournaments" / "cup.jsonl"
    keeper.make_current(cup(8, TWO_TABLES))
    path.write_text(f"{path.read_text()}{{{line}}}\n")
    with pytest.raises(BadInput) as raised:
        keeper.current()
    assert str(raised.value) == f"Cannot read {path}: {cause}. Mend it, or begin a new tournament."


def test_a_renamed_or_huge_file_and_a_full_one_are_explained(home):
    keeper, folder = Keeper(home / "records"), home / "tournaments"
    keeper.make_current(cup(4))
    with pytest.raises(DibsError, match="file is full, at 8 MB"):
        keeper.change(lambda _: [do.Add("x" * (8 << 20))])
    (folder / "cup.jsonl").rename(folder / "spring.jsonl")
    (folder / "current.txt").write_text("spring.jsonl")
    with pytest.raises(BadInput, match=r"its name must be cup\.jsonl"):
        Keeper(home / "records").current()
    (folder / "spring.jsonl").write_bytes(b" " * (9 << 20))
    with pytest.raises(BadInput, match="the most for a tournament"):
        keeper.current()


def listed(home, content):
    """A text, or a workbook's sheets. A row that begins with None is hidden."""
    path = home / ("list.csv" if isinstance(content, str) else "list.xlsx")
    if isinstance(content, str):
        path.write_text(content, encoding="utf-8")
        return path
    book = Workbook()
    for place, rows in enumerate(content):
        sheet = book.create_sheet() if place else book.active
        for number, row in enumerate(rows, start=1):
            sheet.append(row[1:] if row[:1] == [None] else row)
            sheet.row_dimensions[number].hidden = row[:1] == [None]
    book.save(path)
    return path


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ('"Ana ""A"" Lee"\nXia X\n\t', ['Ana "A" Lee', "Xia X"]),
        ("Player;Full_Name: \n7;Ana\n", ["Ana"]),
        ("\n".join(names(128)), names(128)),
        ([[["Ana"], [None, "Gone"], [], ["", 7]], [["Ben"]]], ["Ana", "7", "Ben"]),
        ([[["Notes"]], [["Club", "Name"], [None, "A", "Gone"], [], ["B", "Ben"]]], ["Ben"]),
    ],
    ids=["quotes", "two headings", "the most", "no heading", "a second sheet"],
)
def test_a_list_gives_the_names_that_its_maker_sees(home, content, expected):
    assert read_entrants(listed(home, content)) == expected


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Name\n", " has no names."),
        ("\n".join(names(129)), " has over 128 names, the most for a tournament."),
        ("Ana\nBen,b@x", ", row 2: it has several columns"),
        ("Name\nAna\nana", ", row 3: ana is on the list twice. If they are two people, add a"),
        ("Name,Club\nAna,A\nDoe, Jane,B", ", row 3: it has more cells than the header. If a name"),
        ("Club;Name\nA;Ana\nB;", ", row 3: its name is empty. Fill it in, or delete the row."),
        ("Club;Name\nA;Ana\nB", ", row 3: its name is empty."),
        ([[["Name"], ["#N/A"]]], ", row 2: its name "),
        ([[["Ana"], ["Ben", "B"]]], ", row 2: it has several columns"),
        ([[["Ana"], ["ana"]]], ", row 2: ana is on the list twice"),
    ],
    ids=range(10),
)
def test_a_bad_list_is_named_with_its_row(home, content, cause):
    path = listed(home, content)
    with pytest.raises(BadInput) as raised:
        read_entrants(path)
    assert str(raised.value).startswith(f"{path}{cause}")
