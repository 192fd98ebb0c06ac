"""What the large card says now."""

from typing import NamedTuple

from companion.games.judge.actions import Ruled
from companion.games.judge.view import JudgeView, Sheet
from companion.judging.margins import margin_in_words
from companion.match.players import names_of, short_name
from companion.screen import theme
from companion.screen.drawing.frame import Frame
from firmware_bridge.stamps import seconds

_RULING_SHOWS_SECONDS = 2.5


class Headline(NamedTuple):
    words: str
    about: str
    colour: str = theme.PAPER
    seat: int | None = None
    art: str = "judge"


class Clock(NamedTuple):
    ends_ns: int
    lasts_ns: int


def headline_of(frame: Frame, view: JudgeView) -> tuple[Headline, Clock | None]:
    state, preset = view.state, view.state.preset
    if view.sheet is Sheet.OVER:
        return _result(view), None
    if view.claimant:
        ends_ns = view.answer_by_ns
        return _claimant(view, view.claimant), Clock(
            ends_ns, seconds(preset.answer_seconds)
        ) if ends_ns else None
    if view.opens_ns is not None:
        frame.is_moving |= view.shuts_ns is None or frame.now_ns < view.shuts_ns
        if frame.now_ns < view.opens_ns:
            return Headline("Wait for it…", "Too soon loses the round", theme.INK, art="call"), None
        if view.shuts_ns is None or frame.now_ns < view.shuts_ns:
            words = "NOW!" if preset.arming == "signal" else "Buzz in!"
            about = "Open again, for the others" if state.position.out else "First to claim has it"
            clock = Clock(view.shuts_ns, view.shuts_ns - view.opens_ns) if view.shuts_ns else None
            return Headline(words, about, theme.MINT, art="duel"), clock
        return Headline("Time’s up", "The host opens the next round", art="quiz"), None
    for _, ruled in list(frame.recent(Ruled, _RULING_SHOWS_SECONDS))[-1:]:
        if state.score(ruled.seat) == ruled.score:  # Or else it was undone.
            return _ruling(view, ruled), None
    if view.ranking and (frame.is_replay or not preset.is_scored):
        return _claimant(view, view.ranking.winner), None
    return _waiting(view), None


def _of_seat(view: JudgeView, seat: int, about: str) -> Headline:
    name = short_name(view.state.players[seat], 16)
    return Headline(name, about, theme.darker(theme.seat_colour(seat), 0.16), seat)


def _claimant(view: JudgeView, seat: int) -> Headline:
    ranking, preset = view.ranking, view.state.preset
    if ranking is None or seat != ranking.winner:
        about = "is next in order"
    elif ranking.dead_heat:
        about = "wins the toss, after a dead heat"
    elif ranking.order[1:]:
        about = f"was first, by {margin_in_words(ranking.order[1])}"
    else:
        about = "was first"
    if (
        view.claimant
        and preset.answer_seconds
        and view.answer_by_ns is None
        and preset.ruling == "host"
    ):
        about = "is out of time. Right or wrong?"
    return _of_seat(view, seat, about)


def _ruling(view: JudgeView, ruled: Ruled) -> Headline:
    preset = view.state.preset
    if ruled.right:
        return _of_seat(view, ruled.seat, f"takes the round: +{preset.points}")
    about = f"was wrong: −{preset.penalty}" if preset.penalty else "was wrong"
    return _of_seat(view, ruled.seat, about)._replace(colour=theme.INK)


def _waiting(view: JudgeView) -> Headline:
    preset, number = view.state.preset, view.state.position.rounds_won + 1
    if view.is_resting:
        return Headline("Get ready", "The next round is coming", art="duel")
    if preset.arming == "host":
        return Headline("Listen…", "Hands off until the host opens the question", art="quiz")
    if preset.arming == "signal":
        words = f"Round {number}" if view.state.rounds_begun else "Duel!"
        return Headline(words, "Each press claim to join. Then the host starts", art="duel")
    if preset.is_scored:
        return Headline("See it? Claim it!", "Then show it to the table", art="call")
    return Headline("Ready", "Slap your big button. Dibs says who was first")


def _result(view: JudgeView) -> Headline:
    match view.state.winners:
        case (winner,):
            return _of_seat(view, winner, f"wins, with a score of {view.state.score(winner)}!")
        case (_, *_) as winners:
            return Headline("A shared win!", names_of(winners, view.state.players), theme.LAMPLIGHT)
        case _:
            return Headline("Well played", "Thanks for letting Dibs judge")
