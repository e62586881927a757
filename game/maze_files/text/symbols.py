"""Turns a grid into a maze. Whatever is neither wall nor floor is an end, or else a thing on the floor.

A symbol is refused only if it could as well be a second kind of wall, or a slip of the finger.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from game.errors import InputError
from game.language import _, ngettext
from game.maze.grid import Maze
from game.maze_files import outer_wall
from game.maze_files.hints import AmbiguousError, Hints
from game.maze_files.maze_file import MazeFile, Thing, check_size, refusal
from game.maze_files.text.grid import Grid, narrowed, repeats
from game.maze_files.text.lines import (
    GOAL_LETTERS,
    MARK_LETTERS,
    START_LETTERS,
    check_one_maze,
    listed,
    quoted,
)
from game.maze_files.text.source import Source
from game.maze_files.text.terrain import FLOORS, WALLNESS, Terrain, either_wall, wall_note
from game.rules.limits import MAX_GRID_CELLS

MAX_MARKS = 100_000
_STARTS = {*"2@mr^>🟩🟢🐭🐁🚶🏃🤖🙂😀", "start", "source", "entrance"}
_GOALS = {*"3489fdtzx$*!★🟥🔴🧀🏁🚩🎯⭐🏆💎🚪", "goal", "end", "exit", "finish", "target"}
_UNSURE = {*"23489mx*$"}  # these have other uses, so alone they mark no end
_HUNTERS = {*"gexmnvib👻👾👹💀🐍", "ghost", "enemy", "monster"}
_NO_WALLS = {*"oc$g•°👻👾🟡⚪🍒🍎🪙💰💎⭐🧀", "pellet", "dot", "coin", "food"}  # even when they lie in rows
_SOLID = {word for word, wallness in WALLNESS.items() if wallness > 0} - set("x*@+=&hw1●")  # even alone
_SYNTAX, _MISTYPED_BITS = set("[]{}\"',;"), set("lIOo")
_ARROWS = "<>^v←→↑↓"
_NUMBER = re.compile(r"-?\d[\d.]*")
_MOST_UNUSUAL_GOALS = 4  # more are things to collect
_MIN_TILES_ROUND_THINGS = 7


def to_maze(grid: Grid, terrain: Terrain, source: Source, notes: Sequence[str], *, packed: bool) -> MazeFile:
    """`packed` rows had nothing between their tiles, and so may repeat each of them."""
    check_one_maze(grid.rows, lambda text: not text.strip(terrain.walls))
    tiles = grid.tiles(terrain.walls)
    if packed and (times := repeats(tiles, source.tile_pixels)) > 1:
        grid = replace(grid, rows=narrowed(grid.rows, times, "".join(terrain)))
        tiles = [row[::times] for row in tiles]
        note = ngettext("{count} character a tile", "{count} characters a tile", times)
        notes = [*notes, note.format(count=times)]
    check_size(len(tiles[0]), len(tiles))
    walls = tuple(wall_note(grid.name(wall)) for wall in terrain.walls)
    bare = MazeFile(Maze.from_blocks(tiles), assumed=walls)
    found = with_marks(bare, grid, terrain, is_wall_given=source.wall is not None)
    is_suspect = source.wall is None and terrain == ("1", "0") and outer_wall.is_telling(tiles)
    if is_suspect and outer_wall.is_mostly_open(tiles) and outer_wall.is_maze(grid.shape("0")):
        doubt = either_wall(_("the zeros run round the outside as a wall does"), "01")
        if found.marks:
            raise doubt
        found = replace(found, doubt=doubt)
    return replace(found, assumed=(*found.assumed, *notes))


def mark_note(symbol: str, end: str) -> str:
    return (_("{symbol} is the start") if end == "S" else _("{symbol} is the goal")).format(symbol=symbol)


def floor_note(names: Sequence[str]) -> list[str]:
    note = ngettext("{symbols} counts as floor", "{symbols} count as floor", len(names))
    return [note.format(symbols=listed([*map(quoted, names)], ", ", 12))] if names else []


def with_marks(bare: MazeFile, grid: Grid, terrain: Terrain, *, is_wall_given: bool) -> MazeFile:
    """With the ends and the things that the grid's further symbols stand for."""
    further = [symbol for symbol in grid.counts if symbol not in "".join(terrain)]
    for symbol in further:
        if not grid.name(symbol).isprintable():
            raise grid.fault(symbol, _("{text} cannot be a tile"))
    game = _ends_in_a_game(grid, terrain, further)
    slips = _MISTYPED_BITS if terrain.walls in ("0", "1") and not game else set()
    usable = [symbol for symbol in further if symbol not in slips]
    ends, doubt = (game, None) if game else _ends(grid, usable, len(bare.openings))
    if grid.count(ends) > MAX_MARKS:
        raise refusal(_("more than {limit} start and goal marks"), limit=MAX_MARKS)
    marks = grid.cells(ends)
    starts, goals = ([cell for cell, symbol in marks.items() if ends[symbol] == end] for end in "SG")
    if len(starts) > 1:
        cause = _("{text!r} is a second start; give --start and --goal")
        starts, doubt = [], grid.rows[starts[1][0]].fault(cause, text=marks[starts[1]])
    found = replace(bare, start=next(iter(starts), None), goals=tuple(goals), doubt=doubt)
    rest = [symbol for symbol in further if symbol not in ends]
    route = _drawn_route(found, grid, rest)
    links = "" if grid.count(FLOORS) else "-|"  # between rooms; beside another floor they are walls
    others = [symbol for symbol in rest if symbol not in route + links]
    if not is_wall_given and grid.count("".join(terrain)) < _MIN_TILES_ROUND_THINGS:
        _ask_about([symbol for symbol in further if symbol not in MARK_LETTERS], grid, terrain)
    elif not is_wall_given and others:
        _ask_about(_doubtful(others, grid, terrain, slips), grid, terrain)
    pellets = [each for each in ".C" if grid.counts[each] and each in terrain.floors]
    pellets = pellets if game or "o" in rest else []
    notes = [mark_note(grid.name(each), end) for each, end in ends.items() if each not in MARK_LETTERS + "."]
    notes += floor_note([grid.name(symbol) for symbol in pellets + rest if symbol not in ends])
    hunters = _HUNTERS | set("123456789" if terrain.walls == "%" else "")
    kinds = {symbol: Thing.HUNTER if grid.word(symbol) in hunters else Thing.PRIZE for symbol in others}
    kinds |= dict.fromkeys([*route, *(pellets if grid.count(pellets) > 1 else ())], Thing.PELLET)
    is_playable = len(bare.maze.exits) <= MAX_GRID_CELLS
    things = {cell: kinds[symbol] for cell, symbol in grid.cells(kinds if is_playable else "").items()}
    return replace(found, assumed=(*bare.assumed, *notes), things=things)


