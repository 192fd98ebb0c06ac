"""The languages that Dibs has: their catalogues, how they write numbers, and the one in use."""

import gettext
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from companion.text.desktop import desktop_locales

DOMAIN = "dibs"
LOCALES = Path(__file__).parent / "locales"
CONVENTIONS = LOCALES / "conventions.json"
AUTO = "auto"
"""As a setting, the language of the environment."""

_VARIABLES = "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"


class Conventions(Struct, frozen=True):
    """A language's own name and its signs for numbers. `make messages` takes them from CLDR."""

    name: str = "English"
    decimal: str = "."
    group: str = ","
    percent: str = "{}%"


class Language(NamedTuple):
    """All that it takes to put a message into one language."""

    code: str
    catalogue: gettext.NullTranslations
    conventions: Conventions

    def number(self, number: float, spec: str = "") -> str:
        """As `format(number, spec)`, with this language's signs."""
        signs = self.conventions
        text = format(number, spec).translate({ord("."): signs.decimal, ord(","): signs.group})
        return signs.percent.format(text[:-1]) if text.endswith("%") else text


ENGLISH = Language("en", gettext.NullTranslations(), Conventions())
_spoken = ENGLISH


def spoken() -> Language:
    """The language of `str(message)` in this process. It is English until `speak` is called."""
    return _spoken


def language_code() -> str:
    """The code of the table's language, such as "de"."""
    return _spoken.code


def speak(code: str) -> None:
    """Makes this the language of `str(message)`. A table does, and so does its window."""
    global _spoken
    _spoken = language_of(code)


@cache
def languages() -> dict[str, Conventions]:
    """Each language by its code, with English first."""
    others = msgspec.json.decode(CONVENTIONS.read_bytes(), type=dict[str, Conventions])
    return {ENGLISH.code: ENGLISH.conventions, **others}


@cache
def language_of(code: str) -> Language:
    """The language with one of the codes of `languages()`. The first call reads its catalogue."""
    if code == ENGLISH.code:
        return ENGLISH
    return Language(code, gettext.translation(DOMAIN, LOCALES, [code]), languages()[code])


@cache
def catalogue_of(package: str, code: str) -> gettext.NullTranslations:
    """A game's own catalogue, if its package has `locales/CODE/LC_MESSAGES/PACKAGE.mo`."""
    with suppress(ImportError, ValueError, OSError):
        if (found := find_spec(package)) and found.origin:
            return gettext.translation(package, Path(found.origin).parent / "locales", [code])
    return ENGLISH.catalogue


def code_among(locales: Iterable[str]) -> str | None:
    """The code of the first language that Dibs has, of locales such as "de_AT.UTF-8" or "fr-CA"."""
    codes = (re.split("[-_.@]", each.strip().lower())[0] for each in locales)
    return next((code for code in codes if code == ENGLISH.code or code in languages()), None)


def environment_code() -> str:
    """The language that the environment asks for, by gettext's variables, or else the desktop."""
    asked = next(filter(None, map(os.environ.get, _VARIABLES)), "")
    return code_among(asked.split(":") if asked else desktop_locales()) or ENGLISH.code
