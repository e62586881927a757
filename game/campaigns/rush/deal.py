"""Deals an arena: a seam with gaps in it, a lantern on either side, and each half's layouts."""

from dataclasses import replace

from game.campaigns.rush.arenas import RUSH, Arena, arena_of
from game.campaigns.rush.layouts import GAP_ROWS, HALF_WIDTH, HEIGHT, carve_layout
from game.campaigns.twisting import Twist
from game.maze.dice import Dice
from game.maze.grid import RIGHT, Cell, Maze
from game.rules.halves import Half, Layout
from game.rules.level import Door, GoalKind, HunterStart, Lantern, Level, Origin
from game.rules.rush.laying import with_layout
from game.rules.space import CELL_UNITS, TICKS_PER_SECOND
from game.rules.tuning import Tuning
from game.work import Work

_LAYOUTS = 7  # for each half; it opens with the last
_MIDDLE_ROW, _LAST_ROW, _LAST_COL = HEIGHT // 2, HEIGHT - 1, 2 * HALF_WIDTH - 1
_DOOR_ROWS = (3, 9)
_START = _MIDDLE_ROW, HALF_WIDTH - 1
_LANTERN_INSET_CELLS = 2
_LAIRS = (0, _LAST_COL), (_LAST_ROW, 0), (_MIDDLE_ROW, _LAST_COL - 4), (0, 0)
_GOOD_TRAIN = 8
_LIGHT_CELLS = 6

_TUNING = Tuning(
    spark_points=0,
    max_multiplier=1,
    near_miss_points=0,
    max_near_misses=40,
    blaze_sparks=24,
    burn_points=200,
    rekindle_ticks=75,
    rush_ticks=180 * TICKS_PER_SECOND,
    top_pace=72,
    pace_per_multiplier=8,
    pace_per_gear=24,
    pace_fade_ticks=5 * TICKS_PER_SECOND,
)
_DARK_TUNING = replace(_TUNING, moth_light_units=CELL_UNITS // 4, lantern_light_cells=4)


def deal_arena(origin: Origin) -> Work[Level]:
    arena = arena_of(origin)
    name = f"{RUSH}/{arena.zone}/{origin.seed}"
    row = _MIDDLE_ROW - 2 + Dice(name).below(5)
    lanterns = (row, _LANTERN_INSET_CELLS), (_LAST_ROW - row, _LAST_COL - _LANTERN_INSET_CELLS)
    halves = (
        (yield from _half(arena, 0, lanterns[0], f"{name}/left")),
        (yield from _half(arena, HALF_WIDTH, lanterns[1], f"{name}/right")),
    )
    level = replace(_bare_arena(arena, lanterns), origin=origin, halves=halves)
    for half in halves:
        level = with_layout(level, half, half.layouts[-1])
    return level


def _half(arena: Arena, left: int, lantern: Cell, name: str) -> Work[Half]:
    own_lantern, way_in = (lantern[0], lantern[1] - left), (_MIDDLE_ROW, 0 if left else HALF_WIDTH - 1)
    layouts: list[Layout] = []
    for number in range(_LAYOUTS):
        layouts += [(yield from carve_layout(arena, own_lantern, way_in, f"{name}/{number}"))]
    return Half(left, tuple(layouts))


def _bare_arena(arena: Arena, lanterns: tuple[Cell, ...]) -> Level:
    """All that never changes. Its exit never opens."""
    seam = {row: ((row, HALF_WIDTH - 1), RIGHT) for row in GAP_ROWS}
    doors = (Door(seam[row], place * Tuning.door_open_ticks) for place, row in enumerate(_DOOR_ROWS))
    is_dark = Twist.DARK in arena.twists
    return Level(
        Maze(2 * HALF_WIDTH, HEIGHT, bytes(2 * HALF_WIDTH * HEIGHT)).with_sides(opened=seam.values()),
        start=_START,
        exit=_START,
        hunters=tuple(
            HunterStart(kind, lair, arena.speed_percent)
            for kind, lair in zip(arena.hunters, _LAIRS, strict=False)
        ),
        doors=tuple(doors) if Twist.DOORS in arena.twists else (),
        light_cells=_LIGHT_CELLS if is_dark else 0,
        tuning=_DARK_TUNING if is_dark else _TUNING,
        theme=arena.zone,
        goal=GoalKind.RUSH,
        lanterns=tuple(Lantern(cell, 1) for cell in lanterns),
        star_train=_GOOD_TRAIN,
    )
