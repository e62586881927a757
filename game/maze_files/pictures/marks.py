"""Turns a picture's coloured blots into its start and goals, and a drawn route."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from statistics import median

from game.errors import InputError
from game.language import N_, _
from game.maze.grid import DIRECTIONS, Cell, Maze, beside
from game.maze.search import distances_from_any
from game.maze_files import outer_wall
from game.maze_files.maze_file import MazeFile, refusal
from game.maze_files.pictures import sampling
from game.maze_files.pictures.region import Layout

_ROUTE_REACH = 0.35, 0.4, 0.45, 0.5, 0.55, 0.6, 0.65  # across a tile; a thin line may miss the very middle
_SAME_SHADE = 16
# Of two colours, the one that comes first here is the start. The route is as long either way.
_START_FIRST = N_("green"), N_("yellow"), N_("orange"), N_("purple"), N_("red"), N_("blue")


def marked(layout: Layout, blots: Mapping[str, Sequence[int]], width: int) -> tuple[MazeFile, bool]:
    """The maze with its ends, and whether a route is drawn in it. `blots` gives the pixels of each colour."""
    bare = MazeFile(Maze.from_blocks(layout.tiles))
    placed = {name: _tiles(layout, blots[name], width) for name in _START_FIRST if name in blots}
    ends = {name: _as_marks(layout, tiles) for name, tiles in placed.items() if tiles}
    notes = [_("the colours outside the maze are no marks")] if len(ends) < len(blots) else []
    route, tips = _route(layout, {name: _tiles(layout, blots[name], width, _ROUTE_REACH) for name in ends})
    if route:
        del ends[route]
        notes.append(_("the drawn route ({colour}) counts as floor").format(colour=_(route)))
    marks, is_usual = list(ends.values()), ends.keys() <= {"green", "red"}
    # A line seldom ends on the very tile, so a tip beside a mark, a gap or a corner stands for that.
    known = [*chain(*marks), *(bare.openings or bare.corners)] if route else []
    if not all(_is_near(tip, known) for tip in tips):
        marks += [[tip] for tip in tips if not _is_near(tip, chain(*marks))]
    elif is_usual:
        marks = [ends.get("green", []), ends.get("red", [])]
    elif len(ends) == 2:
        note = _("{start} is the start and {goal} is the goal")
        notes.append(note.format_map(dict(zip(("start", "goal"), map(_, ends), strict=True))))
    starts, goals = marks if len(marks) == 2 else ([], [])
    if (
        len(marks) != 2
        or not _is_blot(starts, layout)
        or not ((is_usual and starts) or _is_blot(goals, layout))
    ):
        row, col = max(marks, key=len)[-1]
        cause = _("tile ({row},{col}) is coloured, but is no end or route; give --wall, --start and --goal")
        return replace(bare, doubt=refusal(cause, row=row, col=col)), bool(route)
    if len(starts) > 1 and goals:  # a route runs between the nearest tiles of two large marks
        steps, index = distances_from_any(bare.maze, goals)[0], bare.maze.index
        starts = sorted(starts, key=lambda tile: (steps[index(tile)] < 0, steps[index(tile)]))
    return MazeFile(bare.maze, next(iter(starts), None), tuple(goals), assumed=tuple(notes)), bool(route)


def _route(layout: Layout, found: Mapping[str, list[Cell]]) -> tuple[str, list[Cell]]:
    """The colour that forms a line, with any other marks at its tips; and those tips."""
    for name in sorted(found, key=lambda name: (-len(found[name]), name in ("green", "red")))[:1]:
        line, others = found[name], [tiles for other, tiles in found.items() if other != name]
        tips = line if len(line) == 1 else outer_wall.tips(set(line))
        is_long = len(others) == 2 or not _is_blot(line, layout)
        if tips and is_long and all(any(_is_near(tip, other) for tip in tips) for other in others):
            return name, tips
    return "", []


def _is_near(tile: Cell, others: Iterable[Cell]) -> bool:
    return any(math.dist(tile, other) <= 1 for other in others)


def _is_blot(tiles: Sequence[Cell], layout: Layout) -> bool:
    """Whether the tiles are close enough together to be one mark."""
    widest = max(4, min(len(layout.xs), len(layout.ys)) // 3)
    return all(max(axis) - min(axis) < widest for axis in zip(*tiles, strict=True))


def _tiles(layout: Layout, blot: Sequence[int], width: int, shares: Sequence[float] = (0.5,)) -> list[Cell]:
    """The tiles whose middles are coloured; or, for a blot off centre, the one that holds most of it."""
    xs, ys = (
        {at for share in shares for at in sampling.points(axis, share)} for axis in (layout.xs, layout.ys)
    )
    middles = [at for at in blot if at % width in xs and at // width in ys]
    places = middles or blot[:: len(blot) // 2000 + 1]
    counts = Counter(layout.tile_at(at % width + 0.5, at // width + 0.5) for at in places)
    if not middles:
        counts = Counter({tile: count for tile, count in counts.items() if 2 * count > max(counts.values())})
        if counts[None] == max(counts.values()):
            return []
    tiles = sorted(tile for tile in counts if tile and layout.tiles[tile[0]][tile[1]] == "0")
    if not tiles:
        raise InputError(_("a coloured mark lies on a wall"))
    return tiles


def _as_marks(layout: Layout, tiles: list[Cell]) -> list[Cell]:
    """Between thin walls, a mark in a cell may spill over into its open sides."""
    cells = [(row, col) for row, col in tiles if row % 2 and col % 2]
    spill = {(row + down, col + right) for row, col in cells for down in (-1, 0, 1) for right in (-1, 0, 1)}
    return cells if layout.is_walled and spill.issuperset(tiles) else tiles


def check_sides(layout: Layout, cell: Cell, walls: bytes, brightness: bytes, width: int) -> None:
    """Raises InputError if a mark's colour has bled so far that a side of its cell could be misread.

    `walls` is the plane that was read, with the marks taken out; `brightness` has them in, as shades of wall.
    """
    xs, ys = sampling.points(layout.xs), sampling.points(layout.ys)

    def strength(row: int, col: int) -> int:
        step = 1 if row % 2 else width
        places = (ys[row] * width + xs[col] + offset * step for offset in (-1, 0, 1))
        return max(walls[at] for at in places if 0 <= at < len(walls))

    tiles = layout.tiles
    others = [
        (row, col) for row in range(min(len(ys), 25)) for col in range(1 - row % 2, min(len(xs), 25), 2)
    ]
    usual = median([strength(row, col) for row, col in others if tiles[row][col] == "1"] or [0])
    middle = ys[cell[0]] * width + xs[cell[1]]
    for row, col in (beside(cell, way) for way in DIRECTIONS):
        if tiles[row][col] == "1":
            is_clear = strength(row, col) >= 0.55 * usual
        else:  # dark enough for a wall only if the mark itself runs on
            side = ys[row] * width + xs[col]
            line = brightness[min(middle, side) : max(middle, side) + 1 : 1 if row == cell[0] else width]
            runs_on = max(line) - min(line) < _SAME_SHADE  # as a large dot does
            is_clear = brightness[side] < max(0.35 * usual, 0.6 * brightness[middle]) or runs_on
        if not is_clear:
            cause = _("the mark on tile ({row},{col}) blurs the walls beside it; use a sharper copy")
            raise refusal(cause, row=cell[0], col=cell[1])
