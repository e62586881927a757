"""Decides which of a grid's symbols are wall, and which is the floor.

They are the two commonest. Custom says which is which, or else the shape does: the wall runs round the maze.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.language import _
from game.maze_files import outer_wall
from game.maze_files.hints import AmbiguousError, Hints
from game.maze_files.maze_file import refusal
from game.maze_files.text.grid import Grid
from game.maze_files.text.lines import MARK_LETTERS, quoted

WALLS = "#%█▓■@X*Û"  # Û is how the DOS code page's █ decodes
FLOORS = " .·░"

# How much custom makes a symbol a wall.
WALLNESS = {
    **dict.fromkeys([*"#█▓🧱", "wall", "walls", "block", "blocked", "obstacle"], 2),
    **dict.fromkeys([*"%■@x*ûw▒▇◼▪●⬛🌲🌳🟫1+=|&h░", "true", "-1"], 1),
    **dict.fromkeys([*"0o-_□◻▫○⬜p,`", "false", "none", "null"], -1),
    **dict.fromkeys([*" .·", "floor", "path", "open", "empty", "free", "space", "road", "passage"], -2),
}
_MIN_BROKEN_FLOOR_SHARE = 0.35  # less, and in pieces, is more like the obstacles on open ground


class Terrain(NamedTuple):
    walls: str
    floors: str


def find_terrain(grid: Grid, given: str | None) -> Terrain:
    """`given` is what the file's owner says the wall is."""
    ranked = _candidates(grid)
    common = [symbol for symbol in ranked if _is_common(symbol, grid)]
    frame, walls = _frame(grid), _symbols_named(grid, given) if given else ""
    if _are_bits(ranked, common[:2]) and walls in ("", "0", "1"):
        frame = frame.strip("01")
        walls = walls or (_bit_within(grid, frame) if frame else "1")
        return Terrain(walls + frame, "1" if walls == "0" else "0")
    if not grid.count(walls):
        walls = _likeliest_wall(grid, ranked, common)
    floors = "".join(symbol for symbol in FLOORS if symbol not in walls)
    others = [symbol for symbol in common if symbol not in walls]
    if others and not any(symbol in floors for symbol in others):
        floors += min(others, key=lambda symbol: (symbol == frame, min(0, _wallness(grid, symbol))))
    return Terrain(walls + frame.strip(walls + floors), floors)


def wall_note(name: str) -> str:
    return _("a space is wall") if name == " " else _("{symbol} is wall").format(symbol=name)


def either_wall(cause: str, names: Sequence[str]) -> AmbiguousError:
    label = _("walls of {symbol}")
    return AmbiguousError(cause, {label.format(symbol=quoted(name)): Hints(wall=name) for name in names})


def _symbols_named(grid: Grid, given: str) -> str:
    """One name, or several: between commas, or a character each."""
    known = {grid.name(symbol): symbol for symbol in [*grid.counts, "0", "1"]}
    for names in [given], given.split(","), given:
        if all(symbols := [known.get(name) or known.get(name.lower(), "") for name in names]):
            return "".join(symbols)
    raise refusal(_("the maze has no {text} to be its wall"), text=quoted(given))


def _candidates(grid: Grid) -> list[str]:
    """The symbols that could be wall or floor, commonest first. P may be a path, and B a block."""
    ranked = [symbol for symbol, _count in grid.counts.most_common()]
    plain = [symbol for symbol in ranked if symbol not in MARK_LETTERS]
    has_floor = sum(_is_common(symbol, grid) for symbol in plain) >= 2 or set(plain) & set(FLOORS + "0")
    if has_floor and set(plain) - set(FLOORS):
        return plain
    least = max(5, (0.3 if has_floor else 0.15) * grid.counts.total())
    return [symbol for symbol in ranked if symbol in plain or grid.counts[symbol] >= least]


def _is_common(symbol: str, grid: Grid) -> bool:
    return grid.counts[symbol] >= (2 if symbol in FLOORS else max(3, grid.counts.total() / 50))


def _are_bits(ranked: Sequence[str], pair: Sequence[str]) -> bool:
    are_both_there = {"0", "1"} <= set(ranked[:4]) and not set(ranked[:4]) & set(FLOORS)
    return bool({"0", "1"} & set(ranked)) and (set(pair) <= {"0", "1"} or are_both_there)


