from companion.testing import FakeTable, check_game, seconds
from sevens import GAME


def test_a_seven_wins_a_point_and_another_card_loses_one(tmp_path):
    with FakeTable(GAME, tmp_path, ["Ana", "Ben"]) as table:
        table.start()
        for card in table.state.cards:
            table.tap(1 if card == 7 else 2)
            table.advance(seconds(1.9))
        assert table.state.points == {1: 8, 2: -16}
        assert table.json_events()[-1] == {"event": "over", "winners": [1]}


def test_it_passes_the_checks_of_every_game():
    check_game(GAME, settings="[sevens]\ncard_ms = 500")
