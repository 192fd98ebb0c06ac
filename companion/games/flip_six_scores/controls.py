"""The scene of Flip Six with real cards: the ender claims, and all enter their sums at once."""

from collections.abc import Mapping
from functools import partial
from random import Random
from types import MappingProxyType

from msgspec.structs import asdict

from companion.games.flip_six.rulebook import scored_rulebook
from companion.games.flip_six.settings import FlipSix
from companion.games.flip_six.sitting import Sitting
from companion.games.flip_six.view import ScoresView
from companion.games.flip_six_scores import rules as do
from companion.games.flip_six_scores.bids import Bids
from companion.games.flip_six_scores.rules import ScorePad
from companion.inputs.holds import HoldDetector
from companion.inputs.presses import COLOUR_BUTTONS, Button, Control, Horizon, Press, Release
from companion.judging.ranking import toss_for
from companion.match.events import Cue, Refusal, Refused
from companion.match.players import Roster, short_name
from companion.match.progress import Rulebook
from companion.match.recorder import Recorder
from companion.match.replay import LoadedGame
from companion.match.scene import Stage
from companion.match.seat_menu import Item

RULEBOOK: Rulebook[ScorePad] = scored_rulebook(
    "flip-six-scores", do.Move, do.begin, do.apply, after_the_end=(do.Back,)
)
STEPS = dict(zip(COLOUR_BUTTONS, (1, 5, 10, -1), strict=True))

# Digits type here, so the two seats whose colours they were get the row beneath.
_KEYS = {
    **{
        f"{keypad}{key}": Control(None, Button.TYPED, ord(key))
        for keypad in ("", "keypad ")
        for key in "0123456789-"
    },
    **{
        key: Control(seat, button)
        for seat, keys in ((1, "wert"), (2, "yuio"))
        for key, button in zip(keys, COLOUR_BUTTONS, strict=True)
    },
    "keypad enter": Control(None, Button.A),
    "tab": Control(None, Button.YELLOW),
}


def start(stage: Stage, roster: Roster, host_ns: int) -> "Keeper":
    rules = asdict(stage.settings[FlipSix].house_rules)
    return Keeper(stage, Recorder.begin(stage, RULEBOOK, roster, **rules), is_resumed=False)


def resume(stage: Stage, played: LoadedGame) -> "Keeper":
    return Keeper(stage, Recorder.resume(stage, played), is_resumed=True)


