"""The firmware on the whole chip, with the world against it."""

import shutil
from random import Random

from firmware_bridge import layout
from firmware_bridge.protocol import LineReader, encode, frame
from firmware_bridge.reports import Lost, Trouble
from firmware_bridge.stamps import ms, seconds, us
from tests.pico.board import FIRMWARE
from tests.trials.chip.hosts import Host
from tests.trials.chip.pico import BOOT_NS
from tests.trials.chip.trial_speed import toggles

CTRL_C = b"\x03"


def assert_still_exact(host, pico):
    host.reports.clear()
    line = next(n for n in range(layout.INPUTS) if n not in pico.lines_down)
    truth = [(pico.now_ns + ms(1), line, True), (pico.now_ns + ms(1) + us(7), line, False)]
    pico.add_contacts(truth)
    host.run(ms(20))
    host.check_edges(truth)


def test_stamps_are_within_a_microsecond_from_any_gap_and_over_the_counters_wrap(pico):
    host, chance, times_ns = Host(pico), Random(1), [seconds(6)]
    host.run(times_ns[0] - ms(1) - pico.now_ns)
    for gap_us in [1.2, 2, 3, 5, 10, 43, 100, 1000, 1024, 5000] * 120:
        times_ns.append(times_ns[-1] + us(gap_us) + chance.randrange(100))
    truth = toggles(times_ns, chance)
    pico.add_contacts(truth)
    host.run(times_ns[-1] + ms(20) - pico.now_ns)
    host.check_edges(truth)
    ticks = [sample.stamp.own.latest // us(1) for _, sample in host.samples() if sample.edges]
    assert min(ticks) < 1 << 29 < max(ticks), "the counter did not wrap among them"


def test_a_storm_that_fits_the_ring_comes_whole(pico):
    """Eighty bounces of each button, within 5 ms."""
    host = Host(pico)
    truth = toggles([pico.now_ns + ms(1) + 2840 * n for n in range(22 * 80)], Random(2))
    pico.add_contacts(truth)
    host.run(ms(250))
    host.check_edges(truth)


def test_a_greater_storm_is_flagged_wherever_edges_are_missing(pico):
    host = Host(pico)
    truth = toggles([pico.now_ns + ms(1) + us(2) * n for n in range(9000)], Random(3))
    pico.add_contacts(truth)
    host.run(ms(300))
    gaps = host.gaps()
    outside = [t for t, *_ in truth if not any(g.earliest < t <= g.latest for g in gaps)]
    heard = sum(len(sample.edges) for _, sample in host.samples() if not sample.after_gap)
    assert gaps
    assert len(outside) <= heard < len(truth)
    assert_still_exact(host, pico)


def test_junk_and_cut_lines_change_nothing_and_hold_no_edge_up(pico):
    host, chance = Host(pico), Random(4)
    host.light([0x101010] * layout.LAMPS)
    host.run(ms(20))
    senseless = "L zz", "P", "Q 1", "", "C 14 1", "C ffffffff 1", "C 3", "P " + "f" * 450, "H zz"
    junk = chance.randbytes(3000).replace(CTRL_C, b"") + b"\n" + b"x" * 900 + b"\n"
    pico.write(junk + b"".join(map(frame, senseless)) + b"L 5*00000000\nAT\rP 1")
    truth = toggles([pico.now_ns + ms(5) * n for n in range(1, 80)], chance)
    pico.add_contacts(truth)
    host.run(ms(450))
    assert max(host.check_edges(truth)) < ms(2)
    assert {colour for _, _, colour in pico.lamp_changes} == {0x101010}


def test_every_lamp_shows_its_colour_and_all_white_is_dimmed(pico):
    host, chance = Host(pico), Random(5)
    for count in 20, 1, 3, 20, 7:
        colours = list(pico.lamps)
        for lamp in chance.sample(range(layout.LAMPS), count):
            colours[lamp] = chance.getrandbits(24) & 0x3F3F3F
        host.light(colours)
        host.run(ms(10))
        assert pico.lamps == colours
    host.light([0xFFFFFF] * layout.LAMPS)
    host.run(ms(10))
    assert pico.lamps == [0x3A3A3A] * layout.LAMPS  # 294 mA.


def test_it_never_waits_for_a_host_that_has_stopped_reading(pico):
    host = Host(pico, closely=True)
    truth = toggles([pico.now_ns + ms(7) * n for n in range(1, 200)], Random(6))
    pico.add_contacts(truth)
    pico.set_reading(False)
    for number in range(1, 46):
        sent_ns = pico.now_ns
        host.light([number])
        host.run(ms(20))
        assert (pico.lamps[0], pico.lamp_changes[-1][0] - sent_ns < ms(7)) == (number, True)
    pico.set_reading(True)
    host.run(ms(600))
    host.check_edges(truth)


def test_it_forgets_a_host_that_has_closed_its_port_and_serves_the_next(pico):
    host = Host(pico)
    host.light([0x202020] * layout.LAMPS)
    host.run(ms(20))
    pico.set_open(False)
    pico.run(ms(3100))
    assert set(pico.lamps) == {0}
    pico.set_open(True)
    assert_still_exact(Host(pico), pico)


def test_after_a_stray_ctrl_c_it_restarts_by_itself(pico):
    pico.write(CTRL_C)
    pico.run(ms(50))
    assert pico.read().endswith(b">>> ")
    pico.run(seconds(3) + BOOT_NS)
    pico.write(encode("H", 7))
    pico.run(ms(20))
    assert [each.numbers[0] for each in LineReader().feed(pico.read()) if each.letter == "H"] == [7]


def test_dibs_starts_a_pad_that_mpremote_has_left_at_its_prompt(pico):
    for keys in CTRL_C, b"\x01", b"\x04", b"\x02":
        pico.write(keys)
        pico.run(ms(200))
    pico.read()
    pico.run(seconds(3))
    pico.write(b"6 * 7\r")
    pico.run(ms(50))
    assert pico.read().endswith(b"42\r\n>>> "), "the prompt did not stay"
    assert_still_exact(Host(pico, patience_ns=seconds(4)), pico)


def test_it_starts_again_after_an_exception(power_on, home):
    firmware = shutil.copytree(FIRMWARE, home / "firmware")
    source, trap = firmware / "dibs_pad.py", "        if letter:\n            1 // (letter - 88)\n"
    source.write_text(source.read_text().replace("        if letter:\n", trap))
    host = Host(pico := power_on(firmware))
    pico.write(encode("X"))
    host.run(ms(1100))
    (text,) = [each.text for _, each in host.reports if isinstance(each, Trouble) and each.text]
    assert ("ZeroDivisionError" in text, host.count(Lost)) == (True, 1)
    host.await_sync()
    assert_still_exact(host, pico)
