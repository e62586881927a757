"""What every maze reader takes and returns, and every maze writer takes."""

from dataclasses import dataclass
from functools import cached_property

from game.errors import InputError
from game.formats.files import decode_text
from game.maze.grid import SOLID, Cell, Maze

MAX_SIDE_TILES = 4001
MAX_FILE_BYTES = 128 * 2**20

_PLAIN_CHARACTERS = {"\u00a0": " ", "\u202f": " ", "\ufeff": "", "\u200b": "", "\x1a": ""}
_PLAIN_CHARACTERS |= {"\uff10": "0", "\uff11": "1"}  # full-width digits


@dataclass(frozen=True)
class Source:
    """A file's content, and what its owner says about it."""

    data: bytes
    wall: int = 1  # in a picture, 1 is black
    tile_pixels: int | None = None

    @cached_property
    def text(self) -> str:
        """The content as text, without the odd characters that pasting leaves behind."""
        text = decode_text(self.data)
        for odd, plain in _PLAIN_CHARACTERS.items():
            text = text.replace(odd, plain)
        return text


@dataclass(frozen=True)
class MazeFile:
    """A maze with its marks. A reader also says which format it found and what it had to assume."""

    maze: Maze
    start: Cell | None = None
    goals: tuple[Cell, ...] = ()
    format: str = ""
    assumed: tuple[str, ...] = ()
    title: str = ""  # printed under an SVG

    def ends(self) -> tuple[Cell, tuple[Cell, ...]]:
        """The start and the goals: the marks, or else the first and last open cells in reading order."""
        exits, solid = self.maze.exits, bytes([SOLID])
        first, last = len(exits) - len(exits.lstrip(solid)), len(exits.rstrip(solid)) - 1
        if last < 0:
            raise InputError("the maze has no open cell")
        return self.start or divmod(first, self.maze.width), self.goals or (divmod(last, self.maze.width),)

    def tile_of(self, cell: Cell) -> Cell:
        """Where a cell lies in `maze.tiles()`."""
        return cell if self.maze.blocks else (2 * cell[0] + 1, 2 * cell[1] + 1)


def check_size(columns: int, rows: int) -> None:
    for count, what in (columns, "wide"), (rows, "high"):
        if count > MAX_SIDE_TILES:
            raise InputError(
                f"the maze is {count} tiles {what}; the limit is {MAX_SIDE_TILES}x{MAX_SIDE_TILES} tiles"
            )
