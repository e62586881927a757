"""Paints the climb's corridors: one maze, in a band of each of Descent's zones."""

from dataclasses import replace

from pygame import Rect, Surface

from game.campaigns.catalogue import DESCENT
from game.maze.grid import Maze
from game.ui.draw.theme import Theme, theme_named
from game.ui.level.ground.corridors.layer import CorridorLayer


def zone_at(maze: Maze, row: int) -> str:
    return DESCENT.zones[row * len(DESCENT.zones) // maze.height]


def band_themes(theme: Theme) -> list[Theme]:
    """From the top down. In high contrast, every zone looks the same."""
    is_contrast = theme != theme_named(theme.key)
    return [replace(theme_named(zone, is_contrast), void=theme.void) for zone in DESCENT.zones]


class BandedLayer(CorridorLayer):
    def __init__(self, maze: Maze, theme: Theme, cell_pixels: int) -> None:
        super().__init__(maze, theme, cell_pixels)
        self._painters = [CorridorLayer(maze, each, cell_pixels) for each in band_themes(theme)]
        count = len(self._painters)
        seams = (self.pixel_at((maze.height * band / count - 0.5, 0))[1] for band in range(1, count))
        self._edges = [self._whole.top, *seams, self._whole.bottom]

    def _paint_ground(self, surface: Surface, box: Rect) -> None:
        for painter, top, bottom in zip(self._painters, self._edges, self._edges[1:], strict=False):
            if part := box.clip(box.left, top, box.width, bottom - top):
                painter._shown = self._shown
                painter._paint_ground(surface.subsurface(part.move(-box.left, -box.top)), part)
