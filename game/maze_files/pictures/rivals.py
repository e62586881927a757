"""Weighs a picture's readings against each other: dark or light walls, and another scale or margin.

A wrong reading agrees with every pixel, so comparing pixels cannot show it up. What does is that its tiles
are no maze, but become one when a choice is made the other way. The trap is that the corridor just inside an
outer wall can pass for an outer wall itself, and so can a margin.
"""

from collections.abc import Callable, Iterator, Sequence

from game.errors import InputError
from game.language import _
from game.maze_files import outer_wall
from game.maze_files.hints import AmbiguousError
from game.maze_files.pictures.layout import UnevenError, with_every_post
from game.maze_files.pictures.region import Layout

_MARKED_TILES = 2  # a mark is floor whichever colour the wall is, so it spoils its tile in a rival
Finder = Callable[[], Layout | None]


def choose(find_dark: Finder, find_light: Finder) -> tuple[Layout | None, bool]:
    """The layout to use, and whether its walls are dark, as they are unless only light ones make a maze."""
    dark, dark_fault = _tried(find_dark)
    is_sound = dark is not None and _is_sound(dark)
    if dark and is_sound and (_is_thin(dark) or not (dark.has_margin or _has_ring_corridor(dark.tiles))):
        return dark, True
    light, light_fault = _tried(find_light)
    if not light or not _is_in_proportion(light) or not (_is_thin(light) or outer_wall.is_maze(light.tiles)):
        if dark_fault:
            raise dark_fault
        is_mostly_wall = not dark or outer_wall.floor_share(dark.tiles) < 0.5
        is_plain = dark and (dark.exact_tile_pixels > 1 or (is_sound and outer_wall.is_lattice(dark.tiles)))
        if isinstance(light_fault, UnevenError) and is_mostly_wall and not is_plain:
            raise light_fault
        is_odd = dark and dark.is_walled and not _is_in_proportion(dark)
        if dark and is_odd and (_has_ring_corridor(dark.tiles) or not outer_wall.is_connected(dark.tiles)):
            raise _either_way()
        return dark, True
    is_telling = outer_wall.is_telling(light.tiles)
    if dark and dark.has_margin and _is_in_proportion(dark) and "0" not in outer_wall.border(dark.tiles):
        # Sealed rooms, or the inner walls of a maze with a corridor all round.
        if not is_sound and is_telling:
            raise _either_way()
        return dark, True
    if not dark or _is_thin(light):
        return light, False
    is_closed = "0" not in outer_wall.border(light.tiles)
    is_dark_telling = outer_wall.is_telling(dark.tiles)
    if is_telling and (not is_sound or (is_closed and not (dark.has_margin and is_dark_telling))):
        return light, False
    if is_sound and not dark.has_margin:
        return dark, True
    raise _either_way()


def _tried(find: Finder) -> tuple[Layout | None, InputError | None]:
    try:
        return find(), None
    except InputError as fault:
        return None, fault


def _either_way() -> AmbiguousError:
    cause = _("either colour of the picture could be the wall")
    return AmbiguousError(cause, {_("dark walls"): {"wall": 1}, _("light walls"): {"wall": 0}})


def _is_sound(layout: Layout) -> bool:
    tiles = layout.tiles
    return _is_in_proportion(layout) and outer_wall.is_enclosed(tiles) and outer_wall.is_connected(tiles)


def _widths(layout: Layout) -> tuple[float, float, float]:
    """Of the thickest outer wall, a corridor and an inner wall, each as a share of the last two together."""
    axes = layout.xs, layout.ys
    outer = max(max(at[1] - at[0], at[-1] - at[-2]) / (at[3] - at[1]) for at in axes)
    corridor = sum((at[2] - at[1]) / (at[3] - at[1]) for at in axes) / 2
    return outer, corridor, 1 - corridor


def _is_thin(layout: Layout) -> bool:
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


def check(layout: Layout, *, is_wall_given: bool) -> None:
    """Raises InputError if the picture could as well be another maze."""
    if layout.exact_tile_pixels:  # nothing was estimated
        return
    tiles = with_every_post(layout.tiles) if layout.is_walled else layout.tiles
    is_sound = outer_wall.is_maze(tiles)
    if is_sound and "1" in outer_wall.border(outer_wall.peeled(tiles)):  # no corridor runs all round
        return
    if not is_wall_given and not _is_thin(layout):
        could_be_wall = layout.has_margin and layout.xs[0] < 1.5 * (layout.xs[2] - layout.xs[1])
        inverted = _reframed(outer_wall.inverted(tiles), grow=could_be_wall and not is_sound)
        if any(map(_looks_like_a_maze, inverted)):
            raise _either_way()
    if outer_wall.is_lattice(tiles):
        return
    if _is_out_of_square(layout) or any(
        len(rival) != len(tiles) and _looks_like_a_maze(rival) for rival in _reframed(tiles, grow=False)
    ):
        raise InputError(_("more than one grid fits the picture; use a larger or sharper copy"))


def _reframed(tiles: Sequence[str], *, grow: bool) -> Iterator[Sequence[str]]:
    """The tiles as they are, and within each plain surround. With `grow`, the margin is a wall round them."""
    if grow:
        wall = "1" * (len(tiles[0]) + 2)
        yield [wall, *(f"1{row}1" for row in tiles), wall]
    yield tiles
    for _round in range(2):  # a page, and then a margin
        other = "0" if tiles[0][0] == "1" else "1"
        inner = [at for at, row in enumerate(tiles) if other in row]
        if not inner:
            return
        left, right = min(tiles[at].find(other) for at in inner), max(row.rfind(other) for row in tiles)
        tiles = [row[left : right + 1] for row in tiles[inner[0] : inner[-1] + 1]]
        yield tiles


def _looks_like_a_maze(tiles: Sequence[str]) -> bool:
    """Whether posts and cells take turns within an outer wall, but for a few slips."""
    height, width = len(tiles), len(tiles[0])
    if not outer_wall.is_telling(tiles) or not height % 2 or not width % 2:
        return False
    slips = sum(row[::2].count("0") for row in tiles[::2]) + sum(row[1::2].count("1") for row in tiles[1::2])
    return slips <= _MARKED_TILES + height * width // 200 and outer_wall.is_enclosed(tiles)


def _is_out_of_square(layout: Layout) -> bool:
    """Whether walls take a larger share of one axis than of the other, which stretching never causes."""
    if not layout.is_walled:
        return False
    across, down = ((edges[3] - edges[2]) / (edges[3] - edges[1]) for edges in (layout.xs, layout.ys))
    return abs(across - down) > 0.12
