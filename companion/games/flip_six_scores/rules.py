"""The rules of a score pad for real cards: who ended each round, and everyone's sum."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from companion.api import (
    Action,
    Event,
    Left,
    Players,
    Refusal,
    Returned,
    names_of,
    say,
    short_name,
    signed,
)
from companion.games.flip_six import scoring
from companion.games.flip_six.cards import DECK, SLOTS
from companion.games.flip_six.scoring import HouseRules, RoundEnded, ScoredState

_NEGATIVES = [card for card in DECK if card < 0]
LEAST_SUM, MOST_SUM = sum(_NEGATIVES), sum(DECK[-len(SLOTS) :])
SUM_RANGE = LEAST_SUM, MOST_SUM
NO_SUCH_SUM = say("Six cards make {least} to {most}", least=signed(LEAST_SUM), most=MOST_SUM)


class Begin(Action, frozen=True, tag="begin"):
    """Names the first dealer."""

    dealer: int


class End(Action, frozen=True, tag="end"):
    """A player has ended the round, by declaring or by turning up every card."""

    seat: int
    declared: bool = False


class Enter(Action, frozen=True, tag="enter"):
    """Sets a player's sum for the round, and unlocks it."""

    seat: int
    sum: int


class Lock(Action, frozen=True, tag="lock"):
    """Marks a player's sum as final, or unlocks it again."""

    seat: int
    locked: bool = True


class Commit(Action, frozen=True, tag="commit"):
    """Scores the open round, once every sum is locked."""


class Amend(Action, frozen=True, tag="amend"):
    """Changes one player's sum in a round that has been scored, and scores that round again."""

    round: int
    seat: int
    sum: int


class Back(Action, frozen=True, tag="back"):
    """Takes back who ended the round or, if nobody has, reopens the round before."""


class Finish(Action, frozen=True, tag="finish"):
    """The host ends the game after the rounds that are scored. A step back lets it go on."""


class TakeOut(Action, frozen=True, tag="take_out"):
    """The host takes a player out of the game."""

    seat: int


class BringBack(Action, frozen=True, tag="bring_back"):
    """The host lets that player play again. Any round that they missed needs their sum."""

    seat: int


Move = Begin | End | Enter | Lock | Commit | Amend | Back | Finish | TakeOut | BringBack


class Entered(Event, frozen=True, tag="entered"):
    """A player's sum was changed, locked or unlocked."""

    seat: int
    sum: int
    locked: bool

    @property
    def sound(self) -> str:
        return "choose" if self.locked else "move"


class SteppedBack(Event, frozen=True, tag="back"):
    """A step back was taken, and this round is now open."""

    round: int

    sound = "back"


@dataclass(frozen=True, slots=True)
class Draft:
    """What has been entered for a round that is not scored yet."""

    ender: int | None = None
    was_declared: bool = False
    sums: Mapping[int, int] = field(default_factory=dict)
    locked: frozenset[int] = frozenset()


@dataclass(frozen=True, slots=True)
class ScorePad(ScoredState):
    """The whole state: the rounds that are scored, and the one that is being entered."""

    first_dealer: int = 0
    round: int = 1
    """The round that is open, which may be an earlier one, for a correction."""
    draft: Draft = Draft()
    parked: Draft = Draft()
    """The round in play, while an earlier one is open."""
    left: tuple[int, ...] = ()
    """The seats that have been taken out, the latest last."""
    was_ended_early: bool = False

    @property
    def is_correcting(self) -> bool:
        """Whether the open round is one that was scored before."""
        return self.round <= len(self.results)

    @property
    def has_rounds_left(self) -> bool:
        return len(self.results) < self.rules.rounds

    @property
    def is_over(self) -> bool:
        return self.round > self.rules.rounds or self.was_ended_early or len(self.playing) < 2

    @property
    def playing(self) -> list[int]:
        """The seats that are still in the game."""
        return [seat for seat in self.players if seat not in self.left]

    @property
    def seats(self) -> list[int]:
        """Those in the open round. An earlier one may have had a player who has since left."""
        played = self.results[self.round - 1].sums if self.is_correcting else {}
        return [seat for seat in self.players if seat not in self.left or seat in played]

    @property
    def dealer(self) -> int:
        """Who deals the open round. The deal passes over a player who has left."""
        dealers = sorted(self.players, key=lambda seat: (seat < self.first_dealer, seat))
        return self.clockwise_from(dealers[(self.round - 1) % len(dealers)])[0]

    def clockwise_from(self, first: int) -> list[int]:
        """The open round's seats in order of play, starting with `first`."""
        return sorted(self.seats, key=lambda seat: (seat < first, seat))

    def sum_of(self, seat: int) -> int:
        """The sum that a seat has entered for the open round, or 0."""
        return self.draft.sums.get(seat, 0)


