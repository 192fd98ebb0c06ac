"""Makes finished records from their results alone, and opens a quiz."""

import json
from datetime import datetime, timedelta
from functools import partial

from companion.games.judge.questions.question import Question
from companion.inputs.presses import Typed
from companion.match.catalogue import game_named
from companion.match.history import Archive
from companion.match.lobby import Entrants, open_game
from firmware_bridge.stamps import ms
from tests.rehearsal import GAMES, NAMES

LOWEST = "Points (the lowest wins)"
QUESTIONS = (
    Question("Who is agent 007?", "James Bond", round="Films"),
    Question("Eight times seven?", "56", 3),
    Question("Spare?", "Yes", round="Tie-break"),
    Question("Which planet is red?", "Mars"),
)


def add_game(home, scores, winners=None, *, hours_ago=0, seats=None, summary=None, **header):
    """`scores` are by name. Unless `winners` are named, the highest score wins."""
    folder = home / "records"
    folder.mkdir(exist_ok=True)
    names = list(scores)
    if winners is None:
        winners = [name for name in names if scores[name] == max(scores.values())]
    date = (datetime.now() - timedelta(hours=hours_ago)).astimezone().isoformat(timespec="seconds")
    last = {
        "do": "summary",
        "t": 60_000,
        "winners": [names.index(name) + 1 for name in winners],
        "counts": "Points",
        "seats": [
            {"seat": seat, "name": name, "chart": [0, scores[name]], **(seats or {}).get(name, {})}
            for seat, name in enumerate(names, start=1)
        ],
    }
    first = {"dibs": 1, "game": "flip-six", "players": names, "date": date}
    path = folder / f"{len([*folder.iterdir()]) + 1:06}.jsonl"
    path.write_text(f"{json.dumps(first | header)}\n{json.dumps(last | (summary or {}))}\n")
    return path


def add_nameless_game(home):
    """One that also replays, so that the menu finds no fault with the last record."""
    first = {"dibs": 1, "game": "judge", "players": []}
    lines = first, {"do": "finish", "t": 0}, {"do": "summary", "t": 0, "winners": []}
    (home / "records" / "000099.jsonl").write_text(
        "".join(f"{json.dumps(each)}\n" for each in lines)
    )


def choose(table, *titles):
    """Walks down the menus, by the arrow keys and Enter. What is not listed, it searches for."""
    for title in titles:
        table.advance(ms(30))
        if title not in table.titles and "Not now" in table.titles:
            table.type("escape")
        if title == "Resume" and title not in table.titles:
            table.type("left")
            continue
        if title not in table.titles:
            table.report(submitted=(Typed(title),))
        for _ in range(60):
            if table.titles[table.rows.cursor] == title:
                break
            table.type("down", hold=ms(10))
        else:
            raise AssertionError(f"The menu has no {title}")
        table.type("return")


def archive(home):
    return Archive(home / "records", GAMES)


def points(home):
    return {each.name: each.points for each in archive(home).tonight().standings}


def quiz(questions=QUESTIONS, names=NAMES[:3]):
    """The options for a `Rehearsal`."""
    options = {"questions": questions} if questions else {}
    entrants = Entrants(dict(enumerate(names, start=1)) or None, variant="quiz", options=options)
    return {"opening": partial(open_game, game_named("judge"), entrants)}


def from_the_host_menu(table, label):
    """By the host's two buttons alone."""
    table.hold(None, "a")
    listed = table.table.scene.command_list()
    labels = [str(each.label) for each in listed.commands]
    for _ in range((labels.index(label) - listed.cursor) % len(labels)):
        table.tap(None, "b")
    table.tap(None, "a")


def answer(table, seat):
    """The next question is asked, and this seat is right."""
    table.tap(None, "a")
    table.advance(ms(300))
    table.tap(seat)
    table.tap(None, "a")
    table.advance(ms(300))
