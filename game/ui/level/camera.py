"""Where the maze lies on screen: centred when it fits, and following the player when it does not."""

import math
from collections.abc import Iterable

from pygame import Rect, Surface

from game.maze.grid import DELTA, Cell, Direction, Maze, Side
from game.rules import events
from game.rules.level import Level
from game.rules.replay import Run
from game.rules.space import CELL_UNITS, Point

Spot = tuple[float, float]
"""(row, col) in cells. Whole numbers are centres."""

_SMALLEST_CELL_SHARE = 1 / 20  # of the window's height
_LARGEST_CELL_SHARE = 1 / 8
CLOSE_UP_CELLS = 14  # in the window's height, which is all of an arena's
_SQUEEZE_TO_FIT = 0.9  # a little smaller is better than scrolling for the sake of one row
_ONE_SCREEN_OF_CORRIDORS = 31, 16  # the last level of the story, which fits a window of any shape
WALL_BORDER_CELLS, _CORRIDOR_BORDER_CELLS = 0.5, 0.87  # that are shown beyond each side of a maze
_FOLLOW_PER_SECOND = 4.5

_LOOK_AHEAD_CELLS = 3.6
_LOOK_AHEAD_PER_SECOND = 1.8
_SHAKE_SECONDS: dict[type, float] = {
    events.Caught: 0.35,
    events.WallsChanged: 0.175,
    events.Burned: 0.2,
    events.BossCharged: 0.15,
    events.BossCrashed: 0.45,
    events.Breached: 0.3,
    events.Enraged: 0.25,
    events.Scattered: 0.12,
}


def spot_between(before: tuple[int, int], after: tuple[int, int], blend: float) -> Spot:
    row = before[0] + (after[0] - before[0]) * blend
    col = before[1] + (after[1] - before[1]) * blend
    return row / CELL_UNITS, col / CELL_UNITS


def spot_of(point: Point) -> Spot:
    return point[0] / CELL_UNITS, point[1] / CELL_UNITS


def between(start: Spot, end: Spot, share: float) -> Spot:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def flame_spot(run: Run, blend: float, seat: int = 0) -> Spot:
    """A flame that has just come back is there at once, and does not slide from where it was caught."""
    before, after = run.previous.players[seat], run.state.players[seat]
    return spot_between(before.runner.at, after.runner.at, 1 if run.is_over or before.is_out else blend)


def hunter_spots(run: Run, blend: float) -> list[Spot]:
    """A burnt hunter's spot is that of its return mark, which jumps and does not slide."""
    return [
        spot_between(before.at, after.at, blend if after.is_present and not run.is_over else 1)
        for before, after in zip(run.previous.hunters, run.state.hunters, strict=True)
    ]


def fitting_cell(maze: Maze, viewport: Rect, border_cells: float = WALL_BORDER_CELLS) -> int:
    """The largest cell at which the whole maze shows, with its border."""
    return int(
        min(
            viewport.width / (maze.width + 2 * border_cells),
            viewport.height / (maze.height + 2 * border_cells),
        )
    )


def border_of(level: Level) -> float:
    return _CORRIDOR_BORDER_CELLS if level.has_corridors else WALL_BORDER_CELLS


def readable_cell(level: Level, viewport: Rect, window_height: int, must_fit: bool) -> int:
    smallest, largest = (
        round(window_height * share) for share in (_SMALLEST_CELL_SHARE, _LARGEST_CELL_SHARE)
    )
    maze, (most_cols, most_rows) = level.maze, _ONE_SCREEN_OF_CORRIDORS
    must_fit |= level.has_corridors and maze.width <= most_cols and maze.height <= most_rows
    fitting = fitting_cell(maze, viewport, border_of(level))
    return min(largest, fitting) if must_fit or fitting >= smallest * _SQUEEZE_TO_FIT else smallest


