"""`dibs tonight` and `dibs players`."""

from typing import Annotated

from typer import Option, echo

from companion.cli.columns import columns
from companion.cli.options import Debug, Json
from companion.cli.output import echo_json, warn_of
from companion.errors import BadInput
from companion.judging.margins import duration_text
from companion.match.history import Archive
from companion.people.bests import game_records
from companion.people.calendar import game_id
from companion.people.changes import person_called
from companion.people.edits import (
    Edit,
    Hide,
    JoinEvenings,
    Merge,
    MoveGame,
    Rename,
    add_edit,
    undo_edit,
)
from companion.people.evenings import Evening
from companion.people.league import Regular, league
from companion.people.plays import Play
from companion.people.words import moment_words, outcome_words, points_words, shares_words
from companion.settings.home import records_folder
from companion.text.messages import english
from companion.text.names import printable
from firmware_bridge.stamps import us

_STANDING_KEYS = "name", "place", "points", "games", "wins"


def tonight(
    end: Annotated[
        bool, Option("--end", help="End the evening. The next game begins a new one.")
    ] = False,
    go_on: Annotated[bool, Option("--go-on", help="Take back the evening's end.")] = False,
    strike: Annotated[
        int | None, Option(metavar="N", help="Leave the game of this number out.")
    ] = None,
    restore: Annotated[int | None, Option(metavar="N", help="Let that game count again.")] = None,
    evening: Annotated[
        int | None, Option(metavar="E", help="The evening of this number, and not the latest.")
    ] = None,
    join: Annotated[bool, Option("--join", help="Join it to the evening before.")] = False,
    part: Annotated[bool, Option("--part", help="Take that back.")] = False,
    move: Annotated[
        int | None, Option(metavar="N", help="Move the game of this number into it.")
    ] = None,
    move_back: Annotated[
        int | None, Option(metavar="N", help="Return that game to its own evening.")
    ] = None,
    json: Json = False,
    debug: Debug = False,
) -> None:
    """Show the latest evening: its standings, its games and its best moments."""
    if end and go_on:
        raise BadInput("Give --end or --go-on, not both.")
    for number, is_struck in (strike, True), (restore, False):
        if number is not None:
            add_edit(records_folder(), _play(number).strike(is_struck=is_struck))
    archive = _archive()
    if evening is not None and not 0 < evening <= len(archive.evenings):
        raise BadInput(
            f"There is no evening {evening}. This table has had {len(archive.evenings)}."
        )
    shown = archive.tonight(evening or 0)
    edits: list[Edit] = [shown.ending(ended=end)] if (end or go_on) and shown.plays else []
    if move is not None:
        edits.append(MoveGame(game_id(_play(move).entry), shown.id))
    if move_back is not None:
        edits.append(_moving_back(move_back, archive))
    if join:
        if shown.number < 2:
            raise BadInput("There is no evening before this one.")
        edits.append(JoinEvenings(shown.id, archive.evenings[shown.number - 2].evening.id))
    if part:
        if not shown.joined:
            raise BadInput("No other evening has been joined to this one.")
        edits.append(JoinEvenings(shown.joined[-1], None))
    for edit in edits:
        add_edit(records_folder(), edit)
    if edits:
        archive = _archive()
        parts = ((each.evening.id, *each.joined) for each in archive.evenings)
        place = next((n for n, ids in enumerate(parts, start=1) if shown.id in ids), 0)
        shown = archive.tonight(place if evening else 0)
    _print_the_evening(shown, json=json)


def _moving_back(number: int, archive: Archive) -> MoveGame:
    game = game_id(_play(number).entry)
    home = next((e.moved_from[game] for e in archive.evenings if game in e.moved_from), None)
    if home is None:
        raise BadInput(f"Game {number} has not been moved.")
    return MoveGame(game, home)


def _print_the_evening(evening: Evening, *, json: bool) -> None:
    warn_of(evening.left_out)
    if json:
        standings = [{key: getattr(s, key) for key in _STANDING_KEYS} for s in evening.standings]
        echo_json({"games": evening.games, "standings": standings})
    else:
        echo("\n".join(_evening_in_words(evening)))


def _play(number: int) -> Play:
    play = next((each for each in _archive().plays() if each.entry.number == number), None)
    if play is None:
        raise BadInput(f"There is no game number {number}. dibs tonight lists the evening's.")
    return play


