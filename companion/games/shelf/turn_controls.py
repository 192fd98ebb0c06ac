"""Works a shelf game's turn clock. A turn is charged from the stamp of one press to the next."""

from collections.abc import Callable, Iterator

from companion.api import (
    DRIFT_PPM,
    GO_LAMP,
    Button,
    Claim,
    Command,
    Control,
    Match,
    Order,
    Stamp,
    TurnClock,
    holding,
    ms,
    pressing,
    say,
    us,
)
from companion.games.shelf import actions as do
from companion.games.shelf.file import Turns
from companion.games.shelf.race import NOT_YET, Deadline
from companion.games.shelf.state import State

_WARNING_SHARE = 0.1
_LATE_PASS_NS = ms(30)
"""On the host's clock, a pass that is in time by its device's may seem this much later."""
_STARTS_KEPT = 40
_EARLY_NS = ms(100)
"""A pass that has been slow to come, from so long before its seat's turn began, is no pass."""


class TurnControls:
    """Passes, the flag, and the nudges on the way to it."""

    def __init__(
        self, match: Match[State], turns: Turns, claim: Callable[[Claim, int], None]
    ) -> None:
        self._claim = claim
        self._match = match
        self._turns = turns
        self._button = Button(turns.button)
        self._is_judged = match.state.now.file.first is not None and self._button is Button.CLAIM
        """Whether a pass is also a claim."""
        self._starts: dict[int, tuple[Stamp, int]] = {}
        """The press that began each recent turn, and its host time, by the turn's `since_us`."""
        self._nudged_ms = match.game_ms

    def seat_commands(self, seat: int) -> list[Command]:
        """Where claims are judged too, only the active seat's claim passes."""
        file, clock = self._match.state.now.file, self._clock
        if seat not in clock.order or (self._is_judged and seat != clock.active):
            return []
        commands = [Command("pass", say("End your turn"), pressing(self._button))]
        holds = [(Button.GRAY, "undo_pass", say("Undo your pass"))]
        if file.has_rounds:
            holds.append((Button.BROWN, "pass_out", say("Sit out the round")))
        for button, command, label in holds:
            gesture = None if button.value in file.buttons_of(seat) else holding(button)
            # A seat that had to hold claim for its menu would have passed by doing so.
            commands.append(Command(command, label, gesture, in_menu=False))
        return commands

    def on_pass(self, order: Order) -> None:
        self._pass(order, is_out=False)
        match = self._match
        game_ms = match.clock.running_ms(order.host_ns)
        is_a_claim = self._is_judged and (order.press or match.is_on_a_phone(order.seat))
        if is_a_claim and game_ms is not None and match.state.now.winners is None:
            self._claim(Claim(order.seat, order.stamp), game_ms)

    def on_pass_out(self, order: Order) -> None:
        self._pass(order, is_out=True)

    def on_undo_pass(self, order: Order) -> None:
        self._match.act(do.TakeBack(0, order.seat))

    def deadlines(self) -> Iterator[int | None]:
        yield self._flag_ns()
        yield from (self._match.clock.reading.host_ns(at_ms) for at_ms in self._nudges_ms())

    def endings(self) -> Iterator[Deadline]:
        if (due_ns := self._flag_ns()) and (active := self._clock.active):
            yield Deadline(due_ns, [active], do.Flag(0))

    def step(self) -> None:
        match, clock = self._match, self._clock
        if clock.active is not None:
            for at_ms in (each for each in self._nudges_ms() if each <= match.game_ms):
                left_us = clock.left_us(clock.active, 1000 * at_ms - clock.since_us)
                match.announce(do.Reminder(None, clock.active, left_us and round(left_us / 1000)))
        self._nudged_ms = match.game_ms

    def lamps(self) -> dict[Control, int]:
        active = self._clock.active
        return {Control(active, self._button): GO_LAMP} if active else {}

    @property
    def _clock(self) -> TurnClock:
        clock = self._match.state.now.clock
        assert clock
        return clock

    def _pass(self, order: Order, *, is_out: bool) -> None:
        match, clock, seat, host_ns = self._match, self._clock, order.seat, order.host_ns
        game_ns = match.clock.running_ns(host_ns)
        if game_ns is None:
            match.refuse(seat, NOT_YET)
            return
        is_early = game_ns + order.stamp.host.width < us(clock.since_us) - _EARLY_NS
        if seat == clock.active and is_early:
            match.refuse(seat, say("That was not your turn"))
            return
        # A hold takes effect at its end, so its stamp is moved on to there.
        stamp = order.stamp.later(host_ns - order.since_ns) if order.press else order.stamp
        used_ns, doubt_ns = self._used_ns(stamp, host_ns, game_ns)
        used_us, limit_us = round(used_ns / us(1)), clock.flag_us
        if seat == clock.active and limit_us is not None and used_us > limit_us:
            if used_ns - doubt_ns <= us(limit_us):
                used_us = limit_us  # Nobody can tell, so the pass is in time.
            elif match.act(do.Flag(0)) and self._clock.active != seat:
                return
        at_us = max(clock.since_us, game_ns // us(1))
        if match.act(do.Pass(0, seat, at_us, used_us, is_out)):
            self._starts = dict([*self._starts.items()][-_STARTS_KEPT:])
            self._starts[at_us] = stamp, host_ns

    def _used_ns(self, stamp: Stamp, host_ns: int, game_ns: int) -> tuple[int, int]:
        """How long the turn has lasted at this stamp, less any pause, and the doubt in that."""
        since_us = self._clock.since_us
        by_host_ns = game_ns - us(since_us)
        if since_us not in self._starts:
            return max(0, by_host_ns), stamp.host.width // 2
        start, start_ns = self._starts[since_us]
        began, ended = start.beside(stamp)
        paused_ns = max(0, host_ns - start_ns - by_host_ns)
        return max(0, ended.middle - began.middle - paused_ns), (began.width + ended.width) // 2

    def _flag_ns(self) -> int | None:
        """The host time by which the active seat's time is certainly out on its own device."""
        clock = self._clock
        if (limit_us := clock.flag_us) is None:
            return None
        due_ns = self._match.clock.reading.host_ns((clock.since_us + limit_us) // 1000 + 1)
        start = self._starts.get(clock.since_us)
        doubt_ns = (start[0].host.width if start else 0) + us(limit_us) * DRIFT_PPM // 1_000_000
        return due_ns and due_ns + doubt_ns + _LATE_PASS_NS

    def _nudges_ms(self) -> Iterator[int]:
        """The game times of the next nudge, and of the warning at a tenth of the time."""
        clock, every = self._clock, self._turns.nudge_seconds
        if clock.active is None:
            return
        since_ms, start_us = clock.since_us // 1000, clock.account(clock.active).start_us
        if every:
            every_ms = round(1000 * every)
            yield since_ms + every_ms * (max(0, self._nudged_ms - since_ms) // every_ms + 1)
        if start_us and clock.flag_us is not None:
            at_ms = since_ms + round((clock.flag_us - _WARNING_SHARE * start_us) / 1000)
            if at_ms > max(since_ms, self._nudged_ms):
                yield at_ms
