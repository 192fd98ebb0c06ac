"""The settings screen, for those settings that can be changed with the buttons."""

from collections.abc import Sequence
from functools import partial

from companion.match.game import Game
from companion.menu.desktop.adding import add_to_the_desktop, can_be_added
from companion.menu.lists import BACK
from companion.menu.set_up import BUTTONS
from companion.panels.headline import Headline
from companion.panels.inputs import Row
from companion.panels.views import Panels, Viewer
from companion.scenes.commands import Order
from companion.scenes.events import Cue
from companion.scenes.list_scene import ListScene
from companion.scenes.menu_entry import MenuEntry
from companion.scenes.services import Table
from companion.settings.sections import Option
from companion.text.languages import AUTO, languages
from companion.text.messages import Words, say
from companion.voice.programs import how_to_get_one, speech_program

_OPTIONS = (
    Option(
        say("Volume"),
        say("Each seat and each colour has a sound of its own"),
        "sound",
        "volume",
        tuple((level, str(level) if level else say("Off")) for level in range(11)),
    ),
    Option(
        say("Screen"),
        say("Lying flat, each panel turns to face its seat"),
        "screen",
        "arrangement",
        (("standing", say("Standing")), ("flat", say("Flat"))),
    ),
    Option(
        say("Full screen"),
        say("F11 does it too, until Dibs is closed"),
        "screen",
        "full_screen",
        ((False, say("Off")), (True, say("On"))),
    ),
    Option(
        say("Motion"),
        say("Reduced, the sand still runs, but nothing flies, turns or pulses"),
        "screen",
        "motion",
        (("full", say("Full")), ("reduced", say("Reduced"))),
    ),
    Option(
        say("Time left"),
        say("Show the seconds on each timer as well as its sand"),
        "screen",
        "timer_digits",
        ((False, say("Sand")), (True, say("Digits too"))),
    ),
)


_DONE = MenuEntry("back", say("Done"), say("Changes are saved as you make them"), BACK.open)
_DESKTOP = MenuEntry(
    "timer", say("Add to the desktop"), say("Start Dibs from this computer's menu"), lambda _: None
)


def _voice_option() -> Option:
    about = say("Says who was first, whose turn it is, and who has won")
    choices = ("off", say("Off")), ("on", say("On"))
    return Option(
        say("Voice"), about if speech_program() else how_to_get_one(), "sound", "voice", choices
    )


def _language_option() -> Option:
    """Each language goes by its own name, so that it can be found from any other."""
    names = ((code, each.name) for code, each in languages().items())
    about = say("Each phone follows its own")
    return Option(say("Language"), about, "screen", "language", ((AUTO, say("Auto")), *names))


def _options(games: Sequence[Game]) -> tuple[list[Option], list[Option]]:
    """The table's own, and the games'."""
    own = [_OPTIONS[0], _voice_option(), *_OPTIONS[1:], _language_option()]
    return own, [*dict.fromkeys(option for game in games for option in game.menu_options)]


def option_entries(games: Sequence[Game], tools: Sequence[MenuEntry]) -> list[MenuEntry]:
    """For a search in the first menu. Each opens the settings at its row."""
    own, of_games = _options(games)
    items: list[Option | MenuEntry] = [*own, BUTTONS, *of_games]
    opening = partial(SettingsMenu, games=games, tools=tools)
    return [
        MenuEntry(
            "settings",
            each.title,
            say("Settings"),
            partial(opening, cursor=row),
            found_by=tuple(dict(each.choices).values()) if isinstance(each, Option) else (),
        )
        for row, each in enumerate(items)
    ]


class SettingsMenu(ListScene):
    """The list of settings. Red and yellow change a value, and choosing a row cycles it."""

    has_values = is_private = is_searched = True

    def __init__(
        self, table: Table, games: Sequence[Game], tools: Sequence[MenuEntry] = (), cursor: int = 0
    ) -> None:
        super().__init__(table, cursor)
        self._again = partial(SettingsMenu, games=games, tools=tools)
        own, of_games = _options(games)
        self._items: list[Option | MenuEntry] = [*own, BUTTONS, *of_games]
        self._items += [_DESKTOP] if can_be_added() else []
        self._items += [*(tool for game in games for tool in game.tools), *tools, _DONE]
        options = (each for each in self._items if isinstance(each, Option))
        self._choices = {option: self._choices_of(option) for option in options}

    def view(self, viewer: Viewer) -> Panels:
        return Panels(
            (self.list.panel(viewer),), headline=Headline(say("Settings")), faces_host=True
        )

    def choose(self, order: Order) -> None:
        item = self._items[self.list.cursor]
        if isinstance(item, Option):
            self._set(item, (self._chosen(item) + 1) % len(self._choices[item]))
        elif item is _DESKTOP:
            added = Cue("gain", text=say("Dibs is now in this computer's menu"))
            self.when_done(add_to_the_desktop, lambda _: self.table.announce(added))
        else:
            self.open(item, partial(self._again, cursor=self.list.cursor))

    def change(self, order: Order, steps: int) -> None:
        item = self._items[self.list.cursor]
        if isinstance(item, Option):
            self._set(item, min(len(self._choices[item]) - 1, max(0, self._chosen(item) + steps)))
        else:
            self.refuse(order.seat, self.why_not(order.seat))

    def _set(self, option: Option, index: int) -> None:
        value = list(self._choices[option])[index]
        self.table.change_settings({(option.section, option.key): value})
        self.table.announce(Cue("choose"))

    def _chosen(self, option: Option) -> int:
        value = self.table.settings.value(option.section, option.key)
        return list(self._choices[option]).index(value)

    def _choices_of(self, option: Option) -> dict[object, Words]:
        """An option's choices, with the value in the user's file if that is another."""
        value, choices = self.table.settings.value(option.section, option.key), dict(option.choices)
        return choices if value in choices else {value: option.otherwise(value), **choices}

    def rows(self) -> list[Row]:
        return [
            Row(e.title, e.about, choices=(*self._choices[e].values(),), chosen=self._chosen(e))
            if isinstance(e, Option)
            else Row(e.title, e.about, asks_first=e.asks_first)
            for e in self._items
        ]
