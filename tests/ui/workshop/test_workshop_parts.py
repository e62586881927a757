"""The workshop's watchers and file names, without a window."""

import pytest

from game.errors import InputError
from game.maze.algorithms import ALGORITHMS
from game.maze.grid import DOWN, RIGHT
from game.maze.solve import SEARCHES, Search
from game.rules.level import Level
from game.ui.workshop.model.file_names import file_name, suggestion
from game.ui.workshop.model.maze_spec import MazeSpec
from game.ui.workshop.view.watchers import SearchWatcher, watch_building
from game.work import finish


def inner_walls(maze):
    return sum(
        not maze.can_go((row, col), way)
        for row, col in maze.open_cells()
        for way, is_inner in ((DOWN, row < maze.height - 1), (RIGHT, col < maze.width - 1))
        if is_inner
    )


def finished(watcher):
    while not watcher.is_done:
        watcher.step()
    return watcher


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_walls_counted_are_the_walls_standing(algorithm):
    spec = MazeSpec(5, 7, 5, algorithm)
    watcher = watch_building(spec)
    while not watcher.is_done:
        assert watcher.counts()["Walls left"] == inner_walls(watcher.maze())
        watcher.step()
    assert watcher.maze() == finish(spec.build()).maze


def test_each_of_kruskals_regions_has_one_number_and_one_colour():
    watcher = watch_building(MazeSpec(5, 7, 5, loops_percent=0))
    while not watcher.is_done:
        maze, colours = watcher.maze(), watcher.colours()
        look = {cell: (watcher.label(cell), tuple(colours.get_at(cell[::-1]))) for cell in maze.open_cells()}
        assert all(look[cell] == look[other] for cell in look for other in maze.neighbours(cell))
        numbers, shades = map(set, zip(*look.values(), strict=True))
        assert len(numbers) == len(shades) == watcher.counts()["Regions"]
        watcher.step()
    assert watcher.counts() == {"Walls left": 24, "Still to try": 0, "Regions": 1}


@pytest.mark.parametrize("method", SEARCHES.values(), ids=list(SEARCHES))
def test_a_search_counts_its_visits_and_traces_its_route_back(method):
    level = finish(MazeSpec(5, 9, 7).build())
    search = Search(level.maze, level.start, [level.exit], method)
    visits = len(list(search.steps))
    watcher = finished(SearchWatcher(level, method))
    expanded, steps = search.cost.expanded, search.route.steps
    assert watcher.counts() == {"Cells visited": visits, "Expanded": expanded, "Route steps": steps}
    assert watcher.route == list(search.route)[::-1]


@pytest.mark.parametrize("method", SEARCHES.values(), ids=list(SEARCHES))
def test_a_search_says_when_there_is_no_route(method):
    maze = MazeSpec(1, 3, 3).empty_grid().maze.with_sides(shut=[((0, 0), DOWN), ((0, 0), RIGHT)])
    watcher = finished(SearchWatcher(Level(maze, (0, 0), (2, 2)), method))
    assert (watcher.route, watcher.caption) == ([], "Finished: there is no route.")


@pytest.mark.parametrize(
    "typed", ["", " ", "..", ".hidden", "end.", "a/b", "a\\b", "c:", "why?", "NUL", "com1.x", "a\0", ".level"]
)
def test_names_that_some_system_refuses_are_refused(typed):
    with pytest.raises(InputError):
        file_name(typed, ".level")


def test_ordinary_names_get_the_extension_once():
    assert file_name(" Zoë's maze 2 ", ".level") == "Zoë's maze 2.level"
    assert file_name("console.LEVEL", ".level") == "console.level"
    assert suggestion("what?\n") == "what"
