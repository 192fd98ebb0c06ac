"""The checks that every game must pass."""

import copy
import tempfile
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any, cast
from unittest.mock import patch

import pygame

from companion.inputs.presses import Control, Horizon, Request, Submission
from companion.match.clock import COUNT_NS
from companion.match.game import Game
from companion.match.lobby import Entrants, open_game
from companion.match.match_scene import MatchScene
from companion.match.progress import Progress
from companion.match.replay import LoadedGame, Playback, load_game
from companion.match.rules import Verdict
from companion.match.simulation import Simulation
from companion.match.starting import resume_match
from companion.match.views import Phase
from companion.records.lines import ClockLine, VerdictLine
from companion.records.writer import encode
from companion.scenes.commands import moment
from companion.scenes.services import Table
from companion.scenes.snapshot import Snapshot
from companion.screen.drawing.frame import Frame
from companion.screen.painting import draw_frame
from companion.settings.sections import Settings
from companion.testing import pictures
from companion.testing.agreement import (
    check_the_evening,
    check_the_requests,
    check_the_secrets,
    check_the_story,
    secrets_at,
)
from companion.testing.fake_table import FakeTable
from firmware_bridge.stamps import ms, seconds

_NAMES = "Zoë [bold]", "李雷 😀", "Жанна\x1b[2J", "Wilhelmina-" * 18, "Eve", "Flo", "Gus", "Hal"
_GESTURES = 250
_MOST_CUTS = 120
_WEIGHTS = {
    **dict.fromkeys(["leave", "ask_to_leave", "pause", "photo", "rematch", "show_code"], 0.06),
    **dict.fromkeys(["ask_name", "name_next", "name_key"], 0.03),
    **dict.fromkeys(["start", "name_enter"], 8),
}
"""Random play that gave all commands equally often would hardly play."""


def check_game(game: Game, *, seeds: Iterable[int] = range(3), settings: str = "") -> None:
    """Plays the game at random, once for each seed. Raises if anything is wrong.

    No press, key or touch may crash it. Each viewer's view must encode to JSON and back, and
    draw. All screens and the evening must agree, and none may tell another's secret.
    Each record must replay to the state that was played, and resume wherever it is cut.
    `settings` is the text of a `table.toml`, such as one that makes the game short.
    """
    for seed in seeds:
        with tempfile.TemporaryDirectory() as folder:
            home = Path(folder)
            live, values = _play_at_random(game, home, seed, settings)
            paths = sorted(home.glob("records/*.jsonl"))
            assert paths, f"seed {seed}: random play left no record, so nothing in it counted"
            results = {}
            for path in paths:
                loaded = load_game(path, [game])
                assert loaded.record.damage is None, f"it does not replay: {loaded.record.damage}"
                played = live[loaded.record.header.seed]
                assert loaded.progress.state == played.state, _unequal(played, loaded.progress)
                _check_purity(loaded)
                results[int(path.stem)] = played.result
            check_the_evening(game, home / "records", results)
            _check_cuts(game, max(paths, key=lambda path: path.stat().st_size), values)


def _play_at_random(
    game: Game, home: Path, seed: int, settings: str
) -> tuple[dict[int, Progress[Any]], Settings]:
    """Plays at random. Returns each game that was played, by its seed, and the settings."""
    chance = Random(seed)
    live: dict[int, Progress[Any]] = {}
    bots = game.bots[: seed % 2]
    count = game.players[seed % 2] if seed < 2 else chance.choice(game.player_counts)
    names = _NAMES[: count - len(bots)]
    pictures.open_offscreen()
    surface, frame = pygame.Surface((400, 240)), None
    with FakeTable(game, home, names, bots=bots, settings=settings, seed=seed, pads=()) as fake:
        fake.table.leave()  # So that the first game, too, is of a variant that chance picks.
        table = fake.table
        shown = patch.object(table, "show", wraps=table.show).start()
        table.settings = table.settings.changed(
            {("screen", "arrangement"): ("standing", "flat")[seed % 2]}
        )
        for _ in range(_GESTURES):
            if table.scene.is_leisurely:
                variants = game.variants(table.settings) if game.variants else ()
                variant = chance.choice(variants).name if variants else None
                table.go(
                    open_game(game, Entrants(dict(enumerate(names, start=1)), bots, variant), table)
                )
            if isinstance(table.scene, MatchScene):
                live[table.scene.match.seed] = table.scene.progress
            frame = draw_frame(surface, _check_view(table.snapshot()), fake.clock(), frame)
            before = secrets_at(table)
            shown.reset_mock()
            _do_something(fake, frame, chance)
            if isinstance(table.scene, MatchScene):
                pages = fake.pages()
                check_the_story(table.scene.view("table"), pages)
                check_the_requests(table.scene, pages)
                check_the_secrets(table, pages, [each.args for each in shown.mock_calls], before)
        if isinstance(table.scene, MatchScene):
            live[table.scene.match.seed] = table.scene.progress
    return live, table.settings


def _check_view(snapshot: Snapshot) -> Snapshot:
    received = pictures.as_received(snapshot)
    assert received.view == snapshot.view, (
        "a view comes back from JSON as something else. Each field must hold the type that it "
        f"declares, and a tuple of one needs its comma. It came back as {received.view!r:.600}"
    )
    return received


