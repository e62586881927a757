from dataclasses import replace
from itertools import pairwise

import networkx
import pytest

from game.campaigns.catalogue import deal
from game.campaigns.classic import deal as dealing
from game.campaigns.classic.curve import recipe_for, size_of
from game.campaigns.classic.daily import daily_origin, is_daily
from game.formats.level_file import fingerprint
from game.rules.hunter_kind import HunterKind
from game.rules.level import Difficulty, Origin
from game.rules.limits import check_level
from game.rules.loot import Loot
from game.work import finish
from tests.bots.classic_players import Blind, Careful, wins
from tests.campaigns.classic.sweep import fault_in_proof
from tests.support.drawn import graph_of


def level_of(number, seed=7, difficulty=Difficulty.NORMAL):
    return finish(deal(Origin(number, seed, difficulty))).level


def test_each_maze_is_larger_than_the_last_until_level_99():
    sizes = [size_of(number) for number in range(1, 100)]
    assert (sizes[0], sizes[29], sizes[98], size_of(500)) == ((9, 6), (48, 27), (120, 68), (120, 68))
    assert all(a[0] * a[1] < b[0] * b[1] for a, b in pairwise(sizes))


@pytest.mark.parametrize(
    "origin",
    [Origin(number, seed) for number in range(1, 31) for seed in (0, -3)]
    + [Origin(number, 10**30, difficulty) for number in (1, 12, 24, 30) for difficulty in Difficulty]
    + [Origin(50, 1), Origin(99, 1)],
    ids=str,
)
def test_the_proof_wins_with_its_margin(origin):
    assert fault_in_proof(origin) is None


@pytest.mark.parametrize(
    ("number", "kinds", "item", "doors", "dark"),
    [
        (2, 1, Loot.GATE, False, False),
        (7, 2, Loot.FROST, False, False),
        (13, 3, Loot.HAMMER, False, False),
        (19, 3, Loot.GATE, True, False),
        (25, 4, Loot.GATE, False, True),
    ],
)
def test_each_zone_brings_its_idea(number, kinds, item, doors, dark):
    level = check_level(level_of(number))
    assert [enemy.kind for enemy in level.hunters] == list(HunterKind)[:kinds]
    assert (item in level.loot.values(), bool(level.doors), bool(level.light_cells)) == (True, doors, dark)
    assert level.gems
    assert all(len(level.maze.neighbours(gem)) == 1 for gem in level.gems)


@pytest.mark.parametrize("seed", range(3))
def test_doors_cannot_trap_anyone_even_if_all_are_shut(seed):
    level = level_of(22, seed)
    assert len(level.doors) > 5
    assert networkx.is_connected(graph_of(level.maze.with_sides(shut=[door.side for door in level.doors])))


def test_difficulty_sets_the_enemies_speed():
    easy, normal, hard = (
        level_of(4, difficulty=difficulty).hunters[0].speed_units for difficulty in Difficulty
    )
    assert easy < normal < hard


def test_a_recipe_with_no_proof_is_eased_until_it_has_one(monkeypatch):
    monkeypatch.setattr(dealing, "recipe_for", lambda origin: replace(recipe_for(origin), speed_percent=190))
    assert fault_in_proof(Origin(8, 1)) is None
    assert level_of(8, 1).hunters[0].speed_units < 190


# Friends share a level by its seed, so a change here must be deliberate.
CATALOGUE = {
    1: "7be09f9490ec8ae4",
    8: "97371a7beb8faf9f",
    15: "c62e46f669ee53c8",
    22: "dc10fb3cd43a3e5e",
    29: "a9e257cff5e5b5fd",
    33: "9e17789694dc32dd",
}


@pytest.mark.parametrize("number", CATALOGUE)
def test_a_seed_gives_the_same_level_everywhere(number):
    assert fingerprint(level_of(number)) == CATALOGUE[number]


def test_the_daily_maze_follows_the_date():
    origins = [daily_origin(2027, 1, day) for day in range(1, 8)]
    assert [origin.seed for origin in origins] == list(range(20270101, 20270108))
    assert all(map(is_daily, origins))
    assert not is_daily(Origin(1, 20270101))


def test_care_beats_blindness():
    levels = [level_of(8, seed) for seed in range(10)]
    assert sum(wins(Careful(level)) for level in levels) >= 6
    assert sum(wins(Blind(level)) for level in levels) <= 3
