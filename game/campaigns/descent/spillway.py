"""A flood's maze: bands one below another, joined at alternate ends, so that the way out is long."""

from game.campaigns import carving
from game.campaigns.descent.curve import Plan
from game.maze.dice import Dice
from game.maze.grid import DOWN, Cell, Maze
from game.maze.search import breadth_first, distances
from game.work import Work

_BAND_ROWS = 5
_FEWEST_BANDS, _MOST_BANDS = 3, 4
_JOINS_FROM_END = (0, 2, 4)  # columns; with several, one hunter cannot bar the way down
_HEAD_START_STEPS = 3  # on the water


def carve_spillway(plan: Plan, dice: Dice) -> Work[Maze]:
    zone, width = plan.zone, plan.width
    count = min(_MOST_BANDS, max(_FEWEST_BANDS, plan.height // _BAND_ROWS))
    exits, joins = b"", []
    for number in range(count):
        top, bottom = plan.height * number // count, plan.height * (number + 1) // count
        band = yield from carving.carve(
            width, bottom - top, zone.algorithm, zone.braid_percent, zone.longest_detour_cells, dice
        )
        exits += band.exits
        if number:
            joins += [((top - 1, width - 1 - col if number % 2 else col), DOWN) for col in _JOINS_FROM_END]
    return Maze(width, plan.height, exits).with_sides(opened=joins)


def flood_landmarks(maze: Maze, free: list[Cell]) -> list[Cell]:
    """The start, the exit and the breach. The water comes in at the top, and reaches the exit last."""
    breach = 0, 0
    steps = distances(maze, breach)
    exit_cell = max(free, key=lambda cell: steps[maze.index(cell)])
    way_out = breadth_first(maze, exit_cell, breach).route(DOWN)
    starts = [cell for cell in way_out[_HEAD_START_STEPS : 2 * _HEAD_START_STEPS] if cell in free]
    return [starts[0], exit_cell, breach] if starts else []
