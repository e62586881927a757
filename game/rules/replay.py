"""A Replay is a whole level and its commands. A Run is one being played, and recorded as it goes."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.maze.flood import flood
from game.rules.events import Event
from game.rules.level import Level
from game.rules.limits import MAX_RUN_TICKS
from game.rules.state import Command, Outcome, State, initial_state
from game.rules.step import step
from game.rules.tactics import Searcher


@dataclass(frozen=True)
class Replay:
    level: Level
    commands: tuple[Command, ...]

    @classmethod
    def solo(cls, level: Level, commands: tuple[Command, ...]) -> "Replay":
        return cls(level, commands)

    @property
    def seats(self) -> tuple[tuple[Command, ...], ...]:
        return (self.commands,)

    @property
    def ticks(self) -> int:
        return len(self.commands)

    def last(self, ticks: int) -> "Replay":
        return Replay(self.level, self.commands[max(0, self.ticks - ticks) :])

    def states(self) -> Iterator[State]:
        """The state after each tick, through the real rules, until the run ends."""
        state = initial_state(self.level)
        for command in self.commands:
            state, _ = step(self.level, state, command)
            yield state
            if state.outcome is not Outcome.UNFINISHED:
                return

    def final_state(self) -> State:
        state = initial_state(self.level)
        for state in self.states():  # noqa: B007 (only the last one matters)
            pass
        return state


class Run:
    def __init__(self, level: Level, search: Searcher = flood) -> None:
        self.level, self._search = level, search
        self.state = self.previous = initial_state(level)
        self._commands: list[Command] = []

    @property
    def is_over(self) -> bool:
        return self.state.outcome is not Outcome.UNFINISHED

    def advance(self, command: Command) -> list[Event]:
        if not self.is_over and len(self._commands) < MAX_RUN_TICKS:
            self._commands.append(command)
        self.previous = self.state
        self.state, events = step(self.level, self.state, command, self._search)
        return events

    def replay(self) -> Replay:
        return Replay.solo(self.level, tuple(self._commands))
