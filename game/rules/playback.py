"""Plays a replay's commands through the rules, a tick at a time: for the viewer, the menu and ghosts."""

from functools import lru_cache

from game.maze.flood import flood
from game.rules.events import Event
from game.rules.replay import Replay, Run
from game.rules.tactics import Searcher


class Playback:
    def __init__(self, replay: Replay, search: Searcher = flood) -> None:
        self.replay = replay
        self.run = Run(replay.level, search)

    @classmethod
    def unseen(cls, replay: Replay) -> "Playback":
        """For a ghost, whose enemies are never drawn and so may reuse their searches."""
        return cls(replay, lru_cache(16)(flood))

    @property
    def is_finished(self) -> bool:
        return self.run.is_over or self.run.state.tick >= self.replay.ticks

    def advance(self) -> list[Event]:
        return self.run.advance(self.replay.commands[self.run.state.tick])
