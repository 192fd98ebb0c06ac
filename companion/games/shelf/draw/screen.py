"""The painter of a shelf game. It picks the page."""

from companion.api import Phase, Words, say
from companion.api.draw import Frame, theme
from companion.api.provisional import short_name
from companion.games.shelf.draw.cards import PlayerCard, paint_cards
from companion.games.shelf.draw.ending import paint_ending
from companion.games.shelf.draw.play import paint_play
from companion.games.shelf.draw.rows import paint_rows
from companion.games.shelf.draw.sheet import paint_score_sheet
from companion.games.shelf.state import Position
from companion.games.shelf.view import EMPTY_QUESTION, RowList, ShelfView
from companion.games.shelf.words import countdown_text, face_text, own_words

HAS_PORTRAIT = True


def paint(frame: Frame, view: ShelfView) -> None:
    now = view.now
    if menu := view.menu:
        note = frame.match.cut_off_text or _times(now, frame.game_ms)
        paint_rows(frame, RowList(menu.title, menu.rows, menu.cursor, note))
    elif view.page == "over":
        paint_ending(frame, now)
    elif view.page == "sheet":
        paint_score_sheet(frame, now, view.cursors)
    elif view.page == "winners":
        _paint_winners(frame, view)
    elif view.page == "empty":
        _paint_empty_columns(frame, view)
    elif view.page == "play":
        paint_play(frame, now)
    else:
        _paint_break(frame, view)


def _times(now: Position, game_ms: int) -> str:
    """What the clocks stand at, or else the table's timers."""
    running = (glass for glass in now.glasses if glass.is_running and glass.owner is None)
    times = [
        (own_words(now.file.name, now.timer_of(each).name), countdown_text(each.left_ms(game_ms)))
        for each in running
    ]
    if clock := now.clock:
        times = []
        for seat in clock.order:
            turn_us = max(0, 1000 * game_ms - clock.since_us) if seat == clock.active else 0
            times.append((short_name(now.players[seat]), face_text(clock, seat, turn_us)))
    return "  ·  ".join(f"{name}  {time}" for name, time in times)


def _paint_winners(frame: Frame, view: ShelfView) -> None:
    title, about = say("Who won?"), say("Winners, press your big button. Then the host finishes.")
    if view.now.file.together:
        title, about = (
            say("Did you win?"),
            say("If so, press any big button. Then the host finishes."),
        )
    cards = [
        PlayerCard(seat, name, say("won"), theme.LAMPLIGHT)
        if seat in view.chosen
        else PlayerCard(seat, name)
        for seat, name in view.now.names
        if seat not in view.now.out_of_time
    ]
    paint_cards(frame, title, about, cards, "choose")


def _paint_empty_columns(frame: Frame, view: ShelfView) -> None:
    cards = [
        PlayerCard(
            seat,
            view.now.players[seat],
            view.words_for_empty(seat),
            theme.LAMPLIGHT if seat in view.chosen else None,
        )
        for seat in view.now.without_a_score
    ]
    paint_cards(frame, EMPTY_QUESTION, view.why_it_asks, cards, "choose")


def _paint_break(frame: Frame, view: ShelfView) -> None:
    """Between two rounds, or while a new order is chosen."""
    now, clock = view.now, view.now.clock
    title = say("Round {number} is over", number=now.round)
    about = say("Press your big button when you are ready.")
    if clock:
        about = say("Nobody’s time runs. To change the order, press in turn.")
    if view.page == "order":
        title, about = say("A new order"), say("Press your big buttons in that order.")
    elif now.break_ends_ms is not None and frame.match.phase is not Phase.COUNTING:
        left = countdown_text(max(0, now.break_ends_ms - frame.game_ms))
        title = say("Round {number} in {time}", number=now.round + 1, time=left)
    order = (
        [s for s in dict.fromkeys((*view.chosen, *clock.order)) if s in clock.order]
        if clock
        else []
    )
    cards = []
    for seat, name in now.names:
        line: Words = say("is ready") if seat in view.chosen else ""
        if seat in order:
            line = say("Plays as number {place}", place=order.index(seat) + 1)
        cards.append(PlayerCard(seat, name, line, theme.LAMPLIGHT if seat in view.chosen else None))
    paint_cards(frame, title, about, cards, "choose")
