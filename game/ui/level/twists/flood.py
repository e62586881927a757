"""The flood on screen. Still water is baked under the walls, so a frame draws only its fronts and ripples."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import accumulate
from operator import or_

from pygame import Rect, Surface

from game.maze.flood import indices_in, rings, spread
from game.maze.grid import DELTA, DOWN, LEFT, RIGHT, UP, Cell, Direction, Maze
from game.rules.level import Level
from game.rules.state import State
from game.rules.world import Water, World
from game.ui.draw.canvas import ease_out
from game.ui.level.actors import stamp
from game.ui.level.camera import Camera, Spot
from game.ui.level.terrain import Terrain
from game.ui.level.twists import water_pictures as pictures

_RUN_TICKS = 22  # for a front to cross a cell
_DRAIN_TICKS = 70  # well within a rekindled flame's safe time
_CORRIDOR_SHARE = 0.74  # of a cell, between its walls
_RIPPLE_GAP_RINGS = 4
_RIPPLE_RINGS_PER_SECOND = 2.2
_FRAMES_PER_SECOND = 9


class FloodView:
    def __init__(self, level: Level, breach: Cell) -> None:
        self._tuning, self._breach = level.tuning, breach
        self._water = Water()  # as shown, which lags the rules' while it drains
        self._draining: list[int] = []  # what is wet within each number of steps from the breach
        self._drain_began = 0
        self._baked: tuple[Terrain | None, int, int] = None, 0, 0  # where, and what is wet and deep there
        self._ripples_for: Maze | None = None
        self._ripples: list[dict[Direction, int]] = []

    def is_wet(self, maze: Maze, cell: Cell) -> bool:
        return bool(self._water.wet >> maze.index(cell) & 1)

    def react(self, state: State) -> None:
        """Call after every tick. Water that the rules take away at once runs back to the breach."""
        water, shown = state.world.water, self._water
        if shown.wet and not water.wet and not self._draining:
            within = accumulate(rings(state.world.walls, [self._breach]), or_)
            self._draining = list(dict.fromkeys(cells & shown.wet for cells in within))
            self._drain_began = state.clock
        left = 1 - (state.clock - self._drain_began) / _DRAIN_TICKS
        if self._draining and left > 0 and not water.wet and state.is_safe():
            self._water = Water(0, 0, (self._draining[int((len(self._draining) - 1) * left)],) * 2)
            if shown.deep and (steps := int(len(self._draining) * (2 * left - 1))) > 0:
                self._water = self._water._replace(deep=shown.deep & self._draining[steps - 1])
        else:
            self._water, self._draining = water, []

    def bake(self, terrain: Terrain, state: State, cell: int) -> None:
        """A new ring is baked once its front has crossed it."""
        water = self._water
        is_crossing = self._ticks_since_rise(state.clock) < self._run_ticks and not self._draining
        wet, deep = _before_last_rise(water) if is_crossing else water.wet, water.deep
        was_wet, was_deep = self._baked[1:] if self._baked[0] is terrain else (0, 0)
        self._baked = terrain, wet, deep
        if changed := wet ^ was_wet | deep ^ was_deep:
            for cells, is_deep in ((deep, True), (wet & ~deep, False), (~wet, None)):
                picture = None if is_deep is None else partial(pictures.cover, is_deep, cell)
                terrain.cover(list(_cells(state.world.walls, cells & changed)), picture)

    def draw(
        self, surface: Surface, camera: Camera, terrain: Terrain, state: State, blend: float, seconds: float
    ) -> None:
        """`seconds` stands still when motion is reduced."""
        water, maze, clock = self._water, state.world.walls, state.clock + blend * bool(state.clock)
        frame = int(seconds * _FRAMES_PER_SECOND) % pictures.FRAMES
        if water.wet and not self._draining:
            sight = _in_sight(maze, camera)
            if seconds:
                self._draw_ripples(surface, camera, terrain, maze, sight & water.deep, seconds)
            older = _before_last_rise(water)
            run = ease_out(self._ticks_since_rise(clock) / self._run_ticks)
            self._draw_front(surface, camera, terrain, maze, older, water.wet & sight, False, run, frame)
            # The breaker crosses a cell just before it is deep, so all that looks shallow is safe.
            run = max(0.0, 1 - (water.rises_at - clock) / self._run_ticks)
            deep_next = spread(maze, water.deep) & water.wet & sight
            self._draw_front(
                surface, camera, terrain, maze, water.deep, deep_next, True, min(1.0, run), frame
            )
        if state.world.water.wet:
            image = pictures.gushing(camera.cell, frame)
        else:
            share = 1 - (state.world.water.rises_at - state.clock) / self._tuning.breach_ticks
            strain = max(0, min(pictures.STRAINS - 1, int(share * pictures.STRAINS)))
            image = pictures.straining(terrain.theme, camera.cell, strain, frame % 2)
        stamp(surface, image, camera.to_screen(self._breach))

    @property
    def _run_ticks(self) -> int:
        return min(_RUN_TICKS, self._tuning.water_step_ticks)

    def _ticks_since_rise(self, clock: float) -> float:
        return clock - self._water.rises_at + self._tuning.water_step_ticks

    def _draw_front(
        self,
        surface: Surface,
        camera: Camera,
        terrain: Terrain,
        maze: Maze,
        behind: int,
        ahead: int,
        is_deep: bool,
        run: float,
        frame: int,
    ) -> None:
        """It glows, so it shows in the dark as a hunter's eyes do."""
        cell, body = camera.cell, pictures.cover(is_deep, camera.cell, terrain.theme)
        for way, cells in _entered(maze, behind, ahead & ~behind).items():
            down, right = DELTA[way]
            for spot in _cells(maze, cells):
                x, y = camera.to_screen(spot)
                length = round(cell * run * (1 if maze.can_go(spot, way) else 0.78))
                if (is_deep or run < 1) and terrain.is_uncovered(spot):
                    part = _tongue(cell, way, length)
                    surface.blit(body, part.move(x - cell // 2, y - cell // 2), part)
                out = length - cell // 2
                stamp(surface, pictures.front(cell, way, is_deep, frame), (x + right * out, y + down * out))

    def _draw_ripples(
        self, surface: Surface, camera: Camera, terrain: Terrain, maze: Maze, deep: int, seconds: float
    ) -> None:
        """Every fourth ring of the search, running outwards."""
        if maze is not self._ripples_for:
            self._ripples_for, self._ripples = maze, _ring_edges(maze, self._breach)
        phase, along = divmod(seconds * _RIPPLE_RINGS_PER_SECOND % _RIPPLE_GAP_RINGS, 1)
        cell, width, ripples = camera.cell, maze.width, list[tuple[Surface, tuple[float, float]]]()
        for way, cells in self._ripples[int(phase)].items():
            image, (down, right) = pictures.ripple(cell, way), DELTA[way]
            x = camera.x + right * (along - 1) * cell - image.width // 2
            y = camera.y + down * (along - 1) * cell - image.height // 2
            ripples += [
                (image, (x + index % width * cell, y + index // width * cell))
                for index in indices_in(cells & deep)
                if not terrain.is_dark or terrain.is_uncovered(divmod(index, width))
            ]
        surface.fblits(ripples)


def nearest_water(breach: Cell, world: World, flame: Spot) -> Cell:
    """Of its newest ring, which is where it will come from."""
    maze, water = world.walls, world.water
    here = round(flame[0]), round(flame[1])
    if water.wet >> maze.index(here) & 1:
        return here
    front = _cells(maze, water.wet & ~_before_last_rise(water))
    return min(front, key=lambda cell: math.dist(cell, flame), default=breach)


def _before_last_rise(water: Water) -> int:
    return water.shallows[-2] if len(water.shallows) > 1 else water.deep


def _entered(maze: Maze, behind: int, ahead: int) -> dict[Direction, int]:
    """For each way, the cells of `ahead` that a step that way from `behind` leads into."""
    east, south = maze.passage_bits
    return {
        RIGHT: (behind & east) << 1 & ahead,
        LEFT: behind >> 1 & east & ahead,
        DOWN: (behind & south) << maze.width & ahead,
        UP: behind >> maze.width & south & ahead,
    }


def _ring_edges(maze: Maze, breach: Cell) -> list[dict[Direction, int]]:
    edges, last = [dict.fromkeys(DELTA, 0) for _ in range(_RIPPLE_GAP_RINGS)], 0
    for steps, ring in enumerate(rings(maze, [breach])):
        for way, cells in _entered(maze, last, ring).items():
            edges[steps % _RIPPLE_GAP_RINGS][way] |= cells
        last = ring
    return edges


def _tongue(cell: int, way: Direction, length: int) -> Rect:
    """The part of a cell that water has covered, having run so far across it."""
    girth = round(cell * _CORRIDOR_SHARE)
    side, start = (cell - girth) // 2, 0 if way in (RIGHT, DOWN) else cell - length
    return Rect(start, side, length, girth) if way in (LEFT, RIGHT) else Rect(side, start, girth, length)


def _cells(maze: Maze, cells: int) -> Iterator[Cell]:
    return (divmod(index, maze.width) for index in indices_in(cells))


def _in_sight(maze: Maze, camera: Camera) -> int:
    top, bottom, left, right = (max(0, int(edge)) for edge in camera.in_sight())
    row = (1 << min(maze.width, right + 1)) - (1 << min(maze.width, left))
    return sum(row << number * maze.width for number in range(top, min(maze.height, bottom + 1)))
