"""Every value of a shelf file, as a row that buttons can change."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, get_args

from msgspec import Struct

from companion.api import Words, colour_name, say
from companion.games.shelf.file import (
    MOST_CATEGORIES,
    MOST_CUES,
    MOST_ROUNDS,
    MOST_SCORE,
    MOST_SECONDS,
    MOST_TIMERS,
    ButtonName,
    Colour,
    Rounds,
    Scores,
    ShelfFile,
    TimerKind,
    Turns,
)
from companion.games.shelf.words import length_in_words, own_words

_NONE = say("None")
_SECONDS = (
    *range(1, 10),
    *range(10, 60, 5),
    *range(60, 300, 30),
    *range(300, 1200, 60),
    *range(1200, 7200, 300),
    *range(7200, MOST_SECONDS + 1, 3600),
)
_TARGETS = (
    *range(1, 30),
    *range(30, 200, 5),
    *range(200, 1001, 50),
    2000,
    5000,
    10_000,
    MOST_SCORE,
)
_YES_OR_NO = {False: say("No"), True: say("Yes")}
_COLOURS: dict[object, Words] = {
    None: say("By its button"),
    **{name: colour_name(name) for name in get_args(Colour)},
}
_BUTTONS: dict[object, Words] = {
    name: say("claim") if name == "claim" else colour_name(name) for name in get_args(ButtonName)
}


class Field(Struct, frozen=True):
    """One value, in the table or the list that holds it. In a list, None removes an item."""

    group: Words
    title: Words
    holder: Any
    key: str | int
    choices: Sequence[Any]
    """The values that red and yellow step through. A text has none."""
    words: Callable[[Any], Words] = str
    default: Any = None
    is_number: bool = False

    @property
    def value(self) -> Any:
        if isinstance(self.holder, dict):
            return self.holder.get(self.key, self.default)
        return self.holder[self.key] if self.key != len(self.holder) else None

    @property
    def shown(self) -> Words:
        return _NONE if self.value is None and self.is_number else self.words(self.value)

    def put(self, value: Any) -> None:
        if isinstance(self.holder, dict):
            self.holder[self.key] = value
        else:
            self.holder[self.key : int(self.key) + 1] = [] if value is None else [value]

    def stepped(self, way: int) -> Any:
        """The next choice in that direction. A number stops at its ends, and others go round."""
        value, choices = self.value, self.choices
        if not self.is_number:
            place = choices.index(value) if value in choices else -1
            return choices[(place + way) % len(choices)]
        further = (each for each in choices[::way] if way * (_rank(each) - _rank(value)) > 0)
        return next(further, value)

    def nearest(self, number: int) -> Any:
        """That number, or else the end of the range that it is past."""
        least, most = self.choices[0], self.choices[-1]
        return least if number < max(1, _rank(least)) else min(number, most)


def _rank(value: float | None) -> float:
    return -1 if value is None else value


def fields_of(values: dict[str, Any]) -> Iterator[Field]:
    """`values` is a file as plain data. The fields change it in place."""
    game = _Section(say("The game"), values, ShelfFile())
    own = partial(own_words, values.get("name", ""))
    timers = values.setdefault("timers", [])
    for number, timer in enumerate(timers):
        yield from _timer_fields(timer, timers, number, own)
    if values.get("turns") is not None:
        yield from _turn_fields(_Section(say("Turn clock"), values["turns"], Turns()))
    if values.get("scores") is not None:
        yield from _score_fields(_Section(say("Scores"), values["scores"], Scores()))
    if values.get("rounds") is not None:
        rounds = _Section(say("Rounds"), values["rounds"], Rounds())
        yield rounds.number(say("How many"), "count", (None, *range(1, MOST_ROUNDS + 1)))
        yield rounds.seconds(say("Each lasts"), "seconds", None)
        yield rounds.seconds(say("The break lasts"), "break_seconds", None)
    yield game.text(say("Name"), "name", own)
    for place, title in enumerate((say("The least players"), say("The most players"))):
        yield Field(game.group, title, values["players"], place, range(1, 9), is_number=True)
    yield game.choice(say("All win or lose together"), "together", _YES_OR_NO)
    for key, title in (
        ("turns", say("It has a turn clock")),
        ("scores", say("It has a score sheet")),
        ("rounds", say("It has set rounds")),
        ("first", say("It asks who was first")),
    ):
        yield Field(game.group, title, values, key, (None, {}), _has)
    if len(timers) < MOST_TIMERS:
        used = {timer.get("button", "claim") for timer in timers}
        button = next((name for name in get_args(ButtonName)[1:] if name not in used), "claim")
        new = {"name": f"timer {len(timers) + 1}", "seconds": 60, "button": button}
        yield Field(game.group, say("Add a sand timer"), timers, len(timers), (None, new), _has)


def _has(value: object) -> Words:
    return _YES_OR_NO[value is not None]


class _Section(Struct, frozen=True):
    """Makes the fields of one section of a file."""

    group: Words
    values: dict[str, Any]
    defaults: Struct

    def choice(self, title: Words, key: str, names: Mapping[Any, Words]) -> Field:
        return self._field(title, key)(tuple(names), names.__getitem__)

    def number(self, title: Words, key: str, choices: Sequence[int | None]) -> Field:
        return self._field(title, key)(choices, is_number=True)

    def seconds(self, title: Words, key: str, *least: int | None) -> Field:
        return self._field(title, key)((*least, *_SECONDS), length_in_words, is_number=True)

    def text(self, title: Words, key: str, words: Callable[[str], Words]) -> Field:
        return self._field(title, key)((), words)

    def items(self, key: str, most: int) -> Iterator[tuple[list[Any], int]]:
        """Each place in a list, and one more while there is room."""
        items = self.values.setdefault(key, [])
        return ((items, place) for place in range(min(most, len(items) + 1)))

    def lengths(self, title: Callable[[int], Words], key: str, most: int) -> Iterator[Field]:
        for items, place in self.items(key, most):
            choices = None, *_SECONDS
            words = title(place + 1)
            yield Field(self.group, words, items, place, choices, length_in_words, is_number=True)

    def _field(self, title: Words, key: str) -> partial[Field]:
        default = getattr(self.defaults, key)
        return partial(Field, self.group, title, self.values, key, default=default)


def _timer_fields(
    values: dict[str, Any], timers: list[Any], number: int, own: Callable[[str], Words]
) -> Iterator[Field]:
    timer = _Section(own(values.get("name", TimerKind().name)), values, TimerKind())
    yield timer.seconds(say("Runs for"), "seconds")
    owners = {"table": say("The table"), "seat": say("Each player")}
    yield timer.choice(say("Belongs to"), "owner", owners)
    yield timer.number(say("How many"), "count", range(1, MOST_TIMERS + 1))
    yield timer.choice(say("Its button"), "button", _BUTTONS | {"none": _NONE})
    yield timer.number(say("Only this seat flips it"), "seat", (None, *range(1, 9)))
    flips = {
        "restart": say("Restarts it"),
        "turn_over": say("Turns it over"),
        "when_empty": say("Only when empty"),
    }
    yield timer.choice(say("A press"), "flip", flips)
    starts = {
        "on_flip": say("When flipped"),
        "with_game": say("With each round"),
        "on_claim": say("On a claim"),
    }
    yield timer.choice(say("It starts"), "starts", starts)
    ends = {
        "ring": say("It rings"),
        "end_round": say("The round ends"),
        "end": say("The game ends"),
        "lose": say("All lose"),
    }
    yield timer.choice(say("When it is empty"), "when_empty", ends)
    shares = sorted({0, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, values.get("variation", 0)})
    variations = {share: say("±{share:.0%}", share=share) for share in shares}
    yield timer.choice(say("Each run varies by"), "variation", variations)
    yield timer.choice(say("Its colour"), "colour", _COLOURS)
    yield timer.choice(say("It shows digits"), "digits", _YES_OR_NO)
    yield from timer.lengths(lambda _: say("A cue, with this much left"), "cues", MOST_CUES)
    yield timer.text(say("Name"), "name", own)
    yield Field(timer.group, say("Keep this timer"), timers, number, (None, values), _has)


def _turn_fields(turns: _Section) -> Iterator[Field]:
    yield turns.seconds(say("Each player’s time"), "seconds", None)
    yield turns.choice(
        say("That time is for"), "per_turn", {False: say("The game"), True: say("Each turn")}
    )
    yield turns.seconds(say("Added after each turn"), "increment", 0)
    yield turns.seconds(say("Free at the start of a turn"), "delay", 0)
    yield turns.choice(say("That is given back afterwards"), "bronstein", _YES_OR_NO)
    yield turns.choice(
        say("Out of time"), "when_out", {"ring": say("It rings"), "lose": say("You lose")}
    )
    yield turns.seconds(say("A nudge every"), "nudge_seconds", None)
    yield from turns.lengths(
        lambda seat: say("Seat {seat}’s own time", seat=seat), "seconds_by_seat", 8
    )
    orders = {
        "same": say("The same order"),
        "rotate": say("The next starts"),
        "passing_order": say("As they sat out"),
    }
    yield turns.choice(say("In the next round"), "next_round", orders)
    yield turns.choice(say("Its button"), "button", _BUTTONS)


def _score_fields(scores: _Section) -> Iterator[Field]:
    yield scores.choice(
        say("The winner has"), "best", {"highest": say("The highest"), "lowest": say("The lowest")}
    )
    yield scores.number(say("It ends at a total of"), "target", (None, *_TARGETS))
    for items, place in scores.items("categories", MOST_CATEGORIES):
        title = say("Category {number}", number=place + 1)
        yield Field(scores.group, title, items, place, (), lambda name: name or _NONE)
