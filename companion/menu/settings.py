"""The settings screen, for those settings that can be changed with the buttons."""

from collections.abc import Sequence

from companion.match.game import Game
from companion.panels.headline import Headline
from companion.panels.inputs import Row
from companion.panels.views import Panels, Viewer
from companion.scenes.commands import Order
from companion.scenes.events import Cue
from companion.scenes.list_scene import ListScene
from companion.scenes.services import Table
from companion.settings.sections import Option
from companion.text.languages import AUTO, languages
from companion.text.messages import Words, say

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


def _language_option() -> Option:
    """Each language goes by its own name, so that it can be found from any other."""
    names = ((code, each.name) for code, each in languages().items())
    about = say("Each phone follows its own")
    return Option(say("Language"), about, "screen", "language", ((AUTO, say("Auto")), *names))


class SettingsMenu(ListScene):
    """The list of settings. Red and yellow change a value, and choosing a row cycles it."""

    has_values = is_private = True

    def __init__(self, table: Table, games: Sequence[Game]) -> None:
        super().__init__(table)
        of_games = dict.fromkeys(option for game in games for option in game.menu_options)
        self._options = [*_OPTIONS, _language_option(), *of_games]
        self._choices = [self._choices_of(option) for option in self._options]

    def view(self, viewer: Viewer) -> Panels:
        return Panels(
            (self.list.panel(viewer),), headline=Headline(say("Settings")), faces_host=True
        )

    def choose(self, order: Order) -> None:
        row = self.rows()[self.list.cursor]
        if row.choices:
            self._set((row.chosen + 1) % len(row.choices))
        else:
            self.on_back(order)

    def change(self, order: Order, steps: int) -> None:
        row = self.rows()[self.list.cursor]
        if row.choices:
            self._set(min(len(row.choices) - 1, max(0, row.chosen + steps)))
        else:
            self.refuse(order.seat, self.why_not(order.seat))

    def _set(self, index: int) -> None:
        option = self._options[self.list.cursor]
        value = list(self._choices[self.list.cursor])[index]
        self.table.change_settings({(option.section, option.key): value})
        self.table.announce(Cue("choose"))

    def _choices_of(self, option: Option) -> dict[object, Words]:
        """An option's choices, with the value in the user's file if that is another."""
        value, choices = self.table.settings.value(option.section, option.key), dict(option.choices)
        return choices if value in choices else {value: option.otherwise(value), **choices}

    def rows(self) -> tuple[Row, ...]:
        rows = []
        for option, choices in zip(self._options, self._choices, strict=True):
            chosen = list(choices).index(self.table.settings.value(option.section, option.key))
            rows.append(
                Row(option.title, option.about, choices=(*choices.values(),), chosen=chosen)
            )
        return (*rows, Row(say("Done"), say("Changes are saved as you make them")))
