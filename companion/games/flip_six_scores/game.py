"""Describes the Flip Six score pad to Dibs: its rules, controls, settings and lobby."""

from typing import get_args

from msgspec.structs import asdict

from companion.api import Game, LobbyPlan, Players, Settings, Terms, say
from companion.games.flip_six.scored_rules import ScoredRules
from companion.games.flip_six.scoring import HouseRules, winners_of
from companion.games.flip_six.settings import (
    KID_FLAG,
    ROUNDS,
    ROUNDS_FLAG,
    SECTION,
    FlipSixSettings,
)
from companion.games.flip_six.view import CardLesson
from companion.games.flip_six_scores import rules
from companion.games.flip_six_scores.controls import ScorePadControls
from companion.games.flip_six_scores.rules import ScorePad
from companion.games.flip_six_scores.view import view_of


class ScorePadRules(ScoredRules[ScorePad]):
    """The score pad's rules, in the form that Dibs asks for.

    A step back is allowed after the end, so that a finished game can be corrected.
    """

    moves = get_args(rules.Move)
    after_the_end = rules.Back, rules.BringBack

    def begin(self, players: Players, options: HouseRules) -> ScorePad:
        return rules.begin(players, options)

    def apply(self, state: ScorePad, move: rules.Move) -> rules.Outcome:
        return rules.apply(state, move)

    def winners(self, state: ScorePad) -> tuple[int, ...] | None:
        """Nobody wins before a round has been played."""
        if not state.is_over:
            return None
        return winners_of(state.results, state.players, state.left) if state.results else ()

    def result_terms(self, state: ScorePad) -> Terms:
        is_early = len(state.results) < state.rules.rounds
        return Terms(absent=state.left, ending="host" if is_early else "rules")


def _lobby(settings: Settings, variant: str | None) -> LobbyPlan:
    lesson = CardLesson(settings[FlipSixSettings].house_rules(kid_mode=False), has_real_cards=True)
    return LobbyPlan(lesson, say("Flip Six"), option=ROUNDS)


GAME = Game(
    name="flip-six-scores",
    title=say("Flip Six scores"),
    about=say("Your cards, our score sheet"),
    players=(2, 4),
    rules=ScorePadRules(),
    controls=ScorePadControls,
    view=view_of,
    package=__package__,
    section=SECTION,
    settings=FlipSixSettings,
    choose_options=lambda settings, _: asdict(
        settings[FlipSixSettings].house_rules(kid_mode=False)
    ),
    lobby=_lobby,
    flags=(ROUNDS_FLAG, KID_FLAG),
    menu_place=4,
)
