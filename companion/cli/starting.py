"""Starts a table: its set-up from the shared options, and its first menu."""

import os
from dataclasses import replace

from companion.cli.table_options import TableOptions
from companion.errors import BadInput
from companion.match.catalogue import catalogue, menu_tools
from companion.menu.front import FrontMenu
from companion.menu.here import ask_who_is_here
from companion.scenes.scene import Scene
from companion.scenes.services import Table
from companion.settings.buttons import PADS
from companion.settings.home import settings_path
from companion.settings.reading import default_settings, read_settings
from companion.table.appliance import can_power_off
from companion.table.loop import Setup, run_table
from companion.table.phones.server_link import Address


def open_the_evening(table: Table) -> Scene:
    """The menu, or before it the question of who is here.

    In an evening that a command began, that waits for the next game: one may be unfinished.
    """
    room = table.room
    is_under_way = room.here and not (room.is_over or room.is_in_doubt)
    if table.asks_who_is_here and room.is_to_be_asked and not is_under_way:
        return ask_who_is_here(table)
    return open_menu(table)


def open_menu(table: Table) -> Scene:
    """The first menu, with every game that is installed."""
    return FrontMenu(table, catalogue().games, menu_tools(), can_power_off=can_power_off())


def set_up(options: TableOptions, *, must_start: bool = False) -> Setup:
    """Check the shared options, and read the settings. Raises `BadInput`.

    With `must_start`, bad settings give the defaults and a warning, as a Pi that boots into Dibs
    has no prompt at which to mend them.
    """
    ports, config, serve = options.port or [], options.config, options.serve
    if len({os.path.realpath(port) for port in ports}) < len(ports):
        raise BadInput("--port names the same port twice. Give each pad's port once.")
    if len(ports) > PADS:
        raise BadInput(f"--port is given {len(ports)} times, and a table has {PADS} pads at most.")
    path = config or settings_path()
    settings, warnings = default_settings(catalogue().sections), []
    settings.folder = path.absolute().parent
    try:
        if config or os.path.lexists(path):
            settings = read_settings(path, catalogue().sections)
    except BadInput as error:
        if not must_start:
            raise
        warnings.append(f"Running on the default settings. {error}")
    return Setup(
        settings=settings,
        settings_path=path,
        ports=ports,
        gpio=options.gpio,
        serve=None if serve is None else _address(serve),
        seed=options.seed,
        headless=options.headless,
        json=options.json,
        warnings=warnings,
    )


def _address(text: str) -> Address:
    host, _, port = text.strip().rpartition(":")
    if not (port.isascii() and port.isdigit() and len(port) <= 5 and int(port) < 1 << 16):
        raise BadInput("--serve takes a port from 0 to 65535, such as 8642 or 127.0.0.1:8642.")
    return Address(host.strip("[]"), int(port))


def run_menu(options: TableOptions | None = None) -> None:
    """What `dibs` does with no command."""
    setup = replace(set_up(options or TableOptions(), must_start=True), is_an_evening=True)
    run_table(setup, open_the_evening, open_menu)
