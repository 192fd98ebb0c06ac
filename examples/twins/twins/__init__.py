"""Twins: play from your secret hand. When two cards in a row are alike, be first to claim."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from companion import api

COLOURS = "red", "yellow", "green", "blue"
Card = tuple[str, int]


class Options(api.Options, frozen=True):
    turn_seconds: int = 10


class Deal(api.Action, frozen=True, tag="deal"):
    hands: dict[int, tuple[Card, ...]]


class Play(api.Action, frozen=True, tag="play"):
    seat: int
    place: int


class State(NamedTuple):
    hands: dict[int, tuple[Card, ...]]
    turn_ms: int
    claimed: dict[int, int]  # Who was first for each card of the pile, counted from 1.
    pile: tuple[Card, ...] = ()
    since_ms: int | None = None  # When this turn began. None before the deal.
    is_over: bool = False

    @property
    def turn(self) -> int:
        return list(self.hands)[len(self.pile) % len(self.hands)]

    def is_twin(self, number: int) -> bool:
        return number > 1 and self.pile[number - 1][1] == self.pile[number - 2][1]


def name_of(card: Card) -> api.Words:
    return api.say("{colour} {number}", colour=api.colour_name(card[0]), number=card[1])


def tile_of(card: Card, request: api.Request | None = None) -> api.Tile:
    return api.Tile(str(card[1]), request=request, colour=card[0], label=name_of(card))


class Twins(api.Rules[State]):
    options = Options
    moves = Deal, Play, api.Undo

    def begin(self, players: api.Players, options: Options) -> State:
        return State(dict.fromkeys(players, ()), 1000 * options.turn_seconds, {})

    def due(self, state: State) -> Play | None:
        """When the sand is out, the first card is played. With none left, that ends the game."""
        if state.since_ms is None:
            return None
        return Play(state.since_ms + state.turn_ms, state.turn, 0)

    def apply(self, state: State, move: Deal | Play) -> tuple[State, list[api.Event]]:
        if isinstance(move, Deal):
            return state._replace(hands=move.hands, since_ms=move.t), []
        if move.seat != state.turn:
            raise api.Refusal(api.say("It is not your turn"))
        if not (hand := list(state.hands[move.seat])):
            return state._replace(is_over=True), []
        pile = *state.pile, hand.pop(move.place)
        hands = state.hands | {move.seat: tuple(hand)}
        return state._replace(hands=hands, pile=pile, since_ms=move.t), []

    def judged(self, state: State, verdict: api.Verdict) -> tuple[State, list[api.Event]]:
        assert verdict.target is not None
        return state._replace(claimed=state.claimed | {verdict.target: verdict.winner}), []

    def scores(self, state: State) -> dict[int, int]:
        points = dict.fromkeys(state.hands, 0)
        for number, seat in state.claimed.items():
            points[seat] += 1 if state.is_twin(number) else -1
        return points

    def winners(self, state: State) -> tuple[int, ...] | None:
        points = self.scores(state)
        best = (seat for seat in points if points[seat] == max(points.values()))
        return tuple(best) if state.is_over else None

    def secrets_of(self, state: State, seat: int) -> list[api.Words]:
        return [name_of(card) for card in state.hands[seat]]


class Controls(api.GameControls[State]):
    def begin(self) -> None:
        if self.state.since_ms is None:
            deck = [(colour, number) for colour in COLOURS for number in range(1, 6)]
            Random(self.match.seed).shuffle(deck)
            hands = {seat: tuple(deck.pop() for _ in range(5)) for seat in self.state.hands}
            self.match.act(Deal(self.match.game_ms, hands))

    def seat_commands(self, seat: int) -> list[api.Command]:
        cards = enumerate(self.state.hands[seat] if seat == self.state.turn else ())
        return [api.Command("play", name_of(card), None, n, is_private=True) for n, card in cards]

    def on_play(self, order: api.Order) -> None:
        self.match.act(Play(self.match.game_ms, order.seat, order.argument))

    def claim(self, claim: api.Claim, game_ms: int) -> None:
        number = len(self.state.pile)
        if number and number not in self.state.claimed:
            self.match.enter(api.Claim(claim.seat, claim.stamp, target=number), game_ms)

    def choose_for_bot(
        self, seat: int, level: str, commands: Sequence[api.Command], chance: Random
    ) -> api.Command | None:
        useful = [c for c in commands if c.id == "play" or self.state.is_twin(len(self.state.pile))]
        return chance.choice(useful) if useful else None

    def view(self, viewer: api.Viewer) -> api.Panels:
        state, since_ms = self.state, self.state.since_ms or 0
        words = api.say("{name} plays a card", name=self.match.players[state.turn])
        words = words if state.hands[state.turn] else api.say("Last chance!")
        sand = api.Timer(since_ms, since_ms + state.turn_ms)
        headline = api.Headline(words, api.say("Claim twins!"), state.turn, timer=sand)
        pile = api.TilesPanel(tuple(map(tile_of, state.pile[-2:])), api.say("The pile"), 5)
        if not isinstance(viewer, int):
            return api.Panels((headline, api.Columns((pile,), (api.StandingsPanel(),))))
        ask = [api.Request("play", viewer, n) if viewer == state.turn else None for n in range(5)]
        hand = tuple(map(tile_of, state.hands.get(viewer, ()), ask))
        return api.Panels((headline, pile, api.TilesPanel(hand, api.say("Your hand"), 5)))


SAND = (5, api.say("Quick turns")), (10, api.say("Calm turns"))
GAME = api.Game(
    name="twins",
    title=api.say("Twins"),
    about=api.say("Two alike in a row? Be first to claim"),
    players=(2, 4),
    rules=Twins(),
    controls=Controls,
    bots=("easy",),
    section="twins",
    settings=Options,
    menu_options=(
        api.Option(api.say("Twins"), api.say("The sand"), "twins", "turn_seconds", SAND),
    ),
)
