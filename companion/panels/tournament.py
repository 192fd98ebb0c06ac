"""A tournament as panels: its seating, its standings, and a table's result."""

import math
from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import lru_cache

from msgspec.structs import replace

from companion.panels.headline import Headline
from companion.panels.players import PlayerLine, StandingsPanel, with_leaders_lit
from companion.people.tournament.lines import Begin, Finish
from companion.people.tournament.standings import as_number, points_at, standings
from companion.people.tournament.state import Round, Tournament
from companion.people.words import points_words
from companion.text.messages import Words, from_english, say, say_count
from companion.text.names import NO_SCORE, dotted, list_of, short_name, signed

_TABLES_A_PAGE, _NAMES_A_PAGE = 6, 16
_CHANGING_SECONDS = 120
"""From the end of one heat to the start of the next."""


def title_of(tournament: Tournament) -> Words:
    return from_english(tournament.start.title)


def score_name(tournament: Tournament) -> Words:
    """What is to be entered for each player."""
    return from_english(tournament.start.counts) or say("Scores")


def round_name(round_: Round) -> Words:
    if round_.seating.is_final:
        return say("The final")
    return say("Round {number}", number=round_.number)


def table_name(round_: Round, table: int) -> Words:
    return round_name(round_) if round_.seating.is_final else say("Table {number}", number=table)


def names_at(tournament: Tournament, entrants: Iterable[int]) -> str:
    return ", ".join(short_name(tournament.names[each]) for each in entrants)


def headline_of(tournament: Tournament, now: datetime) -> Headline:
    if tournament.is_over:
        match [short_name(each.name) for each in standings(tournament) if each.place == 1]:
            case [winner]:
                return Headline(say("{name} wins the tournament!", name=winner), mood="win")
            case winners:
                words = say("{names} share the tournament!", names=list_of(winners[:8]))
                return Headline(words, mood="win")
    if (round_ := tournament.current) is None:
        return Headline(say("Sign up for the tournament"), title_of(tournament))
    return Headline(round_name(round_), time_left(round_, now) or title_of(tournament))


def time_left(round_: Round, now: datetime) -> Words:
    if round_.ends is None or not round_.open_tables:
        return ""
    minutes = math.ceil((round_.ends - now).total_seconds() / 60)
    if minutes <= 0:
        return say("Time is up")
    return say_count("{count} minute left", "{count} minutes left", minutes)


def when_each_plays(tournament: Tournament, now: datetime) -> dict[int, Words]:
    """When each table plays. If all take turns at Dibs, the heats so far tell how long each is."""
    if (round_ := tournament.current) is None:
        return {}
    called = round_.called if round_.table_at_dibs else None
    notes: dict[int, Words] = {called.table: say("On now")} if called else {}
    if tournament.terms.has_other_tables or not any(isinstance(e, Begin) for e in tournament.lines):
        return notes
    lengths = [
        each.seconds + _CHANGING_SECONDS for each in tournament.taken.values() if each.finishes
    ]
    length = sum(lengths) / len(lengths) if lengths else 60 * tournament.terms.minutes
    left = min(length, max(0, length - (now - called.date).total_seconds())) if called else 0
    for place, table in enumerate([each for each in round_.open_tables if each not in notes]):
        minutes = max(5, 5 * round((left + place * length) / 300))
        notes[table] = say("In about {minutes} min", minutes=minutes) if place else say("Up next")
    return notes


def report_of(tournament: Tournament, round_: Round, table: int) -> Words:
    """Tells of a result from a phone that nobody has confirmed."""
    if (offer := round_.offers.get(table)) is None:
        return ""
    return say("Reported by {name}, not confirmed", name=short_name(tournament.names[offer.by]))


def seating_panel(tournament: Tournament, now: datetime) -> StandingsPanel:
    """A line for each table of the current round, with its number as its place."""
    round_, notes = tournament.rounds[-1], when_each_plays(tournament, now)
    lines = [
        PlayerLine(
            0,
            names_at(tournament, seated),
            place=table,
            note=say("Done") if table in round_.results else notes.get(table, ""),
            is_lit=bool(round_.called and table == round_.called.table and table in notes),
        )
        for table, seated in round_.tables.items()
    ]
    if byes := round_.seating.byes:
        lines.append(PlayerLine(0, names_at(tournament, byes), note=say("Sits out")))
    toss = round_.seating.toss
    note = say("A toss settled the cut: {names}", names=names_at(tournament, toss)) if toss else ""
    about = time_left(round_, now) or title_of(tournament)
    return StandingsPanel(title=round_name(round_), about=about, note=note, lines=tuple(lines))


@lru_cache(maxsize=2)
def standings_panel(tournament: Tournament) -> StandingsPanel:
    """The standings or, before the first round, the entrants."""
    if not tournament.rounds:
        lines = [PlayerLine(0, tournament.names[each]) for each in tournament.playing]
        about = say_count("{count} entrant", "{count} entrants", len(lines))
        note = "" if lines else say("Nobody has signed up yet")
        return StandingsPanel(
            title=title_of(tournament), about=about, note=note, lines=tuple(lines)
        )
    ranks = (
        PlayerLine(
            0,
            each.name,
            points_words(each.points),
            each.place,
            say("has left") if each.entrant in tournament.dropped else "",
        )
        for each in standings(tournament)
    )
    return StandingsPanel(
        title=say("Standings"), about=title_of(tournament), lines=with_leaders_lit(ranks)
    )


def table_panel(
    tournament: Tournament, round_: Round, table: int, finishes: Sequence[Finish] | None = None
) -> StandingsPanel:
    """A table's players, in the order of these finishes, or else of its result or their seats."""
    seats = {entrant: seat for seat, entrant in enumerate(round_.tables[table], start=1)}
    if finishes is None:
        finishes = round_.results[table].finishes if table in round_.results else ()
    points = points_at(tournament, finishes)

    def note(finish: Finish) -> Words:
        if finish.place is None:
            return say("did not play")
        if round_.seating.is_final:
            return ""
        count = round(as_number(points[finish.entrant]), 2)
        return say_count("{count:g} point", "{count:g} points", count)

    lines = [
        PlayerLine(
            seats[each.entrant],
            tournament.names[each.entrant],
            NO_SCORE if each.score is None else signed(each.score),
            each.place,
            note(each),
        )
        for each in finishes
    ] or [PlayerLine(seat, tournament.names[each]) for each, seat in seats.items()]
    about = title_of(tournament) if round_.seating.is_final else round_name(round_)
    return StandingsPanel(
        title=table_name(round_, table), about=about, lines=with_leaders_lit(lines)
    )


def board_pages(tournament: Tournament, now: datetime) -> list[StandingsPanel]:
    """What a screen shows in turn: the seating while it matters, and the standings."""
    round_, pages = tournament.current, []
    if round_ and round_.open_tables:
        pages += _pages(seating_panel(tournament, now), _TABLES_A_PAGE)
    if not pages or any(each.results for each in tournament.rounds):
        pages += _pages(standings_panel(tournament), _NAMES_A_PAGE)
    return pages


def _pages(panel: StandingsPanel, most: int) -> list[StandingsPanel]:
    lines = panel.lines or ()
    count = math.ceil(len(lines) / most)
    if count < 2:
        return [panel]
    size, page = math.ceil(len(lines) / count), say("{page} of {pages}", pages=count)
    return [
        replace(
            panel,
            about=dotted(panel.about, page.filled(page=number + 1)),
            lines=lines[number * size : (number + 1) * size],
        )
        for number in range(count)
    ]
