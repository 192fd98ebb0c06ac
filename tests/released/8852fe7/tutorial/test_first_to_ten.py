from companion.testing import FakeTable, check_game, ms, seconds, us
from first_to_ten import GAME


def test_the_first_to_claim_gets_the_point(tmp_path):
    with FakeTable(GAME, tmp_path, ["Ana", "Ben"]) as table:
        table.start()
        table.press(seat=2, at=ms(100))
        table.press(seat=1, at=ms(100) + us(40))
        table.advance(seconds(2))
        assert table.state == {1: 0, 2: 1}
        assert "Ben | was first, by 40 µs" in table.screen_text()


def test_it_passes_the_checks_of_every_game():
    check_game(GAME)
