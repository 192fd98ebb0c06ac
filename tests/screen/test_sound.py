import os

import numpy as np
import pygame
import pytest

from companion.screen.sound import cards as sound_cards
from companion.screen.sound.speaker import Speaker
from companion.screen.sound.synthesis import synthesize
from companion.screen.sound.tunes import TUNES, tune_named
from companion.screen.window import probe
from firmware_bridge.stamps import seconds


def test_each_sound_is_its_own_and_starts_and_ends_without_a_click():
    waves = [synthesize(tune) for tune in TUNES.values()]
    assert len({wave.tobytes() for wave in waves}) == len(TUNES)
    for wave in waves:
        assert 3000 < np.abs(wave).max() <= 12_000
        assert (wave[0], wave[-1]) == (0, 0)


def test_everything_that_happens_has_a_sound_that_exists(screens):
    named = {each.sound for snapshot, _ in screens.values() for each in snapshot.happenings}
    assert {"flip", "tap gray", "seat 2", "fanfare", "flip-six/shuffle"} <= named
    assert [name for name in named - {None} if tune_named(name) is None] == []


def test_fresh_news_is_played_once(screens, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    speaker, busy = Speaker(), []
    speaker.look_for_output()
    for _ in range(2):
        pygame.mixer.pause()
        speaker.play_news(*screens["pad-4-flip"])
        busy.append(pygame.mixer.get_busy())
        pygame.mixer.stop()
    pygame.mixer.quit()
    assert busy == [True, False]


def test_no_audio_device_brings_no_complaint(screens, monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    Speaker().play_news(*screens["pad-4-flip"])
    assert (pygame.mixer.get_init(), capfd.readouterr()) == (None, ("", ""))


class Pi:
    """A Pi 4's sound cards and screen, as the kernel shows them. Only `working` devices open."""

    def __init__(self, folder, monkeypatch):
        self.working = {"default"}
        self._folder = folder
        for number, name in enumerate(["Headphones", "vc4hdmi0", "vc4hdmi1"]):
            self.write(f"card{number}/id", f"{name}\n")
        self.write("card1-HDMI-A-1/status", "disconnected\n")
        init = pygame.mixer.init

        def init_if_working(*arguments, **options):
            if os.environ["AUDIODEV"] not in self.working:
                raise pygame.error("ALSA: Couldn't open audio device")
            init(*arguments, **options)

        monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
        monkeypatch.setenv("AUDIODEV", "")
        monkeypatch.setattr(pygame.mixer, "init", init_if_working)
        monkeypatch.setattr(sound_cards, "CARDS", folder / "cards")
        monkeypatch.setattr(sound_cards, "SCREENS", folder / "screens")

    def write(self, name, text):
        path = self._folder / ("screens" if "HDMI" in name else "cards") / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    def switch_television_on(self):
        self.write("card1-HDMI-A-2/status", "connected\n")
        self.working.add("sysdefault:CARD=vc4hdmi1")

    def close(self):
        pygame.mixer.quit()


@pytest.fixture
def pi(home, monkeypatch, closed_after):
    return closed_after(Pi(home, monkeypatch))


@pytest.mark.parametrize(
    ("working", "before"), [({"default"}, "the headphone jack"), (set(), None)]
)
def test_a_television_that_is_switched_on_late_gets_the_sound(pi, screens, working, before):
    speaker, (snapshot, now_ns), pi.working = Speaker(), screens["pad-4-flip"], working
    speaker.play_news(snapshot, now_ns)
    assert (speaker.output and speaker.output.name) == before
    pi.switch_television_on()
    speaker.play_news(snapshot, now_ns + seconds(3))
    assert speaker.output[:2] == ("sysdefault:CARD=vc4hdmi1", "HDMI 1")


def test_a_usb_speaker_goes_before_hdmi_and_the_users_choice_before_all(pi, monkeypatch):
    pi.switch_television_on()
    pi.write("card3/id", "Speaker\n")
    pi.write("card3/usbid", "1234:5678\n")
    devices = ["sysdefault:CARD=Speaker", "sysdefault:CARD=vc4hdmi1", "default"]
    assert [each.device for each in sound_cards.outputs()] == devices
    monkeypatch.setattr(sound_cards, "_CHOSEN", "default")
    assert [each.device for each in sound_cards.outputs()] == ["default"]


def test_the_doctor_names_the_device_and_a_screen_that_takes_no_sound(pi, monkeypatch):
    monkeypatch.setattr(pygame.mixer, "get_driver", lambda: "alsa")
    pi.write("card1-HDMI-A-2/status", "connected\n")
    assert probe._audio()[1] == (
        "alsa, on the headphone jack (default). "
        "The screen on HDMI 1 takes no sound: if it has speakers, switch it on"
    )
    pi.switch_television_on()
    assert probe._audio() == (True, "alsa, on HDMI 1 (sysdefault:CARD=vc4hdmi1)")


def test_the_menu_says_that_there_is_no_sound_unless_none_is_wanted(lay_table):
    table = lay_table(None)
    table.table.is_mute = True
    assert "No sound. Switch the television on" in table.screen_text()
    table.table.change_settings({("sound", "volume"): 0})
    assert "No sound" not in table.screen_text()


def test_a_device_that_failed_is_tried_again_at_the_menu_and_not_in_a_game(pi, screens):
    speaker, pi.working = Speaker(), set()
    speaker.look_for_output()
    pi.working = {"default"}
    speaker.play_news(screens["pad-4-flip"][0], seconds(10))
    assert speaker.output is None
    speaker.play_news(screens["keys-menu"][0], seconds(20))
    assert speaker.output.device == "default"
