"""Draws what an opened level holds that the workshop can erase but has no tool to place."""

from pygame import Surface

from game.maze.grid import RIGHT
from game.rules.level import Level
from game.ui.draw.sprites import sprite, stamp
from game.ui.draw.theme import Theme
from game.ui.level.camera import middle_of
from game.ui.level.twists import hedges, slabs, turnstiles
from game.ui.workshop.view.editor_camera import EditorCamera

_SMALLEST_CELL_PIXELS = 4


def draw_twist_marks(
    surface: Surface, camera: EditorCamera, level: Level, zone: Theme, icon_pixels: int
) -> None:
    pixels = max(_SMALLEST_CELL_PIXELS, round(camera.cell_pixels))
    for cell in level.cracks:
        stamp(surface, slabs.slab(zone, pixels, 0), camera.to_screen(cell))
    for side in level.hedges:
        stamp(surface, hedges.picture(zone, pixels, side[1] is RIGHT), camera.to_screen(middle_of(side)))
    for (row, col), is_upright in level.turnstiles:
        arms = turnstiles.arms(zone, pixels, is_upright * turnstiles.ANGLES // 2)
        stamp(surface, arms, camera.to_screen((row + 0.5, col + 0.5)))
    if level.breach:
        stamp(surface, sprite("drop", icon_pixels), camera.to_screen(level.breach))
