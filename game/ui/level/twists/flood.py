"""The flood on screen. Still water is baked under the walls, so a frame draws only its fronts and ripples."""

import math
from itertools import accumulate
from operator import or_
from typing import NamedTuple

from pygame import FRect, Rect, Surface

from game.maze.grid import DELTA, DOWN, LEFT, RIGHT, UP, Cell, Direction, Maze, beside
from game.maze.search import cells_in, entered, rings
from game.rules.level import Level
from game.rules.state import State
from game.rules.world import Water, World
from game.ui.draw.canvas import ease_out
from game.ui.level.camera import Camera, Spot
from game.ui.level.frame import Frame
from game.ui.level.ground.corridors.edges import INSET
from game.ui.level.ground.corridors.layer import spread
from game.ui.level.ground.floor import corridor_floor, way_scale
from game.ui.level.ground.terrain import Terrain
from game.ui.level.twists import flood_pictures as pictures

_ACROSS, _UPRIGHT = FRect(-0.5, -0.37, 1, 0.74), FRect(-0.37, -0.5, 0.74, 1)
_BETWEEN_THIN_WALLS = {
    LEFT: _ACROSS,
    RIGHT: _ACROSS,
    UP: _UPRIGHT,
    DOWN: _UPRIGHT,
}  # a cell's floor, in cells
_REACH_AMONG_CORRIDORS = 0.5 + INSET / 100  # of a cell's water from its centre, as the ground paints it
_SHARE_TO_A_WALL = 0.78  # how far across a cell the water runs if it cannot go straight on
_SETTLED_PROGRESS = 0.7  # it slows as it goes, so by then it is nearly across
_RUN_TICKS = 22  # for a front to cross a cell
_DRAIN_TICKS = 70  # well within a rekindled flame's safe time
_RIPPLE_GAP_RINGS = 6
_RIPPLE_RINGS_PER_SECOND = 2.2
_FRAMES_PER_SECOND = 9


class Front(NamedTuple):
    """Its sets of cells have a bit a cell."""

    behind: int
    ring: int
    progress: float  # from 0 to 1, in time
    is_deep: bool

    @property
    def settled(self) -> int:
        """The cells that it has crossed, which are baked into the ground."""
        return self.behind | self.ring if self.progress >= _SETTLED_PROGRESS else self.behind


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
                picture = None if is_deep is None else pictures.cover(is_deep, cell)
                terrain.cover(list(cells_in(state.world.walls, cells & changed)), picture)
        self._baked = terrain, wet, deep

    def draw(self, frame: Frame, terrain: Terrain) -> None:
        state, maze = frame.state, frame.state.world.walls
        page = int(frame.seconds * _FRAMES_PER_SECOND) % pictures.FRAMES
        if self._water.wet and not self._draining:
            sight = _in_sight(maze, frame.camera)
            if frame.lively:
                self._draw_ripples(frame, terrain, sight & self._water.deep)
            for front in self._fronts(state.clock + (0 if frame.run.is_over else frame.blend)):
                _draw_front(frame, terrain, front, sight, page)
        pixels = round(frame.cell * frame.sizes.loot)
        if state.world.water.wet:
            image = pictures.gushing(pixels, page)
        else:
            share = 1 - (state.world.water.rises_at - state.clock) / self._tuning.breach_ticks
            strain = max(0, min(pictures.STRAINS - 1, int(share * pictures.STRAINS)))
            image = pictures.straining(terrain.theme, pixels, strain, page % 2)
        frame.stamp(image, self._breach)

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

    def _draw_ripples(self, frame: Frame, terrain: Terrain, deep: int) -> None:
        """Every sixth ring of the search, running outwards."""
        if (maze := frame.state.world.walls) is not self._ripples_for:
            self._ripples_for, self._ripples = maze, _ring_edges(maze, self._breach)
        phase, along = divmod(frame.seconds * _RIPPLE_RINGS_PER_SECOND % _RIPPLE_GAP_RINGS, 1)
        for way, cells in self._ripples[int(phase)].items():
            ripple, (down, right) = pictures.ripple(_foam_pixels(frame), way), DELTA[way]
            for row, col in filter(terrain.is_uncovered, cells_in(maze, cells & deep)):
                frame.stamp(ripple, (row + down * (along - 1), col + right * (along - 1)))


def _draw_front(frame: Frame, terrain: Terrain, front: Front, sight: int, page: int) -> None:
    """Its foam shows even in the dark, as a hunter's eyes do."""
    maze, has_corridors, foams = frame.state.world.walls, frame.level.has_corridors, []
    reach, pixels = _REACH_AMONG_CORRIDORS if has_corridors else 0.5, _foam_pixels(frame)
    body = pictures.cover(front.is_deep, frame.cell)
    if has_corridors:
        body = spread(body, terrain.theme.ground)
    for way, cells in entered(maze, front.behind, front.ring & sight).items():
        for cell in cells_in(maze, cells):
            run = reach - 1 + ease_out(front.progress) * (1 if maze.can_go(cell, way) else _SHARE_TO_A_WALL)
            if maze.can_go(cell, way) and front.behind >> maze.index(beside(cell, way)) & 1:
                run = min(run, 0)  # it meets the water that comes the other way
            edges = [(way, run)]
            if front.progress < _SETTLED_PROGRESS:
                if terrain.is_uncovered(cell):
                    floor = corridor_floor(maze, cell, reach) if has_corridors else _BETWEEN_THIN_WALLS[way]
                    _draw_body(frame, body, cell, _behind(floor, way, run))
            elif has_corridors:  # a side turning is too wide to go without foam of its own
                onward = (
                    each
                    for each in maze.ways_out(cell)
                    if not front.settled >> maze.index(beside(cell, each)) & 1
                )
                edges = [(each, run if each is way else reach) for each in onward]
            for facing, out in edges:
                (down, right), foam = DELTA[facing], pictures.front(pixels, facing, front.is_deep, page)
                foams.append((foam, (cell[0] + down * out, cell[1] + right * out)))
    frame.camera.stamp_all(frame.surface, foams)


def _foam_pixels(frame: Frame) -> int:
    return round(frame.cell * way_scale(frame.level))


def _behind(floor: FRect, way: Direction, run: float) -> FRect:
    """The part of a cell's floor that water has covered, having run so far past its centre."""
    down, right = DELTA[way]
    return floor.clip(FRect(-1, -1, 2, 2).move(right * (run - 1), down * (run - 1)))


def _draw_body(frame: Frame, body: Surface, cell: Cell, part: FRect) -> None:
    """Both the picture and the part are centred on the cell."""
    box = Rect([round(cells * frame.cell) for cells in part])
    frame.surface.blit(body, box.move(frame.camera.to_screen(cell)), box.move(body.get_rect().center))


def nearest_water(breach: Cell, world: World, flame: Spot) -> Cell:
    """Of its newest ring, which is where it will come from."""
    maze, water = world.walls, world.water
    here = round(flame[0]), round(flame[1])
    if water.wet >> maze.index(here) & 1:
        return here
    front = cells_in(maze, water.wet & ~_before_last_rise(water))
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


def _in_sight(maze: Maze, camera: Camera) -> int:
    top, bottom, left, right = (max(0, int(edge)) for edge in camera.in_sight())
    row = (1 << min(maze.width, right + 1)) - (1 << min(maze.width, left))
    return sum(row << number * maze.width for number in range(top, min(maze.height, bottom + 1)))
