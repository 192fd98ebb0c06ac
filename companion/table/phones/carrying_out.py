"""Carries out a tap once the timeline has come to it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from companion.inputs.presses import Request, Submission
from companion.scenes.codes import HIDE_CODES
from companion.scenes.commands import Order
from companion.scenes.events import Refusal, Refused
from companion.scenes.names import NAME_SEAT
from companion.table.phones.guests import Guest
from companion.table.phones.receipts import CHANGED
from companion.text.messages import Words

if TYPE_CHECKING:
    from companion.table.phones.phones import Phones
    from companion.table.table import RunningTable


class TapRunner:
    """Checks a tap against its receipt, runs it, and answers it with what came of that."""

    def __init__(self, table: "RunningTable", phones: "Phones") -> None:
        self.hosts_connection: int | None = None
        """While a host's tap is carried out, the connection that it came on."""
        self.refusal: Words = ""
        """The last since a tap began to be carried out."""
        self._table, self._phones = table, phones

    def carry_out(self, tap: Submission, submit: Callable[[], None]) -> None:
        table, phones, request = self._table, self._phones, tap.what
        assert isinstance(request, Request)
        self.refusal = ""
        self.hosts_connection = phones.receipts.hosts_connection(request)
        is_a_step = False
        try:
            if tap.seen_ns != table.scene_since_ns:
                raise Refusal(CHANGED)
            phones.receipts.check(request, phones.pages.page)
            is_a_step = self._is_a_step(request, tap)
            if guest := self._renamed_by(request):
                phones.rename(guest, request.typed or "", self.hosts_connection or 0)
                phones.settle()
            elif request.id != HIDE_CODES.id:
                submit()
        except Refusal as refusal:
            table.announce(Refused(request.seat or None, refusal.reason))
        finally:
            self.hosts_connection = None
            audience = phones.receipts.settle(request, self.refusal, was_a_step=is_a_step)
            if is_a_step:  # Its next step needs a later page, even one that looks the same.
                phones.pages.sent.pop(audience, None)

    def _is_a_step(self, request: Request, tap: Submission) -> bool:
        """A game is only asked about a command that it offers."""
        scene, id_, argument, seat = self._table.scene, request.id, request.argument, request.seat
        offered = *scene.phone_commands(seat), *scene.late_commands(seat, tap.host_ns)
        is_typed = request.typed is not None
        if not any(each.answers(id_, argument, is_typed=is_typed) for each in offered):
            return False
        return scene.is_one_step(Order(id_, argument, seat, tap.stamp, tap.host_ns, tap.host_ns))

    def _renamed_by(self, request: Request) -> Guest | None:
        """The phone at a seat that the host names. It takes the name, as if it had typed it."""
        is_naming = request.id == NAME_SEAT and self.hosts_connection is not None and request.typed
        seated = self._phones.guests.seated.items() if is_naming else ()
        return next((guest for seat, guest in seated if seat == request.argument), None)
