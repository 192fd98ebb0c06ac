"""Tells the host what has gone wrong, in plain Python that relies on no other module of ours."""

import select
import sys
from binascii import crc32

CANNOT_RUN = 1
RESTARTED = 2

_BLOCK_BYTES = 32  # Lines are padded to whole blocks, as in dibs_link.
_FRAME_BYTES = len("\nE *00000000\n")


def tell(code: int, error: BaseException) -> None:
    """Send an `E` line, or as much of it as USB has room for."""
    version = ".".join(str(part) for part in sys.implementation.version[:3])
    words = f"{type(error).__name__}: {error}"[:200] + f", on MicroPython {version}"
    fields = f"{code:x} " + "".join(c if " " <= c <= "~" else "?" for c in words)
    body = "E " + "0" * (-(len(fields) + _FRAME_BYTES) % _BLOCK_BYTES) + fields
    # The first newline ends whatever line was half sent.
    line = f"\n{body}*{crc32(body.encode()):08x}\n".encode()
    writable = select.poll()
    writable.register(sys.stdout, select.POLLOUT)
    for at in range(0, len(line), _BLOCK_BYTES):
        if writable.poll(10):
            sys.stdout.buffer.write(line[at : at + _BLOCK_BYTES])


def refuse_to_run(error: BaseException) -> None:
    """Answer each line with the error, until Ctrl-C."""
    while True:
        if sys.stdin.buffer.read(1) == b"\n":
            tell(CANNOT_RUN, error)
