"""The phones as one client of the table. Until they are invited, nothing listens."""

from collections.abc import Callable, Collection
from functools import partial
from typing import TYPE_CHECKING

import msgspec

from companion.errors import DibsError
from companion.inputs.presses import Submission
from companion.people.edits import add_edit
from companion.scenes.codes import Code, Role
from companion.scenes.commands import Command
from companion.scenes.events import Cue, Event, Refusal, Refused, Renewed, Serving, json_fields
from companion.scenes.jobs import Jobs
from companion.scenes.players import Players
from companion.settings.sections import PhoneSettings
from companion.table.phones.carrying_out import TapRunner
from companion.table.phones.door import Door
from companion.table.phones.entrants import EntrantPhones
from companion.table.phones.guests import Guest, Guests, save_keys
from companion.table.phones.host_files import HostFiles
from companion.table.phones.inbox import Inbox
from companion.table.phones.invitation import Invitation
from companion.table.phones.notices import PhoneNotices
from companion.table.phones.receipts import Receipts
from companion.table.phones.seats import PhoneSeats
from companion.table.phones.sending import PageSender
from companion.table.phones.server_keeper import ServerKeeper
from companion.table.phones.server_link import Address, Link, ServerLink
from companion.table.phones.taps import Taps
from companion.text.messages import Words, say
from companion.web import messages as web

if TYPE_CHECKING:
    from companion.files.exports import Format
    from companion.table.table import RunningTable


