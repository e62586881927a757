"""After any edit: gives the level one goal, and the things and the tuning that go with that."""

from dataclasses import asdict, replace

from game.campaigns.rush.deal import GOOD_TRAIN
from game.formats.tuning_fields import CLASSIC, nearest_rules
from game.rules.goals import GOALS
from game.rules.level import GoalKind, Level
from game.rules.limits import check_draft
from game.ui.workshop.model.things import Part, Thing, free_cells, half_cell_of, things_of, with_things

LANTERN_GOALS = (GoalKind.LANTERNS, GoalKind.VIGIL, GoalKind.BEACON)
_GOAL_OF_PART = {Part.QUEEN: GoalKind.QUEEN, Part.BREACH: GoalKind.FLOOD, Part.SLEEPER: GoalKind.RUSH}
_CLASSIC_BLAZE_SPARKS = 12  # to fill the meter, in a level that had none


def mended(level: Level, before: Level) -> Level:
    """Raises InputError if the edit has passed a limit. The level may be left unfinished."""
    goal = _goal(level)
    if goal is not before.goal:
        level = _with_only(replace(level, goal=goal), before)
    level = _retuned(level, before)
    return check_draft(replace(level, star_train=min(level.star_train, len(level.moths))))


def _goal(level: Level) -> GoalKind:
    """The one that the edit left it with, unless that has lost what it is about."""
    is_there = {
        GoalKind.KEYS: False,
        GoalKind.CLIMB: True,
        GoalKind.THIEF: any(hunter.kind.carries_key for hunter in level.hunters),
        GoalKind.BOSS: any(hunter.kind.is_boss for hunter in level.hunters),
        GoalKind.FLOOD: level.breach,
        GoalKind.QUEEN: level.queen,
    }.get(level.goal, level.lanterns)
    return level.goal if is_there else GoalKind.LANTERNS if level.lanterns else GoalKind.KEYS


def _goal_of(thing: Thing) -> GoalKind | None:
    if thing.part is Part.HUNTER and thing.value.kind.is_goal:
        return GoalKind.BOSS if thing.is_boss else GoalKind.THIEF
    return _GOAL_OF_PART.get(thing.part)


def _with_only(level: Level, before: Level) -> Level:
    """Without what belongs to any other goal."""
    if level.goal is not GoalKind.BOSS:
        level = replace(level, boss=None, boss_phases=())
    star_train = {GoalKind.KEYS: 0, GoalKind.RUSH: GOOD_TRAIN}.get(level.goal, level.star_train)
    level = replace(level, halves=(), swarm=0, star_train=star_train)
    level = with_things(level, (each for each in things_of(level) if _goal_of(each) in (None, level.goal)))
    if level.rules.has_exit and level.exit == level.start and not before.rules.has_exit:
        things = [each for each in things_of(level) if each.part is not Part.EXIT]
        furthest = (free_cells(level) or [level.start])[-1]
        return with_things(level, [*things, Thing(Part.EXIT, half_cell_of(furthest))])
    return level


def _retuned(level: Level, before: Level) -> Level:
    """What a new goal, boss or darkness calls for changes. The maker's other choices stay."""
    was, now = before.descent_tuning, level.descent_tuning
    if was == now:
        return level
    if nearest_rules(before) == CLASSIC:
        return _retuned_classic(level, before)
    changes = {name: value for name, value in asdict(now).items() if value != getattr(was, name)}
    return replace(level, tuning=replace(level.tuning, **changes))


def _retuned_classic(level: Level, before: Level) -> Level:
    """An older level keeps its rules, unless it gains or loses something that cannot be played by them."""
    is_new_goal = level.goal is not before.goal
    if (level.boss and not before.boss) or (is_new_goal and GoalKind.RUSH in (level.goal, before.goal)):
        return level.by_descents_rules()
    if is_new_goal and GOALS[level.goal].needs_blaze and not level.tuning.blaze_sparks:
        return replace(level, tuning=replace(level.tuning, blaze_sparks=_CLASSIC_BLAZE_SPARKS))
    return level
