"""Where the banner, the nine spaces and the seats' panels lie, and the parts of each."""

from functools import lru_cache
from typing import NamedTuple

from companion.api.draw import HEIGHT, PORTRAIT, STREET, WIDTH, Box, around
from companion.games.house_flippers_screen.cards import DECKS
from companion.games.house_flippers_screen.draw import faces

_GAP = 6
_COLUMN = 318
_HALF_COLUMN = 325
"""The height of a panel that shares its column with one like it."""
_LEAST_BOT, _MOST_BOT = 150, 216
_FLAT_LENGTH, _FLAT_PERSON, _FLAT_BOT = 660, 158, 104
_KEYS = 24
_PARTS = {
    "roof": (44, 72),
    "window": (64, 140),
    "cubes": (42, 60),
    "cards": (0, 40),
    "goals": (112, 232),
    "step": (38, 60),
}
"""The parts of an upright panel from the top, with their heights in a small one and a large."""
_LEAST_CARDS = 16


class Seating(NamedTuple):
    """Who plays, as far as the layout depends on it."""

    seats: tuple[int, ...]
    people: tuple[int, ...]
    has_keys: bool = False


class Space(NamedTuple):
    """Where one deck lies, with its top card and its price."""

    place: Box
    card: Box
    price: Box
    marks: tuple[Box, ...]
    """Room for four portraits, to show who can afford it."""

    @property
    def number(self) -> Box:
        return self.place.part(19 - self.place.width / 2, 20 - self.place.height / 2, 28, 28)

    @property
    def zoom(self) -> float:
        """How much a card's face is scaled to fit here."""
        return self.card.height / faces.HEIGHT


class SeatPanel(NamedTuple):
    """Where one seat's house lies, and each of its parts. A small one lacks some."""

    place: Box
    roof: Box
    name: Box
    window: Box
    cubes: Box
    goals: Box
    cards: Box | None = None
    step: Box | None = None
    """For a person: what to do next."""
    keys: Box | None = None


class Layout(NamedTuple):
    """The banner, the spaces by deck, and the panels by seat."""

    banner: Box
    spaces: dict[int, Space]
    panels: dict[int, SeatPanel]


@lru_cache(maxsize=8)
def lay_out(seating: Seating, is_flat: bool, is_portrait: bool = False) -> Layout:
    """Puts the decks in the middle, and the panels beside, beneath or all round them.

    People's panels are all of one size, and a bot's is always smaller.
    """
    if is_flat:
        return _flat_layout(seating)
    if is_portrait:
        columns = _columns(seating)
        height = 440 if max(map(len, columns)) == 1 else 500
        if len(seating.people) not in (1, 2) and len(seating.seats) > 2:
            height = 2 * _HALF_COLUMN - 20
        foot = PORTRAIT.street - _GAP
        panels = _stacked(seating, (183, 537), 346, foot, height)
        spaces = _spaces(_GAP, 66, PORTRAIT.width - _GAP, foot - height - _GAP)
        return Layout(Box(PORTRAIT.width / 2, 33, 696, 54), spaces, panels)
    edge, foot = _GAP + _COLUMN / 2, STREET - _GAP
    panels = _stacked(seating, (edge, WIDTH - edge), _COLUMN, foot, foot - _GAP)
    spaces = _spaces(_COLUMN + 10, 62, WIDTH - _COLUMN - 10, foot + 3)
    return Layout(Box(WIDTH / 2, 31, 604, 52), spaces, panels)


def _columns(seating: Seating) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The seats in the left column and in the right, each from the foot up."""
    people = seating.people or seating.seats
    bots = tuple(seat for seat in seating.seats if seat not in people)
    half = (len(people) + 1) // 2
    left, right = people[:half][::-1], people[half:][::-1]
    if len(people) == 2 and len(bots) == 2:
        return (*left, bots[0]), (*right, bots[1])
    return left, (*right, *bots[::-1])


def _stacked(
    seating: Seating, xs: tuple[float, float], width: float, foot: float, height: float
) -> dict[int, SeatPanel]:
    """Two columns of panels. Where only bots play, they take the people's places."""
    columns, large = _columns(seating), seating.people or seating.seats
    rooms = [
        (height + _GAP - (len(column) - count) * (_LEAST_BOT + _GAP)) / count - _GAP
        for column in columns
        if (count := sum(seat in large for seat in column))
    ]
    tall, panels = min(rooms), {}
    for x, column in zip(xs, columns, strict=True):
        bots = [seat for seat in column if seat not in large]
        room = (height + _GAP - (len(column) - len(bots)) * (tall + _GAP)) / max(1, len(bots))
        short, y = min(room - _GAP, _HALF_COLUMN if len(column) == 1 else _MOST_BOT), foot
        for seat in column:
            own = short if seat in bots else tall
            place, is_person = Box(x, y - own / 2, width, own), seat in seating.people
            if own > _MOST_BOT:
                panels[seat] = _upright(place, is_person, is_person and seating.has_keys)
            else:
                panels[seat] = _compact(place)
            y -= own + _GAP
    return {seat: panels[seat] for seat in seating.seats}


