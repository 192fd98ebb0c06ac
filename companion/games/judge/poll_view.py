"""What is seen of a question with choices. Until it is marked, each choice is a secret."""

from companion.api import (
    COLOUR_BUTTONS,
    Badge,
    Choice,
    ChoicesPanel,
    Headline,
    Request,
    StandingsPanel,
    Viewer,
    dotted,
    duration_words,
    names_of,
    say,
    short_name,
    us,
)
from companion.games.judge.headline import RoundNow, tied_words
from companion.games.judge.poll import Poll
from companion.games.judge.questions.question import Question
from companion.games.judge.state import State


def poll_headline(state: State, poll: Poll, now: RoundNow) -> Headline:
    if poll.is_marked:
        return _of_the_marks(state, poll)
    if now.is_paused:
        return Headline(say("Paused"), say("Nothing is lost."), art="quiz")
    if poll.closed_by:
        words = {
            "all": say("All have answered"),
            "time": say("Time’s up"),
            "host": say("Answers are closed"),
        }
        return Headline(words[poll.closed_by], say("The host shows the answer"), art="quiz")
    count = len(poll.answers)
    about = say("Answered: {count} of {teams}", count=count, teams=count + len(state.awaited))
    about = about if count else say("Pick a colour")
    if state.position.tied:  # Every phone has this headline, also those of the other teams.
        between = dotted(tied_words(state), about)
        return Headline(say("Tie-break!"), between, mood="go", timer=now.limit)
    return Headline(say("Choose!"), about, mood="go", timer=now.limit)


def _of_the_marks(state: State, poll: Poll) -> Headline:
    match poll.quickest:
        case _ if poll.is_thrown_out:
            return Headline(say("Thrown out"), say("No points this time"), art="quiz")
        case ():
            return Headline(say("Nobody had it"), say("No points this time"), art="quiz")
        case (only,):
            words = say("was quickest")
            if only.us is not None:
                words = say("was quickest, in {time}", time=duration_words(us(only.us)))
            return Headline(words, seat=only.seat, name=short_name(state.players[only.seat]))
    names = names_of((each.seat for each in poll.quickest), state.players)
    return Headline(say("{names} were quickest", names=names), say("A dead heat"), mood="win")


def choices_panel(
    state: State, asked: Question, poll: Poll, viewer: Viewer, now: RoundNow
) -> ChoicesPanel:
    seat = viewer if isinstance(viewer, int) else None
    own = poll.choice_of(seat) if seat else None
    may_answer = seat is not None and not (own or poll.closed_by or seat in state.barred)

    def choice(number: int, words: str) -> Choice:
        colour = COLOUR_BUTTONS[number - 1]
        if poll.is_marked:
            seats = tuple(sorted(each.seat for each in poll.answers if each.choice == number))
            return Choice(words, colour, None, number == own, poll.is_right(number), seats)
        return Choice(
            words,
            colour,
            Request("answer", seat, number) if seat and may_answer else None,
            is_chosen=number == own,
            note=f"{number}×" if now.counts_taps and viewer == "table" else "",
        )

    return ChoicesPanel(tuple(choice(*each) for each in enumerate(asked.choices, start=1)))


def poll_standings(state: State, poll: Poll, now: RoundNow) -> StandingsPanel:
    def badge(seat: int) -> Badge:
        if poll.is_marked:
            return Badge(seat, f"+{points}" if (points := poll.earned.get(seat)) else "")
        may_press = seat in state.awaited and not (poll.closed_by or seat in now.on_phones)
        return Badge(seat, is_done=bool(poll.choice_of(seat)), has_keys=may_press)

    return StandingsPanel(badges=tuple(map(badge, state.players)))
