"""Lays moths in lines that curve towards the lanterns, with more just off the way, and sparks in runs."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import pairwise

from game.maze.dice import Dice
from game.maze.grid import DOWN, Cell, Maze, beside, direction_to
from game.maze.search import bits, breadth_first, indices_in, rings
from game.rules.loot import Loot

_MOTH_LINE_CELLS = (4, 5, 6)
_SHORTEST_LINE_CELLS = 3
_SPARK_RUN_CELLS = (5, 6, 7, 8)
_SHORTEST_RUN_CELLS = 4
_LANTERN_GAP_STEPS = 3  # a line ends this far from its lantern, so that there is time to turn aside


class Strewing:
    def __init__(self, maze: Maze, kept_clear: Collection[Cell], dice: Dice) -> None:
        self.loot: dict[Cell, Loot] = {}
        self._beside: dict[Loot, set[Cell]] = defaultdict(set)  # the cells next to each kind
        self._maze, self._kept_clear, self._dice = maze, kept_clear, dice

    def count(self, loot: Loot) -> int:
        return list(self.loot.values()).count(loot)

    def lay_moths(self, count: int, stops: Sequence[Cell], lanterns: Sequence[Cell]) -> None:
        """`stops` are the places to visit, in order. The shortest way round them is the safe way."""
        legs = [breadth_first(self._maze, to, start).route(DOWN) for start, to in pairwise(stops)]
        for leg in legs:
            if leg[-1] in lanterns:
                line = leg[1:-_LANTERN_GAP_STEPS][::-1][: self._dice.pick(_MOTH_LINE_CELLS)]
                self._lay([cell for cell in line if self._is_free(cell)], Loot.MOTH, _SHORTEST_LINE_CELLS)
        safe_way = {cell for leg in legs for cell in leg}
        for ring in list(rings(self._maze, safe_way))[1:]:
            heads = [divmod(index, self._maze.width) for index in indices_in(ring)]
            self._lay_lines(heads, Loot.MOTH, count, safe_way)
        self._lay_lines(sorted(safe_way), Loot.MOTH, count, ())

    def lay_along(self, start: Cell, end: Cell, count: int) -> None:
        """Moths in short lines, evenly spaced on the shortest way."""
        way = [cell for cell in breadth_first(self._maze, end, start).route(DOWN) if self._is_free(cell)]
        length = _MOTH_LINE_CELLS[0]
        lines = max(1, count // length)
        for first in (len(way) * number // lines for number in range(lines)):
            self._lay(way[first + 1 : first + 1 + length], Loot.MOTH, _SHORTEST_LINE_CELLS)

    def lay_all_over(self, loot: Loot, count: int) -> None:
        self._lay_lines(list(self._maze.open_cells()), loot, count, ())

    def lay_on(self, cells: Collection[Cell], loot: Loot) -> None:
        self._lay([cell for cell in sorted(cells) if self._is_free(cell)], loot, 1)

    def _lay_lines(self, heads: list[Cell], loot: Loot, count: int, avoided: Collection[Cell]) -> None:
        """Each begins at the head that is furthest from any of its kind, so that they spread out."""
        lengths, shortest = (
            (_MOTH_LINE_CELLS, _SHORTEST_LINE_CELLS)
            if loot is Loot.MOTH
            else (_SPARK_RUN_CELLS, _SHORTEST_RUN_CELLS)
        )
        self._dice.shuffle(heads)
        while self.count(loot) < count and (heads := self._that_may_take(heads, loot)):
            laid = [cell for cell, lying in self.loot.items() if lying is loot]
            wanted = bits(self._maze, heads)
            furthest = [ring & wanted for ring in rings(self._maze, laid) if ring & wanted] or [wanted]
            heads.remove(head := next(each for each in heads if furthest[-1] >> self._maze.index(each) & 1))
            self._lay(self._line(head, self._dice.pick(lengths), loot, avoided), loot, shortest)

    def _line(self, head: Cell, length: int, loot: Loot, avoided: Collection[Cell]) -> list[Cell]:
        """It goes straight on where it can, so that it can be run without a thought."""
        line = [head]
        while len(line) < length:
            near = self._that_may_take(self._maze.neighbours(line[-1]), loot)
            onward = [cell for cell in near if cell not in line and cell not in avoided]
            if not onward:
                break
            ahead = beside(line[-1], direction_to(line[-2], line[-1])) if len(line) > 1 else None
            line.append(ahead if ahead and ahead in onward else self._dice.pick(onward))
        return line

    def _lay(self, line: list[Cell], loot: Loot, shortest: int) -> None:
        if len(line) >= shortest:
            self.loot |= dict.fromkeys(line, loot)
            self._beside[loot].update(*map(self._maze.neighbours, line))

    def _that_may_take(self, cells: list[Cell], loot: Loot) -> list[Cell]:
        """Two lines of a kind never touch, so each reads as one."""
        return [cell for cell in cells if cell not in self._beside[loot] and self._is_free(cell)]

    def _is_free(self, cell: Cell) -> bool:
        return cell not in self.loot and cell not in self._kept_clear
