"""Makes moves straight in a game's rules, with no table."""

import pytest

from companion.scenes.events import Refusal
from tests.rehearsal import NAMES


def players(count):
    return dict(enumerate(NAMES[:count], start=1))


class Playing:
    def __init__(self, apply, state):
        self.apply, self.state = apply, state

    def make(self, *moves):
        """Returns the events of the last."""
        for move in moves:
            self.state, events = self.apply(self.state, move)
        return events

    def refusal(self, move):
        with pytest.raises(Refusal) as raised:
            self.apply(self.state, move)
        return str(raised.value.reason)
