"""The judge's presets, such as "quiz" and "duel".

A `[judge.presets.NAME]` section in the settings adds a preset. To change a built-in one, use its
name and list only the keys that differ.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from companion.api import Words, say

_Seconds = Annotated[float, Meta(ge=0, le=600)]
_Points = Annotated[int, Meta(ge=0, le=1000)]
_DEFAULT_ABOUT = say("A preset of your own")


class Preset(Struct, frozen=True, forbid_unknown_fields=True):
    """One way to run the judge: what opens a round, who rules on it, and the time limits."""

    about: str = _DEFAULT_ABOUT.english
    arming: Literal["always", "host", "signal"] = "always"
    """What opens a round. A signal comes after a random wait, and a false start loses."""
    ruling: Literal["none", "host", "claimant", "first"] = "none"
    """Who says whether the claimant is right. With "first", being first is enough."""
    points: _Points = 1
    penalty: _Points = 0
    lock_ms: Annotated[float, Meta(ge=0, le=10_000)] = 0
    """How long a seat is locked out for claiming before the host has opened the round."""
    buzz_seconds: _Seconds = 0
    answer_seconds: _Seconds = 0
    """The time limits to claim and then to answer. 0 is no limit."""
    least_wait_seconds: _Seconds = 2
    most_wait_seconds: _Seconds = 5
    best_of: _Points = 0
    """The most rounds that can be won. With 0, the game goes on until the host ends it."""

    def __post_init__(self) -> None:
        if self.least_wait_seconds > self.most_wait_seconds:
            raise ValueError("least_wait_seconds must not be more than most_wait_seconds")
        if self.best_of and not self.is_scored:
            raise ValueError('best_of needs points, so ruling must not be "none"')

    @property
    def is_scored(self) -> bool:
        return self.ruling != "none"

    @property
    def is_quiz(self) -> bool:
        return self.arming == self.ruling == "host"

    @property
    def has_rounds(self) -> bool:
        """Whether each round is opened or ruled on. Otherwise any claim may be for a new thing."""
        return self.is_scored or self.arming != "always"


_BUILT_IN_WORDS = {
    "open": (say("Open"), say("Any grab game: the whole order, unscored")),
    "quiz": (say("Quiz"), say("The host opens each question, and rules")),
    "call": (say("Call"), say("Spot the set, then show it in 5 s")),
    "duel": (say("Duel"), say("Wait for the signal. Best of five")),
}


def words_for(name: str, preset: Preset) -> tuple[Words, Words]:
    """A preset's title, and its line in the menu. What a user wrote stays as it is."""
    title, about = _BUILT_IN_WORDS.get(name, (name.replace("_", " ").capitalize(), _DEFAULT_ABOUT))
    # Settings and records hold `about` in English. Any text but the default is the user's own.
    return title, about if about.english == preset.about else preset.about


def _built_in_presets() -> dict[str, Preset]:
    presets = {
        "open": Preset(),
        "quiz": Preset(
            arming="host", ruling="host", lock_ms=250, buzz_seconds=10, answer_seconds=10
        ),
        "call": Preset(ruling="claimant", penalty=1, answer_seconds=5),
        "duel": Preset(arming="signal", ruling="first", buzz_seconds=3, best_of=5),
    }
    return {
        name: replace(presets[name], about=about.english)
        for name, (_, about) in _BUILT_IN_WORDS.items()
    }


class Presets(Struct, frozen=True):
    """The `[judge]` section of the settings: every preset by name."""

    presets: dict[str, Preset] = field(default_factory=_built_in_presets)
