"""What can be done to a tournament. Each function gives its new lines, or raises `NotAllowed`."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timedelta

from companion.errors import BadInput
from companion.people.tournament import lines as do
from companion.people.tournament.seating import next_seating, table_sizes
from companion.people.tournament.standings import finalists
from companion.people.tournament.state import Round, Tournament
from companion.records.result import ranked
from companion.text.messages import Words, english, say, say_count
from companion.text.names import folded, is_blank, list_of, short_name, tidied

MOST_SCORE, _MOST_LETTERS = 999_999, 60
CHANGED = say("That has changed meanwhile. Look again")

Scores = Mapping[int, int | None]
"""By entrant. One who did not play is left out, and None is a score that was not counted."""


class NotAllowed(BadInput):
    """Its words can be shown in any language."""

    def __init__(self, words: Words) -> None:
        super().__init__(f"{english(words)}.")
        self.words = words


def set_terms(tournament: Tournament, terms: do.Terms) -> list[do.Line]:
    least, most = tournament.start.players
    if terms.final and not max(2, least) <= terms.final <= most:
        words = say("The final must fit one table: {least} to {most} players")
        if max(2, least) == most:
            words = say("The final must fit one table: {most} players")
        raise NotAllowed(words.filled(least=max(2, least), most=most))
    before = tournament.terms
    is_other = (terms.rounds, terms.final) != (before.rounds, before.final)
    if terms.rounds < len(tournament.heats) or (tournament.final and is_other):
        raise NotAllowed(say("That round has been seated already"))
    return [terms]


def add(
    tournament: Tournament, names: Iterable[str], *, skips_known: bool = False
) -> list[do.Line]:
    """Adds entrants. One who was dropped comes back."""
    lines: list[do.Line] = []
    count, seen = len(tournament.names), set[str]()
    for name in map(_checked, names):
        known = tournament.called(name)
        if folded(name) in seen or (known is not None and known not in tournament.dropped):
            if not skips_known:
                raise NotAllowed(say("{name} is on the list already", name=short_name(name)))
        elif known is None:
            lines.append(do.Add(name))
            count += 1
        elif not skips_known:
            lines.append(do.CheckIn(known))
        seen.add(folded(name))
        if count > do.MOST_ENTRANTS:
            raise NotAllowed(say("A tournament has {most} entrants at most", most=do.MOST_ENTRANTS))
    if tournament.is_over and lines:
        raise NotAllowed(say("The tournament is over"))
    return lines


def rename(tournament: Tournament, entrant: int, name: str) -> list[do.Line]:
    if tournament.called(name := _checked(name)) not in (None, entrant):
        raise NotAllowed(say("{name} is on the list already", name=short_name(name)))
    return [do.Rename(entrant, name)]


def seat_the_next(tournament: Tournament) -> list[do.Line]:
    current = tournament.current
    if tournament.is_over:
        raise NotAllowed(say("The tournament is over"))
    if current and (missing := current.open_tables):
        raise NotAllowed(
            say_count(
                "Table {tables} has no result yet",
                "Tables {tables} have no result yet",
                len(missing),
                tables=", ".join(map(str, missing)),
            )
        )
    return [_seating(tournament, len(tournament.rounds) + 1)]


def seat_again(tournament: Tournament) -> list[do.Line]:
    """Seats this round anew, for those who have come or gone. It must have no result yet."""
    if round_called(tournament, max(1, len(tournament.rounds))).results:
        raise NotAllowed(say("This round has a result already, so its tables stand"))
    return [_seating(tournament, len(tournament.rounds))]


def set_clock(tournament: Tournament, now: datetime | None) -> list[do.Line]:
    """Starts the round's clock, or with None stops it."""
    ends = now + timedelta(minutes=tournament.terms.minutes) if now else None
    return [do.Clock(len(tournament.rounds), ends)]


def scores_of(tournament: Tournament, seated: Sequence[int], typed: Mapping[int, int]) -> Scores:
    """One with no score did not play, unless the scores name no winner, or none was typed."""
    is_there = (each for each in seated if each not in tournament.dropped)
    are_uncounted = tournament.start.needs_a_winner or not typed
    return {**dict.fromkeys(is_there if are_uncounted else ()), **typed}