Outcome = tuple[ScorePad, list[Event]]


def begin(players: Players, rules: HouseRules) -> ScorePad:
    """An empty score pad."""
    return ScorePad(scoring.in_seat_order(players), rules)


def apply(pad: ScorePad, move: Move) -> Outcome:
    """The pad after a move, and its events. Raises `Refusal` if the move is not allowed."""
    if isinstance(move, Begin) == bool(pad.first_dealer):
        raise Refusal(say("The first dealer is drawn once, and before anything else"))
    if isinstance(move, Amend):
        return _amend(pad, move)
    seat = move.dealer if isinstance(move, Begin) else getattr(move, "seat", None)
    if seat is not None and seat not in (pad.left if isinstance(move, BringBack) else pad.seats):
        raise Refusal(say("Nobody plays at seat {seat}", seat=seat))
    if pad.is_over and not isinstance(move, Back | BringBack):
        raise Refusal(say("The game is over"))
    match move:
        case Begin():
            return replace(pad, first_dealer=move.dealer), []
        case End():
            if pad.draft.ender:
                name = short_name(pad.players[pad.draft.ender])
                raise Refusal(say("{name} has ended the round", name=name))
            draft = replace(pad.draft, ender=move.seat, was_declared=move.declared)
            return replace(pad, draft=draft), [RoundEnded(move.seat, move.declared)]
        case Enter():
            return _enter(pad, move.seat, move.sum, is_locked=False)
        case Lock():
            return _enter(pad, move.seat, pad.sum_of(move.seat), is_locked=move.locked)
        case Commit():
            return _commit(pad)
        case Finish():
            if not pad.results:
                raise Refusal(say("No round has been scored yet"))
            _check_not_correcting(pad)
            _check_not_the_ender(pad, pad.draft.ender)
            return replace(pad, was_ended_early=True), []
        case TakeOut():
            _check_not_correcting(pad)
            _check_not_the_ender(pad, move.seat)
            return replace(pad, left=(*pad.left, move.seat)), [Left(move.seat)]
        case BringBack():
            _check_not_correcting(pad)
            return _bring_back(pad, move.seat), [Returned(move.seat)]
        case Back() if pad.was_ended_early:
            return replace(pad, was_ended_early=False), [SteppedBack(pad.round)]
        case Back() if len(pad.playing) < 2:
            return _bring_back(pad, pad.left[-1]), [Returned(pad.left[-1])]
        case Back():
            pad = _back(pad)
            return pad, [SteppedBack(pad.round)]


def _enter(pad: ScorePad, seat: int, total: int, *, is_locked: bool) -> Outcome:
    _check_ended(pad)
    _check_sum(total)
    locked = pad.draft.locked | {seat} if is_locked else pad.draft.locked - {seat}
    draft = replace(pad.draft, sums={**pad.draft.sums, seat: total}, locked=locked)
    return replace(pad, draft=draft), [Entered(seat, total, is_locked)]


