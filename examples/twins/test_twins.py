from twins import GAME, name_of

from companion.testing import FakeTable, check_game, seconds


def test_a_card_is_secret_until_it_is_played(tmp_path):
    with FakeTable(GAME, tmp_path, ["Ana", "Ben"]) as table:
        ana, ben = table.phone(1), table.phone(2)
        table.start()
        card = str(name_of(table.state.hands[1][2]))
        assert (card in ana.text(), card in ben.text()) == (True, False)
        ana.tap(card)
        assert card in ben.text()
        assert set(table.headlines().values()) == {"Ben plays a card"}
        for layout in "standing", "flat", "portrait", "watch":
            assert "Ben plays a card" in table.screen_text(layout)


def test_the_host_takes_back_a_wrong_claim(tmp_path):
    with FakeTable(GAME, tmp_path, ["Ana"], bots=["easy"]) as table:
        table.start()
        table.advance(seconds(10))
        table.tap(1)
        table.advance(seconds(1.1))
        assert table.state.claimed == {1: 1}
        table.phone("host").tap("Undo")
        assert table.state.claimed == {}


def test_it_passes_the_checks_of_every_game():
    check_game(GAME)
