"""Entering a table's result, and choosing one to correct."""

from collections.abc import Mapping, Sequence
from functools import partial
from types import MappingProxyType

from companion.inputs.presses import Button
from companion.menu.tournament.rows import Choice, TournamentList
from companion.panels import tournament as shown
from companion.panels.headline import Headline
from companion.panels.inputs import KEYPAD, Row, SheetPanel
from companion.panels.players import PlayerLine
from companion.panels.views import Panels, Viewer
from companion.parts.score_sheet import AMOUNTS
from companion.people.tournament import changes
from companion.people.tournament.lines import Finish, Line, Outcome
from companion.people.tournament.state import Round, Tournament
from companion.scenes.commands import Command, Order, holding, pressing, tapping
from companion.scenes.number_entry import NumberEntry, sum_between
from companion.scenes.scene import Scene
from companion.scenes.services import Table
from companion.text.messages import say
from companion.text.names import NO_SCORE, dotted, short_name, signed

_SCORES = -changes.MOST_SCORE, changes.MOST_SCORE
_OVERTAKEN = say("That table has changed meanwhile, so nothing was saved")


class ResultSheet(Scene):
    """A sheet of one row. Any seat's colours add to the cell that is being typed in."""

    takes_text = is_private = is_leisurely = follows_the_tournament = True
    keys = MappingProxyType(dict.fromkeys("0123456789-"))

    def __init__(
        self, table: Table, number: int, at: int, typed: Mapping[int, int] | None = None
    ) -> None:
        """For table `at` in the round of that number. It begins with any result that it has."""
        super().__init__(table)
        assert table.tournament.now is not None  # The desk has seen to that.
        self._tournament, self._at = table.tournament.now, at
        self._round = round_ = self._tournament.rounds[number - 1]
        self._seated = dict(enumerate(round_.tables[at], start=1))
        known = round_.results.get(at) or round_.offers.get(at)
        scores = {
            e.entrant: e.score for e in (known.finishes if known else ()) if e.score is not None
        }
        self._typed = dict(scores if typed is None else typed)
        value_of = sum_between(*_SCORES, say("A score has six digits at most"))
        self._entry = NumberEntry(1, self._read, self._write, value_of, partial(self.refuse, 0))

    @property
    def is_the_hosts_turn(self) -> bool:
        return True

    def view(self, viewer: Viewer) -> Panels:
        names, is_shared = self._tournament.names, viewer == "table"
        sheet = SheetPanel(
            tuple(
                PlayerLine(seat, names[each], self._total(seat))
                for seat, each in self._seated.items()
            ),
            (tuple(map(self._read, self._seated)),),
            (str(shown.score_name(self._tournament)),),
            writable=() if is_shared else tuple(self._seated),
            typing=(1, self._entry.place) if is_shared else None,
            typed=self._entry.text if is_shared else "",
            is_slip=is_shared and self._entry.is_slip,
            has_keypad=is_shared,
        )
        title = shown.table_name(self._round, self._at)
        headline = Headline(title, shown.score_name(self._tournament))
        return Panels((sheet,), title, headline=headline, faces_host=True)

    def seat_commands(self, seat: int) -> Sequence[Command]:
        adding = (
            Command("add", f"+{n}" if n > 0 else signed(n), pressing(button), n, hint="")
            for button, n in AMOUNTS.items()
        )
        return [*adding, Command("next", say("Next"), tapping(Button.CLAIM), hint="")]

    def table_commands(self) -> Sequence[Command]:
        cells = tuple((1, seat) for seat in self._seated)
        return [
            Command("next", "", tapping(Button.A), hint=say("Next")),
            Command("finish", say("Done"), holding(Button.A), hint=""),
            Command("erase", "", tapping(Button.B), hint=say("Delete")),
            Command("leave", say("Back"), pressing(Button.ESCAPE)),
            Command("leave", "", holding(Button.B)),
            Command("move", "", pressing(Button.RED, Button.GRAY), -1, in_menu=False),
            Command("move", "", pressing(Button.YELLOW, Button.BROWN), 1, in_menu=False),
            Command("cell", "", choices=cells),
            Command("keypad", "", choices=KEYPAD),
            Command("type_score", "", choices=cells, numbers=_SCORES),
        ]

    def is_one_step(self, order: Order) -> bool:
        return order.id in ("next", "finish")

    def step(self) -> None:
        if _is_overtaken(self.table.tournament.now, self._round, self._at):
            self.table.leave()
            self.refuse(0, _OVERTAKEN)

    def type_text(self, text: str) -> None:
        self._entry.type(text)

    def on_next(self, order: Order) -> None:
        place = self._entry.place
        is_last = place == len(self._seated)
        self._entry.end(order, self._finish if is_last else partial(self._entry.move_to, place + 1))

    def on_finish(self, order: Order) -> None:
        self._entry.end(order, self._finish)

    def on_erase(self, order: Order) -> None:
        self._entry.delete()

    def on_leave(self, order: Order) -> None:
        self.table.leave()

    def on_move(self, order: Order) -> None:
        self._entry.move_to((self._entry.place - 1 + order.argument) % len(self._seated) + 1)

    def on_cell(self, order: Order) -> None:
        self._entry.move_to(order.argument[1])

    def on_add(self, order: Order) -> None:
        self._entry.forget()
        self._write(self._entry.place, (self._read(self._entry.place) or 0) + order.argument)

    def on_type_score(self, order: Order) -> None:
        self._write(order.argument[1], order.number)

    def on_keypad(self, order: Order) -> None:
        match order.argument:
            case "next":
                self.on_next(order)
            case "close":
                self.on_finish(order)
            case key:
                self._entry.press_key(key)

    def _read(self, seat: int) -> int | None:
        return self._typed.get(self._seated[seat])

    def _total(self, seat: int) -> str:
        return NO_SCORE if (score := self._read(seat)) is None else signed(score)

    def _write(self, seat: int, score: int | None, is_more: bool = False) -> None:
        self._typed.pop(self._seated[seat], None)
        if score is not None:
            self._typed[self._seated[seat]] = score

    def _finish(self) -> None:
        self.table.go(_Confirming(self.table, self._round, self._at, self._typed))


