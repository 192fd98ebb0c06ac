"""Whole games, played in a real browser at the size of a small phone."""

import csv
import os
import re
import signal
from pathlib import Path

from playwright.sync_api import expect

from tests.files.tables import dibs, evenings, released
from tests.web.browsing import PROJECTOR, choose, inspect, shows, tap, tap_and_confirm

MARKUP = "<img src=x onerror=f()>"


def test_a_quiz_from_its_upload_to_the_csv(party, home):
    table = party()
    host, watch = table.open("host"), table.open("watch", PROJECTOR)
    assert not host.evaluate("isSecureContext")
    inspect(table.open("join"), "join")
    ana, ben = table.join("Ana", 1), table.join(MARKUP, 2)
    shows(host, "Who’s here tonight?")
    tap(host, "Done")
    shows(host, "House Flippers")
    inspect(host, "host-menu")

    host.get_by_text("Files and codes").tap()
    for text, said in (
        ("question\n?", "no header"),
        ("question;answer\n<b>Two?</b>;Duo\nSix?;Hex", "Saved"),
    ):
        file = {"name": "Pub.csv", "mimeType": "text/csv", "buffer": text.encode()}
        host.get_by_label("Add questions, a game or a backup").set_input_files(file)
        shows(host, said)
    choose(host, "Quiz", "Pub")
    shows(host, "<b>Two?</b>", "Duo", "for your eyes only")
    tap(host, "Next question")
    shows(watch, "<b>Two?</b>")
    shows(ana, "<b>Two?</b>")
    assert "Duo" not in ana.content() + watch.content()

    tap(ana, "Claim")
    expect(host.locator("#headline")).to_have_text(re.compile("^Ana "))
    tap(ben, "Claim")
    expect(host.locator(".lanes li")).to_have_count(2)
    for page, name in (ana, "seat-quiz"), (host, "host-quiz"), (watch, "watch-quiz"):
        inspect(page, name)
    tap(host, "Wrong")
    shows(host, "is next in order")
    tap(host, "Right")
    tap(host, "Show the answer")
    shows(watch, "Duo")
    tap(host, "Next question")
    shows(ana, "Six?")
    tap(ana, "Claim")
    tap(host, "Right")
    tap(host, "+1 for Ana")
    tap(host, "Final standings")
    assert table.dibs.expect("over")["winners"] == [1]
    shows(watch, "Ana wins!")
    inspect(watch, "watch-over")
    assert watch.locator("b, img[src=x]").count() == 0

    with host.expect_download() as download:
        tap(host, "Download the results as CSV")
    with Path(download.value.path()).open(encoding="utf-8-sig") as file:
        assert [(row["player"], row["score"]) for row in csv.DictReader(file)] == [
            ("Ana", "2"),
            (MARKUP, "1"),
        ]
    files = (path for path in home.rglob("*") if path.is_file() and path.name != "keys.json")
    stored = b"".join(path.read_bytes() for path in files)
    keys = (
        *(url.partition("#")[2] for url in [*table.urls.values()][1:]),
        ana.evaluate("localStorage.seat"),
    )
    assert [key for key in keys if key.encode() in stored] == []


