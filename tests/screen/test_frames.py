import msgspec
import numpy as np
import pygame
import pytest

from benchmarks.frames import MODES, snapshots
from companion.games.house_flippers.draw.street import plots
from companion.match.views import MatchView, Phase
from companion.screen import theme
from companion.screen.drawing.canvas import SPRITES
from companion.screen.drawing.fonts import face_with
from companion.screen.drawing.shapes import fill, rect, slab
from companion.screen.drawing.sprites import Svg
from companion.screen.drawing.text import BODY, DISPLAY, Text
from companion.screen.painting import draw_frame, list_layers
from companion.screen.widgets.sand import Sand
from companion.settings.sections import Screen
from companion.testing.pictures import picture
from firmware_bridge.stamps import ms, seconds
from tests.screenshots import ARRANGEMENTS


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_the_pictures_cover_every_phase_and_all_twelve_timers(screens):
    views = [snapshot.view for snapshot, _ in screens.values()]
    assert {view.phase for view in views if isinstance(view, MatchView)} == set(Phase)
    assert [len(screens[f"pad-{n}-race"][0].view.board.state.timers) for n in (2, 4)] == [12, 12]


@pytest.mark.parametrize(
    ("size", "arrangement"),
    [((800, 480), "flat"), ((1280, 720), "standing"), ((480, 800), "standing")],
)
def test_every_screen_is_drawn_and_differs_from_the_others(screens, size, arrangement):
    shots = {name: shot for name, shot in screens.items() if not name.startswith("pad-2")}
    drawn = {hash(pixels(picture(*shot, size, arrangement=arrangement))) for shot in shots.values()}
    assert len(drawn) == len(shots)


@pytest.mark.parametrize("arrangement", ARRANGEMENTS)
@pytest.mark.parametrize("size", [(400, 240), (240, 400)], ids=["landscape", "portrait"])
def test_every_screen_has_a_layout_that_stays_within_its_edges(screens, size, arrangement):
    surface, strays = pygame.Surface(size), {}
    for name, (snapshot, now_ns) in screens.items():
        calm = Screen(arrangement, motion="reduced")
        frame = draw_frame(surface, msgspec.structs.replace(snapshot, screen=calm), now_ns)
        assert frame.is_portrait == (size == (240, 400) and arrangement == "standing"), name
        areas = [pixels.get_rect(topleft=corner) for pixels, corner, _ in frame.layers]
        for area in (*areas, *(spot.area for spot in frame.spots)):
            if not surface.get_rect().collidepoint(area.center):
                strays[name] = area
    assert strays == {}


@pytest.mark.parametrize("size", [(64, 48), (481, 273), (720, 1280), (3840, 2160)])
def test_any_size_is_filled_to_its_corners(screens, size):
    for name in "keys-menu", "pad-4-race", "pad-2-over":
        surface = picture(*screens[name], size)
        assert (0, 0, 0, 255) not in (
            surface.get_at((0, 0)),
            surface.get_at((size[0] - 1, size[1] - 1)),
        )


@pytest.mark.parametrize("name", ["W" * 200, "李雷", "Жанна", "😀", "\u200b", "a\x00b", "\ud800"])
def test_any_name_can_be_drawn_within_its_room(name):
    assert 0 < Text(name, 40, "#000000", width=200).render(1).width <= 200


@pytest.mark.parametrize("face", [DISPLAY, BODY], ids=["display", "body"])
def test_a_letter_that_no_font_has_still_leaves_a_mark(face):
    assert Text("\U0010fffd", 40, "#000000", face).render(1).get_bounding_rect().width > 10


def test_a_letter_that_the_display_face_lacks_comes_from_another():
    assert (face_with("ë", DISPLAY), face_with("→", DISPLAY)) == (DISPLAY, BODY)


@pytest.mark.parametrize("share_left", [1, 0.9, 0.75, 0.5, 0.25, 0.1, 0.02, 0])
def test_the_areas_of_sand_follow_the_time(share_left):
    def areas(share):
        cover = pygame.surfarray.array_alpha(Sand("red", share).render(3))
        return [half.sum(dtype=float) for half in np.hsplit(cover, 2)]

    all_sand, (above, below) = sum(areas(1)), areas(share_left)
    assert above / all_sand == pytest.approx(share_left, abs=0.005)
    assert below / all_sand == pytest.approx(1 - share_left, abs=0.005)


