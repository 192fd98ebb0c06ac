"""Installed into a clean venv, Dibs runs outside the checkout. These tests download packages."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from websockets.sync.client import connect

from benchmarks.crowd import socket_url
from tests.waiting import PATIENCE_SECONDS, program
from tests.whole.running import Running

ROOT = Path(__file__).parents[2]
PACKAGES = "companion", "firmware_bridge"

pytestmark = pytest.mark.skipif(
    not os.environ.get("CI"), reason="it downloads every dependency; set CI=true to run it"
)

DRAW_AND_LIST = """
import pathlib, sys, tempfile
import companion
assert pathlib.Path(companion.__file__).is_relative_to(sys.prefix)
from companion.testing.pictures import picture
from tests.screenshots import every_screen
for name, snapshot, now_ns in every_screen(pathlib.Path(tempfile.mkdtemp()), only="keys"):
    picture(snapshot, now_ns, (800, 480))
site = pathlib.Path(companion.__file__).parents[1]
for package in "companion", "firmware_bridge":
    print(*(each.relative_to(site) for each in (site / package).rglob("*")))
"""


def call(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def wheel(folder):
    call(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    program("git")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_it_runs_with_its_art_firmware_shelf_phones_and_languages(source, tmp_path, closed_after):
    venv, elsewhere = tmp_path / "venv", tmp_path / "elsewhere"
    call(sys.executable, "-m", "venv", "--without-pip", venv)
    python = venv / "bin" / "python"
    pip = sys.executable, "-m", "pip", "--python", python
    call(*pip, "install", "--no-compile", "-c", ROOT / "constraints.txt", source(tmp_path))
    for helpers in "tests", "benchmarks":
        shutil.copytree(ROOT / helpers, elsewhere / helpers)

    files = call(python, "-c", DRAW_AND_LIST, cwd=elsewhere).split()
    committed = call("git", "ls-tree", "-r", "--name-only", "HEAD", *PACKAGES, cwd=ROOT).split()
    assert len(committed) > 300
    assert {each for each in committed if (ROOT / each).exists()} - set(files) == set()
    dibs = closed_after(
        Running(command=[venv / "bin" / "dibs"], cwd=elsewhere, SDL_VIDEODRIVER="dummy")
    )
    dibs.expect("ready")
    dibs.process.terminate()
    assert (dibs.exit_status(), dibs.errors) == (0, "")

    words = "play", "chess-clock", "--headless", "--serve", "127.0.0.1:0"
    dibs = closed_after(Running(*words, command=[venv / "bin" / "dibs"], cwd=elsewhere))
    urls = dibs.expect("serving")
    with build_opener(ProxyHandler({})).open(urls["join_url"]) as page:
        assert b"main.js" in page.read()
    with connect(f"{socket_url(urls['watch_url'])}&lang=de", proxy=None) as watch:
        assert any("Schachuhr" in watch.recv(PATIENCE_SECONDS) for _ in range(20))
