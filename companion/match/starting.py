"""The ways in which a match begins."""

from collections.abc import Mapping
from typing import Any

from companion.match.game import Game
from companion.match.match import Match, Start
from companion.match.recorder import Recorder
from companion.match.replay import LoadedGame
from companion.scenes.players import Roster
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
) -> Match[Any]:
    """Without options, it is played by the settings. Raises `BadInput` if those are bad."""
    options = game.options_for(table.settings) if options is None else options
    recorder = Recorder.begin(table, game.name, game.rules, roster, options)
    return Match(table, game, recorder, start, now_ns=now_ns, is_hosted=is_hosted)


def resume_match(loaded: LoadedGame, table: Table) -> Match[Any]:
    """It goes on from where its record ends, under the options in that record."""
    recorder = Recorder(table, loaded.progress, table.open_record(loaded.record))
    recorder.reopen()
    return Match(table, loaded.game, recorder, Start.RESUMED, loaded=loaded)
