"""Times the sand timers of a real box: a tap at the flip, and one at the end."""

from companion.api import (
    Button,
    Command,
    Cue,
    Headline,
    Order,
    Panels,
    Request,
    Scene,
    Table,
    Tile,
    TilesPanel,
    Viewer,
    holding,
    pressing,
    say,
    seconds,
    tapping,
)
from companion.games.house_flippers.durations import (
    LEAST_SECONDS,
    MOST_SECONDS,
    HouseSettings,
    TimerSeconds,
)
from companion.games.house_flippers.timers import Colour


class TimingScene(Scene):
    """A stopwatch for each colour, whose results can be saved to the settings.

    A colour button starts and stops its own stopwatch, and several may run at once. A claim button
    works the first colour that has not been measured yet.
    """

    is_private = True

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._flipped_ns: dict[Colour, int] = {}
        self._measured: dict[Colour, float] = {}

    def table_commands(self) -> list[Command]:
        label = say("A colour: flip, and out")
        left = [colour for colour in Colour if colour not in self._measured]
        return [
            *(Command("tap", label, pressing(Button(c)), c, in_menu=False) for c in Colour),
            *(Command("tap", say("Each in turn"), pressing(Button.CLAIM), c) for c in left[:1]),
            Command("save", say("Save"), pressing(Button.A)),
            Command("reset", say("Use Dibs’s own"), holding(Button.B)),
            Command("cancel", say("Cancel"), tapping(Button.B, Button.ESCAPE)),
        ]

    def view(self, viewer: Viewer) -> Panels:
        how = say("Flip a timer from your box, and tap its colour. Tap again when the sand is out.")
        tiles = TilesPanel(tuple(map(self._tile, Colour)), columns=2)
        return Panels((tiles,), headline=Headline(say("Time my sand timers"), how), faces_host=True)

    def _tile(self, colour: Colour) -> Tile:
        in_use = getattr(self.table.settings[HouseSettings].timer_seconds, colour)
        about = say("Measured") if colour in self._measured else say("Now in use")
        return Tile(
            say("{seconds:.1f} s", seconds=self._measured.get(colour, in_use)),
            say("Tap when it is out") if colour in self._flipped_ns else about,
            Request("tap", 0, colour.value),
            colour.value,
            sand=1,
            cubes=(colour.value,),
            is_lit=colour in self._flipped_ns,
            button=Button(colour),
            flipped_ns=self._flipped_ns.get(colour),
        )

    def on_tap(self, order: Order) -> None:
        colour = Colour(order.argument)
        if colour not in self._flipped_ns:
            self._flipped_ns[colour] = order.host_ns
            self.table.announce(Cue(f"tap {colour}"))
            return
        length = round((order.host_ns - self._flipped_ns.pop(colour)) / seconds(1), 1)
        if LEAST_SECONDS <= length <= MOST_SECONDS:
            self._measured[colour] = length
            self.table.announce(Cue(f"bell {colour}"))
        else:
            reason = say(
                "A timer runs {least} to {most} s: try again",
                least=LEAST_SECONDS,
                most=MOST_SECONDS,
            )
            self.refuse(order.seat, reason)

    def on_save(self, order: Order) -> None:
        keys = "house_flippers", "timer_seconds"
        if self._measured:
            self.table.change_settings({(*keys, c.value): s for c, s in self._measured.items()})
        self.table.announce(Cue("gain"))
        self.table.leave()

    def on_reset(self, order: Order) -> None:
        """Undoes an earlier timing, once this is saved."""
        self._flipped_ns = {}
        self._measured = {colour: getattr(TimerSeconds(), colour) for colour in Colour}
        self.table.announce(Cue("back"))

    def on_cancel(self, order: Order) -> None:
        self.table.leave()
