"""Paints words: the top line, the large card that everyone reads, and a race's order."""

from companion.panels.headline import Headline, Timer
from companion.panels.inputs import SheetPanel
from companion.panels.players import Lane, RacePanel
from companion.panels.things import TextPanel, clock_text, countdown_text
from companion.panels.views import Panels, each_panel
from companion.screen import theme
from companion.screen.drawing.box import WIDE, Box
from companion.screen.drawing.canvas import LEFT, RIGHT, Canvas, group
from companion.screen.drawing.fonts import BODY
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import card, slab
from companion.screen.drawing.sprites import named_art
from companion.screen.drawing.text import LEADING, Text
from companion.screen.panels.things import draw_timer
from companion.screen.widgets import hourglass
from companion.screen.widgets.tokens import portrait
from companion.text.messages import Words

_GROUNDS = {"plain": theme.PAPER, "go": theme.MINT, "hush": theme.INK, "win": theme.LAMPLIGHT}
_REMARK_LINE = 36
"""A race's remark laps over the card above. A narrow race makes room for its second line."""
_TALL_FROM = 0.4
"""A card whose height is this share of its width has its picture above its words."""


def _on_top(view: Panels) -> Headline | None:
    """The headline, unless a card shows it."""
    is_on_a_card = any(each == view.headline for each in each_panel(view.panels))
    return None if is_on_a_card else view.headline


def has_about(view: Panels) -> bool:
    headline = _on_top(view)
    return bool(headline and headline.about and not view.title)


def draw_title(frame: Frame, canvas: Canvas, box: Box, view: Panels) -> None:
    """The headline in large letters, over a page that has room to spare."""
    headline = view.headline or Headline("")
    about = str(headline.about)
    if timer := headline.timer:
        about = " · ".join(filter(None, [about, _time_left(frame, timer)]))
    large, small = box.rows(104, None)
    large.canvas(canvas).put(Text(headline.sentence, 88, theme.LAMPLIGHT, width=box.width))
    lines = 2 if frame.is_portrait else 1
    small.canvas(canvas).put(Text(about, 36, theme.PAPER, BODY, box.width, lines), 0, -8)


def draw_top_line(frame: Frame, canvas: Canvas, box: Box, view: Panels) -> None:
    """The headline, or else the title. At the right is the time, in a game that has one."""
    headline, match = _on_top(view), getattr(frame, "match", None)
    words, about = (headline.sentence, headline.about) if headline else (view.title, view.about)
    size, ink = (50, theme.LAMPLIGHT) if words else (36, theme.MIST)
    if match and not words:
        words = match.title
    first, second = box.rows(None, None) if frame.is_portrait and has_about(view) else (box, None)
    line, left, right = first.canvas(canvas), 8 - box.width / 2, box.width / 2 - 8
    if headline and headline.timer:
        time = Text(_time_left(frame, headline.timer), 32, theme.LAMPLIGHT, width=box.width / 3)
        right -= line.put(time, right, 0, RIGHT) + 20
    elif match and match.go_word and not view.faces_host:
        time = Text(clock_text(match.clock.read_ms(frame.now_ns)), 36, theme.MIST)
        right -= line.put(time, right, 0, RIGHT) + 20
    elif any(isinstance(each, SheetPanel) and each.free_seat for each in view.panels):
        right -= 240  # The sheet says there how to join.
    if headline and headline.seat:
        left += line.put(portrait(headline.seat, 54), left, 0, LEFT) + 12
    room = (right - left) * (0.6 if about and not second else 1)
    left += line.put(Text(words, size, ink, width=room), left, 0, LEFT) + 24
    if second:
        second.canvas(canvas).put(
            Text(about, 34, theme.PAPER, BODY, box.width - 16), 8 - box.width / 2, 0, LEFT
        )
    else:
        line.put(Text(about, 32, theme.PAPER, BODY, max(1, right - left)), left, 4, LEFT)


