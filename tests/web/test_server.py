"""The real server's guards, over sockets on the loopback."""

import http.client
import json
import socket
from contextlib import ExitStack, closing
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest
from websockets import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from companion.web import limits
from firmware_bridge.virtual import VirtualPad
from tests.systems import not_on_windows
from tests.waiting import PATIENCE_SECONDS, until
from tests.whole.running import Running, run

pytestmark = pytest.mark.xdist_group("server")


class Served:
    def __init__(self, home):
        self.pad = VirtualPad().__enter__()
        options = "--port", self.pad.port, "--window-ms", "20", "--serve", "127.0.0.1:0"
        self.dibs = Running("judge", "--headless", *options, DIBS_HOME=str(home))
        serving = self.dibs.expect("serving")
        self.dibs.expect("ready")
        self.keys = {
            role: urlsplit(serving[f"{role}_url"]).fragment for role in ("join", "host", "watch")
        }
        self.address = urlsplit(serving["join_url"]).netloc

    def open(self, path, role, **how):
        url = f"ws://{self.address}{path}?key={self.keys.get(role, role)}"
        return connect(url, proxy=None, open_timeout=PATIENCE_SECONDS, **how)

    def get(self, path, **headers):
        with closing(http.client.HTTPConnection(self.address, timeout=PATIENCE_SECONDS)) as link:
            link.request("GET", path, headers=headers)
            return link.getresponse()

    def verdict(self, seat):
        self.pad.press(seat, "claim")
        return self.dibs.expect("verdict")

    def close(self):
        self.dibs.close()
        self.pad.__exit__(None, None, None)


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with closing(Served(tmp_path_factory.mktemp("served"))) as served:
        yield served


def closing_code(link):
    with pytest.raises(ConnectionClosed) as closed:
        list(iter(lambda: link.recv(PATIENCE_SECONDS), None))
    return closed.value.rcvd and closed.value.rcvd.code


def test_the_feed_has_the_events_and_takes_no_commands(served):
    assert [each["event"] for each in served.dibs.events[:2]] == ["serving", "ready"]
    assert [len(key) for key in set(served.keys.values())] == [22] * 3
    with served.open("/events", "watch") as feed:
        feed.send('{"type": "ask", "what": "renew"}')
        verdict = served.verdict(1)
        assert verdict in iter(lambda: json.loads(feed.recv(PATIENCE_SECONDS)), None)
    assert served.get(f"/check?key={served.keys['watch']}").status == 200


@pytest.mark.parametrize(
    ("path", "role", "how"),
    [
        ("/events", "wrong", {}),
        ("/events", "", {}),
        ("/events", "%ff%00é", {}),
        ("/events", "join", {}),
        ("/upload", "watch", {}),
        ("/events", "watch", {"origin": "http://other.example"}),
        ("/page", "host", {"origin": "null"}),
    ],
)
def test_a_wrong_key_or_origin_is_refused(served, path, role, how):
    with pytest.raises(InvalidStatus, match="403"):
        served.open(path, role, **how)


@pytest.mark.parametrize(
    "host", ["other.example", "127.0.0.1.other.example", "x@localhost", "203.0.113.9:80", "["]
)
def test_a_name_that_is_not_this_machines_is_refused(served, host):
    assert served.get("/", Host=host).status == 403


def test_only_the_pages_are_served_and_under_a_strict_policy(served):
    policy = served.get("/host").getheader("Content-Security-Policy")
    assert ("default-src 'none'" in policy, "unsafe" in policy) == (True, False)
    assert {
        served.get(path).status for path in ("/../server.py", "/%2e%2e/gate.py", "/types.d.ts")
    } == {404}


@pytest.mark.parametrize(
    ("messages", "code"),
    [
        (["x" * (limits.MOST_MESSAGE_BYTES + 1)], 1009),
        (["[" * 1000], 1008),
        (['{"type": "sit", "seat": 99, "name": ""}'], 1008),
        (['{"type": "pong", "number": 0, "at": 1}'] * 10 * limits.MOST_IN_A_BURST, 1008),
    ],
)
def test_a_message_past_a_limit_closes_its_connection(served, messages, code):
    with served.open("/page", "join") as link:
        try:
            for message in messages:
                link.send(message)
        except ConnectionClosed:
            pass
        assert closing_code(link) == code


@not_on_windows("/proc")
def test_watchers_past_the_limit_are_refused_and_leave_room_for_players(served):
    with ExitStack() as links:
        until(lambda: len(list(Path(f"/proc/{served.dibs.children()[0]}/fd").iterdir())) < 10)
        for _ in range(limits.MOST_CONNECTIONS["watch"]):
            links.enter_context(served.open("/events", "watch", max_queue=None))
        with pytest.raises(InvalidStatus, match="429"):
            served.open("/events", "watch")
        assert (
            json.loads(links.enter_context(served.open("/page", "join")).recv())["type"] == "ping"
        )


def test_idle_sockets_with_no_key_shut_out_nobody_who_has_one(served):
    host, port = served.address.split(":")
    with ExitStack() as stack, served.open("/events", "watch", max_queue=None) as before:
        for _ in range(2 * limits.MOST_STRANGERS):
            stack.enter_context(socket.create_connection((host, int(port))))
        with served.open("/page", "host") as after:
            assert json.loads(after.recv(PATIENCE_SECONDS))["type"] == "ping"
        assert before.ping().wait(PATIENCE_SECONDS)


def test_a_page_that_stops_reading_is_dropped(served):
    with served.open("/page", "watch") as link:
        assert closing_code(link) is None


def test_the_table_neither_waits_for_its_server_nor_dies_with_it(served):
    (server,) = served.dibs.children()
    psutil.Process(server).suspend()
    assert served.verdict(2)["winner"] == 2
    psutil.Process(server).kill()
    until(lambda: served.dibs.children() not in ([], [server]))
    assert (served.verdict(3)["winner"], served.get("/").status) == (3, 200)


@not_on_windows("/proc")
def test_nothing_listens_unless_asked_and_a_taken_port_is_named(closed_after):
    dibs = closed_after(Running("judge", "--headless"))
    dibs.expect("ready")
    own = {path.readlink().name for path in Path(f"/proc/{dibs.process.pid}/fd").iterdir()}
    listed = Path("/proc/net/tcp").read_text().splitlines()[1:]
    assert (dibs.children(), own & {f"socket:[{line.split()[9]}]" for line in listed}) == (
        [],
        set(),
    )
    with socket.create_server(("127.0.0.1", 0)) as taken:
        failed = run("judge", "--headless", "--serve", f"127.0.0.1:{taken.getsockname()[1]}")
    assert (failed.returncode, "Address already in use" in failed.stderr) == (1, True)
    assert run("judge", "--serve", "phones").returncode == 2
