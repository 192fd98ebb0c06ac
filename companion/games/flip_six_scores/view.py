"""What a viewer sees of the score pad."""

from companion.api import GameView, Viewer, say
from companion.api.provisional import short_name
from companion.api.provisional.phone import Block, Card, Field, Fields, Request
from companion.games.flip_six_scores.rules import ScorePad


class ScoresView(GameView, frozen=True, tag="flip-six-scores/pad"):
    """The sheet so far, and the sums that are being entered."""

    painter = "companion.games.flip_six_scores.draw"
    draws_ending = True

    pad: ScorePad
    typing: int | None = None
    """The seat that typed digits go to."""
    typed: str = ""

    def phone_blocks(self, viewer: Viewer) -> list[Block]:
        pad, ender = self.pad, self.pad.draft.ender
        if pad.is_over:
            return []
        title = say("Round {round} of {rounds}", round=pad.round, rounds=pad.rules.rounds)
        if ender is None:
            return [Card(title, say("{name} deals", name=short_name(pad.players[pad.dealer])))]
        blocks: list[Block] = [
            Card(title, say("{name} has ended the round", name=short_name(pad.players[ender])))
        ]
        sums = pad.draft.sums
        if isinstance(viewer, int) and viewer in pad.seats:
            label = say("Your sum, locked") if viewer in pad.draft.locked else say("Your sum")
            blocks.append(
                Fields("", (Field(label, Request("type_sum", viewer), sums.get(viewer)),))
            )
        elif viewer == "host":
            fields = (
                Field(name, Request("type_sum", 0, s), sums.get(s))
                for s, name in pad.players.items()
                if s in pad.seats
            )
            blocks.append(Fields(say("Everyone’s sums"), tuple(fields)))
        return blocks
