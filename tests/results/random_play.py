"""Seeded random play of every game, with undos, kills, late joiners and slow phones."""

import os
from functools import partial
from random import Random

from companion.games.house_flippers_screen.cards import DECKS
from companion.games.shelf.file import Scores, ShelfFile, TimerKind, Turns
from companion.games.shelf.library import shipped_files
from companion.inputs.presses import Request
from companion.match.starting import resume_match
from companion.match.views import Phase
from companion.testing.fake_phones import FakePhone
from firmware_bridge.stamps import ms
from tests.evening.records import quiz
from tests.records.games import played
from tests.rehearsal import NAMES, Rehearsal, game, judge
from tests.results.sitting import wait
from tests.shelf.sitting import lobby_of
from tests.shelf.test_shipped import EVERYTHING
from tests.whole.test_every_game import QUICK

SEEDS = range(int(os.environ.get("DIBS_SEEDS", "1")))
SETTINGS = f"{QUICK}\njudge.presets.quiz.penalty = 1"
BLITZ = ShelfFile(
    "Blitz",
    players=(2, 4),
    turns=Turns(seconds=25, increment=1, when_out="lose"),
    scores=Scores(best="lowest"),
)
MAZE = ShelfFile(
    "Maze",
    players=(1, 8),
    together=True,
    timers=(TimerKind("sand", 25, flip="restart", starts="with_game", when_empty="lose"),),
)


def _seated(file):
    return lobby_of(file, NAMES[: max(file.players[0], min(3, file.players[1]))])


OPENINGS = {
    **{name: game(name, NAMES[:3]) for name in ("house-flippers", "flip-six-scores")},
    **{name: game(name, NAMES[:2]) for name in ("house-flippers-screen", "flip-six")},
    **{f"judge-{preset}": judge(preset) for preset in ("open", "quiz", "call", "duel")},
    "quiz": quiz(),
    **{name: _seated(file) for name, file in shipped_files().items() if file.players[0]},
    **{file.name.lower(): _seated(file) for file in (EVERYTHING, BLITZ, MAZE)},
}
UNDOS = "undo", "take_back", "step_back"
_NOT_PLAY = (
    *("leave", "rematch", "log_play", "ask_to_leave", "show_code", "list_open", "ask_name"),
    *(
        "row",
        "choose",
        "move",
        "scroll",
        "advise",
        "advise_in_private",
        "wait",
        "keypad",
        "point_at",
    ),
)
_ENDINGS = "stop", "finish", "confirm", "call"
_WAYS_ON = (
    "stop_counting",
    "confirm",
    "finish",
    "stop",
    "go_on",
    "back",
    "call",
    "more",
    "pause",
    "resume",
)


def offers(table, seat):
    """Every request that this seat, or as 0 the host, could make."""
    commands = table.table.scene.phone_commands(seat)
    return [
        (command, argument)
        for command in commands
        if command.id not in _NOT_PLAY
        for argument in (command.argument, *command.choices[:12])
    ]


def any_request(table, seat, chance, ids=None, but=()):
    """Each command is as likely as another, however many arguments it has."""
    offered = [each for each in offers(table, seat) if each[0].id not in but]
    offered = [each for each in offered if ids is None or each[0].id in ids]
    if not offered:
        return None
    id_ = chance.choice(sorted({command.id for command, _ in offered}))
    command, argument = chance.choice([each for each in offered if each[0].id == id_])
    number = chance.randint(max(-2, command.numbers[0]), 12) if command.numbers else None
    return Request(id_, seat, argument, None if number is None else str(number))


def begin(table):
    if not hasattr(table.table.scene, "progress"):
        table.touch("start")
    if table.table.scene.phase is Phase.COUNTING:
        wait(table, 3000)


