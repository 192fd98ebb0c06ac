"""The photo finish: ten seconds of claims, and beside or beneath them the close call, enlarged."""

from companion.judging.margins import duration_words
from companion.judging.photo import SPAN_MS, Photo, Run
from companion.judging.ranking import Placing, Ranking
from companion.judging.words import behind_text, earlier_text, headline, unheard_text
from companion.match.clock import minutes_text
from companion.scenes.players import Players
from companion.screen import theme
from companion.screen.drawing.canvas import LEFT, RIGHT, WIDTH, Canvas
from companion.screen.drawing.motion import clamp
from companion.screen.drawing.shapes import arrow, card, fill, outline, polygon, rect, slab
from companion.screen.drawing.sprites import Svg
from companion.screen.drawing.text import BODY, Text
from companion.screen.widgets.tokens import portrait
from companion.text.messages import Message, say
from companion.text.names import names_of
from firmware_bridge.stamps import Window

_TOP, _FOOT = 214, 566
_TIMELINE_LEFT, _TIMELINE_RIGHT = 262, 672
_ZOOM_LEFT, _ZOOM_RIGHT = 722, 1226
_ZOOM_MARGIN, _LABEL_ROOM = 44, 176
_NEAR = 8
"""The enlargement leaves out a claim that is this many times further behind than the second."""


def draw_photo(
    canvas: Canvas, photo: Photo, seated: tuple[tuple[int, str], ...], target_name: Message
) -> None:
    """Draw the whole page, with a lane for each (seat, name) in `seated`."""
    players = dict(seated)
    pitch = (_FOOT - _TOP) / max(1, len(players))
    size = min(1, pitch / 78)
    lanes = {seat: _TOP + pitch * (number + 0.5) for number, seat in enumerate(players)}
    if canvas.stage.is_portrait:
        canvas.put(card(696, 1156), canvas.stage.width / 2, 594)
        timeline, zoom = canvas.at(0, 98), canvas.at(0, 528)
        edges = _TIMELINE_LEFT, _TIMELINE_RIGHT
        _draw_names(zoom, photo, players, lanes, size)
    else:
        canvas.put(card(1228, 628), WIDTH / 2, 336)
        timeline, zoom, edges = canvas, canvas, (_ZOOM_LEFT, _ZOOM_RIGHT)
    _draw_heading(canvas, photo, players, target_name)
    for place, (left, right) in (timeline, (_TIMELINE_LEFT, _TIMELINE_RIGHT)), (zoom, edges):
        backing = slab(right - left, _FOOT - _TOP, theme.SLATE, 14)
        place.put(backing, left, (_TOP + _FOOT) / 2, LEFT)
        for y in lanes.values():
            lane = slab(right - left - 16, pitch - 12 * size, theme.DUSK, 9, 0.7)
            place.put(lane, left + 8, y, LEFT)
    _draw_scale(timeline, photo)
    _draw_names(timeline, photo, players, lanes, size)
    for run in photo.runs:
        if run.seat in lanes:
            _draw_run(timeline, photo, run, lanes[run.seat], _alpha(photo, run.seat), size)
    if photo.call:
        _draw_zoom(zoom, photo.call, lanes, size, *edges)


def _alpha(photo: Photo, seat: int) -> float:
    return 0.3 if len(photo.disputants) > 1 and seat not in photo.disputants else 1


def _draw_names(
    canvas: Canvas, photo: Photo, players: Players, lanes: dict[int, float], size: float
) -> None:
    for seat, y in lanes.items():
        alpha = _alpha(photo, seat)
        if seat in photo.disputants:
            canvas.put(outline(204, 74 * size, theme.seat_colour(seat), 37, 4), 44, y, LEFT)
        canvas.put(portrait(seat, 64 * size), 84, y, alpha=alpha)
        canvas.put(
            Text(players[seat], 34 * size**0.3, theme.INK, width=116), 124, y, LEFT, alpha=alpha
        )


