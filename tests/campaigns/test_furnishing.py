import random

import pytest

from game import api
from game.campaigns.custom import level_of, with_hunters
from game.rules.hunter_kind import HunterKind
from game.rules.level import GoalKind, Level
from game.rules.state import Outcome
from game.work import finish
from tests.maze_files.further_styles import things

CHASE = """
%%%%%%%%%%%%%%%
%o.....%.....o%
%.%%%.%%%.%%%.%
%.............%
%.%.%%% %%%.%.%
%.%.%G   G%.%.%
%.%.%%%%%%%.%.%
%......P......%
%%%%%%%%%%%%%%%
"""


def level(text):
    return level_of(api.read(text.encode()))


def test_a_maze_chase_layout_is_a_lantern_level_by_descents_rules_that_can_be_won():
    made = level(CHASE)
    assert (made.goal, made.has_corridors, made.start) == (GoalKind.LANTERNS, True, (7, 7))
    assert made.tuning == made.descent_tuning
    assert [(each.kind, each.cell) for each in made.hunters] == [
        (HunterKind.MINOTAUR, (5, 5)),
        (HunterKind.AMBUSHER, (5, 9)),
    ]
    assert {(1, 1), (1, 13)} <= set(made.moths)
    assert len(made.sparks) >= made.tuning.blaze_sparks
    assert len(made.moths) / 2 < sum(lantern.needs for lantern in made.lanterns) < len(made.moths)
    assert all(CHASE.split("\n")[row + 1][col] in ".o" for row, col in made.loot)
    dealt = finish(with_hunters(made))
    assert dealt.level.hunters == made.hunters
    assert dealt.proof_replay().final_state().outcome is Outcome.WON


def test_every_collectible_is_to_be_fetched_before_the_marked_exit():
    made = level("111111111\n1P0C0C0E1\n1010101C1\n100000001\n111111111")
    assert (made.exit, made.moths) == ((1, 7), ((1, 3), (1, 5), (2, 7)))
    assert [lantern.needs for lantern in made.lanterns] == [3]


def test_a_ghost_that_is_walled_in_comes_out():
    made = level(CHASE.replace("%%% %%%", "%%%%%%%"))
    assert [each.cell for each in made.hunters] == [(3, 5), (3, 9)]


def test_a_maze_with_nothing_on_its_floor_plays_by_classics_rules():
    found = api.read(b"#####\n#S.G#\n#####")
    assert level_of(found) == Level(found.maze, (1, 1), (1, 3))


@pytest.mark.parametrize("seed", range(40))
def test_any_things_make_a_sound_level(seed):
    found = api.read(things(random.Random(seed))[0])
    made = level_of(found)
    assert made.exit == found.goals[0]
    assert sum(lantern.needs for lantern in made.lanterns) <= len(made.moths)
