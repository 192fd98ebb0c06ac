"""Two evenings of twelve people, against a reference that was written from the manual alone."""

import csv
import io
import json
import shutil
from functools import partial
from random import Random

from companion.cli.starting import open_the_evening
from firmware_bridge.stamps import ms
from tests.evening.records import choose, quiz
from tests.people import reference
from tests.people.reference import Played, Seat
from tests.people.table import (
    SHEET,
    Phones,
    end_the_sheet,
    move_the_date,
    open_game,
    to_the_menu,
    type_in,
)
from tests.rehearsal import game
from tests.shelf.sitting import lobby_of, pick, skip, start
from tests.waiting import until
from tests.whole.running import run

TEN = "Ana", "Ben", "Cat", "Di", "Eve", "Flo", "Gus", "Hal", "Ivy", "Sam"
TOML = "[flip_six]\nrounds = 1\n"


def as_dibs_opens(table):
    table.asks_who_is_here = True
    return open_the_evening(table)


def sit_down(table, how, names):
    """Each claims at their seat, and picks their name if the seat has suggested another."""
    open_game(table, how)
    for seat in table.players.keys() - names.keys():
        table.touch("sit", seat)
    for seat, name in names.items():
        if seat not in table.players:
            table.touch("sit", seat)
        if table.players[seat] != name:
            table.touch("pick", seat, name)
    assert table.players == names


def score(table, *scores):
    for each in scores:
        type_in(table, str(each))


def a_sheet(evening, names, scores, teams=None):
    seats = zip(names.items(), scores, strict=True)
    listed = [Seat(seat, name, n, team=(teams or {}).get(seat, "")) for (seat, name), n in seats]
    return Played(evening, SHEET, "Score sheet", listed)


def play_a_bot(table):
    """Flip Six, in which Ana plays at random. Returns both scores."""
    open_game(table, game("flip-six", ("Ana",), ["easy"]))
    table.tap(None, "a")
    scene, chance = table.table.scene, Random(1)
    for _ in range(900):
        if scene.progress.result:
            return [scene.progress.scores[1][seat] for seat in (1, 2)]
        for command in chance.sample(scene.seat_commands(1), 1):
            table.touch(command.id, 1, chance.choice(command.choices or [command.argument]))
        skip(table, 1)
    raise AssertionError("The game did not end")


def kill(table, home, tmp_path_factory, last_line):
    """The files stay as they were in mid-game, whatever the table writes as it closes."""
    until(lambda: last_line in max((home / "records").glob("*.jsonl")).read_text())
    copy = shutil.copytree(home, tmp_path_factory.mktemp("killed") / "home")
    table.close()
    shutil.rmtree(home)
    shutil.copytree(copy, home)


