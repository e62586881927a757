"""Levels drawn in a few lines of text, and commands written as "12R 3." like a replay's."""

import textwrap
from itertools import zip_longest

import networkx

from game.formats.replay_file import parse_commands
from game.maze.grid import Maze
from game.rules.hunter_kind import HunterKind
from game.rules.level import GoalKind, HunterStart, Lantern, Level
from game.rules.loot import Loot
from game.rules.replay import Run
from game.rules.space import CELL_UNITS
from game.rules.state import IDLE

LOOT = {
    "K": Loot.KEY,
    "$": Loot.GEM,
    "*": Loot.SPARK,
    "m": Loot.MOTH,
    "g": Loot.GATE,
    "h": Loot.HAMMER,
    "f": Loot.FROST,
}
HUNTERS = {
    "M": HunterKind.MINOTAUR,
    "A": HunterKind.AMBUSHER,
    "O": HunterKind.SENTRY,
    "F": HunterKind.FLANKER,
    "T": HunterKind.THIEF,
    "B": HunterKind.BOSS,
}


def drawn(picture, thin=False, speed=50, **fields):
    """`#` is wall, S the start, X the exit and a digit a lantern that needs so many moths.

    With `thin`, every other row and column is a line of walls.
    """
    rows = textwrap.dedent(picture).strip("\n").split("\n")
    tiles = ["".join("1" if mark == "#" else "0" for mark in row) for row in rows]
    cells = [row[1::2] for row in rows[1::2]] if thin else rows
    marks = [((row, col), mark) for row, line in enumerate(cells) for col, mark in enumerate(line)]
    where = {mark: cell for cell, mark in marks}
    lanterns = tuple(Lantern(cell, int(mark)) for cell, mark in marks if mark.isdigit())
    return Level(
        Maze.from_walls(tiles) if thin else Maze.from_blocks(tiles),
        where["S"],
        where["X"],
        {cell: LOOT[mark] for cell, mark in marks if mark in LOOT},
        tuple(HunterStart(kind, where[mark], speed) for mark, kind in HUNTERS.items() if mark in where),
        lanterns=lanterns,
        **{"goal": GoalKind.LANTERNS if lanterns else GoalKind.KEYS} | fields,
    )


class Play(Run):
    """A Run that keeps its events and reads positions in cells."""

    def __init__(self, level, *seats, **options):
        """Each of `seats` is one player's commands."""
        super().__init__(level, seats=max(1, len(seats)), **options)
        self.events = []
        self.then(*seats)

    def then(self, *seats):
        for commands in zip_longest(*map(parse_commands, seats), fillvalue=IDLE):
            self.events += self.advance(*commands)
        return self

    @property
    def at(self):
        return in_cells(self.state.players[0].runner.at)

    @property
    def player(self):
        return self.state.players[0]

    def hunter(self, index=0):
        return in_cells(self.state.hunters[index].at)

    def until(self, kind, command="1."):
        """Repeats a command until an event of this kind happens."""
        before = len(self.happened(kind))
        for _ in range(1000):
            if len(self.then(command).happened(kind)) > before:
                return self
        raise AssertionError(f"{kind.__name__} never happened")

    def happened(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def in_cells(point):
    return point[0] / CELL_UNITS, point[1] / CELL_UNITS


def graph_of(maze):
    graph = networkx.Graph()
    graph.add_nodes_from(maze.open_cells())
    graph.add_edges_from((cell, other) for cell in maze.open_cells() for other in maze.neighbours(cell))
    return graph


def ends_of(point):
    """The one or two cells that a point lies between, and the units to each."""
    low = point[0] // CELL_UNITS, point[1] // CELL_UNITS
    high = -(-point[0] // CELL_UNITS), -(-point[1] // CELL_UNITS)
    return {
        cell: abs(cell[0] * CELL_UNITS - point[0]) + abs(cell[1] * CELL_UNITS - point[1])
        for cell in (low, high)
    }


def corridor_units(graph, first, second, cutoff=4):
    """An independent measure of the distance along corridors. Infinite beyond the cutoff."""
    starts, goals = ends_of(first), ends_of(second)
    apart = abs(first[0] - second[0]) + abs(first[1] - second[1])
    if starts.keys() == goals.keys():
        return apart
    best = float("inf")
    for start, units in starts.items() if apart <= cutoff * CELL_UNITS else ():
        steps = networkx.single_source_shortest_path_length(graph, start, cutoff)
        best = min(
            [
                best,
                *(units + steps[goal] * CELL_UNITS + rest for goal, rest in goals.items() if goal in steps),
            ]
        )
    return best