def _draw_heading(canvas: Canvas, photo: Photo, players: Players, target_name: Message) -> None:
    width, is_portrait = canvas.stage.width, canvas.stage.is_portrait
    lines, y, remark_y = (2, 148, 264) if is_portrait else (1, 112, 180)
    heading = say("Photo finish")
    if photo.call and photo.call.target:
        heading = say("Photo finish: {target}", target=target_name.filled(number=photo.call.target))
    canvas.put(Text(heading, 26, theme.FADED_INK), 56, 54, LEFT)
    if photo.pages > 1:
        page = say("{page} of {pages}", page=photo.page + 1, pages=photo.pages)
        canvas.put(Text(page, 26, theme.FADED_INK), width - 54, 54, RIGHT)
    if photo.call:
        room = width - (180 if is_portrait else 260)
        size = 62 if is_portrait else 68
        title = Text(headline(photo.call, players), size, theme.INK, width=room, lines=lines)
        left = (width - canvas.size_of(title)[0] - 100) / 2
        canvas.put(portrait(photo.call.winner, 84), left, y, LEFT)
        canvas.put(title, left + 100, y, LEFT)
    else:
        title = Text(say("No close call in the last 10 s"), 56, theme.INK, width=width - 80)
        canvas.put(title, width / 2, y)
    facts = earlier_text(photo.earlier, players), unheard_text(photo.unheard, players)
    hint = _dispute_hint(photo.disputants, players)
    has_hint = photo.is_live and (photo.disputants or not any(facts))
    words = " · ".join(str(each) for each in (hint if has_hint else "", *facts) if each)
    if any(facts):
        remark = Text(words, 28, theme.INK, BODY, width - 140, lines)
        across, down = canvas.size_of(remark)
        backing = slab(across + 36, down + 4 if is_portrait else 38, theme.WARNING)
        canvas.put(backing, width / 2, remark_y + 1)
    else:
        remark = Text(words, 28 if is_portrait else 24, theme.FADED_INK, BODY, width - 120, lines)
    canvas.put(remark, width / 2, remark_y)


def _dispute_hint(disputants: frozenset[int], players: Players) -> Message:
    if not disputants:
        return say("In dispute? Each of you press claim, to compare just your own lanes")
    if len(disputants) == 1:
        return say("{name} against whom? Press claim", name=names_of(disputants, players))
    return say("Comparing {names} alone", names=names_of(disputants, players))


def _timeline_x(photo: Photo, game_ms: int) -> float:
    share = clamp(1 - (photo.until_ms - game_ms) / SPAN_MS)
    return _TIMELINE_LEFT + 24 + share * (_TIMELINE_RIGHT - _TIMELINE_LEFT - 48)


def _draw_scale(canvas: Canvas, photo: Photo) -> None:
    middle = (_TOP + _FOOT) / 2
    for back in range(0, SPAN_MS + 1, 1000):
        x = _timeline_x(photo, photo.until_ms - back)
        canvas.put(slab(1.5, _FOOT - _TOP - 12, theme.MIST, 0, 0.16), x, middle)
        if back % 5000 == 0 and back <= photo.until_ms:
            canvas.put(
                Text(minutes_text(photo.until_ms - back), 21, theme.FADED_INK, BODY), x, _FOOT + 18
            )
    caption = Text(say("Every claim in 10 s of play"), 23, theme.INK, BODY)
    canvas.put(caption, (_TIMELINE_LEFT + _TIMELINE_RIGHT) / 2, _FOOT + 52)
    if photo.call:
        frame = outline(30, _FOOT - _TOP - 6, theme.LAMPLIGHT, 9, 3)
        canvas.put(frame, _timeline_x(photo, photo.call_ms), middle)
        if canvas.stage.is_portrait:
            canvas.at(_TIMELINE_RIGHT - 16, _FOOT + 56, turns=1).put(arrow(26, theme.FADED_INK))
        else:
            canvas.put(arrow(26, theme.FADED_INK), (_TIMELINE_RIGHT + _ZOOM_LEFT) / 2, middle)


