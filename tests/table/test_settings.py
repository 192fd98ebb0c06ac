import pytest

from companion.errors import BadInput
from companion.settings.buttons import Buttons
from companion.settings.reading import read_settings
from companion.settings.saving import save_settings
from companion.settings.sections import Sound
from tests.rehearsal import SECTIONS


@pytest.fixture
def read(home):
    def read(text, encoding="utf-8"):
        (home / "table.toml").write_bytes(text.encode(encoding))
        return read_settings(home / "table.toml", SECTIONS)

    return read


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[judging]\ntie = 1", "unknown key judging.tie. Did you mean judging.tie_ms?"),
        ("[houseflipper]", "Did you mean house_flippers?"),
        ("[sound]\n\nvolume = 1\nVolume = 2", "line 4: volume and Volume are the same key"),
        (
            '[judging]\n# tie_ms\ntie_ms = "0,5"',
            'line 3: judging.tie_ms must be a number from 0 to 1000, not "0,5"',
        ),
        ("[judging]\ntie_ms = 0,5", "Write a number with a point"),
        ('[judging]\ntie_ms = "inf"', "must be a number"),
        ("[screen]\nmotion = full", 'Put a word in quotes: "full"'),
        (
            "[judge.presets.mine]\npoint = 2",
            "line 2: unknown key judge.presets.mine.point. Did you mean judge.presets.mine.points?",
        ),
        pytest.param("#" * (2**20 + 1), "over 1 MB", id="too large"),
        pytest.param("a = " + "[" * 5000, "nested too deeply", id="too deep"),
        pytest.param("[sound]\nvolume = " + "9" * 5000, "not valid TOML", id="too many digits"),
        ("volume = 3", "Did you mean sound.volume?"),
        ("[house_flippers]\ntimer_seconds = {gry = 1}", "mean house_flippers.timer_seconds.gray?"),
        (
            "[house_flippers.timer_seconds]\nred = 0.4",
            "red must be a number from 0.5 to 600, not 0.4",
        ),
        ("[judging]\ntie_ms = nan", "tie_ms must be a number from 0 to 1000, not nan"),
        ("[judging]\ntie_ms = true", "not true"),
        ('[screen]\narrangement = "up"', 'must be "flat" or "standing", not "up"'),
        ("sound = 3", "sound must be a table with any of volume"),
        ("\n[sound\n", "line 2"),
        ("[judging]\npress_ms = 50", "press_ms must be less than burst_limit_ms"),
        ('[buttons.seat1]\nclaim = "q"', 'Write one like "key:q"'),
        (
            '[buttons]\nseat1.red = "gpio:4"\nhost.a = "gpio:4"',
            '"gpio:4" is bound to both host A and seat 1 red',
        ),
    ],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(read, text, message):
    with pytest.raises(BadInput, match=r"table\.toml") as refusal:
        read(text)
    assert message in str(refusal.value)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_saved_on_windows_reads_the_same(read, encoding):
    assert read("# µ\r\n[sound]\r\nvolume = 2\r\n", encoding)[Sound].volume == 2


def test_a_binding_moves_one_button_and_leaves_the_rest(read):
    bindings = read('[buttons.seat1]\nclaim = ["key:Left Shift", "key:p"]')[Buttons].bindings()
    claims = {where for where, control in bindings.items() if control[:2] == (1, "claim")}
    assert claims - {("buzz1", 0), ("gamepad1", 0), ("gamepad1", "axis5")} == {
        ("key", "left shift"),
        ("key", "p"),
        ("pad1", 0),
        ("gpio", 17),
    }


def test_settings_as_people_type_them_read_like_clean_ones(read):
    clean = """
        house_flippers.timer_seconds = { gray = 7.5, red = 9 }
        screen = { arrangement = "flat", timer_digits = true, full_screen = true }
        buttons.seat1.gray = "key:w"
        judge.presets.pub_quiz = { about = "All = True", arming = "host" }
    """
    typed = """
        House-Flippers.Timer_Seconds = { Grey = "7.5", RED = " 9 " }
        SCREEN = { arrangement = "Flat", timer-digits = True, "full screen" = "Yes" }
        buttons.Seat_1.grey = "key:w"
        judge.presets."Pub Quiz" = { about = "All = True", arming = "HOST" }
    """
    assert dict(read(typed)) == dict(read(clean))


def test_a_change_is_saved_under_the_users_own_spelling(read, home):
    read("[Sound]\r\nVolume = '3' # quiet\r\n", "utf-16")
    save_settings(home / "table.toml", {("sound", "volume"): 4}, SECTIONS)
    assert (home / "table.toml").read_text() == "[Sound]\nVolume = 4 # quiet\n"


@pytest.mark.parametrize(
    "text",
    [
        'buttons.seat1.gray = "key:y"\nscreen.motion = "reduced"\n',
        'buttons = { seat1 = { gray = "key:y" } }\n',
        '[buttons.seat1]\ngray = "key:y"\n[screen]\n[buttons.host]\na = "key:f"\n',
    ],
)
def test_a_change_is_saved_however_the_tables_are_written(read, home, text):
    changes = {
        ("buttons", "seat2", "claim"): "gpio:2",
        ("buttons", "standard"): False,
        ("sound", "volume"): 1,
    }
    wanted = read(text).changed(changes)
    save_settings(home / "table.toml", changes, SECTIONS)
    assert dict(read_settings(home / "table.toml", SECTIONS)) == dict(wanted)
