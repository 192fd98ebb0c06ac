"""How strong the bots are, and how long they take: `make bot-figures`."""

import argparse
import math
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from functools import partial
from statistics import fmean, median, stdev

from companion.match.catalogue import catalogue, game_named
from companion.match.simulation import Simulation
from companion.scenes.players import Roster
from companion.scenes.services import Result
from companion.settings.reading import default_settings
from companion.settings.sections import Settings

SEATS = range(1, 5)
FIRST_SEED = 1_000_000
"""The bots were tuned on seeds far below it."""
_Z = 1.96


def wilson(wins: Sequence[float]) -> str:
    """A share, with its 95 % interval."""
    share, weight = fmean(wins), _Z**2 / len(wins)
    reach = math.sqrt(weight * share * (1 - share) + weight**2 / 4)
    low, high = ((share + weight / 2 + side * reach) / (1 + weight) for side in (-1, 1))
    return f"{share:.1%} ({low:.1%} to {high:.1%})"


class _Timing(Simulation):
    """It notes how long each of a bot's decisions takes, where there is more than one choice."""

    def __init__(self, settings: Settings, seed: int) -> None:
        super().__init__(settings, seed)
        self.thoughts: list[tuple[object, float]] = []

    def in_background(self, work: Callable[[], Result]) -> Future[Result]:
        began, future = time.perf_counter(), super().in_background(work)
        if isinstance(work, partial) and len(work.args[0].choices()) > 1:
            self.thoughts.append((future.result(), time.perf_counter() - began))
        return future


def _flip_six(seats: int, number: int) -> tuple[float, list[float]]:
    """The expert's share of the win, and the seconds of each of its decisions."""
    own = number % seats + 1
    bots = ["expert" if seat == own else "average" for seat in SEATS[:seats]]
    table = _Timing(default_settings(catalogue().sections), FIRST_SEED + number)
    winners = table.play(game_named("flip-six"), Roster({}).joined_by(bots, SEATS)).winners or ()
    times = [took for choice, took in table.thoughts if getattr(choice, "seat", None) == own]
    return (own in winners) / len(winners), times


def flip_six(pool: ProcessPoolExecutor) -> None:
    for seats in 2, 4:
        games = list(pool.map(partial(_flip_six, seats), range(400), chunksize=10))
        means = [1000 * fmean(times) for _, times in games]
        print(
            f"Flip Six, expert against {seats - 1} average, {len(games)} games: "
            f"wins {wilson([win for win, _ in games])}; "
            f"{fmean(means):.1f} ± {_Z * stdev(means) / math.sqrt(len(means)):.1f} ms a decision",
            flush=True,
        )


def _house_flippers(bots: Sequence[str], number: int) -> tuple[list[float], float | None, float]:
    """Each seat's share of the win, the minutes if it finished, and the seconds that it took."""
    table = Simulation(default_settings(catalogue().sections), 2 * FIRST_SEED + number)
    began, progress = (
        time.perf_counter(),
        table.play(game_named("house-flippers-screen"), Roster({}).joined_by(bots, SEATS)),
    )
    wins = [float(seat in (progress.winners or ())) for seat in progress.players]
    minutes = None if progress.winners is None else progress.game_ms / 60_000
    return wins, minutes, time.perf_counter() - began


def house_flippers(pool: ProcessPoolExecutor) -> None:
    for seats in 2, 3, 4:
        games = list(
            pool.map(partial(_house_flippers, ["normal"] * seats), range(300), chunksize=10)
        )
        wins = [round(sum(game[0][seat] for game in games)) for seat in range(seats)]
        minutes, even = [game[1] for game in games if game[1]], sum(wins) / seats
        deviations = max(abs(n - even) for n in wins) / math.sqrt(even * (1 - 1 / seats))
        print(
            f"House Flippers, {seats} normal: {len(minutes)} of {len(games)} finish, in "
            f"{median(minutes):.1f} minutes at the median and {max(minutes):.1f} at most; "
            f"wins {wins}, within {deviations:.1f} standard deviations of even; "
            f"{fmean(game[2] for game in games):.3f} s a game"
        )
    for rival in "random", "easy", "hard":
        shares = [
            game[0][own]
            for own, bots in enumerate((("normal", rival), (rival, "normal")))
            for game in pool.map(partial(_house_flippers, bots), range(150 * own, 150 * own + 150))
        ]
        print(f"House Flippers, normal against {rival}, {len(shares)} games: wins {wilson(shares)}")


def main() -> None:
    games = {"flip-six": flip_six, "house-flippers-screen": house_flippers}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=games, help="only this one")
    chosen = parser.parse_args().game
    with ProcessPoolExecutor() as pool:
        for name in [chosen] if chosen else games:
            games[name](pool)


if __name__ == "__main__":
    main()
