"""Saves changed settings, keeping the user's comments, and never leaving half a file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit import TOMLDocument
from tomlkit.exceptions import TOMLKitError

from companion.errors import BadInput, DibsError
from companion.records.disk import replace_file
from companion.settings.reading import Keys, Sections, settings_from, spelling
from companion.settings.toml_text import read_text


def save_settings(path: Path, changes: Mapping[Keys, object], sections: Sections) -> None:
    """Write changes into the settings file.

    If the file is bad or cannot be written, it is left as it was, and `DibsError` is raised.
    """
    try:
        document = tomlkit.parse(read_text(path) if path.exists() else "")
        for keys, value in changes.items():
            _put(document, keys, value)
        text = tomlkit.dumps(document)
        settings_from(text, path, sections)
        replace_file(path, text.encode())
    except (OSError, TOMLKitError, TypeError, ValueError, BadInput) as error:
        cause = error.strerror if isinstance(error, OSError) else "mend that file first"
        raise DibsError(
            f"The change holds for now, but is not saved to {path}: {cause}."
        ) from error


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
