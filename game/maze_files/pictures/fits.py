"""The grids that may fit a region. Each gives None unless the picture agrees with it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise, product
from statistics import mean

from game.language import _
from game.maze_files import outer_wall
from game.maze_files.maze_file import MAX_SIDE_TILES, check_size
from game.maze_files.outer_wall import MIN_TELLING_SIDE_TILES
from game.maze_files.pictures import sampling
from game.maze_files.pictures.region import Layout, Region
from game.maze_files.pictures.spacing import Axis, Spacing

_SMALL_PICTURE_PIXELS = 64
_BLURRED_TILE_PIXELS = 2  # wider runs among shades of grey come of resizing
_MIN_RULED_TILE_PIXELS = 8  # in smaller tiles, a line of one pixel is a wall and no rule


def fitted(region: Region, *, even: bool) -> Layout | None:
    return (_even(region) if even else None) or _walled(region)


def _even(region: Region) -> Layout | None:
    """Tiles of one size, which need be neither square nor a whole number of pixels."""
    across, down = region.x.even(), region.y.even()
    if across and not down:
        down = _matching(region.y, across)
    elif down and not across:
        across = _matching(region.x, down)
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
    is_plausible = min(across.tiles, down.tiles) >= fewest and not (
        has_thin_lines and abs(wall_share - 0.5) > 0.3
    )
    return layout if is_plausible else None


def _matching(axis: Axis, other: Spacing) -> Spacing | None:
    """Square tiles, for an axis with too few edges to show its own."""
    count = round(axis.length / other.pitch)
    if count < 2 or other.tiles < MIN_TELLING_SIDE_TILES or other.evidence <= 0.9:
        return None
    fit = axis.even_in(count)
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
        if 5 * cells.count("1") <= len(cells) and not (
            is_narrow and region.step > 1 and not outer_wall.is_maze(tiles)
        ):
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
    pairs = list(product(islice(x.walled(), 6), islice(y.walled(), 6)))
    is_stretched = max(x.thickness, y.thickness) > 1.4 * min(x.thickness, y.thickness) + 0.3
    shown = [
        pair
        for pair in pairs
        if min(one.evidence for one in pair) >= 0.65 and 0.25 < pair[0].pitch / pair[1].pitch < 4
    ]
    square = [
        (across, down)
        for across, down in pairs
        if abs(across.pitch - down.pitch) < 0.03 * down.pitch + 0.5
        and max(across.evidence, down.evidence) >= 0.65
    ]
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


def is_nearly_walled(region: Region) -> bool:
    def is_regular(spacing: Spacing, axis: Axis) -> bool:
        if region.is_crisp and not axis.has_thin_inner_wall:
            return False  # blocks within a thin outer wall
        outer = sum(
            edge.weight for edge in axis.edges if not spacing.bounds[1] + 1 < edge.at < spacing.bounds[-2] - 1
        )
        is_thin = axis.thickness < 0.45 * spacing.pitch
        return spacing.tiles > 5 and spacing.evidence > 0.7 and is_thin and outer > axis.breadth

    return any(
        is_regular(across, region.x) and is_regular(down, region.y)
        for across, down in _walled_spacings(region)
    )


def by_the_pixel(region: Region) -> Layout | None:
    """A pixel a tile, if the picture is small and sharp, or changes at nearly every pixel."""
    x, y = region.x, region.y
    has_many_edges = all(2 * len(axis.places) > axis.length for axis in (x, y))
    is_dense = region.has_hairlines and min(x.thickness, y.thickness) < 3 and has_many_edges
    is_sharp = region.is_crisp or max(x.thickness, y.thickness, x.corridor, y.corridor) < _BLURRED_TILE_PIXELS
    is_small = max(x.length, y.length) <= _SMALL_PICTURE_PIXELS
    return region.exact(1) if is_dense or (is_small and is_sharp) else None


def tiny_lattice(region: Region) -> Layout | None:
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
