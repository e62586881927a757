"""Asterion's arena: six lanterns on one great ring, with the moths inside it and outside."""

from dataclasses import replace

from game.campaigns.corridors.carve import carve, dig
from game.campaigns.corridors.lattice import Lattice, Symmetry, lattice_for
from game.campaigns.corridors.strewing import Strewing
from game.campaigns.descent.curve import Plan
from game.maze.dice import Dice
from game.maze.grid import DOWN, RIGHT, Cell
from game.rules.bosses.asterion import Asterion
from game.rules.level import HunterStart, Lantern, Level, Origin
from game.rules.loot import Loot
from game.work import Work

_RING_SIZE = 20, 10  # in steps. It does not grow with the maze, as the race round it is the fight.
_LANTERN_MOTHS = 3
_OPEN_CELLS_PER_MOTH = 6
_LEAST_MOTHS = 32
_PACK_SLOWER_UNITS = 6
_SNUFF_TICKS = 75
_GAZE_REST_TICKS = 190


def asterion_arena(plan: Plan, origin: Origin, dice: Dice) -> Work[Level | None]:
    zone, stage = plan.zone, plan.stage
    lattice = lattice_for(plan.width, plan.height, zone.wide_percent, Symmetry.TURN, dice)
    for piece in stage.pieces:
        piece.apply(lattice)
    ring = _open_ring(lattice)
    if not (net := (yield from carve(lattice, zone.algorithm, zone.longest_detour_links, dice))):
        return None
    maze, lanterns = dig(lattice, net), _lantern_cells(ring)

    def nearest(row: int, col: int) -> Cell:
        return min(maze.open_cells(), key=lambda cell: (cell[0] - row) ** 2 + (cell[1] - col) ** 2)

    last_row, last_col = plan.height - 1, plan.width - 1
    start, lair = nearest(last_row, last_col // 2), nearest(min(ring)[0], last_col // 2)
    boss, *pack = plan.hunters
    yield
    strewing = Strewing(maze, {start, *ring}, dice)
    strewing.lay_moths(maze.open_count() // _OPEN_CELLS_PER_MOTH, [*lanterns, lanterns[0]], ())
    if strewing.count(Loot.MOTH) < _LEAST_MOTHS:
        return None
    hunters = [HunterStart(boss, lair, plan.speed_percent)]
    hunters += [HunterStart(kind, lair, max(1, plan.speed_percent - _PACK_SLOWER_UNITS)) for kind in pack]
    return replace(
        plan.level(origin, maze, start, lair, strewing.loot, hunters),
        lanterns=tuple(Lantern(cell, _LANTERN_MOTHS) for cell in lanterns),
        boss=Asterion(_SNUFF_TICKS, _GAZE_REST_TICKS),
    )


def _open_ring(lattice: Lattice) -> set[Cell]:
    (left, right), (top, bottom) = map(_lines_apart, (lattice.cols, lattice.rows), _RING_SIZE)
    links = {((row, col), RIGHT) for row in (top, bottom) for col in range(left, right)}
    links |= {((row, col), DOWN) for col in (left, right) for row in range(top, bottom)}
    lattice.always_open |= links
    return {cell for link in links for cell in lattice.cells(link)}


def _lines_apart(lines: list[int], steps: int) -> tuple[int, int]:
    """The two, either side of the middle, that are most nearly so far apart."""
    first = min(range(1, len(lines) // 2), key=lambda line: abs(lines[-1 - line] - lines[line] - steps))
    return first, len(lines) - 1 - first


def _lantern_cells(ring: set[Cell]) -> list[Cell]:
    """Clockwise, and evenly spaced: one at each end, and two on each long side."""
    (top, left), (bottom, right) = min(ring), max(ring)
    middle, inset = (top + bottom) // 2, (right - left) // 4
    upper = [(middle, left), (top, left + inset), (top, right - inset)]
    return upper + [(top + bottom - row, left + right - col) for row, col in upper]
