"""Short ways to bring people and their phones to a table, and to have a game end."""

from datetime import timedelta

from companion.menu.here import ask_who_is_here
from companion.testing.fake_phones import FakeServer
from companion.web.messages import Ask, Reply, Sit
from firmware_bridge import clock
from firmware_bridge.stamps import ms
from tests.evening.records import choose
from tests.shelf.sitting import lobby_of, pick, start

SHEET = "score-sheet"


def open_game(table, how):
    """`how` is what `lobby_of`, `game` or `quiz` gives."""
    table.table.go(how["opening"](table.table))
    table.advance(ms(300))


def to_the_menu(table):
    table.advance(ms(300))
    table.type("escape")
    table.advance(ms(300))


def type_in(table, text):
    for key in *text, "return":
        table.type(key, hold=ms(10))


def end_the_sheet(table):
    table.tap(None, "b")
    pick(table, "End the game")


def play_a_sheet(table, scores):
    """Those who are named sit down in that order, score so much, and go back to the menu."""
    open_game(table, lobby_of(SHEET, tuple(scores)))
    start(table)
    for score in scores.values():
        type_in(table, str(score))
    end_the_sheet(table)
    to_the_menu(table)


def say_who_is_here(table, *names):
    """Each of them is new."""
    table.table.go(ask_who_is_here(table.table))
    for name in names:
        choose(table, "Someone new")
        type_in(table, name)
    choose(table, "Done")


def move_the_date(monkeypatch, **span):
    """The wall clock leaps, and the table's own does not."""
    real = clock.datetime

    class Moved(real):
        @classmethod
        def now(cls, tz=None):
            return real.now(tz) + timedelta(**span)

    monkeypatch.setattr(clock, "datetime", Moved)


class Phones:
    """Works the pages of a table by their keys, as their owners would."""

    def __init__(self, table):
        self.server, self._guests = FakeServer(table.table, table.clock), table.table.phones.guests

    @property
    def remark(self):
        return str(self._last_reply.remark)

    def scan(self, seat, name="", **how):
        """Returns the phone's key, or "" if it is refused."""
        self.server.ask(self._guests.keys["join"], Sit(seat, name, **how))
        if key := self._last_reply.key:
            self.server.connect(key)
        return key

    def say(self, key, seat, name):
        self.server.ask(key, Sit(seat, name))

    def host(self, what, *seats):
        self.server.ask(self._guests.keys["host"], Ask(what, *seats))

    def page(self, key):
        self.server.connect(key)
        return self.server.page(self._guests.audiences()[key])

    def place(self, key):
        """The seat and the name on that phone's page, or None if its key has ended."""
        if key not in self._guests.audiences():
            return None
        page = self.page(key)
        return page.seat, page.name

    @property
    def _last_reply(self):
        return [each for each in self.server.sent if isinstance(each, Reply)][-1]
