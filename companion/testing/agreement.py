"""Checks that every screen tells the same story, and that none tells another's secret."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from companion.match.controls import GameControls
from companion.match.game import Game
from companion.match.history import Archive
from companion.match.match_scene import MatchScene
from companion.match.views import MatchView
from companion.panels.players import ScoresPanel, StandingsPanel
from companion.panels.views import Panel, each_panel, requests_in
from companion.records.result import Result
from companion.table.table import RunningTable
from companion.testing.phone import words_in
from companion.web.messages import Audience
from companion.web.page import Page

Secrets = dict[int, set[str]]


def check_the_story(view: MatchView, pages: Mapping[Audience, Page]) -> None:
    """Checks that each page has the headline and the order of players of the window's `view`."""
    for audience, page in pages.items():
        told, shown = str(page.headline.sentence), str(view.sentence)
        assert told == shown, f'the window says "{shown}", and the page of {audience} "{told}"'
    order = [(line.seat, line.place) for line in view.lines]
    for viewer, panels in ("table", view.panels), *((a, p.panels) for a, p in pages.items()):
        for listed in _orders(panels):
            assert listed == order, (
                f"{viewer} is shown the seats and places {listed}, but by the rules they are "
                f"{order}. Leave a panel's `lines` to Dibs"
            )


def check_the_requests(scene: MatchScene[Any], pages: Mapping[Audience, Page]) -> None:
    """Checks that each tile asks for a command that the controls can carry out."""
    if type(scene.controls).obey is GameControls.obey:
        for request in requests_in(panel for page in pages.values() for panel in page.panels):
            owners = scene.controls, scene.host
            is_known = any(hasattr(each, f"on_{request.id}") for each in owners)
            assert is_known, f'a tile asks for "{request.id}", but there is no `on_{request.id}`'


def check_the_evening(game: Game, folder: Path, results: Mapping[int, Result | None]) -> None:
    """Checks the evening against `results`: what the screens last showed, by record number."""
    for play in Archive(folder, [game]).plays():
        result = results[play.entry.number]
        assert play.result == result, f"the evening has {play.result}, and the screens {result}"
        if result and result.winners:
            shown = {each.seat: each.place for each in result.places}
            counted = {each.seat: each.place for each in play.finishes}
            assert counted == shown, f"the evening has the places {counted}, and not {shown}"


def secrets_at(table: RunningTable) -> Secrets:
    if not isinstance(scene := table.scene, MatchScene):
        return {}
    rules, state = scene.game.rules, scene.progress.state
    return {seat: {*map(str, rules.secrets_of(state, seat))} for seat in scene.progress.players}


def check_the_secrets(
    table: RunningTable, pages: Mapping[Audience, Page], told: object, before: Secrets
) -> None:
    """Checks that no seat's secret is shown to another.

    `told` has the events and cues since the secrets were as `before`.
    """
    if not any((secrets := secrets_at(table)).values()):
        return
    scene = table.scene
    listed = [(c.label, c.hint) for seat in (0, *secrets) for c in scene.commands_of(seat)]
    views = scene.view("table"), table.public_view()
    for seat, own in secrets.items():
        _check_hidden(own, seat, "the shared screen", views)
        _check_hidden(own, seat, "the shared hints and lists. Make its command private", listed)
        _check_hidden(own & before.get(seat, set()), seat, "an event, a cue or a refusal", told)
        for audience, page in pages.items():
            known = secrets.get(audience, set()) if isinstance(audience, int) else set()
            _check_hidden(own - known, seat, f"the page of {audience}", page)


def _check_hidden(secrets: Iterable[str], seat: int, where: str, seen: object) -> None:
    text = "\n".join(words_in(seen))
    for secret in secrets:
        is_told = re.search(rf"(?<!\w){re.escape(secret)}(?!\w)", text, re.IGNORECASE)
        assert not is_told, f'"{secret}" is the secret of seat {seat}, but reaches {where}'


def _orders(panels: Sequence[Panel]) -> Iterable[list[tuple[int, int | None]]]:
    for panel in each_panel(panels):
        if isinstance(panel, ScoresPanel | StandingsPanel) and panel.lines:
            yield [(line.seat, line.place) for line in panel.lines]