def _draw_run(canvas: Canvas, photo: Photo, run: Run, y: float, alpha: float, size: float) -> None:
    hue = theme.lighter(theme.seat_colour(run.seat), 0.25)
    xs = [_timeline_x(photo, logged.game_ms) for logged in run.claims]
    middle = (xs[0] + xs[-1]) / 2
    canvas.put(slab(xs[-1] - xs[0] + 18, 30 * size, hue), middle, y, alpha=alpha)
    for x in xs:
        canvas.put(slab(4, 16 * size, theme.WHITE), x, y, alpha=alpha)
    if run.is_mashing:
        x = min(max(middle, _TIMELINE_LEFT + 48), _TIMELINE_RIGHT - 48)
        canvas.put(Text(say("mashing"), 21, theme.WARNING, BODY, 80), x, y - 28 * size, alpha=alpha)


def _windows(call: Ranking) -> dict[Placing, Window]:
    """Each claim's time window, counted from the middle of the winner's."""
    windows = {}
    for placing in call.order:
        # The winner's own is drawn as it was compared with the runner-up's.
        rival = call.order[1] if placing is call.order[0] else placing
        first, other = call.order[0].claim.stamp.beside(rival.claim.stamp)
        window = other if rival is placing else first
        windows[placing] = Window(window.earliest - first.middle, window.latest - first.middle)
    return windows


def _draw_zoom(
    canvas: Canvas, call: Ranking, lanes: dict[int, float], size: float, edge: int, far_edge: int
) -> None:
    windows = _windows(call)
    reach_ns = _NEAR * max(windows[placing].latest for placing in call.order[:2])
    near = [w for p, w in windows.items() if w.latest <= reach_ns or p.seat in call.dead_heat]
    span = Window(min(w.earliest for w in near), max(w.latest for w in near))
    left, right = edge + _ZOOM_MARGIN, far_edge - _LABEL_ROOM

    def x_of(offset_ns: int) -> float:
        return left + (right - left) * (offset_ns - span.earliest) / max(1, span.width)

    if not call.dead_heat:
        canvas.put(_finish_line(), x_of(windows[call.order[0]].latest), (_TOP + _FOOT) / 2, LEFT)
    for placing, window in windows.items():
        y, hue = lanes[placing.seat], theme.lighter(theme.seat_colour(placing.seat), 0.25)
        if window in near:
            start, end = x_of(window.earliest), x_of(window.latest)
            width = max(10, end - start)
            canvas.put(slab(width + 5, 40 * size + 5, theme.WHITE, 8), (start + end) / 2, y)
            canvas.put(slab(width, 40 * size, hue, 6), (start + end) / 2, y)
        else:
            canvas.put(arrow(26, hue), right - 10, y)
        words = behind_text(call, placing)
        if placing is call.order[0]:
            words = say("won the toss") if call.dead_heat else say("first")
        ink = theme.LAMPLIGHT if placing is call.order[0] else theme.PAPER
        canvas.put(
            Text(words, 34 * size**0.3, ink, width=_LABEL_ROOM - 36), far_edge - 20, y, RIGHT
        )
    canvas.put(_bracket(right - left), left, _FOOT + 14, LEFT)
    across = say("{duration} across", duration=duration_words(span.width))
    length = Text(f" {across} ", 21, theme.FADED_INK, BODY)
    canvas.put(
        slab(canvas.size_of(length)[0] + 8, 24, theme.PAPER, 0), (left + right) / 2, _FOOT + 18
    )
    canvas.put(length, (left + right) / 2, _FOOT + 18)
    words = say("Enlarged: each button closed within its bar")
    caption = Text(words, 23, theme.INK, BODY, far_edge - edge - 12)
    canvas.put(caption, (edge + far_edge) / 2, _FOOT + 52)


def _finish_line() -> Svg:
    height, rows = _FOOT - _TOP, 44
    side = height / rows
    middles = ((side * (row % 2 - 0.5), side * (row + 0.5) - height / 2) for row in range(rows))
    squares = (rect(x, y, side, side, 0, fill(theme.PAPER, 0.55)) for x, y in middles)
    return Svg(2 * side, height, "".join(squares))


def _bracket(width: float) -> Svg:
    half = width / 2
    corners = [
        (-half, -6),
        (2 - half, -6),
        (2 - half, 4),
        (half - 2, 4),
        (half - 2, -6),
        (half, -6),
    ]
    return Svg(width, 14, polygon([*corners, (half, 6), (-half, 6)], fill(theme.FADED_INK)))
