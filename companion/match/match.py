"""The match as a game's controls see it. They reach it as `self.match`."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, Generic

from companion.inputs.presses import Control
from companion.judging.ranking import Claim
from companion.match.replay import Playback
from companion.match.rules import State
from companion.match.views import Phase, Start
from companion.records.lines import Action
from companion.records.result import Result
from companion.scenes.events import Refusal
from companion.scenes.players import Players, Roster
from companion.settings.sections import Settings
from companion.text.messages import Words
from firmware_bridge.stamps import Stamp, ms

if TYPE_CHECKING:
    from companion.match.game import Game
    from companion.match.match_scene import MatchScene


class Match(Generic[State]):
    """One game being played: how it stands, and what its controls may do to it."""

    def __init__(self, scene: "MatchScene[State]") -> None:
        self._scene, self._progress, self._table = scene, scene.progress, scene.table
        self.game: Game = scene.game
        self.options: Any = scene.progress.options
        self.seed = scene.progress.header.seed
        """The number that all of this game's chance should come from."""
        self.named_seats = tuple(scene.progress.header.seating)
        """The seats that were taken at the start. Where players join later, there may be none."""
        self.takes_latecomers = scene.heat is None
        """False at a tournament's table."""
        self.tie_ns = ms(scene.progress.judging.tie_ms)
        """Claims closer than this are a dead heat."""
        self.is_new = scene.start is Start.NEW
        """Whether it is neither a rematch, nor resumed, nor among bots."""
        self.clock = scene.time.clock
        self.announce = scene.table.announce
        self.in_background = scene.table.in_background
        self.unheard = scene.table.unheard
        self.refuse = scene.refuse
        self.has = scene.has
        self.has_colours = scene.table.seating.has_colours
        self.may_lack_colours = scene.table.seating.may_lack_colours
        self.held_claim = scene.held_claim
        self.may_be_for_a_menu = scene.may_be_for_a_menu
        self.colour_hold = scene.colour_hold
        self.leaders = scene.referee.leaders
        self.claim_log = scene.progress.claim_log
        self.ranking_of = scene.progress.claim_log.ranking_of
        self.pause = scene.host.on_pause
        self.resume = scene.host.on_resume
        self.close_page = scene.host.on_back
        self.carry_out = scene.host.carry_out

    @property
    def state(self) -> State:
        return self._progress.state

    @property
    def phase(self) -> Phase:
        return self._scene.phase

    @property
    def roster(self) -> Roster:
        return self._scene.roster

    @property
    def players(self) -> Players:
        """Everyone who has not left, bots too."""
        absent = self._scene.absent
        return {seat: name for seat, name in self.roster.players.items() if seat not in absent}

    @property
    def result(self) -> Result | None:
        return self._progress.result

    @property
    def game_ms(self) -> int:
        """The game time now. It stands still unless the game is running."""
        return self._scene.recorder.now_ms - self._progress.rewound_ms

    @property
    def now_ns(self) -> int:
        """The host time up to which every device has reported."""
        return self._scene.now_ns

    @property
    def real_ns(self) -> int:
        """The real time, which lamps and the screen go by. It is a few milliseconds ahead."""
        return self._table.now_ns

    @property
    def settings(self) -> Settings:
        return self._table.settings

    @property
    def cut_off(self) -> frozenset[int]:
        return self._table.cut_off

    @property
    def has_phones(self) -> bool:
        return self._table.phones.is_on

    @property
    def is_naming(self) -> bool:
        return self._scene.is_naming

    @property
    def has_menu_open(self) -> bool:
        return bool(self._scene.menus() or self._scene.command_list())

    @property
    def has_unranked_claims(self) -> bool:
        """Whether a claim may be missing from `ranking_of`. If so, `step` is soon called again."""
        return self._scene.is_amid_presses or self._scene.referee.has_news

    def act(self, move: Action) -> bool:
        """Makes a move now, whatever its `t`. If the rules refuse it, its seat is told why."""
        if not isinstance(move, self.game.rules.moves):  # Its record could not be read again.
            raise TypeError(f"{type(move).__name__} must be listed in the rules' `moves`")
        self._scene.due.give_verdicts_before(move, self.now_ns)
        try:
            self._scene.recorder.act(move)
        except Refusal as refusal:
            self.refuse(getattr(move, "seat", 0), refusal.reason)
            return False
        self._scene.follow_the_rules()
        return True

    def enter(self, claim: Claim, game_ms: int) -> int:
        """Has a claim judged. Returns the number of its contest."""
        return self._scene.referee.enter(claim, game_ms + self._progress.rewound_ms)

    def close_claims_at(self, stamp: Stamp, target: int | None = None) -> None:
        """Later claims, for that target or for any, are for the next thing.

        Without a target, every contest gets its verdict at once.
        """
        if target is None:
            self._scene.referee.announce(self.now_ns, closing_by_ns=None)
        self._scene.referee.close_claims_at(stamp, target)

    def races_of(self, seat: int) -> tuple[int, int]:
        """How many races that seat has won, and how many it has been in."""
        count = self._progress.claim_log.tally.race_counts.get(seat)
        return (count.firsts, count.races) if count else (0, 0)

    def must_wait(self, move: Action, claimed_ns: int, due_ns: int) -> bool:
        """Whether this move would end the game while a player's device is silent.

        That device may hold a press from before `claimed_ns`. The wait ends 2 s after `due_ns`.
        """
        return self._scene.referee.must_wait(move, claimed_ns, due_ns, self.now_ns)

    def waits_for(self, seats: Iterable[int], due_ns: int) -> bool:
        """Whether a deadline must wait, as a command that met it may still be on its way.

        Only these seats could have met it. The wait ends 2 s after `due_ns`.
        """
        return self._scene.due.waits_for(seats, due_ns, self.now_ns)

    def past_moves(self) -> Iterator[tuple[State, Action]]:
        """In a resumed game, each action of its record, with the state that it was made in."""
        playback = Playback(self.game.rules, self._progress.header)
        for action in self._scene.past_actions:
            yield playback.progress.state, action
            playback.take(action)

    def name_for(self, seat: int) -> str:
        """The name for a seat that joins now: the one that it last had, or else its animal's."""
        return self._table.room.name_at(seat, self.roster.players, has_teams=self._scene.has_teams)

    def has_input(self, control: Control) -> bool:
        """Whether a device other than the keyboard has that button."""
        return bool(self._table.seating.inputs_of(control))

    def is_on_a_phone(self, seat: int) -> bool:
        return self._table.seating.is_on_a_phone(seat)

    def set_release_message(self, seat: int, reason: Words | None) -> None:
        """If the colours that this seat has down are let go with no hold done, it is told this."""
        if reader := self._scene.readers.of_colours(seat):
            reader.excuse = reason

    def cancel_colour_hold(self, seat: int) -> None:
        """The colours that this seat has down will do nothing more."""
        if reader := self._scene.readers.of_colours(seat):
            reader.cancel()
