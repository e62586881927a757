"""The flood as it is drawn: what looks safe is safe, and all that matters shows on top of it."""

from dataclasses import replace

import numpy as np
import pygame
import pytest

from game.rules.hunter_kind import HunterKind
from game.rules.level import GoalKind
from game.ui.draw import theme
from game.ui.draw.theme import ICE, theme_named
from game.ui.level.ground.thin_walls.layer import WallLayer
from game.ui.level.hud.minimap import MapImage
from game.ui.level.hud.minimap_twists import DEEP_ON_MAP, SHALLOW_ON_MAP
from game.ui.level.looks.hunters import HUNTER_LOOKS
from game.ui.level.twists.flood_pictures import DEEP, FOAM, cover
from game.ui.level.twists.one_shot_animations import STEAM
from tests.support.pixels import patch
from tests.ui.level.stage import MOTH_WING, TUNING, hall
from tests.ui.level.test_zones import MAZE, SMALLEST_CELL, THINGS, VISIONS, ZONES, picture, ratio, seen
from tests.ui.level.test_zones import patch as patch_of

RISING = replace(TUNING, breach_ticks=60, water_step_ticks=30, shallow_ticks=72)


def flooding(row, breach=(2, 1), **fields):
    return replace(hall(row, **{"tuning": RISING} | fields), goal=GoalKind.FLOOD, breach=breach)


def looks(shown, col):
    spot = (2, col)
    if shown.count(DEEP, spot, 0.5, within=20) > len(patch(shown, spot, 0.5)) / 8:
        return "deep"
    return "shallow" if np.median(patch(shown, spot, 0.5)[:, 1]) > 32 else "dry"


def is_in(cells, shown, col):
    return bool(cells >> shown.level.maze.index((2, col)) & 1)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_cell_looks_wet_well_before_it_is_deadly_and_deep_whenever_it_is(stage, reduced_motion):
    shown = stage(flooding("           S X"), "1R", reduced_motion=reduced_motion).frames(140)
    seen_as = []
    while not is_in(shown.run.state.world.water.deep, shown, 5):
        seen_as.append(looks(shown.frames(), 5))
    assert seen_as[0] == "dry"
    assert seen_as[-1] == "deep"
    assert seen_as.count("shallow") >= 36
    assert seen_as == sorted(seen_as, key=["dry", "shallow", "deep"].index)


def test_foam_leads_the_water_down_the_corridor(stage):
    shown = stage(flooding("           S X"), "1R").frames(145)
    fronts = [shown.frames(30).middle_of(FOAM, 70, (first, first + 1.4))[1] for first in (3.6, 4.6, 5.6)]
    assert np.diff(fronts) == pytest.approx([1, 1], abs=0.15)


def test_the_breach_strains_more_and_more_and_then_gushes(stage):
    shown = stage(flooding("           S X"), "1R", reduced_motion=True)
    whites = [shown.frames(18).count(FOAM, (2, 1), 1.1) for _ in range(3)]
    assert 0 < whites[0] < whites[1] < whites[2]
    assert not shown.count(FOAM, (2, 1.08), 0.1) > 30
    assert shown.frames(20).count(FOAM, (2, 1.1), 0.12) > 30


def test_a_doused_flame_steams_and_the_water_drains_before_it_comes_again(stage):
    shown = stage(flooding("       S    X", tuning=replace(RISING, breach_ticks=150)), "1R")
    shown.until(lambda state: state.players[0].is_out).frames(12)
    assert shown.count(ICE, (1.2, 9), 1.4) > 50, "the word"
    shown.until(lambda state: not state.players[0].is_out)
    wet = [sum(looks(shown.frames(2), col) != "dry" for col in range(2, 8)) for _ in range(8)]
    assert wet[0] > wet[-1]
    assert wet == sorted(wet, reverse=True)
    assert {looks(shown.frames(1), col) for col in range(2, 7)} == {"dry"}


