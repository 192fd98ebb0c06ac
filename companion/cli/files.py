"""`dibs check` and `dibs copy-edition`: the files that people edit."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer
from typer import Argument, Option

from companion.cli.options import Debug, Json
from companion.cli.output import echo_json
from companion.errors import BadInput
from companion.games.house_flippers_screen.edition import Edition
from companion.games.house_flippers_screen.settings import SHIPPED, read_edition, shipped_text
from companion.games.judge.questions.question import Question
from companion.games.judge.questions.reading import SUFFIXES, has_question_header, read_questions
from companion.games.shelf.file import ShelfFile
from companion.games.shelf.library import read_file
from companion.match.catalogue import catalogue
from companion.settings.reading import read_settings, spelling
from companion.settings.toml_text import parse, read_text
from companion.text.names import escaped, printable


def check(
    file: Annotated[
        Path, Argument(metavar="FILE", help="Settings, an edition, a shelf game or questions.")
    ],
    json: Json = False,
    debug: Debug = False,
) -> None:
    """Validate a settings, edition, shelf or question file. It prints what Dibs makes of it."""
    import tomlkit

    if _is_question_file(file):
        _print_questions(read_questions(file), json)
        return
    keys = set(map(spelling, parse(read_text(file), file)))
    if _is_shelf_file(file, keys):
        values = _in_full(read_file(file))
    elif _is_edition(file, keys):
        values = msgspec.to_builtins(read_edition(file))
    else:
        settings = read_settings(file, catalogue().sections)
        for game in catalogue().games:
            game.options_for(settings)  # A file that they name may be bad.
        values = msgspec.to_builtins(dict(settings))
    if json:
        echo_json(values)
    else:
        typer.echo(escaped(tomlkit.dumps(values).rstrip()))


def _is_question_file(file: Path) -> bool:
    """By its suffix. A `.txt` may also be settings that Notepad has named so."""
    if file.suffix.lower() in SUFFIXES and file.suffix.lower() != ".txt":
        return True
    if file.suffix.lower() == ".toml":
        return False
    try:
        parse(read_text(file), file)
    except BadInput:
        return has_question_header(file)
    return False


def _print_questions(questions: Sequence[Question], json: bool) -> None:
    if json:
        echo_json({"questions": questions})
        return
    for number, each in enumerate(questions, start=1):
        notes = each.round, None if each.points is None else f"points: {each.points}"
        about = f"  ({', '.join(filter(None, notes))})" if any(notes) else ""
        for start, text in (f"{number:4}  ", f"{each.question}{about}"), ("      = ", each.answer):
            typer.echo(start + f"\n{' ' * len(start)}".join(map(printable, text.split("\n"))))


def _is_shelf_file(file: Path, keys: set[str]) -> bool:
    """One that lacks its `players` is still told so, and not about some unknown setting."""
    own = set(ShelfFile.__struct_fields__) - set(Edition.__struct_fields__)
    return "players" in keys or (
        file.name != "table.toml" and len(keys & own) > len(keys - own - {"name"})
    )


def _in_full(value: Any) -> Any:
    """With the defaults, but without what is not set."""
    if isinstance(value, msgspec.Struct):
        fields = msgspec.structs.asdict(value).items()
        return {key: _in_full(each) for key, each in fields if each is not None}
    return [*map(_in_full, value)] if isinstance(value, tuple) else value


def _is_edition(file: Path, keys: set[str]) -> bool:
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
