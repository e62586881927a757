"""What the player must see, so that markers and tags can keep clear of it.

Its boxes are in pixels from the centre of cell (0, 0), so they hold while the camera moves.
"""

from collections.abc import Callable

from pygame import Rect

from game.maze.grid import Cell
from game.rules.level import Level
from game.rules.loot import Loot
from game.rules.state import State
from game.ui.level.camera import Spot, spot_of
from game.ui.level.looks import SHOWN_IN_THE_DARK

_BODY_CELLS, _BOSS_CELLS = 0.78, 1.3  # across, without the thin rim of a sprite


def box_round(spot: Spot, cell: int, cells: float = _BODY_CELLS) -> Rect:
    side = cell * cells
    return Rect(spot[1] * cell - side / 2, spot[0] * cell - side / 2, side, side)


def hunter_boxes(state: State, cell: int) -> list[Rect]:
    """A burnt hunter's is that of the mark where it will come back."""
    return [
        box_round(spot_of(each.at), cell, _BOSS_CELLS if each.kind.is_boss else _BODY_CELLS)
        for each in state.hunters
    ]


def floor_sights(level: Level, state: State, is_uncovered: Callable[[Cell], bool]) -> list[Cell]:
    """Not what the dark hides, or a marker that stepped aside would give it away."""
    spark = Loot.SPARK
    return [
        level.exit,
        *(lantern.cell for lantern in level.lanterns),
        *(
            cell
            for cell, loot in state.loot.items()
            if loot is not spark and (loot in SHOWN_IN_THE_DARK or is_uncovered(cell))
        ),
    ]
