"""Works a shelf game's sand timers: flips them, gives their cues, and says when they are empty."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from companion.api import (
    ALL_SEATS,
    DUE_LAMP,
    REPEAT_NS,
    Button,
    Command,
    Control,
    Match,
    Order,
    ms,
    pressing,
    say,
    varied_ms,
)
from companion.games.shelf import actions as do
from companion.games.shelf.file import TimerKind
from companion.games.shelf.race import NOT_YET, Deadline
from companion.games.shelf.state import Glass, Position, State
from companion.games.shelf.words import own_words


def button_of(timer: TimerKind) -> Button | None:
    if timer.starts == "on_claim":
        return Button.CLAIM
    return None if timer.button == "none" else Button(timer.button)


class TimerControls:
    """Flips the timers, by button or by touch, and announces their cues and their ends."""

    def __init__(self, match: Match[State]) -> None:
        self._match = match
        self._seed = f"{match.seed} {match.game_ms}"
        self._runs = Counter[int]()
        self._cued_ms = match.game_ms
        self._flipped_ms: dict[int, int] = {}
        """When each glass was last flipped by hand."""

    def seat_commands(self, seat: int) -> list[Command]:
        timers = {button_of(timer): timer for _, _, timer in self._within_reach(seat)}
        hint = say("Flip a timer") if len(timers) > 1 else None
        commands = []
        for button, timer in timers.items():
            if button and not (timer.starts == "on_claim" and self._now.file.first is not None):
                # A phone has no button for an id that its timers give, so only claim has its own.
                id_ = "flip" if button is Button.CLAIM else "flip_glass"
                label = say("Flip: {timer}", timer=own_words(self._now.file.name, timer.name))
                commands.append(Command(id_, label, pressing(button), button.value, hint))
        tappable = (n for n, _, timer in self._within_reach(seat) if timer.starts != "on_claim")
        return [*commands, *(Command("flip_glass", "", argument=number) for number in tappable)]

    def table_commands(self) -> list[Command]:
        """A touch on a glass flips that one."""
        numbers = (n for n, glass in enumerate(self._now.glasses) if self._flippers(glass))
        return [Command("flip_glass", "", argument=number) for number in numbers]

    def on_flip(self, order: Order) -> None:
        """Flips a glass by its number or, of those that share a button, the one with least sand."""
        number = order.argument
        if isinstance(number, str):
            reach = self._within_reach(order.seat)
            _, number = min((g.ends_ms, n) for n, g, t in reach if button_of(t) == order.argument)
        seat = self._now.glasses[number].owner or order.seat
        self._flip(seat, number, self._pressed_ms(order, number))

    on_flip_glass = on_flip

    def start_by_claim(self, seat: int, game_ms: int) -> None:
        """Starts each timer that waits for a claim. One that is running runs on."""
        for number, glass, timer in list(self._within_reach(seat)):
            if timer.starts == "on_claim" and glass.is_empty(game_ms) and self._now.is_in_play:
                self._flip(seat, number, min(game_ms, self._match.game_ms))

    def first_runs_ms(self) -> tuple[int, ...]:
        """A length for each timer that starts with a round."""
        now = self._now
        numbers = (n for n, g in enumerate(now.glasses) if now.timer_of(g).starts == "with_game")
        return tuple(map(self._next_run_ms, numbers))

    def deadlines(self) -> Iterator[int | None]:
        reading, now = self._match.clock.reading, self._now
        for glass in now.glasses:
            if glass.is_running:
                yield reading.host_ns(glass.ends_ms)
                yield from (reading.host_ns(at_ms) for at_ms, _ in self._cues(glass))

    def endings(self) -> Iterator[Deadline]:
        """The running timers whose end also ends the round or the game."""
        for number, glass in enumerate(self._now.glasses):
            if glass.is_running and self._now.timer_of(glass).when_empty != "ring":
                due_ns = self._match.clock.reading.host_ns(glass.ends_ms)
                if due_ns is not None:
                    yield Deadline(due_ns, self._now.players, do.Empty(0, number, glass.ends_ms))

    def step(self) -> None:
        match, game_ms = self._match, self._match.game_ms
        running = sorted((g.ends_ms, n) for n, g in enumerate(self._now.glasses) if g.is_running)
        for ends_ms, number in running:
            if not self._now.is_in_play:
                break
            glass = self._now.glasses[number]
            timer = self._now.timer_of(glass)
            for at_ms, left_ms in self._cues(glass):
                if self._cued_ms < at_ms <= game_ms:
                    match.announce(do.Reminder(timer.name, glass.owner, left_ms))
            if ends_ms <= game_ms and timer.when_empty == "ring":
                match.act(do.Empty(0, number))
        self._cued_ms = game_ms

    def lamps(self) -> dict[Control, int]:
        """A timer that has run out lights the buttons that flip it."""
        now = self._now
        return {
            Control(seat, button): DUE_LAMP
            for glass in now.glasses
            if glass.has_run and not glass.is_running and (button := button_of(now.timer_of(glass)))
            for seat in self._flippers(glass)
        }

    @property
    def _now(self) -> Position:
        return self._match.state.now

    def _flippers(self, glass: Glass) -> tuple[int, ...]:
        timer = self._now.timer_of(glass)
        if button_of(timer) is None or (glass.owner and glass.owner not in self._now.players):
            return ()
        only = glass.owner or timer.seat
        return (only,) if only else tuple(self._now.players or ALL_SEATS)

    def _within_reach(self, seat: int) -> Iterator[tuple[int, Glass, TimerKind]]:
        now = self._now
        glasses = enumerate(now.glasses)
        return ((n, g, now.timer_of(g)) for n, g in glasses if seat in self._flippers(g))

    def _cues(self, glass: Glass) -> Iterator[tuple[int, int]]:
        """The game time of each cue in this run, and what is left then."""
        lefts_ms = (round(1000 * cue) for cue in self._now.timer_of(glass).cues)
        return ((glass.ends_ms - n, n) for n in lefts_ms if glass.ends_ms - n > glass.flipped_ms)

    def _pressed_ms(self, order: Order, number: int) -> int | None:
        """A flip's game time. If nobody can tell whether it came before a fatal end, it did."""
        clock, glass = self._match.clock, self._now.glasses[number]
        pressed_ms, earliest_ms = map(clock.running_ms, (order.host_ns, order.earliest_ns))
        is_fatal = glass.is_running and self._now.timer_of(glass).when_empty != "ring"
        if is_fatal and pressed_ms and earliest_ms and not glass.is_empty(earliest_ms):
            return min(pressed_ms, glass.ends_ms - 1)
        return pressed_ms

    def _flip(self, seat: int, number: int, pressed_ms: int | None) -> None:
        match, glass = self._match, self._now.glasses[number]
        if pressed_ms is None:
            match.refuse(seat, NOT_YET)
            return
        at_ms = min(max(pressed_ms, glass.flipped_ms), match.game_ms)
        if self._would_turn_back(number, at_ms):
            match.refuse(seat, say("It has just been flipped"))
            return
        if glass.is_running and glass.is_empty(at_ms):
            match.act(do.Empty(0, number))
        if match.act(do.Flip(0, seat, number, at_ms, self._next_run_ms(number))):
            self._flipped_ms[number] = at_ms

    def _would_turn_back(self, number: int, at_ms: int) -> bool:
        """Two hands that reach for one glass, or one that taps twice, must not lose the game."""
        glass = self._now.glasses[number]
        timer, since_ms = self._now.timer_of(glass), at_ms - glass.flipped_ms
        is_fresh = self._flipped_ms.get(number) == glass.flipped_ms and ms(since_ms) < REPEAT_NS
        return is_fresh and timer.flip == "turn_over" and timer.when_empty != "ring"

    def _next_run_ms(self, number: int) -> int:
        self._runs[number] += 1
        timer = self._now.timer_of(self._now.glasses[number])
        spread = Random(f"{self._seed} {number} {self._runs[number]}").uniform(-1, 1)
        return varied_ms(timer.seconds, timer.variation, spread)