def _ends_in_a_game(grid: Grid, terrain: Terrain, further: Sequence[str]) -> dict[str, str]:
    """A player `P` among dots or collectibles has its own custom, in which a `G` is usually a ghost."""
    counts, dots = grid.counts, grid.counts["."] * ("." in terrain.floors)
    players = [symbol for symbol in "Pp" if symbol in further]
    if grid.count(players) != 1:
        return {}
    if counts["C"] and "E" in further:
        return {players[0]: "S", "E": "G"}
    is_chase = counts[" "] or counts["o"] or terrain.walls == "%" or dots == len(further) == 1
    if not dots or not is_chase or counts["S"] == 1:
        return {}
    is_g_the_goal = counts["G"] == 1 and terrain.walls != "%"
    goals = ["E"] * counts["E"] + ["."] * (dots <= _MOST_UNUSUAL_GOALS) + ["G"] * is_g_the_goal
    goals += [symbol for symbol in "FBeg" if counts[symbol] == 1]
    return {players[0]: "S"} | dict.fromkeys(goals[:1], "G")


def _ends(grid: Grid, further: Sequence[str], gaps: int) -> tuple[dict[str, str], InputError | None]:
    """Which symbols are the start ("S") and the goal ("G"), and any reason to doubt that."""
    counts, ends = grid.counts, dict[str, str]()
    for end, usual in ("S", START_LETTERS), ("G", GOAL_LETTERS):
        letters = [symbol for symbol in further if symbol in usual]
        if len({letter.upper() for letter in letters}) > 1:  # the others may be enemies, or gems
            letters = [letter for letter in letters if counts[letter] == 1] or letters
        if end == "G" and len({letter.upper() for letter in letters}) > 1:
            cause = _("both {one!r} and {other!r} could mark the goal; give --start and --goal")
            return ends, grid.fault(letters[1], cause.format(one=letters[0], other=letters[1]))
        ends |= dict.fromkeys(letters, end)
    missing = [end for end in "SG" if end not in ends.values()]
    arrows = _ARROWS if len(set(_ARROWS) & set(further)) > 2 else ""  # they draw a route
    ranks = {each: _rank(grid.word(each)) for each in further if each not in MARK_LETTERS + arrows + "👻👾"}
    spare = [symbol for symbol in ranks if counts[symbol] == 1]
    few = [each for each in ranks if ranks[each] > 0 and 1 < counts[each] <= _MOST_UNUSUAL_GOALS]
    few = [symbol for symbol in few if grid.word(symbol) not in "x*489"]
    for symbols in spare, spare + few * ("G" in missing):
        if len(symbols) == len(missing):
            return ends | dict(zip(sorted(symbols, key=ranks.__getitem__), missing, strict=True)), None
    if len(spare) == gaps == 1 and len(missing) == 2:  # the gap is the other end
        return {spare[0]: "S" if ranks[spare[0]] < 0 else "G"}, None
    for end in missing:
        named = [each for each in spare if ranks[each] and (ranks[each] < 0) == (end == "S")]
        if len(named) == 1 and grid.word(named[0]) not in _UNSURE:
            ends[named[0]] = end
    unsettled = [each for each in spare if each not in ends and grid.word(each) not in _NO_WALLS - _GOALS]
    cause = _("{text} could be the start or the goal; give --start and --goal")
    is_in_doubt = unsettled and gaps < 2 and len(set(ends.values())) < 2
    return ends, grid.fault(unsettled[0], cause) if is_in_doubt else None


