"""Describes Flip Six on screen to Dibs: its rules, controls, settings and lobby."""

from typing import get_args

from msgspec.structs import asdict, replace

from companion.api import Action, Game, LobbyPlan, Players, Settings, Tune, Variant, say
from companion.games.flip_six import actions as do
from companion.games.flip_six import rules
from companion.games.flip_six.controls import CardControls
from companion.games.flip_six.dealer import BOTS
from companion.games.flip_six.guide import guide
from companion.games.flip_six.rules import State, Step
from companion.games.flip_six.scored_rules import ScoredRules
from companion.games.flip_six.scoring import HouseRules
from companion.games.flip_six.settings import FLAGS, OPTIONS, ROUNDS, SECTION
from companion.games.flip_six.view import CardLesson, view_of

_REPLAY_MS: dict[type[Action], int] = {do.Deal: 3000, do.Reveal: 1600, do.Pass: 600}
_LEVELS = "average", "easy", "expert", "careful"
_KID_LEVELS = "easy", "expert", "careful", "average"
"""The lobby starts at the first and steps backwards, so each press gives a stronger bot."""
_VARIANTS = (
    Variant("play", say("Play"), say("People and bots, with an advisor"), "flip-six/icon"),
    Variant("kid", say("Kid mode"), say("A child and a grown-up, as a team"), "flip-six/kid"),
)


class CardRules(ScoredRules[State]):
    """The rules of the whole card game, in the form that Dibs asks for."""

    times_moves = True
    moves = get_args(do.Move)

    def begin(self, players: Players, options: HouseRules) -> State:
        return rules.begin(players, options)

    def apply(self, state: State, move: do.Move) -> rules.Outcome:
        return rules.apply(state, move)

    def winners(self, state: State) -> tuple[int, ...] | None:
        return state.sheet.leaders(state.players) if state.step is Step.OVER else None

    def replay_ms(self, move: Action) -> int:
        return _REPLAY_MS.get(type(move)) or super().replay_ms(move)


def _house_rules(settings: Settings, variant: str | None) -> HouseRules:
    own = settings[HouseRules]
    return replace(own, kid_mode=variant == "kid") if variant else own


def _lobby(settings: Settings, variant: str | None) -> LobbyPlan:
    house_rules = _house_rules(settings, variant)
    bots = _KID_LEVELS if house_rules.kid_mode else _LEVELS
    return LobbyPlan(
        CardLesson(house_rules, has_real_cards=False, panels=(guide(house_rules),)),
        bots=bots,
        option=ROUNDS,
    )


GAME = Game(
    name="flip-six",
    has_a_fixed_length=True,
    title=say("Flip Six"),
    about=say("The whole card game, on screen"),
    players=(2, 4),
    rules=CardRules(),
    controls=CardControls,
    view=view_of,
    package=__package__,
    sounds={"shuffle": Tune("wood", (57, 60, 62, 64, 67, 69, 72), 0.045, 0.5)},
    section=SECTION,
    settings=HouseRules,
    choose_options=lambda settings, variant: asdict(_house_rules(settings, variant)),
    menu_options=OPTIONS,
    variants=lambda _: _VARIANTS,
    lobby=_lobby,
    bots=tuple(BOTS),
    flags=FLAGS,
    menu_place=3,
    is_in_front=True,
)
