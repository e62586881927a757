"""Calm mode: a level with nothing in it that can catch a flame."""

from dataclasses import replace

from game.rules.level import GoalKind, Level


def calmed(level: Level) -> Level:
    """Thieves stay for their keys, and sleepers to be burnt. A flood stays dry.

    No dark rises in a climb. A boss is fought, but catches nobody. One of edition 1 goes, and its level asks
    for its lanterns. A Minotaur that a player steers stays too, and only scatters trains.
    """
    if level.party and level.minotaur_seat is not None:
        return replace(level, party=replace(level.party, is_calm=True))
    if level.boss or level.goal is GoalKind.CLIMB:
        return replace(
            level, hunters=tuple(each for each in level.hunters if each.kind.is_boss), is_calm=True
        )
    goal = level.goal
    if goal in (GoalKind.FLOOD, GoalKind.BOSS):
        goal = GoalKind.LANTERNS if level.lanterns else GoalKind.KEYS
    hunters = tuple(hunter for hunter in level.hunters if not hunter.kind.catches)
    return replace(
        level, goal=goal, hunters=hunters, breach=None, boss_phases=(), is_calm=bool(level.sleepers)
    )
