from random import Random

import pytest

from game.maze.grid import DIRECTIONS
from game.maze.search import bits, breadth_first, rings
from game.prover.searches import Searches
from tests.support.big_levels import carved


@pytest.mark.parametrize(("algorithm", "loops"), [("dfs", 0), ("dfs", 0.05), ("dfs", 0.2), ("kruskal", 0.1)])
def test_a_long_chase_gets_the_plain_searchs_answers_though_some_are_not_searched_for(algorithm, loops):
    level, random, searches = carved(36, algorithm, loops), Random(1), Searches()
    maze, hunter, prey, route, saved = level.maze, level.start, level.exit, [], 0
    cells = list(maze.open_cells())
    for move in range(700):
        while not route:
            route = list(breadth_first(maze, random.choice(cells), prey).route(DIRECTIONS[0])[1:])
        prey, heading = route.pop(0), random.choice(DIRECTIONS)
        if move % 50 == 0:
            hunter = random.choice(cells)
        found, plain = searches.chase(maze, prey, hunter), breadth_first(maze, prey, hunter)
        assert (found.distance, found.route(heading)) == (plain.distance, plain.route(heading))
        saved += not found.layers
        hunter = plain.route(heading)[:2][-1] if move % 2 else hunter
    assert saved


def test_a_waypoint_is_not_used_once_the_maze_has_changed():
    level, searches = carved(30, "dfs", 0), Searches()
    route = breadth_first(level.maze, level.exit, level.start).route(DIRECTIONS[0])
    assert not [searches.chase(level.maze, level.exit, cell) for cell in route[:30]][-1].layers
    shut = level.maze.with_sides(shut=[(level.exit, way) for way in level.maze.ways_out(level.exit)])
    assert searches.chase(shut, level.exit, route[30]).distance is None


def test_the_nearest_cells_are_the_same_near_and_far():
    maze, random, searches = carved(40).maze, Random(2), Searches()
    cells, found = list(maze.open_cells()), []
    for _ in range(60):
        wanted, among = random.sample(cells[:80], 2), bits(maze, random.sample(cells, 2))
        plain = next((steps, ring & among) for steps, ring in enumerate(rings(maze, wanted)) if ring & among)
        assert searches.nearest(maze, wanted, among) == searches.nearest(maze, wanted, among) == plain
        found.append(plain[0])
    assert min(found) < 20
    assert max(found) > 40
    assert searches.nearest(maze, [], 6) == (0, 6)