def type_into(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    page.get_by_label(label, exact=True).press("Enter")


def test_a_score_sheet_is_typed_and_corrected(party, home):
    (home / "birds.toml").write_text(
        'name = "Birds"\nplayers = [1, 4]\n[scores]\ncategories = ["Nests", "Eggs"]'
    )
    table = party("play", home / "birds.toml")
    host, ana, ben = table.open("host"), table.join("Ana", 1), table.join("Ben", 2)
    inspect(ana, "seat-lobby")
    tap(host, "Start")
    ana.get_by_label("Eggs").fill("4")  # It stays while the page changes around it.
    type_into(ben, "Nests", "30")
    shows(ana, "30")
    tap(ana.locator("form", has_text="Eggs"), "Change the sign")
    tap(ana.locator("form", has_text="Eggs"), "Save")
    shows(ben, "−4")
    type_into(ana, "Nests", "1.5")
    shows(ana, "Type a whole number")
    inspect(ana, "seat-sheet")
    host.locator("summary", has_text="Nests").tap()
    type_into(host.locator("details", has_text="Nests"), "Ben", "-9")
    expect(ben.get_by_label("Nests")).to_have_value("-9")
    inspect(host, "host-sheet")
    tap(host, "Finish the game")
    assert table.dibs.expect("over")["winners"] == [1]


_STALL_AND_NOTE_THE_TAPS = """() => {
    const stall = () => { for (const end = performance.now() + 200; performance.now() < end; ); };
    addEventListener("pointerdown", stall, { capture: true, once: true });
    const send = WebSocket.prototype.send;
    window.sent = [];
    WebSocket.prototype.send = function (text) {
        sent.push(JSON.parse(text));
        send.call(this, text);
    };
}"""


def test_scores_that_are_typed_and_left_are_saved(party):
    table = party("play", "score-sheet", "--players", "Ana,Ben,Cy")
    host = table.open("host")
    tap(host, "Start")
    for name, score in ("Ana", "5"), ("Ben", "30"), ("Cy", "2+3"):
        host.get_by_label(name, exact=True).fill(score)
    host.evaluate(_STALL_AND_NOTE_THE_TAPS)
    tap(host, "More")
    tap(host, "End the game")
    made_at = {each.get("id"): each.get("at") for each in host.evaluate("sent")}
    assert made_at["type_score"] <= made_at["more"]
    places = table.dibs.expect("result")["places"]
    assert [(each["seat"], each["score"]) for each in places] == [(2, 30), (1, 5), (3, 5)]


def test_a_page_tells_the_table_of_a_second_tap_in_the_same_spot(party):
    table = party("play", "score-sheet", "--players", "Ana,Ben")
    host = table.open("host")
    tap(host, "Start")
    shows(host, "Start round 2")
    host.evaluate(
        """() => {
            const send = WebSocket.prototype.send;
            window.sent = [];
            WebSocket.prototype.send = function (text) {
                window.sent.push(JSON.parse(text));
                send.call(this, text);
            };
        }"""
    )
    for name in "More", "Resume", "Start round 2", "Start round 3":
        tap(host, name)
    touches = [each for each in host.evaluate("window.sent") if each["type"] == "touch"]
    assert [touches[place]["is_same_spot"] for place in (1, 3)] == [False, True]


def test_a_turn_clock_and_a_phone_that_goes_and_comes_back(party):
    table = party("play", "chess-clock")
    host, ana, ben = table.open("host"), table.join("Ana", 1), table.join("Ben", 2)
    tap(host, "Start")
    table.dibs.expect("started")
    tap(ana, "End your turn")
    assert table.dibs.expect("passed")["seat"] == 1
    expect(ben.locator(".dial.active")).to_contain_text("Ben")
    shown = ben.locator(".dial.active .time").inner_text()
    expect(ben.locator(".dial.active .time")).not_to_have_text(shown)
    inspect(ben, "seat-clock")

    ben.reload()
    shows(ben, "End your turn")
    (server,) = (
        pid
        for pid in table.dibs.children()
        if b"companion.web" in Path(f"/proc/{pid}/cmdline").read_bytes()
    )
    os.kill(server, signal.SIGKILL)
    shows(ben, "Connecting")
    expect(ben.locator("#trouble")).to_be_empty()
    hide = "Object.defineProperty(document, 'hidden', {value: %s, configurable: true});"
    for is_hidden in "true", "false":
        ben.evaluate(hide % is_hidden + "document.dispatchEvent(new Event('visibilitychange'))")
        if is_hidden == "true":
            tap(ben, "End your turn")
            shows(ben, "Not sent")
    host.get_by_text("Phones", exact=True).tap()
    expect(host.locator(".guest", has_text="Ben")).not_to_contain_text("away")
    tap(ana, "End your turn")
    assert table.dibs.expect("refused")["seat"] == 1  # Ben's old press was never sent.
    assert "paused" not in [event["event"] for event in table.dibs.events]

    tap_and_confirm(host, "Remove Ben")
    shows(ben, "The host has removed this phone")
    late = table.open("join")
    shows(late, "Take a seat")
    host.get_by_text("Files and codes").tap()
    tap_and_confirm(host, "Make new codes")
    shows(late, "This code is from another evening, or was replaced")
    tap(host, "Pause")
    shows(ana, "Paused")


def test_house_flippers_with_real_cards(party):
    table = party("play", "house-flippers", toml="[house_flippers]\ntimer_seconds = { gray = 0.5 }")
    host, ana, _ = table.open("host"), table.join("Ana", 1), table.join("Ben", 2)
    watch, overlay = table.open("watch", PROJECTOR), table.open("watch", PROJECTOR)
    overlay.goto(table.urls["watch_url"].replace("/watch", "/overlay"))
    tap(host, "Start")
    tap(ana, "gray: empty")
    assert table.dibs.expect("rent")["seat"] == 1
    tap(ana, "New red timer")
    tap(ana, "Claim")
    shows(watch, "Ana was first")
    shows(overlay, "Ana was first")
    inspect(overlay, "overlay")
    inspect(ana, "seat-timers")
    inspect(watch, "watch-timers")
    tap(ana, "Call victory")
    tap(host, "Confirm the win")
    assert table.dibs.expect("over")["winners"] == [1]


def test_house_flippers_on_screen_has_nine_decks_to_tap(party):
    table = party("play", "house-flippers-screen", "--seed", 1)
    host, ana, _ = table.open("host"), table.join("Ana", 1), table.join("Ben", 2)
    watch = table.open("watch", PROJECTOR)
    tap(host, "Start")
    table.dibs.expect("started")
    expect(ana.get_by_role("button", name="Deck")).to_have_count(9)
    inspect(ana, "seat-decks")
    inspect(watch, "watch-decks")
    deck = ana.locator(".tile.lit").first
    number = int(deck.get_attribute("aria-label").split()[1].rstrip(":"))
    deck.tap()
    assert table.dibs.expect("bought").items() > {"seat": 1, "deck": number}.items()


def test_flip_six_with_the_advisor_in_private(party):
    table = party("play", "flip-six", "--rounds", 1, "--seed", 1)
    host, phones = table.open("host"), {1: table.join("Ana", 1), 2: table.join("Ben", 2)}
    watch = table.open("watch", PROJECTOR)
    tap(host, "Start")
    for turn in range(2):
        seat = table.dibs.expect("turn")["seat"]
        page = phones[seat]
        if turn:
            shows(phones[3 - seat], "Declare")
            tap(phones[3 - seat], "Declare")
            shows(phones[3 - seat], "risk of doubling")
            tap(phones[3 - seat], "Yes, declare")
        for words in ["Turn up one card", "Now one of the bottom"]:
            shows(page, words)
            tap(page, "Confirm")
        shows(page, "Draw a card")
        if turn == 0:
            tap(page, "Advise me in private")
            shows(page, "Best:")
            assert "Best:" not in phones[3 - seat].content() + watch.content() + host.content()
            inspect(page, "seat-cards")
            inspect(watch, "watch-cards")
        tap(page, "Confirm")
        shows(page, "Drawn")
        tap(page, "Card 3")
    assert table.dibs.expect("scored")["round"] == 1
    assert table.dibs.expect("over")["winners"] in ([1], [2], [1, 2])


def test_a_table_moves_through_the_hosts_phone(party, home, tmp_path_factory):
    there, again = released(tmp_path_factory.mktemp("there")), tmp_path_factory.mktemp("again")
    dibs(there, "backup", there / "backup.zip")
    host = party().open("host")
    host.get_by_text("Files and codes").tap()
    host.get_by_label("Add questions, a game or a backup").set_input_files(there / "backup.zip")
    shows(host, "Restored")
    assert evenings(home) == evenings(there)
    with host.expect_download() as download:
        tap(host, "Download a backup")
    download.value.save_as(saved := again / download.value.suggested_filename)
    dibs(again, "restore", saved)
    assert evenings(again) == evenings(there)
    address = download.value.url.replace("dibs.test", "127.0.0.1")
    assert [host.request.get(each).status for each in (address, address[:-1])] == [200, 403]
