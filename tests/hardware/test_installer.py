"""What can be checked without a root of its own. `make appliance-trial` does the rest."""

import os
import subprocess

import pytest

from hardware.pin_map import HARDWARE
from tests.waiting import program

FOLDER = HARDWARE / "appliance"


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def test_the_scripts_pass_shellcheck():
    scripts = [FOLDER / name for name in ("install.sh", "dibs", "offer-login")]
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
    [("--frob", "is no option"), ("--boot", "needs a dibs command"), ("--boot doctor", "no table")],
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
