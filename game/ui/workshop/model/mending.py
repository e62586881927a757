"""After any edit: drops what it made impossible, and gives the level the goal that its contents ask for."""

from dataclasses import replace

from game.errors import InputError
from game.language import _
from game.maze.grid import OPPOSITE, Side, beside
from game.rules.goals import GOALS
from game.rules.hunter_kind import HunterKind
from game.rules.level import GoalKind, Level, Power
from game.rules.world import is_breakable, is_partition

GOAL_OF_HUNTER = {HunterKind.BOSS: GoalKind.BOSS, HunterKind.THIEF: GoalKind.THIEF}
LANTERN_GOALS = (GoalKind.LANTERNS, GoalKind.VIGIL, GoalKind.BEACON)  # nothing else tells these apart
_PLAIN_BOSS = (Power.NONE,) * 3
_BLAZE_SPARKS = 12  # to fill the meter, in a level that had none


def mended(level: Level, first: Level) -> Level:
    """`first` is the level before any edit: a boss or a moth that is erased and placed again loses nothing.

    Raises InputError if the level's contents do not make one goal.
    """
    return _with_goal(_without_misfits(level), first)


def _without_misfits(level: Level) -> Level:
    maze, kept_whole = level.maze, {level.start, level.exit, *level.lantern_numbers}
    doors = tuple(door for door in level.doors if maze.can_go(*door.side))
    doorways = {door.side for door in doors}
    return replace(
        level,
        doors=doors,
        hedges=tuple(side for side in level.hedges if _holds_hedge(level, side)),
        cracks=tuple(cell for cell in level.cracks if maze.is_open(cell) and cell not in kept_whole),
        turnstiles=tuple(
            turnstile
            for turnstile in level.turnstiles
            if all(maze.can_go(*side) and side not in doorways for side in turnstile.sides)
        ),
        breach=level.breach if level.breach and maze.is_open(level.breach) else None,
        queen=level.queen if level.queen and maze.is_open(level.queen) else None,
    )


def _holds_hedge(level: Level, side: Side) -> bool:
    maze = level.maze
    if not level.has_corridors:
        return is_breakable(maze, side)
    from_floor = side if maze.is_open(side[0]) else (beside(*side), OPPOSITE[side[1]])
    return is_partition(maze, from_floor)


def _with_goal(level: Level, first: Level) -> Level:
    if level.halves:  # a Rush arena stays one, and the level's limits refuse an edit that would spoil it
        return level
    goals = {GOAL_OF_HUNTER[hunter.kind] for hunter in level.hunters if hunter.kind in GOAL_OF_HUNTER}
    goals |= {GoalKind.FLOOD} if level.breach else set()
    goals |= {GoalKind.QUEEN} if level.queen else set()
    if len(goals) > 1:
        raise InputError(_("a level has one goal; erase its thief, boss, breach or queen first"))
    of_lanterns = first.goal if first.goal in LANTERN_GOALS else GoalKind.LANTERNS
    goals = goals or {first.goal} & {GoalKind.CLIMB}  # nothing on the floor marks a climb
    goal = goals.pop() if goals else of_lanterns if level.lanterns else GoalKind.KEYS
    tuning, boss = level.tuning, first.boss if goal is GoalKind.BOSS else None
    if GOALS[goal].needs_blaze and not boss:
        if not level.sparks:
            raise InputError(_("only a blaze burns a thief or a boss, so the level must have sparks"))
        tuning = replace(tuning, blaze_sparks=tuning.blaze_sparks or min(_BLAZE_SPARKS, len(level.sparks)))
    has_lost_its_goal = goal is GoalKind.KEYS and first.goal is not GoalKind.KEYS
    return replace(
        level,
        goal=goal,
        tuning=tuning,
        boss=boss,
        boss_phases=first.boss_phases or _PLAIN_BOSS if goal is GoalKind.BOSS else (),
        star_train=0 if has_lost_its_goal else min(first.star_train, len(level.moths)),
    )
