"""Each screen to time: how it is reached at some size, and one thing to do on it."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from companion.games.judge.questions.question import Question
from companion.match.catalogue import catalogue, game_named, playable
from companion.match.game import Game
from companion.match.heats import new_tournament
from companion.match.lobby import Entrants, open_game
from companion.match.match_scene import MatchScene
from companion.people.tournament import changes
from companion.people.tournament.keeping import Keeper
from companion.people.tournament.lines import Outcome, Terms
from companion.records.lines import EveningId, Header, SeatSummary, SummaryLine
from companion.records.result import Result, ranked
from companion.records.writer import encode
from companion.scenes.list_scene import ListScene
from companion.settings.reading import default_settings
from companion.testing import FakeTable
from firmware_bridge.stamps import ms

_NAMES = "Ana", "Ben", "Cy", "Di"
_SHELF = "chess-clock", "kites", "boggle", "halli-galli"
_NO_PLAY = "leave", "ask_to_leave", "pause", "photo", "show_code", "ask_name", "log_play", "list_"
_MENUS = {
    "The first menu": (),
    "More games": ("More games",),
    "Settings": ("Settings",),
    "Who's here": ("Who’s here",),
    "Tonight": ("Tonight",),
    "Players": ("Tonight", "Players"),
    "History": ("History",),
    "Files": ("Files",),
}
_TOURNAMENT = {"desk": (), "entrants": ("Entrants",), "results": ("Correct a result",)}


class Case(NamedTuple):
    """`lay` takes a folder, a size of 1 or 10, and chance."""

    name: str
    lay: Callable[[Path, int, Random], FakeTable]
    act: Callable[[FakeTable, Random], None]


def cases() -> Iterator[Case]:
    games, _ = playable(catalogue().games, Path("no such folder"))
    for game in (each for each in games if each.alias in (None, *_SHELF)):
        yield Case(str(game.title), partial(_played_at_random, game), _any_command)
    sheet = next(each for each in games if each.called == "score-sheet")
    yield Case("Score sheet, 20 rounds", partial(_sheet, sheet), _type_a_score)
    yield Case("Quiz, 50 questions", _quiz, _any_command)
    for name, rows in _MENUS.items():
        yield Case(f"{name}, 200 games", partial(_menu, rows), _move)
    for name, rows in _TOURNAMENT.items():
        yield Case(f"Tournament's {name}, 12 entrants", partial(_tournament, rows), _move)


def fill(home: Path, games: int, chance: Random) -> None:
    """Finished games, ten an evening, among a tenth as many people."""
    (home / "records").mkdir(parents=True)
    for number in range(games):
        people = [f"Player {n}" for n in chance.sample(range(max(4, games // 10)), 4)]
        scores = dict(enumerate(chance.sample(range(90), 4), start=1))
        winners = (min(scores, key=scores.__getitem__),)
        evening, date = EveningId(f"e{number // 10}", number // 10 + 1), "2026-01-01T20:00:00+00:00"
        header = Header(
            id=f"g{number}",
            game="flip-six",
            players=(*people,),
            people=(*people,),
            evening=evening,
            date=date,
        )
        seats = (replace(SeatSummary(n, name), person=name) for n, name in header.seating.items())
        places = ranked(scores, scores, lowest_wins=True, winners=winners)
        result = Result(winners=winners, places=places, lowest_wins=True)
        summary = SummaryLine(
            60_000, winners=winners, seats=(*seats,), result=result, evening=evening, date=date
        )
        (home / "records" / f"{number + 1:06}.jsonl").write_bytes(encode(header) + encode(summary))


def add_tournament(home: Path, size: int, chance: Random) -> None:
    """Of 12 entrants or 120, after three rounds and with the fourth seated."""
    settings = default_settings(catalogue().sections)
    now = new_tournament(game_named("flip-six"), None, settings, Terms(4, 4), chance.randrange(99))
    now = now.with_lines(changes.add(now, (f"Entrant {n}" for n in range(12 * size))))
    for number in range(1, 5):
        now = now.with_lines(changes.seat_the_next(now))
        for table, seated in now.rounds[-1].tables.items() if number < 4 else ():
            scores = {each: chance.randrange(90) for each in seated}
            now = now.with_lines(
                [Outcome(number, table, changes.finishes_of(now, seated, scores, None))]
            )
    Keeper(home / "records").make_current(now)


def _played_at_random(game: Game, home: Path, size: int, chance: Random) -> FakeTable:
    table = FakeTable(game, home, _NAMES[: game.players[1]], pads=(), seed=chance.randrange(999))
    table.start()
    for _ in range(60 * size):
        _any_command(table, chance)
    return table


def _any_command(table: FakeTable, chance: Random) -> None:
    scene = table.table.scene
    offers = [
        (seat, each)
        for seat in (*scene.players, 0)
        for each in scene.commands_of(seat)
        if not (each.id.startswith(_NO_PLAY) or each.numbers or each.takes_text)
    ]
    if isinstance(scene, MatchScene) and not scene.phase.is_live:
        offers = [each for each in offers if each[1].id in ("resume", "rematch")] or offers
    seat, command = chance.choice(offers)
    table.touch(command.id, seat, chance.choice(command.choices or (command.argument,)))
    table.clock.now_ns += ms(300)


def _sheet(game: Game, home: Path, size: int, chance: Random) -> FakeTable:
    table = FakeTable(game, home, _NAMES, pads=()).start()
    while table.state.now.round < 20 * size:
        _type_a_score(table, chance)
    return table


def _type_a_score(table: FakeTable, chance: Random) -> None:
    now = table.state.now
    seat = next((each for each in range(1, 5) if now.score(now.round, each) is None), None)
    if seat:
        table.phone("host").link.touch("type_score", (now.round, seat), number=chance.randrange(30))
        table.advance(ms(40))
    else:
        table.touch("proceed")
    table.clock.now_ns += ms(300)


def _quiz(home: Path, size: int, chance: Random) -> FakeTable:
    questions = [Question(f"What is {n} and {chance.random()}?", str(n)) for n in range(50 * size)]
    entrants = Entrants(
        dict(enumerate(_NAMES, 1)), variant="quiz", options={"questions": questions}
    )
    table = FakeTable(
        None, home, pads=(), opening=partial(open_game, game_named("judge"), entrants)
    )
    for _ in range(60 * size):
        _any_command(table, chance)
    return table


def _menu(rows: tuple[str, ...], home: Path, size: int, chance: Random) -> FakeTable:
    fill(home, 200 * size, chance)
    return _walked(FakeTable(None, home, pads=()), rows)


def _tournament(rows: tuple[str, ...], home: Path, size: int, chance: Random) -> FakeTable:
    add_tournament(home, size, chance)
    return _walked(FakeTable(None, home, pads=()), ("Tournament", *rows))


def _walked(table: FakeTable, titles: tuple[str, ...]) -> FakeTable:
    if "Not now" in table.screen_text():  # These records have a result, but no moves.
        table.type("escape")
    for title in titles:
        scene = table.table.scene
        assert isinstance(scene, ListScene)
        scene.list.look_for(title)
        table.type("return")
        table.advance(ms(300))
        assert table.table.scene is not scene, f"{title} did not open"
    return table


def _move(table: FakeTable, chance: Random) -> None:
    table.type("down", hold=ms(10))
