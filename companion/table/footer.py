"""Works out a snapshot's hints, from the scene's commands and the devices in use."""

from collections.abc import Mapping
from typing import NamedTuple

from companion.inputs.presses import Button
from companion.match.match_scene import MatchScene
from companion.scenes.command_list import SHOW_COMMANDS
from companion.scenes.commands import Command
from companion.scenes.hints import (
    MOST_HINTS,
    NO_OTHER_BUTTONS,
    TYPE_TO_SEARCH,
    Devices,
    Hands,
    Hint,
    HintButton,
    hints_of,
    in_the_footer,
    way_to_the_rest,
)
from companion.scenes.scene import Scene


class Footer(NamedTuple):
    """The fields of a `Snapshot` that bear these names."""

    hints: tuple[Hint, ...]
    all_hints: tuple[Hint, ...] = ()
    way_to_all_hints: Hint | None = None


def footer_of(scene: Scene, hands: Hands, keys: Mapping[str, str]) -> Footer:
    seating, listed = scene.table.seating, scene.command_list()
    seats = list(scene.names()) or list(scene.players) or seating.wired_seats() or [1]
    devices = Devices(hands, tuple(keys.items()), seating.lacking(tuple(seats)))
    own = tuple(scene.commands_of(0))
    if listed is None:
        hints = _all_hints(scene, seats, own, devices)
        shown = in_the_footer(hints, is_the_hosts_turn=scene.is_the_hosts_turn)
        return Footer(shown, (), way_to_the_rest(own, devices) if hints[MOST_HINTS:] else None)
    beneath = _all_hints(scene, seats, tuple(scene.uncovered_commands()), devices)
    return Footer(
        hints_of(((0, own),), devices, False)[:MOST_HINTS], () if listed.tabs else beneath
    )


def _all_hints(
    scene: Scene, seats: list[int], tables: tuple[Command, ...], devices: Devices
) -> tuple[Hint, ...]:
    seating = scene.table.seating
    offers = *((seat, tuple(scene.commands_of(seat))) for seat in seats), (0, tables)
    dial = next(filter(None, map(scene.dial_for, seats)), None)
    hints = hints_of(offers, devices, scene.has_seat_menus and not (scene.is_naming or dial))
    if dial:
        hints = (Hint(dial.hint, (HintButton(Button.CLAIM),), True, is_essential=True), *hints)
    if isinstance(scene, MatchScene) and scene.controls.pauses_under_a_list:
        is_touched = devices.hands == "touch"  # No slip of a player's finger may stop the game.
        hints = tuple(e for e in hints if not (is_touched and e.request == SHOW_COMMANDS))
    if scene.is_searched and devices.hands == "keys" and not scene.is_naming:
        hints = (*hints[:1], TYPE_TO_SEARCH, *hints[1:])
    may_lack = scene.learns_buttons and any(map(seating.may_have_claims_alone, seating.devices))
    return (*hints, NO_OTHER_BUTTONS) if may_lack and not isinstance(scene, MatchScene) else hints
