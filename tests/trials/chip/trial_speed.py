"""How fast the firmware is, in emulated time. Each figure is listed at the end of the run."""

from itertools import pairwise
from random import Random
from statistics import median

import pytest

from companion.testing.fakes import FakeClock
from firmware_bridge import layout
from firmware_bridge.stamps import ms, seconds, soonest, us
from firmware_bridge.virtual import Quirks
from firmware_bridge.virtual.rig import Rig
from tests.trials.chip.hosts import Host, Judge

PRESSES = 150


def bouncing_presses(start_ns):
    """For each press, its contacts: seven edges within 1.3 ms, and a clean release."""
    chance, presses = Random(1), []
    for number in range(PRESSES):
        line = layout.input_number(number % 4 + 1, "claim")
        times_ns = [start_ns + ms(23) * number + chance.randrange(ms(4))]
        for _ in range(6):
            times_ns.append(times_ns[-1] + chance.randrange(us(20), us(220)))
        times_ns.append(times_ns[0] + ms(30))
        presses.append([(at_ns, line, edge % 2 == 0) for edge, at_ns in enumerate(times_ns)])
    return presses


def lamp_delays_ns(presses, changes):
    return [
        next(
            lit_ns for lit_ns, lamp, colour in changes if lit_ns > at_ns and lamp == line and colour
        )
        - at_ns
        for (at_ns, line, _), *_ in presses
    ]


def lamp_delays_on_the_chip(pico, home):
    def wait(until_ns):
        pico.run(max(1, until_ns - pico.now_ns), until_bytes=True)

    judge = Judge(home, pico, pico.clock, wait)
    presses = bouncing_presses(pico.now_ns + ms(1))
    pico.add_contacts([contact for press in presses for contact in press])
    judge.run(presses[-1][0][0] + ms(500) - pico.now_ns)
    judge.close()
    return lamp_delays_ns(presses, pico.lamp_changes)


def lamp_delays_on_the_virtual_pad(home):
    clock, changes = FakeClock(), []
    rig = Rig(Quirks(pico_speed=True), clock, 1)

    def wait(until_ns):
        changes.extend((rig.board.lamps_changed_ns, *lamp) for lamp in enumerate(rig.board.lamps))
        clock.now_ns = max(clock.now_ns + 1, soonest(until_ns, rig.next_deadline()))

    judge = Judge(home, rig, clock, wait)
    presses = bouncing_presses(clock.now_ns + ms(1))
    for at_ns, line, down in (contact for press in presses for contact in press):
        rig.board.set_contact(line, down, at_ns)
    judge.run(presses[-1][0][0] + ms(500) - clock.now_ns)
    judge.close()
    return lamp_delays_ns(presses, changes)


def toggles(times_ns, chance):
    """At each of these times, one of the 22 lines changes."""
    levels, contacts = [False] * layout.INPUTS, []
    for at_ns in times_ns:
        line = chance.randrange(layout.INPUTS)
        levels[line] = not levels[line]
        contacts.append((at_ns, line, levels[line]))
    return contacts


def test_a_bouncing_press_lights_its_lamp_and_the_virtual_pad_is_no_quicker(pico, home, figure):
    delays_ns, virtual_ns = (
        lamp_delays_on_the_chip(pico, home),
        lamp_delays_on_the_virtual_pad(home),
    )
    figure("Bouncing press to lit lamp, median", median(delays_ns), most_ns=ms(4))
    figure("Bouncing press to lit lamp, worst", max(delays_ns), most_ns=ms(6))
    figure("The same on the virtual pad, median", median(virtual_ns))
    figure("The same on the virtual pad, worst", max(virtual_ns))
    assert 0.98 < median(virtual_ns) / median(delays_ns) < 1.15


