"""A link that delays a phone's messages by up to 800 ms changes no clear outcome, in any game."""

from random import Random

import pytest

from companion.inputs.presses import Request
from companion.match.views import Phase
from firmware_bridge.stamps import ms
from tests.rehearsal import Rehearsal
from tests.results.random_play import OPENINGS, SEEDS, SETTINGS, UNDOS, any_request, begin
from tests.results.sitting import phone, wait

LAG_MS, CLEAR_MS, SLOT_MS = 800, 200, 4000
QUICK_DUEL = "judge.presets.duel = { least_wait_seconds = 0.5, most_wait_seconds = 0.5 }"
OUTCOMES = (
    *("flipped", "passed", "out_of_time", "round_ended", "score", "ruled", "ended"),
    *("scored", "called", "bought", "timer", "over"),
)


def next_slot(table, name, chance):
    """Requests, each with its time from now. Two taps race each other, and one a deadline."""
    match, now_ns = table.table.scene, table.clock()
    if any(
        now_ns - each.host_ns < ms(LAG_MS + CLEAR_MS) for each in table.table.snapshot().happenings
    ):
        return []  # A slow table may not show that yet, so nobody would answer it.
    if match.phase is Phase.OVER:
        return [(0, any_request(table, 0, chance, UNDOS))]
    if name == "judge-duel":
        first, second = chance.sample([1, 2], 2)
        at_ms = chance.choice([250, 750])
        claims = (at_ms, Request("claim", first)), (at_ms + 900, Request("claim", second))
        return [(0, Request("arm")), *claims]
    if match.phase is not Phase.RUNNING or chance.random() < 0.25:
        ids = "resume", "proceed", "arm", "right", "wrong", "commit", "finish", "go_on"
        return [(0, any_request(table, 0, chance, ids))]
    dues_ms = sorted((due - now_ns) / ms(1) for due in match.deadlines() if due)
    first_ms = next((due - CLEAR_MS for due in dues_ms if CLEAR_MS < due < 1000), 50)
    seats = chance.sample([1, 2], 2)
    # A claim that is slow to come may have been made at its arrival, so only a later one is clear.
    gap_ms = LAG_MS + 100 if match.judges_claims and seats[0] == 1 else CLEAR_MS
    # The time to answer runs from when the table hears of a claim.
    after_ms = LAG_MS + CLEAR_MS if match.game.name == "judge" else CLEAR_MS
    return [
        (at_ms, any_request(table, seat, chance, but=["photo"]))
        for at_ms, seat in zip((first_ms, first_ms + gap_ms), seats, strict=True)
        if not any(due - CLEAR_MS < at_ms < due + after_ms for due in dues_ms)
    ]


def outcomes(home, name, seed, lag_ms, script):
    """Seats 1 and 2 are on phones. An empty script is filled in as the game goes."""
    chance, link, is_new = Random(f"{name} {seed}"), Random(seed), not script
    home.mkdir()
    toml = f"{SETTINGS}\n{QUICK_DUEL}"
    with Rehearsal(home, toml=toml, pads=(), seed=seed, **OPENINGS[name]) as table:
        phones = {seat: phone(table, seat) for seat in (1, 2)}
        begin(table)
        phones[1].delay_ns = lambda: ms(link.choice([5, lag_ms]))
        for slot in range(20):
            script += [next_slot(table, name, chance)] if is_new else []
            ends_ns = table.clock() + ms(SLOT_MS)
            for at_ms, asked in script[slot]:
                if asked and asked.seat:
                    tapper = phones[asked.seat]
                    tapper.touch(asked.id, asked.argument, number=asked.typed, at=ms(at_ms))
                elif asked:
                    table.report(submitted=(asked,))
            wait(table, (ends_ns - table.clock()) / ms(1))
        told = table.json_events()
    keys = "event", "seat", "winners", "score", "timer", "right", "deck"
    verdicts = {each["contest"]: each["winner"] for each in told if each["event"] == "verdict"}
    others = (str([each.get(key) for key in keys]) for each in told if each["event"] in OUTCOMES)
    return [*verdicts.values()], sorted(others)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", OPENINGS)
def test_the_same_taps_come_to_the_same(home, name, seed):
    script = []
    quick = outcomes(home / "quick", name, seed, 5, script)
    assert outcomes(home / "slow", name, seed, LAG_MS, script) == quick
