"""The line that everyone reads: a close call, the phase, or else the clock and the box."""

from companion.games.house_flippers.host import Phase, Wish
from companion.games.house_flippers.timers import Colour
from companion.games.house_flippers.view import MatchView
from companion.inputs.holds import Hold
from companion.match.clock import minutes_text
from companion.match.players import Players, names_of, short_name
from companion.screen import theme
from companion.screen.drawing.canvas import LEFT, RIGHT, Canvas, group
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import card, ring
from companion.screen.drawing.text import BODY, Text
from companion.screen.widgets import hourglass
from companion.screen.widgets.tokens import cap
from companion.screen.widgets.verdicts import draw_race_banner

_HOLDS = {Wish.CORRECT: "Hold to correct", Wish.ASK_TO_LEAVE: "Hold to leave"}


def draw_banner(frame: Frame, canvas: Canvas, width: float, height: float, view: MatchView) -> None:
    words = _phase_words(view)
    if draw_host_sign(frame, canvas, width, height, view.host_hold, words, view.phase_since_ns):
        return
    if not (
        view.banner
        and draw_race_banner(frame, canvas, width, height, view.banner, view.state.players)
    ):
        in_box = tuple(view.state.timers_in_box(colour) for colour in Colour)
        clock = minutes_text(view.clock.read_ms(frame.now_ns))
        canvas.put(Text(clock, height * 0.56, theme.PAPER))
        title = Text("House Flippers", height * 0.4, theme.MIST)
        canvas.put(title, 14 - width / 2, 0, LEFT)
        box = canvas.at(width / 2 - 10, 0, zoom=min(1, width / 1000))
        box.put(group(400, 60, _draw_box, in_box), 0, 0, RIGHT)


def draw_host_sign(
    frame: Frame,
    canvas: Canvas,
    width: float,
    height: float,
    hold: Hold[Wish] | None,
    words: str | None,
    since_ns: int,
) -> bool:
    """What the host is holding for, or else these words. Returns whether there was either."""
    frame.is_moving |= hold is not None
    if hold and hold.meaning in _HOLDS and (share := hold.progress(frame.now_ns)) > 0.2:
        canvas.put(group(width + 24, height + 24, _draw_sign, width, height, _HOLDS[hold.meaning]))
        canvas.put(ring(height * 0.26, share, theme.MINT, 8), height / 2 - width / 2, 0)
        return True
    if words:
        sign = group(width + 24, height + 24, _draw_sign, width, height, words)
        canvas.put(sign, zoom=frame.pop(frame.age(since_ns)))
    return bool(words)


def _phase_words(view: MatchView) -> str | None:
    players = view.state.players
    if view.cursor:
        seat, colour, is_decorators = view.cursor
        timers = view.state.timers_of(seat, colour)
        count = sum(timer.is_decorated for timer in timers) if is_decorators else len(timers)
        what = "decorators" if is_decorators else "timers"
        return f"{short_name(players[seat])}’s {colour} {what}: {count}"
    return pause_words(view.cut_off, players) if view.phase is Phase.PAUSED else None


def pause_words(cut_off: frozenset[int], players: Players) -> str:
    if not cut_off:
        return "Paused"
    return f"Paused: {names_of(cut_off, players)} {'are' if len(cut_off) > 1 else 'is'} cut off"


def _draw_sign(canvas: Canvas, width: float, height: float, words: str) -> None:
    canvas.put(card(width, height, theme.PAPER, height / 2))
    canvas.put(Text(words, height * 0.62, theme.INK, width=width - height))


def _draw_box(canvas: Canvas, in_box: tuple[int, ...]) -> None:
    hourglass.draw_still(canvas.at(-178, 0, zoom=0.42), "gray", 0.5)
    canvas.put(Text("left:", 24, theme.MIST, BODY), -156, 0, LEFT)
    for number, (colour, count) in enumerate(zip(Colour, in_box, strict=True)):
        x, alpha = 74 * number - 82, 1 if count else 0.4
        canvas.put(cap(colour, 30), x, 0, alpha=alpha)
        canvas.put(Text(str(count), 30, theme.PAPER), x + 22, 0, LEFT, alpha=alpha)
