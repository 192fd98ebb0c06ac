"""Saves changed settings, keeping the user's comments, and never leaving half a file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit import TOMLDocument
from tomlkit.exceptions import TOMLKitError

from companion.errors import BadInput, DibsError
from companion.records.disk import changing, replace_file
from companion.settings.reading import Keys, Sections, settings_from, spelling
from companion.settings.toml_text import MOST_BYTES, count_dotted_keys, parse, read_text

_MOST_DOTTED_KEYS = 200
"""The time that tomlkit takes grows far faster than their number."""


class _TooLarge(ValueError):
    pass


def save_settings(path: Path, changes: Mapping[Keys, object], sections: Sections) -> None:
    """Write changes into the settings file.

    If the file is bad or cannot be written, it is left as it was, and `DibsError` is raised.
    """
    try:
        with changing(path):
            replace_file(path, _changed(path, changes, sections).encode())
    except (OSError, TOMLKitError, TypeError, ValueError, BadInput) as error:
        if isinstance(error, OSError):
            cause = error.strerror
        elif isinstance(error, _TooLarge):
            cause = str(error)
        else:
            cause = "mend that file first"
        raise DibsError(
            f"The change holds for now, but is not saved to {path}: {cause}."
        ) from error


def _changed(path: Path, changes: Mapping[Keys, object], sections: Sections) -> str:
    text = read_text(path) if path.exists() else ""
    parse(text, path)  # This keeps from tomlkit whatever is past the limits.
    if count_dotted_keys(text) > _MOST_DOTTED_KEYS:
        raise _TooLarge(f"it has over {_MOST_DOTTED_KEYS} dotted keys. Put them under headings")
    document = tomlkit.parse(text)
    for keys, value in changes.items():
        _put(document, keys, value)
    text = tomlkit.dumps(document)
    if len(text.encode()) > MOST_BYTES:
        raise _TooLarge("it would be over 1 MB")
    settings_from(text, path, sections)
    return text


def _put(table: Any, keys: Keys, value: object) -> None:
    """Set a value, under the user's own spelling of each key."""
    key = next((each for each in table if spelling(each) == keys[0]), keys[0])
    if len(keys) == 1:
        table[key] = value
        return
    if key not in table:
        # A heading put among dotted keys would swallow those after it.
        table[key] = tomlkit.table() if isinstance(table, TOMLDocument) else tomlkit.inline_table()
    _put(table[key], keys[1:], value)
