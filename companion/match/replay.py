"""Folds a record through its game's rules, and judges each of its verdicts again."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import msgspec

from companion.errors import BadInput
from companion.judging.ranking import Claim
from companion.match.events import Event, Judged, Refusal
from companion.match.progress import Progress, Rulebook
from companion.records import lines as line
from companion.records.lines import Action, Header
from companion.records.reading import LoadedRecord, read_record
from firmware_bridge.stamps import Stamp


class Playback:
    """Takes recorded actions one at a time. Raises `Refusal` at one that cannot have happened."""

    def __init__(self, rulebook: Rulebook[Any], header: Header) -> None:
        self.progress = Progress(rulebook, header)
        self._is_running = not rulebook.has_clock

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
            case _ if progress.winners is not None and not isinstance(
                action, progress.rulebook.after_the_end
            ):
                raise Refusal("the game is over")
            case line.ClockLine():
                pass
            case line.ResumeLine() | line.PauseLine():
                self._is_running = (
                    isinstance(action, line.ResumeLine) or not progress.rulebook.has_clock
                )
            case line.ReopenLine():
                self._is_running = not progress.rulebook.has_clock
                progress.reopen(action.contest_rule)
            case line.FenceLine():
                progress.contests.close_claims_at(_stamp(action), action.target)
            case line.ClaimLine():
                self._claim(action)
            case line.VerdictLine():
                events.append(self._verdict(action))
            case _:
                events += progress.apply(action)
        progress.game_ms = action.t
        return events

    def _claim(self, action: line.ClaimLine) -> None:
        if action.seat not in self.progress.players:
            raise Refusal(f"nobody plays at seat {action.seat}")
        contests = self.progress.enter(Claim(action.seat, _stamp(action), action.target), action.at)
        if contests != action.contests:
            raise Refusal(f"by its stamp, this claim belongs to contest {contests[0]}")

    def _verdict(self, action: line.VerdictLine) -> Event:
        verdict = self.progress.contests.close(action.contest)
        if verdict is None:
            raise Refusal(f"contest {action.contest} has no claim")
        # Who was unheard is not in the claims.
        due = self.progress.note(replace(verdict, unheard=action.unheard), action.t)
        if due != action:
            order = ", ".join(f"seat {each.seat} +{each.behind_us} µs" for each in due.order)
            heat = ", after a dead heat" * bool(due.dead_heat)
            raise Refusal(f"this verdict does not follow from the claims, which give {order}{heat}")
        return Judged.of(due, verdict.ranking.target)


def _stamp(action: line.ClaimLine | line.FenceLine) -> Stamp:
    if min(action.own_ns.width, action.host_ns.width) < 0:
        raise Refusal("its window ends before it begins")
    return Stamp(action.clock, action.own_ns, action.host_ns)


@dataclass(frozen=True)
class LoadedGame:
    reading: LoadedRecord
    """Up to its first bad line, if it has one."""
    actions: list[Action]
    progress: Progress[Any]


def play_back(path: Path, rulebooks: Iterable[Rulebook[Any]]) -> LoadedGame:
    """Raises `BadInput` if nothing of it is of use."""
    reading = read_record(path)
    header, known = reading.header, {rulebook.name: rulebook for rulebook in rulebooks}
    if header.game not in known:
        raise BadInput(
            f'{path}, line 1: this Dibs knows no game "{header.game[:60]}". Update Dibs.'
        )
    rulebook = known[header.game]
    try:
        playback = Playback(rulebook, header)
    except msgspec.ValidationError as error:
        raise BadInput(
            f"{path}, line 1: in its options, {error}. Is it from a newer Dibs?"
        ) from error
    except Refusal as refusal:
        raise BadInput(f"{path}, line 1: {refusal}.") from refusal
    kinds = {kind.__struct_config__.tag: kind for kind in (line.Shared | rulebook.moves).__args__}
    actions: list[Action] = []
    for each in reading.lines:
        try:
            name = each.fields.get("do")
            if not isinstance(name, str) or name not in kinds:
                raise Refusal(
                    f'"do" is {msgspec.json.encode(name).decode()}, which is no action of this game'
                )
            fields = each.fields
            if rulebook.beat_ms:
                fields = {"t": playback.progress.game_ms, **fields}
            action = msgspec.convert(fields, kinds[name])
            playback.take(action)
        except (msgspec.ValidationError, Refusal) as error:
            reading = reading.damaged_at(each, str(error))
            # A refused claim or verdict has left its mark, so the sound part is folded afresh.
            playback = Playback(rulebook, header)
            for action in actions:
                playback.take(action)
            break
        actions.append(action)
    return LoadedGame(reading, actions, playback.progress)


def paced(played: LoadedGame) -> LoadedGame:
    """A game of turns at a pace for watching: its own times hold long thinking, or are missing."""
    rulebook = played.progress.rulebook
    if rulebook.beat_ms is None:
        return played
    playback, actions, game_ms = Playback(rulebook, played.reading.header), [], 0
    for action in played.actions:
        game_ms += rulebook.beat_ms(action)
        actions.append(msgspec.structs.replace(action, t=game_ms))
        playback.take(actions[-1])
    return LoadedGame(played.reading, actions, playback.progress)
