"""The quizzes that the menu lists: the files in the host's folder, and our sample."""

from collections.abc import Iterator
from pathlib import Path

from companion.api import BadInput, Variant, Words, language_code, say
from companion.games.judge.questions.quiz import MOST_FILES, read_quiz
from companion.games.judge.questions.reading import SUFFIXES, has_question_header

SAMPLE = Path(__file__).with_name("sample") / "en.csv"


def quizzes(settings_folder: Path) -> tuple[list[Variant], list[str]]:
    """The quizzes for the menu, and a sentence for each file that is left out."""
    folder = settings_folder / "questions"
    try:
        sheets = [*_sheets_in(folder)]
        failures = [
            f"{each} is still packed. Unpack it there, or add it under Settings → Files."
            for each in _entries(folder)
            if each.suffix.lower() == ".zip"
        ]
    except OSError as error:
        sheets, failures = [], [f"Cannot read {error.filename or folder}: {error.strerror}."]
    if len(sheets) > MOST_FILES:
        failures.append(f"Only the first {MOST_FILES} files in {folder} are listed.")
    found = []
    for title, path in sheets[:MOST_FILES]:
        try:
            found.append(_variant(title, path))
        except BadInput as error:
            failures.append(str(error))
    sample = SAMPLE.with_stem(language_code())
    return [*found, _variant(say("Sample quiz"), sample if sample.exists() else SAMPLE)], failures


def _sheets_in(folder: Path) -> Iterator[tuple[str, Path]]:
    """Each sheet's title and path. One that has a folder to itself goes by that folder's name."""
    for entry in _entries(folder):
        if _is_a_sheet(entry):
            yield entry.stem, entry
        elif entry.is_dir():
            inner = [each for each in _entries(entry) if _is_a_sheet(each) and not _is_a_note(each)]
            for each in inner:
                yield f"{entry.name}: {each.stem}" if inner[1:] else entry.name, each


def _entries(folder: Path) -> list[Path]:
    """What a folder holds that is not hidden, sorted by name. Raises `OSError`."""
    paths = sorted(folder.iterdir(), key=lambda p: p.name.casefold()) if folder.exists() else []
    # A spreadsheet keeps a lock file, named "~$…" or ".~lock…", beside one that it has open.
    return [each for each in paths if not each.name.startswith((".", "~", "__MACOSX"))]


def _is_a_sheet(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and path.is_file()


def _is_a_note(path: Path) -> bool:
    """Whether it is a text with no questions, such as the credits for a folder's pictures."""
    return path.suffix.lower() == ".txt" and not has_question_header(path)


def _variant(title: Words, path: Path) -> Variant:
    quiz = read_quiz(path)
    options = {"questions": quiz.questions}
    return Variant("quiz", title, quiz.counts, "quiz", options, quiz.pictures, quiz.note)
