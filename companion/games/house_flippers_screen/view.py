"""What a viewer sees of House Flippers on screen. No deck's order is in it."""

from collections.abc import Mapping

from msgspec.structs import replace

from companion.api import (
    GameView,
    Headline,
    Panels,
    StandingsPanel,
    VerdictPanel,
    View,
    Viewer,
    say,
)
from companion.games.house_flippers_screen.edition import Edition
from companion.games.house_flippers_screen.finger import BankMenu, Tip
from companion.games.house_flippers_screen.phone import board_panels
from companion.games.house_flippers_screen.rules import Board
from companion.games.house_flippers_screen.sight import Sight

AIM = say("Collect sets from the top row")


class BoardView(GameView, frozen=True, tag="house-flippers-screen/board"):
    """The nine top cards, every purse, and each person's finger."""

    painter = "companion.games.house_flippers_screen.draw.screen"
    draws_pause = draws_ending = True

    sight: Sight
    limit_ms: int
    fingers: Mapping[int, int] = {}
    """The deck that each seat points at."""
    bank_menus: Mapping[int, BankMenu] = {}
    """The bank menus that are open, by seat."""
    tips: Mapping[int, Tip] = {}
    collectors: tuple[int, ...] = ()
    """The people whose rent waits for a button."""


def with_panels(view: BoardView, board: Board, viewer: Viewer) -> GameView:
    """Adds the headline and a phone's panels. A draw or a shared win gets the usual last page."""
    if board.winners is not None and len(board.winners) != 1:
        nobody_can_win = say("No retirement card is left, and nobody has a winning set.")
        why = say("Time’s up") if board.winners else nobody_can_win
        panels = VerdictPanel(), StandingsPanel()
        return Panels(
            panels, headline=Headline("", why), faces_host=True, has_top_line=False, is_whole=True
        )
    if board.winners:
        return view
    view = replace(view, headline=Headline(AIM))
    if viewer == "table":
        return view
    bank_menu = view.bank_menus.get(viewer) if isinstance(viewer, int) else None
    return replace(view, panels=tuple(board_panels(view.sight, viewer, bank_menu)))


class BoardLesson(View, frozen=True, tag="house-flippers-screen/lesson"):
    """The edition in force, for the lobby to teach."""

    painter = "companion.games.house_flippers_screen.draw.lesson"

    edition: Edition
