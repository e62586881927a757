"""What every maze reader returns, and every maze writer takes."""

from dataclasses import dataclass, field

from game.errors import InputError
from game.language import _
from game.maze.grid import SOLID, Cell, Maze

MAX_SIDE_TILES = 4001
MAX_FILE_BYTES = 128 * 2**20


@dataclass(frozen=True)
class MazeFile:
    """A maze with its marks. A reader also says which format it found and what it had to assume."""

    maze: Maze
    start: Cell | None = None
    goals: tuple[Cell, ...] = ()
    format: str = ""
    assumed: tuple[str, ...] = ()
    title: str = ""  # printed under an SVG
    gaps: tuple[Cell, ...] = ()  # in the outer wall; they stand in for the ends that are not marked
    # Why the ends that the file states cannot be used. It matters only to those who bring none of their own.
    doubt: InputError | None = field(default=None, compare=False)

    @property
    def marks(self) -> set[Cell]:
        return {*self.goals, *filter(None, [self.start])}

    def ends(self) -> tuple[Cell, tuple[Cell, ...]]:
        """The start and the goals: the marks, or else the gaps, or else the first and last open cells."""
        if self.doubt and not (self.start and self.goals):
            raise self.doubt
        exits, solid = self.maze.exits, bytes([SOLID])
        first, last = len(exits) - len(exits.lstrip(solid)), len(exits.rstrip(solid)) - 1
        if last < 0:
            raise InputError(_("the maze has no open cell"))
        free = [gap for gap in self.gaps if gap != self.start and gap not in self.goals] or self.gaps
        start = self.start or (free[0] if free else divmod(first, self.maze.width))
        return start, self.goals or (free[-1] if free else divmod(last, self.maze.width),)

    def tile_of(self, cell: Cell) -> Cell:
        """Where a cell lies in `maze.tiles()`."""
        return cell if self.maze.blocks else (2 * cell[0] + 1, 2 * cell[1] + 1)


def check_size(columns: int, rows: int) -> None:
    for count, what in (columns, "wide"), (rows, "high"):
        if count > MAX_SIDE_TILES:
            raise InputError(
                f"the maze is {count} tiles {what}; the limit is {MAX_SIDE_TILES}x{MAX_SIDE_TILES} tiles"
            )
