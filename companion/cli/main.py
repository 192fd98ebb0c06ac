"""The entry point: turns every failure into one message and an exit status."""

import os
import signal
import sys
import traceback
from typing import NoReturn

from companion.errors import DEBUG, DibsError
from companion.table import window_child

_WITH_A_WINDOW = "play", "judge", "booth", "resume"
_WITHOUT = "--headless", "--help", "--version"


def main() -> NoReturn:
    """Run the `dibs` command, and exit."""
    if "--debug" in sys.argv[1:]:
        os.environ[DEBUG] = "1"  # The window's process looks here too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        if _will_open_a_window(sys.argv[1:]):
            window_child.start_early()
        from companion.cli.commands import app

        app(prog_name="dibs")
    except KeyboardInterrupt:
        pass
    except SystemExit as stop:
        # typer reports an interrupt as 130, but for Dibs that is an ordinary way to stop.
        sys.exit(0 if stop.code == 128 + signal.SIGINT else stop.code)
    except DibsError as error:
        _fail(str(error), error.exit_status)
    except Exception as error:
        _fail(f"internal error: {error!r}. Run again with --debug, and report what it prints.", 1)
    finally:
        window_child.end_unused()
    sys.exit(0)


def _will_open_a_window(words: list[str]) -> bool:
    """Guess from the arguments. Parsing them would need the slow imports first."""
    is_game = not words or words[0] in _WITH_A_WINDOW or words[0].startswith("-")
    return is_game and not set(words) & set(_WITHOUT)


def _fail(message: str, status: int) -> NoReturn:
    from companion.text.names import printable

    if os.environ.get(DEBUG):
        traceback.print_exc()
    print(f"dibs: {printable(message)}", file=sys.stderr)
    sys.exit(status)
