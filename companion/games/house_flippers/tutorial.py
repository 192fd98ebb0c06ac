"""The lesson for a table that has never read the rulebook: a few pages, and then the practice."""

from typing import NamedTuple

from companion.api import (
    Button,
    Command,
    Cue,
    Headline,
    Opening,
    Order,
    Players,
    Scene,
    Table,
    Viewer,
    Words,
    pressing,
    say,
)
from companion.games.house_flippers.durations import HouseSettings
from companion.games.house_flippers.view import TutorialView


class _Page(NamedTuple):
    picture: str
    title: Words
    words: Words
    with_real_timers: Words = ""
    """What it says instead, to a table that keeps its own timers."""


_PAGES = (
    _Page(
        "goal",
        say("Be the first to retire"),
        say(
            "There are no turns: everyone plays at once. Buy retirement cards, and win with any"
            " one of these sets."
        ),
    ),
    _Page(
        "board",
        say("Set up nine decks"),
        say(
            "Shuffle each family of cards into three decks, face up on the board. Put the cubes"
            " where all can reach them."
        ),
    ),
    _Page(
        "rent",
        say("Timers pay rent"),
        say(
            "You start with a gray timer. When it runs out, its button lights. Tap it: you "
            "take a cube of that colour, and the timer runs again."
        ),
        say(
            "You start with a gray timer. When it runs out, take a cube of its colour, and flip"
            " it again."
        ),
    ),
    _Page(
        "buying",
        say("Slap, pay, take"),
        say(
            "For a top card, slap your big button and pay the price on its space. Of two who "
            "want it, the first to slap has it, if they can pay."
        ),
    ),
    _Page(
        "printed",
        say("Properties are money"),
        say(
            "Cubes printed on a property pay like wooden ones, so buy the colours that you "
            "lack. Mix both as you like. A card that you spend is discarded."
        ),
    ),
    _Page(
        "change",
        say("You get change"),
        say("Printed cubes beyond the price come back as wooden ones, in their own colours."),
    ),
    _Page(
        "bank",
        say("The bank swaps 4 for 1"),
        say(
            "At any time, give four cubes of one colour, and take one of any colour. Printed "
            "cubes count too."
        ),
    ),
    _Page(
        "rent card",
        say("A rent card is a new timer"),
        say(
            "They turn up in the City decks. When you buy one, discard it and hold the button "
            "of its colour. Your new timer starts at once."
        ),
        say(
            "They turn up in the City decks. When you buy one, discard it and take the timer "
            "that it shows. It starts at once."
        ),
    ),
    _Page(
        "decorator",
        say("A decorator doubles the rent"),
        say(
            "Keep the card. Hold gray, then tap the colour of one of your timers. That timer "
            "pays 2 for good."
        ),
        say("Keep the card, and stand one of your timers on it. That timer pays 2 for good."),
    ),
    _Page(
        "victory",
        say("Got a set? Call it!"),
        say("Hold any three colours together. The game stops, and the host checks your cards."),
    ),
)


_WITH_NO_BUTTONS = {"rent": "real rent", "rent card": "real rent card"}


class Tutorial(Scene):
    """Turns the pages. After the last comes the practice, if anyone has joined to take part."""

    is_leisurely = True

    def __init__(
        self, table: Table, players: Players, way_back: Opening, practice: Opening
    ) -> None:
        super().__init__(table)
        self._players = players
        self._way_back = way_back
        self._after = practice if players else way_back
        self._number = 0

    @property
    def players(self) -> Players:
        return self._players

    def seat_commands(self, seat: int) -> list[Command]:
        if self.has(seat, Button.A):
            return []
        return [Command("turn", say("Next"), pressing(Button.CLAIM), 1)]

    def table_commands(self) -> list[Command]:
        last = say("Practise") if self._players else say("Done")
        onward = last if self._number == len(_PAGES) - 1 else say("Next")
        skip = say("Skip to the practice") if self._players else say("Skip")
        return [
            Command("turn", onward, pressing(Button.A), 1),
            Command("turn", say("Back"), pressing(Button.GRAY, Button.RED), -1),
            Command("turn", "", pressing(Button.BROWN, Button.YELLOW), 1, in_menu=False),
            Command("skip", skip, pressing(Button.B)),
            Command("leave", say("Back to the lobby"), pressing(Button.ESCAPE), hint=""),
        ]

    def view(self, viewer: Viewer) -> TutorialView:
        page = _PAGES[self._number]
        picture, words = page.picture, page.words
        if self.table.settings[HouseSettings].real_timers and page.with_real_timers:
            picture, words = _WITH_NO_BUTTONS.get(picture, picture), page.with_real_timers
        return TutorialView(Headline(page.title, words), picture, self._number + 1, len(_PAGES))

    def on_turn(self, order: Order) -> None:
        number = self._number + order.argument
        if number < 0:
            self.on_leave(order)
        elif number == len(_PAGES):
            self.on_skip(order)
        else:
            self._number = number
            self.table.announce(Cue("card"))

    def on_skip(self, order: Order) -> None:
        self.table.announce(Cue("choose"))
        self.table.go(self._after(self.table))

    def on_leave(self, order: Order) -> None:
        self.table.announce(Cue("back"))
        self.table.go(self._way_back(self.table))
