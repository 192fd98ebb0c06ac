"""The page of a game in play: the table's timers, and a panel for each seat."""

from companion.api import (
    Button,
    Headline,
    RacePanel,
    TurnClock,
    Words,
    clock_text,
    countdown_text,
    dotted,
    say,
    signed,
)
from companion.api.draw import (
    BODY,
    LEFT,
    RIGHT,
    Box,
    Canvas,
    Frame,
    Text,
    card,
    draw_count,
    draw_felt,
    draw_panels,
    draw_race_banner,
    draw_refusal,
    draw_seat_menu,
    group,
    hourglass,
    key_cap,
    light_felt,
    portrait,
    sky,
    slab,
    theme,
)
from companion.games.shelf.draw.glasses import draw_glasses
from companion.games.shelf.draw.layout import Layout, lay_out
from companion.games.shelf.state import Position
from companion.games.shelf.view import ShelfView, clock_of
from companion.games.shelf.words import title_of

HAS_PORTRAIT = True
_LATE_ON_PAPER, _LATE_ON_FELT = "#c8321f", "#ff8a7a"


def paint(frame: Frame, view: ShelfView) -> None:
    now = view.now
    common = [number for number, glass in enumerate(now.glasses) if glass.owner is None]
    has_own = now.clock is not None or len(common) < len(now.glasses)
    has_a_filler = now.file.first is not None or now.round_timer is not None
    has_middle = bool(common) or (has_a_filler and not has_own)
    share = (0.58 if has_middle else 1) if has_own else 0.17
    is_wide = now.clock is not None and not has_middle
    layout = lay_out(frame.stage, frame.is_flat, tuple(now.players), share, is_wide)
    teams = {each.seat: each.note for each in frame.match.lines}
    names = tuple((seat, dotted(name, teams.get(seat, ""))) for seat, name in now.names)
    frame.scenery(_draw_scenery, frame.is_flat, layout, names)
    table = layout.table
    shows_verdict = bool(view.panels)
    if common:
        frame.part(draw_glasses, table, now, common)
    elif shows_verdict:
        _draw_race(frame, table)
    elif has_middle and now.round_timer:
        glass = table.canvas(frame.canvas).at(0, 0, zoom=min(table.height / hourglass.HEIGHT, 6))
        left, is_live = now.round_timer.share_left(frame.slow_ms), frame.match.phase.is_live
        hourglass.draw_hourglass(frame, glass, "yellow", left, is_running=is_live)
    for seat, place in zip(now.players, layout.seats, strict=True):
        frame.part(_draw_seat, place, now, seat)
    for header in layout.headers:
        frame.part(_draw_header, header, now, shows_verdict)
    draw_count(frame, frame.canvas.at(frame.stage.width / 2, frame.stage.street / 2, zoom=0.8))


def _head_of(place: Box) -> float:
    """The height of the strip with a seat's name."""
    return min(place.height - 8, max(50, min(84, place.height * 0.2)))


def _draw_scenery(
    stage: Canvas, is_flat: bool, layout: Layout, names: tuple[tuple[int, Words], ...]
) -> None:
    (sky.draw_night if is_flat else sky.draw_town)(stage)
    sky.ground(stage, theme.NIGHT)
    for (seat, name), place in zip(names, layout.seats, strict=True):
        draw_felt(stage, place, seat)
        head, left = _head_of(place), 10 - place.width / 2
        strip = place.canvas(stage).at(0, (head - place.height) / 2 + 4)
        strip.put(portrait(seat, head - 6), left, 0, LEFT)
        room = place.width - 1.9 * head - 30
        strip.put(Text(name, head * 0.62, theme.WHITE, width=room), left + head + 2, 0, LEFT)


def _draw_header(frame: Frame, place: Box, now: Position, shows_verdict: bool) -> None:
    canvas = place.canvas(frame.canvas)
    if not shows_verdict and draw_race_banner(frame, canvas, place.width, place.height):
        return
    file, left, right = now.file, -place.width / 2, place.width / 2
    if now.round_timer:
        digits = countdown_text(now.round_timer.left_ms(frame.slow_ms))
        right -= canvas.put(Text(digits, place.height * 0.9, theme.LAMPLIGHT), right, 0, RIGHT) + 20
    if file.rounds and file.rounds.count:
        words: Words = say("Round {number} of {count}", number=now.round, count=file.rounds.count)
    else:
        words = say("Round {number}", number=now.round) if now.round > 1 else ""
    right -= canvas.put(Text(words, place.height * 0.56, theme.PAPER), right, 0, RIGHT) + 20
    if right - left > 90:
        title = Text(title_of(file), place.height * 0.6, theme.MIST, width=right - left)
        canvas.put(title, left, 0, LEFT)


