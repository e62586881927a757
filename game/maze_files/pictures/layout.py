"""Finds the maze in a picture whose wall colour is known: its box, its grid and its tiles.

Grids are tried from the coarsest to the finest, and one is taken only if the picture agrees with it.
"""

from collections.abc import Sequence
from statistics import mean

from game.errors import InputError
from game.language import _
from game.maze_files import outer_wall
from game.maze_files.pictures import sampling
from game.maze_files.pictures.fits import by_the_pixel, fitted, is_nearly_walled, tiny_lattice
from game.maze_files.pictures.other_grids import has_another_maze
from game.maze_files.pictures.pixels import bounds, box_of_long_lines, rows_of
from game.maze_files.pictures.region import IS_WALL, Box, Layout, Region

# The shades from which a pixel is wall, and is too dark to pass over. Shrinking fades a thin line.
_LEVELS = (128, 56), (80, 40), (52, 26)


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
    if has_another_maze(region, layout):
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
    shares = [
        [
            side.count(1) / len(side)
            for side in (
                inside[at],
                inside[~at],
                bytes(row[at] for row in inside),
                bytes(row[~at] for row in inside),
            )
        ]
        for at in range(depth)
    ]
    walled = [max(side) for side in zip(*shares, strict=True)]
    return any(0 in row for row in inside) and min(walled) > 0.5 and mean(walled) > 0.75
