"""What a viewer sees of House Flippers with real cards. Nothing in it is secret."""

from collections.abc import Callable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from companion.api import (
    Button,
    GameView,
    Headline,
    Panel,
    Request,
    ScoresPanel,
    TextPanel,
    Timer,
    TimersPanel,
    VerdictPanel,
    View,
    Viewer,
    Words,
    colour_name,
    say,
    short_name,
)
from companion.games.house_flippers.corrections import Cell
from companion.games.house_flippers.durations import HouseSettings
from companion.games.house_flippers.rules import State
from companion.games.house_flippers.timers import Colour, RentTimer


class Exercise(Struct, frozen=True):
    """What a seat is to try next in the practice, and how far it has got."""

    words: Words
    buttons: tuple[Button, ...]
    done: int
    count: int


class StreetView(GameView, frozen=True, tag="house-flippers/street"):
    """A house for each seat, with its timers in the windows."""

    painter = "companion.games.house_flippers.draw.screen"
    draws_pause = draws_ending = True

    state: State
    self_flipping: frozenset[int] = frozenset()
    """The seats that lack colour buttons, whose timers therefore flip themselves."""
    decorating: frozenset[int] = frozenset()
    """The seats that are to tap a colour for their decorator."""
    leaning: frozenset[int] = frozenset()
    """The seats whose hold has collected rent, and will buy nothing."""
    undone: Mapping[int, Words] = {}
    """What each seat's last undo took back."""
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
    if isinstance(viewer, int) and (exercise := view.practice.get(viewer)):
        panels.append(TextPanel(exercise.words))
    if viewer in view.decorating:
        panels.append(TextPanel(say("Tap the timer to decorate"), is_marked=True))
    if viewer != "table" and not state.winner:
        panels += timer_panels(
            state, viewer, lambda t: Request("tap_colour", t.seat, t.colour.value)
        )
    return replace(view, headline=headline, panels=tuple(panels))


def timer_panels(
    state: State, viewer: Viewer, collect: Callable[[RentTimer], Request]
) -> list[Panel]:
    """A seat's page has its own timers, to tap for rent. The host's has everyone's."""
    timers = []
    for timer in sorted(state.timers, key=lambda each: (each.seat, [*Colour].index(each.colour))):
        run, colour = (timer.ends_ms - timer.length_ms, timer.ends_ms), timer.colour
        label = (
            say("{colour} ×2", colour=colour_name(colour))
            if timer.is_decorated
            else colour_name(colour)
        )
        if timer.seat == viewer:
            timers.append(Timer(*run, label, colour.value, request=collect(timer)))
        elif viewer == "host":
            timers.append(Timer(*run, state.players[timer.seat], colour.value, timer.seat))
    return [TimersPanel(tuple(timers))] if timers else []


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
