"""The maze as it looks in the dark: the lit picture under a veil, which is thinner where it has been seen.

Lanterns stand still, so their light is baked into it.
"""

from collections.abc import Iterable
from itertools import product

from pygame import BLEND_MAX, BLEND_MULT, BLEND_RGBA_MIN, SRCALPHA, Rect, Surface, draw, transform

from game.maze.grid import Cell
from game.ui.draw.cache import cached
from game.ui.draw.theme import Colour, mix
from game.ui.level.ground.chunks import ChunkedLayer
from game.ui.level.ground.layer import GroundLayer
from game.ui.level.ground.light_and_dark.discs import DOT_PIXELS, Falloff
from game.ui.level.ground.light_and_dark.lights import Pool
from game.ui.level.ground.light_and_dark.masks import falloff, small_mask

_SEEN_OPACITY = 150  # of the veil, out of 255
_FADE_CELLS = 0.4
_FADE_STEPS = 8


class RememberedLayer(ChunkedLayer):
    def __init__(self, lit: GroundLayer, explored: bytearray) -> None:
        """`explored` has a byte a cell. Call `show` with each cell that is added to it."""
        super().__init__(lit.maze, lit.theme, lit.cell, lit.margin_cells)
        self._lit, self._explored = lit, explored
        self._reach_cells = (lit.margin_cells + 1) / 2 + 0.1  # so that a cell is seen with its walls
        border = 2 * round(lit.border_cells * lit.cell)
        self._within_border = self._whole.inflate(-border, -border)
        self._lanterns: dict[Pool, tuple[Surface, Rect]] = {}  # each one's mask, and where that lies
        self._changed_in_lit: list[Rect] = []
        lit.watchers.append(self._changed_in_lit.append)

    def show(self, cells: Iterable[Cell]) -> None:
        for cell in cells:
            self.touch(self.box_round(cell, self._reach_cells))

    def light(self, lanterns: list[Pool]) -> None:
        """Call before drawing, with all that are lit."""
        while self._changed_in_lit:
            self.touch(self._changed_in_lit.pop())
        for pool in self._lanterns.keys() - lanterns:
            self.touch(self._lanterns.pop(pool)[1])
        for pool in set(lanterns).difference(self._lanterns):
            mask = _mask(falloff(pool.reach_cells, self.cell))
            self._lanterns[pool] = mask, (square := mask.get_rect(center=self.pixel_at(pool.spot)))
            self.touch(square)

    def paint(self, surface: Surface, box: Rect) -> None:
        near, back = product(*self.cells_near(box, self._reach_cells)), (-box.left, -box.top)
        seen = [cell for cell in near if self._explored[self.maze.index(cell)]]
        if seen or not self._within_border.contains(box):
            self._lit.draw_part(surface, box, box.topleft)
            self._veil(
                surface,
                self._within_border.move(back),
                [self.box_round(cell, self._reach_cells).move(back) for cell in seen],
            )
        else:
            surface.fill(self.theme.void)
        for mask, square in self._lanterns.values():
            if part := square.clip(box):
                light = Surface(part.size)
                self._lit.draw_part(light, part, part.topleft)
                light.blit(mask, square.move(-part.left, -part.top), None, BLEND_MULT)
                surface.blit(light, part.move(back), None, BLEND_MAX)

    def _veil(self, surface: Surface, unknown: Rect, seen: list[Rect]) -> None:
        theme, veil = self.theme, Surface(surface.size, SRCALPHA)
        veil.fill((*theme.void, _SEEN_OPACITY))
        veil.fill(theme.void, unknown.clip(veil.get_rect()))
        hole = _hole(theme.void, self.box_round((0, 0), self._reach_cells).width, self.cell)
        veil.fblits([(hole, square.topleft) for square in seen], BLEND_RGBA_MIN)
        surface.blit(veil)
        if theme.ground == theme.void:  # in high contrast, specks tell a floor once seen from the unseen
            speck = mix(theme.void, theme.litter, 0.55)
            for square in seen:
                draw.circle(
                    surface, speck, square.move(-self.cell // 4, -self.cell // 5).center, self.cell / 30 + 0.5
                )


@cached
def _hole(colour: Colour, pixels: int, cell: int) -> Surface:
    """The veil round a cell that has been seen."""
    hole = Surface((pixels, pixels), SRCALPHA)
    hole.fill(colour)
    for step in range(1, _FADE_STEPS + 1):
        share = step / _FADE_STEPS
        inset = round(share * _FADE_CELLS * cell)
        opacity = round(255 + (_SEEN_OPACITY - 255) * share)
        square = hole.get_rect().inflate(-2 * inset, -2 * inset)
        draw.rect(hole, (*colour, opacity), square, border_radius=round(cell * (_FADE_CELLS + 0.2)) - inset)
    return hole


@cached
def _mask(light: Falloff) -> Surface:
    return transform.scale_by(small_mask(light), DOT_PIXELS)
