"""Who plays, what they score, and who wins."""

from dataclasses import replace

from companion.api import ALL_SEATS, Left, Refusal, Returned, say, short_name
from companion.games.shelf import actions as do
from companion.games.shelf.file import MOST_SCORE
from companion.games.shelf.rules.changes import Outcome, changed, kept
from companion.games.shelf.rules.glasses import glasses_of, idle_glass
from companion.games.shelf.rules.rounds import cut_short, end_round, halted
from companion.games.shelf.state import Position, State


def seated(now: Position, seat: int, name: str) -> Position:
    clock, sheet, turns = now.clock, now.sheet, now.file.turns
    if clock and turns:
        seconds = turns.seconds_of(seat)
        clock = clock.joined_by(seat, None if seconds is None else round(seconds * 1e6))
    return replace(
        now.missed_by([seat], range(1, now.round)),
        names=tuple(sorted((*now.names, (seat, name)))),
        glasses=(*now.glasses, *glasses_of(now.file, seat)),
        clock=clock,
        sheet=sheet and replace(sheet, seats=tuple(sorted((*sheet.seats, seat)))),
    )


def join(state: State, move: do.Join) -> Outcome:
    now, seat = state.now, move.seat
    if seat in now.players:
        names = tuple((now.players | {seat: move.name}).items())
        return replace(state, now=replace(now, names=names)), []
    if seat in now.everyone:
        raise Refusal(say("{name} has left the game", name=short_name(now.everyone[seat])))
    _check_room(now, seat)
    # Whatever is undone later, the newcomer stays.
    earlier = (e._replace(position=seated(e.position, seat, move.name)) for e in state.earlier)
    return State(seated(now, seat, move.name), tuple(earlier)), [do.Joined(seat)]


def _check_room(now: Position, seat: int) -> None:
    if not now.has_room or seat not in ALL_SEATS:
        raise Refusal(say("It is for {most} players at most", most=now.file.players[1]))


def take_out(state: State, move: do.TakeOut) -> Outcome:
    """Stops the seat's timers and passes its turn on. Its scores stay, in case it comes back."""
    now, seat = state.now, move.seat
    if seat not in now.players:
        raise Refusal(say("Nobody plays at seat {seat}", seat=seat))
    if now.players.keys() <= {seat, *now.out_of_time}:
        raise Refusal(say("The last player stays. End the game instead"))
    now = replace(
        now,
        names=tuple(each for each in now.names if each[0] != seat),
        left=(*now.left, (seat, now.players[seat])),
        glasses=tuple(idle_glass(g.kind, seat) if g.owner == seat else g for g in now.glasses),
    )
    if (clock := now.clock) and seat in clock.order:
        if clock.active == seat:
            clock = cut_short(clock, move.t, clock.next_after(seat, leaving_out=[seat]))
        clock = clock.without(seat)
        now = replace(now, clock=clock)
        if now.file.loses_on_time and len(clock.order) == 1 and not now.file.together:
            now = replace(halted(now, move.t), winners=clock.order)
        elif now.is_in_play and clock.active is None:
            return end_round(changed(state, move, "players", now), move.t, Left(seat))
    return changed(state, move, "players", now), [Left(seat)]


def bring_back(state: State, move: do.BringBack) -> Outcome:
    """Lets a seat play again with the time that it had, last in order, unless it lost on time."""
    now, seat = state.now, move.seat
    if seat not in dict(now.left):
        raise Refusal(say("Nothing to undo"))
    _check_room(now, seat)
    clock = now.clock
    if clock and not (now.file.loses_on_time and clock.account(seat).has_flagged):
        clock = replace(clock, order=(*clock.order, seat))
    now = replace(
        now,
        names=tuple(sorted((*now.names, (seat, now.everyone[seat])))),
        left=tuple(each for each in now.left if each[0] != seat),
        clock=clock,
    )
    return changed(state, move, "players", now), [Returned(seat)]


def finish(state: State, move: do.Finish) -> Outcome:
    now, out = state.now, {*move.absent, *move.trailing}
    if now.file.together:
        is_right = move.winners in ((), tuple(now.players))
    elif now.sheet:
        is_right = move.winners == now.leaders(but=out)
    else:
        is_right = move.winners == tuple(s for s in now.players if s in set(move.winners) - out)
    may_be_absent = set(move.absent) <= set(now.without_a_score)
    may_trail = move.trailing in ((), now.out_of_time)
    if not (is_right and may_be_absent and may_trail):
        raise Refusal(say("Those cannot be the winners"))
    now = replace(
        halted(now, move.t), winners=move.winners, absent=move.absent, trailing=move.trailing
    )
    return changed(state, move, "game", now), []


def set_score(state: State, move: do.Score) -> Outcome:
    """Fills in a cell. The digits of one number are undone as one."""
    now, seat, row = state.now, move.seat, move.row
    if now.sheet is None or seat not in now.players or not 1 <= row <= now.rows:
        raise Refusal(say("The sheet has no such cell"))
    if abs(move.score or 0) > MOST_SCORE:
        raise Refusal(say("A score has six digits at most"))
    sheet = now.sheet.with_score(row - 1, seat, move.score)
    last = state.earlier[-1] if state.earlier else None
    if last is None or last.place != (row, seat) or move.step == "new":
        state = kept(state, move, "scores", now, row, seat)
    elif move.step and last.position.score(row, seat) == move.score:
        state = replace(state, earlier=state.earlier[:-1])  # It has come to nothing.
    event = do.ScoreSet(seat, row, move.score, sheet.totals()[seat])
    return replace(state, now=replace(now, sheet=sheet)), [event]
