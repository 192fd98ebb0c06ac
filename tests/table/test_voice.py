"""What the voice says, and how it reaches the system's program."""

import sys
import threading
import wave

import pytest

from companion.table.clients import Clients
from companion.table.narrator import Narrator
from companion.voice import voice
from companion.voice.programs import write_speech
from companion.voice.voice import Speech, Voice
from firmware_bridge.stamps import ms, seconds
from tests.evening.records import quiz
from tests.rehearsal import EXACT, game
from tests.shelf.sitting import lobby_of, written
from tests.waiting import PATIENCE_SECONDS, program, until
from tests.whole.running import run

ON = f'{EXACT}\n[sound]\nvoice = "on"'


def listening(table):
    """The list of what it says. It is told after every step, as by the table's loop."""
    said, step = [], table.table.step
    clients = Clients(table.table, [Narrator(lambda speech: said.append(speech.text))])

    def step_and_tell():
        clients.tell(events := step())
        clients.update()
        return events

    table.table.step = step_and_tell
    return said


def test_it_speaks_a_disputed_race_and_the_winner_but_no_rent_and_no_lone_claim(lay_table):
    table = lay_table(toml=ON).start()
    said = listening(table)
    table.tap(1)
    table.advance_to(10_100)
    table.tap(1, "gray")
    table.press(2, at=ms(10))
    table.press(1, at=ms(53))
    table.advance(seconds(3))
    table.hold(1, "gray", "brown", "red")
    table.hold(None, "a")
    assert said == ["Ben was first, by 43 ms", "Ana calls victory!", "Ana wins!"]


def test_it_names_nobody_before_a_slow_phone_has_been_heard(lay_table):
    table = lay_table(toml=ON, pads=(), **quiz())
    slow, said = table.phone(2), listening(table)
    table.touch("arm")
    slow.link.delay_ns = lambda: ms(400)
    slow.link.touch(at=ms(300))
    table.advance(ms(600))
    table.tap(1)
    table.advance(seconds(3))
    assert [each.split()[0] for each in said] == ["Ben"]


def test_whose_turn_it_is_and_a_warning_of_time_in_the_tables_language(lay_table, home):
    file = written(home, "players = [2, 2]\n[turns]\nseconds = 30")
    table = lay_table(pads=(), toml=f'{ON}\n[screen]\nlanguage = "de"', **lobby_of(file))
    said = listening(table)
    table.start().tap(1)
    table.advance(seconds(28))
    assert said[-2:] == ["Ben ist dran", "Ben, noch 3 Sekunden"]


def test_it_is_off_unless_asked_for(lay_table):
    table = lay_table(pads=(), **game("flip-six", ("Ana", "Ben")))
    said = listening(table)
    table.start()
    assert said == []


def test_it_never_falls_behind(monkeypatch):
    is_busy, may_end, played = threading.Event(), threading.Event(), []

    def slowly(text, language, path):
        is_busy.set()
        return may_end.wait(PATIENCE_SECONDS) and path.write_text(text)

    monkeypatch.setattr(voice, "write_speech", slowly)
    speaker = Voice(lambda path: played.append(path.read_text()))
    for text in "one", "two", "three":
        speaker.say(Speech(text, "en", 0))
        assert is_busy.wait(PATIENCE_SECONDS)
    may_end.set()
    assert until(lambda: played) == ["three"]
    speaker.close()


def test_the_file_that_is_playing_is_never_written_over(monkeypatch):
    played = []

    def write(text, language, path):
        if text == "overtaken":
            speaker.say(Speech("latest", "en", 0))
        return path.write_text(text)

    monkeypatch.setattr(voice, "write_speech", write)
    speaker = Voice(played.append)
    speaker.say(Speech("first", "en", 0))
    until(lambda: played)
    speaker.say(Speech("overtaken", "en", 0))
    until(lambda: len(played) == 2)
    assert [path.read_text() for path in played] == ["first", "latest"]
    speaker.close()


@pytest.mark.parametrize("name", ["Ana", "--help", "$(touch x); [[h@loU]] <b>"])
def test_the_real_program_speaks_any_name_as_text(tmp_path, monkeypatch, name):
    program("espeak-ng")
    monkeypatch.chdir(tmp_path)
    assert write_speech(f"{name} gewinnt!", "de", tmp_path / "said.wav")
    with wave.open("said.wav") as said:
        assert said.getnframes() > said.getframerate() / 2
    assert [each.name for each in tmp_path.glob("[xs]*")] == ["said.wav"]


def test_with_no_program_the_settings_and_the_doctor_say_how_to_get_one(lay_table, monkeypatch):
    monkeypatch.setenv("PATH", "")
    table = lay_table(None, pads=(), toml=ON)
    table.choose("Settings")
    remedy = "apt install espeak-ng" if sys.platform == "linux" else "Install eSpeak NG"
    assert remedy in table.screen_text()
    doctor = run("doctor", "--headless")
    assert (doctor.returncode, remedy in doctor.stdout) == (1, True)
