"""The phones' work with the disk. It all runs in the background."""

from collections.abc import Sequence
from contextlib import suppress
from importlib.resources import files
from pathlib import Path

from companion.errors import DibsError
from companion.match.game import Game
from companion.match.history import Archive
from companion.people.evenings import Evening
from companion.people.spreadsheet import as_csv
from companion.people.words import left_out_words
from companion.text.messages import say
from companion.web.messages import Reply, Upload
from firmware_bridge.clock import wall_clock


def tonight(folder: Path, games: Sequence[Game]) -> Evening:
    """The evening that is going on, if any is and it can be read."""
    with suppress(DibsError):
        evening = Archive(folder, games).tonight()
        if evening.was_ended or not evening.is_over(wall_clock()):
            return evening
    return Evening()


def export(folder: Path, games: Sequence[Game], connection: int) -> Reply:
    try:
        archive = Archive(folder, games)
        csv = as_csv(archive.plays()).decode()
        remark = next(map(left_out_words, archive.left_out), "")
        return Reply(connection=connection, csv=csv, remark=remark)
    except DibsError as error:
        return Reply(connection=connection, remark=str(error))


def keep_upload(
    settings_folder: Path, games: Sequence[Game], upload: Upload, connection: int
) -> Reply:
    keep = next((game.keep_file for game in games if game.keep_file), None)
    try:
        words = (
            keep(settings_folder, upload.name, upload.data) if keep else say("No game takes a file")
        )
    except DibsError as error:
        words = str(error)
    return Reply(connection=connection, remark=words)


def art_folders(games: Sequence[Game]) -> dict[str, str]:
    return {game.name: str(files(game.package) / "assets") for game in games if game.package}
