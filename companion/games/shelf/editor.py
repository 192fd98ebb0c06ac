"""Changes any value of a game in its lobby, and saves the result as a game of one's own."""

import re
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from types import MappingProxyType

import msgspec

from companion.api import Button, Command, Cue, Order, Viewer, Words, pressing, say
from companion.api.provisional import ASK_NAME, DibsError, NameEntries, Scene, Table
from companion.games.shelf.fields import Field, fields_of
from companion.games.shelf.file import ShelfFile
from companion.games.shelf.library import alias_of, save_file, shipped_files
from companion.games.shelf.lists import RowScene
from companion.games.shelf.view import ListRow, ListView, RowList
from companion.games.shelf.words import own_words, title_of

_ACTIONS = say("Play with these values"), say("Save as a game of my own")


class Editor(RowScene):
    """Red and yellow step a value. Choosing a number makes those steps 1, and digits type one."""

    takes_text = True
    keys = MappingProxyType(dict.fromkeys("0123456789"))

    def __init__(
        self, table: Table, file: ShelfFile, alias: str, done: Callable[[ShelfFile, str], Scene]
    ) -> None:
        """`alias` says which file it came from. `done` gets the game and its alias, once saved."""
        super().__init__(table, len(_ACTIONS))
        self._first, self._alias, self._done = file, alias, done
        self._values = msgspec.json.decode(msgspec.json.encode(file))
        self._fields = list(fields_of(self._values))
        self._file: ShelfFile | None = file
        """None while the values do not go together."""
        self._note: Words = ""
        self._typed, self._is_fine = "", False
        self._before_typing: object = None
        self._saving: Future[tuple[Path, ShelfFile]] | None = None
        self._own_name = file.name
        """Saving under this name replaces the game that is being changed, and no other."""
        self._has_warned = False
        self._names = NameEntries(table, dict, self._take_text, prompt=say("What is it called?"))

    def table_commands(self) -> list[Command]:
        count = len(self._fields)
        return [
            Command("change", say("Less"), pressing(Button.RED), -1, say("Change")),
            Command("change", say("More"), pressing(Button.YELLOW), 1, say("Change")),
            # A touch on an arrow gives its row, counted from 1, and its way by its sign.
            Command(
                "change_row", "", argument=1, choices=(*range(-count, 0), *range(1, count + 1))
            ),
            *super().table_commands(),
        ]

    def on_move(self, order: Order) -> None:
        super().on_move(order)
        self._typed, self._is_fine = "", False

    def on_change_row(self, order: Order) -> None:
        self._cursor = len(_ACTIONS) + abs(order.argument) - 1
        self._step(1 if order.argument > 0 else -1, order.seat)

    def on_change(self, order: Order) -> None:
        self._step(order.argument, order.seat)

    def on_pick(self, order: Order) -> None:
        if order.argument not in (None, self._cursor):
            self._cursor, self._typed, self._is_fine = order.argument, "", False
        field = self._field
        if field is None:
            (self._save if self._cursor else self._play)(order.seat)
        elif not field.choices:
            self._ask_for_text(order)
        elif field.is_number and (not order.seat or self.has(order.seat, Button.YELLOW)):
            self._typed, self._is_fine = "", not self._is_fine
            self.table.announce(Cue("choose"))
        else:
            self._step(1, order.seat)

    def on_back(self, order: Order) -> None:
        """It keeps the changes. If they do not go together, going back again drops them."""
        if self._file is None and self._has_warned:
            self.table.go(self._done(self._first, self._alias))
        elif self._file is None:
            self._has_warned = True
            self.refuse(order.seat, say("Mend that, or go back again to drop the changes"))
        else:
            self._play(order.seat)

    def type_text(self, text: str) -> None:
        field = self._field
        if not (field and field.is_number and text.strip()):
            return
        typed = re.fullmatch(r"(?:([0-9]{1,4}):)?([0-9]{0,6})", self._typed + text)
        if not self._typed:
            self._before_typing = field.value
        self._typed += text  # After a slip, no further digit counts.
        if typed:
            self._put(field, field.nearest(60 * int(typed[1] or 0) + int(typed[2] or 0)))
        else:
            self._put(field, self._before_typing)
            self.refuse(0, say("Type a whole number, or a time such as 7:30"))

    def step(self) -> None:
        if self._saving and self._saving.done():
            saving, self._saving = self._saving, None
            try:
                path, saved = saving.result()
            except DibsError as error:
                self._note = str(error)
                self.refuse(0, say("It is not saved"))
            else:
                self._own_name = self._values["name"] = saved.name
                self._first, self._alias = saved, alias_of(path.stem)
                self._file = self._file and msgspec.structs.replace(self._file, name=saved.name)
                self._note = say("Saved as {file}. It is under “More games”.", file=path.name)
                self.table.announce(Cue("gain"))

    @property
    def _field(self) -> Field | None:
        return self._fields[self._cursor - len(_ACTIONS)] if self._cursor >= len(_ACTIONS) else None

    @property
    def _row_count(self) -> int:
        return len(_ACTIONS) + len(self._fields)

    def view(self, viewer: Viewer) -> ListView:
        rows = (
            *map(ListRow, _ACTIONS),
            *(ListRow(f.title, f.shown, f.group) for f in self._fields),
        )
        note, field = self._note, self._field
        if not note and field and field.is_number:
            note = (
                say("It goes in steps of 1.")
                if self._is_fine
                else say(
                    "Choose it for steps of 1, or type it. A time is in seconds, or like 7:30."
                )
            )
        elif not note and field and not field.choices:
            note = say("Choose it to spell a name.")
        name = self._values.get("name", "")
        return ListView(RowList(own_words(name, name), rows, self._cursor, note))

    def _step(self, way: int, seat: int) -> None:
        field, self._typed = self._field, ""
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
        self._fields, self._has_warned = list(fields_of(self._values)), False
        places = (
            n for n, f in enumerate(self._fields) if f.holder is field.holder and f.key == field.key
        )
        self._cursor = len(_ACTIONS) + next(places, 0)
        if field.holder is self._values["timers"] and value is not None:
            self._cursor = len(_ACTIONS) + next(
                n for n, f in enumerate(self._fields) if f.holder is value
            )
        self.table.announce(Cue("choose"))
        try:
            self._file, self._note = msgspec.convert(self._values, ShelfFile), ""
        except msgspec.ValidationError as error:
            self._file, self._note = None, say("These values clash: {cause}.", cause=str(error))

    def _ask_for_text(self, order: Order) -> None:
        wired = (
            self.table.seating.wired_seats()
            if order.press and order.press.where.source != "key"
            else []
        )
        seat = order.seat or next(iter(wired), 1)
        if self._names:
            self._names.obey(
                Order(
                    ASK_NAME.id, None, seat, order.stamp, order.host_ns, order.since_ns, order.press
                )
            )

    def _take_text(self, seat: int, text: str) -> None:
        if field := self._field:
            self._put(field, text)

    def _play(self, seat: int) -> None:
        if self._file is None:
            self.refuse(seat, say("Mend the clash first"))
        else:
            self.table.announce(Cue("choose"))
            self.table.go(self._done(self._file, self._alias))

    def _save(self, seat: int) -> None:
        """A game that comes with Dibs stays as it is, so its copy gets another name."""
        if self._file is None:
            self.refuse(seat, say("Mend the clash first"))
            return
        file = self._file
        if any(each.name == file.name for each in shipped_files().values()):
            file = msgspec.structs.replace(file, name=str(say("My {game}", game=title_of(file))))
        folder = self.table.settings.folder
        replaces = self._alias if file.name == self._own_name else None
        self._saving = self.table.in_background(partial(save_file, folder, file, replaces=replaces))
