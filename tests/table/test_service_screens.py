from companion.menu.front import FrontMenu
from firmware_bridge.stamps import ms, seconds, us
from firmware_bridge.virtual import Quirks

MINE = '# Our table\n[buttons.seat1]\nclaim = "key:w"  # worn out\ndeck2 = "pad2:7"\n'


def test_learned_buttons_work_at_once_and_are_saved_beside_the_comments(lay_table, home):
    table = lay_table(None, toml=MINE, pads=[Quirks(), Quirks()])
    table.choose("Set-up", "Learn the buttons")
    one, two, host = (3, "red"), (6, "gray"), (1, "claim")
    asked = []
    for seat, button in one, one, two, one, one, host, one:
        asked.append(str(table.view.asked))
        table.tap(seat, button)
    assert asked == [
        *(f"seat {each}" for each in ("1 claim", "1 gray", "2 claim", "2 gray", "3 claim")),
        "host A",
        "host B",
    ]
    table.tap(*one)
    for seat, button in host, one, two, (4, "claim"):
        table.tap(seat, button)
    assert list(table.players) == [1, 2]
    table.close()
    saved = (home / "table.toml").read_text()
    assert saved.startswith("# Our table\n")
    assert 'claim = ["key:w", "pad1:13"]  # worn out\ndeck2 = "pad2:7"' in saved
    assert lay_table(None, toml=None).table.seating.bindings == table.table.seating.bindings
    assert len(table.table.settings.value("inputs", "pads")) == 2


def test_learning_that_is_abandoned_changes_nothing(lay_table, home):
    table = lay_table(None, toml=MINE, pads=())
    table.choose("Set-up", "Learn the buttons")
    table.type("f")
    assert table.view.learned == (((1, "claim", None), ("key", "f")),)
    table.advance(seconds(46))
    table.close()
    assert (type(table.table.scene), (home / "table.toml").read_text()) == (FrontMenu, MINE)


def test_the_button_test_shows_state_bounce_and_noise_while_every_lamp_runs(lay_table):
    table, lit = lay_table(None), set()
    table.choose("Set-up", "Test the buttons")
    for at_us, down in (0, True), (50, False), (2400, True):
        table.rigs[0].move(7, down, table.clock() + ms(1) + us(at_us))
    for at_ms in 5, 50:
        table.press(4, "yellow", at=ms(at_ms), hold=us(3))
    for _ in range(11):
        table.advance(ms(100))
        lit |= table.lit()
    health = {each.control[:2]: each.health for each in table.view.buttons}
    brown, yellow = health[2, "brown"], health[4, "yellow"]
    assert (brown.is_down, brown.bounce_ns, brown.noise) == (True, us(2400), 0)
    assert (yellow.is_down, yellow.presses, yellow.noise, len(lit)) == (False, 0, 2, 20)
    assert table.table.snapshot().happenings[-1].sound == "tap brown"
    table.advance(seconds(2))
    assert type(table.table.scene) is FrontMenu
