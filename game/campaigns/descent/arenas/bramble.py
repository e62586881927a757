"""Old Bramble's garden: a ring round the tree with four ways in, and paths that lead all round outside it."""

from dataclasses import replace

from game.campaigns.corridors.carve import carve, dig
from game.campaigns.corridors.lattice import Lattice, Node, lattice_round_middle
from game.campaigns.corridors.set_pieces import Ring
from game.campaigns.corridors.strewing import Strewing
from game.campaigns.descent.curve import Plan
from game.campaigns.descent.placement import post_hunters, take_cell
from game.maze.dice import Dice
from game.maze.grid import DIRECTIONS, DOWN, LEFT, OPPOSITE, RIGHT, UP, beside
from game.maze.search import distances_from_any
from game.rules.bosses.bramble import PERCHES, RING_RADIUS, Bramble
from game.rules.hunter_kind import HunterKind
from game.rules.level import HunterStart, Level, Origin
from game.rules.loot import Loot
from game.rules.space import side_of
from game.work import Work

_OPEN_CELLS_PER_MOTH = 4
_SPARE_MOTHS = 8  # beyond the ring's, so that the last few need not be hunted down
_LONGEST_DETOUR_LINKS = 3  # shorter than the zone's, so that a hedge seldom makes a long dead end
_CLOCKWISE = {UP: RIGHT, RIGHT: DOWN, DOWN: LEFT, LEFT: UP}


def bramble_arena(plan: Plan, origin: Origin, dice: Dice) -> Work[Level | None]:
    zone, stage = plan.zone, plan.stage
    lattice, middle = lattice_round_middle(plan.width, plan.height, RING_RADIUS, zone.wide_percent, dice)
    Ring(lattice.place(middle)).apply(lattice)
    _set_ways_in(lattice, middle, dice)
    if not (net := (yield from carve(lattice, zone.algorithm, _LONGEST_DETOUR_LINKS, dice))):
        return None
    maze, boss = dig(lattice, net), Bramble(lattice.cell(middle))
    taken = list(boss.ring)
    start = take_cell(maze, stage.start, taken, dice)
    # A train that is still being gathered must be able to keep off the perches.
    if distances_from_any(maze, [start], closed=boss.ring)[1] < maze.open_count() - PERCHES:
        return None
    pack = post_hunters(maze, replace(plan, hunters=plan.hunters[1:]), start, [], [boss.ring[0]], taken, dice)
    yield
    strewing = Strewing(maze, {*taken, *(near for cell in boss.ring for near in maze.neighbours(cell))}, dice)
    least_moths = PERCHES + _SPARE_MOTHS
    strewing.lay_all_over(Loot.MOTH, max(least_moths, maze.open_count() // _OPEN_CELLS_PER_MOTH))
    strewing.lay_all_over(Loot.SPARK, plan.tuning.blaze_sparks)
    if not pack or strewing.count(Loot.MOTH) < least_moths:
        return None
    hunters = HunterStart(HunterKind.BOSS, boss.trunk), *pack
    exit_cell = boss.ring[0]  # the kill ends the level, so the exit is never used
    return replace(plan.level(origin, maze, start, exit_cell, strewing.loot, hunters), boss=boss)


def _set_ways_in(lattice: Lattice, middle: Node, dice: Dice) -> None:
    """One on each side: all in the middle like a cross, or all at one end like a pinwheel."""
    chosen = dice.below(3)
    for way in DIRECTIONS:
        node, along = beside(middle, way), _CLOCKWISE[way]
        for number, each in enumerate((beside(node, OPPOSITE[along]), node, beside(node, along))):
            (lattice.always_open if number == chosen else lattice.always_shut).add(side_of(each, way))
