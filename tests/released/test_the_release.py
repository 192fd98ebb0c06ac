"""A table's folder and the tutorial's games, as the release 8852fe7 left them. Never edit those."""

import json
import shutil
import subprocess
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from typer.testing import CliRunner

from companion.booth.booth import Booth
from companion.cli.commands import app
from companion.match.starting import resume_match
from firmware_bridge.stamps import seconds
from tests.evening.records import archive
from tests.records.games import played
from tests.rehearsal import Rehearsal

RELEASE = Path(__file__).parent / "8852fe7"
REPLAYS = json.loads((RELEASE / "answers" / "replay.json").read_bytes())


@pytest.fixture(autouse=True)
def kept_table(home):
    shutil.copytree(RELEASE / "table", home, dirs_exist_ok=True)


def dibs(home, *arguments):
    done = CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False)
    assert (done.exit_code, done.stderr) == (0, "")
    return done.stdout.replace(str(home), "TABLE")


def answer(name):
    return (RELEASE / "answers" / name).read_text(encoding="utf-8")


def test_its_history_is_the_same(home):
    assert json.loads(dibs(home, "history", "--json")) == json.loads(answer("history.json"))


def test_only_the_places_from_a_wrongly_guessed_direction_change(home):
    """Cy won Blitz on time with 0, so the lowest was taken to win, and Ben's 1 beat Ana's 3."""
    corrected = answer("history.csv").replace("blitz,Ana,1,3,3,0", "blitz,Ana,1,2,3,0")
    corrected = corrected.replace("blitz,Ben,2,2,1,0", "blitz,Ben,2,3,1,0")
    rows = (line.rsplit(",", 3)[0] for line in dibs(home, "history", "--csv").splitlines())
    assert "".join(f"{row}\n" for row in rows) == corrected != answer("history.csv")


def test_its_evening_changes_by_that_one_point(home):
    tonight = json.loads(answer("tonight.json"))
    di, ana, cy, ben, bob = tonight["standings"]
    ana["points"], ben["points"], cy["place"] = ana["points"] + 1, ben["points"] - 1, 3
    assert json.loads(dibs(home, "tonight", "--json")) == {
        **tonight,
        "standings": [di, ana, cy, ben, bob],
    }


def test_its_players_keep_their_games_and_wins(home):
    def unrated(text):
        found = json.loads(text)
        return {each["name"]: each | {"rating": 0} for each in found["players"]}, found["hidden"]

    assert unrated(dibs(home, "players", "--json")) == unrated(answer("players.json"))


def test_with_the_wrong_guess_its_ratings_would_be_the_same(home):
    blitz = home / "records" / "000018.jsonl"
    blitz.write_bytes(blitz.read_bytes().replace(b'"Points"', b'"Points (the lowest wins)"'))
    assert json.loads(dibs(home, "players", "--json")) == json.loads(answer("players.json"))


@pytest.mark.parametrize("name", [name for name, each in REPLAYS.items() if each["over"]])
def test_a_replay_has_the_places_that_the_history_has(home, name):
    listed = next(each for each in archive(home).plays() if each.entry.path.endswith(name))
    replayed = played(home / "records" / name).progress.result
    assert {p.seat: p.place for p in replayed.places} == {f.seat: f.place for f in listed.finishes}


def test_each_record_replays_the_same(home):
    replayed = {
        name: json.loads(dibs(home, "replay", home / "records" / name, "--json"))
        for name in REPLAYS
    }
    assert replayed == REPLAYS


@pytest.mark.parametrize("name", [name for name, each in REPLAYS.items() if not each["over"]])
def test_an_unfinished_game_goes_on(home, name):
    path = home / "records" / name
    before, opening = path.read_bytes(), partial(resume_match, played(path))
    with closing(Rehearsal(home, toml=None, opening=opening)) as table:
        table.tap(None, "a")
        table.advance(seconds(4))
        assert table.match.phase == "running"
    assert (path.read_bytes().startswith(before), played(path).record.damage) == (True, None)


def test_its_own_files_open(home, lay_table):
    assert json.loads(dibs(home, "check", home / "table.toml", "--json"))["sound"]["volume"] == 4
    assert json.loads(dibs(home, "check", home / "shelf/blitz.toml", "--json"))["name"] == "Blitz"
    questions = json.loads(dibs(home, "check", home / "questions/club.csv", "--json"))["questions"]
    assert [each["answer"] for each in questions] == ["James Bond", "56", "Mars", "88"]
    assert lay_table(toml=None, opening=Booth).notices == ()
    assert not [path for path in home.iterdir() if path.name.startswith("booth.json.")]


@pytest.mark.parametrize("game", ["first_to_ten", "pig", "sevens"])
def test_a_game_from_its_tutorial_passes_its_own_tests(home, game):
    folder = shutil.copytree(RELEASE / "tutorial", home / "tutorial")
    command = sys.executable, "-m", "pytest", "-q", f"test_{game}.py"
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert "2 passed" in done.stdout, done.stdout
