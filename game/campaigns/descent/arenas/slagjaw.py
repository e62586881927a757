"""Slagjaw's works: a furnace that a flame can run through, in a ring between two long avenues."""

from dataclasses import replace

from game.campaigns.corridors.carve import carve, dig
from game.campaigns.corridors.lattice import Lattice, Node, lattice_round_middle
from game.campaigns.corridors.strewing import Strewing
from game.campaigns.descent.curve import Plan
from game.campaigns.descent.placement import post_hunters, take_cell
from game.maze.dice import Dice
from game.maze.grid import DOWN, LEFT, RIGHT, UP, Cell, beside
from game.rules.bosses.slagjaw import Slagjaw
from game.rules.bosses.slagjaw_turnstiles import RING_RADIUS, ring_and_spurs, ring_corners
from game.rules.level import Level, Origin
from game.rules.loot import Loot
from game.rules.space import side_of
from game.work import Work

_AVENUE_LINKS = 5  # either side of the middle, at least
_LONGEST_DETOUR_LINKS = 4
_OPEN_CELLS_PER_MOTH = 6
_MOTH_REACH = 7, 13  # rows and columns from the furnace, so that a larger maze is no longer a haul
_FEED_MOTHS = 13
_HEAT_TICKS = 1200
# An endless level has more hunters, and quicker, than a trap can be laid among with no blaze.
_FASTEST_PERCENT = 75
_SLOWEST_UNITS = 56  # an eased plan slows the hunters, but a slow Slagjaw is only slow to take the bait


def slagjaw_arena(plan: Plan, origin: Origin, dice: Dice) -> Work[Level | None]:
    zone, stage = plan.zone, plan.stage
    lattice, middle = lattice_round_middle(plan.width, plan.height, RING_RADIUS, zone.wide_percent, dice)
    _lay_works(lattice, middle, dice)
    if not (net := (yield from carve(lattice, zone.algorithm, _LONGEST_DETOUR_LINKS, dice))):
        return None
    maze, furnace = dig(lattice, net), lattice.cell(middle)
    taken = ring_and_spurs(furnace)
    down_percent = 100 * (furnace[0] + _MOTH_REACH[0]) // (plan.height - 1)
    start = take_cell(maze, (down_percent, stage.start[1]), taken, dice)
    steady = replace(plan, hunters=stage.hunters, speed_percent=min(plan.speed_percent, _FASTEST_PERCENT))
    hunters = post_hunters(maze, steady, start, [], [], taken, dice)
    yield
    far = {cell for cell in maze.open_cells() if not _is_near(cell, furnace)}
    strewing = Strewing(maze, {*taken, *far}, dice)
    strewing.lay_all_over(Loot.MOTH, (maze.open_count() - len(far)) // _OPEN_CELLS_PER_MOTH)
    if not hunters or strewing.count(Loot.MOTH) < 2 * _FEED_MOTHS:
        return None
    boss, *pack = hunters
    boss = replace(boss, speed_units=max(boss.speed_units, _SLOWEST_UNITS))
    exit_cell = furnace  # the kill ends the level, so the exit only keeps moths from settling there
    return replace(
        plan.level(origin, maze, start, exit_cell, strewing.loot, [boss, *pack]),
        boss=Slagjaw(furnace, dice.pick(ring_corners(furnace)), _FEED_MOTHS, _HEAT_TICKS),
    )


def _is_near(cell: Cell, furnace: Cell) -> bool:
    return all(abs(at - middle) <= most for at, middle, most in zip(cell, furnace, _MOTH_REACH, strict=True))


def _lay_works(lattice: Lattice, middle: Node, dice: Dice) -> None:
    """Only the avenues lead to the ring, so that no charge can reach the furnace without a turnstile."""
    row, col = middle
    opened, shut = lattice.always_open, lattice.always_shut
    for way in LEFT, RIGHT:
        opened.add(side_of(middle, way))
        shut.add(side_of(beside(middle, way), way))
    first, last = max(0, col - _AVENUE_LINKS), min(len(lattice.cols) - 1, col + _AVENUE_LINKS)
    for avenue, inwards, outwards in (row - 1, DOWN, UP), (row + 1, UP, DOWN):
        opened |= {((avenue, each), RIGHT) for each in range(first, last)}
        for each in range(first, last + 1):
            if abs(each - col) <= 1:
                opened.add(side_of((avenue, each), inwards))
                shut.add(side_of((avenue, each), outwards))
            else:  # a way off the avenue at every node, to dodge by
                is_outwards = abs(each - col) == 2 or dice.below(2)
                opened.add(side_of((avenue, each), outwards if is_outwards else inwards))
