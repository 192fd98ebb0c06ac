"""What a viewer sees of the score pad: the sheet so far, and the sums that are being entered."""

from functools import reduce

from companion.api import (
    AMOUNTS,
    Button,
    Columns,
    Entry,
    EntryPanel,
    Headline,
    Key,
    Panels,
    PlayerLine,
    Request,
    Viewer,
    Words,
    names_of,
    plus_text,
    say,
    short_name,
    signed,
)
from companion.games.flip_six.score_sheet import sheet_view, standings_panel, totals_panel
from companion.games.flip_six_scores.rules import ScorePad


def view_of(
    pad: ScorePad,
    viewer: Viewer,
    typing: int | None = None,
    typed: str = "",
    *,
    has_keys: bool = False,
) -> Panels:
    """The score pad's page. `typing` is the seat that typed digits go to."""
    if pad.is_over:
        return sheet_view(pad, pad.seats, is_over=True, can_change=True)
    headline = Headline(*_headline(pad, has_keys=has_keys))
    standings = standings_panel(pad, can_change=True)
    if viewer == "table":
        mats = (_mat(pad, seat, seat == typing, typed) for seat in pad.seats)
        sheet = Columns((standings,), (totals_panel(pad, pad.seats),), 0.66)
        return Panels((sheet, EntryPanel(tuple(mats))), headline=headline)
    title = say("Round {round} of {rounds}", round=pad.round, rounds=pad.rules.rounds)
    seats = [seat for seat in pad.seats if pad.draft.ender and viewer in (seat, "host")]
    entries = EntryPanel(tuple(_field(pad, seat, viewer) for seat in seats))
    return Panels((entries, standings), title, headline=headline)


def ending_words(pad: ScorePad) -> Words:
    return say("I went out") if pad.rules.double_declarer_only else say("I ended the round")


def _field(pad: ScorePad, seat: int, viewer: Viewer) -> Entry:
    total = str(pad.draft.sums.get(seat, ""))
    if viewer == "host":
        return Entry(pad.players[seat], Request("type_sum", 0, seat), total)
    label = say("Your sum, locked") if seat in pad.draft.locked else say("Your sum")
    return Entry(label, Request("type_sum", seat), total)


def _mat(pad: ScorePad, seat: int, is_typing: bool, typed: str) -> Entry:
    name, total = pad.players[seat], signed(pad.sheet.totals()[seat])
    if pad.draft.ender is None:
        keys = [Key(Button.CLAIM, ending_words(pad), Request("end", seat))]
        if pad.rules.double_declarer_only:
            keys.append(Key(Button.YELLOW, say("I declared"), Request("declare", seat)))
        note = say("Dealer") if pad.first_dealer and seat == pad.dealer else ""
        return Entry(name, player=PlayerLine(seat, name, total, note=note), keys=tuple(keys))
    is_locked = seat in pad.draft.locked
    return Entry(
        name,
        Request("type_sum", 0, seat),
        typed if is_typing and typed else str(pad.sum_of(seat)),
        player=PlayerLine(seat, name, total, request=Request("lock", seat), is_lit=not is_locked),
        keys=tuple(Key(b, plus_text(n), Request("add", seat, n)) for b, n in AMOUNTS.items()),
        is_typing=is_typing,
        is_locked=is_locked,
    )


def _headline(pad: ScorePad, *, has_keys: bool) -> tuple[Words, Words]:
    """A headline, and what is to be done."""
    players, draft, number = pad.players, pad.draft, pad.round
    if draft.ender:
        name = short_name(players[draft.ender])
        title = say("{name} ended round {round}", name=name, round=number)
        return title, _after_the_ending(pad, draft.ender, has_keys=has_keys)
    if pad.is_correcting:
        title = say("Correcting round {round}", round=number)
        return title, say("Who ended it? Or step further back.")
    dealer = short_name(players[pad.dealer])
    title = say("Round {round}: {name} deals", round=number, name=dealer)
    if pad.results:
        return title, pad.results[-1].explanation(players)
    first = names_of(pad.clockwise_from(pad.dealer)[1:2], players)
    return title, say("{name} plays first.", name=first)


def _after_the_ending(pad: ScorePad, ender: int, *, has_keys: bool) -> Words:
    """What is left to do in a round that someone has ended."""
    if pad.draft.locked >= set(pad.seats):
        return (
            say("Change any sum, or enter the round.") if pad.is_correcting else say("All are in.")
        )
    if pad.draft.sums and has_keys:
        return say("Enter or type your sums. Tab: next")
    if pad.draft.sums:
        return say("Enter your sums, and lock.")
    names = [names_of([seat], pad.players) for seat in pad.clockwise_from(ender)[1:]]
    in_turn = reduce(lambda a, b: say("{others}, then {last}", others=a, last=b), names)
    return say("Last turn: {names}", names=in_turn)
