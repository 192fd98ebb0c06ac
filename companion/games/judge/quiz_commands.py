"""What the host of a quiz can do, beyond opening a question and ruling on it."""

from companion.api import HOST_MENU, Button, Command, pressing, say, short_name, tapping
from companion.games.judge.state import State

A, B = Button.A, Button.B


def between_rulings(state: State, *, is_open: bool) -> list[Command]:
    """What A and B do while nobody is to be ruled on."""
    position = state.position
    if state.question and is_open:
        return [Command("close_question", say("Nobody knows it"), pressing(A))]
    if state.is_decided or (_is_the_last(state) and position.is_asked):
        onward = Command("finish", say("Final standings"), pressing(A))
    else:
        label = say("Next question") if state.question else say("Open the question")
        onward = Command("arm", label, pressing(A), hint="" if is_open else None)
    if state.question and position.is_asked and not position.is_revealed:
        return [onward, Command("reveal", say("Show the answer"), tapping(B))]
    return [onward]


def in_the_host_menu(state: State) -> list[Command]:
    """They are always the same, so that none moves under a finger that is on its way."""
    position, shown = state.position, state.position.question
    if not state.questions and position.is_asked and position.round is None:
        shown += 1  # The screen shows the next one already.
    return [
        HOST_MENU,
        Command("go_to", say("Skip this question"), argument=shown + 1),
        Command("go_to", say("Go back a question"), argument=shown - 1),
        Command("ask_again", say("Ask it again")),
        *_adjustments(state),
        *([Command("reveal", say("Show the answer"))] if state.questions else ()),
        Command("photo", say("Who was first?"), in_menu=False),
    ]


def can_go_to(state: State, question: int) -> bool:
    return question >= 0 and not (_is_the_last(state) and question > state.position.question)


def at_the_end(state: State, *, is_tied: bool) -> list[Command]:
    commands = [HOST_MENU, *_adjustments(state)]
    if not is_tied:
        return commands
    rematch = Command("rematch", say("Rematch"))
    return [Command("tie_break", say("Tie-break"), tapping(A)), *commands, rematch]


def _is_the_last(state: State) -> bool:
    position = state.position
    return not position.tied and 0 < state.question_count <= position.question + 1


def _adjustments(state: State) -> list[Command]:
    """They are in no seat's menu, or a team could give itself points."""
    give, take = say("+1 for {name}"), say("−1 for {name}")
    return [
        Command(id_, words.filled(name=short_name(name)), argument=seat, in_menu=False)
        for id_, words in (("give_point", give), ("take_point", take))
        for seat, name in state.players.items()
        if seat in state.playing
    ]