def _draw_race(frame: Frame, place: Box) -> None:
    """Draws the latest race. On a flat screen, that goes toward both long sides."""
    panels = [each for each in frame.match.panels if isinstance(each, Headline | RacePanel)]
    if not frame.is_flat:
        draw_panels(frame, frame.canvas, place.inset(12, 0), panels)
    for turns in (0, 2) if frame.is_flat else ():
        zoom = min(place.width / 1240, place.height / 780)
        half = frame.canvas.at(place.x, place.y, turns=turns).at(0, place.height / 4, zoom=zoom)
        draw_panels(frame, half, Box(0, 0, 1220, 376), panels)


def _draw_seat(frame: Frame, place: Box, now: Position, seat: int) -> None:
    canvas, head, clock = place.canvas(frame.canvas), _head_of(place), now.clock
    if seat in frame.match.leaders or (clock and clock.active == seat):
        light_felt(frame.canvas, place)
    if now.file.first is not None or clock:
        is_claim = now.file.first is not None and not (clock and clock.active == seat)
        frame.spot(canvas, place.width, place.height, "claim" if is_claim else "pass", seat)
    corner = canvas.at(place.width / 2 - 14, (head - place.height) / 2 + 4)
    if now.sheet:
        total = signed(now.sheet.totals()[seat])
        corner.put(Text(total, head * 0.75, theme.LAMPLIGHT, width=head * 0.9), 0, 0, RIGHT)
    elif (key := frame.key(seat, Button.CLAIM)) and "claim" in now.file.buttons_of(seat):
        corner.put(key_cap(key, head * 0.5), 0, 0, RIGHT)
    body = place.part(0, head / 2, place.width - 20, place.height - head - 14)
    own = [number for number, glass in enumerate(now.glasses) if glass.owner == seat]
    face, glasses = body, body
    if own and clock and body.width > 1.5 * body.height:
        face, glasses = body.columns(None, None)
    elif own and clock:
        face, glasses = body.rows(0.36 * body.height, None)
    if clock:
        _draw_clock(frame, face, clock, seat)
    if own:
        draw_glasses(frame, glasses, now, own)
    top = canvas.at(0, 36 - place.height / 2)
    draw_refusal(frame, top, seat, min(440, place.width))
    draw_seat_menu(frame, top, seat)


def _draw_clock(frame: Frame, place: Box, clock: TurnClock, seat: int) -> None:
    canvas, is_active = place.canvas(frame.canvas), clock.active == seat
    turn_us = max(0, 1000 * frame.game_ms - clock.since_us) if is_active else 0
    left_us, start_us = clock.left_us(seat, turn_us), clock.account(seat).start_us
    height = min(place.height, place.width * 0.62)
    if is_active:
        canvas.put(card(place.width - 8, height - 6, theme.PAPER, 20))
    is_late = left_us is not None and left_us <= 0.1 * (start_us or 0)
    usual_ink, late_ink = (theme.INK, _LATE_ON_PAPER) if is_active else (theme.MIST, _LATE_ON_FELT)
    ink = late_ink if is_late else usual_ink
    digits = clock_of(clock, seat).text(frame.game_ms)
    size = min(height * 0.58, 1.55 * place.width / max(4, len(digits)))
    canvas.put(Text(digits, size, ink), 0, -height * 0.14)
    note, note_ink = _clock_note(clock, seat, turn_us), theme.INK if is_active else theme.PAPER
    text = Text(note, max(20, height * 0.13), note_ink, BODY, place.width - 24)
    canvas.put(text, 0, height * 0.25)
    if left_us is not None:
        share = round(60 * min(1, max(0, left_us / (start_us or 1)))) / 60
        canvas.put(group(place.width, 16, _draw_bar, place.width - 48, share, ink), 0, height * 0.4)


def _clock_note(clock: TurnClock, seat: int, turn_us: int) -> Words:
    if seat not in clock.order:
        return say("Out of time")
    if seat in clock.passed_out:
        return say("Sits out")
    if seat != clock.active:
        is_next = clock.active and len(clock.order) > 2 and clock.next_after(clock.active) == seat
        return say("Next") if is_next else ""
    if not clock.control.is_bronstein and (free_us := clock.control.delay_us - turn_us) > 0:
        return say("Free for {time}", time=countdown_text(free_us // 1000))
    return say("This turn: {time}", time=clock_text(turn_us // 1000))


def _draw_bar(canvas: Canvas, width: float, share: float, colour: str) -> None:
    canvas.put(slab(width, 8, colour, opacity=0.22))
    if share:
        canvas.put(slab(max(8, width * share), 8, colour), -width / 2, 0, LEFT)
