"""Draws the attract screen: a slide, the day's list, and an invitation."""

from companion.booth.bests import SHOWN, Bests
from companion.booth.booth import SEATS
from companion.booth.example import example_photo
from companion.booth.view import BoothView, Slide, reaction_words
from companion.inputs.presses import Button
from companion.judging.margins import margin_figure
from companion.judging.photo import Photo
from companion.screen import theme
from companion.screen.drawing.canvas import LEFT, RIGHT, WIDTH, Canvas, group
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import card, glow, slab
from companion.screen.drawing.text import BODY, Text
from companion.screen.pages.photo_finish import draw_photo
from companion.screen.widgets import hourglass, sky
from companion.screen.widgets.codes import QrCode
from companion.screen.widgets.hints import claim_button, key_cap
from companion.screen.widgets.tokens import portrait
from companion.settings.sections import Stand
from companion.text.messages import say
from companion.text.names import animal_of

_RUN_SECONDS = {"gray": 5, "brown": 7, "red": 9, "yellow": 12}


def paint_attract(frame: Frame, view: BoothView) -> None:
    stage = frame.canvas
    if view.match:
        frame.canvas = stage.at(8, 4, zoom=0.62 if frame.is_portrait else 0.74)
        frame.is_replay = True
        frame.paint(view.match)
        frame.canvas = stage
    elif view.slide is Slide.PHOTO:
        frame.scenery(_draw_photo_slide, view.photo or example_photo(), view.photo is None)
    else:
        frame.scenery(_draw_about, view.stand)
        _draw_hourglasses(frame, view.stand)
    bests = stage.at(586, 440, zoom=0.84) if frame.is_portrait else stage.at(1118, 268)
    bests.put(group(330, 530, _draw_bests, view.bests, view.knows_the_day))
    key, words = frame.key(1, Button.CLAIM), say("Hit the big button!")
    if frame.snapshot.hands in ("keys", "touch"):
        words = say("Hit this key!") if key else say("Touch to play!")
    if frame.is_portrait:
        stage.put(card(690, 480, theme.INK, 75), 360, 1016)
        stage.put(Text(words, 104, theme.LAMPLIGHT, width=630, lines=2), 360, 1116)
        button = stage.at(360, 896, zoom=1.4)
    else:
        stage.put(card(1240, 150, theme.INK, 75), WIDTH / 2, 628)
        stage.put(Text(words, 104, theme.LAMPLIGHT, width=980), WIDTH / 2 + 66, 624)
        button = stage.at(140, 628)
    button.put(glow(96, theme.MINT), alpha=0.6 + 0.4 * frame.wave(0.7))
    button.put(key_cap(key, 96) if key else claim_button(116))


def _draw_photo_slide(stage: Canvas, photo: Photo, is_example: bool) -> None:
    sky.draw_town(stage)
    seated = tuple((seat, animal_of(seat)) for seat in SEATS)
    words = say("The latest photo finish at this stand")
    if is_example:
        words = say("An example: every race gets a photo finish")
    if stage.stage.is_portrait:
        draw_photo(stage.at(14, 84, zoom=0.58), photo, seated, say("Number {number}"))
        stage.put(Text(words, 40, theme.LAMPLIGHT, width=680), 360, 44)
    else:
        draw_photo(stage.at(26, 56, zoom=0.72), photo, seated, say("Number {number}"))
        stage.put(Text(words, 40, theme.LAMPLIGHT, width=880), 486, 36)


def _draw_about(stage: Canvas, stand: Stand) -> None:
    sky.draw_town(stage)
    about = say("Dibs keeps the sand timers of your board games, and judges who grabbed first.")
    title = stand.title or "Dibs"
    if stage.stage.is_portrait:
        stage.put(Text(title, 104, theme.PAPER, width=680), 360, 74)
        stage.put(Text(about, 34, theme.LAMPLIGHT, BODY, 410, 4, False), 28, 220, LEFT)
        message, room, code = stage.at(230, 720), 420, stage.at(230, 570)
    else:
        stage.put(Text(title, 116, theme.PAPER, width=900), 36, 78, LEFT)
        stage.put(Text(about, 40, theme.LAMPLIGHT, BODY, 900, 2, False), 38, 192, LEFT)
        x, room = (350, 620) if stand.link else (490, 900)
        message, code = stage.at(x, 496), stage.at(816, 396)
    if stand.message:
        message.put(card(room + 16, 72, theme.PAPER, 24))
        message.put(Text(stand.message, 34, theme.INK, BODY, room - 16))
    if stand.link:
        size = 200 if stage.stage.is_portrait else 264
        code.put(card(size, size, theme.WHITE, 16))
        code.put(QrCode(stand.link, size - 10))


def _draw_hourglasses(frame: Frame, stand: Stand) -> None:
    """Draws four hourglasses, in the room that the stand's message and code leave."""
    if frame.is_portrait:
        x, y, pitch, zoom = 230, 384 if stand.link else 490, 104, 1.5
    else:
        x, pitch = (350, 156) if stand.link else (490, 210)
        y, zoom = (354, 1.9) if stand.message else (392, 2.4)
    age = frame.age(frame.snapshot.since_ns) + 2
    for number, (colour, length) in enumerate(_RUN_SECONDS.items()):
        left = 0.6 if frame.is_calm else max(0, 1 - age % length / (length - 0.6))
        place = frame.canvas.at(x + pitch * (number - 1.5), y, zoom=zoom)
        hourglass.draw_hourglass(
            frame, place, colour, left, is_running=not frame.is_calm, flipped_ago=age % length
        )


def _draw_bests(canvas: Canvas, bests: Bests, knows_the_day: bool) -> None:
    canvas.put(card(300, 500))
    title = say("Quickest today") if knows_the_day else say("Quickest so far")
    canvas.put(Text(title, 36, theme.INK, width=276), 0, -214)
    for row in range(SHOWN):
        line = canvas.at(0, 56 * row - 152)
        line.put(slab(276, 50, theme.LAMPLIGHT if row == 0 else theme.PAPER_SHADE, 14, 0.7))
        if row >= len(bests.reactions):
            line.put(Text(say("You?") if row == len(bests.reactions) else "", 30, theme.FADED_INK))
            continue
        reaction = bests.reactions[row]
        line.put(portrait(reaction.seat, 44), -134, 0, LEFT)
        line.put(Text(reaction_words(reaction.us), 34, theme.INK, width=124), -84, 0, LEFT)
        if reaction.initials:
            line.put(Text(reaction.initials, 32, theme.DUSK, width=80), 128, 0, RIGHT)
        elif knows_the_day:
            line.put(Text(f"{reaction.at:%H:%M}", 22, theme.FADED_INK, BODY), 128, 0, RIGHT)
    canvas.put(Text(say("Closest call"), 32, theme.INK, width=276), 0, 132)
    if call := bests.closest:
        canvas.put(Text(margin_figure(call.margin), 46, theme.DUSK, width=270), 0, 176)
        names = say(
            "{winner}, ahead of {loser}", winner=animal_of(call.winner), loser=animal_of(call.loser)
        )
        canvas.put(Text(names, 24, theme.FADED_INK, BODY, 270), 0, 220)
    else:
        canvas.put(Text(say("None yet"), 30, theme.FADED_INK), 0, 186)
