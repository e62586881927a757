"""Our own PNG: black and white tiles, a green start and red goals. `pictures` reads it back."""

import io
import re
from itertools import pairwise
from typing import TYPE_CHECKING

from game.maze.solve import Route
from game.maze_files.maze_file import MazeFile

if TYPE_CHECKING:
    from PIL.Image import Image

_TILE_PIXELS = 16
_COMFORTABLE_SIDE_PIXELS = 4096

BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE = range(8)
PALETTE = bytes.fromhex("000000 e0402f 1fa855 ffff00 2f6fe4 ff00ff 00ffff ffffff")

# Pixels alone cannot tell two tiles from one twice as large, so our own files carry their scale.
_SCALE_TEXT = "Labyrun maze: {}x{} pixels, {} a tile"
_SCALE = re.compile(r"Labyrun maze: (\d{1,4})x(\d{1,4}) pixels, ([1-9]\d?) a tile")


def write(content: MazeFile, route: Route | None = None) -> bytes:
    """Square tiles and no margin, which any maze program can read back."""
    from PIL import Image, PngImagePlugin  # slow to load, and most runs write no picture

    as_colours = bytes.maketrans(b"01", bytes([WHITE, BLACK]))
    tiles = [bytearray(row.encode().translate(as_colours)) for row in content.maze.tiles()]
    for (row, col), (next_row, next_col) in pairwise(map(content.tile_of, route or ())):
        tiles[row][col] = tiles[(row + next_row) // 2][(col + next_col) // 2] = BLUE
        tiles[next_row][next_col] = BLUE
    for cells, colour in (content.goals, RED), (filter(None, [content.start]), GREEN):
        for row, col in map(content.tile_of, cells):
            tiles[row][col] = colour
    scale = max(1, min(_TILE_PIXELS, _COMFORTABLE_SIDE_PIXELS // max(len(tiles), len(tiles[0]))))
    picture = Image.frombytes("P", (len(tiles[0]), len(tiles)), b"".join(tiles))
    picture.putpalette(PALETTE)
    picture = picture.resize((picture.width * scale, picture.height * scale), Image.Resampling.NEAREST)
    notes, file = PngImagePlugin.PngInfo(), io.BytesIO()
    notes.add_text("Comment", _SCALE_TEXT.format(*picture.size, scale))
    picture.save(file, "PNG", pnginfo=notes, compress_level=3)
    return file.getvalue()


def own_scale(picture: "Image") -> int | None:
    """The pixels a tile, if we wrote this PNG and it has not been resized since."""
    if not (said := _SCALE.search(picture.info.get("Comment", ""))):
        return None
    width, height, scale = map(int, said.groups())
    return scale if picture.size == (width, height) and width % scale == height % scale == 0 else None
