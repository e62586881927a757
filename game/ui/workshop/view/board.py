"""Draws the visible part of a draft, or of a maze that an algorithm is working on."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import pygame
from pygame import Surface

from game.maze.grid import Cell, Maze
from game.rules.bosses.slagjaw import Slagjaw
from game.rules.level import GoalKind, Lantern, Level
from game.rules.loot import Loot
from game.rules.start import initial_state
from game.ui.draw import theme
from game.ui.draw.sprites import shine, sprite, stamp
from game.ui.draw.theme import Theme
from game.ui.level.camera import middle_of
from game.ui.level.looks.bosses import hunter_look
from game.ui.level.looks.loot import LOOT_LOOKS
from game.ui.level.props.lanterns import draw_lanterns, needs_badge
from game.ui.level.props.loot_and_doors import draw_barriers, draw_loot
from game.ui.level.twists import hedges, slabs, turnstiles
from game.ui.workshop.view.editor_camera import EditorCamera
from game.ui.workshop.view.editor_walls import EditorWalls, stretch

_SMALLEST_ICON_UNITS = 18
_SMALLEST_CELL_PIXELS = 4
_LARGE_SCALE = 2.6  # of a boss, a furnace or a beacon


class Board:
    def __init__(self, camera: EditorCamera) -> None:
        self._camera = camera
        self._walls, self._stencil = EditorWalls(camera), EditorWalls(camera)

    @contextmanager
    def showing(
        self,
        surface: Surface,
        maze: Maze,
        zone: Theme,
        floor: Surface | None = None,
        has_corridors: bool = False,
    ) -> Iterator[None]:
        """Draws the maze, and clips to the viewport within the block. `floor` has one pixel for each cell."""
        surface.set_clip(self._camera.viewport)
        try:
            if floor:
                # Multiplying by a white floor with black walls colours only the floor. The walls go on top.
                black = theme.BLACK
                stencil = replace(
                    zone, ground=theme.WHITE, edge=black, core=black, glow=black, material="plain"
                )
                self._stencil.draw(surface, maze, stencil)
                stretch(surface, self._camera, floor, 1, pygame.BLEND_MULT)
            self._walls.draw(surface, maze, zone, pygame.BLEND_MAX if floor else 0, has_corridors)
            yield
        finally:
            surface.set_clip(None)

    def draw_contents(self, surface: Surface, level: Level, zone: Theme) -> None:
        camera, (rows, cols) = self._camera, self._camera.visible_rows_and_cols()
        level_camera, spark_look = camera.as_level_camera(), LOOT_LOOKS[Loot.SPARK]
        spark = sprite(spark_look.sprite, max(3, round(camera.cell_pixels * spark_look.cell_share)))
        _draw_twists(surface, camera, level, zone, self.icon_pixels)
        for cell, loot in level.loot.items():
            if cell[0] not in rows or cell[1] not in cols:
                continue
            if loot is Loot.SPARK:
                stamp(surface, spark, camera.to_screen(cell))
            elif camera.shows_tiles:
                draw_loot(surface, level_camera, cell, loot, 0)
            else:
                stamp(surface, sprite(LOOT_LOOKS[loot].sprite, self.icon_pixels), camera.to_screen(cell))
        if level.doors and camera.shows_tiles:
            draw_barriers(surface, level_camera, level, initial_state(level), lambda _: True)
        else:
            for door in level.doors:
                pygame.draw.circle(
                    surface, theme.ICE, camera.to_screen(middle_of(door.side)), 3 * camera.unit
                )
        if level.goal is GoalKind.BEACON or not camera.shows_tiles:
            for lantern in level.lanterns:
                self._draw_small_lantern(surface, lantern, level.goal is GoalKind.BEACON)
        else:
            needs = [lantern.needs * level.rules.lanterns_fill for lantern in level.lanterns]
            draw_lanterns(surface, level_camera, level, needs, level.lantern_numbers)
        for cell in level.sleepers:
            stamp(surface, sprite("sleeper_asleep", self.icon_pixels), camera.to_screen(cell))
        if isinstance(level.boss, Slagjaw):
            self._draw_lit_sprite(surface, "furnace", level.boss.furnace, theme.FIRE, _LARGE_SCALE)
        if level.queen:
            self._draw_lit_sprite(surface, "queen", level.queen, theme.GOLD, 1.7)
        self.draw_ends(surface, level)
        hunter_scale = 1.5 if level.has_corridors else 1
        for hunter in level.hunters:
            look = hunter_look(level, hunter.kind)
            self._draw_lit_sprite(
                surface,
                look.sprite,
                hunter.cell,
                look.colour,
                _LARGE_SCALE if hunter.kind.is_boss and level.boss else hunter_scale,
            )

    def draw_ends(self, surface: Surface, level: Level) -> None:
        is_shut = level.key_count or level.lanterns or level.boss_phases or level.queen
        exit_sprite, scale = "exit_shut" if is_shut else "exit_open", 1.4 if level.has_corridors else 1
        if level.rules.has_exit:
            self._draw_lit_sprite(surface, exit_sprite, level.exit, theme.GOLD, scale)
        self._draw_lit_sprite(surface, "flame", level.start, theme.EMBER, scale)

    @property
    def icon_pixels(self) -> int:
        return round(max(self._camera.cell_pixels * 0.76, _SMALLEST_ICON_UNITS * self._camera.unit))

    def _draw_small_lantern(self, surface: Surface, lantern: Lantern, is_beacon: bool) -> None:
        """A beacon, or a lantern whose cell is too small to hold the game's own picture."""
        name, scale = ("beacon", _LARGE_SCALE) if is_beacon else ("lantern", 1)
        self._draw_lit_sprite(surface, name, lantern.cell, theme.GOLD, scale)
        (x, y), pixels = self._camera.to_screen(lantern.cell), max(10, round(self.icon_pixels * scale * 0.3))
        stamp(surface, needs_badge(lantern.needs, pixels, False), (x, y + pixels * 3 // 2))

    def _draw_lit_sprite(
        self, surface: Surface, name: str, cell: Cell, light: theme.Colour, scale: float = 1
    ) -> None:
        """`scale` is of an icon's size, and counts only while cells are large."""
        at, pixels = (
            self._camera.to_screen(cell),
            round(self.icon_pixels * (scale if self._camera.shows_tiles else 1)),
        )
        shine(surface, theme.dimmed(light, 0.3), pixels, at)
        stamp(surface, sprite(name, pixels), at)


def _draw_twists(surface: Surface, camera: EditorCamera, level: Level, zone: Theme, icon_pixels: int) -> None:
    pixels = max(_SMALLEST_CELL_PIXELS, round(camera.cell_pixels))
    for cell in level.cracks:
        middle, size = slabs.place_of(level, level.maze, cell, pixels)
        stamp(surface, slabs.slab(zone, size, 0), camera.to_screen(middle))
    for spot, shape in hedges.hedges_in(level.maze, level.hedges).items():
        stamp(surface, hedges.picture(shape, pixels), camera.to_screen(spot))
    for (row, col), is_upright in level.turnstiles:
        arms = turnstiles.arms(
            zone, turnstiles.arm_pixels(level, pixels), is_upright * turnstiles.ANGLES // 2
        )
        stamp(surface, arms, camera.to_screen((row + 0.5, col + 0.5)))
    if level.breach:
        stamp(surface, sprite("drop", icon_pixels), camera.to_screen(level.breach))
