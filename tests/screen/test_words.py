"""What each screen must say. The values follow from the scripts in `tests.screenshots`.

A phrase is one whole text, or several that are drawn in a row, with " | " between. The button
hints and the "Judged to" footer are left out.
"""

from companion.testing.pictures import words_on

LONG_NAME = "Wilhelmina-" * 18

KEY_WORDS = {
    # On the keyboard, P and A go down in one poll, and the seed decides the toss.
    "keys-menu": ["House Flippers", "Flip Six", "Judge"],
    "keys-presets": ["Open", "Quiz", "Duel | Wait for the signal. Best of five"],
    "keys-settings": ["Settings", "Volume", "Sand timers"],
    "keys-lobby-alone": ["Frog | is in", "It takes 2 players"],
    "keys-lobby": ["Whale | is in", "Owl | is in", "Seat 4 | M to join"],
    "keys-dead-heat": ["Owl | wins the toss", "Whale | in a dead heat", "New brown timer"],
    "keys-photo": ["Dead heat: Owl wins the toss"],
    # Ben buys three brown timers, and Ana both red. He claims at 10 ms, and she at 53.2 ms.
    "pad-2-lobby": ["Ana | is in", "Ben | is in"],
    "pad-2-count": ["0:00", "left: | 2 | 4 | 2 | 2 | 2"],  # The last is the count.
    "pad-2-flip": ["FLIP!"],
    "pad-2-start": ["0:01", "left: | 2 | 4 | 2 | 2"],
    "pad-2-paused": ["Paused", "Take 1 gray"],
    "pad-2-corrections": ["Ana’s brown timers: 1", "New gray timer"],
    "pad-2-hold": ["Hold for a red timer", "Take 1 gray", "×2"],
    "pad-2-refused": ["No red timer is left: Ana has them"],
    "pad-2-race": ["Ben | first | then Ana | +43 ms", "Take 3 brown"],
    "pad-2-crowd": ["Ben | first | then Ana | +43 ms"],
    "pad-2-photo": ["Ben was first, by 43 ms", "mashing"],
    "pad-2-dispute": ["Ben was first, by 43 ms", "Comparing Ana and Ben alone"],
    "pad-2-later-race": ["Ben | first | then Ana | +50 ms", "Ana had also pressed, 800 ms earlier"],
    "pad-2-later-photo": ["Ben was first, by 50 ms", "Ana had also pressed, 800 ms earlier"],
    "pad-2-unheard": ["Ben | first", "Ana’s buttons dropped out just then. Replay this one?"],
    "pad-2-cut-off": ["Paused: Ana and Ben are cut off"],
    "pad-2-leaving": ["Leave this game?", "Its record is kept, and the menu offers it."],
    "pad-2-call": ["Ben calls victory!", "3 different trios | 4 different pairs | 6 alike"],
    "pad-2-over": ["Ben wins!", "Ben | 4 | Ana | 1", "Closest call | Ben, by 43 ms"],
    # Di has one brown timer, and Cy a red. They join that race at 550 and 590 ms.
    "pad-4-lobby": ["Ana | is in | Ben | is in", "Cy | is in | Di | is in"],
    "pad-4-count": ["0:00", "left: | 0 | 4 | 2 | 2 | 2"],
    "pad-4-flip": ["FLIP!"],
    "pad-4-start": ["0:01", "left: | 0 | 4 | 2 | 2"],
    "pad-4-paused": ["Paused", "Take 1 gray", "New red timer"],
    "pad-4-corrections": ["Ana’s brown timers: 1"],
    "pad-4-hold": ["Hold for a red timer", "Take 1 gray", "×2"],
    "pad-4-refused": ["No red timer is left: Ana and Cy have them"],
    "pad-4-race": ["Ben | first | then Ana | +43 ms", "Take 1 brown"],
    "pad-4-crowd": ["Ben | first | then Ana | +43 ms", "then Cy | +540 ms | then Di | +580 ms"],
    "pad-4-photo": ["Ben was first, by 43 ms", "first | +43 ms | +540 ms | +580 ms", "mashing"],
    "pad-4-dispute": ["Ben was first, by 43 ms", "Comparing Ana and Ben alone"],
    "pad-4-later-race": ["Ben | first | then Ana | +50 ms", "Ana had also pressed, 800 ms earlier"],
    "pad-4-later-photo": ["Ben was first, by 50 ms", "Ana had also pressed, 800 ms earlier"],
    "pad-4-unheard": [
        "Ben | first",
        "The buttons of Ana, Cy and Di dropped out just then. Replay this one?",
    ],
    "pad-4-cut-off": ["Paused: Ana, Ben, Cy and Di are cut off"],
    "pad-4-leaving": ["Leave this game?", "Its record is kept, and the menu offers it."],
    "pad-4-call": ["Ben calls victory!", "3 different trios | 4 different pairs | 6 alike"],
    "pad-4-over": [
        "Ben wins!",
        "Di | 2 | Ana | 1 | Ben | 1 | Cy | 0",
        "Closest call | Ben, by 43 ms",
    ],
    # Seats 6, 1, 8 and on to 4 are behind by 2.9 ms times 0, 1, 4 and on to 49.
    "open-ready": ["Judge: Open", "Ready"],
    "open-eight": ["Cat | was first, by 2.9 ms", "Octopus | +12 ms", "Pig | +142 ms"],
    "open-photo": ["Cat was first, by 2.9 ms", "first | +2.9 ms | +12 ms | +26 ms"],
    "open-later-race": ["Whale | was first, by 50 ms", "Frog had also pressed, 800 ms earlier"],
    "open-unheard": [
        "Owl | was first",
        "The buttons of Turtle, Cat, Penguin and Octopus dropped out just then. Replay this one?",
    ],
    # Seats 2, 4 and 1 buzz 37 ms apart. The first is wrong, and the second right.
    "quiz-early": ["Listen…", "Too early | locked for 250 ms"],
    "quiz-open": ["Buzz in!"],
    "quiz-answer": ["李雷 😀 | was first, by 37 ms", "Zoë [bold] | +74 ms"],
    "quiz-next": [f"{LONG_NAME[:47]}… | is next in order"],
    "quiz-right": [f"{LONG_NAME[:47]}… | takes the round: +1", f"1 | {LONG_NAME}", "0 | 李雷 😀"],
    "quiz-ending": ["End this game?", "The scores stand as they are."],
    "quiz-over": [
        f"{LONG_NAME[:47]}… | wins, with a score of 1!",
        "Closest call | 李雷 😀, by 37 ms",
    ],
    "duel-joining": ["Each press claim to join. Then the host starts", "0 | Frog", "0 | Whale"],
    "duel-wait": ["Wait for it…", "Too soon loses the round"],
    "duel-now": ["NOW!"],
    # With claim buttons alone, each seat has a menu of its own.
    "few-unsure": ["House Flippers", "Judge"],
    "few-menu": ["House Flippers", "Judge"],
    "few-lobby": ["Frog | is in | Start", "Whale | is in"],
    "few-play": ["Take 1 gray", "New brown timer"],
    # Seat 3's red is input 13, and its 4 µs is noise. Learning has got as far as seat 2's gray.
    "service-test": ["pad1:7 is seat 2 brown", "pad1:13 | not pressed, noise 1"],
    "service-learn": ["Seat 2, press brown"],
    # The records are those of "pad-4", "open", "quiz" and "few".
    "past-menu": ["Resume | House Flippers, after 0:10: Frog and Whale"],
    "past-players": ["Ben | 1 of 1", "Ana | 0 of 1", "4. House Flippers | unfinished"],
    "past-quiz": [f"{LONG_NAME} | 1 | Zoë [bold] | 0", "Closest call | 李雷 😀, by 37 ms"],
    "past-game": ["Ben won", "Di | 2 | Ana | 1 | Ben | 1 | Cy | 0", "Closest call | Ben, by 43 ms"],
    "past-call": ["Ben was first, by 43 ms", "first | +43 ms | +540 ms | +580 ms"],
    "past-replay": ["Ben | first | then Ana | +43 ms", "Take 1 brown"],
    # Each tap takes 0.1 s, on top of the waits of 1 and 3 s.
    "past-timing": ["4.2 s | Measured", "3.2 s | Tap when it is out"],
    "past-commands": ["The table | Frog | Z | Close | Start | Menu"],
    "past-names": ["Spell your name | A | B", "Zoë [bold]", "Z | A | B"],
    # The seed deals the cards. Play begins on the dealer's left, and the lowest total wins.
    "flip-4-lobby": ["Cy | is in", "Expert Pig | is a bot"],
    "flip-4-deal": ["Cy dealt.", "Expert Pig’s turn", "Deck: 30"],  # 55 - 4 × 6 - 1
    "flip-4-reveal": ["Ana’s turn | Turn up one card of the top row.", "Expert Pig | Face up: 26"],
    "flip-4-draw": ["Ana’s turn | Draw a card, or take the 12.", "Round 1 of 3"],
    "flip-4-advisor": [
        "Ana’s turn | Replace one of yours, or discard it.",
        "Best: replace a hidden card",
    ],
    "flip-4-scored": ["Ana’s 10 × 2 = 20: Cy had −1", "20 | total | Ana", "−1 | total | Cy"],
    "flip-4-sheet": ["Expert Pig leads", "Expert Pig | 3 | 2 | 1", "Ana | 55 | 20 | 35"],
    "flip-4-over": ["Expert Pig wins!", "Expert Pig | 25 | 2 | 1 | 22", "Cy | 78 | −1 | 28 | 51"],
    "flip-2-lobby": ["Ana | is in", "Ben | is in"],
    "flip-2-deal": ["Ben dealt.", "Ana’s turn", "Deck: 42"],  # 55 - 2 × 6 - 1
    "flip-2-reveal": ["Ana’s turn | Turn up one card of the top row."],
    "flip-2-draw": ["Ana’s turn | Draw a card, or take the 3.", "Ana | Face up: 4"],
    "flip-2-advisor": [
        "Ana’s turn | A match! Eliminate or replace.",
        "Best: eliminate the 3’s column",
    ],
    "flip-2-scored": ["Ana’s 6 × 2 = 12: Ben had 3", "12 | total | Ana", "3 | total | Ben"],
    "flip-2-sheet": ["Ana leads", "Ana | 33 | 12 | 21", "Ben | 53 | 3 | 50"],
    "flip-2-over": ["Ana wins!", "Ana | 54 | 12 | 21 | 21", "Ben | 74 | 3 | 50 | 21"],
    "kid-lobby": ["Mia | is in", "Easy Whale | is a bot", "Play as a team."],
    "kid-compare": ["Mia’s turn | Draw a card, or take the 5.", "5 is more than 3"],
    "kid-pick": ["The child picks!", "Which hidden card shall we swap?"],
    "kid-sums": [
        "Mia | 14 + 3 = 17",
        "Easy Whale | 3 + 2 = 5",
        "Easy Whale ended the round and had the lowest: no doubling",
    ],
    # Ana's 14 and Ben's 21 are doubled, and his 3 is not. The 7 that he enters for round 4
    # outlasts the step back, so his total at the end is 7 more than the last seven rounds' sums.
    "scores-4-lobby": ["Play with your own cards.", "Di | is in"],
    "scores-4-first": ["Round 1: Ben deals", "Cy plays first."],
    "scores-4-doubled": [
        "Ben’s 21 × 2 = 42: Cy had −2",
        "Ana | 55 | 28 | 8 | 19 | Ben | 54 | 9 | 3 | 42",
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
        "Ana | 55 | 28 | 8 | 19 | Ben | 54 | 9 | 3 | 42",
        "Round 4: Ben deals",
    ],
    "scores-2-last-turns": ["Ben ended round 4", "Last turn: Ana"],
    "scores-2-sums": ["Enter or type your sums. Tab: next", "Ana | 16 | lock", "Ben | 7 | locked"],
    "scores-2-refused": ["Waiting for Ana to lock"],
    "scores-2-correcting": ["Correcting round 3", "Who ended it? Or step further back."],
    "scores-2-over": ["Ben wins!", "Ana | 175 | Ben | 147"],
    # The people follow the prompts, and the seed deals the cards.
    "board-4-lobby": ["Ana | is in | Ben | is in", "Easy Owl | is a bot | Easy Pig | is a bot"],
    "board-4-count": ["Wait for the sand: it pays rent", "Supply | 35 | 35 | 20 | 20", "2"],
    "board-4-tip": ["Buy this card", "Supply | 25 | 35 | 20 | 20"],
    "board-4-play": ["4 | 2 | 3 | 6", "Supply | 23 | 32 | 17 | 11"],  # Ana's cubes come first.
    "board-4-bank": ["Bank | 1 of 6"],  # Four of her gray or yellow, for any of three others.
    "board-4-paused": ["Paused"],
    "board-4-over": ["Ana wins!", "Ana | 10 | Ben | 5 | Easy Pig | 3 | Easy Owl | 1"],
    "board-2-lobby": ["Ana | is in", "Easy Whale | is a bot"],
    "board-2-count": ["Wait for the sand: it pays rent", "Supply | 35 | 35 | 20 | 20", "2"],
    "board-2-tip": ["Buy this card", "Supply | 30 | 35 | 20 | 20"],
    "board-2-play": ["2 | 1 | 0 | 3", "Supply | 32 | 33 | 20 | 17"],
    "board-2-bank": ["Bank | 1 of 3"],  # She has four of yellow alone.
    "board-2-paused": ["Paused"],
    "board-2-over": ["Ana wins!", "Ana | 8 | Easy Whale | 2"],
    # Frog reacts in 243.2, 212 and 260 ms, and Whale in 240.1, 305 and 199 ms.
    "booth-first": ["Hit the big button!", "Quickest today | You?", "Closest call | None yet"],
    "booth-joining": ["Anyone else?", "Frog | That’s you! | Whale | That’s you!", "Seat 3 | Free"],
    "booth-wait": ["Wait for it…", "Duel 1 of 3: Hit your big button at “NOW!”"],
    "booth-photo": ["Whale was first, by 3.1 ms"],
    "booth-briefing": ["Now, House Flippers!", "Two of these win"],
    "booth-game": ["Wait for the sand: it pays rent", "Buy it: these win!"],
    "booth-result": ["Frog wins!", "Frog | 2 | Whale | 1"],
    "booth-attract": ["Quickest today | 199 ms", "Closest call | 3.1 ms | Whale, ahead of Frog"],
}


def test_every_screen_says_what_matters(screens):
    """One test for them all, or each worker would play every script."""
    missing = {}
    for name, (snapshot, now_ns) in screens.items():
        words = f"| {words_on(snapshot, now_ns)} |"
        if absent := [each for each in KEY_WORDS.get(name, ()) if f"| {each} |" not in words]:
            missing[name] = absent
    assert missing == {}
    assert KEY_WORDS.keys() == screens.keys()
