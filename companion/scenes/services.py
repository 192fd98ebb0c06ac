"""What the table does for a scene."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Protocol

from companion.inputs.debounce import Health
from companion.inputs.presses import Input
from companion.records.lines import Action, Header
from companion.scenes.codes import Code, Role
from companion.scenes.commands import Command
from companion.scenes.events import Cue, Event
from companion.scenes.jobs import Value
from companion.scenes.repeats import Repeats
from companion.scenes.seating import Seating
from companion.settings.sections import Settings
from companion.text.messages import Words
from firmware_bridge.stamps import Window

if TYPE_CHECKING:  # The window imports this module, and has no use for these.
    from companion.people.room import Room
    from companion.people.tournament.keeping import Change
    from companion.people.tournament.state import Tournament
    from companion.records.reading import LoadedRecord
    from companion.scenes.scene import Opening, Scene

ADMIT = "admit a phone"
"""The id of the host's answer to a phone that says who it is."""


class Record(Protocol):
    """Where a game's actions are written."""

    def write(self, action: Action) -> None: ...

    def close(self) -> None: ...


class PhoneService(Protocol):
    """The phones, as a scene sees them."""

    @property
    def is_on(self) -> bool: ...

    @property
    def questions(self) -> Sequence[Command]:
        """The host's answers to a phone that says who it is."""

    def answer(self, argument: object) -> None:
        """Carries out one of those."""

    def start(self, *, is_by_the_menu: bool = False) -> None:
        """Begins to listen. Raises `DibsError` if it cannot."""

    def stop(self) -> None: ...

    def codes(self, role: Role) -> tuple[Code, ...]:
        """What to scan for this page: the Wi-Fi's code if there is one, and the page's."""

    def show_code(self, role: Role) -> None:
        """Covers the screen with those, and with a short code to type instead."""

    @property
    def addresses(self) -> list[str]:
        """Those of this machine's that the codes could have, with the one that they have first."""

    def choose_address(self, address: str) -> None: ...

    def renew(self) -> None:
        """Makes new codes for the players and the host. Phones that have seats keep them."""

    def renew_the_watch_key(self) -> None: ...

    @property
    def has_a_host(self) -> bool:
        """Whether the host's page is open anywhere."""

    def send_export(self, format_: Literal["zip", "xlsx", "csv"]) -> None:
        """The host's page downloads the backup, the workbook or the CSV."""

    def follows(self, entrant: int) -> bool:
        """Whether a phone is that entrant's, in the tournament."""

    def release(self, entrant: int) -> None:
        """That phone's key ends."""

    def free_seats(self) -> None: ...

    def take_typists(self, *, also_resting: bool) -> list[int]:
        """The seats that have half a number on their phones. Each counts again if it types on.

        A resting one has saved itself, but its player has not said that it is whole.
        """

    def tell_in_private(self, seat: int, words: Words) -> None:
        """Shows them on that seat's phone alone."""

    def is_waited_for(self, seat: int, host_ns: int) -> bool:
        """Whether a phone that claims for this seat may yet bring a claim from before then."""


class TournamentService(Protocol):
    """The current tournament, as a scene sees it. It uses the disk in the background."""

    now: Tournament | None
    is_read: bool

    def change(self, change: Change, then: Callable[[Words], object] | None = None) -> None:
        """`then` gets why it was refused, or "" once it is saved. Without it, the host is told."""

    def switch_to(self, tournament: Tournament, then: Callable[[Words], object]) -> None:
        """It becomes the current one. `then` gets why it could not, or "" once it is saved."""

    def read_the_heats(self) -> None:
        """Takes in the results of the games that were played here."""


class Table(Protocol):
    """The table, as a scene sees it. It may be the real one, or a simulation for bots."""

    settings: Settings
    seating: Seating
    repeats: Repeats
    now_ns: int
    """The real time. A scene's own runs a few milliseconds behind, at the horizon."""
    records_folder: Path
    settings_path: Path
    asks_who_is_here: bool
    """Only a table that has opened with the menu does."""

    @property
    def cut_off(self) -> frozenset[int]:
        """The seats whose pad or phone is lost."""

    @property
    def room(self) -> Room:
        """Who is here tonight, and everyone whom it knows."""

    @property
    def phones(self) -> PhoneService: ...

    @property
    def tournament(self) -> TournamentService: ...

    @property
    def has_just_started(self) -> bool:
        """Whether it has yet to leave the first menu that it has shown, and has run no game."""

    def recall_players(self) -> None:
        """Reads the people from the disk again, after the host has changed something."""

    def begin_playing(self) -> None:
        """A game is about to be played. If the last evening is over, a new one begins."""

    def note_play(self) -> None:
        """A game has just ended or been left, so the evening goes on."""

    def show_codes(self, *codes: Code) -> None:
        """Covers the screen with QR codes, until anything is pressed."""

    def announce(self, what: Event | Cue) -> None:
        """Shows it, plays its sound, and tells programs of it if it is an event."""

    def show(self, what: Event | Cue) -> None:
        """Shows it and plays its sound, but tells no program. A replay's events go this way."""

    def go(self, scene: Scene, way_back: Opening | None = None) -> None:
        """Closes the scene that has the buttons, and gives them to this one."""

    def leave(self) -> None:
        """Takes the last way back that `go` was given. After a game, it goes to the first menu."""

    def quit(self, *, powers_off: bool = False) -> None: ...

    def new_seed(self) -> int: ...

    def open_record(self, start: Header | LoadedRecord) -> Record:
        """Starts a new record, or reopens one so that a resumed game can append to it."""

    def in_background(self, work: Callable[[], Value]) -> Future[Value]:
        """Runs it on another thread. Use it for whatever reads the disk, or thinks."""

    def unheard(self, span: Window, seats: Iterable[int]) -> frozenset[int]:
        """Those of these seats that could have pressed in that span without being heard."""

    def is_behind(self, seat: int, host_ns: int) -> bool:
        """Whether that seat's device has yet to report on the time up to this moment."""

    def may_still_act(self, seats: Iterable[int], host_ns: int) -> bool:
        """Whether a command from before this moment may yet come, for one of these seats.

        It could be from a seat's buttons or its phone, the window, or the host's phone.
        """

    def health(self, where: Input) -> Health: ...

    def take_settings(self, settings: Settings) -> None:
        """These have been saved already, and take effect at once."""

    def change_settings(self, changes: Mapping[tuple[str, ...], object]) -> None:
        """Each change is a value by its keys. It takes effect at once, and is saved."""
