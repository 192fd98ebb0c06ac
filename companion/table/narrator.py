"""Chooses what the voice says: the headline at the moments that matter, and warnings of time."""

from collections.abc import Callable

from companion.match.events import Judged
from companion.match.match_scene import MatchScene
from companion.panels.headline import Headline
from companion.scenes.events import Event
from companion.scenes.players import Players
from companion.settings.sections import Sound
from companion.table.table import RunningTable
from companion.text.messages import Words
from companion.voice.voice import Speech


class Narrator:
    """The client that speaks. It names nobody as first until that is the verdict."""

    def __init__(self, say: Callable[[Speech], object]) -> None:
        self._say = say
        self._said: tuple[object, ...] = ()
        self._warning: Words = ""
        self._judged: Judged | None = None

    def tell(self, event: Event, players: Players) -> None:
        self._warning = event.in_speech(players) or self._warning
        if isinstance(event, Judged):
            self._judged = event

    def update(self, table: RunningTable) -> None:
        sound, warning, judged = table.settings[Sound], self._warning, self._judged
        self._warning, self._judged = "", None
        is_on = sound.voice == "on" and sound.volume and not table.scene.is_silent
        if not (is_on and (table.changed_this_step or warning or judged)):
            return
        if words := self._news(table, judged) or warning:
            self._say(Speech(str(words), table.language, table.now_ns))

    def _news(self, table: RunningTable, judged: Judged | None) -> Words:
        scene, headline = table.scene, table.public_view().headline
        if headline is None:
            return ""
        match = scene if isinstance(scene, MatchScene) else None
        if not (headline.seat or headline.mood == "win" or (match and match.progress.result)):
            self._said = ()
            return ""
        if match and not (match.progress.result or _is_settled(match, headline, judged)):
            return ""
        said, self._said = self._said, (table.scene_since_ns, headline.sentence, headline.since_ns)
        return "" if said == self._said else headline.sentence


def _is_settled(match: MatchScene[object], headline: Headline, judged: Judged | None) -> bool:
    """Whether the headline may be spoken yet. A race that nobody disputed never is."""
    if headline.is_a_race:
        return bool(judged and judged.winner == headline.seat and judged.order[1:])
    return not match.referee.leaders() or judged is not None
