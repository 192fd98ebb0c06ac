"""Puts the phones' reports and taps on the timeline."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from companion.inputs.presses import Argument, Button, Input, Request
from companion.inputs.tolerances import Tolerances
from companion.panels.views import each_panel, requests_in
from companion.scenes.events import Refusal
from companion.table.phones.guests import Guest
from companion.table.phones.receipts import CHANGED, Receipts
from companion.text.messages import say
from companion.web.messages import Touched
from firmware_bridge.reports import Appeared, Lost, Sample
from firmware_bridge.stamps import Stamp, Window, ms

if TYPE_CHECKING:
    from companion.table.table import RunningTable


class Taps:
    """Makes each phone that has a seat an input device. Raises `Refusal` for a tap that is void."""

    def __init__(self, table: "RunningTable", receipts: Receipts) -> None:
        self._table, self._receipts = table, receipts

    def report(self, guest: Guest, window: Window) -> None:
        """Moves a phone's horizon up to this window."""
        timeline, now_ns = self._table.inputs.timeline, self._table.now_ns
        stamp = self._stamp(window)
        if not guest.is_heard:
            guest.is_heard, guest.is_away = True, False
            timeline.take(Appeared(guest.source, stamp, is_debounced=True), now_ns)
        timeline.take(Sample(guest.source, stamp), now_ns)

    def lose(self, guest: Guest) -> None:
        """Stops waiting for a phone. Unlike a lost pad, it pauses nothing."""
        if guest.is_heard:
            guest.is_heard = False
            self._table.inputs.timeline.take(Lost(guest.source, ""), self._table.now_ns)

    def touch(self, guest: Guest, touched: Touched) -> None:
        """Puts a tap on the timeline, at the time when it was made."""
        table, touch, audience = self._table, touched.touch, guest.audience
        seat = guest.seat or touch.seat
        request = Request(touch.id, seat, touch.argument, touch.typed, touch.is_same_spot)
        guest.late_taps = guest.late_taps + 1 if touched.is_later_than_its_pings else 0
        if touch.scene != str(table.scene_since_ns):
            raise Refusal(CHANGED)
        if seat != guest.seat:
            self._check_the_hosts_right(request)
        if touch.id == Button.CLAIM and seat:
            self._check_claim(seat, touch.argument)
            self._receipts.check_claim(audience, touched, request)
            self._receipts.answer(touched)
        else:
            request = replace(request, receipt=self._receipts.owe(audience, touched))
        if not guest.is_heard:
            self.report(guest, touched.window)
        table.inputs.timeline.submit(
            request,
            self._stamp(touched.window),
            table.scene_since_ns,
            table.now_ns,
            Input(guest.source, "touch"),
            self._stamp(touched.racing or touched.window),
        )

    def _check_the_hosts_right(self, request: Request) -> None:
        """The host can act for a player as a finger on the window can, but races for nobody."""
        own = self._table.scene.phone_commands(request.seat)
        if request.id == Button.CLAIM or any(c.is_private and c.id == request.id for c in own):
            raise Refusal(say("Only that player can do that"))

    def _check_claim(self, seat: int, target: Argument) -> None:
        scene = self._table.scene
        if not self._table.seating.is_on_a_phone(seat):
            raise Refusal(say("Claim with your own button"))
        offered = (each for each in scene.phone_commands(seat) if each.id == Button.CLAIM)
        tiles = requests_in(each_panel(scene.view(seat).panels)) if target else ()
        targets = (each.argument for each in tiles if each.id == Button.CLAIM)
        has_target = target in (None, *targets) or any(target in each.choices for each in offered)
        if scene.is_gathering or not (scene.takes_phones and scene.judges_claims and has_target):
            raise Refusal(scene.why_not(seat))

    def _stamp(self, window: Window) -> Stamp:
        """A touch screen stamps a touch late, and never early."""
        margin_ns = ms(self._table.settings[Tolerances].touch_margin_ms)
        return Stamp.on_host(window.earliest - margin_ns, window.latest)
