"""Reads settings as people type them, and says exactly what is wrong with bad ones."""

import difflib
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, get_args

import msgspec
from msgspec import Struct, inspect, structs

from companion.errors import BadInput, BadValue
from companion.settings.sections import Section, Settings
from companion.settings.toml_text import line_of, parse, read_text, table_number

Sections = Mapping[str, type[Struct]]
Keys = tuple[str, ...]

_LENGTHS = "minutes", "mins", "time", "duration", "length"
_TRUTHS = {"yes": "true", "on": "true", "no": "false", "off": "false"}
_type_info = lru_cache(maxsize=256)(inspect.type_info)


class _Fault(Exception):
    def __init__(self, keys: Keys, text: str, item: str = "") -> None:
        super().__init__(text)
        self.keys, self.item = keys, item


def default_settings(sections: Sections) -> Settings:
    return Settings({name: kind() for name, kind in sections.items()})


def read_settings(path: Path, sections: Sections) -> Settings:
    """Read a settings file. Raises `BadInput`, naming the line, the key and the remedy."""
    return settings_from(read_text(path), path, sections)


def settings_from(text: str, path: Path, sections: Sections) -> Settings:
    """As `read_settings`, for text that has been read from `path` already."""
    schema = msgspec.defstruct("Table", [(name, kind, kind()) for name, kind in sections.items()])
    return Settings(structs.asdict(changed_by(text, path, schema())), path.absolute().parent)


def read_changes(path: Path, default: Section) -> Section:
    """`default`, with the changes that a TOML file makes. Raises `BadInput`."""
    return changed_by(read_text(path), path, default)


def changed_by(text: str, path: Path, default: Section) -> Section:
    """`default`, with the changes that this TOML text makes. Raises `BadInput`."""
    try:
        changed: Section = _struct(default, parse(text, path), (), type(default))
        return changed
    except _Fault as fault:
        line = line_of(text, fault.keys, fault.item)
        cause = str(fault)  # It quotes the user's keys, which can be of any length.
        cause = cause if len(cause) <= 600 else f"{cause[:300]}…{cause[-300:]}"
        where = f"{path}, line {line}" if line else path
        raise BadInput(f"{where}: {cause}") from fault


def spelling(key: str) -> str:
    """A key in its standard spelling. For example, "Tie-MS" is "tie_ms", and "grey" is "gray"."""
    key = re.sub(r"[-\s]+", "_", key.strip().lower()).replace("grey", "gray")
    return re.sub(r"_(?=\d+$)", "", key)


def _items(table: dict[str, Any], keys: Keys) -> Iterator[tuple[str, Any, Keys]]:
    seen: dict[str, str] = {}
    for key, value in table.items():
        other = seen.setdefault(spelling(key), key)
        if other != key:
            raise _Fault((*keys, key), f"{other} and {key} are the same key. Keep one.")
        yield spelling(key), value, (*keys, key)


@lru_cache(maxsize=64)
def _kinds(struct: type[Struct]) -> dict[str, Any]:
    return {field.name: field.type for field in structs.fields(struct)}


def _struct(default: Any, table: dict[str, Any], keys: Keys, schema: type[Struct]) -> Any:
    """`default`, with the changes that the table makes."""
    struct: type = type(default)
    kinds = _kinds(struct)
    values = structs.asdict(default)
    for name, value, path in _items(table, keys):
        name = "colour" if name == "color" else name
        if name not in kinds:
            raise _Fault(path, _unknown_key_words(path, list(kinds), schema))
        values[name] = _value(kinds[name], values[name], value, path, schema)
    try:
        return struct(**values)
    except BadValue as error:
        path = (*keys, *_as_written(table, error.key.split(".")))
        raise _Fault(path, f"{_dotted(path)}: {error}.", error.item) from error
    except ValueError as error:
        raise _Fault(keys, f"in [{'.'.join(keys)}], {error}.") from error


def _as_written(table: Any, names: list[str]) -> Iterator[str]:
    """These keys, in the user's own spelling as far as the file has them."""
    for name in names:
        if number := table_number(name):
            table = table[number - 1] if isinstance(table, list) else table
            yield name
        else:
            key = next((each for each in table if spelling(each) == name), name)
            table = table.get(key, {})
            yield key


def _dotted(keys: Keys) -> str:
    return ".".join(key for key in keys if not table_number(key))


