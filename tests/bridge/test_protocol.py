from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from firmware_bridge.protocol import LineReader, decode, encode, frame
from firmware_bridge.stamps import Window, ms, seconds, us
from firmware_bridge.sync import ClockSync, Counter


def test_lines_are_framed_as_published():
    assert encode("H", 0x5E1F) == b"H 5e1f*786dc421\n"
    assert decode(b"S 2 2710 20 273b 21*0c4c8f3e") == ("S", (2, 0x2710, 0x20, 0x273B, 0x21), None)


def test_either_case_and_a_return_are_taken():
    line = frame("P 00A 1A2C").upper().replace(b"\n", b"\r\n")
    assert LineReader().feed(line) == [("P", (10, 0x1A2C), None)]


@pytest.mark.parametrize(
    "line", [b"S 0 1000 1*7032d8ce\n", b"S 0 1000 0\n", b"\n", frame("S " + "0" * 510)]
)
def test_a_bad_line_is_dropped_and_counted(line):
    reader = LineReader()
    assert reader.feed(line + encode("P", 1, 2)) == [("P", (1, 2), None)]
    assert reader.dropped == 1


@given(st.lists(st.integers(0, 60), max_size=8))
def test_it_does_not_matter_where_the_stream_is_cut(cuts):
    stream, reader = encode("S", 0, 5, 1) + b"junk\n" + encode("P", 1, 2), LineReader()
    places = [0, *sorted(cuts), 99]
    pieces = (stream[a:b] for a, b in pairwise(places))
    assert [message.letter for piece in pieces for message in reader.feed(piece)] == ["S", "P"]


def test_a_tick_is_unwrapped_to_the_value_nearest_the_last():
    counter = Counter(hz=1000, bits=12)
    assert [counter.unwrap(tick) for tick in (4090, 5, 4094, 20)] == [4090, 4101, 4094, 4116]


@given(
    st.lists(st.tuples(st.integers(0, ms(5)), st.integers(0, ms(20))), min_size=1, max_size=40),
    st.integers(-199, 199),
    st.integers(0, seconds(60)),
)
def test_the_bounds_hold_the_truth_whatever_the_delays(delays, drift_ppm, later_ns):
    def host_ns(pad_ns):
        return seconds(77) + pad_ns + pad_ns * drift_ppm // 10**6

    sync = ClockSync(us(1))
    for number, (out_ns, back_ns) in enumerate(delays):
        pad_ns = ms(30) * number
        assert sync.add_ping(host_ns(pad_ns) - out_ns, pad_ns, host_ns(pad_ns) + back_ns)
    earliest, latest = sync.on_host(Window(later_ns, later_ns))
    assert earliest <= host_ns(later_ns) <= latest


def test_the_bounds_are_the_tightest_of_each_direction():
    sync = ClockSync(us(1))
    sync.add_ping(-us(100), 0, ms(9))
    sync.add_ping(-ms(9), 0, us(50))
    assert sync.on_host(Window(0, 0)) == (-us(101), us(51))


def test_a_ping_that_contradicts_the_bounds_starts_them_again_with_ten_times_the_drift():
    sync = ClockSync(us(1))
    sync.add_ping(0, 0, us(100))
    assert not sync.add_ping(ms(20), ms(10), ms(21))
    assert sync.drift_ppm == 2000
    assert sync.on_host(Window(ms(10), ms(10))) == (ms(20) - us(1), ms(21) + us(1))
