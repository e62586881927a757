"""Brinehorn's hall: long lanes between piers, with a side way never more than three cells off."""

from dataclasses import dataclass, replace

from game.campaigns.corridors.lattice import Lattice, Link, Node
from game.campaigns.descent.curve import Plan
from game.campaigns.descent.placement import candidate
from game.maze.dice import Dice
from game.maze.grid import DOWN, LEFT, RIGHT, UP, beside
from game.rules.bosses.brinehorn import Brinehorn
from game.rules.level import Level, Origin
from game.rules.space import side_of
from game.work import Work

_SHUT_PERCENT = 70  # of the side ways that could go


def brinehorn_arena(plan: Plan, origin: Origin, dice: Dice) -> Work[Level | None]:
    """It has no sparks: only the charge strikes them."""
    bare = replace(
        plan,
        zone=replace(plan.zone, wide_percent=100),
        stage=replace(plan.stage, pieces=(*plan.stage.pieces, _Piers(dice))),
        tuning=replace(plan.tuning, blaze_sparks=0),
    )
    level = yield from candidate(bare, origin, dice)
    return level and replace(level, tuning=plan.tuning, boss=Brinehorn())


@dataclass(frozen=True)
class _Piers:
    """Settles every link. The lanes are all open, and side ways are shut at random to make the piers."""

    dice: Dice

    def apply(self, lattice: Lattice) -> None:
        opened = set(links := lattice.links())
        side_ways = [
            (node, way)
            for node, way in links
            if way is DOWN and (node, way) not in lattice.always_open and 0 < node[1] < len(lattice.cols) - 1
        ]
        self.dice.shuffle(side_ways)
        for link in side_ways:
            fewer = opened - {link, lattice.twin(link)}
            ends = link[0], beside(*link)
            if self.dice.below(100) < _SHUT_PERCENT and all(_is_fair(fewer, end) for end in ends):
                opened = fewer
        lattice.always_open |= opened
        lattice.always_shut |= set(links) - opened


def _is_fair(opened: set[Link], node: Node) -> bool:
    """Whether a flame here can leave the lane: at this node, or at the next in both directions."""
    if sum(side_of(node, way) in opened for way in (UP, DOWN, LEFT, RIGHT)) < 2:
        return False
    return _has_side_way(opened, node) or all(
        _has_side_way(opened, beside(node, way)) for way in (LEFT, RIGHT)
    )


def _has_side_way(opened: set[Link], node: Node) -> bool:
    return side_of(node, UP) in opened or side_of(node, DOWN) in opened
