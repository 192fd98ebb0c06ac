"""The `[flip_six]` section of the settings, and the menu's options for it."""

from msgspec import Struct
from msgspec.structs import asdict

from companion.api import Flag, Message, Option, say, say_count
from companion.games.flip_six.scoring import HouseRules, Rounds

SECTION = "flip_six"


class FlipSixSettings(Struct, frozen=True):
    """The user's settings, from which each new game takes its `HouseRules`."""

    rounds: Rounds = 10
    double_declarer_only: bool = False
    penalty_never_helps: bool = False
    kid_mode: bool = False

    def house_rules(self, *, kid_mode: bool) -> HouseRules:
        return HouseRules(**asdict(self) | {"kid_mode": kid_mode})


def _rounds(count: int) -> Message:
    return say_count("{count} round", "{count} rounds", count)


ROUNDS = Option(
    say("Flip Six: rounds"),
    say("The rulebook plays ten"),
    SECTION,
    "rounds",
    tuple((count, _rounds(count)) for count in (1, 3, 5, 10)),
    otherwise=_rounds,
)
OPTIONS = (
    ROUNDS,
    Option(
        say("Flip Six: who is doubled"),
        say("Whoever ends a round without the lowest sum, or only one who declared"),
        SECTION,
        "double_declarer_only",
        ((False, say("Any ender")), (True, say("Declarer"))),
    ),
    Option(
        say("Flip Six: below zero"),
        say("Doubled to the letter, −2 becomes −4, and the penalty helps"),
        SECTION,
        "penalty_never_helps",
        ((False, say("Doubles")), (True, say("Stays"))),
    ),
)

ROUNDS_FLAG = Flag("rounds", int, "For Flip Six: how many rounds.", "N", (1, 10))
KID_FLAG = Flag("kid_mode", bool, "For flip-six: large cards, for a child.")
