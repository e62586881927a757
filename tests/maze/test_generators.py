import hashlib
from pathlib import Path

import networkx as nx
import pytest

from game.errors import InputError
from game.maze.algorithms import ALGORITHMS, BUILT, OPENED
from game.maze.builder import Builder
from game.maze.dice import Dice
from game.maze.grid import Maze
from tests.support.maze_samples import build

every_algorithm = pytest.mark.parametrize("name", ALGORITHMS)
CATALOGUE = [line.split() for line in Path(__file__).with_name("catalogue.txt").read_text().splitlines()[1:]]


def passages(maze):
    graph = nx.Graph((cell, other) for cell in maze.open_cells() for other in maze.neighbours(cell))
    graph.add_nodes_from(maze.open_cells())
    return graph


def dead_ends(maze):
    return sum(len(maze.ways_out(cell)) == 1 for cell in maze.open_cells())


@every_algorithm
def test_makes_a_spanning_tree_at_every_size(name):
    sizes = [(width, height) for width in range(1, 7) for height in range(1, 7)] + [
        (1, 40),
        (40, 1),
        (31, 17),
    ]
    for width, height in sizes:
        for seed in range(3):
            maze = build(width, height, name, seed)
            graph = passages(maze)
            assert len(graph) == width * height
            assert nx.is_tree(graph)
            assert Maze.from_walls(maze.tiles()) == maze  # both cells agree about every wall


@every_algorithm
def test_seeds_differ(name):
    assert len({build(8, 8, name, seed) for seed in range(-5, 5)}) == 10


@every_algorithm
def test_the_steps_tell_the_whole_story(name):
    builder = Builder(7, 5, ALGORITHMS[name], Dice(4), 0.5)
    edges = {frozenset(map(builder.maze().index, edge)) for edge in passages(builder.maze()).edges}
    for change, *cells in builder.steps:
        if change is OPENED:
            edges.add(frozenset(cells))
        elif change is BUILT:
            edges.remove(frozenset(cells))
    assert edges == {frozenset(map(builder.maze().index, edge)) for edge in passages(builder.maze()).edges}


@every_algorithm
def test_braiding_only_opens_walls_and_a_full_braid_leaves_no_dead_end(name):
    plain, half, full = (build(20, 12, name, 5, braid) for braid in (0, 0.5, 1))
    assert dead_ends(plain) / 2 + 1 >= dead_ends(half) > dead_ends(full) == 0
    for braided in half, full:
        assert nx.is_empty(nx.difference(passages(plain), passages(braided)))


@every_algorithm
def test_a_single_corridor_has_nothing_to_braid(name):
    assert build(1, 6, name, braid=1) == build(1, 6, name)


@pytest.mark.parametrize(("size", "name", "seed", "braid", "digest"), CATALOGUE)
def test_a_size_algorithm_and_seed_give_the_same_maze_for_ever(size, name, seed, braid, digest):
    maze = build(*map(int, size.split("x")), name, int(seed), float(braid))
    assert hashlib.sha256("\n".join(maze.tiles()).encode()).hexdigest()[:16] == digest


def test_the_catalogue_covers_every_algorithm():
    assert {entry[1] for entry in CATALOGUE} == set(ALGORITHMS)


@pytest.mark.parametrize(
    ("width", "height", "braid"), [(0, 5, 0), (5, -1, 0), (2001, 1, 0), (5, 5, 1.1), (5, 5, float("nan"))]
)
def test_refuses_what_is_out_of_range(width, height, braid):
    with pytest.raises(InputError):
        build(width, height, braid=braid)
