"""The workshop's pan and zoom. The player moves this camera, and it zooms out until any maze fits."""

import math

import pygame
from pygame import Rect

from game.maze.grid import DELTA, Direction, Maze
from game.ui.draw.canvas import Position
from game.ui.input.actions import Action, Clicked, Input, MouseMoved, MouseReleased, Press, Scrolled
from game.ui.level.camera import Camera, Spot

_ZOOM_FACTOR = 1.5
_MARGIN_UNITS = 10
_RIM_CELLS, _CORRIDORS_RIM_CELLS = 0.6, 1.7  # the outer walls, both sides together
_LARGEST_CELL_UNITS = 100
_SMALLEST_TILED_UNITS, _SMALLEST_TILED_PIXELS = 13, 10
_PAN_SHARE = 1 / 8  # of the view, for one press
_CURSOR_MARGIN_CELLS = 1.5


class EditorCamera:
    def __init__(self, maze: Maze, has_corridors: bool = False) -> None:
        self._rim_cells = _CORRIDORS_RIM_CELLS if has_corridors else _RIM_CELLS
        self.viewport, self.unit = Rect(0, 0, 1, 1), 1.0
        self._maze = maze  # only its size matters
        self._zoom = 0  # steps in from the whole maze
        self.centre: Spot = (0, 0)
        self._dragged_spot: Spot | None = None  # stays under the mouse during a drag
        self._recompute()

    @property
    def can_zoom_in(self) -> bool:
        return self._cell_at_zoom(self._zoom + 1) > self.cell_pixels

    @property
    def can_zoom_out(self) -> bool:
        return self._zoom > 0

    @property
    def shows_tiles(self) -> bool:
        """Whether cells are large enough for the game's own tiles."""
        return self.cell_pixels >= max(_SMALLEST_TILED_PIXELS, _SMALLEST_TILED_UNITS * self.unit)

    def place(self, viewport: Rect, unit: float) -> None:
        self.viewport, self.unit = viewport, unit
        self._recompute()

    def handle(self, received: Input, focus: Spot | None = None, *, left_drags: bool = False) -> bool:
        """Handles the wheel, the zoom controls and drags. Returns whether this was one of them."""
        match received:
            case Press(Action.ZOOM_IN | Action.ZOOM_OUT as action):
                self.zoom(1 if action is Action.ZOOM_IN else -1, focus)
            case Scrolled(at, notches):
                self.zoom(1 if notches > 0 else -1, self.spot_under(at) if self.covers(at) else None)
            case Clicked(at, button) if self.covers(at) and (
                button == pygame.BUTTON_MIDDLE or (left_drags and button == pygame.BUTTON_LEFT)
            ):
                self._dragged_spot = self.spot_under(at)
            case MouseMoved(at, buttons) if self._dragged_spot and buttons:
                row, col = self.spot_under(at)
                self._shift(self._dragged_spot[0] - row, self._dragged_spot[1] - col)
            case MouseMoved() | MouseReleased():
                self._dragged_spot = None
                return False
            case _:
                return False
        return True

    def zoom(self, by: int, about: Spot | None = None) -> None:
        """`about` stays where it is on screen."""
        if self.can_zoom_in if by > 0 else self.can_zoom_out:
            (row, col), before = about or self.centre, self.cell_pixels
            self._zoom += by
            share = 1 - before / self._cell_at_zoom(self._zoom)
            self._shift((row - self.centre[0]) * share, (col - self.centre[1]) * share)

    def fit(self) -> None:
        self._zoom = 0
        self._recompute()

    def pan(self, direction: Direction) -> None:
        (down, right), cells = DELTA[direction], self.viewport.height / self.cell_pixels * _PAN_SHARE
        self._shift(down * cells, right * cells)

    def reveal(self, spot: Spot) -> None:
        """Pan no further than it takes to show this spot and a little around it."""
        reaches = (
            max(0, pixels / self.cell_pixels / 2 - _CURSOR_MARGIN_CELLS)
            for pixels in self.viewport.size[::-1]
        )
        row, col = (
            max(at - reach, min(at + reach, centre))
            for at, centre, reach in zip(spot, self.centre, reaches, strict=True)
        )
        self.centre = row, col
        self._recompute()

    def covers(self, at: Position) -> bool:
        return self.viewport.collidepoint(at[0] * self.unit, at[1] * self.unit)

    def spot_under(self, at: Position) -> Spot:
        return self._spot_at(at[0] * self.unit, at[1] * self.unit)

    def to_screen(self, spot: Spot) -> tuple[int, int]:
        return self._x + round(spot[1] * self.cell_pixels), self._y + round(spot[0] * self.cell_pixels)

    def visible_rows_and_cols(self) -> tuple[range, range]:
        top, left = self._spot_at(*self.viewport.topleft)
        bottom, right = self._spot_at(*self.viewport.bottomright)
        return _span(top, bottom, self._maze.height), _span(left, right, self._maze.width)

    def as_level_camera(self) -> Camera:
        """The same view, for the code that draws a level in play. Valid only when `shows_tiles`."""
        camera = Camera(self._maze, self.viewport, int(self.cell_pixels), self.centre)
        camera.x, camera.y = self._x, self._y
        return camera

    def _spot_at(self, x: float, y: float) -> Spot:
        return (y - self._y) / self.cell_pixels, (x - self._x) / self.cell_pixels

    def _cell_at_zoom(self, zoom: int) -> float:
        (width, height), maze = self._usable_size(), self._maze
        fitting = min(width / (maze.width + self._rim_cells), height / (maze.height + self._rim_cells))
        pixels = min(fitting * _ZOOM_FACTOR**zoom, _LARGEST_CELL_UNITS * self.unit)
        return pixels // 2 * 2 if pixels >= 4 else pixels  # even, so that half cells are whole pixels

    def _usable_size(self) -> tuple[float, float]:
        """The viewport less a margin, which leaves room for icons that overhang a zoomed-out maze."""
        margins = 2 * _MARGIN_UNITS * self.unit
        return max(1, self.viewport.width - margins), max(1, self.viewport.height - margins)

    def _shift(self, rows: float, cols: float) -> None:
        self.centre = self.centre[0] + rows, self.centre[1] + cols
        self._recompute()

    def _recompute(self) -> None:
        view, (width, height) = self.viewport, self._usable_size()
        self.cell_pixels = self._cell_at_zoom(self._zoom)
        row = _clamped_centre(self.centre[0], self._maze.height, self._rim_cells, height / self.cell_pixels)
        col = _clamped_centre(self.centre[1], self._maze.width, self._rim_cells, width / self.cell_pixels)
        self.centre = row, col
        self._x = round(view.centerx - col * self.cell_pixels)
        self._y = round(view.centery - row * self.cell_pixels)


def _clamped_centre(centre: float, cells: int, rim_cells: float, cells_shown: float) -> float:
    """On one axis: centres a maze that fits the view, and otherwise stops panning at the maze's edge."""
    middle, slack = (cells - 1) / 2, max(0, (cells + rim_cells - cells_shown) / 2)
    return max(middle - slack, min(middle + slack, centre))


def _span(first: float, last: float, cells: int) -> range:
    return range(max(0, math.floor(first)), min(cells, math.ceil(last) + 1))
