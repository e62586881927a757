"""Dry hedges: a tangle of dead thorns with the floor showing through, unlike any zone's solid wall."""

import math
from collections.abc import Iterable
from functools import cache, partial
from typing import NamedTuple

from pygame import BLEND_ADD, Surface, transform

from game.maze.dice import Dice
from game.maze.grid import LEFT, RIGHT, Maze, Side
from game.rules.replay import Run
from game.rules.world import hedge_cell
from game.ui.draw.cache import cached
from game.ui.draw.sprites import halo, render_svg
from game.ui.draw.theme import css, dimmed
from game.ui.level.camera import Spot, middle_of
from game.ui.level.frame import Frame
from game.ui.level.ground.svg_shapes import line, placed
from game.ui.level.ground.terrain import Terrain
from game.ui.level.twists.one_shot_animations import FRAMES, Flipbooks, fire

DEADWOOD = (196, 146, 128)
GLOW_SHADES = 3
_DRY = ("#663e30", "#94604a", css(DEADWOOD))  # from the back to the front
_ALIGHT = ("#b8300e", "#e8561a", "#ff8a3a")
_CHARRED = ("#2c2422", "#5c4a44", "#ff7a2a")
_GLOW = (255, 120, 40)
_BURN_SECONDS = 0.75
_ASH_SECONDS = 2.4
_SPLINTER_SECONDS = 0.45
_SHIMMERS_PER_SECOND = 1.5


class Shape(NamedTuple):
    is_upright: bool
    is_block: bool  # among corridors it is a whole cell, and so longer and thicker

    @property
    def length_cells(self) -> float:
        return 1.8 if self.is_block else 1.1


def place_of(walls: Maze, side: Side) -> tuple[Spot, Shape]:
    """Of the hedge that stands on this side."""
    return hedge_cell(walls, side) if walls.blocks else middle_of(side), Shape(
        side[1] in (LEFT, RIGHT), walls.blocks
    )


def hedges_in(walls: Maze, sides: Iterable[Side]) -> dict[Spot, Shape]:
    return dict(place_of(walls, side) for side in sorted(sides))


class Hedges:
    def __init__(self, run: Run, flipbooks: Flipbooks) -> None:
        self._run, self._flipbooks = run, flipbooks
        self._standing: dict[Spot, Shape] = {}
        self._baked: tuple[Terrain, frozenset[Side]] | None = None

    def bake(self, frame: Frame, terrain: Terrain) -> None:
        world = frame.state.world
        if self._baked != (terrain, world.hedges):
            self._baked, self._standing = (terrain, world.hedges), hedges_in(world.walls, world.hedges)
            terrain.set_hedges({spot: picture(shape, frame.cell) for spot, shape in self._standing.items()})

    def draw_alight(self, frame: Frame, terrain: Terrain) -> None:
        """Over the dry ones that the terrain shows. They glow in a wave, even in the dark."""
        top, bottom, left, right = frame.camera.in_sight()
        for (row, col), shape in self._standing.items():
            cells = (int(row), int(col)), (math.ceil(row), math.ceil(col))
            if top < row < bottom and left < col < right and any(map(terrain.is_uncovered, cells)):
                beat = (frame.seconds * _SHIMMERS_PER_SECOND + (row + col) / 7) % 1
                shade = int(abs(2 * beat - 1) * 0.99 * GLOW_SHADES)
                frame.stamp(_glow(shape, frame.cell, shade), (row, col), BLEND_ADD)
                frame.stamp(picture(shape, frame.cell, is_alight=True), (row, col))

    def burn(self, side: Side) -> None:
        (row, col), shape = place_of(self._run.previous.world.walls, side)
        self._flipbooks.play(partial(_remains, shape, True), (row, col), _ASH_SECONDS)
        for share, lasts in ((-0.31, 1.2), (0, 0.8), (0.31, 1)):
            along = share * shape.length_cells
            spot = (row + along - 0.15, col) if shape.is_upright else (row - 0.15, col + along)
            self._flipbooks.play(partial(fire, 0.8 * shape.length_cells), spot, _BURN_SECONDS * lasts)

    def trample(self, side: Side) -> None:
        spot, shape = place_of(self._run.previous.world.walls, side)
        self._flipbooks.play(partial(_remains, shape, False), spot, _SPLINTER_SECONDS)


@cached
def picture(shape: Shape, cell: int, *, is_alight: bool = False) -> Surface:
    return _render(_thorns(_ALIGHT if is_alight else _DRY), shape, cell, 66)


@cached
def _glow(shape: Shape, cell: int, shade: int) -> Surface:
    length = round(cell * shape.length_cells * 1.2)
    glow, girth = halo(dimmed(_GLOW, 0.55 + 0.15 * shade), length // 2), length * 3 // 4
    return transform.smoothscale(glow, (girth, length) if shape.is_upright else (length, girth))


def _thorns(colours: tuple[str, str, str]) -> str:
    return line("M-38 0H38", "#1c100a", 24) + "".join(
        placed(line(twig, "#120a04", 6) + line(twig, colours[depth], 3.2), x, y, turn)
        for twig, x, y, turn, depth in _twigs()
    )


@cached
def _remains(shape: Shape, is_burnt: bool, cell: int, frame: int) -> Surface:
    """Twigs that char and crumble where they lie, or that fly apart."""
    age, twigs = frame / FRAMES, []
    for twig, x, y, turn, depth in _twigs():
        if is_burnt:
            colour = _CHARRED[depth if frame < 3 else depth % 2]
            twigs.append(placed(line(twig, colour, 7), x, y * 1.6, turn, 0.42 - 0.25 * age))
        else:
            flung = (y + (depth - 1) * 3) * (1 + 5 * age)
            twigs.append(placed(line(twig, _DRY[depth], 4), x, flung, turn * (1 + 3 * age), 0.8 - 0.5 * age))
    return _render(f'<g opacity="{1 - age * 0.8}">{"".join(twigs)}</g>', shape, cell, 110)


@cache
def _twigs() -> list[tuple[str, int, int, int, int]]:
    """Each with its place, its angle and its depth. Those in front cross like a lattice."""
    dice, forked = Dice("hedge"), "M-19 0H19M-6 0l6-7M6 0l6 7"
    behind = [(forked, x, dice.below(21) - 10, dice.below(50) - 25, 0) for x in range(-32, 33, 8)]
    return behind + [
        (forked, x + shift, dice.below(5) - 2, turn + dice.below(17) - 8, depth)
        for depth, turn, shift in ((1, 52, -2), (2, -52, 2))
        for x in range(-34, 35, 17)
    ]


def _render(svg: str, shape: Shape, cell: int, girth: int) -> Surface:
    view, length = f'viewBox="-55 {-girth / 2} 110 {girth}"', round(cell * shape.length_cells)
    thickened = f'<g transform="scale(1 {1.25 if shape.is_block else 1})">{svg}</g>'
    image = render_svg(f"<svg {view}>{thickened}</svg>", length, length * girth // 110)
    return transform.rotate(image, 90 * shape.is_upright)
