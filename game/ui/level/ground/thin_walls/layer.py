"""The ground of a maze with thin walls or plain blocks: a tile for each post, and props on the floor."""

from itertools import product

from pygame import Rect, Surface

from game.maze.grid import Maze
from game.ui.draw.theme import Theme
from game.ui.level.ground.layer import GroundLayer
from game.ui.level.ground.thin_walls.tiles import BARE, VOID, tiles_for

_ORNAMENT_ODDS = 7


class WallLayer(GroundLayer):
    wall_reach_cells = 1

    def __init__(self, maze: Maze, theme: Theme, cell_pixels: int, *, is_uncarved: bool = False) -> None:
        super().__init__(maze, theme, cell_pixels, 1, is_uncarved)
        self._tiles = tiles_for(theme, cell_pixels)

    def _paint_ground(self, surface: Surface, box: Rect) -> None:
        """A post has the row and column of the cell to its south-east."""
        cell, cover, tiles = self.cell, self._covers.get, []
        cols = range(box.left // cell, (box.right - 1) // cell + 1)
        for row in range(box.top // cell, (box.bottom - 1) // cell + 1):
            above, below = self._row(row - 1), self._row(row)
            for col in cols:
                corners, covers = (above[col], above[col + 1], below[col], below[col + 1]), BARE
                if self._covers:
                    covers = tuple(map(cover, product((row - 1, row), (col - 1, col))))
                is_ornate = (row * row * 5 + col * 3 + row * col) % _ORNAMENT_ODDS == 2
                image = self._tiles.tile(corners, (row + col) % 2, is_ornate, covers)
                tiles.append((image, (col * cell - box.left, row * cell - box.top)))
        surface.fblits(tiles)
        props = ((self._tiles.pieces.prop(at), at) for at in product(*self.cells_near(box, 0.5)))
        self._stamp_all(
            surface, box, ((prop, at) for prop, at in props if prop and self.is_floor(at) and not cover(at))
        )

    def _row(self, row: int) -> bytes:
        """Its cells' exits, with void before and after them."""
        width, void = self.maze.width, bytes([VOID])
        if 0 <= row < self.maze.height:
            return void + self._shown[row * width : (row + 1) * width] + void
        return void * (width + 2)
