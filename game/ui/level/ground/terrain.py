"""The ground of a level as the player sees it: carving itself at the start, and perhaps in darkness."""

import math
from collections.abc import Collection

from pygame import Surface

from game.maze.grid import Cell, Maze, Side
from game.rules.level import Level
from game.rules.loot import Loot
from game.rules.state import State
from game.rules.twists.light import explore
from game.rules.world import World, hedge_cell
from game.ui.draw.theme import Theme
from game.ui.level.camera import Camera, Spot
from game.ui.level.ground.corridors.bands import BandedLayer
from game.ui.level.ground.corridors.layer import CorridorLayer
from game.ui.level.ground.layer import GroundLayer
from game.ui.level.ground.light_and_dark.explored import RememberedLayer
from game.ui.level.ground.light_and_dark.layer import Light, LightLayer
from game.ui.level.ground.light_and_dark.lights import Lights
from game.ui.level.ground.light_and_dark.masks import falloff
from game.ui.level.ground.thin_walls.layer import WallLayer

CARVE_SECONDS = 0.9


class Terrain:
    def __init__(
        self,
        level: Level,
        state: State,
        theme: Theme,
        camera: Camera,
        explored: bytearray | None,
        carve: bool,
    ) -> None:
        self._level, self._explored, self.theme = level, explored, theme
        self._world, maze = state.world, stonework(state.world.walls, state.world.hedges)
        self._lit_from: set[tuple[Cell, int]] = set()
        self._uncarved = _carving_order(maze, level.start, camera) if carve and explored is None else []
        self._carve_per_second = len(self._uncarved) / CARVE_SECONDS
        self.lit = ground_layer(level, maze, theme, camera.cell)
        self._carving = ground_layer(level, maze, theme, camera.cell, True) if self._uncarved else None
        sparks = [cell for cell, loot in state.loot.items() if loot is Loot.SPARK]
        for layer in self._layers:
            layer.set_sparks(sparks, lit=True)
        self.remembered = None if explored is None else RememberedLayer(self.lit, explored)
        self._light = LightLayer(self.lit, self.remembered)

    @property
    def is_carving(self) -> bool:
        return self._carving is not None

    @property
    def is_dark(self) -> bool:
        return self.remembered is not None

    @property
    def _layers(self) -> list[GroundLayer]:
        return [self.lit, self._carving] if self._carving else [self.lit]

    def is_uncovered(self, cell: Cell) -> bool:
        if self._explored is not None:
            return bool(self._explored[cell[0] * self._level.maze.width + cell[1]])
        return self._carving is None or self._carving.is_floor(cell)

    def finish_carving(self) -> None:
        self._carving = None

    def carve(self, seconds: float) -> list[Cell]:
        """Returns the cells just dug out."""
        if not self._carving:
            return []
        count = math.ceil(self._carve_per_second * seconds)
        dug, self._uncarved = self._uncarved[:count], self._uncarved[count:]
        self._carving.show(dug)
        if not self._uncarved:
            self.finish_carving()
        return dug

    def explore(self, lights: set[tuple[Cell, int]]) -> list[Cell]:
        """Remember what is lit from these cells, each with its reach. Returns what is new."""
        if self._explored is None or self.remembered is None:
            return []
        fresh = []
        for cell, reach_cells in lights - self._lit_from:
            fresh += explore(self._level.maze, self._explored, cell, reach_cells)
        self._lit_from = lights
        self.remembered.show(fresh)
        return fresh

    def take_spark(self, cell: Cell) -> None:
        self.lit.set_sparks([cell], lit=False)

    def return_sparks(self, cells: list[Cell]) -> None:
        self.lit.set_sparks(cells, lit=True)

    def follow(self, world: World) -> bool:
        """Call after every tick. Returns whether a wall has come or gone."""
        before, self._world = self._world, world
        if world.walls is before.walls and world.hedges is before.hedges:
            return False
        return self.lit.set_maze(stonework(world.walls, world.hedges))

    def cover(self, cells: list[Cell], picture: Surface | None) -> None:
        """Lay a picture on these floors, or with None take it up."""
        self.lit.cover(cells, picture)

    def set_hedges(self, pictures: dict[Spot, Surface]) -> None:
        for layer in self._layers:
            layer.set_hedges(pictures)

    def draw(self, surface: Surface, camera: Camera, lights: Lights, heat: Light | None = None) -> None:
        if self.remembered:
            self.remembered.light(lights.lanterns)
        if self._carving:
            self._carving.draw(surface, camera)
            self.lit.look_ahead_of(camera)  # so that it is ready when the carving ends
        else:
            flames = [(spot, falloff(reach, camera.cell)) for spot, reach in lights.flames]
            self._light.draw(surface, camera, flames, heat)


def ground_layer(level: Level, maze: Maze, theme: Theme, cell: int, is_uncarved: bool = False) -> GroundLayer:
    """A boss stands where the landmark would."""
    if level.has_corridors and level.rules.is_climb and not is_uncarved:
        return BandedLayer(maze, theme, cell)
    if level.has_corridors:
        return CorridorLayer(maze, theme, cell, is_uncarved=is_uncarved, has_landmarks=not level.boss)
    return WallLayer(maze, theme, cell, is_uncarved=is_uncarved)


def stonework(walls: Maze, hedges: Collection[Side]) -> Maze:
    """The walls without the hedges, which have pictures of their own."""
    if not walls.blocks:
        return walls.with_sides(opened=hedges) if hedges else walls
    for cell in {hedge_cell(walls, side) for side in hedges}:
        walls = walls.with_block(cell, solid=False)
    return walls


def _carving_order(maze: Maze, start: Cell, camera: Camera) -> list[Cell]:
    """Outwards along the corridors from the start, as far as the screen shows."""
    top, bottom, left, right = camera.in_sight(margin=2)
    order, seen = [start], {maze.index(start)}
    for row, col in order:
        index = row * maze.width + col
        for step in maze.index_steps[maze.exits[index]]:
            if index + step not in seen:
                seen.add(index + step)
                other = divmod(index + step, maze.width)
                if top <= other[0] <= bottom and left <= other[1] <= right:
                    order.append(other)
    return order
