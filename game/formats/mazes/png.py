"""The black-and-white PNG, in which a green tile is the start and a red one is a goal."""

import io
import os
import re
import struct
import zlib
from collections.abc import Sequence
from itertools import pairwise
from operator import itemgetter
from types import ModuleType

from game.errors import InputError
from game.formats.mazes.maze_file import MazeFile, check_size
from game.formats.mazes.pixel_grid import Grid, even_grid, find_grid
from game.formats.mazes.source import Source
from game.maze.grid import Cell, Maze
from game.maze.solve import Route

MAX_SIDE_PIXELS = 8192
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_TILE_PIXELS = 16
_COMFORTABLE_SIDE_PIXELS = 4096

# A pixel is reduced to one bit for each of red, green and blue, which also makes it a palette index.
BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE = range(8)
_PALETTE = bytes.fromhex("000000 e0402f 1fa855 ffff00 2f6fe4 ff00ff 00ffff ffffff")

# Pixels alone cannot tell two tiles from one twice as large, so our own files carry their scale.
_SCALE_TEXT = b"Comment\0Labyrun maze: %dx%d pixels, %d a tile"
_SCALE = re.compile(rb"Labyrun maze: (\d{1,4})x(\d{1,4}) pixels, ([1-9]\d?) a tile")


def recognises(source: Source) -> bool:
    return source.data.startswith(_SIGNATURE[:4])


def read(source: Source) -> MazeFile:
    width, height = _size_in_header(source.data)
    channels = _decoded(source.data)
    own_grid = None if source.tile_pixels else _own_grid(source.data, width, height)
    darkest, lightest = (0, 255) if own_grid else _levels(channels)
    colours = _colours(channels, (darkest + lightest) / 2)
    ink = BLACK if own_grid else _ink(colours)
    wall = WHITE if source.wall_symbol == "0" else ink
    is_wall = bytes(colour == wall for colour in range(256))
    rows = [colours[at : at + width] for at in range(0, len(colours), width)]
    grid = own_grid or find_grid([row.translate(is_wall) for row in rows], source.tile_pixels)
    check_size(len(grid.xs) - 1, len(grid.ys) - 1)
    tiles = _centres(colours, width, grid)
    _check_no_grey(tiles, _centres(channels[1], width, grid), darkest, lightest)
    start, goals = _marks(tiles, ink)
    as_digits = bytes(ord("0") + flag for flag in is_wall)
    maze = Maze.from_blocks([row.translate(as_digits).decode() for row in tiles])
    return MazeFile(
        maze, start, goals, assumed=(f"{'white' if wall == WHITE else 'dark'} is wall", *grid.assumed)
    )


