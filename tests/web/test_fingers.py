"""What fingers do on a page, in both browsers."""

import time
from contextlib import closing

import pytest

from tests.waiting import until
from tests.web.crowd import Crowd
from tests.web.handsets import BROWSERS, WebKitHandset, handsets, overlapping, swiping, tapping

_PLACE = """([selector, words]) => {
    const named = (each) => `${each.getAttribute("aria-label")} ${each.textContent}`;
    const found = [...document.querySelectorAll(selector)].find((e) => named(e).includes(words));
    const target = found?.querySelector("input") ?? found;
    target?.closest("details")?.setAttribute("open", "");
    target?.scrollIntoView({ block: "center" });
    const box = target?.getBoundingClientRect();
    return box?.width ? [box.x + box.width / 2, box.y + box.height / 2] : null;
}"""
_FIELD = """(words) => {
    const form = [...document.forms].find((each) => each.textContent.includes(words));
    const mark = getComputedStyle(form.querySelector("bdi"), "::after").content;
    return [form.querySelector("input").value, mark.replace(/[^\\w ]/g, "").trim().toLowerCase()];
}"""


@pytest.fixture(scope="module", params=BROWSERS)
def crowd(request, tmp_path_factory):
    with (
        handsets(request.param) as make,
        closing(Crowd(make, tmp_path_factory.mktemp("f"))) as made,
    ):
        yield made


def place(guest, words, selector="button"):
    time.sleep(0.3)  # A quicker tap in the same place would be taken for a repeat.
    return until(lambda: guest.handset.run(_PLACE, [selector, words]))


def begun(crowd, name):
    crowd.open(name)
    crowd.dibs.expect("started")
    crowd.settle()
    crowd.dibs.events.clear()
    return crowd.guests


def done(crowd, count):
    """The labels of the taps that were carried out, once there are so many and all is quiet."""
    until(lambda: crowd.settle() or len(crowd.deeds()) >= count)
    return [each["typed"] or "".join(each["label"][:1]) for each in crowd.deeds()]


def type_into(guest, label, text):
    guest.touch(tapping(*place(guest, label, "[data-field]")))
    guest.handset.type(text)


def go_on_without(host, name, label):
    host.touch(tapping(*place(host, label)))
    until(lambda: f"{name} is still typing" in host.handset.run("() => document.body.innerText"))
    host.touch(tapping(*place(host, label)))


def test_a_swipe_that_begins_on_a_deck_buys_nothing(crowd):
    _, ana, _ = begun(crowd, "house-flippers-screen")
    ana.touch(swiping(*place(ana, "Deck", ".tile.lit")))
    time.sleep(0.5)
    assert done(crowd, 0) == []
    ana.touch(tapping(*place(ana, "Deck", ".tile.lit")))
    assert crowd.dibs.expect("bought")["seat"] == 1


def test_two_overlapping_thumbs_both_count(crowd):
    _, ana, _ = begun(crowd, "house-flippers")
    ana.touch(overlapping(place(ana, "New red timer"), place(ana, "New brown timer")))
    assert done(crowd, 2) == ["New red timer", "New brown timer"]


def test_a_double_tap_on_decorator_adds_no_timer_and_moves_no_button(crowd):
    _, ana, _ = begun(crowd, "house-flippers")
    claim, decorator = place(ana, "Claim"), place(ana, "Decorator")
    ana.touch(tapping(*decorator) * 2)
    assert [each for each in done(crowd, 1) if "timer" in each] == []
    assert place(ana, "Claim") == claim


def test_a_button_shows_that_its_tap_is_on_its_way_and_then_the_answer(crowd):
    _, ana, _ = begun(crowd, "house-flippers")
    ana.handset.run(
        """() => {
            window.states = [];
            const note = (changes) => changes.map((each) => states.push(each.target.dataset.state));
            const watched = { subtree: true, attributeFilter: ["data-state"] };
            new MutationObserver(note).observe(document.body, watched);
        }"""
    )
    ana.touch(tapping(*place(ana, "New red timer")))
    until(lambda: ana.handset.run("() => states.length") == 3)
    assert ana.handset.run("() => states") == ["sent", "done", None]


def test_remove_asks_first_and_a_double_tap_is_no_answer(crowd):
    host, _, _ = begun(crowd, "chess-clock")
    host.touch(tapping(*place(host, "Remove Ben")) * 2)
    no = place(host, "", "#question button:last-child")
    time.sleep(0.2)
    host.touch(tapping(*no))
    until(lambda: host.handset.run("() => !document.querySelector('#question').firstChild"))
    assert "2" in crowd.ask("pages", "pages")


