"""No order of arrival, seat numbering or bounce changes who wins outright."""

import tempfile
from contextlib import closing, contextmanager
from itertools import accumulate
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from companion.inputs.presses import Release
from companion.inputs.tolerances import Tolerances
from companion.judging.contests import Contests
from companion.judging.ranking import Claim
from companion.match.events import Judged, Leader
from firmware_bridge import layout
from firmware_bridge.stamps import ms, us
from firmware_bridge.virtual import Quirks
from tests.judging.wire import Wire
from tests.rehearsal import EXACT, Rehearsal

# A first contact of 10 µs, then any bounces that settle within the burst's 20 ms.
_BOUNCE = st.tuples(st.integers(1, 3000), st.integers(1, 999))
BOUNCES = st.tuples(st.integers(10, 999), st.lists(_BOUNCE, max_size=4))
LEADS_US = st.lists(st.one_of(st.integers(1, 5), st.integers(1, 20_000)), min_size=2, max_size=4)
SEATS = st.permutations([1, 2, 3, 4])


def edges_us(start_us, bounces):
    """Down, up, …, down."""
    contact_us, later = bounces
    spans = [contact_us, *(span for pair in later for span in pair)][: 2 * len(later)]
    return list(accumulate(spans, initial=start_us))


@given(LEADS_US, SEATS, st.data())
def test_the_true_order_comes_out_of_any_arrival_seating_and_bounce(leads_us, seats, data):
    samples = {"a": {}, "b": {}}
    for seat, start_us in zip(seats, accumulate(leads_us), strict=False):
        source = data.draw(st.sampled_from("ab"))
        for number, at_us in enumerate(edges_us(start_us, data.draw(BOUNCES))):
            samples[source].setdefault(at_us, []).append((seat, number % 2 == 0))
    queues = {
        source: sorted(({at: [] for at in range(4000, 99_999, 4000)} | edges).items())
        for source, edges in samples.items()
    }
    wire = Wire(sources="ab")
    for source in data.draw(st.permutations([s for s, queue in queues.items() for _ in queue])):
        at_us, edges = queues[source].pop(0)
        wire.sample(at_us, *edges, source=source, arrives_us=99_999)

    contests, leaders = Contests(Tolerances(), 1), []
    for step in wire.steps:
        assert not isinstance(step, Release)
        for press in step:
            contests.enter(Claim(press.control.seat, press.stamp))
        leaders += [news.ranking.winner for news in contests.news(0)]
    (verdict,) = contests.news(None)
    assert [placing.seat for placing in verdict.ranking.order] == seats[: len(leads_us)]
    assert verdict.ranking.dead_heat == ()
    assert set(leaders) == {seats[0]}


@contextmanager
def running_table(**options):
    with tempfile.TemporaryDirectory() as home, closing(Rehearsal(Path(home), **options)) as table:
        table.advance(ms(600))
        table.tap(None, "a")
        table.advance(ms(3100))
        yield table


@settings(max_examples=25)
@given(SEATS, st.lists(BOUNCES, min_size=4, max_size=4), st.integers(0, 999), st.integers(0, 99))
def test_two_microseconds_win_on_one_pad_over_a_slow_cable(seats, bounces, phase_ns, seed):
    with running_table(pads=[Quirks(drift_ppm=-100, delay_ms=8)], seed=seed) as table:
        for place, (seat, bounce) in enumerate(zip(seats, bounces, strict=True)):
            for number, at_us in enumerate(edges_us(2 * place, (bounce[0] + 1, bounce[1]))):
                at_ns = table.clock() + ms(5) + phase_ns + us(at_us)
                table.rigs[0].move(layout.input_number(seat, "claim"), number % 2 == 0, at_ns)
        table.advance(ms(1200))
        assert (table.order, table.verdict.dead_heat) == (seats, ())
        assert [leader.seat for leader in table.told(Leader)] == seats[:1]


QUIRKS = st.builds(
    Quirks,
    bounce_ms=st.floats(0, 6),
    drift_ppm=st.floats(-100, 100),
    delay_ms=st.floats(0, 4),
    extra_delay_ms=st.floats(0, 6),
    drop=st.sampled_from([0, 0.05]),
    damage=st.sampled_from([0, 0.05]),
)
SEAT_2_ON_PAD_2 = EXACT + '[buttons.seat2]\nclaim = "pad2:5"\n'


@settings(max_examples=25)
@given(QUIRKS, QUIRKS, st.permutations([1, 2]), st.integers(2, 15_000), st.integers(0, 99))
def test_two_bad_pads_never_name_the_wrong_winner(one, two, seats, lead_us, seed):
    with running_table(pads=[one, two], toml=SEAT_2_ON_PAD_2, seed=seed) as table:
        table.advance(ms(500))
        for seat, at_ns in zip(seats, (ms(5), ms(5) + us(lead_us)), strict=True):
            table.press(seat, at=at_ns, pad=seat)
        table.advance(ms(1300))
        (verdict,) = table.told(Judged)
        assert verdict.dead_heat == (1, 2) or table.order == seats
