"""Question sheets and pictures, as hosts make them."""

import io
import zipfile

import openpyxl
from PIL import Image

from companion.games.judge.questions.reading import read_file

KAHOOT_HEADER = (
    "Question - max 120 characters",
    *(f"Answer {number} - max 75 characters" for number in (1, 2, 3, 4)),
    "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
    "Correct answer(s) - choose at least one",
)
MAGENTA = 255, 0, 255


def read_questions(path):
    """A file's questions, without looking for their pictures."""
    return tuple(question for _, question in read_file(path).rows)


def kahoot(path, rows):
    """Its header is in row 8, from column B, and its unused rows keep their numbers."""
    book = openpyxl.Workbook()
    sheet = book.active
    sheet["B2"], sheet["B3"] = "A quiz", "Add questions, and say which answers are right."
    for column, heading in enumerate(KAHOOT_HEADER, start=2):
        sheet.cell(8, column, heading)
    for number, row in enumerate([*rows, (), ()], start=1):
        for column, value in enumerate((number, *row), start=1):
            sheet.cell(8 + number, column, value)
    book.save(path)
    return path


def picture(size=(64, 48), kind="PNG", colour=MAGENTA, mode="RGB", **how):
    Image.new(mode, size, colour).save(data := io.BytesIO(), kind, **how)
    return data.getvalue()


def folder_of(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def zip_of(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in files.items():
            packed.writestr(name, content)
    return path


def magenta_share(png):
    """How much of a screenshot is of the colour that only our test pictures have."""
    small = Image.open(png).convert("RGB").resize((160, 90), Image.Resampling.NEAREST)
    counted = small.getcolors(160 * 90)
    return sum(n for n, (r, g, b) in counted if r > 240 and g < 20 and b > 240) / (160 * 90)
