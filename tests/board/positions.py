"""Positions to test from."""

from collections import Counter

from companion.games.house_flippers_screen import cards as the
from companion.games.house_flippers_screen.game import GAME, options_of
from companion.games.house_flippers_screen.paying import Purse
from companion.games.house_flippers_screen.rules import apply
from companion.games.house_flippers_screen.settings import shipped
from companion.inputs.presses import Horizon
from companion.match.simulation import Simulation
from companion.records.writer import encode
from companion.scenes.players import Roster
from companion.settings.reading import default_settings
from tests.rehearsal import NAMES, SECTIONS

EXACT = default_settings(SECTIONS).changed({("house_flippers", "timer_variation"): 0})


def dealt(count=2, seed=1, edition=None):
    roster, options = (
        Roster(dict(enumerate(NAMES[:count], start=1))),
        options_of(EXACT, edition or shipped("house")),
    )
    return Simulation(EXACT, seed).begin(GAME, roster, options).match.state


def stopped_record(limit_seconds):
    """The lines of a game between two bots that its time limit ends."""
    table, roster = Simulation(EXACT, 1), Roster({}).joined_by(["hard"] * 2, GAME.seats)
    match = table.begin(GAME, roster, options_of(EXACT, shipped("house"), limit_seconds))
    while match.progress.winners is None:
        match.step_to(Horizon(match.next_deadline(match.now_ns)))
    return list(map(encode, table.lines))


def given(board, seat, cubes="", *cards, **more):
    """The cubes come from the supply."""
    purse = Purse(the.printed(cubes), cards, **more)
    supply = the.less(the.plus(board.supply, board.purses[seat].cubes), purse.cubes)
    return board._replace(purses={**board.purses, seat: purse}, supply=supply)


def stacked(board, deck, *cards, alone=False):
    decks = list(board.decks)
    decks[deck - 1] = cards + (() if alone else decks[deck - 1])
    return board._replace(decks=tuple(decks))


def after(board, *moves):
    for move in moves:
        board, _ = apply(board, move)
    return board


def all_cubes(board):
    return tuple(
        map(sum, zip(board.supply, *(p.cubes for p in board.purses.values()), strict=True))
    )


def all_cards(board):
    cards = Counter([*(card for deck in board.decks for card in deck), *board.discards])
    cards[the.DECORATOR] += sum(timer.is_decorated for timer in board.timer_state.timers)
    for purse in board.purses.values():
        cards.update([*purse.properties, *[the.DECORATOR] * purse.decorators])
        cards.update(dict(zip(the.KINDS, purse.retirement, strict=True)))
    return cards