def test_a_field_says_whether_the_table_has_it(crowd):
    host, ana, _ = begun(crowd, "score-sheet")
    ana.wifi.stall(60)
    type_into(ana, "Round 1", "12")
    ana.handset.run("() => document.activeElement.blur()")
    assert ana.handset.run(_FIELD, "Round 1")[1] != "saved"
    ana.wifi.cut()
    until(lambda: ana.handset.run(_FIELD, "Round 1") == ["12", "not saved"])
    assert done(crowd, 0) == []
    ana.touch(tapping(*place(ana, "Save")))
    until(lambda: ana.handset.run(_FIELD, "Round 1") == ["12", "saved"])

    ana.touch(tapping(*place(ana, "Round 1", "[data-field]")))
    type_into(host, "Ana", "21")
    host.handset.run("() => document.activeElement.blur()")
    until(lambda: ana.handset.run(_FIELD, "Round 1") == ["21", "saved"])
    assert done(crowd, 2) == ["12", "21"]


def test_a_score_that_is_being_typed_outlasts_the_next_round_and_the_hosts_list(crowd):
    host, ana, _ = begun(crowd, "score-sheet")
    type_into(ana, "Round 1", "1+")
    go_on_without(host, "Ana", "Start round 2")
    until(lambda: "Start round 3" in host.look()["text"])
    ana.handset.type("16")
    ana.handset.run("() => document.activeElement.blur()")
    type_into(ana, "Round 2", "90+9+")
    host.touch(tapping(*place(host, "More")))
    until(lambda: "90+9+" in done(crowd, 4))
    host.touch(tapping(*place(host, "End the game")))
    assert "1+16" in done(crowd, 5)
    host.touch(tapping(*place(host, "Finish the game")))
    assert crowd.dibs.expect("result")["places"][0] == {"seat": 1, "place": 1, "score": 116}


def test_a_score_that_has_saved_itself_lets_the_next_round_in(crowd):
    host, ana, _ = begun(crowd, "score-sheet")
    type_into(ana, "Round 1", "2+")
    go_on_without(host, "Ana", "Start round 2")
    until(lambda: "Start round 3" in host.look()["text"])
    ana.handset.type("4")
    until(lambda: "Round 2" in ana.handset.run("() => document.querySelector('main').innerText"))
    type_into(ana, "Round 2", "7")
    until(lambda: ana.handset.run(_FIELD, "Round 2") == ["7", "saved"])
    type_into(ana, "Round 2", "8")
    assert done(crowd, 4)[-2:] == ["7", "8"]


def test_the_sign_is_that_of_the_last_number_and_an_emptied_score_is_0(crowd):
    _, ana, _ = begun(crowd, "score-sheet")
    type_into(ana, "Round 1", "9+")
    ana.touch(tapping(*place(ana, "±")))
    ana.handset.type("4")
    until(lambda: ana.handset.run(_FIELD, "Round 1") == ["9-4", "saved"])
    ana.handset.run("() => { document.activeElement.value = '' }")
    ana.touch(tapping(*place(ana, "Save")))
    assert done(crowd, 2) == ["9-4", "0"]


def test_a_strange_time_stamp_still_claims(crowd):
    _, ana, _ = begun(crowd, "house-flippers")
    for stamp in -5e9, 1.8e12:
        ana.handset.run(
            "(value) => { Object.defineProperty(Event.prototype, 'timeStamp', "
            "{ get: () => value, configurable: true }) }",
            stamp,
        )
        ana.touch(tapping(*place(ana, "Claim")))
        assert crowd.dibs.expect("verdict")["winner"] == 1
        time.sleep(1.2)
    ana.handset.reload()


def test_the_screen_stays_awake_only_while_a_game_runs(crowd):
    if isinstance(crowd.guests[0].handset, WebKitHandset):
        pytest.skip("this WebKit is kept from playing videos")
    _, ana, _ = begun(crowd, "house-flippers")
    ana.touch(tapping(*place(ana, "New red timer")))
    is_playing = "() => !document.querySelector('video').paused"
    until(lambda: ana.handset.run(is_playing))
    assert (
        ana.handset.run("() => ['muted', 'loop'].some((e) => document.querySelector('video')[e])")
        is False
    )
    crowd.ask("chess-clock", "opened")
    until(lambda: not ana.handset.run(is_playing))


def test_where_later_websockets_hang_a_page_goes_on_by_plain_requests(crowd):
    _, ana, ben = begun(crowd, "house-flippers")
    ana.wifi.hangs_websockets = True
    ana.wifi.cut()
    until(lambda: ana.look()["trouble"])
    crowd.settle()
    places = place(ana, "Claim"), place(ben, "Claim")
    ana.touch(tapping(*places[0]))
    time.sleep(0.3)
    ben.touch(tapping(*places[1]))
    verdict = crowd.dibs.expect("verdict")
    assert verdict["winner"] == 1 or verdict["dead_heat"]
    ana.handset.reload()
    crowd.settle()
    ana.wifi.hangs_websockets = False
