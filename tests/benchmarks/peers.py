"""Against other libraries: `pip install -e ".[bench]"`."""

from game.maze.algorithms import ALGORITHMS
from game.maze.builder import Builder
from game.maze.dice import Dice
from game.maze.grid import RIGHT
from game.maze.search import breadth_first
from tests.benchmarks.measure import Row, best_seconds

WIDTH, HEIGHT = 64, 36


def search():
    import numpy
    import tcod.path
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import breadth_first_order

    maze = Builder(WIDTH, HEIGHT, ALGORITHMS["kruskal"], Dice(1), braid=0.5).finished()
    costs = numpy.array([[tile == "0" for tile in row] for row in maze.tiles()], dtype=numpy.int8)
    edges = [
        (maze.index(cell), maze.index(other)) for cell in maze.open_cells() for other in maze.neighbours(cell)
    ]
    graph = csr_array((numpy.ones(len(edges)), numpy.array(edges, dtype=numpy.int32).T))

    def with_tcod():
        field = tcod.path.maxarray(costs.shape)
        field[-2, -2] = 0
        return tcod.path.dijkstra2d(field, costs, 1, None, out=field)

    assert with_tcod()[1, 1] == 2 * breadth_first(maze, (HEIGHT - 1, WIDTH - 1), (0, 0)).distance
    ours, tcods, scipys = best_seconds(
        lambda: breadth_first(maze, (HEIGHT - 1, WIDTH - 1), (0, 0)).first_step(RIGHT),
        with_tcod,
        lambda: breadth_first_order(graph, WIDTH * HEIGHT - 1),
        rounds=60,
    )
    yield Row(f"Chase search ({ours * 1000:.3f} ms), against tcod", tcods / ours, "times faster", at_least=5)
    yield Row("Chase search, against SciPy", ours / scipys, "times slower", at_most=8)


def kruskal():
    from mazelib.generate.Kruskal import Kruskal

    ours, theirs = best_seconds(
        lambda: Builder(WIDTH, HEIGHT, ALGORITHMS["kruskal"], Dice(1)).finished(),
        lambda: Kruskal(HEIGHT, WIDTH).generate(),
        rounds=5,
        calls=1,
    )
    yield Row(f"Kruskal ({ours * 1000:.1f} ms), against mazelib", theirs / ours, "times faster", at_least=100)
