"""Times the commands that read every record, and a replay on records of growing length."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from companion.games.house_flippers import actions as do
from companion.games.house_flippers.game import GAME
from companion.games.house_flippers.timers import Colour
from companion.judging.ranking import Claim
from companion.match.progress import Progress
from companion.match.replay import load_game
from companion.records.lines import Action, ClaimLine, ClockLine, Header, ResumeLine
from companion.records.writer import encode
from firmware_bridge.clock import host_clock
from firmware_bridge.stamps import Stamp, ms, seconds

_ID = "0123456789abcdef"
_HEADER = Header(
    game=GAME.name, players=("Ana", "Ben", "Cy", "Di"), date="2026-01-01T20:00:00", id=_ID
)
_GAMES = 5000


def _actions(minutes: int) -> Iterator[Action]:
    """Everyone collects rent every ten seconds, and two race for a card every two."""
    progress = Progress(GAME.rules, _HEADER)

    def made(move: Action) -> Action:
        progress.apply(move)
        return move

    yield from (made(do.Start(0, (10_000,) * 4)), ResumeLine(0))
    end_ms = 60_000 * minutes
    for t in range(500, end_ms + 1, 500):
        yield ClockLine(t)
        for seat in progress.players if t % 10_000 == 0 else ():
            yield made(do.Collect(t, seat, Colour.GRAY, (10_000,)))
        for seat in (1, 2) if t % 2000 == 0 else ():
            stamp = Stamp.on_host(ms(t + seat) - 1000, ms(t + seat))
            contests = progress.enter(Claim(seat, stamp), t)
            yield ClaimLine(t, seat, contests, t, stamp.clock, stamp.own, stamp.host)
        yield from (progress.judge(verdict, t)[0] for verdict in progress.contests.close_all())
    yield from (made(do.Call(end_ms, 1)), made(do.Confirm(end_ms)))
    yield progress.summary(end_ms)


def _record(minutes: int) -> bytes:
    return b"".join([encode(_HEADER), *map(encode, _actions(minutes))])


def _seconds_for(command: list[str], home: str) -> float:
    began_ns, environment = host_clock(), {**os.environ, "DIBS_HOME": home}
    said = subprocess.check_output([sys.executable, "-m", "companion", *command], env=environment)
    assert b"Ana" in said
    return (host_clock() - began_ns) / seconds(1)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        folder, record = Path(home) / "records", _record(6)
        folder.mkdir()
        for number in range(1, _GAMES + 1):
            (folder / f"{number:06}.jsonl").write_bytes(
                record.replace(_ID.encode(), b"%016d" % number, 1)
            )
        os.sync()  # Or the first commands would share the machine with that writing.
        for command in ["history"], ["tonight"], ["players"], ["history", "--csv"]:
            took_s = median(_seconds_for(command, home) for _ in range(5))
            print(f"dibs {' '.join(command)}: {_GAMES} games of 6 minutes in {took_s:.2f} s")
        for minutes in 6, 60, 600:
            (path := Path(home) / "long.jsonl").write_bytes(_record(minutes))
            began_ns = host_clock()
            played = load_game(path, [GAME])
            took_us, lines = (host_clock() - began_ns) / 1000, len(played.actions)
            if played.record.damage:
                sys.exit(played.record.damage)
            print(f"replay: {minutes:3} minutes, {lines:6} lines, {took_us / lines:.1f} µs a line")


if __name__ == "__main__":
    main()
