"""A level that a program plays. `api.start` makes one; docs/bots.md is its manual."""

import reprlib
from collections.abc import Callable, Iterable
from copy import copy
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import Any, Self

from game.errors import InputError
from game.formats.files import save
from game.formats.replay_file import dump_replay
from game.formats.trace import event_names
from game.matches.marks import Marks, as_cell, marks_for
from game.matches.observation import observation
from game.maze.grid import OPPOSITE, Cell, Direction, Maze, direction_to
from game.maze.search import Search, breadth_first
from game.rules.events import Event, Searched
from game.rules.goals import targets
from game.rules.level import Level
from game.rules.replay import Run
from game.rules.rush.pace import cell_ticks
from game.rules.scoring import stars
from game.rules.sleepers.trail import queue_points
from game.rules.space import Point, locate, nearest_cell
from game.rules.state import IDLE, UNFINISHED, Command
from game.rules.tuning import MAX_RUN_TICKS

_NAMES = {way: way.name.lower() for way in Direction}
_HOLDING: dict[str | None, Command] = {None: IDLE, **{name: Command((way,)) for way, name in _NAMES.items()}}
_BUTTONS = "dash", "blaze", "item"

Move = tuple[str | None, ...]
"""A direction or None, and then any buttons."""


@lru_cache(128)
def _remembered_search(
    maze: Maze, target: Cell, seeker: Cell, closed: tuple[Cell, ...] = (), limit: int | None = None
) -> Search:
    """An answer holds until someone changes cell. All matches share them, which helps clones too."""
    return breadth_first(maze, target, seeker, closed, limit)


class BaseMatch:
    """All but the steering, which depends on how many programs play."""

    def __init__(self, level: Level, lives: int | None, seats: int = 1) -> None:
        self.run = Run(level, _remembered_search, seats=seats, lives=lives)
        self.on_tick: Callable[[list[Event]], None] | None = None  # for whatever shows it. Copies have none.
        self._happened: list[Event] = []

    @property
    def outcome(self) -> str:
        """One of "unfinished", "won", "caught" and, for a Rush or a Hunt, "finished"."""
        return self.run.state.outcome.value

    @property
    def maze(self) -> Maze:
        """As it stands for the flame, which can push a turnstile's arm."""
        return self.run.state.world.flame_maze

    @property
    def cell(self) -> Cell:
        """The one nearest to the flame."""
        return nearest_cell(self.run.state.players[0].runner.at)

    @property
    def goals(self) -> list[Cell]:
        """The cells that would advance the level."""
        return list(targets(self.run.level, self.run.state))

    @property
    def threats(self) -> list[Cell]:
        """The cells nearest to whoever could catch the flame now: hunters, and then a Rush's queue."""
        state, queue = self.run.state, self.run.state.rush.queue
        chasers = zip(queue_points(queue), queue.harmless_until, strict=True)
        points = [hunter.at for hunter in state.hunters if hunter.can_catch]
        points += [at for at, harmless_until in chasers if harmless_until <= state.clock]
        return [nearest_cell(at) for at in points]

    def way_along(self, route: Iterable[Cell] | None) -> str | None:
        """Towards the next cell of a route that passes or begins beside the flame. None at its end."""
        here, cells = self.cell, [as_cell(cell) for cell in (() if route is None else route)]
        ahead = cells[cells.index(here) + 1 :] if here in cells else cells
        if not ahead:
            return None
        if abs(ahead[0][0] - here[0]) + abs(ahead[0][1] - here[1]) != 1:
            raise InputError(f"the route's next cell, {ahead[0]}, is not beside the flame's, {here}")
        return _NAMES[direction_to(here, ahead[0])]

    def observe(self) -> dict[str, Any]:
        """A fresh copy of the level as it is now, made of what JSON holds."""
        return observation(self.run, self._happened)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the run so far as a replay, whole or not at all."""
        save(Path(path), dump_replay(self.run.replay()))

    def clone(self) -> Self:
        """A match that plays on from here by itself. It costs the same however long this one has lasted."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), run=copy(self.run), on_tick=None)
        return twin

    def __copy__(self) -> Self:
        return self.clone()

    def __deepcopy__(self, memo: object) -> Self:
        return self.clone()

    def __getstate__(self) -> dict[str, Any]:
        happened = [event for event in self._happened if type(event) is not Searched]  # only drawing needs it
        return vars(self) | {"on_tick": None, "_happened": happened}

    def _play(
        self, first: tuple[Command, ...], later: tuple[Command, ...], is_done: Callable[[int], bool]
    ) -> list[str]:
        """A tick of `first`, and then ticks of `later` until the end, or until `is_done` after so many."""
        run, commands = self.run, first
        if run.is_over:
            return []
        if run.state.tick >= MAX_RUN_TICKS:
            raise InputError(f"a match lasts at most {MAX_RUN_TICKS:,} ticks (one hour)")
        self._happened = happened = []
        for ticks in range(1, MAX_RUN_TICKS - run.state.tick + 1):
            events = run.advance(*commands)
            happened += events
            if self.on_tick:
                self.on_tick(events)
            if is_done(ticks) or run.state.outcome is not UNFINISHED:
                break
            commands = later
        return event_names(happened)

    def _ways_from(self, maze: Maze, at: Point) -> list[str]:
        cell, away, _ = locate(at)
        ways = sorted((away, OPPOSITE[away])) if away else maze.ways_out(cell)
        return [] if self.run.is_over else [_NAMES[way] for way in ways]