def test_a_blaze_raises_steam_only_in_water(stage):
    def steam(**fields):
        shown = stage(flooding("     ****S X", **fields), "48L 200. 1.* 40L").frames(285)
        pixels = patch(shown, (1.8, 4.4), 0.5)
        return int((abs(pixels - STEAM).sum(axis=1) < 330).sum())

    assert steam() > 3 * steam(breach=(2, 12), tuning=replace(RISING, breach_ticks=900)) + 50


def test_a_moth_rises_clear_of_the_water(stage):
    shown = stage(flooding("   m       S X"), "1R", reduced_motion=True).frames(5)
    resting = shown.middle_of(MOTH_WING, 40, (3.6, 4.4))
    assert shown.frames(400).middle_of(MOTH_WING, 40, (3.6, 4.4))[0] < resting[0] - 0.1


def test_a_hunter_and_its_route_show_over_deep_water(stage):
    shown, red = (
        stage(flooding(" M           S X", speed=1), "1R", whole_routes=True).frames(330),
        HUNTER_LOOKS[HunterKind.MINOTAUR].colour,
    )
    assert looks(shown, 5) == "deep"
    assert shown.count(theme.RED, (2, 5), 0.8) > 20
    assert shown.count(red, shown.hunter(), within=90) > 100


def test_the_water_is_still_there_after_a_resize(stage):
    shown = stage(flooding("           S X"), "1R").frames(300)
    shown.app.window.resize((800, 600))
    assert looks(shown.frames(), 3) == "deep"


def test_a_marker_points_to_water_that_is_off_screen(stage):
    def at_the_left_edge(level):
        shown = stage(level, "1R").frames(100)
        view = shown.view.camera.viewport
        return int((abs(shown.pixels()[:40, view.top : view.bottom] - ICE).sum(axis=2) < 30).sum())

    row = " " * 60 + "S X"
    assert at_the_left_edge(flooding(row)) > at_the_left_edge(hall(row)) + 80


def test_the_map_shows_deep_water_and_shallows(stage):
    shown, surface = stage(flooding("           S X"), "1R").frames(250), pygame.Surface((160, 50))
    image = MapImage(shown.level, shown.run.state, theme_named("", True), surface.size, None)
    image.draw(surface, image.image.get_rect(), shown.run.state, 2)
    assert [surface.get_at((col * 10 + 5, 25))[:3] for col in (3, 6, 10)] == [
        DEEP_ON_MAP,
        SHALLOW_ON_MAP,
        (0, 0, 0),
    ]


def under_water(theme, is_deep):
    """The pixels in the middle of each cell of a maze that is all water."""
    layer = WallLayer(MAZE, theme, SMALLEST_CELL)
    layer.cover(MAZE.open_cells(), cover(is_deep, SMALLEST_CELL))
    pixels = picture(layer)
    return np.array([patch_of(pixels, cell, 7, 7) for cell in MAZE.open_cells()])


@pytest.mark.parametrize("zone", ZONES)
def test_every_actor_and_pickup_stands_out_from_water(stage, zone):
    for is_deep in (False, True):
        cells = under_water(theme_named(zone), is_deep)
        for vision in VISIONS:
            water = seen(cells, vision).mean(axis=1)
            worst = {name: ratio(seen(colour, vision), water).min() for name, colour in THINGS.items()}
            assert not {name: value for name, value in worst.items() if value < 3}, (is_deep, vision)


@pytest.mark.parametrize("zone", ZONES)
def test_deep_water_is_striped_and_shallows_are_not_so_grey_eyes_can_tell(stage, zone):
    def stripes(is_deep):
        """How much the grey of a cell's rows differs, against that of its columns."""
        grey = (under_water(theme_named(zone), is_deep) @ (0.21, 0.72, 0.07)).reshape(-1, 14, 14)
        return grey.mean(axis=1).std(axis=1).mean() / grey.mean(axis=2).std(axis=1).mean()

    assert stripes(True) > 2 * stripes(False)
