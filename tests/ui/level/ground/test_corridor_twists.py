"""Twists, darkness and framing among corridors, in the real window."""

from dataclasses import replace

import numpy as np
import pygame
import pytest

from game.campaigns.descent.stages import STAGES
from game.maze.grid import DOWN, Maze
from game.rules.level import Door, GoalKind, Level
from game.rules.world import Turnstile, with_ways
from game.ui.draw.theme import ICE, theme_named
from game.ui.level.hud.minimap import MapImage
from game.ui.level.twists.flood_pictures import DEEP, FOAM
from game.ui.level.twists.hedges import DEADWOOD
from game.ui.level.twists.slabs import RIM_COLOUR
from game.ui.level.twists.turnstiles import STEEL
from tests.support.drawn import drawn
from tests.support.pixels import patch
from tests.ui.level.stage import TUNING

HD = (1280, 720)
GARDEN = """
S****.........X
.#.######.####.
.#.######.####.
...............
.########.####.
...............
"""
HEDGE = ((3, 4), DOWN), ((4, 4), DOWN)


def garden(**fields):
    return drawn(GARDEN, **{"tuning": TUNING, "has_corridors": True, "theme": "crypt"} | fields)


def extent(shown, colour, spot, cells=2.2, within=60):
    """The first and last row, then column, in cells, of the pixels round a spot that have this colour."""
    camera, reach = shown.view.camera, round(cells * shown.view.camera.cell / 2)
    x, y = camera.to_screen(spot)
    xs, ys = np.nonzero(
        abs(shown.pixels()[x - reach : x + reach, y - reach : y + reach] - colour).sum(axis=2) < within
    )
    return [(each - reach) / camera.cell for each in (ys.min(), ys.max(), xs.min(), xs.max())]


def test_a_hedge_plugs_a_gap_in_a_wall_and_burns_away_to_floor(stage):
    shown = stage(garden(hedges=HEDGE), "48R 1.* 24L 36D 24R 12D").frames()
    assert extent(shown, DEADWOOD, (4, 4), within=20)[2:] == pytest.approx([-0.75, 0.75], abs=0.15)
    shown.until(lambda state: not state.world.hedges).frames(20)
    assert shown.count((255, 162, 42), (3.9, 4.55), 0.5, within=110) > 20, "fire"
    shown.frames(300)
    assert not shown.count(DEADWOOD, (4, 4.6), 0.3)


def test_walls_and_hedges_that_change_in_play_look_as_if_the_level_began_so(stage):
    before = garden(hedges=HEDGE)
    maze = (
        before.maze.with_block((4, 7), solid=False)
        .with_block((3, 12), solid=True)
        .with_block((1, 9), solid=True)
    )
    after = replace(before, maze=maze, hedges=(((0, 9), DOWN), ((1, 9), DOWN)))
    fresh = stage(after, "1.", reduced_motion=True).frames(6)
    expected, shown = fresh.pixels(), stage(before, "1.", reduced_motion=True).frames(3)
    assert not np.array_equal(shown.pixels(), expected)
    shown.run.state = shown.run.state._replace(world=with_ways(fresh.run.state.world))
    assert np.array_equal(shown.frames(3).pixels(), expected)


def test_a_pit_reaches_from_wall_to_wall(stage):
    shown = stage(garden(cracks=((1, 2), (3, 5))), "24R 36D 72R", reduced_motion=True)
    shown.until(lambda state: sum(pit.is_open for pit in state.world.pits) == 2).frames(20)
    assert extent(shown, RIM_COLOUR, (1, 2), 1.7)[2:] == pytest.approx([-0.75, 0.75], abs=0.1)
    assert extent(shown, RIM_COLOUR, (3, 5), 1.7)[:2] == pytest.approx([-0.58, 0.75], abs=0.1)


def test_a_shut_door_spans_its_corridor_between_the_blocks(stage):
    door = Door(((3, 9), DOWN), TUNING.door_open_ticks)
    top, bottom, left, right = extent(stage(garden(doors=(door,)), "1.").frames(), ICE, (4, 9))
    assert [left, right] == pytest.approx([-0.75, 0.75], abs=0.15)
    assert -0.25 < top < bottom < 0.25, "level with the ends of the slim wall"


