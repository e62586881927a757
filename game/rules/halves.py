"""What an arena adds to a level: two halves, each with the layouts that it will take in turn.

They are carved when the arena is dealt, so a tick only copies from them and a replay needs no generator.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from game.maze.grid import Cell, Maze, Side
from game.rules.loot import Loot
from game.rules.world import Turnstile


@dataclass(frozen=True)
class Layout:
    """One look of a half. Its cells count from the half's own top left corner."""

    maze: Maze
    order: tuple[Cell, ...]  # every cell, open or solid, as a renewal comes to it
    loot: Mapping[Cell, Loot] = field(default_factory=dict)
    hedges: tuple[Side, ...] = ()
    cracks: tuple[Cell, ...] = ()
    turnstiles: tuple[Turnstile, ...] = ()
    sleepers: tuple[Cell, ...] = ()

    @cached_property
    def places(self) -> dict[Cell, int]:
        """Of each cell, in the order."""
        return {cell: place for place, cell in enumerate(self.order)}


@dataclass(frozen=True)
class Half:
    """The seam between the two halves never changes. Among corridors it is a whole column of cells."""

    left: int  # its first column in the arena
    layouts: tuple[Layout, ...]

    def placed(self, cell: Cell) -> Cell:
        """Where a layout's cell lies in the arena."""
        return cell[0], cell[1] + self.left

    def own(self, cell: Cell) -> Cell:
        """Where an arena's cell lies in a layout."""
        return cell[0], cell[1] - self.left

    def placed_side(self, side: Side) -> Side:
        return self.placed(side[0]), side[1]

    def placed_turnstile(self, turnstile: Turnstile) -> Turnstile:
        return turnstile._replace(cell=self.placed(turnstile.cell))

    def holds(self, cell: Cell) -> bool:
        return self.left <= cell[1] < self.left + self.layouts[0].maze.width

    def layout(self, renewals: int) -> Layout:
        """The one that its first, second, third... renewal brings."""
        return self.layouts[(renewals - 1) % len(self.layouts)]