def _do_something(fake: FakeTable, frame: Frame, chance: Random) -> None:
    """Mostly gives a command that is on offer, by its keys or by touch. Or else any key at all."""
    scene, keys = fake.table.scene, fake.table.inputs.keys_to_show()
    offers = [(seat, c) for seat in (*scene.players, 0) for c in scene.commands_of(seat)]
    offers += ((s, c) for s in scene.players for c in scene.phone_commands(s) if c.is_private)
    weights = [_WEIGHTS.get(command.id, 1) for _, command in offers]
    seat, command = chance.choices(offers, weights)[0]
    luck = chance.random()
    gesture = command.gesture
    buttons = chance.sample(gesture.buttons, gesture.together) if gesture else []
    own_keys = [keys.get(str(Control(seat or None, button))) for button in buttons]
    if luck < 0.15:
        fake.type(*chance.sample(sorted({*keys.values(), *"0123456789-"} - {"escape"}), 2))
    elif luck < 0.25 and frame.spots:
        request = chance.choice(frame.spots).request
        fake.touch(request.id, request.seat, request.argument)
    elif luck < 0.8 and gesture and all(own_keys):
        hold_ms = gesture.hold_ms + 50 if gesture.kind == "hold" else 30
        fake.type(*filter(None, own_keys), hold=ms(hold_ms))
    elif command.is_private and seat:
        number = chance.randint(*command.numbers) if command.numbers else None
        fake.phone(seat).link.touch(command.id, command.argument, number=number)
        fake.advance(ms(50))
    else:
        fake.touch(command.id, seat, chance.choice(command.choices or (command.argument,)))
    # A leap, as after a stall, is far quicker than the steps between.
    fake.clock.now_ns += ms(chance.choice([0, 0, 200, 1500]))
    fake.advance(0)


def _check_purity(loaded: LoadedGame) -> None:
    playback = Playback(loaded.game.rules, loaded.record.header)
    for action in loaded.actions:
        before = playback.progress.state
        kept = before if isinstance(action, ClockLine) else copy.deepcopy(before)
        if isinstance(action, VerdictLine) and playback.progress.winners is None:
            _check_correction(playback.progress, action)
        playback.take(action)
        assert before == kept, f"the rules changed a state in place, for {action}. Make a new one"


def _check_correction(progress: Progress[Any], line: VerdictLine) -> None:
    """Had a rival been named first by mistake, the correction must end in the same scores."""
    rules, state, claims = progress.rules, progress.state, progress.claim_log.claims
    rival = next((seat for seat in progress.players if seat != line.winner), None)
    own = [(c, logged) for c, logged in claims.items() if c.seat == line.winner]
    if rival is None or line.corrected or not own:
        return
    right = Verdict(line.contest, (line.winner, rival), own[-1][1].game_ms, own[-1][0].target)
    mistaken, _ = rules.judged(copy.deepcopy(state), replace(right, order=(rival,)))
    corrected, _ = rules.judged(mistaken, replace(right, replaces=rival))
    direct, _ = rules.judged(copy.deepcopy(state), right)
    scores, expected = rules.scores(corrected), rules.scores(direct)
    assert scores == expected, (
        f"after a correction the scores are {scores}, and should be {expected}. `judged` must "
        "take back what it gave to `verdict.replaces`, and must not draw random numbers"
    )


def _unequal(played: Progress[Any], replayed: Progress[Any]) -> str:
    return (
        "its replay ends in another state. Rules must not draw random numbers, and a move's fields "
        f"must hold the types that they declare.\nPlayed:   {played.state!r:.600}\n"
        f"Replayed: {replayed.state!r:.600}"
    )


def _write_anew(path: Path, data: bytes) -> None:
    path.unlink()  # Writing over a file makes ext4 wait for the disk.
    path.write_bytes(data)


def _check_cuts(game: Game, path: Path, settings: Settings) -> None:
    """Cuts the record after a line or within the next, resumes it, plays on, and replays that."""
    lines, chance = path.read_bytes().splitlines(keepends=True), Random(0)
    cuts, opening = range(1, len(lines)), _opening_move(game, path, settings)
    for cut in sorted(chance.sample(cuts, min(len(cuts), _MOST_CUTS))):
        _write_anew(path, b"".join(lines[:cut]) + lines[cut][: chance.choice([0, 9])])
        loaded = load_game(path, [game])
        assert loaded.record.damage is None, f"cut after line {cut}: {loaded.record.damage}"
        if loaded.progress.winners is not None:
            continue
        table = Simulation(settings, 0)
        match = resume_match(loaded, cast(Table, table))
        first = next((type(a) for a in loaded.actions if isinstance(a, game.rules.moves)), None)
        is_dealt_again = first is opening and any(type(line) is first for line in table.lines)
        assert not is_dealt_again, f"resumed after line {cut}, `begin` makes its move again"
        if match.phase is Phase.PAUSED:
            match.submit(Submission(Request("resume"), moment(0), 0), Horizon(0))
        match.advance(Horizon(COUNT_NS + seconds(1)))
        match.view("table")
        match.close()
        _write_anew(path, b"".join([*lines[:cut], *map(encode, table.lines[1:])]))
        again = load_game(path, [game])
        assert again.record.damage is None, f"resumed after line {cut}: {again.record.damage}"
        assert again.progress.state == match.progress.state, _unequal(
            match.progress, again.progress
        )


def _opening_move(game: Game, path: Path, settings: Settings) -> type | None:
    """The kind of move that the controls' `begin` makes in a new game, such as a deal."""
    path.write_bytes(path.read_bytes().splitlines(keepends=True)[0])
    table = Simulation(settings, 0)
    resume_match(load_game(path, [game]), cast(Table, table))
    return next((type(line) for line in table.lines if isinstance(line, game.rules.moves)), None)
