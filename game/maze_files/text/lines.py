"""What the text formats share: numbered lines, and the maze's place among them."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.errors import InputError
from game.language import _, ngettext
from game.maze_files.maze_file import MAX_SIDE_TILES, refusal, too_large

MAX_LINES = 4 * MAX_SIDE_TILES  # room for blank lines, titles and comments
MAX_LINE_CHARACTERS = 32 * MAX_SIDE_TILES  # NumPy spends 25 on a value

START_LETTERS = "SAPsap"
GOAL_LETTERS = "EGBegb"
MARK_LETTERS = START_LETTERS + GOAL_LETTERS

_BRACKET = re.compile(r"[\[\]{}()]")


class Line(NamedTuple):
    number: int
    text: str

    def fault(self, cause: str, **values: object) -> InputError:
        """`values` fill the placeholders in `cause`."""
        cause = cause.format_map(values) if values else cause
        return refusal(_("line {number}: {cause}"), number=self.number, cause=cause)


class Body(NamedTuple):
    """The lines of the maze, and those above and below it."""

    rows: list[Line]
    outside: list[Line]

    @property
    def around(self) -> str:
        return "\n".join(line.text for line in self.outside)

    @property
    def notes(self) -> list[str]:
        return skipped([line for line in self.outside if line.text.strip(" \t,;")])


class LineCounter:
    """Line numbers for positions that mostly rise, without counting from the top each time."""

    def __init__(self, text: str) -> None:
        self._text, self._position, self._number = text, 0, 1

    def at(self, position: int) -> int:
        if position < self._position:
            self._position, self._number = 0, 1
        self._number += self._text.count("\n", self._position, position)
        self._position = position
        return self._number


def end_of_brackets(text: str, start: int = 0) -> int:
    """Just past the bracket that closes the one at `start`, or 0 if none does."""
    depth = 0
    for bracket in _BRACKET.finditer(text, start):
        depth += 1 if bracket[0] in "[{(" else -1
        if not depth:
            return bracket.end()
    return 0


def quoted(text: str) -> str:
    """A short excerpt that is safe to print: `repr` spells out control characters."""
    return repr(text if len(text) <= 24 else text[:24] + "...")


def numbered(text: str) -> list[Line]:
    if text.count("\n") > MAX_LINES:
        raise too_large(_("the file has more than {count} lines"), count=MAX_LINES)
    return checked([Line(number, line) for number, line in enumerate(text.split("\n"), 1)])


def checked(lines: list[Line]) -> list[Line]:
    for line in lines:
        if len(line.text) > MAX_LINE_CHARACTERS:
            raise too_large(_("line {line} has {count} characters"), line=line.number, count=len(line.text))
    return lines


def opening(text: str) -> list[str]:
    """The beginnings of the first lines: enough to tell the format, however large the file."""
    return [line[:200] for line in text[: 2**20].split("\n", 200)[:200]]


def body(lines: Sequence[Line], is_row: Callable[[str], object]) -> Body:
    """The lines from the first row to the last.

    `is_row` must accept a damaged row too, so that it is reported and never skipped as a title.
    """
    first = next((at for at, line in enumerate(lines) if is_row(line.text)), None)
    if first is None:
        raise InputError(_("found no maze; expected rows of tiles, a drawing of walls, a picture or a level"))
    last = next(at for at in reversed(range(len(lines))) if is_row(lines[at].text))
    return Body(list(lines[first : last + 1]), [*lines[:first], *lines[last + 1 :]])


def listed(items: Sequence[object], separator: str, most: int) -> str:
    return separator.join(map(str, [*items[:most], *["..."] * (len(items) > most)]))


def note(message: str, lines: Sequence[Line]) -> list[str]:
    """The message with the lines' `{numbers}` filled in, unless there are none."""
    return [message.format(numbers=listed([line.number for line in lines], ", ", 5))] if lines else []


def skipped(lines: Sequence[Line]) -> list[str]:
    message = ngettext(
        "skipped the text on line {numbers}", "skipped the text on lines {numbers}", len(lines)
    )
    return note(message, lines)


def dedented(lines: Sequence[Line]) -> list[Line]:
    """Without trailing space, or the indent that all the lines share."""
    indent = min(len(line.text) - len(line.text.lstrip(" \t")) for line in lines if line.text.strip())
    return [Line(line.number, line.text[indent:].rstrip()) for line in lines]


def check_one_maze(rows: Sequence[Line], is_solid: Callable[[str], bool]) -> None:
    """A blank line between two outer walls parts two mazes, unless the whole file is double-spaced."""
    gaps = [at for at in range(1, len(rows)) if rows[at].number - rows[at - 1].number > 1]
    if len(gaps) < len(rows) - 1:
        for at in gaps:
            if 1 < at < len(rows) - 1 and is_solid(rows[at - 1].text) and is_solid(rows[at].text):
                raise rows[at].fault(_("a second maze seems to begin here; keep one maze in a file"))
