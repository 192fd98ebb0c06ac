"""One game with real cards under way: its start, its new timers and its corrections."""

from msgspec.structs import asdict

from companion.games.house_flippers import actions as do
from companion.games.house_flippers import rules
from companion.games.house_flippers.durations import Durations
from companion.games.house_flippers.rulebook import RULEBOOK
from companion.games.house_flippers.timer_keeper import TimerKeeper
from companion.games.house_flippers.timers import Colour
from companion.match.players import Players, Roster
from companion.match.recorder import Recorder
from companion.match.scene import Desk


def new_recorder(desk: Desk, players: Players) -> Recorder[rules.State]:
    return Recorder.begin(desk, RULEBOOK, Roster(players), **asdict(desk.settings[Durations]))


class Play(TimerKeeper[rules.State]):
    def __init__(self, desk: Desk, recorder: Recorder[rules.State]) -> None:
        super().__init__(desk, recorder)
        if not self.state.timers_taken:
            self.act(do.Start(0, tuple(self.draw(s, Colour.GRAY) for s in self.state.players)))

    @property
    def street(self) -> rules.State:
        return self.state

    def add_timer(self, seat: int, colour: Colour, from_ms: int) -> None:
        self.act(do.AddTimer(self.now_ms, seat, colour, from_ms, self.draw(seat, colour)))

    def correct(self, seat: int, colour: Colour, change: do.Change) -> None:
        run_ms = self.draw(seat, colour) if change == "add_timer" else 0
        self.act(do.Correct(self.now_ms, seat, colour, change, run_ms))
