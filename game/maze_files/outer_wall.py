"""What the shape of a grid says about it: its outer wall, the gaps in that, and whether it is a maze.

Tiles are rows of "0" and "1" (wall).
"""

from collections.abc import Collection, Sequence
from itertools import chain, islice

from game.maze.grid import DIRECTIONS, LEFT, UP, Cell, Maze, beside
from game.maze.search import distances_from_any

MIN_FLOOR_SHARE = 0.25  # of a maze
MIN_TELLING_SIDE_TILES = 7  # a smaller pattern can look like a maze, or fit a grid, by chance
_SWAP = str.maketrans("01", "10")
_MAX_FLOODED_TILES = 250_000


def inverted(tiles: Sequence[str]) -> list[str]:
    return [row.translate(_SWAP) for row in tiles]


def columns(tiles: Sequence[str]) -> list[str]:
    return ["".join(column) for column in zip(*tiles, strict=True)]


def peeled(tiles: Sequence[str]) -> list[str]:
    return [row[1:-1] for row in tiles[1:-1]]


def is_telling(tiles: Sequence[str]) -> bool:
    return min(len(tiles), len(tiles[0])) >= MIN_TELLING_SIDE_TILES


def border(tiles: Sequence[str]) -> str:
    """The outermost tiles, clockwise from the top left. Empty if there is nothing inside them."""
    if min(len(tiles), len(tiles[0])) < 3:
        return ""
    left, right = ("".join(row[at] for row in tiles[1:-1]) for at in (0, -1))
    return tiles[0] + right + tiles[-1][::-1] + left[::-1]


def gap_count(tiles: Sequence[str]) -> int:
    ring = border(tiles)
    return (ring + ring[:1]).count("10")


def is_enclosed(tiles: Sequence[str]) -> bool:
    """Whether a wall runs round the grid, whole but for a few gaps."""
    ring = border(tiles)
    return bool(ring) and ring.count("0") <= max(len(ring) // 10, min(4, len(ring) // 4))


def is_mostly_open(tiles: Sequence[str]) -> bool:
    """Whether more of the border is floor than wall."""
    ring = border(tiles)
    return ring.count("1") < max(1, ring.count("0"))


def open_border(tiles: Sequence[str]) -> list[Cell]:
    """The floor among the outermost tiles, in reading order."""
    ends = 0, len(tiles[0]) - 1
    spans = [range(len(tiles[0])), *[ends] * (len(tiles) - 2), range(len(tiles[0]))]
    return [(row, col) for row, cols in enumerate(spans) for col in cols if tiles[row][col] == "0"]


def gaps(tiles: Sequence[str]) -> tuple[Cell, ...]:
    """The one or two openings of an outer wall that is otherwise whole, in reading order; or else none."""
    height, width = len(tiles), len(tiles[0])
    widest, ring = max(1, min(width, height) // 4), border(tiles)
    if "1" not in ring or ring.count("0") > 2 * widest + 4 or gap_count(tiles) > 6:
        return ()
    openings: list[list[Cell]] = []
    for cell in open_border(tiles):
        joined = [each for each in openings if beside(cell, UP) in each or beside(cell, LEFT) in each]
        openings = [*(each for each in openings if each not in joined), sorted(chain([cell], *joined))]
    corners = [[(row, col)] for row in (0, height - 1) for col in (0, width - 1)]
    if all(corner in openings for corner in corners):  # a wall drawn with rounded corners
        openings = [opening for opening in openings if opening not in corners]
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
    if len(tiles[0]) * len(tiles) > _MAX_FLOODED_TILES:
        return gap_count(tiles) <= 2
    maze = Maze.from_blocks(tiles)
    return 0 < distances_from_any(maze, islice(maze.open_cells(), 1))[1] == maze.open_count()


def is_maze(tiles: Sequence[str]) -> bool:
    """Whether this is plainly corridors within an outer wall, and not the obstacles on open ground."""
    if not is_enclosed(tiles) or min(len(tiles), len(tiles[0])) < 5:
        return False
    forks_or_turns = sum(row.count("10") for row in tiles) > 1.4 * len(tiles)  # in most rows
    is_winding = forks_or_turns and floor_share(tiles) > MIN_FLOOR_SHARE
    has_ways_through = is_lattice(tiles) or (is_winding and len(gaps(tiles)) == 2)
    return has_ways_through and is_connected(tiles)


def tips(cells: Collection[Cell]) -> list[Cell]:
    """The two ends of the line that these cells form, as a drawn route does. None if they form no line."""
    touching = {cell: sum(beside(cell, way) in cells for way in DIRECTIONS) for cell in cells}
    loose = sorted(cell for cell, count in touching.items() if count != 2)
    return loose if [touching[cell] for cell in loose] == [1, 1] else []


def floor_share(tiles: Sequence[str]) -> float:
    return sum(row.count("0") for row in tiles) / (len(tiles) * len(tiles[0]))
