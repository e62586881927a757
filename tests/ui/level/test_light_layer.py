"""The ground's light is kept from frame to frame. It must look as if all of it were painted anew."""

import random
from dataclasses import replace

import numpy
import pygame
import pytest
from pygame.surfarray import array3d

from game.maze.algorithms import ALGORITHMS
from game.maze.builder import Builder
from game.maze.dice import Dice
from game.rules.level import Lantern, Level
from game.rules.loot import Loot
from game.ui.level.ground.light_and_dark.discs import DOT_PIXELS, Falloff
from game.ui.level.ground.light_and_dark.explored import RememberedLayer
from game.ui.level.ground.light_and_dark.layer import LONGEST_LAG_CELLS, LightLayer
from game.ui.level.ground.light_and_dark.lights import Pool
from game.ui.level.ground.light_and_dark.masks import falloff, small_mask
from tests.ui.level.stage import TUNING

SIZES = [(640, 480), (1283, 717), (1920, 1080)]
MAZE = Builder(45, 25, ALGORITHMS["kruskal"], Dice(1), 0).finished()
SPARKS = {(row, col): Loot.SPARK for row in (2, 11, 12, 22) for col in range(3, 44)}
LANTERNS = tuple(Lantern(cell, 1) for cell in ((12, 24), (3, 5), (23, 40)))


def opened(stage, size, start=(12, 20), light_cells=5):
    level = Level(MAZE, start, (1, 1), SPARKS, theme="abyss", light_cells=light_cells, lanterns=LANTERNS)
    view = stage(replace(level, tuning=replace(TUNING, lantern_light_cells=4)), "1.", size).frames(2).view
    view.terrain.explore({((12, 20), 9)})
    return view


def blank(view):
    surface = pygame.Surface(view.camera.viewport.bottomright)
    surface.set_clip(view.camera.viewport)
    return surface


def kept(view, heat=None):
    surface = blank(view)
    view.terrain.draw(surface, view.camera, view.lights, heat)
    assert surface.get_clip() == view.camera.viewport
    return array3d(surface).astype(int)


def anew(view, heat=None):
    """By a layer that has drawn nothing before."""
    surface, terrain = blank(view), view.terrain
    flames = [(spot, falloff(reach, view.camera.cell)) for spot, reach in view.lights.flames]
    LightLayer(terrain.lit, terrain.remembered).draw(surface, view.camera, flames, heat)
    return array3d(surface).astype(int)


def plainly(view, growth_cells=0):
    """Every pixel of every light, with no strips."""
    camera, lit, surface = view.camera, view.terrain.lit, blank(view)
    RememberedLayer(lit, view.explored).draw(surface, camera)
    corner = numpy.array(lit.extent(camera).topleft)
    for pool in view.lights.flames + view.lights.lanterns:
        light, middle = (
            falloff(pool.reach_cells, camera.cell),
            numpy.array(lit.pixel_at(pool.spot)),
        )
        if pool in view.lights.flames:
            growth = round(growth_cells * camera.cell / DOT_PIXELS)
            light = Falloff(light.radius + growth, light.core_radius + growth)
            middle = numpy.round(middle / DOT_PIXELS) * DOT_PIXELS
        mask = pygame.transform.scale_by(small_mask(light), DOT_PIXELS)
        shade, shown = blank(view), blank(view)
        shade.blit(mask, mask.get_rect(center=tuple(corner + middle)))
        lit.draw(shown, camera)
        shown.blit(shade, (0, 0), special_flags=pygame.BLEND_MULT)
        surface.blit(shown, (0, 0), special_flags=pygame.BLEND_MAX)
    return array3d(surface).astype(int)


