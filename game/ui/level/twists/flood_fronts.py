"""The edges of the flood: which cells the water is running into, and from which side."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.maze.grid import DELTA, DOWN, LEFT, RIGHT, UP, Direction, Maze
from game.maze.search import indices_in
from game.ui.draw.canvas import ease_out
from game.ui.level.camera import Camera
from game.ui.level.ground.terrain import Terrain
from game.ui.level.twists import flood_pictures as pictures

_CORRIDOR_SHARE = 0.74  # of a cell, between its walls
_SHARE_TO_A_WALL = 0.78  # how far across a cell the water runs if it cannot go straight on
_SETTLED_PROGRESS = 0.7  # it slows as it goes, so by then it is nearly across


class Front(NamedTuple):
    """Its sets of cells have a bit a cell."""

    behind: int
    ring: int
    progress: float  # from 0 to 1, in time
    is_deep: bool

    @property
    def settled(self) -> int:
        """The cells that it has crossed, which are baked into the ground."""
        return self.behind | self.ring if self.progress >= _SETTLED_PROGRESS else self.behind


def draw_front(
    surface: Surface, camera: Camera, terrain: Terrain, maze: Maze, front: Front, sight: int, frame: int
) -> None:
    """Its foam shows even in the dark, as a hunter's eyes do."""
    cell, width, run = camera.cell, maze.width, ease_out(front.progress)
    body, unsettled = pictures.cover(front.is_deep, cell, terrain.theme), ~front.settled
    foams: list[tuple[Surface, tuple[int, int]]] = []
    for way, cells in entered(maze, front.behind, front.ring & sight).items():
        onward = _leading(maze, way)
        foam, foam_x, foam_y = pictures.front(cell, way, front.is_deep, frame)
        for some, reach in ((cells & onward, 1), (cells & ~onward, _SHARE_TO_A_WALL)):
            if not some:
                continue
            length = round(cell * run * reach)
            part, out = _tongue(cell, way, length), length - cell // 2
            x, y = camera.x + part.x - cell // 2, camera.y + part.y - cell // 2
            for index in indices_in(some & unsettled if length else 0):
                row, col = divmod(index, width)
                if not terrain.is_dark or terrain.is_uncovered((row, col)):
                    surface.blit(body, (x + col * cell, y + row * cell), part)
            x, y = camera.x + DELTA[way][1] * out + foam_x, camera.y + DELTA[way][0] * out + foam_y
            foams += [(foam, (x + across, y + down)) for across, down in offsets(some, width, cell)]
    surface.fblits(foams)


def offsets(cells: int, width: int, cell_pixels: int) -> list[tuple[int, int]]:
    """How far right of and below cell (0, 0) each lies, in pixels."""
    return [(index % width * cell_pixels, index // width * cell_pixels) for index in indices_in(cells)]


def entered(maze: Maze, behind: int, ahead: int) -> dict[Direction, int]:
    """For each way, the cells of `ahead` that a step that way from `behind` leads into."""
    east, south = maze.passage_bits
    return {
        RIGHT: (behind & east) << 1 & ahead,
        LEFT: behind >> 1 & east & ahead,
        DOWN: (behind & south) << maze.width & ahead,
        UP: behind >> maze.width & south & ahead,
    }


def _leading(maze: Maze, way: Direction) -> int:
    """The cells that can be left that way."""
    east, south = maze.passage_bits
    return (
        east if way is RIGHT else south if way is DOWN else east << 1 if way is LEFT else south << maze.width
    )


def _tongue(cell: int, way: Direction, length: int) -> Rect:
    """The part of a cell that water has covered, having run so far across it."""
    girth = round(cell * _CORRIDOR_SHARE)
    side, start = (cell - girth) // 2, 0 if way in (RIGHT, DOWN) else cell - length
    return Rect(start, side, length, girth) if way in (LEFT, RIGHT) else Rect(side, start, girth, length)
