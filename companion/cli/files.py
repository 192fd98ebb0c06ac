"""`dibs check` and `dibs copy-edition`: the files that people edit."""

from pathlib import Path
from typing import Annotated

import msgspec
import typer
from typer import Argument, Option

from companion.cli.options import Debug, Json
from companion.errors import BadInput
from companion.games.house_flippers_screen.edition import Edition
from companion.games.house_flippers_screen.settings import SHIPPED, read_edition, shipped_text
from companion.match.catalogue import catalogue
from companion.settings.reading import read_settings, spelling
from companion.settings.toml_text import parse, read_text


def check(
    file: Annotated[Path, Argument(metavar="FILE", help="Settings, or an edition.")],
    json: Json = False,
    debug: Debug = False,
) -> None:
    """Validate a settings or edition file. It prints the values in force."""
    import tomlkit

    if _is_edition(file):
        values = msgspec.to_builtins(read_edition(file))
    else:
        settings = read_settings(file, catalogue().sections)
        for game in catalogue().games:
            game.options_for(settings)  # A file that they name may be bad.
        values = msgspec.to_builtins(dict(settings))
    typer.echo(msgspec.json.encode(values) if json else tomlkit.dumps(values).rstrip())


def _is_edition(file: Path) -> bool:
    keys = set(map(spelling, parse(read_text(file), file)))
    is_like = len(keys & set(Edition.__struct_fields__)) > len(keys & set(catalogue().sections))
    return is_like and file.name != "table.toml"


def copy_edition(
    file: Annotated[Path, Argument(metavar="FILE", help="The file to make.")],
    source: Annotated[str, Option("--from", metavar="NAME", help=" or ".join(SHIPPED))] = "house",
    debug: Debug = False,
) -> None:
    """Copy an edition of House Flippers out, for editing."""
    if spelling(source) not in SHIPPED:
        raise BadInput(f"There is no edition called {source}. Choose from: {', '.join(SHIPPED)}.")
    try:
        with file.open("x", encoding="utf-8") as copy:
            copy.write(shipped_text(spelling(source)))
    except OSError as error:
        raise BadInput(f"Cannot make {file}: {error.strerror}. Name a new file.") from error
    typer.echo(f"Edit it, and then: dibs play house-flippers-screen --edition {file}")
