"""How a level shares the window: the camera's part, and the side panel's if the maze must scroll."""

from collections.abc import Callable

from pygame import Rect

from game.rules.replay import Run
from game.ui.draw.canvas import Canvas
from game.ui.level.camera import Camera, flame_spot, readable_cell
from game.ui.level.hud import bar, side_panel
from game.ui.level.queries import is_party
from game.ui.widgets.prompts import BAND_HEIGHT

Place = Callable[[Canvas], Rect]
"""A part of the window, whatever its size."""


def framed(run: Run, canvas: Canvas, showcase_in: Place | None) -> tuple[Camera, Rect | None]:
    maze, room = run.level.maze, (showcase_in or _between_bands)(canvas)
    must_fit = run.level.rules.fits_screen or is_party(run.state)
    cell_pixels = readable_cell(maze, room, canvas.surface.height, bool(showcase_in), must_fit)
    camera = Camera(maze, room, cell_pixels, flame_spot(run, 1))
    if camera.shows_all or showcase_in:
        return camera, None
    panel = Rect(0, 0, canvas.pixels(side_panel.WIDTH), room.height).move_to(topright=room.topright)
    viewport = Rect(room.topleft, (max(1, room.width - panel.width), room.height))
    return Camera(maze, viewport, cell_pixels, camera.focus), panel


def _between_bands(canvas: Canvas) -> Rect:
    top, bottom = canvas.pixels(bar.HEIGHT), canvas.pixels(BAND_HEIGHT)
    return Rect(0, top, canvas.surface.width, max(1, canvas.surface.height - top - bottom))
