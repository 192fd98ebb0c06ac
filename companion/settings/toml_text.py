"""Reads TOML files however an editor saved them, and helps to point at a bad line."""

import json
import re
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from companion.errors import BadInput

_MOST_BYTES = 1 << 20
_MOST_TRIES = 30
# Strings and comments are matched too, so that they are left alone.
_TRUTH = re.compile(
    r"""("(?:\\.|[^"\\\n])*"|'[^'\n]*'|#.*)|=[ \t]*(?:true|false)\b""", re.IGNORECASE
)


def read_text(path: Path) -> str:
    """A file's text, with its encoding, line ends and "True" tidied. Raises `BadInput`."""
    try:
        with path.open("rb") as file:
            raw = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    if len(raw) > _MOST_BYTES:
        raise BadInput(
            f"{path} is over 1 MB, too large to be settings or an edition. Check the path."
        )
    try:
        text = raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{path}: line {line} is not UTF-8 text. Save it as UTF-8.") from error
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")
    return _TRUTH.sub(lambda match: match[1] or match[0].lower(), text)


def parse(text: str, path: Path) -> dict[str, Any]:
    """Parse TOML. Raises `BadInput`, with a guess at the remedy."""
    try:
        return tomllib.loads(text)
    except RecursionError as error:
        raise BadInput(f"{path} is nested too deeply to be settings or an edition.") from error
    except ValueError as error:
        cause = str(error).replace("end of document", f"line {len(text.splitlines())}")
        found = re.search(r"at line (\d+)", cause)
        line = text.split("\n")[int(found[1]) - 1] if found else ""
        raise BadInput(f"{path} is not valid TOML: {cause}. {_remedy(line)}") from error


def _remedy(line: str) -> str:
    value = line.partition("#")[0].partition("=")[2].strip()
    if re.search("[“”‘’]", value):
        return 'Use straight quotes, like "this".'
    if re.fullmatch(r"-?\d+,\d+", value):
        return "Write a number with a point and no commas, like 0.5."
    if re.fullmatch(r"[\d.]+ *[a-zµ%]+", value):
        return "Write the number alone, with no unit."
    return f'Put a word in quotes: "{value}".' if value.isalpha() else "Mend that line."


def line_of(text: str, keys: Sequence[str], item: str = "") -> int | None:
    """The number of the line that sets this key, or that holds this item of its list.

    `tomllib` keeps no line numbers, so this parses ever more of the text until the key appears.
    """
    lines = text.split("\n")
    candidates = [
        number for number, line in enumerate(lines, 1) if keys[-1] in line.partition("#")[0]
    ]
    for number in candidates[:_MOST_TRIES]:
        try:
            value = tomllib.loads("\n".join(lines[:number]))
            for key in keys:
                value = value[key]
        except (KeyError, TypeError):
            continue
        except ValueError:
            # Its value runs over several lines, and is this key's only under the right heading.
            headings = re.findall(
                r"(?m)^\s*\[+\s*([\w .-]+?)\s*\]+\s*(?:#.*)?$", "\n".join(lines[:number])
            )
            if headings and len(keys) == 2 and headings[-1] != keys[0]:
                continue
        quoted = (
            n
            for n in range(number, len(lines) + 1)
            if re.search(f"[\"']{re.escape(item)}[\"']", lines[n - 1])
        )
        return next(quoted, number) if item else number
    return None
