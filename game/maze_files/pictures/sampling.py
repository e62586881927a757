"""Reads the tiles of a grid from a picture, and checks that the picture agrees with the grid throughout.

Lines of pixels here hold `FLOOR`, `FAINT` or `WALL`. Each function gives None if a tile is not all of a kind,
which means that the grid is the wrong one.
"""

from collections.abc import Callable, Collection, Sequence
from itertools import pairwise, product
from operator import itemgetter

from game.maze.grid import Cell

FLOOR, FAINT, WALL = 0, 1, 3  # so that OR gives the darkest
_AS_DIGITS = bytes.maketrans(bytes([FLOOR, FAINT, WALL]), b"001")
_MIN_PROBED_TILE_PIXELS = 4

Span = tuple[int, int]


def picker(bounds: Sequence[float], share: float = 0.5) -> Callable[[Sequence[int]], bytes]:
    """Takes from a line the pixel that lies that far into each tile."""
    places = points(bounds, share)
    if len(places) == places[-1] - places[0] + 1:
        return lambda line: bytes(line[places[0] : places[-1] + 1])
    pick = itemgetter(*places)
    return lambda line: bytes(pick(line))


def points(bounds: Sequence[float], share: float = 0.5) -> list[int]:
    return [int(low + share * (high - low)) for low, high in pairwise(bounds)]


def even_tiles(
    rows: Sequence[bytes], xs: Sequence[float], ys: Sequence[float], *, probe: bool
) -> list[str] | None:
    """With `probe`, points towards a tile's corners must agree with its middle."""

    def at(across: float, down: float) -> list[str]:
        pick = picker(xs, across)
        return [pick(rows[y]).translate(_AS_DIGITS).decode() for y in points(ys, down)]

    tiles = at(0.5, 0.5)
    is_probed = probe and min(xs[-1] / len(xs), ys[-1] / len(ys)) >= _MIN_PROBED_TILE_PIXELS
    corners = product((0.3, 0.7), repeat=2) if is_probed else ()
    return tiles if all(at(across, down) == tiles for across, down in corners) else None


def walled_tiles(
    rows: Sequence[bytes],
    columns: Sequence[bytes],
    xs: Sequence[float],
    ys: Sequence[float],
    marked: Collection[Cell],
) -> list[str] | None:
    """Walls and corridors in turn. A thin wall is looked for a pixel to either side of its place."""
    x_cores, y_cores = _cores(xs), _cores(ys)
    across = [_sides(_darkest(rows, span), x_cores) for span in _wall_spans(ys)]
    upright = [_sides(_darkest(columns, span), y_cores) for span in _wall_spans(xs)]
    cells = [_cells(rows, span, x_cores, 2 * row + 1, marked) for row, span in enumerate(y_cores)]
    if any("?" in line for line in (*across, *upright, *cells)):
        return None
    beside = ["".join(sides) for sides in zip(*upright, strict=True)]
    nothing, at_posts, post_rows = "0" * len(upright), picker(xs), points(ys)[::2]
    tiles = []
    for row, sides in enumerate(across):
        drawn = at_posts(rows[post_rows[row]])[::2].translate(_AS_DIGITS).decode()
        above, below = beside[row - 1] if row else nothing, beside[row] if row < len(beside) else nothing
        posts = int(drawn, 2) | int(above, 2) | int(below, 2) | int(sides, 2) | int(sides, 2) << 1
        if row in (0, len(beside)):  # a corner between two gaps may not have been drawn
            posts |= 1 | 1 << len(sides)
        tiles.append(_interleaved(f"{posts:0{len(upright)}b}", sides))
        if row < len(beside):
            tiles.append(_interleaved(below, cells[row]))
    return tiles


def _interleaved(outer: str, inner: str) -> str:
    line = bytearray(len(outer) + len(inner))
    line[::2], line[1::2] = outer.encode(), inner.encode()
    return line.decode()


def _cores(bounds: Sequence[float]) -> list[Span]:
    """The part of each corridor that is clear of blur and of the ends of walls."""
    cores = []
    for low, high in zip(bounds[1:-1:2], bounds[2::2], strict=True):
        margin, middle = max(1.3, (high - low) / 5), int((low + high) / 2)
        cores.append((min(middle, round(low + margin)), max(middle + 1, round(high - margin))))
    return cores


def _wall_spans(bounds: Sequence[float]) -> list[Span]:
    """Of the outer wall, only as much as an inner one: beyond that may lie a dark page."""
    thickness = bounds[3] - bounds[2]
    faces = [max(0, bounds[1] - thickness), *bounds[1:-1], min(bounds[-1], bounds[-2] + thickness)]
    spans = []
    for low, high in zip(faces[::2], faces[1::2], strict=True):
        reach = 0.75 if high - low < 3 else (low - high) / 4
        spans.append((max(0, round(low - reach)), round(high + reach)))
    return spans


def _darkest(lines: Sequence[bytes], span: Span) -> bytes:
    darkest = 0
    for line in set(lines[span[0] : span[1]]):
        darkest |= int.from_bytes(line)
    return darkest.to_bytes(len(lines[0]))


def _sides(line: bytes, cores: Sequence[Span]) -> str:
    pieces = [line[low:high] for low, high in cores]
    kinds = {piece: _side(piece) for piece in set(pieces)}
    return "".join(map(kinds.__getitem__, pieces))


def _side(piece: bytes) -> str:
    if piece.count(WALL) >= 0.85 * len(piece):
        return "1"
    return "0" if piece.count(WALL) <= 0.1 * len(piece) and piece.count(FAINT) < 0.7 * len(piece) else "?"


def _cells(
    rows: Sequence[bytes], span: Span, cores: Sequence[Span], row: int, marked: Collection[Cell]
) -> str:
    darkest, middle = _darkest(rows, span), rows[(span[0] + span[1]) // 2]
    if WALL not in b"".join(darkest[low:high] for low, high in cores):
        return "0" * len(cores)
    kinds = ""
    for col, (low, high) in enumerate(cores):
        if (row, 2 * col + 1) in marked or darkest.count(WALL, low, high) <= (high - low) // 6:
            kinds += "0"
        else:
            lines = rows[span[0]], middle, rows[span[1] - 1]
            kinds += "1" if all(line.count(WALL, low, high) == high - low for line in lines) else "?"
    return kinds
