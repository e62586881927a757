"""Hedges are part of the baked ground, and must come and go in it as they do in the rules."""

from dataclasses import replace

import numpy
import pygame
import pytest
from pygame.surfarray import array3d

from game.maze.algorithms import ALGORITHMS
from game.maze.builder import Builder
from game.maze.dice import Dice
from game.maze.grid import DOWN, RIGHT, Maze, beside
from game.rules.level import Level
from game.ui.level.camera import middle_of
from game.ui.level.twists.hedges import DEADWOOD
from tests.support.pixels import patch
from tests.ui.level.stage import TUNING

MAZE = Builder(15, 9, ALGORITHMS["kruskal"], Dice(1), 0).finished()
WALLS = tuple(
    (cell, way)
    for cell in MAZE.open_cells()
    for way in (RIGHT, DOWN)
    if MAZE.contains(beside(cell, way)) and not MAZE.can_go(cell, way)
)


def thicket(hedges, **fields):
    return Level(MAZE, (4, 7), (0, 0), {}, hedges=hedges, tuning=TUNING, **fields)


def ground(shown):
    view, surface = shown.view, pygame.Surface(shown.view.camera.viewport.bottomright)
    surface.set_clip(view.camera.viewport)
    view.terrain.draw(surface, view.camera, view.lights)
    return array3d(surface)


@pytest.mark.parametrize("light_cells", [0, 3])
def test_hedges_that_come_and_go_leave_the_ground_as_if_it_began_so(stage, light_cells):
    before, after = WALLS[::2], WALLS[::3]
    level = thicket(before, light_cells=light_cells)
    shown = stage(level, "1.", reduced_motion=True).frames(3)
    first, state = ground(shown), shown.run.state
    shown.run.state = state._replace(world=state.world._replace(hedges=frozenset(after)))
    changed = ground(shown.frames(3))
    fresh = ground(stage(replace(level, hedges=after), "1.", reduced_motion=True).frames(6))
    assert numpy.array_equal(changed, fresh)
    assert not numpy.array_equal(changed, first)


def test_a_burnt_hedge_leaves_the_ground_as_if_its_way_had_always_been_open(stage):
    """The stonework stays the same, so nothing else has the ground painted again."""
    level, burnt = thicket(WALLS[::2]), WALLS[::4]
    after = replace(level, maze=MAZE.with_sides(opened=burnt), hedges=WALLS[2::4])
    shown, fresh = (stage(each, "1.", reduced_motion=True).frames(3) for each in (level, after))
    assert not numpy.array_equal(ground(shown), ground(fresh))
    shown.run.state = shown.run.state._replace(world=fresh.run.state.world)
    assert numpy.array_equal(ground(shown.frames(3)), ground(fresh.frames(3)))


def test_a_hedge_in_the_dark_is_hidden_until_lit_and_then_remembered_dimly(stage):
    hedge = ((0, 8), RIGHT)
    maze = Maze.from_walls(["1" * 31, "1" + "0" * 29 + "1", "1" * 31]).with_sides(shut=[hedge])
    level = Level(maze, (0, 1), (0, 14), light_cells=2, hedges=(hedge,), tuning=TUNING)
    shown, spot = stage(level, "10. 90R 10. 90L", reduced_motion=True).frames(5), middle_of(hedge)
    assert len(numpy.unique(patch(shown, spot), axis=0)) == 1
    clear_of_the_flame = spot[0], spot[1] + 0.1
    lit = patch(shown.frames(100), clear_of_the_flame, 0.25).mean(axis=1)
    assert shown.count(DEADWOOD, spot, within=90) > 50
    dim = patch(shown.frames(100), clear_of_the_flame, 0.25).mean(axis=1)
    assert dim.max() < 0.7 * lit.max()
    assert numpy.corrcoef(lit, dim)[0, 1] > 0.8
