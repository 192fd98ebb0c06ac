"""A game's lobby: players take their seats, bots take others, and the host starts the game."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import islice

import msgspec
from msgspec.structs import replace

from companion.errors import DibsError
from companion.inputs.presses import Button, Horizon, Press
from companion.match.game import Game, LobbyPlan
from companion.match.rules import Pace
from companion.match.seat_picker import SeatPicker
from companion.match.starting import begin_match
from companion.match.views import LobbyView
from companion.panels.headline import Headline
from companion.panels.views import Panels, Viewer
from companion.records.lines import Header, Heat
from companion.scenes.commands import Command, Order, holding, pressing, tapping
from companion.scenes.events import Cue, Refused
from companion.scenes.names import ASK_NAME, NameEntries
from companion.scenes.players import Players, Roster, teams_among
from companion.scenes.scene import ALL_SEATS, Scene
from companion.scenes.services import Table
from companion.text.messages import Words, say, say_count
from companion.text.names import dotted

_SIT = "sit"


@dataclass(frozen=True)
class Entrants:
    """Whom the command line names, and which variant they are to play."""

    players: Players | None = None
    """Without them, people join."""
    bots: tuple[str, ...] = ()
    variant: str | None = None
    options: Mapping[str, object] = field(default_factory=dict)
    """Any that are added to the game's own, such as a quiz's questions."""
    heat: Heat | None = None


def open_game(game: Game, entrants: Entrants, table: Table) -> Scene:
    """Opens its lobby, or the match itself if the game has none."""
    table.begin_playing()
    if game.rules.pace is not Pace.OPEN:
        _meet(table, entrants)
        return Lobby(table, game, entrants)
    options = {**game.options_for(table.settings, entrants.variant), **entrants.options}
    header = Header(game=game.name, players=(), options=msgspec.to_builtins(options))
    if not game.kind_of(header).has_teams:
        _meet(table, entrants)
    return begin_match(table, game, Roster(entrants.players or {}), options, heat=entrants.heat)


def _meet(table: Table, entrants: Entrants) -> None:
    if entrants.heat is None or entrants.heat.is_in_the_league:
        names = (entrants.players or {}).values()
        for name in names:
            table.room.meet(name, names)


class Lobby(Scene):
    """The screen before any game."""

    learns_buttons = takes_phones = is_gathering = True

    def __init__(self, table: Table, game: Game, entrants: Entrants) -> None:
        super().__init__(table)
        self._game = game
        self._entrants, self.heat = entrants, entrants.heat
        self._variant = entrants.variant
        self._is_fixed = entrants.players is not None
        self._people = dict(entrants.players or {})
        self._plan = self._make_plan()
        self._levels = game.bots if self._plan.bots is None else self._plan.bots
        self._levels = () if entrants.heat else self._levels
        self._bots = list(entrants.bots)
        self._level = (*entrants.bots, *self._levels, "")[0]
        unseat = None if self._is_fixed else self.dismiss
        if not self.heat:
            self._names = NameEntries(table, lambda: self.players, self._people.__setitem__, unseat)
        self.judges_claims = game.rules.has_claims
        self._picker = SeatPicker(table.room, lambda: self._people)
        self._has_changed = False
        """Whether anyone has joined or left, but for the phones that came along."""

    @property
    def players(self) -> Players:
        return dict(sorted(self._people.items()))

    @property
    def open_seats(self) -> Collection[int]:
        return self._people if self._is_fixed else self._game.possible_seats

    @property
    def nameable_seats(self) -> Collection[int]:
        free = () if self._is_fixed else filter(self._has_room, self._game.seats)
        return () if self.heat else sorted({*self._people, *free})

    def press(self, presses: tuple[Press, ...], horizon: Horizon) -> None:
        # Whoever claimed together with the host's start is in.
        super().press(tuple(sorted(presses, key=lambda p: p.control.seat is None)), horizon)

    def seat_commands(self, seat: int) -> list[Command]:
        is_in = seat in self._people
        # A player leaves on letting go, unless the press was held for the seat's menu.
        gesture = tapping if is_in and not self._is_fixed else pressing
        label = say("Try your button") if self._is_fixed else say("Join or leave")
        own = say("Sit this one out") if is_in else say("Join")
        sit = Command(
            _SIT,
            "" if self._is_fixed else own,
            gesture(Button.CLAIM),
            hint=label,
            in_menu=False,
            is_aside=bool(self._people),
        )
        if self.heat or not is_in:
            return [sit]
        return [sit, *(self._picker.commands(seat) or [ASK_NAME])]

    def table_commands(self) -> list[Command]:
        start = Command("start", say("Start"), tapping(Button.A))
        if self._same_as_last_time():
            start = Command("seat_again", say("Same as last time"), tapping(Button.A))
        elif self._everyone():
            start = Command("seat_again", say("Seat everyone"), tapping(Button.A))
        commands = [
            start,
            Command("leave", say("Menu"), tapping(Button.B, Button.ESCAPE)),
        ]
        if self._people and self._the_others():
            other = Command("seat_again", say("Same as last time"))
            commands.append(other if start.id == "start" else Command("start", say("Start")))
        if self._levels:
            commands.append(Command("add_bot", say("Add a bot"), pressing(Button.YELLOW)))
        if self._levels[1:]:
            commands.append(
                Command("change_bots", say("Other bots"), pressing(Button.RED), is_aside=True)
            )
        for number, tool in enumerate(self._plan.tools):
            commands.append(Command("tool", tool.label, tool.gesture, number))
        if option := self._plan.option:
            choice = option.name_in(self.table.settings)
            label, gesture = dotted(option.title, choice), pressing(Button.GRAY)
            if self._plan.holds_option:
                changed = self.table.settings.changed(option.turned(self.table.settings))
                label = choice = say("Use: {choice}", choice=option.name_in(changed))
                gesture = holding(Button.GRAY)
            if self._lacks_colours:
                gesture = holding(Button.B)
            commands.append(Command("change", label, gesture, hint=choice))
        return [*commands, *self.code_commands()]

    def welcome(self, seat: int, name: str) -> None:
        if seat in self._people or (self._has_room(seat) and not self._is_fixed):
            self._people[seat] = self._people[seat] if self.heat else name
            self.table.announce(Cue(f"seat {seat}", seat))

    def dismiss(self, seat: int) -> None:
        if not self._is_fixed:
            self._has_changed |= self._people.pop(seat, None) is not None

    def view(self, viewer: Viewer) -> LobbyView:
        game, roster, notes = self._game, self._roster(), dict(self._plan.lines)
        is_full = len(self._people) >= game.players[1]
        offered = self._picker.suggestions(game.seats)
        free = {} if is_full else {seat: offered.get(seat, "") for seat in game.seats}
        if game.has_secrets:
            without = self._people.keys() - self.table.room.guests.keys()
            notes |= dict.fromkeys(without, say("needs a phone"))
        notes |= dict.fromkeys(self.table.cut_off & self._people.keys(), say("Cut off"))
        lesson = self._plan.lesson or Panels((Headline(game.title, game.about, art=game.art),))
        title = self._plan.title or game.title
        if heat := self.heat:
            table = say("The final") if heat.is_final else say("Table {number}", number=heat.table)
            title = dotted(table, title)
        view = LobbyView.of(title, lesson, roster, notes, {} if self._is_fixed else free)
        return replace(view, choice=self._picker.panel())

    def why_not(self, seat: int) -> Words:
        is_in = seat in self._people if seat else bool(self._people)
        return super().why_not(seat) if is_in else say("Join first")

    def on_sit(self, order: Order) -> None:
        seat, seats = order.seat, self._game.possible_seats
        if seat not in seats and seat not in self._people:
            reason = say("This game is played at seats 1 to {last}", last=seats[-1])
            self.table.announce(Refused(seat, reason))
            return
        if self._is_fixed and seat not in self._people:
            self.refuse(seat, say("Seat {seat} is not in this game", seat=seat))
            return
        if seat not in self._people and not self._has_room(seat):
            self.refuse(seat, say("It is for {most} players at most", most=self._game.players[1]))
            return
        self._picker.close()
        self._has_changed = True
        if not self._is_fixed and self._people.pop(seat, None) is None:
            offered = self._picker.suggestions({*self._game.seats, seat})
            self._people[seat] = offered.get(seat) or self.table.room.regulars.nobody_at(seat)
            self._picker.open(seat, order.host_ns)
        self.table.announce(Cue(f"seat {seat}" if seat in self._people else "back", seat))

    def on_pick(self, order: Order) -> None:
        self._people[order.seat] = order.argument
        self._picker.close()
        self.table.announce(Cue(f"seat {order.seat}", order.seat))

    def on_others(self, order: Order) -> None:
        self._picker.turn(order.host_ns)
        self.table.announce(Cue("move"))

    @property
    def _lacks_colours(self) -> bool:
        """Whether someone is in, and nobody who is has colour buttons."""
        return bool(self._people) and not any(self.has(s, Button.GRAY) for s in self._people)

    def deadlines(self) -> list[int | None]:
        return [self._picker.closes_ns]

    def step(self) -> None:
        advice = self._plan.for_claims_alone
        self.notices = (advice,) if advice and self._lacks_colours else ()
        if self.now_ns >= (self._picker.closes_ns or 0):
            self._picker.close()

    def on_seat_again(self, order: Order) -> None:
        self._people.update(self._the_others() or self._everyone())
        self._has_changed = True
        self.table.announce(Cue("choose"))

    def on_start(self, order: Order) -> None:
        game, roster = self._game, self._roster()
        if len(roster.players) < game.players[0]:
            self.refuse(
                0, say_count("It takes a player", "It takes {count} players", game.players[0])
            )
            return
        if len(roster.players) > game.players[1]:
            self.refuse(0, say("It is for {most} players at most", most=game.players[1]))
            return
        try:
            options = {
                **game.options_for(self.table.settings, self._variant),
                **self._entrants.options,
            }
        except DibsError as error:
            self.notices = (str(error),)
        else:
            begin = partial(begin_match, now_ns=order.since_ns, heat=self.heat)
            self.table.go(begin(self.table, game, roster, options))

    def on_leave(self, order: Order) -> None:
        self.table.leave()

    def on_add_bot(self, order: Order) -> None:
        """At a full table, they all leave."""
        roster = self._roster()
        has_room = len(roster.players) < self._game.players[1]
        self._bots = [*roster.bots.values(), self._level] if has_room else []
        self.table.announce(Cue("choose"))

    def on_change_bots(self, order: Order) -> None:
        levels = self._levels
        self._level = levels[levels.index(self._level) - 1 if self._level in levels else 0]
        self._bots = [self._level] * len(self._bots)
        self.table.announce(Cue("choose"))

    def on_change(self, order: Order) -> None:
        if option := self._plan.option:
            self.table.change_settings(option.turned(self.table.settings))
            self._plan = self._make_plan()
            self.table.announce(Cue("choose"))

    def on_tool(self, order: Order) -> None:
        self.table.announce(Cue("choose"))
        tool = self._plan.tools[order.argument]
        self.table.go(tool.open(self.table, self.players, self._reopen))

    def close(self) -> None:
        super().close()
        self.table.room.note(self._people)

    def _has_room(self, seat: int) -> bool:
        return seat in self._game.possible_seats and len(self._people) < self._game.players[1]

    def _same_as_last_time(self) -> Players:
        """Phones sit down by themselves, which must not start a game without the others."""
        room = self.table.room
        played = room.last_time(ALL_SEATS).values()
        came_along = all(s in room.guests and name in played for s, name in self._people.items())
        is_untouched = not self._people or (came_along and not self._has_changed)
        return self._the_others() if is_untouched and not self._bots else {}

    def _the_others(self) -> Players:
        """Those of the last game's players who have not joined, as far as there is room."""
        if self._is_fixed:
            return {}
        free = [seat for seat in self._game.seats if seat not in self._people]
        last_time = self.table.room.last_time(free, but=self._people.values())
        return dict(islice(last_time.items(), self._game.players[1] - len(self._people)))

    def _everyone(self) -> Players:
        """While nobody has joined, all who are here, if this game has room for them."""
        room = self.table.room
        is_empty = not (self._people or self._bots or self._is_fixed)
        fits = room.is_listed and len(room.here) <= self._game.players[1]
        return self._picker.suggestions(self._game.seats) if is_empty and fits else {}

    def _reopen(self, game: Game | None) -> Scene:
        lobby = Lobby(self.table, game or self._game, self._entrants)
        lobby._people.update(self._people)
        lobby._has_changed = self._has_changed
        if game is None:
            lobby._bots, lobby._level = self._bots, self._level
        return lobby

    def _make_plan(self) -> LobbyPlan:
        make = self._game.lobby
        usual = LobbyPlan(option=next(iter(self._game.menu_options), None))
        return make(self.table.settings, self._variant) if make else usual

    def _roster(self) -> Roster:
        """Those who are too few get bots to play against."""
        missing = self._game.players[0] - len(self._people) if self._people and self._levels else 0
        bots = self._bots or [self._level] * missing
        room_for = max(0, self._game.players[1] - len(self._people))
        roster = Roster(self.players, teams=teams_among(self._plan.teams, self._people))
        return roster.joined_by(bots[:room_for], self._game.seats)
