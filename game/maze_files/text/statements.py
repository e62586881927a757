"""Finds what the text round a maze says about it: `start = (7, 1)`, `goal 1 7`, `"end": {"x": 7, "y": 1}`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from game.maze_files.hints import ROW_FIRST, X_FIRST
from game.maze_files.text.lines import end_of_brackets

MAX_TEXT_CHARACTERS = 2**20  # of each end of a longer text, whose middle can only be a list of steps

_START = r"start|source|src|begin(?:ning)?|entrance|entry|origin|initial|init|from|player|agent|robot|mouse"
_GOAL = r"goal|end|exit|dest(?:ination)?|dst|target|finish|final|treasure|cheese|to"
_PLACE = r"pos(?:ition)?|point|pt|cell|node|coord(?:inate)?|loc(?:ation)?|square|tile|state|index"
_AXIS = r"row|col(?:umn)?|[rcxyij]"
_NAME = re.compile(
    rf"(?<![a-z])(?:(?:(?P<start>{_START})|{_GOAL})(?:ing|s)?(?:[_ -]?(?:{_PLACE})s?)?"
    rf"(?:(?:[_.]|[ ](?=row|col))?(?P<axis>{_AXIS}))?"
    r"|(?:(?P<s>s)|[get])(?P<short_axis>[rcxy])"  # sx = 1
    r"|(?:(?P<letter_s>s)|[gef])(?=[ \t]*[:=]?[ \t]*\(?\d+[, ]+\d))(?![a-z_])",  # S: 7 1
    re.IGNORECASE,
)
_LINK = re.compile(
    r"(?:\](?=\n))?"  # the end of a section's heading
    r"""["']?(?:\[2?\])?(?:[ ]?:[ ]?[a-z(\[][\w\[\](),; ]{0,30}(?==))?"""  # the end of a key, or a type
    r"(?:[ ]?\([a-z, ]{3,12}\))?(?:[ ](?:is|at|in)\b){0,2}"  # (row, col) is at
    r"""\s{0,99}(?P<sign>:=|<-|->|[:=,;])?\s{0,99}["']?(?:-[ ]+)?"""
    r"(?:(?:new[ ])?[a-z_][\w.:<>,]{0,30}(?:\[\])?[ ]?(?=[(\[{]))?",  # new Point
    re.IGNORECASE,
)
_NUMBER = r"-?\d{1,9}(?:\.0)?(?![\d]|\.\d)"
_COORDINATE = rf"""(?:["'.]?({_AXIS})["']?\s{{0,9}}[:=]?\s{{0,9}})?"?({_NUMBER})"?"""
_PAIR = re.compile(rf"{_COORDINATE}(?:[,;\s]{{1,99}}(?:-[ ]+)?){_COORDINATE}", re.IGNORECASE)
_SCALAR = re.compile(_NUMBER)
_FROM_THE_FAR_SIDE = re.compile(
    r"(?<![\w.])(?:len\(\w+(?:\[0\])?\)|\w+(?:\[0\])?\.(?:length|size\(\)|shape\[[01]\])"
    r"|(?:\w{1,9}_|n)?(?:rows?|cols?|columns|width|height|size)|[nmwhrc])[ ]?-[ ]?([12])\b",
    re.IGNORECASE,
)
_VALUE = r"\([^()\n]{1,40}\)|\[[^\[\]\n]{1,40}\]|-?\d{1,9}"
_SEVERAL_AT_ONCE = re.compile(
    rf"\b(\w{{1,30}}(?:, ?\w{{1,30}}){{1,3}}) ?= ?((?:{_VALUE})(?:, ?(?:{_VALUE})){{1,3}})"
)
_SOLVER_CALL = re.compile(
    r"\(\s*(?:maze|grid|mat|matrix|board)\s*,[ ({\[]*(-?\d{1,9}), ?(-?\d{1,9})[ )}\]]*,"
    r"[ ({\[]*(-?\d{1,9}), ?(-?\d{1,9})[ )}\]]*\)"
)
_INNER_CAPITAL = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")  # mazeStart
_NUMBERED_AXIS = re.compile(r"\b([xyrc])([12])\b")  # from x1, y1 to x2, y2
_COMMENT = re.compile(r"(?:#|//).*")
_NUMBER_LINE = re.compile(r"[ \t(]*\d{1,4}(?:[ \t,;x×()]+\d{1,4}){0,5}[ \t,;)]*")
_ORDER_WORDS = {
    ROW_FIRST: re.compile(r"\b(?:row|r|y)\s?,\s?(?:col|column|c|x)\b", re.IGNORECASE),
    X_FIRST: re.compile(r"\b(?:x\s?,\s?y|col(?:umn)?\s?,\s?row)\b", re.IGNORECASE),
}
_BASE_WORDS = re.compile(r"\b(?:(0|zero)|1|one)[- ](?:based|indexed)", re.IGNORECASE)
_ZERO_IS_WALL = re.compile(
    r"""\b0['"]?s?[ ]?(?:=|:|-|->|is|are|for|means|represents?|denotes?)"""
    r"[ ]?(?:an?[ ])?(?:wall|block|obstacle)"
    r"""|\bwall(?:_?value)?["']?[ ]?[:=][ ]?0\b(?![ ]?[:=])""",
    re.IGNORECASE,
)
_MARK_IN_LEGEND = re.compile(
    r"(?<![\w.])([2-9])[ ]?(?:=|:|-|->|is|for|means|marks|represents|denotes)[ ]?(?:the[ ])?"
    r"(?:(start|source|entrance)|goal|end|exit|dest(?:ination)?|target|finish|treasure|cheese)\b",
    re.IGNORECASE,
)
_AXIS_NAMES = {"r": "row", "i": "row", "c": "col", "j": "col", "x": "x", "y": "y"}


