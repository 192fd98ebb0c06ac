"""Draws the lobby's lesson: how to set up, how to earn and buy, and how to win."""

from companion.api import Words, say
from companion.api.draw import (
    BODY,
    LEFT,
    PAGE_WIDTH,
    Canvas,
    Text,
    arrow,
    cap,
    claim_button,
    cube,
    draw_motto,
    draw_note,
    draw_pages,
    hourglass,
    slab,
    theme,
)
from companion.games.house_flippers.draw.objectives import (
    OBJECTIVES,
    draw_sets,
    picture_card,
)
from companion.games.house_flippers.draw.tutorial_pictures import FAMILIES
from companion.games.house_flippers.durations import Durations, HouseSettings
from companion.games.house_flippers.timers import Colour
from companion.games.house_flippers.view import HouseLesson

HAS_PORTRAIT = True


def draw_lesson(canvas: Canvas, lesson: HouseLesson) -> None:
    pages = draw_pages(
        canvas, (say("Set up"), say("Collect rent, and buy"), say("Retire first to win"))
    )
    _draw_set_up(pages[0])
    _draw_economy(pages[1], lesson.durations)
    _draw_objectives(pages[2])
    rest = say("New to the game? Choose “Learn to play”, for a short lesson and a practice.")
    draw_motto(canvas, claim_button(48), say("The slap is your touch."), rest)


def _draw_set_up(canvas: Canvas) -> None:
    for row, (family, pictures, colour) in enumerate(FAMILIES):
        y = 68 * row - 88
        canvas.put(Text(family, 25, theme.FADED_INK), -180, y, LEFT)
        for column, picture in enumerate(pictures):
            for layer in 3, 0:
                canvas.put(picture_card(picture, 46, colour), 22 + 62 * column + layer, y + layer)
    draw_note(
        canvas,
        say(
            "Shuffle each family into three decks, face up. Put the cubes in everyone’s reach. "
            "All start with one gray timer."
        ),
        134,
        3,
    )


def _draw_economy(canvas: Canvas, durations: HouseSettings) -> None:
    for number, colour in enumerate(Colour):
        x = 92 * number - 138
        hourglass.draw_still(canvas.at(x, -80, zoom=0.84), colour, (0.2, 0.45, 0.7, 0.85)[number])
        canvas.put(cap(colour, 22), x if durations.real_timers else x - 27, -20)
        length = say("{seconds:g} s", seconds=getattr(durations.timer_seconds, colour))
        if not durations.real_timers:
            canvas.put(Text(length, 22, theme.INK, width=56), x - 12, -20, LEFT)
    whose = say("Durations from your settings")
    note = say("When the sand runs out, tap its colour and take a cube. Cubes buy top cards.")
    if durations.real_timers:
        whose = say("You play with your own sand timers")
        note = say("When the sand runs out, flip it and take a cube. Cubes buy top cards.")
    elif durations.timer_seconds == Durations().timer_seconds:
        whose = say("Our own durations: the rulebook gives none")
    canvas.put(Text(whose, 19, theme.FADED_INK, BODY, PAGE_WIDTH - 30), 0, 9)
    draw_note(canvas, note, 56, 2)
    bank = canvas.at(0, 58, zoom=0.86) if canvas.stage.is_portrait else canvas.at(0, 134)
    bank.put(slab(PAGE_WIDTH - 28, 78, theme.PAPER_SHADE, 14, 0.6))
    for number in range(4):
        bank.put(cube("gray", 30), 33 * number - 96, -17)
    bank.put(arrow(36, theme.FADED_INK), 48, -17)
    bank.put(cube("red", 30), 94, -17)
    size = 27 if canvas.stage.is_portrait else 22
    swap = Text(say("The bank swaps 4 alike for any 1"), size, theme.INK, BODY, PAGE_WIDTH - 32)
    bank.put(swap, 0, 19)


def _draw_objectives(canvas: Canvas) -> None:
    for row, objective in enumerate(OBJECTIVES):
        title = say("or {goal}", goal=objective.title) if row else objective.title
        draw_sets(draw_goal(canvas, row - 1, title), objective.sets, 46, len(objective.sets))


def draw_goal(page: Canvas, row: float, title: Words) -> Canvas:
    """Names one way to win, so many rows from the middle. Returns a canvas for its cards."""
    if page.stage.is_portrait:
        y = 70 * row - 20
        page.put(Text(title, 29, theme.INK, BODY, 336, 2, is_centred=False), 204, y, LEFT)
        return page.at(0, y)
    page.put(Text(title, 23, theme.INK, BODY), 0, 102 * row - 11)
    return page.at(0, 102 * row + 38)
