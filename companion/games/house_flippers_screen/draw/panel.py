"""A seat's panel: its timers, its cubes and cards, and how near it is to each victory."""

from collections.abc import Callable, Hashable

from companion.api import CLAIM, Button, Phase, Words, say
from companion.api.draw import BODY, LEFT, RIGHT, Canvas, Frame, Text, card, portrait, slab, theme
from companion.api.provisional import colour_name
from companion.api.provisional.draw import (
    Place,
    arrow,
    button_icon,
    cube,
    draw_felt,
    draw_refusal,
    draw_seat_menu,
    glow,
    group,
    hourglass,
    key_cap,
    light_felt,
    outline,
)
from companion.games.house_flippers.draw.windows import draw_timer, rosette
from companion.games.house_flippers_screen import cards as the
from companion.games.house_flippers_screen.controls import CUBE_COMMANDS, MOVE_COMMANDS
from companion.games.house_flippers_screen.draw.faces import art_of
from companion.games.house_flippers_screen.draw.layout import SeatPanel
from companion.games.house_flippers_screen.finger import BankMenu, Tip
from companion.games.house_flippers_screen.paying import Purse
from companion.games.house_flippers_screen.strategy import BankSwap, Decoration
from companion.games.house_flippers_screen.victory import Goals
from companion.games.house_flippers_screen.view import BoardView

_KIND_HUES = "#ff8f7a", "#8ed67c", "#ffd23c", "#7cc8ff"
_OFFERS_SHOWN = 3
_COMMANDS = {
    each.gesture.buttons[0]: each.id
    for each in (*MOVE_COMMANDS, CLAIM, *CUBE_COMMANDS)
    if each.gesture
}


def draw_ground(stage: Canvas, panel: SeatPanel, seat: int, name: str, is_person: bool) -> None:
    """Draws the parts of a panel that never change: its felt, portrait and name."""
    draw_felt(stage, panel.place, seat)
    if is_person:
        light_felt(stage, panel.place)
    canvas, (_, _, width, height, _) = panel.name.canvas(stage), panel.name
    canvas.put(portrait(seat, height), -width / 2, 0, LEFT)
    title = Text(name, height * 0.66, theme.WHITE, width=width - height - 12)
    canvas.put(title, height + 8 - width / 2, 0, LEFT)
    for place in panel.timers, panel.goals:
        place.canvas(stage).put(slab(place.width, place.height, theme.NIGHT, 12, 0.45))


def draw_panel(frame: Frame, panel: SeatPanel, seat: int, view: BoardView) -> None:
    """Draws a seat's timers and purse, and for a person any prompt or menu."""
    _draw_timers(frame, panel.timers, seat, view)
    frame.part(_draw_purse, panel, seat, view)


def _draw_purse(frame: Frame, panel: SeatPanel, seat: int, view: BoardView) -> None:
    purse = view.sight.purses[seat]
    _put_cached(frame, panel.cubes, _draw_wealth, purse.wealth)
    _put_cached(frame, panel.cards, _draw_holdings, purse._replace(retirement=()))
    _put_cached(frame, panel.goals, _draw_goals, purse.retirement, view.sight.edition.victory)
    if seat in frame.match.roster.bots:
        return
    for place, command in (panel.timers, "collect"), (panel.cubes, "open_bank"):
        frame.spot(place.canvas(frame.canvas), place.width, place.height, command, seat)
    if bank_menu := view.counters.get(seat):
        _draw_bank_menu(frame, panel, seat, bank_menu)
    canvas = panel.tip.canvas(frame.canvas)
    if tip := view.tips.get(seat):
        _put_cached(frame, panel.tip, _draw_tip, tip, tip.button and frame.key(seat, tip.button))
        if tip.button:
            frame.spot(canvas, panel.tip.width, panel.tip.height, _COMMANDS[tip.button], seat)
    elif frame.snapshot.keys:
        _put_cached(
            frame, panel.tip, _draw_keys, tuple(frame.key(seat, b) for b in list(Button)[:5])
        )
    draw_refusal(frame, canvas.at(0, -10), seat, panel.tip.width)
    draw_seat_menu(frame, panel.place.canvas(frame.canvas), seat)