def _value(kind: Any, default: Any, value: Any, keys: Keys, schema: type[Struct]) -> Any:
    wanted = _type_info(kind)
    if isinstance(wanted, inspect.UnionType) and wanted.includes_none:
        wanted = wanted.types[0]  # TOML has no way to write None.
    if default is None and isinstance(wanted, inspect.StructType):
        default = wanted.cls()
    if isinstance(wanted, inspect.VarTupleType) and isinstance(
        wanted.item_type, inspect.StructType
    ):
        tables = [value] if isinstance(value, dict) else value
        if isinstance(tables, list) and len(tables) > (most := wanted.max_length or len(tables)):
            raise _Fault((*keys, f"[{most + 1}]"), f"{_dotted(keys)}: there may be {most} at most.")
        if isinstance(tables, list) and all(isinstance(table, dict) for table in tables):
            return tuple(
                _struct(wanted.item_type.cls(), table, (*keys, f"[{number}]"), schema)
                for number, table in enumerate(tables, start=1)
            )
    if isinstance(default, Struct) and isinstance(value, dict):
        return _struct(default, value, keys, schema)
    if isinstance(default, dict) and isinstance(value, dict):
        each = get_args(kind)[1]
        return default | {
            name: _value(each, default.get(name, each()), table, path, schema)
            for name, table, path in _items(value, keys)
        }
    tidy = value
    if isinstance(value, str) and isinstance(wanted, inspect.LiteralType):
        tidy = spelling(value)
    elif isinstance(value, str) and not isinstance(wanted, inspect.StrType | inspect.UnionType):
        word = value.strip().lower()
        items = [each.strip() for each in value.split(",")]
        tidy = items if isinstance(wanted, inspect.VarTupleType) else _TRUTHS.get(word, word)
    try:
        return msgspec.convert(tidy, kind, strict=False)
    except (msgspec.ValidationError, OverflowError) as error:
        raise _Fault(
            keys, f"{_dotted(keys)} must be {_kind_in_words(wanted)}, not {_shown(value)}."
        ) from error


def _shown(value: Any) -> str:
    if isinstance(value, dict):
        return "a table"
    try:
        text = msgspec.json.encode(value).decode() if isinstance(value, str | bool) else str(value)
    except ValueError:  # Python will not write out so many digits.
        return "a huge number"
    return text[:60]


def _unknown_key_words(keys: Keys, siblings: list[str], schema: type[Struct]) -> str:
    def nearest(known: list[str], cutoff: float) -> str | None:
        by_name = {key.rpartition(".")[2]: key for key in reversed(known)}
        matches = difflib.get_close_matches(spelling(keys[-1])[:60], by_name, n=1, cutoff=cutoff)
        return by_name[matches[0]] if matches else None

    if "seconds" in siblings and spelling(keys[-1]) in _LENGTHS:
        return f"unknown key {_dotted(keys)[:200]}. Give the time in seconds, such as seconds = 90."
    siblings = [_dotted((*map(spelling, keys[:-1]), name)) for name in siblings]
    # A key that is spelt right, but stands under the wrong heading, is a common slip.
    everywhere = _all_keys(inspect.type_info(schema))
    guess = nearest(siblings, 0.75) or nearest(everywhere, 0.85) or nearest(siblings, 0)
    remedy = f"Did you mean {guess}?" if guess else "Nothing goes under that heading."
    if guess == spelling(keys[-1]):
        remedy += " It goes above the first heading."
    return f"unknown key {_dotted(keys)[:200]}. {remedy}"


def _all_keys(kind: inspect.Type, prefix: str = "") -> list[str]:
    if isinstance(kind, inspect.UnionType | inspect.VarTupleType):
        kind = kind.types[0] if isinstance(kind, inspect.UnionType) else kind.item_type
    return [
        key
        for field in (kind.fields if isinstance(kind, inspect.StructType) else ())
        for key in (prefix + field.name, *_all_keys(field.type, f"{prefix}{field.name}."))
    ]


def _kind_in_words(kind: inspect.Type) -> str:
    match kind:
        case inspect.FloatType(ge=None) | inspect.FloatType(le=None):
            return "a number"
        case inspect.IntType(ge=None) | inspect.IntType(le=None):
            return "a whole number"
        case inspect.FloatType(ge=least, le=most):
            return f"a number from {least:g} to {most:g}"
        case inspect.IntType(ge=least, le=most):
            return f"a whole number from {least} to {most}"
        case inspect.BoolType():
            return "true or false"
        case inspect.LiteralType(values=values):
            return " or ".join(f'"{value}"' for value in values)
        case inspect.StructType(fields=()):
            return "a heading in square brackets, on a line of its own"
        case inspect.TupleType(item_types=(each, _)):
            return f"a pair such as [2, 4], each {_kind_in_words(each)}"
        case inspect.VarTupleType(item_type=inspect.StructType()):
            return "tables, each under a heading in double square brackets"
        case inspect.VarTupleType(item_type=inspect.FloatType() as each, max_length=int(most)):
            return f"a list of up to {most}, such as [60, 10], each {_kind_in_words(each)}"
        case inspect.VarTupleType(
            item_type=inspect.StrType(max_length=int(letters)), max_length=int(most)
        ):
            return f"a list of up to {most} texts in quotes, of up to {letters} letters each"
        case inspect.StrType(max_length=int(letters)):
            return f"a text in quotes, of up to {letters} letters"
        case inspect.StructType(fields=fields):
            return f"a table with any of {', '.join(field.name for field in fields)}"
        case inspect.DictType():
            return "a table of tables"
        case inspect.VarTupleType(item_type=inspect.VarTupleType(item_type=each)):
            return f"a list of lists, such as [[3, 3], [6]], each item {_kind_in_words(each)}"
        case inspect.VarTupleType(item_type=inspect.StrType(pattern=None)):
            return "a list of texts in quotes"
        case inspect.VarTupleType():
            return 'a list of hexadecimal texts, such as ["e66038b713"]'
        case inspect.StrType():
            return "a text in quotes"
        case _:
            return "a text in quotes, or a list of them"


def keys_in(path: Path) -> set[str]:
    """The keys at the top of a TOML file, as Dibs spells them. Raises `BadInput`."""
    return set(map(spelling, parse(read_text(path), path)))
