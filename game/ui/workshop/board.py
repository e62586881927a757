"""Draws a maze that keeps changing: in the game's own tiles from near, and as plain pixels from afar."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame
from pygame import Rect, Surface

from game.maze.grid import Cell, Maze
from game.rules.level import Level, Loot
from game.rules.state import initial_state
from game.ui.draw import theme
from game.ui.draw.sprites import sprite
from game.ui.draw.theme import Theme
from game.ui.view.actors import shine, stamp
from game.ui.view.props import draw_barriers, draw_loot, middle_of
from game.ui.view.walls import WallLayer
from game.ui.workshop.lens import Lens

_MOST_CELLS_TO_REPAINT = 200  # beyond this, baking afresh is quicker
_SMALLEST_ICON_UNITS = 18


class Board:
    def __init__(self, lens: Lens) -> None:
        self._lens = lens
        self._layer: WallLayer | None = None
        self._layer_cell = 0
        self._plan: tuple[Maze, Theme, Surface] | None = None

    @contextmanager
    def showing(self, surface: Surface, maze: Maze, look: Theme) -> Iterator[None]:
        """Draws the walls, and keeps whatever is drawn on top of them inside the viewport."""
        surface.set_clip(self._lens.viewport)
        try:
            if self._lens.is_close:
                self._tiled(maze, look).draw(surface, self._lens.camera())
            else:
                surface.fill(look.void)
                self._stretch(surface, self._plain(maze, look), 1 if maze.blocks else 2)
            yield
        finally:
            surface.set_clip(None)

    def wash(self, surface: Surface, colours: Surface) -> None:
        """Light each cell with its pixel of `colours`."""
        self._stretch(surface, colours, 1, pygame.BLEND_ADD)

    def draw_things(self, surface: Surface, level: Level) -> None:
        lens, (rows, cols) = self._lens, self._lens.in_sight()
        camera, spark = lens.camera(), sprite("spark", max(3, round(lens.cell * 0.3)))
        for cell, loot in level.loot.items():
            if cell[0] not in rows or cell[1] not in cols:
                continue
            if loot is Loot.SPARK:
                stamp(surface, spark, lens.to_screen(cell))
            elif lens.is_close:
                draw_loot(surface, camera, cell, loot, 0)
            else:
                stamp(surface, sprite(loot.value, self.icon_pixels), lens.to_screen(cell))
        if level.doors and lens.is_close:
            draw_barriers(surface, camera, level, initial_state(level), lambda _: True)
        else:
            for door in level.doors:
                pygame.draw.circle(surface, theme.ICE, lens.to_screen(middle_of(door.side)), 3 * lens.unit)
        self.draw_ends(surface, level)
        for enemy in level.enemies:
            self._figure(surface, enemy.kind.value, enemy.cell, theme.ENEMY_COLOURS[enemy.kind])

    def draw_ends(self, surface: Surface, level: Level) -> None:
        self._figure(surface, "exit_shut" if level.keys else "exit_open", level.exit, theme.GOLD)
        self._figure(surface, "flame", level.start, theme.EMBER)

    @property
    def icon_pixels(self) -> int:
        return round(max(self._lens.cell * 0.76, _SMALLEST_ICON_UNITS * self._lens.unit))

    def _figure(self, surface: Surface, name: str, cell: Cell, light: theme.Colour) -> None:
        at = self._lens.to_screen(cell)
        shine(surface, theme.dimmed(light, 0.3), self.icon_pixels, at)
        stamp(surface, sprite(name, self.icon_pixels), at)

    def _tiled(self, maze: Maze, look: Theme) -> WallLayer:
        layer, cell = self._layer, int(self._lens.cell)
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
            image.set_palette_at(ord("1"), theme.mix(look.ground, look.edge, 0.5))
            self._plan = maze, look, image.convert()
        return self._plan[2]

    def _stretch(self, surface: Surface, image: Surface, per_cell: int, flags: int = 0) -> None:
        """Blit the part in sight of a picture with one pixel a cell, or two and a rim for thin walls."""
        lens, (rows, cols), rim = self._lens, self._lens.in_sight(), per_cell - 1
        part = Rect(
            cols[0] * per_cell, rows[0] * per_cell, len(cols) * per_cell + rim, len(rows) * per_cell + rim
        )
        overhang = 0.5 + rim / 4
        left, top = lens.to_screen((rows[0] - overhang, cols[0] - overhang))
        right, bottom = lens.to_screen((rows[-1] + overhang, cols[-1] + overhang))
        size = max(1, right - left), max(1, bottom - top)
        scale = (
            pygame.transform.smoothscale if lens.cell % per_cell or lens.cell < 1 else pygame.transform.scale
        )
        surface.blit(scale(image.subsurface(part).convert(), size), (left, top), special_flags=flags)


def _changed_cells(before: Maze, after: Maze) -> list[Cell]:
    changed = []
    for row in range(after.height) if before.exits != after.exits else ():
        span = slice(row * after.width, (row + 1) * after.width)
        if (old := before.exits[span]) != (new := after.exits[span]):
            changed += [(row, col) for col in range(after.width) if old[col] != new[col]]
    return changed
