"""Draws the score sheet: a column for each player, a row for each round or category."""

from typing import NamedTuple

from companion.api import Words, say, say_count
from companion.api.draw import BODY, LEFT, RIGHT, Canvas, Frame, Text, card, portrait, slab, theme
from companion.api.provisional import (
    AMOUNTS,
    COLOUR_BUTTONS,
    is_begun,
    names_of,
    plus_text,
    signed,
    typed_sum,
)
from companion.api.provisional.draw import Sprite, Stage, cap, outline, paint_sheet, sheet_canvas
from companion.games.shelf.sheet_controls import KEYPAD
from companion.games.shelf.state import Position
from companion.games.shelf.view import Cursors
from companion.games.shelf.words import countdown_text, title_of

_TOP, _HEAD, _TOTAL, _LEGEND, _KEY = 84, 112, 78, 38, 96
_KEY_LABELS: dict[str, Words] = {
    "-": "±",
    "delete": "←",
    "next": say("Next"),
    "close": say("Close"),
}
_HOLDS = say("clear"), say("row above"), "+100", say("change sign")
_HOW = {
    "keys": say("Type a score or a sum, and Enter goes on. The arrow keys move to any cell."),
    "touch": say("Touch any cell to change it."),
}


class _Grid(NamedTuple):
    """The paper's edges, the first column's, and the rows that are in sight."""

    left: float
    right: float
    foot: float
    columns_left: float
    across: float
    down: float
    rows: range

    def cell(self, row: int, column: int) -> tuple[float, float]:
        y = _TOP + _HEAD + self.down * (row - self.rows.start + 0.5)
        return self.columns_left + self.across * (column + 0.5), y