def _upright(place: Box, has_step: bool, has_keys: bool) -> SeatPanel:
    ranges = {name: both for name, both in _PARTS.items() if has_step or name != "step"}
    if not has_step:
        ranges["cards"] = 0, 0
    if has_keys:
        ranges["keys"] = _KEYS, _KEYS
    least, most = (sum(each) for each in zip(*ranges.values(), strict=True))
    share = min(1, (place.height * 0.93 - least) / (most - least))
    heights = {name: low + share * (high - low) for name, (low, high) in ranges.items()}
    heights["cards"] = max(28, heights["cards"]) if heights["cards"] > _LEAST_CARDS else 0
    heights = {name: height // 1 for name, height in heights.items() if height}
    gap = (place.height - sum(heights.values())) / len(heights)
    rows = place.inset(14, 0).rows(*heights.values(), None, gap=gap)
    parts = dict(zip(heights, rows, strict=False))
    roof = parts.pop("roof")._replace(width=place.width)
    return SeatPanel(place, roof, roof.part(0, -1, place.width - 44, roof.height - 8), **parts)


def _compact(place: Box) -> SeatPanel:
    extra = place.height - _LEAST_BOT
    roof, body = place.rows(38 + extra // 8, None, gap=4)
    row, _, goals, _ = body.inset(14, 0).rows(46 + extra // 2, 3, None, 5)
    window, cubes = row.columns(84 + extra, None, gap=6)
    name = roof.part(0, -1, place.width - 44, roof.height - 8)
    return SeatPanel(place, roof, name, window, cubes, goals)


def _flat_layout(seating: Seating) -> Layout:
    """Puts the panels along the four sides, and the decks in whatever room those leave."""
    panels, depths = {}, [0.0] * 4
    for seat in seating.seats:
        is_person = seat in seating.people
        height = _FLAT_PERSON if is_person else _FLAT_BOT
        place = around(seat, seating.seats, _FLAT_LENGTH, height)
        depths[place.turns] = height + _GAP
        if place.turns % 2:
            place = place._replace(y=STREET / 2 + 2)  # The corner has the button for the commands.
        panels[seat] = _long(place, is_person, is_person and seating.has_keys)
    foot, left, top, right = depths
    # With no panel at a side, the decks keep to a size that can be taken in at once.
    left, right = max(left, 110) + 4, WIDTH - max(right, 110) - 4
    banner = Box((left + right) / 2, HEIGHT - max(foot, 56) - 24, right - left, 40)
    return Layout(banner, _spaces(left, top + 4, right, banner.y - 21), panels)


def _long(place: Box, has_step: bool, has_keys: bool) -> SeatPanel:
    eaves = 46 if has_step else 38
    roof = place.part(0, (eaves - place.height) / 2, place.width, eaves)
    room, y = place.height - eaves - 10, eaves / 2
    keys = _KEYS if has_keys else 0
    window, cubes = (200, 144) if has_step else (130, 214)
    return SeatPanel(
        place,
        roof,
        name=roof.part(-174, -1, 268, eaves - 8) if has_step else roof.part(0, -1, 620, eaves - 8),
        window=place.part(window / 2 - 316, y - keys / 2, window, room - keys),
        cubes=place.part(34 - cubes / 2, y - keys / 2, cubes, room - keys),
        goals=place.part(177, y, 278, room),
        step=roof.part(140, -2, 336, 36) if has_step else None,
        keys=place.part(-141, place.height / 2 - 3 - keys / 2, 350, keys) if keys else None,
    )


def _spaces(left: float, top: float, right: float, foot: float) -> dict[int, Space]:
    room = Box((left + right) / 2, (top + foot) / 2, right - left, foot - top)
    space_in = _wide_space if room.width > 1.7 * room.height else _tall_space
    return {
        deck: space_in(Box(cell.x, cell.y, cell.width // 1 - _GAP, cell.height // 1 - _GAP))
        for deck, cell in zip(DECKS, room.grid(len(DECKS), 3), strict=True)
    }


def _tall_space(place: Box) -> Space:
    """A space with the price beneath the card, the number left of it, and portraits right."""
    tag = 42 if place.height > 180 else 36
    height = min(154, place.height - tag - 16)
    card = place.part(0, -tag / 2 - 3, height * faces.WIDTH / faces.HEIGHT, height)
    margin = (place.width - card.width) / 2
    mark = min(margin - 8, height / 4 + 2, 38) // 1
    marks = (card.part((place.width - margin) / 2, mark * (n - 1.5), mark, mark) for n in range(4))
    price = place.part(0, (place.height - tag) / 2 - 4, place.width - 10, tag)
    return Space(place, card, price, tuple(marks))


def _wide_space(place: Box) -> Space:
    """A space with the price to the right of the card, and the portraits above the price."""
    height = min(place.height - 12, (place.width - 190) * faces.HEIGHT / faces.WIDTH)
    width = height * faces.WIDTH / faces.HEIGHT
    rest = place.width - width - 50
    side = place.part(place.width / 2 - 6 - rest / 2, 0, rest, height)
    mark = min(38, rest // 4)
    return Space(
        place,
        card=place.part(36 + (width - place.width) / 2, -1, width, height),
        price=side.part(0, height / 2 - 22, rest, 42),
        marks=tuple(side.part(mark * (n - 1.5), 22 - height / 2, mark, mark) for n in range(4)),
    )
