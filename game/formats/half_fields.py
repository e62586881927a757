"""The halves of a Rush arena in a file: `{"left": [layout, ...], "right": [layout, ...]}`."""

from typing import Any

from game.errors import InputError
from game.formats.document import Fields, check_names, field, objects, shown
from game.formats.floor_fields import (
    TWIST_NAMES,
    loot_from_fields,
    loot_to_fields,
    placed_twists_from_fields,
    placed_twists_to_fields,
    tiles_from_fields,
)
from game.language import _
from game.maze.grid import Maze
from game.rules.halves import Half, Layout
from game.rules.rush.limits import MAX_LAYOUTS, layout_name, right_half_left

_SIDES = ("left", "right")
_MOST_DIGITS = 6


def halves_to_fields(halves: tuple[Half, ...]) -> dict[str, Any]:
    sides = {
        side: list(map(_layout_to_fields, half.layouts)) for side, half in zip(_SIDES, halves, strict=False)
    }
    return {"halves": sides} if sides else {}


def halves_from_fields(fields: Fields, arena: Maze) -> tuple[Half, ...]:
    if "halves" not in fields:
        return ()
    sides = field(fields, "halves", dict)
    check_names(sides, _SIDES, '"halves"')
    left, right = (_layouts(sides, side, arena.blocks) for side in _SIDES)
    return Half(0, left), Half(right_half_left(arena), right)


def _layout_to_fields(layout: Layout) -> dict[str, Any]:
    order = " ".join(str(layout.maze.index(cell)) for cell in layout.order)
    fields = {"tiles": layout.maze.tiles(), "order": order, "loot": loot_to_fields(layout.loot)}
    return fields | placed_twists_to_fields(layout)


def _layouts(sides: Fields, side: str, has_blocks: bool) -> tuple[Layout, ...]:
    listed, layouts = objects(sides, side), list[Layout]()
    if not 1 <= len(listed) <= MAX_LAYOUTS:
        raise InputError(
            _("the {side} half must have from 1 to {most} layouts, not {count}").format(
                side=side, most=MAX_LAYOUTS, count=len(listed)
            )
        )
    for number, fields in enumerate(listed):
        try:
            layouts.append(_layout(fields, has_blocks))
        except InputError as error:
            raise InputError(
                _("in {layout}, {error}").format(layout=layout_name(side == "right", number), error=error)
            ) from None
    return tuple(layouts)


def _layout(fields: Fields, has_blocks: bool) -> Layout:
    """Without an order, it is carved in reading order."""
    check_names(fields, ("tiles", "order", "loot", *TWIST_NAMES), _("a layout"))
    maze = (Maze.from_blocks if has_blocks else Maze.from_walls)(tiles_from_fields(fields))
    words = field(fields, "order", str, "").split()
    for word in words:
        if not (word.isdecimal() and len(word) <= _MOST_DIGITS):
            raise InputError(_('"order" must hold the numbers of cells, not {word}').format(word=shown(word)))
    order = tuple(divmod(number, maze.width) for number in [*map(int, words)] or range(len(maze.exits)))
    loot = loot_from_fields(field(fields, "loot", dict, {}))
    return Layout(maze, order, loot, **placed_twists_from_fields(fields))
