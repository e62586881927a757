"""Paints one zone of the cross-section: corridors in its material, with a lit cavern along the trail."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import pygame
from pygame import Surface

from game.maze.algorithms import ALGORITHMS
from game.maze.builder import Builder
from game.maze.dice import Dice
from game.maze.grid import DELTA, DOWN, RIGHT, Cell, Maze
from game.ui.draw import theme
from game.ui.draw.canvas import Position
from game.ui.draw.sprites import halo, tinted
from game.ui.draw.theme import Theme
from game.ui.level.ground.corridors.layer import CorridorLayer
from game.ui.scenes.shaft.trail import PACES_PER_ROW, ROW_HEIGHT, Trail

BEDROCK = (5, 5, 11)
MOUTH_REACH = 40  # half the width of the gap where the trail passes from one zone to the next
_CELL_UNITS = 40
_LINE_GAP_CELLS = 3  # between corridors, so that every block is thick
_LIGHT_REACH = 190
_LIGHT_GRAIN_UNITS = 8
_UNLIT = (74, 74, 84)
_GLOW_SHARE = 0.13
_CRAG_WIDTH, _CRAG_DEPTHS = 26, range(9, 27)


@dataclass(frozen=True)
class ZonePicture:
    picture: Surface
    maze: Maze
    cell: int  # in pixels; the centre of the first is the picture's corner


def paint_zone(zone: Theme, row: int, trail: Trail, width: int, unit: float) -> ZonePicture:
    """`width` is in pixels."""
    cell = max(4, round(_CELL_UNITS * unit / 2) * 2)
    picture = Surface((width, math.ceil(ROW_HEIGHT * unit) + 1))
    way = [_within(trail.at(row * PACES_PER_ROW + pace)) for pace in range(0, PACES_PER_ROW, 3)]
    stops = [_within(trail.stop(number)) for number in trail.levels_in(row)]
    hollow = {each for at in way for each in _cells_near(at, trail.cavern_reach, cell / unit)}
    hollow |= {each for at in stops for each in _cells_near(at, trail.chamber_reach, cell / unit)}
    maze = _corridors_round(hollow, width // cell + 3, picture.height // cell + 3, Dice("stratum", row))
    ground = CorridorLayer(maze, zone, cell, has_landmarks=False)
    ground.paint(picture, picture.get_rect(topleft=ground.pixel_at((0, 0))))
    _light(picture, way, zone, unit)
    _add_bedrock(picture, zone, trail.left, unit, Dice("crags", row))
    return ZonePicture(picture, maze, cell)


def _within(at: Position) -> Position:
    return at[0], at[1] % ROW_HEIGHT


def _cells_near(at: Position, reach: float, cell_units: float) -> Iterator[Cell]:
    row, col, radius = at[1] / cell_units, at[0] / cell_units, reach / cell_units + 0.3
    for near_row in range(math.ceil(row - radius), math.floor(row + radius) + 1):
        for near_col in range(math.ceil(col - radius), math.floor(col + radius) + 1):
            if math.hypot(near_row - row, near_col - col) <= radius:
                yield near_row, near_col


def _corridors_round(hollow: set[Cell], width: int, height: int, dice: Dice) -> Maze:
    """They keep a wall's thickness away from the hollow, so that it reads as one way through."""
    gap, dug = _LINE_GAP_CELLS, set()
    net = Builder(width // gap + 2, height // gap + 2, ALGORITHMS["kruskal"], dice, 0.6).finished()
    for (row, col), way in product(net.open_cells(), (DOWN, RIGHT)):
        down, right = DELTA[way]
        link = [(gap * row + down * step, gap * col + right * step) for step in range(gap + 1)]
        around = ((y + rise, x + run) for y, x in link for rise, run in product((-1, 0, 1), repeat=2))
        if net.can_go((row, col), way) and hollow.isdisjoint(around):
            dug.update(link)
    dug |= hollow
    return Maze.from_blocks(
        ["".join("0" if (row, col) in dug else "1" for col in range(width)) for row in range(height)]
    )


def _light(picture: Surface, way: list[Position], zone: Theme, unit: float) -> None:
    """Bright along the trail and dim far from it. The light is worked out small, and stretched."""
    grain = max(1.0, _LIGHT_GRAIN_UNITS * unit)
    light = Surface((math.ceil(picture.width / grain), math.ceil(picture.height / grain)))
    pool = halo(theme.WHITE, math.ceil(_LIGHT_REACH * unit / grain))
    for x, y in way:
        light.blit(pool, pool.get_rect(center=(x * unit / grain, y * unit / grain)), None, pygame.BLEND_MAX)
    glow = tinted(light.copy(), theme.dimmed(zone.glow, _GLOW_SHARE))
    light.fill(_UNLIT, special_flags=pygame.BLEND_MAX)
    for small, blend in (light, pygame.BLEND_MULT), (glow, pygame.BLEND_ADD):
        picture.blit(pygame.transform.smoothscale(small, picture.size), (0, 0), None, blend)


def _add_bedrock(picture: Surface, zone: Theme, mouth: float, unit: float, dice: Dice) -> None:
    """A ragged roof and floor, which part this zone from its neighbours."""
    rim, crag = theme.mix(zone.void, zone.edge, 0.5), max(4.0, _CRAG_WIDTH * unit)
    for edge, inwards in (0, 1), (picture.height, -1):
        for side in (-1, 1):
            lip = (mouth + side * MOUTH_REACH) * unit
            crags = [
                (lip + side * (count + 0.3) * crag, edge + inwards * dice.pick(_CRAG_DEPTHS) * unit)
                for count in range(int(picture.width / crag) + 2)
            ]
            outline = [(lip, edge), *crags]
            pygame.draw.polygon(picture, BEDROCK, [*outline, (crags[-1][0], edge)])
            for lower in range(max(1, round(1.5 * unit))):
                pygame.draw.aalines(picture, rim, False, [(x, y + inwards * lower) for x, y in outline])
