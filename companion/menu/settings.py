"""The settings that the buttons can change."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.inputs.presses import Button
from companion.match.events import Cue
from companion.match.game import Game
from companion.match.scene import Stage
from companion.menu.lists import ListScene, MenuView, Row
from companion.settings.sections import Option

_OPTIONS = (
    Option(
        "Volume",
        "Each seat and each colour has a sound of its own",
        "sound",
        "volume",
        tuple((level, str(level) if level else "Off") for level in range(11)),
    ),
    Option(
        "Screen",
        "Lying flat, each panel turns to face its seat",
        "screen",
        "arrangement",
        (("standing", "Standing"), ("flat", "Flat")),
    ),
    Option(
        "Motion",
        "Reduced, the sand still runs, but nothing flies, turns or pulses",
        "screen",
        "motion",
        (("full", "Full"), ("reduced", "Reduced")),
    ),
    Option(
        "Time left",
        "Show the seconds on each timer as well as its sand",
        "screen",
        "timer_digits",
        ((False, "Sand"), (True, "Digits too")),
    ),
)


@dataclass(frozen=True)
class SettingsView(MenuView):
    painter = "companion.menu.draw.settings"


class SettingsMenu(ListScene):
    def __init__(self, stage: Stage, games: Sequence[Game]) -> None:
        super().__init__(stage)
        self._options = [*_OPTIONS, *dict.fromkeys(o for game in games for o in game.options)]
        self._choices = [self._choices_of(option) for option in self._options]

    def view(self) -> SettingsView:
        return SettingsView(self._rows(), self._cursor, self._grip.hold)

    def _choices_of(self, option: Option) -> dict[object, str]:
        """A value that the user typed into the file stays on offer."""
        value = self._stage.settings.value(option.section, option.key)
        choices = dict(option.choices)
        return choices if value in choices else {value: option.otherwise.format(value), **choices}

    def _rows(self) -> tuple[Row, ...]:
        rows = []
        for option, choices in zip(self._options, self._choices, strict=True):
            chosen = list(choices).index(self._stage.settings.value(option.section, option.key))
            rows.append(Row(option.key, option.title, option.about, (*choices.values(),), chosen))
        return (*rows, Row("done", "Done", "Changes are saved as you make them"))

    def _act(self, button: Button) -> None:
        row = self._rows()[self._cursor]
        is_choice = button is Button.A
        if button in (Button.B, Button.ESCAPE) or (is_choice and not row.choices):
            self._stage.announce(Cue("back"))
            self._stage.leave()
        elif row.choices and (is_choice or button in (Button.RED, Button.YELLOW)):
            index = row.chosen + (-1 if button is Button.RED else 1)
            last = len(row.choices) - 1
            index = index % len(row.choices) if is_choice else min(last, max(0, index))
            option = self._options[self._cursor]
            value = list(self._choices[self._cursor])[index]
            self._stage.change_settings({(option.section, option.key): value})
            self._stage.announce(Cue("choose"))
