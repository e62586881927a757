"""Finds the maze in a picture whose wall colour is known: its box, its grid and its tiles.

Grids are tried from the coarsest to the finest, and one is taken only if the picture agrees with it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise, product
from statistics import mean

from PIL import Image

from game.errors import InputError
from game.language import _
from game.maze_files import outer_wall
from game.maze_files.maze_file import MAX_SIDE_TILES, check_size, refusal
from game.maze_files.outer_wall import MIN_TELLING_SIDE_TILES
from game.maze_files.pictures import sampling
from game.maze_files.pictures.region import IS_WALL, Box, Layout, Region, box_of_long_lines, rows_of
from game.maze_files.pictures.spacing import Axis, Spacing

# The shades from which a pixel is wall, and is too dark to pass over. Shrinking fades a thin line.
_LEVELS = (128, 56), (80, 40), (52, 26)
_MAX_DOUBTED_TILES = 256  # a larger picture has edges enough to show its grid
_MAX_MISCOUNTED_TILES = 24  # beyond this, one tile more or fewer puts most edges out
_MIN_EVIDENCE = 0.65
_SMALL_PICTURE_PIXELS = 64
_BLURRED_TILE_PIXELS = 2  # wider runs among shades of grey come of resizing
_MIN_RULED_TILE_PIXELS = 8  # in smaller tiles, a line of one pixel is a wall and no rule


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
        if not (box := Image.frombytes("L", (width, len(rows)), b"".join(inked)).getbbox()):
            continue
        first_box = box if _is_walled(inked, box, is_crisp=is_crisp) else (0, 0, width, len(rows))
        region = Region(rows, first_box, places, is_crisp=is_crisp)
        if tile_pixels:
            return _given(region, tile_pixels)
        is_first = wall_level == _LEVELS[0][0]
        plainest = region if is_first else plainest
        if layout := (is_crisp and _tiny_lattice(region)) or _fitted(region, even=is_first):
            return _unrivalled(region, layout)
        is_uneven |= _is_nearly_walled(region)
        for other in dict.fromkeys([box, box_of_long_lines(inked)]):
            if other and other != first_box:
                region = Region(rows, other, places, is_crisp=is_crisp)
                layout = _fitted(region, even=is_first and not (plainest and plainest.step > 1))
                if layout and outer_wall.is_enclosed(layout.tiles):
                    return _unrivalled(region, layout)
                is_uneven |= _is_nearly_walled(region)
    if is_uneven:
        raise UnevenError(
            _("some of the walls are unclear; use a sharper copy with nothing drawn or written in it")
        )
    if not plainest:
        return None
    layout = plainest.exact(plainest.step) if plainest.step > 1 else _by_the_pixel(plainest)
    return layout and _unrivalled(plainest, layout)


def _unrivalled(region: Region, layout: Layout) -> Layout:
    if _has_another_maze(region, layout):
        cause = _("more than one grid fits the picture; use a larger or sharper copy")
        if pixels := layout.exact_tile_pixels:
            cause = _("{cause}, or give --tile {pixels} if that is a tile").format(cause=cause, pixels=pixels)
        raise UnevenError(cause)
    return layout


def _given(region: Region, tile_pixels: int) -> Layout | None:
    width, height = region.x.length, region.y.length
    if width % tile_pixels or height % tile_pixels:
        cause = _("a maze of {width}x{height} pixels does not divide into tiles of {tile_pixels}")
        raise refusal(cause, width=width, height=height, tile_pixels=tile_pixels)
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
    if not is_lattice and not layout.exact_tile_pixels and max(height, width) <= _MAX_MISCOUNTED_TILES:
        rivals += _miscounted(region, height, width)
    return any((len(tiles), len(tiles[0])) != (height, width) and _is_maze(tiles) for tiles in rivals)


def _has_a_wall_on_every_line(tiles: Sequence[str]) -> bool:
    return all("1" in line[1::2] for line in (*tiles[::2], *outer_wall.columns(tiles)[::2]))


def _walled_rivals(region: Region) -> Iterator[list[str]]:
    """Walls and corridors in turn, however few edges bear them out."""
    for across, down in region.walled_spacings:
        if tiles := sampling.walled_tiles(region.rows, region.columns, across.bounds, down.bounds, ()):
            yield with_every_post(tiles)


def _miscounted(region: Region, height: int, width: int) -> Iterator[list[str]]:
    """Even tiles, up to two more or fewer each way."""
    counts = (range(max(MIN_TELLING_SIDE_TILES, tiles - 2) | 1, tiles + 3, 2) for tiles in (width, height))
    for across, down in product(*counts):
        xs, ys = region.x.divided(across), region.y.divided(down)
        if tiles := sampling.even_tiles(region.rows, xs, ys, probe=True):
            yield tiles


def _is_maze(tiles: Sequence[str]) -> bool:
    """Open ground with a wall or two is none."""
    if not outer_wall.is_telling(tiles) or not outer_wall.is_lattice(tiles):
        return False
    walls = sum(row[1:-1][1 - at % 2 :: 2].count("1") for at, row in enumerate(tiles[1:-1]))
    posts = (len(tiles) // 2 - 1) * (len(tiles[0]) // 2 - 1)  # a perfect maze has a wall to each
    return 2 * walls >= posts and outer_wall.is_maze(tiles)


def _fitted(region: Region, *, even: bool) -> Layout | None:
    return (_even(region) if even else None) or _walled(region)


def _even(region: Region) -> Layout | None:
    """Tiles of one size, which need be neither square nor a whole number of pixels."""
    across, down = region.x.even(), region.y.even()
    across, down = across or _matching(region.x, down), down or _matching(region.y, across)
    if not across or not down or not 0.2 < across.pitch / down.pitch < 5:
        return None
    is_finer = min(across.pitch / region.x.thickness, down.pitch / region.y.thickness) > 1.5
    if region.has_hairlines and is_finer and min(across.pitch, down.pitch) < _MIN_RULED_TILE_PIXELS:
        return None
    if region.step > 1 and any(1.01 < one.pitch / region.step < 1.5 for one in (across, down)):
        return None  # a slightly finer grid fits exactly
    layout = region.sampled(across.bounds, down.bounds, probe=True)
    if not layout:
        return None
    fewest = 5 if outer_wall.is_enclosed(layout.tiles) else MIN_TELLING_SIDE_TILES
    wall_share = sum(row.count("1") for row in layout.tiles) / across.tiles / down.tiles
    # Thin lines fall between the tiles. They are rules between blocks only if there are blocks of both kinds.
    has_thin_lines = min(region.x.thickness, region.x.corridor or across.pitch) < across.pitch / 2
    has_missed_walls = has_thin_lines and abs(wall_share - 0.5) > 0.3
    return layout if min(across.tiles, down.tiles) >= fewest and not has_missed_walls else None


def _matching(axis: Axis, other: Spacing | None) -> Spacing | None:
    """Square tiles, for an axis with too few edges to show its own."""
    if not other or other.tiles < MIN_TELLING_SIDE_TILES or other.evidence <= 0.9:
        return None
    fit = axis.even_in(count) if (count := round(axis.length / other.pitch)) > 1 else None
    return fit[1] if fit and abs(fit[1].pitch / other.pitch - 1) < 0.04 and fit[1].evidence > 0.5 else None


def _walled(region: Region) -> Layout | None:
    for across, down in _walled_spacings(region):
        check_size(across.tiles, down.tiles)
        sizes = [mean(high - low for low, high in list(pairwise(across.bounds))[at:-1:2]) for at in (2, 1)]
        scale = _("walls of {wall:.3g} and corridors of {corridor:.3g} pixels are a tile each")
        scale = scale.format(wall=sizes[0], corridor=sizes[1])
        layout = replace(region.placed([], across.bounds, down.bounds, scale), is_walled=True)
        marked = {tile for x, y in region.marks if (tile := layout.tile_at(x, y))}
        tiles = sampling.walled_tiles(region.rows, region.columns, across.bounds, down.bounds, marked)
        if not tiles or not _has_outer_wall(tiles) or _has_lost_a_line(tiles, region, across, down):
            continue
        cells = "".join(row[1::2] for row in tiles[1::2])
        if "1" in cells and region.step > 1 and any(_is_off_step(one, region.step) for one in (across, down)):
            continue  # blocks of that step fit exactly, and this grid only roughly
        # Any cave could pass for thick walls between narrow corridors.
        is_narrow = max(region.x.thickness / across.pitch, region.y.thickness / down.pitch) > 0.55
        is_cave = is_narrow and region.step > 1 and not outer_wall.is_maze(tiles)
        if 5 * cells.count("1") <= len(cells) and not is_cave:
            return replace(layout, tiles=tiles if region.is_crisp else with_every_post(tiles))
    return None


def _is_off_step(spacing: Spacing, step: int) -> bool:
    return abs(spacing.pitch - step * round(spacing.pitch / step)) > 0.01


def with_every_post(tiles: Sequence[str]) -> list[str]:
    """A post that stands alone is a dot, which blur can wipe out."""
    return [row if at % 2 else f"1{'1'.join(row[1::2])}1" for at, row in enumerate(tiles)]


def _walled_spacings(region: Region) -> Iterator[tuple[Spacing, Spacing]]:
    """A small maze may have no wall on some line, so square cells come first where they are likely."""
    x, y = region.x, region.y
    is_stretched = max(x.thickness, y.thickness) > 1.4 * min(x.thickness, y.thickness) + 0.3
    shown, square = [], []
    for across, down in region.walled_spacings:
        weaker, stronger = sorted((across.evidence, down.evidence))
        if weaker >= _MIN_EVIDENCE and 0.25 < across.pitch / down.pitch < 4:
            shown.append((across, down))
        if stronger >= _MIN_EVIDENCE and abs(across.pitch - down.pitch) < 0.03 * down.pitch + 0.5:
            square.append((across, down))
    is_plain = shown and min(one.tiles for one in shown[0]) > 7
    for group in (shown, square) if is_stretched or is_plain else (square, shown):
        yield from group[:2]


def _has_outer_wall(tiles: Sequence[str]) -> bool:
    sides = tiles[0], tiles[-1], *("".join(row[at] for row in tiles) for at in (0, -1))
    walled = [side[1::2].count("1") / (len(side) // 2) for side in sides]
    return min(walled) >= 0.5 and mean(walled) >= 0.75


def _has_lost_a_line(tiles: Sequence[str], region: Region, across: Spacing, down: Spacing) -> bool:
    """Shrinking can drop or fade whole lines of pixels, and with them any wall of one pixel."""
    return any(
        axis.thickness < (1.05 if region.is_crisp else 1.3)
        and abs(spacing.pitch - round(spacing.pitch)) > 0.01
        and any("1" not in line[1::2] for line in lines[::2])
        for axis, spacing, lines in ((region.x, across, outer_wall.columns(tiles)), (region.y, down, tiles))
    )


def _is_nearly_walled(region: Region) -> bool:
    def is_regular(spacing: Spacing, axis: Axis) -> bool:
        if region.is_crisp and not axis.has_thin_inner_wall:
            return False  # blocks within a thin outer wall
        first, last = spacing.bounds[1] + 1, spacing.bounds[-2] - 1
        outer = sum(edge.weight for edge in axis.edges if not first < edge.at < last)
        is_thin = axis.thickness < 0.45 * spacing.pitch
        return spacing.tiles > 5 and spacing.evidence > 0.7 and is_thin and outer > axis.breadth

    return any(all(map(is_regular, pair, (region.x, region.y))) for pair in _walled_spacings(region))


def _by_the_pixel(region: Region) -> Layout | None:
    """A pixel a tile, if the picture is small and sharp, or changes at nearly every pixel."""
    x, y = region.x, region.y
    has_many_edges = all(2 * len(axis.places) > axis.length for axis in (x, y))
    is_dense = region.has_hairlines and min(x.thickness, y.thickness) < 3 and has_many_edges
    is_sharp = region.is_crisp or max(x.thickness, y.thickness, x.corridor, y.corridor) < _BLURRED_TILE_PIXELS
    is_small = max(x.length, y.length) <= _SMALL_PICTURE_PIXELS
    return region.exact(1) if is_dense or (is_small and is_sharp) else None


def _tiny_lattice(region: Region) -> Layout | None:
    """A maze of posts and cells at one pixel a tile, or enlarged from that to less than two."""
    x, y = region.x, region.y
    if region.step > 1 or any(2.3 * len(axis.places) < axis.length for axis in (x, y)):
        return None
    is_within_limit = max(x.length, y.length) <= MAX_SIDE_TILES
    if is_within_limit and (exact := region.exact(1)) and outer_wall.is_lattice(exact.tiles):
        return exact
    # Walls of one pixel between corridors of two are a common benchmark, and no enlargement.
    if all(place % 3 < 2 for place in (*x.places, *y.places)):
        return None
    for xs, ys in product(islice(x.slightly_enlarged(), 3), islice(y.slightly_enlarged(), 3)):
        layout = region.sampled(xs, ys)
        if layout and outer_wall.is_lattice(layout.tiles) and outer_wall.is_maze(layout.tiles):
            return layout
    return None
