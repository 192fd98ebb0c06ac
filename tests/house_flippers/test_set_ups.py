"""House Flippers by touch and with claim buttons alone, and its places."""

import pygame
import pytest
from msgspec.structs import replace

from companion.games.house_flippers.actions import Decorated, Rent, TimerAdded
from companion.games.house_flippers.timers import Colour
from companion.inputs.presses import Button, Request
from companion.match.events import Judged
from companion.match.views import Phase
from companion.screen.painting import draw_frame
from companion.screen.window.pointers import Pointers
from companion.testing.pictures import open_offscreen
from firmware_bridge.stamps import ms, seconds
from tests.records.games import resumed
from tests.rehearsal import EXACT, NAMES, game

CLAIMS_ALONE = f'{EXACT}\n[buttons]\nfirst_pad = "screwdriver"'
SHAPES = {"standing": (800, 480), "flat": (800, 480), "portrait": (480, 800)}


def by_touch(lay_table, shape="standing"):
    arrangement = "flat" if shape == "flat" else "standing"
    table = lay_table(pads=(), toml=f'{EXACT}\n[screen]\narrangement = "{arrangement}"')
    table.report(has_finger=True)
    table.touch_spot("start")
    table.advance(seconds(5))
    return table


def frame_of(table, size):
    open_offscreen()
    return draw_frame(pygame.Surface(size), table.table.snapshot(), table.clock())


@pytest.mark.parametrize("shape", SHAPES)
def test_four_fingers_at_once_each_count_for_their_own_house(lay_table, shape):
    table, pointers, size = by_touch(lay_table, shape), Pointers(), SHAPES[shape]
    frame = frame_of(table, size)
    wanted = {1: "brown", 2: "red", 3: "yellow", 4: "brown"}
    for seat, colour in wanted.items():
        spot = next(s for s in frame.spots if s.request == Request("fill_window", seat, colour))
        x, y = (each / whole for each, whole in zip(spot.area.center, size, strict=True))
        finger = pygame.Event(pygame.FINGERDOWN, touch_id=1, finger_id=seat, x=x, y=y)
        pointers.take(finger, frame, table.clock())
    table.report(submitted=tuple(pointers.requests))
    assert table.told(TimerAdded) == [TimerAdded(*each) for each in wanted.items()]


def test_rent_and_a_timer_take_one_touch_a_decorator_two_and_a_slip_one(lay_table):
    table = by_touch(lay_table)
    for touch in ("fill_window", 1, "red"), ("add_timer", 1, "red"), ("undo", 1):
        table.touch_spot(*touch)
        table.advance(ms(300))
    assert len(table.timers(1, "red")) == 1
    table.advance_to(10_100)
    table.touch_spot("tap_colour", 2, "gray")
    table.touch_spot("take_decorator", 1, "gray")
    table.touch_spot("tap_colour", 1, "gray")  # It is lit, and red is bare too.
    assert table.told(Decorated) == [Decorated(1, "gray")]
    assert table.told(Rent) == [Rent(2, "gray", 1), Rent(1, "gray", 2)]


@pytest.mark.parametrize("shape", SHAPES)
def test_no_message_covers_a_window(lay_table, shape):
    table, size = by_touch(lay_table, shape), SHAPES[shape]
    table.advance_to(10_100)
    for seat in 1, 2, 3, 4:
        table.touch("tap_colour", seat, "gray")
    table.advance(ms(1600))
    for seat in 0, 1, 2, 3, 4:
        table.touch("undo", seat)
    table.advance(ms(500))
    noisy = frame_of(table, size)
    assert {"Take 1 gray", "Nothing to undo"} < {*table.screen_text().split(" | ")}
    quiet = replace(table.table.snapshot(), happenings=())
    calm = draw_frame(pygame.Surface(size), quiet, table.clock())
    windows = [s.area.inflate(-6, -24) for s in noisy.spots if s.request.id == "tap_colour"]
    assert len(windows) == 4
    for area in windows:
        pixels = [
            pygame.image.tobytes(f.canvas.surface.subsurface(area), "RGB") for f in (noisy, calm)
        ]
        assert pixels[0] == pixels[1]


def test_the_list_of_commands_stops_the_sand(lay_table):
    table = by_touch(lay_table)
    table.touch_spot("show_commands")
    assert (table.match.phase, table.table.snapshot().command_list.seat) == (Phase.PAUSED, 0)


