"""Named ways to make a level harder. Curses, perilous ways and depths all choose from these."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial

from game.campaigns.descent.zones import LEVELS_PER_ZONE
from game.language import N_
from game.maze.search import distances
from game.rules.hunter_kind import HunterKind
from game.rules.level import HunterStart, Level
from game.rules.limits import hunter_limit
from game.rules.tuning import DARK_TUNING

_LIGHT_CELLS = 5
_SWIFT_UNITS = 5
_MOST_SPEED_UNITS = 90  # they gain 10 on the run to the exit
_NEWCOMER_SPEED_PERCENT = 92  # of the pack's


@dataclass(frozen=True)
class Hardship:
    title: str
    text: str
    sprite: str
    harden: Callable[[Level], Level] = lambda level: level  # two act on the run, and on no level
    adds_hunter: bool = False


def _with_hunter(kind: HunterKind, level: Level) -> Level:
    """Its post is as far as can be from the start and the other posts."""
    maze = level.maze
    if len(level.hunters) >= hunter_limit(maze):
        return level
    posts = [hunter.cell for hunter in level.hunters if maze.is_open(hunter.cell)]
    from_start, *from_posts = (distances(maze, cell) for cell in (level.start, *posts))
    taken = {level.exit, *level.cracks, *level.lantern_numbers}
    cell = max(
        (cell for cell in maze.open_cells() if cell not in taken),
        key=lambda cell: (
            min(steps[maze.index(cell)] for steps in (from_start, *from_posts)) + from_start[maze.index(cell)]
        ),
    )
    pack_speed = min(hunter.speed_units for hunter in level.hunters if hunter.kind.catches)
    newcomer = HunterStart(kind, cell, max(1, pack_speed * _NEWCOMER_SPEED_PERCENT // 100))
    return replace(level, hunters=(*level.hunters, newcomer))


def _swifter(level: Level) -> Level:
    hunters = (
        replace(hunter, speed_units=min(_MOST_SPEED_UNITS, hunter.speed_units + _SWIFT_UNITS))
        if hunter.kind.catches
        else hunter
        for hunter in level.hunters
    )
    return replace(level, hunters=tuple(hunters))


def _tuned(level: Level, **values: int) -> Level:
    return replace(level, tuning=replace(level.tuning, **values))


def _darkened(level: Level) -> Level:
    return level if level.light_cells else replace(_tuned(level, **DARK_TUNING), light_cells=_LIGHT_CELLS)


def _damp(level: Level) -> Level:
    """A level that only a blaze can win keeps its meter."""
    is_needed = level.boss or level.key_count
    return level if is_needed else _tuned(level, blaze_sparks=level.tuning.blaze_sparks * 4 // 3)


def _heavy(level: Level) -> Level:
    return _tuned(level, dash_moths=level.tuning.dash_moths + 1) if level.tuning.dash_moths else level


# fmt: off
HARDSHIPS = {
    "fox": Hardship(N_("Another fox"), N_("One more fox joins the hunt."), "ambusher",
                    partial(_with_hunter, HunterKind.AMBUSHER), adds_hunter=True),
    "serpent": Hardship(N_("Another serpent"), N_("One more serpent joins the hunt."), "flanker",
                        partial(_with_hunter, HunterKind.FLANKER), adds_hunter=True),
    "owl": Hardship(N_("A sleeping owl"), N_("After the first boss, an owl sleeps in each maze."), "sentry",
                    partial(_with_hunter, HunterKind.SENTRY), adds_hunter=True),
    "swift": Hardship(N_("Quick hunters"), N_("Hunters run faster."), "minotaur", _swifter),
    "restless": Hardship(N_("No rest"), N_("Hunters never fall back."), "minotaur",
                         lambda level: _tuned(level, press_ticks=0)),
    "dark": Hardship(N_("Darkness"), N_("Only your train lights the way."), "lantern", _darkened),
    "breathless": Hardship(N_("Short breath"), N_("Hunters rest half as long."), "minotaur",
                           lambda level: _tuned(level, breath_ticks=level.tuning.breath_ticks // 2)),
    "damp": Hardship(N_("Damp sparks"), N_("The meter takes more sparks."), "spark", _damp),
    "heavy": Hardship(N_("Heavy wings"), N_("A dash costs one more moth."), "moth", _heavy),
    "lean": Hardship(N_("Lean times"), N_("A boss gives one life fewer."), "flame"),
    "narrow": Hardship(N_("Narrow choice"), N_("A pick offers two charms."), "gem"),
}
# fmt: on


def hardened(level: Level, names: Iterable[str]) -> Level:
    for name in names:
        level = HARDSHIPS[name].harden(level)
    return level


def suits_level(name: str, number: int) -> bool:
    """The first zone's mazes are too small for another hunter."""
    return number > LEVELS_PER_ZONE or not HARDSHIPS[name].adds_hunter
