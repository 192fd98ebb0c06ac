"""How strong the bots are, and how long they take: `make bot-figures`."""

import argparse
import math
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, median, stdev

from companion.games.catalogue import SECTIONS
from companion.games.flip_six.play import Play, new_recorder
from companion.games.flip_six.rules import Step
from companion.games.house_flippers_screen.play import simulate
from companion.match.lobby import SEATS
from companion.match.players import Roster
from companion.match.simulation import Simulation
from companion.settings.reading import default_settings

FIRST_SEED = 1_000_000
"""The bots were tuned on seeds far below it."""
_Z = 1.96


def wilson(wins: Sequence[float]) -> str:
    """A share, with its 95 % interval."""
    share, weight = fmean(wins), _Z**2 / len(wins)
    reach = math.sqrt(weight * share * (1 - share) + weight**2 / 4)
    low, high = ((share + weight / 2 + side * reach) / (1 + weight) for side in (-1, 1))
    return f"{share:.1%} ({low:.1%} to {high:.1%})"


def _flip_six(seats: int, number: int) -> tuple[float, list[float]]:
    """The expert's share of the win, and the seconds of each of its decisions."""
    own = number % seats + 1
    roster = Roster({}).joined_by(
        ["expert" if s == own else "average" for s in SEATS[:seats]], SEATS
    )
    play = Play(new_recorder(Simulation(default_settings(SECTIONS), FIRST_SEED + number), roster))
    times = []
    while play.state.step is not Step.OVER:
        if play.state.step is Step.DEAL:
            play.deal()
            continue
        began, choice = time.perf_counter(), play.thought()()
        if play.state.seat == own and len(play.sight.choices()) > 1:
            times.append(time.perf_counter() - began)
        play.make(choice)
    winners = play.recorder.progress.winners or ()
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
    desk = Simulation(default_settings(SECTIONS), 2 * FIRST_SEED + number)
    began, progress = time.perf_counter(), simulate(desk, Roster({}).joined_by(bots, SEATS))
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