def move(view, spots, reach_cells=5):
    """The camera keeps to the first."""
    camera, (row, col) = view.camera, spots[0]
    camera.x, camera.y = (
        round(camera.viewport.centerx - col * camera.cell),
        round(camera.viewport.centery - row * camera.cell),
    )
    view.lights.flames = [Pool(spot, reach_cells) for spot in spots] if view.terrain.is_dark else []
    view.terrain.explore({((round(row), round(col)), 5) for row, col in spots})


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    ("start", "light_cells"), [((0, 0), 3), ((12, 20), 1), ((12, 20), 5), ((13, 27), 12), ((24, 44), 7)]
)
def test_lights_that_stand_still_look_as_if_drawn_whole(stage, size, start, light_cells):
    view = opened(stage, size, start, light_cells)
    for needs, taken in (((0, 1, 0), []), ((0, 0, 0), list(SPARKS)[::2]), ((1, 0, 1), [])):
        view.lights.place([start], needs)
        for cell in taken:
            view.terrain.take_spark(cell)
        assert abs(kept(view) - plainly(view)).max() <= 12


@pytest.mark.parametrize("size", SIZES)
def test_flames_whose_lights_overlap_look_as_they_would_one_by_one(stage, size):
    view = opened(stage, size)
    move(view, [(12, 20), (13.3, 24.6), (9.5, 14), (12, 20.4)], 3)
    assert abs(kept(view) - plainly(view)).max() <= 12


@pytest.mark.parametrize("way", [(0, 1), (0, -1), (1, 0), (-1, 0)])
def test_the_edge_of_a_moving_light_lags_by_no_more_than_its_limit(stage, way):
    view, most = opened(stage, (960, 720)), LONGEST_LAG_CELLS + 0.1  # and a dot's rounding
    lagged = 0
    for step in range(24):
        move(view, [(12 + way[0] * step * 0.11, 20 + way[1] * step * 0.11)])
        shown = kept(view)
        if step % 4 == 3:
            assert (plainly(view, -most) - shown).max() <= 12
            assert (shown - plainly(view, most)).max() <= 12
            lagged += (shown != anew(view)).any()
    assert lagged  # or nothing would be saved


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("light_cells", [0, 5])
def test_nothing_stale_is_left_after_any_walk_once_the_lights_rest(stage, size, light_cells):
    view, dice, (row, col) = opened(stage, size, light_cells=light_cells), random.Random(size[0]), (12, 20)
    for _ in range(10):
        pace, reach = dice.choice((0.1, 0.3, 2)), dice.choice((1, 3, 9))
        down, right = dice.uniform(-pace, pace), dice.uniform(-pace, pace)
        radius = dice.choice((0, 1, 20, 50) if light_cells else (1, 20, 50))
        for _ in range(8):
            row, col = min(24, max(0, row + down)), min(44, max(0, col + right))
            move(view, [(row, col)], reach)
            view.terrain.take_spark((11, min(44, round(col) + dice.randint(0, 9))))
            heat = ((row, col), Falloff(radius, radius * 0.72)) if radius else None
            kept(view, heat)
        assert numpy.array_equal(kept(view, heat), anew(view, heat))


def test_what_is_explored_shows_within_a_few_frames_while_the_lights_move(stage):
    view = opened(stage, (960, 720), light_cells=2)
    before = kept(view)
    view.terrain.explore({((12, 30), 2)})
    for step in range(1, 6):
        view.lights.flames = [Pool((12, 20 + step / 1000), 2)]
        after = kept(view)
    assert (after != before).any()
    assert numpy.array_equal(after, anew(view))


def test_a_blaze_shows_no_ground_from_before_it(stage):
    view, heat = opened(stage, (960, 720), light_cells=0), ((12, 20), Falloff(20, 14.4))
    kept(view, heat)
    view.terrain.take_spark((12, 25))
    cold = kept(view)
    hot = kept(view, heat)
    assert numpy.array_equal(hot, anew(view, heat))
    xs, ys = numpy.nonzero(abs(hot - cold).max(axis=2) > 3)
    x, y = view.camera.to_screen((12, 20))
    assert numpy.hypot(xs - x, ys - y).max() == pytest.approx(20 * DOT_PIXELS, abs=2 * DOT_PIXELS)
