"""Applies an algorithm's steps to a grid, then opens dead ends to make loops."""

from collections.abc import Iterator
from itertools import chain

from game.errors import InputError
from game.language import _
from game.maze.algorithms import BUILT, OPENED, Algorithm, Step, around
from game.maze.dice import Dice
from game.maze.grid import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Maze

MAX_SIDE_CELLS = 2000
_DEAD_ENDS = frozenset(DIRECTIONS)


class Builder:
    """A maze under construction. Run `steps` dry to finish it; `maze()` is the state so far."""

    def __init__(self, width: int, height: int, algorithm: Algorithm, dice: Dice, braid: float = 0) -> None:
        if not (1 <= width <= MAX_SIDE_CELLS and 1 <= height <= MAX_SIDE_CELLS):
            raise InputError(
                _("each side must be 1 to {most} cells, not {width}x{height}").format(
                    most=MAX_SIDE_CELLS, width=width, height=height
                )
            )
        if not 0 <= braid <= 1:
            raise InputError(
                _("braid is the share of dead ends to open, from 0 to 1, not {braid}").format(braid=braid)
            )
        self.width, self.height = width, height
        if algorithm.starts_open:
            self.exits = bytearray(Maze.from_blocks(["0" * width] * height).exits)
        else:
            self.exits = bytearray(width * height)
        self.steps = self._applied(chain(algorithm.steps(width, height, dice), self._loops(braid, dice)))

    def maze(self) -> Maze:
        return Maze(self.width, self.height, bytes(self.exits))

    def finished(self) -> Maze:
        for _step in self.steps:
            pass
        return self.maze()

    def _applied(self, steps: Iterator[Step]) -> Iterator[Step]:
        exits = self.exits
        # Vertical comes last so that it wins in a maze one cell wide.
        ways = {1: (RIGHT, LEFT), -1: (LEFT, RIGHT), self.width: (DOWN, UP), -self.width: (UP, DOWN)}
        for step in steps:
            change, cell, other = step
            if change is OPENED:
                there, back = ways[other - cell]
                exits[cell] |= there
                exits[other] |= back
            elif change is BUILT:
                there, back = ways[other - cell]
                exits[cell] &= ~there
                exits[other] &= ~back
            yield step

    def _loops(self, share: float, dice: Dice) -> Iterator[Step]:
        if not share:
            return
        exits = self.exits
        index_steps = self.maze().index_steps
        dead_ends = [cell for cell, ways in enumerate(exits) if ways in _DEAD_ENDS]
        dice.shuffle(dead_ends)
        for cell in dead_ends[: round(share * len(dead_ends))]:
            if exits[cell] not in _DEAD_ENDS:
                continue
            way_in = cell + index_steps[exits[cell]][0]
            walled = [other for other in around(cell, self.width, self.height) if other != way_in]
            # Straight on makes a longer loop than sideways, which often just rings a lone post.
            straight_on = [other for other in walled if other - cell == cell - way_in]
            if walled:
                yield OPENED, cell, dice.pick(straight_on or walled)
