"""An edition: the values that the rulebook leaves open, and the checks that they make a game."""

import re
from collections import Counter
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from companion.api import BadValue
from companion.games.house_flippers.durations import TimerSeconds
from companion.games.house_flippers.rules import PLAYER_COUNTS
from companion.games.house_flippers.timers import DECORATORS_IN_BOX, TIMERS_IN_BOX
from companion.games.house_flippers_screen import cards as the
from companion.games.house_flippers_screen.cards import Cubes, letters_of, printed
from companion.games.house_flippers_screen.victory import Goals, distance

_MOST_CUBES, _MOST_PRINTED = 7, 5
_MOST_CARDS, _MOST_FACES = 500, 40
_MOST_GOALS, _LARGEST_GOAL = 3, 12
_SEATS = PLAYER_COUNTS[-1]


class StartingPieces(Struct, frozen=True, forbid_unknown_fields=True):
    """The cubes and timers that each player begins with, as letters such as "GGB"."""

    cubes: str
    timers: str

    def __post_init__(self) -> None:
        boxes = {"cubes": the.CUBES_IN_BOX, "timers": tuple(TIMERS_IN_BOX.values())}
        for key, box in boxes.items():
            least = 1 if key == "timers" else 0
            force_setattr(self, key, _cubes(key, getattr(self, key), least, 26))
            for count, most, colour in zip(
                printed(getattr(self, key)), box, the.COLOURS, strict=True
            ):
                if count * _SEATS > most:
                    raise BadValue(
                        key,
                        f"{_SEATS} players would need {count * _SEATS} {colour} {key}, and the "
                        f"box has {most}. Give each {most // _SEATS} at most",
                    )


class Row(Struct, frozen=True, forbid_unknown_fields=True):
    """One row of the board: the prices of its three decks, and the cards that are cut into them."""

    prices: tuple[str, ...]
    cards: tuple[str, ...]
    """Each is a count and a card, such as "12 BBR"."""

    def __post_init__(self) -> None:
        if len(self.prices) != 3:
            raise BadValue("prices", f"a row has 3 prices, not {len(self.prices)}")
        force_setattr(
            self, "prices", tuple(_cubes("prices", p, 1, _MOST_CUBES) for p in self.prices)
        )
        if len(self.cards) > _MOST_FACES:
            raise BadValue("cards", f"a row has {_MOST_FACES} different cards at most")
        force_setattr(self, "cards", tuple(map(self._counted, self.cards)))
        if not 3 <= len(self.deck()) <= _MOST_CARDS:
            raise BadValue("cards", f"a row has 3 to {_MOST_CARDS} cards, not {len(self.deck())}")

    def deck(self) -> list[str]:
        """Every single card of the row, unshuffled."""
        pairs = (each.split(" ", 1) for each in self.cards)
        return [card for count, card in pairs for _ in range(int(count))]

    def _counted(self, text: str) -> str:
        found = re.fullmatch(r"\s*(\d{1,3})\s*[x×]?\s*([^\d\s].*?)\s*", text[:100], re.ASCII)
        if not found:
            raise BadValue("cards", f'"{text[:60]}" is not a count and a card, like "12 BBR"', text)
        words = re.sub(r"[-_\s]+", " ", found[2].lower()).replace("grey", "gray").removesuffix("s")
        return f"{int(found[1])} {self._card(words, text)}"

    def _card(self, words: str, text: str) -> str:
        if words == the.DECORATOR or words in the.RENT_CARDS:
            return words
        if re.fullmatch(f"[gbry ]{{1,{2 * _MOST_PRINTED}}}", words):
            return _cubes("cards", words, 1, _MOST_PRINTED, text)
        raise BadValue(
            "cards",
            f'"{text[:60]}" is no card of this row. Write 1 to {_MOST_PRINTED} of the letters '
            'G, B, R and Y, or "decorator", or a timer like "red timer"',
            text,
        )


class RetirementRow(Row, frozen=True):
    """The top row, which holds the retirement cards that win the game."""

    def _card(self, words: str, text: str) -> str:
        if words not in the.KINDS:
            kinds = ", ".join(the.KINDS)
            raise BadValue("cards", f'"{text[:60]}" is no retirement card. They are: {kinds}', text)
        return words


class Edition(Struct, frozen=True, forbid_unknown_fields=True):
    """The durations, goals, prices and cards of a game, as an edition's file gives them.

    Making one tidies the spelling of its values, and raises `BadValue` if they make no game.
    """

    name: str
    timer_seconds: TimerSeconds
    victory: tuple[tuple[Annotated[int, Meta(ge=1, le=_LARGEST_GOAL)], ...], ...]
    start: StartingPieces
    retirement: RetirementRow
    city: Row
    countryside: Row

    def __post_init__(self) -> None:
        force_setattr(self, "name", self.name[:60])
        force_setattr(self, "victory", tuple(tuple(sorted(g, reverse=True)) for g in self.victory))
        _check_goals(self.victory, Counter(self.retirement.deck()))
        decorators = [*self.city.deck(), *self.countryside.deck()].count(the.DECORATOR)
        if decorators > DECORATORS_IN_BOX:
            raise BadValue(
                "city",
                f"with the countryside's it has {decorators} decorators, "
                f"and the box has {DECORATORS_IN_BOX}",
            )

    @property
    def rows(self) -> tuple[Row, Row, Row]:
        return self.retirement, self.city, self.countryside

    @property
    def prices(self) -> tuple[Cubes, ...]:
        """The prices of decks 1 to 9."""
        return _prices(self.retirement.prices + self.city.prices + self.countryside.prices)


@lru_cache(maxsize=8)
def _prices(texts: tuple[str, ...]) -> tuple[Cubes, ...]:
    return tuple(map(printed, texts))


def _cubes(key: str, text: str, least: int, most: int, item: str = "") -> str:
    """Checks that a text is `least` to `most` cube letters, and returns them in standard order."""
    letters = re.sub(r"[\s,]", "", text).upper()
    if set(letters) - set(the.LETTERS) or not least <= len(letters) <= most:
        what = f"{least} to {most} of the letters G, B, R and Y"
        raise BadValue(key, f'"{(item or text)[:60]}" must be {what}', item or text)
    return letters_of(printed(letters))


def _check_goals(goals: Goals, cards: Counter[str]) -> None:
    if not 1 <= len(goals) <= _MOST_GOALS:
        raise BadValue("victory", f"there are 1 to {_MOST_GOALS} ways to win, not {len(goals)}")
    for goal in goals:
        if not 1 <= len(goal) <= len(the.KINDS) or sum(goal) > _LARGEST_GOAL:
            raise BadValue(
                "victory",
                f"{list(goal)!s:.60} must have 1 to {len(the.KINDS)} numbers, "
                f"that add up to {_LARGEST_GOAL} at most",
            )
        if distance(tuple(cards.values()), goal):
            raise BadValue("victory", f"the retirement row has too few cards for {list(goal)}")
