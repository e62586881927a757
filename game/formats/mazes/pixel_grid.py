"""Finds the grid of tiles in a black-and-white picture, from where its pixels change.

A picture here is a list of rows, with a byte a pixel: 1 for wall and 0 for floor.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import gcd
from statistics import mean

from game.errors import InputError

_MIN_CORRIDOR_PIXELS = 3  # below this, wide corridors are taken to be several tiles across
_MIN_BLURRED_PIXELS = 3  # below this, a stray pixel is taken to be a tile
_MIN_RESIZED_EDGES = 7
_SMALL_PICTURE_PIXELS = 64


@dataclass(frozen=True)
class Grid:
    """The pixel positions at which tiles begin and end, along each axis."""

    xs: Sequence[float]
    ys: Sequence[float]
    assumed: tuple[str, ...]


def even_grid(width: int, height: int, tile_pixels: int) -> Grid:
    if width % tile_pixels or height % tile_pixels:
        raise InputError(f"a maze of {width}x{height} pixels does not divide into tiles of {tile_pixels}")
    scale = f"{tile_pixels} pixel{'s' if tile_pixels > 1 else ''} a tile"
    return Grid(range(0, width + 1, tile_pixels), range(0, height + 1, tile_pixels), (scale,))


def find_grid(rows: Sequence[bytes], tile_pixels: int | None = None) -> Grid:
    left, top, right, bottom = _inside_margin(rows)
    margin = (right - left, bottom - top) != (len(rows[0]), len(rows))
    if tile_pixels:
        grid = even_grid(right - left, bottom - top, tile_pixels)
    else:
        grid = _fitted([row[left:right] for row in rows[top:bottom]])
    assumed = (*grid.assumed, "the margin is outside the maze") if margin else grid.assumed
    return Grid([left + x for x in grid.xs], [top + y for y in grid.ys], assumed)


def _inside_margin(rows: Sequence[bytes]) -> tuple[int, int, int, int]:
    """The box round all the walls, if an outer wall runs along it; otherwise the blank space is floor."""
    inked = [y for y, row in enumerate(rows) if 1 in row]
    top, bottom = inked[0], inked[-1] + 1
    left, right = min(rows[y].find(1) for y in inked), max(rows[y].rfind(1) for y in inked) + 1
    box = [row[left:right] for row in rows[top:bottom]]
    sides = box[0], box[-1], bytes(row[0] for row in box), bytes(row[-1] for row in box)
    walled = [side.count(1) / len(side) for side in sides]
    if any(0 in row for row in box) and min(walled) > 0.5 and mean(walled) > 0.75:
        return left, top, right, bottom
    return 0, 0, len(rows[0]), len(rows)


def _fitted(rows: Sequence[bytes]) -> Grid:
    width, height, pixels = len(rows[0]), len(rows), b"".join(rows)
    columns = [pixels[x::width] for x in range(width)]
    xs, ys = _edges(columns), _edges(rows)
    if grid := _thin_walls(xs, ys):
        return grid
    if (common := gcd(*xs, *ys)) > 1:
        return even_grid(width, height, common)
    thickness = min(_thickness(rows), _thickness(columns))
    has_hairlines = any(b"\0\1\0" in line or b"\1\0\1" in line for line in (*rows, *columns))
    if thickness >= _MIN_BLURRED_PIXELS or not has_hairlines:
        sharp_xs, sharp_ys = _sharpened(columns, xs, thickness), _sharpened(rows, ys, thickness)
        if grid := _thin_walls(sharp_xs, sharp_ys) or _resized(sharp_xs, sharp_ys):
            return grid
    if has_hairlines and thickness < _MIN_BLURRED_PIXELS and 2 * len(xs) > width and 2 * len(ys) > height:
        return even_grid(width, height, 1)
    if max(width, height) <= _SMALL_PICTURE_PIXELS:
        return even_grid(width, height, 1)
    raise InputError(
        "found no regular grid in the picture; crop it to the maze, or give its pixels a tile with --tile"
    )


def _edges(lines: Sequence[bytes]) -> list[int]:
    """Both ends, and every line that differs from the one before it."""
    return [0, *(at for at in range(1, len(lines)) if lines[at] != lines[at - 1]), len(lines)]


def _thickness(lines: Sequence[bytes]) -> int:
    """How thick a wall usually is: the lower quartile of the runs of wall on a sample of lines."""
    sample = lines[:: len(lines) // 100 + 1]
    runs = sorted(len(run) for line in sample for run in line.split(b"\0") if run)
    return runs[len(runs) // 4] if runs else 1


def _sharpened(lines: Sequence[bytes], edges: Sequence[int], thickness: int) -> list[int]:
    """Blur rounds corners, which turns an edge into several. Keep the one at which most pixels change."""
    changed = {
        at: (int.from_bytes(lines[at]) ^ int.from_bytes(lines[at - 1])).bit_count() for at in edges[1:-1]
    }
    reach = thickness // 2
    kept, taken = [0, len(lines)], {*range(reach + 1), *range(len(lines) - reach, len(lines))}
    for at in sorted(changed, key=lambda at: -changed[at]):
        if at not in taken:
            kept.append(at)
            taken.update(range(at - reach, at + reach + 1))
    return sorted(kept)


def _bands(edges: Sequence[float]) -> list[float]:
    return [after - before for before, after in pairwise(edges)]


def _thin_walls(xs: Sequence[float], ys: Sequence[float]) -> Grid | None:
    """Narrow and wide bands in turn: each is one tile."""
    across, down = _bands(xs), _bands(ys)
    if len(across) % 2 == 0 or len(down) % 2 == 0 or min(len(across), len(down)) < 5:
        return None
    walls, corridors = across[::2] + down[::2], across[1::2] + down[1::2]
    regular = all(max(bands) - min(bands) <= 2 for bands in (walls, corridors))
    if regular and min(corridors) > max(walls) and min(corridors) >= _MIN_CORRIDOR_PIXELS:
        sizes = f"walls of {mean(walls):.3g} and corridors of {mean(corridors):.3g} pixels are a tile each"
        return Grid(xs, ys, (sizes,))
    return None


def _resized(xs: Sequence[float], ys: Sequence[float]) -> Grid | None:
    """Square tiles whose size is no whole number of pixels."""
    bands = _bands(xs) + _bands(ys)
    narrowest = min(bands)
    size = mean(band for band in bands if band <= max(1.4 * narrowest, narrowest + 1))
    slack = max(1, size / 6)
    axes = []
    for edges in xs, ys:
        count = sum(round(band / size) for band in _bands(edges))
        pitch = edges[-1] / count
        is_dense = len(edges) > max(_MIN_RESIZED_EDGES, 0.8 * count)  # a few edges fit any grid by chance
        if not is_dense or pitch < 2 or abs(pitch - size) > size / 10:
            return None
        if any(abs(edge - round(edge / pitch) * pitch) > slack for edge in edges):
            return None
        axes.append([at * pitch for at in range(count + 1)])
    return Grid(axes[0], axes[1], (f"{axes[0][1]:.3g} pixels a tile",))
