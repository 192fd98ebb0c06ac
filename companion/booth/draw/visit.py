"""The painter of the booth, and the screens of a visit."""

from companion.booth.bests import SHOWN
from companion.booth.booth import SEATS
from companion.booth.draw.attract import paint_attract
from companion.booth.view import DUELS, JOINING_NS, Act, BoothView, Rank
from companion.games.house_flippers_screen.cards import printed
from companion.games.house_flippers_screen.draw.faces import face, price_tag
from companion.inputs.presses import Button
from companion.panels.players import PlayerLine
from companion.scenes.gestures import Holding
from companion.screen import theme
from companion.screen.drawing.canvas import WIDTH, Canvas
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import arrow, card, ring
from companion.screen.drawing.text import BODY, Text
from companion.screen.pages.sheets import paint_sheet, sheet_canvas
from companion.screen.widgets import hourglass
from companion.screen.widgets.hints import claim_button
from companion.screen.widgets.seats import seat_card
from companion.screen.widgets.tokens import cap, portrait
from companion.text.messages import Words, say
from companion.text.names import animal_of

HAS_PORTRAIT = True


def paint(frame: Frame, view: BoothView) -> None:
    """Draws the current act: a screen of the booth's own, or its match with a line beneath."""
    frame.has_hints, (width, height, _) = False, frame.stage
    frame.shown.add((Holding, 0))  # The booth draws the staff's hold, so a match must not.
    if view.act is Act.ATTRACT:
        paint_attract(frame, view)
    elif view.act in (Act.RANK, Act.INITIALS):
        paint_sheet(frame, say("How quick were you?"), _draw_ranks, view.ranks, view.knows_the_day)
    elif view.act is Act.JOINING:
        _paint_joining(frame, view)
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
        _draw_foot(frame, say("At home you play with real cards, and Dibs keeps the timers"))
    elif view.act is Act.RESULT:
        _draw_foot(frame, say("Thanks for playing Dibs!"))
    if view.act not in (Act.TIMERS, Act.GAME):
        frame.spots.clear()
        frame.spot(frame.canvas.at(width / 2, height / 2), width, height, "claim", 1)
    frame.spot(frame.canvas.at(40, 40), 120, 120, "leave", hold_ms=5000)
    for hold in frame.holds():
        if (share := hold.progress(frame.now_ns)) > 0.4:
            frame.canvas.put(ring(70, share, theme.LAMPLIGHT, 16), width / 2, height / 2)


def _draw_foot(frame: Frame, words: Words) -> None:
    width, height, street = frame.stage
    line = Text(words, 36, theme.LAMPLIGHT, width=width - 40, lines=2 if frame.is_portrait else 1)
    frame.canvas.put(line, width / 2, (street + height) / 2)


def _draw_ranks(canvas: Canvas, ranks: tuple[Rank, ...], knows_the_day: bool) -> None:
    width, _, street = canvas.stage
    canvas.put(
        Text(say("How quick were you?"), 76, theme.LAMPLIGHT, width=width - 40), width / 2, 76
    )
    columns = min(len(ranks), 2) if canvas.stage.is_portrait else len(ranks)
    rows = -(-len(ranks) // columns)
    across = min(560, (width - 30) / columns)
    among = say("of {count} today") if knows_the_day else say("of {count} so far")
    for number, rank in enumerate(ranks):
        row, column = divmod(number, columns)
        x, y = across * (column - (columns - 1) / 2), 520 * (row - (rows - 1) / 2)
        page, room = canvas.at(width / 2 + x, street / 2 + 62 + y), across - 50
        page.put(
            card(across - 20, 490, theme.LAMPLIGHT if rank.place <= SHOWN else theme.PAPER, 36)
        )
        page.put(portrait(rank.seat, 150), 0, -150)
        time = say("{milliseconds:.0f} ms", milliseconds=rank.us / 1000)
        page.put(Text(time, 64, theme.DUSK, width=room), 0, -28)
        page.put(Text(say("No. {place}", place=rank.place), 116, theme.INK, width=room), 0, 82)
        page.put(Text(among.filled(count=rank.among), 42, theme.INK, BODY, room), 0, 182)


def _paint_joining(frame: Frame, view: BoothView) -> None:
    paint_sheet(frame, say("Anyone else? Hit a big button"), _draw_joining)
    canvas = sheet_canvas(frame.canvas, frame.is_flat)
    left = max(0, (view.ends_ns or 0) - frame.now_ns) / JOINING_NS
    x, y = (360, 200) if frame.is_portrait else (190, 240)
    hourglass.draw_hourglass(frame, canvas.at(x, y, zoom=2.6), "yellow", left, is_running=True)
    for seat in SEATS:
        key = frame.key(seat, Button.CLAIM)
        is_in = seat in view.roster.people
        line = PlayerLine(seat, animal_of(seat), note=say("That’s you!"))
        if not is_in:
            line = PlayerLine(
                seat, str(say("Seat {seat}", seat=seat)), note=say("Free"), is_free=True
            )
        if frame.is_portrait:
            canvas.at(360, 560 + 138 * seat, zoom=1.4).put(seat_card(line, key))
        else:
            canvas.put(seat_card(line, key), WIDTH / 2 + 310 * (seat - 2.5), 530)


def _draw_joining(canvas: Canvas) -> None:
    title, how = say("Anyone else?"), say("Hit a big button to join. Bots take the free seats.")
    if canvas.stage.is_portrait:
        canvas.put(card(680, 580, theme.PAPER, 48), 360, 320)
        canvas.put(Text(title, 104, theme.INK, width=630), 360, 412)
        canvas.put(Text(how, 40, theme.INK, BODY, 500, 2), 360, 534)
    else:
        canvas.put(card(1220, 330, theme.PAPER, 48), WIDTH / 2, 240)
        canvas.put(Text(title, 120, theme.INK, width=920), 760, 196)
        canvas.put(Text(how, 40, theme.INK, BODY, 920), 760, 310)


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
    rent.put(cap("yellow", 72), 0, 70)
    rent.put(Text(say("for every timer"), 30, theme.FADED_INK, width=300), 0, 128)
    buying.at(0, -114, zoom=1.3).put(face("BBR", 7))
    buying.put(price_tag(printed("GGG"), 160), 0, 14)
    buying.put(claim_button(84), 0, 92)
    for x, y, kind in (-66, -132, "hammock"), (66, 34, "yacht"):
        winning.at(x, y, zoom=1.3).put(face(kind, 1))
