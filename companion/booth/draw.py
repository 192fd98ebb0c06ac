"""The painter of the booth."""

from companion.booth.bests import Bests
from companion.booth.booth import SEATS
from companion.booth.view import DUELS, JOINING_NS, Act, BoothView
from companion.games.house_flippers_screen.cards import printed
from companion.games.house_flippers_screen.draw.faces import face, price_tag
from companion.inputs.presses import Button
from companion.judging.margins import margin_text
from companion.scenes.gestures import Holding
from companion.scenes.players import animal_of
from companion.screen import theme
from companion.screen.drawing.canvas import HEIGHT, LEFT, RIGHT, WIDTH, Canvas, group
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import arrow, card, glow, ring, slab
from companion.screen.drawing.text import BODY, Text
from companion.screen.pages.sheets import paint_sheet, sheet_canvas
from companion.screen.widgets import hourglass, sky
from companion.screen.widgets.hints import claim_button, key_cap
from companion.screen.widgets.seats import SeatCard
from companion.screen.widgets.tokens import cap, portrait
from companion.text.messages import Words, say

_FOOT_Y = (sky.STREET + HEIGHT) / 2


def paint(frame: Frame, view: BoothView) -> None:
    """Draws the current act: a screen of the booth's own, or its match with a line beneath."""
    frame.has_hints = False
    if view.act is Act.ATTRACT:
        _paint_attract(frame, view)
    elif view.act is Act.JOINING:
        _paint_joining(frame, view)
    elif view.act is Act.BRIEFING:
        paint_sheet(frame, say("Two retirement cards win"), _draw_briefing)
    else:
        _paint_match(frame, view)
    if view.act is Act.DUELS and view.match:
        words = say("Duel {number} of {duels}: Hit your big button at “NOW!”")
        if view.match.photo:
            words = say("Duel {number} of {duels}: The photo finish")
        line = Text(words.filled(number=view.duel, duels=DUELS), 36, theme.LAMPLIGHT)
        frame.canvas.put(line, WIDTH / 2, _FOOT_Y)
    elif view.act is Act.RESULT:
        line = Text(say("Thanks for playing Dibs!"), 36, theme.LAMPLIGHT)
        frame.canvas.put(line, WIDTH / 2, _FOOT_Y)
    if view.act is not Act.GAME:
        frame.spots.clear()
        frame.spot(frame.canvas.at(WIDTH / 2, HEIGHT / 2), WIDTH, HEIGHT, "claim", 1)
    frame.spot(frame.canvas.at(40, 40), 120, 120, "leave", hold_ms=5000)
    for hold in frame.holds():
        if (share := hold.progress(frame.now_ns)) > 0.4:
            frame.canvas.put(ring(70, share, theme.LAMPLIGHT, 16), WIDTH / 2, HEIGHT / 2)


def _paint_match(frame: Frame, view: BoothView) -> None:
    assert view.match is not None
    frame.shown.add((Holding, 0))  # The booth draws the staff's hold, so the match must not.
    frame.paint(view.match)


def _paint_attract(frame: Frame, view: BoothView) -> None:
    """Draws the bots' game at a smaller size, with the day's bests and an invitation."""
    stage = frame.canvas
    frame.canvas, frame.is_replay = stage.at(8, 4, zoom=0.74), True
    _paint_match(frame, view)
    frame.canvas = stage
    stage.put(group(330, 530, _draw_bests, view.bests, view.knows_the_day), 1118, 268)
    banner = stage.at(WIDTH / 2, 628)
    key, words = frame.key(1, Button.CLAIM), say("Hit the big button!")
    if frame.snapshot.hands in ("keys", "touch"):
        words = say("Hit this key!") if key else say("Touch to play!")
    banner.put(group(1270, 180, _draw_invitation, words))
    banner.put(glow(96, theme.MINT), -500, 0, alpha=0.6 + 0.4 * frame.wave(0.7))
    banner.put(key_cap(key, 96) if key else claim_button(116), -500, 0)


def _draw_invitation(canvas: Canvas, words: Words) -> None:
    canvas.put(card(1240, 150, theme.INK, 75))
    canvas.put(Text(words, 104, theme.LAMPLIGHT), 50, -4)


