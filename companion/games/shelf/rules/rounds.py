"""How the rounds of a shelf game begin and end."""

from dataclasses import replace

from companion.api import Event, Refusal, SandTimer, TurnClock, say
from companion.games.shelf import actions as do
from companion.games.shelf.rules.changes import Outcome, kept
from companion.games.shelf.rules.glasses import idle_glass, restarted
from companion.games.shelf.state import Position, State, led_by


def begin_round(now: Position, game_ms: int, runs_ms: tuple[int, ...]) -> Position:
    glasses, rounds, clock = list(now.glasses), now.file.rounds, now.clock
    starting = [n for n, glass in enumerate(glasses) if now.timer_of(glass).starts == "with_game"]
    if len(starting) != len(runs_ms):
        raise Refusal(say("Each timer that starts with the game needs one length"))
    for number, run_ms in zip(starting, runs_ms, strict=True):
        glasses[number] = restarted(glasses[number], now.timer_of(glasses[number]), game_ms, run_ms)
    length_ms = round(1000 * rounds.seconds) if rounds and rounds.seconds else None
    timer = SandTimer(flipped_ms=game_ms, ends_ms=game_ms + length_ms) if length_ms else None
    if clock and clock.order:
        clock = replace(clock, passed_out=()).given_to(clock.order[0], 1000 * game_ms)
    return replace(
        now.missed_by(dict(now.left), [now.round]),
        glasses=tuple(glasses),
        clock=clock,
        round=now.round + 1,
        round_timer=timer,
        is_in_break=False,
        break_ends_ms=None,
    )


def next_round(state: State, move: do.BeginRound) -> Outcome:
    """Begins a later round. It follows a break, but for a game that only keeps the score."""
    now = state.now
    if now.round >= now.file.last_round or now.is_ending or now.is_in_break != now.file.is_live:
        raise Refusal(say("No round can begin now"))
    state = kept(state, move, "game", replace(now, break_ends_ms=None))
    now = begin_round(now, move.t, move.run_ms)
    return replace(state, now=now), [do.RoundBegan(now.round)]


def cut_short(clock: TurnClock, game_ms: int, following: int | None) -> TurnClock:
    """Charges the active seat for its turn so far, and gives the turn to another or to nobody."""
    used_us = max(0, 1000 * game_ms - clock.since_us)
    return clock.charged(used_us, is_whole_turn=False).given_to(following, 1000 * game_ms)


def halted(now: Position, game_ms: int) -> Position:
    """The position with the sand out of every glass, and time nobody's."""
    clock = now.clock and cut_short(now.clock, game_ms, None)
    glasses = tuple(idle_glass(glass.kind, glass.owner) for glass in now.glasses)
    return replace(now, glasses=glasses, clock=clock, round_timer=None, break_ends_ms=None)


def end_round(state: State, game_ms: int, *causes: Event) -> Outcome:
    """Begins the break, or else the ending. `causes` are the events that led to it."""
    now, file = halted(state.now, game_ms), state.now.file
    if (clock := now.clock) and file.turns:
        order = clock.order
        if file.turns.next_round == "rotate":
            order = *order[1:], *order[:1]
        elif file.turns.next_round == "passing_order":
            order = led_by(clock.passed_out, order)
        now = replace(now, clock=replace(clock, order=order))
    rest = file.rounds.break_seconds if file.rounds else None
    if now.is_last_round:
        now = replace(now, is_ending=True)
    else:
        ends_ms = game_ms + round(1000 * rest) if rest else None
        now = replace(now, is_in_break=True, break_ends_ms=ends_ms)
    return replace(state, now=now), [*causes, do.RoundEnded(now.round)]
