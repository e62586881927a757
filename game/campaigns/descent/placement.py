"""Builds one candidate level from a plan: a maze, then everything in it. `deal` proves it."""

from game.campaigns import carving
from game.campaigns.descent.curve import Plan
from game.campaigns.descent.strewing import strew
from game.maze.dice import Dice
from game.maze.flood import distances
from game.maze.grid import Cell, Maze
from game.rules.hunters.kinds import HunterKind
from game.rules.level import GoalKind, HunterStart, Lantern, Level, Origin
from game.rules.loot import Loot
from game.work import Work

_SAMPLES = 14
_LONGEST_LEG_STEPS = 26  # from one landmark to the next
_HUNTER_START_STEPS = (8, 20)
_SENTRY_POST_STEPS = (2, 4)  # from a lantern
_SPEED_OFFSETS = {HunterKind.AMBUSHER: -3, HunterKind.SENTRY: -5}


def candidate(plan: Plan, origin: Origin, dice: Dice) -> Work[Level | None]:
    """None if this maze has no room for what the plan asks."""
    zone = plan.zone
    maze = yield from carving.carve(
        plan.width, plan.height, zone.algorithm, zone.braid_percent, zone.longest_detour_cells, dice
    )
    free = yield from carving.through_cells(maze, carving.dead_ends(maze))
    landmarks = yield from _landmarks(maze, free, len(plan.needs) + 2, dice)
    if not landmarks:
        return None
    start, exit_cell, *lanterns = landmarks
    loot = yield from strew(maze, start, landmarks, plan.moths, plan.tuning.blaze_sparks > 0, dice)
    free = [cell for cell in free if cell not in landmarks]
    hunters = yield from _hunters(maze, plan, start, lanterns, free, dice)
    bare = [cell for cell in free if cell not in loot]
    if not hunters or len(bare) < len(plan.items) or list(loot.values()).count(Loot.MOTH) < plan.moths:
        return None
    dice.shuffle(bare)
    return Level(
        maze,
        start,
        exit_cell,
        loot | dict(zip(bare, plan.items, strict=False)),
        hunters,
        doors=(yield from carving.doors(maze, plan.doors, start, free, dice)),
        light_cells=plan.light_cells,
        tuning=plan.tuning,
        theme=zone.theme,
        origin=origin,
        goal=GoalKind.LANTERNS,
        lanterns=tuple(map(Lantern, lanterns, plan.needs)),
        star_train=plan.star_train,
    )


def _landmarks(maze: Maze, free: list[Cell], count: int, dice: Dice) -> Work[list[Cell]]:
    """Cells well apart, each with a short way round it, so that passing a lantern by is always possible."""
    chosen: list[Cell] = []
    steps = [_LONGEST_LEG_STEPS] * len(maze.exits)  # from the nearest of those chosen
    for _ in range(count):
        spots = [cell for cell in free if 0 < steps[maze.index(cell)] <= _LONGEST_LEG_STEPS]
        samples = [dice.pick(spots) for _ in range(_SAMPLES)]
        yield
        samples = [cell for cell in samples if carving.can_be_passed_by(maze, cell, tuple(chosen))]
        if not samples:
            return []
        chosen.append(max(samples, key=lambda cell: steps[maze.index(cell)]))
        from_newest = distances(maze, chosen[-1])
        steps = list(map(min, steps, from_newest)) if len(chosen) > 1 else from_newest
        yield
    return chosen


def _hunters(
    maze: Maze, plan: Plan, start: Cell, lanterns: list[Cell], free: list[Cell], dice: Dice
) -> Work[tuple[HunterStart, ...]]:
    """A sleeper guards a lantern, and the others start a few seconds away. Empty if they do not fit."""
    from_start, hunters = distances(maze, start), list[HunterStart]()
    free = [cell for cell in free if from_start[maze.index(cell)] >= _HUNTER_START_STEPS[0]]
    for kind in plan.hunters:
        steps = distances(maze, dice.pick(lanterns)) if kind.sleeps else from_start
        nearest, furthest = _SENTRY_POST_STEPS if kind.sleeps else _HUNTER_START_STEPS
        spots = [cell for cell in free if nearest <= steps[maze.index(cell)] <= furthest]
        if not spots:
            return ()
        hunters.append(
            HunterStart(kind, dice.pick(spots), max(1, plan.speed_percent + _SPEED_OFFSETS.get(kind, 0)))
        )
        free.remove(hunters[-1].cell)
        yield
    return tuple(hunters)
