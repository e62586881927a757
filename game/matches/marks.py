"""Cells that a bot asks to have shown, and the reading of cells as a program may give them."""

import operator
from collections.abc import Iterable, Mapping
from numbers import Real
from typing import Any

from game.errors import InputError
from game.maze.grid import Cell

MARK_COLOURS = "blue", "green", "violet", "white"  # gold and red have their own meanings in a level
Marks = Mapping[Cell, tuple[str, str]]
"""Each cell's colour, and what is written in it."""


def as_cell(value: Any) -> Cell:
    """From a tuple, an observation's list, or an array."""
    try:
        row, col = value
        return operator.index(row), operator.index(col)
    except (TypeError, ValueError):
        raise InputError(f"a cell is two whole numbers, (row, col), not {value!r:.40}") from None


def marks_for(cells: Iterable[Cell], colour: str) -> Marks:
    if colour not in MARK_COLOURS:
        raise InputError(f"there is no colour {colour!r:.40}; choose from {', '.join(MARK_COLOURS)}")
    values = cells.items() if isinstance(cells, Mapping) else ((cell, None) for cell in cells)
    return {as_cell(cell): (colour, _label(value)) for cell, value in values}


def _label(value: object) -> str:
    if not isinstance(value, Real) or isinstance(value, bool):
        return ""
    number = float(value)
    return f"{number:.2g}" if abs(number) < 10 else f"{number:.0f}"
