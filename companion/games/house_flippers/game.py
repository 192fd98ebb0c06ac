"""The entry point of House Flippers with real cards: its options, its rules and its `GAME`."""

from collections.abc import Mapping
from typing import get_args

from companion.api import Game, Options, Players, Rules, say
from companion.api.provisional import LobbyPlan, MenuEntry, Message, Option
from companion.games.house_flippers import actions as do
from companion.games.house_flippers import rules
from companion.games.house_flippers.controls import HouseControls
from companion.games.house_flippers.durations import Durations, TimerSeconds, Variation
from companion.games.house_flippers.rules import State
from companion.games.house_flippers.timing import TimingScene
from companion.games.house_flippers.view import HouseLesson, StreetView


class HouseOptions(Options, frozen=True, kw_only=True):
    """How long the timers of one game run."""

    timer_seconds: TimerSeconds = TimerSeconds()
    timer_variation: Variation = 0.05


class HouseRules(Rules[State]):
    """The rules of the timers and of the victory call.

    Claims change nothing here. Dibs says who was first, and the players settle who takes the card.
    """

    options = HouseOptions
    after_the_end = (do.TakeBack,)
    moves = get_args(do.Move)

    def begin(self, players: Players, options: HouseOptions) -> State:
        return rules.begin(players, Durations(options.timer_seconds, options.timer_variation))

    def apply(self, state: State, move: do.Move) -> rules.Outcome:
        return rules.apply(state, move)

    def winners(self, state: State) -> tuple[int, ...] | None:
        return None if state.winner is None else (state.winner,)

    def scores(self, state: State) -> Mapping[int, int]:
        return state.rent

    def score_name(self, state: State) -> Message:
        return say("Cubes of rent")


GAME = Game(
    name="house-flippers",
    title=say("House Flippers"),
    about=say("Your cards and cubes, our sand timers"),
    players=(2, 4),
    rules=HouseRules(),
    controls=HouseControls,
    view=lambda state, viewer: StreetView(state),
    package=__package__,
    section="house_flippers",
    settings=Durations,
    menu_options=(
        Option(
            title=say("Sand timers"),
            about=say("Real timers differ a little, so nobody knows whose runs out first"),
            section="house_flippers",
            key="timer_variation",
            choices=((0.05, say("Vary ±5 %")), (0.0, say("Exact"))),
            otherwise=lambda share: say("Vary ±{share:.0%}", share=share),
        ),
    ),
    lobby=lambda settings, _: LobbyPlan(HouseLesson(settings[Durations])),
    tools=(
        MenuEntry(
            "timer",
            say("Time my sand timers"),
            say("So that Dibs matches your own box"),
            TimingScene,
        ),
    ),
    go_word=say("FLIP!"),
    target_name=say("Deck {number}"),
    menu_place=1,
)
