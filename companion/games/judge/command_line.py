"""`dibs judge`, and question files for `dibs check`."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from companion.api import (
    BadInput,
    FileKind,
    Flag,
    Launch,
    Settings,
    Words,
    dotted,
    keys_in,
    say,
    spelling,
)
from companion.games.judge.presets import Presets
from companion.games.judge.questions.quiz import MOST_FILES, read_quiz
from companion.games.judge.questions.reading import SUFFIXES, has_question_header

_NOTED = "points", "seconds", "picture"
FLAGS = (
    Flag("preset", str, "open (the default), quiz, call, duel, or your own.", "NAME"),
    Flag("questions", Path, "A quiz's questions: a sheet, or its folder or zip.", "FILE"),
    Flag("window_ms", int, "Close a contest after this long with no new claim.", "N", (1, 60_000)),
)


def launch(settings: Settings, flags: Mapping[str, Any]) -> Launch:
    presets, questions = settings[Presets].presets, flags.get("questions")
    preset = flags.get("preset", "quiz" if questions else "open")
    if spelling(preset) not in presets:
        raise BadInput(f"There is no preset called {preset}. Choose from: {', '.join(presets)}.")
    if questions and not presets[spelling(preset)].is_quiz:
        raise BadInput(f"--questions is for a quiz, and {preset} is none. Use --preset quiz.")
    quiz = read_quiz(questions) if questions else None
    return Launch(
        {("judging", "window_ms"): flags["window_ms"]} if "window_ms" in flags else {},
        spelling(preset),
        {"questions": quiz.questions} if quiz else {},
        quiz.pictures if quiz else {},
    )


def _is_a_question_file(file: Path) -> bool:
    """Tells by the suffix if it can. A `.txt` may also be settings that Notepad has named so."""
    suffix = file.suffix.lower()
    if suffix == ".toml":
        return False
    if suffix in SUFFIXES and suffix != ".txt":
        return True
    try:
        keys_in(file)
    except BadInput:
        return has_question_header(file)
    return False


def _describe(file: Path) -> dict[str, Any]:
    quiz = read_quiz(file, is_thorough=True)
    questions = [
        {
            "question": each.question,
            "answer": each.answer,
            "points": each.points,
            "round": each.round,
            "choices": each.choices or None,
            "right": each.right or None,
            "seconds": each.seconds,
            "picture": each.picture,
        }
        for each in quiz.questions
    ]
    return {"questions": questions, "ignored": quiz.ignored}


def _summary(file: Path) -> Words:
    quiz = read_quiz(file)
    return dotted(quiz.counts, quiz.note)


def _lines(description: Mapping[str, Any]) -> Iterator[str]:
    questions, ignored = description["questions"], description["ignored"]
    for number, each in enumerate(questions, start=1):
        values = (f"{key}: {each[key]}" for key in _NOTED if each[key] is not None)
        notes = ", ".join(filter(None, [each["round"], *values]))
        rows = [(f"{number:4}  ", each["question"] + (f"  ({notes})" if notes else ""))]
        rows += [
            (f"      {'=' if place in each['right'] else ' '} {'ABCD'[place - 1]}  ", text)
            for place, text in enumerate(each["choices"] or (), start=1)
        ] or [("      = ", each["answer"])]
        for start, text in rows:
            first, *more = text.split("\n")
            yield start + first
            yield from (" " * len(start) + line for line in more)
    count = sum(bool(each["choices"]) for each in questions)
    yield ""
    yield f"Questions: {count} with choices, {len(questions) - count} for the buzzers."
    yield f"Columns ignored: {', '.join(ignored) or 'none'}."


QUESTION_FILES = FileKind(
    "questions",
    _is_a_question_file,
    _describe,
    _lines,
    folder="questions",
    suffixes=SUFFIXES,
    most_files=MOST_FILES,
    where=say("It is under Quiz"),
    summary=_summary,
    pictures=lambda file: read_quiz(file).pictures,
)
