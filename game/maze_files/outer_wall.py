"""What the shape of a grid says about it: its outer wall, the gaps in that, and whether it is a maze.

Tiles are rows of "0" and "1" (wall).
"""

import re
from collections.abc import Sequence
from itertools import product

from game.maze.grid import SOLID, Cell, Maze

MIN_FLOOR_SHARE = 0.25  # of a maze
MIN_TELLING_SIDE_TILES = 7  # a smaller pattern can look like a maze, or fit a grid, by chance
_OPEN_RUN = re.compile("0+")
_SWAP = str.maketrans("01", "10")
_AS_DIGITS = bytes(ord("1" if exits == SOLID else "0") for exits in range(256))
_MAX_FLOODED_TILES = 250_000


def inverted(tiles: Sequence[str]) -> list[str]:
    return [row.translate(_SWAP) for row in tiles]


def columns(tiles: Sequence[str]) -> list[str]:
    return ["".join(column) for column in zip(*tiles, strict=True)]


def peeled(tiles: Sequence[str]) -> list[str]:
    return [row[1:-1] for row in tiles[1:-1]]


def is_telling(tiles: Sequence[str]) -> bool:
    return min(len(tiles), len(tiles[0])) >= MIN_TELLING_SIDE_TILES


def rim(maze: Maze) -> list[str]:
    """The tiles of a block maze with its inside filled in, which is quick however large it is."""
    width, exits = maze.width, maze.exits
    sides = exits[:width], exits[-width:], exits[::width], exits[width - 1 :: width]
    top, bottom, left, right = (side.translate(_AS_DIGITS).decode() for side in sides)
    inside = {ends: ends[0] + "1" * (width - 2) + ends[1] for ends in product("01", repeat=2)}
    return [top, *map(inside.__getitem__, zip(left[1:-1], right[1:-1], strict=True)), bottom]


def border(tiles: Sequence[str]) -> str:
    """The outermost tiles, clockwise from the top left. Empty if there is nothing inside them."""
    if min(len(tiles), len(tiles[0])) < 3:
        return ""
    left, right = ("".join(row[at] for row in tiles[1:-1]) for at in (0, -1))
    return tiles[0] + right + tiles[-1][::-1] + left[::-1]


def gap_count(tiles: Sequence[str]) -> int:
    ring = border(tiles)
    return (ring + ring[:1]).count("10")


def wall_share(tiles: Sequence[str]) -> float:
    """How much of the border is wall, from 0 to 1."""
    ring = border(tiles)
    return ring.count("1") / len(ring) if ring else 0


def is_enclosed(tiles: Sequence[str]) -> bool:
    """Whether a wall runs round the grid, whole but for a few gaps."""
    ring = border(tiles)
    return bool(ring) and ring.count("0") <= max(len(ring) // 10, min(4, len(ring) // 4))


def gaps(tiles: Sequence[str]) -> tuple[Cell, ...]:
    """The one or two openings of an outer wall that is otherwise whole, in reading order; or else none."""
    ring, height, width = border(tiles), len(tiles), len(tiles[0])
    if "1" not in ring or gap_count(tiles) > 6:
        return ()
    shift = ring.index("1")  # so that no run wraps round
    runs = [range(run.start(), run.end()) for run in _OPEN_RUN.finditer(ring[shift:] + ring[:shift])]
    openings = [sorted(_border_cell(at + shift, width, height) for at in run) for run in runs]
    corners = [[(row, col)] for row in (0, height - 1) for col in (0, width - 1)]
    if all(corner in openings for corner in corners):  # a wall drawn with rounded corners
        openings = [opening for opening in openings if opening not in corners]
    widest = max(1, min(width, height) // 4)
    if len(openings) > 2 or any(len(opening) > widest or opening in corners for opening in openings):
        return ()
    # In wide gaps the route runs from the first tile of one to the last tile of the other.
    return tuple(opening[-at] for at, opening in enumerate(sorted(openings)))


def is_lattice(tiles: Sequence[str]) -> bool:
    """Whether these are the tiles of a thin-walled maze: open cells in odd places, and posts between them."""
    if len(tiles) % 2 == 0 or len(tiles[0]) % 2 == 0 or min(len(tiles), len(tiles[0])) < 5:
        return False
    return all("0" not in row[::2] for row in tiles[::2]) and all("1" not in row[1::2] for row in tiles[1::2])


def is_connected(tiles: Sequence[str]) -> bool:
    """Whether the floor is all of a piece. A very large grid is judged by its outer wall alone."""
    width = len(tiles[0]) + 1
    if width * len(tiles) > _MAX_FLOODED_TILES:
        return gap_count(tiles) <= 2
    unseen = bytearray(("1".join(tiles) + "1" * (width + 1)).encode())
    queue = [first] if (first := unseen.find(b"0")) >= 0 else []
    for at in queue:
        if unseen[at] == ord("0"):
            unseen[at] = ord("1")
            queue += (at - 1, at + 1, at - width, at + width)
    return bool(queue) and b"0" not in unseen


def is_maze(tiles: Sequence[str]) -> bool:
    """Whether this is plainly corridors within an outer wall, and not the obstacles on open ground."""
    if not is_enclosed(tiles) or min(len(tiles), len(tiles[0])) < 5:
        return False
    has_ways_through = is_lattice(tiles) or (len(gaps(tiles)) == 2 and _is_winding(tiles))
    return has_ways_through and is_connected(tiles)


def floor_share(tiles: Sequence[str]) -> float:
    return sum(row.count("0") for row in tiles) / (len(tiles) * len(tiles[0]))


def _is_winding(tiles: Sequence[str]) -> bool:
    """Whether floor takes up a fair part of the grid, and forks or turns in most rows."""
    return floor_share(tiles) > MIN_FLOOR_SHARE and sum(row.count("10") for row in tiles) > 1.4 * len(tiles)


def _border_cell(at: int, width: int, height: int) -> Cell:
    """Where a place in `border` lies."""
    half = width + height - 2
    far_side, at = divmod(at % (2 * half), half)
    row, col = max(0, at - width + 1), min(at, width - 1)
    return (height - 1 - row, width - 1 - col) if far_side else (row, col)
