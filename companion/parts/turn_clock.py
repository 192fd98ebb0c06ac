"""A turn clock: whose turn it is, and what each player has used and has left, in microseconds."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self


@dataclass(frozen=True)
class TimeControl:
    """How a turn is charged."""

    increment_us: int = 0
    """Added after each turn."""
    delay_us: int = 0
    """The start of each turn, which is not charged."""
    is_bronstein: bool = False
    """The delay is charged at first, and given back after the turn."""
    is_per_turn: bool = False
    """Each turn begins with the same time, and nothing is carried over."""


@dataclass(frozen=True)
class Account:
    """One player's time."""

    seat: int
    start_us: int | None
    """What they began with. None on a clock that counts up."""
    left_us: int | None
    used_us: int = 0
    turns: int = 0
    longest_us: int = 0
    has_flagged: bool = False
    """They have been told that their time is out, and have had none since."""


@dataclass(frozen=True)
class TurnClock:
    """The whole clock. With no `active` seat, time is nobody's."""

    control: TimeControl
    accounts: tuple[Account, ...] = ()
    order: tuple[int, ...] = ()
    """The seats that are still in the game, with the round's start player first."""
    passed_out: tuple[int, ...] = ()
    """Those who take no more turns in this round, in the order in which they said so."""
    active: int | None = None
    since_us: int = 0
    """The game time at which the active seat's turn began."""

    def account(self, seat: int) -> Account:
        return next(each for each in self.accounts if each.seat == seat)

    def left_us(self, seat: int, used_us: int = 0) -> int | None:
        """What a seat's clock shows, so far into its turn."""
        left_us, control = self.account(seat).left_us, self.control
        free_us = 0 if control.is_bronstein else control.delay_us
        return None if left_us is None else left_us - max(0, used_us - free_us)

    @property
    def flag_us(self) -> int | None:
        """How long the active seat's turn may last. None if no flag can fall in it."""
        if self.active is None:
            return None
        account, control = self.account(self.active), self.control
        if account.left_us is None or account.has_flagged:
            return None
        return max(0, account.left_us + (0 if control.is_bronstein else control.delay_us))

    def joined_by(self, seat: int, start_us: int | None) -> Self:
        accounts = *self.accounts, Account(seat, start_us, start_us)
        return replace(self, accounts=accounts, order=(*self.order, seat))

    def given_to(self, seat: int | None, at_us: int) -> Self:
        """Begins that seat's turn. Charge the turn before it first."""
        passed_out = tuple(each for each in self.passed_out if each != seat)
        return replace(self, active=seat, since_us=at_us, passed_out=passed_out)

    def later(self, by_us: int) -> Self:
        """The same turn, had it begun so much later."""
        return replace(self, since_us=self.since_us + by_us)

    def without(self, seat: int) -> Self:
        """The clock with a seat out of the order. If it is active, give the turn to another."""
        order = tuple(each for each in self.order if each != seat)
        return replace(self, order=order, passed_out=tuple(s for s in self.passed_out if s != seat))

    def charged(self, used_us: int, *, is_whole_turn: bool) -> Self:
        """Charges the active seat. A turn that is cut short earns no increment."""
        if self.active is None:
            return self
        account, control = self.account(self.active), self.control
        left_us = account.left_us
        if left_us is not None:
            left_us -= max(0, used_us - control.delay_us)
            left_us += control.increment_us if is_whole_turn else 0
        account = replace(
            account,
            used_us=account.used_us + used_us,
            turns=account.turns + is_whole_turn,
            longest_us=max(account.longest_us, used_us),
        )
        return self._with_left(account, account.start_us if control.is_per_turn else left_us)

    def credited(self, seat: int, added_us: int) -> Self:
        """Adds time. That seat's flag can fall again."""
        account = replace(self.account(seat), has_flagged=False)
        return self._with_left(account, (account.left_us or 0) + added_us)

    def flagged(self, seat: int, *, is_down: bool = True) -> Self:
        return self._with(replace(self.account(seat), has_flagged=is_down))

    def next_after(self, seat: int, leaving_out: Iterable[int] = ()) -> int | None:
        """Who plays after this seat, which may be itself. None once all have passed out."""
        place, skipped = self.order.index(seat) + 1, {*self.passed_out, *leaving_out}
        following = *self.order[place:], *self.order[:place]
        return next((each for each in following if each not in skipped), None)

    def _with_left(self, account: Account, left_us: int | None) -> Self:
        has_flagged = account.has_flagged and (left_us or 0) <= 0
        return self._with(replace(account, left_us=left_us, has_flagged=has_flagged))

    def _with(self, account: Account) -> Self:
        accounts = (account if each.seat == account.seat else each for each in self.accounts)
        return replace(self, accounts=tuple(accounts))
