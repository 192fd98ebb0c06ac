"""What a viewer sees of House Flippers with real cards. Nothing in it is secret."""

from collections.abc import Mapping
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from companion.api import (
    Button,
    Figure,
    GameView,
    Headline,
    Panel,
    Request,
    ScoresPanel,
    StandingsPanel,
    TextPanel,
    VerdictPanel,
    View,
    Viewer,
    Words,
    say,
    short_name,
)
from companion.games.house_flippers.corrections import Cell
from companion.games.house_flippers.durations import HouseSettings
from companion.games.house_flippers.phone import GUIDE, rent_panel, timer_panels
from companion.games.house_flippers.rules import State
from companion.games.house_flippers.timers import Colour, cubes_in_words


class Exercise(Struct, frozen=True):
    """What a seat is to try next in the practice, and how far it has got."""

    words: Words
    buttons: tuple[Button, ...]
    done: int
    count: int
    on_a_phone: Words = ""


class StreetView(GameView, frozen=True, tag="house-flippers/street"):
    """A house for each seat, with its timers in the windows."""

    painter = "companion.games.house_flippers.draw.screen"
    draws_pause = draws_ending = True

    state: State
    taken_ns: Mapping[int, int] = {}
    """When each seat last asked for the rent that it was owed."""
    can_undo: frozenset[int] = frozenset()
    decorating: frozenset[int] = frozenset()
    """The seats that are to tap a colour for their decorator."""
    leaning: frozenset[int] = frozenset()
    """The seats whose hold has collected rent, and will buy nothing."""
    undone: Mapping[int, Words] = {}
    """What each seat's last undo took back."""
    to_take: Mapping[int, Mapping[Colour, int]] = {}
    """The cubes of each seat's latest rent."""
    practice: Mapping[int, Exercise] = {}
    """In a practice, what each seat is to try next."""
    cursor: Cell | None = None
    """Where the host is correcting, if they are."""


def with_words(view: StreetView, viewer: Viewer, *, is_paused: bool = False) -> StreetView:
    """Adds the headline and the panels. With real timers, those are all that the window shows."""
    state, headline, panels = view.state, None, list[Panel]()
    if view.cursor:
        headline = Headline(view.cursor.words(state), seat=view.cursor.seat)
    elif state.caller:
        name = short_name(state.players[state.caller])
        headline = Headline(say("{name} calls victory!", name=name), seat=state.caller)
    elif view.practice:
        is_ready = all(each.done == each.count for each in view.practice.values())
        headline = Headline(
            say("Everyone is ready!") if is_ready else say("Practice: nothing counts")
        )
    elif state.has_real_timers and is_paused:
        headline = Headline(say("Paused"), say("Lay your sand timers on their sides."))
    elif state.has_real_timers and not state.winner:
        notes = dict.fromkeys(state.players, say("races won"))
        panels += (
            VerdictPanel(say("Press your big button as you reach for a card")),
            ScoresPanel(notes=notes),
        )
    if isinstance(viewer, int) and not state.winner:
        panels += *_prompts(view, viewer), GUIDE
    if viewer != "table" and not state.winner:
        panels += timer_panels(
            state, viewer, partial(_asking, "tap_colour"), partial(_asking, "fill_window")
        )
    if viewer != "table" and state.winner:  # Rent gives no places, so it is not shown beside them.
        figures = {seat: (Figure(str(cards)),) for seat, cards in (state.cards or {}).items()}
        columns = (say("Retirement cards"),) if figures else ()
        panels.append(StandingsPanel(columns=columns, figures=figures, score_name=None))
    return replace(view, headline=headline, panels=tuple(panels))


def _prompts(view: StreetView, seat: int) -> list[TextPanel]:
    if seat in view.decorating:
        return [TextPanel(say("Tap the timer to decorate"), is_marked=True)]
    if exercise := view.practice.get(seat):
        return [TextPanel(exercise.on_a_phone or exercise.words)]
    if owed := view.state.owed.get(seat):
        return [TextPanel(say("Owed: {cubes}", cubes=cubes_in_words(owed)), is_marked=True)]
    cubes = view.to_take.get(seat) or view.state.last_taken.get(seat, {})
    return [] if view.state.has_real_timers else [rent_panel(cubes)]


def _asking(command: str, seat: int, colour: Colour) -> Request:
    return Request(command, seat, colour.value)


class HouseLesson(View, frozen=True, tag="house-flippers/lesson"):
    """The game in one screen, for its lobby."""

    painter = "companion.games.house_flippers.draw.lesson"

    durations: HouseSettings


class ShuffleLesson(View, frozen=True, tag="house-flippers/shuffle"):
    """What to do with the cards before a rematch."""

    painter = "companion.games.house_flippers.draw.shuffle"


class TutorialView(View, frozen=True, tag="house-flippers/tutorial"):
    """One page of the lesson for a table that has never played."""

    painter = "companion.games.house_flippers.draw.tutorial"

    headline: Headline
    picture: str
    number: int
    count: int
