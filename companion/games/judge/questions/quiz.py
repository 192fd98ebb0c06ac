"""A whole quiz: a file's questions, with their pictures."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from companion.api import BadInput, Words, picture_name, say, say_count, short_name
from companion.games.judge.questions.pictures import find_picture
from companion.games.judge.questions.question import BadRow, Question
from companion.games.judge.questions.reading import QuestionFile, read_file

MOST_FILES = 50
MOST_PICTURES, MOST_PICTURE_BYTES = 200, 150 << 20
_MOST_NAMED = 4


class Quiz(NamedTuple):
    """All that it takes to play one."""

    questions: tuple[Question, ...]
    ignored: tuple[str, ...]
    pictures: Mapping[Path, str]
    """The name that each is kept under."""

    @property
    def counts(self) -> Words:
        """How many questions it has of each kind, without those for a tie-break."""
        asked = [each for each in self.questions if not each.is_tie_break]
        with_choices = sum(bool(each.choices) for each in asked)
        if not with_choices:
            return say_count("{count} buzzer question", "{count} buzzer questions", len(asked))
        if with_choices == len(asked):
            return say_count(
                "{count} question with choices", "{count} questions with choices", len(asked)
            )
        buzzers = len(asked) - with_choices
        return say(
            "{some} with choices, {others} for the buzzers", some=with_choices, others=buzzers
        )

    @property
    def note(self) -> Words:
        """Which columns were ignored, if any were."""
        named = [*map(short_name, self.ignored[:_MOST_NAMED])]
        if len(self.ignored) > _MOST_NAMED:
            named.append("…")
        return say("Columns ignored: {columns}", columns=", ".join(named)) if named else ""


def read_quiz(path: Path, *, is_thorough: bool = False) -> Quiz:
    """Reads a file's questions and finds their pictures. Raises `BadInput`.

    Only a thorough reading finds a picture that is damaged within.
    """
    file = _read(path)
    questions = []
    pictures: dict[Path, str] = {}
    size = 0
    for where, question in file.rows:
        try:
            found = find_picture(question.picture, path.parent) if question.picture else None
            if found and found not in pictures:
                pictures[found] = picture_name(found, is_thorough=is_thorough)
                size += found.stat().st_size
        except (BadRow, BadInput) as cause:
            raise BadInput(f"{where}: {cause}") from cause
        if len(pictures) > MOST_PICTURES or size > MOST_PICTURE_BYTES:
            raise BadInput(
                f"{where}: a quiz has {MOST_PICTURES} pictures at most, of "
                f"{MOST_PICTURE_BYTES >> 20} MB in all. Split it, or make them smaller."
            )
        questions.append(replace(question, kept_as=pictures[found]) if found else question)
    return Quiz(tuple(questions), file.ignored, pictures)


def _read(path: Path) -> QuestionFile:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return read_file(path)  # It says what is wrong.
    return _read_once(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=MOST_FILES + 4)
def _read_once(path: Path, *version: int) -> QuestionFile:
    """Reads each version of a file once. Workbooks are slow, and the menu lists them all."""
    return read_file(path)
