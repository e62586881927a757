"""Plays a replay's commands through the rules, a tick at a time: for the viewer, the menu and ghosts."""

from functools import lru_cache

from game.maze.search import breadth_first
from game.rules.events import Event
from game.rules.hunters.tactics import Searcher
from game.rules.replay import Replay


class Playback:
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
