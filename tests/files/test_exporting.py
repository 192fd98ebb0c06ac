"""The workbook has the CSV's rows, and names stay text."""

import csv
import io

import pytest
from python_calamine import CalamineWorkbook

from tests.files.tables import dibs, play, released


def test_the_workbook_has_the_csvs_rows_and_each_evenings_standings(home):
    dibs(released(home), "export", home / "all.xlsx")
    book = CalamineWorkbook.from_path(home / "all.xlsx")
    assert book.sheet_names == ["Games", "Evenings"]
    rows = book.get_sheet_by_name("Games").to_python()
    shown = [
        [f"{each:g}" if isinstance(each, float) else str(each) for each in row] for row in rows
    ]
    text = dibs(home, "history", "--csv").removeprefix("\ufeff")
    assert shown == [*csv.reader(io.StringIO(text))]


def test_names_stay_text_and_points_are_numbers(home):
    play(home, {"=1+1": 3, "007": 3, "a\x07\uffff": 0}, "a", 1)
    dibs(home, "export", home / "all.xlsx")
    sheet = CalamineWorkbook.from_path(home / "all.xlsx").get_sheet_by_name("Evenings")
    (header, *rows) = (row[2:] for row in sheet.to_python())
    assert header == ["place", "player", "points", "games", "wins"]
    assert rows[:2] == [[1, "007", 3, 1, 1], [1, "=1+1", 3, 1, 1]]
    assert rows[2][2] == 1


@pytest.mark.parametrize(("command", "name"), [("export", "my.csv"), ("backup", "my.zip")])
def test_a_file_of_the_same_name_is_kept(home, command, name):
    (home / name).write_text("mine")
    assert f"{name}.bak" in dibs(home, command, home / name)
    assert (home / f"{name}.bak").read_text() == "mine"
    assert (home / name).read_bytes() != b"mine"
