"""The twists and the flood on the minimap and the full map, each a shape of its own."""

from collections.abc import Callable

from pygame import BLEND_MAX, Rect, Surface, draw

from game.maze.grid import Cell
from game.maze.search import indices_in
from game.rules.goal_phases.climb import dark_row
from game.rules.world import World
from game.ui.draw import theme
from game.ui.level.goals.climb import DARK
from game.ui.level.twists.hedges import DEADWOOD, hedges_in
from game.ui.level.twists.slabs import RIM_COLOUR
from game.ui.level.twists.turnstiles import STEEL

DEEP_ON_MAP, SHALLOW_ON_MAP = (10, 40, 140), (22, 76, 84)
_CRACK_COLOUR = (150, 142, 128)
_DETAILED_PIXELS = 12  # of a cell, from which there is room for waves and thorns


class TwistsOnMap:
    def __init__(self, size: tuple[int, int], scale: float, is_climb: bool) -> None:
        """In the climb, the world's water is the rising dark."""
        self._size, self._scale, self._is_climb = size, scale, is_climb
        self._water: Surface | None = None
        self._wet = self._deep = 0

    def draw(self, surface: Surface, world: World, has_seen: Callable[[Cell], bool]) -> None:
        """The water shows even in the dark, since it is what the player must plan round."""
        if world.water.wet and not self._is_climb:
            surface.blit(self._water_of(world), special_flags=BLEND_MAX)
        scale = self._scale
        thin, thick = max(1, round(scale / 12)), max(2, round(scale / 5))

        def at(row: float, col: float) -> tuple[float, float]:
            return (col + 0.5) * scale, (row + 0.5) * scale

        pits = {pit.cell for pit in world.pits if pit.is_open}
        for row, col in filter(has_seen, world.cracks):
            square = Rect(at(row - 0.3, col - 0.3), (max(3, scale * 0.66),) * 2)
            if (row, col) in pits:
                surface.fill(theme.BLACK, square)
                draw.rect(surface, RIM_COLOUR, square, thin)
            else:
                cross = square.move_to(size=(square.width - 1,) * 2)
                draw.line(surface, _CRACK_COLOUR, cross.topleft, cross.bottomright, thin)
                draw.line(surface, _CRACK_COLOUR, cross.topright, cross.bottomleft, thin)
        teeth = 6 if scale >= _DETAILED_PIXELS else 1
        for (y, x), shape in hedges_in(world.walls, world.hedges).items():
            if has_seen((int(y), int(x))):
                swing = (0.3 if shape.is_block else 0.11) * (teeth > 1)
                zigzag = [(n / teeth - 0.5, swing * (-1) ** n) for n in range(teeth + 1)]
                points = [at(y + a, x + b) if shape.is_upright else at(y + b, x + a) for a, b in zigzag]
                draw.lines(surface, DEADWOOD, False, points, thin)
        for (row, col), is_upright in world.turnstiles:
            if has_seen((row, col)):
                down, right = (0.8, 0) if is_upright else (0, 0.8)
                ends = (at(row + 0.5 + down * end, col + 0.5 + right * end) for end in (-1, 1))
                draw.lines(surface, STEEL, False, list(ends), thick - 1)
                draw.circle(surface, STEEL, at(row + 0.5, col + 0.5), thick)
        if self._is_climb and world.water.deep:
            dark = Rect((0, dark_row(world.walls, world.water) * scale), self._size)
            surface.fill(DARK, dark)
            surface.fill(theme.RED, dark.move_to(height=thick))

    def _water_of(self, world: World) -> Surface:
        """Only the cells that have changed are painted."""
        water, scale = world.water, self._scale
        self._water = image = self._water or Surface(self._size)
        for index in indices_in(water.wet ^ self._wet | water.deep ^ self._deep):
            row, col = divmod(index, world.walls.width)
            left, top = round(col * scale), round(row * scale)
            area = Rect(left, top, round((col + 1) * scale) - left, round((row + 1) * scale) - top)
            is_deep = water.deep >> index & 1
            image.fill(
                DEEP_ON_MAP if is_deep else SHALLOW_ON_MAP if water.wet >> index & 1 else theme.BLACK, area
            )
            if is_deep and scale >= _DETAILED_PIXELS:
                wave = [(left + scale * (n + 1) / 6, area.centery + scale / 14 * (-1) ** n) for n in range(5)]
                draw.lines(image, (110, 164, 255), False, wave, max(1, round(scale / 20)))
        self._wet, self._deep = water.wet, water.deep
        return image
