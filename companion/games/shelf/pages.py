"""A shelf game's pages besides its play: the sheet, the questions, the pause and the end."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Literal

from companion.api import (
    Account,
    Clock,
    ClocksPanel,
    Figure,
    GameView,
    Headline,
    ListPanel,
    Panel,
    Panels,
    PlayerLine,
    Request,
    SeatsPanel,
    SheetPanel,
    StandingsPanel,
    Timer,
    VerdictPanel,
    Viewer,
    Words,
    clock_text,
    say,
    short_name,
    signed,
)
from companion.games.shelf.state import Position, led_by
from companion.games.shelf.view import clock_of, play_view, timer_panels
from companion.games.shelf.words import own_words, title_of

Page = Literal["play", "menu", "sheet", "break", "order", "winners", "empty", "over"]
_page = partial(Panels, faces_host=True, is_whole=True)


def page_of(now: Position) -> Page:
    """The page that a position calls for, unless the host has opened another."""
    if now.winners is not None:
        return "over"
    if now.is_ending and (now.sheet is None or now.file.together):
        return "winners"
    if now.sheet and not (now.file.is_live and now.is_in_play):
        return "sheet"
    return "break" if now.is_in_break else "play"


def view_of(
    now: Position,
    viewer: Viewer,
    page: Page,
    chosen: Sequence[int] = (),
    sheet: SheetPanel | None = None,
) -> GameView:
    """`chosen` are the seats that have claimed: as winners, for their place, or as scoring 0."""
    match page:
        case "over":
            return _last_page(now)
        case "sheet":
            return _page((sheet or sheet_panel(now),), headline=_of_the_sheet(now))
        case "winners":
            return _who_won(now, chosen)
        case "empty":
            return _empty_columns(now, chosen)
        case "break" | "order":
            return _between_rounds(now, chosen, is_for_an_order=page == "order")
    return play_view(now, viewer)


def pause_view(now: Position, viewer: Viewer, rows: ListPanel, game_ms: int) -> Panels:
    """The host's list, over what the clocks stand at, or else the table's timers."""
    clocks = [
        Clock(own_words(now.file.name, now.timer_of(each).name), each.left_ms(game_ms))
        for each in now.glasses
        if each.is_running and each.owner is None
    ]
    if clock := now.clock:
        clocks = [clock_of(clock, seat, short_name(now.players[seat])) for seat in clock.order]
    below = [ClocksPanel(tuple(clocks))] if viewer == "table" else timer_panels(now, viewer)
    return _page((rows, *below), headline=Headline(say("Paused")))


def sheet_panel(now: Position) -> SheetPanel:
    """The score sheet, with no cursors."""
    sheet = now.sheet
    assert sheet is not None  # This page is only for a game that has one.
    leaders = now.leaders(but=now.out_of_the_lead) if sheet.cells and not now.file.together else ()
    totals = sheet.totals()
    return SheetPanel(
        tuple(PlayerLine(s, name, signed(totals[s]), is_lit=s in leaders) for s, name in now.names),
        sheet.grid(now.rows, now.players),
        now.file.categories,
        in_sight=now.rows,
    )


def _of_the_sheet(now: Position) -> Headline | None:
    """The sheet's headline. With None, the match says who leads."""
    if now.break_ends_ms is not None:
        return _of_the_break(now)
    if now.file.together:
        return Headline(title_of(now.file))
    if now.has_reached_target and len(now.names) > 1:
        return Headline(say("The target is reached"))
    return None


def _of_the_break(now: Position, about: Words = "") -> Headline:
    ends_ms = now.break_ends_ms
    timer = None if ends_ms is None else Timer(0, ends_ms, say("Next round in"), has_digits=True)
    return Headline(say("Round {number} is over", number=now.round), about, timer=timer)


def _cards(
    headline: Headline,
    now: Position,
    notes: Mapping[int, Words],
    chosen: Sequence[int],
    others: Iterable[PlayerLine] = (),
) -> Panels:
    """A card for each seat in `notes`, which a touch marks, and then any others."""
    lines = (
        PlayerLine(s, now.players[s], note=note, request=Request("toggle", s), is_lit=s in chosen)
        for s, note in notes.items()
    )
    return _page((SeatsPanel((*lines, *others), is_large=True),), headline=headline)


def _who_won(now: Position, chosen: Sequence[int]) -> Panels:
    question, how = say("Who won?"), say("Winners, press your big button. Then the host finishes.")
    if now.file.together:
        question = say("Did you win?")
        how = say("If so, press any big button. Then the host finishes.")
    seats = (seat for seat in now.players if seat not in now.out_of_time)
    notes = {seat: say("won") if seat in chosen else "" for seat in seats}
    return _cards(Headline(question, how), now, notes, chosen)


def _empty_columns(now: Position, chosen: Sequence[int]) -> Panels:
    why = say("Your column is empty. Your big button changes the answer.")
    if now.sheet and not all(map(now.sheet.is_empty, now.without_a_score)):
        why = say("A round that you missed is empty. The host can go back and fill it in.")
    notes = {
        s: say("scored 0") if s in chosen else say("did not play") for s in now.without_a_score
    }
    headline = Headline(say("Scored 0, or did not play?"), why)
    if not notes:
        headline = Headline(say("Is a score missing?"), say("If not, an empty cell counts as 0."))
    gaps = (
        PlayerLine(seat, now.players[seat], note=say("Round {number} is empty", number=row))
        for seat, row in now.forgotten.items()
    )
    return _cards(headline, now, notes, chosen, gaps)


def _between_rounds(now: Position, chosen: Sequence[int], *, is_for_an_order: bool) -> Panels:
    notes: dict[int, Words] = {
        seat: say("is ready") if seat in chosen else "" for seat in now.players
    }
    about = say("Press your big button when you are ready.")
    if clock := now.clock:
        about = say("Nobody’s time runs. To change the order, press in turn.")
        for place, seat in enumerate(led_by(chosen, clock.order), start=1):
            notes[seat] = say("Plays as number {place}", place=place)
    headline = _of_the_break(now, about)
    if is_for_an_order:
        headline = Headline(say("A new order"), say("Press your big buttons in that order."))
    return _cards(headline, now, notes, chosen)


def _last_page(now: Position) -> Panels:
    """Who won, each player's score, and who took how long."""
    headline = Headline(say("Well played"), _cause(now), art="timer")
    if not now.names:
        return _page((headline,), has_top_line=False)
    has_scores = now.sheet is not None or (now.file.first is not None and not now.clock)
    counts = "" if now.sheet else say("Races won")
    below: Panel = StandingsPanel(note=counts) if has_scores else SeatsPanel((), is_large=True)
    if clock := now.clock:
        below = StandingsPanel(
            columns=(say("Time taken"), say("Turns"), say("Longest turn")),
            figures={each.seat: _times(each) for each in clock.accounts},
            score_name=say("Points") if has_scores else None,
        )
    return _page((VerdictPanel(), below), headline=headline, has_top_line=False)


def _times(account: Account) -> tuple[Figure, ...]:
    used, longest = clock_text(account.used_us // 1000), clock_text(account.longest_us // 1000)
    return Figure(used), Figure(str(account.turns)), Figure(longest)


def _cause(now: Position) -> Words:
    if isinstance(now.ended_by, int):
        return say("{name} ran out of time", name=short_name(now.everyone[now.ended_by]))
    if now.ended_by is None:
        return title_of(now.file)
    if len(now.file.timers) > 1:
        return say("The sand ran out: {timer}", timer=own_words(now.file.name, now.ended_by))
    return say("The sand ran out")
