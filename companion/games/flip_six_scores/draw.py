"""Draws the score pad of a game with real cards."""

from companion.games.flip_six.cards import figures
from companion.games.flip_six.draw.mats import draw_header
from companion.games.flip_six.draw.sheet import Sheet, draw_grid, draw_totals
from companion.games.flip_six.draw.sitting import LEAVE, draw_asides, paint_halt, paint_page
from companion.games.flip_six.scoring import totals_of
from companion.games.flip_six.view import ScoresView
from companion.games.flip_six_scores.controls import STEPS
from companion.games.flip_six_scores.rules import ScorePad
from companion.inputs.presses import COLOUR_BUTTONS, Button, Control
from companion.match.players import names_of, short_name
from companion.screen import theme
from companion.screen.drawing.canvas import LEFT, WIDTH, Canvas, group
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import card, outline, ring, slab
from companion.screen.drawing.text import BODY, Text
from companion.screen.pages.sheets import draw_remark
from companion.screen.widgets import sky
from companion.screen.widgets.hints import (
    Hint,
    claim_button,
    draw_hint_rows,
    draw_hints,
    hold,
    key_cap,
    tap,
    with_seat_menu,
)
from companion.screen.widgets.places import Place, abreast, around, draw_felt, light_felt
from companion.screen.widgets.tokens import cap

A, B, CLAIM = Button.A, Button.B, Button.CLAIM


def paint(frame: Frame, view: ScoresView) -> None:
    pad = view.pad
    sheet = Sheet.of(pad.results, pad.players, pad.rules.rounds, pad.round)
    if view.halt:
        return paint_halt(frame, view)
    if pad.is_over:
        hints = [tap("rematch", A), tap("correct a round", B), LEAVE]
        return paint_page(frame, view, sheet, hints)
    seats = tuple(pad.players)
    places = {
        seat: around(seat, seats, 700, 140) if frame.is_flat else abreast(seat, seats, 244)
        for seat in seats
    }
    frame.scenery(_draw_scenery, frame.is_flat, sheet, (*places.items(),))
    _middle(frame.canvas, frame.is_flat).put(group(1250, 64, _draw_news, *_news(pad)), 0, 44)
    for seat, place in places.items():
        if pad.draft.ender and seat not in pad.draft.locked:
            light_felt(frame.canvas, place)
        frame.part(_draw_panel, place, seat, view)
    hints = with_seat_menu(frame, _hints(frame, view))
    if frame.is_flat:
        draw_hint_rows(frame, frame.canvas.at(WIDTH / 2, 534), 940, 2, hints)
    else:
        draw_hints(frame, *hints)
    draw_asides(frame, view, places)
    return draw_remark(frame)


def _news(pad: ScorePad) -> tuple[str, str]:
    """A headline, and what is to be done."""
    players, draft = pad.players, pad.draft
    if draft.ender:
        title = f"{short_name(players[draft.ender], 12)} ended round {pad.round}"
        if len(draft.locked) == len(players):
            return title, "Change any sum, or commit it." if pad.is_correcting else "All are in."
        last_turns = ", then ".join(
            names_of([s], players) for s in pad.clockwise_from(draft.ender)[1:]
        )
        return title, "Enter your sums, and lock." if draft.sums else f"Last turn: {last_turns}"
    if pad.is_correcting:
        return f"Correcting round {pad.round}", "Who ended it? Or step further back."
    title = f"Round {pad.round}: {short_name(players[pad.dealer], 12)} deals"
    first = names_of(pad.clockwise_from(pad.dealer)[1:2], players)
    return title, pad.results[-1].explanation(players) if pad.results else f"{first} plays first."


def _middle(stage: Canvas, is_flat: bool) -> Canvas:
    return stage.at(WIDTH / 2, 176, zoom=0.765) if is_flat else stage.at(WIDTH / 2, 0)


def _draw_news(canvas: Canvas, title: str, words: str) -> None:
    left = canvas.put(Text(title, 46, theme.LAMPLIGHT, width=560), -620, 0, LEFT) - 596
    canvas.put(Text(words, 34, theme.PAPER, BODY, 620 - left), left, 2, LEFT)


def _draw_scenery(
    stage: Canvas, is_flat: bool, sheet: Sheet, places: tuple[tuple[int, Place], ...]
) -> None:
    (sky.draw_night if is_flat else sky.draw_town)(stage)
    for seat, place in places:
        draw_felt(stage, place, seat)
    canvas = _middle(stage, is_flat)
    canvas.put(card(1256, 314), 0, 244)
    draw_grid(canvas.at(-226, 244), 776, 296, sheet)
    draw_totals(canvas.at(396, 244), 430, 280, sheet)