def test_what_is_owed_adds_up_outlasts_a_kill_and_stays_in_sight(lay_table, home):
    table = lay_table(toml=CLAIMS_ALONE).start()
    table.pick(1, "New brown timer")
    table.advance_to(33_000)
    assert table.state.owed[1] == {"gray": 3, "brown": 2}
    table.close()
    table = lay_table(toml=CLAIMS_ALONE, **resumed(home)).start()
    table.pick(1, "Take the rent")
    assert "Take 3 gray, 2 brown" in table.screen_text()
    table.advance(seconds(30))
    assert "Last: 3 gray, 2 brown" in table.screen_text()
    assert table.state.owed[1] == {"gray": 3, "brown": 2}


def test_any_timer_takes_two_seconds_and_any_decorator_three(lay_table):
    table = lay_table(toml=CLAIMS_ALONE).start()
    for hold_ms in 1100, 1450, 1800, 2990:
        table.tap(1, hold=ms(hold_ms))
    assert [each.colour for each in table.told(TimerAdded)] == ["brown", "red", "yellow"]
    assert table.told(Decorated) == [Decorated(1, "yellow")]


def test_a_dial_keeps_nobody_from_claiming_and_its_own_press_is_no_claim(lay_table):
    table = lay_table(toml=CLAIMS_ALONE).start()
    table.press(1, at=ms(1), hold=ms(1100))
    table.press(2, at=ms(300))
    table.press(1, at=ms(2500))
    table.advance(seconds(5))
    assert [[place.seat for place in each.order] for each in table.told(Judged)] == [[2], [1]]


def test_the_host_corrects_timers_with_a_b_and_the_players_claim(lay_table):
    table = lay_table(toml=CLAIMS_ALONE).start()
    table.hold(None, "b")
    for _ in range(3):
        table.tap(3)
    for button in "aab":
        table.tap(None, button)
        table.advance(ms(300))
    assert [each.colour for each in table.timers(3)] == [Colour.GRAY, Colour.BROWN]
    table.hold(None, "a")
    assert (table.view.cursor, table.match.phase) == (None, Phase.PAUSED)


def test_with_no_colours_the_lobby_offers_the_timers_from_the_box(lay_table):
    table = lay_table(toml=CLAIMS_ALONE)
    assert "the timers from your box are easier" in table.notices[0]
    table.hold(None, "b")
    assert (table.notices, table.start().state.has_real_timers) == ((), True)


def places(table):
    result = [each for each in table.json_events() if each["event"] == "result"][-1]
    return [(each["seat"], each["place"], each["score"]) for each in result["places"]]


def test_counted_cards_give_the_others_places_and_the_caller_still_wins(lay_table, home):
    table = lay_table().start()
    table.hold(3, "gray", "brown", "red")
    table.hold(None, "b")
    for button in *["yellow"] * 7, "brown", "yellow", "yellow":
        table.tap(1, button)
    table.close()
    table = lay_table(**resumed(home))
    table.phone(4).tap("Your cards", "2")
    table.phone("host").tap("Confirm the win")
    assert places(table) == [(3, 1, 6), (1, 2, 7), (2, 3, 2), (4, 3, 2)]


def test_the_count_can_be_skipped_and_made_later_on_the_last_page(lay_table):
    table = lay_table(NAMES[:3]).start()
    table.hold(1, "gray", "brown", "red")
    table.hold(None, "a")
    assert places(table) == [(1, 1, None), (2, 2, None), (3, 2, None)]
    table.advance(seconds(1))
    table.hold(None, "a")
    table.choose("Cy", "Done")
    assert places(table) == [(1, 1, 6), (3, 2, 1), (2, 3, 0)]


def test_on_screen_a_lit_colour_collects_and_the_arrows_move(lay_table):
    table = lay_table(pads=(), toml=EXACT, **game("house-flippers-screen", NAMES[:2])).start()
    for key in "up", "right", "right", "left":
        table.type(key)
    table.advance(seconds(16))
    table.type("1")
    assert (table.view.fingers[1], table.told(Rent)) == (5, [Rent(1, "gray", 1)])


def test_claims_alone_outlasts_a_host_button_and_a_restart(lay_table):
    table = lay_table()
    table.tap(1, hold=ms(2100))
    table.start()
    table.tap(None, "b")
    assert not table.table.seating.has(1, Button.GRAY)
    table.close()
    again = lay_table(toml=None)
    assert not again.table.seating.has(1, Button.GRAY)
    again.tap(1, "gray")
    assert again.table.seating.has(2, Button.GRAY)
    assert again.table.settings.value("inputs", "claims_alone") == ()


def test_the_hosts_keys_leave_the_touch_buttons_and_a_timer_is_corrected_by_touch(lay_table):
    table = by_touch(lay_table)
    table.type("space")
    assert "Hold to win" in table.screen_text()
    table.touch("correct")
    table.touch_spot("point_cursor", 0, (2, "red"))
    table.touch_spot("change_count", 0, 1)
    assert len(table.state.timers_of(2, Colour.RED)) == 1
