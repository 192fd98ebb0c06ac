"""Acts on what the server passes on: who is connected, taps, and what phones ask for."""

from typing import TYPE_CHECKING

from companion.scenes.events import Refusal, Refused
from companion.scenes.scene import ALL_SEATS
from companion.table.phones.guests import Guest
from companion.table.phones.receipts import CHANGED
from companion.web import messages as web

if TYPE_CHECKING:
    from companion.table.phones.phones import Phones
    from companion.table.table import RunningTable


class Inbox:
    """Hands each message to the part of `Phones` that it is for, if its key allows that."""

    def __init__(self, table: "RunningTable", phones: "Phones") -> None:
        self._table, self._phones, self._guests = table, phones, phones.guests

    def take(self, message: web.FromServer) -> None:
        match message:
            case web.Connected():
                self.note_connected(message.keys)
            case web.Watched():
                self._phones.pages.note_watchers(is_watched=message.is_watched)
                self._table.has_news = True
            case web.Knocked():
                self._phones.notice_board.take_a_knock()
            case web.Reported() if actor := self._actor_with(message.key):
                self._phones.taps.report(actor, message.window)
            case web.Touched():
                self._take_a_tap(message)
            case web.Asked():
                self._take_a_request(message)

    def note_connected(self, keys: frozenset[str]) -> None:
        phones, guests = self._phones, self._guests
        self._table.has_news |= keys != guests.connected
        guests.connected = keys
        for guest in guests.host, *guests.placed.values():
            if guest.key not in keys:
                phones.taps.lose(guest)
            elif guest.is_awaited:
                guest.is_awaited = False
                phones.seats.join(guest)
                phones.settle()

    def _actor_with(self, key: str) -> Guest | None:
        """Whoever has this key, if they can act: the host, or a phone that has a seat."""
        if key == self._guests.host.key:
            return self._guests.host
        guest = self._guests.with_key(key)
        return guest if guest and guest.seat in ALL_SEATS else None

    def _take_a_tap(self, tap: web.Touched) -> None:
        phones = self._phones
        if (actor := self._actor_with(tap.key)) is None:
            reply = web.Reply(connection=tap.connection, answers=tap.touch.number, remark=CHANGED)
            phones.server.send(reply)
            return
        self._table.has_news = True
        try:
            phones.taps.touch(actor, tap)
        except Refusal as refusal:
            phones.receipts.answer(tap, refusal.reason)
            self._table.announce(Refused(actor.seat or None, refusal.reason))

    def _take_a_request(self, asked: web.Asked) -> None:
        audience = self._guests.audiences().get(asked.key)
        if audience == "enter" or audience in web.ENTRANTS:
            self._phones.entrants.take(asked)
            return
        if isinstance(asked.what, web.Typing):
            if guest := self._guests.with_key(asked.key):
                guest.typing = asked.what.state
            return
        try:
            self._answer(asked, audience)
        except Refusal as refusal:
            self._phones.server.send(web.Reply(connection=asked.connection, remark=refusal.reason))

    def _answer(self, asked: web.Asked, audience: web.Audience | None) -> None:
        phones, guest = self._phones, self._guests.with_key(asked.key)
        reply = None
        match asked.what:
            case web.Away() if guest:
                guest.is_away = True
                phones.taps.lose(guest)
            case web.Sit(name=name) if guest and audience in ALL_SEATS:
                phones.rename(guest, name, asked.connection)
            case web.Sit() if guest or audience == "join":
                entered, remark = phones.door.enter(guest, asked.what)
                key = "" if guest else entered.key
                reply = web.Reply(connection=asked.connection, key=key, remark=remark)
            case web.Ask("leave") if guest and not guest.is_removed:
                phones.door.leave(guest)
            case web.Ask("switch_claims") if guest and audience in ALL_SEATS:
                phones.seats.switch_claims(guest)
            case web.Ask() | web.Upload() if audience == "host":
                self._answer_the_host(asked.what, asked.connection)
        phones.settle()
        if reply:  # Only now does the server know its key.
            phones.server.send(reply)

    def _answer_the_host(self, what: web.Ask | web.Upload, connection: int) -> None:
        phones = self._phones
        match what:
            case web.Upload():
                phones.files.take(what)
            case web.Ask("zip" | "xlsx" | "csv" as format_):
                phones.files.send(format_, connection)
            case web.Ask("renew"):
                phones.renew_for(connection)
            case web.Ask("remove"):
                phones.door.remove(self._meant_by(what))
            case web.Ask("move"):
                phones.seats.move(self._meant_by(what), what.to)

    def _meant_by(self, ask: web.Ask) -> Guest:
        """The phone that the host's page showed at a seat. Raises `Refusal` if it has gone."""
        guest = self._guests.placed.get(ask.seat)
        if guest is None or ask.name not in ("", guest.name[: web.MOST_SHORT_LETTERS]):
            raise Refusal(CHANGED)
        return guest
