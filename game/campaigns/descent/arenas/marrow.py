"""Marrow's ossuary: a spine with ribs across it, and small blocks to run round to get behind its train."""

from dataclasses import dataclass, replace

from game.campaigns.corridors.lattice import Lattice
from game.campaigns.corridors.strewing import Strewing
from game.campaigns.descent.curve import Plan
from game.campaigns.descent.placement import candidate
from game.maze.dice import Dice
from game.maze.grid import DOWN
from game.rules.bosses.marrow import LEAST_MOTHS, Marrow
from game.rules.level import Level, Origin
from game.rules.loot import Loot
from game.work import Work

_LONGEST_DETOUR_LINKS = 4  # shorter than the zone's, so that a pit seldom makes a long dead end
_OPEN_CELLS_PER_MOTH = 9  # fewer than elsewhere, since its own moths are there to be taken
_LEAST_SLABS = 4


def marrow_arena(plan: Plan, origin: Origin, dice: Dice) -> Work[Level | None]:
    zone = replace(plan.zone, wide_percent=100, longest_detour_links=_LONGEST_DETOUR_LINKS)
    stage = replace(plan.stage, pieces=(_Ribcage(dice.below(2)),))
    level = yield from candidate(replace(plan, zone=zone, stage=stage), origin, dice)
    if not level or len(level.cracks) < _LEAST_SLABS:
        return None
    strewing = Strewing(level.maze, {level.start, level.exit, *level.cracks}, dice)
    strewing.lay_all_over(Loot.MOTH, max(LEAST_MOTHS, level.maze.open_count() // _OPEN_CELLS_PER_MOTH))
    return replace(level, loot=strewing.loot, boss=Marrow()) if len(strewing.loot) >= LEAST_MOTHS else None


@dataclass(frozen=True)
class _Ribcage:
    """The spine runs across the middle, and every other line down the maze is a rib."""

    first_rib: int  # 0 or 1

    def apply(self, lattice: Lattice) -> None:
        for link in lattice.links():
            (row, col), way = link
            from_edge = min(col, len(lattice.cols) - 1 - col)
            if from_edge % 2 == self.first_rib if way is DOWN else row == len(lattice.rows) // 2:
                lattice.always_open.add(link)
