"""The last check on a picture's tiles: that no second reading of the same pixels makes a better maze.

A wrong scale, margin or wall colour agrees with every pixel, so comparing pixels cannot show it up. What does
is that the tiles are no maze as they stand, but become one when that choice is made the other way.
"""

from collections.abc import Iterator, Sequence

from game.errors import InputError
from game.language import _
from game.maze_files import outer_wall
from game.maze_files.pictures import polarity
from game.maze_files.pictures.fits import with_every_post
from game.maze_files.pictures.region import Layout

_MARKED_TILES = 2  # a mark is floor whichever colour the wall is, so it spoils its tile in a rival


def check(layout: Layout, *, is_wall_given: bool) -> None:
    """Raises InputError if the picture could as well be another maze."""
    if layout.exact_tile_pixels:  # nothing was estimated
        return
    tiles = with_every_post(layout.tiles) if layout.is_walled else layout.tiles
    is_sound = outer_wall.is_maze(tiles)
    if is_sound and "1" in outer_wall.border(outer_wall.peeled(tiles)):  # no corridor runs all round
        return
    if not is_wall_given and not polarity.is_thin(layout):
        could_be_wall = layout.has_margin and layout.xs[0] < 1.5 * (layout.xs[2] - layout.xs[1])
        inverted = _reframed(outer_wall.inverted(tiles), grow=could_be_wall and not is_sound)
        if any(map(_looks_like_a_maze, inverted)):
            raise polarity.either_way()
    if outer_wall.is_lattice(tiles):
        return
    if _is_out_of_square(layout) or any(
        len(rival) != len(tiles) and _looks_like_a_maze(rival) for rival in _reframed(tiles, grow=False)
    ):
        raise InputError(
            _("more than one grid fits the picture; use a larger or sharper copy, cropped to the maze")
        )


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
