"""What can be checked without a root of its own. `make appliance-trial` does the rest."""

import os
import subprocess
from pathlib import Path

import pytest

from hardware.pin_map import HARDWARE
from tests.waiting import program

FOLDER = HARDWARE / "appliance"
NO_TABLE = "doctor backup restore export tournament tonight players games"


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def test_the_scripts_pass_shellcheck():
    scripts = [*FOLDER.glob("*.sh"), *FOLDER.glob("offer-*"), FOLDER / "dibs"]
    scripts += [*(HARDWARE.parent / "tests" / "trials").glob("*/*.sh")]
    assert run(program("shellcheck"), *scripts) == (0, "")


@pytest.mark.parametrize(("key", "status"), [("WatchdogSec", 0), ("WatchdogSecs", 1)])
def test_the_unit_is_verified(tmp_path, key, status):
    unit = (FOLDER / "dibs.service").read_text().replace("WatchdogSec", key)
    for installed in "/opt/dibs/bin/dibs", "/opt/dibs/offer-login":
        unit = unit.replace(installed, "/bin/true")
    (tmp_path / "dibs.service").write_text(unit)
    verify = program("systemd-analyze"), "verify", "--recursive-errors=no"
    assert run(*verify, tmp_path / "dibs.service")[0] == status


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--frob", "is no option"),
        ("--boot", "needs a dibs command"),
        *((f"--boot {command}", "no table") for command in NO_TABLE.split()),
        ("--hotspot", "your country"),
        ("--hotspot Germany", "your country"),
        ("--hotspot DE --no-hotspot", "neither"),
        ("--boot booth --hotspot DE", "before --boot"),
    ],
)
def test_bad_arguments_are_explained(words, cause):
    status, said = run(FOLDER / "install.sh", "--dry-run", *words.split())
    assert (status, cause in said) == (2, True)


def test_the_wrapper_gives_a_command_the_services_environment(tmp_path):
    for name, body in ("id", "echo 0"), ("systemctl", "exit 1"), ("setpriv", 'env; echo "$*"'):
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    defaults = (
        "# A=comment\nAUDIODEV=hw:CARD=x y\n\nDIBS_HOME='/a b'\nDIBS_COMMAND=\"booth --gpio\""
    )
    (tmp_path / "defaults").write_text(defaults)
    script = (FOLDER / "dibs").read_text().replace("/etc/default/dibs", f"{tmp_path}/defaults")
    _, said = run("env", f"PATH={tmp_path}:{os.defpath}", "sh", "-c", script, "dibs", "doctor")
    assert {"AUDIODEV=hw:CARD=x y", "DIBS_HOME=/a b", "HOME=/var/lib/dibs"} < {*said.splitlines()}
    assert said.endswith("/opt/dibs/bin/dibs doctor --gpio\n")


@pytest.fixture
def wrapper(tmp_path):
    """Runs it in the folder `home`, around a Dibs that is this shell script."""

    def wrapper(dibs, *words):
        stand_ins = {"id": "echo 0", "chown": ":", "setpriv": 'shift 3; "$@"', "dibs": dibs}
        for name, body in stand_ins.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
            (tmp_path / name).chmod(0o755)
        script = (FOLDER / "dibs").read_text().replace("/opt/dibs/bin/", "")
        place = "-C", tmp_path / "home", f"PATH={tmp_path}:{os.defpath}"
        return run("env", *place, "sh", "-c", script, "dibs", *words)

    (tmp_path / "home").mkdir()
    return wrapper


def test_a_backup_is_made_elsewhere_and_lands_where_it_was_asked_for(wrapper, tmp_path):
    assert wrapper('pwd >"$2"; echo "$3"', "backup", "my table.zip", "--json") == (0, "--json\n")
    [backup] = (tmp_path / "home").iterdir()
    assert (backup.name, backup.stat().st_mode & 0o777) == ("my table.zip", 0o600)
    assert not Path(backup.read_text().strip()).exists()
    assert wrapper('cat "$2"', "restore", "./my table.zip") == (0, backup.read_text())


def test_options_may_stand_before_the_file(wrapper, tmp_path):
    asked = "backup", "--debug", "--config", "my.toml", "table.zip"
    assert wrapper('echo zip >"$2"; echo "$@"', *asked) == (
        0,
        "backup table.zip --debug --config my.toml\n",
    )
    assert (tmp_path / "home/table.zip").read_text() == "zip\n"
    assert wrapper('echo "$@"', "backup", "--help") == (0, "backup --help\n")


def test_a_backup_that_fails_leaves_the_old_one(wrapper, tmp_path):
    (tmp_path / "home/table.zip").write_text("old")
    assert wrapper('echo half >"$2"; exit 2', "backup", "table.zip") == (2, "")
    assert [path.read_text() for path in (tmp_path / "home").iterdir()] == ["old"]
