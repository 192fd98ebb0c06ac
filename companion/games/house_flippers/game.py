"""The entry point of House Flippers with real cards: its options, its rules and its `GAME`."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import get_args

from companion.api import (
    Button,
    Game,
    LobbyPlan,
    LobbyTool,
    MenuEntry,
    Message,
    Option,
    Options,
    Players,
    Reopening,
    Rules,
    Scene,
    Table,
    Terms,
    begin_practice,
    holding,
    say,
)
from companion.games.house_flippers import actions as do
from companion.games.house_flippers import rules
from companion.games.house_flippers.controls import HouseControls
from companion.games.house_flippers.durations import (
    Durations,
    HouseSettings,
    TimerSeconds,
    Variation,
)
from companion.games.house_flippers.phone import GUIDE
from companion.games.house_flippers.practice import PracticeControls
from companion.games.house_flippers.rules import State
from companion.games.house_flippers.timing import TimingScene
from companion.games.house_flippers.tutorial import Tutorial
from companion.games.house_flippers.view import HouseLesson, ShuffleLesson, StreetView, with_words


class HouseOptions(Options, frozen=True, kw_only=True):
    """How long the timers of one game run."""

    timer_seconds: TimerSeconds = TimerSeconds()
    timer_variation: Variation = 0.05
    real_timers: bool = False


class HouseRules(Rules[State]):
    """The rules of the timers and of the victory call.

    Claims change nothing here. Dibs says who was first, and the players settle who takes the card.
    """

    options = HouseOptions
    lowest_wins = False
    after_the_end = do.TakeBack, do.Count
    moves = get_args(do.Move)

    def begin(self, players: Players, options: HouseOptions) -> State:
        durations = Durations(options.timer_seconds, options.timer_variation)
        return replace(rules.begin(players, durations), has_real_timers=options.real_timers)

    def apply(self, state: State, move: do.Move) -> rules.Outcome:
        return rules.apply(state, move)

    def winners(self, state: State) -> tuple[int, ...] | None:
        return None if state.winner is None else (state.winner,)

    def scores(self, state: State) -> Mapping[int, int] | None:
        return None if state.has_real_timers else state.rent

    def score_name(self, state: State) -> Message:
        return say("Cubes of rent")

    def result_terms(self, state: State) -> Terms:
        return Terms(has_ranking_scores=False, final_scores=state.cards if state.winner else None)


class PracticeRules(HouseRules):
    """The same rules, for any number of players."""

    def begin(self, players: Players, options: HouseOptions) -> State:
        return State(players, Durations(), has_real_timers=options.real_timers)


def _tutorial(table: Table, players: Players, reopen: Reopening) -> Scene:
    def way_back(_: Table) -> Scene:
        return reopen(None)

    game = replace(GAME, rules=PracticeRules(), controls=PracticeControls)
    options = {"real_timers": table.settings[HouseSettings].real_timers}
    practice = partial(
        begin_practice, game=game, players=players, options=options, way_out=way_back
    )
    return Tutorial(table, players, way_back, practice)


_BOX_IS_EASIER = say(
    "With claim buttons alone, the timers from your box are easier. Hold B for those."
)
_WHOSE_TIMERS = Option(
    title=say("House Flippers timers"),
    about=say("With your own sand timers, Dibs only judges claims and takes the victory call"),
    section="house_flippers",
    key="real_timers",
    choices=((False, say("Dibs’s timers")), (True, say("The timers from your box"))),
)

GAME = Game(
    name="house-flippers",
    title=say("House Flippers"),
    about=say("Your cards and cubes, our sand timers"),
    players=(2, 4),
    rules=HouseRules(),
    controls=HouseControls,
    view=lambda state, viewer: with_words(StreetView(state), viewer),
    package=__package__,
    section="house_flippers",
    settings=HouseSettings,
    menu_options=(
        Option(
            title=say("Sand timers"),
            about=say("Real timers differ a little, so nobody knows whose runs out first"),
            section="house_flippers",
            key="timer_variation",
            choices=((0.05, say("Vary ±5 %")), (0.0, say("Exact"))),
            otherwise=lambda share: say("Vary ±{share:.0%}", share=share),
        ),
        _WHOSE_TIMERS,
    ),
    lobby=lambda settings, _: LobbyPlan(
        HouseLesson(settings[HouseSettings], panels=(GUIDE,)),
        option=_WHOSE_TIMERS,
        holds_option=True,
        for_claims_alone="" if settings[HouseSettings].real_timers else _BOX_IS_EASIER,
        tools=(LobbyTool(say("Learn to play"), holding(Button.RED), _tutorial),),
    ),
    rematch_lesson=ShuffleLesson(),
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
    places_go_by=say("Retirement cards"),
    menu_place=1,
    is_in_front=True,
)
