"""The phones as one client of the table. Until they are invited, nothing listens."""

from collections.abc import Callable, Collection
from functools import partial
from typing import TYPE_CHECKING

import msgspec

from companion.errors import DibsError
from companion.match.catalogue import catalogue
from companion.match.wire import encode_snapshot
from companion.panels.headline import Headline
from companion.panels.views import View, notice_view
from companion.people.edits import add_edit
from companion.scenes.codes import Code, Role
from companion.scenes.commands import Command
from companion.scenes.events import Event, Refusal, Refused, Renewed, Serving, json_fields
from companion.scenes.jobs import Jobs
from companion.scenes.players import Players
from companion.scenes.scene import ALL_SEATS
from companion.scenes.snapshot import Snapshot
from companion.settings.sections import PhoneSettings
from companion.table.phones import disk_jobs
from companion.table.phones.door import Door
from companion.table.phones.guests import Guest, Guests, save_keys
from companion.table.phones.invitation import PATHS, address_for_phones, codes_for
from companion.table.phones.pages import page_for
from companion.table.phones.seats import PhoneSeats
from companion.table.phones.server_link import Address, Link, ServerLink
from companion.table.phones.taps import Taps
from companion.text.messages import Words, say
from companion.text.names import printable, short_name
from companion.web import messages as web
from companion.web.page import Page
from firmware_bridge.stamps import seconds

if TYPE_CHECKING:
    from companion.table.table import RunningTable

_MOST_QUICK_FAILURES, _QUICK_NS = 3, seconds(10)
_ADDRESS_LASTS_NS = seconds(5)
_KNOCK_LASTS_NS, _BETWEEN_KNOCKS_NS = seconds(20), seconds(60)
_KNOCK = say(
    "A phone has come with an old code. The three dots, or Invite phones, show the new one."
)
_ASKS = say(
    "A phone says that it is {name}’s. Hold your claim button or touch the three dots to answer."
)
_NO_NETWORK = say("Dibs is on no network, so phones cannot reach it.")
_PAGE_FAILED = say("This page has failed")
_FAILED = say("The phones’ server keeps failing, so phones are off. Run with --debug to see why.")