def write(content: MazeFile, route: Route | None = None) -> bytes:
    """Square tiles and no margin, which any maze program can read back."""
    as_colours = bytes.maketrans(b"01", bytes([WHITE, BLACK]))
    tiles = [bytearray(row.encode().translate(as_colours)) for row in content.maze.tiles()]
    for (row, col), (next_row, next_col) in pairwise(map(content.tile_of, route or ())):
        tiles[row][col] = tiles[(row + next_row) // 2][(col + next_col) // 2] = BLUE
        tiles[next_row][next_col] = BLUE
    for cells, colour in (content.goals, RED), (filter(None, [content.start]), GREEN):
        for row, col in map(content.tile_of, cells):
            tiles[row][col] = colour
    scale = max(1, min(_TILE_PIXELS, _COMFORTABLE_SIDE_PIXELS // max(len(tiles), len(tiles[0]))))
    return _encoded(tiles, scale)


def load_pygame() -> ModuleType:
    """Only pictures need pygame, and they need no window."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    return pygame


def _size_in_header(data: bytes) -> tuple[int, int]:
    if len(data) < 24 or not data.startswith(_SIGNATURE) or data[12:16] != b"IHDR":
        raise InputError("the PNG is damaged: it has no header")
    width, height = struct.unpack_from(">II", data, 16)
    if max(width, height) > MAX_SIDE_PIXELS:
        raise InputError(
            f"the picture is {width}x{height} pixels; the limit is {MAX_SIDE_PIXELS}x{MAX_SIDE_PIXELS}"
        )
    return width, height


def _decoded(data: bytes) -> list[bytes]:
    """Red, green and blue, with a byte a pixel, as the picture looks on white paper."""
    pygame = load_pygame()
    try:
        picture = pygame.image.load(io.BytesIO(data), "maze.png")
    except pygame.error as error:
        raise InputError("the PNG is damaged or cut short") from error
    if picture.get_bitsize() == 8:  # a blit would ignore a palette's transparency
        indices = pygame.image.tobytes(picture, "P")
        return [indices.translate(table) for table in _palette_on_paper(picture.get_palette(), data)]
    paper = pygame.Surface(picture.get_size(), depth=24)
    paper.fill("white")
    paper.blit(picture, (0, 0))
    del picture  # a large one takes hundreds of megabytes
    pixels = pygame.image.tobytes(paper, "RGB")
    return [pixels[channel::3] for channel in range(3)]


def _palette_on_paper(palette: Sequence[Sequence[int]], data: bytes) -> list[bytes]:
    """A `bytes.translate` table for each channel."""
    has_palette = data[25] == 3
    opacity = (_chunk_named(b"tRNS", data) if has_palette else b"").ljust(256, b"\xff")
    shown = [
        [
            255 - (255 - colour[channel]) * alpha // 255
            for colour, alpha in zip(palette, opacity, strict=False)
        ]
        for channel in range(3)
    ]
    return [bytes(values).ljust(256, b"\0") for values in shown]


def _chunk_named(name: bytes, data: bytes) -> bytes:
    """The content of a chunk that comes before the pixels; empty if there is none."""
    at = len(_SIGNATURE)
    while at + 8 <= len(data) and data[at + 4 : at + 8] != b"IDAT":
        length = int.from_bytes(data[at : at + 4])
        if data[at + 4 : at + 8] == name:
            return data[at + 8 : at + 8 + length]
        at += length + 12
    return b""


def _own_grid(data: bytes, width: int, height: int) -> Grid | None:
    scale = _SCALE.search(_chunk_named(b"tEXt", data))
    if scale and (int(scale[1]), int(scale[2])) == (width, height):  # else it has been resized since
        return even_grid(width, height, int(scale[3]))
    return None


def _levels(channels: Sequence[bytes]) -> tuple[int, int]:
    def is_used(level: int) -> bool:
        return any(level in channel for channel in channels)

    return next(filter(is_used, range(256))), next(filter(is_used, reversed(range(256))))


def _colours(channels: Sequence[bytes], threshold: float) -> bytes:
    colours = 0
    for channel, bit in zip(channels, (RED, GREEN, BLUE), strict=True):
        colours |= int.from_bytes(channel.translate(bytes(bit * (at > threshold) for at in range(256))))
    return colours.to_bytes(len(channels[0]))


def _ink(colours: bytes) -> int:
    """The walls need not be black: they have the commonest colour that is not the paper's."""
    ink = max(range(WHITE), key=colours.count)
    if ink not in colours or WHITE not in colours:
        raise InputError("the picture does not show dark walls on a light floor")
    return ink


def _centres(pixels: bytes, width: int, grid: Grid) -> list[bytes]:
    """The pixel in the middle of each tile."""
    xs, ys = ([int((a + b) / 2) for a, b in pairwise(edges)] for edges in (grid.xs, grid.ys))
    if len(xs) == xs[-1] - xs[0] + 1:
        return [pixels[y * width + xs[0] : y * width + xs[-1] + 1] for y in ys]
    pick = itemgetter(*xs)
    return [bytes(pick(pixels[y * width : (y + 1) * width])) for y in ys]


def _check_no_grey(tiles: Sequence[bytes], shades: Sequence[bytes], darkest: int, lightest: int) -> None:
    third = (lightest - darkest) / 3
    is_middling = bytes(darkest + third < level < lightest - third for level in range(256))
    for row, shade in enumerate(shades):
        for found in re.finditer(b"\1", shade.translate(is_middling)):
            if tiles[row][found.start()] in (BLACK, WHITE):
                raise InputError(f"tile ({row},{found.start()}) is grey, so it could be wall or floor")


def _marks(tiles: Sequence[bytes], ink: int) -> tuple[Cell | None, tuple[Cell, ...]]:
    coloured = re.compile(b"[^%c%c]" % (ink, WHITE))
    cells: dict[int, list[Cell]] = {GREEN: [], RED: []}
    for row, colours in enumerate(tiles):
        for found in coloured.finditer(colours):
            cell, colour = (row, found.start()), found[0][0]
            if colour not in cells or (colour == GREEN and cells[GREEN]) or len(cells[RED]) > 4096:
                raise InputError(
                    f"tile ({row},{cell[1]}) is coloured; a maze picture has only walls, floor,"
                    " one green start and red goals"
                )
            cells[colour].append(cell)
    if len(cells[RED]) > 1 and not cells[GREEN]:
        raise InputError("several tiles are red and none is green, so they could be goals or a drawn route")
    return next(iter(cells[GREEN]), None), tuple(cells[RED])


def _encoded(tiles: Sequence[bytearray], scale: int) -> bytes:
    width, height = len(tiles[0]) * scale, len(tiles) * scale
    packer, packed = zlib.compressobj(3), []
    for row in tiles:
        line = bytearray(1 + width)  # each line begins with its filter: none
        for offset in range(scale):
            line[1 + offset :: scale] = row
        packed.append(packer.compress(line + (b"\2" + bytes(width)) * (scale - 1)))  # filter 2: as above
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0),
        b"PLTE": _PALETTE,
        b"tEXt": _SCALE_TEXT % (width, height, scale),
        b"IDAT": b"".join(packed) + packer.flush(),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(
        len(data).to_bytes(4) + name + data + zlib.crc32(name + data).to_bytes(4)
        for name, data in chunks.items()
    )
