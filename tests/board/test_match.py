import json

import pygame
import pytest

from companion.games.house_flippers.actions import Decorated, Rent
from companion.games.house_flippers_screen.actions import Bought, Swapped
from companion.games.house_flippers_screen.bots import PACES
from companion.games.house_flippers_screen.draw.layout import Seating, lay_out
from companion.games.house_flippers_screen.sight import Sight
from companion.games.house_flippers_screen.strategy import Deck, best_plan
from companion.match.catalogue import game_named
from companion.match.events import Judged, Over
from companion.match.simulation import Simulation
from companion.match.views import Phase
from companion.scenes.players import Roster
from companion.screen.painting import draw_frame
from companion.testing.pictures import open_offscreen
from firmware_bridge.stamps import ms, seconds, us
from firmware_bridge.virtual import Quirks
from tests.board.positions import EXACT, dealt, given, stacked
from tests.board.sitting import follow_tips
from tests.records.games import played, resumed
from tests.rehearsal import NAMES, game
from tests.whole.running import run

RICH = '[start]\ncubes = "GGGGGGGG"\n[countryside]\ncards = ["60 BBB"]\n'


@pytest.fixture
def sit(lay_table, home):
    def sit(names=NAMES[:2], bots=(), edition=RICH, toml="", **how):
        (home / "mine.toml").write_text(edition)
        toml += '[house_flippers_screen]\nedition = "mine.toml"\n'
        return lay_table(toml=toml, **game("house-flippers-screen", names, bots), **how).start()

    return sit


def buyers(table):
    return [bought.seat for bought in table.told(Bought)]


def replays_soundly(table):
    table.close()
    result = played(table.home / "records" / "000001.jsonl")
    return (result.record.damage, Sight.of(result.progress.state)) == (None, table.view.sight)


@pytest.mark.parametrize(("first", "second"), [(1, 2), (2, 1)])
def test_the_earliest_claim_has_the_card_at_once_and_the_loser_sees_by_how_much(sit, first, second):
    table = sit(pads=[Quirks(bounce_ms=3)])
    table.press(first, at=ms(1))
    table.press(second, at=ms(1) + us(40))
    table.advance(ms(25))
    assert buyers(table) == [first]
    assert table.refusals == [f"{NAMES[first - 1]} was first, by 40 µs"]
    table.advance(seconds(2))
    assert (table.order, table.verdict.target, replays_soundly(table)) == ([first, second], 7, True)


@pytest.mark.parametrize(("late_ms", "bought"), [(300, [1]), (590, [1]), (650, [1, 2])])
def test_a_late_claim_never_buys_the_card_beneath(sit, late_ms, bought):
    table = sit()
    table.press(1)
    table.press(2, at=ms(late_ms))
    table.advance(seconds(3))
    assert (buyers(table), [each.winner for each in table.told(Judged)]) == (bought, bought)
    assert sum(table.view.sight.purses[2].cubes) == 8 - 3 * (2 in bought)
    assert replays_soundly(table)


def test_a_double_press_buys_one_card(sit):
    table = sit()
    table.tap(1, "claim")
    table.tap(1, "claim")
    assert (buyers(table), table.refusals) == ([1], [])


def test_a_claim_that_cannot_pay_is_void_and_the_next_gets_the_card(sit):
    table = sit()
    for _ in range(2):
        table.tap(1, "claim")
        table.advance(seconds(1))
    table.press(1, at=ms(1))
    table.press(2, at=ms(2))
    table.advance(seconds(2))
    assert (buyers(table), table.refusals, table.order) == ([1, 1, 2], ["You lack 1 gray"], [2])


@pytest.mark.parametrize(("toml", "apart_ns"), [("", 0), ("[judging]\ntie_ms = 50\n", ms(30))])
def test_the_winner_of_a_dead_heat_is_tossed_for(sit, toml, apart_ns):
    winners = set()
    for seed in range(6):
        table = sit(seed=seed, toml=toml)
        table.press(1, at=ms(1))
        table.press(2, at=ms(1) + apart_ns)
        table.advance(seconds(2))
        assert (table.verdict.dead_heat, buyers(table)) == ((1, 2), [table.verdict.winner])
        assert "won the toss" in table.refusals[0]
        winners.add(table.verdict.winner)
    assert winners == {1, 2}


