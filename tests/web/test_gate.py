"""What the server answers to a browser's request, asked with no socket."""

import pytest
from aiohttp.test_utils import make_mocked_request

from companion.web import gate
from companion.web.typed_codes import TypedCodes
from firmware_bridge.stamps import seconds

HERE = "127.0.0.1:8642"
NOT_OURS = 403, b"That is not this machine's name.\n"
ANOTHER_SITE = 403, b"Other sites may not use this table.\n"


@pytest.fixture
def door(home, monkeypatch):
    """That of a machine called Pi.Games.Home, with one game's drawings."""
    monkeypatch.setattr(gate.socket, "gethostname", lambda: "Pi.Games.Home")
    monkeypatch.setattr(gate, "own_addresses", lambda: ["192.0.2.7"])
    (home / "icon.svg").write_text("<svg>snap</svg>")
    (home / "notes.txt").write_text("private")
    return gate.Gate(["Table.Example"], {"snap": str(home)})


def refusal(door, *hosts, origins=()):
    headers = [*(("Host", each) for each in hosts), *(("Origin", each) for each in origins)]
    answer = door.refusal(make_mocked_request("GET", "/", headers or {"Accept": "*/*"}))
    return None if answer is None else (answer.status, answer.body)


def get(door, path):
    return door.file(make_mocked_request("GET", path, {"Host": HERE}))


@pytest.mark.parametrize("port", ["", ":8642"])
def test_the_machine_answers_to_each_of_its_names(door, port):
    names = "localhost", "PI.games.home", "pi.local", "table.example", "192.0.2.7", "[::1]"
    assert [name for name in (*names, "127.0.0.1") if refusal(door, name + port)] == []


@pytest.mark.parametrize(
    "hosts",
    [
        *([each] for each in ("other.example", "192.0.2.8", "", "[", "localhost:port")),
        *([each] for each in ("ana@localhost", "localhost/page", "pi.games.local")),
        [],
        [HERE, HERE],
    ],
)
def test_any_other_name_is_refused(door, hosts):
    assert refusal(door, *hosts) == NOT_OURS


def test_only_its_own_pages_may_use_the_table(door):
    assert refusal(door, "Pi.local:8642", origins=["HTTP://PI.local:8642"]) is None
    for other in "http://other.example", "http://127.0.0.1:1", f"https://{HERE}", "null":
        assert refusal(door, HERE, origins=[f"http://{HERE}", other]) == ANOTHER_SITE


@pytest.mark.parametrize("path", ["/", "/host", "/watch", "/overlay", "/enter"])
def test_each_role_gets_the_one_page_under_a_strict_policy(door, path):
    page = get(door, path)
    headers = dict(page.headers)
    policy = headers.pop("Content-Security-Policy")
    assert (page.status, page.body) == (200, get(door, "/index.html").body)
    assert policy.startswith("default-src 'none';")
    assert f"connect-src 'self' ws://{HERE};" in policy
    assert headers == {
        "Server": "Dibs",
        "Content-Type": "text/html; charset=utf-8",
        "Cache-Control": "no-store",
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "same-origin",
    }


@pytest.mark.parametrize(
    ("path", "kind"),
    [("/display.ttf", "font/ttf"), ("/body.ttf", "font/ttf"), ("/art/duel.svg", "image/svg+xml")],
)
def test_fonts_and_drawings_may_be_kept_for_a_day(door, path, kind):
    headers = get(door, path).headers
    assert (headers["Content-Type"], headers["Cache-Control"]) == (kind, "max-age=86400")


def test_a_game_has_its_own_drawings_and_the_duel_for_any_that_it_lacks(door):
    duel = get(door, "/art/duel.svg").body
    assert get(door, "/art/snap/icon.svg").body == b"<svg>snap</svg>"
    assert get(door, "/art/podium.svg").body != duel
    assert get(door, "/art/snap/notes.txt").body == get(door, "/art/snap/lost.svg").body == duel


@pytest.mark.parametrize("kind", ["mp4", "webm"])
def test_the_clips_that_keep_a_phone_awake_can_be_had_in_parts(door, kind):
    clip = get(door, f"/awake.{kind}")
    assert (type(clip), clip.headers["Content-Type"]) == (gate.web.FileResponse, f"video/{kind}")


def test_nothing_else_is_served(door):
    lost = get(door, "/gate.py")
    assert (lost.status, lost.body) == (404, b"There is no such page.\n")
    assert lost.headers["Content-Type"] == "text/plain; charset=utf-8"
    assert "connect-src 'self';" in lost.headers["Content-Security-Policy"]


def test_a_new_typed_code_ends_only_the_last_one_for_its_page():
    codes = TypedCodes()
    assert codes.path_for("111111", 0) is None
    codes.add("111111", "/host#old", 0)
    codes.add("222222", "/watch#key", 0)
    codes.add("333333", "/host#new", 0)
    typed = "111111", "222 222", "333-333"
    assert [codes.path_for(each, 0) for each in typed] == [None, "/watch#key", "/host#new"]
    assert codes.path_for("222222", seconds(600)) is None


def test_each_new_typed_code_outlasts_nine_wrong_guesses():
    codes = TypedCodes()
    for _ in range(2):
        codes.add("111111", "/host#key", 0)
        assert [codes.path_for("999999", 0) for _ in range(9)] == [None] * 9
        assert codes.path_for("111111", 0) == "/host#key"
    assert [codes.path_for(each, 0) for each in ("999999", "111111")] == [None, None]
