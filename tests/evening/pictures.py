"""The screens of an evening and of a quiz, for `tests.screenshots`."""

from functools import partial

from companion.games.judge.questions.folder import SAMPLE
from firmware_bridge.stamps import ms, seconds
from tests.evening.records import add_game, add_nameless_game, answer, choose, quiz
from tests.people.table import SHEET, end_the_sheet, open_game, play_a_sheet, to_the_menu, type_in
from tests.quiz.sheets import read_questions
from tests.rehearsal import NAMES
from tests.shelf.sitting import lobby_of, skip, start

TEAMS = "Quizzly Bears", "Les Quizerables", "Ana", "Tequila Mockingbird", "The Know-It-Owls", "Ben"
QUESTIONS = read_questions(SAMPLE)[2::12]
OWN_WORDS = *TEAMS, *(text for q in QUESTIONS for text in (q.question, q.answer, q.round))


def an_evening(table):
    add = partial(add_game, table.home)
    closest = [{"seat": 2, "behind_us": 0}, {"seat": 1, "behind_us": 340}]
    add({"Ana": 1, "Ben": 3, "Cy": 0}, game="house-flippers", summary={"closest": closest})
    add({"Ana": 9, "Ben": 3, "Cy": 5, "Di": 4}, seats={"Cy": {"longest_turn_us": 134_000_000}})
    add(
        {"Ana": 2, "Ben": 2, "Cy": 0, "Di": 3, "Eve": 1},
        game="judge",
        seats={"Di": {"best_reaction_us": 187_000}},
    )
    add_nameless_game(table.home)
    table.table.recall_players()
    table.table.leave()
    table.advance(ms(50))
    yield "menu"
    choose(table, "House Flippers")
    yield "lobby"
    table.type("escape")
    choose(table, "Tonight")
    yield "games"
    choose(table, "Flip Six")
    choose(table, "Send to BG Stats")
    yield "code"
    table.type("space")
    table.type("escape")
    choose(table, "Players")
    table.type("down")
    yield "players"
    table.type("escape")
    choose(table, "Tonight")
    choose(table, "End the evening")
    skip(table, 2)
    yield "podium"


def people(table):
    add_game(table.home, {"Ana": 1, "Ben": 3, "Cy": 0, "Di": 2}, hours_ago=170)
    add_game(table.home, {"Eve": 1, "Flo": 3, "Gus": 0, "Ana": 2}, hours_ago=169)
    add_nameless_game(table.home)
    table.table.recall_players()
    table.table.room.is_in_doubt = True
    choose(table, "Who’s here")
    yield "doubt"
    choose(table, "A new evening", "Ana", "Ben", "Cy", "Di", "Eve", "Flo")
    yield "here"
    choose(table, "Someone new")
    type_in(table, "Ana")
    yield "namesakes"
    choose(table, "The same Ana", "Teams", "Teams", "Draw them by lot")
    yield "teams"
    choose(table, "Done", "Done", "House Flippers")
    table.tap(2)
    yield "picking"
    table.type("escape")
    play_a_sheet(table, {"Ana": 3, "Ben": 5})
    open_game(table, lobby_of(SHEET, NAMES))
    table.touch("tool", argument=1)
    table.touch("change", argument=1)
    table.tap(None, "a")
    skip(table, 3)
    table.tap(None, "b")
    start(table)
    for score in "9", "4", "2", "6":
        type_in(table, score)
    yield "team-sheet"
    end_the_sheet(table)
    skip(table, 2)
    yield "team-result"
    to_the_menu(table)
    choose(table, "Tonight", "Ana: 4")
    yield "points"
    choose(table, "Players", "Ana")
    yield "record"


def a_quiz(table):
    yield "ready"
    table.tap(None, "a")
    table.advance(seconds(3))
    yield "asked"
    for seat in 4, 1, 2:
        table.tap(seat)
    yield "buzzed"
    table.tap(None, "a")
    table.tap(None, "b")
    yield "revealed"
    table.hold(None, "a")
    yield "host"
    table.type("escape")
    answer(table, 1)
    table.touch("give_point", argument=4)
    table.tap(None, "a")
    table.advance(seconds(1))
    yield "tie"


SCRIPTS = [
    ("evening", an_evening, {"names": None, "pads": ()}),
    ("people", people, {"names": None, "pads": ()}),
    ("questions", a_quiz, {"pads": (), **quiz(QUESTIONS, TEAMS)}),
]

KEY_WORDS = {
    # Ana has 2 + 5 + 3.5 points, Ben 4 + 1 + 3.5, Di 2 + 6, Cy 1 + 3 + 1, and Eve 2.
    "evening-menu": [
        "Tonight | Points after 3 games | 1 | Ana | 1 win | 10.5 | 2 | Ben | 1 win | 8.5"
    ],
    "evening-lobby": ["Ana? | Q to join", "Di? | M to join"],
    "evening-games": [
        "End the evening",
        "Judge | Di won",
        "3 | Di | 1 win | 8 | 4 | Cy | 5 | 5 | Eve | 2",
    ],
    "evening-code": ["Send to BG Stats | Scan it on a phone that has the app"],
    "evening-players": ["Wins | Best reaction | Rating", "1 of 2 | 187 ms"],
    "evening-podium": [
        "Ana wins the night! | 1 | Ana | 10.5 points | 2 | Ben | 8.5 points | 3 | Di | 8 points",
        "4. Cy (5) · 5. Eve (2)",
        "Closest call | Ben | by 340 µs, in House Flippers",
        "Quickest hand | Di | 187 ms, in Judge",
        "Slowest thinker | Cy | 2 min 14 s, in Flip Six",
    ],
    "people-doubt": ["Is this a new evening?", "The same evening"],
    "people-here": ["Who’s here tonight?", "6 are here", "Flo | Here | Gus"],
    "people-namesakes": ["Which Ana?", "The same Ana", "Another Ana"],
    "people-teams": ["Teams | 2", "Ana | Team 1"],
    "people-picking": ["Not Ben? Then who is at seat 2?", "Eve", "Flo"],
    "people-team-sheet": ["Team 1 leads", "Team 1 · 13", "Team 2 · 8"],
    "people-team-result": ["Team 1 wins!", "Ana | Team 1 | 13"],
    "people-points": ["2 for playing, 1 for rivals beaten, 1 for wins"],
    "people-record": ["Plays | Wins | Best", "Score sheet"],
    "questions-ready": ["Question 1 of 2 | Games · 1 point | Get ready"],
    "questions-asked": ["How many tiles are in a double-six set of dominoes? | Buzz in!"],
    "questions-buzzed": ["Tequila Mockingbird | first"],
    "questions-revealed": [
        "28 | Tequila Mockingbird | takes the round: +1",
        "1 | Tequila Mockingbird | 1",
    ],
    "questions-host": ["Skip this question", "+1 for Quizzly Bears", "−1 for Ben"],
    "questions-tie": ["Final standings | Quizzly Bears and Tequila Mockingbird share the win!"],
}
