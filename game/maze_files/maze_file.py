"""What every maze reader returns, and every maze writer takes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from game.errors import InputError
from game.language import _
from game.maze.grid import SOLID, Cell, Maze
from game.maze_files import outer_wall

MAX_SIDE_TILES = 4001
MAX_FILE_BYTES = 128 * 2**20


class Thing(Enum):
    """What a file has on its floor. A search passes over it; a level is furnished with it."""

    PELLET = auto()  # or a step of a drawn route
    PRIZE = auto()
    HUNTER = auto()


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
    things: Mapping[Cell, Thing] = field(default_factory=dict, compare=False)
    # Why the ends that the file gives cannot be used. It matters only to those who bring none of their own.
    doubt: InputError | None = field(default=None, compare=False)

    @property
    def marks(self) -> set[Cell]:
        return {*self.goals, *filter(None, [self.start])}

    @property
    def openings(self) -> tuple[Cell, ...]:
        """The one or two gaps in the outer wall, whether or not they serve as ends."""
        return outer_wall.gaps(self.maze.tiles()) if self.maze.blocks else self.gaps

    @property
    def corners(self) -> tuple[Cell, Cell]:
        """The first and last open cells."""
        exits, solid = self.maze.exits, bytes([SOLID])
        first, last = len(exits) - len(exits.lstrip(solid)), len(exits.rstrip(solid)) - 1
        if last < 0:
            raise InputError(_("the maze has no open cell"))
        return divmod(first, self.maze.width), divmod(last, self.maze.width)

    def ends(self) -> tuple[Cell, tuple[Cell, ...]]:
        """The start and the goals: the marks, or else the gaps, or else the first and last open cells."""
        if self.doubt and not (self.start and self.goals):
            raise self.doubt
        usual = self.gaps or self.corners
        free = [cell for cell in usual if cell != self.start and cell not in self.goals] or usual
        return self.start or free[0], self.goals or (free[-1],)

    def tile_of(self, cell: Cell) -> Cell:
        """Where a cell lies in `maze.tiles()`."""
        return cell if self.maze.blocks else (2 * cell[0] + 1, 2 * cell[1] + 1)


def refusal(cause: str, /, **values: object) -> InputError:
    return InputError(cause.format_map(values))


def too_large(cause: str, /, **values: object) -> InputError:
    whole = _("{cause}; the limit is {limit}x{limit} tiles")
    return refusal(whole, cause=cause.format_map(values), limit=MAX_SIDE_TILES)


def check_size(columns: int, rows: int) -> None:
    if columns > MAX_SIDE_TILES:
        raise too_large(_("the maze is {count} tiles wide"), count=columns)
    if rows > MAX_SIDE_TILES:
        raise too_large(_("the maze is {count} tiles high"), count=rows)
