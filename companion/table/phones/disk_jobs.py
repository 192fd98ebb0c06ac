"""The phones' work with the disk. It all runs in the background, and may raise `DibsError`."""

from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from companion.match.game import Game
from companion.match.history import Archive
from companion.people.spreadsheet import as_csv
from companion.people.words import left_out_words
from companion.text.messages import say
from companion.web.messages import Reply, Upload


def export(folder: Path, games: Sequence[Game], connection: int) -> Reply:
    archive = Archive(folder, games)
    csv = as_csv(archive.plays(), archive.evening_numbers()).decode()
    return Reply(
        connection=connection, csv=csv, remark=next(map(left_out_words, archive.left_out), "")
    )


def keep_upload(
    settings_folder: Path, games: Sequence[Game], upload: Upload, connection: int
) -> Reply:
    keep = next((game.keep_file for game in games if game.keep_file), None)
    words = keep(settings_folder, upload.name, upload.data) if keep else say("No game takes a file")
    return Reply(connection=connection, remark=words)


def art_folders(games: Sequence[Game]) -> dict[str, str]:
    return {game.name: str(files(game.package) / "assets") for game in games if game.package}
