"""What a phone shows of House Flippers: a window for each colour, and the rent to take."""

from collections.abc import Callable, Iterator, Mapping

from companion.api import (
    NotesPanel,
    Panel,
    Request,
    TextPanel,
    Timer,
    TimersPanel,
    Viewer,
    Words,
    colour_name,
    say,
)
from companion.games.house_flippers.rules import State
from companion.games.house_flippers.timers import Colour, RentTimer, cubes_in_words

_GUIDE = (
    say("Tap Claim as you reach for a card. The first to claim may buy it."),
    say("When a timer is empty, tap it, and take its cubes."),
    say("When you buy a timer or a decorator, tell Dibs with its button."),
    say("Call victory with 3 different trios, 4 different pairs or 6 alike retirement cards."),
)
GUIDE = NotesPanel(say("How to play"), ((0, _GUIDE),))


def rent_panel(cubes: Mapping[Colour, int]) -> TextPanel:
    if not cubes:
        return TextPanel(say("Tap an empty timer for its rent"))
    return TextPanel(say("Take {cubes}", cubes=cubes_in_words(cubes)), is_marked=True)


def timer_panels(
    state: State,
    viewer: Viewer,
    collect: Callable[[int, Colour], Request],
    buy: Callable[[int, Colour], Request] | None = None,
) -> list[Panel]:
    """The timers on a page: a seat's own, to tap for rent, or for the host everyone's."""
    if viewer == "host":
        owned = sorted(state.timers, key=lambda each: (each.seat, [*Colour].index(each.colour)))
        timers = [_glass(each, state.players[each.seat], seat=each.seat) for each in owned]
    elif isinstance(viewer, int) and viewer in state.players and state.timers:
        timers = [*_windows(state, viewer, collect, buy)]
    else:
        timers = []
    return [TimersPanel(tuple(timers))] if timers else []


def _windows(
    state: State,
    seat: int,
    collect: Callable[[int, Colour], Request],
    buy: Callable[[int, Colour], Request] | None,
) -> Iterator[Timer]:
    """A seat's timers. Each colour has its place from the start, so that none moves."""
    for colour in Colour:
        name, own = colour_name(colour), state.timers_of(seat, colour)
        yield from (_glass(each, name, request=collect(seat, colour)) for each in own)
        if not own and buy and colour is not Colour.GRAY:
            yield Timer(
                0, 0, name, colour.value, request=buy(seat, colour), badge="+", is_missing=True
            )
        elif not own:
            yield Timer(0, 0, name, colour.value, is_missing=True)


def _glass(
    timer: RentTimer, label: Words, *, seat: int | None = None, request: Request | None = None
) -> Timer:
    starts_ms = timer.ends_ms - timer.length_ms
    badge = "×2" if timer.is_decorated else ""
    return Timer(starts_ms, timer.ends_ms, label, timer.colour.value, seat, request, badge=badge)
