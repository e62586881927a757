"""Calm mode: a level with nothing in it that can catch a flame."""

from dataclasses import replace

from game.rules.level import GoalKind, Level


def calmed(level: Level) -> Level:
    """Thieves stay, for their keys. A flood stays dry, and a boss's level asks for its lanterns instead."""
    goal = level.goal
    if goal in (GoalKind.FLOOD, GoalKind.BOSS):
        goal = GoalKind.LANTERNS if level.lanterns else GoalKind.KEYS
    hunters = tuple(hunter for hunter in level.hunters if not hunter.kind.catches)
    return replace(level, goal=goal, hunters=hunters, breach=None, boss_phases=())
