"""What lies or stands in a maze, in a file. A level and an arena's layouts write it alike."""

from collections.abc import Mapping
from typing import Any

from game.errors import InputError
from game.formats.document import Fields, check_names, field, member, objects, shown, typed
from game.language import _
from game.maze.grid import Cell, Direction, Side
from game.rules.halves import Layout
from game.rules.level import Level
from game.rules.loot import Loot
from game.rules.space import side_of
from game.rules.world import Turnstile

TWIST_NAMES = ("hedges", "cracks", "turnstiles", "sleepers")
_WAYS = {direction.name.lower(): direction for direction in Direction}


def loot_to_fields(lying: Mapping[Cell, Loot]) -> dict[str, tuple[Cell, ...]]:
    """Tuples, as released: a fingerprint would tell them from lists."""
    cells = {loot.value: tuple(sorted(cell for cell in lying if lying[cell] is loot)) for loot in Loot}
    return {name: found for name, found in cells.items() if found}


def placed_twists_to_fields(place: Level | Layout) -> dict[str, Any]:
    """Those that it has."""
    fields = {
        "hedges": [side_to_fields(side) for side in place.hedges],
        "cracks": place.cracks,
        "turnstiles": [{"cell": each.cell, "upright": each.is_upright} for each in place.turnstiles],
        "sleepers": place.sleepers,
    }
    return {name: value for name, value in fields.items() if value}


def placed_twists_from_fields(fields: Fields) -> dict[str, Any]:
    """As keyword arguments for a Level or a Layout."""
    return {
        "hedges": tuple(map(_hedge, objects(fields, "hedges"))),
        "cracks": tuple(cell_from(value, _("a crack")) for value in field(fields, "cracks", list, [])),
        "turnstiles": tuple(map(_turnstile, objects(fields, "turnstiles"))),
        "sleepers": tuple(cell_from(value, _("a sleeper")) for value in field(fields, "sleepers", list, [])),
    }


def tiles_from_fields(fields: Fields) -> list[str]:
    return [typed(row, str, _('each row of "tiles"')) for row in field(fields, "tiles", list)]


def cell_from(value: object, what: str) -> Cell:
    if not (
        isinstance(value, list) and len(value) == 2 and all(type(n) is int and abs(n) < 10**9 for n in value)
    ):
        raise InputError(_("{what} must be [row, col], not {value}").format(what=what, value=shown(value)))
    return value[0], value[1]


def loot_from_fields(fields: Fields) -> dict[Cell, Loot]:
    lying: dict[Cell, Loot] = {}
    for name in fields:
        loot = member({"loot": name}, "loot", Loot)
        for value in field(fields, name, list):
            if (cell := cell_from(value, f"a {name}")) in lying:
                raise InputError(
                    _("a {name} and a {lying} both lie at {cell}").format(
                        name=name, lying=lying[cell].value, cell=cell
                    )
                )
            lying[cell] = loot
    return lying


def _hedge(fields: Fields) -> Side:
    check_names(fields, ("cell", "side"), _("a hedge"))
    return side_from_fields(fields, _("a hedge"))


def side_from_fields(fields: Fields, what: str) -> Side:
    name = field(fields, "side", str)
    if name not in _WAYS:
        raise InputError(
            _("{what}'s side must be one of {choices}, not {name}").format(
                what=what, choices=", ".join(_WAYS), name=shown(name)
            )
        )
    return side_of(cell_from(field(fields, "cell", list), _("{what}'s cell").format(what=what)), _WAYS[name])


def side_to_fields(side: Side) -> dict[str, Any]:
    return {"cell": side[0], "side": side[1].name.lower()}


def _turnstile(fields: Fields) -> Turnstile:
    check_names(fields, ("cell", "upright"), _("a turnstile"))
    cell = cell_from(field(fields, "cell", list), _("a turnstile's cell"))
    return Turnstile(cell, field(fields, "upright", bool, True))
