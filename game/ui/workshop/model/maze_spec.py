"""What a new maze is made from. With thin walls, a spec gives the same maze as `labyrun generate`."""

from dataclasses import asdict, dataclass, replace

from game.campaigns.corridors.carve import carve, dig
from game.campaigns.corridors.lattice import Symmetry, lattice_for
from game.language import _
from game.maze.algorithms import ALGORITHMS
from game.maze.builder import Builder
from game.maze.dice import Dice
from game.maze.grid import Maze
from game.rules.level import Level
from game.rules.limits import MAX_OPEN_CELLS
from game.work import Work

SHORTEST_SIDE_CELLS, LONGEST_SIDE_CELLS = 2, 500
_CORRIDOR_SIDES = range(3, 62)  # carving takes the square of the area
_WIDE_PERCENT, _LONGEST_DETOUR_LINKS = 50, 5  # as in Descent's first zone


@dataclass(frozen=True)
class MazeSpec:
    seed: int
    width: int = 21
    height: int = 12
    algorithm: str = "kruskal"
    loops_percent: int = 50  # of thin walls; corridors have no dead ends
    has_corridors: bool = False
    symmetry: Symmetry = Symmetry.MIRROR  # of corridors

    @property
    def title(self) -> str:
        if self.loops_percent and not self.has_corridors:
            title = _("{width}×{height}, {algorithm}, {loops_percent}% loops, seed {seed}")
        else:
            title = _("{width}×{height}, {algorithm}, seed {seed}")
        return title.format_map(asdict(self) | {"algorithm": _(ALGORITHMS[self.algorithm].title)})

    def sides(self, other_side_cells: int) -> range:
        """The lengths that a side may have."""
        if self.has_corridors:
            return _CORRIDOR_SIDES
        return range(SHORTEST_SIDE_CELLS, min(LONGEST_SIDE_CELLS, MAX_OPEN_CELLS // other_side_cells) + 1)

    def builder(self) -> Builder:
        algorithm = ALGORITHMS[self.algorithm]
        return Builder(self.width, self.height, algorithm, Dice(self.seed), self.loops_percent / 100)

    def build(self) -> Work[Level]:
        if self.has_corridors:
            return self._level((yield from self._corridors()))
        builder = self.builder()
        for _step in builder.steps:
            yield
        return self._level(builder.maze())

    def empty_grid(self) -> Level:
        """Bare floor or, for corridors, solid ground with one corridor round it."""
        floor = "0" * self.width
        if self.has_corridors:
            return self._level(
                Maze.from_blocks([floor, *[f"0{'1' * (self.width - 2)}0"] * (self.height - 2), floor])
            )
        return self._level(Maze(self.width, self.height, Maze.from_blocks([floor] * self.height).exits))

    def _corridors(self) -> Work[Maze]:
        dice = Dice("workshop", self.seed)
        while True:
            lattice = lattice_for(self.width, self.height, _WIDE_PERCENT, self.symmetry, dice)
            if net := (yield from carve(lattice, ALGORITHMS[self.algorithm], _LONGEST_DETOUR_LINKS, dice)):
                return dig(lattice, net)

    def _level(self, maze: Maze) -> Level:
        return replace(corner_to_corner(maze), has_corridors=self.has_corridors).by_descents_rules()


def corner_to_corner(maze: Maze) -> Level:
    """A generated maze is open in every corner."""
    return Level(maze, (0, 0), (maze.height - 1, maze.width - 1))
