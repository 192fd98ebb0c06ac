"""A phone in a test: what its page says, and a finger for its buttons."""

import dataclasses
from collections.abc import Callable, Iterator, Mapping

from msgspec import Struct, structs

from companion.inputs.presses import Request
from companion.panels.inputs import ListPanel
from companion.panels.things import TimersPanel
from companion.table.phones.labels import labels_on
from companion.testing.fake_phones import FakePhone, FakeServer
from companion.text.messages import Message
from companion.web.messages import Audience, Reply
from companion.web.page import Page
from firmware_bridge.stamps import ms


class Phone:
    """A phone whose page can be read and tapped. `FakeTable.phone` gives one."""

    def __init__(
        self, link: FakePhone, server: FakeServer, who: Audience, advance: Callable[[int], None]
    ) -> None:
        self.link, self._server, self._who, self._advance = link, server, who, advance
        self._sent_before_tap = 0
        """How many messages the table had sent before the last tap."""

    def page(self) -> Page:
        return self._server.page(self._who)

    def text(self) -> str:
        """The words on its page, and any answer to its last tap, with " | " between them."""
        page, sent = self.page(), self._server.sent[self._sent_before_tap :]
        told = [e.remark for e in sent if isinstance(e, Reply) and e.audience == self._who]
        return " | ".join(words_in((page.headline, page.panels, page.buttons, page.claim, told)))

    def tap(self, label: str, typed: str | None = None) -> None:
        """Taps the button, tile or row with these words, or types into that field."""
        page = self.page()
        requests = {
            str(words[0]): request for request, words in reversed([*labels_on(page)]) if words
        }
        requests |= dict(_captions(page))
        assert label in requests, f'the page has no "{label}", but only {[*requests]}'
        request = requests[label]
        self._sent_before_tap = len(self._server.sent)
        self.link.touch(
            request.id, request.argument, number=typed, page=page.number, seat=request.seat
        )
        self._advance(ms(300))


def words_in(value: object) -> Iterator[str]:
    """Every text in a view, a page or an event, but for the names of its colours and commands."""
    if isinstance(value, Message | str):
        yield from filter(None, [str(value)])
    elif isinstance(value, Struct) and not isinstance(value, Request):
        fields = structs.asdict(value).items()
        yield from words_in(
            [each for name, each in fields if name not in ("mood", "colour", "art")]
        )
    elif isinstance(value, Mapping):
        yield from words_in([*value.values()])
    elif dataclasses.is_dataclass(value):
        yield from words_in([getattr(value, each.name) for each in dataclasses.fields(value)])
    elif isinstance(value, tuple | list | frozenset | set):
        for each in value:
            yield from words_in(each)


def _captions(page: Page) -> Iterator[tuple[str, Request]]:
    """What each timer and row asks for, by its label or its title."""
    for panel in page.panels:
        if isinstance(panel, TimersPanel):
            yield from ((str(each.label), each.request) for each in panel.timers if each.request)
        elif isinstance(panel, ListPanel):
            rows = enumerate(panel.rows, start=panel.first)
            yield from ((str(row.title), Request("row", 0, number)) for number, row in rows)
