"""Looks for a second grid in a picture whose few edges might have fitted the first by chance."""

from collections.abc import Iterator, Sequence
from itertools import islice, product

from game.maze_files import outer_wall
from game.maze_files.pictures import sampling
from game.maze_files.pictures.fits import with_every_post
from game.maze_files.pictures.region import Layout, Region

_MIN_SIDE_TILES = 7  # a smaller pattern looks like a maze by chance
_MAX_DOUBTED_TILES = 256  # a larger picture has edges enough to show its grid
_MAX_MISCOUNTED_TILES = 24  # beyond this, one tile more or fewer puts most edges out


def has_another_maze(region: Region, layout: Layout) -> bool:
    """Whether the tiles leave room for doubt, and a grid of another size gives a maze."""
    height, width = len(layout.tiles), len(layout.tiles[0])
    if max(height, width) > _MAX_DOUBTED_TILES:
        return False
    is_lattice = outer_wall.is_lattice(with_every_post(layout.tiles) if layout.is_walled else layout.tiles)
    if is_lattice and _has_a_wall_on_every_line(layout.tiles):
        return False
    # Halving every cell of a maze gives another, so of walls and corridors only coarser grids count.
    rivals = [tiles for tiles in _walled(region) if len(tiles) * len(tiles[0]) < height * width]
    if not is_lattice and not layout.exact_tile_pixels:
        rivals += _miscounted(region, height, width)
    return any((len(tiles), len(tiles[0])) != (height, width) and _is_maze(tiles) for tiles in rivals)


def _has_a_wall_on_every_line(tiles: Sequence[str]) -> bool:
    columns = ["".join(column) for column in zip(*tiles, strict=True)]
    return all("1" in line[1::2] for line in (*tiles[::2], *columns[::2]))


def _walled(region: Region) -> Iterator[list[str]]:
    """Walls and corridors in turn, however few edges bear them out."""
    for across, down in product(islice(region.x.walled(), 6), islice(region.y.walled(), 6)):
        if tiles := sampling.walled_tiles(region.rows, region.columns, across.bounds, down.bounds, ()):
            yield with_every_post(tiles)


def _miscounted(region: Region, height: int, width: int) -> Iterator[list[str]]:
    """Even tiles, up to two more or fewer each way."""
    if max(height, width) > _MAX_MISCOUNTED_TILES:
        return
    spacings = [
        [
            [at * axis.length / count for at in range(count + 1)]
            for count in range(max(_MIN_SIDE_TILES, tiles - 2) | 1, tiles + 3, 2)
        ]
        for axis, tiles in ((region.x, width), (region.y, height))
    ]
    for xs, ys in product(*spacings):
        if tiles := sampling.even_tiles(region.rows, xs, ys, probe=True):
            yield tiles


def _is_maze(tiles: Sequence[str]) -> bool:
    """Open ground with a wall or two is none."""
    if min(len(tiles), len(tiles[0])) < _MIN_SIDE_TILES or not outer_wall.is_lattice(tiles):
        return False
    walls = sum(row[1:-1][1 - at % 2 :: 2].count("1") for at, row in enumerate(tiles[1:-1]))
    posts = (len(tiles) // 2 - 1) * (len(tiles[0]) // 2 - 1)  # a perfect maze has a wall to each
    return 2 * walls >= posts and outer_wall.is_maze(tiles)
