from companion.testing import FakeTable, check_game
from pig import GAME


def test_only_the_player_to_move_may_roll(tmp_path):
    with FakeTable(GAME, tmp_path, ["Ana", "Ben"]) as table:
        table.start()
        table.tap(1, "yellow")
        table.tap(1)
        assert "It is not your turn" in table.screen_text()
        assert (table.state.turn, table.lit()) == (2, {(2, "claim")})


def test_it_passes_the_checks_of_every_game():
    check_game(GAME)
