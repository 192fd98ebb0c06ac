"""Draws a start player, or teams, among those who press."""

from collections.abc import Callable, Mapping
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from companion.api import (
    ALL_SEATS,
    LEADER_LAMP,
    Button,
    Command,
    Control,
    Cue,
    Event,
    Headline,
    Order,
    Panels,
    PlayerLine,
    Players,
    Request,
    Scene,
    SeatsPanel,
    Table,
    Viewer,
    Words,
    ms,
    pressing,
    say,
    say_count,
    short_name,
)

_MOST_TEAMS = 4
_STEPS_MS = (180,) * 7 + (220, 280, 360, 480)
"""How long the light rests on each seat. Even between two seats, it stays under 3 Hz."""
_DEAL_MS = 450
TEAM_COLOURS = "#e8483f", "#3585dd", "#ffd23c", "#3fa65b"


class Drawn(Event, frozen=True, tag="drawn"):
    """The lots are drawn: either a start player, or else teams."""

    seat: int | None
    teams: tuple[tuple[int, ...], ...]

    @property
    def sound(self) -> str:
        return "fanfare"


def drawn(seats: list[int], teams: int, seed: int) -> Drawn:
    """Every order of the seats is equally likely. With one team, it is the start player."""
    order = Random(seed).sample(sorted(seats), len(seats))
    if teams == 1:
        return Drawn(order[0], ())
    return Drawn(None, tuple(tuple(order[team::teams]) for team in range(teams)))


class _Step(NamedTuple):
    due_ns: int
    seat: int
    team: int = 0


class Lots(Scene):
    """Draws lots. Then a light runs round to the start player, or deals the seats into teams."""

    learns_buttons = takes_phones = True

    def __init__(
        self, table: Table, players: Players, done: Callable[[Drawn | None], Scene | None]
    ) -> None:
        """With no `players`, anyone may press. `done` gives the next scene, or else the menu."""
        super().__init__(table)
        self._known, self._done = dict(players), done
        self._in = dict(players)
        self._teams = 1
        self._steps: list[_Step] = []
        self._shown: list[_Step] = []
        self._result: Drawn | None = None
        self._drawn_ns: int | None = None

    @property
    def players(self) -> Players:
        return dict(sorted(self._in.items()))

    def seat_commands(self, seat: int) -> list[Command]:
        may_press = not self._steps and seat in (self._known or ALL_SEATS)
        return [Command("enter", say("In or out"), pressing(Button.CLAIM))] if may_press else []

    def table_commands(self) -> list[Command]:
        leaving = say("Done") if self._drawn_ns else say("Back")
        leave = Command("leave", leaving, pressing(Button.B, Button.ESCAPE))
        if self._steps:
            return [leave]
        hint = say("Start player or teams")
        drawing = say("Draw again") if self._drawn_ns else say("Draw")
        return [
            Command("draw", drawing, pressing(Button.A)),
            Command("change", say("Fewer teams"), pressing(Button.RED), -1, hint),
            Command("change", say("Teams, or more of them"), pressing(Button.YELLOW), 1, hint),
            leave,
        ]

    def on_enter(self, order: Order) -> None:
        seat = order.seat
        if self._in.pop(seat, None) is None:
            self._in[seat] = self._known.get(seat) or self.table.known.name_at(seat, self._in)
        self._forget()
        self.table.announce(Cue(f"seat {seat}" if seat in self._in else "back", seat))

    def on_change(self, order: Order) -> None:
        self._teams = (self._teams - 1 + order.argument) % _MOST_TEAMS + 1
        self._forget()
        self.table.announce(Cue("choose"))

    def on_draw(self, order: Order) -> None:
        seats, least = sorted(self._in), max(2, self._teams)
        if len(seats) < least:
            reason = say("It takes {count} players. Press claim to be in", count=least)
            self.refuse(order.seat, reason)
            return
        self._forget()
        self._result = result = drawn(seats, self._teams, self.table.new_seed())
        if result.seat:
            first = seats.index(result.seat) - len(_STEPS_MS)
            for number in range(len(_STEPS_MS) + 1):
                due_ns = order.host_ns + ms(sum(_STEPS_MS[:number]))
                self._steps.append(_Step(due_ns, seats[(first + number) % len(seats)]))
        else:
            for number in range(len(seats)):
                place, team = divmod(number, self._teams)
                due_ns = order.host_ns + ms(_DEAL_MS * (number + 1))
                self._steps.append(_Step(due_ns, result.teams[team][place], team + 1))

    def on_leave(self, order: Order) -> None:
        if scene := self._done(self._result if self._drawn_ns else None):
            self.table.go(scene)
        else:
            self.table.leave()

    def deadlines(self) -> list[int | None]:
        return [step.due_ns for step in self._steps[:1]]

    def step(self) -> None:
        while self._steps and self._steps[0].due_ns <= self.now_ns:
            self._shown.append(self._steps.pop(0))
            if self._steps or self._result is None:
                self.table.announce(Cue("card"))
            else:
                self._drawn_ns = self.now_ns
                self.table.announce(self._result)

    def lamps(self, now_ns: int) -> Mapping[Control, int]:
        if self._teams == 1:
            return {Control(step.seat, Button.CLAIM): LEADER_LAMP for step in self._shown[-1:]}
        lamps = [int(colour[1:], 16) for colour in TEAM_COLOURS]
        return {Control(seat, Button.CLAIM): lamps[team - 1] for _, seat, team in self._shown}

    def view(self, viewer: Viewer) -> Panels:
        title: Words = say("Who starts?")
        about = "" if self._steps else say("Press your big button to be in. Then the host draws.")
        if self._teams > 1:
            title = say_count("{count} team", "{count} teams", self._teams)
        if self._drawn_ns and self._result:
            about = say("Drawn by lot, with the same chance for all.")
            if seat := self._result.seat:
                title = say("{name} starts!", name=short_name(self._in[seat]))
        teams = {step.seat: step.team for step in self._shown if step.team}
        seats = sorted(self._known or ALL_SEATS)
        if self._drawn_ns:  # Free seats make way, and each team stands together.
            seats = sorted(self.players, key=lambda seat: teams.get(seat, 0))
        lines = tuple(self._card(seat, teams.get(seat)) for seat in seats)
        panels, headline = (SeatsPanel(lines, is_large=True),), Headline(title, about)
        return Panels(panels, headline=headline, faces_host=True, cheers_ns=self._drawn_ns)

    def _card(self, seat: int, team: int | None) -> PlayerLine:
        name = self._in.get(seat, "")
        card = PlayerLine(seat, name, request=Request("enter", seat), is_free=seat not in self._in)
        if team:
            note = say("Team {number}", number=team)
            return replace(card, note=note, is_lit=True, colour=TEAM_COLOURS[team - 1])
        if self._shown and self._shown[-1].seat == seat:
            return replace(card, note=say("starts") if self._drawn_ns else "", is_lit=True)
        return card if self._drawn_ns else replace(card, note=say("is in"))

    def _forget(self) -> None:
        self._shown, self._result, self._drawn_ns = [], None, None
