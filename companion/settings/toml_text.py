"""Reads TOML files however an editor saved them, and helps to point at a bad line."""

import json
import re
import tomllib
from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path
from typing import Any

from companion.errors import BadInput
from companion.text.files import read_capped

MOST_BYTES = 1 << 20
_MOST_DEPTH = 16
"""For the parts of a dotted key, and for nested brackets. `tomllib` is slow on a long key."""

# A string's closing quote is optional, so that no match ever fails and starts again further on.
_STRING_OR_COMMENT = "|".join(
    (
        r'"{3}(?:[^"\\]+|\\[\s\S]|"(?!""))*"{0,5}',
        r"'{3}(?:[^']+|'(?!''))*'{0,5}",
        r'"(?:[^"\\\n]+|\\.)*"?',
        r"'[^'\n]*'?",
        r"#.*",
    )
)
_TRUTH = re.compile(rf"({_STRING_OR_COMMENT})|=[ \t]*(?:true|false)\b", re.IGNORECASE)
_TOKEN = re.compile(rf"{_STRING_OR_COMMENT}|[][{{}}\n]")
_LONG_KEY = re.compile(r"\." + r"[^][{}=,.\n]*\." * (_MOST_DEPTH - 1))
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}


def read_text(path: Path) -> str:
    """A file's text, with its encoding, line ends and "True" tidied. Raises `BadInput`."""
    raw = read_capped(
        path, MOST_BYTES, "too large to be settings, an edition or a game. Check the path."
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
    _check_depth(text, path)
    try:
        return tomllib.loads(text)
    except ValueError as error:
        lines = text.removesuffix("\n").split("\n")
        cause = str(error).replace("(at end of document)", f"(at line {len(lines)})")
        if found := re.search(r" \(at line (\d+)(?:, column \d+)?\)$", cause):
            line = lines[min(int(found[1]), len(lines)) - 1]
            cause = f"{cause[: found.start()]:.200}{found[0]}. {_remedy(line[:200])}"
        else:  # Only Python's own limit on digits comes with no line.
            cause = "a number has thousands of digits. Write a smaller one."
        raise BadInput(f"{path} is not valid TOML: {cause}") from error


def count_dotted_keys(text: str) -> int:
    """How many keys are written like `sound.volume = 3`."""
    return len(re.findall(r"\.[^][{}=,.\n]*=", _bare(text)))


def _bare(text: str) -> str:
    """The text without its strings and comments, but with all its lines."""
    return re.sub(_STRING_OR_COMMENT, lambda match: "\n" * match[0].count("\n"), text)


def _check_depth(text: str, path: Path) -> None:
    bare = _bare(text)
    if found := _LONG_KEY.search(bare):
        line = bare.count("\n", 0, found.start()) + 1
        raise BadInput(f"{path}, line {line}: a key may have {_MOST_DEPTH} parts at most.")
    depths = accumulate(_STEPS[bracket] for bracket in re.findall(r"[][{}]", bare))
    if max(depths, default=0) > _MOST_DEPTH:
        raise BadInput(f"{path} is nested too deeply: {_MOST_DEPTH} levels is the most.")


def _remedy(line: str) -> str:
    value = line.partition("#")[0].partition("=")[2].strip()
    if re.search("[“”‘’]", value):
        return 'Use straight quotes, like "this".'
    if re.fullmatch(r"-?\d+,\d+", value):
        return "Write a number with a point and no commas, like 0.5."
    if re.fullmatch(r"[\d.]+ *[a-zµ%]+", value):
        return "Write the number alone, with no unit."
    if re.fullmatch(r"\[ *\d+ *(-|–|to| ) *\d+ *\]", value):
        return "Put a comma between the numbers, like [2, 4]."
    is_words = value.replace(" ", "").isalpha()
    return f'Put a word in quotes: "{value}".' if is_words else "Mend that line."


def _statements(text: str) -> Iterator[tuple[int, str]]:
    """Each heading of valid TOML, and each key with its value, after the number of its line."""
    text += "\n"
    number, start, depth = 1, 0, 0
    for token in _TOKEN.finditer(text):
        depth += _STEPS.get(token[0], 0)
        if token[0] == "\n" and depth == 0:
            statement, start = text[start : token.end()], token.end()
            if statement.lstrip()[:1] not in ("", "#"):
                yield number, statement.lstrip()
            number += statement.count("\n")


def table_number(key: str) -> int:
    """Among keys, "[2]" stands for the second table of a list. For any other key, this is 0."""
    return int(key[1:-1]) if re.fullmatch(r"\[[0-9]{1,6}\]", key) else 0


def line_of(text: str, keys: Sequence[str], item: str = "") -> int | None:
    """The number of the line that sets this key, or that holds this item of its list.

    For a key that is not written, it is the line of the table in a list that should have it.
    `tomllib` keeps no line numbers, so this parses one statement at a time until the key appears.
    """
    tables_to_go = max(map(table_number, keys), default=0)
    keys = [key for key in keys if not table_number(key)]
    nearest = None
    wanted: Sequence[str] | None = keys
    """The keys that are left under the latest heading. None if that leads elsewhere."""
    for number, statement in _statements(text):
        if statement.startswith("["):
            found, left = _follow(tomllib.loads(statement), keys)
            if found == [{}] and len(left) < len(keys):
                tables_to_go -= 1
                found = {} if tables_to_go == 0 else None
            if found == {} and len(left) < len(keys):
                nearest = number
            if not left and tables_to_go <= 0:
                return number
            wanted = left if found == {} else None
        elif wanted:
            found, left = _follow(tomllib.loads(statement), wanted)
            if left and not (isinstance(found, list) and tables_to_go > 0):
                continue
            place = max(statement.find(f'"{item}"'), statement.find(f"'{item}'"), 0) if item else 0
            return number + statement.count("\n", 0, place)
    return nearest


def _follow(value: Any, keys: Sequence[str]) -> tuple[Any, Sequence[str]]:
    """Go down these keys as far as they exist. Returns what is there, and the keys left."""
    while keys and isinstance(value, dict) and keys[0] in value:
        value, keys = value[keys[0]], keys[1:]
    return value, keys
