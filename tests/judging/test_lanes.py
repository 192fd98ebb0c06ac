"""The quick way to pass over an old contest never hides a claim that is near."""

from hypothesis import given
from hypothesis import strategies as st

from companion.judging.lanes import Lanes
from companion.judging.ranking import Claim
from firmware_bridge.stamps import HOST, Stamp, Window

WINDOWS = st.builds(lambda at, width: Window(at, at + width), st.integers(0, 30), st.integers(0, 4))
STAMPS = st.builds(Stamp, st.sampled_from([HOST, "pad1", "pad2"]), WINDOWS, WINDOWS)
CLAIMS = st.builds(Claim, st.integers(1, 3), STAMPS)


def lanes_of(claims):
    lanes = Lanes(5)
    for each in claims:
        lanes.add(each)
    return lanes


@given(st.lists(CLAIMS, min_size=1, max_size=3), CLAIMS)
def test_whatever_the_clocks_say(claims, claim):
    lanes = lanes_of(claims)
    is_near = any(lanes.are_near(each, claim) for each in claims)
    assert not (is_near and lanes.are_long_before(claim))


def test_a_pads_own_clock_keeps_a_claim_near_that_the_hosts_would_not():
    lanes = lanes_of([Claim(1, Stamp("pad1", Window(0, 1), Window(10, 11)))])
    later = [Stamp("pad1", Window(own, own + 1), Window(16, 17)) for own in (5, 6)]
    assert [lanes.are_long_before(Claim(2, each)) for each in later] == [False, True]
    assert not lanes.are_long_before(Claim(2, Stamp("pad2", Window(90, 91), Window(15, 16))))
