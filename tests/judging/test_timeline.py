from firmware_bridge.stamps import Window, ms
from tests.judging.wire import Wire


def seats(wire):
    return [press.control.seat for press in wire.presses]


def test_a_clean_press_waits_for_an_older_burst():
    wire = Wire()
    wire.toggle(100, 120, seat=2)
    wire.toggle(140, seat=1)
    wire.idle(4000)
    assert seats(wire) == []
    wire.toggle(4500, seat=2)
    wire.idle(7000)
    assert seats(wire) == [2, 1]


def test_presses_come_in_the_order_in_which_they_happened():
    wire = Wire(sources="ab")
    wire.toggle(500, seat=1)
    wire.idle(30_000)
    assert seats(wire) == []
    wire.sample(400, (2, True), source="b", arrives_us=30_000)
    wire.sample(2000, source="b", arrives_us=30_000)
    assert seats(wire) == [2, 1]


def test_presses_that_overlap_come_together():
    wire = Wire()
    wire.sample(100, (1, True), (2, True))
    wire.sample(101, (3, True))
    wire.idle(3000)
    assert [{press.control.seat for press in step} for step in wire.steps] == [{1, 2}, {3}]


def test_a_silent_source_is_waited_for_100_ms_and_then_is_unheard():
    wire = Wire(sources="ab")
    wire.toggle(1000)
    wire.idle(99_000)
    assert seats(wire) == []
    wire.idle(100_000)
    assert seats(wire) == [1]
    assert [wire.timeline.was_unheard(source, Window(0, ms(50))) for source in "ab"] == [
        False,
        True,
    ]
