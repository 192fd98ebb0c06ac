import json
import tempfile
from contextlib import closing
from pathlib import Path

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.errors import BadInput
from companion.match.events import Judged
from companion.menu.replaying import Replaying
from companion.records import reading
from firmware_bridge.stamps import ms, seconds
from firmware_bridge.virtual import Quirks
from tests.records.games import FIXTURES, QUICK, kept, mash, played
from tests.rehearsal import GAMES, Rehearsal, judge
from tests.whole.running import run

FIRST_FORMAT = {
    "house-flippers": ([2], [2, 3, 1]),
    "house-flippers-screen": ([2], [2, 2]),
    "flip-six": ([1], []),
    "flip-six-scores": ([2], []),
    "judge": ([1], [2]),
    "shelf": ([2], [2]),
}
"""Each fixture's winners, and those of its close calls. Neither they nor it may ever change."""


@pytest.mark.parametrize("game", [game.name for game in GAMES])
def test_a_record_of_format_1_opens_with_the_same_outcome(game):
    result = run("replay", FIXTURES / f"{game}.jsonl", "--json")
    outcome = json.loads(result.stdout)
    assert (result.returncode, result.stderr, outcome["game"], outcome["over"]) == (
        0,
        "",
        game,
        True,
    )
    firsts = [call["order"][0]["seat"] for call in outcome["close_calls"]]
    assert (outcome["winners"], firsts) == FIRST_FORMAT[game]


SEAT_PRESS = st.tuples(
    st.integers(1, 3), st.sampled_from(["claim", "claim", "gray", "brown", "red", "yellow"])
)
HOST_PRESS = st.tuples(st.none(), st.sampled_from("aab"))
PRESS = st.tuples(
    st.one_of(*[SEAT_PRESS] * 4, HOST_PRESS),
    st.sampled_from([30, 700, 1500]),
    st.sampled_from([0, 1, 100, 650]),
)
SHORT_DUEL = "[judge.presets.duel]\nleast_wait_seconds = 0.3\nmost_wait_seconds = 1\nbest_of = 3\n"


@pytest.mark.parametrize("preset", [None, "open", "quiz", "call", "duel"])
@settings(max_examples=8)
@given(st.lists(PRESS, min_size=15, max_size=45), st.sampled_from([0, 0.05]))
def test_replaying_any_played_game_gives_exactly_its_live_state(preset, presses, drop):
    how = {
        "toml": QUICK + SHORT_DUEL,
        "pads": [Quirks(bounce_ms=2, drop=drop)],
        **(judge(preset) if preset else {}),
    }
    with tempfile.TemporaryDirectory() as home, closing(Rehearsal(Path(home), **how)) as table:
        table.advance(seconds(1))
        table.start()
        scene = table.table.scene
        mash(table, [((1, "claim"), 30, 100), *presses])
        told_before = table.told(Judged)
        table.close()
        result = played(Path(home) / "records" / "000001.jsonl")
        assert (result.record.damage, result.progress.state) == (None, scene.match.state)
        if table.table.scene is scene:
            live = {
                each.contest: [place.seat for place in each.order] for each in table.told(Judged)
            }
            again = {
                n: [p.seat for p in result.progress.claim_log.ranking_of(n).order] for n in live
            }
            assert again == live
            assert len(result.progress.claim_log.rankings()) >= len(
                {each.contest for each in told_before}
            )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            '"t": 2420, "seat": 2, "colour": "gray"',
            '"t": 2420, "seat": 1, "colour": "brown"',
            "line 13: No brown timer has run out",
        ),
        (
            '"run_ms": 3047',
            '"run_ms": 300',
            "line 5: A brown timer of this game cannot run for 300 ms",
        ),
        ('"t": 1580, "seat": 2', '"t": 1580, "seat": "2"', "line 8: Expected `int`, got `str`"),
        ('"t": 1580', '"t": 80', "line 8: its time runs backwards"),
        ('"do": "decorate"', '"do": "cheat"', 'line 8: "do" is "cheat"'),
        ('{"do": "decorate"', '{"do" "decorate"', "line 8: it is not valid JSON"),
        (
            '"contest": 1, "winner": 2',
            '"contest": 1, "winner": 1',
            "line 16: this verdict does not follow",
        ),
        (
            "[536955954000, 536955955000]",
            "[536955904000, 536955905000]",
            "line 16: this verdict does not follow from the claims, "
            "which give seat 1 +0 µs, seat 2 +7 µs",
        ),
        (
            '"seat": 3, "contests": [2]',
            '"seat": 3, "contests": [1]',
            "line 20: by its stamp, this claim belongs to contest 2",
        ),
        ('"winners": [2]', '"winners": [1]', "line 45: the summary"),
        (
            '"do": "pause", "t": 6382}',
            '"do": "pause", "t": 6382, "x": ' + "[" * 17 + "]" * 17 + "}",
            "line 43: it is nested",
        ),
        (
            '"do": "undo"',
            '"pad": "' + "x" * 70_000 + '", "do": "undo"',
            "line 18: it is over 64 kB",
        ),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_action_is_named_by_its_line(home, old, new, message):
    path = kept(home)
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    assert message in played(path).record.damage


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"dibs": 1', '"dibs": 2', "from a newer Dibs"),
        ('"tie_ms"', '"luck"', "unknown field `luck`"),
        ('"house-flippers"', '"chess"', 'knows no game "chess"'),
        ('"seats": [1, 2, 3]', '"seats": [1, 2, 2]', "a seat of their own"),
    ],
)
def test_a_bad_header_is_refused(home, old, new, message):
    path = kept(home)
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    with pytest.raises(BadInput, match="line 1") as refusal:
        played(path)
    assert message in str(refusal.value)


