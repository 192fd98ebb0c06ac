"""The part of a game that deals with buttons, lamps, bots and chance."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING, Generic, NamedTuple

from companion.inputs.presses import Button, Control, Press
from companion.judging.ranking import Claim
from companion.match.referee import Rivals
from companion.match.rules import Pace, State
from companion.match.views import Phase
from companion.panels.views import GameView, Viewer
from companion.scenes.commands import Command, Order, handler_of, pressing
from companion.scenes.seat_menu import Dial
from companion.text.messages import Words, say

if TYPE_CHECKING:
    from companion.match.match import Match

LEADER_LAMP = 0xFFFFFF
GO_LAMP = 0x20FF60
# A lamp can't show gray or brown. The caps carry the colour, and this light only means "press me".
DUE_LAMP = 0xFFB040

CLAIM = Command("claim", say("Claim"), pressing(Button.CLAIM), in_menu=False)


class LeaveWords(NamedTuple):
    """How the way out of a game is put."""

    command: Words = say("Leave")
    question: Words = say("Leave this game?")
    """With none, the host is not asked."""
    about: Words = say("Its record is kept, and the menu offers it.")
    yes: Words = say("Leave")


class GameControls(Generic[State]):
    """Turns what players do into moves. A game that has only claims needs none of its own.

    List commands in `seat_commands`, and carry each out in a method `on_ID(self, order)`, which
    calls `self.match.act(move)`. Keep in the state whatever must survive a power cut.
    """

    takes_text = False
    """Whether `type_text` gets what is typed. It and `keys` may change as the game goes on."""
    pauses_under_a_list = False
    """Whether the game pauses when the three dots or F1 cover it."""
    types_when_paused = False
    takes_names = False
    """Whether players may give their names during the game, as they always may in an open one."""
    learns_buttons = False
    """Whether a long hold of claim tells Dibs that a device has no other buttons."""
    needs_colours = False
    """Whether a seat needs its colours just now. A hold that says it has none opens no menu."""
    keys: Mapping[str, Control | None] = MappingProxyType({})
    """Keys that mean something else in this game. None frees a key, for typing."""
    leave_words = LeaveWords()
    step_commands: Collection[str] = ()
    """The ids for which `is_one_step` holds."""
    plays_its_own_bots = False
    """If not, Dibs asks `choose_for_bot` about once a second."""

    def __init__(self, match: "Match[State]") -> None:
        self.match = match

    @property
    def state(self) -> State:
        return self.match.state

    @property
    def seats(self) -> Collection[int]:
        """The seats whose buttons count."""
        return self.match.roster.people

    def begin(self) -> None:
        """Called as the match opens, also when it is resumed. Deal here, if that is not done."""

    def seat_commands(self, seat: int) -> Sequence[Command]:
        """What this seat can do while the game runs. A game with claims gets `CLAIM` unasked."""
        return ()

    def table_commands(self) -> Sequence[Command]:
        """What the host can do while it runs. These take their buttons from the match's own."""
        return ()

    def stopped_commands(self, seat: int) -> Sequence[Command]:
        """What a seat, or as 0 the host, can do while it does not run. See `match.phase`."""
        return ()

    def obey(self, order: Order) -> None:
        """Calls `on_ID`. A game may also offer one of Dibs's own commands, such as "photo"."""
        (handler_of(order, self) or self.match.carry_out)(order)

    def choose_for_bot(
        self, seat: int, level: str, commands: Sequence[Command], chance: Random
    ) -> Command | None:
        """What a bot does now, if anything. Unless you write it, that is any of its commands."""
        return chance.choice(commands)

    def before_leaving(self) -> bool:
        """The host has chosen to leave. Return False to stay, such as for a last page."""
        return True

    def dial_for(self, seat: int) -> Dial | None:
        """Some of that seat's commands, to go by while it holds claim in a running game."""
        return None

    def is_one_step(self, order: Order) -> bool:
        """Whether it rules, confirms or begins the next step. If so, a quick repeat is lost."""
        return order.id in self.step_commands

    def is_final(self, order: Order) -> bool:
        """Whether that step decides the game, and so waits for a phone's unconfirmed score too."""
        return False

    def late_commands(self, seat: int) -> Sequence[Command]:
        """What a phone may still do in a pause, if it tapped while the clock ran."""
        return ()

    def take_back_press(self, press: Press) -> None:
        """This press of claim has gone on to open its seat's menu. Undo whatever else it did."""

    def claim(self, claim: Claim, game_ms: int) -> None:
        """Takes a claim that was made while the clock ran. Override it to turn some down."""
        self.match.enter(claim, game_ms)

    def rivals_of(self, claim: Claim) -> Rivals:
        return Rivals(self.match.roster.players)

    def expect(self, presses: tuple[Press, ...]) -> None:
        """These presses fell together, and are about to be read one by one."""

    def note_refusal(self, seat: int) -> None:
        """A seat, or as 0 the host, has just been told that something cannot be done."""

    def type_text(self, text: str) -> None:
        """Takes what was typed while the game runs, on keys that are no button."""

    def rename(self, seat: int, name: str) -> None:
        """Takes the name that a seat has picked, in a game that offers `ASK_NAME`."""

    def welcome(self, seat: int, name: str) -> None:
        """A phone has taken a seat. Override it to let that seat join a game that has begun."""
        can_rename = self.takes_names or self.match.game.rules.pace is Pace.OPEN
        if can_rename and self.match.players.get(seat, name) != name:
            self.rename(seat, name)

    def deadlines(self) -> Iterable[int | None]:
        """The host times at which `step` must be called."""
        return ()

    def step(self) -> None:
        """Called as time passes, in every phase."""

    def change_phase(self, before: Phase) -> None:
        """Called just after `match.phase` has changed."""

    def lamps(self, now_ns: int) -> Mapping[Control, int]:
        """The colour of each lamp that is lit. Usually those are the leaders' claim buttons."""
        bound = self.match.has_input
        leaders = (Control(each.seat, Button.CLAIM, each.target) for each in self.match.leaders())
        # A target that the game has given to a claim has no button of its own.
        return {
            each if bound(each) else each._replace(target=None): LEADER_LAMP for each in leaders
        }

    def view(self, viewer: Viewer) -> GameView:
        """Override it to add what is not in the state, such as a cursor.

        The screen asks for it ten times a second, and after each press.
        """
        return self.match.game.view_of(self.state, viewer)

    def close(self) -> None:
        """The last chance to make a move, before the record is closed."""