def _draw_bests(canvas: Canvas, bests: Bests, knows_the_day: bool) -> None:
    canvas.put(card(300, 500))
    title = say("Quickest today") if knows_the_day else say("Quickest so far")
    canvas.put(Text(title, 36, theme.INK), 0, -214)
    for row in range(5):
        line = canvas.at(0, 56 * row - 152)
        line.put(slab(276, 50, theme.LAMPLIGHT if row == 0 else theme.PAPER_SHADE, 14, 0.7))
        if row >= len(bests.reactions):
            line.put(Text(say("You?") if row == len(bests.reactions) else "", 30, theme.FADED_INK))
            continue
        reaction = bests.reactions[row]
        line.put(portrait(reaction.seat, 44), -134, 0, LEFT)
        time = say("{milliseconds:.0f} ms", milliseconds=reaction.us / 1000)
        line.put(Text(time, 34, theme.INK, width=140), -82, 0, LEFT)
        if knows_the_day:
            line.put(Text(f"{reaction.at:%H:%M}", 22, theme.FADED_INK, BODY), 128, 0, RIGHT)
    canvas.put(Text(say("Closest call"), 32, theme.INK), 0, 132)
    if call := bests.closest:
        canvas.put(Text(margin_text(call.margin), 46, theme.DUSK, width=270), 0, 176)
        names = say(
            "{winner}, ahead of {loser}", winner=animal_of(call.winner), loser=animal_of(call.loser)
        )
        canvas.put(Text(names, 24, theme.FADED_INK, BODY, 270), 0, 220)
    else:
        canvas.put(Text(say("None yet"), 30, theme.FADED_INK), 0, 186)


def _paint_joining(frame: Frame, view: BoothView) -> None:
    paint_sheet(frame, say("Anyone else? Hit a big button"), _draw_joining)
    canvas = sheet_canvas(frame.canvas, frame.is_flat)
    left = max(0, (view.ends_ns or 0) - frame.now_ns) / JOINING_NS
    hourglass.draw_hourglass(frame, canvas.at(190, 240, zoom=2.6), "yellow", left, is_running=True)
    for seat in SEATS:
        key = frame.key(seat, Button.CLAIM)
        is_in = seat in view.roster.people
        seat_card = SeatCard(
            seat,
            animal_of(seat) if is_in else None,
            say("That’s you!") if is_in else say("Free"),
            key,
        )
        canvas.put(seat_card.sprite(), WIDTH / 2 + 310 * (seat - 2.5), 530)


def _draw_joining(canvas: Canvas) -> None:
    canvas.put(card(1220, 330, theme.PAPER, 48), WIDTH / 2, 240)
    canvas.put(Text(say("Anyone else?"), 120, theme.INK), 760, 196)
    how = say("Hit a big button to join. Bots take the free seats.")
    canvas.put(Text(how, 40, theme.INK, BODY), 760, 310)


def _draw_briefing(canvas: Canvas) -> None:
    canvas.put(Text(say("Now, House Flippers!"), 76, theme.LAMPLIGHT), WIDTH / 2, 76)
    titles = say("Collect rent"), say("Buy cards"), say("Two of these win")
    for column, title in enumerate(titles):
        page = canvas.at(WIDTH / 2 + 420 * (column - 1), 390)
        page.put(card(368, 470, theme.PAPER, 32))
        page.put(Text(title, 46, theme.INK, width=336), 0, 186)
        if column:
            page.put(arrow(30, theme.LAMPLIGHT), -210, 0)
    hourglass.draw_still(canvas.at(220, 300, zoom=2.2), "gray", 0)
    canvas.put(cap("yellow", 84), 220, 478)
    canvas.at(640, 276, zoom=1.3).put(face("BBR", 7))
    canvas.put(price_tag(printed("GGG"), 160), 640, 404)
    canvas.put(claim_button(84), 640, 482)
    for x, y, kind in (-66, -92, "hammock"), (66, 74, "yacht"):
        canvas.at(1060 + x, 350 + y, zoom=1.3).put(face(kind, 1))
