"""A Replay is a whole level and each seat's commands. A Run is one being played, and recorded as it goes."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any

from game.maze.search import breadth_first
from game.rules.events import Event
from game.rules.hunters.tactics import Searcher
from game.rules.level import Level
from game.rules.start import initial_state
from game.rules.state import IDLE, UNFINISHED, Command, State
from game.rules.step import step
from game.rules.tuning import MAX_RUN_TICKS


@dataclass(frozen=True)
class Replay:
    level: Level
    seats: tuple[tuple[Command, ...], ...]  # for each seat, a command a tick
    lives: int | None = 1  # at the start; None is endless

    @classmethod
    def solo(cls, level: Level, commands: tuple[Command, ...]) -> "Replay":
        return cls(level, (commands,))

    @property
    def ticks(self) -> int:
        return len(self.seats[0])

    def begin(self, search: Searcher = breadth_first) -> "Run":
        return Run(self.level, search, seats=len(self.seats), lives=self.lives)

    def play(self) -> Iterator[tuple["Run", list[Event]]]:
        """The run and its events after each tick, through the real rules, until it ends."""
        run = self.begin()
        for commands in zip(*self.seats, strict=True):
            yield run, run.advance(*commands)
            if run.is_over:
                return

    def states(self) -> Iterator[State]:
        return (run.state for run, _ in self.play())

    def final_state(self) -> State:
        state = self.begin().state
        for state in self.states():  # noqa: B007 (only the last one matters)
            pass
        return state


@dataclass(slots=True, eq=False, repr=False)
class _Stretch:
    """Ticks with the same commands. It never changes, so copies of a run share all that came before."""

    first_tick: int
    commands: tuple[Command, ...]  # by seat
    earlier: "_Stretch | None"

    def in_order(self) -> list[tuple[int, tuple[Command, ...]]]:
        stretches = []
        stretch: _Stretch | None = self
        while stretch:
            stretches.append((stretch.first_tick, stretch.commands))
            stretch = stretch.earlier
        return stretches[::-1]

    def __reduce__(self) -> tuple[Any, ...]:
        """As a list, or pickling would recurse once for each stretch."""
        return _chained, (self.in_order(),)


def _chained(stretches: list[tuple[int, tuple[Command, ...]]]) -> _Stretch | None:
    latest = None
    for first_tick, commands in stretches:
        latest = _Stretch(first_tick, commands, latest)
    return latest


class Run:
    """It replaces its fields and never changes them in place, so a shallow copy plays on independently."""

    def __init__(
        self, level: Level, search: Searcher = breadth_first, *, seats: int = 1, lives: int | None = 1
    ) -> None:
        """More than one life counts only in a level that rekindles flames. In a Rush they are endless."""
        self.level, self._search = level, search
        self.state = self.previous = initial_state(level, seats, lives if level.tuning.rekindle_ticks else 1)
        self._lives = self.state.lives.left
        self._latest, self._recorded_ticks = _Stretch(0, (IDLE,) * seats, None), 0
        self.is_recorded_whole = True  # a replay holds only a run's first hour

    @property
    def is_over(self) -> bool:
        return self.state.outcome is not UNFINISHED

    def advance(self, *commands: Command) -> list[Event]:
        """One tick, with a command for each seat."""
        state = self.previous = self.state
        if state.outcome is not UNFINISHED:
            return []
        if self._recorded_ticks >= MAX_RUN_TICKS:
            self.is_recorded_whole = False
        else:
            if commands != self._latest.commands:
                if len(commands) != len(state.players):
                    raise ValueError(f"{len(commands)} commands for {len(state.players)} seats")
                self._latest = _Stretch(self._recorded_ticks, commands, self._latest)
            self._recorded_ticks += 1
        self.state, events = step(self.level, state, commands, self._search)
        return events

    def replay(self) -> Replay:
        seats: list[list[Command]] = [[] for _ in self._latest.commands]
        stretches = [*self._latest.in_order(), (self._recorded_ticks, ())]
        for (first_tick, commands), (end, _) in pairwise(stretches):
            for recorded, command in zip(seats, commands, strict=True):
                recorded += [command] * (end - first_tick)
        return Replay(self.level, tuple(map(tuple, seats)), self._lives)


class Playback:
    """Plays a replay's commands a tick at a time: for the viewer, the menu and ghosts."""

    def __init__(self, replay: Replay, search: Searcher = breadth_first) -> None:
        self.replay = replay
        self.run = replay.begin(search)

    @classmethod
    def unseen(cls, replay: Replay) -> "Playback":
        """For a ghost, whose hunters are never drawn and so may reuse their searches."""
        return cls(replay, lru_cache(16)(breadth_first))

    @property
    def is_finished(self) -> bool:
        return self.run.is_over or self.run.state.tick >= self.replay.ticks

    def advance(self) -> list[Event]:
        return self.run.advance(*(commands[self.run.state.tick] for commands in self.replay.seats))
