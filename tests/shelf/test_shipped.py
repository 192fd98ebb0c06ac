"""Each game that comes with Dibs is played to its end, and random play breaks none."""

import pytest

from companion.games.shelf.file import First, Rounds, Scores, ShelfFile, TimerKind, Turns
from companion.games.shelf.game import game_for
from companion.games.shelf.library import shipped_files
from companion.games.shelf.timer_controls import button_of
from companion.match.replay import load_game
from companion.testing import check_game
from tests.rehearsal import GAMES, NAMES
from tests.shelf.sitting import lobby_of, pick, skip, start, told

ALL_LOSE = {"magic-maze": 1, "kites": 30, "escape": 600, "fuse": 600, "5-minute-dungeon": 300}
"""The seconds after which a table that only presses each button once has lost."""


@pytest.mark.parametrize("name", shipped_files())
def test_it_is_played_to_its_end_and_replays(lay_table, home, name):
    file = shipped_files()[name]
    table = lay_table(pads=(), **lobby_of(name, NAMES[:2]))
    assert ("Dibs’s duration" in table.screen_text()) == any(timer.ours for timer in file.timers)
    start(table)
    flipped = [timer for timer in file.timers if button_of(timer)]
    for timer in flipped:
        table.tap(timer.seat or 1, button_of(timer).value)
    assert [event["timer"] for event in told(table, "flipped")] == [t.name for t in flipped]
    if file.turns or file.first is not None:
        table.tap(1)
    if file.scores:
        table.type("4")  # Seat 1's yellow, or on the sheet a digit.
    if name in ALL_LOSE:
        skip(table, ALL_LOSE[name])
        winners = []
    else:
        skip(table, max((timer.seconds * 1.05 for timer in file.timers), default=2))
        assert len(told(table, "emptied")) == (len(flipped) or len(file.timers))
        winners = [1, 2] if file.together else [1]
        table.type("tab" if table.page == "sheet" else "f2")
        table.tap(None, "a" if table.page == "play" else "b")
        pick(table, "End the game")
        if table.page == "winners":
            table.tap(1)
        if table.page not in ("over", "empty"):
            table.tap(None, "a")
        if table.page == "empty":  # Ben has no score.
            table.tap(None, "a")
    assert told(table, "over") == [{"event": "over", "winners": winners}]
    table.close()
    loaded = load_game(home / "records" / "000001.jsonl", GAMES)
    assert (loaded.record.damage, str(loaded.game.title)) == (None, file.name)
    assert loaded.progress.state == table.state


EVERYTHING = ShelfFile(
    "Everything",
    players=(2, 8),
    timers=(
        TimerKind("a", 2, owner="seat", button="red", flip="turn_over", variation=0.2, cues=(1,)),
        TimerKind("b", 9, starts="on_claim", when_empty="end_round"),
    ),
    rounds=Rounds(count=5, seconds=20, break_seconds=6),
    turns=Turns(seconds=6, increment=1, delay=0.5, next_round="passing_order"),
    scores=Scores(target=150),
    first=First(),
)
SUDDEN_DEATH = ShelfFile("Sudden death", players=(1, 4), turns=Turns(seconds=4, when_out="lose"))


@pytest.mark.parametrize(
    ("file", "seed"),
    [(EVERYTHING, 1), (SUDDEN_DEATH, 1), (shipped_files()["score-sheet"], 0)],
    ids=["everything", "sudden death", "scores"],
)
def test_random_play_is_drawn_and_its_record_replays_and_resumes(file, seed):
    check_game(game_for(file), seeds=[seed])