class RandomPlay:
    """Seat 1 is on a phone, and so is the host. The others have keys and the touch screen."""

    def __init__(self, home, name, seed):
        self.home, self.chance = home, Random(f"{name} {seed}")
        self.events, self.kills = [], 0
        self.path = home / "records" / "000001.jsonl"
        self._open(OPENINGS[name], seed)
        begin(self.table)

    @property
    def match(self):
        return self.table.table.scene

    def play(self, steps):
        for _ in range(steps):
            self.step()
            yield

    def step(self):
        table, chance, luck = self.table, self.chance, self.chance.random()
        if self.match.phase is Phase.OVER and luck < 0.6:
            self._make(any_request(table, 0, chance, (*UNDOS, "settle_tie")))
        elif self.match.phase in (Phase.PAUSED, Phase.PHOTO) and luck < 0.3:
            table.touch("resume")
            begin(table)
        elif luck < 0.55:
            self._make(any_request(table, chance.choice([*self.match.players] or [1]), chance))
        elif luck < 0.75:
            request = any_request(table, 0, chance)
            if request and (request.id not in _ENDINGS or chance.random() < 0.4):
                self._make(request)
        elif luck < 0.85:
            self._make(any_request(table, 0, chance, UNDOS))
        elif luck < 0.9:
            table.report(submitted=(Request("claim", chance.randint(2, 4)),))  # Seat 4 is late.
        elif luck < 0.98 or not self.path.exists():
            table.clock.now_ns += ms(chance.choice([1500, 4000, 12_000]))
            wait(table, 100)
        else:
            self.kill()

    def kill(self):
        """The record loses its last lines, as in a power cut, and the game is resumed."""
        self.close()
        lines = self.path.read_bytes().splitlines(keepends=True)
        self.path.write_bytes(b"".join(lines[: max(1, len(lines) - self.chance.randrange(3))]))
        self.kills += 1
        self.resume()

    def resume(self):
        self._open({"opening": partial(resume_match, played(self.path))}, 0)

    def finish(self):
        """By the shortest way that the game has."""
        table = self.table
        for _ in range(400):
            wait(table, 900)
            if self.match.phase is Phase.OVER:
                return
            name, seats = self.match.game.name, [0, *self.match.players]
            if self.match.phase is Phase.PHOTO:
                table.touch("resume")
            elif name == "judge":
                table.touch("ask_to_leave" if table.state.rounds_begun else "arm")
                table.touch("leave") if self.match.phase is Phase.LEAVING else table.tap(2)
            elif name == "house-flippers-screen":
                table.clock.now_ns += ms(6000)
                for id_, deck in (
                    ("resume", None),
                    ("collect", None),
                    *(("claim", d) for d in DECKS),
                ):
                    self._touch(Request(id_, 2, deck))
            elif name.startswith("flip-six"):
                ids = "end", "lock", "commit", "touch", "confirm", "go_on", "resume", "sheet"
                for seat in self.chance.sample(seats, 2):
                    self._touch(any_request(table, seat, self.chance, ids))
            else:
                ways = (any_request(table, s, self.chance, [w]) for w in _WAYS_ON for s in seats)
                self._touch(next(filter(None, ways)))
        raise AssertionError(f"it does not end: {table.screen_text()}")

    def close(self):
        self.table.close()
        self.events += self.table.json_events()
        self.table.events.clear()

    def _open(self, opening, seed):
        self.table = Rehearsal(self.home, toml=SETTINGS, pads=(), seed=seed, **opening)
        lag_ms = self.chance.choice([5, 100, 800])
        self._phones = {
            seat: FakePhone(
                self.table.server, seat, NAMES[0], lambda: ms(self.chance.uniform(2, lag_ms))
            )
            for seat in (0, 1)
            if not seat or seat in self.match.open_seats
        }

    def _make(self, request):
        if request and request.seat in self._phones and self.chance.random() < 0.7:
            self._phones[request.seat].touch(request.id, request.argument, number=request.typed)
        else:
            self._touch(request)
        wait(self.table, self.chance.choice([30, 300, 300]))

    def _touch(self, request):
        if request:
            self.table.report(submitted=(request,))