def _commit(pad: ScorePad) -> Outcome:
    events: list[Event] = []
    results = pad.results
    in_play = pad.parked if pad.is_correcting else Draft()
    # An earlier round whose ender has been taken back is left as it was.
    if pad.draft.ender or not pad.is_correcting:
        ender = _check_ended(pad)
        if waiting := set(pad.seats) - pad.draft.locked:
            raise Refusal(say("Waiting for {names} to lock", names=names_of(waiting, pad.players)))
        sums = {seat: pad.sum_of(seat) for seat in pad.seats}
        _check_deck_can_make(sums, pad.players)
        result = scoring.result_of(sums, ender, pad.draft.was_declared, pad.rules)
        pad = replace(pad, results=(*results[: pad.round - 1], result, *results[pad.round :]))
        events.append(pad.scored_event(pad.round))
    pad = replace(pad, round=len(pad.results) + 1, draft=in_play, parked=Draft())
    return _with_any_gap_open(pad), events


def _amend(pad: ScorePad, move: Amend) -> Outcome:
    _check_not_correcting(pad)
    results = [*pad.results]
    if not 1 <= move.round <= len(results) or move.seat not in results[move.round - 1].sums:
        raise Refusal(say("There is no such sum"))
    _check_sum(move.sum)
    past = results[move.round - 1]
    sums = {**past.sums, move.seat: move.sum}
    _check_deck_can_make(sums, pad.players)
    results[move.round - 1] = scoring.result_of(sums, past.ender, past.was_declared, pad.rules)
    pad = replace(pad, results=tuple(results))
    return pad, [pad.scored_event(move.round)]


def _bring_back(pad: ScorePad, seat: int) -> ScorePad:
    pad = replace(pad, left=tuple(each for each in pad.left if each != seat))
    if (filled := _with_any_gap_open(pad)) != pad:
        return replace(filled, was_ended_early=False)
    return pad


def _with_any_gap_open(pad: ScorePad) -> ScorePad:
    """Opens any round that a player has missed, since nobody must win by having been away."""
    for number, past in enumerate(pad.results, start=1):
        if not past.sums.keys() >= set(pad.playing):
            return _opened(pad, number)
    return pad


def _back(pad: ScorePad) -> ScorePad:
    """First the ender is taken back, and then the round before is opened."""
    if pad.draft.ender:
        return replace(pad, draft=replace(pad.draft, ender=None, was_declared=False))
    if pad.round == 1:
        raise Refusal(say("This is the first round"))
    return _opened(pad, pad.round - 1)


def _opened(pad: ScorePad, number: int) -> ScorePad:
    past = pad.results[number - 1]
    draft = Draft(past.ender, past.was_declared, past.sums, frozenset(past.sums))
    parked = pad.parked if pad.is_correcting else pad.draft
    return replace(pad, round=number, draft=draft, parked=parked)


def _check_not_correcting(pad: ScorePad) -> None:
    if pad.is_correcting:
        raise Refusal(say("First finish with round {round}", round=pad.round))


def _check_not_the_ender(pad: ScorePad, seat: int | None) -> None:
    """Refuses to drop the ender, as a round that has been ended must not be lost in silence."""
    if seat and seat == pad.draft.ender:
        name = short_name(pad.players[seat])
        raise Refusal(say("{name} ended this round. Enter it first, or step back", name=name))


def _check_ended(pad: ScorePad) -> int:
    if pad.draft.ender is None:
        raise Refusal(say("First, who ended the round?"))
    return pad.draft.ender


def _check_sum(total: int) -> None:
    if not LEAST_SUM <= total <= MOST_SUM:
        raise Refusal(NO_SUCH_SUM)


def _check_deck_can_make(sums: Mapping[int, int], players: Players) -> None:
    """Refuses sums that one deck could not make at the same time."""
    below = [seat for seat, total in sums.items() if total < 0]
    minus_cards = sum(-(sums[seat] // 2) for seat in below)
    if minus_cards > len(_NEGATIVES) or sum(sums[seat] for seat in below) < LEAST_SUM:
        names = names_of(below, players)
        raise Refusal(say("The deck has too few minus cards for {names}", names=names))
    highest = sorted(sums, key=lambda seat: -sums[seat])
    for count in range(2, len(highest) + 1):
        if sum(sums[seat] for seat in highest[:count]) > sum(DECK[-len(SLOTS) * count :]):
            names = names_of(highest[:count], players)
            raise Refusal(say("The deck has too few high cards for {names}", names=names))
