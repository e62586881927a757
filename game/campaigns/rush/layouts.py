"""Carves one layout for a half of an arena, with its moths, sparks and twists."""

from itertools import count

from game.campaigns import carving, twisting
from game.campaigns.rush.arenas import Arena
from game.campaigns.rush.strewing import strew
from game.campaigns.twisting import Twist
from game.maze.dice import Dice
from game.maze.grid import UP, Cell
from game.maze.search import breadth_first
from game.rules.halves import Layout
from game.rules.loot import Loot
from game.work import Work

HALF_WIDTH, HEIGHT = 12, 13
GAP_ROWS = (0, 3, 6, 9, 12)  # in the seam between the halves
_MOTHS = 18
_TWISTS = {Twist.HEDGES: 10, Twist.CRACKS: 4, Twist.TURNSTILES: 3}


def carve_layout(arena: Arena, lantern: Cell, way_in: Cell, name: str) -> Work[Layout]:
    """`way_in` is a cell at the seam, from which the first sparks lead. `name` seeds the dice."""
    for attempt in count():
        if layout := (yield from _candidate(arena, lantern, way_in, f"{name}/{attempt}")):
            return layout
    raise AssertionError("count() never ends")


def _candidate(arena: Arena, lantern: Cell, way_in: Cell, name: str) -> Work[Layout | None]:
    """None if the lantern cannot be passed by, or the moths do not fit."""
    dice = Dice(name)
    wanted = {twist: number * (twist in arena.twists) for twist, number in _TWISTS.items()}
    maze = yield from carving.carve(
        HALF_WIDTH, HEIGHT, arena.algorithm, 100, arena.longest_detour_cells, dice
    )
    cells = [cell for cell in maze.open_cells() if cell != lantern and cell[1] != way_in[1]]
    turnstiles = yield from twisting.turnstiles(maze, wanted[Twist.TURNSTILES], cells, dice)
    maze = twisting.with_room_for(maze, turnstiles)
    firm = twisting.with_all_shut(maze, turnstiles)
    if not carving.can_be_passed_by(firm, lantern, ()):
        return None
    # The shortest ways between the lanterns have only sparks, so that running to and fro does not pay.
    ways = (breadth_first(maze, lantern, (row, way_in[1])).route(UP) for row in GAP_ROWS)
    highways = [cell for way in ways for cell in way]
    loot = yield from strew(maze, way_in, highways, _MOTHS, False, dice)
    loot |= {cell: Loot.SPARK for cell in highways if cell not in (lantern, way_in)}
    if list(loot.values()).count(Loot.MOTH) < _MOTHS:
        return None
    return Layout(
        maze,
        _order(arena, Dice(name)),
        loot,
        hedges=(yield from twisting.hedges(maze, wanted[Twist.HEDGES], cells, dice)),
        cracks=(yield from twisting.cracks(firm, wanted[Twist.CRACKS], cells, dice)),
        turnstiles=turnstiles,
    )


def _order(arena: Arena, dice: Dice) -> tuple[Cell, ...]:
    """The same dice take the generator through the same steps. Cells that it never touches come last."""
    touched = [index for _, *pair in arena.algorithm.steps(HALF_WIDTH, HEIGHT, dice) for index in pair]
    return tuple(
        divmod(index, HALF_WIDTH) for index in dict.fromkeys([*touched, *range(HALF_WIDTH * HEIGHT)])
    )
