"""Further names that our own games use. Any game may import them, but they may change."""

from companion.errors import BadInput, BadValue, DibsError
from companion.inputs.presses import COLOUR_BUTTONS, Press
from companion.judging.margins import margin_in_words
from companion.judging.ranking import Ranking, rank_claims
from companion.match.answer_lamps import YES_LAMP, AnswerLamps
from companion.match.clock import minutes_text
from companion.match.controls import DUE_LAMP, GO_LAMP, LEADER_LAMP, LeaveWords
from companion.match.events import Left, Returned, Undone
from companion.match.game import Family, LobbyPlan, LobbyTool, Reopening, Variant
from companion.match.leaving import leaving_commands
from companion.match.match import Start
from companion.match.referee import Rivals
from companion.match.result_words import ending_words, result_words
from companion.match.rules import Terms
from companion.match.starting import begin_match, begin_practice
from companion.parts.sand_timer import SandTimer, varied_ms
from companion.parts.score_sheet import AMOUNTS, ScoreSheet, plus_text
from companion.parts.turn_clock import Account, TimeControl, TurnClock
from companion.people.plays import GameKind
from companion.records.disk import replace_file
from companion.records.lines import Header
from companion.records.result import Ending, Placed, Result
from companion.scenes.command_list import HOST_MENU
from companion.scenes.commands import Gesture, moment
from companion.scenes.events import Refused
from companion.scenes.menu_entry import MenuEntry
from companion.scenes.names import ASK_NAME, NameEntries
from companion.scenes.players import Roster
from companion.scenes.repeats import REPEAT_NS
from companion.scenes.scene import ALL_SEATS, Opening, Scene
from companion.scenes.services import Table
from companion.scenes.typed_numbers import (
    LETTERS_IN_A_NUMBER,
    MOST_TYPED,
    NO_SUM,
    awaits_more,
    goes_on_with_a_sum,
    is_a_space,
    is_begun,
    typed_sum,
    with_other_sign,
)
from companion.scenes.view import View
from companion.settings.reading import read_changes, spelling
from companion.settings.sections import Option, Settings
from companion.text.messages import Message, from_english, say_in
from companion.text.names import (
    NO_SCORE,
    animal_of,
    colour_name,
    is_blank,
    list_of,
    names_of,
    short_name,
    signed,
)
from firmware_bridge.stamps import DRIFT_PPM, Stamp, ms, seconds, us

__all__ = [
    "ALL_SEATS",
    "AMOUNTS",
    "ASK_NAME",
    "COLOUR_BUTTONS",
    "DRIFT_PPM",
    "DUE_LAMP",
    "GO_LAMP",
    "HOST_MENU",
    "LEADER_LAMP",
    "LETTERS_IN_A_NUMBER",
    "MOST_TYPED",
    "NO_SCORE",
    "NO_SUM",
    "REPEAT_NS",
    "YES_LAMP",
    "Account",
    "AnswerLamps",
    "BadInput",
    "BadValue",
    "DibsError",
    "Ending",
    "Family",
    "GameKind",
    "Gesture",
    "Header",
    "LeaveWords",
    "Left",
    "LobbyPlan",
    "LobbyTool",
    "MenuEntry",
    "Message",
    "NameEntries",
    "Opening",
    "Option",
    "Placed",
    "Press",
    "Ranking",
    "Refused",
    "Reopening",
    "Result",
    "Returned",
    "Rivals",
    "Roster",
    "SandTimer",
    "Scene",
    "ScoreSheet",
    "Settings",
    "Stamp",
    "Start",
    "Table",
    "Terms",
    "TimeControl",
    "TurnClock",
    "Undone",
    "Variant",
    "View",
    "animal_of",
    "awaits_more",
    "begin_match",
    "begin_practice",
    "colour_name",
    "ending_words",
    "from_english",
    "goes_on_with_a_sum",
    "is_a_space",
    "is_begun",
    "is_blank",
    "leaving_commands",
    "list_of",
    "margin_in_words",
    "minutes_text",
    "moment",
    "ms",
    "names_of",
    "plus_text",
    "rank_claims",
    "read_changes",
    "replace_file",
    "result_words",
    "say_in",
    "seconds",
    "short_name",
    "signed",
    "spelling",
    "typed_sum",
    "us",
    "varied_ms",
    "with_other_sign",
]
