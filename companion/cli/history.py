"""`dibs history`."""

import os
from functools import cache
from pathlib import Path
from typing import Annotated

from msgspec.structs import replace
from typer import Option, echo

from companion.cli.columns import columns, names_in_full
from companion.cli.options import Debug, Json
from companion.cli.output import echo_json, warn_of
from companion.cli.people import career_cells, career_fields
from companion.errors import BadInput, DibsError
from companion.judging.margins import margin_text
from companion.match.catalogue import games_named
from companion.match.clock import minutes_text
from companion.match.history import Archive, full_history, game_of
from companion.people.calendar import in_order
from companion.people.league import careers
from companion.people.plays import GameKind, Play
from companion.people.spreadsheet import as_csv, game_rows
from companion.people.words import outcome_words
from companion.records.history import HistoryEntry
from companion.scenes.players import Players
from companion.settings.home import records_folder
from companion.text.messages import english
from companion.text.names import printable


def history(
    csv: Annotated[
        bool, Option("--csv", help="Write a row for each player of each game, for a spreadsheet.")
    ] = False,
    json: Json = False,
    debug: Debug = False,
) -> None:
    """List past games and their records. Each player's wins and best reaction follow."""
    folder = records_folder()
    if csv and json:
        raise BadInput("Give --csv or --json, not both.")
    if csv:
        archive = Archive(folder)
        echo(as_csv(game_rows(archive.plays(), archive.evening_numbers())), nl=False)
        warn_of(archive.left_out)
        return
    try:
        archive = Archive(folder)
    except DibsError as error:
        echo(printable(f"Names are given as they were recorded. {error}"), err=True)
        archive = Archive(folder, edits=())
    games = [
        (entry, archive.play_of(entry)) for entry in in_order(past_games(folder), archive.edits)
    ]
    warn_of(entry.damage for entry, _ in games if entry.damage)
    players = careers([play for _, play in games if play], archive.identities)
    if json:
        listed = [_game_fields(*each) for each in games]
        echo_json({"games": listed, "players": [*map(career_fields, players)]})
        return
    if not games:
        echo(f"No games yet in {folder}.")
        return
    heading = "Date", "Game", "Length", "Closest", "Outcome", "Record"
    lines = columns([heading, *(_game_row(*each) for each in games)], "<<>><<")
    if players:
        rows = [("Player", "Games", "Wins", "Best reaction"), *map(career_cells, players)]
        lines += ["", *columns(rows, "<>><")]
    echo("\n".join(lines))


def past_games(folder: Path) -> list[HistoryEntry]:
    try:
        return full_history(folder)
    except OSError as error:
        raise DibsError(f"Cannot read {folder}: {error.strerror}.") from error


def _closest_us(entry: HistoryEntry) -> int | None:
    return entry.summary.closest[-1].behind_us if entry.summary and entry.summary.closest else None


def _game_fields(entry: HistoryEntry, play: Play | None) -> dict[str, object]:
    return {
        "record": os.fsencode(entry.path).decode(errors="replace"),
        "game": entry.header and entry.header.game,
        "title": english(game.title) if (game := game_of(entry)) else None,
        "date": entry.header and entry.header.date,
        "players": [{"seat": seat, "name": name} for seat, name in _players(play).items()],
        "over": entry.summary is not None,
        "winners": entry.summary.winners if entry.summary else (),
        "length_ms": entry.summary and entry.summary.t,
        "closest_us": _closest_us(entry),
    }


def _players(play: Play | None) -> Players:
    """As they are called now."""
    return {each.seat: each.name for each in play.finishes} if play else {}


@cache
def _game_words(name: str, kind: GameKind | None) -> str:
    """Its name in `dibs play`, unless its title says more."""
    titles = [each.title for each in games_named(name)]
    return english(kind.title) if kind and (kind.name != name or kind.title not in titles) else name


def _game_row(entry: HistoryEntry, play: Play | None) -> tuple[str, ...]:
    date = entry.header.date[:16].replace("T", " ") if entry.header else ""
    game = _game_words(entry.header.game[:60], play.kind if play else None) if entry.header else ""
    length = minutes_text(entry.summary.t) if entry.summary else ""
    margin = entry.summary and entry.summary.closest_margin
    closest = margin_text(margin) if margin else ""
    winners = entry.summary.winners if entry.summary else ()
    outcome = (
        f"{names_in_full(winners, _players(play))} won"
        if winners
        else english(outcome_words(play and replace(play, is_struck=False)))
    )
    return date, game, length, closest, outcome, entry.path
