from random import Random
from typing import NamedTuple

from companion import api


class Options(api.Options, frozen=True):
    card_ms: int = 2000


class Deal(api.Action, frozen=True, tag="deal"):
    cards: tuple[int, ...]


class TurnCard(api.Action, frozen=True, tag="turn_card"):
    pass


class State(NamedTuple):
    points: dict[int, int]
    card_ms: int
    cards: tuple[int, ...] = ()
    number: int = 1  # Of the card that is face up.


class Sevens(api.Rules[State]):
    options = Options
    moves = Deal, TurnCard

    def begin(self, players, options):
        return State(dict.fromkeys(players, 0), options.card_ms)

    def due(self, state):
        return TurnCard(t=state.number * state.card_ms) if state.cards else None

    def apply(self, state, move):
        if isinstance(move, Deal):
            return state._replace(cards=move.cards), []
        return state._replace(number=state.number + 1), []

    def judged(self, state, verdict):
        points, worth = dict(state.points), 1 if state.cards[verdict.target - 1] == 7 else -1
        points[verdict.winner] += worth
        if verdict.replaces:
            points[verdict.replaces] -= worth
        return state._replace(points=points), []

    def scores(self, state):
        return state.points

    def winners(self, state):
        if not state.cards or state.number <= len(state.cards):
            return None
        return tuple(s for s, n in state.points.items() if n == max(state.points.values()))


class Controls(api.GameControls[State]):
    def begin(self):
        if not self.state.cards:  # A resumed game has been dealt already.
            cards = [1, 2, 4, 7, 7, 9] * 4
            Random(self.match.seed).shuffle(cards)
            self.match.act(Deal(self.match.game_ms, tuple(cards)))

    def claim(self, claim, game_ms):
        number = game_ms // self.state.card_ms + 1
        if number <= len(self.state.cards):
            self.match.enter(api.Claim(claim.seat, claim.stamp, target=number), game_ms)


class Board(api.GameView, frozen=True, tag="sevens/board"):
    painter = "sevens.draw"

    card: int | None


def view(state, viewer):
    return Board(state.cards[state.number - 1] if state.number <= len(state.cards) else None)


GAME = api.Game(
    name="sevens",
    title=api.say("Sevens"),
    about=api.say("Claim the sevens, and nothing else"),
    players=(2, 4),
    rules=Sevens(),
    controls=Controls,
    view=view,
    section="sevens",
    settings=Options,
    target_name=api.say("Card {number}"),
)