def _rank(word: str) -> int:
    """Below 0 for a usual start, and above for a usual goal. Of two flags, the chequered one is last."""
    return (word in _GOALS) + (word == "🏁") - (word in _STARTS)


def _drawn_route(found: MazeFile, grid: Grid, rest: Sequence[str]) -> str:
    """The symbol, or the arrows, that form one line from an end to an end."""
    for symbols in ["".join(rest), *rest] if len(rest) < 9 else ():
        tips = 1 < grid.count(symbols) <= MAX_MARKS and outer_wall.tips({*grid.cells(symbols), *found.marks})
        if tips and {*found.marks, *found.openings, *found.corners}.issuperset(tips):
            return symbols
    return ""


def _doubtful(symbols: Sequence[str], grid: Grid, terrain: Terrain, slips: set[str]) -> list[str]:
    """Those that could be a wall or a slip: by custom, or since they lie in rows, or in the outer wall."""
    rows, tiles = grid.padded, grid.tiles(terrain.walls)
    lines, ring = "\n".join(rows + outer_wall.columns(rows)), outer_wall.border(rows)
    for row in grid.rows:
        for word in re.findall("[A-Za-z][a-z]{2,}", row.text):
            if len(set(word) - set("".join(terrain))) > 2:
                raise row.fault(_("{text} is a word among the maze's rows"), text=quoted(word))
    # Where the wall alone makes a whole maze of posts and cells, what lies in those cells is on the floor.
    in_cells = "".join(row[1::2] for row in rows[1::2]) if outer_wall.is_lattice(tiles) else ""
    is_matrix = bool(_NUMBER.fullmatch(grid.name(terrain.walls[:1])))

    def is_doubtful(symbol: str, word: str) -> bool:
        if word in _SOLID | _SYNTAX:
            return True
        if symbol in in_cells and grid.counts[symbol] > 1:
            return False
        is_wall_like = word not in _NO_WALLS and (symbol * 3 in lines or ring.count(symbol) > 2)
        return is_wall_like or symbol in slips or (is_matrix and bool(_NUMBER.fullmatch(word)))

    return [symbol for symbol in symbols if is_doubtful(symbol, grid.word(symbol))]


def _ask_about(symbols: Sequence[str], grid: Grid, terrain: Terrain) -> None:
    if symbols:
        is_bits = set(terrain) == {"0", "1"}
        cause = _("{text} is not 0 or 1") if is_bits else _("{text} could be wall or floor")
        walls, more = (",".join(map(grid.name, each)) for each in (terrain.walls, symbols))
        choices = {
            _("{symbols} as floor"): Hints(wall=walls),
            _("{symbols} as wall"): Hints(wall=f"{walls},{more}"),
        }
        labelled = {label.format(symbols=more): hints for label, hints in choices.items()}
        raise AmbiguousError(str(grid.fault(symbols[0], cause)), labelled)