def test_a_sale_waits_for_a_pad_that_is_silent(sit):
    table = sit(pads=[Quirks(), Quirks()], toml='[buttons]\nseat2.claim = "pad2:0"\n')
    rig, read = table.rigs[1], table.rigs[1].read
    held = []
    rig.read = lambda: held.append(read()) or b""
    table.press(5, at=ms(200))
    table.press(1, at=ms(210))
    table.advance(ms(500))
    assert buyers(table) == []
    rig.read = lambda: b"".join([*(held.pop(0) for _ in range(len(held))), read()])
    table.advance(seconds(2))
    assert (buyers(table), table.order) == ([2], [2, 1])


@pytest.mark.parametrize(("lead_ms", "order"), [(3, [1, 2]), (-3, [2, 1])])
def test_a_bot_claims_through_the_same_judge(sit, lead_ms, order):
    table = sit(["Ana"], ["normal"])
    (bot,) = table.table.scene.controls.dealer.bots
    assert (bot.plan, bot.due_ms > 1500) == (Deck(7), True)
    table.press(1, at=table.match.clock.host_ns(bot.due_ms - lead_ms) - table.clock())
    table.advance_to(bot.due_ms + 1200)
    assert (table.order, buyers(table)) == (order, order[:1])


def test_a_key_press_that_overlaps_a_bots_claim_is_a_dead_heat(sit):
    table = sit(["Ana"], ["normal"], pads=())
    table.tap(1, "yellow")
    table.advance_to(table.table.scene.controls.dealer.bots[0].due_ms - 7)
    table.type("x")
    table.advance(ms(1200))
    assert (table.verdict.dead_heat, buyers(table)) == ((1, 2), [table.verdict.winner])


def test_the_five_buttons(sit):
    table = sit()
    assert table.lit() == {(1, "claim"), (2, "claim")}
    for button in "gray", "brown", "gray", "gray":
        table.tap(1, button)
    assert table.view.fingers == {1: 4, 2: 7}
    table.tap(1, "red")
    table.tap(1, "claim")
    assert table.told(Swapped) == [Swapped(1, "gray", "brown")]
    table.advance(seconds(11))
    assert table.lit() == {(1, "gray"), (2, "gray"), (2, "claim")}
    table.tap(1, "gray")
    table.tap(2, "yellow")
    assert table.told(Rent) == [Rent(1, "gray", 1), Rent(2, "gray", 1)]
    assert table.view.fingers == {1: 4, 2: 7}


def test_red_places_a_decorator(sit):
    table = sit(edition=RICH.replace("60 BBB", "4 decorator"))
    for button in "claim", "red", "claim":
        table.tap(1, button)
    assert table.told(Decorated) == [Decorated(1, "gray")]


def test_key_blocks_deck_buttons_and_touches_buy_directly(sit):
    table = sit(toml='[buttons]\nseat2.deck7 = "pad1:19"\n')
    for buy in (
        lambda: table.type("m"),
        lambda: table.tap(4, "yellow"),
        lambda: table.touch("claim", 1, 7),
        lambda: table.type("x"),
    ):
        buy()
        table.advance(seconds(1))
    assert buyers(table) == [2, 2, 1, 1]


def test_nothing_is_bought_in_a_pause(sit):
    table = sit(["Ana"], ["hard"])
    table.tap(None, "a")
    table.tap(1, "claim")
    table.advance(seconds(10))
    assert (table.match.phase, buyers(table)) == (Phase.PAUSED, [])


def test_the_prompts_lead_to_a_first_retirement_card_and_then_end(sit):
    table = sit(["Ana"], ["easy"], edition='[start]\ncubes = "GGGGGGBB"\n', pads=())
    follow_tips(table, lambda view: not view.tips)
    assert (sum(table.view.sight.purses[1].retirement), table.refusals) == (1, [])


def test_claim_alone_is_enough_to_win(sit):
    claims = 'seat1.claim = "pad1:0"\nseat2.claim = "pad1:5"\n'
    wiring = f'[buttons]\nstandard = false\nhost.a = "pad1:20"\n{claims}'
    table = sit(edition='victory = [[1]]\n[start]\ncubes = "GGGGGGBB"\n', toml=wiring)
    while not table.told(Over):
        table.tap(1, "claim")
        table.advance(seconds(1))
    assert (table.told(Over), replays_soundly(table)) == ([Over((1,))], True)