def _frame(grid: Grid) -> str:
    """The symbol that runs round the outside, if it is found nowhere else."""
    symbol = grid.padded[0][0]
    is_frame = outer_wall.border(grid.padded).count(symbol) == grid.counts[symbol] and symbol not in FLOORS
    return symbol if is_frame and outer_wall.is_enclosed(grid.tiles(symbol)) else ""


def _bit_within(grid: Grid, frame: str) -> str:
    """Inside a frame of a third value, the wall is whichever bit leaves the floor in one piece."""
    sound = [bit for bit in "01" if outer_wall.is_connected(grid.tiles(bit + frame))]
    if len(sound) != 1:
        raise _in_doubt(grid, "1", "0")
    return sound[0]


def _wallness(grid: Grid, symbol: str) -> int:
    return -2 * (symbol == "0") if grid.is_numbered else WALLNESS.get(grid.word(symbol), 0)


def _likeliest_wall(grid: Grid, ranked: Sequence[str], common: Sequence[str]) -> str:
    pair = set(common[:2])
    if len(common) > 2:  # pellets or a route may outnumber the wall or the floor
        usual = max(common, key=lambda symbol: _wallness(grid, symbol))
        if _wallness(grid, usual) > 0 and outer_wall.is_enclosed(grid.shape(usual)):
            return usual
    if len(pair) == 2 and pair <= set(FLOORS):  # faint walls, such as dots round spaces
        for symbol in pair - {" "}:
            if outer_wall.is_maze(grid.shape(symbol)):
                return symbol
    if len(pair) == 2 and not pair <= set(FLOORS) and '"' not in pair:  # a quote is no tile
        return _wall_of_two(grid, common[:2])
    unlikely = FLOORS if grid.count(FLOORS) or grid.counts["@"] > 1 else "@"  # then it is the player
    return next((each for each in ranked[:3] if _wallness(grid, each) > 0 and each not in unlikely), "#")


def _wall_of_two(grid: Grid, pair: Sequence[str]) -> str:
    """Raises AmbiguousError unless custom or the shape is plain, and the other does not speak against it."""
    likelier, other = sorted(pair, key=lambda symbol: -_wallness(grid, symbol))
    custom, lead = _wallness(grid, likelier), _wallness(grid, likelier) - _wallness(grid, other)
    if lead and (other in FLOORS or _wallness(grid, other) == -2):
        return likelier
    tiles = {symbol: grid.shape(symbol) for symbol in pair}
    outer = next((symbol for symbol in pair if outer_wall.is_enclosed(tiles[symbol])), None)
    floor = {symbol: outer_wall.floor_share(tiles[symbol]) for symbol in pair}
    # A few obstacles on open ground may hang together too, but are too few to be a maze's floor.
    roomy = [symbol for symbol in pair if symbol == likelier or floor[symbol] > outer_wall.MIN_FLOOR_SHARE]
    connected = [symbol for symbol in roomy if outer_wall.is_connected(tiles[symbol])]
    if custom < 1 or not lead:  # such as "b" beside "p"
        is_likely = False
    elif custom == 2 and lead > 1:  # such as "#": only a whole outer wall of the other symbol casts doubt
        is_likely = not (outer == other and other in connected)
    elif other in connected:
        is_likely = likelier in connected and outer_wall.is_mostly_open(tiles[other])
    else:
        is_likely = likelier in connected or floor[likelier] > _MIN_BROKEN_FLOOR_SHARE
    if is_likely:
        return likelier
    is_large = min(len(grid.rows), len(tiles[other][0])) > 5
    if outer in connected and (
        outer == likelier or not lead or (is_large and outer_wall.is_maze(tiles[outer]))
    ):
        return outer
    if outer and not lead and floor[outer] > 0.5:  # rooms, of which some are sealed
        return outer
    raise _in_doubt(grid, likelier, other)


def _in_doubt(grid: Grid, *pair: str) -> AmbiguousError:
    one, other = names = [grid.name(symbol) for symbol in pair]
    cause = _("either {one} or {other} could be the wall").format(one=quoted(one), other=quoted(other))
    return either_wall(cause, names)
