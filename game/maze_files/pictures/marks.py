"""Turns a picture's coloured blots into its start and goals."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import median

from game.errors import InputError
from game.language import _
from game.maze.grid import DIRECTIONS, Cell, beside
from game.maze_files.pictures import sampling
from game.maze_files.pictures.region import Layout

_MAX_GOALS = 4096
_SAME_SHADE = 16
# Of two colours, the one that comes first here is the start. The route is as long either way.
_START_FIRST = "green", "yellow", "orange", "purple", "red", "blue"


def ends_in(
    layout: Layout, blots: Mapping[str, Sequence[int]], width: int
) -> tuple[Cell | None, tuple[Cell, ...], list[str]]:
    """The start, the goals, and what was assumed. `blots` gives the pixels of each colour."""
    found = {
        name: tiles
        for name in _START_FIRST
        if name in blots and (tiles := _tiles(layout, blots[name], width))
    }
    notes = ["the colours outside the maze are no marks"] if len(found) < len(blots) else []
    ends = {name: _as_marks(layout, tiles) for name, tiles in found.items()}
    if len(found) == 3 and "green" in found and "red" in found:
        (other,) = found.keys() - {"green", "red"}
        if _is_route(found[other], found["green"], found["red"]):
            notes.append(f"{other} is a drawn route")
            del ends[other]
    if ends.keys() <= {"green", "red"}:
        starts, goals = ends.get("green", []), ends.get("red", [])
        if len(goals) > 1 and not starts:
            raise InputError(
                _("several tiles are red and none is green, so they could be goals or a drawn route")
            )
        if len(starts) <= 1 and len(goals) <= _MAX_GOALS:
            return next(iter(starts), None), tuple(goals), notes
    elif [len(tiles) for tiles in ends.values()] == [1, 1]:
        (first, (start,)), (second, (goal,)) = ends.items()
        return start, (goal,), [*notes, f"{first} is the start and {second} is the goal"]
    row, col = next(
        (tiles for name, tiles in ends.items() if name not in ("green", "red")), next(iter(ends.values()))
    )[-1]
    raise InputError(
        f"tile ({row},{col}) is coloured; a maze picture has only walls, floor, and either a green start and"
        " red goals or one mark in each of two colours"
    )


def _tiles(layout: Layout, blot: Sequence[int], width: int) -> list[Cell]:
    """The tiles whose middles are coloured; or, for a blot off centre, the one that holds most of it."""
    xs, ys = set(sampling.points(layout.xs)), set(sampling.points(layout.ys))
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


def _is_route(tiles: Sequence[Cell], starts: Sequence[Cell], goals: Sequence[Cell]) -> bool:
    """Whether the tiles form a line that has no loose end, and so joins the marks."""
    line = {*tiles, *starts, *goals}
    return all(sum(beside(tile, way) in line for way in DIRECTIONS) == 2 for tile in tiles)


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
            raise InputError(
                f"the mark on tile ({cell[0]},{cell[1]}) blurs the walls beside it; use a sharper copy"
            )
