"""The ground of a level as the player sees it: carving itself at the start, and perhaps in darkness."""

import math
from collections.abc import Iterable
from functools import cache, lru_cache

import pygame
from pygame import Rect, Surface

from game.maze.grid import Cell, Maze
from game.rules.level import Level, Loot
from game.rules.state import State
from game.ui.draw.sprites import radial
from game.ui.draw.theme import Theme
from game.ui.level.camera import Camera, Spot
from game.ui.level.tiles import ROCK, VOID
from game.ui.level.walls import WallLayer

CARVE_SECONDS = 0.9
_LANTERN_LIGHT_CELLS = 2.5
_LIGHT_STOPS = ((0.64, (255, 255, 255)), (0.74, (206, 200, 192)), (0.9, (48, 38, 30)), (1.0, (0, 0, 0)))


class Terrain:
    def __init__(
        self,
        level: Level,
        state: State,
        theme: Theme,
        camera: Camera,
        explored: bytearray | None,
        carve: bool,
    ) -> None:
        self._level, self._explored = level, explored
        maze = state.world.walls
        self._uncarved = _carving_order(level, camera) if carve and explored is None else []
        self._carve_per_second = len(self._uncarved) / CARVE_SECONDS
        self._lit = WallLayer(maze, theme, camera.cell)
        self._carving = WallLayer(maze, theme, camera.cell, ROCK) if self._uncarved else None
        sparks = [cell for cell, loot in state.loot.items() if loot is Loot.SPARK]
        for layer in filter(None, (self._lit, self._carving)):
            layer.set_sparks(sparks, lit=True)
        self._remembered: WallLayer | None = None
        if explored is not None:
            self._remembered = WallLayer(maze, theme.remembered(), camera.cell, VOID)
            self._remembered.show(divmod(index, maze.width) for index, seen in enumerate(explored) if seen)

    @property
    def is_carving(self) -> bool:
        return self._carving is not None

    @property
    def layers(self) -> list[WallLayer]:
        return [layer for layer in (self._lit, self._carving, self._remembered) if layer]

    def is_uncovered(self, cell: Cell) -> bool:
        if self._explored is not None:
            return bool(self._explored[self._level.maze.index(cell)])
        return self._carving is None or self._carving.is_floor(cell)

    def finish_carving(self) -> None:
        self._carving = None

    def carve(self, seconds: float) -> list[Cell]:
        """Returns the cells just dug out."""
        if not self._carving:
            return []
        count = math.ceil(self._carve_per_second * seconds)
        dug, self._uncarved = self._uncarved[:count], self._uncarved[count:]
        self._carving.show(dug)
        if not self._uncarved:
            self.finish_carving()
        return dug

    def explore(self, cell: Cell) -> list[Cell]:
        """Remember what the flame lights from this cell. Returns what is new."""
        if self._explored is None or self._remembered is None:
            return []
        maze, explored = self._level.maze, self._explored
        lit = ((cell[0] + down, cell[1] + right) for down, right in _disc(self._level.light_cells))
        fresh = [each for each in lit if maze.contains(each) and not explored[maze.index(each)]]
        for each in fresh:
            explored[maze.index(each)] = True
        self._remembered.show(fresh)
        return fresh

    def take_spark(self, cell: Cell) -> None:
        self._lit.set_sparks([cell], lit=False)

    def change_walls(self, maze: Maze, changed: tuple[Cell, ...]) -> None:
        for layer in filter(None, (self._lit, self._remembered)):
            layer.maze = maze
            layer.show(each for each in changed if layer is self._lit or self.is_uncovered(each))

    def draw(self, surface: Surface, camera: Camera, flame: Spot, lit_lanterns: Iterable[Cell] = ()) -> None:
        if self._remembered is None:
            (self._carving or self._lit).draw(surface, camera)
            self._lit.look_ahead(camera, camera.viewport)
            return
        # Only the square that the flame lights is drawn twice, which costs far less than a full-screen mask.
        self._remembered.draw(surface, camera)
        self._remembered.look_ahead(camera, camera.viewport)
        mask = _light(self._level.light_cells * camera.cell + camera.cell // 2)
        square: Rect = mask.get_rect(center=camera.to_screen(flame))
        if lit := square.clip(camera.viewport):
            surface.set_clip(lit)
            self._lit.draw(surface, camera, lit)
            surface.blit(mask, square, special_flags=pygame.BLEND_MULT)
            self._remembered.draw(surface, camera, lit, pygame.BLEND_MAX)
            surface.set_clip(camera.viewport)
            self._lit.look_ahead(camera, lit)
        for cell in lit_lanterns:
            self._light_round(surface, camera, cell)

    def _light_round(self, surface: Surface, camera: Camera, lantern: Cell) -> None:
        mask = _light(round(_LANTERN_LIGHT_CELLS * camera.cell))
        square = mask.get_rect(center=camera.to_screen(lantern))
        if lit := square.clip(camera.viewport).clip(surface.get_rect()):
            before = surface.subsurface(lit).copy()
            surface.set_clip(lit)
            self._lit.draw(surface, camera, lit)
            surface.blit(mask, square, special_flags=pygame.BLEND_MULT)
            surface.blit(before, lit, special_flags=pygame.BLEND_MAX)
            surface.set_clip(camera.viewport)


def _carving_order(level: Level, camera: Camera) -> list[Cell]:
    """Outwards along the corridors from the start, as far as the screen shows."""
    top, bottom, left, right = camera.in_sight(margin=2)
    order, seen = [level.start], {level.start}
    for cell in order:
        for other in level.maze.neighbours(cell):
            if other not in seen and top <= other[0] <= bottom and left <= other[1] <= right:
                seen.add(other)
                order.append(other)
    return order


@cache
def _disc(radius: int) -> list[Cell]:
    reach = range(-radius, radius + 1)
    return [
        (down, right) for down in reach for right in reach if down * down + right * right < radius * radius
    ]


@lru_cache(4)
def _light(radius: int) -> Surface:
    return radial(_LIGHT_STOPS, radius)
