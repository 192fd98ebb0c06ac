"""Builds the games of docs/programming/first-game.md from its code blocks, and pictures them."""

import ast
import re
import sys
import textwrap
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

from companion.testing import FakeTable, ms, seconds, us

PAGE = Path(__file__).parents[2] / "docs/programming/first-game.md"


def blocks(file):
    fence = rf"```\w+ file={re.escape(file)}\n(.*?)```"
    return re.findall(fence, PAGE.read_text(encoding="utf-8"), re.DOTALL)


def source_of(module, steps=None):
    """The module as a reader has it after so many of its blocks."""
    if module == "twins":  # Its blocks follow each other. The others' change the first.
        return "\n\n".join(blocks(module))
    first, *changes = blocks(module)[:steps]
    tree = ast.parse(first)
    for change in changes:
        is_method = change.startswith(" ")
        owner = next(n for n in tree.body if isinstance(n, ast.ClassDef)) if is_method else tree
        for node in ast.parse(textwrap.dedent(change)).body:
            names = [_name_of(each) for each in owner.body]
            if _name_of(node) in names:
                owner.body[names.index(_name_of(node))] = node
            else:
                owner.body.insert(-1, node)
    return ast.unparse(tree)


def _name_of(node):
    return node.targets[0].id if isinstance(node, ast.Assign) else getattr(node, "name", None)


@contextmanager
def imported(*names, steps=None):
    """Yields the last of these modules. Until the end, all of them can be imported."""
    before = {name: sys.modules.get(name) for name in names}
    try:
        for name in names:
            sys.modules[name] = module = ModuleType(name)
            exec(source_of(name, steps), module.__dict__)
        yield module
    finally:
        for name, module in before.items():
            del sys.modules[name]
            sys.modules.update({name: module} if module else {})


def pictured_tables(home):
    """Yields the name of each picture of the tutorial, with a table that shows it."""
    with imported("first_to_ten", steps=1) as module:
        with FakeTable(module.GAME, home, (), pads=()) as table:
            for key in "q", "p":
                table.type(key)
            table.advance(seconds(3))
            yield "lobby", table
        with FakeTable(module.GAME, home) as table:
            yield "race", _race(table.start(), 2, 1)
    with imported("first_to_ten") as module, FakeTable(module.GAME, home) as table:
        table.start()
        for winner in 1, 2, 2, 1, 1, 2, 1, 2, 2, 2, 1, 2, 1, 2, 2:
            _race(table, winner, 3 - winner)
        yield "match-point", table
        _race(table, 2, 1).advance(seconds(15))
        yield "over", table
    with imported("pig") as module, FakeTable(module.GAME, home, seed=11) as table:
        table.start()
        for seat in 1, 2:
            for button in "claim", "claim", "yellow":
                table.tap(seat, button)
        for seat in 1, 1, 2:
            table.tap(seat)
        table.advance(ms(400))
        yield "pig", table
    with imported("twins") as module, FakeTable(module.GAME, home, bots=["easy"]) as table:
        table.start().advance(seconds(25))
        yield "twins", table
    with (
        imported("sevens.draw", "sevens") as module,
        FakeTable(module.GAME, home, ["Ana", "Ben", "Cy"]) as table,
    ):
        table.start()
        for seat in 3, 1, 3, None:
            table.advance(seconds(2))
            while table.state.cards[table.state.number - 1] != 7:
                table.advance(seconds(2))
            if seat:
                table.press(seat)
        yield "sevens", table


def _race(table, first, second):
    table.press(first, at=ms(100))
    table.press(second, at=ms(100) + us(40))
    table.advance(seconds(2))
    return table
