import json
import os
from pathlib import Path

import pytest

from companion.menu.views import ReplayView
from companion.panels.players import ChartPanel
from companion.records import history
from companion.records.history import read_history
from companion.records.index import read_index
from firmware_bridge.stamps import seconds
from tests.records.games import kept
from tests.whole.running import run


def three_games(home):
    return [kept(home), kept(home, "judge", number=2), kept(home, lines=9, number=3)]


def test_the_command_lists_games_with_their_paths_and_each_players_figures(home):
    paths = three_games(home)
    found = json.loads(run("history", "--json").stdout)
    games = [
        (g["record"], g["over"], g["winners"], g["length_ms"], g["closest_us"])
        for g in found["games"]
    ]
    assert games == [
        (str(paths[0]), True, [2], 6382, 43),
        (str(paths[1]), True, [1], 3158, 100_000),
        (str(paths[2]), False, [], None, None),
    ]
    assert found["players"][:2] == [
        {"name": "A", "games": 1, "wins": 1, "best_reaction_us": 100_000},
        {"name": "Ben", "games": 1, "wins": 1, "best_reaction_us": None},
    ]
    assert all(
        word in run("history").stdout for word in ("Ben won", "43 µs", "unfinished", str(paths[2]))
    )


def test_it_reads_the_summary_and_not_the_actions(home):
    path = kept(home)
    first, *_, last = path.read_bytes().splitlines()
    path.write_bytes(b"\xef\xbb\xbf" + b"\r\n".join([first, b"?" * 99_999, last, b""]))
    assert "Ben won" in run("history").stdout


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
def test_a_record_in_utf_16_is_listed_as_it_replays(home, encoding):
    path = kept(home)
    clean = read_history(home / "records")
    path.write_bytes(path.read_text(encoding="utf-8").encode(encoding))
    assert (read_history(home / "records"), clean[0].players[3]) == (clean, "Zoë")


def test_the_screen_shows_each_games_chart_and_replays_it(lay_table, home):
    three_games(home)
    table = lay_table(None)
    table.choose("History")
    assert [str(row.about) for row in table.rows.rows[2:]] == ["unfinished", "A won", "Ben won"]
    for _ in range(3):
        table.tap(1, "brown")
    charts = {each.name: each.scores for each in table.panel(ChartPanel).curves}
    assert (charts["Ben"][0], charts["Ben"][20], charts["Ben"][-1]) == (0, 2, 4)
    table.tap(None, "a")
    assert table.titles == ["Replay", "Reopen", "Back"]
    table.choose("Replay")
    assert isinstance(table.view, ReplayView)


def test_timed_sand_timers_are_saved_and_used(lay_table, home):
    table = lay_table(
        None, toml="[house_flippers]\ntimer_variation = 0  # exact\ntimer_seconds = { red = 7 }\n"
    )
    table.choose("Settings", "Time my sand timers")
    for button, at_s in (
        ("gray", 0),
        ("brown", 1),
        ("gray", 2.5),
        ("yellow", 3),
        ("yellow", 3.2),
        ("brown", 5.2),
    ):
        table.press(1, button, at=seconds(at_s))
    table.advance(seconds(6))
    shown = "2.5 s | Measured | 4.2 s | Measured | 7.0 s | Now in use | 20.0 s | Now in use"
    assert shown in table.screen_text()
    table.tap(None, "a")
    table.close()
    durations = lay_table(toml=None).start().state.durations.timer_seconds
    assert (durations.gray, durations.brown, durations.red, durations.yellow) == (2.5, 4.2, 7, 20)
    assert "# exact" in (home / "table.toml").read_text()


@pytest.fixture
def indexed(home, monkeypatch):
    """Every sample record, and 120 copies of one, with an index. Gives a reader with no memory."""
    folder = home / "records"
    folder.mkdir(exist_ok=True)
    samples = sorted(Path(__file__).parents[1].glob("**/[0-9]*.jsonl"))
    samples += sorted(Path(__file__).with_name("format-1").glob("*.jsonl"))
    contents = [each.read_bytes() for each in samples]
    contents += [
        b'{"dibs":1,"id":"%d","game":"x","players":["A","B"]}\n{"do":"summary","t":1,"winners":[1]}\n'
        % number
        for number in range(120)
    ]
    for number, content in enumerate(contents, start=1):
        (folder / f"{number:06}.jsonl").write_bytes(content)
    monkeypatch.setattr(history, "_SETTLED_NS", -(10**10))

    def read_afresh():
        history._entries.clear()
        history._indexed.clear()
        return history.read_history(folder)

    return read_afresh


def test_the_index_gives_what_the_records_do_without_opening_them(indexed, monkeypatch):
    from_the_records = indexed()
    assert len(from_the_records) > 130
    monkeypatch.setattr(history, "_first_line", None)
    assert indexed()[-120:] == from_the_records[-120:]
    assert indexed() == from_the_records


def test_the_index_yields_to_a_record_that_is_changed_or_deleted(indexed, home):
    *_, before, last = (Path(each.path) for each in indexed())
    status = last.stat()
    last.with_suffix(".new").write_bytes(last.read_bytes().replace(b"[1]", b"[2]"))
    last.with_suffix(".new").replace(last)
    os.utime(last, ns=(status.st_atime_ns, status.st_mtime_ns))
    before.unlink()
    assert [(e.header.id, e.summary.winners) for e in indexed()[-2:]] == [
        ("117", (1,)),
        ("119", (2,)),
    ]
    ids = [each.header.id for each in read_index(home / "records")]
    assert ids[-2:] == ["117", "119"]


def test_a_damaged_index_is_not_believed(indexed, home):
    right, index = indexed(), home / "records/.index"
    sound = index.read_bytes()
    index.write_bytes(sound.replace(b"winners\x91\x01", b"winners\x91\x02"))
    assert index.read_bytes() != sound
    assert indexed() == right