def test_two_evenings(lay_table, home, monkeypatch, tmp_path_factory):
    switch_on = partial(lay_table, pads=(), toml=TOML, opening=as_dibs_opens)
    sheet, games = lobby_of(SHEET, ()), []
    table = switch_on()
    for name in *TEN, "Sam":
        choose(table, "Someone new")
        type_in(table, name)
    choose(table, "Another Sam")
    type_in(table, "tall")
    choose(table, "Done")

    # The namesakes meet, and Cat ties for first.
    names = {1: "Sam (tall)", 2: "Cat", 4: "Sam", 6: "Ivy"}
    sit_down(table, sheet, names)
    score(start(table), 9, 9, 4, 7)
    end_the_sheet(table)
    to_the_menu(table)
    games.append(a_sheet(1, {**names, 4: "Samantha"}, (9, 9, 4, 7)))

    own, bots = play_a_bot(table)
    to_the_menu(table)
    seats = [Seat(1, "Ana", own), Seat(2, "Easy Whale", bots, "bot")]
    games.append(Played(1, "flip-six", "Flip Six", seats, lowest_wins=True))

    # Jo comes late, and joins in with the phones of Ben and Di. Then Ben's goes to Jo.
    choose(table, "Who’s here", "Someone new")
    type_in(table, "Jo")
    choose(table, "Done")
    phones = Phones(table)
    swapped, dis = phones.scan(1, "Ben"), phones.scan(3, "Di")
    names = {1: "Ben", 2: "Jo", 3: "Di"}
    sit_down(table, sheet, names)
    start(table)
    phones.host("move", 1, 2)
    score(table, 3, 812)
    kill(table, home, tmp_path_factory, '"score": 812')
    table = switch_on()
    phones = Phones(table)
    choose(table, "Resume")
    assert [phones.place(swapped), phones.place(dis)] == [(2, "Jo"), (3, "Di")]
    pick(table, "Resume")
    score(table, 5)
    end_the_sheet(table)
    to_the_menu(table)
    games.append(a_sheet(1, names, (3, 812, 5)))
    choose(table, "Invite phones")
    table.type("space")
    choose(table, "Turn phones off")

    # A quiz of three drawn teams, and one of strangers.
    choose(table, "Who’s here", "Teams", "Teams", "Teams", "Draw them by lot")
    teams = table.table.room.teams
    open_game(table, quiz(names=()))
    table.tap(4)
    table.type("tab")
    type_in(table, "Strangers")
    table.tap(None, "a")
    for seat in 2, 2, 4, 1, 2, 4:
        table.touch("give_point", argument=seat)
    table.type("escape")
    table.type("space")
    to_the_menu(table)
    members = [
        tuple("Samantha" if each.name == "Sam" else each.name for each in team.members)
        for team in teams
    ]
    assert [len(each) for each in members] == [4, 4, 4]
    named = zip(
        ("Team 1", "Team 2", "Team 3", "Strangers"), (1, 3, 0, 2), (*members, ()), strict=True
    )
    seats = [Seat(seat, t, n, "team", t, who) for seat, (t, n, who) in enumerate(named, start=1)]
    games.append(Played(1, "judge", "Quiz", seats))
    table.close()

    move_the_date(monkeypatch, days=7)
    assert run("players", "--rename", "Sam", "Samantha").returncode == 0
    table = switch_on()
    choose(table, "Same as last time")

    # Two against two, and a rematch.
    names = {1: "Samantha", 2: "Eve", 3: "Flo", 4: "Gus"}
    sit_down(table, sheet, names)
    table.touch("tool", argument=1)
    table.touch("change", argument=1)
    table.tap(None, "a")
    skip(table, 3)
    drawn = next(each["teams"] for each in table.json_events() if each["event"] == "drawn")
    teams = {seat: f"Team {n}" for n, seats in enumerate(drawn, start=1) for seat in seats}
    table.tap(None, "b")
    for scores in (10, 1, 6, 7), (2, 3, 20, 8):
        table.advance(ms(300))
        score(start(table), *scores)
        end_the_sheet(table)
        games.append(a_sheet(2, names, scores, teams))
    to_the_menu(table)

    names = {1: "Hal", 2: "Sam (tall)", 3: "Samantha", 5: "Ana", 8: "Cat"}
    sit_down(table, sheet, names)
    score(start(table), 1, 8, 8, 12, -3)
    end_the_sheet(table)
    games.append(a_sheet(2, names, (1, 8, 8, 12, -3)))
    table.close()

    for evening in 1, 2:
        shown = json.loads(run("tonight", "--evening", evening, "--json").stdout)["standings"]
        assert shown == reference.standings(games, evening)
    players = json.loads(run("players", "--json").stdout)["players"]
    rated = {each["name"]: (each["rating"], each["games"], each["wins"]) for each in players}
    assert (len(rated), rated) == (12, reference.ratings(games))
    rows, expected = run("history", "--csv").stdout.removeprefix("\ufeff"), reference.rows(games)
    assert [
        {key: row[key] for key in expected[0]} for row in csv.DictReader(io.StringIO(rows))
    ] == expected
