"""Deals an arena: two halves that are each other's image, with a lantern in each and a corridor between."""

from dataclasses import replace

from game.campaigns.rush.arenas import RUSH, Arena, arena_of
from game.campaigns.rush.layouts import carve_layout, image_of, seam_doors
from game.campaigns.twisting import Twist
from game.maze.grid import Maze
from game.rules.halves import Half, Layout
from game.rules.level import Door, GoalKind, HunterStart, Lantern, Level, Origin
from game.rules.rush.laying import four_places, with_layout
from game.rules.tuning import Tuning, arena_tuning
from game.work import Work

GOOD_TRAIN = 8
_LAYOUTS = 8  # for each half; it opens with the last
_LIGHT_CELLS = 6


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
