"""The last page of a shelf game: who won, each player's score, and who took how long."""

from collections.abc import Mapping

from companion.api import Words, say
from companion.api.draw import BODY, LEFT, RIGHT, Canvas, Frame, Text, card, portrait, slab, theme
from companion.api.provisional import Result, ending_words, result_words, short_name
from companion.api.provisional.draw import (
    draw_confetti,
    draw_series,
    hourglass,
    paint_sheet,
    sheet_canvas,
)
from companion.games.shelf.state import Position
from companion.games.shelf.words import clock_text, own_words, title_of

_Column = tuple[Words, tuple[Words, ...]]


def paint_ending(frame: Frame, now: Position) -> None:
    match, (width, height, _) = frame.match, frame.stage
    result = match.result
    assert result is not None  # This page is up only once the game is over.
    title = result_words(result, match.players) if now.names else say("Well played")
    columns = _columns(now, {each.seat: each.score for each in match.score_rows}, result)
    paint_sheet(frame, title, _draw_page, title, now, result, columns)
    canvas = sheet_canvas(frame.canvas, frame.is_flat)
    draw_series(canvas.at(width / 2, 196), match.series, match.players, width - 40)
    if result.winners:
        words = canvas.pixels_of(width / 2, 110, width * 0.72, 230)
        paper = canvas.pixels_of(width / 2, 226 + height / 2, width - 120, height)
        draw_confetti(frame, frame.age(match.phase_since_ns), words, paper)


def _cause(now: Position, result: Result) -> Words:
    if words := ending_words(result, now.everyone):
        return words
    if isinstance(now.ended_by, int):
        return say("{name} ran out of time", name=short_name(now.everyone[now.ended_by]))
    if now.ended_by is None:
        return title_of(now.file)
    has_others = len(now.file.timers) > 1
    return (
        say("The sand ran out: {timer}", timer=own_words(now.file.name, now.ended_by))
        if has_others
        else say("The sand ran out")
    )


def _columns(now: Position, scores: Mapping[int, Words], result: Result) -> tuple[_Column, ...]:
    """A column for each figure that the game has, with the seats in the result's order."""
    seats, sheet, clock = [each.seat for each in result.places], now.sheet, now.clock
    columns: list[_Column] = []
    if sheet or (now.file.first is not None and not clock):
        title = say("Points") if sheet else say("Races won")
        columns.append((title, tuple(scores[seat] for seat in seats)))
    if clock:
        accounts = [clock.account(seat) for seat in seats]
        columns += [
            (say("Time taken"), tuple(clock_text(each.used_us // 1000) for each in accounts)),
            (say("Turns"), tuple(str(each.turns) for each in accounts)),
            (say("Longest turn"), tuple(clock_text(each.longest_us // 1000) for each in accounts)),
        ]
    return tuple(columns)


def _draw_winners(canvas: Canvas, winners: tuple[int, ...], width: float) -> None:
    pitch = min(300, width / max(1, len(winners)))
    for number, seat in enumerate(winners):
        canvas.put(portrait(seat, pitch - 8), pitch * (number - (len(winners) - 1) / 2), 0)
    if not winners:
        hourglass.draw_still(canvas.at(0, 0, zoom=2.8), "yellow", 0)


def _draw_page(
    canvas: Canvas, title: Words, now: Position, result: Result, columns: tuple[_Column, ...]
) -> None:
    (across, _, street), is_tall = canvas.stage, canvas.stage.is_portrait
    seats, winners = [each.seat for each in result.places], result.winners
    canvas.put(Text(title, 92, theme.LAMPLIGHT, width=across - 60), across / 2, 66)
    canvas.put(Text(_cause(now, result), 36, theme.PAPER, BODY, across - 60), across / 2, 138)
    if not columns:
        _draw_winners(canvas.at(across / 2, street / 2 + 90), winners, across - 40)
        return
    width, top = across - (32 if is_tall else 120), 580 if is_tall else 236
    if is_tall:
        _draw_winners(canvas.at(across / 2, 400), winners, across - 40)
    pitch = min(110, (street - top - 66) / len(seats))
    height = 54 + pitch * len(seats)
    page = canvas.at(across / 2, top)
    page.put(card(width, height, theme.PAPER, 26), 0, height / 2)
    step, left = min(220, width * 0.58 / max(1, len(columns))), 16 - width / 2
    for row, seat in enumerate(seats):
        line, size = page.at(0, 44 + pitch * (row + 0.5)), min(48, pitch * 0.7)
        line.put(
            slab(
                width - 20,
                pitch - 5,
                theme.LAMPLIGHT if seat in winners else theme.PAPER_SHADE,
                14,
            )
        )
        ink = theme.FADED_INK if seat in result.absent else theme.INK
        face = line.put(portrait(seat, min(72, pitch - 8)), left, 0, LEFT) + 10
        room = width - step * len(columns) - face - 50
        line.put(Text(now.everyone[seat], size, ink, width=room), left + face, 0, LEFT)
        for number, (heading, values) in enumerate(reversed(columns)):
            x = width / 2 - 28 - step * number
            line.put(Text(values[row], size, ink, width=step - 12), x, 0, RIGHT)
            if row == 0:
                page.put(Text(heading, 24, theme.FADED_INK, BODY, step - 8), x, 26, RIGHT)
