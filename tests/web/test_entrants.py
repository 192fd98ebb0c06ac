"""What a tournament's entrants can do on their phones, and what they are told."""

import pytest

from companion.panels.inputs import EntryPanel
from companion.testing.phone import words_in
from companion.web.messages import Asked, Reply, Sheets, Show, Sit, Touch
from firmware_bridge.stamps import ms
from tests.tournament.desk import begin, enter, kept, ranks, run, tables, walk

CHANGED = "That has changed meanwhile. Look again"


class Entrant:
    """Signs up. It sees only what the table sends of its own accord."""

    def __init__(self, table, name):
        self.table, self.phones = table, table.table.phones
        reply = self._ask(self.phones.guests.keys["enter"], Sit(0, name))
        self.key, self.remark = reply.key, str(reply.remark)

    @property
    def page(self):
        audience = self.phones.guests.audiences()[self.key]
        return [e.page for e in sent(self.table, Show) if e.audience == audience][-1]

    @property
    def headline(self):
        return str(self.page.headline.words)

    @property
    def buttons(self):
        return {str(each.label): each.request for each in self.page.buttons}

    @property
    def fields(self):
        panels = (each for each in self.page.panels if isinstance(each, EntryPanel))
        return {str(entry.label): entry for each in panels for entry in each.entries}

    def tap(self, label, typed=None, scene=None):
        """Returns what it is told."""
        request = self.buttons[label] if typed is None else self.fields[label].request
        return self.send(request.id, request.argument, typed, scene)

    def send(self, id_, argument=None, typed=None, scene=None):
        touch = Touch(id_, 0, scene or self.page.scene, argument, typed, number=3)
        reply = self._ask(self.key, touch)
        assert (reply.answers, reply.key) == (3, "")
        return str(reply.remark)

    def offer(self, send="Send the result", **scores):
        assert self.tap("Enter the result") == ""
        for name, score in scores.items():
            assert self.tap(name, str(score)) == ""
        return self.tap(send)

    def _ask(self, key, what):
        before = len(sent(self.table, Reply))
        self.table.server.inbox.append(Asked(key, 7, what))
        catch_up(self.table, 1)
        (reply,) = (each for each in sent(self.table, Reply)[before:] if each.connection == 7)
        return reply


def sent(table, kind):
    return [each for each in table.server.sent if isinstance(each, kind)]


def catch_up(table, span_ms=1100):
    table.advance(ms(span_ms))
    table.table.phones.update(table.table)


@pytest.fixture
def hall(lay_table, home):
    def hall(count=4, *options, is_seated=True, **how):
        begin(home, count, *options, **how)
        if is_seated:
            run(home, "pair")
        table = lay_table(None, pads=())
        assert table.server
        catch_up(table, 50)
        return table

    return hall


def test_a_name_on_the_list_is_had_by_one_phone_until_the_host_releases_it(hall, home):
    table = hall(is_seated=False)
    ana, eve = Entrant(table, "ana"), Entrant(table, "Eve")
    assert (ana.page.name, eve.page.name, eve.headline) == ("Ana", "Eve", "You are in")
    second = Entrant(table, "Ana")
    assert (second.key, second.remark) == (
        "",
        "Another phone is Ana’s. Add a letter, or ask the host",
    )
    assert Entrant(table, " ").remark == "A name needs 1 to 60 letters"
    assert [*map(table.table.phones.follows, (0, 1, 4))] == [True, False, True]
    before = len(sent(table, Show))
    table.table.phones.release(0)
    assert ana.key not in table.server.sent[-1].audiences
    assert eve.key in table.server.sent[-1].audiences
    assert Entrant(table, "Ana").page.name == "Ana"
    assert [each.page.name for each in sent(table, Show)[before:]] == ["Ana"]


def test_with_no_tournament_nobody_signs_up(lay_table):
    table = lay_table(None, pads=())
    assert table.server
    catch_up(table, 50)
    assert str(table.server.page("enter").headline.words) == "There is no tournament now"
    assert Entrant(table, "Ana").key == ""


def test_only_one_who_has_not_left_can_check_in(hall, home):
    table = hall(5, is_seated=False)
    assert table.server.page("enter").asks_a_name
    ana, ben = Entrant(table, "Ana"), Entrant(table, "Ben")
    run(home, "drop", "Ben")
    catch_up(table)
    assert (ana.tap("I’m here for the next round"), ana.buttons) == ("", {})
    assert (ben.send("check_in"), ben.headline) == (CHANGED, "You have left the tournament")
    assert (kept(home).checked_in, kept(home).dropped) == ({0}, {1})


def test_a_result_is_denied_sent_again_and_confirmed(hall, home):
    table = hall()
    ana, ben = Entrant(table, "Ana"), Entrant(table, "Ben")
    ben.tap("Enter the result")
    assert ana.offer(Ana=9, Ben=7, Cy=5, Di=3) == ""
    assert (ana.headline, ben.headline) == ("Your result is sent", "Is this the result?")
    first = ben.buttons["That is right"]
    assert ben.tap("That is wrong") == ""
    assert [*ana.buttons] == [*ben.buttons] == ["Enter the result"]
    assert ben.send(first.id, first.argument) == CHANGED
    ana.offer(Ana=7, Ben=9, Cy=5)
    assert ben.send(first.id, first.argument) == CHANGED
    assert ben.tap("That is right") == ""
    assert ranks(home) == {"Ben": (1, 5), "Ana": (2, 3), "Cy": (3, 1), "Di": (4, 0)}
    assert ana.send("begin") == CHANGED


