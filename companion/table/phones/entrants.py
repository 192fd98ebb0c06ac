"""The phones of a tournament's entrants: signing up, their pages, and their results."""

import secrets
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from companion.panels.tournament import standings_panel, table_panel
from companion.people.tournament import changes
from companion.people.tournament import lines as do
from companion.people.tournament.state import Tournament
from companion.scenes.number_entry import NO_SUM, typed_sum
from companion.table.phones.entrant_page import EntrantPages, mark_of, sign_up_page, situation_of
from companion.table.phones.guests import Guests
from companion.text.messages import Words, say
from companion.text.names import printable, short_name
from companion.web import messages as web
from companion.web.page import Page
from firmware_bridge.clock import wall_clock
from firmware_bridge.stamps import seconds

if TYPE_CHECKING:
    from companion.table.table import RunningTable

_PAGES_AT_ONCE = 8
"""So that 128 of them never hold up a lamp."""
_REFRESH_NS = seconds(10)


class EntrantPhones:
    """Sends entrants their pages, and takes their taps. `publish` makes new keys known."""

    def __init__(
        self,
        table: "RunningTable",
        guests: Guests,
        send: Callable[[web.FromTable], None],
        publish: Callable[[], None],
    ) -> None:
        self._table, self._guests, self._send, self._publish = table, guests, send, publish
        self._drafts: dict[int, dict[int, int]] = {}
        self._mistyped: set[tuple[int, int]] = set()
        """Each phone and player whose score was refused, and has not been typed again."""
        self.print_key = secrets.token_urlsafe(16)
        """It opens only the sheets, as a browser prints their address on them."""
        self._shown: Tournament | None = None
        self._pages: EntrantPages | None = None
        self._sent: dict[int, Page] = {}
        self._due: deque[int] = deque()
        self._refreshes_ns = 0
        self._has_shown = False

    def begin_afresh(self) -> None:
        """Sends everything again, for a server that knows no page."""
        self._sent, self._refreshes_ns = {}, 0
        self._has_shown = False

    def release(self, entrant: int) -> None:
        """Ends an entrant's key. Another phone can then sign up under that name."""
        self._guests.entrants = {k: e for k, e in self._guests.entrants.items() if e != entrant}
        self._sent.pop(entrant, None)
        self._publish()

    def update(self) -> None:
        desk, now_ns = self._table.tournament, self._table.now_ns
        if desk.is_read and (desk.now is not self._shown or not self._has_shown):
            self._follow(desk.now)
        if self._shown and self._guests.entrants and now_ns >= self._refreshes_ns:
            self._pages = EntrantPages(self._shown, wall_clock().astimezone())
            self._refreshes_ns = now_ns + _REFRESH_NS
            self._due = deque(self._guests.entrants.values())
        for _ in range(min(_PAGES_AT_ONCE, len(self._due))):
            self._show(self._due.popleft())
        self._table.has_news |= bool(self._due)

    def take(self, asked: web.Asked) -> None:
        """Answers a phone that has the code for signing up, or an entrant's key."""
        entrant, what = self._guests.entrants.get(asked.key), asked.what
        number = what.number if isinstance(what, web.Touch) else 0

        def answer(remark: Words = "", key: str = "") -> None:
            self.update()
            if entrant is not None:
                self._show(entrant)
            self._send(
                web.Reply(connection=asked.connection, answers=number, remark=remark, key=key)
            )

        try:
            if isinstance(what, web.Sit) and entrant is None:
                self._sign_up(printable(what.name), answer)
            elif isinstance(what, web.Touch) and entrant is not None:
                self._obey(entrant, what, answer)
        except changes.NotAllowed as refusal:
            answer(refusal.words)

    def _follow(self, tournament: Tournament | None) -> None:
        before, self._shown = self._shown, tournament
        self._has_shown = True
        self._refreshes_ns = 0
        self._send(web.Show("enter", sign_up_page(tournament)))
        if tournament is None:
            self._pages = None
            return
        if self._guests.tournament != tournament.start.id:
            self._guests.tournament, self._guests.entrants = tournament.start.id, {}
            self._publish()
        if before is None or situation_of(before) != situation_of(tournament):
            self._drafts.clear()
        round_ = tournament.current
        slips = (
            [table_panel(tournament, round_, n, ()) for n in round_.open_tables] if round_ else []
        )
        self._send(web.Sheets(tuple(slips), standings_panel(tournament), self.print_key))

    def _show(self, entrant: int) -> None:
        if self._pages and self._shown and entrant < len(self._shown.names):
            page = self._pages.page(entrant, self._drafts.get(entrant))
            if page != self._sent.get(entrant):
                self._sent[entrant] = page
                self._send(web.Show(web.ENTRANTS[entrant], page))

    def _sign_up(self, name: str, answer: Callable[..., None]) -> None:
        """One who is on the list gets that place, unless a phone has it."""

        def done(why: Words) -> None:
            self.update()
            entrant = self._shown.called(name) if self._shown else None
            if why or entrant is None:
                answer(why)
            elif entrant in self._guests.entrants.values():
                words = say("Another phone is {name}’s. Add a letter, or ask the host")
                answer(words.filled(name=short_name(name)))
            else:
                key = self._guests.key_for(entrant)
                self._publish()
                self._refreshes_ns = 0
                self.update()
                self._show(entrant)
                answer(key=key)

        self._table.tournament.change(partial(changes.add, names=[name], skips_known=True), done)

    def _obey(self, entrant: int, touch: web.Touch, answer: Callable[..., None]) -> None:
        tournament = self._table.tournament.now
        if tournament is None or touch.scene != situation_of(tournament):
            raise changes.NotAllowed(changes.CHANGED)
        round_, draft = tournament.current, self._drafts.get(entrant)
        table = round_.table_of(entrant) if round_ else None
        if touch.id == "check_in" and entrant not in tournament.dropped:
            self._table.tournament.change(lambda _: [do.CheckIn(entrant)], answer)
            return
        if round_ is None or table not in round_.open_tables or table == round_.table_at_dibs:
            self._drafts.pop(entrant, None)
            raise changes.NotAllowed(changes.CHANGED)
        seated = round_.tables[table]
        match touch.id, touch.argument:
            case "begin", _:
                self._drafts.setdefault(entrant, {})
            case "cancel", _:
                self._drafts.pop(entrant, None)
            case "type_score", int(player) if draft is not None and player in seated:
                if (score := typed_sum(touch.typed or "")) is None:
                    self._mistyped.add((entrant, player))
                    raise changes.NotAllowed(NO_SUM)
                draft[player] = score
                self._mistyped.discard((entrant, player))
            case "send", _ if mistyped := {(entrant, each) for each in seated} & self._mistyped:
                self._mistyped -= mistyped  # The field may have been emptied on purpose.
                raise changes.NotAllowed(say("A score was not kept. Check them, and send again"))
            case "send", int(winner) if draft is not None:
                self._offer(tournament, do.Offer(round_.number, table, (), entrant), winner, answer)
                return
            case "confirm" | "deny", int(mark):
                line = partial(
                    _answer_to, round_.number, table, entrant, mark, touch.id == "confirm"
                )
                self._table.tournament.change(line, answer)
                return
            case _:
                raise changes.NotAllowed(changes.CHANGED)
        answer()

    def _offer(
        self, tournament: Tournament, offer: do.Offer, winner: int, answer: Callable[..., None]
    ) -> None:
        """Sends a draft for another to confirm. A player with no score did not play."""
        seated, draft = tournament.rounds[-1].tables[offer.table], self._drafts[offer.by]
        scores = changes.scores_of(tournament, seated, draft)
        if not scores:
            raise changes.NotAllowed(say("Enter the scores first"))
        finishes = changes.finishes_of(tournament, seated, scores, None if winner < 0 else winner)

        def done(why: Words) -> None:
            if not why:
                for each in seated:
                    self._drafts.pop(each, None)
            answer(why)

        line = do.Offer(offer.round, offer.table, finishes, offer.by)
        self._table.tournament.change(partial(changes.enter, line=line), done)


def _answer_to(
    number: int, table: int, entrant: int, mark: int, is_right: bool, tournament: Tournament
) -> list[do.Line]:
    """Confirms or denies the result that was on the page. Nobody confirms their own."""
    offer = tournament.rounds[number - 1].offers.get(table)
    if offer is None or mark_of(offer) != mark or (is_right and offer.by == entrant):
        raise changes.NotAllowed(changes.CHANGED)
    if is_right:
        return [do.Outcome(number, table, offer.finishes)]
    return [do.Offer(number, table, (), entrant)]
