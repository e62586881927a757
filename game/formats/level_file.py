"""A whole Level as readable JSON. A replay holds the same fields."""

from typing import Any

from game.errors import InputError
from game.formats import document
from game.formats.document import Fields, check_names, field, member, number, objects, shown, typed
from game.formats.tuning_fields import VERSION_1_NAMES, tuning_from_fields, tuning_to_fields
from game.maze.dice import check_seed
from game.maze.grid import Cell, Direction, Maze, Side
from game.rules.level import (
    Difficulty,
    Door,
    GoalKind,
    HunterKind,
    HunterStart,
    Lantern,
    Level,
    Loot,
    Origin,
    Power,
)
from game.rules.limits import check_level
from game.rules.space import side_of
from game.rules.world import Turnstile

VERSION = 2
EXTENSION = ".level"
MAX_BYTES = 8 * 2**20
MAX_LEVEL_NUMBER = 9999
_VERSION_1_NAMES = (
    *("walls", "tiles", "start", "exit", "loot", "enemies", "doors"),
    *("light_cells", "par_ticks", "theme", "tuning", "origin"),
)
_NAMES = (
    *("format", "version", *_VERSION_1_NAMES, "goal", "lanterns", "star_train"),
    *("hedges", "cracks", "turnstiles", "breach", "boss_phases"),
)
_VERSION_1_LOOT = {"key", "gem", "spark", "gate", "hammer", "frost"}
_VERSION_1_HUNTERS = {"minotaur", "ambusher", "sentry", "flanker"}
_WAYS = {direction.name.lower(): direction for direction in Direction}
_POWERS = {name.lower(): power for name, power in Power.__members__.items() if power}


def dump_level(level: Level) -> bytes:
    fields = level_to_fields(level)
    return document.dump("level", version_needed(fields), fields)


def version_needed(fields: Fields) -> int:
    """The oldest version that holds all of a level, so that older releases open what they can play."""
    is_old = (
        set(fields) <= set(_VERSION_1_NAMES)
        and set(fields["loot"]) <= _VERSION_1_LOOT
        and {hunter["kind"] for hunter in fields["enemies"]} <= _VERSION_1_HUNTERS
        and tuple(fields["tuning"]) == VERSION_1_NAMES
        and "campaign" not in fields.get("origin", ())
    )
    return 1 if is_old else VERSION


def load_level(data: bytes) -> Level:
    if len(data) > MAX_BYTES:
        raise InputError(f"a level file can be at most {MAX_BYTES // 2**20} MB")
    return level_from_fields(document.load(data, "level", VERSION))


def fingerprint(level: Level) -> str:
    """The same for two levels only if they are the very same level."""
    import hashlib  # slow to load, and first needed when a level is won

    return hashlib.sha256(repr(level_to_fields(level)).encode()).hexdigest()[:16]


def level_to_fields(level: Level) -> dict[str, Any]:
    """Fields since version 1 are left out unless they are in use, which keeps released fingerprints."""
    fields: dict[str, Any] = {
        "walls": "blocks" if level.maze.blocks else "thin",
        "tiles": level.maze.tiles(),
        "start": level.start,
        "exit": level.exit,
        "loot": {loot.value: cells for loot in Loot if (cells := level.cells_with(loot))},
        "enemies": [
            {"kind": hunter.kind.value, "cell": hunter.cell, "speed": hunter.speed_units}
            for hunter in level.hunters
        ],
        "doors": [_side_to_fields(door.side) | {"phase_ticks": door.phase_ticks} for door in level.doors],
        "light_cells": level.light_cells,
        "par_ticks": level.par_ticks,
        "theme": level.theme,
        "tuning": tuning_to_fields(level.tuning),
    }
    if level.origin:
        fields["origin"] = origin_to_fields(level.origin)
    if level.goal is not GoalKind.KEYS:
        fields["goal"] = level.goal.value
    if level.lanterns:
        fields["lanterns"] = lanterns_to_fields(level)
    if level.star_train:
        fields["star_train"] = level.star_train
    return fields | twists_to_fields(level)


def twists_to_fields(level: Level) -> dict[str, Any]:
    """Those that it has, with what its goal adds to the maze."""
    fields = {
        "hedges": [_side_to_fields(side) for side in level.hedges],
        "cracks": level.cracks,
        "turnstiles": [{"cell": each.cell, "upright": each.is_upright} for each in level.turnstiles],
        "breach": level.breach,
        "boss_phases": [
            [name for name, power in _POWERS.items() if power in phase] for phase in level.boss_phases
        ],
    }
    return {name: value for name, value in fields.items() if value}


