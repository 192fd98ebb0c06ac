"""The entry point: turns every failure into one message and an exit status."""

import errno
import gc
import io
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NoReturn

from companion.errors import DEBUG, BadInput, DibsError
from companion.table import window_child

_WITH_A_WINDOW = "play", "judge", "booth", "resume"
_LISTINGS = "history", "tonight", "players"
_WITHOUT = "--headless", "--help", "--version"
_WRITING_ERRORS = errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EBADF


def main() -> NoReturn:
    """Run the `dibs` command, and exit."""
    if "--debug" in sys.argv[1:]:
        os.environ[DEBUG] = "1"  # The window's process looks here too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, signal.default_int_handler)
    _prepare_streams()
    try:
        _check_home()
        if _will_open_a_window(sys.argv[1:]):
            window_child.start_early()
        _run(sys.argv[1:])
    except KeyboardInterrupt:
        pass
    except SystemExit as stop:
        # typer reports an interrupt as 130, but for Dibs that is an ordinary way to stop.
        sys.exit(0 if stop.code == 128 + signal.SIGINT else stop.code)
    except DibsError as error:
        _fail(str(error), error.exit_status)
    except OSError as error:
        is_output = error.filename is None and error.errno in _WRITING_ERRORS
        what = "write the output" if is_output else f"use {error.filename or 'a file or device'}"
        _fail(f"Cannot {what}: {error.strerror or error}.", 1)
    except Exception as error:
        _fail(f"internal error: {error!r}. Run again with --debug, and report what it prints.", 1)
    finally:
        window_child.end_unused()
    sys.exit(0)


def _run(words: list[str]) -> None:
    """Imports and listings keep all that they make, so collecting garbage would only cost time."""
    gc.disable()
    is_a_listing = bool(set(words[:1]) & set(_LISTINGS))
    if words:
        if is_a_listing:
            from companion.cli.listings import app
        else:
            from companion.cli.commands import app

        command: Callable[[], None] = partial(app, prog_name="dibs")
    else:  # With nothing to parse, the menu need not wait for the parser and every command.
        from companion.cli.starting import run_menu as command
    if not is_a_listing:
        gc.freeze()
        gc.enable()
    try:
        command()
    finally:
        gc.freeze()  # Or Python would look through it all once more, as it exits.


def _prepare_streams() -> None:
    """Let no closed stream, and no letter that its encoding lacks, stop a command."""
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115  # It stays open.
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            # Windows would give a file or a pipe its region's code page, which lacks many names.
            if sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ:
                stream.reconfigure(encoding="utf-8")
            stream.reconfigure(errors="backslashreplace")


def _check_home() -> None:
    home = os.environ.get("DIBS_HOME", "")
    if os.path.expanduser(home).startswith("~"):  # noqa: PTH111  # A Path would raise instead.
        raise BadInput(f"DIBS_HOME is {home}, and there is no such user. Give the whole path.")


def _will_open_a_window(words: list[str]) -> bool:
    """Guess from the arguments. Parsing them would need the slow imports first."""
    is_game = not words or words[0] in _WITH_A_WINDOW or words[0].startswith("-")
    return is_game and not set(words) & set(_WITHOUT)


def _fail(message: str, status: int) -> NoReturn:
    import traceback

    from companion.text.names import printable

    with suppress(OSError):
        if os.environ.get(DEBUG):
            traceback.print_exc()
        print(f"dibs: {printable(message)}", file=sys.stderr)
    for stream in sys.stdout, sys.stderr:
        try:
            stream.flush()
        except OSError:
            # Python would try again as it exits, and then complain and change the status.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(status)