def _draw_panel(frame: Frame, place: Place, seat: int, view: ScoresView) -> None:
    pad, width = view.pad, min(place.width - 20, 400)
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
    canvas, key = display.canvas(frame.canvas), frame.snapshot.keys.get(Control(seat, CLAIM))
    if pad.draft.ender is None:
        deals = pad.first_dealer and seat == pad.dealer
        canvas.put(Text("Dealer" if deals else "", 34, theme.LAMPLIGHT))
        _put_button(frame, buttons, Control(seat, CLAIM), "I ended the round", key)
        return
    is_locked, is_typing = seat in pad.draft.locked, seat == view.typing and frame.snapshot.keys
    size = display.width, display.height
    shown = *size, pad.sum_of(seat), is_locked, bool(is_typing), key
    canvas.put(group(size[0] + 24, size[1] + 24, _draw_display, *shown))
    frame.spot(canvas, *size, Control(seat, CLAIM))
    for number, (button, step) in enumerate(STEPS.items()):
        pitch, control = buttons.width / len(STEPS), Control(seat, button)
        part = buttons.part(pitch * (number - 1.5), 0, pitch - 6, buttons.height)
        _put_button(
            frame, part, control, f"{step:+}".replace("-", "−"), frame.snapshot.keys.get(control)
        )
    if clearing := view.holds.get(seat):
        frame.is_moving = True
        if (share := clearing.progress(frame.now_ns)) > 0.3:
            canvas.put(ring(20, share, theme.WARNING, 7), 32 - size[0] / 2, 0)


def _draw_display(
    canvas: Canvas,
    width: float,
    height: float,
    total: int,
    is_locked: bool,
    is_typing: bool,
    key: str | None,
) -> None:
    canvas.put(card(width, height, theme.MINT if is_locked else theme.PAPER, 16))
    if is_typing and not is_locked:
        canvas.put(outline(92, height - 12, theme.DUSK, 10, 3), -16, 0)
    canvas.put(Text(figures(total), height * 0.82, theme.INK), -16, 0)
    x = width / 2 - 50
    canvas.put(Text("locked" if is_locked else "lock", 21, theme.INK), x, height * 0.26)
    canvas.put(claim_button(28), x - 15 * bool(key), -height * 0.18)
    if key:
        canvas.put(key_cap(key, 24), x + 16, -height * 0.18)


def _put_button(frame: Frame, place: Place, control: Control, words: str, key: str | None) -> None:
    size, canvas = (place.width, place.height), place.canvas(frame.canvas)
    canvas.put(group(*size, _draw_button, *size, control.button, words, key))
    frame.spot(canvas, *size, control)


def _draw_button(
    canvas: Canvas, width: float, height: float, button: Button, words: str, key: str | None
) -> None:
    canvas.put(slab(width, height, theme.NIGHT, 14, 0.45))
    icon = claim_button(34) if button is CLAIM else cap(button, 30)
    canvas.put(icon, -14 * bool(key), -20)
    if key:
        canvas.put(key_cap(key, 23), 17 + 4 * (button is CLAIM), -20)
    canvas.put(Text(words, 28, theme.WHITE, width=width - 8), 0, 21)


def _hints(frame: Frame, view: ScoresView) -> list[Hint]:
    pad = view.pad
    if pad.draft.ender is None:
        asks = pad.rules.double_declarer_only
        ending = [tap("I went out", CLAIM), tap("I declared", Button.YELLOW)]
        back = [tap("the round before", B)] * (pad.round > 1)
        onward = [tap("leave it as it was", A)] * pad.is_correcting
        return [*(ending if asks else [tap("I ended the round", CLAIM)]), *back, *onward, LEAVE]
    if frame.snapshot.lacking.issuperset(COLOUR_BUTTONS):
        entering = [tap("+1", CLAIM), hold("lock", CLAIM), tap("more")]
    else:
        entering = [tap("lock", CLAIM), hold("a colour: clear")]
    if frame.snapshot.keys:
        entering.append(Hint((), "or type; Tab: next", needs=(CLAIM,)))
    return [
        *entering,
        tap("lock it" if view.is_typing else "commit", A),
        tap("step back", B),
        LEAVE,
    ]
