"""A watcher takes the real generator or search one step at a time, and keeps what there is to show."""

import colorsys
from abc import ABC, abstractmethod
from functools import cache

import pygame
from pygame import Surface

from game.language import N_, _
from game.maze.algorithms import ALGORITHMS, BUILT, KEPT, OPENED
from game.maze.grid import Cell, Maze
from game.maze.regions import Regions
from game.maze.solve import End, Method, Search
from game.rules.level import Level
from game.ui.draw import theme
from game.ui.workshop.model.maze_spec import MazeSpec
from game.ui.workshop.model.things import HalfCell, half_cell_of

_HUES = 1009  # a prime above any maze's width, so that equal colours never line up in a column
_GOLDEN_TURN = 0.381966  # successive hues land as far from each other as they can
_END_COLOURS = {End.START: theme.EMBER, End.GOAL: theme.MINT}
_END_CAPTIONS = {End.START: N_("Spreading from the start."), End.GOAL: N_("Spreading from the exit.")}
_WALL_CAPTIONS = {OPENED: N_("A wall falls."), KEPT: N_("A gap is left."), BUILT: N_("A wall goes up.")}


class Watcher(ABC):
    def __init__(self, title: str, detail: str, width: int, height: int) -> None:
        self.title, self.detail = title, detail
        self.area = width * height
        self.is_done = False
        self.caption = ""  # describes the latest step
        self.latest: HalfCell | None = None  # where the latest step acted
        self.level: Level | None = None  # if its start and exit matter
        self.route: list[Cell] = []
        self._width, self._height = width, height
        self._colours = bytearray(3 * self.area)

    @abstractmethod
    def step(self) -> None: ...

    @abstractmethod
    def maze(self) -> Maze: ...

    @abstractmethod
    def counts(self) -> dict[str, int]: ...

    def label(self, cell: Cell) -> str:
        return ""

    def colours(self) -> Surface:
        """The floor's colours, with one pixel for each cell."""
        return pygame.image.frombytes(bytes(self._colours), (self._width, self._height), "RGB")

    def _paint(self, index: int, colour: theme.Colour) -> None:
        self._colours[3 * index : 3 * index + 3] = colour


class BuildWatcher(Watcher):
    def __init__(self, spec: MazeSpec) -> None:
        width, height, algorithm = spec.width, spec.height, ALGORITHMS[spec.algorithm]
        super().__init__(_(algorithm.title), spec.title, width, height)
        self._builder = spec.builder()
        self._inner_walls = 2 * self.area - width - height
        self._standing = 0 if algorithm.starts_open else self._inner_walls
        self._steps = 0

    def maze(self) -> Maze:
        return self._builder.maze()

    def counts(self) -> dict[str, int]:
        return {_("Walls left"): self._standing, _("Steps"): self._steps}

    def step(self) -> None:
        if (taken := next(self._builder.steps, None)) is None:
            self.is_done, self.latest, self.caption = True, None, _("Finished: every cell is connected.")
            return
        change, cell, other = taken
        (row, col), (other_row, other_col) = divmod(cell, self._width), divmod(other, self._width)
        self.latest = row + other_row, col + other_col
        self._standing += (change is BUILT) - (change is OPENED)
        self._steps += 1
        self.caption = _(_WALL_CAPTIONS[change])
        self._record_step(cell, other, is_opened=change is OPENED)

    def _record_step(self, cell: int, other: int, *, is_opened: bool) -> None:
        """Colour by age, which shows the order that the algorithm works in."""
        colour = theme.dimmed(theme.mix(theme.GOLD, theme.DANGER, min(1, self._steps / self.area)), 0.55)
        self._paint(cell, colour)
        self._paint(other, colour)


class KruskalWatcher(BuildWatcher):
    """Joins regions as the algorithm does, so the numbers shown are the ones that it compares."""

    def __init__(self, spec: MazeSpec) -> None:
        super().__init__(spec)
        self._regions, self._region_count = Regions(self.area), self.area
        self._members: dict[int, list[int]] = {}  # the cells of each region that has more than one
        alone = b"".join(bytes(theme.dimmed(hue, 0.4)) for hue in _region_colours())
        self._colours[:] = (alone * (self.area // _HUES + 1))[: 3 * self.area]

    def counts(self) -> dict[str, int]:
        untried = max(0, self._inner_walls - self._steps)
        return {_("Walls left"): self._standing, _("Still to try"): untried, _("Regions"): self._region_count}

    def label(self, cell: Cell) -> str:
        return str(self._regions.number(cell[0] * self._width + cell[1]))

    def _record_step(self, cell: int, other: int, *, is_opened: bool) -> None:
        first, second = self._regions.number(cell), self._regions.number(other)
        if not self._regions.join(cell, other):
            self.caption = (
                _("A dead end is opened into a loop.")
                if is_opened
                else _("Both sides are {number}: the wall stays.").format(number=first)
            )
            return
        self.caption = _("{first} and {second} differ: the wall falls.").format(first=first, second=second)
        self._region_count -= 1
        kept = self._regions.number(cell)
        lost = second if kept == first else first
        joining, colour = self._members.pop(lost, [lost]), _region_colours()[kept % _HUES]
        self._members.setdefault(kept, [kept]).extend(joining)
        for index in (kept, *joining):
            self._paint(index, colour)


class SearchWatcher(Watcher):
    def __init__(self, level: Level, method: Method) -> None:
        maze = self._maze = level.maze
        detail = _("Each number is the steps taken to get there")
        super().__init__(_(method.title), detail, maze.width, maze.height)
        self.level = level
        self._search = Search(maze, level.start, [level.exit], method)
        self._depths: dict[int, int] = {}
        self._untraced: list[Cell] | None = None  # the part of the route that is not shown yet

    def maze(self) -> Maze:
        return self._maze

    def counts(self) -> dict[str, int]:
        return {
            _("Cells visited"): len(self._depths),
            # Translators: the cells whose neighbours a search has looked at.
            _("Expanded"): self._search.cost.expanded,
            _("Route steps"): max(0, len(self.route) - 1),
        }

    def label(self, cell: Cell) -> str:
        return str(self._depths.get(self._maze.index(cell)) or "")

    def step(self) -> None:
        if visit := next(self._search.steps, None):
            end, index, before = visit
            depth = self._depths[index] = self._depths.get(before, -1) + 1
            ripple = abs(depth % 12 - 6)  # bands of equal distance, so that the spread reads as waves
            self._paint(index, theme.dimmed(_END_COLOURS[end], 0.4 + ripple * 0.04))
            self.latest = half_cell_of(divmod(index, self._width))
            self.caption = _(_END_CAPTIONS[end])
        else:
            self._trace_back()

    def _trace_back(self) -> None:
        if self._untraced is None:
            self._untraced = list(self._search.route or ())
        if self._untraced:
            self.route.append(self._untraced.pop())
            self.latest, self.caption = half_cell_of(self.route[-1]), _("Tracing the way back.")
        if not self._untraced:
            self.is_done, self.latest = True, None
            self.caption = (
                _("Finished: no route is shorter.") if self.route else _("Finished: there is no route.")
            )


def watch_building(spec: MazeSpec) -> Watcher:
    return KruskalWatcher(spec) if spec.algorithm == "kruskal" else BuildWatcher(spec)


@cache
def _region_colours() -> list[theme.Colour]:
    shades = (
        colorsys.hsv_to_rgb(number * _GOLDEN_TURN % 1, 0.8, 150 + number % 3 * 18) for number in range(_HUES)
    )
    return [(round(red), round(green), round(blue)) for red, green, blue in shades]