def test_flat_houses_face_their_seats_and_never_overlap():
    assert [plot.turns for plot in plots((2, 3), True)] == [0, 2]
    street = plots((1, 2, 3, 4), True)
    assert [plot.turns for plot in street] == [0, 1, 2, 3]
    areas = [
        pygame.FRect((0, 0), (p.width, p.height)[:: 1 - p.turns % 2 * 2]).move_to(center=(p.x, p.y))
        for p in street
    ]
    assert [area.collidelistall(areas) for area in areas] == [[0], [1], [2], [3]]


@pytest.mark.parametrize("name", ["keys-menu", "pad-4-over", "pad-4-corrections"])
def test_with_reduced_motion_nothing_but_sand_moves(screens, name):
    snapshot, now_ns = screens[name]
    snapshot = msgspec.structs.replace(snapshot, happenings=())

    def moves(motion):
        first, second = (picture(snapshot, now_ns + ms(n), motion=motion) for n in (0, 230))
        return pixels(first) != pixels(second)

    assert (moves("full"), moves("reduced")) == (True, False)


@pytest.mark.parametrize("name", ["pad-4-over", "quiz-over", "flip-4-over", "shelf-turns-over"])
def test_confetti_never_covers_a_summary(screens, name):
    snapshot, now_ns = screens[name]

    def at(second):
        return pygame.surfarray.array3d(picture(snapshot, now_ns + seconds(second), (800, 480)))

    after, is_covered = at(20), np.zeros((800, 480), bool)
    for second in 0, 1, 2, 3:
        is_covered |= (at(second) != after).any(axis=2)
    # Paper that lies well inside a card, and not at its edge.
    papers = theme.PAPER, theme.PAPER_SHADE
    is_paper = np.any([(after == pygame.Color(each)[:3]).all(axis=2) for each in papers], axis=0)
    for shift in (8, 0), (-8, 0), (0, 8), (0, -8):
        is_paper = is_paper & np.roll(is_paper, shift, axis=(0, 1))
    assert (is_covered.sum() > 200, is_paper.sum() > 2000) == (True, True)
    assert (is_covered & is_paper).sum() == 0


def test_only_one_seat_is_green():
    hues = [pygame.Color(theme.seat_colour(seat)).hsva[0] for seat in range(1, 9)]
    assert [seat for seat, hue in enumerate(hues, start=1) if 70 < hue < 175] == [1]


def test_a_still_screen_asks_for_no_more_frames(screens):
    snapshot, now_ns = screens["keys-lobby"]
    assert not draw_frame(pygame.Surface((800, 480)), snapshot, now_ns + seconds(9)).is_moving


def test_kept_pixels_stay_within_their_budget(screens):
    snapshot, now_ns = screens["pad-4-start"]
    for frame in range(200):
        picture(snapshot, now_ns + ms(40) * frame, (1280, 720))
    assert SPRITES.most_bytes / 2 < SPRITES.bytes <= SPRITES.most_bytes


def test_a_crowded_frame_on_a_large_screen_is_not_rendered_again_for_each_snapshot(screens):
    snapshot, now_ns = screens["questions-host"]
    surface, frames = pygame.Surface((3840, 2160)), [None]
    for _ in range(3):
        frames.append(list_layers(surface, msgspec.structs.replace(snapshot), now_ns, frames[-1]))
    assert frames[-1].layers == frames[-2].layers


@pytest.mark.parametrize("mode", MODES)
def test_painting_only_the_changes_gives_the_same_pixels(mode):
    kept, fresh, frame = pygame.Surface((800, 480)), pygame.Surface((800, 480)), None
    for number, (snapshot, now_ns) in enumerate(snapshots(MODES[mode]._replace(lead_in_s=4), 240)):
        frame = draw_frame(kept, snapshot, now_ns, frame)
        if number % 8 == 7:
            whole = draw_frame(fresh, snapshot, now_ns)
            assert (pixels(kept) == pixels(fresh), frame.spots) == (True, whole.spots)


@pytest.mark.parametrize("scale", [0.6, 1, 2.9])
def test_a_stretched_shape_looks_like_one_drawn_whole(scale):
    whole = Svg(400, 60, rect(0, 0, 400, 60, 20, fill("#336699")))
    covers = [
        pygame.surfarray.array_alpha(s.render(scale)) for s in (slab(400, 60, "#336699", 20), whole)
    ]
    assert covers[0].sum() == pytest.approx(covers[1].sum(), rel=0.005)
    assert (covers[0].shape, covers[0][0, 0]) == (covers[1].shape, 0)
