"""What the player must see, so that markers and tags can keep clear of it."""

from collections.abc import Callable

from pygame import Rect

from game.maze.grid import Cell
from game.rules.hunters.kinds import HunterKind
from game.rules.level import Level
from game.rules.loot import Loot
from game.rules.state import State
from game.ui.level.camera import Camera, Spot, spot_of

_BODY_CELLS, _BOSS_CELLS = 0.78, 1.3  # across, without the thin rim of a sprite


def box_round(camera: Camera, spot: Spot, cells: float = _BODY_CELLS) -> Rect:
    (x, y), half = camera.to_screen(spot), int(camera.cell * cells / 2)
    return Rect(x - half, y - half, 2 * half, 2 * half)


def hunter_boxes(camera: Camera, state: State) -> list[Rect]:
    """A burnt hunter's is that of the mark where it will come back."""
    return [
        box_round(camera, spot_of(each.at), _BOSS_CELLS if each.kind is HunterKind.BOSS else _BODY_CELLS)
        for each in state.hunters
    ]


def floor_sights(level: Level, state: State, is_uncovered: Callable[[Cell], bool]) -> list[Cell]:
    """Not what the dark hides, or a marker that stepped aside would give it away."""
    spark, key = Loot.SPARK, Loot.KEY
    return [
        level.exit,
        *(lantern.cell for lantern in level.lanterns),
        *(
            cell
            for cell, loot in state.loot.items()
            if loot is not spark and (loot is key or is_uncovered(cell))
        ),
    ]