def finishes_of(
    tournament: Tournament, seated: Sequence[int], scores: Scores, winner: int | None
) -> tuple[do.Finish, ...]:
    """Puts a table's players in order. With no scores, nobody came."""
    if not scores and winner is None:
        return tuple(do.Finish(each, None, None) for each in seated)
    if winner is None and {*scores.values()} == {None}:
        raise NotAllowed(say("Enter the scores first"))
    if winner not in (None, *scores) or (winner is None and tournament.start.needs_a_winner):
        raise NotAllowed(say("Say who has won, as the scores can’t"))
    if any(abs(score or 0) > MOST_SCORE for score in scores.values()):
        raise NotAllowed(say("A score has six digits at most"))
    placed = ranked(
        seated,
        {entrant: score or 0 for entrant, score in scores.items()},
        lowest_wins=tournament.start.lowest_wins,
        winners=None if winner is None else (winner,),
        absent=[each for each in seated if each not in scores],
    )
    return tuple(do.Finish(each.seat, each.place, scores.get(each.seat)) for each in placed)


def enter(tournament: Tournament, line: do.Outcome | do.Offer) -> list[do.Line]:
    """Takes a table's result, unless the round was seated anew while it was typed in."""
    round_ = round_called(tournament, line.round)
    seated = sorted(round_.tables.get(line.table, ()))
    is_late = isinstance(line, do.Offer) and line.table in round_.results
    if is_late or (line.finishes and seated != sorted(each.entrant for each in line.finishes)):
        raise NotAllowed(CHANGED)
    return [line]


def round_called(tournament: Tournament, number: int) -> Round:
    if not 0 < number <= len(tournament.rounds):
        raise NotAllowed(say("Round {number} has not been seated", number=number))
    return tournament.rounds[number - 1]


def with_the_final_mended(before: Tournament, after: Tournament) -> tuple[Tournament, Words]:
    """After a change, who is in the final now. Also returns what the host must be told of that.

    One that has been called stands, unless a finalist has gone before its game has started.
    """
    is_due = before.terms.final and len(before.heats) == before.terms.rounds
    if not is_due or any(each.open_tables for each in (*before.heats, *after.heats)):
        return after, ""
    final = after.final
    were, _ = finalists(before)
    are, _ = finalists(after)
    if after.terms != before.terms or (final and final.results and after.dropped != before.dropped):
        return after, ""
    has_gone = final and after.dropped & {*final.tables[1]}
    if {*are} == {*were} or (final and {*are} == {*final.tables[1]}):
        return after, ""
    were = final.tables[1] if final else were
    comes = _names_of(after, [each for each in are if each not in were])
    goes = _names_of(after, [each for each in were if each not in are])
    has_started = final and (final.results or (final.called and final.called.is_playing))
    if has_started or (final and (final.called or final.ends) and not has_gone):
        words = say("By this, {comes} should have been in the final, and not {goes}. It stands")
        return after, words.filled(comes=comes, goes=goes)
    if final and len(are) >= after.start.players[0]:
        after = after.with_lines([_seating(after, final.number)])
    return after, say("The final now has {comes}, in place of {goes}", comes=comes, goes=goes)


def _names_of(tournament: Tournament, entrants: Sequence[int]) -> Words:
    return list_of([short_name(tournament.names[each]) for each in entrants] or [say("nobody")])


def _checked(name: str) -> str:
    if is_blank(name := tidied(name)) or len(name) > _MOST_LETTERS:
        raise NotAllowed(say("A name needs 1 to {most} letters", most=_MOST_LETTERS))
    return name


def _seating(tournament: Tournament, number: int) -> do.Seat:
    count, is_final = len(tournament.playing), number > tournament.terms.rounds
    if number == 1:
        least = do.LEAST_ENTRANTS
    elif is_final:
        least = max(2, tournament.start.players[0])
    else:
        least = tournament.sizes[-1]
    if count < least or not (is_final or table_sizes(count, tournament.sizes)):
        raise NotAllowed(say("It takes {count} entrants or more", count=least))
    if not is_final:
        return next_seating(tournament, number)
    best, tossed = finalists(tournament)
    return do.Seat(number, (best,), is_final=True, toss=tossed)
