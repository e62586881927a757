"""Makes an arena of a level that somebody drew."""

from dataclasses import replace

from game.campaigns.corridors.strewing import Strewing
from game.campaigns.rush.deal import GOOD_TRAIN
from game.campaigns.rush.layouts import rows_of_sleepers
from game.maze.dice import Dice
from game.rules.level import GoalKind, Lantern, Level
from game.rules.limits import check_level
from game.rules.loot import Loot
from game.rules.tuning import arena_tuning

_OPEN_CELLS_PER_SPARK, _OPEN_CELLS_PER_SLEEPER = 5, 6


def drawn_arena(level: Level) -> Level:
    """The level as a Rush, or an InputError that says why it cannot be one.

    Its walls, twists, lanterns, moths and ordinary hunters stay. It gets sparks and sleepers if it has none.
    """
    if level.goal is GoalKind.RUSH:
        return level
    arena = Level(
        level.maze,
        level.start,
        level.exit,
        {cell: loot for cell, loot in level.loot.items() if loot in (Loot.MOTH, Loot.SPARK)},
        tuple(each for each in level.hunters if each.kind.catches and not each.kind.is_boss),
        level.doors,
        level.light_cells,
        tuning=arena_tuning(is_dark=bool(level.light_cells)),
        theme=level.theme,
        goal=GoalKind.RUSH,
        lanterns=tuple(Lantern(each.cell, 1) for each in level.lanterns),
        star_train=min(GOOD_TRAIN, len(level.moths)),
        hedges=level.hedges,
        cracks=level.cracks,
        turnstiles=level.turnstiles,
        has_corridors=level.has_corridors,
    )
    return _stocked(check_level(arena))


def _stocked(arena: Level) -> Level:
    """A small maze gets a meter, and a train that builds the pace, that it has enough for."""
    maze, dice = arena.maze, Dice("drawn arena")
    taken = {arena.start, arena.exit, *arena.lantern_numbers, *arena.cracks, *arena.moths}
    strewing = Strewing(maze, taken, dice)
    if not arena.sparks:
        strewing.lay_all_over(Loot.SPARK, maze.open_count() // _OPEN_CELLS_PER_SPARK)
    tuning = replace(
        arena.tuning,
        blaze_sparks=min(arena.tuning.blaze_sparks, len(arena.sparks) + len(strewing.loot)),
        pace_train=min(arena.tuning.pace_train, len(arena.moths)),
    )
    most = maze.open_count() // _OPEN_CELLS_PER_SLEEPER if tuning.blaze_sparks else 0
    sleepers = rows_of_sleepers(maze, taken, most, [*arena.lantern_numbers, *arena.moths], dice)
    return replace(arena, loot={**arena.loot, **strewing.loot}, tuning=tuning, sleepers=sleepers)
