"""Brinehorn's hall: long lanes between piers, with a side way never more than three cells off."""

from dataclasses import dataclass, replace

from game.campaigns.corridors.lattice import Lattice, Link, Node
from game.campaigns.corridors.set_pieces import Ring
from game.campaigns.descent.curve import Plan
from game.campaigns.descent.placement import candidate
from game.maze.dice import Dice
from game.maze.grid import DOWN, LEFT, RIGHT, UP, beside
from game.rules.bosses.brinehorn import Brinehorn
from game.rules.level import Level, Origin
from game.rules.space import side_of
from game.work import Work

_LONGEST_LANE_CELLS = 18
_LANE_LINKS = (5, 6)  # from one break to the next
_SLOWEST_UNITS = 60  # an eased plan slows the hunters, but a slow bull only makes a longer fight
_WELLS = (), (Ring((40, 50)),), (Ring((60, 50)),)  # a large pier, which parts one lane
_SHUT_PERCENT = 70  # of the side ways that could go


def brinehorn_arena(plan: Plan, origin: Origin, dice: Dice) -> Work[Level | None]:
    """It has no sparks: only the charge strikes them."""
    bare = replace(
        plan,
        zone=replace(plan.zone, wide_percent=100),
        stage=replace(plan.stage, pieces=(*dice.pick(_WELLS), _Piers(dice))),
        tuning=replace(plan.tuning, blaze_sparks=0),
    )
    level = yield from candidate(bare, origin, dice)
    if not level:
        return None
    bull, *pack = level.hunters
    bull = replace(bull, speed_units=max(bull.speed_units, _SLOWEST_UNITS))
    return replace(level, hunters=(bull, *pack), tuning=plan.tuning, boss=Brinehorn())


@dataclass(frozen=True)
class _Piers:
    """Settles every link. The lanes are all open, and side ways are shut at random to make the piers."""

    dice: Dice

    def apply(self, lattice: Lattice) -> None:
        opened = set(links := lattice.links())
        opened -= self._breaks(lattice)
        side_ways = [
            (node, way)
            for node, way in links
            if way is DOWN
            and (node, way) in opened - lattice.always_open
            and 0 < node[1] < len(lattice.cols) - 1
        ]
        self.dice.shuffle(side_ways)
        for link in side_ways:
            fewer = opened - {link, lattice.twin(link)}
            ends = link[0], beside(*link)
            if self.dice.below(100) < _SHUT_PERCENT and all(_is_fair(fewer, end) for end in ends):
                opened = fewer
        lattice.always_open |= opened
        lattice.always_shut |= set(links) - opened

    def _breaks(self, lattice: Lattice) -> set[Link]:
        """A wide hall's lanes are broken, or the bull would crash too far off to be reached in time."""
        breaks: set[Link] = set()
        for row in range(len(lattice.rows) if lattice.cols[-1] > _LONGEST_LANE_CELLS else 0):
            col = _LANE_LINKS[0] // 2 * (1 + row % 2)
            while 2 * col < len(lattice.cols):
                breaks |= {((row, col), RIGHT), lattice.twin(((row, col), RIGHT))}
                col += self.dice.pick(_LANE_LINKS)
        return breaks - lattice.always_open


def _is_fair(opened: set[Link], node: Node) -> bool:
    """Whether a flame here can leave the lane: at this node, or at the next in both directions."""
    if sum(side_of(node, way) in opened for way in (UP, DOWN, LEFT, RIGHT)) < 2:
        return False
    return _has_side_way(opened, node) or all(
        _has_side_way(opened, beside(node, way)) for way in (LEFT, RIGHT)
    )


def _has_side_way(opened: set[Link], node: Node) -> bool:
    return side_of(node, UP) in opened or side_of(node, DOWN) in opened
