"""Writes that would overfill a frame: a save that was put off, ghosts, and the last good copy."""

from collections import deque

from game.work import Work, finish


class Backlog:
    def __init__(self) -> None:
        self.is_tended = False  # whether something calls `step`; until then each write is made at once
        self._writes: deque[Work[None]] = deque()

    def add(self, write: Work[None], *, first: bool = False) -> None:
        (self._writes.appendleft if first else self._writes.append)(write)
        if not self.is_tended:
            self.finish()

    def step(self) -> None:
        """The first write goes on to its next pause."""
        if self._writes:
            try:
                next(self._writes[0])
            except StopIteration:
                self._writes.popleft()

    def finish(self) -> None:
        while self._writes:
            finish(self._writes.popleft())
