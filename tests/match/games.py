"""Small games, written against the public API as a stranger's would be."""

from dataclasses import replace
from typing import NamedTuple

from companion import api
from first_to_ten import GAME as FIRST_TO_TEN
from first_to_ten import FirstToTen


class MatchPoint(FirstToTen):
    """Everyone begins one point from the win."""

    def begin(self, players, options):
        return dict.fromkeys(players, 9)


MATCH_POINT = replace(FIRST_TO_TEN, name="match-point", rules=MatchPoint())


class Stake(api.Action, frozen=True, tag="stake"):
    seat: int
    coins: int


class TimeUp(api.Action, frozen=True, tag="time_up"):
    pass


class Auction(NamedTuple):
    stakes: dict[int, int]
    is_over: bool = False


class AuctionRules(api.Rules[Auction]):
    """Secret stakes, for 20 s. The highest wins."""

    has_claims = False
    moves = Stake, TimeUp

    def begin(self, players, options):
        return Auction(dict.fromkeys(players, 0))

    def apply(self, state, move):
        if isinstance(move, TimeUp):
            return state._replace(is_over=True), []
        if state.stakes[move.seat] + move.coins > 9:
            raise api.Refusal(api.say("You have only nine coins"))
        stakes = state.stakes | {move.seat: state.stakes[move.seat] + move.coins}
        return state._replace(stakes=stakes), []

    def due(self, state):
        return TimeUp(20_000)

    def scores(self, state):
        return state.stakes if state.is_over else {}

    def winners(self, state):
        most = max(state.stakes.values())
        return tuple(s for s, n in state.stakes.items() if n == most) if state.is_over else None


class AuctionControls(api.GameControls[Auction]):
    def seat_commands(self, seat):
        return [
            api.Command("stake", api.say("One coin"), api.tapping(api.Button.YELLOW), 1),
            api.Command("stake", api.say("Five coins"), api.holding(api.Button.YELLOW), 5),
        ]

    def on_stake(self, order):
        self.match.act(Stake(0, order.seat, order.argument))


def auction_view(state, viewer):
    own = state.stakes.get(viewer)
    words = api.say("Stake in secret") if own is None else api.say("Your stake: {n}", n=own)
    timers = api.TimersPanel((api.Timer(0, 20_000, api.say("Going, going…")),))
    return api.Panels((api.TextPanel(words), timers, api.StandingsPanel()))


AUCTION = api.Game(
    name="auction",
    title=api.say("Auction"),
    about=api.say("The highest secret stake wins"),
    players=(2, 4),
    rules=AuctionRules(),
    controls=AuctionControls,
    view=auction_view,
)
