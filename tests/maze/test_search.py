import networkx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.maze.algorithms import ALGORITHMS
from game.maze.builder import Builder
from game.maze.dice import Dice
from game.maze.grid import DIRECTIONS, RIGHT, Maze
from game.maze.search import Threat, breadth_first, distances
from tests.support.drawn import graph_of
from tests.support.mazes import one_long_corridor


@given(st.data(), st.integers(1, 9), st.integers(1, 9))
def test_the_flood_agrees_with_networkx(data, width, height):
    rows = data.draw(
        st.lists(st.text("0001", min_size=width, max_size=width), min_size=height, max_size=height)
    )
    maze = Maze.from_blocks(["0" + rows[0][1:], *rows[1:]])
    cells = st.sampled_from(list(maze.open_cells()))
    target, seeker = data.draw(cells), data.draw(cells)
    closed = tuple(data.draw(st.sets(cells, max_size=3)) - {target, seeker})
    graph = graph_of(maze)
    graph.remove_nodes_from(closed)
    expected = networkx.single_source_shortest_path_length(graph, target).get(seeker)

    found = breadth_first(maze, target, seeker, closed)
    assert found.distance == expected
    assert max(-1, distances(maze, target, closed=closed)[maze.index(seeker)]) == (
        -1 if expected is None else expected
    )
    assert breadth_first(maze, target, seeker, closed, limit=3).distance == (
        expected if (expected or 0) <= 3 else None
    )
    route = found.route(data.draw(st.sampled_from(DIRECTIONS)))
    if expected is None:
        assert route == ()
    else:
        assert (route[0], route[-1], len(route)) == (seeker, target, expected + 1)
        assert networkx.is_path(graph, route)


@pytest.mark.parametrize(("closed", "distance"), [((), 24_999), (((100, 100),), None)])
def test_a_very_long_search_gets_the_same_answer_through_the_queue(closed, distance):
    maze, first, last = one_long_corridor()
    found = breadth_first(maze, last, first, closed)
    assert found.distance == distance
    assert found.first_step(DIRECTIONS[0]) is (RIGHT if distance else None)


@given(st.data(), st.integers(0, 99), st.integers(1, 8))
def test_a_refuge_is_as_far_from_the_threat_as_steps_that_all_lead_away_can_go(data, seed, steps):
    maze = Builder(14, 9, ALGORITHMS["kruskal"], Dice(seed), seed % 3 / 4).finished()
    cells, graph = st.sampled_from(list(maze.open_cells())), graph_of(maze)
    danger = data.draw(cells)
    threat, far = Threat(maze, danger, steps), networkx.single_source_shortest_path_length(graph, danger)
    for seeker in data.draw(st.lists(cells, min_size=3, max_size=3)):
        near = networkx.single_source_shortest_path_length(graph, seeker, steps * (far[seeker] < 40))
        away = [cell for cell in near if far[cell] == far[seeker] + near[cell]]
        assert threat.refuge(seeker) == max(away, key=lambda cell: (far[cell], cell))