def _put_cached(frame: Frame, place: Place, draw: Callable[..., None], *values: Hashable) -> None:
    size = place.width, place.height
    place.canvas(frame.canvas).put(group(size[0] + 4, size[1] + 4, draw, *size, *values))


def _draw_timers(frame: Frame, place: Place, seat: int, view: BoardView) -> None:
    timers = [timer for timer in view.sight.timer_state.timers if timer.seat == seat]
    canvas, game_ms = place.canvas(frame.canvas), frame.match.clock.read_ms(frame.now_ns)
    pitch = min((place.height - 8) * 0.68, (place.width - 8) / max(1, len(timers)))
    height = min(place.height - 8, pitch / 0.62) // 1
    for number, timer in enumerate(timers):
        own = canvas.at(pitch * (number - (len(timers) - 1) / 2), 0, zoom=height / hourglass.HEIGHT)
        if timer.is_ripe(game_ms):
            own.put(glow(62, "#ffb640"), alpha=0.8 + 0.2 * frame.wave(0.8))
        draw_timer(frame, own, timer, game_ms, frame.match.phase is Phase.RUNNING)


def _draw_wealth(canvas: Canvas, width: float, height: float, wealth: the.Cubes) -> None:
    """Draws the count of each colour, wooden and printed cubes together, as both can pay."""
    size = min(height * 0.8, width / 8.4)
    for number, (colour, count) in enumerate(zip(the.COLOURS, wealth, strict=True)):
        x, alpha = width / 4 * (number - 1.5), 1 if count else 0.35
        canvas.put(cube(colour, size), x, 0, RIGHT, alpha=alpha)
        text = Text(str(count), size * 1.1, theme.WHITE, width=width / 8)
        canvas.put(text, x + 2, 0, LEFT, alpha=alpha)


