"""The options that several commands share."""

import inspect
from collections.abc import Callable, Iterable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from companion.cli.table_options import TableOptions
from companion.match.command_line import Flag

Ports = Annotated[
    list[str] | None,
    Option(
        "--port",
        metavar="PATH",
        help="A pad's serial port; repeat it for a second pad. Without it, pads are found.",
    ),
]
Names = Annotated[
    str | None,
    Option(
        "--players", metavar="Ana,Ben", help="Names for seats 1, 2, … Without it, players join."
    ),
]
Gpio = Annotated[bool, Option("--gpio", help="Use buttons wired to the Pi's header.")]
Config = Annotated[Path | None, Option("--config", metavar="FILE", help="Use this settings file.")]
Seed = Annotated[
    int | None,
    Option("--seed", metavar="N", help="Fix the shuffles, tosses and timers' variation."),
]
_Serve = Annotated[
    str | None,
    Option("--serve", metavar="[HOST:]PORT", help="Invite phones. Port 0 takes a free one."),
]
Headless = Annotated[bool, Option("--headless", help="No window and no sound.")]
Json = Annotated[bool, Option("--json", help="Write JSON, and nothing else, to standard output.")]
Debug = Annotated[bool, Option("--debug", help="Show a traceback with an error.")]


def _keyword(name: str, annotation: object, default: object = None) -> inspect.Parameter:
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, annotation=annotation, default=default
    )


_OF_A_TABLE = (
    _keyword("port", Ports),
    _keyword("gpio", Gpio, False),
    _keyword("config", Config),
    _keyword("seed", Seed),
    _keyword("serve", _Serve),
    _keyword("headless", Headless, False),
    _keyword("json", Json, False),
    _keyword("debug", Debug, False),
)


def with_options(
    flags: Iterable[Flag] = (), *, runs_a_table: bool = True
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Gives a command these flags of games, and the options of any command that runs a table.

    It gets them as its arguments `flags`, which has those that were given, and `table`.
    """
    by_name = {flag.name: flag for flag in flags}
    shared = _OF_A_TABLE if runs_a_table else ()

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        own = inspect.signature(command).parameters

        @wraps(command)
        def run(**given: Any) -> None:
            values = {name: given.pop(name) for name in by_name}
            table = TableOptions(**{each.name: given.pop(each.name) for each in shared})
            if "flags" in own:
                given["flags"] = {name: each for name, each in values.items() if _was_given(each)}
            if "table" in own:
                given["table"] = table
            command(**given)

        kept = [each for name, each in own.items() if name not in ("flags", "table")]
        parameters = [*kept, *map(_of_flag, by_name.values()), *shared]
        run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {each.name: each.annotation for each in parameters}
        return run

    return decorate


def _was_given(value: object) -> bool:
    """Compares by identity, as a flag's 0 equals False."""
    return value is not None and value is not False


def _of_flag(flag: Flag) -> inspect.Parameter:
    least, most = flag.limits or (None, None)
    option = Option(
        f"--{flag.name.replace('_', '-')}",
        metavar=flag.metavar,
        help=flag.help,
        min=least,
        max=most,
    )
    if flag.kind is bool:
        return _keyword(flag.name, Annotated[bool, option], False)
    return _keyword(flag.name, Annotated[flag.kind | None, option])
