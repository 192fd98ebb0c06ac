"""The ports that Windows needs. They work on any system, and are tried on this one."""

import os
import select
from contextlib import closing

import pytest
import serial

from firmware_bridge.ports import PortError, RelayedPort, port_at
from firmware_bridge.virtual.plugs import SocketPlug
from tests.systems import raw_terminal
from tests.waiting import PATIENCE_SECONDS, until


def wakes(port, seconds=PATIENCE_SECONDS):
    return bool(select.select([port.fileno()], [], [], seconds)[0])


def test_a_relayed_port_wakes_its_reader_for_bytes_and_for_an_unplug(closed_after):
    pad, host_end = raw_terminal()
    port = closed_after(RelayedPort(os.ttyname(host_end), 115_200))
    assert (wakes(port, 0.3), port.read()) == (False, b"")
    os.write(pad, b"hello\n")
    assert (wakes(port), port.read()) == (True, b"hello\n")
    assert (port.write(b"ping\n"), os.read(pad, 99)) == (5, b"ping\n")
    os.close(pad)
    os.close(host_end)
    assert wakes(port)
    with pytest.raises(PortError, match="not there"):
        port.read()


def test_hosts_come_and_go_on_a_virtual_pads_socket(closed_after):
    cable = closed_after(SocketPlug())
    for line in b"first\n", b"second\n":
        with closing(port_at(cable.port, 115_200)) as port:
            port.write(line)
            assert until(cable.read) == line
            cable.write(line)
            assert until(port.read) == line
    cable.close()
    for path in cable.port, "virtual:", "virtual:x":
        with pytest.raises(PortError, match="not there"):
            port_at(path, 115_200)


@pytest.mark.parametrize(
    ("cause", "said"),
    [
        (PermissionError(13, "Zugriff verweigert"), "another program has it open"),
        (FileNotFoundError(2, "Datei nicht gefunden"), "it is not there"),
    ],
)
def test_pyserials_errors_on_windows_get_their_remedies(monkeypatch, cause, said):
    def refuse(*_, **__):
        raise serial.SerialException(f"could not open port 'COM3': {cause!r}")

    monkeypatch.setattr(serial, "Serial", refuse)
    with pytest.raises(PortError, match=said):
        port_at("COM3", 115_200)
