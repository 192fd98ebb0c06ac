"""The page of a game in play: the table's timers, and a panel for each seat."""

from companion.api import (
    Button,
    Headline,
    RacePanel,
    TurnClock,
    Words,
    clock_text,
    countdown_text,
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
_LATE = "#ff8a7a"


def paint(frame: Frame, view: ShelfView) -> None:
    now = view.now
    common = [number for number, glass in enumerate(now.glasses) if glass.owner is None]
    has_own = now.clock is not None or len(common) < len(now.glasses)
    has_middle = bool(common) or (
        not has_own and (now.file.first is not None or now.round_timer is not None)
    )
    share = (0.58 if has_middle else 1) if has_own else 0.17
    layout = lay_out(
        frame.stage, frame.is_flat, tuple(now.players), share, bool(now.clock) and share == 1
    )
    frame.scenery(_draw_scenery, frame.is_flat, layout, now.names)
    table = layout.table
    shows_verdict = bool(view.panels)
    if common:
        draw_glasses(frame, table.canvas(frame.canvas), table.width, table.height, now, common)
    elif shows_verdict:
        _draw_race(frame, table)
    elif has_middle and now.round_timer:
        share_left, zoom = (
            now.round_timer.share_left(frame.game_ms),
            table.height / hourglass.HEIGHT,
        )
        glass = table.canvas(frame.canvas).at(0, 0, zoom=min(zoom, 6))
        hourglass.draw_hourglass(
            frame, glass, "yellow", share_left, is_running=frame.match.phase.is_live
        )
    for seat, place in layout.seats:
        _draw_seat(frame, place, now, seat)
    for header in layout.headers:
        canvas = header.canvas(frame.canvas)
        if shows_verdict or not draw_race_banner(frame, canvas, header.width, header.height):
            _draw_header(frame, canvas, header, now)
    draw_count(frame, frame.canvas.at(frame.stage.width / 2, frame.stage.street / 2, zoom=0.8))


def _head_of(place: Box) -> float:
    """The height of the strip with a seat's name."""
    return min(place.height - 8, max(50, min(84, place.height * 0.2)))


def _draw_scenery(
    stage: Canvas, is_flat: bool, layout: Layout, names: tuple[tuple[int, str], ...]
) -> None:
    (sky.draw_night if is_flat else sky.draw_town)(stage)
    sky.ground(stage, theme.NIGHT)
    for (seat, place), (_, name) in zip(layout.seats, names, strict=True):
        draw_felt(stage, place, seat)
        head, left = _head_of(place), 10 - place.width / 2
        strip = place.canvas(stage).at(0, (head - place.height) / 2 + 4)
        strip.put(portrait(seat, head - 6), left, 0, LEFT)
        room = place.width - 1.9 * head - 30
        strip.put(Text(name, head * 0.62, theme.WHITE, width=room), left + head + 2, 0, LEFT)


def _draw_header(frame: Frame, canvas: Canvas, place: Box, now: Position) -> None:
    file, left, right = now.file, -place.width / 2, place.width / 2
    if now.round_timer:
        digits = Text(
            countdown_text(now.round_timer.left_ms(frame.game_ms)),
            place.height * 0.9,
            theme.LAMPLIGHT,
        )
        right -= canvas.put(digits, right, 0, RIGHT) + 20
    if file.rounds and file.rounds.count:
        words: Words = say("Round {number} of {count}", number=now.round, count=file.rounds.count)
    else:
        words = say("Round {number}", number=now.round) if now.round > 1 else ""
    right -= canvas.put(Text(words, place.height * 0.56, theme.PAPER), right, 0, RIGHT) + 20
    if right - left > 90:
        canvas.put(
            Text(title_of(file), place.height * 0.6, theme.MIST, width=right - left), left, 0, LEFT
        )


def _draw_race(frame: Frame, place: Box) -> None:
    """On a flat screen, it is drawn toward both long sides."""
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
    body = Box(0, head / 2, place.width - 20, place.height - head - 14)
    own = [number for number, glass in enumerate(now.glasses) if glass.owner == seat]
    face, glasses = body, body
    if own and clock and body.width > 1.5 * body.height:
        face, glasses = (
            body.part(side * body.width / 4, 0, body.width / 2, body.height) for side in (-1, 1)
        )
    elif own and clock:
        face = body.part(0, -0.32 * body.height, body.width, 0.36 * body.height)
        glasses = body.part(0, 0.18 * body.height, body.width, 0.64 * body.height)
    if clock:
        _draw_clock(frame, face.canvas(canvas), face, clock, seat)
    if own:
        draw_glasses(frame, glasses.canvas(canvas), glasses.width, glasses.height, now, own)
    top = canvas.at(0, 36 - place.height / 2)
    draw_refusal(frame, top, seat, min(440, place.width))
    draw_seat_menu(frame, top, seat)


def _draw_clock(frame: Frame, canvas: Canvas, place: Box, clock: TurnClock, seat: int) -> None:
    account, is_active = clock.account(seat), clock.active == seat
    turn_us = max(0, 1000 * frame.game_ms - clock.since_us) if is_active else 0
    left_us = clock.left_us(seat, turn_us)
    digits, share = clock_of(clock, seat).text(frame.game_ms), None
    if left_us is not None:
        share = round(60 * min(1, max(0, left_us / (account.start_us or 1)))) / 60
    note: Words = ""
    if seat not in clock.order:
        note = say("Out of time")
    elif seat in clock.passed_out:
        note = say("Sits out")
    elif is_active and not clock.control.is_bronstein and turn_us < clock.control.delay_us:
        note = say(
            "Free for {time}", time=countdown_text((clock.control.delay_us - turn_us) // 1000)
        )
    elif is_active:
        note = say("This turn: {time}", time=clock_text(turn_us // 1000))
    elif clock.active and len(clock.order) > 2 and clock.next_after(clock.active) == seat:
        note = say("Next")
    height = min(place.height, place.width * 0.62)
    if is_active:
        canvas.put(card(place.width - 8, height - 6, theme.PAPER, 20))
    is_late = left_us is not None and left_us <= 0.1 * (account.start_us or 0)
    ink = ("#c8321f" if is_late else theme.INK) if is_active else _LATE if is_late else theme.MIST
    size = min(height * 0.58, 1.55 * place.width / max(4, len(digits)))
    canvas.put(Text(digits, size, ink), 0, -height * 0.14)
    canvas.put(
        Text(
            note,
            max(20, height * 0.13),
            theme.INK if is_active else theme.PAPER,
            BODY,
            place.width - 24,
        ),
        0,
        height * 0.25,
    )
    if share is not None:
        bar = group(place.width, 16, _draw_bar, place.width - 48, share, ink)
        canvas.put(bar, 0, height * 0.4)


def _draw_bar(canvas: Canvas, width: float, share: float, colour: str) -> None:
    canvas.put(slab(width, 8, colour, opacity=0.22))
    if share:
        canvas.put(slab(max(8, width * share), 8, colour), -width / 2, 0, LEFT)
