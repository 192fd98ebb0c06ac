"""Turns one row of a question file into a question."""

import re
from collections.abc import Mapping

from companion.api import (
    FlawedCell,
    NumberCell,
    SheetCell,
    SheetRow,
    cell_text,
    is_blank,
    is_filled,
)
from companion.games.judge.questions.headings import CHOICES, Header
from companion.games.judge.questions.question import (
    MOST_CHOICES,
    MOST_POINTS,
    MOST_SECONDS,
    BadRow,
    Question,
)
from companion.games.judge.questions.right_choices import right_choices

MOST_LETTERS, MOST_LETTERS_OF_A_CHOICE = 600, 150
_UNIT = r"\s*(s|secs?|seconds?|sek|sekunden|secondes?|seg|segundos?)\.?$"


def question_in(row: SheetRow, header: Header, *, is_by_number: bool) -> Question | None:
    """A row's question, or None if the row is not in use. Raises `BadRow`."""
    if any(map(is_filled, row[len(header) :])):
        raise BadRow(
            "it has more cells than the header. If a cell has the separator in it, such as a "
            "comma, put that cell in quotation marks."
        )
    cells = {field: cell for field, cell in zip(header, row, strict=False) if field}
    question, answer, picture = (
        _text(field, cells.get(field, "")) for field in ("question", "answer", "picture")
    )
    choices = _choices(cells)
    if not (question or answer or choices or picture):
        return None
    if not (question and answer):
        raise BadRow(
            f"its {'answer' if question else 'question'} is empty. Fill it in, or delete the row."
        )
    if len(choices) == 1 or (is_by_number and not choices):
        raise BadRow(f"it has {'one' if choices else 'no'} choice. Give two to four.")
    right = sorted(right_choices(answer, choices, is_by_number=is_by_number)) if choices else []
    return Question(
        question,
        " / ".join(choices[each] for each in right) or answer,
        _whole_number("points", cells.get("points", ""), 0, MOST_POINTS),
        _text("round", cells.get("round", "")) or None,
        tuple(choices.values()),
        tuple(place for place, number in enumerate(choices, start=1) if number in right),
        _whole_number("seconds", cells.get("seconds", ""), 1, MOST_SECONDS),
        picture or None,
    )


def _choices(cells: Mapping[str, SheetCell]) -> dict[int, str]:
    texts = (_text(field, cells.get(field, ""), MOST_LETTERS_OF_A_CHOICE) for field in CHOICES)
    choices = {number: text for number, text in enumerate(texts, start=1) if text}
    if (last := max(choices, default=0)) > MOST_CHOICES:
        raise BadRow(
            f"it has a choice {last}, and a seat has four colours. Keep to the first four."
        )
    return choices


def _text(field: str, cell: SheetCell, most: int = MOST_LETTERS) -> str:
    if isinstance(cell, FlawedCell):
        raise BadRow(f"its {field} {cell.cause}.")
    if len(text := re.sub("\r\n?", "\n", cell_text(cell)).strip()) > most:
        raise BadRow(f"its {field} has over {most} letters, the most that fit the screen.")
    return "" if is_blank(text) else text


def _whole_number(field: str, cell: SheetCell, least: int, most: int) -> int | None:
    text = f"{cell.value:.15g}" if isinstance(cell, NumberCell) else _text(f"cell of {field}", cell)
    if not text:
        return None
    digits = re.sub(_UNIT, "", text.lower()) if field == "seconds" else text
    whole = re.fullmatch(r"\+?([0-9]{1,4})([.,]0{1,2})?", digits)
    if whole is None or not least <= int(whole[1]) <= most:
        raise BadRow(f'its {field} are "{text[:40]}". Give a whole number from {least} to {most}.')
    return int(whole[1])