@pytest.mark.parametrize(("is_upright", "ticks"), [(True, 18), (False, 9)])
def test_a_turnstile_swings_shut_behind_the_flame_and_right_round_if_it_was_pushed(stage, is_upright, ticks):
    level = garden(turnstiles=(Turnstile((2, 8), is_upright),), tuning=replace(TUNING, turnstiles_shut=True))
    shown = stage(replace(level, maze=level.maze.with_block((2, 8), solid=False), start=(3, 8)), "5. 60R")

    def is_across_the_way():
        return shown.count(STEEL, (1.55, 8.5), 0.4) > 30

    shown.frames(5)
    assert is_across_the_way() == is_upright
    shown.frames(ticks // 4)
    assert not is_across_the_way()
    shown.frames(ticks + 12)
    assert extent(shown, STEEL, (2.5, 8.5), 2.8, 20)[:2] == pytest.approx([-1.2, 1.2], abs=0.1)


def test_water_fills_the_corridor_behind_a_front_as_wide_and_is_deep_wherever_it_is_deadly(stage):
    tuning = replace(TUNING, breach_ticks=10, water_step_ticks=30, shallow_ticks=72)
    shown = stage(
        garden(goal=GoalKind.FLOOD, breach=(5, 4), tuning=tuning), "1R", reduced_motion=True
    ).frames(150)
    for _ in range(12):
        water = shown.frames(5).run.state.world.water
        deadly = [col for col in range(5, 12) if water.deep >> shown.level.maze.index((5, col)) & 1]
        assert deadly
        for row in (4.55, 5.6):
            assert shown.count(DEEP, (row, deadly[-1] + 0.3), 0.25, within=50) > 20
    assert extent(shown, FOAM, (5, deadly[-1] + 1), 1.7)[:2] == pytest.approx([-0.7, 0.7], abs=0.1)


def test_the_dark_shows_the_border_and_what_was_seen_and_nothing_else(stage):
    shown = stage(garden(light_cells=2, theme="abyss"), "60R 60L", reduced_motion=True).frames(200)
    lit, seen, border = (patch(shown, spot, 0.3).mean() for spot in ((1, 1), (1, 5), (3, 15)))
    assert lit > 1.5 * max(seen, border)
    assert min(seen, border) > 15
    assert (patch(shown, (3, 10), 2) == shown.view.theme.void).all()


def test_the_map_shows_a_hedge_in_a_gap_between_blocks(stage):
    shown, theme = stage(garden(hedges=HEDGE), "1."), theme_named("crypt")
    image, surface = (
        MapImage(shown.level, shown.run.state, theme, (600, 240), None),
        pygame.Surface((600, 240)),
    )
    image.draw(surface, surface.get_rect(), shown.run.state, 2)
    hedge, block = (
        {tuple(each) for each in pygame.surfarray.array3d(surface)[x + 8 : x + 32, 168:192].reshape(-1, 3)}
        for x in (160, 240)
    )
    assert hedge == {theme.ground, DEADWOOD}
    assert len(block) == 1
    assert not block & hedge


def open_ground(width, height):
    return Level(Maze.from_blocks(["0" * width] * height), (0, 0), (0, 1), has_corridors=True)


@pytest.mark.parametrize("size", [(640, 480), (800, 600), (600, 900), HD, (1920, 800)])
def test_the_largest_level_of_the_story_is_whole_on_screen_and_an_endless_one_scrolls(stage, size):
    width, height = (max(each.size[axis] for each in STAGES) for axis in (0, 1))
    camera = stage(open_ground(width, height), "1.", size).view.camera
    assert camera.viewport.width == size[0], "no side panel"
    assert all(
        map(
            camera.viewport.collidepoint,
            map(camera.to_screen, ((-1.25, -1.25), (height + 0.25, width + 0.25))),
        )
    )
    assert camera.cell >= 36 or size != HD
    assert not stage(open_ground(61, 41), "1.", size).view.camera.shows_all
