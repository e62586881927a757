"""A whole Level as readable JSON. A replay holds the same fields."""

from collections import deque
from collections.abc import Callable
from typing import Any

from game.errors import InputError
from game.formats import document
from game.formats.boss_fields import boss_from_fields, boss_to_fields
from game.formats.charm_fields import charms_from_fields, charms_to_fields
from game.formats.detail_fields import DETAIL_NAMES, details_from_fields, details_to_fields
from game.formats.document import Fields, check_names, field, member, number, objects, shown, typed
from game.formats.floor_fields import (
    TWIST_NAMES,
    cell_from,
    loot_from_fields,
    loot_to_fields,
    placed_twists_from_fields,
    placed_twists_to_fields,
    side_from_fields,
    side_to_fields,
    tiles_from_fields,
)
from game.formats.half_fields import halves_from_fields, halves_to_fields
from game.formats.party_fields import party_from_fields, party_to_fields
from game.formats.tuning_fields import (
    CLASSIC,
    nearest_rules,
    rules_from_fields,
    tuning_to_fields,
    with_tuning,
)
from game.language import _
from game.maze.dice import check_seed
from game.maze.grid import Maze
from game.rules.hunter_kind import HunterKind
from game.rules.level import (
    MAX_LEVEL_NUMBER,
    Difficulty,
    Door,
    GoalKind,
    HunterStart,
    Lantern,
    Level,
    Origin,
    Power,
)
from game.rules.limits import check_level

VERSION = 3
EXTENSION = ".level"
MAX_BYTES = 8 * 2**20
_NAMES = (
    *("format", "version", "walls", "tiles", "start", "exit", "loot", "enemies", "doors"),
    *("light_cells", "par_ticks", "theme", "tuning", "origin", "goal", "lanterns", "star_train"),
    *(*TWIST_NAMES, "breach", "boss_phases", "halves", "party", "queen", "boss", "calm", "swarm"),
    *("charms", "rules", *DETAIL_NAMES),
)
_POWERS = {name.lower(): power for name, power in Power.__members__.items() if power}


def dump_level(level: Level) -> bytes:
    return document.dump("level", VERSION, level_to_fields(level))


def load_level(data: bytes, check: Callable[[Level], Level] = check_level) -> Level:
    """With `check_draft`, it may be unfinished."""
    check_size(len(data))
    fields = document.load(data, "level", VERSION)
    return level_from_fields(fields, fields["version"], check)


