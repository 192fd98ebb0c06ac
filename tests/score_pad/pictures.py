"""The screens of the Flip Six score pad, for `tests.screenshots`."""

from firmware_bridge.stamps import ms, seconds
from tests.rehearsal import NAMES, game
from tests.score_pad.sitting import enter, score_round


def with_real_cards(table):
    count = len(table.players)
    yield "lobby"
    table.tap(None, "a")
    yield "first"
    for ender, *sums in (1, 14, 9, 22, 17), (2, 8, 3, 11, 26), (2, 19, 21, -2, 12):
        score_round(table, ender, *sums[:count])
    yield "doubled"
    table.tap(2, "claim")
    yield "last-turns"
    enter(table, 1, 16)
    enter(table, 2, 7)
    table.tap(2, "claim")
    yield "sums"
    table.tap(None, "a")
    table.advance(ms(300))
    yield "refused"
    table.hold(1, "gray")
    for _ in range(3):
        table.tap(None, "b")
    table.advance(seconds(3))
    yield "correcting"
    table.tap(None, "a")
    for number in range(7):
        score_round(
            table, 1 + number % 2, *[1 + (number * n * 7) % 23 for n in range(1, count + 1)]
        )
    table.advance(seconds(3))
    yield "over"


SCRIPTS = [
    ("scores-4", with_real_cards, game("flip-six-scores")),
    ("scores-2", with_real_cards, {"pads": (), **game("flip-six-scores", NAMES[:2])}),
]

KEY_WORDS = {
    # Ana's 14 and Ben's 21 are doubled, and his 3 is not. The 7 that he enters for round 4
    # outlasts the step back, so his total at the end is 7 more than the last seven rounds' sums.
    "scores-4-lobby": ["Play with your own cards.", "Di | is in"],
    "scores-4-first": ["Round 1: Ben deals", "Cy plays first."],
    "scores-4-doubled": [
        "Ben’s 21 × 2 = 42: Cy had −2",
        "Ana | 55 | 28 | 8 | 19",
        "Ben | 54 | 9 | 3 | 42",
        "Round 4: Ana deals",
    ],
    "scores-4-last-turns": ["Ben ended round 4", "Last turn: Cy, then Di, then Ana"],
    "scores-4-sums": ["Enter your sums, and lock.", "Ana | 16 | lock", "Ben | 7 | locked"],
    "scores-4-refused": ["Waiting for Ana, Cy and Di to lock"],
    "scores-4-correcting": ["Correcting round 3", "Who ended it? Or step further back."],
    "scores-4-over": ["Di wins!", "Ana | 175 | Ben | 167 | Cy | 134 | Di | 121"],
    "scores-2-lobby": ["Play with your own cards.", "Ben | is in"],
    "scores-2-first": ["Round 1: Ana deals", "Ben plays first."],
    "scores-2-doubled": [
        "Ben’s 21 × 2 = 42: Ana had 19",
        "Ana | 55 | 28 | 8 | 19",
        "Ben | 54 | 9 | 3 | 42",
        "Round 4: Ben deals",
    ],
    "scores-2-last-turns": ["Ben ended round 4", "Last turn: Ana"],
    "scores-2-sums": ["Enter or type your sums. Tab: next", "Ana | 16 | lock", "Ben | 7 | locked"],
    "scores-2-refused": ["Waiting for Ana to lock"],
    "scores-2-correcting": ["Correcting round 3", "Who ended it? Or step further back."],
    "scores-2-over": ["Ben wins!", "Ana | 175 | Ben | 147"],
}
