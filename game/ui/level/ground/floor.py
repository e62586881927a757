"""How much floor shows round a cell's centre, for the things that must fill a corridor's width."""

from pygame import FRect

from game.maze.grid import DELTA, Cell, Maze, Side, beside
from game.rules.level import Level
from game.ui.level.camera import Spot, middle_of
from game.ui.level.ground.corridors.edges import FACE, INSET

_TO_A_BLOCK = 0.5 + INSET / 100
_TO_A_FACE = _TO_A_BLOCK - FACE / 100
_DOOR_SHIFT_CELLS = 0.4


def way_scale(level: Level) -> float:
    """What spans a way between thin walls must be this much larger to span one of this level's."""
    return 1.9 if level.has_corridors else 1


def corridor_floor(walls: Maze, cell: Cell, open_reach: float) -> FRect:
    """In cells from its centre: up to each block beside it, and `open_reach` along each corridor."""
    up, down, left, right = (
        open_reach if walls.is_open(beside(cell, way)) else reach
        for way, reach in zip(DELTA, (_TO_A_FACE, _TO_A_BLOCK, _TO_A_BLOCK, _TO_A_BLOCK), strict=True)
    )
    return FRect(-left, -up, left + right, up + down)


def doorway(level: Level, side: Side) -> Spot:
    """Where a door is drawn. Beside a junction the blocks stop short of its side, so it moves in to them."""
    (row, col), (down, right), maze = middle_of(side), DELTA[side[1]], level.maze
    if not level.has_corridors:
        return row, col
    first, second = (
        maze.is_open((cell[0] + right, cell[1] + down)) or maze.is_open((cell[0] - right, cell[1] - down))
        for cell in (side[0], beside(*side))
    )
    shift = (first - second) * _DOOR_SHIFT_CELLS
    return row + down * shift, col + right * shift
