"""The cells that a bot has marked, as tiles on the floor."""

from pygame import Surface

from game.matches.marks import Marks
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import render_tile, stamp
from game.ui.draw.text import render_line
from game.ui.level.frame import Frame

_COLOURS = {"blue": (72, 148, 255), "green": theme.MINT, "violet": (196, 120, 255), "white": theme.WHITE}
_SHARE_BETWEEN_THIN_WALLS = 0.66  # of a cell; any larger, and the tiles would hide the walls


def draw_marks(frame: Frame, marks: Marks) -> None:
    pixels = frame.cell if frame.level.has_corridors else round(frame.cell * _SHARE_BETWEEN_THIN_WALLS)
    tiles = ((_tile(*marks[cell], pixels), cell) for cell in frame.camera.in_view(marks))
    frame.camera.stamp_all(frame.surface, tiles)


@cached
def _tile(colour: str, label: str, pixels: int) -> Surface:
    css = theme.css(_COLOURS[colour])
    paint = f'fill="{css}" fill-opacity="0.3" stroke="{css}" stroke-opacity="0.5" stroke-width="4"'
    square = '<rect x="8" y="8" width="84" height="84" rx="16" {}/>'
    backing = square.format(
        f'fill="{theme.css(theme.NIGHT)}" fill-opacity="0.75"'
    )  # or a spark would blot it
    tile = render_tile(backing * bool(label) + square.format(paint), pixels).copy()
    if label:
        size = round(pixels * min(0.5, 1.3 / len(label)))
        stamp(tile, render_line(label, size, theme.INK, True), tile.get_rect().center)
    return tile