class Keeper(Sitting[ScorePad]):
    keys = MappingProxyType(_KEYS)

    def __init__(self, stage: Stage, recorder: Recorder[ScorePad], *, is_resumed: bool) -> None:
        super().__init__(stage, recorder, is_resumed=is_resumed)
        self._grips = {seat: HoldDetector[bool]() for seat in self.players}
        self._typing = min(self.players)
        self._typed = ""
        self._committed_ns = stage.now_ns
        self._bids = Bids()
        if not self._pad.first_dealer:
            recorder.act(do.Begin(0, Random(recorder.progress.header.seed).choice([*self.players])))

    def press(self, presses: tuple[Press, ...], horizon: Horizon) -> None:
        may_declare = self._pad.rules.double_declarer_only
        for press in presses:
            seat, button, _ = press.control
            may_end = button is Button.CLAIM or (button is Button.YELLOW and may_declare)
            if seat and seat in self.players and may_end and seat not in self._menus.view():
                self._bids.note(seat, press, is_round_open=self._pad.draft.ender is None)
        super().press(presses, horizon)

    def release(self, release: Release, horizon: Horizon) -> None:
        super().release(release, horizon)
        seat, button, _ = release.control
        if seat in self._grips and seat and self._grips[seat].release(button):
            self._grips[seat].hold = None

    def lamps(self, now_ns: int) -> Mapping[Control, int]:
        draft = self._pad.draft
        entering = set(self.players) - draft.locked if draft.ender else set()
        return {c: on for seat in entering for c, on in self._lit(seat, Button.CLAIM).items()}

    def view(self) -> ScoresView:
        return ScoresView(
            roster=self._roster,
            halt=self._halt,
            leaving=self._host.hold,
            menus=self._menus.view(),
            cut_off=self._stage.cut_off & frozenset(self.players),
            since_ns=self._committed_ns,
            pad=self._pad,
            typing=self._typing,
            is_typing=bool(self._typed),
            holds={seat: grip.hold for seat, grip in self._grips.items() if grip.hold},
        )

    @property
    def _pad(self) -> ScorePad:
        return self._recorder.progress.state

    def _press(self, press: Press) -> None:
        seat, button, target = press.control
        if button is Button.TYPED:
            self._type(self._typed + chr(target or 0))
        elif seat is None and button in COLOUR_BUTTONS:
            order = self._pad.clockwise_from(self._typing)
            self._typing, self._typed = order[1 if button in COLOUR_BUTTONS[1::2] else -1], ""
        elif seat is None or seat not in self.players or button not in STEPS:
            return
        elif (
            button is Button.YELLOW
            and self._pad.rules.double_declarer_only
            and self._bids.has(seat)
        ):
            self._end_round(seat)
        else:
            self._add(seat, STEPS[button])
            self._grips[seat].press(press)
            self._grips[seat].begin_hold(True, press)

    def _claim(self, seat: int | None, *, is_long: bool) -> None:
        draft, now_ms = self._pad.draft, self._recorder.now_ms
        if seat is None or seat not in self.players or self._pad.is_over:
            return
        if self._bids.has(seat):
            self._end_round(seat)
        elif draft.ender is None:  # The host stepped back while it was held.
            self._act(do.End(now_ms, seat))
        elif is_long or self._has_colours(seat):
            self._lock(seat, seat not in draft.locked)
            if (
                seat != draft.ender
                and seat not in draft.sums
                and self._bids.may_be_late(self._now_ns)
            ):
                # It counts, as a program may well answer this fast.
                words = f"{short_name(self.players[seat], 12)} has locked 0. Claim again to unlock"
                self._stage.announce(Cue("refuse", seat, words))
        else:
            self._add(seat, 1)

    def _end_round(self, seat: int) -> None:
        now_ms, bids = self._recorder.now_ms, self._bids
        if self._pad.draft.ender is None:
            toss = toss_for(self._recorder.progress.header.seed, self._pad.round)
            first = bids.decide(seat, toss, self._stage.now_ns).control
            self._act(do.End(now_ms, first.seat or seat, declared=first.button is Button.YELLOW))
        bids.drop(seat)
        ender = self._pad.draft.ender
        if ender and ender != seat and bids.ranking and seat in bids.ranking.dead_heat:
            words = f"Dead heat: {short_name(self._pad.players[ender])} won the toss"
            self._stage.announce(Refused(seat, words))
        elif ender and ender != seat:
            self._act(do.End(now_ms, seat))  # The rules say why not.

    def _host_items(self) -> dict[Button, Item]:
        back = Item("Step back", self._back)
        if self._pad.is_over:
            again = Item("Rematch", lambda at: self._stage.go(start(self._stage, self._roster, at)))
            return {Button.A: again, Button.B: back}
        return {Button.A: Item("Commit the round", self._commit), Button.B: back}

    def _menu_items(self, seat: int) -> list[Item]:
        self._bids.drop(seat)  # That press has opened the menu instead.
        return super()._menu_items(seat)

    def _seat_items(self, seat: int) -> list[Item]:
        if self._asks_who_declared():
            return [
                Item("I declared", lambda _: self._act(do.End(self._recorder.now_ms, seat, True)))
            ]
        if self._pad.draft.ender is None:
            return []
        steps = [Item(f"{n:+}", partial(self._add, seat, n)) for n in (10, 5, -1)]
        return [*steps, Item("Clear", lambda _: self._enter(seat, 0))]

    def _deadlines(self) -> list[int | None]:
        return [*super()._deadlines(), *(grip.next_deadline() for grip in self._grips.values())]

    def _step(self, horizon: Horizon) -> None:
        super()._step(horizon)
        for seat, grip in self._grips.items():
            if grip.fire(horizon) and self._pad.draft.ender:
                self._enter(seat, 0)

    def _asks_who_declared(self) -> bool:
        return self._pad.rules.double_declarer_only and self._pad.draft.ender is None

    def _add(self, seat: int, step: int, _: int = 0) -> None:
        self._enter(seat, self._pad.sum_of(seat) + step)

    def _enter(self, seat: int, total: int) -> bool:
        if seat == self._typing:
            self._typed = ""
        return self._act(do.Enter(self._recorder.now_ms, seat, total))

    def _type(self, text: str) -> None:
        sign, digits = "-" * (text.count("-") % 2), text.replace("-", "")
        before = self._typed
        is_taken = self._enter(self._typing, int(f"{sign}0{digits}"))
        self._typed = sign + digits[-2:] if is_taken else before

    def _lock(self, seat: int, is_locked: bool) -> None:
        self._act(do.Lock(self._recorder.now_ms, seat, is_locked))
        if seat == self._typing:
            order = self._pad.clockwise_from(seat)
            self._typing = next((s for s in order if s not in self._pad.draft.locked), seat)
            self._typed = ""

    def _commit(self, host_ns: int) -> None:
        """Enter ends a typed number first."""
        if self._typed:
            self._lock(self._typing, True)
        elif self._act(do.Commit(self._recorder.now_ms)):
            self._typing, self._committed_ns = min(self.players), host_ns

    def _back(self, _: int) -> None:
        """Backspace takes back a typed digit first."""
        if self._typed:
            self._type(self._typed[:-1])
        else:
            self._act(do.Back(self._recorder.now_ms))

    def _act(self, move: do.Move) -> bool:
        try:
            self._recorder.act(move)
        except Refusal as refusal:
            seat, reason = getattr(move, "seat", None), str(refusal)
            self._stage.announce(Refused(seat, reason) if seat else Cue("refuse", text=reason))
            return False
        return True
