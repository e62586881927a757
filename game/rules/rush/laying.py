"""An arena with one of its layouts in place at once, for dealing and for checking a file."""

import math
from dataclasses import replace

from game.maze.grid import LEFT, RIGHT, Cell, Maze
from game.rules.halves import Half, Layout
from game.rules.level import Level


def with_layout(level: Level, half: Half, layout: Layout) -> Level:
    loot = {cell: lying for cell, lying in level.loot.items() if not half.holds(cell)}
    hedges = [side for side in level.hedges if not half.holds(side[0])]
    cracks = [cell for cell in level.cracks if not half.holds(cell)]
    turnstiles = [each for each in level.turnstiles if not half.holds(each.cell)]
    sleepers = [cell for cell in level.sleepers if not half.holds(cell)]
    return replace(
        level,
        maze=(_with_blocks if layout.maze.blocks else _with_walls)(level.maze, half.left, layout.maze),
        loot=loot | {half.placed(cell): lying for cell, lying in layout.loot.items()},
        hedges=(*hedges, *map(half.placed_side, layout.hedges)),
        cracks=(*cracks, *map(half.placed, layout.cracks)),
        turnstiles=(*turnstiles, *map(half.placed_turnstile, layout.turnstiles)),
        sleepers=(*sleepers, *map(half.placed, layout.sleepers)) if level.sleepers else (),
    )


def steady_cells(level: Level) -> list[Cell]:
    """Those that are firm floor whichever layouts are in place, and have no lantern."""
    cells = set(level.maze.open_cells()).difference(level.cracks, level.lantern_numbers)
    for half in level.halves:
        for layout in half.layouts:
            firm = set(layout.maze.open_cells()).difference(layout.cracks)
            cells = {cell for cell in cells if not half.holds(cell) or half.own(cell) in firm}
    return sorted(cells)


def four_places(arena: Level, near: Cell) -> list[Cell]:
    """A cell near this one and its images in the other quarters, all firm floor in every layout.

    They come in two pairs, each of which is a half turn apart. Only a dealt arena is sure to have any.
    """
    steady, last_row, last_col = steady_cells(arena), arena.maze.height - 1, arena.maze.width - 1
    for row, col in sorted(steady, key=lambda cell: math.dist(cell, near)):
        images = [(row, col), (last_row - row, last_col - col), (row, last_col - col), (last_row - row, col)]
        if len(set(images).intersection(steady)) == len(images):
            return images
    return []


def _with_blocks(arena: Maze, left: int, part: Maze) -> Maze:
    rows = zip(arena.tiles(), part.tiles(), strict=True)
    return Maze.from_blocks([whole[:left] + own + whole[left + part.width :] for whole, own in rows])


def _with_walls(arena: Maze, left: int, part: Maze) -> Maze:
    exits, width = bytearray(arena.exits), part.width
    for row in range(part.height):
        first = arena.index((row, left))
        last = first + width - 1
        exits[first : last + 1] = part.exits[row * width : (row + 1) * width]
        exits[first] |= arena.exits[first] & LEFT  # the gaps in the seam stay
        exits[last] |= arena.exits[last] & RIGHT
    return Maze(arena.width, arena.height, bytes(exits))
