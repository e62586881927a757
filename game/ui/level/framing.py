"""How a level shares the window: the camera's part, and the side panel's if the maze must scroll."""

from collections.abc import Callable

from pygame import Rect

from game.rules.level import Level
from game.rules.replay import Run
from game.ui.draw.canvas import Canvas
from game.ui.level.camera import (
    CLOSE_UP_CELLS,
    Camera,
    border_of,
    fitting_cell,
    flame_spot,
    readable_cell,
)
from game.ui.level.hud import bar, side_panel
from game.ui.level.queries import is_party
from game.ui.widgets.prompts import BAND_HEIGHT

_CLIMB_VIEW_CELLS = 18  # from top to bottom

Place = Callable[[Canvas], Rect]
"""A part of the window, whatever its size."""


def share_window(run: Run, canvas: Canvas, showcase_in: Place | None) -> tuple[Camera, Rect | None]:
    """The camera, and the side panel's box if there is one."""
    level, height = run.level, canvas.surface.height
    room = showcase_in(canvas) if showcase_in else _between_bands(for_bands(canvas, level))
    must_fit = level.rules.fits_screen or is_party(run.state)
    if showcase_in:  # a small maze fills its place
        cell_pixels = max(height // CLOSE_UP_CELLS, fitting_cell(level.maze, room, border_of(level)))
    else:
        cell_pixels = readable_cell(level, room, height, must_fit)
    if level.rules.is_climb and not showcase_in:
        cell_pixels = room.height // _CLIMB_VIEW_CELLS
    camera = Camera(level.maze, room, cell_pixels, flame_spot(run, 1), border_of(level))
    if camera.shows_all or showcase_in or level.rules.is_climb:
        return camera, None
    panel = Rect(0, 0, canvas.pixels(side_panel.WIDTH), room.height).move_to(topright=room.topright)
    viewport = Rect(room.topleft, (max(1, room.width - panel.width), room.height))
    return Camera(level.maze, viewport, cell_pixels, camera.focus, border_of(level)), panel


def for_bands(canvas: Canvas, level: Level) -> Canvas:
    """The canvas of the bands above and below the maze. Rivals read them from a couch."""
    return canvas.enlarged() if level.rules.has_rivals else canvas


def _between_bands(canvas: Canvas) -> Rect:
    top, bottom = canvas.pixels(bar.HEIGHT), canvas.pixels(BAND_HEIGHT)
    return Rect(0, top, canvas.surface.width, max(1, canvas.surface.height - top - bottom))
