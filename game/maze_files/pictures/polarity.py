"""Decides whether a picture's walls are its darker or its lighter colour.

They are dark, unless the picture makes a sound maze only the other way round. The trap is that the corridor
just inside an outer wall can pass for an outer wall itself, and so can a margin.
"""

from collections.abc import Callable, Sequence

from game.errors import InputError
from game.language import _
from game.maze_files import outer_wall
from game.maze_files.hints import AmbiguousError
from game.maze_files.pictures.layout import UnevenError
from game.maze_files.pictures.region import Layout

Finder = Callable[[], Layout | None]


def choose(find_dark: Finder, find_light: Finder) -> tuple[Layout | None, bool]:
    """The layout to use, and whether its walls are the dark colour."""
    dark, dark_fault = _tried(find_dark)
    is_sound = dark is not None and _is_sound(dark)
    if dark and is_sound and (is_thin(dark) or not (dark.has_margin or _has_ring_corridor(dark.tiles))):
        return dark, True
    light, light_fault = _tried(find_light)
    if not light or not _is_in_proportion(light) or not (is_thin(light) or outer_wall.is_maze(light.tiles)):
        if dark_fault:
            raise dark_fault
        is_mostly_wall = not dark or outer_wall.floor_share(dark.tiles) < 0.5
        is_plain = dark and (dark.exact_tile_pixels > 1 or (is_sound and outer_wall.is_lattice(dark.tiles)))
        if isinstance(light_fault, UnevenError) and is_mostly_wall and not is_plain:
            raise light_fault
        is_odd = dark and dark.is_walled and not _is_in_proportion(dark)
        if dark and is_odd and (_has_ring_corridor(dark.tiles) or not outer_wall.is_connected(dark.tiles)):
            raise either_way()
        return dark, True
    is_telling = outer_wall.is_telling(light.tiles)
    if dark and dark.has_margin and _is_in_proportion(dark) and "0" not in outer_wall.border(dark.tiles):
        # Sealed rooms, or the inner walls of a maze with a corridor all round.
        if not is_sound and is_telling:
            raise either_way()
        return dark, True
    if not dark or is_thin(light):
        return light, False
    is_closed = "0" not in outer_wall.border(light.tiles)
    is_dark_telling = outer_wall.is_telling(dark.tiles)
    if is_telling and (not is_sound or (is_closed and not (dark.has_margin and is_dark_telling))):
        return light, False
    if is_sound and not dark.has_margin:
        return dark, True
    raise either_way()


def _tried(find: Finder) -> tuple[Layout | None, InputError | None]:
    try:
        return find(), None
    except InputError as fault:
        return None, fault


def either_way() -> AmbiguousError:
    return AmbiguousError(
        _("either colour of the picture could be the wall"),
        {_("dark walls"): {"wall": 1}, _("light walls"): {"wall": 0}},
    )


def _is_sound(layout: Layout) -> bool:
    return (
        _is_in_proportion(layout)
        and outer_wall.is_enclosed(layout.tiles)
        and outer_wall.is_connected(layout.tiles)
    )


def _widths(layout: Layout) -> tuple[float, float, float]:
    """Of the thickest outer wall, a corridor and an inner wall, each as a share of the last two together."""
    shares = [
        [
            width / (edges[3] - edges[1])
            for width in (max(edges[1] - edges[0], edges[-1] - edges[-2]), edges[2] - edges[1])
        ]
        for edges in (layout.xs, layout.ys)
    ]
    outer, corridor = max(share[0] for share in shares), sum(share[1] for share in shares) / 2
    return outer, corridor, 1 - corridor


def is_thin(layout: Layout) -> bool:
    return layout.is_walled and _widths(layout)[2] < 0.4


def _is_in_proportion(layout: Layout) -> bool:
    """Whether the walls are no wider than the corridors, and the outer wall is no margin in disguise."""
    if layout.is_walled:
        outer, corridor, wall = _widths(layout)
        return wall < 0.55 and outer < (0.9 * corridor if wall < 0.4 else 1.1 * wall)
    inner = outer_wall.peeled(layout.tiles)
    return not inner or "0" in outer_wall.border(inner) or not outer_wall.border(inner)


def _has_ring_corridor(tiles: Sequence[str]) -> bool:
    inner = outer_wall.inverted(outer_wall.peeled(tiles))
    return bool(inner) and outer_wall.is_enclosed(inner) and outer_wall.gap_count(inner) <= 2
