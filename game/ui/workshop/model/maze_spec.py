"""What a new maze is made from. A spec gives the same maze as `labyrun generate`."""

from dataclasses import asdict, dataclass

from game.language import _
from game.maze.algorithms import ALGORITHMS
from game.maze.builder import Builder
from game.maze.dice import Dice
from game.maze.grid import Maze
from game.rules.level import Level
from game.work import Work

SHORTEST_SIDE_CELLS, LONGEST_SIDE_CELLS = 2, 500


@dataclass(frozen=True)
class MazeSpec:
    seed: int
    width: int = 16
    height: int = 10
    algorithm: str = "kruskal"
    loops_percent: int = 50

    @property
    def title(self) -> str:
        if self.loops_percent:
            title = _("{width}×{height}, {algorithm}, {loops_percent}% loops, seed {seed}")
        else:
            title = _("{width}×{height}, {algorithm}, seed {seed}")
        return title.format_map(asdict(self) | {"algorithm": _(ALGORITHMS[self.algorithm].title)})

    def builder(self) -> Builder:
        algorithm = ALGORITHMS[self.algorithm]
        return Builder(self.width, self.height, algorithm, Dice(self.seed), self.loops_percent / 100)

    def build(self) -> Work[Level]:
        builder = self.builder()
        for _step in builder.steps:
            yield
        return corner_to_corner(builder.maze())

    def empty_grid(self) -> Level:
        floor = Maze.from_blocks(["0" * self.width] * self.height)
        return corner_to_corner(Maze(self.width, self.height, floor.exits))


def corner_to_corner(maze: Maze) -> Level:
    return Level(maze, (0, 0), (maze.height - 1, maze.width - 1))
