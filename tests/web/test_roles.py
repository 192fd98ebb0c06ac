"""Every role's key against every kind of message."""

from typing import get_args

import pytest

from companion.web.messages import Ask, Asked, Away, Reply, Reported, Sit, Touch, Touched, Typing
from firmware_bridge.stamps import Window, ms
from tests.files.tables import uploaded
from tests.results.sitting import phone, wait
from tests.shelf.sitting import lobby_of, start

ROLES = "join", "watch", "enter", "host", "ana", "ben", "nobody"


def tap(command, argument=None, typed=None, scene=None):
    def message(key, table):
        touch = Touch(command, 0, scene or str(table.table.scene_since_ns), argument, typed)
        return Touched(key, touch, Window(table.clock() - ms(1), table.clock()))

    return message


def ask(what):
    return lambda key, table: Asked(key, 1, what)


def report(key, table):
    table.table.phones.guests.seated[1].is_heard = False
    return Reported(key, Window(table.clock() - ms(1), table.clock()))


def guests(table):
    return table.table.phones.guests


def has_reply(table, field):
    return any(getattr(each, field) for each in table.server.sent if isinstance(each, Reply))


MESSAGES = {
    "the host's command": (tap("proceed"), lambda t: t.state.now.round == 2, {"host"}),
    "the host's code": (tap("show_code", "host"), lambda t: t.table.snapshot().codes, {"host"}),
    "a seat's command": (tap("add", 5), lambda t: t.state.now.score(1, 1), {"ana"}),
    "Ana's score": (
        tap("type_score", (1, 1), "9"),
        lambda t: t.state.now.sheet.cells,
        {"ana", "host"},
    ),
    "Ben's score": (
        tap("type_score", (1, 2), "9"),
        lambda t: t.state.now.sheet.cells,
        {"ben", "host"},
    ),
    "for the screen before": (
        tap("type_score", (1, 1), "9", "1"),
        lambda t: t.state.now.sheet.cells,
        set(),
    ),
    "the host's command, as an entrant's page sends a touch": (
        lambda key, table: Asked(key, 1, tap("proceed")(key, table).touch),
        lambda t: t.state.now.round == 2,
        set(),
    ),
    "a report for Ana": (report, lambda t: guests(t).seated[1].is_heard, {"ana"}),
    "away": (ask(Away()), lambda t: guests(t).seated[1].is_away, {"ana"}),
    "typing": (ask(Typing("typing")), lambda t: guests(t).seated[1].typing != "done", {"ana"}),
    "a free seat": (ask(Sit(3, "Cy")), lambda t: 3 in guests(t).seated, {"join"}),
    "Ana's name": (ask(Sit(1, "Eve")), lambda t: t.match.players[1] == "Eve", {"ana"}),
    "leave": (ask(Ask("leave")), lambda t: 1 not in guests(t).seated, {"ana"}),
    "switch": (ask(Ask("switch_claims")), lambda t: not t.table.seating.is_on_a_phone(1), {"ana"}),
    "remove": (ask(Ask("remove", 1)), lambda t: 1 not in guests(t).seated, {"host"}),
    "move": (ask(Ask("move", 1, 4)), lambda t: 4 in guests(t).seated, {"host"}),
    "renew": (ask(Ask("renew")), lambda t: "renewed" in str(t.json_events()), {"host"}),
    **{
        each: (ask(Ask(each)), lambda t: has_reply(t, "download"), {"host"})
        for each in ("zip", "xlsx", "csv")
    },
    "upload": (
        lambda key, table: Asked(key, 1, uploaded(table.home)),
        lambda t: (t.home / "questions" / "a.csv").exists(),
        {"host"},
    ),
}


def keys_at(table):
    keys = {"ana": phone(table, 1).key, "ben": phone(table, 2).key, "nobody": "x" * 22}
    return keys | guests(table).keys


def send(table, message):
    table.server.inbox.append(message)
    table.advance(0)
    if not isinstance(message, Reported | Asked):  # The phones' own reports would follow.
        wait(table, 50)
    table.table.phones.update(table.table)


@pytest.mark.parametrize("role", ROLES)
@pytest.mark.parametrize("kind", MESSAGES)
def test_a_key_does_only_what_its_role_may(lay_table, kind, role):
    message, has_happened, allowed = MESSAGES[kind]
    table = start(lay_table(pads=(), **lobby_of("score-sheet")))
    key = keys_at(table)[role]
    send(table, message(key, table))
    assert bool(has_happened(table)) == (role in allowed)


@pytest.mark.parametrize("role", ROLES)
def test_a_claim_is_only_ever_for_the_keys_own_seat(lay_table, role):
    table = start(lay_table(pads=(), **lobby_of("dobble")))
    send(table, tap("claim")(keys_at(table)[role], table))
    assert table.match.leaders == {"ana": (1,), "ben": (2,)}.get(role, ())


def test_the_table_above_has_every_kind_of_message(lay_table):
    table = start(lay_table(pads=(), **lobby_of("score-sheet")))
    keys_at(table)
    sent = [message("", table) for message, *_ in MESSAGES.values()]
    asked = [each.what for each in sent if isinstance(each, Asked)]
    assert {type(each) for each in asked} == set(get_args(Asked.__annotations__["what"]))
    kinds = {each.what for each in asked if isinstance(each, Ask)}
    assert kinds == set(get_args(Ask.__annotations__["what"]))