class Camera:
    def __init__(
        self,
        maze: Maze,
        viewport: Rect,
        cell_pixels: int,
        focus: Spot,
        border_cells: float = WALL_BORDER_CELLS,
    ) -> None:
        self.viewport, self._border_cells = viewport, border_cells
        self.cell = max(4, cell_pixels // 2 * 2)  # even, so that tiles and cells meet on whole pixels
        self.shows_all = self.cell <= fitting_cell(maze, viewport, border_cells)
        self.focus = focus
        self.shake = (0, 0)
        self._maze = maze
        self.x = self.y = 0  # of the centre of cell (0, 0)
        self.follow(focus, 0)

    def follow(self, target: Spot, seconds: float) -> None:
        share = 1 - math.exp(-_FOLLOW_PER_SECOND * seconds)
        row, col = self.focus
        self.focus = row, col = row + (target[0] - row) * share, col + (target[1] - col) * share
        view = self.viewport
        self.x = view.left + self._offset(col, self._maze.width, view.width) + self.shake[0]
        self.y = view.top + self._offset(row, self._maze.height, view.height) + self.shake[1]

    def to_screen(self, spot: Spot) -> tuple[int, int]:
        return self.x + round(spot[1] * self.cell), self.y + round(spot[0] * self.cell)

    def stamp_all(self, surface: Surface, images: Iterable[tuple[Surface, Spot]], blend: int = 0) -> None:
        """Each centred on its spot."""
        x, y, cell = self.x, self.y, self.cell
        corners = [
            (image, (x + col * cell - image.width // 2, y + row * cell - image.height // 2))
            for image, (row, col) in images
        ]
        surface.fblits(corners, blend)

    def cell_at(self, pixel: tuple[float, float]) -> Cell:
        return round((pixel[1] - self.y) / self.cell), round((pixel[0] - self.x) / self.cell)

    def in_sight(self, margin: float = 1) -> tuple[float, float, float, float]:
        """The first and last row, then the first and last column, that touch the viewport."""
        view, cell = self.viewport, self.cell
        return (
            (view.top - self.y) / cell - margin,
            (view.bottom - self.y) / cell + margin,
            (view.left - self.x) / cell - margin,
            (view.right - self.x) / cell + margin,
        )

    def in_view(self, cells: Iterable[Cell], margin: float = 1) -> list[Cell]:
        top, bottom, left, right = self.in_sight(margin)
        return [(row, col) for row, col in cells if top < row < bottom and left < col < right]

    def _offset(self, focus: float, cells: int, pixels: int) -> int:
        span, reach = (cells - 1) * self.cell, int((self._border_cells + 0.5) * self.cell)  # from the centres
        if span + 2 * reach <= pixels:
            return (pixels - span) // 2
        return max(pixels - span - reach, min(reach, round(pixels / 2 - focus * self.cell)))


def middle_of(side: Side) -> Spot:
    (row, col), (down, right) = side[0], DELTA[side[1]]
    return row + down / 2, col + right / 2


class CameraMotion:
    """In play the camera looks ahead of the flame, and shakes at some events."""

    def __init__(self) -> None:
        self._seconds = self._shake_until = 0.0
        self._lead: Spot = (0, 0)

    def react(self, event: events.Event) -> None:
        self.shake(_SHAKE_SECONDS.get(type(event), 0))

    def shake(self, seconds: float) -> None:
        self._shake_until = max(self._shake_until, self._seconds + seconds)

    def cut_to(self, camera: Camera, flame: Spot) -> None:
        self._lead, camera.focus = (0, 0), flame
        camera.follow(flame, 0)

    def update(
        self, camera: Camera, heading: Direction | None, flame: Spot, seconds: float, lively: bool
    ) -> None:
        """It looks ahead along `heading`, if there is one."""
        self._seconds += seconds
        if heading and lively:
            down, right = (step * _LOOK_AHEAD_CELLS for step in DELTA[heading])
            self._lead = between(self._lead, (down, right), min(1.0, seconds * _LOOK_AHEAD_PER_SECOND))
        force = max(0.0, self._shake_until - self._seconds) * camera.cell / 2 * lively
        camera.shake = (
            round(force * math.sin(self._seconds * 70)),
            round(force * math.cos(self._seconds * 55)),
        )
        camera.follow((flame[0] + self._lead[0], flame[1] + self._lead[1]), seconds)
