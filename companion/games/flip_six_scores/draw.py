"""Draws the score pad of a game with real cards."""

from functools import reduce

from companion.api import Button, Words, say
from companion.api.draw import BODY, LEFT, WIDTH, Canvas, Frame, Text, card, slab, theme
from companion.api.provisional import AMOUNTS, names_of, plus_text, short_name, signed
from companion.api.provisional.draw import (
    Place,
    abreast,
    around,
    cap,
    claim_button,
    draw_felt,
    draw_hint_rows,
    group,
    key_cap,
    light_felt,
    outline,
    ring,
    sky,
    tiled,
)
from companion.games.flip_six.draw.mats import draw_header, draw_seat_overlays
from companion.games.flip_six.draw.score_sheet import ScoreSheet, draw_grid, draw_totals, paint_page
from companion.games.flip_six.scoring import totals_of
from companion.games.flip_six_scores.rules import ScorePad
from companion.games.flip_six_scores.view import ScoresView

HAS_PORTRAIT = True

_WAYS_TO_END = (
    (-1, Button.CLAIM, say("I went out"), "end"),
    (1, Button.YELLOW, say("I declared"), "declare"),
)


def paint(frame: Frame, view: ScoresView) -> None:
    """Draws one frame: the score sheet with a panel for each seat, or the final page."""
    pad = view.pad
    sheet = ScoreSheet.of(frame, pad.results, pad.rules.rounds, None if pad.is_over else pad.round)
    if pad.is_over:
        paint_page(frame, sheet, frame.match.phase_since_ns)
        return
    seats = tuple(pad.seats)
    places = {seat: _place(frame, seat, seats) for seat in seats}
    frame.scenery(_draw_scenery, frame.is_flat, sheet, (*places.items(),))
    headline = _headline(pad, has_keys=bool(frame.snapshot.keys))
    if frame.is_portrait:
        frame.canvas.put(group(700, 130, _draw_tall_headline, *headline), 360, 66)
    else:
        _middle(frame.canvas, frame.is_flat).put(group(1250, 64, _draw_headline, *headline), 0, 44)
    for seat, place in places.items():
        if pad.draft.ender and seat not in pad.draft.locked:
            light_felt(frame.canvas, place)
        frame.part(_draw_panel, place, seat, view)
    if frame.is_flat:
        draw_hint_rows(frame, frame.canvas.at(WIDTH / 2, 534), 940, 2)
    draw_seat_overlays(frame, places)


def _place(frame: Frame, seat: int, seats: tuple[int, ...]) -> Place:
    if frame.is_flat:
        return around(seat, seats, 700, 140)
    return (tiled if frame.is_portrait else abreast)(seat, seats, 244)


def _headline(pad: ScorePad, *, has_keys: bool) -> tuple[Words, Words]:
    """A headline, and what is to be done."""
    players, draft, number = pad.players, pad.draft, pad.round
    if draft.ender:
        name = short_name(players[draft.ender])
        title = say("{name} ended round {round}", name=name, round=number)
        return title, _after_the_ending(pad, draft.ender, has_keys=has_keys)
    if pad.is_correcting:
        title = say("Correcting round {round}", round=number)
        return title, say("Who ended it? Or step further back.")
    dealer = short_name(players[pad.dealer])
    title = say("Round {round}: {name} deals", round=number, name=dealer)
    if pad.results:
        return title, pad.results[-1].explanation(players)
    first = names_of(pad.clockwise_from(pad.dealer)[1:2], players)
    return title, say("{name} plays first.", name=first)


def _after_the_ending(pad: ScorePad, ender: int, *, has_keys: bool) -> Words:
    """What is left to do in a round that someone has ended."""
    if pad.draft.locked >= set(pad.seats):
        return say("Change any sum, or commit it.") if pad.is_correcting else say("All are in.")
    if pad.draft.sums and has_keys:
        return say("Enter or type your sums. Tab: next")
    if pad.draft.sums:
        return say("Enter your sums, and lock.")
    names = [names_of([seat], pad.players) for seat in pad.clockwise_from(ender)[1:]]
    in_turn = reduce(lambda a, b: say("{others}, then {last}", others=a, last=b), names)
    return say("Last turn: {names}", names=in_turn)


def _middle(stage: Canvas, is_flat: bool) -> Canvas:
    return stage.at(WIDTH / 2, 176, zoom=0.765) if is_flat else stage.at(WIDTH / 2, 0)


def _draw_headline(canvas: Canvas, title: Words, words: Words) -> None:
    left = canvas.put(Text(title, 46, theme.LAMPLIGHT, width=560), -620, 0, LEFT) - 596
    canvas.put(Text(words, 34, theme.PAPER, BODY, 620 - left), left, 2, LEFT)


def _draw_tall_headline(canvas: Canvas, title: Words, words: Words) -> None:
    canvas.put(Text(title, 50, theme.LAMPLIGHT, width=690), 0, -28)
    canvas.put(Text(words, 36, theme.PAPER, BODY, 690), 0, 32)


