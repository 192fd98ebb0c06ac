"""Scoring, for the game on screen and for the score pad.

Each player scores the sum of their cards. The ender, who ended the round, scores double unless
their sum is the lowest. The lowest total wins.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta, Struct

from companion.api import (
    Event,
    Options,
    Players,
    Refusal,
    ScoreSheet,
    Words,
    say,
    short_name,
    signed,
)

PLAYER_COUNTS = range(2, 5)
SCORE_NAME = say("Points (the lowest wins)")


class HouseRules(Options, frozen=True, kw_only=True):
    """The options of one game, as its record holds them. They are also its settings.

    The defaults must never change, as a record that omits an option relies on them.
    """

    rounds: Annotated[int, Meta(ge=1, le=10)] = 10
    double_declarer_only: bool = False
    penalty_never_helps: bool = False
    kid_mode: bool = False
    """Changes the screen and the controls, but none of the rules."""


class RoundScore(Struct, frozen=True):
    """One finished round."""

    sums: Mapping[int, int]
    ender: int
    was_declared: bool
    is_doubled: bool

    @property
    def scores(self) -> dict[int, int]:
        """Each seat's points for the round, after any doubling."""
        scores = dict(self.sums)
        if self.is_doubled:
            scores[self.ender] *= 2
        return scores

    def row(self, players: Players) -> tuple[int, ...]:
        """The scores in seat order, with 0 for a player who had left."""
        return tuple(self.scores.get(seat, 0) for seat in players)

    def explanation(self, players: Players) -> Words:
        """Why the ender was doubled or not, such as "Ana’s 14 × 2 = 28: Ben had 9"."""
        own, name = self.sums[self.ender], short_name(players[self.ender])
        least, rival = min((n, seat) for seat, n in self.sums.items() if seat != self.ender)
        rival_name = short_name(players[rival])
        if self.is_doubled:
            return say(
                "{name}’s {sum} × 2 = {score}: {rival} had {least}",
                name=name,
                sum=signed(own),
                score=signed(2 * own),
                rival=rival_name,
                least=signed(least),
            )
        if own > least:
            return say(
                "{rival} had {least}, but a house rule spares {name} the doubling",
                rival=rival_name,
                least=signed(least),
                name=name,
            )
        if own == least:
            return say("{name} ended the round and tied for the lowest: no doubling", name=name)
        return say("{name} ended the round and had the lowest: no doubling", name=name)


class Scored(Event, frozen=True, tag="scored"):
    """A round was scored. The scores and totals are in seat order."""

    round: int
    scores: tuple[int, ...]
    totals: tuple[int, ...]
    doubled: bool

    @property
    def sound(self) -> str:
        return "corrected" if self.doubled else "gain"


class RoundEnded(Event, frozen=True, tag="ended"):
    """A player ended the round. Everyone else has one last turn."""

    seat: int
    declared: bool

    sound = "call"


def in_seat_order(players: Players) -> Players:
    """The players, sorted by seat. Raises `Refusal` if there are too few or too many."""
    if len(players) not in PLAYER_COUNTS:
        raise Refusal(say("Flip Six is for two to four players"))
    return dict(sorted(players.items()))


def result_of(
    sums: Mapping[int, int], ender: int, was_declared: bool, rules: HouseRules
) -> RoundScore:
    """Scores a round, which decides whether its ender is doubled."""
    is_spared = (rules.double_declarer_only and not was_declared) or (
        rules.penalty_never_helps and sums[ender] < 0
    )
    is_beaten = sums[ender] > min(sums.values())
    return RoundScore(sums, ender, was_declared, is_doubled=is_beaten and not is_spared)


@dataclass(frozen=True, slots=True)
class ScoredState:
    """The part of a state that the game on screen and the score pad have in common."""

    players: Players
    rules: HouseRules
    results: tuple[RoundScore, ...] = ()

    @property
    def sheet(self) -> ScoreSheet:
        return ScoreSheet.of(self.players, (each.scores for each in self.results), lowest_wins=True)

    def running_totals(self) -> list[dict[int, int]]:
        """Each seat's total before the first round, and after each round."""
        return self.sheet.running_totals(len(self.results))

    def scored_event(self, number: int) -> Scored:
        """The event for the round with this number, counted from 1."""
        result, totals = self.results[number - 1], self.sheet.totals()
        return Scored(number, result.row(self.players), (*totals.values(),), result.is_doubled)
