"""Works out which choices a row's answer means: by their text, their letters or their numbers."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from companion.games.judge.questions.headings import choice_number
from companion.games.judge.questions.question import BadRow

_BETWEEN = r"\s*[,;/&+|\n]\s*|\s+(?:and|or|und|oder|et|ou|y|o)\s+"
_LETTERS = " ABCD"
_NUMBER_WORDS = {
    "1": "one|eins|un|une|uno|una",
    "2": "two|zwei|deux|dos",
    "3": "three|drei|trois|tres",
    "4": "four|vier|quatre|cuatro",
}

Choices = Mapping[int, str]
"""Each one's text, by the number of its column."""


def right_choices(answer: str, choices: Choices, *, is_by_number: bool) -> frozenset[int]:
    """The numbers of the choices that an answer means. Raises `BadRow`.

    With `is_by_number`, a number is never a choice's text.
    """
    # A spreadsheet with decimal commas takes "1,3" for a number, and may save it as 1.3.
    places = re.sub(r"(?<=\d)\.(?=[1-4])", ",", answer) if is_by_number else answer
    by_place = _by_place(re.sub(r"(?<=\d)\.0+$", "", places), choices)
    if by_place and is_by_number:
        return by_place
    if is_by_number and answer.isdecimal():
        raise BadRow(f"it has no choice {answer[:40]}. Give the number of the right one, from 1.")
    by_text = _by_text([answer], choices) or _by_text(_parts(answer), choices)
    if by_text and by_place and by_text != by_place:
        raise BadRow(
            f'its answer "{answer[:40]}" is the text of {_named(by_text)}, but may also stand '
            f'for {_named(by_place)}. Write "{_named(by_text)}" or "{_named(by_place)}".'
        )
    if by_place and not by_text and _may_be_a_text(answer, choices, by_place):
        raise BadRow(
            f'its answer "{answer[:40]}" stands for {_named(by_place)}, but may be meant as the '
            f'answer itself. Write "{_named(by_place)}", or the whole text of the right choice.'
        )
    if right := by_text or by_place or _by_both(answer, choices):
        return right
    raise BadRow(
        f'its answer "{answer[:40]}" is none of its {len(choices)} choices. Give the right '
        "one's text, letter or number, or several with commas between them."
    )


def _by_place(answer: str, choices: Choices) -> frozenset[int]:
    for parts in _parts(answer), answer.split():
        numbers = [choice_number(each) or 0 for each in parts]
        if all(each in choices for each in numbers):
            return frozenset(numbers)
    return frozenset()


def _may_be_a_text(answer: str, choices: Choices, by_place: frozenset[int]) -> bool:
    """Whether an answer that names places may be meant as a choice's text.

    Such are "2" beside "2 moons" or "Two", "1/2" among numbers, and "A and B" beside "Both…".
    """
    if re.fullmatch(r"\d[/,]\d", answer) and all(re.search(r"\d", e) for e in choices.values()):
        return True
    if len(by_place) == 1 and not answer.isdecimal():
        return False
    said = "|".join(filter(None, (re.escape(_folded(answer)), _NUMBER_WORDS.get(answer))))
    start = r"^" if answer.isdecimal() else r"\b"
    alike = {n for n, text in choices.items() if re.search(rf"{start}({said})\b", _folded(text))}
    return bool(alike) and alike != by_place


def _by_text(parts: Sequence[str], choices: Choices) -> frozenset[int]:
    """The choices with these texts. Letter case counts only where it tells two apart."""
    found = [
        [number for number, text in choices.items() if text == part]
        or [number for number, text in choices.items() if _folded(text) == _folded(part)]
        for part in parts
    ]
    return frozenset(number for each in found for number in each) if all(found) else frozenset()


def _by_both(answer: str, choices: Choices) -> frozenset[int]:
    """The choice that is named by place and by text, as in "B) Paris", if the two agree."""
    place, *text = re.split(r"(?:[).:]|\s+[-–])\s+", answer, maxsplit=1)
    return _by_place(place, choices) & _by_text(text, choices)


def _parts(answer: str) -> list[str]:
    return [each for each in re.split(_BETWEEN, answer) if each]


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).casefold().replace("’", "'").split())


def _named(numbers: frozenset[int]) -> str:
    return ", ".join(f"choice {_LETTERS[each]}" for each in sorted(numbers))