def test_a_game_resumes_under_its_own_edition(sit, lay_table, home):
    table = sit(["Ana"], ["hard"])
    table.advance(seconds(8))
    table.close()
    (home / "mine.toml").unlink()
    again = lay_table(**resumed(home))
    assert (again.match.phase, again.view.sight) == (Phase.PAUSED, table.view.sight)
    again.start().advance(seconds(15))
    assert (Rent(2, "gray", 1) in again.events, replays_soundly(again)) == (True, True)


def test_a_bot_sees_no_card_below_the_top():
    board = dealt()
    turned = board._replace(decks=tuple(deck[:1] + deck[:0:-1] for deck in board.decks))
    assert (turned != board, Sight.of(turned)) == (True, Sight.of(board))


def plan_of(board):
    return best_plan(Sight.of(board), 1)[0]


def test_a_bot_plans_for_a_victory_and_takes_what_a_rival_needs():
    board = stacked(stacked(dealt(), 1, "float"), 2, "yacht")
    board = given(board, 1, "BRRRYYY", retirement=(0, 0, 3, 0))
    assert plan_of(board) == Deck(1)
    assert plan_of(given(board, 2, retirement=(0, 0, 0, 5))) == Deck(2)


def test_a_bot_values_a_rent_card_by_the_time_left():
    board = given(stacked(stacked(dealt(), 4, "brown timer"), 5, "RYY"), 1, "GBBBR")
    assert plan_of(board) == Deck(4)
    late = given(board, 2, retirement=(0, 0, 0, 5))
    gains = [best_plan(Sight.of(each), 1)[1] for each in (board, late)]
    assert gains[0] > 3 * gains[1]


def test_bots_finish_their_games_and_a_seed_gives_the_same_one():
    def game_of(seed, *bots):
        return Simulation(EXACT, seed).play(
            game_named("house-flippers-screen"), Roster({}).joined_by(bots, (1, 2, 3, 4))
        )

    assert all(game_of(seed, *PACES).winners for seed in range(5))
    assert sum(game_of(seed, "random", "normal").winners == (2,) for seed in range(20)) >= 15
    assert game_of(1, "easy", "hard").state == game_of(1, "easy", "hard").state


def test_simulate_tells_how_long_an_edition_lasts_and_its_records_replay(home):
    words = "simulate house-flippers-screen --bots hard,hard,hard --games 3 --edition booth --json"
    outcome = json.loads(run(*words.split(), "--records", home / "r").stdout)
    games = [played(path) for path in (home / "r").iterdir()]
    assert [each.record.damage for each in games] == [None] * 3
    minutes = sorted(each.progress.game_ms / 60_000 for each in games)[1]
    assert (outcome["unfinished"], outcome["median_minutes"]) == (0, round(minutes, 3))


@pytest.mark.parametrize("hoard", ["G" * 17, "GGG"])
def test_a_bot_does_not_sit_on_its_cubes_while_the_supply_is_empty(hoard):
    board = dealt()
    for deck, card in (7, "RY"), (8, "RY"), (9, "RY"):
        board = stacked(board, deck, card)
    board = given(given(board, 1, hoard), 2, "G" * (35 - len(hoard)))
    assert (board.supply[0], best_plan(Sight.of(board), 1) is None) == (0, False)


def touch_the_prompt(table):
    """Touches the foot of Ana's prompt, which her bank menu leaves free."""
    step = lay_out(Seating((1, 2), (1, 2), has_keys=False), False).panels[1].step
    open_offscreen()
    frame = draw_frame(pygame.Surface((1280, 742)), table.table.snapshot(), table.clock())
    spot = frame.spot_at((step.x, step.y + step.height / 2 - 2))
    table.report(ms(100), submitted=(spot.request,))


@pytest.mark.parametrize(("letter", "colour"), [("G", "gray"), ("B", "brown")])
def test_a_touch_on_the_prompt_to_collect_collects(sit, letter, colour):
    table = sit(edition=f'[start]\ntimers = "{letter}"\n')
    table.advance(seconds(20))
    assert "Collect your rent" in table.screen_text()
    touch_the_prompt(table)
    assert (table.told(Rent), table.view.fingers[1]) == ([Rent(1, colour, 1)], 7)


def test_a_touch_on_the_prompt_to_choose_swaps(sit):
    table = sit()
    table.tap(1, "red")
    assert "Choose this, or gray for more" in table.screen_text()
    touch_the_prompt(table)
    assert table.told(Swapped) == [Swapped(1, "gray", "brown")]