class Phones:
    """The table's `PhoneService`. It holds the parts of this package, and ties them together.

    A tap goes from `inbox` to `taps`, which puts it on the timeline, and later to `runner`.
    """

    def __init__(self, table: "RunningTable") -> None:
        self.address: Address | None = None
        """From `--serve`."""
        self.open_link: Callable[[Address], Link] = ServerLink
        self.server = ServerKeeper(table)
        self.guests = Guests()
        self.invitation = Invitation(
            self.guests,
            lambda: table.settings[PhoneSettings],
            lambda: table.now_ns,
            table.in_background,
        )
        self.receipts = Receipts()
        self.pages = PageSender(table, self.guests, self.receipts, self.server.send)
        self.taps = Taps(table, self.receipts)
        self.seats = PhoneSeats(table, self.guests, self.taps)
        self.door = Door(table, self.guests, self.seats)
        self.entrants = EntrantPhones(table, self.guests, self.server.send, self._publish)
        self.files = HostFiles(table, self.server.send)
        self.inbox = Inbox(table, self)
        self.runner = TapRunner(table, self)
        self.notice_board = PhoneNotices(table, self)
        self._table = table
        self._jobs = Jobs(table.in_background)
        self._followed: Players = {}
        """The scene's players, as they were when the phones last went to their seats."""
        self._access: dict[str, web.Audience] = {}
        """The keys, as the server knows them."""
        self._saved = b""
        """The keys, as the disk has them."""

    # For scenes.

    @property
    def is_on(self) -> bool:
        return self.server.link is not None

    @property
    def questions(self) -> tuple[Command, ...]:
        return self.door.answers()

    def answer(self, argument: object) -> None:
        if not ((guest := self.door.asking) and guest.question):
            return
        try:
            for holder in self.door.answer(guest, is_yes=argument == guest.question.number):
                remark = say("Another phone has taken over")
                self.server.send(web.Reply(audience=holder.seat, remark=remark))
        except Refusal as refusal:
            self.tell_in_private(guest.seat, refusal.reason)
        self.settle()

    def start(self, *, is_by_the_menu: bool = False) -> None:
        if self.is_on:
            return
        table, guests = self._table, self.guests
        link = self.open_link(self._address)
        if not (table.asks_who_is_here and table.room.is_in_doubt):
            table.begin_playing()  # Or the first game would end the keys that are given out now.
        guests.load(table.records_folder)
        if guests.evening != table.room.evening.turn and not table.tournament.is_running():
            guests.placed.clear()
            guests.renew("join")
        guests.evening, guests.were_invited = table.room.evening.turn, is_by_the_menu
        self._saved = guests.encoded()
        table.in_background(partial(save_keys, table.records_folder, self._saved)).result()
        self.server.open(link)
        self.invitation.listening = Address(self._address.host, link.port)
        self._launch()
        self.follow_people(is_a_new_scene=True)
        table.announce(Serving(*self.invitation.urls()))

    def stop(self) -> None:
        self.guests.were_invited = False
        self.guests.renew("join", "host", "enter")
        self.free_seats()
        self.close()

    def codes(self, role: Role) -> tuple[Code, ...]:
        return self.invitation.codes(role) if self.is_on else ()

    def show_code(self, role: Role) -> None:
        if self.is_on:
            codes, typed = self.invitation.with_a_typed_code(role)
            self.server.send(typed)
            self._table.show_codes(*codes)

    @property
    def addresses(self) -> list[str]:
        chosen, others = self.invitation.address, self.invitation.addresses
        place = others.index(chosen) if chosen else 0
        return [*others[place:], *others[:place]]

    def choose_address(self, address: str) -> None:
        self.guests.address = address
        self._announce_new_keys()

    def renew(self) -> None:
        self.renew_for(self.runner.hosts_connection)

    def renew_the_watch_key(self) -> None:
        self.guests.renew("watch")
        self._announce_new_keys()

    @property
    def has_a_host(self) -> bool:
        return self.is_on and self.guests.keys["host"] in self.guests.connected

    def send_export(self, format_: "Format") -> None:
        self.files.send(format_, self.runner.hosts_connection)

    def follows(self, entrant: int) -> bool:
        return entrant in self.guests.entrants.values()

    def release(self, entrant: int) -> None:
        self.entrants.release(entrant)

    def free_seats(self) -> None:
        for guest in [each for each in self.guests.placed.values() if not each.is_removed]:
            self.door.leave(guest)
        self.settle()

    def tell_in_private(self, seat: int, words: Words) -> None:
        self.runner.refusal = words
        self.server.send(web.Reply(audience=seat or "host", remark=words))

    def is_waited_for(self, seat: int, host_ns: int) -> bool:
        guest = self.guests.seated.get(seat)
        is_claiming = guest and guest.is_heard and self._table.seating.is_on_a_phone(seat)
        return bool(is_claiming) and self._table.inputs.is_behind(seat, host_ns)

    # For the table.

    def were_invited(self) -> bool:
        """Whether the menu had invited them when Dibs last stopped, on this same evening."""
        kept, table = Guests(), self._table
        kept.load(table.records_folder)
        return kept.were_invited and (
            table.tournament.is_running()
            or (kept.evening == table.room.evening.turn and not table.room.is_over)
        )

    def begin_an_evening(self) -> None:
        """The players' keys end with the evening before, unless a tournament is running."""
        if not self.is_on:
            return
        if self._table.tournament.is_running():
            self.guests.evening = self._table.room.evening.turn
            self._publish()
            return
        for guest in list(self.guests.placed.values()):
            if not guest.is_for_the_next_evening:
                self.door.leave(guest)
            elif guest.person:
                self._table.room.arrive(guest.person)
            guest.is_for_the_next_evening = False
        self.guests.evening = self._table.room.evening.turn
        self.guests.renew("join")
        self._announce_new_keys()

    def follow_people(self, *, is_a_new_scene: bool = False) -> None:
        """Moves the phones to their people's seats, if the scene's players have changed."""
        if self.guests.placed and (is_a_new_scene or self._table.scene.players != self._followed):
            if is_a_new_scene:
                self.seats.follow(is_a_new_scene=True)
            self.settle()

    def carry_out(self, tap: Submission, submit: Callable[[], None]) -> None:
        """Calls `submit`, unless the tap's page no longer holds. Either way it is answered."""
        self.runner.carry_out(tap, submit)

    def note(self, what: Event | Cue) -> None:
        """Keeps a refusal for the tap that caused it, and gives the host's page any remark."""
        if isinstance(what, Refused):
            self.runner.refusal = what.reason
        elif isinstance(what, Cue) and what.text and not what.seat:
            self.server.send(web.Reply(audience="host", remark=what.text))

    def is_idle(self, seat: int) -> bool:
        """Whether that seat claims on a phone that is known not to be in use."""
        guest = self.guests.seated.get(seat)
        return guest is not None and guest.is_away and self._table.seating.is_on_a_phone(seat)

    def take_typists(self, *, also_resting: bool) -> list[int]:
        states = ("typing", "resting") if also_resting else ("typing",)
        seats = [seat for seat, guest in self.guests.seated.items() if guest.typing in states]
        for guest in self.guests.seated.values():
            guest.typing = "done"
        return seats

    def sources_heard(self, seats: Collection[int]) -> list[str]:
        """The timeline's names for the phones that are reporting from these seats."""
        guests = self.guests.host, *self.guests.seated.values()
        return [each.source for each in guests if each.is_heard and each.seat in seats]

    def cut_off(self) -> frozenset[int]:
        unheard = (guest.seat for guest in self.guests.seated.values() if not guest.is_heard)
        return frozenset(filter(self._table.seating.is_on_a_phone, unheard))

    def notices(self) -> list[Words]:
        return [*self.notice_board.current()]

    def filenos(self) -> list[int]:
        return self.server.link.filenos() if self.server.link else []

    def poll(self) -> None:
        if self.server.link is None:
            return
        messages = self.server.link.receive()
        if messages is None:
            self._replace_the_server()
        for message in messages or ():
            self._table.stir()
            self.inbox.take(message)

    def tell(self, event: Event, players: Players) -> None:
        if (link := self.server.link) is None or event.is_private:
            return
        link.send(web.Tell(msgspec.Raw(msgspec.json.encode(json_fields(event)))))
        if isinstance(event, Refused):
            link.send(web.Reply(audience=event.seat or "host", remark=event.reason))
        link.flush()

    def update(self, table: "RunningTable") -> None:
        if self.is_on:
            self._jobs.hand_on()
            self.files.jobs.hand_on()
            self.pages.update()
            self.entrants.update()

    def close(self) -> None:
        self.server.close()
        self.files.close()
        self.inbox.note_connected(frozenset())

    # For its parts.

    def settle(self) -> None:
        """After any change, each phone goes to its person, and the server and the disk are told."""
        self._table.has_news = True
        self._followed = dict(self._table.scene.players)
        self.seats.follow()
        self._publish()

    def rename(self, guest: Guest, name: str, connection: int) -> None:
        """Gives a phone's player a new name. That connection is told if it can't be saved."""

        def failed(error: DibsError) -> None:
            self.server.send(web.Reply(connection=connection, remark=str(error)))

        if edit := self.door.rename(guest, name):
            save = partial(add_edit, self._table.records_folder, edit)
            self._jobs.when_done(save, lambda _: None, failed)
            self._table.recall_players()

    def renew_for(self, connection: int | None) -> None:
        """Makes new codes. The host's page that asked, if one did, gets its new key."""
        self.guests.renew("join", "host", "enter")
        if connection is not None:
            self.server.send(web.Reply(connection=connection, key=self.guests.keys["host"]))
        self._announce_new_keys()

    def _replace_the_server(self) -> None:
        self.server.note_a_failure()
        self.inbox.note_connected(frozenset())
        if self.server.has_failed:
            self._table.has_news = True
            self.close()
        else:
            self._launch()

    def _launch(self) -> None:
        self.server.launch(self._address.host)
        self.pages.note_watchers(is_watched=False)
        self.entrants.begin_afresh()
        self._send_access()

    def _publish(self) -> None:
        if self.guests.audiences() != self._access:
            self._send_access()
        if (encoded := self.guests.encoded()) != self._saved:
            self._saved = encoded
            self._table.in_background(partial(save_keys, self._table.records_folder, encoded))

    def _announce_new_keys(self) -> None:
        self._publish()
        self._table.announce(Renewed(*self.invitation.urls()))

    def _send_access(self) -> None:
        self.pages.sent.clear()
        self._table.has_news = True
        self._access = self.guests.audiences()
        self.server.send(web.Access(self._access))

    @property
    def _address(self) -> Address:
        return self.address or Address("", self._table.settings[PhoneSettings].port)
