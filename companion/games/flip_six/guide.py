"""The rules in a few sentences, for the lobby's lesson and for phones."""

from companion.api import NotesPanel, Words, say
from companion.games.flip_six.scoring import HouseRules

OPENING_RULE = say("Cards run from −2 to 12. On your first turn, turn up one of each row.")
TURN_RULE = say(
    "Replace one of yours, or discard it. "
    "If it matches a face-up card, it can eliminate that column."
)


def ending_rule(rules: HouseRules) -> Words:
    if rules.double_declarer_only:
        return say(
            "Turn up all, or declare, and the others get one more turn. "
            "If you declare and aren’t lowest, your sum doubles."
        )
    return say(
        "Turn up all, or declare, and the others get one more turn. "
        "If you end it and aren’t lowest, your sum doubles."
    )


def guide(rules: HouseRules) -> NotesPanel:
    sentences = OPENING_RULE, TURN_RULE, ending_rule(rules), say("The lowest total wins.")
    return NotesPanel(say("How to play"), ((0, sentences),))
