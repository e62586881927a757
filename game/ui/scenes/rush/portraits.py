"""A close-up of each arena, drawn by the level's own view so that it shows the zone's material and twist."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import product

from pygame import BLEND_MULT, Rect, Surface

from game.campaigns.rush.arenas import Arena, rush_origin
from game.campaigns.rush.deal import deal_arena
from game.maze.grid import Cell
from game.rules.level import Level
from game.rules.replay import Run
from game.storage.settings import Settings
from game.ui.draw.canvas import Canvas
from game.ui.draw.warming import rehearse
from game.ui.level.level_view import LevelView
from game.work import Work

_SEED = 7
_CELLS_ACROSS = 4.5
_CLOSE_UP_CELLS = 8  # in the height of a close-up's canvas
_LOCKED_TINT = (96, 96, 112)

_levels: dict[Arena, Level] = {}
_portraits: dict[Arena, tuple[object, Surface]] = {}


def portrait(arena: Arena, size: tuple[int, int], settings: Settings, is_open: bool) -> Surface | None:
    """None until `paint_portrait` has made it."""
    made_for, picture = _portraits.get(arena, (None, None))
    return picture if made_for == _key(size, settings, is_open) else None


def paint_portrait(arena: Arena, size: tuple[int, int], settings: Settings, is_open: bool) -> Work[None]:
    if arena not in _levels:
        level = yield from deal_arena(rush_origin(arena, _SEED))
        _levels[arena] = replace(level, start=_best_view(level), hunters=())
    cell = max(4, round(size[0] / _CELLS_ACROSS))
    canvas = Canvas(Surface((size[0], max(size[1], cell * _CLOSE_UP_CELLS))))
    frame = Rect((0, 0), size)
    view = yield from rehearse(
        lambda: LevelView(Run(_levels[arena]), settings, canvas, showcase_in=lambda _: frame)
    )
    view.update(0, 0)
    yield from rehearse(lambda: view.draw(canvas, 0, None))
    picture = canvas.surface.subsurface(frame).copy()
    if not is_open:
        picture.fill(_LOCKED_TINT, special_flags=BLEND_MULT)
    _portraits[arena] = _key(size, settings, is_open), picture


def _key(size: tuple[int, int], settings: Settings, is_open: bool) -> object:
    return size, settings.high_contrast, settings.look, is_open


def _best_view(level: Level) -> Cell:
    """A bare cell with the most of the arena's twist round it, and then the most moths."""
    twists = [*(side[0] for side in level.hedges), *level.cracks, *(each.cell for each in level.turnstiles)]

    def count_near(cell: Cell, things: Iterable[Cell]) -> int:
        return sum(max(abs(row - cell[0]), abs(col - cell[1])) <= 1 for row, col in things)

    inner = product(range(2, level.maze.height - 2), range(2, level.maze.width - 2))
    taken = {*level.loot, *level.cracks, *(lantern.cell for lantern in level.lanterns)}
    return max(
        (cell for cell in inner if cell not in taken),
        key=lambda cell: (count_near(cell, twists), count_near(cell, level.moths)),
    )
