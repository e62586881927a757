import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import InputError
from game.maze.grid import Maze
from game.maze.solve import SEARCHES, End, Search
from tests.support.maze_samples import block_tiles, generated_mazes

every_search = pytest.mark.parametrize("method", SEARCHES.values(), ids=SEARCHES)


def graph_of(tiles):
    graph = nx.grid_2d_graph(len(tiles), len(tiles[0]))
    graph.remove_nodes_from([(row, col) for row, col in graph if tiles[row][col] == "1"])
    return graph


@every_search
@given(tiles=block_tiles().filter(lambda tiles: "0" in "".join(tiles)), data=st.data())
def test_agrees_with_networkx_on_any_grid(method, tiles, data):
    graph = graph_of(tiles)
    cells = st.sampled_from(sorted(graph))
    start, goals = data.draw(cells), data.draw(st.lists(cells, min_size=1, max_size=3))
    distances = nx.single_source_shortest_path_length(graph, start)
    nearest = min((distances[goal] for goal in goals if goal in distances), default=None)

    route = Search(Maze.from_blocks(tiles), start, goals, method).finished()

    assert (route.steps if route else None) == nearest
    if route:
        assert next(iter(route)) == start
        assert route.goal in goals
        assert nx.is_simple_path(graph, list(route))


@every_search
@given(maze=generated_mazes())
def test_agrees_with_networkx_between_thin_walls(method, maze):
    tiles_apart = nx.shortest_path_length(graph_of(maze.tiles()), (1, 1), (2 * maze.height - 1, 1))
    assert 2 * Search(maze, (0, 0), [(maze.height - 1, 0)], method).finished().steps == tiles_apart


@every_search
@given(maze=generated_mazes())
def test_each_cell_is_visited_once_from_a_neighbour_on_the_same_side(method, maze):
    seen = {}
    for end, cell, before in Search(maze, (0, 0), [(maze.height - 1, maze.width - 1)], method).steps:
        assert cell not in seen
        seen[cell] = end
        assert seen[before] is end
        assert cell == before or divmod(cell, maze.width) in maze.neighbours(divmod(before, maze.width))
    assert seen[0] is End.START


def test_breadth_first_tries_up_down_left_right():
    search = Search(Maze.from_blocks(["000"] * 3), (1, 1), [(2, 2)])
    assert [cell for _, cell, _ in search.steps][:5] == [4, 1, 7, 3, 5]
    assert list(search.route) == [(1, 1), (2, 1), (2, 2)]


@pytest.mark.parametrize(("start", "goal"), [((0, 0), (30, 30)), ((30, 30), (0, 0))])
def test_two_ended_stops_as_soon_as_either_side_runs_out(start, goal):
    maze = Maze.from_blocks(["01" + "0" * 58, "1" + "0" * 59, *["0" * 60] * 58])
    search = Search(maze, start, [goal], SEARCHES["bidirectional"])
    assert len(list(search.steps)) <= 6
    assert search.route is None


@pytest.mark.parametrize(
    ("start", "goals", "message"),
    [
        ((0, 1), [(0, 0)], r"start \(0,1\) is on a wall"),
        ((0, 0), [(0, 2), (0, 1)], r"goal \(0,1\) is on a wall"),
        ((-1, 0), [(0, 0)], r"start \(-1,0\) is off the map"),
        ((0, 0), [(0, 3)], r"goal \(0,3\) is off the map"),
        ((0, 0), [], "at least one goal"),
    ],
)
def test_a_bad_end_is_named(start, goals, message):
    with pytest.raises(InputError, match=message):
        Search(Maze.from_blocks(["010"]), start, goals)


@pytest.mark.parametrize(("name", "expanded"), [("bfs", 98), ("bidirectional", 82), ("astar", 18)])
def test_the_cells_expanded_on_open_ground(name, expanded):
    search = Search(Maze.from_blocks(["0" * 10] * 10), (0, 0), [(9, 9)], SEARCHES[name])
    assert (search.finished().steps, search.cost.expanded) == (18, expanded)


@given(maze=generated_mazes())
def test_a_star_expands_every_cell_that_could_be_on_a_shorter_route_and_none_that_could_not(maze):
    goal = maze.height - 1, maze.width // 2
    search = Search(maze, (0, 0), [goal], SEARCHES["astar"])
    length = search.finished().steps
    tiles_away = nx.single_source_shortest_path_length(graph_of(maze.tiles()), (1, 1))
    totals = [
        tiles_away[2 * row + 1, 2 * col + 1] // 2 + abs(row - goal[0]) + abs(col - goal[1])
        for row, col in maze.open_cells()
    ]
    assert sum(total < length for total in totals) <= search.cost.expanded < sum(t <= length for t in totals)