class Position(NamedTuple):
    """Two numbers as the file gives them. A negative one counts from the far side."""

    first: int
    second: int
    order: str | None = None  # if the numbers have names


@dataclass
class Statements:
    starts: list[Position] = field(default_factory=list)
    goals: list[Position] = field(default_factory=list)
    number_pairs: list[Position] = field(default_factory=list)  # on lines of their own, with no word
    order: str | None = None
    count_from: int | None = None
    unclear: str = ""  # a statement that could not be understood


def is_number_line(text: str) -> bool:
    return len(text) < 100 and bool(_NUMBER_LINE.fullmatch(text))


def names_an_end(line: str) -> bool:
    """Whether a line opens with a name for the start or the goal, and so is no row."""
    name = _NAME.match(line[:80].lstrip(" \t#/\"'"))
    if not name or len(name[0]) > 2:
        return bool(name)
    numbers = re.findall(r"\d+", line[:80])  # "S 1 0" is more likely a row
    return len(line) < 80 and len(numbers) <= 2 and any(int(number) > 1 for number in numbers)


def says_zero_is_wall(text: str) -> bool:
    return bool(_ZERO_IS_WALL.search(_shortened(text)))


def marks_in_legend(text: str) -> dict[str, str]:
    """The letter that each digit stands for, by a remark such as `9 = goal`."""
    return {digit: "S" if start else "G" for digit, start in _MARK_IN_LEGEND.findall(_shortened(text))}


def statements_in(text: str) -> Statements:
    text = _FROM_THE_FAR_SIDE.sub(r"-\1", _shortened(text))
    text = _INNER_CAPITAL.sub("_", text)
    text = _SEVERAL_AT_ONCE.sub(_one_at_a_time, text)
    code, comments = _COMMENT.sub("", text), "\n".join(_COMMENT.findall(text))
    found, remarked = _named_ends(code), _named_ends(comments)
    found.starts, found.goals = found.starts or remarked.starts, found.goals or remarked.goals
    numbered = _named_ends(
        _NUMBERED_AXIS.sub(lambda name: f"{'start' if name[2] == '1' else 'goal'}_{name[1]}", code)
    )
    if not found.starts and not found.goals and numbered.starts and numbered.goals:
        found = numbered
    if not found.starts and not found.goals:
        for call in _SOLVER_CALL.finditer(code):
            found.starts.append(Position(int(call[1]), int(call[2])))
            found.goals.append(Position(int(call[3]), int(call[4])))
    for line in filter(is_number_line, code.split("\n")):
        if len(numbers := [int(number) for number in re.findall(r"\d+", line)]) % 2 == 0:
            found.number_pairs += map(Position, numbers[::2], numbers[1::2])
    # A program's own `x, y` are no remark about the order: many use x for the row.
    prose = comments if "=" in code else text
    orders = [order for order, words in _ORDER_WORDS.items() if words.search(prose)]
    found.order = orders[0] if len(orders) == 1 else None
    if base := _BASE_WORDS.search(text):
        found.count_from = 0 if base[1] else 1
    return found


