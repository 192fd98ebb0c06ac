"""The judge, as the menu and the command line see it."""

from functools import partial

from companion.games.judge.controls import Session, new_session
from companion.games.judge.presets import Presets
from companion.games.judge.rulebook import RULEBOOK
from companion.games.judge.rules import PLAYER_COUNTS
from companion.games.judge.view import picture
from companion.match.game import Game
from companion.match.recorder import Recorder
from companion.match.scene import MenuEntry, goes_to
from companion.settings.sections import Settings

_ART = {"always": "judge", "host": "quiz", "signal": "duel"}


def _presets(settings: Settings) -> list[MenuEntry]:
    return [
        MenuEntry(
            "call" if preset.ruling == "claimant" else _ART[preset.arming],
            name.replace("_", " ").capitalize(),
            preset.about,
            goes_to(partial(new_session, players=None, preset=name)),
        )
        for name, preset in settings[Presets].presets.items()
    ]


JUDGE = Game(
    rulebook=RULEBOOK,
    title="Judge",
    about="Any grab game, quiz or duel",
    player_counts=PLAYER_COUNTS,
    open=lambda stage, entrants: new_session(stage, entrants.players),
    resume=lambda stage, played: Session(stage, Recorder.resume(stage, played)),
    picture=picture,
    section="judge",
    settings=Presets,
    variants=_presets,
)
