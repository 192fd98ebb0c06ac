"""Holds each tap to the page that it was made on, and sees that it gets an answer."""

import itertools
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from companion.inputs.presses import Request
from companion.scenes.events import Refusal
from companion.table.phones.labels import label_of
from companion.text.messages import Words, say
from companion.web.messages import Audience, Reply, Touched
from companion.web.page import Page

CHANGED = say("The screen had just changed. Try again")
_PAGES_KEPT = 64


class _Shown(NamedTuple):
    page: Page
    since_ns: int


class _Owed(NamedTuple):
    audience: Audience
    touched: Touched
    page: Page | None


class Receipts:
    """Numbers the pages that are sent, and keeps the latest. Its checks raise `Refusal`."""

    def __init__(self) -> None:
        self.answers: list[Reply] = []
        """They are sent after the pages that show what came of them."""
        self._numbers = itertools.count(1)
        self._shown: dict[Audience, deque[_Shown]] = {}
        self._owed: dict[int, _Owed] = {}
        self._steps: dict[tuple[Audience, Request], int] = {}
        """The steps that have been taken. Pages up to that number did not show them yet."""

    def numbered(self, audience: Audience, page: Page, now_ns: int) -> Page:
        page = replace(page, number=next(self._numbers))
        self._shown.setdefault(audience, deque(maxlen=_PAGES_KEPT)).append(_Shown(page, now_ns))
        return page

    def owe(self, audience: Audience, touched: Touched) -> int:
        """Notes that a tap is owed an answer. Returns the number of its receipt."""
        number = next(self._numbers)
        self._owed[number] = _Owed(audience, touched, self._page_of(audience, touched))
        return number

    def hosts_connection(self, request: Request) -> int | None:
        audience, touched, _ = self._owed[request.receipt]
        return touched.connection if audience == "host" else None

    def check_claim(self, audience: Audience, touched: Touched, request: Request) -> None:
        """A claim for a target is void if the target had changed before the finger came."""
        if request.argument is not None and (page := self._page_of(audience, touched)):
            earlier = (
                e.page
                for e in reversed(self._shown[audience])
                if e.since_ns <= touched.window.earliest
            )
            then = next(earlier, page)
            if then.number > page.number and label_of(then, request) != label_of(page, request):
                raise Refusal(CHANGED)

    def check(self, request: Request, page_for: Callable[[Audience], Page]) -> None:
        """Refuses a tap whose step was taken already, or whose label has changed since."""
        audience, _, page = self._owed[request.receipt]
        if page is None:
            return
        if page.number < self._steps.get((audience, _bare(request)), 0):
            raise Refusal(say("That was done already"))
        promised = label_of(page, request)
        if promised and label_of(page_for(audience), request) not in (None, promised):
            raise Refusal(CHANGED)

    def settle(self, request: Request, refusal: Words, *, was_a_step: bool) -> Audience:
        audience, touched, _ = self._owed.pop(request.receipt)
        if was_a_step and not refusal:
            self._steps[audience, _bare(request)] = next(self._numbers)
        self.answer(touched, refusal)
        return audience

    def answer(self, touched: Touched, refusal: Words = "") -> None:
        if number := touched.touch.number:
            self.answers.append(
                Reply(connection=touched.connection, answers=number, remark=refusal)
            )

    def _page_of(self, audience: Audience, touched: Touched) -> Page | None:
        """The page that a tap was made on. None if it names none."""
        if not (number := touched.touch.page):
            return None
        for page, _ in self._shown.get(audience, ()):
            if page.number == number:
                return page
        raise Refusal(CHANGED)


def _bare(request: Request) -> Request:
    return Request(request.id, request.seat, request.argument)