def level_from_fields(fields: Fields) -> Level:
    """Of any version: each only adds fields, whose absence means "off"."""
    check_names(fields, _NAMES, "a level")
    return check_level(
        Level(
            maze=_maze(fields),
            start=_cell(field(fields, "start", list), "the start"),
            exit=_cell(field(fields, "exit", list), "the exit"),
            loot=_loot(field(fields, "loot", dict, {})),
            hunters=tuple(map(_hunter, objects(fields, "enemies"))),
            doors=tuple(map(_door, objects(fields, "doors"))),
            light_cells=field(fields, "light_cells", int, 0),
            par_ticks=field(fields, "par_ticks", int, 0),
            tuning=tuning_from_fields(field(fields, "tuning", dict, {})),
            theme=field(fields, "theme", str, "")[:40],
            origin=origin_from_fields(field(fields, "origin", dict)) if "origin" in fields else None,
            goal=member(fields, "goal", GoalKind) if "goal" in fields else _implied_goal(fields),
            lanterns=tuple(map(_lantern, objects(fields, "lanterns"))),
            star_train=field(fields, "star_train", int, 0),
            hedges=tuple(map(_hedge, objects(fields, "hedges"))),
            cracks=tuple(_cell(value, "a crack") for value in field(fields, "cracks", list, [])),
            turnstiles=tuple(map(_turnstile, objects(fields, "turnstiles"))),
            breach=_cell(fields["breach"], "the breach") if "breach" in fields else None,
            boss_phases=tuple(map(_boss_phase, field(fields, "boss_phases", list, []))),
        )
    )


def lanterns_to_fields(level: Level) -> list[dict[str, Any]]:
    return [{"cell": lantern.cell, "needs": lantern.needs} for lantern in level.lanterns]


def origin_to_fields(origin: Origin) -> dict[str, Any]:
    fields = {"level": origin.number, "seed": origin.seed, "difficulty": origin.difficulty.value}
    if (origin.campaign, origin.edition) == (Origin.campaign, Origin.edition):
        return fields
    return fields | {"campaign": origin.campaign, "edition": origin.edition}


def origin_from_fields(fields: Fields) -> Origin:
    return Origin(
        number(fields, "level", 1, MAX_LEVEL_NUMBER),
        check_seed(field(fields, "seed", int)),
        member(fields, "difficulty", Difficulty),
        field(fields, "campaign", str, Origin.campaign)[:40],
        number(fields, "edition", 1, 10**6, Origin.edition),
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


def _hunter(fields: Fields) -> HunterStart:
    check_names(fields, ("kind", "cell", "speed"), "an enemy")
    cell = _cell(field(fields, "cell", list), "an enemy's cell")
    return HunterStart(
        member(fields, "kind", HunterKind), cell, field(fields, "speed", int, HunterStart.speed_units)
    )


def _implied_goal(fields: Fields) -> GoalKind:
    return GoalKind.LANTERNS if fields.get("lanterns") else GoalKind.KEYS


def _lantern(fields: Fields) -> Lantern:
    check_names(fields, ("cell", "needs"), "a lantern")
    return Lantern(_cell(field(fields, "cell", list), "a lantern's cell"), field(fields, "needs", int))


def _door(fields: Fields) -> Door:
    check_names(fields, ("cell", "side", "phase_ticks"), "a door")
    return Door(_side(fields, "a door"), field(fields, "phase_ticks", int, 0))


def _hedge(fields: Fields) -> Side:
    check_names(fields, ("cell", "side"), "a hedge")
    return _side(fields, "a hedge")


def _side(fields: Fields, what: str) -> Side:
    name = field(fields, "side", str)
    if name not in _WAYS:
        raise InputError(f"{what}'s side must be one of {', '.join(_WAYS)}, not {shown(name)}")
    return side_of(_cell(field(fields, "cell", list), f"{what}'s cell"), _WAYS[name])


def _side_to_fields(side: Side) -> dict[str, Any]:
    return {"cell": side[0], "side": side[1].name.lower()}


def _turnstile(fields: Fields) -> Turnstile:
    check_names(fields, ("cell", "upright"), "a turnstile")
    cell = _cell(field(fields, "cell", list), "a turnstile's cell")
    return Turnstile(cell, field(fields, "upright", bool, True))


def _boss_phase(names: object) -> Power:
    phase = Power.NONE
    for name in typed(names, list, 'each of "boss_phases"'):
        if not isinstance(name, str) or name not in _POWERS:
            raise InputError(f"a boss's power must be one of {', '.join(_POWERS)}, not {shown(name)}")
        phase |= _POWERS[name]
    return phase