def _evening_in_words(evening: Evening) -> list[str]:
    if not evening.plays:
        return ["No games yet. A game counts once one of its players has a name."]
    standings = [("Place", "Player", "Points", "Games", "Wins", "For")]
    standings += [
        (
            str(s.place),
            s.name,
            points_words(s.points).english,
            str(s.games),
            str(s.wins),
            shares_words(s).english,
        )
        for s in evening.standings
    ]
    games = [("Number", "Game", "Outcome")]
    games += [
        (str(each.entry.number), english(each.kind.title), english(outcome_words(each)))
        for each in evening.plays
    ]
    lines = [*columns(standings, "><>>><"), "", *columns(games, "><<")]
    if evening.moments:
        lines.append("")
    for moment in evening.moments:
        label, figure = map(english, moment_words(moment))
        lines.append(printable(f"{label}: {moment.name}, {figure}, in {english(moment.game)}"))
    if evening.was_ended:
        lines += ["", "This evening has ended. The next game begins a new one."]
    return lines


def players(
    rename: Annotated[
        tuple[str, str] | None, Option(metavar="NAME NEW", help="Give a player a new name.")
    ] = None,
    merge: Annotated[
        tuple[str, str] | None,
        Option(metavar="NAME INTO", help="Count the first name's games as the second's."),
    ] = None,
    hide: Annotated[str | None, Option(metavar="NAME", help="Leave a player out of lists.")] = None,
    show: Annotated[str | None, Option(metavar="NAME", help="Show a hidden player again.")] = None,
    player: Annotated[
        str | None, Option(metavar="NAME", help="Show one player's record in each game.")
    ] = None,
    undo: Annotated[bool, Option("--undo", help="Take back the last of these changes.")] = False,
    json: Json = False,
    debug: Debug = False,
) -> None:
    """List the regulars with their ratings, or change one. No record is rewritten."""
    changes: list[Rename | Merge | Hide] = [Rename(*rename)] if rename else []
    changes += [Merge(*merge)] if merge else []
    changes += [
        Hide(name, is_hidden)
        for name, is_hidden in ((hide, True), (show, False))
        if name is not None
    ]
    if len(changes) + undo > 1:
        raise BadInput("Make one change at a time.")
    for change in changes:
        _archive().change_player(change)
    if undo:
        edit = undo_edit(records_folder())
        echo(printable(f"Undone: the last change to {edit.name}."), err=True)
    archive = _archive()
    if player is not None:
        _print_the_records(archive, player, json=json)
        return
    regulars = league(archive.plays(), archive.identities)
    warn_of(archive.left_out)
    if json:
        shown = [each for each in regulars if not each.hidden]
        hidden = [each.name for each in regulars if each.hidden]
        echo_json({"players": [*map(_regular_fields, shown)], "hidden": hidden})
    else:
        echo("\n".join(_league_in_words(regulars)))


def _print_the_records(archive: Archive, name: str, *, json: bool) -> None:
    plays = archive.plays()
    person = person_called(name, plays, archive.identities)
    records = game_records(person.id, plays)
    if json:
        games = [
            {"game": r.kind.name, "plays": r.plays, "wins": r.wins, "best": r.best} for r in records
        ]
        echo_json({"name": person.name, "games": games})
        return
    rows = [("Game", "Plays", "Wins", "Best")]
    for each in records:
        best = "" if each.best is None else str(each.best)
        rows.append((english(each.kind.title), str(each.plays), str(each.wins), best))
    echo("\n".join(columns(rows, "<>>>")))


def career_fields(regular: Regular) -> dict[str, object]:
    return {key: getattr(regular, key) for key in ("name", "games", "wins", "best_reaction_us")}


def career_cells(regular: Regular) -> tuple[str, ...]:
    best_us = regular.best_reaction_us
    best = "" if best_us is None else duration_text(us(best_us))
    return regular.name, str(regular.games), str(regular.wins), best


def _regular_fields(regular: Regular) -> dict[str, object]:
    return career_fields(regular) | {"rating": regular.rating}


def _league_in_words(regulars: list[Regular]) -> list[str]:
    if not regulars:
        return ["No players yet. Give your names in a game's lobby, or with --players."]
    rows = [("Rating", "Player", "Games", "Wins", "Best reaction")]
    shown = ((str(each.rating), *career_cells(each)) for each in regulars if not each.hidden)
    hidden = ", ".join(printable(each.name) for each in regulars if each.hidden)
    return [*columns([*rows, *shown], "><>><"), *(["", f"Hidden: {hidden}"] if hidden else [])]


def _archive() -> Archive:
    return Archive(records_folder())