def test_a_huge_file_is_refused_unread(home):
    with (path := kept(home)).open("r+b") as file:
        file.truncate(reading.MOST_BYTES + 1)
    with pytest.raises(BadInput, match="over 64 MB"):
        played(path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_crlf_a_mark_blank_lines_and_unknown_keys_read_the_same(home, encoding):
    path = kept(home)
    clean, text = played(path), path.read_text(encoding="utf-8")
    text = "\r\n" + text.replace('{"do"', '{"note": [1], "do"').replace("\n", "\r\n \r\n")
    path.write_bytes(text.encode(encoding))
    assert played(path).actions == clean.actions
    path.write_bytes(text.replace("decorate", "dance").encode(encoding))
    assert "line 16:" in played(path).record.damage


def test_the_command_exits_2_at_a_bad_line_and_warns_of_a_cut(home):
    path = kept(home, lines=12)
    path.write_bytes(path.read_bytes() + b'{"do": "col')
    cut = run("replay", path)
    assert (cut.returncode, "line 13" in cut.stderr, "Unfinished" in cut.stdout) == (0, True, True)
    path.write_bytes(path.read_bytes() + b'\n{"do": "clock", "t": 9000}\n')
    bad = run("replay", path, "--json")
    assert (bad.returncode, bad.stdout, "line 13" in bad.stderr) == (2, "", True)


def test_a_photo_finish_is_saved(home):
    pictures = []
    for number in 1, 2:
        assert run("replay", kept(home), "--photo", number, home / "photo.png").returncode == 0
        pictures.append(pygame.image.load(home / "photo.png"))
    assert pictures[0].width == 1920
    assert pygame.image.tobytes(pictures[0], "RGB") != pygame.image.tobytes(pictures[1], "RGB")
    assert (
        "close calls 1 to 3" in run("replay", kept(home), "--photo", 4, home / "photo.png").stderr
    )


def test_on_screen_it_pauses_speeds_up_and_jumps_to_each_close_call(lay_table, home):
    game = played(kept(home))
    table = lay_table(opening=lambda stage: Replaying(stage, game))
    table.tap(1, "yellow")
    table.advance(ms(500))
    table.tap(None, "a")
    paused_ms = table.game_ms
    table.advance(seconds(1))
    assert table.game_ms == paused_ms == pytest.approx(1600, abs=20)
    assert len(table.match.board.state.timers) == 4
    firsts = []
    for button in "brown", "brown", "brown", "gray":
        table.tap(1, button)
        firsts.append(table.match.photo.call.winner)
    assert firsts == [2, 3, 1, 3]
    table.tap(None, "a")
    assert table.match.photo is None
    table.advance(seconds(3))
    assert table.match.board.state == game.progress.state
    assert [event["event"] for event in table.json_events()] == ["ready"]
