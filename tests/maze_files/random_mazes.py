"""Random mazes with known answers, and the tally of how a reader does on them."""

import random
from dataclasses import dataclass, replace

import networkx

from game import api
from game.maze.algorithms import ALGORITHMS
from tests.support.maze_samples import build


@dataclass(frozen=True)
class Puzzle:
    tiles: list
    start: tuple
    goal: tuple
    ends: str  # "corners", "gaps" or "inside"

    @property
    def steps(self):
        grid = networkx.grid_2d_graph(len(self.tiles), len(self.tiles[0]))
        grid.remove_nodes_from([(row, col) for row, col in list(grid) if self.tiles[row][col] == "1"])
        return networkx.shortest_path_length(grid, self.start, self.goal)

    def in_cells(self):
        """The steps between the cells of a thin-walled drawing, where a gap is the cell behind it."""

        def inside(tile):
            return min(max(tile[0], 1), len(self.tiles) - 2), min(max(tile[1], 1), len(self.tiles[0]) - 2)

        return replace(self, start=inside(self.start), goal=inside(self.goal)).steps // 2


def puzzle(dice, ends, largest=14):
    width, height = dice.randint(3, largest), dice.randint(3, largest)
    maze = build(
        width, height, dice.choice(list(ALGORITHMS)), dice.randrange(10**9), dice.choice([0, 0, 0, 0.3])
    )
    tiles = [list(row) for row in maze.tiles()]
    rows, cols = range(1, 2 * height, 2), range(1, 2 * width, 2)
    start, goal = (1, 1), (rows[-1], cols[-1])
    if ends == "inside":
        start, goal = dice.sample([(row, col) for row in rows for col in cols], 2)
    elif ends == "gaps":
        sides = [[(row, col) for col in cols] for row in (0, 2 * height)]
        sides += [[(row, col) for row in rows] for col in (0, 2 * width)]
        start, goal = (dice.choice(side) for side in dice.sample(sides, 2))
        tiles[start[0]][start[1]] = tiles[goal[0]][goal[1]] = "0"
    return Puzzle(["".join(row) for row in tiles], start, goal, ends)


def outcome(data, tiles, steps, **hints):
    """`tiles` is None where the format keeps no gaps."""
    try:
        found = api.read(data, **hints)
        route = api.solve(found)
    except api.InputError:
        return "refused"
    is_same = tiles is None or _without_posts(tiles) == _without_posts(found.maze.tiles())
    return "read" if route and len(route) - 1 == steps and is_same else "wrong"


def _without_posts(tiles):
    """A drawing of lines does not show a post that no wall touches, and no route is the shorter for it."""
    return [row if at % 2 else row[1::2] for at, row in enumerate(tiles)]


def tally(draw, seeds):
    """The seeds for each outcome. `draw` takes dice, and gives a file with its tiles and steps."""
    outcomes = {seed: outcome(*draw(random.Random(seed))) for seed in seeds}
    return {name: [seed for seed in seeds if outcomes[seed] == name] for name in ("read", "refused", "wrong")}
