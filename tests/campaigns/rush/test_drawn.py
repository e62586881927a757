"""A drawn level as an arena, which has no halves."""

from dataclasses import replace

import pytest

from game.campaigns.rush.drawn import drawn_arena
from game.errors import InputError
from game.formats.level_file import dump_level, load_level
from game.maze.grid import Maze
from game.rules import events
from game.rules.hunter_kind import HunterKind
from game.rules.loot import Loot
from game.rules.state import Outcome
from tests.support.arenas import put
from tests.support.drawn import Play, drawn

LEVEL = drawn(
    """
    Smmm    K    T
     ##### ######.
     ##### ######.
       9    X    M
    """,
    has_corridors=True,
)


def test_it_keeps_the_moths_and_ordinary_hunters_and_gains_sparks_and_sleepers():
    arena = drawn_arena(LEVEL)
    assert (arena.maze, arena.moths, arena.keys, arena.halves) == (LEVEL.maze, LEVEL.moths, (), ())
    assert [hunter.kind for hunter in arena.hunters] == [HunterKind.MINOTAUR]
    assert arena.sleepers
    assert 0 < arena.stats.blaze_sparks <= len(arena.sparks)
    assert load_level(dump_level(arena)) == arena == drawn_arena(arena)


def test_a_delivery_brings_back_moths_sparks_and_sleepers_and_only_the_clock_ends_it():
    arena = replace(drawn_arena(LEVEL), hunters=(), is_calm=True)
    play = Play(replace(arena, tuning=replace(arena.tuning, rush_ticks=600)), "156R 36D")
    assert play.player.train.moths == 3
    assert play.state.rush.asleep < set(arena.sleepers)
    assert len(play.state.lying(Loot.SPARK)) < len(arena.sparks)
    put(play, arena.lanterns[0].cell, 3).then("1.")
    assert len(play.state.lying(Loot.MOTH)) == 3
    assert play.state.rush.asleep == set(arena.sleepers)
    assert len(play.state.lying(Loot.SPARK)) > len(arena.sparks) - 3  # a fresh moth may be on one's cell
    assert play.until(events.TimeUp).state.outcome is Outcome.FINISHED


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"lanterns": ()}, "at least one lantern"),
        ({"loot": {}}, "at least one moth"),
        ({"maze": Maze.from_blocks(["0" * 40] * 26)}, "at most 1,000 cells"),
    ],
)
def test_a_level_that_cannot_be_one_says_why(changes, cause):
    with pytest.raises(InputError, match=cause):
        drawn_arena(replace(LEVEL, **changes))
