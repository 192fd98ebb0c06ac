"""An export never costs a file, however often it is repeated."""

from tests.whole.running import run


def test_each_file_that_an_export_replaces_is_kept(home):
    for text in "first", "second", "third":
        (home / "x.csv").write_text(text)
        assert run("export", str(home / "x.csv")).returncode == 0
    kept = {each.name: each.read_text() for each in home.glob("*.bak")}
    assert kept == {"x.csv.1.bak": "first", "x.csv.2.bak": "second", "x.csv.bak": "third"}
