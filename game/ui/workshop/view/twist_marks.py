"""Marks what an opened level holds that the workshop can erase but has no tool to place."""

from functools import lru_cache

from pygame import Surface

from game.maze.grid import RIGHT
from game.rules.level import Level
from game.ui.draw import theme
from game.ui.draw.sprites import render_tile, sprite
from game.ui.level.actors import stamp
from game.ui.level.camera import Spot
from game.ui.level.materials.material import fill, line, oval, placed
from game.ui.level.props import middle_of
from game.ui.workshop.view.editor_camera import EditorCamera

_HEDGE = line("M-40 0l10-9 10 18 10-18 10 18 10-18 10 18 10-18 10 9", theme.css(theme.GOLD), 7)
_CRACK = line("M-28-20L-6-4-14 26M-6-4L12 4 28-16M12 4L22 26", theme.css(theme.QUIET), 4)
_TURNSTILE = line("M-42 0H42", theme.css(theme.MINT), 6) + fill(oval(0, 0, 8), theme.css(theme.INK))


def draw_twist_marks(surface: Surface, camera: EditorCamera, level: Level, icon_pixels: int) -> None:
    def mark(svg: str, spot: Spot, upright: bool = False, cells: int = 1) -> None:
        stamp(surface, _mark(svg, round(camera.cell_pixels * cells), upright), camera.to_screen(spot))

    for cell in level.cracks:
        mark(_CRACK, cell)
    for side in level.hedges:
        mark(_HEDGE, middle_of(side), side[1] is RIGHT)
    for (row, col), is_upright in level.turnstiles:
        mark(_TURNSTILE, (row + 0.5, col + 0.5), is_upright, cells=2)
    if level.breach:
        stamp(surface, sprite("map_flood", icon_pixels), camera.to_screen(level.breach))


@lru_cache(8)
def _mark(svg: str, pixels: int, upright: bool) -> Surface:
    return render_tile(placed(svg, 50, 50, 90 * upright), pixels)
