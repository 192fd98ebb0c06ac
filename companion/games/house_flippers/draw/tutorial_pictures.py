"""The lesson's pictures. Each lies within 960 by 320 units, about its canvas's origin."""

from collections.abc import Callable, Sequence

from companion.api import Words, say
from companion.api.draw import (
    BODY,
    RIGHT,
    Art,
    Box,
    Canvas,
    Text,
    arrow,
    cap,
    card,
    claim_button,
    cube,
    glow,
    hourglass,
    ring,
    theme,
)
from companion.games.house_flippers.draw.objectives import (
    ART,
    KINDS,
    OBJECTIVES,
    draw_sets,
    picture_card,
)
from companion.games.house_flippers.draw.windows import rosette

_Draw = Callable[[Canvas], object]
_CITY, _COUNTRY = "#dfe3f5", "#e3f3d4"
_FAMILIES = (
    (say("Retirement"), KINDS[:3], "#dff3f7"),
    (say("City"), ("tower",) * 3, _CITY),
    (say("Countryside"), ("cottage",) * 3, _COUNTRY),
)


def draw_decks(canvas: Canvas) -> None:
    """The nine decks, with the name of each row."""
    for row, (family, pictures, colour) in enumerate(_FAMILIES):
        y = 104 * (row - 1)
        canvas.put(Text(family, 36, theme.FADED_INK, width=210), -36, y, RIGHT)
        for column, picture in enumerate(pictures):
            for layer in 6, 3, 0:
                canvas.put(picture_card(picture, 68, colour), 24 + 88 * column + layer, y + layer)


def _steps(*steps: tuple[_Draw, Words], signs: str = "") -> _Draw:
    """Things in a row, each with a caption. Between two stands an arrow, or a sign such as +."""

    def draw(canvas: Canvas) -> None:
        pitch = min(440, 980 / len(steps))
        for number, (thing, caption) in enumerate(steps):
            place = canvas.at(pitch * (number - (len(steps) - 1) / 2), -32)
            thing(place)
            place.put(Text(caption, 33, theme.INK, BODY, pitch - 24, 2), 0, 150)
            if sign := signs[number - 1 : number].strip() if number else "":
                place.put(Text(sign, 72, theme.FADED_INK), -pitch / 2, 0)
            elif number:
                place.at(-pitch / 2, 0, zoom=1.7).put(arrow(30, theme.FADED_INK))

    return draw


def _cubes(*colours: str, size: float = 74) -> _Draw:
    def draw(canvas: Canvas) -> None:
        cells = Box(0, 0, 320, 320).grid(len(colours), 2, most=(size * 1.08, size * 1.08))
        for colour, cell in zip(colours, cells, strict=True):
            cell.canvas(canvas).put(cube(colour, size))

    return draw


def _card(picture: str, ground: str, printed: Sequence[str] = ()) -> _Draw:
    def draw(canvas: Canvas) -> None:
        canvas.put(card(158, 204, ground, 16))
        canvas.put(Art(picture, 120, ART), 0, -28 if printed else 0)
        for number, colour in enumerate(printed):
            canvas.put(cube(colour, 44), 47 * (number - (len(printed) - 1) / 2), 66)

    return draw


def _glass(colour: str, share_left: float, *, is_decorated: bool = False) -> _Draw:
    def draw(canvas: Canvas) -> None:
        canvas = canvas.at(0, 0, zoom=2)
        hourglass.draw_still(canvas, colour, share_left)
        if is_decorated:
            canvas.put(rosette(), 25, 29)

    return draw


def _rent_card(canvas: Canvas) -> None:
    canvas.put(card(158, 204, _CITY, 16))
    hourglass.draw_still(canvas.at(0, 0, zoom=1.5), "brown", 1)


def _space(canvas: Canvas) -> None:
    """A space of the board: a deck, and beneath it the price of whichever card is on top."""
    canvas.put(card(196, 220, theme.DUSK, 16))
    for layer in 6, 3, 0:
        canvas.put(picture_card("cottage", 88, _COUNTRY), layer, layer - 42)
    canvas.put(card(176, 62, theme.LAMPLIGHT, 31), 0, 66)
    for x in -48, 0, 48:
        canvas.put(cube("gray", 44), x, 66)


def _lit_gray(canvas: Canvas) -> None:
    canvas.put(glow(110, "#ffb640"))
    canvas.put(cap("gray", 110))


def _held(*colours: str) -> _Draw:
    def draw(canvas: Canvas) -> None:
        zoom = 1 if len(colours) > 1 else 1.4
        for number, colour in enumerate(colours):
            place = canvas.at(112 * (number - (len(colours) - 1) / 2), 0, zoom=zoom)
            place.put(cap(colour, 62))
            place.put(ring(48, 0.7, theme.LAMPLIGHT, 8))

    return draw


def _goal(canvas: Canvas) -> None:
    for number, (title, sets) in enumerate(OBJECTIVES):
        place = canvas.at(330 * (number - 1), 0)
        draw_sets(place.at(0, -30), sets, 76, 3 if len(sets) == 6 else 2)
        place.put(Text(title, 36, theme.INK, width=310), 0, 126)


_PROPERTY = _card("cottage", _COUNTRY, ("brown", "brown", "red"))
PICTURES: dict[str, _Draw] = {
    "goal": _goal,
    "board": draw_decks,
    "rent": _steps(
        (_glass("gray", 0), say("The sand is out")),
        (_lit_gray, say("Tap its button")),
        (_cubes("gray", size=110), say("Take 1 gray")),
    ),
    "real rent": _steps(
        (_glass("gray", 0), say("The sand is out")),
        (_cubes("gray", size=110), say("Take 1 gray")),
        (_glass("gray", 1), say("Flip it")),
    ),
    "real rent card": _steps(
        (_rent_card, say("A rent card")), (_glass("brown", 0.8), say("It pays brown"))
    ),
    "buying": _steps(
        (lambda canvas: canvas.put(claim_button(170)), say("Slap")),
        (_space, say("Pay the space’s price")),
        (_PROPERTY, say("Take the card")),
    ),
    "printed": _steps(
        (_PROPERTY, say("This card")),
        (_cubes("brown", "brown", "red"), say("pays as these do")),
        signs="=",
    ),
    "change": _steps(
        (_PROPERTY, say("You pay with this")),
        (_cubes("brown", "brown"), say("The price")),
        (_cubes("red"), say("Your change")),
        signs="−=",
    ),
    "bank": _steps(
        (_cubes(*["gray"] * 4), say("Any 4 alike")), (_cubes("yellow"), say("Any 1 cube"))
    ),
    "rent card": _steps(
        (_rent_card, say("A rent card")),
        (_held("brown"), say("Hold its colour")),
        (_glass("brown", 0.8), say("It pays brown")),
    ),
    "decorator": _steps(
        (_card("roller", _CITY), say("A decorator")),
        (_glass("brown", 0.5, is_decorated=True), say("One of your timers")),
        (_cubes("brown", "brown"), say("2 each time")),
    ),
    "victory": _steps(
        (lambda canvas: draw_sets(canvas, OBJECTIVES[1].sets, 66, 2), say("A winning set")),
        (_held("brown", "red", "yellow"), say("Hold three colours")),
    ),
}
