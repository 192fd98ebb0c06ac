"""What kind of computer this is."""

from pathlib import Path

BOARD_MODEL = Path("/proc/device-tree/model")


def is_pi() -> bool:
    try:
        return b"Raspberry Pi" in BOARD_MODEL.read_bytes()
    except OSError:
        return False
