"""What a viewer sees of Flip Six. No card that lies face down is in it, not even one's own."""

from collections.abc import Mapping

from companion.api import GameView, Players, Viewer
from companion.api.provisional import View
from companion.api.provisional.phone import Block
from companion.games.flip_six import actions as do
from companion.games.flip_six.advice import Advice, Regret
from companion.games.flip_six.phone import table_blocks
from companion.games.flip_six.rules import State, Step
from companion.games.flip_six.scoring import HouseRules, RoundScore
from companion.games.flip_six.sight import Sight


class TableView(GameView, frozen=True, tag="flip-six/table", kw_only=True):
    """The cards as they lie, and the move that is being chosen."""

    painter = "companion.games.flip_six.draw.screen"
    draws_ending = True

    players: Players
    sight: Sight
    results: tuple[RoundScore, ...]
    dealer: int
    since_ns: int = 0
    """When the last move was made, or the final score sheet was opened."""
    offered: tuple[do.Choice, ...] = ()
    chosen: do.Choice | None = None
    is_for_the_child: bool = False
    """Confirming the chosen move hands the pick over to the child."""
    is_childs_pick: bool = False
    """The child is picking a hidden card now."""
    has_colours: bool = True
    """Whether the seat that is to move has colour buttons."""
    wants_advice: bool = False
    advice: Advice | None = None
    shows_sheet: bool = False
    regrets: Mapping[int, tuple[Regret, ...] | None] = {}
    """Each person's costliest moves, at the end. None while they are being worked out."""

    def phone_blocks(self, viewer: Viewer) -> list[Block]:
        return [*table_blocks(self, viewer)]

    @property
    def kid_mode(self) -> bool:
        return self.sight.rules.kid_mode

    @property
    def is_scored(self) -> bool:
        """Whether the cards on the table are those of a round that is over."""
        return bool(self.sight.hands) and self.sight.step in (Step.DEAL, Step.OVER)


class CardLesson(View, frozen=True, tag="flip-six/lesson"):
    """The lobby's lesson on how to play, for the game on screen and for the score pad."""

    painter = "companion.games.flip_six.draw.lesson"

    rules: HouseRules
    has_real_cards: bool


def view_of(state: State, viewer: Viewer) -> TableView:
    """The view of a state alone, with no move being chosen, as a replay shows it."""
    return TableView(
        players=state.players,
        sight=Sight.of(state),
        results=state.results,
        dealer=state.dealer,
        shows_sheet=state.step is Step.OVER,
    )
