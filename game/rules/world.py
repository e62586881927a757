"""The maze as it is now, and all that stands in it or has been done to it."""

from typing import NamedTuple

from game.maze.grid import DIRECTIONS, DOWN, OPPOSITE, RIGHT, Cell, Maze, Side, beside
from game.rules.space import side_of


class Gate(NamedTuple):
    side: Side
    until: int
    stops_flames: bool = True


class Pit(NamedTuple):
    """A cracked slab that has been trodden on. It crumbles, falls in, and rises again."""

    cell: Cell
    until: int  # the end of the crumbling, and then of the fall
    is_open: bool = False


class Turnstile(NamedTuple):
    """Two arms on the post at the bottom right corner of `cell`."""

    cell: Cell
    is_upright: bool  # its arms point up and down, and so stop those who go left or right

    @property
    def arms(self) -> tuple[Side, Side]:
        way, along = (RIGHT, DOWN) if self.is_upright else (DOWN, RIGHT)
        return (self.cell, way), (beside(self.cell, along), way)

    @property
    def sides(self) -> tuple[Side, ...]:
        """The four that its arms can lie on."""
        return self.arms + self.turned().arms

    def turned(self) -> "Turnstile":
        return Turnstile(self.cell, not self.is_upright)


class Water(NamedTuple):
    """Sets of cells, a bit a cell as in the chase search."""

    rises_at: int = 0
    deep: int = 0  # it puts a flame out
    shallows: tuple[int, ...] = ()  # what will be deep after each of the next rises

    @property
    def wet(self) -> int:
        return self.shallows[-1] if self.shallows else self.deep


class Hazard(NamedTuple):
    """Floor that a boss has made deadly. Its times are readings of the clock."""

    kind: str  # how it looks; the rules treat all alike
    cells: tuple[Cell, ...]
    shown_from: int
    hurts_from: int
    until: int


class World(NamedTuple):
    """After changing a field that shuts or opens a way, pass it through `with_ways`."""

    walls: Maze  # the walls and hedges that still stand
    maze: Maze  # the ways that a hunter can take now
    flame_maze: Maze  # and a flame, which pushes turnstiles round
    shut_doors: frozenset[Side] = frozenset()
    gates: tuple[Gate, ...] = ()
    hedges: frozenset[Side] = frozenset()  # the walls that burn
    cracks: frozenset[Cell] = frozenset()
    pits: tuple[Pit, ...] = ()
    turnstiles: tuple[Turnstile, ...] = ()
    water: Water = Water()
    frozen_until: int = 0
    snuffed_until: int = 0
    hazards: tuple[Hazard, ...] = ()

    @property
    def flames_own_ways(self) -> list[Side]:
        """The sides that are walls only to a hunter."""
        arms = [arm for turnstile in self.turnstiles for arm in turnstile.arms]
        return arms + [gate.side for gate in self.gates if not gate.stops_flames]


def with_ways(world: World) -> World:
    """With `maze` and `flame_maze` worked out afresh from the rest."""
    walls = world.walls
    shut = [*world.shut_doors, *(gate.side for gate in world.gates if gate.stops_flames)]
    shut += [(pit.cell, way) for pit in world.pits if pit.is_open for way in walls.ways_out(pit.cell)]
    flame_maze = walls.with_sides(shut=shut) if shut else walls
    own = world.flames_own_ways
    return world._replace(maze=flame_maze.with_sides(shut=own) if own else flame_maze, flame_maze=flame_maze)


def is_breakable(walls: Maze, side: Side) -> bool:
    """Whether an inner wall or a hedge stands there. Doors, gates and turnstiles are not walls."""
    row, col = beyond = beside(*side)
    is_rim = walls.blocks and not (0 < row < walls.height - 1 and 0 < col < walls.width - 1)
    return walls.contains(beyond) and not is_rim and not walls.can_go(*side)


def is_partition(walls: Maze, side: Side) -> bool:
    """Whether the cell beyond is all that parts two corridors, with solid ground on its other sides."""
    beyond, way = beside(*side), side[1]
    open_ways = {each for each in DIRECTIONS if walls.is_open(beside(beyond, each))}
    return walls.contains(beyond) and not walls.is_open(beyond) and open_ways == {way, OPPOSITE[way]}


def hedge_cell(walls: Maze, side: Side) -> Cell:
    """In a maze of blocks a hedge is a solid cell, and `hedges` has its side towards each corridor."""
    return beside(*side) if walls.is_open(side[0]) else side[0]


def with_wall_broken(world: World, side: Side) -> World:
    if not world.walls.blocks:
        walls, gone = world.walls.with_sides(opened=[side]), {side_of(*side)}
    else:
        cell = hedge_cell(world.walls, side)
        walls, gone = world.walls.with_block(cell, solid=False), {side_of(cell, way) for way in DIRECTIONS}
    return with_ways(world._replace(walls=walls, hedges=world.hedges - gone))
