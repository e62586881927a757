"""Walls that keep changing: in the game's own tiles from near, and as plain pixels from afar."""

import pygame
from pygame import Rect, Surface

from game.maze.grid import Cell, Maze
from game.ui.draw import theme
from game.ui.draw.theme import Theme
from game.ui.level.walls import WallLayer
from game.ui.workshop.view.editor_camera import EditorCamera

_MOST_CELLS_TO_REPAINT = 200  # beyond this, baking afresh is quicker


class EditorWalls:
    def __init__(self, camera: EditorCamera) -> None:
        self._camera = camera
        self._layer: WallLayer | None = None
        self._layer_cell = 0
        self._plan: tuple[Maze, Theme, Surface] | None = None

    def draw(self, surface: Surface, maze: Maze, look: Theme, flags: int = 0) -> None:
        if self._camera.is_close:
            self._tiled(maze, look).draw(surface, self._camera.camera(), flags=flags)
        else:
            stretch(surface, self._camera, self._plain(maze, look), 1 if maze.blocks else 2, flags)

    def _tiled(self, maze: Maze, look: Theme) -> WallLayer:
        layer, cell = self._layer, int(self._camera.cell)
        if layer and (layer.theme, self._layer_cell) == (look, cell):
            changed = _changed_cells(layer.maze, maze)
            if len(changed) <= _MOST_CELLS_TO_REPAINT:
                layer.maze = maze
                layer.show(changed)
                return layer
        self._layer, self._layer_cell = WallLayer(maze, look, cell), cell
        return self._layer

    def _plain(self, maze: Maze, look: Theme) -> Surface:
        if not self._plan or self._plan[:2] != (maze, look):
            tiles = maze.tiles()
            image = pygame.image.frombytes("".join(tiles).encode(), (len(tiles[0]), len(tiles)), "P")
            image.set_palette_at(ord("0"), look.ground)
            image.set_palette_at(ord("1"), theme.dimmed(look.edge, 0.55))
            self._plan = maze, look, image.convert()
        return self._plan[2]


def stretch(surface: Surface, camera: EditorCamera, image: Surface, per_cell: int, flags: int = 0) -> None:
    """Blit the part in sight of a picture with one pixel a cell, or two and a rim for thin walls."""
    (rows, cols), rim = camera.in_sight(), per_cell - 1
    part = Rect(
        cols[0] * per_cell, rows[0] * per_cell, len(cols) * per_cell + rim, len(rows) * per_cell + rim
    )
    overhang = 0.5 + rim / 4
    left, top = camera.to_screen((rows[0] - overhang, cols[0] - overhang))
    right, bottom = camera.to_screen((rows[-1] + overhang, cols[-1] + overhang))
    size = max(1, right - left), max(1, bottom - top)
    scale = pygame.transform.smoothscale if camera.cell % per_cell else pygame.transform.scale
    surface.blit(scale(image.subsurface(part).convert(), size), (left, top), special_flags=flags)


def _changed_cells(before: Maze, after: Maze) -> list[Cell]:
    changed = []
    for row in range(after.height) if before.exits != after.exits else ():
        span = slice(row * after.width, (row + 1) * after.width)
        if (old := before.exits[span]) != (new := after.exits[span]):
            changed += [(row, col) for col in range(after.width) if old[col] != new[col]]
    return changed