def _shortened(text: str) -> str:
    if len(text) > MAX_TEXT_CHARACTERS:
        text = re.sub(r"\s{2,}+", lambda space: "\n" if "\n" in space[0] else " ", text)
    if len(text) > 2 * MAX_TEXT_CHARACTERS:
        return f"{text[:MAX_TEXT_CHARACTERS]}\n{text[-MAX_TEXT_CHARACTERS:]}"
    return text


def _one_at_a_time(assignment: re.Match[str]) -> str:
    """`a, b = 1, 2` as `a = 1; b = 2`."""
    names, values = re.findall(r"\w+", assignment[1]), re.findall(_VALUE, assignment[2])
    if len(names) != len(values):
        return assignment[0]
    return "; ".join(f"{name} = {value}" for name, value in zip(names, values, strict=True)) + "; "


def _named_ends(text: str) -> Statements:
    found = Statements()
    halves: dict[bool, dict[str, int]] = {True: {}, False: {}}  # start_row = 7, and then start_col = 1
    for name in _NAME.finditer(text):
        is_start = bool(name["start"] or name["s"] or name["letter_s"])
        link = _LINK.match(text, name.end())
        assert link  # every part of it is optional
        before = text[max(0, name.start() - 2) : name.start()].strip('"')[-1:]
        if link["sign"] in (",", ";") and before.strip("\n"):
            continue  # an argument, not a line of a CSV file
        ends = found.starts if is_start else found.goals
        if axis := name["axis"] or name["short_axis"]:
            if number := _SCALAR.match(text, link.end()):
                halves[is_start][_AXIS_NAMES[axis[0].lower()]] = _whole(number[0])
            if len(halves[is_start]) == 2:
                ends.append(_position(*halves[is_start].items()))
                halves[is_start].clear()
        elif positions := list(_positions_at(text, link.end())):
            ends += positions
        elif re.match(r'"\s*:\s*(?:\d|[\[{][^\]}]*\d)', text[name.end() : name.end() + 200]):
            found.unclear = name[0]
    found.starts, found.goals = list(dict.fromkeys(found.starts)), list(dict.fromkeys(found.goals))
    return found


def _positions_at(text: str, at: int) -> Iterator[Position]:
    """A pair of numbers, or brackets that hold nothing but such pairs."""
    if text[at : at + 1] in ("(", "[", "{"):
        inside = text[at : at + end_of_brackets(text[at : at + 20_000])]
        pairs = list(_PAIR.finditer(inside)) if not re.search(r"[\w+*]", _PAIR.sub("", inside)) else []
    else:
        pair = _PAIR.match(text, at)
        pairs = [pair] if pair and not re.match(r"[ ,]+\d", text[pair.end() : pair.end() + 9]) else []
    for pair in pairs:
        axes = [_AXIS_NAMES.get((axis or "?")[0].lower(), "") for axis in (pair[1], pair[3])]
        yield _position((axes[0], _whole(pair[2])), (axes[1], _whole(pair[4])))


def _position(one: tuple[str, int], other: tuple[str, int]) -> Position:
    named = dict([one, other])
    if named.keys() == {"row", "col"}:
        return Position(named["row"], named["col"], ROW_FIRST)
    if named.keys() == {"x", "y"}:
        return Position(named["x"], named["y"], X_FIRST)
    return Position(one[1], other[1])


def _whole(number: str) -> int:
    return int(number.removesuffix(".0"))
