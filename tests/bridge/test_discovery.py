from types import SimpleNamespace

import pytest

from companion.testing.fakes import FakeClock, PluggableRig
from firmware_bridge import discovery
from firmware_bridge.ports import PortError, SerialPort
from firmware_bridge.reports import Synced
from firmware_bridge.stamps import ms
from firmware_bridge.virtual import Quirks


class Hub:
    def __init__(self, known_boards=()):
        self.clock, self.ports = FakeClock(), {}
        self.pads = discovery.FoundPads(
            lambda: frozenset(self.ports), self._open, self.clock, known_boards
        )

    def board(self, seed, **quirks):
        return PluggableRig(Quirks(**quirks), self.clock, seed)

    def synced_within(self, span_ms):
        reports = []
        for _ in range(span_ms // 5):
            self.clock.now_ns += ms(5)
            reports += self.pads.poll()
        return {each.port: each.source for each in reports if isinstance(each, Synced)}

    def _open(self, path):
        if path not in self.ports:
            raise PortError("it is not there")
        return self.ports[path].open(path)


def test_only_picos_are_candidates(monkeypatch):
    ids = {"pico": (0x2E8A, 5), "printer": (0x1A86, 0x7523), "uart": (None, None)}
    ports = [SimpleNamespace(device=name, vid=vid, pid=pid) for name, (vid, pid) in ids.items()]
    monkeypatch.setattr(discovery.list_ports, "comports", lambda: ports)
    assert discovery.pico_ports() == {"pico"}


def test_found_pads_keep_their_places_under_other_names():
    hub = Hub()
    one, two = hub.board(1), hub.board(2)
    hub.ports = {"acm0": one, "acm1": two}
    assert hub.synced_within(1000) == {"acm0": "pad1", "acm1": "pad2"}
    hub.ports, one.is_plugged_in, two.is_plugged_in = {}, False, False
    assert hub.synced_within(1000) == {}
    hub.ports, one.is_plugged_in, two.is_plugged_in = {"acm2": two, "acm3": one}, True, True
    assert hub.synced_within(1000) == {"acm3": "pad1", "acm2": "pad2"}


def test_a_board_named_in_the_settings_keeps_its_place_while_absent():
    hub = Hub(known_boards=["00AB"])
    hub.ports = {"acm0": hub.board(1)}
    assert hub.synced_within(1000) == {"acm0": "pad2"}


def test_a_pico_that_runs_something_else_is_left_alone():
    hub = Hub()
    hub.ports = {"acm0": (stranger := hub.board(1, drop=1))}
    hub.synced_within(14_000)
    assert stranger.is_open
    hub.synced_within(2000)
    assert not stranger.is_open


def test_a_port_that_cannot_be_opened_says_why(tmp_path):
    with pytest.raises(PortError, match="not there"):
        SerialPort(str(tmp_path / "missing"), 115_200)
    (tmp_path / "file").touch()
    with pytest.raises(PortError, match="does not work as a serial port"):
        SerialPort(str(tmp_path / "file"), 115_200)


def test_a_pico_that_goes_while_the_ports_are_listed_is_no_error(monkeypatch):
    answers = [[SimpleNamespace(device="pico", vid=0x2E8A, pid=5)], TypeError(), OSError()]

    def comports():
        if isinstance(answer := answers.pop(), Exception):
            raise answer
        return answer

    monkeypatch.setattr(discovery.list_ports, "comports", comports)
    assert discovery.pico_ports() == {"pico"}