def _grid(stage: Stage, now: Position, cursors: Cursors) -> _Grid:
    left, right, foot = 16, stage.width - 16, stage.street - 12
    if cursors.has_keypad and stage.is_portrait:
        foot -= 3 * _KEY + 16
    elif cursors.has_keypad:
        right -= 3 * _KEY + 16
    room = foot - _TOP - _HEAD - _TOTAL - _LEGEND
    count = min(now.rows, int(room // 45))
    first = min(max(1, cursors.in_sight - count // 2), now.rows - count + 1)
    has_names = now.file.scores and now.file.scores.categories
    columns_left = left + ((170 if stage.is_portrait else 250) if has_names else 96)
    across = (right - 10 - columns_left) / len(now.names)
    return _Grid(
        left, right, foot, columns_left, across, min(110, room / count), range(first, first + count)
    )


def _leaders(now: Position) -> tuple[int, ...]:
    return now.leaders(but=now.out_of_the_lead)


def headline_of(now: Position) -> Words:
    sheet = now.sheet
    if not (sheet and sheet.cells and _leaders(now)) or now.file.together or len(now.names) < 2:
        return title_of(now.file)
    if now.has_reached_target:
        return say("The target is reached")
    if len(leaders := _leaders(now)) == len(now.names):
        return say("All are level")
    names = names_of(leaders, now.players)
    return say_count("{names} leads", "{names} share the lead", len(leaders), names=names)


def paint_score_sheet(frame: Frame, now: Position, cursors: Cursors) -> None:
    hands = None if frame.is_replay else frame.snapshot.hands
    paint_sheet(frame, headline_of(now), _draw_page, now, cursors, hands)
    canvas, grid = sheet_canvas(frame.canvas, frame.is_flat), _grid(frame.stage, now, cursors)
    frame.scrolls(canvas, grid.down)
    for column, seat in enumerate(now.players):
        for row in grid.rows:
            frame.spot(
                canvas.at(*grid.cell(row, column)),
                grid.across,
                grid.down,
                "cell",
                argument=10 * row + seat,
            )
    for key, x, y in _keys(frame.stage) if cursors.has_keypad else ():
        frame.spot(canvas.at(x, y), _KEY, _KEY, "keypad", argument=key)
    free = next((seat for seat in range(1, 9) if seat not in now.everyone), None)
    corner = canvas.at(frame.stage.width - 24, 44)
    if now.break_ends_ms is not None:
        left = countdown_text(max(0, now.break_ends_ms - frame.game_ms))
        corner.put(
            Text(say("Next round in {time}", time=left), 32, theme.LAMPLIGHT, width=250),
            0,
            0,
            RIGHT,
        )
    elif free and len(now.names) < now.file.players[1] and not frame.is_replay:
        words = (
            say("Touch here to join")
            if frame.snapshot.hands == "touch"
            else say("Late? Claim to join")
        )
        corner.put(Text(words, 24, theme.MIST, BODY, 230), 0, 0, RIGHT)
        frame.spot(corner.at(-115, 0), 250, 70, "join", free)


def _keys(stage: Stage) -> list[tuple[str, float, float]]:
    if stage.is_portrait:
        order = *"12345", *"67890", "-", "+", "delete", "next", "close"
        return [
            (k, stage.width / 2 + 130 * (n % 5 - 2), stage.street - 12 + _KEY * (n // 5 - 2.5))
            for n, k in enumerate(order)
        ]
    return [
        (key, stage.width - 16 + _KEY * (n % 3 - 2.5), _TOP + 56 + 112 * (n // 3))
        for n, key in enumerate(KEYPAD)
    ]


def _draw_page(canvas: Canvas, now: Position, cursors: Cursors, hands: str | None) -> None:
    grid, sheet, scores = _grid(canvas.stage, now, cursors), now.sheet, now.file.scores
    if sheet is None or scores is None:
        return
    middle, width = (grid.left + grid.right) / 2, grid.right - grid.left
    canvas.put(
        Text(headline_of(now), 50, theme.PAPER, width=canvas.stage.width - 310), 28, 44, LEFT
    )
    canvas.put(card(width, grid.foot - _TOP, theme.PAPER, 26), middle, (_TOP + grid.foot) / 2)
    room, total_y = grid.columns_left - grid.left - 24, grid.foot - _LEGEND - _TOTAL / 2
    if not scores.categories:
        canvas.put(
            Text(say("Round"), 24, theme.FADED_INK, BODY, room), grid.left + 18, _TOP + 90, LEFT
        )
    for row in grid.rows:
        y = grid.cell(row, 0)[1]
        canvas.put(
            slab(width - 16, grid.down - 4, theme.PAPER_SHADE, 12, 0.35 + 0.3 * (row % 2)),
            middle,
            y,
        )
        label = scores.categories[row - 1] if scores.categories else str(row)
        canvas.put(
            Text(label, min(36, grid.down * 0.62), theme.FADED_INK, width=room),
            grid.left + 18,
            y,
            LEFT,
        )
    for row, y in (grid.rows.start - 1, _TOP + _HEAD - 6), (grid.rows.stop, total_y - _TOTAL / 2):
        if 1 <= row <= now.rows:
            canvas.put(Text("···", 30, theme.FADED_INK), grid.columns_left - 24, y)
    canvas.put(slab(width - 16, _TOTAL - 8, theme.INK, 16), middle, total_y)
    canvas.put(Text(say("Total"), 30, theme.PAPER, width=room), grid.left + 18, total_y, LEFT)
    for column, seat in enumerate(now.players):
        _draw_column(canvas, grid, now, cursors, column, seat)
        leads = sheet.cells and seat in _leaders(now) and not now.file.together
        x, total = grid.cell(1, column)[0], signed(sheet.totals()[seat])
        if leads:
            canvas.put(
                slab(min(220, grid.across - 6), _TOTAL - 18, theme.LAMPLIGHT, 14), x, total_y
            )
        canvas.put(
            Text(total, 54, theme.INK if leads else theme.PAPER, width=grid.across - 14), x, total_y
        )
    if hands:
        _draw_legend(canvas.at(middle, grid.foot - _LEGEND / 2 - 3), width - 24, hands)
    for key, x, y in _keys(canvas.stage) if cursors.has_keypad else ():
        canvas.put(
            card(_KEY - 8, _KEY - 10, theme.MINT if key == "next" else theme.PAPER, 18), x, y
        )
        label_words = _KEY_LABELS.get(key, key)
        canvas.put(
            Text(label_words, 46 if len(str(label_words)) == 1 else 28, theme.INK, width=_KEY - 18),
            x,
            y,
        )


def _draw_column(
    canvas: Canvas, grid: _Grid, now: Position, cursors: Cursors, column: int, seat: int
) -> None:
    x, hue = grid.cell(1, column)[0], theme.seat_colour(seat)
    canvas.put(portrait(seat, min(62, grid.across - 4)), x, _TOP + 40)
    canvas.put(
        Text(now.players[seat], 32, theme.darker(hue, 0.35), width=grid.across - 6), x, _TOP + 90
    )
    width = min(220, grid.across - 6)
    for row in grid.rows:
        cell = canvas.at(*grid.cell(row, column))
        score = now.score(row, seat)
        text = "" if score is None else signed(score)
        if cursors.typing == (row, seat):
            text = cursors.typed.replace("-", "−") or text
            is_slip = not is_begun(cursors.typed) and typed_sum(cursors.typed) != score
            cell.put(slab(width, grid.down - 6, theme.WARNING if is_slip else theme.WHITE, 12))
            cell.put(outline(width - 2, grid.down - 8, theme.INK, 12, 4))
        elif (seat, row) in cursors.rows:
            cell.put(outline(width - 2, grid.down - 8, hue, 12, 3))
        if text:
            cell.put(Text(text, min(64, grid.down * 0.74), theme.INK, width=width - 10))


def _draw_legend(canvas: Canvas, width: float, hands: str) -> None:
    """How to enter a score, on the devices at hand."""
    if words := _HOW.get(hands):
        canvas.put(Text(words, 26, theme.FADED_INK, BODY, width))
        return
    sprites: list[Sprite] = []
    for title, uses in (say("Tap:"), map(plus_text, AMOUNTS.values())), (say("Hold:"), _HOLDS):
        sprites.append(Text(title, 26, theme.INK, BODY))
        for button, use in zip(COLOUR_BUTTONS, uses, strict=True):
            sprites += [cap(button, 24), Text(f"{use}  ", 26, theme.FADED_INK, BODY)]
    across = sum(canvas.size_of(each)[0] + 5 for each in sprites)
    canvas, x = canvas.at(0, 0, zoom=min(1, 0.96 * width / across)), -across / 2
    for sprite in sprites:
        x += canvas.put(sprite, x, 0, LEFT) + 5
