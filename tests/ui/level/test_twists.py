"""Hedges, slabs and turnstiles as they are drawn, and the routes that answer to them."""

from dataclasses import replace

import numpy as np
import pygame
import pytest

from game.formats.replay_file import parse_commands
from game.maze.grid import DOWN
from game.rules import events
from game.rules.hunter_kind import HunterKind
from game.rules.replay import Run
from game.rules.world import Pit, Turnstile, with_ways
from game.ui.draw import theme
from game.ui.draw.theme import INK, theme_named
from game.ui.input.actions import Action
from game.ui.level.hud.lesson_picker import Teacher
from game.ui.level.hud.lessons import TWIST_LESSONS
from game.ui.level.hud.minimap import MapImage
from game.ui.level.looks.hunters import HUNTER_LOOKS
from game.ui.level.twists.hedges import DEADWOOD
from game.ui.level.twists.slabs import RIM_COLOUR
from game.ui.level.twists.turnstiles import STEEL
from tests.support.drawn import drawn
from tests.support.pixels import patch
from tests.support.screen import screen_of
from tests.ui.level.stage import TUNING, hall, playing
from tests.ui.level.test_zones import THINGS, VISIONS, ZONES, ratio, seen

WHOLE_ROUTES = {"reduced_motion": True, "whole_routes": True}
RED = HUNTER_LOOKS[HunterKind.MINOTAUR].colour
HEDGE, HEDGE_SPOT = ((0, 4), DOWN), (0.5, 4)
# The hunter's shortest way is along the top. The bottom is the long way round.
LOOP = """
#################
#M       S     X#
# ######### ### #
#               #
#################
"""
HEDGED = """
#################
#S * * * *     X#
# ###############
#    M          #
#################
"""
ROOM = """
#############
#M     S   X#
# ##### # ###
#           #
#############
"""


def hedged(**fields):
    return drawn(
        HEDGED, thin=True, speed=5, **{"tuning": replace(TUNING, wake_ticks=1), "hedges": (HEDGE,)} | fields
    )


def to_the_tick_before(shown, kind):
    """Plays on until the next frame will bring that event."""
    rehearsal, commands = shown.scene.playback.replay.begin(), shown.scene.playback.replay.seats[0]
    tick = next(
        n for n, each in enumerate(commands) if any(isinstance(e, kind) for e in rehearsal.advance(each))
    )
    return shown.until(lambda state: state.tick == tick)


def has_route(shown, spot):
    return shown.count(theme.RED, spot, 0.6, within=70) > 8


def brightness(shown, spot, cells=0.5):
    return patch(shown, spot, cells).mean()


@pytest.mark.parametrize("zone", ZONES)
def test_a_hedge_differs_from_the_zones_wall_in_shape(stage, zone):
    hedge, wall, again = (
        patch(stage(hedged(theme=zone, hedges=hedges), "1.").frames(), HEDGE_SPOT).mean(axis=1)
        for hedges in ((HEDGE,), (), ())
    )
    assert np.corrcoef(wall, again)[0, 1] > 0.99
    assert np.corrcoef(hedge, wall)[0, 1] < 0.6


def test_a_hedge_glows_in_a_blaze_and_burns_away(stage):
    far = ((0, 6), DOWN)
    shown = stage(hedged(hedges=(HEDGE, far)), "48R 10. 1.*").frames(50)
    cold = brightness(shown, (0.75, 6), 0.1)
    assert shown.count(DEADWOOD, HEDGE_SPOT, within=90) > 50
    shown.until(lambda state: state.players[0].blaze.ticks_left)
    assert brightness(shown, (0.75, 6), 0.1) > cold + 30
    assert shown.frames(10).count((255, 162, 42), (0.4, 4.4), 0.5, within=110) > 20, "fire"
    shown.frames(260)
    assert not shown.count(DEADWOOD, (0.62, 4), 0.2)
    assert shown.count(DEADWOOD, (0.5, 6)) > 50


def test_a_route_answers_a_burnt_hedge_in_the_very_next_frame(stage):
    """The hunter was running from the way round by the left, and now runs from the gap on its right."""
    shown = stage(hedged(hedges=(((0, 5), DOWN),)), "48R 10. 1.* 5. 12R", **WHOLE_ROUTES)

    def arrows():
        return [shown.count(INK, (1, col), 0.6) > 8 for col in (0.6, 3.4)]

    to_the_tick_before(shown, events.HedgeBurnt)
    assert arrows() == [False, True]
    shown.frames()
    assert arrows() == [True, False]


def test_a_route_leaves_a_fallen_floor_in_the_very_next_frame_and_flares(stage):
    level = drawn(LOOP, thin=True, speed=2, cracks=((0, 4),))
    shown = stage(replace(level, tuning=replace(TUNING, wake_ticks=1)), "24R", **WHOLE_ROUTES)
    to_the_tick_before(shown, events.FloorFell)
    assert has_route(shown, (0, 3))
    assert not has_route(shown, (1, 3))
    shown.frames()
    assert has_route(shown, (1, 3))
    assert not has_route(shown, (0, 3))
    flaring = brightness(shown, (1.15, 3), 0.1)
    assert flaring > brightness(shown.frames(60), (1.15, 3), 0.1) + 15


def test_a_route_answers_a_turned_wall_in_the_very_next_frame(stage):
    """Down through the arm, which swings across the hunter's way."""
    picture = "#############\n#M     S   X#\n# ### # # ###\n#           #\n#############"
    level = drawn(picture, thin=True, speed=2, turnstiles=(Turnstile((0, 2), False),))
    shown = stage(
        replace(level, tuning=replace(TUNING, wake_ticks=1)), "1U 1R 20. 12L 20. 12D", **WHOLE_ROUTES
    )
    to_the_tick_before(shown, events.Turned)
    assert has_route(shown, (0, 1.4))
    assert not has_route(shown, (1, 1.4))
    shown.frames()
    assert not has_route(shown, (0, 1.4))


