"""The menus' lists: one of entries, and one with a page beside it."""

from collections.abc import Sequence

from companion.inputs.presses import Button
from companion.panels.headline import BETWEEN_GAMES, Headline
from companion.panels.inputs import ListPanel, Row
from companion.panels.things import LogoPanel
from companion.panels.views import Columns, Panel, Panels, Viewer
from companion.scenes.commands import Command, Order, pressing
from companion.scenes.list_scene import ListScene
from companion.scenes.menu_entry import MenuEntry
from companion.scenes.scene import Opening
from companion.scenes.services import Table
from companion.text.messages import Words, say

BACK = MenuEntry("back", say("Back"), "", lambda table: table.leave())
BACK_ROW = Row(BACK.title, BACK.about, BACK.art)
_PAGE_ROWS = 6
NARROW_PAGE, WIDE_PAGE = 0.52, 0.62
"""The shares of the width that the page beside a list takes."""


def beside(page: Panel, rows: ListPanel, headline: Headline, share: float) -> Panels:
    """A menu's view: a page, which takes this share of the width, and its list."""
    panels = (Columns((page,), (rows,), share),)
    return Panels(panels, headline=headline, faces_host=True, has_top_line=False)


class PagedList(ListScene):
    """A list with a page beside it. Red and yellow move by a screenful."""

    def paged(self, page: Panel, title: Words, viewer: Viewer) -> Panels:
        return beside(page, self.list.panel(viewer), Headline(title), WIDE_PAGE)

    def table_commands(self) -> list[Command]:
        return [
            *super().table_commands(),
            Command("move", "", pressing(Button.RED), -_PAGE_ROWS, say("Page")),
            Command("move", "", pressing(Button.YELLOW), _PAGE_ROWS, say("Page")),
        ]


class Menu(ListScene):
    """A list of entries, the last of which is the way out."""

    def __init__(
        self,
        table: Table,
        entries: Sequence[MenuEntry],
        cursor: int = 0,
        *,
        is_private: bool = False,
        asking: Headline | None = None,
    ) -> None:
        """With `asking`, that question stands beside the entries, in place of the logo."""
        self._asking = asking
        super().__init__(table, cursor % len(entries))
        self._entries = entries
        self.is_private = is_private

    def rows(self) -> Sequence[Row]:
        return [
            Row(
                e.title,
                e.about,
                e.art,
                asks_first=e.asks_first,
                package=e.package,
                found_by=e.found_by,
            )
            for e in self._entries
        ]

    def way_back(self) -> Opening | None:
        """What leaving one of its entries leads to, if not what leaving this menu does."""
        return None

    def view(self, viewer: Viewer) -> Panels:
        page, headline = self._asking or LogoPanel(), self._asking or BETWEEN_GAMES
        return beside(page, self.list.panel(viewer), headline, NARROW_PAGE)

    def on_back(self, order: Order) -> None:
        """Takes the way out. A question that has none gets the answer under the cursor."""
        if self._entries[-1].art == BACK.art:
            self.list.cursor = len(self._entries) - 1
        self.choose(order)

    def choose(self, order: Order) -> None:
        self.open(self._entries[self.list.cursor], self.way_back())
