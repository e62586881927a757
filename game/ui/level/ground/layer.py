"""The ground's picture, with what lies still on it: water, sparks and hedges."""

import math
from abc import abstractmethod
from collections.abc import Iterable
from itertools import product

from pygame import BLEND_ADD, Rect, Surface

from game.maze.grid import SOLID, Cell, Maze
from game.rules.loot import Loot
from game.ui.draw import sprites
from game.ui.draw.cache import cached
from game.ui.draw.theme import Theme, dimmed
from game.ui.level.camera import Spot
from game.ui.level.ground.chunks import ChunkedLayer
from game.ui.level.looks.loot import LOOT_LOOKS

_SPARK_REACH_CELLS = 0.5
_HEDGE_REACH_CELLS = 1


class GroundLayer(ChunkedLayer):
    wall_reach_cells: float
    """How far from a cell's centre the picture changes when its walls do."""
    border_cells: float = 0
    """How much of each side of the picture is a border, which shows even where the maze is unexplored."""

    def __init__(
        self, maze: Maze, theme: Theme, cell_pixels: int, margin_cells: int, is_uncarved: bool
    ) -> None:
        """If it `is_uncarved`, every cell looks solid until it is shown."""
        super().__init__(maze, theme, cell_pixels, margin_cells)
        self._shown = bytearray(bytes([SOLID]) * len(maze.exits) if is_uncarved else maze.exits)
        self._sparks: set[Cell] = set()
        self._covers: dict[Cell, Surface] = {}
        self._hedges: dict[Spot, Surface] = {}

    @abstractmethod
    def _paint_ground(self, surface: Surface, box: Rect) -> None:
        """The floor, its covers and the walls, as `_shown` has them."""

    def show(self, cells: Iterable[Cell]) -> None:
        """Carves these cells as they are in `maze`."""
        for cell in cells:
            if self._shown[at := self.maze.index(cell)] != self.maze.exits[at]:
                self._shown[at] = self.maze.exits[at]
                self.touch(self.box_round(cell, self.wall_reach_cells))

    def set_maze(self, maze: Maze) -> bool:
        """One of the same size. Returns whether a wall has come or gone."""
        changed, self.maze = maze.cells_unlike(self.maze), maze
        self.show(changed)
        return bool(changed)

    def is_floor(self, cell: Cell) -> bool:
        return self._shown[self.maze.index(cell)] != SOLID

    def set_sparks(self, cells: Iterable[Cell], *, lit: bool) -> None:
        for cell in cells:
            (self._sparks.add if lit else self._sparks.discard)(cell)
            self.touch(self.box_round(cell, _SPARK_REACH_CELLS))

    def cover(self, cells: Iterable[Cell], picture: Surface | None) -> None:
        """Lays a picture of a whole cell on these floors, under the walls and sparks. None takes it up."""
        for cell in cells:
            if picture:
                self._covers[cell] = picture
            else:
                self._covers.pop(cell, None)
            self.touch(self.box_round(cell, 1))

    def set_hedges(self, pictures: dict[Spot, Surface]) -> None:
        """All that stand, each on a cell or between two."""
        for spot, _ in pictures.items() ^ self._hedges.items():
            self.touch(self.box_round(spot, _HEDGE_REACH_CELLS))
        self._hedges = pictures

    def paint(self, surface: Surface, box: Rect) -> None:
        self._paint_ground(surface, box)
        cells = product(*self.cells_near(box, _SPARK_REACH_CELLS))
        sparks = [cell for cell in self._sparks.intersection(cells) if self.is_floor(cell)]
        light, spark = _spark(self.cell)
        self._stamp_all(surface, box, ((light, cell) for cell in sparks), BLEND_ADD)
        self._stamp_all(surface, box, ((spark, cell) for cell in sparks))
        if self._hedges:
            self._stamp_all(surface, box, ((self._hedges[spot], spot) for spot in self._hedges_near(box)))

    def _hedges_near(self, box: Rect) -> list[Spot]:
        """Each shows once a cell beside it is carved."""
        return [
            spot
            for row, col in product(*self.cells_near(box, _HEDGE_REACH_CELLS + 0.5))
            for spot in ((row, col), (row, col + 0.5), (row + 0.5, col))
            if spot in self._hedges
            and (self.is_floor((row, col)) or self.is_floor((math.ceil(spot[0]), math.ceil(spot[1]))))
        ]

    def _stamp_all(
        self, surface: Surface, box: Rect, images: Iterable[tuple[Surface, Spot]], blend: int = 0
    ) -> None:
        """Each centred on its spot."""
        blits = []
        for image, spot in images:
            x, y = self.pixel_at(spot)
            blits.append((image, (x - box.left - image.width // 2, y - box.top - image.height // 2)))
        surface.fblits(blits, blend)


@cached
def _spark(cell: int) -> tuple[Surface, Surface]:
    """Its light, and itself."""
    look = LOOT_LOOKS[Loot.SPARK]
    pixels = round(cell * look.cell_share)
    return sprites.halo(dimmed(look.colour, 0.2), pixels * 5 // 6), sprites.sprite(look.sprite, pixels)
