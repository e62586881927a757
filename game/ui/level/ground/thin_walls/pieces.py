"""A zone's material as pictures at one size of cell. Each is rendered the first time it is needed."""

from functools import cache

import pygame
from pygame import Surface

from game.maze.dice import Dice
from game.maze.grid import Cell
from game.ui.draw.cache import cached
from game.ui.draw.sprites import render_svg, tinted
from game.ui.draw.theme import Theme
from game.ui.level.ground.thin_walls.materials import bone, crystal, iron, leaves, plain, stone
from game.ui.level.ground.thin_walls.materials.material import BAND, PROP_REACH, WALL_LENGTH, Material

SCATTER_CELLS = 29  # after which the scatter of props repeats, down and across
_PROP_ODDS = 26  # each of a zone's props lies on one cell in this many
_ROCK_SHADE = (165, 165, 165)


class Pieces:
    def __init__(self, theme: Theme, pixels: int) -> None:
        self._theme, self._pixels = theme, pixels
        self._material = _material(theme)
        self.band = max(2, round(pixels * BAND / 200) * 2)  # even, so that it centres on a wall's line

    @property
    @cached
    def across(self) -> Surface:
        """Two cells' length of wall."""
        return self._render(self._material.wall, WALL_LENGTH // 100 * self._pixels, self.band, left=0)

    @property
    @cached
    def upright(self) -> Surface:
        return _transposed(self.across)

    @property
    @cached
    def end(self) -> Surface:
        return self._render(self._material.end, self.band, self.band)

    @property
    @cached
    def joint(self) -> Surface:
        return self._render(self._material.joint, self.band, self.band)

    @property
    @cached
    def ornament(self) -> Surface:
        return self._render(self._material.ornament or self._material.joint, self.band, self.band)

    @property
    @cached
    def floors(self) -> list[Surface]:
        floors = [Surface((self._pixels, self._pixels)) for _ in self._material.floors]
        for floor, svg in zip(floors, self._material.floors, strict=True):
            floor.fill(self._theme.ground)
            floor.blit(self._render(svg, self._pixels, self._pixels))
        return floors

    @property
    @cached
    def rock(self) -> Surface:
        """A solid cell: lengths of wall heaped up, in shade so that its lit rim stands out."""
        pixels = self._pixels
        rock = Surface((pixels, pixels))
        rock.fill(self._theme.core)
        if self._material.has_flat_rock:
            return rock
        for course in range(4, -1, -1):
            top = course * pixels // 4 - self.band // 2
            for left in (0, -2 * pixels):
                rock.blit(self.across, (left + course % 4 * 3 * pixels // 8, top))
        return tinted(rock, _ROCK_SHADE)

    def prop(self, cell: Cell) -> Surface | None:
        """Most cells have none."""
        return self._prop(number) if (number := prop_number(cell)) < len(self._material.props) else None

    @cached
    def _prop(self, number: int) -> Surface:
        side = max(2, self._pixels * PROP_REACH // 100 * 2)
        return self._render(self._material.props[number], side, side)

    def _render(self, svg: str, width: int, height: int, left: float | None = None) -> Surface:
        """With (0, 0) in the middle, unless `left` says where the picture begins."""
        wide, tall = width * 100 / self._pixels, height * 100 / self._pixels
        view = f"{-wide / 2 if left is None else left} {-tall / 2} {wide} {tall}"
        return render_svg(
            f'<svg width="{width}" height="{height}" viewBox="{view}">{svg}</svg>', width, height
        )


def prop_number(cell: Cell) -> int:
    """Which prop lies on a cell. It depends on the place alone, so an edited maze keeps its props."""
    return _scatter()[cell[0] % SCATTER_CELLS * SCATTER_CELLS + cell[1] % SCATTER_CELLS]


@cache
def _scatter() -> bytes:
    dice = Dice("props")
    rolls = [dice.below(_PROP_ODDS) for _ in range(SCATTER_CELLS * SCATTER_CELLS)]
    # None lies beside or below its twin.
    return bytes(
        _PROP_ODDS if roll in (rolls[at - 1], rolls[at - SCATTER_CELLS]) else roll
        for at, roll in enumerate(rolls)
    )


_MATERIALS = {
    "bone": bone.draw,
    "crystal": crystal.draw,
    "iron": iron.draw,
    "leaves": leaves.draw,
    "plain": plain.draw,
    "stone": stone.draw,
}


@cache
def _material(theme: Theme) -> Material:
    return _MATERIALS[theme.material](theme)


def _transposed(surface: Surface) -> Surface:
    return pygame.transform.flip(pygame.transform.rotate(surface, 90), False, True)