def test_one_may_withdraw_ones_own_result(hall, home):
    ana = Entrant(hall(), "Ana")
    ana.offer(Ana=1)
    assert (ana.tap("That is wrong"), kept(home).current.offers) == ("", {})


@pytest.mark.parametrize("winner", ["Ana", "Ben"])
def test_where_scores_name_no_winner_the_phone_does(hall, home, winner):
    table = hall(game="house-flippers")
    Entrant(table, "Cy").offer(f"{winner} has won", Cy=8)
    Entrant(table, "Di").tap("That is right")
    assert (ranks(home)[winner], ranks(home)["Cy"]) == ((1, 5), (2, 3))


def test_scores_are_typed_only_for_ones_own_table_and_can_be_cancelled(hall, home):
    table = hall(8)
    (name, *_), (stranger, *_) = tables(home)
    phone, own = Entrant(table, name), kept(home).called(name)
    assert [phone.send("type_score", own, "1"), phone.send("send", -1)] == [CHANGED] * 2
    assert phone.send("cancel") == ""
    assert phone.offer() == "Enter the scores first"
    assert phone.send("type_score", kept(home).called(stranger), "1") == CHANGED
    assert phone.send("anything else") == CHANGED
    phone.tap(name, "2+3")
    phone.send("begin")
    assert phone.fields[name].value == "5"
    assert (phone.tap("Cancel"), [*phone.buttons]) == ("", ["Enter the result"])


def test_a_mistyped_score_is_warned_of_once_unless_it_is_typed_again(hall):
    ana = Entrant(hall(), "Ana")
    ana.tap("Enter the result")
    assert ana.tap("Ben", "x") == ana.tap("Ben", "") != ""
    ana.tap("Ben", "4")
    assert ana.tap("Send the result") == ""
    ana.tap("That is wrong")
    ana.tap("Enter the result")
    ana.tap("Ana", "1")
    ana.tap("Cy", "x")
    assert ana.tap("Send the result") == "A score was not kept. Check them, and send again"
    assert ana.tap("Send the result") == ""


def test_a_tap_and_a_draft_from_the_round_before_count_for_nothing(hall, home):
    table = hall()
    ana = Entrant(table, "Ana")
    ana.tap("Enter the result")
    before = ana.page.scene
    Entrant(table, "Ben")
    assert "Cancel" in ana.buttons
    enter(home, 1, {"Ana": 4, "Ben": 3, "Cy": 2, "Di": 1})
    run(home, "pair")
    catch_up(table)
    assert ana.tap("Enter the result", scene=before) == CHANGED
    assert [*ana.buttons] == ["Enter the result"]


def test_a_draft_ends_with_a_tap_that_the_hosts_result_has_overtaken(hall, home):
    table = hall()
    ana = Entrant(table, "Ana")
    ana.tap("Enter the result")
    enter(home, 1, {"Ana": 4, "Ben": 3, "Cy": 2, "Di": 1})
    catch_up(table)
    assert ana.send("send", -1) == CHANGED
    assert "Place 1 of 4" in [*words_in(ana.page.panels)]


def test_the_keys_outlast_a_restart_and_end_with_their_tournament(hall, lay_table, home):
    table = hall()
    ana = Entrant(table, "Ana")
    table.close()
    ana.table = table = lay_table(None, pads=())
    ana.phones = table.server.table.phones
    catch_up(table, 50)
    assert ana.page.name == "Ana"
    begin(home, 4)
    catch_up(table)
    assert ana.key not in ana.phones.guests.audiences()
    assert ana.key not in (home / "keys.json").read_text()


def test_the_host_can_print_a_slip_for_each_table_with_no_result(hall, home):
    table = hall(8)
    first, second = tables(home)
    enter(home, 1, dict.fromkeys(first, 1))
    catch_up(table)
    sheets = sent(table, Sheets)[-1]
    assert [[line.name for line in each.lines] for each in sheets.tables] == [second]
    assert len(sheets.standings.lines) == 8
    assert table.server.page("host").print_path == f"/print?key={sheets.key}"
    assert len(sheets.key) == 22


def test_all_pages_are_sent_eight_at_a_time_with_no_wait_between(hall, home):
    table = hall(12, is_seated=False)
    phones = [Entrant(table, name) for name in kept(home).names]
    run(home, "pair")
    table.advance(ms(1100))
    for seated, has_more in (8, True), (12, False):
        table.table.has_news = False
        table.table.phones.entrants.update()
        assert sum("seat" in each.headline for each in phones) == seated
        assert table.table.has_news == has_more


def test_no_phone_gives_the_result_of_a_table_that_plays_at_dibs(hall, home):
    table = hall()
    first, second = (Entrant(table, name) for name in tables(home)[0][:2])
    assert first.offer(**{tables(home)[0][0]: 9}) == ""
    confirming = second.buttons["That is right"]
    walk(table, "Tournament", "Play here: Table 1")
    catch_up(table)
    assert (first.buttons, second.buttons) == ({}, {})
    assert second.send(confirming.id, confirming.argument) == CHANGED
    assert kept(home).current.open_tables == [1]
