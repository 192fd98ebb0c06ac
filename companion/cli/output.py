"""Prints what the commands have to say, with users' text kept from steering the terminal."""

from collections.abc import Iterable

import msgspec
from typer import echo

from companion.people.words import left_out_words
from companion.text.names import escaped


def echo_json(value: object) -> None:
    """Prints a value as JSON in UTF-8, whatever the terminal's encoding."""
    echo(escaped(msgspec.json.encode(value).decode()).encode())


def warn_of(left_out: Iterable[str]) -> None:
    """Names each record that could not be read, on standard error."""
    for damage in left_out:
        echo(left_out_words(damage).english, err=True)
