"""The options of every command that runs a table."""

from pathlib import Path
from typing import NamedTuple


class TableOptions(NamedTuple):
    """The shared options as they were given, before `set_up` checks them."""

    port: list[str] | None = None
    gpio: bool = False
    config: Path | None = None
    seed: int | None = None
    serve: str | None = None
    headless: bool = False
    json: bool = False
    debug: bool = False
