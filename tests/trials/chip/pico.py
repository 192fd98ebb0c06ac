"""A whole emulated Pico, with MicroPython and a firmware in its flash. Its time is its own."""

import json
import os
import struct
import subprocess
import time
from pathlib import Path

from littlefs import LittleFS
from rp2040py.device.bootrom import BOOTROM_B1

from firmware_bridge import layout
from firmware_bridge.stamps import ms, seconds
from firmware_bridge.virtual.switch import bounces
from tests.waiting import program

MISS_CYCLES = 60
BOOT_NS = seconds(1.5)

_EMULATOR = Path(__file__).parent / "emulator" / "main.js"
_FILES_AT, _BLOCK_BYTES, _BLOCKS = 0xA0000, 4096, 352
_FLASH_ADDRESS = 0x10000000
_LAMPS_PER_CHAIN = len(layout.SEAT_BUTTONS)

# A rising GP24, which no pad uses, leaves the heap's use in a scratch register of the watchdog.
_PROBE_PIN, _SCRATCH = 24, 0x4005800C
_PROBE = f"""
import gc, machine
def tell(pin, address={_SCRATCH}):
    machine.mem32[address] = gc.mem_alloc()
machine.Pin({_PROBE_PIN}, machine.Pin.IN).irq(tell, machine.Pin.IRQ_RISING)
"""


def _micropython():
    """The image that $MICROPYTHON_IMAGE names: a .uf2 file or plain bytes."""
    path = Path(os.environ["MICROPYTHON_IMAGE"])
    data = path.read_bytes()
    if path.suffix != ".uf2":
        return data
    image = bytearray(b"\xff" * _FILES_AT)
    for block in struct.iter_unpack("<12xII12x476s4x", data):
        address, size, payload = block
        image[address - _FLASH_ADDRESS : address - _FLASH_ADDRESS + size] = payload[:size]
    return bytes(image)


def _flash(firmware):
    files = LittleFS(
        block_size=_BLOCK_BYTES, block_count=_BLOCKS, prog_size=256, disk_version=0x20000
    )
    sources = {path.name: path.read_bytes() for path in firmware.glob("*.*py")} if firmware else {}
    for name, source in {"boot.py": _PROBE.encode(), **sources}.items():
        with files.open(name, "wb") as file:
            file.write(source)
    return _micropython().ljust(_FILES_AT, b"\xff") + bytes(files.context.buffer)


class EmulatedPico:
    """It serves as the `Port` and the `Clock` of a host that takes no time at all."""

    def __init__(self, folder, firmware):
        """Without a `firmware` folder, it is a new Pico that has only MicroPython."""
        (folder / "rom").write_bytes(struct.pack(f"<{len(BOOTROM_B1)}I", *BOOTROM_B1))
        (folder / "flash").write_bytes(_flash(firmware))
        self._process = subprocess.Popen(
            [program("node"), _EMULATOR, folder / "rom", folder / "flash", str(MISS_CYCLES)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.now_ns = 0
        self.lamps = [0] * layout.LAMPS
        self.lamp_changes = []
        """(when, lamp, colour), as the lamps themselves read it from their data pins."""
        self.lines_down = frozenset()
        """Once all contacts so far have come."""
        self._unread = b""
        began_ns = time.monotonic_ns()
        self.run(BOOT_NS)
        self.slowdown = (time.monotonic_ns() - began_ns) / BOOT_NS
        """How many times longer than a Pico it took to start."""

    def clock(self):
        return self.now_ns

    def run(self, span_ns, *, until_bytes=False):
        news = self._ask("run", self.now_ns + span_ns, until_bytes)
        self.now_ns = news["now"]
        self._unread += b"".join(bytes.fromhex(data) for _, data in news["bytes"])
        for at_ns, chain, colours in news["lamps"]:
            assert colours is not None, "the lamps got a frame with bad timing"
            for lamp, colour in enumerate(colours, start=chain * _LAMPS_PER_CHAIN):
                if colour != self.lamps[lamp]:
                    self.lamps[lamp] = colour
                    self.lamp_changes.append((at_ns, lamp, colour))

    def add_contacts(self, contacts):
        """Each is (when, line, down)."""
        self._ask("addContacts", contacts)
        for _, line, down in sorted(contacts):
            self.lines_down = self.lines_down | {line} if down else self.lines_down - {line}

    def press(self, line, at_ns, chance, *, bounce_ns, hold_ns=ms(30)):
        edges = bounces(at_ns, True, bounce_ns, chance)
        edges += bounces(at_ns + hold_ns, False, bounce_ns, chance)
        self.add_contacts([(edge_ns, line, down) for edge_ns, down in edges])

    def set_reading(self, is_reading):
        """A host that doesn't read leaves the chip's packets where they are."""
        self._ask("setReading", is_reading)

    def set_open(self, is_open):
        self._ask("setOpen", is_open)

    def heap_bytes(self):
        """Asking holds the firmware up for some milliseconds."""
        for is_high in True, False:
            self._ask("setPin", _PROBE_PIN, is_high)
            self.run(ms(15))
        return self._ask("peek", _SCRATCH)

    def read(self):
        data, self._unread = self._unread, b""
        return data

    def write(self, data):
        self._ask("write", data.hex())
        return len(data)

    def fileno(self):
        return None

    def close(self):
        """Closing the host's end leaves the chip running."""

    def power_off(self):
        self._process.kill()
        self._process.communicate()

    def _ask(self, *question):
        self._process.stdin.write(json.dumps(question).encode() + b"\n")
        self._process.stdin.flush()
        return json.loads(self._process.stdout.readline())
