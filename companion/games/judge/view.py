"""What a viewer sees of the judge and of a quiz."""

from functools import partial

from companion.api import (
    ChartPanel,
    Columns,
    Panel,
    Panels,
    PicturePanel,
    PlayerLine,
    Request,
    SeatsPanel,
    StandingsPanel,
    TextPanel,
    VerdictPanel,
    Viewer,
    Words,
    dotted,
    duration_words,
    race_panel,
    say,
    say_count,
    signed,
    us,
)
from companion.games.judge.headline import RoundNow, headline_of
from companion.games.judge.poll_view import choices_panel, poll_headline, poll_standings
from companion.games.judge.presets import words_for
from companion.games.judge.questions.question import Question
from companion.games.judge.state import State

_SEATS_A_ROW = 4


def view_of(state: State, viewer: Viewer, now: RoundNow | None = None) -> Panels:
    """The game's page. With no `now`, it is what a replay shows."""
    round_ = now or RoundNow(
        ruling=state.rulings[-1] if state.rulings and state.position.round is None else None
    )
    story: list[Panel] = [headline_of(state, round_)]
    if not state.preset.has_rounds or not (now or round_.ruling):
        story = [VerdictPanel(say("Slap your big button. Dibs says who was first"))]
    elif round_.ranking:
        story.append(race_panel(round_.ranking, state.players, out=state.position.out))
    if state.preset.is_quiz:
        return _quiz(state, viewer, story, round_)
    title = say("Judge: {preset}", preset=words_for(state.name, state.preset)[0])
    if viewer == "table":
        story.append(_seats(state, round_))
    return Panels(tuple(story), title=title, tells_races=True, invites=not state.rounds_begun)


def _seats(state: State, now: RoundNow) -> SeatsPanel:
    """The seats' cards. Free ones fill up the row, so that a newcomer sees where to join."""
    lines = [
        PlayerLine(
            seat,
            state.players[seat],
            signed(state.score(seat)) if state.preset.is_scored else "",
            note=_figures(state, now, seat),
            request=Request("claim", seat),
        )
        for seat in state.playing
    ]
    is_full = len(state.players) >= _SEATS_A_ROW and not now.has_a_pad
    shown = _SEATS_A_ROW * (2 if is_full or max(state.players, default=0) > _SEATS_A_ROW else 1)
    lines += [_free(seat) for seat in now.free_seats if seat <= shown]
    return SeatsPanel(tuple(sorted(lines, key=lambda each: each.seat)))


def _free(seat: int) -> PlayerLine:
    return PlayerLine(seat, "", request=Request("claim", seat), is_free=True)


def _figures(state: State, now: RoundNow, seat: int) -> Words:
    if reactions := state.reactions.get(seat):
        best, mean = us(reactions.best_us), us(reactions.total_us / reactions.times)
        return say("best {best}\nmean {mean}", best=duration_words(best), mean=duration_words(mean))
    firsts, races = now.races.get(seat, (0, 0))
    if races:
        return say("won {firsts} of {races}", firsts=firsts, races=races)
    return "" if state.position.scores else say("no race yet")


def _quiz(state: State, viewer: Viewer, story: list[Panel], now: RoundNow) -> Panels:
    """A quiz's page. Only the host sees a question, or an answer, before its time."""
    asked, position, is_host = state.question, state.position, viewer == "host"
    page = partial(Panels, faces_host=True, is_whole=True, tells_races=True)
    if state.winners is not None:
        below: Panel = ChartPanel()
        if asked and position.tied and position.is_revealed:
            below = TextPanel(asked.answer, say("The answer"), is_marked=True)
        ending = Columns((VerdictPanel(), below), (StandingsPanel(),), 0.66)
        return page((ending,), say("Final standings"))
    texts: list[Panel] = []
    if asked and (position.is_asked or is_host):
        picture = PicturePanel(asked.kept_as, asked.question) if asked.kept_as else None
        texts.append(picture or TextPanel(asked.question))
    if asked and position.poll:
        texts.append(choices_panel(state, asked, position.poll, viewer, now))
    elif asked and asked.answer and not asked.choices and (position.is_revealed or is_host):
        label = say("The answer") if position.is_revealed else say("The answer, for your eyes only")
        texts.append(TextPanel(asked.answer, "" if viewer == "table" else label, is_marked=True))
    if is_host and (upcoming := _upcoming(state)):
        about = say("The next question. Its answer: {answer}", answer=upcoming.answer)
        about = say("The next question. It has choices") if upcoming.choices else about
        texts.append(TextPanel(upcoming.question, about))
    story = story if position.is_asked and not position.is_revealed else story[:1]
    free = [SeatsPanel((_free(seat),)) for seat in now.free_seats[:1]]
    columns = Columns((*texts, *story), (StandingsPanel(), *free), 0.66)
    if poll := position.poll:
        side = poll_headline(state, poll, now), poll_standings(state, poll, now)
        columns = Columns(tuple(texts), (*side, *(() if state.players else free)), 0.66)
    worth = say_count("{count} point", "{count} points", state.worth) if asked else ""
    topic = asked.round if asked and asked.round and not asked.is_tie_break else ""
    return page((columns,), _heading(state), dotted(topic, worth), invites=not state.rounds_begun)


def _upcoming(state: State) -> Question | None:
    """The next question, once the one on the screen is done with."""
    position = state.position
    count = len(state.questions) if position.tied else state.question_count
    is_under_way = position.round is not None or (position.poll and not position.poll.is_marked)
    is_done = position.is_asked and not is_under_way and not state.is_decided
    following = position.question + 1
    return state.questions[following] if is_done and following < count else None


def _heading(state: State) -> Words:
    position, number = state.position, state.position.question + 1
    if position.tied:
        return say("Tie-break")
    if state.questions:
        return say("Question {number} of {count}", number=number, count=state.question_count)
    # With no question on the screen, one that is done with gives way to the next at once.
    is_done = position.is_asked and position.round is None
    return say("Question {number}", number=number + 1 if is_done else number)
