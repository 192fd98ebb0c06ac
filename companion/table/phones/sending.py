"""Sends the server each page that has changed, and the snapshot for the watch page."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import msgspec

from companion.match.wire import encode_snapshot
from companion.panels.headline import Headline
from companion.panels.views import View, notice_view
from companion.scenes.snapshot import Snapshot
from companion.table.phones.guests import Guests
from companion.table.phones.pages import page_for
from companion.table.phones.receipts import Receipts
from companion.web import messages as web
from companion.web.page import Page, failed_page

if TYPE_CHECKING:
    from companion.table.table import RunningTable


class PageSender:
    """Keeps the pages up to date: all of them after news, and otherwise one a step, in turn."""

    def __init__(
        self,
        table: "RunningTable",
        guests: Guests,
        receipts: Receipts,
        send: Callable[[web.FromTable], None],
    ) -> None:
        self.sent: dict[web.Audience, Page] = {}
        """The last page of each audience. One that is taken out is sent again."""
        self._table, self._guests, self._receipts, self._send = table, guests, receipts, send
        self._turn = 0
        self._headline: Headline | None = None
        self._is_watched = False
        self._mirrored: Snapshot | None = None

    def note_watchers(self, *, is_watched: bool) -> None:
        self._is_watched, self._mirrored = is_watched, None

    def update(self) -> None:
        audiences = [
            each
            for key, each in self._guests.audiences().items()
            if key in self._guests.connected and each != "enter" and each not in web.ENTRANTS
        ]
        if audiences:
            self._show_all(audiences)
        answers, self._receipts.answers = self._receipts.answers, []
        for answer in answers:
            self._send(answer)

    def page(self, audience: web.Audience, public: View | None = None) -> Page:
        try:
            return page_for(audience, self._table, self._guests, public or self._public_view())
        except Exception as error:
            return failed_page(error)

    def show(self, audience: web.Audience, public: View) -> None:
        """Sends an audience its page, if that has changed."""
        if (page := self.page(audience, public)) == self.sent.get(audience):
            return
        self.sent[audience] = page
        try:
            self._send_page(audience, page)
        except Exception as error:  # A game's own panels may hold what JSON can't.
            self._send_page(audience, failed_page(error))

    def _show_all(self, audiences: Sequence[web.Audience]) -> None:
        table, public = self._table, self._public_view()
        if self._is_watched and (snapshot := table.watchers_snapshot(public)) != self._mirrored:
            self._mirrored = snapshot
            self._send(web.Mirror(msgspec.Raw(encode_snapshot(snapshot))))
        is_all = table.changed_this_step or public.headline != self._headline
        self._headline = public.headline
        audiences = sorted(audiences, key=lambda each: each != "watch")
        self._turn += 1
        for number, audience in enumerate(audiences):
            if is_all or number == self._turn % len(audiences):
                self.show(audience, public)

    def _public_view(self) -> View:
        try:
            return self._table.public_view()
        except Exception as error:
            headline = failed_page(error).headline
            return notice_view(headline.words, headline.about)

    def _send_page(self, audience: web.Audience, page: Page) -> None:
        self._send(web.Show(audience, self._receipts.numbered(audience, page, self._table.now_ns)))
