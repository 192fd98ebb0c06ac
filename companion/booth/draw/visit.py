"""The painter of the booth, and the screens of a visit."""

from companion.booth.bests import SHOWN
from companion.booth.booth import SEATS
from companion.booth.draw.attract import paint_attract
from companion.booth.view import DUELS, JOINING_NS, Act, BoothView, reaction_words
from companion.games.house_flippers_screen.cards import printed
from companion.games.house_flippers_screen.draw.faces import face, price_tag
from companion.panels.headline import Headline, Timer
from companion.panels.players import PlayerLine, SeatsPanel
from companion.panels.views import Panels
from companion.scenes.gestures import Holding
from companion.screen import theme
from companion.screen.drawing.canvas import Canvas
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import arrow, card, ring
from companion.screen.drawing.text import Text
from companion.screen.pages.sheets import paint_sheet
from companion.screen.widgets import hourglass
from companion.screen.widgets.hints import claim_button
from companion.screen.widgets.tokens import cap
from companion.text.messages import Words, say
from companion.text.names import animal_of, dotted
from firmware_bridge.stamps import ms

HAS_PORTRAIT = True


def paint(frame: Frame, view: BoothView) -> None:
    """Draws the current act: a screen of the booth's own, or its match with a line beneath."""
    width, height, _ = frame.stage
    frame.has_hints = False
    frame.shown.add((Holding, 0))  # The booth draws the staff's hold, so a match must not.
    if view.act is Act.ATTRACT:
        paint_attract(frame, view)
    elif view.act in (Act.RANK, Act.INITIALS):
        frame.paint(frame.once(_ranks, view))
    elif view.act is Act.JOINING:
        frame.paint(frame.once(_joining, view, frame.snapshot.hands == "touch"))
    elif view.act is Act.BRIEFING:
        paint_sheet(frame, say("Two retirement cards win"), _draw_briefing)
    elif view.match:
        frame.paint(view.match)
    if view.act is Act.DUELS and view.match:
        words = say("Duel {number} of {duels}: Hit your big button at “NOW!”")
        if view.match.photo:
            words = say("Duel {number} of {duels}: The photo finish")
        _draw_foot(frame, words.filled(number=view.duel, duels=DUELS))
    elif view.act is Act.TIMERS:
        words = say("At home you play with real cards, and Dibs keeps the timers")
        (_draw_in_the_middle if frame.is_flat else _draw_foot)(frame, words)
    elif view.act is Act.RESULT:
        _draw_foot(frame, say("Thanks for playing Dibs!"))
    if view.act not in (Act.TIMERS, Act.GAME):
        frame.spots.clear()
        frame.spot(frame.canvas.at(width / 2, height / 2), width, height, "claim", 1)
    frame.spot(frame.canvas.at(40, 40), 120, 120, "leave", hold_ms=5000)
    for hold in frame.holds():
        if (share := hold.progress(frame.now_ns)) > 0.4:
            frame.canvas.put(ring(70, share, theme.LAMPLIGHT, 16), width / 2, height / 2)


def _draw_in_the_middle(frame: Frame, words: Words) -> None:
    """Draws a line between the houses of a flat screen, where one of them stands at the foot."""
    line = Text(words, 28, theme.LAMPLIGHT, width=720)
    frame.canvas.put(line, frame.stage.width / 2, frame.stage.height / 2)


def _draw_foot(frame: Frame, words: Words) -> None:
    width, height, street = frame.stage
    line = Text(words, 36, theme.LAMPLIGHT, width=width - 40, lines=2 if frame.is_portrait else 1)
    frame.canvas.put(line, width / 2, (street + height) / 2)


def _ranks(view: BoothView) -> Panels:
    among = say("of {count} today") if view.knows_the_day else say("of {count} so far")
    tiles = tuple(
        PlayerLine(
            rank.seat,
            str(reaction_words(rank.us)),
            note=dotted(say("No. {place}", place=rank.place), among.filled(count=rank.among)),
            is_lit=rank.place <= SHOWN,
        )
        for rank in view.ranks
    )
    asking = Headline(say("How quick were you?"))
    return Panels((SeatsPanel(tiles, is_large=True),), headline=asking, faces_host=True)


def _joining(view: BoothView, is_by_touch: bool) -> Panels:
    """Asks for more visitors. A touch plays for seat 1 alone, so it is offered no free seat."""
    ends_ms = (view.ends_ns or 0) // ms(1)
    asking = Headline(
        say("Anyone else?"),
        say("Hit a big button to join. Bots take the free seats."),
        art="duel",
        timer=Timer(ends_ms - JOINING_NS // ms(1), ends_ms),
    )
    seats = tuple(
        PlayerLine(seat, animal_of(seat), note=say("That’s you!"))
        if seat in view.roster.people
        else PlayerLine(seat, "", is_free=True)
        for seat in (view.roster.people if is_by_touch else SEATS)
    )
    return Panels((asking, SeatsPanel(seats)), has_top_line=False)


def _draw_briefing(canvas: Canvas) -> None:
    width, is_portrait = canvas.stage.width, canvas.stage.is_portrait
    heading = Text(say("Now, House Flippers!"), 76, theme.LAMPLIGHT, width=width - 40)
    canvas.put(heading, width / 2, 76)
    titles = say("Collect rent"), say("Buy cards"), say("Two of these win")
    pictures = []
    for number, title in enumerate(titles):
        if is_portrait:
            page = canvas.at(width / 2, 300 + 352 * number)
            page.put(card(680, 310, theme.PAPER, 32))
            page.put(Text(title, 64, theme.INK, width=350, lines=2), 140, 0)
            pictures.append(page.at(-190, 34, zoom=0.8))
        else:
            page = canvas.at(width / 2 + 420 * (number - 1), 390)
            page.put(card(368, 470, theme.PAPER, 32))
            page.put(Text(title, 46, theme.INK, width=336), 0, 186)
            pictures.append(page)
        if number:
            before = page.at(0, -176, turns=1) if is_portrait else page.at(-210, 0)
            before.put(arrow(30, theme.LAMPLIGHT))
    rent, buying, winning = pictures
    hourglass.draw_still(rent.at(0, -90, zoom=2.2), "gray", 0)
    rent.put(cap("gray", 72), 0, 70)
    rent.put(Text(say("its colour, when lit"), 30, theme.FADED_INK, width=300), 0, 128)
    buying.at(0, -114, zoom=1.3).put(face("BBR", 7))
    buying.put(price_tag(printed("GGG"), 160), 0, 14)
    buying.put(claim_button(84), 0, 92)
    for x, y, kind in (-66, -132, "hammock"), (66, 34, "yacht"):
        winning.at(x, y, zoom=1.3).put(face(kind, 1))
