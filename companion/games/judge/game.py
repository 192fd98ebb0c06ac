"""The judge, as Dibs finds it."""

from collections.abc import Mapping
from functools import partial
from typing import get_args

import msgspec
from msgspec.structs import replace

from companion.api import (
    Action,
    Game,
    GameKind,
    Header,
    Offshoot,
    Options,
    Pace,
    Players,
    Rules,
    Settings,
    Terms,
    Variant,
    Verdict,
    say,
)
from companion.games.judge import actions as do
from companion.games.judge import awards, rules
from companion.games.judge.command_line import FLAGS, QUESTION_FILES, launch
from companion.games.judge.poll_controls import PollControls
from companion.games.judge.presets import Preset, Presets, words_for
from companion.games.judge.questions.folder import quizzes
from companion.games.judge.questions.question import Question
from companion.games.judge.state import State
from companion.games.judge.view import view_of

_MOST_ABOUT_LETTERS = 200


class JudgeOptions(Options, frozen=True, kw_only=True):
    """The whole preset and the questions, so that a record replays whatever becomes of them."""

    preset: str = "open"
    rules: Preset = Preset()
    questions: tuple[Question, ...] = ()


class JudgeRules(Rules[State]):
    """The rules of whichever preset is in the options."""

    pace = Pace.OPEN
    options = JudgeOptions
    lowest_wins = False
    moves = get_args(do.Move)
    after_the_end = do.AFTER_THE_END

    def begin(self, players: Players, options: JudgeOptions) -> State:
        return rules.begin(players, options.preset, options.rules, options.questions)

    def apply(self, state: State, move: do.Move) -> rules.Outcome:
        return rules.apply(state, move)

    def judged(self, state: State, verdict: Verdict) -> rules.Outcome:
        return awards.judged(state, verdict), []

    def due(self, state: State) -> Action | None:
        return awards.due(state)

    def winners(self, state: State) -> tuple[int, ...] | None:
        return state.winners

    def players(self, state: State) -> Players:
        return state.players

    def scores(self, state: State) -> Mapping[int, int] | None:
        return state.position.scores if state.preset.is_scored else None

    def result_terms(self, state: State) -> Terms:
        has_more = state.preset.best_of or state.position.question + 1 < state.question_count
        is_early = has_more and not state.is_decided
        return Terms(absent=state.position.left, ending="host" if is_early else "rules")

    def claim_behind(self, state: State, move: do.Move) -> tuple[int, None, tuple[()]] | None:
        if not isinstance(move, do.Rule | do.Overturn):
            return None
        walkover = awards.after_false_starts(state) if state.preset.ruling == "first" else None
        return None if replace(move, t=0) == walkover else (move.seat, None, ())

    def has_one_prize(self, options: JudgeOptions) -> bool:
        return options.rules.has_rounds

    def best_reactions_us(self, state: State) -> dict[int, int]:
        return {seat: each.best_us for seat, each in state.reactions.items()}


def _options(settings: Settings, preset: str | None) -> dict[str, object]:
    name = preset or "open"
    chosen = settings[Presets].presets[name]
    return {"preset": name, "rules": replace(chosen, about=chosen.about[:_MOST_ABOUT_LETTERS])}


def _variants(settings: Settings, *, are_quizzes: bool = False) -> list[Variant]:
    return [
        Variant(name, *words_for(name, preset), art=_art(preset))
        for name, preset in settings[Presets].presets.items()
        if preset.is_quiz == are_quizzes
    ]


def _kind(header: Header) -> GameKind | None:
    """A quiz and a duel have their own titles in an evening's list."""
    try:
        name = msgspec.convert(header.options.get("preset", "open"), str)
        preset = msgspec.convert(header.options.get("rules", {}), Preset)
    except msgspec.ValidationError:
        return None
    title = words_for(name, preset)[0] if preset.has_rounds else GAME.title
    return GameKind(GAME.name, title, _art(preset), has_teams=preset.is_quiz)


def _art(preset: Preset) -> str:
    arts = {"always": "judge/icon", "host": "quiz", "signal": "duel"}
    return "judge/call" if preset.ruling == "claimant" else arts[preset.arming]


GAME = Game(
    name="judge",
    title=say("Judge"),
    about=say("Who was first, in any grab game or duel"),
    players=(2, 8),
    rules=JudgeRules(),
    controls=PollControls,
    view=view_of,
    package=__package__,
    section="judge",
    settings=Presets,
    choose_options=_options,
    variants=_variants,
    offshoot=Offshoot(
        "quiz",
        say("Quiz"),
        say("Buzzers, with your questions or ours"),
        partial(_variants, are_quizzes=True),
        quizzes,
    ),
    kind=_kind,
    flags=FLAGS,
    launch=launch,
    command="Judge any grab game, quiz or duel, for 2 to 8 seats.",
    files=(QUESTION_FILES,),
    target_name=say("Deck {number}"),
    menu_place=5,
)
