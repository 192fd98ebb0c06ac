"""Joins a tournament to a game: it begins one, and takes its heats' results from their records."""

import secrets
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import msgspec

from companion.match.game import Game
from companion.match.history import Archive
from companion.people.plays import Play
from companion.people.tournament import changes
from companion.people.tournament import lines as do
from companion.people.tournament.keeping import Changed, Keeper
from companion.people.tournament.state import Tournament
from companion.records.lines import Header
from companion.records.result import places_of
from companion.settings.sections import Settings
from companion.text.messages import english, say
from firmware_bridge.clock import wall_clock


def can_host(game: Game) -> bool:
    """Whether it can be played at tables of two, three or four."""
    return game.players[0] <= 4 and game.players[1] >= 2


def new_tournament(
    game: Game, variant: str | None, settings: Settings, terms: do.Terms, seed: int | None = None
) -> Tournament:
    """A tournament in this game, with no entrants yet. Raises `BadInput`."""
    if not can_host(game):
        raise changes.NotAllowed(say("A tournament needs a game for two, three or four"))
    options = msgspec.to_builtins(dict(game.options_for(settings, variant)))
    kind = game.kind_of(Header(game=game.name, players=("A", "B"), options=options))
    start = do.Start(
        id=secrets.token_hex(8),
        game=game.called,
        variant=variant,
        title=english(kind.title),
        players=game.players,
        lowest_wins=bool(kind.lowest_wins or game.rules.lowest_wins),
        counts=english(game.places_go_by),
        seed=secrets.randbits(32) if seed is None else seed,
        date=wall_clock().astimezone(),
    )
    return Tournament(start, changes.set_terms(Tournament(start), terms))


def with_the_heats(keeper: Keeper, records: Path, games: Sequence[Game]) -> Changed | None:
    """The current tournament, with what its records have come to say. Raises `DibsError`.

    A record is only taken when it changes, so a correction by the host stands.
    """
    tournament = keeper.current()
    if tournament is None or not any(isinstance(each, do.Begin) for each in tournament.lines):
        return Changed(tournament) if tournament else None
    archive, id_ = Archive(records, games), tournament.start.id
    headed = ((each.number, each.header.heat) for each in archive.entries if each.header)
    numbers = {number for number, heat in headed if heat and heat.tournament == id_}
    plays = archive.plays_among(numbers)[::-1]
    if not _news(plays, tournament):
        return Changed(tournament)
    return keeper.change(partial(_news, plays), id_)


def _news(plays: Sequence[Play], tournament: Tournament) -> list[do.Line]:
    """The results that these games add or take back."""
    lines: list[do.Line] = []
    for line in filter(None, (_outcome(play, tournament) for play in plays)):
        before = tournament.taken.get(line.game)
        if line.finishes == (before.finishes if before else ()):
            continue
        standing = tournament.with_lines(lines).rounds[line.round - 1].results.get(line.table)
        if line.finishes or (standing and standing.game == line.game):
            lines.append(line)
    return lines


def _outcome(play: Play, tournament: Tournament) -> do.Outcome | None:
    """A heat's result: empty if it is unfinished or struck, and None if it was seated anew."""
    header, summary, result = play.entry.header, play.entry.summary, play.result
    assert header is not None
    assert header.heat is not None
    heat, round_ = header.heat, tournament.round_of(header.heat)
    seated = round_.tables.get(heat.table, ()) if round_ else ()
    if not {*heat.entrants} <= {*seated} or play.entry.damage:
        return None
    if not (summary and result and result.winners and play.counts):
        return do.Outcome(heat.round, heat.table, (), header.id)
    by_seat = dict(enumerate(heat.entrants, start=1))
    placed = [each for each in result.places if each.seat in by_seat and each.place]
    places = places_of([each.place for each in placed])  # An onlooker may have joined in.
    finishes = [
        do.Finish(by_seat[each.seat], place, each.score)
        for each, place in zip(placed, places, strict=True)
    ]
    played = {each.entrant for each in finishes}
    finishes += [do.Finish(each, None, None) for each in seated if each not in played]
    return do.Outcome(heat.round, heat.table, tuple(finishes), header.id, summary.t // 1000)
