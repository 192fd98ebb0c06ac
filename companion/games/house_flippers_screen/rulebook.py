"""House Flippers on screen, as a record holds it."""

from typing import Annotated

from msgspec import Meta

from companion.games.house_flippers.durations import Variation
from companion.games.house_flippers_screen import actions as do
from companion.games.house_flippers_screen import rules
from companion.games.house_flippers_screen.edition import Edition
from companion.match.players import Players
from companion.match.progress import Options, Progress, Rulebook


class BoardOptions(Options, frozen=True, kw_only=True):
    edition: Edition
    timer_variation: Variation = 0.05
    refill_decks: bool = True
    limit_seconds: Annotated[int, Meta(ge=0, le=86_400)] = 0


def _begin(players: Players, o: BoardOptions) -> rules.Board:
    return rules.begin(
        players, o.edition, o.timer_variation, o.refill_decks, 1000 * o.limit_seconds
    )


def _retirement(progress: Progress[rules.Board]) -> tuple[str, dict[int, int]]:
    return "Retirement cards", {s: sum(p.retirement) for s, p in progress.state.purses.items()}


RULEBOOK = Rulebook(
    name="house-flippers-screen",
    options=BoardOptions,
    moves=do.Move,
    begin=_begin,
    apply=rules.apply,
    players=lambda board: board.street.players,
    scores=_retirement,
    has_clock=True,
    has_one_prize=lambda _: True,
)
