"""One game under way: shuffles for it, asks its bots, and puts each move through the rules."""

from collections.abc import Callable
from functools import partial
from random import Random

from msgspec.structs import asdict, replace

from companion.games.flip_six import actions as do
from companion.games.flip_six.bots import simple
from companion.games.flip_six.cards import DECK
from companion.games.flip_six.rulebook import RULEBOOK
from companion.games.flip_six.rules import State, Step
from companion.games.flip_six.settings import FlipSix
from companion.games.flip_six.sight import Sight
from companion.match.players import Roster
from companion.match.progress import Progress
from companion.match.recorder import Recorder
from companion.match.scene import Desk


def _expert(sight: Sight, seed: int) -> do.Choice:
    from companion.games.flip_six.bots.expert import expert  # numpy is slow to import.

    return expert(sight, seed)


BOTS: dict[str, Callable[[Sight, int], do.Choice]] = {
    "average": simple.average,
    "easy": simple.easy,
    "expert": _expert,
}


def new_recorder(desk: Desk, roster: Roster) -> Recorder[State]:
    return Recorder.begin(desk, RULEBOOK, roster, **asdict(desk.settings[FlipSix].house_rules))


class Play:
    """Its chance depends on the seed and the place in the game alone, so resuming changes none."""

    def __init__(self, recorder: Recorder[State]) -> None:
        self.recorder = recorder
        self.roster = recorder.roster
        self.sight = Sight.of(self.state)

    @property
    def state(self) -> State:
        return self.recorder.progress.state

    def deal(self) -> None:
        chance, state = self._chance("deal"), self.state
        dealer = state.after(state.dealer) if state.results else chance.choice([*state.players])
        self._act(do.Deal(0, dealer, tuple(chance.sample(DECK, len(DECK)))))

    def make(self, choice: do.Choice) -> None:
        if isinstance(choice, do.Draw) and choice.pile == "deck" and not self.state.deck:
            buried = self.state.discards[:-1]
            self._act(do.Reshuffle(0, tuple(self._chance("reshuffle").sample(buried, len(buried)))))
        self._act(choice)

    def thought(self) -> Callable[[], do.Choice]:
        """The move of the bot whose turn it is. Any thread may work it out."""
        bot = BOTS.get(self.roster.bots[self.state.seat], simple.average)
        return partial(bot, self.sight, self.thinking_seed())

    def thinking_seed(self) -> int:
        return self._chance("think").getrandbits(32)

    def _act(self, move: do.Move) -> None:
        self.recorder.act(replace(move, t=self.recorder.now_ms))
        self.sight = Sight.of(self.state)

    def _chance(self, purpose: str) -> Random:
        state, seed = self.state, self.recorder.progress.header.seed
        turn = "" if state.step is Step.DEAL else f"{state.turns_taken} {state.step.name}"
        return Random(f"{seed} {purpose} {len(state.results)} {turn}")


def simulate(desk: Desk, roster: Roster) -> Progress[State]:
    play = Play(new_recorder(desk, roster))
    while play.state.step is not Step.OVER:
        play.deal() if play.state.step is Step.DEAL else play.make(play.thought()())
    return play.recorder.progress
