"""How goals and twists take an edit."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest

from game.campaigns.rush.arenas import ARENAS, rush_origin
from game.campaigns.rush.deal import deal_arena
from game.errors import InputError
from game.formats.level_file import dump_level, load_level
from game.maze.grid import RIGHT, Maze
from game.rules.hunter_kind import HunterKind
from game.rules.level import GoalKind, Level
from game.rules.limits import check_draft, check_level
from game.rules.loot import Loot
from game.rules.world import Turnstile
from game.ui.workshop.model.checks import Checks
from game.ui.workshop.model.maze_spec import MazeSpec
from game.work import finish
from tests.support.drawn import drawn
from tests.ui.workshop.random_edits import any_edit

GRID, HEDGE = MazeSpec(1, 6, 4).empty_grid(), ((0, 3), RIGHT)
TWISTS = {"hedges": (HEDGE,), "cracks": ((3, 1),), "turnstiles": (Turnstile((1, 1), True),), "breach": (3, 0)}
FLOODED = replace(GRID, maze=GRID.maze.with_sides(shut=[HEDGE]), goal=GoalKind.FLOOD, **TWISTS)


@pytest.fixture
def flooded(maker, tmp_path):
    (tmp_path / "wet.level").write_bytes(dump_level(FLOODED))
    maker.drop(tmp_path / "wet.level")
    maker.frames()
    return maker


def test_twists_outlast_other_edits_and_a_save(flooded, tmp_path):
    flooded.place("Gem", (3, 1))
    flooded.press("Save")
    assert load_level((tmp_path / "wet.level").read_bytes()) == replace(FLOODED, loot={(3, 1): Loot.GEM})


@pytest.mark.parametrize(
    ("tool", "spot", "gone"),
    [
        ("Erase", (0, 3.5), "hedges"),
        ("Door", (0, 3.5), "hedges"),
        ("Erase", (3, 1), "cracks"),
        ("Start", (3, 1), "cracks"),
        ("Erase", (1, 1.5), "turnstiles"),
        ("Wall", (1.5, 2), "turnstiles"),
        ("Door", (2, 1.5), "turnstiles"),
        ("Erase", (3, 0), "breach"),
    ],
)
def test_an_edit_drops_only_the_twist_in_its_way(flooded, tool, spot, gone):
    flooded.place(tool, spot)
    assert [name for name, was in TWISTS.items() if getattr(flooded.level, name) != was] == [gone]
    assert flooded.level.goal is (GoalKind.KEYS if gone == "breach" else GoalKind.FLOOD)


def test_a_thief_sets_the_goal_asks_for_sparks_and_gives_way_to_another_goal(maker):
    maker.place("Thief", (2, 4))
    assert maker.status() == ("Only a blaze burns a thief or a boss, so the level needs sparks", "Unfinished")
    maker.place("Spark", (0, 1), (0, 2), (1, 0))
    assert (maker.level.goal, maker.status()[1][:8]) == (GoalKind.THIEF, "Winnable")
    maker.editor.place_minotaur()
    maker.settle()
    assert check_level(maker.level).hunters[0].kind is HunterKind.THIEF
    maker.place("Queen", (0, 1))
    assert (maker.level.goal, maker.level.key_count) == (GoalKind.QUEEN, 0)
    maker.place("Erase", (0, 1))
    assert (maker.level.goal, maker.level.tuning) == (GoalKind.KEYS, GRID.tuning)


@pytest.mark.parametrize("seed", range(6))
def test_any_edits_are_refused_or_leave_a_level_that_saves_and_loads(seed):
    dice, kept = random.Random(seed), 0
    level = finish(MazeSpec(seed, 13, 9, has_corridors=True).build()) if seed % 2 else FLOODED
    for _ in range(200):
        with suppress(InputError):
            level, kept = any_edit(level, dice), kept + 1
            assert dump_level(load_level(dump_level(level), check_draft)) == dump_level(level)
            assert Checks(level).reach.words
    assert kept > 100


def test_a_rush_arena_stays_one_and_has_nothing_to_prove(maker, tmp_path):
    arena = finish(deal_arena(rush_origin(ARENAS[0], 7)))
    (tmp_path / "arena.level").write_bytes(dump_level(arena))
    maker.drop(tmp_path / "arena.level")
    maker.frames()
    maker.place("Erase", arena.moths[3])
    assert (maker.level.goal, maker.level.moths) == (GoalKind.RUSH, (*arena.moths[:3], *arena.moths[4:]))
    assert (maker.level.halves, maker.status()[1]) == (arena.halves, "An arena: nothing to prove")
    maker.place("Erase", arena.lanterns[0].cell)
    assert maker.status() == ("An arena needs one lantern in each half", "Unfinished")
    maker.press("Details")
    maker.choose("Speeds and rules", "Halves renew")
    assert maker.status()[1] == "An arena: nothing to prove"


CORRIDORS = replace(
    drawn("S m#m X\n ##### \nm 2  mm"), has_corridors=True, hedges=(((0, 2), RIGHT), ((0, 3), RIGHT))
)
NEW_GOALS = {
    "queen": replace(CORRIDORS, goal=GoalKind.QUEEN, queen=(2, 4), lanterns=()),
    "vigil": replace(CORRIDORS, goal=GoalKind.VIGIL),
    "beacon": replace(CORRIDORS, goal=GoalKind.BEACON),
    "climb": replace(CORRIDORS, goal=GoalKind.CLIMB, swarm=12),
}


def opened(maker, path, level):
    path.write_bytes(dump_level(level))
    maker.drop(path)
    maker.frames()
    return maker


@pytest.mark.parametrize("name", NEW_GOALS)
def test_corridors_and_their_goals_outlast_an_edit_and_a_save(maker, tmp_path, name):
    level, path = NEW_GOALS[name], tmp_path / "new.level"
    opened(maker, path, level).place("Gem", (0, 1))
    maker.press("Save")
    assert load_level(path.read_bytes()) == replace(level, loot={**level.loot, (0, 1): Loot.GEM})


@pytest.mark.parametrize(
    ("tool", "spot", "gone"),
    [
        ("Erase", (2, 4), "queen"),
        ("Wall", (2, 4), "queen"),
        ("Erase", (0, 3), "hedges"),
        ("Erase", (1, 3), "hedges"),
        ("Wall", (0, 4), "hedges"),
    ],
)
def test_an_edit_in_corridors_takes_only_what_it_leaves_no_room_for(maker, tmp_path, tool, spot, gone):
    opened(maker, tmp_path / "new.level", NEW_GOALS["queen"]).place(tool, spot)
    assert [name for name in ("queen", "hedges") if not getattr(maker.level, name)] == [gone]
    assert load_level(dump_level(maker.level)) == maker.level


def test_corridors_are_drawn_as_in_play_with_their_blocks_inset(maker, tmp_path):
    maze = Maze.from_blocks(["00000", "01110", "01110", "00000"])
    opened(maker, tmp_path / "wide.level", Level(maze, (0, 0), (0, 1), has_corridors=True, theme="crypt"))
    surface, camera = maker.app.window.surface, maker.shop.camera
    floor, beside_the_block, block, border = (
        sum(surface.get_at(camera.to_screen((1.4, col)))[:3]) for col in (4, 3.45, 3.1, 5)
    )
    assert max(floor, beside_the_block) < 100 < min(block, border)
