"""Folds a record through its game's rules, and judges each of its verdicts again."""

from collections import deque
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args

import msgspec

from companion.errors import BadInput
from companion.judging.ranking import Claim
from companion.match.game import Game
from companion.match.progress import Progress
from companion.match.rules import Pace, Rules
from companion.records import lines as line
from companion.records.lines import Action, Header
from companion.records.reading import LoadedRecord, read_record
from companion.scenes.events import Event, Refusal
from firmware_bridge.stamps import Stamp, ms

_AFTER_THE_END = (
    # A claim that was made in time may arrive after the end, and correct it.
    *(line.ClaimLine, line.NoClaimLine, line.VerdictLine, line.FenceLine),
    *(line.ReopenLine, line.TieLine, line.LowestWinsLine, line.SeatedLine),
)
_MOST_WAITING = 1000
"""So many contests may wait for a verdict, and so many claims may overtake a late one.

No table comes near it. Without it, each claim could cost as much as all those before.
"""


class Playback:
    """Takes recorded actions one at a time. Raises `Refusal` at one that cannot have happened."""

    def __init__(self, rules: Rules[Any], header: Header) -> None:
        self.progress = Progress(rules, header)
        self._never_stops = self._is_running = rules.pace is not Pace.REAL_TIME
        self._unused: dict[int | None, dict[int, dict[int, Stamp]]] = {}
        """The first claims that no move has used up: by target, then seat, then contest."""
        self._undecided: set[int] = set()
        self._latest: deque[Stamp] = deque(maxlen=_MOST_WAITING)

    def take(self, action: Action) -> list[Event]:
        progress, events = self.progress, []
        if action.t < progress.game_ms:
            raise Refusal(f"its time runs backwards, from {progress.game_ms} to {action.t}")
        if action.t > progress.game_ms and not self._is_running:
            raise Refusal("time passes while the clock stands still")
        match action:
            case line.SummaryLine():
                if progress.winners != action.winners:
                    raise Refusal("the summary does not tell how the game stands")
                progress.first_finish = progress.first_finish or (action.evening, action.date)
            case _ if progress.winners is not None and not isinstance(
                action, (*_AFTER_THE_END, *progress.after_the_end)
            ):
                raise Refusal("the game is over")
            case line.ClockLine():
                pass
            case line.ResumeLine() | line.PauseLine():
                self._is_running = isinstance(action, line.ResumeLine) or self._never_stops
            case line.ReopenLine():
                self._is_running = self._never_stops
                progress.reopen(action.contest_rule)
                self._undecided.clear()
                self._latest.clear()
            case line.FenceLine():
                progress.contests.close_claims_at(_stamp(action), action.target)
            case line.TieLine():
                progress.settle_tie(action.winner)
            case line.SeatedLine():
                progress.seat(action)
            case line.LowestWinsLine():
                progress.let_the_lowest_win()
            case line.NoClaimLine():
                self._withdraw(action)
            case line.ClaimLine():
                self._claim(action)
            case line.VerdictLine():
                events += self._verdict(action)
            case _:
                before = progress.state
                events += progress.apply(action)
                if needed := progress.rules.claim_behind(before, action):
                    self._use_claim(*needed)
        progress.game_ms = action.t
        return events + progress.news_of_the_end()

    def _claim(self, action: line.ClaimLine) -> None:
        if action.seat not in self.progress.players:
            raise Refusal(f"nobody plays at seat {action.seat}")
        stamp = _stamp(action)
        if len(self._latest) == _MOST_WAITING and stamp.is_before(self._latest[0]):
            raise Refusal(f"this claim comes after {_MOST_WAITING} later ones")
        self._latest.append(stamp)
        contests = self.progress.enter(Claim(action.seat, stamp, action.target), action.at)
        if contests != action.contests:
            raise Refusal(f"by its stamp, this claim belongs to contest {contests[0]}")
        self._undecided.update(c for c in contests if c not in self.progress.claim_log.unheard)
        if len(self._undecided) > _MOST_WAITING:
            raise Refusal(f"more than {_MOST_WAITING} contests have no verdict")
        firsts = self._unused.setdefault(action.target, {}).setdefault(action.seat, {})
        for contest in contests:
            this, first = stamp.beside(firsts.setdefault(contest, stamp))
            if this.latest < first.latest:
                firsts[contest] = stamp

    def _withdraw(self, action: line.NoClaimLine) -> None:
        stamp = _stamp(action)
        if not self.progress.withdraw(action.seat, stamp):
            raise Refusal(f"seat {action.seat} has no such claim waiting for its verdict")
        self._undecided &= {contest.number for contest in self.progress.contests.correctable()}
        for by_seat in self._unused.values():
            firsts = by_seat.pop(action.seat, {})
            if others := {number: each for number, each in firsts.items() if each != stamp}:
                by_seat[action.seat] = others

    def _use_claim(self, seat: int, target: int | None, rivals: Collection[int]) -> None:
        claims, tie_ns = self._unused.get(target, {}), ms(self.progress.judging.tie_ms)
        if seat not in claims:
            raise Refusal(f"seat {seat} has made no claim for this")
        others = [claims[rival] for rival in rivals if rival != seat and rival in claims]
        if all(
            any(contest in other and other[contest].is_before(own, tie_ns) for other in others)
            for contest, own in claims[seat].items()
        ):
            raise Refusal(f"another seat claimed this before seat {seat}")
        if target is not None:
            del self._unused[target]

    def _verdict(self, action: line.VerdictLine) -> list[Event]:
        verdict = self.progress.contests.close(action.contest)
        if verdict is None:
            raise Refusal(f"contest {action.contest} has no claim")
        self._undecided.discard(action.contest)
        # Who was unheard is not in the claims.
        verdict = msgspec.structs.replace(verdict, unheard=action.unheard)
        due, events = self.progress.judge(verdict, action.t)
        if due != action:
            order = ", ".join(f"seat {each.seat} +{each.behind_us} µs" for each in due.order)
            heat = ", after a dead heat" if due.dead_heat else ""
            raise Refusal(f"this verdict does not follow from the claims, which give {order}{heat}")
        return events