@pytest.mark.parametrize(
    ("changed_lamps", "most_ns"), [(4, ms(1.5)), (20, ms(2))], ids=["C lines", "L lines"]
)
def test_an_edge_reaches_usb_while_pings_and_lamps_come(pico, figure, changed_lamps, most_ns):
    """MicroPython takes a millisecond to copy a whole `L` line in, and nothing can cut in."""
    host, chance = Host(pico, closely=True), Random(2)
    start_ns = pico.now_ns
    truth = toggles([start_ns + ms(3) * n + chance.randrange(ms(2)) for n in range(1, 600)], chance)
    pico.add_contacts(truth)
    while pico.now_ns < truth[-1][0] + ms(20):
        host.light([chance.getrandbits(24) for _ in range(changed_lamps)])
        host.run(ms(20))
    delays_ns = host.check_edges(truth)
    figure(f"Edge to USB, {changed_lamps} lamps changing, median", median(delays_ns))
    figure(f"Edge to USB, {changed_lamps} lamps changing, worst", max(delays_ns), most_ns)


def test_the_sync_window_and_the_virtual_pads_is_no_tighter(pico, figure):
    def widths_ns(host):
        host.run(seconds(1))
        return [sample.stamp.host.width for _, sample in host.samples()[-200:]]

    real_ns, virtual_ns = (
        widths_ns(Host(pico, closely=True)),
        widths_ns(Host(VirtualPico(), closely=True)),
    )
    figure("Sync window, tightest", min(real_ns), most_ns=us(400))
    figure("Sync window, widest", max(real_ns))
    figure("The same on the virtual pad, tightest", min(virtual_ns))
    assert 0.98 < median(virtual_ns) / median(real_ns) < 1.15


def test_the_lamps_keep_up_with_a_burst_of_changes(pico, figure):
    """Every lamp changes twenty times, 20 ms apart."""
    host, behind_ns = Host(pico), []
    for number in range(1, 21):
        sent_ns = pico.now_ns
        host.light([0x010203 * number] * layout.LAMPS)
        host.run(ms(20))
        behind_ns.append(pico.lamp_changes[-1][0] - sent_ns)
    host.run(ms(500), until=lambda: pico.lamps == [0x010203 * 20] * layout.LAMPS)
    assert pico.lamps == [0x010203 * 20] * layout.LAMPS
    figure("Lamps behind after a burst", pico.lamp_changes[-1][0] - sent_ns, most_ns=ms(6))
    figure("Lamps behind within it, worst", max(behind_ns))


def test_ten_thousand_edges_a_second_come_without_loss_or_backlog(pico, figure):
    """Far more of them than the ring holds."""
    host = Host(pico)
    truth = toggles([pico.now_ns + us(100) * n for n in range(1, 10_001)], Random(3))
    pico.add_contacts(truth)
    host.run(ms(1100))
    figure("Edge to USB at 10,000 a second, worst", max(host.check_edges(truth)), most_ns=ms(10))


def test_play_allocates_nothing_so_no_garbage_is_ever_collected(pico):
    host, chance, heaps = Host(pico, closely=True), Random(4), []
    for changed_lamps in 0, 0, 1, 5, 20:
        pico.add_contacts(toggles([pico.now_ns + ms(n) for n in range(1, 300)], chance))
        for _ in range(15):
            host.light([chance.getrandbits(24) for _ in range(changed_lamps)])
            host.run(ms(20))
        heaps.append(pico.heap_bytes())
    assert heaps[0] > 0
    assert [after - before for before, after in pairwise(heaps[1:])] == [0, 0, 0]


class VirtualPico(Rig):
    """The virtual pad, with as much of `EmulatedPico` as a `Host` uses."""

    def __init__(self):
        self.clock = FakeClock()
        super().__init__(Quirks(pico_speed=True), self.clock, 1)

    @property
    def now_ns(self):
        return self.clock.now_ns

    def run(self, span_ns, *, until_bytes):
        self.clock.now_ns = max(self.now_ns, soonest(self.now_ns + span_ns, self.next_deadline()))
