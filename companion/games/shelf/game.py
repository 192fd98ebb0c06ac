"""The entry point of the shelf. It makes a `Game` of each file, and of each record."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, get_args

import msgspec

from companion.api import (
    Button,
    Ending,
    Family,
    FileKind,
    Game,
    Header,
    LobbyPlan,
    LobbyTool,
    MenuEntry,
    Options,
    Pace,
    Players,
    Reopening,
    Roster,
    Rules,
    Scene,
    Table,
    Terms,
    Tune,
    Words,
    alias_of,
    begin_match,
    holding,
    keys_in,
    say,
)
from companion.games.shelf import actions as do
from companion.games.shelf import words
from companion.games.shelf.controls import ShelfControls
from companion.games.shelf.editor import Editor
from companion.games.shelf.file import ShelfFile, TimerKind
from companion.games.shelf.library import MOST_FILES, own_files, read_file, shipped_files
from companion.games.shelf.lots import Lot, Lots
from companion.games.shelf.pages import page_of, view_of
from companion.games.shelf.plain_timers import PlainTimers
from companion.games.shelf.rules import game as rules
from companion.games.shelf.rules.changes import Outcome
from companion.games.shelf.state import Position, State
from companion.games.shelf.view import ShelfLesson

_PLAIN_GAMES = "sand-timer", "chess-clock", "turn-timer", "score-sheet"


class ShelfOptions(Options, frozen=True, kw_only=True):
    """The whole file, so that a record replays the same whatever becomes of that."""

    file: ShelfFile
    first_seat: int | None = None


class ShelfRules(Rules[State]):
    """The rules of a file with something that goes by the clock."""

    has_claims: ClassVar[bool] = False
    options = ShelfOptions
    moves = get_args(do.Move)
    after_the_end = do.TakeBack, do.Undo

    def __init__(self, *, lowest_wins: bool = False) -> None:
        self.lowest_wins = lowest_wins

    def begin(self, players: Players, options: ShelfOptions) -> State:
        return rules.begin(players, options.file, options.first_seat)

    def apply(self, state: State, move: do.Move) -> Outcome:
        return rules.apply(state, move)

    def winners(self, state: State) -> tuple[int, ...] | None:
        return state.now.winners

    def players(self, state: State) -> Players:
        return state.now.everyone

    def result_terms(self, state: State) -> Terms:
        now = state.now
        return Terms(
            has_ranking_scores=now.sheet is not None,
            absent=(*dict(now.left), *now.absent),
            trailing=now.out_of_the_lead if now.winners is None else now.trailing,
            together=now.file.together or (now.winners == () and now.ended_by is not None),
            ending=_ending_of(now),
        )

    def scores(self, state: State) -> Mapping[int, int] | None:
        now = state.now
        if now.sheet:
            return now.sheet.totals()
        if now.clock:
            return {each.seat: round(each.used_us / 1e6) for each in now.clock.accounts}
        return None if self.has_claims else dict.fromkeys(now.everyone, now.round)

    def score_name(self, state: State) -> Words:
        if sheet := state.now.sheet:
            return say("Points (the lowest wins)") if sheet.lowest_wins else say("Points")
        return say("Seconds taken") if state.now.clock else say("Rounds played")

    def chart(self, state: State) -> Sequence[Mapping[int, int]] | None:
        now = state.now
        return now.sheet.running_totals(now.rows) if now.sheet else None

    def longest_turns_us(self, state: State) -> Mapping[int, int]:
        return {a.seat: a.longest_us for a in state.now.clock.accounts} if state.now.clock else {}

    def outcome(self, state: State) -> Mapping[str, object]:
        now = state.now
        outcome: dict[str, object] = {"title": now.file.name}
        if sheet := now.sheet:
            rows = range(now.rows)
            outcome["rounds"] = [[sheet.score(row, seat) for seat in sheet.seats] for row in rows]
            outcome["totals"] = [*sheet.totals().values()]
        if clock := now.clock:
            outcome["used_us"] = [clock.account(seat).used_us for seat in now.everyone]
        return outcome


def _ending_of(now: Position) -> Ending:
    if now.ended_by is not None:
        return "time"
    has_a_length = (now.file.rounds and now.file.rounds.count) or now.file.target
    return "host" if has_a_length and not now.is_last_round else "rules"


class _WithClaims(ShelfRules):
    has_claims = True


class _OnlyScores(ShelfRules):
    pace = Pace.TURNS


def _rules_for(file: ShelfFile) -> ShelfRules:
    lowest_wins = file.scores is not None and file.scores.best == "lowest"
    if file.first is not None:
        return _WithClaims(lowest_wins=lowest_wins)
    if file.is_live:
        return ShelfRules(lowest_wins=lowest_wins)
    return _OnlyScores(lowest_wins=lowest_wins)


def game_for(file: ShelfFile, alias: str | None = None, lots: Lot | None = None) -> Game:
    """The game that a file describes. `lots` are those drawn in its lobby."""
    alias = alias or alias_of(file.name)
    options = {"file": file, "first_seat": lots and lots.seat}
    return replace(
        GAME,
        title=words.title_of(file),
        about=words.own_words(file.name, file.about) or words.about(file),
        players=file.players if file.players[0] else GAME.players,
        rules=_rules_for(file),
        icon=_icon_of(file),
        choose_options=lambda settings, variant: options,
        lobby=lambda settings, variant: _lobby(file, alias, lots),
        family=None,
        files=(),
        alias=alias,
    )


def _icon_of(file: ShelfFile) -> str:
    if file.turns:
        return "clock"
    if file.first is not None:
        return "first"
    return "timers" if file.is_timed else "sheet"


def _lobby(file: ShelfFile, alias: str, lots: Lot | None) -> LobbyPlan:
    def change(table: Table, players: Players, reopen: Reopening) -> Scene:
        return Editor(table, file, alias, lambda changed, own: reopen(game_for(changed, own, lots)))

    def draw(table: Table, players: Players, reopen: Reopening) -> Scene:
        return Lots(table, players, lambda drawn: reopen(game_for(file, alias, drawn or lots)))

    lines: dict[int, Words] = {lots.seat: say("starts")} if lots and lots.seat else {}
    teams = lots.teams if lots else ()
    lines |= {seat: team.name for team in teams for seat in team.seats}
    tools = (
        LobbyTool(say("Change it"), holding(Button.RED), change),
        LobbyTool(say("Who starts?"), holding(Button.YELLOW), draw),
    )
    return LobbyPlan(ShelfLesson(file), tools=tools, lines=lines, teams=teams)


def _listed(settings_folder: Path) -> tuple[list[Game], dict[str, str]]:
    """The shelf's games, and what is wrong with each file that is left out.

    A user's own come first, and take the place of ours of the same name. Then the plain ones.
    """
    files, failures = own_files(settings_folder)
    shipped = shipped_files()
    for alias in (*_PLAIN_GAMES, *shipped):
        files.setdefault(alias, shipped[alias])
    return [game_for(file, alias) for alias, file in files.items()], failures


def _of_record(header: Header) -> Game:
    return game_for(msgspec.convert(header.options.get("file"), ShelfFile))


def _is_a_shelf_file(path: Path) -> bool:
    """Whether it is meant as one, even if it lacks `players`, so that it is told just that."""
    keys, own = keys_in(path), set(ShelfFile.__struct_fields__) - {"name"}
    others = keys - own - {"name"}
    return "players" in keys or (path.name != "table.toml" and len(keys & own) > len(others))


def _in_full(value: Any) -> Any:
    """A file as plain data: with the defaults, but without what is not set."""
    if isinstance(value, msgspec.Struct):
        fields = msgspec.structs.asdict(value).items()
        return {key: _in_full(each) for key, each in fields if each is not None}
    return [*map(_in_full, value)] if isinstance(value, tuple) else value


def _start_plain_timer(table: Table, seconds: int) -> Scene:
    timer = TimerKind(
        words.length_in_words(seconds).english, seconds, starts="with_game", digits=True
    )
    file = ShelfFile("Sand timer", players=(1, 8), timers=(timer,))
    return begin_match(table, game_for(file), Roster({}))


GAME = Game(
    name="shelf",
    title=say("More games"),
    about=say("Timers, score sheets, a judge and the booth"),
    players=(1, 8),
    rules=ShelfRules(),
    controls=ShelfControls,
    view=lambda state, viewer: view_of(state.now, viewer, page_of(state.now)),
    package=__package__,
    sounds={
        "alarm": Tune("bell", (84, 79, 84, 79, 84), 0.16),
        "reminder": Tune("bell", (79, 76), 0.18, 0.7),
    },
    choose_options=lambda settings, variant: {},
    family=Family(
        _listed,
        _of_record,
        lambda path: game_for(read_file(path)),
        shortcut=MenuEntry(
            "timer",
            say("Sand timer"),
            say("From half a minute to ten"),
            lambda table: PlainTimers(table, partial(_start_plain_timer, table)),
        ),
        tools=(
            MenuEntry(
                "shelf/lots",
                say("Who starts?"),
                say("Draws a start player, or teams"),
                lambda table: Lots(table, {}, lambda drawn: None),
            ),
        ),
    ),
    files=(
        FileKind(
            "shelf",
            _is_a_shelf_file,
            lambda path: _in_full(read_file(path)),
            folder="shelf",
            most_files=MOST_FILES,
            where=say("It is under More games"),
        ),
    ),
    menu_place=6,
)
