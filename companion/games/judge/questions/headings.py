"""Knows the headings of a question file's columns, in each of Dibs's languages."""

import re
import unicodedata
from collections import Counter
from functools import lru_cache

from companion.api import SheetRow, cell_text

_HEADINGS = {
    "question": (
        "question",
        "frage fragen pregunta preguntas questiontext fragetext",
        "clue clues prompt",
    ),
    "answer": (
        "answer",
        "correctanswer correctanswers rightanswer richtigeantwort bonnereponse reponsecorrecte "
        "respuestacorrecta",
        "antwort antworten reponse reponses respuesta respuestas solution losung solucion "
        "correctresponse response",
        "correct correctoption correctchoice richtig correcta",
    ),
    "points": ("point", "punkte punkt puntos punto"),
    "round": ("round", "runde manche ronda"),
    "picture": ("picture", "image images photo bild foto imagen"),
    "seconds": ("second", "sekunden secondes segundos timelimit zeitlimit"),
}
"""For each field, the headings that name it, the surest first. Only the surest one is used."""
_FIELDS = {
    heading: (field, doubt)
    for field, ranks in _HEADINGS.items()
    for doubt, headings in enumerate(ranks)
    for heading in (f"{headings} {headings}s" if doubt == 0 else headings).split()
}
_CHOICE = re.compile(
    r"(answer|choice|option|antwort|auswahl|reponse|choix|respuesta|opcion)?([a-f1-6])"
)
_REMARK = re.compile(r"\s[-–—]\s.*|\(.*|\Wmax\W.*", re.DOTALL | re.IGNORECASE)
"""As in Kahoot's "Answer 1 - max 75 characters" and "Time limit (sec)"."""
_LONGEST = 120
_DOUBT_OF_A_REMARK = 10

CHOICES = tuple(f"choice {number}" for number in range(1, 7))
"""More are known than a question may have, so that a fifth is not dropped in silence."""
Header = list[str | None]
"""The field of each column."""


def header_of(row: SheetRow) -> Header:
    """What this row's cells would name, were it a header. Two may name the same field."""
    named = [_named(cell_text(cell)) for cell in row]
    header = [
        each[0] if each and each == min(o for o in named if o and o[0] == each[0]) else None
        for each in named
    ]
    has_choices = len({*header} & {*CHOICES}) > 1
    return [None if field in CHOICES and not has_choices else field for field in header]


def is_header(row: SheetRow) -> bool:
    return {"question", "answer"} <= {each[0] for cell in row if (each := _named(cell_text(cell)))}


def doubled(header: Header) -> str | None:
    """A field that two columns name equally well."""
    return next((field for field, count in Counter(header).items() if field and count > 1), None)


def asks_for_numbers(heading: str) -> bool:
    """Whether it is Kahoot's heading for the answers, under which a 2 is the second choice."""
    return _plain(heading).startswith("correctanswer(s)")


def choice_number(text: str) -> int | None:
    """The number of the choice that a text names, such as 2 for "B", "2" or "Option 2"."""
    found = _CHOICE.fullmatch(_plain(text).strip("()"))
    return "a1b2c3d4e5f6".index(found[2]) // 2 + 1 if found else None


@lru_cache(maxsize=1024)
def _named(heading: str) -> tuple[str, int] | None:
    """The field that a heading names, and how doubtful that is.

    Letter case, accents, spaces and punctuation make no difference, but "Question #" names none.
    """
    if len(heading := heading.strip()) > _LONGEST:
        return None
    bare = _REMARK.sub("", unicodedata.normalize("NFKC", heading))
    for name, doubt in (_plain(heading), 0), (_plain(bare), _DOUBT_OF_A_REMARK):
        if name in _FIELDS:
            return _FIELDS[name][0], _FIELDS[name][1] + doubt
        if not name.isdigit() and (number := choice_number(name)):
            return CHOICES[number - 1], doubt
    return None


def _plain(text: str) -> str:
    return re.sub(r"[\s_:.*\u0300-\u036f-]", "", unicodedata.normalize("NFKD", text.casefold()))
