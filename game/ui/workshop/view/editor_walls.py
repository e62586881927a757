"""Draws editable walls: with the game's tiles when zoomed in, as plain pixels when zoomed out."""

from functools import lru_cache
from itertools import product

import pygame
from pygame import Rect, Surface

from game.maze.grid import Maze
from game.ui.draw import theme
from game.ui.draw.sprites import opaque
from game.ui.draw.theme import Theme
from game.ui.level.ground.corridors.layer import CorridorLayer
from game.ui.level.ground.layer import GroundLayer
from game.ui.level.ground.thin_walls.layer import WallLayer
from game.ui.workshop.view.editor_camera import EditorCamera

_MOST_CELLS_TO_REPAINT = 200  # beyond this, drawing a new layer is quicker
_MOST_CELLS_TO_SCALE = 16_000  # along a side: from 32,768 pixels, smoothscale corrupts memory


class EditorWalls:
    def __init__(self, camera: EditorCamera) -> None:
        self._camera = camera
        self._layer: GroundLayer | None = None

    def draw(
        self, surface: Surface, maze: Maze, zone: Theme, flags: int = 0, has_corridors: bool = False
    ) -> None:
        if self._camera.shows_tiles:
            layer, camera = (
                self._tiled(maze, zone, CorridorLayer if has_corridors else WallLayer),
                self._camera.as_level_camera(),
            )
            layer.draw(surface, camera, flags=flags)
            layer.look_ahead_of(camera)
        else:
            stretch(surface, self._camera, _plain(maze, zone), 1 if maze.blocks else 2, flags)

    def _tiled(self, maze: Maze, zone: Theme, kind: type[CorridorLayer | WallLayer]) -> GroundLayer:
        layer, cell = self._layer, int(self._camera.cell_pixels)
        if (
            isinstance(layer, kind)
            and (layer.theme, layer.cell) == (zone, cell)
            and len(maze.cells_unlike(layer.maze)) <= _MOST_CELLS_TO_REPAINT
        ):
            layer.set_maze(maze)
            return layer
        self._layer = kind(maze, zone, cell)
        return self._layer


@lru_cache(maxsize=2)  # not `cached`: a maze being built is new in every frame, and would crowd it
def _plain(maze: Maze, zone: Theme) -> Surface:
    """A pixel a tile."""
    tiles = maze.tiles()
    image = pygame.image.frombytes("".join(tiles).encode(), (len(tiles[0]), len(tiles)), "P")
    image.set_palette_at(ord("0"), zone.ground)
    image.set_palette_at(ord("1"), theme.dimmed(zone.edge, 0.55))
    return opaque(image)


def stretch(surface: Surface, camera: EditorCamera, image: Surface, per_cell: int, flags: int = 0) -> None:
    """Scales the visible part of `image` over the maze.

    `per_cell` is its pixels for each cell: 1, or 2 for thin walls, which also adds a one-pixel border.
    """
    rim = per_cell - 1
    overhang = 0.5 + rim / 4
    scale = pygame.transform.smoothscale if camera.cell_pixels % per_cell else pygame.transform.scale
    for rows, cols in product(*map(_pieces, camera.visible_rows_and_cols())):
        part = Rect(
            cols[0] * per_cell, rows[0] * per_cell, len(cols) * per_cell + rim, len(rows) * per_cell + rim
        )
        left, top = camera.to_screen((rows[0] - overhang, cols[0] - overhang))
        right, bottom = camera.to_screen((rows[-1] + overhang, cols[-1] + overhang))
        size = max(1, right - left), max(1, bottom - top)
        surface.blit(scale(opaque(image.subsurface(part)), size), (left, top), special_flags=flags)


def _pieces(cells: range) -> list[range]:
    return [cells[at : at + _MOST_CELLS_TO_SCALE] for at in range(0, len(cells), _MOST_CELLS_TO_SCALE)]
