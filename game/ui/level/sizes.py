"""How large things are drawn. Corridors have room for more than thin walls do."""

from typing import NamedTuple

from game.rules.level import Level


class Sizes(NamedTuple):
    """Each is the side of a sprite's square, in cells. A body fills about nine tenths of that."""

    actor: float  # a flame or a hunter
    goal: float  # a lantern or the open exit
    loot: float  # a factor on each piece's own size, and on a moth's


THIN_WALLS, CORRIDORS = Sizes(0.86, 0.9, 1), Sizes(1.5, 1.5, 1.25)


def sizes_in(level: Level) -> Sizes:
    return CORRIDORS if level.has_corridors else THIN_WALLS
