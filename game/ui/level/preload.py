"""Renders a level's large pictures in spare time, before the frames that need them.

A small picture takes well under a millisecond, so it is simply rendered when it is first drawn.
"""

from game.rules.level import Level
from game.ui.draw.canvas import Canvas
from game.ui.level.arena.last_seconds import preload_countdown
from game.ui.level.boss.body import preload_poses
from game.ui.level.boss.card import card_for, preload_card
from game.ui.level.boss.death import preload_fall
from game.ui.level.queries import has_phases
from game.ui.level.twists.flood_pictures import preload_flood
from game.work import Work


def preload(level: Level, canvas: Canvas, cell: int) -> Work[None]:
    """`canvas` gives only the window's size, and `cell` is in pixels."""
    for wounds in range(len(level.boss_phases)):
        if has_phases(level) or not wounds:
            yield from preload_card(canvas, card_for(level, wounds))
        yield from preload_poses(level, cell, wounds)
    if level.boss_phases:
        yield from preload_fall(level, cell)
    if level.breach:
        yield from preload_flood(cell)
    if level.halves:
        yield from preload_countdown(cell)
