"""Gives phones their seats, and puts their reports and taps on the timeline."""

import unicodedata
from typing import TYPE_CHECKING

from companion.inputs.presses import PHONE, Argument, Button, Input, Request
from companion.inputs.tolerances import Tolerances
from companion.panels.views import each_panel, requests_in
from companion.people.identities import is_nameless
from companion.scenes.events import Refusal
from companion.scenes.players import Players
from companion.scenes.spelling import MOST_LETTERS
from companion.table.phones.guests import Guest, Guests
from companion.text.messages import say
from companion.text.names import animal_of, is_blank, printable
from companion.web.messages import Touched
from firmware_bridge.reports import Appeared, Lost, Sample
from firmware_bridge.stamps import Stamp, Window, ms

if TYPE_CHECKING:
    from companion.table.table import RunningTable


class PhoneSeats:
    """Seats, moves and removes phones. Raises `Refusal` if it cannot."""

    def __init__(self, table: "RunningTable", guests: Guests) -> None:
        self._table, self._guests = table, guests

    def sit(self, seat: int, typed: str) -> Guest:
        """A seat whose player has a name keeps it, so that nobody takes over another's game."""
        scene = self._table.scene
        self._check_free(seat)
        playing = scene.players.get(seat, "") if scene.takes_phones else ""
        name = playing if playing and not is_nameless(playing) else self._checked(seat, typed)
        guest = self._guests.seat(seat, name)
        self._take(guest)
        return guest

    def rename(self, guest: Guest, typed: str) -> None:
        guest.name = self._checked(guest.seat, typed)
        self._table.scene.welcome(guest.seat, guest.name)

    def leave(self, guest: Guest) -> None:
        self._stand_up(guest)
        self._table.scene.dismiss(guest.seat)

    def move(self, guest: Guest, seat: int) -> None:
        """In a game that has begun, the phone takes over whoever plays there."""
        scene = self._table.scene
        self._check_free(seat)
        self.leave(guest)
        guest.seat, self._guests.seated[seat] = seat, guest
        if scene.takes_phones and guest.name in scene.players.values():
            guest.name = scene.players.get(seat) or animal_of(seat)
        self._take(guest)

    def follow_names(self, players: Players) -> bool:
        """Moves each phone to the seat of the player with its name. Returns whether any moved.

        After a restart, people may take other seats than they have in the game that is resumed.
        """
        seats = {name.casefold(): seat for seat, name in players.items() if not is_nameless(name)}
        seated, has_moved = self._guests.seated, False
        for guest in list(seated.values()):
            if (seat := seats.get(guest.name.casefold(), guest.seat)) == guest.seat:
                continue
            moves = [(guest, seat), *([(seated[seat], guest.seat)] if seat in seated else ())]
            for mover, _ in moves:
                self._stand_up(mover)
            for mover, to in moves:
                mover.seat, seated[to] = to, mover
                self._claim_by_phone(mover)
            has_moved = True
        return has_moved

    def switch_claims(self, guest: Guest) -> None:
        seating = self._table.seating
        seating.claim_on(
            guest.seat, None if seating.is_on_a_phone(guest.seat) else source_of(guest)
        )

    def report(self, guest: Guest, window: Window) -> None:
        timeline, stamp, now_ns = (
            self._table.inputs.timeline,
            self._stamp(window),
            self._table.now_ns,
        )
        if not guest.is_heard:
            guest.is_heard, guest.is_away = True, False
            timeline.take(Appeared(source_of(guest), stamp, is_debounced=True), now_ns)
        timeline.take(Sample(source_of(guest), stamp), now_ns)

    def lose(self, guest: Guest) -> None:
        """Unlike a lost pad, it pauses nothing."""
        if guest.is_heard:
            guest.is_heard = False
            self._table.inputs.timeline.take(Lost(source_of(guest), ""), self._table.now_ns)

    def touch(self, guest: Guest, touched: Touched) -> None:
        """Puts a tap on the timeline, at the time when it was made."""
        table, seat, touch = self._table, guest.seat, touched.touch
        if touch.scene != str(table.scene_since_ns):
            raise Refusal(say("The screen had just changed. Try again"))
        if touch.id == Button.CLAIM:
            self._check_claim(seat, touch.argument)
        if not guest.is_heard:
            self.report(guest, touched.window)
        table.inputs.timeline.submit(
            Request(touch.id, seat, touch.argument, touch.typed, touch.is_same_spot),
            self._stamp(touched.window),
            table.scene_since_ns,
            table.now_ns,
            Input(source_of(guest), "touch"),
            self._stamp(touched.racing or touched.window),
        )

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

    def _take(self, guest: Guest) -> None:
        self._claim_by_phone(guest)
        self._table.scene.welcome(guest.seat, guest.name)

    def _claim_by_phone(self, guest: Guest) -> None:
        if guest.seat not in self._table.seating.wired_seats():
            self._table.seating.claim_on(guest.seat, source_of(guest))

    def _stand_up(self, guest: Guest) -> None:
        self.lose(guest)
        if self._table.seating.is_on_a_phone(guest.seat):
            self._table.seating.claim_on(guest.seat, None)
        del self._guests.seated[guest.seat]

    def _check_free(self, seat: int) -> None:
        if seat in self._guests.seated:
            raise Refusal(say("Another phone has that seat. The host can free it"))
        if seat not in self._table.scene.open_seats:
            raise Refusal(say("Seat {seat} is not in this game", seat=seat))

    def _checked(self, seat: int, typed: str) -> str:
        name = printable(" ".join(unicodedata.normalize("NFC", typed).split()))
        if len(name) > MOST_LETTERS:
            raise Refusal(say("A name has {most} letters at most", most=MOST_LETTERS))
        if name and is_blank(name):
            raise Refusal(say("A name needs a letter that can be seen"))
        others = (*self._table.scene.players.items(), *self._guests.names().items())
        if name.casefold() in (other.casefold() for at, other in others if at != seat):
            raise Refusal(say("Someone else is called {name}", name=name))
        return name or animal_of(seat)


def source_of(guest: Guest) -> str:
    return f"{PHONE}{guest.seat}"
