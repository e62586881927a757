"""A zone's blocks as pictures at one size of cell. Each is rendered the first time it is needed."""

from functools import cache

from pygame import SRCALPHA, Surface

from game.maze.dice import Dice
from game.ui.draw.cache import cached
from game.ui.draw.sprites import opaque, render_svg
from game.ui.draw.theme import WHITE, Theme, css
from game.ui.level.ground.corridors.edges import EDGES_OF, INSET, Cut, Edge
from game.ui.level.ground.corridors.materials import bone, crystal, iron, leaves, plain, stone
from game.ui.level.ground.corridors.materials.top import LANDMARK_REACH, PATTERN, AlongEdge, Top
from game.ui.level.ground.svg_shapes import Paints, box, fill, placed

PIECE_REACH = 80
_TOPS = {
    "bone": bone.draw,
    "crystal": crystal.draw,
    "iron": iron.draw,
    "leaves": leaves.draw,
    "plain": plain.draw,
    "stone": stone.draw,
}

Piece = tuple[Surface, int, int]
"""A picture with no clear margin, and the x and y of its corner from the point that it is drawn round."""


@cache
def top_of(theme: Theme) -> Top:
    return _TOPS[theme.material](Paints(theme))


@cached
def pattern(svg: str, theme: Theme, cell: int) -> Surface:
    """Over the floor's colour."""
    side, ground = PATTERN * cell // 100, fill(box(0, 0, PATTERN, PATTERN), css(theme.ground))
    return opaque(render_svg(f'<svg viewBox="0 0 {PATTERN} {PATTERN}">{ground}{svg}</svg>', side, side))


@cached
def mask(shape: int, cut: Cut, cell: int) -> Piece:
    """White where a tile with some solid ground is solid."""
    if edges := EDGES_OF[shape]:
        return _render("".join(fill(Edge(each, cut).solid(), "#fff") for each in edges), cell, 50)
    whole = Surface((cell, cell), SRCALPHA)
    whole.fill(WHITE)
    return whole, -cell // 2, -cell // 2


@cached
def along_edges(draw: AlongEdge, shape: int, variant: int, cut: Cut, cell: int) -> Piece:
    dice = Dice("edge", shape, variant)
    return _render("".join(draw(Edge(each, cut), dice) for each in EDGES_OF[shape]), cell)


@cached
def loose(svg: str, degrees: int, cell: int) -> Piece:
    return _render(placed(svg, degrees=degrees), cell)


@cached
def landmark(theme: Theme, block_cells: int, cell: int) -> Piece:
    scale = landmark_scale(block_cells)
    return _render(placed(top_of(theme).landmark, scale=scale), cell, LANDMARK_REACH * scale)


def landmark_scale(block_cells: int) -> float:
    return (100 * block_cells - 2 * INSET) / (300 - 2 * INSET)


def _render(svg: str, cell: int, reach: float = PIECE_REACH) -> Piece:
    half = round(reach * cell / 100)
    reach = half * 100 / cell  # so that the sides of a tile fall between pixels
    view = f'width="{2 * half}" height="{2 * half}" viewBox="{-reach} {-reach} {2 * reach} {2 * reach}"'
    image = render_svg(f"<svg {view}>{svg}</svg>", 2 * half, 2 * half)
    ink = image.get_bounding_rect()
    return image.subsurface(ink).copy(), ink.left - half, ink.top - half
