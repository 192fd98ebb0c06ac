"""Further drawing that our own games use. Any painter may import it, but it may change."""

from companion.judging.margins import duration_text, duration_words
from companion.match.clock import minutes_text
from companion.records.lines import SeatSummary, SummaryLine
from companion.screen.drawing.canvas import PORTRAIT, Group, Stage, group
from companion.screen.drawing.fonts import DISPLAY
from companion.screen.drawing.motion import ease
from companion.screen.drawing.shapes import (
    arrow,
    circle,
    fill,
    glow,
    gradient,
    outline,
    path,
    polygon,
    rect,
    ring,
    star_points,
    stroke,
)
from companion.screen.drawing.sprites import Sprite, Svg, named_art
from companion.screen.pages.ending import result_headline
from companion.screen.pages.lobby import PAGE_WIDTH, draw_motto, draw_note, draw_pages
from companion.screen.pages.sheets import paint_question, paint_sheet, sheet_canvas
from companion.screen.panels.verdict import Headline, draw_order, draw_verdict
from companion.screen.widgets import hourglass, sky
from companion.screen.widgets.codes import draw_invitation
from companion.screen.widgets.command_list import draw_list_button
from companion.screen.widgets.confetti import draw_confetti
from companion.screen.widgets.count import draw_count
from companion.screen.widgets.hints import button_icon, claim_button, draw_hint_rows, key_cap
from companion.screen.widgets.notes import Line, Note
from companion.screen.widgets.places import (
    Place,
    abreast,
    around,
    draw_felt,
    light_felt,
    tell_other_sides,
    tiled,
    under_street,
)
from companion.screen.widgets.seats import (
    CARD_HEIGHT,
    CARD_WIDTH,
    SeatCard,
    draw_refusal,
    draw_seat_menu,
    seat_place,
    side_of,
)
from companion.screen.widgets.sky import STREET
from companion.screen.widgets.standings import (
    StandingRow,
    draw_standing_rows,
    row_pitch,
)
from companion.screen.widgets.summary import draw_chart, draw_series, facts_of
from companion.screen.widgets.tokens import cap, cube
from companion.screen.widgets.verdicts import draw_race_banner

__all__ = [
    "CARD_HEIGHT",
    "CARD_WIDTH",
    "DISPLAY",
    "PAGE_WIDTH",
    "PORTRAIT",
    "STREET",
    "Group",
    "Headline",
    "Line",
    "Note",
    "Place",
    "SeatCard",
    "SeatSummary",
    "Sprite",
    "Stage",
    "StandingRow",
    "SummaryLine",
    "Svg",
    "abreast",
    "around",
    "arrow",
    "button_icon",
    "cap",
    "circle",
    "claim_button",
    "cube",
    "draw_chart",
    "draw_confetti",
    "draw_count",
    "draw_felt",
    "draw_hint_rows",
    "draw_invitation",
    "draw_list_button",
    "draw_motto",
    "draw_note",
    "draw_order",
    "draw_pages",
    "draw_race_banner",
    "draw_refusal",
    "draw_seat_menu",
    "draw_series",
    "draw_standing_rows",
    "draw_verdict",
    "duration_text",
    "duration_words",
    "ease",
    "facts_of",
    "fill",
    "glow",
    "gradient",
    "group",
    "hourglass",
    "key_cap",
    "light_felt",
    "minutes_text",
    "named_art",
    "outline",
    "paint_question",
    "paint_sheet",
    "path",
    "polygon",
    "rect",
    "result_headline",
    "ring",
    "row_pitch",
    "seat_place",
    "sheet_canvas",
    "side_of",
    "sky",
    "star_points",
    "stroke",
    "tell_other_sides",
    "tiled",
    "under_street",
]
