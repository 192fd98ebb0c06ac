"""Paints tiles, sand timers, clocks and the logo."""

import math

from msgspec.structs import replace

from companion.match.views import Phase
from companion.panels.headline import Timer
from companion.panels.things import (
    ClocksPanel,
    LogoPanel,
    Tile,
    TilesPanel,
    TimersPanel,
    countdown_text,
)
from companion.screen import theme
from companion.screen.drawing.box import WIDE, Box
from companion.screen.drawing.canvas import LEFT, Canvas, group
from companion.screen.drawing.fonts import BODY
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import card, glow, outline, slab
from companion.screen.drawing.sprites import named_art
from companion.screen.drawing.text import Text
from companion.screen.widgets import hourglass
from companion.screen.widgets.hints import key_cap
from companion.screen.widgets.tokens import animal, cube
from companion.text.messages import say
from firmware_bridge.stamps import ms

_FACE_DOWN = "#27408b"
_LOGO_RUNS_SECONDS = 12
_HALF_LIFE_SECONDS = 8


def tiles_heights(panel: TilesPanel, width: float) -> tuple[float, float]:
    rows = math.ceil(len(panel.tiles) / max(1, width // 110))
    return 60 + 110 * max(1, rows), 420 + 50 * rows if width > WIDE else 860


def draw_tiles(frame: Frame, canvas: Canvas, box: Box, panel: TilesPanel) -> None:
    if panel.title:
        top, box = box.rows(40, None)
        top.canvas(canvas).put(Text(panel.title, 32, theme.PAPER, width=box.width), 0, -4)
    count = len(panel.tiles)
    are_words = all(
        len(str(e.words)) > 1 and not (e.art or e.sand or e.colour) for e in panel.tiles
    )
    shape = 0.48 if any(each.sand for each in panel.tiles) else 1.8 if are_words else 0.85
    most = min(340, box.height * 1.1), 200 if are_words else 410
    cells = box.grid(count, box.best_columns(count, shape), 12, most)
    if not cells:  # The place where they will lie.
        box.canvas(canvas).put(
            outline(0.8 * min(box.height, 300), min(box.height, 300), theme.MIST, 28, 4), alpha=0.4
        )
    for tile, cell in zip(panel.tiles, cells, strict=True):
        place = cell.canvas(canvas)
        if tile.flipped_ns is None:
            place.put(group(cell.width + 24, cell.height + 24, _draw_tile, *cell.size, tile))
        else:
            _draw_stopwatch(frame, place, *cell.size, tile, frame.age(tile.flipped_ns))
        seat = tile.request.seat if tile.request else 0
        if tile.button and (key := frame.key(seat or 1, tile.button)):
            place.put(key_cap(key, 34), 16 - cell.width / 2, 36 - cell.height / 2, LEFT)
        frame.ask(place, *cell.size, tile.request)


def _draw_stopwatch(
    frame: Frame, canvas: Canvas, width: float, height: float, tile: Tile, age: float
) -> None:
    """Draws a tile whose sand runs. Nobody knows yet for how long, so it never quite runs out."""
    canvas.put(group(width + 24, height + 24, _draw_tile, width, height, replace(tile, words="")))
    picture, _, words, _, _ = _parts(width, height, tile)
    glass, share_left = _glass(canvas, picture, tile), 0.5 ** (age / _HALF_LIFE_SECONDS)
    hourglass.draw_hourglass(
        frame, glass, tile.colour, share_left, is_running=True, flipped_ago=age
    )
    count = say("{seconds:.1f} s", seconds=age)
    words.canvas(canvas).put(Text(count, 54, theme.INK, width=words.width))


def _parts(width: float, height: float, tile: Tile) -> list[Box]:
    """Where a tile has its picture, cubes, words, small words and price."""
    has_picture, inside = bool(tile.art or tile.sand), Box(0, 0, width, height).inset(10, 10)
    return inside.rows(
        None if has_picture else 0,
        height * 0.14 * bool(tile.cubes),
        height * 0.22 if has_picture else None,
        height * (0.09 if tile.sand else 0.16) * bool(tile.about),
        height * 0.14 * bool(tile.price),
    )


def _glass(canvas: Canvas, picture: Box, tile: Tile) -> Canvas:
    """A canvas for a tile's hourglass, which stands at the foot of its picture."""
    zoom = tile.sand * min(picture.height / hourglass.HEIGHT, picture.width / hourglass.WIDTH)
    return picture.canvas(canvas).at(0, (picture.height - hourglass.HEIGHT * zoom) / 2, zoom=zoom)


def _draw_tile(canvas: Canvas, width: float, height: float, tile: Tile) -> None:
    ground = theme.sand_colour(tile.colour) if tile.colour and not tile.sand else theme.PAPER
    if tile.is_dim:
        ground = theme.NIGHT if ground == theme.PAPER else theme.darker(ground, 0.6)
    ground = _FACE_DOWN if tile.is_face_down else ground
    ink = theme.ink_on(ground)
    radius = min(28, width / 6)
    canvas.put(
        slab(width, height, ground, radius, 0.8)
        if tile.is_dim
        else card(width, height, ground, radius)
    )
    if tile.is_lit:
        canvas.put(outline(width - 4, height - 4, theme.MINT, radius - 2, 7))
    has_picture = bool(tile.art or tile.sand)
    picture, cubes, words, about, price = _parts(width, height, tile)
    if tile.sand and tile.flipped_ns is None:
        hourglass.draw_still(_glass(canvas, picture, tile), tile.colour or "yellow", 1)
    elif tile.art:
        picture.canvas(canvas).put(named_art(tile.art, min(picture.size)))
    lines = 2 if " " in str(tile.words) and not has_picture else 1
    size = min(54 if has_picture else 220, words.height * 0.8 / lines, words.width * 0.6)
    words.canvas(canvas).put(Text(tile.words, size, ink, width=words.width, lines=lines))
    about.canvas(canvas).put(Text(tile.about, about.height * 0.8, ink, BODY, about.width))
    for colours, row in (tile.cubes, cubes), (tile.price, price):
        cells = row.grid(len(colours), len(colours), most=(row.height, row.height))
        for colour, cell in zip(colours, cells, strict=True):
            cell.canvas(canvas).put(cube(colour, cell.width * 0.9))


def draw_timers(frame: Frame, canvas: Canvas, box: Box, panel: TimersPanel) -> None:
    count = len(panel.timers)
    cells = box.grid(count, box.best_columns(count, 0.6), most=(300, box.height))
    for timer, cell in zip(panel.timers, cells, strict=True):
        glass, label = cell.rows(None, 44)
        zoom = min(glass.height / hourglass.HEIGHT, glass.width * 0.9 / hourglass.WIDTH)
        draw_timer(frame, glass.canvas(canvas).at(0, 0, zoom=zoom), timer)
        digits = countdown_text(max(0, timer.ends_ms - frame.game_ms)) if timer.has_digits else ""
        ink = theme.lighter(theme.seat_colour(timer.seat), 0.5) if timer.seat else theme.PAPER
        words = Text(f"{timer.label} {digits}".strip(), 30, ink, width=cell.width - 8)
        label.canvas(canvas).put(words, 0, 2)
        frame.ask(cell.canvas(canvas), *cell.size, timer.request)


def draw_timer(frame: Frame, canvas: Canvas, timer: Timer) -> None:
    """Draws its hourglass about the canvas's origin. Outside a match, it runs in host time."""
    if hasattr(frame, "match"):
        game_ms, is_running = frame.game_ms, frame.match.phase is Phase.RUNNING
    else:
        game_ms, is_running = frame.now_ns // ms(1), True
    hourglass.draw_hourglass(
        frame,
        canvas,
        timer.colour,
        timer.share_left(game_ms),
        is_running=is_running,
        flipped_ago=max(0, game_ms - timer.starts_ms) / 1000 if is_running else math.inf,
    )


def draw_clocks(frame: Frame, canvas: Canvas, box: Box, panel: ClocksPanel) -> None:
    times = (f"{each.name}  {each.text(frame.game_ms)}" for each in panel.clocks)
    text = Text("  ·  ".join(times), 30, theme.LAMPLIGHT, BODY, box.width)
    box.canvas(canvas).put(text)


def draw_logo(frame: Frame, canvas: Canvas, box: Box, panel: LogoPanel) -> None:
    is_tall = box.height > 500
    middle = box.canvas(canvas).at(0, -86 if is_tall else 0)
    middle.put(glow(250, theme.LAMPLIGHT), -170, 0, alpha=0.3)
    middle.put(group(320, 260, _draw_name), 100, 10)
    if is_tall:
        for seat in 1, 2, 3, 4:
            box.canvas(canvas).put(animal(seat, 124), 136 * seat - 370, box.height / 2 - 48)
    # It opens part way through a run, which is when an hourglass looks its best.
    age = (frame.age(frame.snapshot.since_ns) + 4) % _LOGO_RUNS_SECONDS
    hourglass.draw_hourglass(
        frame,
        middle.at(-170, 0, zoom=3),
        "yellow",
        0.6 if frame.is_calm else max(0, 1 - age / (_LOGO_RUNS_SECONDS - 0.6)),
        is_running=not frame.is_calm,
        flipped_ago=age,
    )


def _draw_name(canvas: Canvas) -> None:
    for shift, colour in (7, "#07141f"), (0, theme.PAPER):
        canvas.put(Text("Dibs", 150, colour), -156, shift - 46, LEFT)
    motto = say("Who grabbed first? Now you know.")
    canvas.put(Text(motto, 34, theme.LAMPLIGHT, BODY, 290, 2, is_centred=False), -148, 74, LEFT)