class _Confirming(TournamentList):
    """Shows the places that the row under the cursor would give."""

    is_private = True

    def __init__(self, table: Table, round_: Round, at: int, typed: Mapping[int, int]) -> None:
        self._round, self._at, self._typed = round_, at, typed
        super().__init__(table)

    def choices(self) -> list[Choice]:
        tournament, seated = self.tournament, self._round.tables[self._at]
        scores = changes.scores_of(tournament, seated, self._typed)
        winners = sorted(
            scores,
            key=lambda each: (scores[each] or 0) * (1 if tournament.start.lowest_wins else -1),
        )
        choices = []
        is_by_scores = self._typed and not tournament.start.needs_a_winner
        for winner in [None, *winners] if is_by_scores else winners:
            finishes = changes.finishes_of(tournament, seated, scores, winner)
            row = Row(say("Save"), say("The scores give the places"), "here")
            if winner is not None:
                title = say("{name} has won", name=short_name(tournament.names[winner]))
                row = Row(title, say("Whatever the scores"), "podium")
            choices.append(Choice(row, partial(self._save, finishes), (winner, finishes)))
        if not self._typed:
            nobody = changes.finishes_of(tournament, seated, {}, None)
            row = Row(say("Nobody came"), say("No points for this table"), "quit")
            choices.append(Choice(row, partial(self._save, nobody), (None, nobody)))
        # A hurried Enter on an empty sheet must name no winner.
        return [*choices, self.back] if self._typed else [self.back, *choices]

    def step(self) -> None:
        super().step()
        if not self._is_saving and _is_overtaken(self.tournament, self._round, self._at):
            self.table.leave()
            self.refuse(0, _OVERTAKEN)

    def view(self, viewer: Viewer) -> Panels:
        key = self.chosen.key
        finishes = key[1] if isinstance(key, tuple) else ()
        page = shown.table_panel(self.tournament, self._round, self._at, finishes)
        return self.paged(page, say("Is this the result?"), viewer)

    def on_back(self, order: Order) -> None:
        self.table.go(ResultSheet(self.table, self._round.number, self._at, self._typed))

    def _save(self, finishes: tuple[Finish, ...], order: Order) -> None:
        def enter(tournament: Tournament) -> list[Line]:
            if _is_overtaken(tournament, self._round, self._at):
                raise changes.NotAllowed(_OVERTAKEN)
            return changes.enter(tournament, Outcome(self._round.number, self._at, finishes))

        self.save(enter, self.table.leave)


def _is_overtaken(tournament: Tournament | None, seen: Round, at: int) -> bool:
    """Whether that table has got another result since, or other players."""
    now = tournament.rounds[seen.number - 1 : seen.number] if tournament else ()
    return not any(
        e.seating == seen.seating and e.results.get(at) == seen.results.get(at) for e in now
    )


class PastResults(TournamentList):
    """Every table that has a result, the latest round first."""

    is_searched = is_private = True

    def choices(self) -> list[Choice]:
        found = [
            Choice(
                Row(
                    dotted(shown.round_name(round_), say("Table {number}", number=table)),
                    shown.names_at(self.tournament, round_.tables[table]),
                    "players",
                ),
                partial(self._correct, round_.number, table),
                (round_.number, table),
            )
            for round_ in reversed(self.tournament.rounds)
            for table in sorted(round_.results)
        ]
        return [*found, self.back]

    def view(self, viewer: Viewer) -> Panels:
        page = shown.standings_panel(self.tournament)
        if isinstance(key := self.chosen.key, tuple):
            page = shown.table_panel(self.tournament, self.tournament.rounds[key[0] - 1], key[1])
        return self.paged(page, say("Correct a result"), viewer)

    def _correct(self, number: int, table: int, order: Order) -> None:
        self.table.go(ResultSheet(self.table, number, table))
