"""Slagjaw's turnstiles, each drawn as a beam that lies along the wall until it is set across the way."""

import math
from itertools import pairwise

from pygame import Vector2, draw

from game.maze.grid import DELTA, LEFT, OPPOSITE, RIGHT, Direction, direction_to
from game.rules.bosses.slagjaw import Slagjaw
from game.rules.bosses.slagjaw_turnstiles import Trap, Turnstile, banked_lane
from game.rules.lanes import lane
from game.rules.state import Hunter
from game.ui.draw.canvas import ease_out
from game.ui.draw.sprites import sprite, turned
from game.ui.level.boss.fight_look import move_share
from game.ui.level.frame import Frame

_CELLS = 2.5
_PATH = (190, 72, 66)
_RUN_UP_CELLS, _PATH_CELLS = 4, 11
_FLIP_STEPS = 9


def facing_slagjaw(frame: Frame, rules: Slagjaw, boss: Hunter) -> list[tuple[Turnstile, Direction]]:
    """Each turnstile, and the way that a charge would be running as it met it."""
    found: list[tuple[Turnstile, Direction]] = []
    for trap in rules.traps(frame.state.tally.wounds):
        ways = (_way_in(frame, rules, boss, trap), *(each.arrow for each in trap))
        found += zip(trap, ways, strict=False)
    return found


def draw_bent_path(frame: Frame, rules: Slagjaw, turnstile: Turnstile, way: Direction) -> None:
    """Faint dashes, where a charge would go."""
    state = frame.state
    start = lane(state.world, turnstile.cell, OPPOSITE[way])[: _RUN_UP_CELLS + 1][-1]
    arrows = rules.arrows(state.fight, state.tally.wounds)
    cells = banked_lane(state.world.maze, start, way, arrows, rules.furnace)[:_PATH_CELLS]
    for one, other in pairwise(Vector2(frame.camera.to_screen(cell)) for cell in cells):
        for begins, ends in (0, 0.2), (0.35, 0.65), (0.8, 1):
            dash = one.lerp(other, begins), one.lerp(other, ends)
            draw.line(frame.surface, _PATH, *dash, max(2, frame.cell // 7))


def draw_deflector(frame: Frame, turnstile: Turnstile, way: Direction) -> None:
    """It spins over as a flame crosses it. Set, it stands at the outside of the bend."""
    cell, is_set = turnstile.cell, turnstile.cell in frame.state.fight.set_cells
    flip = ease_out(move_share(frame, "set" if is_set else "unset", cell)) if frame.lively else 1
    share = round(_FLIP_STEPS * (flip if is_set else 1 - flip)) / _FLIP_STEPS
    onward, out = Vector2(DELTA[way]), Vector2(DELTA[turnstile.arrow])
    row, col = cell + (out * -0.5).lerp((onward - out) * 0.2, share)
    degrees = math.degrees(math.atan2(*onward)) - math.copysign(225, onward.cross(out)) * share
    pose = turned(degrees) + (("set", ""),) * is_set
    frame.stamp(sprite("deflector", round(frame.cell * _CELLS), pose), (row, col))


def _way_in(frame: Frame, rules: Slagjaw, boss: Hunter, trap: Trap) -> Direction:
    """A trap takes a charge from either side: that of its lane, or else towards the bait, or from Slagjaw."""
    row, col = cell = trap[0].cell
    if cell in boss.lane[1:]:
        way = direction_to(boss.lane[boss.lane.index(cell) - 1], cell)
        if way in (LEFT, RIGHT):
            return way
    baits = (
        [bait for bait in rules.baits(frame.state) if bait[0] == row]
        if cell in frame.state.fight.set_cells
        else []
    )
    is_rightwards = baits[0][1] > col if len(baits) == 1 else frame.hunters[boss.id][1] < col
    return RIGHT if is_rightwards else LEFT