def _stamp(action: line.ClaimLine | line.NoClaimLine | line.FenceLine) -> Stamp:
    if min(action.own_ns.width, action.host_ns.width) < 0:
        raise Refusal("its window ends before it begins")
    return Stamp(action.clock, action.own_ns, action.host_ns)


@dataclass(frozen=True)
class LoadedGame:
    """A record, and the game as its actions leave it."""

    game: Game
    record: LoadedRecord
    """Up to its first bad line, if it has one."""
    actions: list[Action]
    progress: Progress[Any]


def load_game(path: Path, games: Iterable[Game]) -> LoadedGame:
    """Reads a record, and plays it back. Raises `BadInput` if nothing of it is of use."""
    record = read_record(path)
    header = record.header
    game = next((each for each in games if each.name == header.game), None)
    if game is None:
        raise BadInput(
            f'{path}, line 1: this Dibs knows no game "{header.game[:60]}". '
            "Install that game, or update Dibs."
        )
    try:
        game = game.played_as(header)
        playback = Playback(game.rules, header)
    except msgspec.ValidationError as error:
        raise BadInput(
            f"{path}, line 1: in its options, {error!s:.300}. Is it from a newer Dibs?"
        ) from error
    except Refusal as refusal:
        raise BadInput(f"{path}, line 1: {refusal}.") from refusal
    except Exception as error:
        raise BadInput(f"{path}, line 1: the game's rules failed with {error!r}.") from error
    kinds = {k.__struct_config__.tag: k for k in (*get_args(line.Shared), *game.rules.moves)}
    actions: list[Action] = []
    for each in record.lines:
        try:
            name = each.fields.get("do")
            if not isinstance(name, str) or name not in kinds:
                raise Refusal(
                    f'"do" is {msgspec.json.encode(name).decode()}, which is no action of this game'
                )
            fields = each.fields
            if game.rules.pace is Pace.TURNS:
                fields = {"t": playback.progress.game_ms, **fields}
            action = msgspec.convert(fields, kinds[name], str_keys=True)
            playback.take(action)
        except Exception as error:
            # A fault in one game's rules must not keep the menu from opening.
            is_the_lines = isinstance(error, msgspec.ValidationError | Refusal)
            cause = str(error) if is_the_lines else f"the game's rules failed with {error!r}"
            record = record.damaged_at(each, cause)
            # A refused claim or verdict has left its mark, so the sound part is folded afresh.
            playback = Playback(game.rules, header)
            for action in actions:
                playback.take(action)
            break
        actions.append(action)
    if game.kind_of(header).lowest_wins:  # An old record has no line that says so.
        playback.progress.let_the_lowest_win()
        playback.progress.news_of_the_end()
    return LoadedGame(game, record, actions, playback.progress)


def paced(loaded: LoadedGame) -> LoadedGame:
    """A game of turns at a pace for watching: its own times hold long thinking, or are missing."""
    rules = loaded.game.rules
    if rules.pace is not Pace.TURNS or rules.has_claims:
        return loaded
    playback, actions, game_ms = Playback(rules, loaded.record.header), [], 0
    for action in loaded.actions:
        game_ms += rules.replay_ms(action)
        actions.append(msgspec.structs.replace(action, t=game_ms))
        playback.take(actions[-1])
    return LoadedGame(loaded.game, loaded.record, actions, playback.progress)
