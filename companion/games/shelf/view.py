"""What a viewer sees of a shelf game, its lobby and its tools. Nothing in them is secret."""

from typing import Literal

from msgspec import Struct

from companion.api import GameView, Viewer, Words, say
from companion.api.provisional import View, list_of
from companion.api.provisional.phone import Block, Card, Request, Tile, Tiles
from companion.games.shelf.file import ShelfFile
from companion.games.shelf.phone import game_blocks
from companion.games.shelf.state import Position
from companion.games.shelf.words import length_in_words

Page = Literal["play", "menu", "sheet", "break", "order", "winners", "empty", "over"]
EMPTY_QUESTION = say("Scored 0, or did not play?")


class ListRow(Struct, frozen=True):
    """A row of a list, and the value that it changes, if any."""

    title: Words
    value: Words = ""
    group: Words = ""
    """What it belongs to, such as one timer."""


class RowList(Struct, frozen=True):
    """A list with a cursor."""

    title: Words
    rows: tuple[ListRow, ...]
    cursor: int
    note: Words = ""


class Cursors(Struct, frozen=True):
    """Where on the sheet everyone is. Rows count from 1."""

    rows: tuple[tuple[int, int], ...] = ()
    """Each seat's own, in its column."""
    typing: tuple[int, int] | None = None
    """The row and the seat that typed digits go to, once the keyboard or a touch is used."""
    in_sight: int = 1
    """The row that was last worked on."""
    has_keypad: bool = False
    typed: str = ""


class ShelfView(GameView, frozen=True, tag="shelf/game"):
    """A game, on whichever of its pages is up."""

    painter = "companion.games.shelf.draw.screen"
    draws_pause = draws_ending = True

    now: Position
    page: Page
    menu: RowList | None = None
    cursors: Cursors = Cursors()
    chosen: tuple[int, ...] = ()
    """The seats that have claimed, as winners, for their place in the order, or as scoring 0."""

    @property
    def why_it_asks(self) -> Words:
        sheet = self.now.sheet
        if sheet and not all(map(sheet.is_empty, self.now.without_a_score)):
            return say("A round that you missed is empty. The host can go back and fill it in.")
        return say("Your column is empty. Your big button changes the answer.")

    def words_for_empty(self, seat: int) -> Words:
        return say("scored 0") if seat in self.chosen else say("did not play")

    def phone_blocks(self, viewer: Viewer) -> list[Block]:
        blocks = [*game_blocks(self.now, viewer, is_on_the_sheet=self.page == "sheet")]
        if self.page == "empty":
            cards = [
                Card(self.now.players[seat], self.words_for_empty(seat), seat)
                for seat in self.now.without_a_score
            ]
            is_for_others = isinstance(viewer, int) and viewer not in self.now.without_a_score
            return [Card(EMPTY_QUESTION, "" if is_for_others else self.why_it_asks), *cards]
        if self.chosen:
            names = list_of([self.now.players[seat] for seat in self.chosen])
            blocks.insert(0, Card(names, say("Chosen so far"), is_marked=True))
        return blocks


class ShelfLesson(View, frozen=True, tag="shelf/lesson"):
    """What a game uses, for its lobby."""

    painter = "companion.games.shelf.draw.lesson"

    file: ShelfFile


class ListView(View, frozen=True, tag="shelf/list"):
    """A list that fills the screen, such as a game's values."""

    painter = "companion.games.shelf.draw.rows"

    rows: RowList

    def phone_blocks(self, viewer: Viewer) -> list[Block]:
        rows = enumerate(self.rows.rows)
        tiles = (
            Tile(row.title, row.value, Request("pick", 0, n), is_lit=n == self.rows.cursor)
            for n, row in rows
        )
        return [Tiles(tuple(tiles), 1, self.rows.title)] if viewer == "host" else []


class LengthsView(View, frozen=True, tag="shelf/lengths"):
    """The lengths of a plain timer, to choose from."""

    painter = "companion.games.shelf.draw.lengths"

    seconds: tuple[int, ...]
    cursor: int

    def phone_blocks(self, viewer: Viewer) -> list[Block]:
        lengths = enumerate(self.seconds)
        tiles = (Tile(length_in_words(each), request=Request("pick", 0, n)) for n, each in lengths)
        return [Tiles(tuple(tiles), 2)] if viewer == "host" else []


class LotsView(View, frozen=True, tag="shelf/lots"):
    """Who is in the draw, where its light is, and what came of it."""

    painter = "companion.games.shelf.draw.lots"

    title: Words
    about: Words
    players: tuple[tuple[int, str], ...]
    seats: tuple[int, ...]
    """Those that may be in it."""
    lit: tuple[int, ...]
    teams: tuple[tuple[int, int], ...]
    """Each seat that has been given a team so far, with that team's number."""
    drawn_ns: int | None

    def phone_blocks(self, viewer: Viewer) -> list[Block]:
        return [Card(self.title, self.about)]
