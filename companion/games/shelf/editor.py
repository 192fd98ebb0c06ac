"""Changes any value of a game in its lobby, and saves the result as a game of one's own."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import Any

import msgspec

from companion.api import (
    Button,
    Command,
    Cue,
    DibsError,
    Headline,
    ListScene,
    NumberEntry,
    Order,
    Panels,
    Refusal,
    Row,
    Scene,
    Table,
    Viewer,
    Words,
    alias_of,
    say,
)
from companion.games.shelf.fields import Field, fields_of
from companion.games.shelf.file import ShelfFile
from companion.games.shelf.library import save_file, shipped_files
from companion.games.shelf.words import own_words, title_of

_ACTIONS = say("Play with these values"), say("Save as a game of my own")


class Editor(ListScene):
    """The list of a game's values.

    Red and yellow step a value. Choosing a number makes those steps 1, and digits type one.
    """

    takes_text = has_values = has_seat_menus = is_private = True
    keys = MappingProxyType(dict.fromkeys("0123456789"))

    def __init__(
        self, table: Table, file: ShelfFile, alias: str, done: Callable[[ShelfFile, str], Scene]
    ) -> None:
        """`alias` says which file it came from. `done` gets the game and its alias, once saved."""
        super().__init__(table, len(_ACTIONS))
        self._unchanged, self._alias, self._done = file, alias, done
        self._values = msgspec.json.decode(msgspec.json.encode(file))
        self._fields = list(fields_of(self._values))
        self._file: ShelfFile | None = file
        """None while the values do not go together."""
        self._note: Words = ""
        self._is_fine = False
        """Whether a number goes in steps of 1."""
        self._entry = NumberEntry(
            0, self._read, self._write, self._value_of, partial(self.refuse, 0)
        )
        self._own_name = file.name
        """Saving under this name replaces the game that is being changed, and no other."""
        self._has_warned = False

    def rows(self) -> list[Row]:
        values = (
            Row(f.title, value=f.shown, takes_typing=f.is_number, group=f.group)
            for f in self._fields
        )
        return [*map(Row, _ACTIONS), *values]

    def table_commands(self) -> list[Command]:
        places = tuple(n for n, row in enumerate(self.rows()) if row.takes_typing)
        return [*super().table_commands(), Command("type_row", "", choices=places, takes_text=True)]

    def obey(self, order: Order) -> None:
        """Any order ends the typing, and one that moves the cursor also the steps of 1."""
        cursor = self.list.cursor
        self._entry.forget()
        if order.id == "row" and order.argument != cursor:
            self._is_fine = False
        super().obey(order)
        if order.id != "row" and self.list.cursor != cursor:
            self._is_fine = False

    def on_type_row(self, order: Order) -> None:
        self.list.cursor = order.argument or self.list.cursor
        self.type_text(order.text)
        self._entry.forget()

    def choose(self, order: Order) -> None:
        field = self._field
        if field is None:
            if self._file is None:
                self.refuse(order.seat, say("Mend the clash first"))
            elif self.list.cursor == 0:
                self._play(self._file)
            else:
                self._save(self._file)
        elif not field.choices:
            self.ask_for_text(order, say("What is it called?"), partial(self._put, field))
        elif field.is_number and (not order.seat or self.has(order.seat, Button.YELLOW)):
            self._is_fine = not self._is_fine
            self.table.announce(Cue("choose"))
        else:
            self.change(order, 1)

    def on_back(self, order: Order) -> None:
        """Leaves with the changes. If they do not go together, going back again drops them."""
        if self._file is None and self._has_warned:
            self.table.go(self._done(self._unchanged, self._alias))
        elif self._file is None:
            self._has_warned = True
            self.refuse(order.seat, say("Mend that, or go back again to drop the changes"))
        else:
            self._play(self._file)

    def type_text(self, text: str) -> None:
        if self._field and self._field.is_number:
            self._entry.type(text)

    @property
    def _field(self) -> Field | None:
        place = self.list.cursor - len(_ACTIONS)
        return self._fields[place] if place >= 0 else None

    def view(self, viewer: Viewer) -> Panels:
        name = self._values.get("name", "")
        rows = self.list.panel(viewer, self._note or self._help())
        return Panels((rows,), headline=Headline(own_words(name, name)), faces_host=True)

    def _help(self) -> Words:
        field = self._field
        if field and field.is_number and self._is_fine:
            return say("It goes in steps of 1.")
        if field and field.is_number:
            return say("Choose it for steps of 1, or type it. A time is in seconds, or like 7:30.")
        return say("Choose it to spell a name.") if field and not field.choices else ""

    def change(self, order: Order, way: int) -> None:
        field, seat = self._field, order.seat
        if field and field.choices:
            is_fine = self._is_fine and field.is_number
            value = field.nearest(round(field.value or 0) + way) if is_fine else field.stepped(way)
            if value == field.value:
                self.refuse(seat, say("It goes no further"))
            else:
                self._put(field, value)
        elif field and isinstance(field.holder, list) and field.value and way < 0:
            self._put(field, None)
        else:
            self.refuse(seat, say("Choose this row instead"))

    def _put(self, field: Field, value: object) -> None:
        field.put(value)
        if field.key == "seconds":
            field.holder.pop("ours", None)
        self._values.pop("about", None)  # It may name the old value.
        self._fields = list(fields_of(self._values))
        self._has_warned = False
        if field.holder is self._values["timers"] and value is not None:
            is_wanted = [each.holder is value for each in self._fields]  # The new timer's rows.
        else:
            is_wanted = [f.holder is field.holder and f.key == field.key for f in self._fields]
        self.list.cursor = len(_ACTIONS) + (is_wanted.index(True) if any(is_wanted) else 0)
        self.table.announce(Cue("choose"))
        try:
            self._file, self._note = msgspec.convert(self._values, ShelfFile), ""
        except msgspec.ValidationError as error:
            self._file, self._note = None, say("These values clash: {cause}.", cause=str(error))

    def _read(self, _: int) -> Any:
        return self._field and self._field.value

    def _write(self, _: int, value: int | None, is_more: bool) -> None:
        if self._field:
            self._put(self._field, value)

    def _value_of(self, text: str) -> Any:
        typed = re.fullmatch(r"(?:([0-9]{1,4}):)?([0-9]{0,6})", text)
        if not (typed and self._field):
            raise Refusal(say("Type a whole number, or a time such as 7:30"))
        return self._field.nearest(60 * int(typed[1] or 0) + int(typed[2] or 0))

    def _play(self, file: ShelfFile) -> None:
        self.table.announce(Cue("choose"))
        self.table.go(self._done(file, self._alias))

    def _save(self, file: ShelfFile) -> None:
        """Saves it. A game that comes with Dibs stays as it is, so its copy gets another name."""
        if any(each.name == file.name for each in shipped_files().values()):
            file = msgspec.structs.replace(file, name=str(say("My {game}", game=title_of(file))))
        folder = self.table.settings.folder
        replaces = self._alias if file.name == self._own_name else None
        self.when_done(
            partial(save_file, folder, file, replaces=replaces), self._saved, self._not_saved
        )

    def _saved(self, outcome: tuple[Path, ShelfFile]) -> None:
        path, saved = outcome
        self._own_name = self._values["name"] = saved.name
        self._unchanged, self._alias = saved, alias_of(path.stem)
        self._file = self._file and msgspec.structs.replace(self._file, name=saved.name)
        self._note = say("Saved as {file}. It is under “More games”.", file=path.name)
        self.table.announce(Cue("gain"))

    def _not_saved(self, error: DibsError) -> None:
        self._note = str(error)
        self.refuse(0, say("It is not saved"))
