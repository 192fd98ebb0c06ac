"""An entrant's page: their table, their opponents and their place, and nobody else's business."""

import zlib
from collections.abc import Mapping, Sequence
from datetime import datetime

import msgspec

from companion.inputs.presses import Argument, Request
from companion.panels import tournament as shown
from companion.panels.headline import Headline
from companion.panels.inputs import Entry, EntryPanel
from companion.panels.players import PlayerLine, StandingsPanel
from companion.panels.views import Panel
from companion.people.tournament.lines import Offer
from companion.people.tournament.standings import Rank, standings
from companion.people.tournament.state import Round, Tournament
from companion.people.words import points_words
from companion.text.messages import Words, say
from companion.text.names import short_name
from companion.web.page import Page, PageButton

Draft = Mapping[int, int]
"""The scores that a phone has typed so far, by entrant."""


def situation_of(tournament: Tournament) -> str:
    """Names the current seating. A tap sends it back, so it never counts at another table."""
    seating = tournament.current and tournament.current.seating
    return f"{tournament.start.id} {mark_of(seating)}"


def mark_of(line: object) -> int:
    """A short number that changes when this line of the tournament does."""
    return zlib.crc32(msgspec.json.encode(line))


def sign_up_page(tournament: Tournament | None) -> Page:
    if tournament is None:
        return Page(headline=Headline(say("There is no tournament now")))
    about = say("If you are on the list already, type that name")
    headline = Headline(say("Sign up for the tournament"), about)
    return Page(headline=headline, title=shown.title_of(tournament), asks_a_name=True)


class EntrantPages:
    """Makes each entrant's page. What all of them share is worked out once."""

    def __init__(self, tournament: Tournament, now: datetime) -> None:
        self._tournament, self._now = tournament, now
        self._ranks = {each.entrant: each for each in standings(tournament)}
        self._when = shown.when_each_plays(tournament, now)
        self._situation = situation_of(tournament)

    def page(self, entrant: int, draft: Draft | None) -> Page:
        tournament, rank = self._tournament, self._ranks[entrant]
        round_ = tournament.current
        table = round_.table_of(entrant) if round_ else None
        headline = self._waiting(rank)
        panels: list[Panel] = []
        buttons: list[PageButton] = []
        if round_ and table:
            is_at_dibs = table == round_.table_at_dibs  # Then only its game gives the result.
            offer = None if is_at_dibs else round_.offers.get(table)
            panels.append(
                shown.table_panel(tournament, round_, table, offer.finishes if offer else None)
            )
            if offer:
                headline, buttons = self._confirming(entrant, offer)
            elif is_at_dibs:
                headline = self._playing(entrant, round_, table)
            elif table in round_.open_tables:
                headline = self._playing(entrant, round_, table)
                if draft is None:
                    buttons = [_button(say("Enter the result"), "begin")]
                else:
                    panels, buttons = self._typing(round_.tables[table], draft)
        is_between = round_ is None or not (table and table in round_.open_tables)
        is_expected = entrant not in tournament.checked_in | tournament.dropped
        if is_between and is_expected and not (tournament.is_over or tournament.final):
            buttons.append(_button(say("I’m here for the next round"), "check_in"))
        if any(each.results for each in tournament.rounds) and draft is None:
            place = say("Place {place} of {count}", place=rank.place, count=len(self._ranks))
            line = PlayerLine(0, place, points_words(rank.points))
            panels.append(StandingsPanel(title=say("Your points"), lines=(line,)))
        return Page(
            headline=headline,
            title=shown.title_of(tournament),
            scene=self._situation,
            name=rank.name,
            panels=tuple(panels),
            buttons=tuple(buttons),
        )

    def _waiting(self, rank: Rank) -> Headline:
        tournament, round_ = self._tournament, self._tournament.current
        if tournament.is_over:
            return shown.headline_of(tournament, self._now)
        if rank.entrant in tournament.dropped:
            return Headline(say("You have left the tournament"), say("The host can bring you back"))
        if tournament.final:
            return Headline(say("The final is on"), say("Thanks for playing"))
        if round_ and rank.entrant in round_.seating.byes and round_.open_tables:
            return Headline(say("You sit this round out"), say("It is worth 3 points"))
        return Headline(say("You are in"), say("Your next table will show here"))

    def _playing(self, entrant: int, round_: Round, table: int) -> Headline:
        seat = round_.tables[table].index(entrant) + 1
        words = say("{table}, seat {seat}", table=shown.table_name(round_, table), seat=seat)
        about = (
            self._when.get(table) or shown.time_left(round_, self._now) or shown.round_name(round_)
        )
        return Headline(words, about, seat)

    def _confirming(self, entrant: int, offer: Offer) -> tuple[Headline, list[PageButton]]:
        wrong = _button(say("That is wrong"), "deny", mark_of(offer), is_main=False)
        if offer.by == entrant:
            about = say("Another at your table must confirm it")
            return Headline(say("Your result is sent"), about), [wrong]
        about = say("{name} has entered it", name=short_name(self._tournament.names[offer.by]))
        right = _button(say("That is right"), "confirm", mark_of(offer))
        return Headline(say("Is this the result?"), about, mood="go"), [right, wrong]

    def _typing(self, seated: Sequence[int], draft: Draft) -> tuple[list[Panel], list[PageButton]]:
        names = self._tournament.names
        asks_who = self._tournament.start.needs_a_winner or (len(seated) == 2 and not draft)
        entries = (
            Entry(
                names[each],
                Request("type_score", 0, each),
                str(draft.get(each, "")),
                saves_itself=True,
            )
            for each in seated
        )
        sends = [_button(say("Send the result"), "send", -1)]
        if asks_who:
            won = say("{name} has won")
            sends = [_button(won.filled(name=short_name(names[e])), "send", e) for e in seated]
        cancel = _button(say("Cancel"), "cancel", is_main=False)
        return [EntryPanel(tuple(entries), shown.score_name(self._tournament))], [*sends, cancel]


def _button(
    label: Words, id_: str, argument: Argument = None, *, is_main: bool = True
) -> PageButton:
    return PageButton(label, Request(id_, 0, argument), is_main=is_main)
