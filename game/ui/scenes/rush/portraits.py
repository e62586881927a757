"""A close-up of each arena, drawn by the level's own view so that it shows the zone's material and twist."""

from collections.abc import Iterable
from itertools import product

from pygame import BLEND_MULT, Rect, Surface

from game.campaigns.rush.arenas import Arena
from game.campaigns.rush.layouts import carve_layout
from game.campaigns.twisting import Twist
from game.maze.grid import Cell
from game.rules.halves import Layout
from game.rules.level import Level
from game.rules.loot import Loot
from game.rules.replay import Run
from game.storage.settings import Settings
from game.ui.draw.cache import cached
from game.ui.draw.canvas import Canvas
from game.ui.level.camera import CLOSE_UP_CELLS
from game.ui.level.view import LevelView
from game.work import finish

_CELLS_ACROSS = 6
_LIGHT_CELLS = 3
_LOCKED_TINT = (96, 96, 112)


def portrait(arena: Arena, size: tuple[int, int], settings: Settings, is_open: bool = True) -> Surface:
    size = max(1, size[0]), max(1, size[1])
    return _portrait(arena, size, settings.high_contrast, settings.look, is_open)


@cached
def _portrait(arena: Arena, size: tuple[int, int], high_contrast: bool, look: str, is_open: bool) -> Surface:
    level, settings = _sample(arena), Settings(high_contrast=high_contrast, look=look)
    cell = max(4, round(size[0] / _CELLS_ACROSS))
    canvas = Canvas(Surface((size[0], max(size[1], cell * CLOSE_UP_CELLS))))
    frame = Rect((0, 0), size)
    view = LevelView(Run(level), settings, canvas, showcase_in=lambda _: frame)
    view.update(0, 0)
    view.draw(canvas, 0, None)
    picture = canvas.surface.subsurface(frame).copy()
    if not is_open:
        picture.fill(_LOCKED_TINT, special_flags=BLEND_MULT)
    return picture


def _sample(arena: Arena) -> Level:
    """One layout of one half, which is many times quicker to deal than a whole arena."""
    layout = finish(carve_layout(arena, "portrait"))
    return Level(
        layout.maze,
        start=_best_view(layout),
        exit=next(layout.maze.open_cells()),
        loot=layout.loot,
        light_cells=_LIGHT_CELLS if Twist.DARK in arena.twists else 0,
        theme=arena.zone,
        hedges=layout.hedges,
        cracks=layout.cracks,
        turnstiles=layout.turnstiles,
        has_corridors=True,
    )


def _best_view(layout: Layout) -> Cell:
    """A bare cell with the most of the arena's twist round it, and then the most moths."""
    twists = [
        *(cell for cell, _ in layout.hedges),
        *layout.cracks,
        *(each.cell for each in layout.turnstiles),
    ]
    moths = [cell for cell, loot in layout.loot.items() if loot is Loot.MOTH]

    def count_near(cell: Cell, things: Iterable[Cell]) -> int:
        return sum(max(abs(row - cell[0]), abs(col - cell[1])) <= 2 for row, col in things)

    inner = product(range(3, layout.maze.height - 2), range(3, layout.maze.width - 2))
    bare = (cell for cell in inner if layout.maze.is_open(cell) and cell not in (*moths, *layout.cracks))
    return max(bare, key=lambda cell: (count_near(cell, twists), count_near(cell, moths)))
