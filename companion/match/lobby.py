"""A game's lobby: players take their seats, bots take others, and the host starts the game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from companion.errors import DibsError
from companion.inputs.presses import Button, Horizon, Press, Release
from companion.match.events import Cue, Refused
from companion.match.names import Naming
from companion.match.players import Players, Roster, animal_of
from companion.match.scene import Scene, Stage, TimedScene
from companion.match.seat_menu import Item, SeatMenus, SeatMenuView
from companion.match.snapshot import View
from companion.settings.sections import Option, Settings

SEATS = range(1, 5)
LEAST_PLAYERS = 2

Lesson = TypeVar("Lesson")


@dataclass(frozen=True)
class Entrants:
    """Whom the command line names."""

    players: Players | None = None
    """Without them, people join."""
    bots: tuple[str, ...] = ()


@dataclass(frozen=True)
class LobbyView(View, Generic[Lesson]):
    lesson: Lesson
    roster: Roster
    is_fixed: bool
    takes_bots: bool
    choice: str | None
    """What gray changes, as it stands."""
    menus: Mapping[int, SeatMenuView]

    @property
    def players(self) -> Players:
        return self.roster.players


@dataclass(frozen=True)
class Invitation:
    title: str
    view: type[LobbyView[Any]]
    lesson: Callable[[Settings], object]
    """What its view needs, to teach the game."""
    start: Callable[[Stage, Roster, int], Scene]
    """Takes the host time. A `DibsError` from it is shown, and the lobby stays."""
    bots: tuple[str, ...] = ()
    """Those on offer, the usual one first."""
    option: Option | None = None
    kid_mode: bool = False


class Lobby(TimedScene):
    def __init__(self, invitation: Invitation, stage: Stage, entrants: Entrants) -> None:
        super().__init__(stage.now_ns)
        self._invitation = invitation
        self._stage = stage
        self._is_fixed = entrants.players is not None
        self._people = dict(entrants.players or {})
        self._bots = list(entrants.bots)
        self._level = (*entrants.bots, *invitation.bots, "")[0]
        self._menus = SeatMenus(stage, self._menu_items, may_assume=True)
        self._naming = Naming(stage, self._menus, lambda: self._people, self._people.__setitem__)
        self._leaving: set[int] = set()
        """A player leaves on letting go, unless the press was held for the seat's menu."""

    @property
    def players(self) -> Players:
        return dict(sorted(self._people.items()))

    def press(self, presses: tuple[Press, ...], horizon: Horizon) -> None:
        # Whoever claimed together with the host's start is in.
        for press in sorted(presses, key=lambda press: press.control.seat is None):
            seat, button, _ = press.control
            if self._menus.press(press):
                continue
            if button is Button.CLAIM:
                self._claim(seat or next((s for s in SEATS if s not in self._people), SEATS[-1]))
            elif seat in self._people and seat is not None and button is Button.BROWN:
                self._naming.open(seat, press.host_ns)
            elif item := self._items().get(Button.B if button is Button.ESCAPE else button):
                item.act(press.host_ns)
                if button in (Button.A, Button.B, Button.ESCAPE):
                    return

    def release(self, release: Release, horizon: Horizon) -> None:
        self._run_until(horizon.until(release.host_ns))
        self._menus.release(release)
        seat, button, _ = release.control
        if seat in self._leaving and seat is not None and button is Button.CLAIM:
            self._leaving.remove(seat)
            if seat not in self._menus.view() and not release.is_lost:
                del self._people[seat]
                self._stage.announce(Cue("back", seat))

    def view(self) -> LobbyView[Any]:
        invitation, settings = self._invitation, self._stage.settings
        return invitation.view(
            invitation.lesson(settings),
            self._roster(),
            self._is_fixed,
            bool(invitation.bots),
            invitation.option.name_in(settings) if invitation.option else None,
            self._menus.view(),
        )

    def _deadlines(self) -> list[int | None]:
        return self._menus.deadlines()

    def _step(self, horizon: Horizon) -> None:
        self._menus.advance(horizon)

    def _roster(self) -> Roster:
        """One who is alone gets a bot to play against."""
        is_alone = len(self._people) == 1 and self._invitation.bots
        bots = self._bots or [self._level] * bool(is_alone)
        return Roster(self.players, kid_mode=self._invitation.kid_mode).joined_by(bots, SEATS)

    def _claim(self, seat: int) -> None:
        if seat not in SEATS:
            self._stage.announce(
                Refused(seat, f"{self._invitation.title} is played at seats 1 to 4")
            )
        elif seat in self._people and not self._is_fixed:
            self._leaving.add(seat)
        else:
            if not self._is_fixed:
                self._people[seat] = animal_of(seat)
            self._stage.announce(Cue(f"seat {seat}" if seat in self._people else "back", seat))

    def _start(self, host_ns: int) -> None:
        roster = self._roster()
        if len(roster.players) < LEAST_PLAYERS:
            why = "Nobody has joined" if self._invitation.bots else "It takes two"
            self._stage.announce(Cue("refuse", text=f"{why}: press claim to join"))
            return
        try:
            self._stage.go(self._invitation.start(self._stage, roster, host_ns))
        except DibsError as error:
            self.notices = (str(error),)

    def _add_bot(self, _: int) -> None:
        """At a full table, they all leave."""
        roster = self._roster()
        self._bots = (
            [*roster.bots.values(), self._level] if len(roster.players) < len(SEATS) else []
        )
        self._stage.announce(Cue("choose"))

    def _change_level(self, _: int) -> None:
        levels = self._invitation.bots
        self._level = levels[levels.index(self._level) - 1 if self._level in levels else 0]
        self._bots = [self._level] * len(self._bots)
        self._stage.announce(Cue("choose"))

    def _change_option(self, option: Option, _: int) -> None:
        self._stage.change_settings(option.turned(self._stage.settings))
        self._stage.announce(Cue("choose"))

    def _items(self) -> dict[Button, Item]:
        items = {
            Button.A: Item("Start", self._start),
            Button.B: Item("Menu", lambda _: self._stage.leave()),
        }
        if self._invitation.bots:
            items[Button.YELLOW] = Item("Add a bot", self._add_bot)
            items[Button.RED] = Item("Other bots", self._change_level)
        if option := self._invitation.option:
            items[Button.GRAY] = Item(option.title, partial(self._change_option, option))
        return items

    def _menu_items(self, seat: int) -> list[Item]:
        self._leaving.discard(seat)
        items = self._items()
        if seat in self._people:
            items[Button.BROWN] = Item("My name", partial(self._naming.open, seat))
        return [item for button, item in items.items() if not self._stage.seating.has(seat, button)]
