"""A message is a sentence that has not been put into any language yet."""

import math
import sys
from functools import cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from companion.text.languages import ENGLISH, Language, catalogue_of, spoken


class Message(Struct, frozen=True, omit_defaults=True):
    """An English sentence with gaps, and the values for them. `say` makes one.

    `str(message)` gives it in the table's language, so keep that for the last moment.
    """

    text: str
    values: "tuple[tuple[str, str | int | float | Message], ...]" = ()
    plural: str = ""
    """The sentence for a `count` other than 1."""
    context: str = ""
    """Sets it apart from the same English with another meaning."""
    package: str = ""
    """That of the game whose catalogue has it, if not Dibs's own."""

    def __str__(self) -> str:
        return self.in_language(spoken())

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    @property
    def english(self) -> str:
        """The sentence in English, for JSON and records, which are never translated."""
        return self.in_language(ENGLISH)

    def in_language(self, language: Language) -> str:
        sentence = self._sentence(language)
        if not self.values:
            return sentence
        values = {name: _in_language(value, language) for name, value in self.values}
        try:
            return sentence.format(**values)
        except KeyError as gap:
            raise ValueError(f'"{sentence}" has no value for its gap {gap}') from None

    def filled(self, **values: "Words | float") -> "Message":
        """The same sentence, with values for more of its gaps."""
        return replace(self, values=(*self.values, *values.items()))

    def _sentence(self, language: Language) -> str:
        catalogue = (
            catalogue_of(self.package, language.code) if self.package else language.catalogue
        )
        if self.plural:
            count = dict(self.values)["count"]
            assert not isinstance(count, Message)
            return catalogue.ngettext(self.text, self.plural, _whole(float(count)))
        if self.context:
            return catalogue.pgettext(self.context, self.text)
        return catalogue.gettext(self.text)


Words = Message | str
"""A plain string is shown as it is. Use one for what users typed, such as a name."""


def say(text: str, /, **values: Words | float) -> Message:
    """A sentence that can be translated, such as `say("{name} was first", name="Ana")`."""
    return Message(text, tuple(values.items()), package=_callers_package())


def say_count(one: str, many: str, count: float, /, **values: Words | float) -> Message:
    """A sentence with a plural, such as `say_count("{count} cube", "{count} cubes", 3)`."""
    return Message(one, (("count", count), *values.items()), many, package=_callers_package())


def say_in(context: str, text: str, /, **values: Words | float) -> Message:
    """As `say`, for English with several meanings, such as `say_in("replay", "Play")`."""
    return Message(text, tuple(values.items()), context=context, package=_callers_package())


def from_english(text: str, context: str = "", of: str = "") -> Words:
    """The message for a sentence that is kept in English. It was said by the module `of`."""
    # To gettext, "" names the catalogue's header.
    return Message(text, context=context, package=_package_of(of)) if text else ""


def number_words(number: float) -> Message:
    """A number that may have a fraction, such as 2.5, which some readers write as 2,5."""
    return Message("{number:g}", (("number", number),))


def english(words: Words) -> str:
    """The words as JSON and records give them."""
    return words if isinstance(words, str) else words.english


def _callers_package() -> str:
    """The package of the code that has called `say`."""
    return _package_of(sys._getframe(2).f_globals.get("__name__", ""))


@cache
def _package_of(module: str) -> str:
    package = module.partition(".")[0]
    return "" if package == "companion" else package


class _Number(NamedTuple):
    value: float
    language: Language

    def __format__(self, spec: str) -> str:
        return self.language.number(self.value, spec)


def _in_language(value: Words | float, language: Language) -> object:
    if isinstance(value, Message):
        return value.in_language(language)
    return value if isinstance(value, str) or language is ENGLISH else _Number(value, language)


def _whole(count: float) -> int:
    """The count whose plural form this one takes, as gettext knows no fractions.

    One below 2 goes as 0 does: "1.5 points" in English, but "1,5 point" in French.
    """
    size = abs(count)
    return 0 if size < 2 and size != 1 else math.ceil(size)
