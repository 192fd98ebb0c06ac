"""What a card game's author relies on: secrets, names of their own, messages, bots and undo."""

import importlib
import sys
from dataclasses import replace

import pytest
import twins
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from twins import GAME, name_of

from companion import api
from companion.match.replay import load_game
from companion.testing import FakeTable, check_game, ms, seconds
from companion.text.languages import language_of
from first_to_ten import GAME as FIRST_TO_TEN
from first_to_ten import FirstToTen
from tests.match.games import AuctionRules
from tests.match.tutorial import imported


def playing(controls):
    return replace(GAME, controls=controls)


class OpenCommands(twins.Controls):
    def seat_commands(self, seat):
        return [api.Command(c.id, c.label, None, c.argument) for c in super().seat_commands(seat)]


class TellingHint(twins.Controls):
    def seat_commands(self, seat):
        gesture, own = api.pressing(api.Button.RED), super().seat_commands(seat)[:1]
        return [api.Command(c.id, c.label, gesture, 0, c.label, is_private=True) for c in own]


class OpenHand(twins.Controls):
    def view(self, viewer):
        return super().view(1)


class NeighboursHand(twins.Controls):
    def view(self, viewer):
        return super().view(1 if viewer == 2 else viewer)


class HostSeesAll(twins.Controls):
    def view(self, viewer):
        return super().view(1 if viewer == "host" else viewer)


class TellingRefusal(twins.Controls):
    def on_play(self, order):
        self.match.refuse(order.seat, name_of(self.state.hands[order.seat][order.argument]))


class TellingCue(twins.Controls):
    def on_play(self, order):
        self.match.announce(api.Cue("card", text=name_of(self.state.hands[order.seat][-1])))


class Misspelt(twins.Controls):
    def view(self, viewer):
        return api.Panels((api.TilesPanel((api.Tile("1", request=api.Request("plya")),)),))


class OwnOrder(twins.Controls):
    def view(self, viewer):
        lines = [api.PlayerLine(seat, name, place=1) for seat, name in self.match.players.items()]
        return api.Panels((api.StandingsPanel(lines=tuple(reversed(lines))),))


@pytest.mark.parametrize(
    ("controls", "words"),
    [
        (OpenCommands, "reaches the shared hints and lists"),
        (TellingHint, "reaches the shared hints and lists"),
        (OpenHand, "reaches the shared screen"),
        (NeighboursHand, "secret of seat 1, but reaches the page of 2"),
        (HostSeesAll, "reaches the page of host"),
        (TellingCue, "reaches an event, a cue or a refusal"),
        (Misspelt, "there is no `on_plya`"),
        (OwnOrder, "Leave a panel's `lines` to Dibs"),
    ],
)
def test_the_checks_find_a_leak_or_a_disagreement(controls, words):
    with pytest.raises(AssertionError, match=words):
        check_game(playing(controls), seeds=[0])


def test_a_private_command_is_in_no_list_and_no_touch_gives_it(sit):
    table = sit(GAME).start()
    table.touch("show_commands", 1)
    assert str(name_of(table.state.hands[1][0])) not in table.screen_text()
    table.touch("play", 1, 0)
    assert table.state.pile == ()


def test_why_a_private_command_is_refused_is_private_too(sit):
    table = sit(playing(TellingRefusal)).start()
    ana, card = table.phone(1), str(name_of(table.state.hands[1][0]))
    ana.tap(card)
    assert ana.text().endswith(f"| {card}")
    assert card not in f"{table.screen_text()} {table.screen_text('watch')} {table.json_events()}"


def test_a_tile_can_be_a_claims_target(sit):
    def view(state, viewer):
        tiles = (api.Tile(f"Gem {n}", request=api.Request("claim", 1, n)) for n in (1, 2))
        return api.Panels((api.TilesPanel(tuple(tiles)),))

    table = sit(replace(FIRST_TO_TEN, view=view)).start()
    table.phone(1).tap("Gem 2")
    table.advance(seconds(2))
    verdict = next(each for each in table.json_events() if each["event"] == "verdict")
    assert (table.state, verdict["deck"]) == ({1: 1, 2: 0}, 2)


def test_the_last_page_has_the_winner_first_where_the_lowest_wins(sit):
    class Lowest(FirstToTen):
        lowest_wins = True

        def winners(self, state):
            return (2,) if state[1] else None

    table = sit(replace(FIRST_TO_TEN, rules=Lowest())).start()
    table.tap(1)
    table.advance(seconds(2))
    assert table.screen_text().startswith("Ben wins! | 1 | Ben | 0 | 2 | Ana | 1")


def test_its_own_back_leaves_the_matchs_stay_alone(sit):
    class Backing(api.GameControls):
        def table_commands(self):
            return [api.Command("back", "One back")]

        def on_back(self, order):
            backs.append(order.id)

    backs = []
    table = sit(replace(FIRST_TO_TEN, controls=Backing), pads=()).start()
    table.touch("back")
    table.type("escape")
    table.phone("host").tap("Stay")
    assert (backs, table.headlines()["window"]) == (["back"], "Paused")


