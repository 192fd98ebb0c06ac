import pytest

from companion.testing import FakeTable


@pytest.fixture
def sit(home, closed_after):
    """Takes a game and the other arguments of a `FakeTable`, less its home."""
    return lambda game, *players, **how: closed_after(FakeTable(game, home, *players, **how))
