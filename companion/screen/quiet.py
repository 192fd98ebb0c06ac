"""Hides what the system's libraries print, where Dibs has a clearer message or needs none."""

import os
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def silence_stderr() -> Iterator[None]:
    """Discard all that is written to standard error within the block, even by C code.

    ALSA prints a page of complaints where there is no sound card, and Wayland a line.
    """
    kept, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)
