"""Games from other packages: found by entry point, and never the end of the table."""

import json
import subprocess
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from companion import api
from companion.cli.options import with_options
from companion.games.shelf.library import shipped_files
from companion.match.lobby import Entrants, open_game
from companion.match.replay import load_game
from companion.match.wire import decode_snapshot, encode_snapshot
from companion.panels.things import TextPanel
from companion.panels.views import Panels
from companion.table.clients import Clients
from companion.testing import ms, seconds
from companion.testing.pictures import words_on
from firmware_bridge.clock import host_clock
from firmware_bridge.virtual import VirtualPad
from first_to_ten import GAME, FirstToTen
from tests.whole.running import Running, run

EXAMPLE = Path(__file__).parents[2] / "examples" / "first-to-ten"
OURS = ["house-flippers", "house-flippers-screen", "flip-six", "flip-six-scores", "judge"]


def test_installed_by_pip_the_example_is_listed_played_and_replayed(home, closed_after):
    site = str(home / "site")
    pip = sys.executable, "-m", "uv", "pip", "install", "--no-build-isolation", "--no-deps"
    pip += "--python", sys.executable
    subprocess.run([*pip, "--target", site, EXAMPLE], check=True, capture_output=True)
    games = json.loads(run("games", "--json", PYTHONPATH=site).stdout)["games"]
    assert [g["name"] for g in games if g["name"] not in shipped_files()] == [*OURS, "first-to-ten"]
    assert games[len(OURS)] == {"name": "first-to-ten", "title": "First to ten", "players": [2, 8]}
    (home / "table.toml").write_text("[judging]\nwindow_ms = 50\n")
    with VirtualPad() as pad:
        words = "play", "first-to-ten", "--players", "Ana,Ben", "--headless", "--port", pad.port
        dibs = closed_after(Running(*words, PYTHONPATH=site))
        dibs.expect("ready")
        pad.press(None, "a")
        dibs.expect("started")
        for _ in range(10):
            pad.press(2, "claim", at_ns=host_clock() + ms(60), hold_ms=20)
            dibs.expect("verdict", winner=2)
        assert (dibs.expect("over")["winners"], dibs.exit_status()) == ([2], 0)
    record = home / "records" / "000001.jsonl"
    assert "Ben won" in run("replay", record, PYTHONPATH=site).stdout
    assert "Install that game" in run("replay", record).stderr


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("mine", "import no_such_module", "No module named 'no_such_module'"),
        ("mine", "raise SystemExit(3)", "SystemExit"),
        ("mine", "GAME = 3", "is not a Game"),
        ("mine", "from companion.games.judge.game import GAME", 'its Game is "judge"'),
        ("judge", "from companion.games.judge.game import GAME", "another game has that name"),
    ],
)
def test_a_game_that_fails_to_load_is_named_and_the_others_work(home, name, source, cause):
    (home / "mine.py").write_text(source)
    (about := home / "mine-1.dist-info").mkdir()
    (about / "METADATA").write_text("Metadata-Version: 2.1\nName: mine\nVersion: 1\n")
    (about / "entry_points.txt").write_text(f"[dibs.games]\n{name} = mine:GAME\n")
    result = run("games", "--json", PYTHONPATH=str(home))
    listed = [game["name"] for game in json.loads(result.stdout)["games"]]
    assert [name for name in listed if name not in shipped_files()] == OURS
    assert f"The game {name} is left out" in result.stderr
    assert (result.returncode, cause in result.stderr) == (0, True)


class Brittle(FirstToTen):
    def judged(self, state, verdict):
        return super().judged(state, verdict) if verdict.contest < 3 else 1 / 0


def brittle_view(state, viewer):
    return GAME.view(state, viewer) if state[1] < 2 else 1 / 0


@pytest.mark.parametrize(
    "fault", [{"rules": Brittle()}, {"view": brittle_view}], ids=["rules", "view"]
)
def test_a_game_that_raises_ends_with_its_record_whole_and_the_menu_comes(sit, home, fault):
    table = sit(replace(GAME, **fault)).start()
    table.table._survives_failures = True
    for _ in range(3):
        table.tap(1)
        table.advance(seconds(1))
    text = table.screen_text()
    assert "Who grabbed first?" in text
    assert "The game has failed, and its record is kept: ZeroDivisionError" in text
    loaded = load_game(home / "records" / "000001.jsonl", [GAME])
    assert (loaded.record.damage, loaded.progress.state[1] >= 2) == (None, True)


def test_what_is_no_view_is_named(sit):
    with pytest.raises(TypeError, match="must be `Panels` or a `GameView`, and is 'Hello'"):
        sit(replace(GAME, view=lambda *_: "Hello")).start().screen_text()


def test_a_view_that_cannot_be_sent_becomes_a_page_that_says_so(sit):
    def unsendable(*_):
        return Panels((TextPanel("Hello", object()),))

    snapshot = sit(replace(GAME, view=unsendable)).start().table.snapshot()
    assert "This screen has failed" in words_on(decode_snapshot(encode_snapshot(snapshot)), 0)


def test_a_client_that_fails_is_reported_and_the_others_go_on(sit):
    class Watching:
        def __init__(self, seat):
            self.seat, self.seen = seat, []

        def update(self, table):
            self.seen.append(table.scene.phone_commands(self.seat)[0].id)

    table, failing, working = sit(GAME).start().table, Watching(5), Watching(1)
    clients = Clients(table, [failing, working])
    for _ in range(2):
        clients.update()
    assert working.seen == ["claim", "claim"]
    assert [str(notice)[:21] for notice in table.notices()] == ["An output has failed,"]


def test_a_games_flag_can_be_given_as_zero():
    app, given = typer.Typer(), []
    offered = api.Flag("lives", int, "Spare lives."), api.Flag("quick", bool, "A short game.")

    @app.command()
    @with_options(offered, runs_a_table=False)
    def play(flags):
        given.append(flags)

    for words in ["--lives", "0"], ["--quick"], []:
        CliRunner().invoke(app, words)
    assert given == [{"lives": 0}, {"quick": True}, {}]


def test_a_lobby_still_has_its_bots_after_one_of_its_tools(lay_table):
    tool = api.LobbyTool("Look", api.pressing(api.Button.GRAY), lambda table, _, back: back(None))
    game = replace(GAME, bots=("easy",), lobby=lambda *_: api.LobbyPlan(tools=(tool,)))
    table = lay_table(opening=partial(open_game, game, Entrants({1: "Ana", 2: "Ben"})))
    table.touch("add_bot")
    table.touch("tool", argument=0)
    table.start()
    assert table.match.roster.bots == {3: "easy"}
