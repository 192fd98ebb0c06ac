"""House Flippers, as a record holds it."""

from collections import Counter
from operator import attrgetter

from companion.games.house_flippers import actions as do
from companion.games.house_flippers import rules
from companion.games.house_flippers.durations import Durations, TimerSeconds, Variation
from companion.match.players import Players
from companion.match.progress import Options, Progress, Rulebook


class HouseOptions(Options, frozen=True, kw_only=True):
    timer_seconds: TimerSeconds = TimerSeconds()
    timer_variation: Variation = 0.05


def _begin(players: Players, options: HouseOptions) -> rules.State:
    return rules.begin(players, Durations(options.timer_seconds, options.timer_variation))


def _rent(progress: Progress[rules.State]) -> tuple[str, Counter[int]]:
    cubes = Counter[int]()
    for (seat, _), count in progress.state.rent.items():
        cubes[seat] += count
    return "Cubes of rent", cubes


RULEBOOK = Rulebook(
    name="house-flippers",
    options=HouseOptions,
    moves=do.Move,
    begin=_begin,
    apply=rules.apply,
    players=attrgetter("players"),
    scores=_rent,
    has_clock=True,
)
