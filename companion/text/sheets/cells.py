"""A sheet, with each cell as its spreadsheet shows it."""

from collections.abc import Sequence

from msgspec import Struct


class NumberCell(Struct, frozen=True, tag="number"):
    """A cell that holds a number, which its format may show as "71%" or "2 pts"."""

    shown: str
    value: float


class FlawedCell(Struct, frozen=True, tag="flaw"):
    """A cell that can't be read. The cause follows "its answer", and gives the remedy."""

    cause: str


SheetCell = str | NumberCell | FlawedCell
SheetRow = Sequence[SheetCell]


class Sheet(Struct, frozen=True):
    """The rows of one sheet. A text file is one sheet, with no name."""

    name: str
    rows: Sequence[SheetRow]
    hidden: frozenset[int] = frozenset()
    """The numbers of its hidden rows, from 1."""
    text_with_commas: str = ""
    """The whole file, if commas separate its cells, since one of them may belong to a number."""


def cell_text(cell: SheetCell) -> str:
    if isinstance(cell, FlawedCell):
        return ""
    return cell.shown if isinstance(cell, NumberCell) else cell


def is_filled(cell: SheetCell) -> bool:
    return isinstance(cell, FlawedCell) or bool(cell_text(cell).strip())