def check_size(size_bytes: int) -> None:
    if size_bytes > MAX_BYTES:
        raise InputError(_("a level file can be at most {size} MB").format(size=MAX_BYTES // 2**20))


_fingerprints: deque[tuple[Level, str]] = deque(maxlen=4)


def fingerprint(level: Level) -> str:
    """The same for two levels only if they play alike, whatever their titles, authors and medals."""
    import hashlib  # slow to load, and not needed for the menu

    for known, digest in _fingerprints:  # the last few are remembered
        if known is level:
            return digest
    fields = _play_fields(level, CLASSIC) | ({"lives": level.lives} if level.lives != Level.lives else {})
    digest = hashlib.sha256(repr(fields).encode()).hexdigest()[:16]
    _fingerprints.append((level, digest))
    return digest


def level_to_fields(level: Level, rules: str = "") -> dict[str, Any]:
    """In the newest version. Its tuning is told from `rules`, or else from those that it is nearest to."""
    rules = rules or nearest_rules(level)
    fields = details_to_fields(level) | ({"rules": rules} if rules == CLASSIC else {})
    return fields | _play_fields(level, rules)


def _play_fields(level: Level, rules: str) -> dict[str, Any]:
    """Fields since version 1 are left out unless they are in use, which keeps released fingerprints."""
    fields: dict[str, Any] = {
        "walls": "corridors" if level.has_corridors else "blocks" if level.maze.blocks else "thin",
        "tiles": level.maze.tiles(),
        "start": level.start,
        "exit": level.exit,
        "loot": loot_to_fields(level.loot),
        "enemies": [
            {"kind": hunter.kind.value, "cell": hunter.cell, "speed": hunter.speed_units}
            for hunter in level.hunters
        ],
        "doors": [side_to_fields(door.side) | {"phase_ticks": door.phase_ticks} for door in level.doors],
        "light_cells": level.light_cells,
        "par_ticks": level.par_ticks,
        "theme": level.theme,
        "tuning": tuning_to_fields(level, rules),
    }
    if level.origin:
        fields["origin"] = origin_to_fields(level.origin)
    if level.goal is not GoalKind.KEYS:
        fields["goal"] = level.goal.value
    if level.lanterns:
        fields["lanterns"] = lanterns_to_fields(level)
    if level.star_train:
        fields["star_train"] = level.star_train
    if level.charms:
        fields["charms"] = charms_to_fields(level.charms)
    if level.party:
        fields["party"] = party_to_fields(level.party)
    return fields | twists_to_fields(level) | halves_to_fields(level.halves)


def twists_to_fields(level: Level) -> dict[str, Any]:
    """Those that it has, with what its goal adds to the maze."""
    fields = {
        "breach": level.breach,
        "queen": level.queen,
        "boss": level.boss and boss_to_fields(level.boss),
        "calm": level.is_calm,
        "swarm": level.swarm,
        "boss_phases": [
            [name for name, power in _POWERS.items() if power in phase] for phase in level.boss_phases
        ],
    }
    return placed_twists_to_fields(level) | {name: value for name, value in fields.items() if value}


def level_from_fields(
    fields: Fields, version: int = VERSION, check: Callable[[Level], Level] = check_level
) -> Level:
    """`version` is that of the file which holds them. Each adds fields, whose absence means "off"."""
    check_names(fields, _NAMES, _("a level"))
    maze = _maze(fields)
    level = Level(
        maze=maze,
        start=cell_from(field(fields, "start", list), _("the start")),
        exit=cell_from(field(fields, "exit", list), _("the exit")),
        loot=loot_from_fields(field(fields, "loot", dict, {})),
        hunters=tuple(map(_hunter, objects(fields, "enemies"))),
        doors=tuple(map(_door, objects(fields, "doors"))),
        light_cells=field(fields, "light_cells", int, 0),
        par_ticks=field(fields, "par_ticks", int, 0),
        theme=field(fields, "theme", str, "")[:40],
        origin=origin_from_fields(field(fields, "origin", dict)) if "origin" in fields else None,
        goal=member(fields, "goal", GoalKind) if "goal" in fields else _implied_goal(fields),
        lanterns=tuple(map(_lantern, objects(fields, "lanterns"))),
        star_train=field(fields, "star_train", int, 0),
        breach=cell_from(fields["breach"], _("the breach")) if "breach" in fields else None,
        boss=boss_from_fields(field(fields, "boss", dict)) if "boss" in fields else None,
        is_calm=field(fields, "calm", bool, False),
        swarm=field(fields, "swarm", int, 0),
        charms=charms_from_fields(field(fields, "charms", list, [])),
        has_corridors=_walls(fields) == "corridors",
        queen=cell_from(fields["queen"], _("the queen")) if "queen" in fields else None,
        boss_phases=tuple(map(_boss_phase, field(fields, "boss_phases", list, []))),
        halves=halves_from_fields(fields, maze),
        party=party_from_fields(field(fields, "party", dict)) if "party" in fields else None,
        **placed_twists_from_fields(fields),
        **details_from_fields(fields, version),
    )
    return check(with_tuning(level, rules_from_fields(fields, version), field(fields, "tuning", dict, {})))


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
    tiles = tiles_from_fields(fields)
    walls = _walls(fields)
    if walls not in ("thin", "blocks", "corridors"):
        raise InputError(
            _('"walls" must be thin, blocks or corridors, not {walls}').format(walls=shown(walls))
        )
    return Maze.from_walls(tiles) if walls == "thin" else Maze.from_blocks(tiles)


def _walls(fields: Fields) -> str:
    return field(fields, "walls", str).strip().lower()


def _hunter(fields: Fields) -> HunterStart:
    check_names(fields, ("kind", "cell", "speed"), _("an enemy"))
    cell = cell_from(field(fields, "cell", list), _("an enemy's cell"))
    return HunterStart(
        member(fields, "kind", HunterKind), cell, field(fields, "speed", int, HunterStart.speed_units)
    )


def _implied_goal(fields: Fields) -> GoalKind:
    return GoalKind.LANTERNS if fields.get("lanterns") else GoalKind.KEYS


def _lantern(fields: Fields) -> Lantern:
    check_names(fields, ("cell", "needs"), _("a lantern"))
    return Lantern(cell_from(field(fields, "cell", list), _("a lantern's cell")), field(fields, "needs", int))


def _door(fields: Fields) -> Door:
    check_names(fields, ("cell", "side", "phase_ticks"), _("a door"))
    return Door(side_from_fields(fields, _("a door")), field(fields, "phase_ticks", int, 0))


def _boss_phase(names: object) -> Power:
    phase = Power.NONE
    for name in typed(names, list, _('each of "boss_phases"')):
        if not isinstance(name, str) or name not in _POWERS:
            raise InputError(
                _("a boss's power must be one of {choices}, not {name}").format(
                    choices=", ".join(_POWERS), name=shown(name)
                )
            )
        phase |= _POWERS[name]
    return phase
