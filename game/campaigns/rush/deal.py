"""Deals an arena: two halves that are each other's image, with a lantern in each and a corridor between."""

import math
from dataclasses import replace

from game.campaigns.rush.arenas import RUSH, Arena, arena_of
from game.campaigns.rush.layouts import carve_layout, image_of, seam_doors
from game.campaigns.twisting import Twist
from game.maze.grid import Cell, Maze
from game.rules.halves import Half, Layout
from game.rules.level import Door, GoalKind, HunterStart, Lantern, Level, Origin
from game.rules.rush.laying import steady_cells, with_layout
from game.rules.space import CELL_UNITS, TICKS_PER_SECOND
from game.rules.tuning import Tuning
from game.work import Work

GOOD_TRAIN = 8
_LAYOUTS = 8  # for each half; it opens with the last
_LIGHT_CELLS = 6

_TUNING = Tuning(
    spark_points=0,
    max_multiplier=1,
    near_miss_points=0,
    near_miss_sparks=3,
    max_near_misses=40,
    blaze_sparks=24,
    burn_points=1000,
    dash_moths=2,
    turnstiles_shut=1,
    rekindle_ticks=75,
    rush_ticks=180 * TICKS_PER_SECOND,
    top_pace=103,
    pace_per_multiplier=8,
    pace_per_gear=28,
    pace_fade_ticks=6 * TICKS_PER_SECOND,
    fever_ticks=30 * TICKS_PER_SECOND,
    fever_pace=112,
    fever_times=2,
    short_train_pace=0,
    catch_pace_percent=33,
    sleepers_per_pace=2,
    moth_sparks=1,
    sleeper_points=100,
)


def arena_tuning(is_dark: bool) -> Tuning:
    return replace(_TUNING, moth_light_units=CELL_UNITS // 4, lantern_light_cells=4) if is_dark else _TUNING


def deal_arena(origin: Origin) -> Work[Level]:
    arena, layouts = arena_of(origin), list[Layout]()
    for number in range(_LAYOUTS):
        layouts += [(yield from carve_layout(arena, f"{RUSH}/{arena.zone}/{origin.seed}/{number}"))]
    images = tuple(image_of(layout, arena.is_turned) for layout in layouts)
    halves = Half(0, tuple(layouts)), Half(arena.cols[-1] + 1, images)
    sleepers = tuple(half.placed(cell) for half in halves for cell in half.layouts[-1].sleepers)
    level = replace(_bare_arena(arena), origin=origin, halves=halves, sleepers=sleepers)
    for half in halves:
        level = with_layout(level, half, half.layouts[-1])
    lairs = four_places(level, (0, 0))
    hunters = zip(arena.hunters, lairs, strict=False)
    return replace(
        level, hunters=tuple(HunterStart(kind, lair, arena.speed_percent) for kind, lair in hunters)
    )


def four_places(arena: Level, near: Cell) -> list[Cell]:
    """A cell near this one and its images in the other quarters, all firm floor in every layout.

    They come in two pairs, each of which is a half turn apart. Only a dealt arena is sure to have any.
    """
    steady, last_row, last_col = steady_cells(arena), arena.maze.height - 1, arena.maze.width - 1
    for row, col in sorted(steady, key=lambda cell: math.dist(cell, near)):
        images = [(row, col), (last_row - row, last_col - col), (row, last_col - col), (last_row - row, col)]
        if len(set(images).intersection(steady)) == len(images):
            return images
    return []


def _bare_arena(arena: Arena) -> Level:
    """All that never changes. Its exit never opens."""
    last_row, middle = arena.rows[-1], arena.cols[-1]
    (row, col), is_dark = arena.lantern, Twist.DARK in arena.twists
    lanterns = (row, col), (last_row - row if arena.is_turned else row, 2 * middle - col)
    return Level(
        Maze.from_blocks(["1" * middle + "0" + "1" * middle] * (last_row + 1)),
        start=(last_row // 2, middle),
        exit=(last_row // 2, middle),
        doors=tuple(
            Door(side, place * Tuning.door_open_ticks) for place, side in enumerate(seam_doors(arena))
        ),
        light_cells=_LIGHT_CELLS if is_dark else 0,
        tuning=arena_tuning(is_dark),
        theme=arena.zone,
        goal=GoalKind.RUSH,
        lanterns=tuple(Lantern(cell, 1) for cell in lanterns),
        star_train=GOOD_TRAIN,
        has_corridors=True,
    )
