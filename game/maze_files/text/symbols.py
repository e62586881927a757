"""Turns a grid of symbols into a maze: which is the wall, which the floor, and which mark the ends.

The two commonest are the wall and the floor. Custom says which is which, or else the shape does: the wall
runs round the outside. A rare symbol is a mark if it can only be the end that is still missing.
"""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from game.errors import InputError
from game.language import _, ngettext
from game.maze.grid import Cell, Maze
from game.maze_files import outer_wall
from game.maze_files.hints import AmbiguousError, Hints
from game.maze_files.maze_file import MazeFile, check_size
from game.maze_files.text import tile_width
from game.maze_files.text.lines import (
    MARK_LETTERS,
    START_LETTERS,
    Line,
    Mark,
    check_one_maze,
    marks_in,
    quoted,
    start_and_goals,
)
from game.maze_files.text.source import Source

WALLS = "#%█▓■@X*Û"  # Û is how the DOS code page's █ decodes
FLOORS = " .·░"

# How much custom makes a symbol a wall. Words and letters are looked up in lower case.
_WALLNESS = {
    **dict.fromkeys([*"#█▓🧱", "wall", "walls", "block", "blocked", "obstacle"], 2),
    **dict.fromkeys([*"%■@x*ûw▒▇◼▪●⬛🌲🌳🟫1+=|&h░", "true", "-1"], 1),
    **dict.fromkeys([*"0o-_□◻▫○⬜p,`", "false", "none", "null"], -1),
    **dict.fromkeys([*" .·", "floor", "path", "open", "empty", "free", "space", "road", "passage"], -2),
}
_STARTS = {*"2@mr^>🟩🟢🐭🐁🚶🏃🤖🙂😀", "start", "source", "entrance"}
_GOALS = {*"3489fdtzx$*!★🟥🔴🧀🏁🚩🎯⭐🏆💎🚪", "goal", "end", "exit", "finish", "target"}
_MISTYPED_BITS = "lIOo"
_MIN_TILES_ROUND_UNUSUAL_MARKS = 7
_MIN_BROKEN_FLOOR_SHARE = 0.35  # less, and in pieces, is more like the obstacles on open ground


@dataclass(frozen=True)
class Roles:
    wall: str
    floors: str
    names: Mapping[str, str] = field(default_factory=dict)  # of the symbols that stand for longer values

    def name(self, symbol: str) -> str:
        return self.names.get(symbol, symbol)

    @property
    def note(self) -> str:
        note = _("a space is wall") if self.wall == " " else _("{symbol} is wall")
        return note.format(symbol=self.name(self.wall))


def is_terrain_word(word: str) -> bool:
    return word.isalpha() and len(word) > 1 and word.lower() in _WALLNESS


