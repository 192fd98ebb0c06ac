"""House Flippers, as the menu and the command line see it."""

from functools import partial

from companion.games.house_flippers.controls import Match
from companion.games.house_flippers.durations import Durations
from companion.games.house_flippers.play import new_recorder
from companion.games.house_flippers.rulebook import RULEBOOK
from companion.games.house_flippers.rules import PLAYER_COUNTS
from companion.games.house_flippers.timing import Timing
from companion.games.house_flippers.view import HouseLobby, picture
from companion.match.game import Game
from companion.match.lobby import Invitation, Lobby
from companion.match.recorder import Recorder
from companion.match.scene import MenuEntry, goes_to
from companion.settings.sections import Option

_SECTION = "house_flippers"
_INVITATION = Invitation(
    title="House Flippers",
    view=HouseLobby,
    lesson=lambda settings: settings[Durations],
    start=lambda stage, roster, host_ns: Match(stage, new_recorder(stage, roster.players), host_ns),
)

HOUSE_FLIPPERS = Game(
    rulebook=RULEBOOK,
    title="House Flippers",
    about="Your cards and cubes, our sand timers",
    player_counts=PLAYER_COUNTS,
    open=partial(Lobby, _INVITATION),
    resume=lambda stage, played: Match(stage, Recorder.resume(stage, played), None),
    picture=picture,
    tools=(
        MenuEntry(
            "timer", "Time my sand timers", "So that Dibs matches your own box", goes_to(Timing)
        ),
    ),
    section=_SECTION,
    settings=Durations,
    options=(
        Option(
            title="Sand timers",
            about="Real timers differ a little, so nobody knows whose runs out first",
            section=_SECTION,
            key="timer_variation",
            choices=((0.05, "Vary ±5 %"), (0.0, "Exact")),
            otherwise="Vary ±{:.0%}",
        ),
    ),
)