def _draw_scenery(
    stage: Canvas, is_flat: bool, sheet: ScoreSheet, places: tuple[tuple[int, Place], ...]
) -> None:
    (sky.draw_night if is_flat else sky.draw_town)(stage)
    for seat, place in places:
        draw_felt(stage, place, seat)
    if stage.stage.is_portrait:
        # Four seats leave no room for the chart.
        grid = 60 + 96 * len(places) if len(places) < 4 else 516
        stage.put(card(696, 532), 360, 402)
        draw_grid(stage.at(360, 144 + grid / 2), 668, grid, sheet)
        if len(places) < 4:
            draw_totals(stage.at(360, 402 + grid / 2), 660, 508 - grid, sheet)
        return
    canvas = _middle(stage, is_flat)
    canvas.put(card(1256, 314), 0, 244)
    draw_grid(canvas.at(-226, 244), 776, 296, sheet)
    draw_totals(canvas.at(396, 244), 430, 280, sheet)


def _draw_panel(frame: Frame, place: Place, seat: int, view: ScoresView) -> None:
    pad, width = view.pad, min(place.width - 20, 680 if frame.is_portrait else 400)
    if frame.is_flat:
        parts = (
            place.part(-190, -34, 300, 52),
            place.part(-190, 32, 296, 58),
            place.part(160, 0, 350, 96),
        )
    else:
        header = place.part(0, -86, place.width - 20, 56)
        parts = header, place.part(0, -18, width, 68), place.part(0, 68, width, 88)
    header, display, buttons = parts
    draw_header(
        frame.canvas, header, seat, pad.players[seat], totals_of(pad.results, pad.players)[seat]
    )
    canvas, key = display.canvas(frame.canvas), frame.key(seat, Button.CLAIM)
    if pad.draft.ender is None:
        if pad.first_dealer and seat == pad.dealer:
            canvas.put(Text(say("Dealer"), 34, theme.LAMPLIGHT))
        if pad.rules.double_declarer_only:
            half = buttons.width / 2
            for side, button, words, command in _WAYS_TO_END:
                part = buttons.part(side * half / 2, 0, half - 6, buttons.height)
                _put_button(frame, part, seat, button, words, command)
        else:
            _put_button(frame, buttons, seat, Button.CLAIM, say("I ended the round"), "end")
        return
    is_locked, is_typing = seat in pad.draft.locked, seat == view.typing and frame.snapshot.keys
    size = display.width, display.height
    typed = view.typed.replace("-", "−") if seat == view.typing else ""
    shown = *size, typed or signed(pad.sum_of(seat)), is_locked, bool(is_typing), key
    canvas.put(group(size[0] + 24, size[1] + 24, _draw_display, *shown))
    frame.spot(canvas, *size, "lock", seat)
    for number, (button, amount) in enumerate(AMOUNTS.items()):
        pitch = buttons.width / len(AMOUNTS)
        part = buttons.part(pitch * (number - 1.5), 0, pitch - 6, buttons.height)
        _put_button(frame, part, seat, button, plus_text(amount), "add")
    for hold in frame.holds(seat):
        if (share := hold.progress(frame.now_ns)) > 0.3:
            canvas.put(ring(20, share, theme.WARNING, 7), 32 - size[0] / 2, 0)


def _draw_display(
    canvas: Canvas,
    width: float,
    height: float,
    total: str,
    is_locked: bool,
    is_typing: bool,
    key: str | None,
) -> None:
    canvas.put(card(width, height, theme.MINT if is_locked else theme.PAPER, 16))
    if is_typing:
        canvas.put(
            outline(min(width - 140, max(92, 36 * len(total))), height - 12, theme.DUSK, 10, 3),
            -16,
            0,
        )
    canvas.put(Text(total, height * 0.82, theme.INK, width=width - 150), -16, 0)
    x = width / 2 - 50
    words = say("locked") if is_locked else say("lock")
    canvas.put(Text(words, 21, theme.INK, width=72), x, height * 0.26)
    canvas.put(key_cap(key, 24) if key else claim_button(28), x, -height * 0.18)


def _put_button(
    frame: Frame, place: Place, seat: int, button: Button, words: Words, command: str
) -> None:
    size, canvas = (place.width, place.height), place.canvas(frame.canvas)
    canvas.put(group(*size, _draw_button, *size, button, words, frame.key(seat, button)))
    frame.spot(canvas, *size, command, seat, AMOUNTS[button] if command == "add" else None)


def _draw_button(
    canvas: Canvas, width: float, height: float, button: Button, words: Words, key: str | None
) -> None:
    canvas.put(slab(width, height, theme.NIGHT, 14, 0.45))
    icon = claim_button(34) if button is Button.CLAIM else cap(button, 30)
    canvas.put(key_cap(key, 28) if key else icon, 0, -20)
    canvas.put(Text(words, 28, theme.WHITE, width=width - 8), 0, 21)
