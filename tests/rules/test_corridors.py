"""The twists among corridors, where a wall is a solid cell."""

from dataclasses import replace

import pytest

from game.errors import InputError
from game.formats.level_file import dump_level, load_level
from game.maze.grid import DOWN, RIGHT
from game.rules import events
from game.rules.level import GoalKind, Power
from game.rules.limits import check_level
from game.rules.tuning import Tuning
from game.rules.world import Turnstile
from tests.support.drawn import Play, drawn

GARDEN = "S*   \n#### \nX    "
HEDGE = ((0, 2), DOWN), ((1, 2), DOWN)


def garden(hedges=HEDGE):
    return drawn(GARDEN, has_corridors=True, hedges=hedges, tuning=Tuning(blaze_sparks=1))


@pytest.mark.parametrize("way_there", ["12R 1R* 11R", "48R 24D 1L* 23L"])
def test_a_hedge_is_one_solid_cell_that_burns_from_either_side(way_there):
    play = Play(check_level(garden()), way_there)
    assert (len(play.happened(events.HedgeBurnt)), play.state.world.hedges) == (1, frozenset())
    assert play.state.world.maze.neighbours((1, 2)) == [(0, 2), (2, 2)]


@pytest.mark.parametrize(
    ("hedges", "cause"),
    [
        (HEDGE[:1], "on both of its sides"),
        ((((0, 3), DOWN), ((1, 3), DOWN)), "not one solid cell between two corridors"),
        ((((0, 0), RIGHT),), "not one solid cell between two corridors"),
        ((((9, 9), RIGHT),), "not one solid cell between two corridors"),
    ],
)
def test_any_other_hedge_is_refused(hedges, cause):
    with pytest.raises(InputError, match=cause):
        check_level(garden(hedges))


def test_a_level_file_keeps_its_corridors_and_scripts_see_the_thin_walled_form():
    level = garden()
    assert load_level(dump_level(level)) == level
    assert level.tiles_of(level.maze) == [
        "11111111111",
        "10000000001",
        "11111111101",
        "11111111101",
        "11111111101",
        "10000000001",
        "11111111111",
    ]


@pytest.mark.parametrize("is_upright", [True, False])
def test_a_turnstile_shuts_behind_the_flame_however_it_stood(is_upright):
    level = drawn(
        "M  S     X\n#####  ###",
        has_corridors=True,
        turnstiles=(Turnstile((0, 5), is_upright),),
        tuning=Tuning(turnstiles_shut=1, wake_ticks=1),
    )
    play = Play(check_level(level), "48R 400.")
    assert (len(play.happened(events.Turned)), play.happened(events.Caught)) == (1, [])
    assert Play(replace(level, tuning=Tuning(wake_ticks=1)), "48R 400.").happened(events.Caught)


@pytest.mark.parametrize(("thickness", "is_broken"), [(1, True), (2, False)])
def test_a_boss_breaks_only_a_wall_that_is_one_cell_thick(thickness, is_broken):
    wall = "#" * thickness
    picture = f"B   S {wall}  \n#### #{wall} #\nX*    {' ' * thickness}  "
    level = drawn(
        picture,
        has_corridors=True,
        goal=GoalKind.BOSS,
        boss_phases=(Power.NONE,),
        tuning=Tuning(wake_ticks=1),
    )
    play = Play(level, "24D").until(events.BossCrashed)
    assert play.state.world.walls.is_open((0, 6)) is is_broken
