"""`dibs play` in its own process, with the real firmware at the other end of its port."""

import json
from random import Random

from firmware_bridge import layout
from firmware_bridge.stamps import ms, us
from firmware_bridge.virtual.switch import bounces
from tests.pico.chip import Chip
from tests.pico.pio import ModelPio
from tests.waiting import until
from tests.whole.running import QUICK_GRAY, Running, run

SEATS = 1, 2, 3, 4


def close_contacts(pico, contacts):
    """Each is (seat, button, [(nanoseconds from now, down), …])."""
    with pico.lock:
        now_ns = pico.chip.now_ns() + ms(30)
        for seat, button, edges in contacts:
            for after_ns, down in edges:
                pico.chip.set_contact(layout.input_number(seat, button), down, now_ns + after_ns)


def push(pico, seat, *buttons, hold_ns=ms(50)):
    edges = [*bounces(0, True, ms(3), Random(1)), *bounces(hold_ns, False, ms(3), Random(2))]
    close_contacts(pico, [(seat, button, edges) for button in buttons])


def test_a_whole_game_in_which_two_microseconds_win_from_any_seat(boot, closed_after, home):
    (home / "table.toml").write_text(QUICK_GRAY)
    pico = boot(Chip(ModelPio))
    pico.run_in_background()
    arguments = "play", "house-flippers", "--players", "Ana,Ben,Cy,Di", "--port", pico.port
    dibs = closed_after(Running(*arguments, "--headless"))
    dibs.expect("ready")
    push(pico, None, "a")
    dibs.expect("started")

    dibs.expect("ripe", seat=4)
    until(lambda: [n for n, lamp in enumerate(pico.chip.lamps) if any(lamp)] == [1, 6, 11, 16])
    push(pico, 4, "gray")
    assert dibs.expect("rent") == {"event": "rent", "seat": 4, "colour": "gray", "cubes": 1}
    push(pico, 2, "red", hold_ns=ms(700))
    dibs.expect("timer", seat=2, colour="red")

    for winner in SEATS:
        # A first contact of 10 µs, then 4 ms apart while the others' clean switches settle.
        worst = [(0, True), (us(10), False), *bounces(ms(4), True, ms(6), Random(winner))]
        clean = [(us(2), True)]
        edges = {seat: [*(worst if seat == winner else clean), (ms(60), False)] for seat in SEATS}
        close_contacts(pico, [(seat, "claim", edges[seat]) for seat in SEATS])
        assert dibs.expect("leader")["seat"] == winner
        verdict = dibs.expect("verdict")
        assert (verdict["winner"], verdict["dead_heat"]) == (winner, [])
        assert [place["behind_us"] for place in verdict["order"]] == [0, 2, 2, 2]

    push(pico, 3, "gray", "brown", "yellow", hold_ns=ms(700))
    dibs.expect("called", seat=3)
    push(pico, None, "a", hold_ns=ms(700))
    assert dibs.expect("over")["winners"] == [3]
    assert (dibs.exit_status(), dibs.errors) == (0, "")
    last_line = (home / "records" / "000001.jsonl").read_text().splitlines()[-1]
    assert json.loads(last_line).items() >= {"do": "summary", "winners": [3]}.items()
    standings = json.loads(run("tonight", "--json").stdout)["standings"]
    assert [(each["name"], each["place"], each["points"]) for each in standings] == [
        ("Cy", 1, 5),
        *((name, 2, 2) for name in ("Ana", "Ben", "Di")),
    ]
