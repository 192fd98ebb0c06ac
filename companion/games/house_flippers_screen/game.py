"""The entry point of House Flippers on screen: its options, its rules and its `GAME`."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated, Any, get_args

import msgspec
from msgspec import Meta

from companion.api import (
    BadInput,
    FileKind,
    Flag,
    Game,
    Launch,
    LobbyPlan,
    Message,
    Options,
    Players,
    Rules,
    Settings,
    Terms,
    keys_in,
    say,
    spelling,
)
from companion.games.house_flippers.durations import HouseSettings, Variation
from companion.games.house_flippers_screen import actions as do
from companion.games.house_flippers_screen import rules
from companion.games.house_flippers_screen.bots import PACES
from companion.games.house_flippers_screen.cards import covers
from companion.games.house_flippers_screen.controls import BoardControls
from companion.games.house_flippers_screen.edition import Edition
from companion.games.house_flippers_screen.market import WINDOW_MS
from companion.games.house_flippers_screen.phone import guide
from companion.games.house_flippers_screen.receipts import check_receipt, with_receipt
from companion.games.house_flippers_screen.rules import Board
from companion.games.house_flippers_screen.settings import (
    DEFAULT,
    FOLDER,
    PROMPTS,
    REFILL,
    SECTION,
    SHIPPED,
    OnScreen,
    edition_of,
    edition_option,
    edition_path,
    read_edition,
    shipped,
    shipped_text,
)
from companion.games.house_flippers_screen.sight import Sight
from companion.games.house_flippers_screen.view import BoardLesson, BoardView, with_panels


class BoardOptions(Options, frozen=True, kw_only=True):
    """One game's options. They hold the whole edition, so a record replays without its file."""

    edition: Edition
    timer_variation: Variation = 0.05
    refill_decks: bool = True
    limit_seconds: Annotated[int, Meta(ge=0, le=86_400)] = 0


class BoardRules(Rules[Board]):
    """The whole game, cards and cubes included."""

    options = BoardOptions
    lowest_wins = False
    moves = get_args(do.Move)

    def begin(self, players: Players, options: BoardOptions) -> Board:
        variation, limit_ms = options.timer_variation, 1000 * options.limit_seconds
        return rules.begin(players, options.edition, variation, options.refill_decks, limit_ms)

    def apply(self, state: Board, move: do.Move) -> rules.Outcome:
        after, events = rules.apply(state, move)
        check_receipt(state, move, after)
        return after, events

    def due(self, state: Board) -> do.Stop | None:
        return with_receipt(state, do.Stop(state.limit_ms)) if state.limit_ms else None

    def winners(self, state: Board) -> tuple[int, ...] | None:
        return state.winners

    def scores(self, state: Board) -> dict[int, int]:
        return {seat: sum(purse.retirement) for seat, purse in state.purses.items()}

    def score_name(self, state: Board) -> Message:
        return say("Retirement cards")

    def result_terms(self, state: Board) -> Terms:
        is_time_up = any(map(state.distance, state.winners or ()))
        return Terms(has_ranking_scores=False, ending="time" if is_time_up else "rules")

    def claim_behind(self, state: Board, move: do.Move) -> tuple[int, int, list[int]] | None:
        if not isinstance(move, do.Buy):
            return None
        price = state.price(move.deck)
        payers = [seat for seat, purse in state.purses.items() if covers(purse.wealth, price)]
        return move.seat, move.deck, payers

    def has_one_prize(self, options: BoardOptions) -> bool:
        return True


def options_of(settings: Settings, edition: Edition, limit_seconds: int = 0) -> dict[str, object]:
    """The options of a game of that edition, under the table's other settings."""
    return {
        "edition": edition,
        "timer_variation": settings[HouseSettings].timer_variation,
        "refill_decks": settings[OnScreen].refill_decks,
        "limit_seconds": limit_seconds,
        "window_ms": WINDOW_MS,
    }


def _lobby(settings: Settings, variant: str | None) -> LobbyPlan:
    edition = shipped(DEFAULT)
    with suppress(BadInput):  # Starting the game will say what is wrong.
        edition = edition_of(settings)
    return LobbyPlan(
        BoardLesson(edition, panels=(guide(edition),)),
        say("House Flippers"),
        ("normal", "easy", "hard"),
        edition_option(settings),
    )


def _launch(settings: Settings, flags: Mapping[str, Any]) -> Launch:
    """The setting that --edition changes. It names one that comes with Dibs, or else a file."""
    if (edition := flags.get("edition")) is None:
        return Launch({})
    is_shipped = spelling(edition) in SHIPPED
    return Launch(
        {(SECTION, "edition"): edition if is_shipped else str(edition_path(edition).absolute())}
    )


def _is_an_edition(path: Path) -> bool:
    keys = keys_in(path)
    return path.name != "table.toml" and 2 * len(keys & set(Edition.__struct_fields__)) > len(keys)


def _described(path: Path) -> dict[str, object]:
    return dict(msgspec.to_builtins(read_edition(path)))


GAME = Game(
    name="house-flippers-screen",
    title=say("House Flippers on screen"),
    about=say("No box needed: people and bots"),
    players=(2, 4),
    rules=BoardRules(),
    controls=BoardControls,
    view=lambda board, viewer: with_panels(
        BoardView(Sight.of(board), board.limit_ms), board, viewer
    ),
    package=__package__,
    section=SECTION,
    settings=OnScreen,
    choose_options=lambda settings, _: options_of(settings, edition_of(settings)),
    menu_options=(PROMPTS, REFILL),
    lobby=_lobby,
    bots=tuple(PACES),
    go_word=say("FLIP!"),
    target_name=say("Deck {number}"),
    flags=(
        Flag("edition", str, "For house-flippers-screen: a file, brisk, house or booth.", "FILE"),
    ),
    launch=_launch,
    files=(
        FileKind(
            "edition",
            _is_an_edition,
            _described,
            samples={n: partial(shipped_text, n) for n in ("house", *SHIPPED)},
            folder=FOLDER,
            where=say("Choose it in the lobby of House Flippers on screen"),
            setting=(SECTION, "edition"),
        ),
    ),
    places_go_by=say("Retirement cards"),
    menu_place=2,
)
