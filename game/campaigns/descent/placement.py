"""Builds one candidate level from a plan: a maze, then everything in it. `deal` proves it."""

from game.campaigns import carving, twisting
from game.campaigns.descent.curve import Plan
from game.campaigns.descent.spillway import carve_spillway, flood_landmarks
from game.campaigns.descent.strewing import strew
from game.campaigns.descent.zones import Twist
from game.maze.dice import Dice
from game.maze.grid import Cell, Maze
from game.maze.search import distances
from game.rules.hunter_kind import HunterKind
from game.rules.level import GoalKind, HunterStart, Lantern, Level, Origin
from game.rules.loot import Loot
from game.rules.world import Turnstile
from game.work import Work

_SAMPLES = 14
_LONGEST_LEG_STEPS = 26  # from one landmark to the next
_HUNTER_START_STEPS = (8, 20)
_SENTRY_POST_STEPS = (2, 4)  # from what it guards
_SPEED_OFFSETS = {HunterKind.AMBUSHER: -3, HunterKind.SENTRY: -5, HunterKind.THIEF: 18}
_CELLS_PER_AVENUE = 32
_CELLS_PER_TWIST = {Twist.HEDGES: 13, Twist.CRACKS: 30, Twist.TURNSTILES: 50, Twist.DOORS: 110}


def candidate(plan: Plan, origin: Origin, dice: Dice) -> Work[Level | None]:
    """None if this maze has no room for what the plan asks."""
    maze, turnstiles = yield from _maze(plan, dice)
    firm = twisting.with_all_shut(maze, turnstiles)
    free = yield from carving.through_cells(firm, carving.dead_ends(firm))
    if plan.goal is GoalKind.FLOOD:
        landmarks = flood_landmarks(maze, free)
    else:
        landmarks = yield from _landmarks(maze, free, len(plan.needs) + 2, dice)
    if not landmarks:
        return None
    start, exit_cell, *others = landmarks
    loot = yield from strew(maze, start, landmarks, plan.moths, plan.tuning.blaze_sparks > 0, dice)
    free = [cell for cell in free if cell not in landmarks]
    hunters = yield from _hunters(maze, plan, start, others if plan.needs else [exit_cell], free, dice)
    bare = [cell for cell in free if cell not in loot]
    if not hunters or len(bare) < len(plan.items) or list(loot.values()).count(Loot.MOTH) < plan.moths:
        return None
    dice.shuffle(bare)
    items = dict(zip(bare, plan.items, strict=False))
    posts = {hunter.cell for hunter in hunters}
    slabs = [cell for cell in free if cell not in items and cell not in posts]
    return Level(
        maze,
        start,
        exit_cell,
        loot | items,
        hunters,
        doors=(yield from carving.doors(firm, _count(plan, Twist.DOORS), start, free, dice)),
        light_cells=plan.light_cells,
        tuning=plan.tuning,
        theme=plan.zone.theme,
        origin=origin,
        goal=plan.goal,
        lanterns=tuple(map(Lantern, others, plan.needs)),
        star_train=plan.star_train,
        hedges=(yield from twisting.hedges(maze, _count(plan, Twist.HEDGES), free, dice)),
        cracks=(yield from twisting.cracks(firm, _count(plan, Twist.CRACKS), slabs, dice)),
        turnstiles=turnstiles,
        breach=others[0] if plan.goal is GoalKind.FLOOD else None,
        boss_phases=plan.boss_phases,
    )


def _maze(plan: Plan, dice: Dice) -> Work[tuple[Maze, tuple[Turnstile, ...]]]:
    zone = plan.zone
    if plan.goal is GoalKind.FLOOD:
        maze = yield from carve_spillway(plan, dice)
    else:
        maze = yield from carving.carve(
            plan.width, plan.height, zone.algorithm, zone.braid_percent, zone.longest_detour_cells, dice
        )
    if plan.goal is GoalKind.BOSS:
        maze = twisting.with_avenues(maze, plan.width * plan.height // _CELLS_PER_AVENUE, dice)
    cells = list(maze.open_cells())
    turnstiles = yield from twisting.turnstiles(maze, _count(plan, Twist.TURNSTILES), cells, dice)
    return twisting.with_room_for(maze, turnstiles), turnstiles


def _count(plan: Plan, twist: Twist) -> int:
    return plan.width * plan.height // _CELLS_PER_TWIST[twist] if twist in plan.twists else 0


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
    maze: Maze, plan: Plan, start: Cell, guarded: list[Cell], free: list[Cell], dice: Dice
) -> Work[tuple[HunterStart, ...]]:
    """A sleeper stands guard. The others start seconds away, or all along the way out of a flood.

    Empty if they do not fit.
    """
    from_start, hunters = distances(maze, start), list[HunterStart]()
    free = [cell for cell in free if from_start[maze.index(cell)] >= _HUNTER_START_STEPS[0]]
    for place, kind in enumerate(plan.hunters):
        steps = distances(maze, dice.pick(guarded)) if kind.sleeps else from_start
        nearest, furthest = _SENTRY_POST_STEPS if kind.sleeps else _HUNTER_START_STEPS
        if plan.goal is GoalKind.FLOOD and not kind.sleeps:
            further = max(0, max(from_start) - furthest) * place // len(plan.hunters)
            nearest, furthest = nearest + further, furthest + further
        spots = [cell for cell in free if nearest <= steps[maze.index(cell)] <= furthest]
        if not spots:
            return ()
        hunters.append(
            HunterStart(kind, dice.pick(spots), max(1, plan.speed_percent + _SPEED_OFFSETS.get(kind, 0)))
        )
        free.remove(hunters[-1].cell)
        yield
    return tuple(hunters)
