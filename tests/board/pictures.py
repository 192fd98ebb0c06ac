"""The screens of House Flippers on screen and of the booth, for `tests.screenshots`."""

from companion.booth.view import Act
from firmware_bridge.stamps import ms, seconds
from tests.board.sitting import BOOTH, duel, follow_tips, wait_for
from tests.rehearsal import NAMES, game

_QUICK = "[house_flippers]\ntimer_seconds = {gray = 4, brown = 6, red = 8, yellow = 8}\n"


def on_screen(table):
    yield "lobby"
    table.tap(None, "a")
    table.advance(ms(1300))
    yield "count"
    follow_tips(table, lambda view: 1 in view.tips and view.tips[1].deck)
    table.advance(ms(300))
    yield "tip"
    fingers = table.table.scene.controls.fingers
    follow_tips(table, lambda view: sum(view.sight.purses[1].retirement) > 2, fingers)
    table.advance(ms(1200))
    yield "play"
    while not table.view.sight.swaps(1):
        table.advance(seconds(1))
        table.tap(1, "yellow")
    table.tap(1, "red")
    table.advance(seconds(1))
    yield "bank"
    table.tap(1, "red")
    table.tap(None, "a")
    table.advance(ms(400))
    yield "paused"
    table.tap(None, "a")
    follow_tips(table, lambda _: table.match.summary, fingers)
    table.advance(seconds(3))
    yield "over"


def at_the_booth(table):
    table.advance(seconds(3))
    yield "first"
    table.tap(2, "claim")
    table.tap(1, "claim")
    table.advance(ms(1500))
    yield "joining"
    wait_for(table, Act.DUELS)
    yield "wait"
    duel(table, {1: 243.2, 2: 240.1})
    yield "photo"
    for reactions_ms in {1: 212, 2: 305}, {1: 260, 2: 199}:
        duel(table, reactions_ms)
    wait_for(table, Act.BRIEFING)
    yield "briefing"
    wait_for(table, Act.GAME)
    follow_tips(table, lambda _: table.game_ms > 9000)
    yield "game"
    follow_tips(table, lambda view: view.act is Act.RESULT)
    table.advance(seconds(2))
    yield "result"
    wait_for(table, Act.ATTRACT)
    table.advance(seconds(70))
    yield "attract"


_NAME = "house-flippers-screen"
SCRIPTS = [
    ("board-4", on_screen, {"toml": _QUICK, **game(_NAME, NAMES[:2], ["easy", "easy"])}),
    ("board-2", on_screen, {"toml": _QUICK, "pads": (), **game(_NAME, NAMES[:1], ["easy"])}),
    ("booth", at_the_booth, BOOTH),
]
