"""The header, through gpiozero's mock pins, which stamp by the fake clock as a kernel would."""

import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from gpiozero.pins import mock

from companion.match.events import Judged, Over
from companion.testing.fakes import FakeClock
from firmware_bridge import gpio_backend, gpio_pad, layout
from firmware_bridge.stamps import ms, seconds, us


class Header:
    def __init__(self, lay_table, monkeypatch, why_unstamped=None):
        clock = FakeClock()
        monkeypatch.setattr(mock, "monotonic", lambda: clock() / 1e9)
        self.factory = mock.MockFactory()
        self.factory.reset()
        backend = gpio_backend.Backend(self.factory, why_unstamped)
        pad = gpio_pad.GpioPad(
            layout.HEADER_GPIO, backend, clock, kernel_margin_ns=us(200), callback_margin_ns=ms(5)
        )
        self.table = lay_table(pads=(), devices=[pad], clock=clock)
        self.push(None, "a")
        self.table.advance(seconds(3))

    def pin(self, seat, button="claim"):
        return self.factory.pin(layout.HEADER_GPIO[layout.input_number(seat, button)])

    def push(self, seat, *buttons, hold=ms(50)):
        for drive, wait_ns in (mock.MockPin.drive_low, hold), (mock.MockPin.drive_high, ms(50)):
            for button in buttons:
                drive(self.pin(seat, button))
            self.table.advance(wait_ns)

    def race(self, first, second, lead_ns):
        self.pin(first).drive_low()
        self.table.advance(lead_ns)
        self.push(second, "claim")
        self.pin(first).drive_high()
        self.table.advance(ms(1100))
        return self.table.verdict

    def tell(self, seat, *levels, apart=us(400)):
        """Callbacks with no change of level behind them, as a kernel gives during bounce."""
        for level in levels:
            self.pin(seat).when_changed(mock.monotonic(), level)
            self.table.advance(apart)


@pytest.fixture
def header(lay_table, monkeypatch):
    return Header(lay_table, monkeypatch)


def test_a_whole_game(header):
    table = header.table
    header.push(2, "brown", hold=ms(700))
    header.race(4, 1, us(300))
    table.advance_to(10_100)
    header.push(3, "gray")
    header.push(3, "gray", "red", "yellow", hold=ms(700))
    header.push(None, "a", hold=ms(700))
    told = [e for e in table.json_events() if e["event"] not in ("ripe", "leader")]
    assert [each["event"] for each in told] == [
        *("ready", "started", "timer", "verdict", "rent", "called", "paused", "result", "over")
    ]
    assert told[3]["order"] == [{"seat": 4, "behind_us": 0}, {"seat": 1, "behind_us": 300}]
    assert table.told(Over) == [Over((3,))]


def test_claims_within_the_kernels_margin_are_a_dead_heat(header):
    assert header.race(2, 1, us(150)).dead_heat == (1, 2)


def test_without_kernel_stamps_the_margin_is_wider_and_the_user_is_told(lay_table, monkeypatch):
    header = Header(lay_table, monkeypatch, "lgpio failed")
    assert header.race(2, 1, ms(4)).dead_heat == (1, 2)
    assert header.race(2, 1, ms(6)).dead_heat == ()
    assert header.table.notices == (
        "GPIO has no kernel stamps (lgpio failed), so claims within 5 ms are dead heats.",
    )


def test_a_lost_release_is_made_up_for(header):
    header.tell(1, 0)
    header.table.advance(ms(1200))
    header.push(1, "claim")
    header.table.advance(ms(1200))
    assert [verdict.winner for verdict in header.table.told(Judged)] == [1, 1]


def test_repeated_edges_are_one_press_with_the_first_stamp(header):
    first_ns = header.table.clock()
    header.tell(1, 0, 0, 1, 1)
    header.push(1, "claim")
    claims = [line for line in header.table.record() if line.get("do") == "claim"]
    assert [claim["own_ns"][1] for claim in claims] == [pytest.approx(first_ns, abs=2)]


def test_a_fallback_from_lgpio_names_its_cause(monkeypatch):
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
    monkeypatch.setitem(sys.modules, "lgpio", None)
    monkeypatch.delitem(sys.modules, "gpiozero.pins.lgpio", raising=False)
    monkeypatch.setattr("gpiozero.Device.pin_factory", mock.MockFactory())
    assert "Install python3-lgpio" in gpio_backend.find_backend().why_unstamped


@pytest.fixture
def chips(home, monkeypatch):
    """Takes each chip's label by its number. `make header-trial` has the real lgpio."""

    def chips(labels):
        lgpio = SimpleNamespace(
            error=KeyError,
            gpiochip_open=int,
            gpiochip_close=int,
            gpio_get_chip_info=lambda number: [0, 54, "", labels[number]],
        )
        for number in labels:
            (home / f"gpiochip{number}").touch()
        monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
        monkeypatch.setattr(gpio_backend, "DEVICES", home)
        monkeypatch.setitem(sys.modules, "lgpio", lgpio)
        monkeypatch.setitem(sys.modules, "gpiozero.pins.lgpio", SimpleNamespace(LGPIOFactory=dict))

    return chips


def test_the_headers_chip_is_found_by_its_label(chips):
    chips({0: "gpio-brcmstb@107d508500", 4: "gpio-brcmstb@107d517c00", 15: "pinctrl-rp1"})
    before = Path.cwd()
    assert gpio_backend.find_backend() == ({"chip": 15}, None)
    assert Path.cwd() == before


def test_no_other_chip_is_taken_for_the_header(chips):
    chips({0: "INT34C5:00"})
    with pytest.raises(gpio_backend.GpioError, match="Is this a Raspberry Pi"):
        gpio_backend.find_backend()


@pytest.mark.parametrize(
    ("gpio", "why_unstamped", "remedy"),
    [
        (17, "lgpio is missing", "The header needs lgpio, and lgpio is missing."),
        (17, None, "such as another Dibs,"),
        (8, None, "such as SPI or another Dibs,"),
    ],
)
def test_a_pin_that_cannot_be_used_is_blamed_on_what_may_be_the_cause(gpio, why_unstamped, remedy):
    backend = gpio_backend.Backend(SimpleNamespace(pin={}.__getitem__), why_unstamped)
    with pytest.raises(gpio_backend.GpioError) as error:
        gpio_pad.GpioPad([gpio], backend, FakeClock(), kernel_margin_ns=1, callback_margin_ns=1)
    assert remedy in str(error.value)


def test_a_first_contact_that_is_labelled_up_does_not_lose(header):
    header.tell(1, 1)
    assert header.race(2, 1, us(400)).dead_heat == (1, 2)


def test_a_burst_outlasts_a_callback_that_comes_late(header):
    pin, table = header.pin(1), header.table
    header.tell(1, 0, 1, apart=us(200))
    header.pin(2).drive_low()
    table.advance(us(400))
    callback, pin.when_changed, settled = pin.when_changed, None, mock.monotonic()
    pin.drive_low()
    table.advance(ms(8))
    callback(settled, 0)
    table.advance(ms(1200))
    assert (table.order, table.verdict.dead_heat) == ([1, 2], ())