class Match(BaseMatch):
    marks: Marks | None = None  # replaced and never changed in place, so that clones stay apart

    @property
    def score(self) -> int:
        return self.run.state.points

    @property
    def stars(self) -> int:
        return len(stars(self.run.level, self.run.state))

    def mark(self, cells: Iterable[Cell] | None, colour: str = "blue") -> None:
        """For `labyrun bot --watch` to show. A dict's numbers are written in its cells."""
        self.marks = {**(self.marks or {}), **marks_for(() if cells is None else cells, colour)}

    def legal_moves(self) -> list[str]:
        """The directions in which the flame can move from where it is. Waiting is always allowed too."""
        return self._ways_from(self.maze, self.run.state.players[0].runner.at)

    def step(
        self,
        direction: str | None = None,
        *,
        blaze: bool = False,
        item: bool = False,
        dash: bool = False,
        ticks: int = 1,
    ) -> list[str]:
        """Hold "up", "down", "left", "right" or nothing for so many ticks. Returns their events' names.

        A button is pressed on the first tick only.
        """
        return self._hold(direction, blaze, item, dash, after_ticks(ticks))

    def step_cell(
        self, direction: str | None = None, *, blaze: bool = False, item: bool = False, dash: bool = False
    ) -> list[str]:
        """As `step`, until the flame is on another centre, at whatever speed it has.

        Standing still lasts as long as a cell would. It plays on through a catch, until the flame is back,
        and through the burning of a queue.
        """
        run = self.run
        before = run.state.players[0]
        wait_ticks = cell_ticks(run.level.tuning, before.stats, run.state.rush.running_pace)

        def has_arrived(ticks: int) -> bool:
            player = run.state.players[0]
            if player.is_out or locate(player.runner.at)[1] or run.state.rush.queue.fuse_along is not None:
                return False
            has_come_back = run.previous.players[0].is_out
            return has_come_back or player.runner.at != before.runner.at or ticks >= wait_ticks

        return self._hold(direction, blaze, item, dash, has_arrived)

    def play(self, move: object) -> list[str]:
        """`step_cell` for what a bot's `move` returns."""
        direction, *buttons = as_move(move)
        return self.step_cell(
            direction, blaze="blaze" in buttons, item="item" in buttons, dash="dash" in buttons
        )

    def _hold(
        self, direction: str | None, blaze: bool, item: bool, dash: bool, is_done: Callable[[int], bool]
    ) -> list[str]:
        held = holding(direction)
        action = item if self.run.state.players[0].item else dash  # one button does both
        first = Command(held.held, bool(action), blaze=bool(blaze)) if action or blaze else held
        return self._play((first,), (held,), is_done)


def holding(direction: str | None) -> Command:
    try:
        return _HOLDING[direction]
    except (KeyError, TypeError):
        raise InputError(
            f'a direction is "up", "down", "left", "right" or None, not {direction!r:.40}'
        ) from None


def as_move(answer: object) -> Move:
    """From a direction, a button or None, or from several of them in any order."""
    parts = answer if isinstance(answer, tuple | list) else [answer]
    words = [str(part) if isinstance(part, str) else "" for part in parts if part is not None]
    directions = [word for word in words if word not in _BUTTONS]
    if len(directions) > 1 or not _HOLDING.keys() >= {*directions}:
        raise InputError(
            f"{reprlib.repr(answer)} is not a move.\n"
            'A move is "up", "down", "left", "right" or None, perhaps with buttons, as in "up", "dash".\n'
            "To follow a list of cells, use match.way_along(cells)."
        )
    return directions[0] if directions else None, *(button for button in _BUTTONS if button in words)


def after_ticks(ticks: int) -> Callable[[int], bool]:
    if type(ticks) is not int or ticks < 1:
        raise InputError(f"ticks must be a whole number from 1, not {ticks!r:.40}")
    return ticks.__eq__
