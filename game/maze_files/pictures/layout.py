"""Finds the maze in a picture whose wall colour is known: its box, its grid and its tiles.

Grids are tried from the coarsest to the finest, and one is taken only if the picture agrees with it.
"""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from statistics import mean

from game.errors import InputError
from game.language import _
from game.maze_files import outer_wall
from game.maze_files.pictures import sampling
from game.maze_files.pictures.fits import (
    by_the_pixel,
    fitted,
    is_nearly_walled,
    tiny_lattice,
    with_every_post,
)
from game.maze_files.pictures.pixels import Box, bounds, box_of_long_lines, rows_of
from game.maze_files.pictures.region import IS_WALL, Layout, Region

# The shades from which a pixel is wall, and is too dark to pass over. Shrinking fades a thin line.
_LEVELS = (128, 56), (80, 40), (52, 26)
_MAX_DOUBTED_TILES = 256  # a larger picture has edges enough to show its grid
_MAX_MISCOUNTED_TILES = 24  # beyond this, one tile more or fewer puts most edges out


class UnevenError(InputError):
    """No finer grid may stand in for the one that failed: its steps would be wrong."""


def find_layout(walls: bytes, width: int, marks: Sequence[int], tile_pixels: int | None) -> Layout | None:
    """`walls` is a plane in which wall is 255, and `marks` are some of the coloured pixels.

    Raises UnevenError if the picture has the rhythm of thin walls, but cannot be read as such.
    """
    places = [(at % width, at // width) for at in marks]
    is_crisp = not walls.translate(None, bytes([*range(32), *range(224, 256)]))
    plainest: Region | None = None
    is_uneven = False
    for wall_level, faint_level in _LEVELS[: 1 if is_crisp or tile_pixels else None]:
        kinds = bytes([sampling.FLOOR] * faint_level + [sampling.FAINT] * (wall_level - faint_level))
        rows = rows_of(walls.translate(kinds.ljust(256, bytes([sampling.WALL]))), width)
        inked = [row.translate(IS_WALL) for row in rows]
        if not (box := bounds(inked)):
            continue
        first_box = box if _is_walled(inked, box, is_crisp=is_crisp) else (0, 0, width, len(rows))
        region = Region(rows, first_box, places, is_crisp=is_crisp)
        if tile_pixels:
            return _given(region, tile_pixels)
        is_first = wall_level == _LEVELS[0][0]
        plainest = region if is_first else plainest
        if layout := (is_crisp and tiny_lattice(region)) or fitted(region, even=is_first):
            return _unrivalled(region, layout)
        is_uneven |= is_nearly_walled(region)
        for other in dict.fromkeys([box, box_of_long_lines(inked)]):
            if other and other != first_box:
                region = Region(rows, other, places, is_crisp=is_crisp)
                layout = fitted(region, even=is_first and not (plainest and plainest.step > 1))
                if layout and outer_wall.is_enclosed(layout.tiles):
                    return _unrivalled(region, layout)
                is_uneven |= is_nearly_walled(region)
    if is_uneven:
        raise UnevenError(
            "the picture's walls are not all clearly there or not there;"
            " use a larger or sharper copy, with nothing drawn or written in it"
        )
    if not plainest:
        return None
    layout = plainest.exact(plainest.step) if plainest.step > 1 else by_the_pixel(plainest)
    return layout and _unrivalled(plainest, layout)


def _unrivalled(region: Region, layout: Layout) -> Layout:
    if _has_another_maze(region, layout):
        pixels = layout.exact_tile_pixels
        advice = f", or give --tile {pixels} if that is the size of a tile" if pixels else ""
        raise UnevenError(f"more than one grid fits the picture; use a larger or sharper copy{advice}")
    return layout


def _given(region: Region, tile_pixels: int) -> Layout | None:
    width, height = region.x.length, region.y.length
    if width % tile_pixels or height % tile_pixels:
        raise InputError(
            _("a maze of {width}x{height} pixels does not divide into tiles of {tile_pixels}").format(
                width=width, height=height, tile_pixels=tile_pixels
            )
        )
    return region.exact(tile_pixels)


def _is_walled(rows: Sequence[bytes], box: Box, *, is_crisp: bool) -> bool:
    """Whether an outer wall runs along the box. If not, the blank space round it is floor."""
    left, top, right, bottom = box
    inside = [row[left:right] for row in rows[top:bottom]]
    # Blur leaves a wall's outermost line ragged, so there the next line may stand in for it.
    depth = 1 if is_crisp else min(2, right - left, bottom - top)
    columns = [bytes(row[at] for row in inside) for at in (*range(depth), *range(-depth, 0))]
    sides = inside[:depth], inside[-depth:], columns[:depth], columns[depth:]
    walled = [max(line.count(1) / len(line) for line in side) for side in sides]
    return any(0 in row for row in inside) and min(walled) > 0.5 and mean(walled) > 0.75


def _has_another_maze(region: Region, layout: Layout) -> bool:
    """Whether the tiles leave room for doubt, and a grid of another size gives a maze.

    A picture with few edges might have fitted the first grid by chance.
    """
    height, width = len(layout.tiles), len(layout.tiles[0])
    if max(height, width) > _MAX_DOUBTED_TILES:
        return False
    is_lattice = outer_wall.is_lattice(with_every_post(layout.tiles) if layout.is_walled else layout.tiles)
    if is_lattice and _has_a_wall_on_every_line(layout.tiles):
        return False
    # Halving every cell of a maze gives another, so of walls and corridors only coarser grids count.
    rivals = [tiles for tiles in _walled_rivals(region) if len(tiles) * len(tiles[0]) < height * width]
    if not is_lattice and not layout.exact_tile_pixels:
        rivals += _miscounted(region, height, width)
    return any((len(tiles), len(tiles[0])) != (height, width) and _is_maze(tiles) for tiles in rivals)


def _has_a_wall_on_every_line(tiles: Sequence[str]) -> bool:
    return all("1" in line[1::2] for line in (*tiles[::2], *outer_wall.columns(tiles)[::2]))


def _walled_rivals(region: Region) -> Iterator[list[str]]:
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
            for count in range(max(outer_wall.MIN_TELLING_SIDE_TILES, tiles - 2) | 1, tiles + 3, 2)
        ]
        for axis, tiles in ((region.x, width), (region.y, height))
    ]
    for xs, ys in product(*spacings):
        if tiles := sampling.even_tiles(region.rows, xs, ys, probe=True):
            yield tiles


def _is_maze(tiles: Sequence[str]) -> bool:
    """Open ground with a wall or two is none."""
    if not outer_wall.is_telling(tiles) or not outer_wall.is_lattice(tiles):
        return False
    walls = sum(row[1:-1][1 - at % 2 :: 2].count("1") for at, row in enumerate(tiles[1:-1]))
    posts = (len(tiles) // 2 - 1) * (len(tiles[0]) // 2 - 1)  # a perfect maze has a wall to each
    return 2 * walls >= posts and outer_wall.is_maze(tiles)
