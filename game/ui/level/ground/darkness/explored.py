"""The maze as it looks in the dark, once seen. Lanterns stand still, so their light is baked into it."""

import math
from itertools import product

from pygame import BLEND_MAX, BLEND_MULT, Rect, Surface, transform

from game.maze.grid import Cell
from game.ui.draw.cache import cached
from game.ui.level.ground.chunks import WallLayer
from game.ui.level.ground.darkness.lights import Pool
from game.ui.level.ground.lighting.discs import DOT_PIXELS, Falloff
from game.ui.level.ground.lighting.masks import falloff, small_mask
from game.ui.level.ground.tiles import VOID


class RememberedLayer(WallLayer):
    def __init__(self, lit: WallLayer) -> None:
        super().__init__(lit.maze, lit.theme.remembered(), lit.cell, VOID)
        self._lit = lit
        self._lanterns: dict[Pool, tuple[Surface, Rect]] = {}  # each one's mask, and where that lies
        self._changed_in_lit: list[Cell] = []
        lit.watchers.append(self._changed_in_lit.append)

    def light(self, lanterns: list[Pool]) -> bool:
        """Call before drawing, with all that are lit. Returns whether any has been put out."""
        self._follow_lit()
        if self._lanterns.keys() == set(lanterns):
            return False
        if is_any_out := any(pool not in lanterns for pool in self._lanterns):
            self._lanterns.clear()
            self._drop(list(self._chunks))
        for pool in (pool for pool in lanterns if pool not in self._lanterns):
            (row, col), mask = pool.spot, _mask(falloff(pool.reach_cells, self.cell))
            square = mask.get_rect(center=((col + 1) * self.cell, (row + 1) * self.cell))
            for key in [key for key in self._chunks if square.colliderect(self._box(key))]:
                if self._chunks[key] is self._void_chunk:
                    self._drop([key])
                else:
                    self._chunks[key].set_clip(None)
                    self._shine(self._chunks[key], key, mask, square)
            reach = range(-math.ceil(pool.reach_cells), math.ceil(pool.reach_cells) + 1)
            for tell, down, right in product(self.watchers, reach, reach):
                tell((int(row) + down, int(col) + right))
            self._lanterns[pool] = mask, square
        return is_any_out

    def _follow_lit(self) -> None:
        for row, col in self._changed_in_lit:
            if self._is_shone_on(Rect(col * self.cell, row * self.cell, 2 * self.cell, 2 * self.cell)):
                self._touch(row, col)
        self._changed_in_lit.clear()

    def _is_plain(self, key: Cell) -> bool:
        return not self._is_shone_on(self._box(key))

    def _is_shone_on(self, box: Rect) -> bool:
        return any(square.colliderect(box) for _, square in self._lanterns.values())

    def _paint(self, chunk: Surface, rows: range, cols: range) -> None:
        super()._paint(chunk, rows, cols)
        for mask, square in self._lanterns.values():
            self._shine(chunk, self._key_at(rows[0], cols[0]), mask, square)

    def _shine(self, chunk: Surface, key: Cell, mask: Surface, square: Rect) -> None:
        """Within the chunk's clip."""
        box = self._box(key)
        square = square.move(-box.left, -box.top)
        if part := square.clip(chunk.get_clip()):
            light = self._lit.chunk(key).subsurface(part).copy()
            light.blit(mask, square.move(-part.left, -part.top), None, BLEND_MULT)
            chunk.blit(light, part, None, BLEND_MAX)

    def _box(self, key: Cell) -> Rect:
        """In pixels from the corner of the first chunk."""
        width, height = self._chunk_size
        return Rect(key[1] * width, key[0] * height, width, height)


@cached
def _mask(light: Falloff) -> Surface:
    return transform.scale_by(small_mask(light), DOT_PIXELS)