def test_its_words_come_from_its_own_catalogue(tmp_path, monkeypatch):
    folder = tmp_path / "compass" / "locales" / "fr" / "LC_MESSAGES"
    folder.mkdir(parents=True)
    code = "from companion import api\nRIGHT = api.say('Right')\n"
    (tmp_path / "compass" / "__init__.py").write_text(code)
    catalogue = Catalog("fr")
    catalogue.add("Right", "À droite")
    with (folder / "compass.mo").open("wb") as file:
        write_mo(file, catalogue)
    monkeypatch.syspath_prepend(tmp_path)
    right = importlib.import_module("compass").RIGHT
    assert [right.in_language(language_of(code)) for code in ("de", "fr")] == ["Right", "À droite"]
    del sys.modules["compass"]


def test_a_phone_shows_the_picture_of_a_game_that_only_paints(sit):
    with imported("sevens.draw", "sevens") as module:
        table = sit(module.GAME).start()
        assert table.phone(1).page().shows_picture
    assert not sit(GAME).start().phone(1).page().shows_picture


def test_a_due_move_that_changes_nothing_is_named(home):
    class Stuck(AuctionRules):
        def apply(self, state, move):
            return state, []

    with (
        pytest.raises(RuntimeError, match=r"`due` gave TimeUp.*changed nothing"),
        FakeTable(replace(FIRST_TO_TEN, rules=Stuck(), view=None), home) as table,
    ):
        table.start().advance(seconds(21))


def test_a_winner_who_is_no_player_is_named(sit):
    class Wrong(FirstToTen):
        def winners(self, state):
            return (7,) if any(state.values()) else None

    table = sit(replace(FIRST_TO_TEN, rules=Wrong())).start()
    table.tap(1)
    with pytest.raises(ValueError, match=r"`winners` gave \(7,\), but the seats are \(1, 2\)"):
        table.advance(seconds(2))


def test_a_bot_needs_no_code_and_its_claims_are_judged(sit, home):
    table = sit(replace(FIRST_TO_TEN, bots=("easy",)), ["Ana"], bots=["easy"]).start()
    table.advance(seconds(40))
    assert table.headlines()["window"] == "Easy Whale wins!"
    table.close()
    assert load_game(home / "records" / "000001.jsonl", [FIRST_TO_TEN]).progress.state == {
        1: 0,
        2: 10,
    }


def test_the_lobby_has_the_games_option(sit):
    table = sit(GAME)
    table.tap(1, "gray")
    assert "Quick turns" in table.phone("host").text()
    assert ("Quick turns" in table.screen_text(), table.start().state.turn_ms) == (True, 5000)


def test_an_undo_in_a_pause_gives_back_the_card_and_the_sand(sit, home):
    table = sit(GAME)
    ana = table.phone(1)
    table.start().advance(seconds(4))
    before = table.state
    ana.tap(str(name_of(before.hands[1][3])))
    table.advance(seconds(5))
    table.tap(None, "a")
    table.hold(None, "b")
    assert table.state == before
    table.start().advance(seconds(5))
    assert table.state.pile == ()
    table.advance(ms(1500))
    assert table.state.pile == before.hands[1][:1]
    table.close()
    assert load_game(home / "records" / "000001.jsonl", [GAME]).progress.state == table.state


def test_an_undo_takes_the_bots_answer_back_too(sit):
    table = sit(GAME, ["Ana"], bots=["easy"])
    ana = table.phone(1)
    before = table.start().state
    ana.tap(str(name_of(before.hands[1][0])))
    table.advance(seconds(2))
    assert len(table.state.pile) == 2
    table.hold(None, "b")
    assert table.state == before


def test_an_undo_on_the_last_page_replays(sit, home):
    table = sit(replace(GAME, name="quick-twins"), settings="twins.turn_seconds = 1").start()
    table.advance(seconds(1.2))
    table.tap(1)
    table.advance(seconds(12))
    assert table.headlines()["window"] == "Ben wins!"
    table.hold(None, "b")
    table.close()
    loaded = load_game(home / "records" / "000001.jsonl", [table.table.scene.game])
    assert (loaded.record.damage, loaded.progress.state.claimed) == (None, {})


def test_an_undo_goes_back_past_the_races_of_bots(sit):
    class Undoable(FirstToTen):
        moves = (api.Undo,)

    game = replace(FIRST_TO_TEN, rules=Undoable(), bots=("easy",))
    table = sit(game, ["Ana"], bots=["easy"]).start()
    table.tap(1)
    table.advance(seconds(9))
    assert (table.state[1], table.state[2] > 1) == (1, True)
    table.hold(None, "b")
    assert table.state == {1: 0, 2: 0}