def _time_left(frame: Frame, timer: Timer) -> str:
    return f"{timer.label} {countdown_text(max(0, timer.ends_ms - frame.game_ms))}".strip()


def headline_heights(headline: Headline, width: float) -> tuple[float, float]:
    if width > WIDE:
        return (190, 250) if headline.seat or headline.art else (240, 300)
    return 124, 430 if width < 700 else 600


def text_heights(panel: TextPanel, width: float) -> tuple[float, float]:
    if width > WIDE:
        return 200, 250
    if panel.is_marked:
        return 120, 150 + len(str(panel.words))
    return (320, 3000) if width > 700 else (280, 700)


def draw_text(frame: Frame, canvas: Canvas, box: Box, panel: TextPanel) -> None:
    draw_headline(frame, canvas, box, panel.as_headline)


def draw_headline(frame: Frame, canvas: Canvas, box: Box, headline: Headline) -> None:
    (width, height), seat, mood = box.size, headline.seat, headline.mood
    is_springing = headline.since_ns and not frame.is_replay
    lift = 90 * (frame.pop(frame.age(headline.since_ns)) - 1) if is_springing else 0
    canvas = box.canvas(canvas).at(0, lift)
    ground = (
        theme.darker(theme.seat_colour(seat), 0.16) if seat and mood != "hush" else _GROUNDS[mood]
    )
    ink = theme.WHITE if seat or mood == "hush" else theme.INK
    large, small = (
        (headline.name, headline.words) if headline.name else (headline.words, headline.about)
    )
    canvas.put(card(width, height, ground, min(48, height / 4)))
    if headline.timer and width < 700 and not (seat or headline.art):
        inside = Box(0, 0, width, min(height, 200)).inset(20, 10)
        words, glass = inside.columns(None, inside.height * 0.62, gap=8)
        above, beneath = words.rows(None, words.height * 0.42)
        above.canvas(canvas).put(Text(large, above.height * 0.8, ink, width=words.width))
        about = Text(small, min(32, beneath.height * 0.62), ink, BODY, words.width)
        beneath.canvas(canvas).put(about, 0, -6)
        glass = glass.inset(0, inside.height * 0.06)
    elif not (seat or headline.art):
        below = min(110, height / 3) if small else 0
        room = width - (56 + 1.2 * height if headline.timer else 56)
        canvas.put(
            block_of_words(large, room, height - below - 30, ink),
            0,
            -below / 2 + (10 if small else 0),
        )
        about = Text(small, min(40, below * 0.5 + 1), ink, BODY, room, 2 if width < WIDE else 1)
        canvas.put(about, 0, (height - below) / 2 - 16)
        glass = Box(width / 2 - 0.4 * height, 0, 0, 0.76 * height)
    elif height > _TALL_FROM * width:
        size = min(220, height * 0.42)
        _draw_badge(canvas.at(0, -height * 0.23), headline, size)
        canvas.put(Text(large, min(112, height / 4), ink, width=width - 56), 0, height * 0.12)
        lines = 2 if frame.is_portrait and height > 480 else 1
        about = Text(small, min(44, height / 9), ink, BODY, width - 56, lines)
        canvas.put(about, 0, height * 0.33)
        glass = Box(width / 2 - 96, -height * 0.23, 0, size * 0.85)
    else:
        size = min(200 if width > 500 else 80, height * 0.8)
        left = size + height * 0.24 - width / 2
        room = width / 2 - left - (0.9 * height if headline.timer else 30)
        _draw_badge(canvas.at(size / 2 + height * 0.12 - width / 2, 0), headline, size)
        y = -height * 0.14 if small else 0
        canvas.put(Text(large, min(124, height / 2, room / 6), ink, width=room), left, y, LEFT)
        canvas.put(Text(small, min(46, height / 4), ink, BODY, room), left + 4, height * 0.27, LEFT)
        glass = Box(width / 2 - 0.45 * height, 0, 0, 0.78 * height)
    if timer := headline.timer:
        draw_timer(
            frame, glass.canvas(canvas).at(0, 0, zoom=glass.height / hourglass.HEIGHT), timer
        )


