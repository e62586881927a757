"""Draws a draft, or a maze that an algorithm is at work on, as the camera sees it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import pygame
from pygame import Surface

from game.maze.grid import Cell, Maze
from game.rules.level import Level, Loot
from game.rules.state import initial_state
from game.ui.draw import theme
from game.ui.draw.sprites import sprite
from game.ui.draw.theme import Theme
from game.ui.level.actors import shine, stamp
from game.ui.level.props import draw_barriers, draw_loot, middle_of
from game.ui.workshop.view.editor_camera import EditorCamera
from game.ui.workshop.view.editor_walls import EditorWalls, stretch

_SMALLEST_ICON_UNITS = 18


class Board:
    def __init__(self, camera: EditorCamera) -> None:
        self._camera = camera
        self._walls, self._stencil = EditorWalls(camera), EditorWalls(camera)

    @contextmanager
    def showing(
        self, surface: Surface, maze: Maze, look: Theme, floor: Surface | None = None
    ) -> Iterator[None]:
        """Draws the maze, and keeps what is drawn on it inside the viewport. `floor` has a colour a cell."""
        surface.set_clip(self._camera.viewport)
        try:
            if floor:
                # White floors take the colours and black walls do not. The real walls then go on top.
                black = theme.BLACK
                stencil = replace(look, ground=theme.WHITE, edge=black, core=black, glow=black, floor="")
                self._stencil.draw(surface, maze, stencil)
                stretch(surface, self._camera, floor, 1, pygame.BLEND_MULT)
            self._walls.draw(surface, maze, look, pygame.BLEND_MAX if floor else 0)
            yield
        finally:
            surface.set_clip(None)

    def draw_things(self, surface: Surface, level: Level) -> None:
        camera, (rows, cols) = self._camera, self._camera.in_sight()
        close_up, spark = camera.camera(), sprite("spark", max(3, round(camera.cell * 0.3)))
        for cell, loot in level.loot.items():
            if cell[0] not in rows or cell[1] not in cols:
                continue
            if loot is Loot.SPARK:
                stamp(surface, spark, camera.to_screen(cell))
            elif camera.is_close:
                draw_loot(surface, close_up, cell, loot, 0)
            else:
                stamp(surface, sprite(loot.value, self.icon_pixels), camera.to_screen(cell))
        if level.doors and camera.is_close:
            draw_barriers(surface, close_up, level, initial_state(level), lambda _: True)
        else:
            for door in level.doors:
                pygame.draw.circle(
                    surface, theme.ICE, camera.to_screen(middle_of(door.side)), 3 * camera.unit
                )
        self.draw_ends(surface, level)
        for enemy in level.hunters:
            self._figure(surface, enemy.kind.value, enemy.cell, theme.HUNTER_COLOURS[enemy.kind])

    def draw_ends(self, surface: Surface, level: Level) -> None:
        self._figure(surface, "exit_shut" if level.keys else "exit_open", level.exit, theme.GOLD)
        self._figure(surface, "flame", level.start, theme.EMBER)

    @property
    def icon_pixels(self) -> int:
        return round(max(self._camera.cell * 0.76, _SMALLEST_ICON_UNITS * self._camera.unit))

    def _figure(self, surface: Surface, name: str, cell: Cell, light: theme.Colour) -> None:
        at = self._camera.to_screen(cell)
        shine(surface, theme.dimmed(light, 0.3), self.icon_pixels, at)
        stamp(surface, sprite(name, self.icon_pixels), at)