class Phones:
    """Takes what the server passes on, and sends it each page that has changed."""

    def __init__(self, table: "RunningTable") -> None:
        self.address: Address | None = None
        """From `--serve`."""
        self.open_link: Callable[[Address], Link] = ServerLink
        self.guests = Guests()
        self._table = table
        self.is_the_hosts_tap = False
        """Whether what the table is now carrying out came from a host's page."""
        self._hosts_connection = 0
        self._taps = Taps(table)
        self._seats = PhoneSeats(table, self.guests, self._taps)
        self._door = Door(table, self.guests, self._seats)
        self._followed: Players = {}
        self._access: dict[str, web.Audience] = {}
        self._saved = b""
        self._knocked_ns: int | None = None
        self._link: Link | None = None
        self._name: str | None = None
        self._name_until_ns = 0
        self._failures_ns: list[int] = []
        self._has_failed = False
        self._pages: dict[web.Audience, Page] = {}
        self._turn = 0
        self._jobs = Jobs(table.in_background)
        self._headline: Headline | None = None
        self._is_watched = False
        self._mirrored: Snapshot | None = None

    # For scenes.

    @property
    def is_on(self) -> bool:
        return self._link is not None

    @property
    def questions(self) -> tuple[Command, ...]:
        return self._door.answers()

    def answer(self, argument: object) -> None:
        if not ((guest := self._door.asking) and guest.question):
            return
        try:
            for holder in self._door.answer(guest, is_yes=argument == guest.question.number):
                self._send(
                    web.Reply(audience=holder.seat, remark=say("Another phone has taken over"))
                )
        except Refusal as refusal:
            self.tell_in_private(guest.seat, refusal.reason)
        self._settle()

    def start(self, *, is_by_the_menu: bool = False) -> None:
        if self._link is not None:
            return
        link, table, guests = self.open_link(self._address), self._table, self.guests
        if not (table.asks_who_is_here and table.room.is_in_doubt):
            table.begin_playing()  # Or the first game would end the keys that are given out now.
        guests.load(table.records_folder)
        if guests.evening != table.room.evening.turn:
            guests.placed.clear()
            guests.renew("join")
        guests.evening, guests.were_invited = table.room.evening.turn, is_by_the_menu
        self._saved = guests.encoded()
        table.in_background(partial(save_keys, table.records_folder, self._saved)).result()
        self._link = link
        self._has_failed, self._failures_ns, self._name_until_ns = False, [], 0
        self._launch(link)
        self.follow_people(is_a_new_scene=True)
        table.announce(Serving(*map(self._url, PATHS)))

    def stop(self) -> None:
        self.guests.were_invited = False
        self.guests.renew("join", "host")
        self.free_seats()
        self.close()

    def codes(self, role: Role) -> tuple[Code, ...]:
        return (
            codes_for(role, self._url(role), self._table.settings[PhoneSettings])
            if self._link
            else ()
        )

    def renew(self) -> None:
        self._renew(self._hosts_connection if self.is_the_hosts_tap else None)

    def renew_the_watch_key(self) -> None:
        self.guests.renew("watch")
        self._announce_new_keys()

    def free_seats(self) -> None:
        for guest in [each for each in self.guests.placed.values() if not each.is_removed]:
            self._door.leave(guest)
        self._settle()

    def tell_in_private(self, seat: int, words: Words) -> None:
        self._send(web.Reply(audience=seat or "host", remark=words))

    def is_waited_for(self, seat: int, host_ns: int) -> bool:
        guest = self.guests.seated.get(seat)
        is_claiming = guest and guest.is_heard and self._table.seating.is_on_a_phone(seat)
        return bool(is_claiming) and self._table.inputs.is_behind(seat, host_ns)

    # For the table.

    def were_invited(self) -> bool:
        """Whether the menu had invited them when Dibs last stopped, on this same evening."""
        kept, table = Guests(), self._table
        kept.load(table.records_folder)
        return (
            kept.were_invited and kept.evening == table.room.evening.turn and not table.room.is_over
        )

    def begin_an_evening(self) -> None:
        """The players' keys end with the evening before."""
        if self._link is None:
            return
        for guest in list(self.guests.placed.values()):
            if not guest.is_for_the_next_evening:
                self._door.leave(guest)
            elif guest.person:
                self._table.room.arrive(guest.person)
            guest.is_for_the_next_evening = False
        self.guests.evening = self._table.room.evening.turn
        self.guests.renew("join")
        self._announce_new_keys()

    def follow_people(self, *, is_a_new_scene: bool = False) -> None:
        """Call it when the scene's players may have changed."""
        if self.guests.placed and (is_a_new_scene or self._table.scene.players != self._followed):
            if is_a_new_scene:
                self._seats.follow(is_a_new_scene=True)
            self._settle()

    def is_idle(self, seat: int) -> bool:
        """Whether that seat claims on a phone that is known not to be in use."""
        guest = self.guests.seated.get(seat)
        return guest is not None and guest.is_away and self._table.seating.is_on_a_phone(seat)

    def sources_heard(self, seats: Collection[int]) -> list[str]:
        """The timeline's names for the phones that are reporting from these seats."""
        guests = self.guests.host, *self.guests.seated.values()
        return [each.source for each in guests if each.is_heard and each.seat in seats]

    def cut_off(self) -> frozenset[int]:
        unheard = (guest.seat for guest in self.guests.seated.values() if not guest.is_heard)
        return frozenset(filter(self._table.seating.is_on_a_phone, unheard))

    def notices(self) -> list[Words]:
        if self._has_failed:
            return [_FAILED]
        notices: list[Words] = [_NO_NETWORK] if self._link and self._reachable_at() is None else []
        if (asking := self._door.asking) and asking.question:
            notices.append(_ASKS.filled(name=short_name(asking.question.name)))
        has_knocked = self._knocked_ns and self._table.now_ns < self._knocked_ns + _KNOCK_LASTS_NS
        return [*notices, _KNOCK] if has_knocked and not self._table.scene.is_gathering else notices

    def filenos(self) -> list[int]:
        return self._link.filenos() if self._link else []

    def poll(self) -> None:
        if (link := self._link) is None:
            return
        messages = link.receive()
        if messages is None:
            self._replace_the_server(link)
        for message in messages or ():
            self._take(message)

    def tell(self, event: Event, players: Players) -> None:
        if (link := self._link) is None or event.is_private:
            return
        link.send(web.Tell(msgspec.Raw(msgspec.json.encode(json_fields(event)))))
        if isinstance(event, Refused):
            link.send(web.Reply(audience=event.seat or "host", remark=event.reason))
        link.flush()

    def update(self, table: "RunningTable") -> None:
        """After news it makes every page. Otherwise it makes one, so that no press waits long."""
        if (link := self._link) is None:
            return
        self._jobs.hand_on()
        audiences = [
            each for key, each in self.guests.audiences().items() if key in self.guests.connected
        ]
        if not audiences:
            return
        public = self._public_view()
        if self._is_watched and (snapshot := table.watchers_snapshot(public)) != self._mirrored:
            self._mirrored = snapshot
            self._send(web.Mirror(msgspec.Raw(encode_snapshot(snapshot))))
        is_all = table.changed_this_step or public.headline != self._headline
        self._headline = public.headline
        audiences.sort(key=lambda each: each != "watch")
        self._turn += 1
        for number, audience in enumerate(audiences):
            if is_all or number == self._turn % len(audiences):
                self._show(link, audience, public)

    def close(self) -> None:
        link, self._link = self._link, None
        if link:
            link.close()
        self._note_connected(frozenset())

    def _public_view(self) -> View:
        try:
            return self._table.public_view()
        except Exception as error:
            return notice_view(_PAGE_FAILED, printable(repr(error)[:160]))

    def _show(self, link: Link, audience: web.Audience, public: View) -> None:
        try:
            page = page_for(audience, self._table, self.guests, public)
            if page == self._pages.get(audience):
                return
            # A game's own panels may hold anything, and the server must be able to read them.
            page = msgspec.json.decode(msgspec.json.encode(page), type=Page)
        except Exception as error:
            page = Page(headline=Headline(_PAGE_FAILED, printable(repr(error)[:160])))
        if page != self._pages.get(audience):
            self._pages[audience] = page
            link.send(web.Show(audience, page))
            link.flush()

    def _take(self, message: web.FromServer) -> None:
        if isinstance(message, web.Connected):
            self._note_connected(message.keys)
            return
        if isinstance(message, web.Watched):
            self._is_watched, self._mirrored = message.is_watched, None
            self._table.has_news = True
            return
        if isinstance(message, web.Knocked):
            self._offer_the_code()
            return
        guest = self.guests.with_key(message.key)
        audience = self.guests.audiences().get(message.key)
        actor = self.guests.host if audience == "host" else guest if audience in ALL_SEATS else None
        try:
            if isinstance(message, web.Reported) and actor:
                self._taps.report(actor, message.window)
            elif isinstance(message, web.Touched) and actor:
                self._taps.touch(actor, message)
                if actor is self.guests.host:
                    self._hosts_connection = message.connection
            elif isinstance(message, web.Asked):
                self._answer(message, guest, audience)
        except Refusal as refusal:
            if isinstance(message, web.Asked):
                self._send(web.Reply(connection=message.connection, remark=refusal.reason))
            else:
                self._table.announce(Refused(guest.seat if guest else None, refusal.reason))

    def _answer(self, asked: web.Asked, guest: Guest | None, audience: web.Audience | None) -> None:
        reply = None
        match asked.what:
            case web.Away() if guest:
                guest.is_away = True
                self._taps.lose(guest)
            case web.Sit(name=name) if guest and audience in ALL_SEATS:
                self._rename(guest, name, asked.connection)
            case web.Sit() if guest or audience == "join":
                entered, remark = self._door.enter(guest, asked.what)
                key = "" if guest else entered.key
                reply = web.Reply(connection=asked.connection, key=key, remark=remark)
            case web.Ask("leave") if guest and not guest.is_removed:
                self._door.leave(guest)
            case web.Ask("switch_claims") if guest and audience in ALL_SEATS:
                self._seats.switch_claims(guest)
            case web.Ask() | web.Upload() if audience == "host":
                self._answer_the_host(asked.what, asked.connection)
        self._settle()
        if reply:
            self._send(reply)

    def _rename(self, guest: Guest, name: str, connection: int) -> None:
        if edit := self._door.rename(guest, name):
            save = partial(add_edit, self._table.records_folder, edit)
            self._jobs.when_done(save, lambda _: None, partial(self._send_failure, connection))
            self._table.recall_players()

    def _offer_the_code(self) -> None:
        """Anyone on the network can knock, so it covers no game, and comes seldom."""
        table = self._table
        if self._knocked_ns is None or table.now_ns > self._knocked_ns + _BETWEEN_KNOCKS_NS:
            self._knocked_ns, table.has_news = table.now_ns, True
            if table.scene.is_leisurely and not (table.scene.takes_phones or table.scene.is_naming):
                table.show_codes(*self.codes("join"))

    def _answer_the_host(self, what: web.Ask | web.Upload, connection: int) -> None:
        table, games = self._table, catalogue().games
        match what:
            case web.Upload():
                keep = partial(
                    disk_jobs.keep_upload, table.settings.folder, games, what, connection
                )
                self._jobs.when_done(keep, self._send, partial(self._send_failure, connection))
            case web.Ask("csv") if not self._jobs:
                export = partial(disk_jobs.export, table.records_folder, games, connection)
                self._jobs.when_done(export, self._send, partial(self._send_failure, connection))
            case web.Ask("renew"):
                self._renew(connection)
            case web.Ask("remove", seat) if guest := self.guests.placed.get(seat):
                self._door.remove(guest)
            case web.Ask("move", seat, to) if guest := self.guests.placed.get(seat):
                self._seats.move(guest, to)

    def _renew(self, connection: int | None) -> None:
        """The host's page that asked gets the new key."""
        self.guests.renew("join", "host")
        if connection is not None:
            self._send(web.Reply(connection=connection, key=self.guests.keys["host"]))
        self._announce_new_keys()

    def _send_failure(self, connection: int, error: DibsError) -> None:
        self._send(web.Reply(connection=connection, remark=str(error)))

    def _note_connected(self, keys: frozenset[str]) -> None:
        self._table.has_news |= keys != self.guests.connected
        self.guests.connected = keys
        for guest in self.guests.host, *self.guests.placed.values():
            if guest.key not in keys:
                self._taps.lose(guest)
            elif guest.is_awaited:
                guest.is_awaited = False
                self._seats.join(guest)
                self._settle()

    def _replace_the_server(self, link: Link) -> None:
        now_ns = self._table.now_ns
        self._failures_ns = [
            *(each for each in self._failures_ns if now_ns - each < _QUICK_NS),
            now_ns,
        ]
        self._note_connected(frozenset())
        if len(self._failures_ns) < _MOST_QUICK_FAILURES:
            self._launch(link)
        else:
            self._has_failed = self._table.has_news = True
            self.close()

    def _launch(self, link: Link) -> None:
        link.launch()
        self._is_watched = False
        names = filter(None, (self._table.settings[PhoneSettings].address, self._address.host))
        link.send(web.Welcome(tuple(names), disk_jobs.art_folders(catalogue().games)))
        self._send_access()

    def _settle(self) -> None:
        """After any change, each phone goes to its person, and the server and the disk are told."""
        self._table.has_news, self._followed = True, dict(self._table.scene.players)
        self._seats.follow()
        self._publish()

    def _publish(self) -> None:
        if self.guests.audiences() != self._access:
            self._send_access()
        if (encoded := self.guests.encoded()) != self._saved:
            self._saved = encoded
            self._table.in_background(partial(save_keys, self._table.records_folder, encoded))

    def _announce_new_keys(self) -> None:
        self._publish()
        self._table.announce(Renewed(*map(self._url, PATHS)))

    def _send_access(self) -> None:
        self._pages.clear()
        self._table.has_news, self._access = True, self.guests.audiences()
        self._send(web.Access(self._access))

    def _send(self, message: web.FromTable) -> None:
        if self._link:
            self._link.send(message)
            self._link.flush()

    @property
    def _address(self) -> Address:
        return self.address or Address("", self._table.settings[PhoneSettings].port)

    def _reachable_at(self) -> str | None:
        """It is looked up again now and then, as a network may come after Dibs has started."""
        if self._table.now_ns >= self._name_until_ns:
            self._name = address_for_phones(self._address.host, self._table.settings[PhoneSettings])
            self._name_until_ns = self._table.now_ns + _ADDRESS_LASTS_NS
        return self._name

    def _url(self, role: Role) -> str:
        port = self._link.port if self._link else 0
        name = self._reachable_at() or "127.0.0.1"
        return f"http://{name}:{port}{PATHS[role]}#{self.guests.keys[role]}"
