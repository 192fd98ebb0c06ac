"""Draws Flip Six on screen."""

from companion.api import Button, say
from companion.api.draw import (
    BODY,
    WIDTH,
    Box,
    Canvas,
    Frame,
    Note,
    Text,
    card,
    draw_hint_rows,
    draw_refusal,
    draw_seat_menu,
    group,
    light_felt,
    outline,
    sky,
    theme,
)
from companion.games.flip_six.draw import mats, notes
from companion.games.flip_six.draw.adding_up import is_adding_up
from companion.games.flip_six.draw.faces import face
from companion.games.flip_six.draw.layout import (
    FLAT_HINTS,
    PORTRAIT_NOTES,
    PROMPT,
    SIDE_NOTE,
    Layout,
    lay_out,
)
from companion.games.flip_six.draw.table_cards import draw_cards
from companion.games.flip_six.prompts import round_title
from companion.games.flip_six.rules import Step
from companion.games.flip_six.view import TableView
from companion.games.flip_six.words import cards_to_compare, comparison_in_words

HAS_PORTRAIT = True


def paint(frame: Frame, view: TableView) -> None:
    """Draws one frame of the table of cards."""
    seat = None if view.sight.step.is_between_rounds else view.sight.seat
    shape = tuple(view.players), frame.is_flat, view.kid_mode
    layout = lay_out(*shape, frame.is_portrait)
    frame.scenery(_draw_scenery, *shape)
    for mat in layout.mats.values():
        if mat.seat == seat:
            light_felt(frame.canvas, mat.place)
        frame.part(mats.draw_header, mat, view)
        if not (frame.is_flat and mat.seat == seat):
            frame.part(mats.draw_sum, mat, view)
            if frame.is_flat:
                frame.part(mats.draw_latest_turn, mat, view)
    if not frame.is_flat:
        frame.part(_draw_labels, layout, view)
    draw_cards(frame, layout, view)

    if frame.is_flat:
        frame.part(_draw_flat_notes, layout, view, seat)
        draw_hint_rows(frame, FLAT_HINTS.canvas(frame.canvas), FLAT_HINTS.width, 2)
    else:
        frame.part(_draw_standing_notes, view, seat)
    for mat in layout.mats.values():
        canvas = mat.place.canvas(frame.canvas)
        draw_refusal(frame, canvas, mat.seat, min(420, mat.place.width - 12))
        draw_seat_menu(frame, canvas, mat.seat)


def _draw_scenery(canvas: Canvas, seats: tuple[int, ...], is_flat: bool, kid_mode: bool) -> None:
    (sky.draw_night if is_flat else sky.draw_town)(canvas)
    layout = lay_out(seats, is_flat, kid_mode, canvas.stage.is_portrait)
    for mat in layout.mats.values():
        mats.draw_mat(canvas, mat)
    for place in layout.piles:
        place.canvas(canvas).put(outline(place.width, place.height, theme.MIST, 13, 2), alpha=0.3)


def _draw_labels(frame: Frame, layout: Layout, view: TableView) -> None:
    labels = say("Deck: {cards}", cards=view.sight.deck_size), say("In hand"), say("Discards")
    for place, label in zip(layout.piles, labels, strict=True):
        frame.canvas.put(Text(label, 23, theme.MIST, BODY), place.x, place.y + 98)


def _draw_standing_notes(frame: Frame, view: TableView, seat: int | None) -> None:
    prompt, side = PORTRAIT_NOTES if frame.is_portrait else (PROMPT, SIDE_NOTE)
    note = notes.prompt_note(view, frame.match.sentence, is_adding_up=is_adding_up(frame, view))
    _put_prompt(frame, prompt, note, view, seat)
    canvas = side.canvas(frame.canvas)
    if view.wants_advice and seat:
        canvas.put(notes.advice_note(view).sprite(*side.size))
    elif pair := _compared_cards(view):
        canvas.put(group(side.width + 24, side.height + 24, _draw_comparison, side, *pair))
    else:
        canvas.put(notes.round_note(view).sprite(*side.size))


def _draw_flat_notes(frame: Frame, layout: Layout, view: TableView, seat: int | None) -> None:
    """Draws the notes on a flat screen, where one prompt faces the seat that is to move.

    The advice and the child's comparison go into that prompt too.
    """
    note = notes.prompt_note(view, frame.match.sentence, is_adding_up=is_adding_up(frame, view))
    if seat is None and note.lines:
        label = Text(note.lines[0].words, 24, theme.PAPER, width=160, lines=4)
    else:
        label = Text(round_title(view), 26, theme.PAPER, width=160)
    for turns in 0, 2:
        frame.canvas.at(WIDTH / 2, 326, turns=turns).at(-290, 0).put(label)
    if seat is None:
        return
    if view.advice:
        note = notes.flat_advice_note(view)
    elif pair := _compared_cards(view):
        _, sentence = comparison_in_words(*pair)
        note = Note(say("{sentence}.", sentence=sentence), note.lines)
    _put_prompt(frame, layout.mats[seat].note, note, view, seat)


def _put_prompt(frame: Frame, place: Box, note: Note, view: TableView, seat: int | None) -> None:
    hue = theme.seat_colour(seat) if seat else theme.DUSK
    key = frame.key(seat, Button.CLAIM)
    canvas = place.canvas(frame.canvas)
    canvas.put(note.sprite(*place.size, hue, key))
    if view.chosen or seat is None:
        frame.spot(canvas, place.width, place.height, "confirm" if seat else "go_on")


def _compared_cards(view: TableView) -> tuple[int, int] | None:
    is_choosing = view.offered and view.sight.step in (Step.DRAW, Step.PLACE)
    is_asked = view.kid_mode and is_choosing and not view.is_childs_pick
    return cards_to_compare(view.sight, view.chosen) if is_asked else None


def _draw_comparison(canvas: Canvas, place: Box, offered: int, own: int) -> None:
    sign, sentence = comparison_in_words(offered, own)
    canvas.put(card(place.width, place.height))
    apart = min(116, place.width / 2 - 74)
    for x, number in (-apart, offered), (apart, own):
        canvas.put(card(130, 124, theme.DUSK, 17), x, -24)
        canvas.put(face(number, 124, 118, True), x, -25)
    canvas.put(Text(sign, 96, theme.INK), 0, -26)
    canvas.put(Text(sentence, 36, theme.INK, width=place.width - 30), 0, 68)
