"""A whole Level as readable JSON. A replay holds the same fields."""

from dataclasses import asdict
from dataclasses import fields as dataclass_fields
from typing import Any

from game.errors import InputError
from game.formats import document
from game.formats.document import Fields, field, member, number, objects, shown, typed
from game.formats.files import decode_text
from game.maze.dice import check_seed
from game.maze.grid import Cell, Direction, Maze
from game.rules.level import Difficulty, Door, HunterKind, HunterStart, Level, Loot, Origin, Tuning
from game.rules.limits import check_level
from game.rules.space import side_of

VERSION = 1
EXTENSION = ".level"
MAX_BYTES = 8 * 2**20
MAX_LEVEL_NUMBER = 9999
_WAYS = {direction.name.lower(): direction for direction in Direction}


def dump_level(level: Level) -> bytes:
    return document.dump("level", VERSION, level_to_fields(level))


def is_level_file(data: bytes) -> bool:
    return len(data) <= MAX_BYTES and '"labyrun-level"' in decode_text(data)


def load_level(data: bytes) -> Level:
    if len(data) > MAX_BYTES:
        raise InputError(f"a level file can be at most {MAX_BYTES // 2**20} MB")
    return level_from_fields(document.load(data, "level", VERSION))


def fingerprint(level: Level) -> str:
    """The same for two levels only if they are the very same level."""
    import hashlib  # slow to load, and first needed when a level is won

    return hashlib.sha256(repr(level_to_fields(level)).encode()).hexdigest()[:16]


def level_to_fields(level: Level) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "walls": "blocks" if level.maze.blocks else "thin",
        "tiles": level.maze.tiles(),
        "start": level.start,
        "exit": level.exit,
        "loot": {loot.value: cells for loot in Loot if (cells := level.cells_with(loot))},
        "enemies": [
            {"kind": enemy.kind.value, "cell": enemy.cell, "speed": enemy.speed_units}
            for enemy in level.hunters
        ],
        "doors": [
            {"cell": door.side[0], "side": door.side[1].name.lower(), "phase_ticks": door.phase_ticks}
            for door in level.doors
        ],
        "light_cells": level.light_cells,
        "par_ticks": level.par_ticks,
        "theme": level.theme,
        "tuning": asdict(level.tuning),
    }
    if level.origin:
        fields["origin"] = origin_to_fields(level.origin)
    return fields


def level_from_fields(fields: Fields) -> Level:
    return check_level(
        Level(
            maze=_maze(fields),
            start=_cell(field(fields, "start", list), "the start"),
            exit=_cell(field(fields, "exit", list), "the exit"),
            loot=_loot(field(fields, "loot", dict, {})),
            hunters=tuple(map(_enemy, objects(fields, "enemies"))),
            doors=tuple(map(_door, objects(fields, "doors"))),
            light_cells=field(fields, "light_cells", int, 0),
            par_ticks=field(fields, "par_ticks", int, 0),
            tuning=_tuning(field(fields, "tuning", dict, {})),
            theme=field(fields, "theme", str, "")[:40],
            origin=origin_from_fields(field(fields, "origin", dict)) if "origin" in fields else None,
        )
    )


def origin_to_fields(origin: Origin) -> dict[str, Any]:
    return {"level": origin.number, "seed": origin.seed, "difficulty": origin.difficulty.value}


def origin_from_fields(fields: Fields) -> Origin:
    return Origin(
        number(fields, "level", 1, MAX_LEVEL_NUMBER),
        check_seed(field(fields, "seed", int)),
        member(fields, "difficulty", Difficulty),
    )


def _maze(fields: Fields) -> Maze:
    tiles = [typed(row, str, 'each row of "tiles"') for row in field(fields, "tiles", list)]
    walls = field(fields, "walls", str)
    if walls not in ("thin", "blocks"):
        raise InputError(f'"walls" must be thin or blocks, not {shown(walls)}')
    return Maze.from_blocks(tiles) if walls == "blocks" else Maze.from_walls(tiles)


def _cell(value: object, what: str) -> Cell:
    if not (
        isinstance(value, list) and len(value) == 2 and all(type(n) is int and abs(n) < 10**9 for n in value)
    ):
        raise InputError(f"{what} must be [row, col], not {shown(value)}")
    return value[0], value[1]


def _loot(fields: Fields) -> dict[Cell, Loot]:
    lying: dict[Cell, Loot] = {}
    for name in fields:
        loot = member({"loot": name}, "loot", Loot)
        for value in field(fields, name, list):
            if (cell := _cell(value, f"a {name}")) in lying:
                raise InputError(f"a {name} and a {lying[cell].value} both lie at {cell}")
            lying[cell] = loot
    return lying


def _enemy(fields: Fields) -> HunterStart:
    cell = _cell(field(fields, "cell", list), "an enemy's cell")
    return HunterStart(
        member(fields, "kind", HunterKind), cell, field(fields, "speed", int, HunterStart.speed_units)
    )


def _door(fields: Fields) -> Door:
    name = field(fields, "side", str)
    if name not in _WAYS:
        raise InputError(f"a door's side must be one of {', '.join(_WAYS)}, not {shown(name)}")
    cell = _cell(field(fields, "cell", list), "a door's cell")
    return Door(side_of(cell, _WAYS[name]), field(fields, "phase_ticks", int, 0))


def _tuning(fields: Fields) -> Tuning:
    known = {setting.name for setting in dataclass_fields(Tuning)}
    for name in fields:
        if name not in known:
            raise InputError(f'"tuning" has no value called {shown(name)}')
    return Tuning(**{name: field(fields, name, int) for name in fields})
