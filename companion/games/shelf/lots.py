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
    Team,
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
_TEAM_COLOURS = "#e8483f", "#3585dd", "#ffd23c", "#3fa65b"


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


class Lot(NamedTuple):
    """What a lobby keeps of a draw: the start player, or the teams."""

    seat: int | None
    teams: tuple[Team, ...]


class _Step(NamedTuple):
    due_ns: int
    seat: int
    team: int = 0


class Lots(Scene):
    """Draws lots. Then a light runs round to the start player, or deals the seats into teams."""

    learns_buttons = takes_phones = True

    def __init__(
        self, table: Table, players: Players, done: Callable[[Lot | None], Scene | None]
    ) -> None:
        """With no `players`, anyone may press. `done` gives the next scene, or else the menu."""
        super().__init__(table)
        self._known, self._done = dict(players), done
        self._entered = dict(players)
        self._team_count = 1
        self._steps: list[_Step] = []
        self._shown: list[_Step] = []
        self._result: Drawn | None = None
        self._drawn_ns: int | None = None
        self._team_names: dict[int, str] = {}

    @property
    def players(self) -> Players:
        return dict(sorted(self._entered.items()))

    def seat_commands(self, seat: int) -> list[Command]:
        may_press = not self._steps and seat in (self._known or ALL_SEATS)
        label = (
            say("Change teams") if self._has_teams and seat in self._entered else say("In or out")
        )
        return [Command("enter", label, pressing(Button.CLAIM))] if may_press else []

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
            *self._team_commands(),
            leave,
        ]

    def _team_commands(self) -> list[Command]:
        commands = [
            Command("rename", say("Rename {name}", name=self._name_of(team)), argument=team)
            for team in range(1, self._team_count + 1)
            if self._has_teams
        ]
        if len({*self._evenings_teams().values()}) > 1:
            commands.append(Command("as_formed", say("Tonight’s teams"), pressing(Button.GRAY)))
        return commands

    def on_rename(self, order: Order) -> None:
        def rename(name: str) -> None:
            if name not in map(self._name_of, range(1, self._team_count + 1)):
                self._team_names[order.argument] = name

        self.ask_for_text(order, say("The team’s name"), rename)

    def on_as_formed(self, order: Order) -> None:
        by_seat = self._evenings_teams()
        names = list(dict.fromkeys(by_seat.values()))[:_MOST_TEAMS]
        self._forget()
        self._team_count, self._team_names = len(names), dict(enumerate(names, start=1))
        self._shown = [_Step(0, s, names.index(n) + 1) for s, n in by_seat.items() if n in names]
        self._drawn_ns = order.host_ns
        self.table.announce(Cue("choose"))

    def on_enter(self, order: Order) -> None:
        seat = order.seat
        if self._has_teams and seat in self._entered:
            team = next((each.team for each in self._shown if each.seat == seat), 0)
            self._shown = [each for each in self._shown if each.seat != seat]
            self._shown.append(_Step(0, seat, team % self._team_count + 1))
            self._result = None
            self.table.announce(Cue(f"seat {seat}", seat))
            return
        if self._entered.pop(seat, None) is None:
            self._entered[seat] = self._known.get(seat) or self.table.room.name_at(
                seat, self._entered
            )
        self._forget()
        self.table.announce(Cue(f"seat {seat}" if seat in self._entered else "back", seat))

    def on_change(self, order: Order) -> None:
        self._team_count = (self._team_count - 1 + order.argument) % _MOST_TEAMS + 1
        self._forget()
        self.table.announce(Cue("choose"))

    def on_draw(self, order: Order) -> None:
        seats, least = sorted(self._entered), max(2, self._team_count)
        if len(seats) < least:
            reason = say("It takes {count} players. Press claim to be in", count=least)
            self.refuse(order.seat, reason)
            return
        self._forget()
        self._result = result = drawn(seats, self._team_count, self.table.new_seed())
        if result.seat:
            first = seats.index(result.seat) - len(_STEPS_MS)
            for number in range(len(_STEPS_MS) + 1):
                due_ns = order.host_ns + ms(sum(_STEPS_MS[:number]))
                self._steps.append(_Step(due_ns, seats[(first + number) % len(seats)]))
        else:
            for number in range(len(seats)):
                place, team = divmod(number, self._team_count)
                due_ns = order.host_ns + ms(_DEAL_MS * (number + 1))
                self._steps.append(_Step(due_ns, result.teams[team][place], team + 1))

    def on_leave(self, order: Order) -> None:
        if scene := self._done(self._lot() if self._drawn_ns else None):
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
        if self._team_count == 1:
            return {Control(step.seat, Button.CLAIM): LEADER_LAMP for step in self._shown[-1:]}
        lamps = [int(colour[1:], 16) for colour in _TEAM_COLOURS]
        return {Control(seat, Button.CLAIM): lamps[team - 1] for _, seat, team in self._shown}

    def view(self, viewer: Viewer) -> Panels:
        title: Words = say("Who starts?")
        about = "" if self._steps else say("Press your big button to be in. Then the host draws.")
        if self._team_count > 1:
            title = say_count("{count} team", "{count} teams", self._team_count)
        if self._drawn_ns and self._result:
            about = say("Drawn by lot, with the same chance for all.")
            if seat := self._result.seat:
                title = say("{name} starts!", name=short_name(self._entered[seat]))
        teams = {step.seat: step.team for step in self._shown if step.team}
        seats = sorted(self._known or ALL_SEATS)
        if self._drawn_ns:  # Free seats make way, and each team stands together.
            seats = sorted(self.players, key=lambda seat: teams.get(seat, 0))
        lines = tuple(self._card(seat, teams.get(seat)) for seat in seats)
        panels, headline = (SeatsPanel(lines, is_large=True),), Headline(title, about)
        return Panels(panels, headline=headline, faces_host=True, cheers_ns=self._drawn_ns)

    def _card(self, seat: int, team: int | None) -> PlayerLine:
        name = self._entered.get(seat, "")
        card = PlayerLine(
            seat, name, request=Request("enter", seat), is_free=seat not in self._entered
        )
        if team:
            note = self._name_of(team)
            return replace(card, note=note, is_lit=True, colour=_TEAM_COLOURS[team - 1])
        if self._shown and self._shown[-1].seat == seat:
            return replace(card, note=say("starts") if self._drawn_ns else "", is_lit=True)
        return card if self._drawn_ns else replace(card, note=say("is in"))

    @property
    def _has_teams(self) -> bool:
        return self._team_count > 1 and self._drawn_ns is not None

    def _name_of(self, team: int) -> str:
        return self._team_names.get(team) or str(say("Team {number}", number=team))

    def _evenings_teams(self) -> dict[int, str]:
        """The team that each seat's player is on tonight, if any."""
        seats, teams = self.seats_by_person, self.table.room.teams
        return {seats[m.id]: team.name for team in teams for m in team.members if m.id in seats}

    def _lot(self) -> Lot:
        numbers = sorted({each.team for each in self._shown if each.team})
        teams = (
            Team(self._name_of(team), tuple(sorted(s.seat for s in self._shown if s.team == team)))
            for team in numbers
        )
        return Lot(self._result.seat if self._result else None, tuple(teams))

    def _forget(self) -> None:
        self._shown = []
        self._result = self._drawn_ns = None