def _draw_badge(canvas: Canvas, headline: Headline, size: float) -> None:
    if headline.seat:
        canvas.put(portrait(headline.seat, size))
    else:
        ground = theme.PAPER if headline.mood == "win" else theme.LAMPLIGHT
        canvas.put(slab(size * 0.95, size * 0.95, ground, size))
        canvas.put(named_art(headline.art, size * 0.74))


def block_of_words(words: Words, width: float, height: float, colour: str) -> Text:
    """Type about as large as fills the room. Where that is too large, `Text` shrinks it."""
    paragraphs = [" ".join(line.split()) for line in str(words).splitlines() if line.strip()]
    text = "\n".join(paragraphs)
    by_area = (width * height / (0.72 * max(1, len(text)))) ** 0.5
    most = 112 if len(text) < 24 else 84
    size = round(max(8, min(most, height / 1.25 / min(8, len(paragraphs) or 1), by_area)))
    lines = max(1, int(height / (size * LEADING)))
    return Text(text, size, colour, width=width, lines=lines, keeps_lines=True)


def race_heights(panel: RacePanel, width: float) -> tuple[float, float]:
    if width < 700:
        remark = _REMARK_LINE if panel.remarks else 0
        return 84 + remark, min(264, 96 * len(panel.lanes)) + remark
    return 84, 104 if width > WIDE else 84


def draw_race(frame: Frame, canvas: Canvas, box: Box, panel: RacePanel) -> None:
    if panel.remarks and box.width < 700:
        _, box = box.rows(_REMARK_LINE, None)
    count = len(panel.lanes)
    columns = count if box.height < 130 else 1 + (count > 4)
    longest = max((canvas.size_of(Text(e.name, 36, theme.INK))[0] for e in panel.lanes), default=0)
    most = max(300, longest + 134) if box.height < 130 else box.width, 104
    cells = box.grid(count, columns, 8, most)
    for number, (lane, cell) in enumerate(zip(panel.lanes, cells, strict=True), start=1):
        chip = group(cell.width + 2, cell.height + 2, _draw_lane, *cell.size, number, lane)
        cell.canvas(canvas).put(chip)
    if remark := " · ".join(map(str, panel.remarks)):
        text = Text(remark, 28, theme.INK, BODY, box.width - 60, 2 if frame.is_portrait else 1)
        across, down = canvas.size_of(text)
        edge = box.canvas(canvas).at(0, -box.height / 2 - down / 2 - 2)
        edge.put(slab(across + 36, down + 4, theme.WARNING, 20))
        edge.put(text, 0, -1)


def _draw_lane(canvas: Canvas, width: float, height: float, number: int, lane: Lane) -> None:
    alpha, left, size = 0.4 if lane.is_out else 1, 10 - width / 2, height * 0.36
    canvas.put(slab(width, height, theme.PAPER, 20), alpha=alpha)
    if width < 222:
        face = min(44, width * 0.3)
        canvas.put(portrait(lane.seat, face), left, -height * 0.22, LEFT, alpha=alpha)
        name = Text(lane.name, size * 0.8, theme.INK, width=width - face - 22)
        canvas.put(name, left + face + 6, -height * 0.22, LEFT)
        canvas.put(Text(lane.words, size * 0.85, theme.INK, BODY, width - 16), 0, height * 0.26)
        return
    left += canvas.put(portrait(lane.seat, height * 0.74), left, 0, LEFT, alpha=alpha) + 8
    room, size = width / 2 - left, max(26, size)
    canvas.put(Text(lane.name, size, theme.INK, width=room - 40), left, -height * 0.2, LEFT)
    canvas.put(Text(lane.words, size * 0.9, theme.INK, BODY, room - 12), left, height * 0.23, LEFT)
    canvas.put(
        Text(str(number), size * 0.85, theme.FADED_INK), width / 2 - 14, -height * 0.22, RIGHT
    )
