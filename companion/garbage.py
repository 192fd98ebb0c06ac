"""Keeps Python's collector of garbage from holding up a lamp or a frame."""

import gc

_OBJECTS, _YOUNG_RUNS, _MIDDLE_RUNS = 400, 1, 100


def shorten_pauses() -> None:
    """Call it once the imports are done. What exists by then is never looked through again.

    By default a collection can gather 7,000 objects, which takes 3 ms. Smaller ones come sooner.
    """
    gc.freeze()
    gc.set_threshold(_OBJECTS, _YOUNG_RUNS, _MIDDLE_RUNS)
    gc.enable()
