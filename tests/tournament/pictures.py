"""A tournament's screens."""

from firmware_bridge.stamps import ms
from tests.people.table import type_in
from tests.tournament.desk import begin, enter, play_by_the_alphabet, run, tables, walk


def of_eleven(table):
    home = table.home
    begin(home, 11, "--final", 4, game="flip-six-scores")
    walk(table, "Tournament", "Rounds and clock")
    yield "terms"
    walk(table, "Done", "Entrants")
    yield "entrants"
    walk(table, "Back", "Seat round 1", "Play here: Table 1")
    yield "called"
    table.type("escape")
    table.advance(ms(300))
    yield "desk"
    walk(table, "Table 2", "Enter its result")
    for score in "12", "7", "30":
        type_in(table, score)
        table.advance(ms(300))
    yield "sheet"
    type_in(table, "7")
    table.advance(ms(300))
    yield "result"
    walk(table, "Save")
    for number in 1, 3:
        enter(home, number, {name: len(name) for name in tables(home)[number - 1]})
    play_by_the_alphabet(home)
    table.advance(ms(1100))
    walk(table, "Show the board")
    yield "board"
    finalists = run(home, "pair")["tables"][0]["players"]
    enter(home, 1, {name: place for place, name in enumerate(sorted(finalists))})
    table.advance(ms(2500))
    yield "podium"


SCRIPTS = [("tournament", of_eleven, {"names": None, "pads": ()})]
KEY_WORDS = {
    "tournament-terms": ["Rounds", "Top 4"],
    "tournament-entrants": ["Entrants | 11 entrants", "Sign up by phone"],
    "tournament-called": ["Table 1 · Flip Six"],
    "tournament-desk": ["Round 1", "Up next", "In about 30 min", "Play here: Table 1"],
    "tournament-sheet": ["Table 2", "12", "30"],
    "tournament-result": ["4 points", "1 point", "Save"],
    "tournament-board": ["Standings"],
    "tournament-podium": ["Flo wins the tournament!"],
}
