"""A visit's three reaction duels: the judge's game, with bots and with no host."""

from dataclasses import replace
from random import Random

from companion.booth.view import DUELS
from companion.games.judge import actions as do
from companion.games.judge.controls import JudgeControls
from companion.games.judge.game import GAME
from companion.games.judge.presets import Preset
from companion.games.judge.state import State
from companion.judging.photo import Photo, photo_finish
from companion.judging.ranking import Claim, Ranking
from companion.match.controls import CLAIM
from companion.match.match import Match
from companion.match.match_scene import MatchScene
from companion.match.starting import begin_match
from companion.scenes.commands import Command, moment
from companion.scenes.players import Roster
from companion.scenes.services import Table
from firmware_bridge.stamps import Stamp, ms, seconds, us

_PRESET = Preset(
    about="A booth's duel",
    arming="signal",
    ruling="first",
    buzz_seconds=1.5,
    least_wait_seconds=1.5,
    most_wait_seconds=3,
)
_WINDOW_MS = 800
_BOT_REACTION_MS = 330, 620
_AFTER_A_LAPSE_NS = seconds(1.5)


class DuelControls(JudgeControls):
    """Starts each duel by itself, and shows its photo finish until the next."""

    def __init__(self, match: Match[State]) -> None:
        super().__init__(match)
        self.number = 0
        self.photo: Photo | None = None
        self.results: list[tuple[Ranking, Stamp]] = []
        """Each duel's order and its signal, for the booth to take."""
        self._chance = Random(match.seed)
        self._bots_ns: dict[int, int] = {}
        self._signal: Stamp | None = None

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(self.match.roster.people)

    def begin(self) -> None:
        self.keeper.arm(moment(self.match.now_ns))
        self._follow_the_round()

    def seat_commands(self, seat: int) -> list[Command]:
        return [CLAIM]

    def deadlines(self) -> list[int | None]:
        return [*super().deadlines(), *self._bots_ns.values()]

    def step(self) -> None:
        match, rest_ends_ns = self.match, self.keeper.next_round_ns
        if not match.phase.is_live:
            return
        for seat, at_ns in sorted(self._bots_ns.items(), key=lambda each: each[1]):
            if at_ns <= match.now_ns:
                del self._bots_ns[seat]
                self.keeper.claim(Claim(seat, Stamp.on_host(at_ns - us(1), at_ns)), match.game_ms)
        if self.number == DUELS and rest_ends_ns and rest_ends_ns <= match.now_ns:
            self.close()
        elif not match.has_unranked_claims:
            super().step()
            self._follow_the_round()

    def close(self) -> None:
        if self.state.winners is None:
            self.match.act(do.Finish(0))

    def _follow_the_round(self) -> None:
        keeper, opening, match = self.keeper, self.keeper.opening, self.match
        has_lapsed = opening and opening.until and opening.until.host.latest <= match.now_ns
        if self.state.rounds_begun > self.number and opening:
            self.number = self.state.rounds_begun
            self._signal = opening.since
            self.photo = None
            self._bots_ns = {
                seat: opening.since.host.latest + ms(self._chance.uniform(*_BOT_REACTION_MS))
                for seat in match.roster.bots
            }
        elif keeper.next_round_ns and self._signal:
            if ranking := keeper.ranking():
                self.results.append((ranking, self._signal))
            if ranking and len(ranking.order) > 1:
                photo = photo_finish(match.claim_log, match.game_ms, 0, frozenset())
                self.photo = replace(photo, is_live=False, pages=1)
            self._signal = None
            self._bots_ns = {}
        elif has_lapsed and not keeper.claimant() and not keeper.next_round_ns:
            # Nobody pressed, and there is no host to move things on.
            keeper.next_round_ns = match.now_ns + _AFTER_A_LAPSE_NS


def begin_duels(table: Table, roster: Roster, now_ns: int) -> MatchScene[State]:
    options = {"preset": "duel", "rules": _PRESET, "window_ms": _WINDOW_MS}
    game = replace(GAME, controls=DuelControls)
    return begin_match(table, game, roster, options, now_ns=now_ns, is_hosted=False)