def test_a_turnstile_swings_the_way_that_it_is_pushed(stage):
    shown = stage(drawn(ROOM, thin=True, speed=2, turnstiles=(Turnstile((0, 3), True),)), "12R").frames(0)
    assert shown.count(STEEL, (1.1, 3.5), 0.3) > 50
    shown.until(lambda state: not state.world.turnstiles[0].is_upright).frames(1)
    assert shown.count(STEEL, (0.9, 3.05), 0.3) > 50
    assert not shown.count(STEEL, (0.9, 3.95), 0.3)
    assert shown.frames(10).count(STEEL, (0.5, 2.9), 0.3) > 50


def test_a_slab_is_whole_crumbles_falls_and_rises(stage):
    shown, slab = stage(hall("S      X", cracks=((2, 2),)), "60R", reduced_motion=True).frames(0), (2, 2)

    def look():
        return shown.count(RIM_COLOUR, slab, 0.9, within=110) > 40, brightness(shown, slab, 0.3) > 30

    assert look() == (False, True)
    shown.frames(38)
    assert not shown.run.state.world.pits[0].is_open
    assert look() == (True, True)
    shown.frames(160)
    assert shown.run.state.world.pits[0].is_open
    assert look() == (True, False)
    shown.until(lambda state: state.clock == state.world.pits[0].until - 36)
    assert look() == (True, True), "the slab is on its way up"
    assert shown.until(lambda state: not state.world.pits)
    assert look() == (False, True)


def test_a_hunter_tumbles_into_a_pit_and_its_route_goes_with_it(stage):
    level = hall("M S      X", speed=100, cracks=((2, 4),), tuning=replace(TUNING, wake_ticks=6))
    shown = to_the_tick_before(stage(level, "66R"), events.HunterFell)
    assert has_route(shown, (2, 5.6))
    sizes = [shown.frames(10).count(RED, (2, 4), within=130) for _ in range(5)]
    assert sizes[0] > sizes[1] > 0 == sizes[-1]
    assert not has_route(shown, (2, 5.6))


def test_twists_are_drawn_from_the_world_as_it_now_is(stage):
    wall = patch(stage(hedged(hedges=()), "1.").frames(6), HEDGE_SPOT, 0.3)
    shown = stage(hedged(), "1.").frames(5)
    world, other = shown.run.state.world, ((0, 2), DOWN)
    changed = world._replace(
        hedges=frozenset({other}), cracks=frozenset({(1, 3)}), pits=(Pit((1, 3), 150, True),)
    )
    shown.run.state = shown.run.state._replace(world=with_ways(changed))
    shown.frames()
    assert shown.count(DEADWOOD, (0.5, 2), within=90) > 50
    assert shown.count(RIM_COLOUR, (1, 3), 0.9) > 40
    assert abs(patch(shown, HEDGE_SPOT, 0.3) - wall).mean() < 1


@pytest.mark.parametrize("zone", ZONES)
def test_actors_stand_out_from_slabs_and_pits(stage, zone):
    shown = stage(hall("S      X", cracks=((2, 2), (2, 7)), theme=zone), "44R", reduced_motion=True).frames(
        200
    )
    assert [pit.cell for pit in shown.run.state.world.pits if pit.is_open] == [(2, 2)]
    for vision in VISIONS:
        grounds = [seen(np.median(patch(shown, spot), axis=0), vision) for spot in ((2, 2), (2, 7))]
        worst = {
            name: min(ratio(seen(colour, vision), each) for each in grounds)
            for name, colour in THINGS.items()
        }
        assert not {name: value for name, value in worst.items() if value < 3}, vision


@pytest.mark.parametrize("cell_pixels", [7, 40])
@pytest.mark.parametrize(
    "twist",
    [{"hedges": (((0, 1), DOWN),)}, {"cracks": ((1, 1),)}, {"turnstiles": (Turnstile((0, 3), True),)}],
)
def test_the_maps_show_each_twist_unless_the_dark_hides_it(stage, twist, cell_pixels):
    def picture(explored, **fields):
        shown, surface = stage(drawn(ROOM, thin=True, **fields), "1."), pygame.Surface((6 * cell_pixels,) * 2)
        image = MapImage(shown.level, shown.run.state, theme_named(""), surface.size, explored)
        image.draw(surface, image.image.get_rect(), shown.run.state, 2)
        return pygame.image.tobytes(surface, "RGB")

    assert picture(None, **twist) != picture(None)
    assert picture(bytes(12), **twist) == picture(bytes(12))


def test_a_twist_is_taught_when_it_is_first_near_and_never_again():
    words = next(lesson.words for lesson in TWIST_LESSONS if lesson.icon == "slab")
    for is_taught in (True, False):
        with playing(14, "XSm      9  ", cracks=((2, 8),)) as driver:
            driver.steer(parse_commands("12R"))
            assert driver.scene.view.subject is None
            driver.steer(parse_commands("36R"))
            assert bool(screen_of(driver).text(words)) == is_taught
            driver.steer(parse_commands("48R 140." if is_taught else "1."))
            assert driver.scene.view.subject is None


def test_a_hedge_is_taught_with_the_blazes_control_once_the_meter_is_full():
    run = Run(hall("XS ****      ", hedges=(((2, 5), DOWN),)))
    teacher, taught = Teacher(run, ()), {}
    for command in parse_commands("66R"):
        teacher.react(run.advance(command))
        taught[run.state.players[0].blaze.sparks] = teacher.showing and teacher.showing.control
    assert taught == {0: None, 1: None, 2: None, 3: None, 4: Action.BLAZE}
