"""The flood on screen. Still water is baked under the walls, so a frame draws only its fronts and ripples."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import accumulate
from operator import or_

from pygame import Surface

from game.maze.grid import DELTA, Cell, Direction, Maze
from game.maze.search import indices_in, rings
from game.rules.level import Level
from game.rules.state import State
from game.rules.world import Water, World
from game.ui.draw.sprites import stamp
from game.ui.level.camera import Camera, Spot
from game.ui.level.ground.terrain import Terrain
from game.ui.level.twists import flood_pictures as pictures
from game.ui.level.twists.flood_fronts import Front, draw_front, entered, offsets

_RUN_TICKS = 22  # for a front to cross a cell
_DRAIN_TICKS = 70  # well within a rekindled flame's safe time
_RIPPLE_GAP_RINGS = 6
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
        shallows, deeps = self._fronts(state.clock)
        deep = deeps.settled
        wet = shallows.settled | deep
        was_wet, was_deep = self._baked[1:] if self._baked[0] is terrain else (0, 0)
        if changed := wet ^ was_wet | deep ^ was_deep:
            for cells, is_deep in ((deep, True), (wet & ~deep, False), (~wet, None)):
                picture = None if is_deep is None else partial(pictures.cover, is_deep, cell)
                terrain.cover(list(_cells(state.world.walls, cells & changed)), picture)
        self._baked = terrain, wet, deep

    def draw(
        self, surface: Surface, camera: Camera, terrain: Terrain, state: State, blend: float, seconds: float
    ) -> None:
        """`seconds` stands still when motion is reduced."""
        water, maze, clock = self._water, state.world.walls, state.clock + blend
        frame = int(seconds * _FRAMES_PER_SECOND) % pictures.FRAMES
        if water.wet and not self._draining:
            sight = _in_sight(maze, camera)
            if seconds:
                self._draw_ripples(surface, camera, terrain, maze, sight & water.deep, seconds)
            for front in self._fronts(clock):
                draw_front(surface, camera, terrain, maze, front, sight, frame)
        if state.world.water.wet:
            image = pictures.gushing(camera.cell, frame)
        else:
            share = 1 - (state.world.water.rises_at - state.clock) / self._tuning.breach_ticks
            strain = max(0, min(pictures.STRAINS - 1, int(share * pictures.STRAINS)))
            image = pictures.straining(terrain.theme, camera.cell, strain, frame % 2)
        stamp(surface, image, camera.to_screen(self._breach))

    def _fronts(self, clock: float) -> tuple[Front, Front]:
        """Foam crosses a cell just after it is wet, and the breaker just before it is deep.

        So what looks dry or shallow is never deadly.
        """
        water, step_ticks = self._water, self._tuning.water_step_ticks
        if self._draining:
            return Front(water.wet, 0, 1, False), Front(water.deep, 0, 1, True)
        run_ticks, ticks_left = min(_RUN_TICKS, step_ticks), water.rises_at - clock
        older, deep_next = _before_last_rise(water), water.shallows[0] if water.deep else 0
        return (
            Front(older, water.wet & ~older, min(1.0, (step_ticks - ticks_left) / run_ticks), False),
            Front(water.deep, deep_next & ~water.deep, min(1.0, max(0.0, 1 - ticks_left / run_ticks)), True),
        )

    def _draw_ripples(
        self, surface: Surface, camera: Camera, terrain: Terrain, maze: Maze, deep: int, seconds: float
    ) -> None:
        """Every sixth ring of the search, running outwards."""
        if maze is not self._ripples_for:
            self._ripples_for, self._ripples = maze, _ring_edges(maze, self._breach)
        phase, along = divmod(seconds * _RIPPLE_RINGS_PER_SECOND % _RIPPLE_GAP_RINGS, 1)
        cell, width, ripples = camera.cell, maze.width, list[tuple[Surface, tuple[float, float]]]()
        is_dark = terrain.is_dark
        for way, cells in self._ripples[int(phase)].items():
            (image, left, top), (down, right) = pictures.ripple(cell, way), DELTA[way]
            x, y = camera.x + right * (along - 1) * cell + left, camera.y + down * (along - 1) * cell + top
            ripples += [
                (image, (x + across, y + below))
                for across, below in offsets(cells & deep, width, cell)
                if not is_dark or terrain.is_uncovered((below // cell, across // cell))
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


def _ring_edges(maze: Maze, breach: Cell) -> list[dict[Direction, int]]:
    edges, last = [dict.fromkeys(DELTA, 0) for _ in range(_RIPPLE_GAP_RINGS)], 0
    for steps, ring in enumerate(rings(maze, [breach])):
        for way, cells in entered(maze, last, ring).items():
            edges[steps % _RIPPLE_GAP_RINGS][way] |= cells
        last = ring
    return edges


def _cells(maze: Maze, cells: int) -> Iterator[Cell]:
    return (divmod(index, maze.width) for index in indices_in(cells))


def _in_sight(maze: Maze, camera: Camera) -> int:
    top, bottom, left, right = (max(0, int(edge)) for edge in camera.in_sight())
    row = (1 << min(maze.width, right + 1)) - (1 << min(maze.width, left))
    return sum(row << number * maze.width for number in range(top, min(maze.height, bottom + 1)))