def count_symbols(rows: Sequence[Line]) -> Counter[str]:
    text = "".join(row.text for row in rows)
    if text.isascii() and not text.encode().translate(None, b"01"):  # the largest files, and a quicker way
        ones = int(text or "0", 2).bit_count()
        return +Counter({"0": len(text) - ones, "1": ones})
    counts = Counter({symbol: text.count(symbol) for symbol in set(text[:: len(text) // 999 + 1])})
    if counts.total() < len(text):
        known = "".join(counts)
        counts.update(re.sub(f"[{re.escape(known)}]+", "", text))
    return Counter(dict(sorted(counts.items())))  # so that a tie falls the same way in every run


def find_roles(
    rows: Sequence[Line], counts: Counter[str], wall: str | None, names: Mapping[str, str] | None = None
) -> Roles:
    """`wall` is what the file's owner says it is."""
    names = names or {}
    terrain = _terrain(counts)
    wall = next((symbol for symbol, name in names.items() if name.lower() == str(wall).lower()), wall)
    common = [symbol for symbol in terrain if _is_common(symbol, counts)][:2]
    if wall is not None and wall not in counts and wall not in ("0", "1"):
        raise InputError(_("the maze has no {text} to be its wall").format(text=quoted(wall)))
    if _are_bits(terrain, common) and wall in (None, "0", "1"):
        return Roles(wall or "1", "1" if wall == "0" else "0", names)
    if wall is None or wall not in counts:
        wall = _likeliest_wall(rows, counts, terrain, common, names)
    floors = FLOORS.replace(wall, "")
    if not any(symbol in counts and _is_common(symbol, counts) for symbol in floors):
        floors += next((symbol for symbol in common if symbol != wall), "")
    return Roles(wall, floors, names)


def to_maze(
    rows: Sequence[Line],
    counts: Counter[str],
    roles: Roles,
    source: Source,
    notes: Sequence[str],
    *,
    packed: bool,
) -> MazeFile:
    """`packed` rows had nothing between their tiles, and so may repeat each of them."""
    check_one_maze(rows, lambda text: text.count(roles.wall) == len(text))
    tiles = _as_tiles(rows, counts, roles.wall)
    if packed and (times := tile_width.repeats(tiles, source.tile_pixels)) > 1:
        rows = tile_width.narrowed(rows, times, roles.wall + roles.floors)
        counts, tiles = count_symbols(rows), [row[::times] for row in tiles]
        note = ngettext("{count} character a tile", "{count} characters a tile", times)
        notes = [*notes, note.format(count=times)]
    check_size(len(tiles[0]), len(tiles))
    marks = _with_dots(find_marks(rows, counts, roles), rows, counts)
    start, goals, mark_notes = ends_of(marks, roles)
    doubt = _inside_out(rows, roles) if source.wall is None else None
    if doubt and marks:
        raise doubt
    return MazeFile(
        Maze.from_blocks(tiles), start, goals, assumed=(roles.note, *mark_notes, *notes), doubt=doubt
    )


def _with_dots(marks: list[Mark], rows: Sequence[Line], counts: Counter[str]) -> list[Mark]:
    """Beside a `P`, dots are goals, unless they are all the floor there is."""
    if any(mark.letter == "P" for mark in marks) and (counts[" "] or len(marks) == counts["."] == 1):
        return marks + marks_in(rows, re.compile(r"\."))
    return marks


def _as_tiles(rows: Sequence[Line], counts: Collection[str], wall: str) -> list[str]:
    """Short rows end in floor."""
    width = max(len(row.text) for row in rows)
    if wall == "1" and set(counts) <= {"0", "1"}:
        return [row.text.ljust(width, "0") for row in rows]
    table = str.maketrans(dict.fromkeys(counts, "0") | {wall: "1"})
    return [row.text.translate(table).ljust(width, "0") for row in rows]


def _inside_out(rows: Sequence[Line], roles: Roles) -> AmbiguousError | None:
    """The doubt to raise if a matrix shows a maze only when 0 is taken for its wall."""
    is_large = min(len(rows), len(rows[0].text)) >= outer_wall.MIN_TELLING_SIDE_TILES
    if not is_large or roles.floors != "0" or 2 * rows[0].text.count("0") < len(rows[0].text):
        return None
    if 2 * sum(row.text[:1] == "0" for row in rows) < len(rows) or not outer_wall.is_maze(
        tiles_with_wall(rows, "0")
    ):
        return None
    choices = {_("walls of {symbol}").format(symbol=wall): Hints(wall=wall) for wall in (0, 1)}
    return AmbiguousError(_("the zeros run round the outside as a wall does"), choices)


def find_marks(rows: Sequence[Line], counts: Counter[str], roles: Roles, pitch: int = 1) -> list[Mark]:
    """Every symbol that is neither wall nor floor. Raises InputError for one that cannot be a mark."""
    rest = [symbol for symbol in counts if symbol != roles.wall and symbol not in roles.floors]
    letters = [symbol for symbol in rest if symbol in MARK_LETTERS]
    unknown = sorted(set(rest) - set(letters), key=lambda symbol: (-_startness(roles.name(symbol)), symbol))
    has_start = any(letter in START_LETTERS for letter in letters)
    has_goal = any(letter not in START_LETTERS for letter in letters)
    missing = [end for end, is_marked in (("S", has_start), ("G", has_goal)) if not is_marked]
    if len(unknown) == 1 and len(missing) == 2 and (unknown[0] == "F" or not unknown[0].isascii()):
        missing = {1: ["S"], -1: ["G"]}.get(_startness(roles.name(unknown[0])), missing)  # plain by itself
    stands_for = dict(zip(unknown, missing, strict=True)) if len(unknown) == len(missing) else {}
    faulty = [symbol for symbol in unknown if not _can_mark(symbol, stands_for.get(symbol), counts, roles)]
    if faulty:
        raise _unknown_symbol(rows, min(faulty, key=counts.__getitem__), roles)
    marks = marks_in(rows, re.compile(f"[{re.escape(''.join(rest))}]"), pitch) if rest else []
    return [mark._replace(letter=stands_for.get(mark.symbol, mark.letter)) for mark in marks]


def ends_of(marks: Sequence[Mark], roles: Roles) -> tuple[Cell | None, tuple[Cell, ...], list[str]]:
    """The start, the goals, and a note of each unusual symbol that was taken for one."""
    unusual = {mark.symbol: mark.letter for mark in marks if mark.symbol not in MARK_LETTERS + "."}
    return *start_and_goals(marks), [mark_note(roles.name(symbol), end) for symbol, end in unusual.items()]


def mark_note(symbol: str, end: str) -> str:
    return (_("{symbol} is the start") if end == "S" else _("{symbol} is the goal")).format(symbol=symbol)


def _terrain(counts: Counter[str]) -> list[str]:
    """The symbols that could be wall or floor, commonest first. P may be a path, and B a block."""
    ranked = [symbol for symbol, _ in counts.most_common()]
    plain = [symbol for symbol in ranked if symbol not in MARK_LETTERS]
    if sum(_is_common(symbol, counts) for symbol in plain) >= 2 or set(plain) & set(FLOORS + "0"):
        return plain if set(plain) - set(FLOORS) else _with_common_letters(ranked, counts, share=0.3)
    return _with_common_letters(ranked, counts, share=0.15)


def _with_common_letters(ranked: Sequence[str], counts: Counter[str], share: float) -> list[str]:
    least = max(5, share * counts.total())
    return [symbol for symbol in ranked if symbol not in MARK_LETTERS or counts[symbol] >= least]


def _is_common(symbol: str, counts: Counter[str]) -> bool:
    return counts[symbol] >= max(3, counts.total() / 50) or (symbol in FLOORS and counts[symbol] > 1)


def _are_bits(terrain: Sequence[str], common: Sequence[str]) -> bool:
    return bool({"0", "1"} & set(terrain)) and (set(common) <= {"0", "1"} or {"0", "1"} <= set(terrain[:3]))


def tiles_with_wall(rows: Sequence[Line], wall: str) -> list[str]:
    """As they would be with this wall, and with any repeats taken out."""
    tiles = _as_tiles(rows, count_symbols(rows), wall)
    times = tile_width.repeats(tiles)
    return [row[::times] for row in tiles]


def _wallness(symbol: str, names: Mapping[str, str]) -> int:
    return _WALLNESS.get(names.get(symbol, symbol).lower(), 0)


def _likeliest_wall(
    rows: Sequence[Line],
    counts: Counter[str],
    terrain: Sequence[str],
    common: Sequence[str],
    names: Mapping[str, str],
) -> str:
    others = [symbol for symbol in terrain if symbol not in FLOORS]
    has_floor = len(others) < len(terrain)
    if len(common) == 2 and set(common) <= set(FLOORS):  # faint walls, such as dots round spaces
        for symbol in set(common) - {" "}:
            if outer_wall.is_maze(tiles_with_wall(rows, symbol)):
                return symbol
    usual = max(WALLS, key=counts.__getitem__)
    is_commonest = counts[usual] and counts[usual] >= max(counts[symbol] for symbol in others)
    has_no_rival = set(common) <= {usual, *FLOORS} or _wallness(usual, names) == 2
    if is_commonest and (set(common) <= {usual} or (has_floor and has_no_rival)):
        return usual
    if len(common) == 2 and not set(common) <= set(FLOORS) and '"' not in common:  # a quote is no tile
        return _wall_of_two(rows, common, names)
    return others[0] if others and has_floor and _wallness(others[0], names) > 0 else "#"


def _wall_of_two(rows: Sequence[Line], pair: Sequence[str], names: Mapping[str, str]) -> str:
    """Raises AmbiguousError unless custom or the shape is plain, and the other does not speak against it."""
    likelier, other = sorted(pair, key=lambda symbol: -_wallness(symbol, names))
    custom, lead = _wallness(likelier, names), _wallness(likelier, names) - _wallness(other, names)
    if _wallness(other, names) == -2 and lead:
        return likelier
    tiles = {symbol: tiles_with_wall(rows, symbol) for symbol in pair}
    outer = next((symbol for symbol in pair if outer_wall.is_enclosed(tiles[symbol])), None)
    connected = [symbol for symbol in pair if outer_wall.is_connected(tiles[symbol])]
    floor = {symbol: outer_wall.floor_share(tiles[symbol]) for symbol in pair}
    if custom < 1 or not lead:  # such as "b" beside "p"
        is_likely = False
    elif custom == 2 and lead > 1:  # such as "#": only a whole outer wall of the other symbol casts doubt
        is_likely = not (outer == other and other in connected)
    elif other in connected:
        is_likely = likelier in connected and outer_wall.wall_share(tiles[other]) < 0.5
    else:
        is_likely = likelier in connected or floor[likelier] > _MIN_BROKEN_FLOOR_SHARE
    if is_likely:
        return likelier
    if outer and outer_wall.is_maze(tiles[outer]) and min(len(rows), len(tiles[outer][0])) > 5 * bool(lead):
        return outer
    if outer in connected and (outer == likelier or not lead) and floor[outer] > outer_wall.MIN_FLOOR_SHARE:
        return outer
    shown = [names.get(symbol, symbol) for symbol in (likelier, other)]
    raise AmbiguousError(
        _("either {one} or {other} could be the wall").format(one=quoted(shown[0]), other=quoted(shown[1])),
        {_("walls of {symbol}").format(symbol=quoted(name)): {"wall": name} for name in shown},
    )


def _startness(name: str) -> int:
    return (name.lower() in _STARTS) - (name.lower() in _GOALS)


def _can_mark(symbol: str, end: str | None, counts: Counter[str], roles: Roles) -> bool:
    name = roles.name(symbol)
    if end is None or not name.isprintable() or name.isspace():
        return False
    if sum(counts[symbol] for symbol in roles.wall + roles.floors) < _MIN_TILES_ROUND_UNUSUAL_MARKS:
        return False
    if roles.wall in "01" and symbol in _MISTYPED_BITS:
        return False
    may_repeat = end == "G" and name.lower() in _GOALS and name.lower() not in "x*489"
    return counts[symbol] == 1 or (may_repeat and counts[symbol] <= 4)


def _unknown_symbol(rows: Sequence[Line], symbol: str, roles: Roles) -> InputError:
    row = next(row for row in rows if symbol in row.text)
    shown = quoted(roles.name(symbol))
    if {roles.wall, roles.floors} == {"0", "1"}:
        return row.fault(_("{text} is not 0 or 1"), text=shown)
    floor = roles.name(roles.floors.lstrip(FLOORS)) or "a space or a dot"
    return row.fault(
        f"{shown} is not the wall ({roles.name(roles.wall)}), floor ({floor}),"
        " a start (S, A, P) or a goal (E, G, B)"
    )
