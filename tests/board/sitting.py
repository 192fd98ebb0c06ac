"""Plays House Flippers on screen by the buttons, as its prompts would have it."""

from companion.booth.booth import Booth
from companion.booth.view import Act
from firmware_bridge.stamps import ms

BOOTH = {"opening": Booth}


def follow_tips(table, is_there, fingers=None):
    """`fingers` are a scene's own, which also have tips for one who is no longer taught."""
    while not is_there(table.view):
        tips = {s: f.tip() for s, f in fingers.items()} if fingers else table.match.board.tips
        for seat, tip in tips.items():
            if tip.button:
                table.tap(seat, tip.button)
        table.advance(ms(700))


def wait_for(table, act, step_ms=100):
    for _ in range(130_000 // step_ms):
        if table.view.act is act:
            return
        table.advance(ms(step_ms))
    raise AssertionError(f"The booth never came to {act}")


def duel(table, reactions_ms):
    """Each seat presses so long after the signal. Ends in the photo finish."""
    wait_for(table, Act.DUELS)
    while not table.round.is_waiting:
        table.advance(ms(100))
    for seat, reaction_ms in reactions_ms.items():
        table.press(seat, at=table.signal_ns - table.clock() + ms(reaction_ms))
    while not table.round.is_resting:
        table.advance(ms(100))
