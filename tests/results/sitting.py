"""Ways to read a game's result off every screen."""

from companion.panels.headline import Headline
from companion.panels.things import TextPanel
from companion.testing.fake_phones import FakePhone
from firmware_bridge.stamps import ms
from tests.evening.records import archive
from tests.rehearsal import NAMES
from tests.shelf.sitting import pick


def typed(table, *cells):
    """Types each into the sheet, and goes on to the next cell."""
    for cell in cells:
        for key in str(cell):
            table.type(key)
        table.type("tab")


def from_the_pause(table, label):
    table.tap(None, "a" if table.page == "play" else "b")
    pick(table, label)


def places(table):
    """By the last `result` event."""
    result = [each for each in table.json_events() if each["event"] == "result"][-1]
    return [(each["seat"], each["place"], each["score"]) for each in result["places"]]


def winners(table):
    return [each["winners"] for each in table.json_events() if each["event"] == "over"]


def phone(table, seat, delay_ms=5, name=None):
    """Its clock is synced by the time that this returns."""
    made = FakePhone(table.server, seat, name or NAMES[seat - 1], lambda: ms(delay_ms))
    wait(table, 3 * delay_ms + 200)
    return made


def wait(table, span_ms):
    """Quicker than `advance`, at a table with no pad."""
    end_ns = table.clock() + ms(span_ms)
    while table.clock() < end_ns:
        table.clock.now_ns = min(end_ns, table.clock() + ms(25))
        table.advance(0)


def order_on_a_page(table):
    return [(line.name, line.place) for line in table.server.page("watch").panels[0].lines]


def cards_on_a_page(table, audience="watch"):
    page = table.server.page(audience)
    cards = (each for each in page.panels if isinstance(each, Headline | TextPanel))
    return [str(each.words) for each in (page.headline, *cards)]


def order_in_the_window(table, names=NAMES):
    """Of each name's last place on the screen."""
    words = table.screen_text().split(" | ")
    return sorted(set(names) & set(words), key=lambda name: -words[::-1].index(name))


def order_in_the_history(table):
    table.close()
    finishes = archive(table.home).plays()[-1].finishes
    return [(f.name, f.place) for f in sorted(finishes, key=lambda f: f.place or 9)]
