"""The ways in which a match begins."""

from collections.abc import Mapping
from typing import Any

import msgspec

from companion.judging.contests import RULE
from companion.match.game import Game
from companion.match.match_scene import MatchScene
from companion.match.progress import Progress
from companion.match.recorder import Recorder
from companion.match.replay import LoadedGame
from companion.match.views import Start
from companion.records.lines import Action, Header, Heat
from companion.scenes.players import Players, Roster
from companion.scenes.scene import Opening
from companion.scenes.services import Table


def begin_match(
    table: Table,
    game: Game,
    roster: Roster,
    options: Mapping[str, object] | None = None,
    *,
    start: Start = Start.NEW,
    now_ns: int | None = None,
    is_hosted: bool = True,
    heat: Heat | None = None,
) -> MatchScene[Any]:
    """Begins a game with a new record.

    Without options, it is played by the settings. Raises `BadInput` if those are bad.
    """
    options = game.options_for(table.settings) if options is None else options
    is_demo = not is_hosted and start is not Start.SIMULATED
    recorder = Recorder.begin(
        table, game.name, game.rules, roster, options, is_demo=is_demo, heat=heat
    )
    return MatchScene(table, game, recorder, start, now_ns=now_ns, is_hosted=is_hosted)


def begin_practice(
    table: Table,
    game: Game,
    players: Players,
    options: Mapping[str, object],
    way_out: Opening | None,
) -> MatchScene[Any]:
    """A match that leaves no record, and uses up no seed. With no way out, it has no host."""
    names, values = tuple(players.values()), msgspec.to_builtins({**options, "contest_rule": RULE})
    header = Header(game=game.name, players=names, seats=tuple(players), options=values)
    recorder = Recorder(table, Progress(game.rules, header), _NoRecord())
    return MatchScene(
        table, game, recorder, Start.NEW, is_hosted=way_out is not None, way_out=way_out
    )


class _NoRecord:
    def write(self, action: Action) -> None:
        return

    def close(self) -> None:
        return


def resume_match(loaded: LoadedGame, table: Table) -> MatchScene[Any]:
    """Goes on with a game from where its record ends, under the options in that record.

    Raises `DibsError` if another Dibs has got to it.
    """
    table.begin_playing()
    recorder = Recorder(table, loaded.progress, table.open_record(loaded.record))
    recorder.reopen()
    return MatchScene(table, loaded.game, recorder, Start.RESUMED, loaded=loaded)
