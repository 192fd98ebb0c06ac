"""Labels for the caps, the sockets and the cables: a sheet for each pad."""

import subprocess
from importlib.resources import files
from io import BytesIO
from pathlib import Path

from reportlab.lib.utils import ImageReader

from companion.scenes.players import animal_of
from companion.screen import theme
from hardware.drawings.paper import SHEET, Paper, Point, paint_of
from hardware.models import Sizes
from hardware.pin_map import PINS

_CUT = "#b9b4bd"
_OF_THE_RIM = 0.64


def _portrait(paper: Paper, at: Point, seat: int, across: float) -> None:
    hue, size = theme.seat_colour(seat), across * 0.6
    paper.circle(at, across - 1.5, theme.lighter(hue, 0.85), hue, 1.5)
    art = files("companion.screen") / "assets" / f"{animal_of(seat).lower()}.svg"
    png = subprocess.check_output(["rsvg-convert", "--width=400"], input=art.read_bytes())
    corner = at[0] - size / 2, at[1] - size * 0.38
    paper.canvas.drawImage(ImageReader(BytesIO(png)), *corner, size, size, mask="auto")
    paper.text((at[0], at[1] - across * 0.31), f"Seat {seat}", across * 0.115, face="display")


def _warning(paper: Paper, at: Point, seat: int) -> None:
    paper.box(at, (28, 11), theme.seat_colour(seat), corner=2)
    paper.text((at[0], at[1] + 2), f"Seat {seat}", 4.2, theme.WHITE, face="display")
    paper.text((at[0], at[1] - 2.7), "5 V · NOT NETWORK", 2.7, theme.WHITE)


def _seat(paper: Paper, y: float, seat: int, sizes: Sizes) -> None:
    claim, *colours = sizes.seat.buttons
    _portrait(paper, (35, y), seat, claim.rim * _OF_THE_RIM)
    for number, button in enumerate(colours):
        at, across = (80 + 33.5 * number, y + 10.5), button.rim * _OF_THE_RIM
        paper.circle(at, across, theme.WHITE, _CUT)
        paper.token(at, button.name, across * 0.76, paint_of(button.name))
        # One for each of its two sockets, and for each end of its cable.
        _warning(paper, (at[0], y - 10), seat)


def draw_labels(path: Path, sizes: Sizes) -> None:
    paper = Paper(path, SHEET, "Dibs labels")
    for before in 0, len(PINS.seats):
        if before:
            paper.turn_page()
        paper.heading(
            f"Labels, seats {before + 1} to {before + len(PINS.seats)}",
            "Round ones go on the caps, or under clear ones.",
            "Each seat's four tags go by its two sockets, and on both ends of its cable.",
        )
        for row, seat in enumerate(PINS.seats):
            _seat(paper, 218 - 48 * row, before + seat, sizes)
        for number, button in enumerate(sizes.hub.buttons):
            at, across = (80 + 33.5 * number, 32), button.rim * _OF_THE_RIM
            paper.circle(at, across, theme.lighter(paint_of(button.name)))
            paper.text(at, button.name.upper(), across * 0.6, face="display")
        paper.box((35, 32), (39, 16), theme.DUSK, corner=3)
        paper.text((35, 32), "Dibs", 10, theme.PAPER, face="display")
    paper.save()