def _draw_holdings(canvas: Canvas, width: float, height: float, purse: Purse) -> None:
    """Draws each property as a little card, and each empty decorator."""
    items = [*purse.properties, *[the.DECORATOR] * purse.decorators]
    rows = 2 if height > 60 else 1
    per_row, tall = max(3, -(-len(items) // rows)), height / rows - 4
    wide = tall * 2.3
    pitch = min(wide + 4, (width - wide) / max(1, per_row - 1))
    for number, name in enumerate(items):
        row, column = divmod(number, per_row)
        place = canvas.at((wide - width) / 2 + pitch * column, (tall + 4) * (row - (rows - 1) / 2))
        place.put(slab(wide + 2, tall + 2, theme.INK, 7))
        place.put(slab(wide, tall, theme.PAPER, 6))
        colours = the.colours_of(the.printed(name))
        step = min(tall * 0.72, (wide - 4) / max(1, len(colours)))
        for order, colour in enumerate(colours):
            place.put(cube(colour, step - 1), step * (order - (len(colours) - 1) / 2))
        if name == the.DECORATOR:
            place.at(0, 0, zoom=tall / 36).put(rosette())


def _draw_goals(
    canvas: Canvas, width: float, height: float, counts: tuple[int, ...], goals: Goals
) -> None:
    """Draws the retirement cards held, beside a row of pips for each way to win."""
    size = min(height / 2 - 3, width / 7)
    for kind, (name, count) in enumerate(zip(the.KINDS, counts, strict=True)):
        x, y = 6 - width / 2 + kind % 2 * size * 1.62, (kind // 2 - 0.5) * (size + 3)
        alpha = 1 if count else 0.3
        canvas.put(
            slab(size, size, theme.lighter(_KIND_HUES[kind], 0.45), 7), x, y, LEFT, alpha=alpha
        )
        canvas.put(art_of(name, size * 0.94), x + size / 2, y, alpha=alpha)
        canvas.put(Text(str(count), size * 0.72, theme.WHITE), x + size * 1.3, y, alpha=alpha)
    left = 14 - width / 2 + size * 3.24
    room, held = width / 2 - 6 - left, sorted(enumerate(counts), key=lambda each: -each[1])
    pitch = min(30, *(room / (sum(goal) + 0.5 * (len(goal) - 1)) for goal in goals))
    tall = min(pitch * 1.3, (height - 8) / len(goals) - 4)
    for row, goal in enumerate(goals):
        x, y = left, (tall + 5) * (row - (len(goals) - 1) / 2)
        for need, (kind, has) in zip(goal, held, strict=False):
            for place in range(need):
                pip = slab(pitch - 2, tall, _KIND_HUES[kind] if place < has else theme.MIST, 3)
                canvas.put(pip, x, y, LEFT, alpha=1 if place < has else 0.22)
                x += pitch
            x += pitch / 2


def _draw_tip(canvas: Canvas, width: float, height: float, tip: Tip, key: str | None) -> None:
    canvas.put(
        slab(
            width, height, theme.PAPER if tip.button else theme.NIGHT, 14, 1 if tip.button else 0.5
        )
    )
    x, size = 8 - width / 2, min(40, height * 0.8)
    if tip.button:
        x += canvas.put(button_icon(tip.button, size), x, 0, LEFT) + 2
    if key:
        x += canvas.put(key_cap(key, 26), x, 0, LEFT) + 2
    ink, lines = theme.INK if tip.button else theme.PAPER, 2 if height > 60 else 1
    text = Text(tip.words, 27, ink, width=width / 2 - 12 - x, lines=lines)
    canvas.put(text, (x + width / 2) / 2, 0)


def _draw_keys(canvas: Canvas, width: float, height: float, keys: tuple[str | None, ...]) -> None:
    for number, (button, key) in enumerate(zip(Button, keys, strict=False)):
        x = min(62, width / 5) * (number - 2)
        if key:
            canvas.put(button_icon(button, 24), x, 0, RIGHT)
            canvas.put(key_cap(key, 24), x, 0, LEFT)


def _draw_bank_menu(frame: Frame, panel: SeatPanel, seat: int, bank_menu: BankMenu) -> None:
    first = bank_menu.cursor - bank_menu.cursor % _OFFERS_SHOWN
    offers = bank_menu.offers[first : first + _OFFERS_SHOWN]
    is_narrow = panel.place.width < 400
    canvas = panel.place.canvas(frame.canvas).at(0 if is_narrow else -180, 0)
    page = say("{number} of {total}", number=bank_menu.cursor + 1, total=len(bank_menu.offers))
    zoomed = canvas.at(0, -8 if is_narrow else 0, zoom=min(1, panel.place.height / 226))
    zoomed.put(group(340, 240, _draw_offers, offers, bank_menu.cursor - first, page))
    heading_does = "open_bank" if len(bank_menu.offers) <= _OFFERS_SHOWN else "move_along"
    frame.spot(zoomed.at(0, -86), 310, 44, heading_does, seat)
    for row in range(len(offers)):
        frame.spot(zoomed.at(0, 54 * row - 34), 310, 54, "choose", seat, first + row + 1)


def _draw_offers(
    canvas: Canvas, offers: tuple[BankSwap | Decoration, ...], cursor: int, page: Words
) -> None:
    canvas.put(card(314, 216))
    canvas.put(Text(say("Bank"), 30, theme.INK), -144, -84, LEFT)
    x = canvas.put(Text(page, 22, theme.INK, BODY), -32, -84, LEFT) - 32
    canvas.put(button_icon(Button.GRAY, 24), -48, -84)
    canvas.put(button_icon(Button.RED, 24), max(x + 22, 76), -84)
    canvas.put(Text(say("close"), 22, theme.INK, BODY), 144, -84, RIGHT)
    for row, offer in enumerate(offers):
        line = canvas.at(0, 54 * row - 34)
        line.put(slab(296, 48, theme.PAPER_SHADE, 12))
        if row == cursor:
            line.put(outline(294, 47, theme.MINT, 12, 5))
            line.put(button_icon(Button.CLAIM, 28), 124, 0)
        if isinstance(offer, Decoration):
            hourglass.draw_still(line.at(-124, 0, zoom=0.4), offer.colour, 0.5)
            label = say("Double {colour}", colour=colour_name(offer.colour))
            line.put(Text(label, 26, theme.INK), -100, 0, LEFT)
            continue
        for number in range(the.BANK_RATE):
            line.put(cube(offer.give, 30), 32 * number - 122)
        line.put(arrow(32, theme.FADED_INK), 20)
        line.put(cube(offer.take, 36), 68)
