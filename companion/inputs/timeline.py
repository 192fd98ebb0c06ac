"""Merges every source into one sequence of presses, in the order in which they happened."""

from companion.inputs.debounce import Change, Fault, Health
from companion.inputs.presses import (
    TOUCH,
    Bindings,
    Button,
    Control,
    Horizon,
    Input,
    Press,
    Release,
    Request,
    Step,
    Submission,
    Typed,
)
from companion.inputs.source import Source
from companion.inputs.tolerances import Tolerances
from firmware_bridge.reports import Appeared, Lost, Sample
from firmware_bridge.stamps import Stamp, Window, ms, seconds, soonest

_UNBOUND = Control(None, Button.UNBOUND)


class Timeline:
    """Takes the devices' reports as they arrive, and hands on presses in their true order.

    A press is held back until every device in use has reported past it, so that none can still
    bring an earlier one. Call `take` for each report, and then `advance`.
    """

    def __init__(self, tolerances: Tolerances, bindings: Bindings, now_ns: int) -> None:
        self.horizon = Horizon(now_ns)
        self._tolerances = tolerances
        self._bindings = bindings
        self._hears_all = False
        self._sources: dict[str, Source] = {}
        self._waiting: list[Press | Release | Submission] = []
        self._handed_on: list[Press | Submission] = []
        """What `advance` has returned, and that the game has yet to take."""
        self._held: dict[Input, Press] = {}
        self._ended_ns: dict[Press, int] = {}
        """When presses ended, for as long as their releases wait."""
        self._stuck: set[Input] = set()

    def listen(self, bindings: Bindings, *, hears_all: bool) -> None:
        """Set which input is which button. With `hears_all`, unbound inputs give presses too."""
        self._bindings, self._hears_all = bindings, hears_all
        for name, source in self._sources.items():
            lines = frozenset(where.line for where in bindings if where.source == name)
            source.listen(lines, hears_all=hears_all)
        for where in [where for where in self._held if where not in bindings and not hears_all]:
            self._release(where, self.horizon.host_ns, self.horizon.host_ns, is_lost=True)

    def take(self, report: Appeared | Sample | Lost, now_ns: int) -> None:
        """Queue the presses and releases that a device's report confirms."""
        source = self._sources.get(report.source)
        match report:
            case Appeared() if source is None:
                self._sources[report.source] = Source(self._tolerances, report, now_ns)
                self.listen(self._bindings, hears_all=self._hears_all)
            case Appeared() if source:
                self._let_go(report.source)
                source.reappear(report, now_ns)
            case Sample() if source:
                if report.after_gap and report.stamp.own.width > ms(self._tolerances.silent_ms):
                    self._let_go(report.source)  # A finger could have come up and gone down again.
                for line, change in source.take(report, now_ns):
                    self._queue(Input(report.source, line), change, now_ns)
            case Lost() if source:
                self._let_go(report.source)
                source.fall_silent()

    def submit(
        self,
        what: Request | Typed,
        stamp: Stamp,
        seen_ns: int,
        now_ns: int,
        where: Input = TOUCH,
        racing: Stamp | None = None,
    ) -> None:
        """Puts a touch or some text in its place among the presses. A claim becomes a press.

        If a claim's stamp can't be trusted against a rival's, `racing` is the wider one that can.
        """
        is_remote = where.is_on_a_phone  # Nothing waits for it, so it may well be late.
        host_ns = min(stamp.host.middle, now_ns) if is_remote else self._moment(stamp, now_ns)
        if isinstance(what, Request) and what.id == Button.CLAIM and what.seat:
            target = what.argument if isinstance(what.argument, int) else None
            control = Control(what.seat, Button.CLAIM, target)
            self._waiting += [
                Press(control, where, racing or stamp, host_ns),
                Release(control, host_ns),
            ]
        else:
            self._waiting.append(Submission(what, stamp, host_ns, seen_ns, where))

    def advance(self, drained_ns: int) -> list[Step]:
        """Return the steps whose order is now certain, and move the horizon on.

        Every port must have been read to its end since `drained_ns`.
        """
        frontiers: list[Stamp] = []
        for source in self._sources.values():
            if drained_ns >= source.silent_at_ns:
                source.fall_silent()
            if source.is_waited_for:
                frontiers += source.frontiers()
        held_ns = self._watch_held()
        moments_ns = [drained_ns, *[stamp.host.earliest for stamp in frontiers]]
        steps, handed_ns = list[Step](), self.horizon.host_ns
        self._handed_on = []
        if self._waiting:
            steps = self._settled_steps(frontiers)
            for step in steps:
                if not isinstance(step, Release):
                    self._handed_on += step if isinstance(step, tuple) else (step,)
                handed_ns = max(handed_ns, (step[-1] if isinstance(step, tuple) else step).host_ns)
            moments_ns += [e.stamp.host.earliest for e in self._waiting if isinstance(e, Press)]
            moments_ns += [each.host_ns for each in self._waiting]
        self.horizon = Horizon(max(handed_ns, min(moments_ns)), held_ns)
        if not self._waiting:
            self._ended_ns.clear()
        return steps

    @property
    def is_deciding(self) -> bool:
        """Whether a switch has closed, and is not yet known to be pressed."""
        return any(len(source.frontiers()) > 1 for source in self._sources.values())

    def next_deadline(self) -> int | None:
        """When the next device will count as silent, unless it reports first."""
        return soonest(*(s.silent_at_ns for s in self._sources.values() if s.is_waited_for))

    def note_taken(self, taken: Press | Submission) -> None:
        """Note that the game has dealt with this press or touch."""
        self._handed_on = [each for each in self._handed_on if each is not taken]

    def use(self, press: Press) -> None:
        """Note that a player made this press, so that its device is waited for from now on."""
        self._sources[press.where.source].is_in_use = True

    def forget_use(self) -> None:
        """Stop waiting for keys and gamepads, as a new game's players may not use them."""
        for source in self._sources.values():
            source.is_in_use = not source.is_debounced

    def sources_in_use(self) -> list[str]:
        return [name for name, source in self._sources.items() if source.is_in_use]

    def seats_of(self, source: str) -> frozenset[int]:
        controls = (control for (name, _), control in self._bindings.items() if name == source)
        return frozenset(control.seat for control in controls if control.seat is not None)

    def was_unheard(self, source: str, span: Window) -> bool:
        """Whether a press on that device, within this span of host time, may be missing."""
        return source not in self._sources or self._sources[source].was_unheard(span)

    def is_behind(self, source: str, host_ns: int) -> bool:
        """Whether the game may yet get that source's press or touch from before this moment."""
        frontiers = self._sources[source].frontiers() if source in self._sources else []
        presses = (
            each for each in (*self._waiting, *self._handed_on) if not isinstance(each, Release)
        )
        on_the_way = [press.stamp for press in presses if press.where.source == source]
        return any(stamp.host.earliest < host_ns for stamp in frontiers + on_the_way)

    def is_reporting(self, source: str) -> bool:
        return source in self._sources and not self._sources[source].is_silent

    def reported_until_ns(self, source: str) -> int | None:
        return self._sources[source].latest.host.latest if source in self._sources else None

    def health(self, where: Input) -> Health:
        source = self._sources.get(where.source)
        return source.health[where.line] if source else Health()

    def window_ns(self, source: str, *, on_host: bool) -> int:
        """The widest window that this source has given of late."""
        return self._sources[source].window_ns(on_host=on_host) if source in self._sources else 0

    def faults(self) -> dict[Control, Fault]:
        faults = dict.fromkeys(self._stuck, Fault.STUCK)
        for name, source in self._sources.items():
            faults |= {Input(name, line): fault for line, fault in source.faults().items()}
        return {self._bindings[w]: fault for w, fault in faults.items() if w in self._bindings}

    def _watch_held(self) -> dict[Press, int]:
        held_ns = {}
        for where, press in list(self._held.items()):
            held_ns[press] = self._down_until_ns(where)
            if held_ns[press] - press.host_ns > seconds(self._tolerances.stuck_seconds):
                # Or it would be part of every chord of its seat from now on.
                self._stuck.add(where)
                self._release(where, held_ns[press], held_ns[press], is_lost=True)
        return held_ns | self._ended_ns

    def _down_until_ns(self, where: Input) -> int:
        return self._sources[where.source].down_until_ns(where.line)

    def _moment(self, stamp: Stamp, now_ns: int) -> int:
        host_ns = min(stamp.host.middle, now_ns)
        if stamp.host.latest < self.horizon.host_ns:
            return host_ns
        # It is not late, so it comes after all that was handed on, whatever its middle says.
        return max(host_ns, self.horizon.host_ns)

    def _queue(self, where: Input, change: Change, now_ns: int) -> None:
        host_ns = self._moment(change.stamp, now_ns)
        if change.down:
            if where in self._held:  # Its release never came.
                self._release(where, host_ns, self._held[where].host_ns, is_lost=True)
            control = self._bindings.get(where, _UNBOUND)
            self._held[where] = Press(control, where, change.stamp, host_ns)
            self._waiting.append(self._held[where])
            self.health(where).presses += 1
            return
        self._stuck.discard(where)
        if where in self._held:
            ended_ns = (change.opened or change.stamp).host.earliest
            self._release(where, host_ns, ended_ns, is_lost=False)

    def _let_go(self, source: str) -> None:
        self._stuck = {where for where in self._stuck if where.source != source}
        for where in [where for where in self._held if where.source == source]:
            ended_ns = self._down_until_ns(where)
            self._release(where, ended_ns, ended_ns, is_lost=True)

    def _release(self, where: Input, host_ns: int, ended_ns: int, *, is_lost: bool) -> None:
        press = self._held.pop(where)
        self._ended_ns[press] = ended_ns
        self._waiting.append(Release(press.control, max(host_ns, press.host_ns), is_lost))

    def _settled_steps(self, frontiers: list[Stamp]) -> list[Step]:
        steps: list[Step] = []
        # The sort is stable, which keeps a key's down and up of one poll in their order.
        self._waiting.sort(key=lambda each: each.host_ns)
        while self._waiting:
            first = self._waiting[0]
            if not isinstance(first, Press):
                if any(stamp.host.earliest < first.host_ns for stamp in frontiers):
                    break
                steps.append(first)
                del self._waiting[0]
                continue
            group = self._earliest_group(first)
            if not all(press.stamp.is_before(stamp) for press in group for stamp in frontiers):
                break
            steps.append(group)
            self._waiting = [e for e in self._waiting if not any(e is press for press in group)]
        return steps

    def _earliest_group(self, first: Press) -> tuple[Press, ...]:
        """`first`, and every waiting press that is not certainly after one of the group."""
        if first.control.button is Button.TAB:
            return (first,)  # It decides what the keys after it mean.
        rest, has_text_before = [], False
        for each in self._waiting[1:]:
            if isinstance(each, Submission):
                has_text_before |= isinstance(each.what, Typed)
            # Enter must not overtake the digits before it, however slowly the window looked.
            elif isinstance(each, Press) and not (has_text_before and _is_a_table_key(each)):
                rest.append(each)
        group = [first]
        for member in group:
            group += [press for press in rest if not member.stamp.is_before(press.stamp)]
            rest = [press for press in rest if member.stamp.is_before(press.stamp)]
        return tuple(sorted(group, key=lambda press: press.host_ns))


def _is_a_table_key(press: Press) -> bool:
    return press.control.seat is None and press.where.source == TOUCH.source
