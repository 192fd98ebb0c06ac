from random import Random
from typing import NamedTuple

from companion import api

GOAL = 30


class Roll(api.Action, frozen=True, tag="roll"):
    seat: int
    pips: int


class Bank(api.Action, frozen=True, tag="bank"):
    seat: int


class Busted(api.Event, frozen=True, tag="busted"):
    seat: int

    @property
    def sound(self):
        return "back"


class State(NamedTuple):
    banked: dict[int, int]
    turn: int
    at_stake: int = 0
    pips: int = 0
    rolls: int = 0

    def passed_on(self):
        seats = list(self.banked)
        return self._replace(turn=seats[(seats.index(self.turn) + 1) % len(seats)], at_stake=0)


class Pig(api.Rules[State]):
    pace = api.Pace.TURNS
    has_claims = False
    moves = Roll, Bank

    def begin(self, players, options):
        return State(dict.fromkeys(players, 0), turn=min(players))

    def apply(self, state, move):
        if move.seat != state.turn:
            raise api.Refusal(api.say("It is not your turn"))
        if isinstance(move, Bank):
            banked = state.banked | {move.seat: state.banked[move.seat] + state.at_stake}
            return state._replace(banked=banked).passed_on(), []
        state = state._replace(pips=move.pips, rolls=state.rolls + 1)
        if move.pips == 1:
            return state.passed_on(), [Busted(move.seat)]
        return state._replace(at_stake=state.at_stake + move.pips), []

    def scores(self, state):
        return state.banked

    def winners(self, state):
        return tuple(seat for seat, points in state.banked.items() if points >= GOAL) or None


class Controls(api.GameControls[State]):
    def seat_commands(self, seat):
        return [
            api.Command("roll", api.say("Roll"), api.pressing(api.Button.CLAIM)),
            api.Command("bank", api.say("Bank"), api.pressing(api.Button.YELLOW)),
        ]

    def on_roll(self, order):
        chance = Random(f"{self.match.seed} {self.state.rolls}")
        self.match.act(Roll(self.match.game_ms, order.seat, chance.randint(1, 6)))

    def on_bank(self, order):
        self.match.act(Bank(self.match.game_ms, order.seat))

    def lamps(self, now_ns):
        return {api.Control(self.state.turn, api.Button.CLAIM): 0x20FF60}

    def view(self, viewer):
        state, name = self.state, self.match.players[self.state.turn]
        words = api.say("{name}: {sum} at stake", name=name, sum=state.at_stake)
        about = api.say("The last roll was {pips}", pips=state.pips) if state.rolls else ""
        text = api.TextPanel(words, about, seat=state.turn)
        return api.Panels((text, api.ScoresPanel(goal=GOAL, to_move=(state.turn,))))


GAME = api.Game(
    name="pig",
    title=api.say("Pig"),
    about=api.say("Roll as often as you dare"),
    players=(2, 4),
    rules=Pig(),
    controls=Controls,
)
