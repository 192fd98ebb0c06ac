"""What a viewer sees of Flip Six. No card that lies face down is in it, not even one's own."""

from collections.abc import Mapping

from msgspec.structs import replace

from companion.api import GameView, NotesPanel, Panels, Players, View, Viewer, Words, say
from companion.games.flip_six import actions as do
from companion.games.flip_six.advice import Advice, Regret
from companion.games.flip_six.phone import table_panels
from companion.games.flip_six.picker import slots_of, spot_of
from companion.games.flip_six.prompts import headline_of
from companion.games.flip_six.rules import State, Step
from companion.games.flip_six.score_sheet import sheet_view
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
    """When the last move was made."""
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

    @property
    def starred(self) -> int | None:
        """The spot of the advisor's move. Of the opening two, it is the one to pick now."""
        if self.advice is None:
            return None
        spots, best = {*map(spot_of, self.offered)}, self.advice.best
        return next((each for each in (spot_of(best), *slots_of(best)) if each in spots), None)

    @property
    def kid_mode(self) -> bool:
        return self.sight.rules.kid_mode

    @property
    def is_scored(self) -> bool:
        """Whether the cards on the table are those of a round that is over."""
        return bool(self.sight.hands) and self.sight.step.is_between_rounds


class CardLesson(View, frozen=True, tag="flip-six/lesson"):
    """The lobby's lesson on how to play, for the game on screen and for the score pad."""

    painter = "companion.games.flip_six.draw.lesson"

    rules: HouseRules
    has_real_cards: bool


def view_of(state: State, viewer: Viewer) -> GameView:
    """The view of a state alone, with no move being chosen, as a replay shows it."""
    if state.step is Step.OVER:
        return score_sheet_view(state, {})
    view = TableView(
        players=state.players, sight=Sight.of(state), results=state.results, dealer=state.dealer
    )
    return with_words(view, viewer)


def with_words(view: TableView, viewer: Viewer) -> TableView:
    """The view with its headline, and for a phone its panels."""
    panels = () if viewer == "table" else tuple(table_panels(view, viewer))
    return replace(view, headline=headline_of(view), panels=panels)


def score_sheet_view(state: State, regrets: Mapping[int, tuple[Regret, ...] | None]) -> Panels:
    """The score sheet, with each person's costliest moves, or None until those are worked out."""
    notes = tuple((seat, _review(worst)) for seat, worst in regrets.items())
    review = [NotesPanel(say("The decisions that cost most"), notes)] if notes else []
    return sheet_view(state, state.players, *review, is_over=state.step is Step.OVER)


def _review(worst: tuple[Regret, ...] | None) -> tuple[Words, ...]:
    if worst is None:
        return (say("Weighing each decision…"),)
    notes = (
        say("Round {round}: {correction}", round=each.round, correction=each.words)
        for each in worst
    )
    return tuple(notes) or (say("None cost much. Well played!"),)
